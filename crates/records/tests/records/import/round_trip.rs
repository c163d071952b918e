//! What is exported comes back the same on another device.

use nights::history::HistoryFilter;
use nights::night::{Night, NightDetails};

use super::{Device, read};
use crate::{MARKS, at, balls, night};

fn described(mut night: Night, [centre, lanes, oil, note, ball]: [&str; 5]) -> Night {
    let [centre, lanes, oil, note] = [centre, lanes, oil, note].map(String::from);
    night.set_details(&NightDetails { centre, lanes, oil, note }).unwrap();
    night.set_balls(at(0, 0), &balls(MARKS)).unwrap();
    night.set_ball(at(0, 0), ball).unwrap();
    night
}

fn varied_history() -> Device {
    let plain = ["Star Lanes", "7-8", "House", "Dry, \"very\"; moved", "Zen"];
    let like_scores = ["300", "11", "41", "X 7/ 9-", "=900 Global"];
    let mut device = Device::default();
    for (id, night) in [
        ("gap", described(night(&["Ana 01-02 250 ? 220 210"]), plain)),
        ("later", described(night(&["Ana 01-02 190 191"]), like_scores)),
        ("lone", night(&["Ana 01-02 192"])),
        ("late", night(&["Ana 01-03 ? ? 193"])),
        ("pair", night(&["Bob 01-09 100 200 210", "Robert 01-09 220 101 102"])),
        ("sheet-1-0", night(&["Bob 01-16 250 230"])),
        ("sheet-2-0", night(&["Robert 01-16 211"])),
        ("sheet-3-0", night(&["Ana ? 280 281 282"])),
        ("undated", night(&["Ana ? 140 141 142"])),
    ] {
        device.put(id, night);
    }
    device.edit(100, |night, _| *night = with_handicap(night));
    device.rename("Bob", "Robert");
    device
}

fn with_handicap(night: &Night) -> Night {
    let mut line_up = night.line_up(Some(0)).unwrap().line_up;
    line_up.bowlers[0].handicap = 20;
    night.with_line_up(Some(0), &line_up).unwrap()
}

#[test]
fn every_series_and_every_detail_survives_the_export() {
    let mut device = varied_history();
    let sheet = read(&device.export());
    assert_eq!(sheet.problems, []);

    let other = Device::with(&sheet);
    assert_eq!(other.export(), device.export());
    let figures = |device: &Device| device.history().figures(&HistoryFilter::default(), None);
    assert_eq!(figures(&other).feats, figures(&device).feats);
    assert_eq!(figures(&other).by_game, figures(&device).by_game);
    assert_eq!(device.import(&sheet), [0, 0, 22]);
}

#[test]
fn baker_games_survive_the_export() {
    let mut device = Device::with(&read(include_str!(
        "../../../../../tests/fixtures/sheets/bowler-per-ball.csv"
    )));
    let sheet = read(&device.export());
    let baker = sheet.games.last().unwrap();
    assert_eq!((baker.team.as_deref(), &*sheet.problems), (Some("Owls"), &[][..]));
    assert_eq!(baker.baker.as_deref().unwrap(), ["Orla", "Teo", "Wren", "Ivo", "Sal"].repeat(2));
    assert_eq!(Device::with(&sheet).export(), device.export());
    assert_eq!(device.import(&sheet), [0, 0, 3]);
}
