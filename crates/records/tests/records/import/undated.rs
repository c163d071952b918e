//! Totals with no date are known only by their order.

use nights::history::ImportChoices;
use sheets::Sheet;

use super::{Device, Dice, flat, rows};

pub(super) fn season(seed: u64, games: usize) -> Vec<u16> {
    let mut dice = Dice(seed);
    (0..games).map(|_| dice.total()).collect()
}

pub(super) fn sheet_of(totals: &[u16]) -> Sheet {
    flat(&totals.iter().map(|total| format!("Ana ? {total}")).collect::<Vec<_>>())
}

pub(super) fn totals_of(device: &Device) -> Vec<u16> {
    let nights = device.nights();
    let games = nights.iter().flat_map(|(_, night)| night.games());
    let mut totals: Vec<_> = games.map(|game| game.entry.scratch()).collect();
    totals.sort_unstable();
    totals
}

#[test]
fn each_is_a_night_of_its_own_unless_the_sheet_makes_a_series() {
    assert_eq!(Device::with(&flat(&["Ana ? 150 160"])).series(), ["Ana ? 150", "Ana ? 160"]);
    assert_eq!(Device::with(&rows(&["Ana ? 150 160"])).series(), ["Ana ? 150 160"]);
}

#[test]
fn other_seasons_come_in_whole_although_totals_repeat() {
    for seed in 0..40 {
        let mut device = Device::default();
        let seasons = [0, 100, 200].map(|more| sheet_of(&season(seed + more, 90)));
        seasons
            .iter()
            .for_each(|sheet| assert_eq!(device.import(sheet), [90, 0, 0], "seed {seed}"));
        seasons
            .iter()
            .for_each(|sheet| assert_eq!(device.import(sheet), [0, 0, 90], "seed {seed}"));
    }
}

#[test]
fn a_season_that_begins_with_the_same_total_is_still_another() {
    let [mut first, mut second] = [1, 2].map(|seed| season(seed, 90));
    (first[0], second[0]) = (150, 150);
    let [mut one, mut other] = [&first, &second].map(|totals| Device::with(&sheet_of(totals)));
    assert_eq!(Device::with(&sheet_of(&first)).import(&sheet_of(&second)), [90, 0, 0]);
    one.meet(&mut other);
    assert_eq!(one.game_count(), 180);
}

#[test]
fn a_row_that_is_added_or_corrected_anywhere_is_all_that_changes() {
    for length in [6, 12, 30] {
        let totals = season(7, length);
        for place in 0..=length {
            let (mut longer, mut device) = (totals.clone(), Device::with(&sheet_of(&totals)));
            longer.insert(place, 290);
            assert_eq!(device.import(&sheet_of(&longer)), [1, 0, length], "{place} of {length}");
            longer[place] = 291;
            device.replace(&sheet_of(&longer));
            assert_eq!(device.import(&sheet_of(&totals)), [0, 0, length], "{place} of {length}");
            longer.sort_unstable();
            assert_eq!(totals_of(&device), longer, "{place} of {length}");
        }
    }
}

#[test]
fn a_sheet_that_grows_from_one_row_adds_one_game_each_time() {
    let (totals, mut device) = (season(3, 30), Device::default());
    for length in 1..=totals.len() {
        assert_eq!(device.import(&sheet_of(&totals[..length])), [1, 0, length - 1]);
    }
}

#[test]
fn a_later_part_of_a_sheet_is_known_and_a_sorted_one_is_not() {
    let mut totals = season(4, 100);
    let mut device = Device::with(&sheet_of(&totals[..90]));
    assert_eq!(device.import(&sheet_of(&totals[60..])), [10, 0, 30]);
    totals.sort_unstable();
    assert_eq!(device.import(&sheet_of(&totals)), [100, 0, 0]);
}

#[test]
fn equal_totals_are_counted() {
    let mut device = Device::with(&sheet_of(&[150; 250]));
    assert_eq!(device.import(&sheet_of(&[150; 260])), [10, 0, 250]);
}

#[test]
fn dates_that_are_filled_in_gather_the_games_into_nights() {
    let mut device = Device::with(&flat(&["Ana ? 150 160 170 180 190 200"]));
    let dated = ["Ana 02-01 150 160 170", "Ana 02-08 180 190 200"];
    assert_eq!(device.replace(&flat(&dated)), [6, 0, 0, 6]);
    assert_eq!(device.series(), dated);
}

#[test]
fn what_is_skipped_can_be_taken_anyway() {
    let sheet = sheet_of(&[150, 160]);
    let mut device = Device::with(&sheet);
    let choices = ImportChoices { separate: vec![0, 1], ..Default::default() };
    assert_eq!(device.import_with(&sheet, choices).new_games, 2);
    assert_eq!(device.import(&sheet), [0, 0, 2]);
    assert_eq!(totals_of(&device), [150, 150, 160, 160]);
}

#[test]
fn a_long_list_is_told_from_another() {
    let mut totals = season(5, 5_000);
    let mut device = Device::with(&sheet_of(&totals));
    totals.insert(2_000, 290);
    totals[4_000] = 291;
    totals.extend(season(6, 5_000));
    assert_eq!(device.import(&sheet_of(&totals)), [5_001, 1, 4_999]);
}

#[test]
fn equal_totals_side_by_side_keep_their_places() {
    let season = ["Ana ? 162 159", "Ana ? 159 165", "Ana ? 152 152 176", "Ana ? 185 134 170"];
    for (place, spoiled) in [(1, "Ana ? ? 165"), (2, "Ana ? ? 152 176"), (2, "Ana ? 152 20 176")] {
        let mut before = season;
        before[place] = spoiled;
        let mut device = Device::with(&rows(&before));
        for version in [season, before, season] {
            device.import(&rows(&version));
        }
        assert_eq!(device.series(), Device::with(&rows(&season)).series(), "{spoiled}");
    }
}

#[test]
fn one_equal_total_does_not_make_another_night_the_same() {
    let night = |totals: &[u16]| {
        let row = |(name, total)| format!("{name} ? {total}");
        flat(&["Ana", "Bo", "Cy", "Di", "Ed"].iter().zip(totals).map(row).collect::<Vec<_>>())
    };
    for bowlers in [3, 5] {
        let mut device = Device::with(&night(&[156, 120, 133, 99, 180][..bowlers]));
        assert_eq!(device.import(&night(&[171, 141, 133, 111, 165][..bowlers])), [bowlers, 0, 0]);
    }
}
