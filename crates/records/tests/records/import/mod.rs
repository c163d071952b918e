mod corrections;
mod devices;
mod first_release;
mod random;
mod round_trip;
mod series;
mod undated;
mod undoing;

use nights::history::{HistoryFilter, ImportChoices, ImportPreview};
use sheets::{Sheet, SheetGame, SheetOptions, read_sheet};

use crate::device::Device;
use crate::{MARKS, balls, cells, game, night};

const SEASON: [&str; 3] =
    ["Ana 02-01 230 210 250", "Ana 02-08 140 150 160", "Ana 02-15 171 172 173"];

impl Device {
    pub fn with(sheet: &Sheet) -> Self {
        let mut device = Self::default();
        device.import(sheet);
        device
    }

    fn preview(&self, sheet: &Sheet) -> ImportPreview {
        self.store.known().import(sheet.clone(), &ImportChoices::default()).unwrap().1
    }

    /// Holds the preview to what then happens.
    fn import_with(&mut self, sheet: &Sheet, choices: ImportChoices) -> ImportPreview {
        let (import, preview) = self.store.known().import(sheet.clone(), &choices).unwrap();
        let (before, count, series) = (self.nights(), self.game_count(), self.series());
        self.change(|edit| edit.import(import, "games.csv"));

        let story = format!("{:?} from {series:?} to {:?}", counts(&preview), self.series());
        let skipped = if choices.restores_deleted { 0 } else { preview.deleted_games };
        assert_eq!(counts(&preview).iter().sum::<usize>() + skipped, sheet.games.len(), "{story}");
        assert_eq!(self.game_count() + preview.removed_games, count + preview.new_games, "{story}");
        if choices.replaces.is_empty() {
            let is_unchanged = preview.new_games + preview.corrected_games == 0;
            assert_eq!(self.nights() == before, is_unchanged, "{story}");
        }
        preview
    }

    /// How many games were new, corrected and known.
    pub fn import(&mut self, sheet: &Sheet) -> [usize; 3] {
        counts(&self.import_with(sheet, ImportChoices::default()))
    }

    fn import_as(&mut self, sheet: &Sheet, bowler: &str) -> [usize; 3] {
        let choices = ImportChoices { bowler: bowler.into(), ..Default::default() };
        counts(&self.import_with(sheet, choices))
    }

    fn import_with_deleted(&mut self, sheet: &Sheet) -> [usize; 3] {
        let choices = ImportChoices { restores_deleted: true, ..Default::default() };
        counts(&self.import_with(sheet, choices))
    }

    fn last_import(&self) -> String {
        self.store.imports().remove(0).id
    }

    /// In place of the last import. The fourth count is of the games that went.
    fn replace(&mut self, sheet: &Sheet) -> [usize; 4] {
        let choices = ImportChoices { replaces: vec![self.last_import()], ..Default::default() };
        let preview = self.import_with(sheet, choices);
        let [new, corrected, known] = counts(&preview);
        [new, corrected, known, preview.removed_games]
    }

    fn undo(&mut self, import: &str) {
        self.change(|edit| edit.set_import(import, false));
    }

    pub fn undo_last(&mut self) {
        self.undo(&self.last_import());
    }
}

fn counts(preview: &ImportPreview) -> [usize; 3] {
    [preview.new_games, preview.corrected_games, preview.known_games]
}

/// A series a row, as [`cells`] takes it.
pub fn rows(rows: &[impl AsRef<str>]) -> Sheet {
    let mut sheet = Sheet::default();
    for (line, row) in (1..).zip(rows) {
        let (bowler, date, totals) = cells(row.as_ref());
        for (number, total) in (1..).zip(totals) {
            let Some(total) = total else { continue };
            let mut game = SheetGame::default();
            (game.bowler, game.date) = (bowler.clone(), date.clone());
            (game.line, game.total) = (line, total);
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

pub fn read(file: &str) -> Sheet {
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
    let nights = device.history().list(&HistoryFilter::default(), 10).nights;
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
    let export = device.export();
    assert_eq!(import(&mut device, &export), (0, 5));
}

#[test]
fn an_import_is_known_again_after_a_rename() {
    let mut device = Device::default();
    import(&mut device, &sheet());
    device.rename("Bo", "Robert");
    assert_eq!(import(&mut device, &sheet()), (0, 4));
}

#[test]
fn more_games_than_a_night_holds_make_several() {
    let (mut device, file) = (Device::default(), "Ana,2024-02-15,150\n".repeat(250));
    assert_eq!(import(&mut device, &file), (250, 0));
    assert_eq!(device.history().list(&HistoryFilter::default(), 0).night_count, 3);
    assert_eq!(import(&mut device, &file), (0, 250));
}

#[test]
fn a_rename_reaches_later_imports_until_someone_else_takes_the_name() {
    let mut device = Device::default();
    import(&mut device, "Name,Date,Game\nBo,2024-02-15,150");
    device.rename("Bo", "Rob");
    device.rename("Rob", "Robert");
    let later = "Name,Date,Game\nBO,2024-02-15,150\nBO,2024-02-15,160\nRob,2024-02-22,170";
    assert_eq!(import(&mut device, later), (2, 1));
    assert_eq!(device.history().catalogue().bowlers, ["Robert"]);

    device.put("other", night(&["Bo ? 167"]));
    import(&mut device, "Name,Date,Game\nBo,2024-03-01,99");
    assert_eq!(
        device.history().averages(&["Robert".into(), "Bo".into()], Default::default()),
        [Some(160), Some(133)]
    );
}

#[test]
fn an_undone_import_leaves_the_games_that_a_later_one_has_too() {
    let mut device = Device::with(&rows(&SEASON[..2]));
    let first = device.last_import();
    device.import(&rows(&SEASON));
    device.undo(&first);
    device.empty_bin();
    assert_eq!(device.series(), SEASON);
    device.undo_last();
    assert_eq!(device.game_count(), 0);
}

#[test]
fn an_import_that_was_erased_elsewhere_reaches_the_bin() {
    let mut phone = Device::with(&rows(&SEASON));
    let (mut laptop, import) = (phone.twin(), phone.last_import());
    phone.undo_last();
    phone.empty_bin();
    assert_eq!((laptop.restore(&phone.backup()).deleted_there, laptop.game_count()), (3, 0));
    laptop.change(|edit| edit.set_import(&import, true));
    assert_eq!(laptop.series(), SEASON);
}
