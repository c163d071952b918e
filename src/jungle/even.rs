//! Chooses among random deals for one that gives both players a fair chance.

use super::deal::Deal;
use super::opponent::board::Board;
use super::opponent::candidates::Judge;
use super::opponent::draft::{Drafter, Terms};
use super::opponent::network::{Network, Score};
use super::opponent::tuning::{EVEN_ENOUGH, EVEN_WORK, even_score};
use super::random::{Random, fresh_seed};
use super::{JungleError, MAX_SEED_LENGTH, Match, Seat, Setup};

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
    setup.check()?;
    let seed = setup.seed.clone().map_or_else(fresh_seed, Ok)?;
    let network = Network::new(setup.table, setup.rules);
    let judge = &mut Judge::new(&network);
    let mut best = (Score::MAX, setup.clone());
    for number in 1.. {
        let seed = if setup.hands.is_some() { seed.clone() } else { numbered(&seed, number) };
        let deal = Deal::new(&seed, setup.table);
        for first in [deal.first, deal.first.other()] {
            if setup.first.is_some_and(|wanted| wanted != first) {
                continue;
            }
            let tried = setup.clone().with_seed(&seed).with_first(first);
            let board = match setup.hands {
                Some(_) => Board::new(&Match::new(&tried)?),
                None => after_drafts(setup, &deal, first, judge),
            };
            let tilt = (judge.score(&board) - even_score(setup.table, setup.rules)).abs();
            if tilt < best.0 {
                best = (tilt, tried);
            }
        }
        if best.0 <= EVEN_ENOUGH || judge.work >= EVEN_WORK || setup.hands.is_some() {
            break;
        }
    }
    Ok(best.1)
}

/// Such as `friday/7`, so that a deal still shows what it was chosen for.
fn numbered(seed: &str, number: u32) -> String {
    match seed.chars().nth(MAX_SEED_LENGTH - SUFFIX_LENGTH) {
        None => format!("{seed}/{number}"),
        Some(_) => format!("{:016x}/{number}", Random::new(seed).bits()),
    }
}

/// The start of the battle, if both players draft well.
fn after_drafts(setup: &Setup, deal: &Deal, first: Seat, judge: &mut Judge) -> Board {
    let terms = Terms { rules: setup.rules, animals: setup.table.animals(), moves_first: true };
    let [mover, enemy] = [first, first.other()].map(|seat| {
        let (terms, random) = (Terms { moves_first: seat == first, ..terms }, &mut Random::new(""));
        Drafter { terms, judge, random, stop: &mut || false }.draft(&deal.cards[seat.index()], 0, 0)
    });
    terms.board(mover, enemy)
}
