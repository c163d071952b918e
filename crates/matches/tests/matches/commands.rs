//! Starting a match, and what its players can do to it.

use matches::command::MatchCommand::{self, GiveUp, TakeBack};
use matches::deal::Deal;
use matches::saved::{ComputerPlayer, SavedMatchError};
use matches::table::{MatchDetails, Table, TableView};
use pins_and_paws::calendar::Day;
use pins_and_paws::jungle::AttackKind::Wound;
use pins_and_paws::jungle::Species::*;
use pins_and_paws::jungle::{Action, AnimalTable, JungleError, Level, Match, Phase, Seat, Setup};

use crate::support::*;

pub fn table(game: &Match, computer: Option<Seat>) -> Table {
    let computer = computer.map(|seat| ComputerPlayer { seat, level: Level::Easy, rival: None });
    let details = MatchDetails { computer, ..MatchDetails::default() };
    Table::start(Deal::Record { record: game.record().clone() }, details).unwrap()
}

pub fn view(table: &Table) -> TableView {
    table.clone().view().unwrap()
}

fn taken_back(game: &Match, computer: Option<Seat>) -> Option<Match> {
    let table = table(game, computer);
    let back = table.clone().after(TakeBack).ok().map(|table| view(&table));
    assert_eq!(view(&table).can_take_back, back.is_some());
    back.inspect(|view| assert!(view.saved.helped)).map(|view| view.position.game)
}

#[test]
fn a_take_back_goes_to_before_a_persons_last_move() {
    let start = battle(DEFAULT, &[Lion], &[Cow]);
    let one = after(&start, &[attack(&[(0, Wound)], 0)]);
    let two = after(&one, &[attack(&[(0, Wound)], 0)]);
    assert_eq!((taken_back(&start, None), taken_back(&one, Some(ZERO))), (None, None));
    assert_eq!(taken_back(&one, Some(ONE)).as_ref(), Some(&start));
    assert_eq!(taken_back(&two, Some(ONE)), Some(start));
    assert_eq!(
        [taken_back(&two, Some(ZERO)), taken_back(&two, None)],
        [Some(one.clone()), Some(one)]
    );
}

#[test]
fn a_take_back_skips_forced_passes() {
    let (game, _) = until_before_exhaustion(DEFAULT, &[Hippo; 2], &[Elephant; 2]);
    let actions = &game.record().actions;
    assert_eq!(taken_back(&game, None).unwrap().record().actions, actions[..actions.len() - 2]);

    let back = taken_back(&game, Some(ONE)).unwrap();
    assert_eq!((back.turn(), back.must_pass()), (ZERO, false));
    let mut later = actions[back.record().actions.len() + 2..].iter().step_by(2);
    assert!(later.len() > 1 && later.all(|action| *action == Action::Pass));
}

#[test]
fn a_draft_is_never_taken_back() {
    let one = after(&dealt("a"), &[draft(0..10)]);
    let both = after(&one, &[draft(0..10)]);
    for computer in [None, Some(ZERO), Some(ONE)] {
        assert_eq!((taken_back(&one, computer), taken_back(&both, computer)), (None, None));
    }
}

#[test]
fn the_person_gives_up_against_the_computer_and_the_mover_between_friends() {
    let game = battle(DEFAULT, &[Lion], &[Cow]);
    for (computer, loser) in [(None, ZERO), (Some(ONE), ZERO), (Some(ZERO), ONE)] {
        let given_up = table(&game, computer).after(GiveUp).unwrap();
        let TableView { saved, finished, winner, can_give_up, .. } = view(&given_up);
        assert_eq!((saved.resigned, winner), (Some(loser), Some(loser.other())));
        assert!(finished && !can_give_up);
        let over = Err(SavedMatchError::Rules(JungleError::MatchOver {}));
        assert_eq!(
            given_up.clone().after(MatchCommand::Play { action: attack(&[(0, Wound)], 0) }),
            over
        );
        assert_eq!(given_up.clone().after(GiveUp), over);

        let back = view(&given_up.after(TakeBack).unwrap());
        assert_eq!((back.finished, back.position.game), (false, game.clone()));
    }
    assert!(table(&dealt("a"), None).after(GiveUp).is_err());
}

#[test]
fn a_match_is_there_to_carry_on_once_a_person_has_played() {
    let (start, first) = (dealt("a"), dealt("a").turn());
    let drafted = after(&start, &[draft(0..10)]);
    let resumes = |game, computer| view(&table(game, computer)).resume.is_some();
    assert!(!resumes(&start, None) && !resumes(&drafted, Some(first)));
    assert!(resumes(&drafted, None) && resumes(&drafted, Some(first.other())));
}

#[test]
fn each_kind_of_deal_keeps_what_it_should() {
    let setup_of = |deal| view(&Table::start(deal, MatchDetails::default()).unwrap()).saved;
    let setup = Setup::default().with_seed("a").with_first(ONE).with_rules(COUNT);
    assert_eq!(
        setup_of(Deal::Return { setup: setup.clone() }).record.setup,
        setup.clone().with_first(ZERO)
    );
    let rematch = setup_of(Deal::Rematch { setup: setup.clone() }).record.setup;
    assert!(rematch.rules == COUNT && rematch.seed != setup.seed);

    let day = Day::new(2027, 1, 2).unwrap();
    let daily = setup_of(Deal::Day { day });
    assert_eq!((daily.daily, daily.record.setup.rules), (Some(day), ALONE));
    assert_eq!((daily.record.setup.first, &daily), (Some(ZERO), &setup_of(Deal::Day { day })));
    let next = setup_of(Deal::Day { day: Day::new(2027, 1, 3).unwrap() });
    let rematch = setup_of(Deal::Rematch { setup: next.record.setup.clone() });
    assert_eq!(rematch.record.setup.table, AnimalTable::Balanced);
    assert_ne!(next.record.setup.table, daily.record.setup.table);
    assert!(daily.record.setup.seed.unwrap().starts_with("daily-2027-01-02/"));
}

#[test]
fn after_an_even_deal_a_rematch_is_even_and_a_return_match_changes_seats() {
    let computer = Some(ComputerPlayer { seat: ONE, level: Level::Easy, rival: None });
    let details =
        MatchDetails { names: ["Ana".into(), "Bo".into()], computer, ..MatchDetails::default() };
    let start = |deal| view(&Table::start(deal, details.clone()).unwrap());
    let first = start(Deal::Even { setup: Setup::default().with_table(AnimalTable::Quick) });
    let setup = first.saved.record.setup.clone();
    let rematch = start(Deal::Rematch { setup: setup.clone() });
    assert!(
        first.is_even
            && rematch.is_even
            && rematch.position.animals == AnimalTable::Quick.animals()
    );
    assert!(!start(Deal::Rematch { setup: dealt("a").record().setup.clone() }).is_even);

    let back = start(Deal::Return { setup: setup.clone() });
    assert_eq!((back.saved.record.setup, back.holder, &*back.saved.names[0]), (setup, ONE, "Bo"));
}

#[test]
fn a_name_past_the_limit_is_refused() {
    let rename = |length| MatchCommand::Rename { names: [String::new(), "ش".repeat(length)] };
    assert!(table(&dealt("a"), None).after(rename(100)).is_ok());
    let refusal = SavedMatchError::NameTooLong { seat: ONE, limit: 100 };
    assert_eq!(table(&dealt("a"), None).after(rename(101)), Err(refusal));
}

#[test]
fn whatever_is_done_the_stored_match_opens_as_it_was_shown() {
    let mut rng = SeededRng::new(3);
    let mut endings = 0;
    for round in 0..12 {
        let setup = Setup::default().with_seed(round.to_string()).with_rules(ALL_RULES[round % 4]);
        let mut table =
            table(&Match::new(&setup).unwrap(), [None, Some(ZERO), Some(ONE)][round % 3]);
        for _ in 0..250 {
            let shown = view(&table);
            assert!(shown.position.situation.daylight <= 100);
            assert_eq!(crate::saved::open(json(&shown.saved)).as_ref(), Ok(&shown));
            let (command, is_allowed) = match rng.below(20) {
                0 => (GiveUp, shown.can_give_up),
                1 => (TakeBack, shown.can_take_back),
                _ if shown.finished => (TakeBack, true),
                _ => (MatchCommand::Play { action: rng.action(&shown.position.game) }, true),
            };
            let next = table.clone().after(command);
            assert_eq!(next.is_ok(), is_allowed);
            table = next.unwrap_or(table);
            endings += usize::from(shown.position.game.phase() == Phase::Over);
        }
    }
    assert!(endings > 0);
}

#[test]
fn a_match_continues_another_unless_they_went_different_ways() {
    let start = table(&battle(DEFAULT, &[Lion, Lion], &[Cow]), None);
    let then = |table: &Table, command| table.clone().after(command).unwrap();
    let strike = |card| MatchCommand::Play { action: attack(&[(card, Wound)], 0) };
    let (one, other) = (then(&start, strike(0)), then(&start, strike(1)));
    let (two, given_up) = (then(&one, strike(0)), then(&one, GiveUp));
    assert!(two.continues(&one) && given_up.continues(&one));
    assert!(!one.continues(&two) && !other.continues(&one) && !two.continues(&given_up));
}

#[test]
fn friends_are_dealt_for_as_beginners_unless_they_say_that_they_are_strong() {
    let setup = matches::options::usual_setup().with_seed("a");
    for (are_strong, level) in [(false, Level::Easy), (true, Level::Medium)] {
        let details = MatchDetails { are_strong, ..MatchDetails::default() };
        let table = Table::start(Deal::Even { setup: setup.clone() }, details).unwrap();
        assert_eq!(
            Ok(&table.saved().record.setup),
            pins_and_paws::jungle::even_setup_for(&setup, level).as_ref()
        );
    }
}
