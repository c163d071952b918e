//! Playing a match out, its story, and what it adds to the record.

use matches::coach::{BestAnimal, Decided, decided, play_out, story};
use matches::command::MatchCommand;
use matches::deal::Deal;
use matches::saved::{ComputerPlayer, SavedMatchError};
use matches::table::{MatchDetails, Table};
use matches::tally::{CountedMatch, tally};
use pins_and_paws::calendar::Day;
use pins_and_paws::jungle::AttackKind::{Kill, Wound};
use pins_and_paws::jungle::Species::*;
use pins_and_paws::jungle::*;

use crate::commands::{table, view};
use crate::support::*;

/// Two lions have killed six rabbits of ten.
fn lopsided() -> Match {
    let mut game = battle(DEFAULT, &[Lion, Lion], &[Rabbit; 10]);
    for victim in 0..6 {
        let kill = attack(&[(0, Wound), (1, Wound)], victim);
        game = after(&game, &[kill, attack(&[(victim + 1, AttackKind::Bite)], victim % 2)]);
    }
    game
}

#[test]
fn a_decided_match_ends_for_its_leader_whoever_plays() {
    for computer in [None, Some(ZERO), Some(ONE)] {
        let table = table(&lopsided(), computer);
        assert_eq!(decided(&table), Some(Decided { winner: ZERO, can_end: true }));
        let end = table.after(MatchCommand::End).unwrap();
        assert_eq!((end.winner(), end.saved().helped, decided(&end)), (Some(ZERO), false, None));
        assert_eq!(view(&end.after(MatchCommand::TakeBack).unwrap()).position.game, lopsided());
    }
}

#[test]
fn a_match_is_not_decided_while_it_is_close_or_young() {
    let young = matches::position::match_after(&lopsided(), 10).unwrap();
    let kills = (0..8).map(|turn| attack(&[(7 - turn / 2, Kill)], turn / 2));
    let close = after(&battle(DEFAULT, &[Wolf; 8], &[Wolf; 8]), &kills.collect::<Vec<_>>());
    for game in [young, close] {
        assert_eq!(decided(&table(&game, None)), None);
        assert_eq!(
            table(&game, None).after(MatchCommand::End),
            Err(SavedMatchError::NotDecided {})
        );
    }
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
    assert!(offer.len() > 1);
    assert!(offer.iter().skip(1).step_by(2).all(|action| *action == Action::Pass));
    let end = view(&table(&game, None).after(MatchCommand::PlayOut { actions: offer }).unwrap());
    assert!(!end.saved.helped && !end.finished);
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
    assert_eq!((told.moves, told.survivors), (4, vec![Wolf, Wolf]));
    let losers = story(&table(&game, Some(ONE))).unwrap().best;
    assert_eq!(losers, Some(BestAnimal { species: Fox, damage: 180, kills: 0 }));
}

#[test]
fn a_match_that_was_led_from_the_start_has_no_decisive_blow() {
    let turns = (0..4)
        .flat_map(|id| [attack(&[(id, Kill)], id), attack(&[(id + 1, AttackKind::Bite)], id)]);
    let game =
        after(&battle(DEFAULT, &[Lion; 4], &[Rabbit; 4]), &turns.take(7).collect::<Vec<_>>());
    let told = story(&table(&game, None)).unwrap();
    assert_eq!((told.decisive, told.moves, told.survivors.len()), (None, 7, 4));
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
    let mut computer = Some(ComputerPlayer { seat: ONE, level: Level::Easy, rival: None });
    let played = [(); 4].map(|()| {
        let details = MatchDetails { computer, resigned: Some(ZERO), ..MatchDetails::default() };
        let ended = view(&Table::start(deal.clone(), details).unwrap());
        (deal, computer) = (Deal::Return { setup: ended.saved.record.setup }, ended.saved.computer);
        ended.counted
    });
    assert_eq!(tally(&played).counting, [0, 1]);
}
