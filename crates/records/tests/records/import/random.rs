//! The versions of a sheet, each in place of the last, with renames and corrections between.

use nights::history::ImportChoices;
use sheets::Sheet;

use super::{Device, Dice, counts, flat, rows};

const NAMES: [&str; 3] = ["Ana", "Bo", "Cy"];

/// The rows of a league, as they should be.
fn league(dice: &mut Dice, is_dated: bool) -> Vec<Vec<String>> {
    let (bowlers, games) = (1 + dice.below(3), 1 + dice.below(4));
    let mut league = Vec::new();
    for week in 0..12 {
        for name in &NAMES[..bowlers] {
            let day = format!("{:02}-{:02}", 1 + week / 4, 1 + week % 4 * 7);
            let mut row = vec![(*name).to_owned(), if is_dated { day } else { "?".into() }];
            row.extend((0..games).map(|_| dice.total().to_string()));
            league.push(row);
        }
    }
    league
}

/// One slip in each of a few rows, none of them next to another of the same bowler.
fn slips(dice: &mut Dice, league: &[Vec<String>]) -> Vec<(usize, usize, String)> {
    let bowlers = league.len() / 12;
    let slip = |week: usize| {
        let row = (week + dice.below(2)) * bowlers + dice.below(bowlers);
        let cell = dice.below(league[row].len());
        let wrong = match cell {
            0 => format!("{}x", league[row][0]),
            1 if league[row][1] == "?" => "?".into(),
            1 => format!("12-{:02}", week + 1),
            _ => (20 + week).to_string(),
        };
        (row, cell, if dice.below(2) == 0 { "?".into() } else { wrong })
    };
    [0, 4, 8].map(slip).into()
}

fn replace_all(device: &mut Device, sheet: &Sheet) -> [usize; 3] {
    let replaces = device.store.imports().into_iter().map(|import| import.id).collect();
    counts(&device.import_with(sheet, ImportChoices { replaces, ..Default::default() }))
}

fn play(seed: u64) {
    let mut dice = Dice(seed);
    let (is_dated, is_flat) = (seed % 4 < 2, matches!(seed % 4, 0 | 3));
    let mut league = league(&mut dice, is_dated);
    let slips = slips(&mut dice, &league);
    let lines = |league: &[Vec<String>]| league.iter().map(|row| row.join(" ")).collect::<Vec<_>>();
    let sheet = |league: &[Vec<String>]| -> Sheet {
        if is_flat { flat(&lines(league)) } else { rows(&lines(league)) }
    };
    let (whole, mut device, mut story) = (sheet(&league), Device::default(), String::new());
    let mut corrections = Vec::new();
    for step in 0..8 {
        let mut version = league.clone();
        for (row, cell, slip) in slips.iter().filter(|_| dice.below(2) == 0) {
            version[*row][*cell].clone_from(slip);
        }
        version.truncate(league.len() / 12 * [4, 8, 12][dice.below(3)]);
        let counts = replace_all(&mut device, &sheet(&version));
        story += &format!("{:?} {counts:?}\n", lines(&version));
        assert!(device.game_count() <= whole.games.len(), "seed {seed}\n{story}");

        let game = dice.below(whole.games.len());
        let total = whole.games[game].total;
        let is_unique = whole.games.iter().filter(|game| game.total == total).count() == 1;
        let is_stored =
            device.series().iter().any(|row| row.split(' ').any(|cell| cell == total.to_string()));
        let (row, cell) = (game / (league[0].len() - 2), game % (league[0].len() - 2) + 2);
        if step == 2 && dice.below(2) == 0 {
            device.rename("Ana", "Anita");
            story += "renamed\n";
        } else if is_unique && is_stored && slips.iter().all(|slip| slip.0 != row) {
            device.correct(total, 280 + step);
            corrections.push((row, cell, 280 + step));
            story += &format!("corrected {total}\n");
        }
    }
    replace_all(&mut device, &whole);
    assert_eq!(device.import(&whole), [0, 0, whole.games.len()], "seed {seed}\n{story}");

    corrections.into_iter().for_each(|(row, cell, total)| league[row][cell] = total.to_string());
    if story.contains("renamed") {
        league.iter_mut().filter(|row| row[0] == "Ana").for_each(|row| row[0] = "Anita".into());
    }
    assert_eq!(device.series(), Device::with(&sheet(&league)).series(), "seed {seed}\n{story}");
}

/// A sheet that only grows, on two devices that meet now and then.
fn grow(seed: u64) {
    let mut dice = Dice(seed);
    let (is_dated, is_flat) = (seed % 4 < 2, matches!(seed % 4, 0 | 3));
    let lines: Vec<_> = league(&mut dice, is_dated).iter().map(|row| row.join(" ")).collect();
    let whole = if is_flat { flat(&lines) } else { rows(&lines) };
    let ([mut phone, mut laptop], mut lengths) = (<[Device; 2]>::default(), vec![]);
    for step in 1..=8 {
        let mut sheet = whole.clone();
        sheet.games.truncate(whole.games.len() * step / 8);
        lengths.push(sheet.games.len());
        let device = if dice.below(2) == 0 { &mut phone } else { &mut laptop };
        device.import(&sheet);
        assert_eq!(device.game_count(), sheet.games.len(), "seed {seed}: {lines:?} {lengths:?}");
        if step == 8 || dice.below(3) == 0 {
            phone.import(&sheet);
            laptop.import(&sheet);
            phone.meet(&mut laptop);
            assert_eq!(phone.series(), Device::with(&sheet).series(), "seed {seed}: {lengths:?}");
            phone.assert_no_conflict();
        }
    }
}

fn for_each_seed(play: fn(u64)) {
    let seeds = if std::env::var("SOAK").is_ok_and(|soak| soak == "1") { 1000 } else { 100 };
    let fails = |&seed: &u64| std::panic::catch_unwind(|| play(seed)).is_err();
    let failed: Vec<_> = (0..seeds).filter(fails).collect();
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
}

#[test]
fn each_game_ends_up_there_once_and_in_its_place() {
    for_each_seed(play);
}

#[test]
fn a_growing_sheet_adds_only_what_is_new_on_any_device() {
    for_each_seed(grow);
}
