//! How a table plays: matches of the network against itself, one move deep.

use std::cmp::Ordering;
use std::fmt;

use pins_and_paws::jungle::opponent::Random;
use pins_and_paws::jungle::opponent::board::{Board, Move};
use pins_and_paws::jungle::opponent::candidates::{Evaluator, Generator};
use pins_and_paws::jungle::opponent::draft::{Drafter, Terms, deal_one, hand};
use pins_and_paws::jungle::opponent::network::{Network, chance};
use pins_and_paws::jungle::opponent::side::Side;
use pins_and_paws::jungle::opponent::tuning::{LONG_PRACTICE, TRAINING};
use pins_and_paws::jungle::{DRAFT_SIZE, Species};

/// Enough imagined rivals to draft much as `hard` does.
const RIVALS: usize = 6;
/// `hard` practises before every draft, which here would take too long.
const MATCHES_PER_PRACTICE: usize = 20;

#[derive(Default)]
pub struct Trial {
    /// The median length of a match. The rest are shares, from 0 to 1.
    pub turns: f32,
    pub nightfalls: f32,
    /// Of the cards kept, by species.
    pub drafted: Vec<f32>,
    kills: f32,
    pub first_wins: f32,
    /// What the network gives the first player before a move is made.
    pub first_chance: f32,
    /// Of the deals, those that the network rates within ten points of even.
    pub even: f32,
}

impl Trial {
    pub fn play(terms: Terms, matches: usize, random: &mut Random) -> Self {
        let network = Network::trained();
        let (evaluator, mut generator) = (&mut Evaluator::new(&network), Generator::default());
        let mut trial = Self { drafted: vec![0.0; Species::ALL.len()], ..Self::default() };
        let (mut lengths, mut attacks, each) = (Vec::new(), 0.0, 1.0 / matches as f32);
        for [mover, enemy] in drafts(terms, matches, evaluator, random) {
            for card in mover.iter().chain(enemy.iter()) {
                trial.drafted[card.species as usize] += each / (2 * DRAFT_SIZE) as f32;
            }
            let mut board = terms.board(mover, enemy);
            let first_chance = chance(evaluator.score(&board));
            trial.first_chance += each * first_chance;
            trial.even += each * f32::from((first_chance - 0.5).abs() < 0.1);
            let (mut turns, mut night_fell) = (0, false);
            while board.outcome.is_none() {
                let step = generator.candidates(&board, evaluator, &TRAINING)[0].step;
                let next = board.after(step);
                attacks += f32::from(matches!(step, Move::Attack { .. }));
                trial.kills += f32::from(next.mover.len() < board.enemy.len());
                night_fell |= waiting_energy(&next.turned()) > waiting_energy(&board);
                (board, turns) = (next, turns + 1);
            }
            let mover_won = board.outcome == Some(Ordering::Greater);
            trial.first_wins += each * f32::from(mover_won == (turns % 2 == 0));
            trial.nightfalls += each * f32::from(night_fell);
            lengths.push(turns);
        }
        lengths.sort_unstable();
        Self { turns: lengths[matches / 2] as f32, kills: trial.kills / attacks, ..trial }
    }
}

/// The first player's hand and the second's, for each match.
fn drafts(
    terms: Terms,
    matches: usize,
    evaluator: &mut Evaluator,
    random: &mut Random,
) -> Vec<[Side; 2]> {
    let (mut drafts, mut never) = (Vec::new(), || false);
    while drafts.len() < matches {
        let mut drafter = Drafter::new(terms, evaluator, &mut never);
        drafter.practise(LONG_PRACTICE / 2, random);
        for _ in 0..MATCHES_PER_PRACTICE {
            let mut draft =
                |moves_first| hand(&drafter.arranged(&deal_one(random), moves_first, RIVALS));
            drafts.push([draft(true), draft(false)]);
        }
    }
    drafts
}

/// Only nightfall adds to the energy of the player who is not moving.
fn waiting_energy(board: &Board) -> u32 {
    board.enemy.iter().map(|fighter| u32::from(fighter.energy)).sum()
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [nightfalls, kills, first_wins, first_chance, even] =
            [self.nightfalls, self.kills, self.first_wins, self.first_chance, self.even]
                .map(|share| 100.0 * share);
        write!(
            f,
            "{} turns, nightfall {nightfalls:.0}%, kills {kills:.0}%, first wins {first_wins:.0}%, \
             is given {first_chance:.0}%, even {even:.0}%, drafted",
            self.turns
        )?;
        self.drafted.iter().try_for_each(|share| write!(f, " {:.0}", 100.0 * share))
    }
}
