//! Which games make a night, and what comes in with them.

use nights::history::HistoryFilter;
use nights::night::NightDetails;
use pins_and_paws::bowling::{Ball, PinSet};

use super::{Device, flat, read, rows, set_marks, with_each};
use crate::{MARKS, at, balls, night};

#[test]
fn two_series_on_one_day_stay_two() {
    let day = ["Ana 02-01 150 160 170", "Ana 02-01 180 150 200"];
    let numbered = with_each(rows(&day), |game| game.series = None);
    assert_eq!(Device::with(&numbered).series(), day);

    let mut device = Device::with(&rows(&day[..1]));
    assert_eq!(device.import(&rows(&day[1..])), [3, 0, 0]);
    assert_eq!([device.import(&rows(&day)), device.import(&flat(&day))], [[0, 0, 6]; 2]);
    assert_eq!(device.series(), day);
}

#[test]
fn a_series_grows_with_its_sheet() {
    let mut device = Device::with(&flat(&["Ana 02-01 150"]));
    assert_eq!(device.import(&flat(&["Ana 02-01 150 160 170"])), [2, 0, 1]);
    assert_eq!(device.series(), ["Ana 02-01 150 160 170"]);
}

#[test]
fn a_game_has_the_place_that_its_number_gives() {
    let mut sheet = rows(&["Ana 02-01 ? 160 ? 180"]);
    sheet.games.reverse();
    assert_eq!(Device::with(&sheet).series(), ["Ana 02-01 ? 160 ? 180"]);
}

#[test]
fn a_night_keeps_what_each_of_its_games_says() {
    let sheet = with_each(rows(&["Ana 02-01 150 160 170"]), |game| {
        let is_last = game.total == 170;
        (game.centre, game.oil) = (Some("Star Lanes".into()), is_last.then(|| "House".into()));
        game.lanes = Some(if is_last { "9-10" } else { "7-8" }.into());
        game.note = (game.total > 150).then(|| format!("Shot {}", game.total));
        game.ball = is_last.then(|| "Phaze".into());
    });
    let mut device = Device::with(&sheet);
    let [centre, lanes, oil, note] =
        ["Star Lanes", "7-8, 9-10", "House", "Shot 160 · Shot 170"].map(String::from);
    assert_eq!(*device.only_night().details(), NightDetails { centre, lanes, oil, note });
    assert!(device.only_night().games().map(|game| &game.entry.ball).eq(["", "", "Phaze"]));
    assert_eq!(device.import(&sheet), [0, 0, 3]);
}

#[test]
fn a_baker_game_is_a_card_with_its_frames_credited() {
    let baker = |names: [&str; 3]| {
        with_each(rows(&["? 02-01 0 0"]), |game| {
            set_marks(game, MARKS);
            game.team = Some("Owls".into());
            game.baker = Some(names.iter().cycle().take(10).map(|&name| name.into()).collect());
        })
    };
    let credited = |device: &Device| -> Vec<String> {
        let night = device.only_night();
        let card = night.team_games().last().unwrap();
        assert_eq!((card.name, card.place.game, card.entry.scratch()), ("Owls", 1, 167));
        assert!(night.view(1).is_ok() && night.games().next().is_none());
        night
            .credited_frames(card.place)
            .map(|(owner, _)| night.names().nth(owner).unwrap().into())
            .collect()
    };
    let mut device = Device::default();
    assert_eq!(device.import_as(&baker(["Ana", "Bo", "Cy"]), "Me"), [2, 0, 0]);
    assert_eq!(credited(&device)[6..], ["Ana", "Bo", "Cy", "Ana"]);

    device.rename("Bo", "Robert");
    assert_eq!(device.import(&baker(["Ana", "Bo", "Cy"])), [0, 0, 2]);
    assert_eq!(device.import(&baker(["Ana", "Bo", "Di"])), [0, 2, 0]);
    assert_eq!(credited(&device)[6..], ["Ana", "Robert", "Di", "Ana"]);
}

/// Two series of one day, a gap, an undated series, loose totals from two sheets, and a night from the lane.
fn a_bit_of_everything() -> Device {
    let mut device =
        Device::with(&rows(&["Ana 02-01 150 ? 170", "Ana 02-01 180 150", "Ana ? 140 141 142"]));
    for totals in ["Ana ? 151 161 171 181", "Ana ? 99", "Ana ? 151 161 171 165 181"] {
        device.import(&flat(&[totals]));
    }
    let mut night = night(&["Ana 02-08 1", "Bo 02-08 1"]);
    night.set_balls(at(0, 0), &balls(MARKS)).unwrap();
    let last = [Ball::Standing(PinSet::new([7, 10]).unwrap()), Ball::Foul];
    night.set_balls(at(1, 0), &[&[Ball::Pins(10); 10][..], &last].concat()).unwrap();
    device.put("lane", night);
    device.correct(141, 143);
    device
}

#[test]
fn an_export_is_known_where_it_was_made() {
    let mut device = a_bit_of_everything();
    let export = read(&device.export());
    assert_eq!(device.import(&export), [0, 0, 15]);
}

#[test]
fn series_and_their_gaps_survive_an_export() {
    let device = a_bit_of_everything();
    let export = device.export();
    let other = Device::with(&read(&export));
    assert_eq!(other.series(), device.series());
    assert_eq!(other.export(), export);
}

#[test]
fn a_corrected_cell_makes_the_high_series() {
    let file =
        |cell| read(&format!("Name,Date,Game 1,Game 2,Game 3\nAna,2024-02-01,230,{cell},250"));
    let mut device = Device::with(&file("21o"));
    assert_eq!(device.series(), ["Ana 02-01 230 ? 250"]);
    device.import(&file("210"));
    assert_eq!(
        device.history().figures(&HistoryFilter::default(), None).feats.high_series,
        Some(690)
    );
}
