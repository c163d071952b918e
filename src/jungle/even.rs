//! Chooses among random deals for one that gives both players a fair chance.

use super::deal::Deal;
use super::opponent::board::Board;
use super::opponent::candidates::Evaluator;
use super::opponent::draft::{Drafter, Terms};
use super::opponent::network::{Network, Score};
use super::opponent::side::Side;
use super::opponent::tuning::{EVEN_BATCH, EVEN_ENOUGH, EVEN_RIVALS, EVEN_WORK, even_score};
use super::random::{Random, fresh_seed};
use super::{JungleError, Level, MAX_SEED_LENGTH, RESTORES, Seat, Setup, Species};

/// Room for a slash and the number of a deal.
const SUFFIX_LENGTH: usize = 8;

/// The same setup, with a seed and a first player that give both sides a fair chance.
///
/// Within one release, the same `seed` gives the same answer; with none, one is drawn. The result
/// deals the same cards for good, like any other setup. A `first` that is given is kept. With
/// `hands` there is no deal to choose, so only the first player is chosen.
///
/// ```
/// use pins_and_paws::jungle::{AnimalTable, Match, Setup, even_setup};
///
/// let wish = Setup::default().with_table(AnimalTable::Quick).with_seed("friday");
/// let setup = even_setup(&wish)?;
/// assert_eq!(even_setup(&wish)?, setup);
/// assert_eq!(Match::new(&setup)?.record().setup, setup);
/// # Ok::<(), pins_and_paws::jungle::JungleError>(())
/// ```
pub fn even_setup(setup: &Setup) -> Result<Setup, JungleError> {
    find_even(setup, None)
}

/// Like [`even_setup`], and closer for two players of about this `level`. The weaker they are, the
/// more the first move is worth.
pub fn even_setup_for(setup: &Setup, level: Level) -> Result<Setup, JungleError> {
    find_even(setup, Some(level))
}

fn find_even(setup: &Setup, level: Option<Level>) -> Result<Setup, JungleError> {
    setup.check()?;
    let seed = setup.seed.clone().map_or_else(fresh_seed, Ok)?;
    let network = Network::new(setup.table, setup.rules);
    let evaluator = &mut Evaluator::new(&network);
    let terms = Terms { rules: setup.rules, animals: setup.table.animals(), moves_first: true };
    let even = even_score(setup.table, level);
    let starts = |seed: String| {
        let deal = Deal::new(&seed, setup.table);
        let firsts = [deal.first, deal.first.other()].into_iter();
        let allowed = firsts.filter(|&first| setup.first.is_none_or(|wanted| wanted == first));
        allowed.map(move |first| Start { seed: seed.clone(), first, cards: deal.cards.clone() })
    };

    let mut best: Option<(Score, Start)> = None;
    if let Some(hands) = &setup.hands {
        let given = starts(seed).map(|start| Start { cards: hands.clone(), ..start });
        let side = |cards: &[Species], _| Side::new(terms.fighters(cards), RESTORES);
        best = given
            .map(|start| (evaluator.score(&start.board(terms, side)).abs(), start))
            .min_by_key(|&(imbalance, _)| imbalance);
    } else {
        // Drafting takes a thousand times as long as a guess, so only the likeliest deals get it.
        let mut deals = (1..).flat_map(|number| starts(numbered(&seed, number)));
        while best
            .as_ref()
            .is_none_or(|&(tilt, _)| tilt > EVEN_ENOUGH && evaluator.work < EVEN_WORK)
        {
            let guessed = |start: &Start| start.board(terms, |cards, _| terms.first_guess(cards));
            let batch = deals.by_ref().take(EVEN_BATCH);
            let Some(start) =
                batch.min_by_key(|start| (evaluator.score(&guessed(start)) - even).abs())
            else {
                break;
            };
            let board = start.board(terms, |cards, moves_first| {
                let (terms, random) = (Terms { moves_first, ..terms }, &mut Random::new(""));
                Drafter { terms, evaluator, random, stop: &mut || false }.draft(
                    cards,
                    EVEN_RIVALS,
                    0,
                )
            });
            let tilt = (evaluator.score(&board) - even).abs();
            if best.as_ref().is_none_or(|&(least, _)| tilt < least) {
                best = Some((tilt, start));
            }
        }
    }
    Ok(best.map_or(setup.clone(), |(_, start)| {
        setup.clone().with_seed(start.seed).with_first(start.first)
    }))
}

/// A deal, and who would move first in it.
struct Start {
    seed: String,
    first: Seat,
    cards: [Vec<Species>; 2],
}

impl Start {
    /// The start of the battle. `keep` is given a player's cards, and whether they move first.
    fn board(&self, terms: Terms, mut keep: impl FnMut(&[Species], bool) -> Side) -> Board {
        let seats = [self.first, self.first.other()];
        let [mover, enemy] = seats.map(|seat| keep(&self.cards[seat.index()], seat == self.first));
        terms.board(mover, enemy)
    }
}

/// Such as `friday/7`, so that a deal still shows what it was chosen for.
fn numbered(seed: &str, number: u32) -> String {
    match seed.chars().nth(MAX_SEED_LENGTH - SUFFIX_LENGTH) {
        None => format!("{seed}/{number}"),
        Some(_) => format!("{:016x}/{number}", Random::new(seed).bits()),
    }
}
