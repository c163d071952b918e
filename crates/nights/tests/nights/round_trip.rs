//! What is exported comes back the same on another device.

use nights::history::{History, HistoryFilter, ImportChoices};
use nights::night::{Night, NightDetails};
use pins_and_paws::league::{SheetOptions, read_sheet};

use crate::history::apply;
use crate::totals::typed;
use crate::{MARKS, at, balls};

fn described(mut night: Night, [centre, lanes, oil, note, ball]: [&str; 5]) -> Night {
    let [centre, lanes, oil, note] = [centre, lanes, oil, note].map(String::from);
    night.set_details(&NightDetails { centre, lanes, oil, note }).unwrap();
    night.set_balls(at(0, 0), &balls(MARKS)).unwrap();
    night.set_ball(at(0, 0), ball).unwrap();
    night
}

fn varied_history() -> History {
    let alone = |date, name, totals| typed(date, &[(name, 0, totals)]).unwrap();
    let side_by_side = [("Bob", 20, &[100, 200, 210][..]), ("Robert", 0, &[220, 101, 102])];
    let plain = ["Star Lanes", "7-8", "House", "Dry, \"very\"; moved", "Zen"];
    let like_scores = ["300", "11", "41", "X 7/ 9-", "=900 Global"];
    let nights = [
        ("gap", described(alone("2025-01-02", "Ana", &[250, 0, 220, 210]), plain)),
        ("later", described(alone("2025-01-02", "Ana", &[190, 191]), like_scores)),
        ("lone", alone("2025-01-02", "Ana", &[192])),
        ("late", alone("2025-01-03", "Ana", &[0, 0, 193])),
        ("pair", typed("2025-01-09", &side_by_side).unwrap()),
        ("sheet-1-0", alone("2025-01-16", "Bob", &[250, 230])),
        ("sheet-2-0", alone("2025-01-16", "Robert", &[211])),
        ("sheet-3-0", alone("", "Ana", &[280, 281, 282])),
        ("undated", alone("", "Ana", &[140, 141, 142])),
    ];
    let mut history = History::default();
    (0..).zip(nights).for_each(|(updated, (id, night))| history.put(id, updated, night));
    let changes = history.rename("Bob", "Robert").unwrap();
    apply(&mut history, changes);
    history
}

fn exported(history: &History) -> String {
    history.export(&HistoryFilter::default())
}

#[test]
fn every_series_and_every_detail_survives_the_export() {
    let history = varied_history();
    let sheet = read_sheet(exported(&history), &SheetOptions::default()).unwrap();
    assert_eq!(sheet.problems, []);

    let mut other = History::default();
    let import = other.known().import(sheet.clone(), &ImportChoices::default()).unwrap();
    for (updated, change) in (0..).zip(import.added) {
        other.put(&change.id, updated, crate::reopened(change.night).unwrap());
    }
    assert_eq!(exported(&other), exported(&history));
    let figures = |history: &History| history.figures(&HistoryFilter::default(), None);
    assert_eq!(figures(&other).feats, figures(&history).feats);
    assert_eq!(figures(&other).by_game, figures(&history).by_game);

    let again = history.known().import(sheet, &ImportChoices::default()).unwrap();
    assert_eq!((again.added, again.corrected), (vec![], vec![]));
}
