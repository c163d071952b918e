mod first_release;
mod mending;
mod random;
mod series;
mod undated;

use std::collections::BTreeMap;

use formats::ThreeWay;
use nights::history::{
    Decision, History, HistoryFilter, Import, ImportChoices, ImportPreview, NightChange,
};
use nights::night::{Night, Place};
use pins_and_paws::league::{Sheet, SheetGame, SheetOptions, read_sheet};

use crate::{MARKS, balls, game, reopened};

/// A history, with the nights that are stored for it.
#[derive(Default)]
struct Device {
    history: History,
    nights: BTreeMap<String, (u64, Night)>,
    clock: u64,
}

impl Device {
    fn with(sheet: &Sheet) -> Self {
        let mut device = Self::default();
        device.import(sheet);
        device
    }

    fn put(&mut self, id: &str, night: Night) {
        self.clock += 1;
        let time = self.nights.get(id).map_or(self.clock, |stored| stored.0);
        self.history.put(id, time, night.clone());
        self.nights.insert(id.to_owned(), (time, night));
    }

    fn store(&mut self, changes: Vec<NightChange>) {
        for NightChange { id, night, .. } in changes {
            if let Some(night) = night {
                self.put(&id, reopened(night).unwrap());
            } else {
                self.history.remove(&id);
                self.nights.remove(&id);
            }
        }
    }

    fn import_with(&mut self, sheet: &Sheet, choices: ImportChoices) -> ImportPreview {
        let choices = ImportChoices { most_listed: 10, ..choices };
        let Import { added, corrected, preview } =
            self.history.known().import(sheet.clone(), &choices).unwrap();
        assert_eq!(
            preview.new_games + preview.corrected_games + preview.known_games,
            sheet.games.len()
        );
        let before = self.game_count();
        self.store(added);
        self.store(corrected);
        assert_eq!(self.game_count(), before + preview.new_games);
        preview
    }

    /// How many games were new, corrected and known.
    fn import(&mut self, sheet: &Sheet) -> [usize; 3] {
        counts(&self.import_with(sheet, ImportChoices::default()))
    }

    fn import_as(&mut self, sheet: &Sheet, bowler: &str) -> [usize; 3] {
        counts(
            &self.import_with(sheet, ImportChoices { bowler: bowler.into(), ..Default::default() }),
        )
    }

    fn decide(&mut self, sheet: &Sheet, all: Decision) -> [usize; 3] {
        let choices =
            ImportChoices { corrected: all, differing: all, known: all, ..Default::default() };
        counts(&self.import_with(sheet, choices))
    }

    fn rename(&mut self, from: &str, to: &str) {
        self.store(self.history.rename(from, to).unwrap());
    }

    /// Changes the night that has a game of this score.
    fn edit(&mut self, score: u16, change: impl FnOnce(&mut Night, Place)) {
        let place_in =
            |night: &Night| night.games().find(|it| it.entry.scratch() == score).map(|it| it.place);
        let found = self
            .nights
            .iter()
            .find_map(|(id, (_, it))| Some((id.clone(), it.clone(), place_in(it)?)));
        let (id, mut night, place) = found.unwrap();
        change(&mut night, place);
        self.put(&id, night);
    }

    fn correct(&mut self, score: u16, to: u16) {
        self.edit(score, |night, place| night.set_total(place, to).unwrap());
    }

    /// Takes in another device's nights, as restoring its backup does.
    fn merge(&mut self, other: &Self) {
        for (id, (_, theirs)) in &other.nights {
            let ours = self.nights.get(id).map_or(theirs, |stored| &stored.1);
            self.put(id, Night::combine(ThreeWay { base: None, sides: [ours, theirs] }).unwrap());
        }
    }

    fn game_count(&self) -> usize {
        self.nights.values().map(|(_, it)| it.games().count() + it.team_games().count()).sum()
    }

    fn only_night(&self) -> &Night {
        assert_eq!(self.nights.len(), 1);
        &self.nights.values().next().unwrap().1
    }

    /// Each bowler's series as [`rows`] takes it, in the order of the alphabet.
    fn series(&self) -> Vec<String> {
        let mut all = Vec::new();
        for (_, night) in self.nights.values() {
            let games: Vec<_> = night.games().collect();
            for own in games.chunk_by(|one, other| one.owner == other.owner) {
                let mut cells = vec!["?".to_owned(); own[own.len() - 1].place.game + 1];
                own.iter().for_each(|it| cells[it.place.game] = it.entry.scratch().to_string());
                let name = if own[0].name.is_empty() { "?" } else { own[0].name };
                let day =
                    night.date().map_or("?".into(), |day| day.to_string().replace("2024-", ""));
                all.push(format!("{name} {day} {}", cells.join(" ")));
            }
        }
        all.sort();
        all
    }
}

fn counts(preview: &ImportPreview) -> [usize; 3] {
    [preview.new_games, preview.corrected_games, preview.known_games]
}

/// A series a row, as in `Ana 02-15 150 ? 170`, where `?` is a bad or empty cell.
fn rows(rows: &[impl AsRef<str>]) -> Sheet {
    let mut sheet = Sheet::default();
    for (line, row) in (1..).zip(rows) {
        let cells: Vec<_> =
            row.as_ref().split(' ').map(|it| Some(it).filter(|&it| it != "?")).collect();
        for (number, total) in (1..).zip(&cells[2..]) {
            let Some(total) = total else { continue };
            let mut game = SheetGame::default();
            game.bowler = cells[0].map(str::to_owned);
            game.date =
                cells[1].map(|day| if day.len() == 5 { format!("2024-{day}") } else { day.into() });
            (game.line, game.total) = (line, total.parse().unwrap());
            (game.series, game.number) = (Some(line), Some(number));
            sheet.games.push(game);
        }
    }
    sheet
}

/// The same games, each on a row of its own that says nothing of a series.
fn flat(series: &[impl AsRef<str>]) -> Sheet {
    with_each(rows(series), |game| (game.series, game.number) = (None, None))
}

fn with_each(mut sheet: Sheet, change: impl FnMut(&mut SheetGame)) -> Sheet {
    sheet.games.iter_mut().for_each(change);
    sheet
}

fn set_marks(sheet_game: &mut SheetGame, marks: &str) {
    (sheet_game.balls, sheet_game.total) = (Some(balls(marks)), game(marks).total());
}

fn read(file: &str) -> Sheet {
    read_sheet(file, &SheetOptions::default()).unwrap()
}

/// Seeded numbers.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }

    /// About 165, give or take 20.
    fn total(&mut self) -> u16 {
        105 + (0..3).map(|_| self.below(41) as u16).sum::<u16>()
    }
}

/// How many games were new, and how many known.
fn import(device: &mut Device, file: &str) -> (usize, usize) {
    let choices = ImportChoices { bowler: "Me".into(), label: "Old".into(), ..Default::default() };
    let preview = device.import_with(&read(file), choices);
    (preview.new_games, preview.known_games)
}

fn sheet() -> String {
    format!(
        "Name,Date,Game\nAna,2024-02-15,{MARKS}\nBo,2024-02-15,150\nAna,2024-02-15,{MARKS}\n,2024-02-16,{MARKS}\n"
    )
}

#[test]
fn a_sheet_becomes_a_night_for_each_bowler_and_day() {
    let mut device = Device::default();
    assert_eq!(import(&mut device, &sheet()), (4, 0));
    let nights = device.history.list(&HistoryFilter::default(), 10).nights;
    let shown: Vec<_> = nights
        .iter()
        .map(|night| {
            (night.bowlers[0].name.as_str(), night.bowlers[0].games.len(), night.label.as_str())
        })
        .collect();
    assert_eq!(shown, [("Me", 1, "Old"), ("Bo", 1, "Old"), ("Ana", 2, "Old")]);
}

#[test]
fn a_second_import_adds_only_what_is_new() {
    let mut device = Device::default();
    import(&mut device, &sheet());
    assert_eq!(import(&mut device, &sheet()), (0, 4));
    let longer = format!("{}ANA,2024-02-15,{MARKS}", sheet());
    assert_eq!(import(&mut device, &longer), (1, 4));
    assert_eq!(import(&mut device, &longer), (0, 5));
    let export = device.history.export(&HistoryFilter::default());
    assert_eq!(import(&mut device, &export), (0, 5));
}

#[test]
fn an_import_is_known_again_after_a_rename_and_restores_a_deleted_game() {
    let mut device = Device::default();
    import(&mut device, &sheet());
    let renamed = device.history.rename("Bo", "Robert").unwrap();
    device.store(renamed);
    assert_eq!(import(&mut device, &sheet()), (0, 4));

    let anas = device
        .history
        .list(&HistoryFilter { bowler: Some("Ana".into()), ..HistoryFilter::default() }, 1)
        .nights
        .remove(0);
    let removed = device.history.remove_game(&anas.id, Place { line: 0, game: 0 }).unwrap();
    device.store(vec![removed.change]);
    assert_eq!(import(&mut device, &sheet()), (1, 3));
    assert_eq!(device.history.list(&HistoryFilter::default(), 0).finished_games, 4);
}

#[test]
fn more_games_than_a_night_holds_make_several() {
    let (mut device, file) = (Device::default(), "Ana,2024-02-15,150\n".repeat(250));
    assert_eq!(import(&mut device, &file), (250, 0));
    assert_eq!(device.history.list(&HistoryFilter::default(), 0).night_count, 3);
    assert_eq!(import(&mut device, &file), (0, 250));
}

#[test]
fn a_rename_reaches_later_imports_until_someone_else_takes_the_name() {
    let mut device = Device::default();
    import(&mut device, "Name,Date,Game\nBo,2024-02-15,150");
    for (from, to) in [("Bo", "Rob"), ("Rob", "Robert")] {
        let renamed = device.history.rename(from, to).unwrap();
        device.store(renamed);
    }
    let later = "Name,Date,Game\nBO,2024-02-15,150\nBO,2024-02-15,160\nRob,2024-02-22,170";
    assert_eq!(import(&mut device, later), (2, 1));
    assert_eq!(device.history.catalogue().bowlers, ["Robert"]);

    device.history.put("other", 9, crate::night_with(&[MARKS, MARKS]));
    import(&mut device, "Name,Date,Game\nBo,2024-03-01,99");
    assert_eq!(
        device.history.averages(&["Robert".into(), "Bo".into()], Default::default()),
        [Some(160), Some(133)]
    );
}
