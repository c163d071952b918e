use seasons::{Edition, SharedSeason};

use super::*;

fn shared(id: &str, sent: u64, saved: &SavedSeason) -> SharedSeason {
    SharedSeason { id: id.into(), sent, season: saved.season().clone() }
}

#[test]
fn packing_loses_nothing() {
    let file =
        serde_json::from_str(include_str!("../../../../tests/fixtures/season-v1.json")).unwrap();
    let by_hand =
        after(&typed(&league(), cell(3, 0, 1), "a"), json!({ "setHandicap": [cell(3, 1, 0), -4] }));
    for saved in [SavedSeason::new(file).unwrap(), by_hand] {
        assert_eq!(shared("a", 1, &saved).pack().unpack(), Some(shared("a", 1, &saved)));
    }
}

#[test]
fn more_weeks_outrank_a_later_clock_and_a_correction_outranks_its_mistake() {
    let (mistake, corrected) =
        (typed(&league(), cell(0, 0, 0), "15"), typed(&league(), cell(0, 0, 0), "150"));
    let edition = |arrived: SharedSeason| arrived.edition_of(&shared("a", 5, &mistake));
    assert_eq!(edition(shared("a", 9, &league())), Edition::Older);
    assert_eq!(edition(shared("a", 4, &corrected)), Edition::Older);
    assert_eq!(edition(shared("a", 6, &corrected)), Edition::Current);
    assert_eq!(edition(shared("a", 4, &mistake)), Edition::Current);
    assert_eq!(edition(shared("b", 6, &corrected)), Edition::Current);
    assert_eq!(edition(shared("", 0, &corrected)), Edition::Older);
    let next =
        SeasonPlan { first_date: Day::parse("2027-01-14"), ..plan(ROSTERS) }.season().unwrap();
    assert_eq!(edition(shared("b", 6, &next)), Edition::Other);
    assert_eq!(edition(shared("", 6, &corrected)), Edition::Current);
    assert_eq!(edition(shared("", 6, &plan("X: Al\nY: Bea").season().unwrap())), Edition::Other);
}

#[test]
fn a_members_games_are_those_that_they_bowled() {
    let saved = typed(
        &typed(&typed(&league(), cell(0, 0, 0), "151"), cell(0, 0, 1), "a"),
        cell(0, 0, 2),
        "163",
    );
    let sheet = shared("a", 1, &typed(&saved, cell(0, 1, 0), "99")).games_of("Ana").unwrap();
    let read = sheets::read_sheet(sheet, &Default::default()).unwrap();
    let games: Vec<_> =
        read.games.iter().map(|game| (game.date.as_deref(), game.number, game.total)).collect();
    assert_eq!(games, [(Some("2026-12-17"), Some(1), 151), (Some("2026-12-17"), Some(3), 163)]);
    assert!(read.problems.is_empty());
}
