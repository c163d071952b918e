use nights::history::{History, HistoryFilter, ImportChoices, NightChange};
use nights::night::Place;

use pins_and_paws::league::{Sheet, SheetOptions, read_sheet};

use crate::{MARKS, reopened};

fn read(file: &str) -> Sheet {
    read_sheet(file, &SheetOptions::default()).unwrap()
}

fn store(history: &mut History, changes: Vec<NightChange>) {
    for (order, change) in (0..).zip(changes) {
        history.put(&change.id, order, reopened(change.night.unwrap()).unwrap());
    }
}

/// How many games were new, and how many known.
fn import(history: &mut History, file: &str) -> (usize, usize) {
    let choices = ImportChoices { bowler: "Me".into(), label: "Old".into() };
    let import = history.known().import(read(file), &choices).unwrap();
    store(history, import.nights);
    (import.preview.new_games, import.preview.known_games)
}

fn sheet() -> String {
    format!(
        "Name,Date,Game\nAna,2024-02-15,{MARKS}\nBo,2024-02-15,150\nAna,2024-02-15,{MARKS}\n,2024-02-16,{MARKS}\n"
    )
}

#[test]
fn a_sheet_becomes_a_night_for_each_bowler_and_day() {
    let mut history = History::default();
    assert_eq!(import(&mut history, &sheet()), (4, 0));
    let nights = history.list(&HistoryFilter::default(), 10).nights;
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
    let mut history = History::default();
    import(&mut history, &sheet());
    assert_eq!(import(&mut history, &sheet()), (0, 4));
    let longer = format!("{}ANA,2024-02-15,{MARKS}", sheet());
    assert_eq!(import(&mut history, &longer), (1, 4));
    assert_eq!(import(&mut history, &longer), (0, 5));
    let export = history.export(&HistoryFilter::default());
    assert_eq!(import(&mut history, &export), (0, 5));
}

#[test]
fn an_import_is_known_again_after_a_rename_and_restores_a_deleted_game() {
    let mut history = History::default();
    import(&mut history, &sheet());
    let renamed = history.rename("Bo", "Robert").unwrap();
    store(&mut history, renamed);
    assert_eq!(import(&mut history, &sheet()), (0, 4));

    let anas = history
        .list(&HistoryFilter { bowler: Some("Ana".into()), ..HistoryFilter::default() }, 1)
        .nights
        .remove(0);
    let removed = history.remove_game(&anas.id, Place { line: 0, game: 0 }).unwrap();
    store(&mut history, vec![removed.change]);
    assert_eq!(import(&mut history, &sheet()), (1, 3));
    assert_eq!(history.list(&HistoryFilter::default(), 0).finished_games, 4);
}

#[test]
fn more_games_than_a_night_holds_make_several() {
    let (mut history, file) = (History::default(), "Ana,150\n".repeat(250));
    assert_eq!(import(&mut history, &file), (250, 0));
    assert_eq!(history.list(&HistoryFilter::default(), 0).night_count, 3);
    assert_eq!(import(&mut history, &file), (0, 250));
}

#[test]
fn a_nights_id_is_the_same_in_every_release() {
    let import = History::default().known().import(read("Ana,150"), &ImportChoices::default());
    assert_eq!(import.unwrap().nights[0].id, "sheet-bda002859c457c93-0");
}

#[test]
fn a_night_has_the_id_that_the_first_release_gave_it() {
    let sheet = read("Name,Date,Game 1,Game 2,Game 3\nAna,2025-01-09,150,181,202");
    let import = History::default().known().import(sheet, &ImportChoices::default()).unwrap();
    assert_eq!(import.nights[0].id, "sheet-1ae84a95a358ecaf-0");
}

#[test]
fn a_rename_reaches_later_imports_until_someone_else_takes_the_name() {
    let mut history = History::default();
    import(&mut history, "Name,Date,Game\nBo,2024-02-15,150");
    for (from, to) in [("Bo", "Rob"), ("Rob", "Robert")] {
        let renamed = history.rename(from, to).unwrap();
        store(&mut history, renamed);
    }
    let later = "Name,Date,Game\nBO,2024-02-15,150\nBO,2024-02-15,160\nRob,2024-02-22,170";
    assert_eq!(import(&mut history, later), (2, 1));
    assert_eq!(history.catalogue().bowlers, ["Robert"]);

    history.put("other", 9, crate::night_with(&[MARKS, MARKS]));
    import(&mut history, "Name,Date,Game\nBo,2024-03-01,99");
    assert_eq!(
        history.averages(&["Robert".into(), "Bo".into()], Default::default()),
        [Some(160), Some(133)]
    );
}
