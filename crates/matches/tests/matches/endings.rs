//! Playing a match out, its story, and what it adds to the record.

use matches::coach::{BestAnimal, play_out, story};
use matches::command::MatchCommand;
use matches::deal::Deal;
use matches::saved::ComputerPlayer;
use matches::table::{MatchDetails, Table};
use matches::tally::{CountedMatch, tally};
use pins_and_paws::calendar::Day;
use pins_and_paws::jungle::AttackKind::{Kill, Wound};
use pins_and_paws::jungle::Species::*;
use pins_and_paws::jungle::*;

use crate::commands::{table, view};
use crate::support::*;

#[test]
fn a_proven_result_is_offered_only_against_the_computer_and_counts_as_help() {
    let game = battle(DEFAULT, &[Lion], &[Boar]);
    assert_eq!(play_out(&table(&game, None)), Ok(None));
    let offer = play_out(&table(&game, Some(ONE))).unwrap().unwrap();
    let end = view(
        &table(&game, Some(ONE)).after(MatchCommand::PlayOut { actions: offer.actions }).unwrap(),
    );
    assert!(offer.is_proven && end.saved.helped && end.winner == Some(ZERO));
    assert_eq!(play_out(&table(&battle(DEFAULT, &[Lion; 10], &[Lion; 10]), Some(ONE))), Ok(None));
}

#[test]
fn while_the_rival_can_only_pass_the_turns_are_skipped_without_counting_as_help() {
    let (dusk, _) = until_before_exhaustion(DEFAULT, &[Elephant; 2], &[Hippo; 2]);
    let before = |count| matches::position::match_after(&dusk, count).unwrap();
    let game = (0..)
        .map(before)
        .find(|game| game.turn() == ZERO && !game.player(ONE).can_act(game.table()))
        .unwrap();
    let offer = play_out(&table(&game, None)).unwrap().unwrap();
    assert!(offer.actions.len() > 1);
    assert!(
        !offer.is_proven
            && offer.actions.iter().skip(1).step_by(2).all(|action| *action == Action::Pass)
    );
    let end =
        view(&table(&game, None).after(MatchCommand::PlayOut { actions: offer.actions }).unwrap());
    assert!(!end.saved.helped && (end.finished || end.position.situation.nights == 1));
}

#[test]
fn the_story_names_the_blow_that_decided_it_and_the_persons_best_animal() {
    let actions = [
        attack(&[(1, Wound)], 0),
        attack(&[(0, Kill)], 0),
        attack(&[(1, Wound)], 1),
        attack(&[(1, Kill)], 1),
    ];
    let game = after(&battle(DEFAULT, &[Wolf, Fox], &[Wolf, Wolf]), &actions);
    let told = story(&table(&game, None)).unwrap();
    assert_eq!(told.decisive.as_ref(), Some(&game.events()[1]));
    assert_eq!(told.best, Some(BestAnimal { species: Wolf, damage: 700, kills: 1 }));
    let losers = story(&table(&game, Some(ONE))).unwrap().best;
    assert_eq!(losers, Some(BestAnimal { species: Fox, damage: 180, kills: 0 }));
}

#[test]
fn a_days_deal_counts_once_at_each_level() {
    let day = Day::new(2027, 1, 2).map(|day| (day, ZERO));
    let played =
        |level, outcome, daily| Some(CountedMatch { level, outcome, helped: false, daily });
    let record = tally(&[
        played(Level::Easy, -1, day),
        None,
        played(Level::Hard, 1, day),
        played(Level::Easy, 1, day),
        played(Level::Easy, 1, None),
    ]);
    assert_eq!((record.counting, record.streak), (vec![0, 2, 4], 2));
    assert_eq!(
        record.levels.iter().map(|tally| (tally.won, tally.lost)).collect::<Vec<_>>(),
        [(1, 1), (0, 0), (1, 0)]
    );
}

#[test]
fn return_matches_count_a_days_deal_once_from_each_seat() {
    let mut deal = Deal::Day { day: Day::new(2027, 1, 2).unwrap() };
    let mut computer = Some(ComputerPlayer { seat: ONE, level: Level::Easy });
    let played = [(); 4].map(|()| {
        let details = MatchDetails { computer, resigned: Some(ZERO), ..MatchDetails::default() };
        let ended = view(&Table::start(deal.clone(), details).unwrap());
        (deal, computer) = (Deal::Return { setup: ended.saved.record.setup }, ended.saved.computer);
        ended.counted
    });
    assert_eq!(tally(&played).counting, [0, 1]);
}
