use pins_and_paws::bowling::{Ball, PinSet};
use pins_and_paws_sheets::{FileKind, SheetError, SheetGame, read_sheet};

use crate::{MARKS, fixture, games, options, problems, read};

/// They hold the same games, in pages so small that tables branch and long rows overflow.
const BACKUPS: [&str; 3] = ["android.pinpal", "ios.pinpal", "utf-16.pinpal"];

#[test]
fn every_game_comes_in_or_is_reported() {
    let with_split = MARKS.replace("8/", "(8)/");
    for backup in BACKUPS {
        let sheet = read(fixture(backup));
        let expected = [
            format!("2 2024-02-16 167 {with_split}"),
            format!("3 2024-02-16 167 {MARKS}"),
            "5 2024-02-23 300 X X X X X X X X X XXX".into(),
            "6 2024-02-23 150".into(),
            format!("7 2024-02-23 167 {with_split}"),
        ];
        assert_eq!(games(&sheet), expected, "{backup}");
        assert_eq!(problems(&sheet), ["4 unfinished-game", "7 total-mismatch (kept)"], "{backup}");
    }
}

#[test]
fn leaves_come_in() {
    let balls = read(fixture("android.pinpal")).games.remove(0).balls.unwrap();
    let left = |pins: &[u8]| Ball::Standing(PinSet::new(pins.iter().copied()).unwrap());
    assert_eq!([balls[1], balls[3], balls[16]], [left(&[2, 4, 5]), left(&[10]), left(&[10])]);
}

#[test]
fn a_game_has_its_weeks_setting_unless_it_has_its_own() {
    let setting = |game: &SheetGame| {
        [&game.label, &game.centre, &game.lanes, &game.oil, &game.ball]
            .map(|name| name.as_deref().unwrap_or("-"))
            .join(" | ")
    };
    let note = format!("Dry lanes.{}", " Slow.".repeat(120));
    for backup in BACKUPS {
        let games = read(fixture(backup)).games;
        assert_eq!(setting(&games[0]), "لیگ پنجشنبه | Bowl-O-Rama, East | 12 | Shark | Phaze II");
        assert_eq!(setting(&games[1]), "لیگ پنجشنبه | Bowl-O-Rama, East | 12 | Shark | =Spare");
        assert_eq!(setting(&games[2]), "- | - | - | - | -");
        assert_eq!(games[0].note, Some(note.clone()));
        assert_eq!(games[1].note, Some(format!("{note} Moved left.")));
    }
}

#[test]
fn a_week_is_a_series() {
    let games = read(fixture("ios.pinpal")).games;
    let weeks = games.chunk_by(|one, other| one.series == other.series);
    let numbers: Vec<Vec<_>> =
        weeks.map(|week| week.iter().filter_map(|game| game.number).collect()).collect();
    assert_eq!(numbers, [vec![1, 2], vec![1, 2, 3]]);
}

#[test]
fn a_day_is_that_of_the_zone() {
    for backup in BACKUPS {
        let sheet = read_sheet(fixture(backup), &options(r#"{"utcOffset":-300}"#)).unwrap();
        assert_eq!(sheet.games[0].date.as_deref(), Some("2024-02-15"));
    }
}

#[test]
fn columns_that_a_backup_lacks_are_not_needed() {
    let sheet = read(fixture("../sheets/pinpal.pinpal"));
    let summary: Vec<_> =
        sheet.games.iter().map(|it| (it.date.as_deref(), it.label.as_deref(), it.total)).collect();
    let night = |total| (Some("2024-11-15"), Some("Friday"), total);
    assert_eq!((summary, problems(&sheet)), (vec![night(165), night(153)], vec![]));
}

#[test]
fn another_database_is_refused() {
    assert_eq!(
        read_sheet(fixture("other.sqlite"), &options("{}")),
        Err(SheetError::NotASheet { kind: FileKind::Database })
    );
}

#[test]
fn a_backup_that_is_cut_short_never_loses_games_in_silence() {
    let (backup, settings) = (fixture("android.pinpal"), options("{}"));
    let whole = read_sheet(&backup, &settings);
    for length in (16..backup.len()).step_by(97) {
        let outcome = read_sheet(&backup[..length], &settings);
        assert!(outcome == Err(SheetError::DamagedFile {}) || outcome == whole, "{length}");
    }
}

#[test]
fn a_page_that_leads_back_to_itself_is_refused() {
    let mut backup = fixture("android.pinpal");
    let is_interior = |(_, page): &(u32, &mut [u8])| page[0] == 5;
    let (number, page) = (1..).zip(backup.chunks_mut(512)).find(is_interior).unwrap();
    page[8..12].copy_from_slice(&number.to_be_bytes());
    assert_eq!(read_sheet(backup, &options("{}")), Err(SheetError::DamagedFile {}));
}
