//! Chooses among random deals for one that gives both players a fair chance.

use super::deal::Deal;
use super::opponent::board::Board;
use super::opponent::candidates::Evaluator;
use super::opponent::draft::{Drafter, Terms, hand};
use super::opponent::network::{Network, Score};
use super::opponent::side::Side;
use super::opponent::tuning::{
    EASY, EVEN_BATCH, EVEN_ENOUGH, EVEN_LEADS, EVEN_MATCHES, EVEN_PRACTICE, EVEN_RIVALS,
    EVEN_TURNS, EVEN_WORK, even_score,
};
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

/// Like [`even_setup`], and closer for two players of about this `level`. For `easy` it plays
/// the deals out between beginners.
pub fn even_setup_for(setup: &Setup, level: Level) -> Result<Setup, JungleError> {
    find_even(setup, Some(level))
}

fn find_even(setup: &Setup, level: Option<Level>) -> Result<Setup, JungleError> {
    setup.check()?;
    let seed = setup.seed.clone().map_or_else(fresh_seed, Ok)?;
    let network = Network::trained();
    let evaluator = &mut Evaluator::new(&network);
    let terms = Terms::new(&setup.table, setup.rules);
    let starts = |seed: String| {
        let deal = Deal::new(&seed);
        let firsts = [deal.first, deal.first.other()].into_iter();
        let allowed = firsts.filter(|&first| setup.first.is_none_or(|wanted| wanted == first));
        allowed.map(move |first| Start { seed: seed.clone(), first, cards: deal.cards.clone() })
    };
    let deals = (1..).flat_map(|number| starts(numbered(&seed, number)));

    let random = &mut Random::new(&seed);
    let best = match (&setup.hands, level) {
        (Some(hands), _) => {
            let side = |cards: &[Species], _| Side::new(terms.fighters(cards), RESTORES);
            let given = starts(seed.clone()).map(|start| Start { cards: hands.clone(), ..start });
            given.min_by_key(|start| evaluator.score(&start.board(terms, side)).abs())
        }
        (None, Some(Level::Easy)) => by_playing(deals, terms, random),
        (None, _) => by_judging(deals, terms, evaluator, even_score(setup, level), random),
    };
    Ok(best
        .map_or(setup.clone(), |start| setup.clone().with_seed(start.seed).with_first(start.first)))
}

/// The network knows only strong play, but a match between beginners takes next to no time.
fn by_playing(
    deals: impl Iterator<Item = Start>,
    terms: Terms,
    random: &mut Random,
) -> Option<Start> {
    let (mut best, mut longest, mut turns, mut teams) = (None, 0, 0, Vec::new());
    let mut usual_lead = 0;
    for start in deals {
        let (mut matches, mut lead) = (0, 0);
        let favoured = if usual_lead < 0 { -1 } else { 1 };
        while matches < EVEN_MATCHES
            && EVEN_LEADS.contains(&(favoured * lead))
            && turns < EVEN_TURNS
        {
            let mut board = start.board(terms, |cards, _| EASY.draft(&terms, cards, random));
            let mut sign = 1;
            while board.outcome.is_none() {
                board = board.after(EASY.choose(&board, &mut teams, random));
                (sign, turns) = (-sign, turns + 1);
            }
            (matches, lead) = (matches + 1, lead + sign * board.outcome? as i32);
        }
        usual_lead += lead;
        if matches > longest {
            (best, longest) = (Some(start), matches);
        }
        if longest == EVEN_MATCHES || turns >= EVEN_TURNS {
            break;
        }
    }
    best
}

/// Drafting takes a thousand times as long as a guess, so only the likeliest deals get it.
fn by_judging(
    mut deals: impl Iterator<Item = Start>,
    terms: Terms,
    evaluator: &mut Evaluator,
    even: Score,
    random: &mut Random,
) -> Option<Start> {
    let mut never = || false;
    let mut drafter = Drafter::new(terms, evaluator, &mut never);
    drafter.practise(EVEN_PRACTICE, random);
    let guess = |start: &Start, drafter: &mut Drafter| {
        let board = start.board(terms, |cards, moves_first| drafter.guess(cards, moves_first));
        drafter.evaluator.score(&board)
    };
    let (mut best, mut least) = (None, Score::MAX);
    while least > EVEN_ENOUGH && drafter.evaluator.work < EVEN_WORK {
        let batch = deals.by_ref().take(EVEN_BATCH);
        let start = batch.min_by_key(|start| (guess(start, &mut drafter) - even).abs())?;
        let board = start.board(terms, |cards, moves_first| {
            hand(&drafter.arranged(cards, moves_first, EVEN_RIVALS))
        });
        let tilt = (drafter.evaluator.score(&board) - even).abs();
        if tilt < least {
            (best, least) = (Some(start), tilt);
        }
    }
    best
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
