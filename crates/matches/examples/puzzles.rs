//! Finds puzzles in the endings of small battles, and prints them easiest first.
//!
//! `cargo run --release -p matches --example puzzles > puzzles.txt`

use matches::puzzles::{notation, winning_moves};
use pins_and_paws::jungle::opponent::Random;
use pins_and_paws::jungle::opponent::board::Board;
use pins_and_paws::jungle::opponent::solver::wins_within;
use pins_and_paws::jungle::opponent::teams::all_moves;
use pins_and_paws::jungle::{AnimalTable, Level, Match, Opponent, Phase, Seat, Setup};

/// How many puzzles are wanted of a win in one, two and three.
const WANTED: [usize; 3] = [12, 60, 48];
/// At least this many legal first moves for each that wins.
const LEAST_CHOICE: [usize; 3] = [4, 8, 8];
/// The page proves each move again as it is played, so a proof must be quick.
const MOST_WORK: u64 = 5_000;

fn main() {
    let mut found: [Vec<(usize, String)>; 3] = Default::default();
    let random = &mut Random::new("puzzles");
    while found.iter().zip(WANTED).any(|(found, wanted)| found.len() < wanted) {
        let mut game = small_battle(random);
        let player = Opponent::new(Level::Medium).with_seed(random.bits().to_string());
        while game.phase() == Phase::Battle && game.nights() == 0 {
            let is_wanted = |&moves: &usize| found[moves - 1].len() < WANTED[moves - 1];
            let board = Board::new(&game);
            let puzzle =
                (1..=3).filter(is_wanted).find_map(|moves| Some((moves, choice(&board, moves)?)));
            if let Some((moves, choice)) = puzzle {
                found[moves - 1]
                    .push((choice, format!("{moves} {}", notation::write(game.record()))));
                break;
            }
            game.play(&player.choose(&game).expect("the battle is on"))
                .expect("its moves are legal");
        }
    }
    for mut grade in found {
        grade.sort();
        grade.iter().for_each(|(_, line)| println!("{line}"));
    }
}

fn small_battle(random: &mut Random) -> Match {
    let (animals, size) = (AnimalTable::Quick.animals(), 4 + random.below(4));
    let hands = [(); 2].map(|()| {
        (0..size + random.below(2)).map(|_| animals[random.below(animals.len())].species).collect()
    });
    let setup =
        Setup::default().with_table(AnimalTable::Quick).with_first(Seat::ZERO).with_seed("");
    Match::new(&setup.with_hands(hands)).expect("the hands are legal")
}

/// How many moves there are for each that wins, if the board is a good puzzle of exactly `moves`.
fn choice(board: &Board, moves: usize) -> Option<usize> {
    let mut work = 0;
    let is_small = board.mover.len() <= 5 && board.enemy.len() + 1 >= moves;
    if !is_small || wins_within(board, moves - 1, &mut 0) || !wins_within(board, moves, &mut work) {
        return None;
    }
    let winners = winning_moves(board, moves).count();
    let choice = all_moves(board, &mut Vec::new()).len() / winners;
    (work <= MOST_WORK && winners <= 2 && choice >= LEAST_CHOICE[moves - 1]).then_some(choice)
}
