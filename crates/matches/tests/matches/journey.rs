//! The journey's rivals, and a person's progress among them.

use matches::command::MatchCommand;
use matches::deal::Deal;
use matches::journey::Rival;
use matches::puzzles::PuzzleProgress;
use matches::table::{MatchDetails, Table};
use pins_and_paws::jungle::Species::Wolf;
use pins_and_paws::jungle::*;

use crate::commands::view;
use crate::support::*;

#[test]
fn every_rival_has_a_table_of_its_own_and_the_last_plays_as_hard_does() {
    let tables: std::collections::HashSet<_> =
        Rival::all().map(|rival| rival.setup().table).collect();
    assert_eq!(tables.len(), 15);
    assert!(tables.iter().all(|table| table.check().is_ok()));
    assert_eq!(Rival::all().last().map(Rival::skill), Some(Level::Hard.skill()));
}

#[test]
fn the_person_moves_first_and_the_rival_plays_as_itself() {
    let mut table =
        Table::start(Deal::Journey { rival: Rival::Meadow }, MatchDetails::default()).unwrap();
    assert_eq!((view(&table).holder, view(&table).position.game.turn()), (ZERO, ZERO));
    while !table.is_finished() {
        let action = table.computer_action().unwrap();
        assert!(!matches!(&action, Action::Attack { attackers, .. } if attackers.len() > 1));
        table = table.after(MatchCommand::Play { action }).unwrap();
    }
    assert_eq!(crate::saved::open(json(table.saved())), Ok(view(&table)));
    assert_eq!(view(&table).counted, None);
}

#[test]
fn only_a_win_opens_the_next_rival() {
    let met = |first, rival: Rival| {
        let start =
            Match::new(&Setup::default().with_first(first).with_hands([vec![Wolf], vec![Wolf]]))
                .unwrap();
        let record = after(&start, &[attack(&[(0, AttackKind::Kill)], 0)]).record().clone();
        let details = MatchDetails { computer: Some(rival.player()), ..MatchDetails::default() };
        Table::start(Deal::Record { record }, details).unwrap()
    };
    let open = |progress: &PuzzleProgress| {
        progress.journey().stops.iter().filter(|stop| stop.is_open).count()
    };
    let none = PuzzleProgress::default();
    assert_eq!((open(&none), none.journey().next), (1, Some(Rival::Meadow)));
    assert_eq!(none.clone().after_match(&met(ONE, Rival::Meadow)), None);

    let one = none.after_match(&met(ZERO, Rival::Meadow)).unwrap();
    assert_eq!((open(&one), one.journey().next), (2, Some(Rival::Pasture)));
    assert_eq!(one.after_match(&met(ZERO, Rival::Meadow)), None);
}
