//! The puzzles, and a person's progress through them.

use std::collections::BTreeSet;

use matches::puzzles::{Puzzle, PuzzleProgress, PuzzleState, grades, notation};
use pins_and_paws::calendar::Day;
use pins_and_paws::jungle::opponent::board::Board;
use pins_and_paws::jungle::opponent::solver::wins_within;
use pins_and_paws::jungle::{Action, Attacker, Match};

use crate::support::*;

fn puzzles() -> impl Iterator<Item = Puzzle> {
    (1..).map_while(Puzzle::numbered)
}

#[test]
fn there_are_a_hundred_different_ones_in_order_of_grade() {
    let boards: BTreeSet<_> = puzzles().map(|puzzle| Board::new(&puzzle.start).hash()).collect();
    assert!(boards.len() >= 100 && boards.len() == grades().count() && grades().is_sorted());
    assert!(Puzzle::numbered(0).is_none());
    for puzzle in puzzles() {
        let record = puzzle.start.record();
        assert_eq!(notation::read(&notation::write(record)).unwrap().actions, record.actions);
    }
}

#[test]
fn the_solver_proves_each_in_its_number_of_moves_and_in_no_fewer() {
    for (number, Puzzle { start, moves }) in (1..).zip(puzzles()) {
        let wins = [moves - 1, moves].map(|moves| wins_within(&Board::new(&start), moves, &mut 0));
        assert_eq!(wins, [false, true], "puzzle {number}");
    }
}

/// By the rules alone, with none of the engine.
fn forces_win(game: &Match, moves: usize) -> bool {
    let wins_after = |next: Match| match next.result() {
        Some(result) => result.winner == Some(game.turn()),
        None if next.player(next.turn()).cards.len() >= moves => false,
        None => legal_actions(&next).iter().all(|reply| {
            let again = next.apply(reply).unwrap();
            again.result().is_none() && forces_win(&again, moves - 1)
        }),
    };
    legal_actions(game).iter().any(|action| wins_after(game.apply(action).unwrap()))
}

#[test]
fn the_rules_agree_with_the_solver() {
    let short: Vec<_> = puzzles().filter(|puzzle| puzzle.moves <= 2).collect();
    assert!(short.iter().any(|puzzle| puzzle.moves == 2));
    for Puzzle { start, moves } in short.into_iter().step_by(4) {
        assert!(forces_win(&start, moves) && (moves == 1 || !forces_win(&start, moves - 1)));
    }
}

/// Plays `first`, and then the solution and the replies that are offered.
fn ending(puzzle: &Puzzle, first: &[Action]) -> PuzzleState {
    let mut actions = first.to_vec();
    loop {
        let attempt = puzzle.after(&actions).unwrap();
        actions.push(match (attempt.reply, attempt.solution) {
            (Some(reply), _) => reply,
            (_, Some(shown)) => {
                let attackers: Vec<_> = shown
                    .attackers
                    .iter()
                    .map(|attacker| Attacker::new(attacker.card, attacker.attack))
                    .collect();
                shown.target.map_or(restore(attackers[0].card), |target| Action::Attack {
                    attackers,
                    target: target.card,
                })
            }
            _ => return attempt.state,
        });
        assert!(actions.len() < 2 * puzzle.moves);
    }
}

#[test]
fn the_solution_beats_the_best_defence_and_most_other_moves_miss() {
    for puzzle in puzzles() {
        assert_eq!(ending(&puzzle, &[]), PuzzleState::Solved);
    }
    for puzzle in puzzles().step_by(15) {
        let ends: Vec<_> = legal_actions(&puzzle.start)
            .into_iter()
            .map(|action| ending(&puzzle, &[action]))
            .collect();
        assert!(!ends.contains(&PuzzleState::Open));
        assert!(2 * ends.iter().filter(|&&end| end == PuzzleState::Solved).count() < ends.len());
    }
}

#[test]
fn every_longer_puzzle_has_its_day_before_any_comes_again() {
    let count = grades().filter(|&moves| moves > 1).count();
    assert!(count > 1);
    let days = (0..count as u32).map(|day| Day::from_serial(46_700 + day).unwrap());
    let dailies: BTreeSet<_> = days.map(|day| PuzzleProgress::default().view(day).daily).collect();
    assert_eq!(dailies.len(), count);
}

#[test]
fn a_streak_grows_by_the_day_and_ends_when_one_is_missed() {
    let days = ["2027-12-31", "2028-01-01", "2028-01-02", "2028-01-03"]
        .map(|day| Day::parse(day).unwrap());
    let solve = |progress: PuzzleProgress, day| {
        let daily = progress.view(day).daily;
        progress.after_solving(daily, day, day)
    };
    let two =
        [days[0], days[1], days[1], days[0]].into_iter().fold(PuzzleProgress::default(), solve);
    assert_eq!([1, 2, 3].map(|day| two.view(days[day]).streak), [2, 2, 0]);
    assert_eq!([1, 2].map(|day| two.view(days[day]).is_daily_solved), [true, false]);
    assert_eq!(solve(two.clone(), days[3]).view(days[3]).streak, 1);

    let other = two.after_solving(1, days[2], days[2]).view(days[2]);
    assert_eq!((other.streak, other.is_daily_solved, other.next), (2, false, Some(2)));
}

#[test]
fn a_puzzle_opened_on_its_day_may_be_solved_after_midnight() {
    let days = [1, 2, 3, 4].map(|day| Day::new(2028, 1, day).unwrap());
    let puzzles = days.map(|day| PuzzleProgress::default().view(day).daily);
    let one = PuzzleProgress::default().after_solving(puzzles[0], days[0], days[0]);

    let late = one.clone().after_solving(puzzles[1], days[1], days[2]);
    assert_eq!((late.view(days[2]).streak, late.view(days[2]).is_daily_solved), (2, false));
    assert_eq!(late.after_solving(puzzles[2], days[2], days[2]).view(days[2]).streak, 3);

    for (opened, solved) in [(days[2], days[2]), (days[1], days[3])] {
        assert_eq!(matches::puzzles::counts_for(puzzles[1], opened, solved), None);
        assert_eq!(one.clone().after_solving(puzzles[1], opened, solved).run, one.run);
    }
}
