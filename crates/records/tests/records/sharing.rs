//! A night's link, and keeping it.

use nights::night::NightDetails;
use records::{Content, Kind, Link, Record, Store};

use crate::device::Device;
use crate::import::rows;
use crate::{fixture, json_fixture, night};

fn record_in(link: &str) -> Record {
    let Ok(Link::Record(text)) = Link::open(link) else { panic!("The link holds no record.") };
    Record::read(&text).unwrap()
}

impl Device {
    pub fn link(&self, id: &str) -> String {
        let shared = self.store.shared(self.store.record(id).unwrap()).unwrap();
        Link::Record(shared.text()).write().unwrap()
    }

    fn keep(&mut self, link: &str) {
        self.change(|edit| edit.keep_shared(record_in(link))).unwrap();
    }
}

#[test]
fn a_link_holds_no_note_centre_ball_or_former_name() {
    let row = ["Secretname 02-01 150 160"];
    let mut imported = rows(&row);
    for game in &mut imported.games {
        (game.centre, game.ball) = (Some("Secret bowl".into()), Some("Secret ball".into()));
    }
    for mut device in [Device::holding("a", night(&row)), Device::with(&imported)] {
        device.edit(150, |night, place| {
            let [centre, lanes, oil, note] = ["Secret"; 4].map(String::from);
            night.set_details(&NightDetails { centre, lanes, oil, note }).unwrap();
            night.set_ball(place, "Secret").unwrap();
        });
        device.rename("Secretname", "Ana");
        let record = device.store.record(&device.find(150).0).unwrap();
        let sent = device.store.shared(record).unwrap().text();
        assert!(sent.contains("Ana") && !sent.to_lowercase().contains("secret"), "{sent}");
    }
}

#[test]
fn a_corrected_link_updates_the_kept_night() {
    let row = ["Ana 02-01 150 160 170"];
    for mut sender in [Device::holding("a", night(&row)), Device::with(&rows(&row))] {
        let (id, mut friend) = (sender.find(150).0, Device::default());
        let first = sender.link(&id);
        friend.keep(&first);
        friend.edit(160, |night, place| night.set_ball(place, "Zen").unwrap());
        sender.correct(150, 99);
        for link in [sender.link(&id), first] {
            friend.keep(&link);
            assert_eq!(friend.series(), ["Ana 02-01 99 160 170"]);
            assert_eq!(friend.only_night().games().nth(1).unwrap().entry.ball, "Zen");
            friend.assert_no_conflict();
        }
    }
}

#[test]
fn a_game_that_was_deleted_leaves_the_kept_night() {
    let together = night(&["Ana 02-01 150 160 170", "Bo 02-01 120"]);
    let alone = || Device::with(&rows(&["Ana 02-01 150 160 170"]));
    let both = || Device::holding("a", together.clone());
    for (mut sender, score, expected) in [
        (both(), 160, &["Ana 02-01 150 ? 170", "Bo 02-01 120"][..]),
        (both(), 170, &["Ana 02-01 150 160", "Bo 02-01 120"]),
        (both(), 120, &["Ana 02-01 150 160 170"]),
        (alone(), 150, &["Ana 02-01 ? 160 170"]),
        (alone(), 170, &["Ana 02-01 150 160"]),
    ] {
        let (id, mut friend) = (sender.find(score).0, Device::default());
        friend.keep(&sender.link(&id));
        sender.delete_game(score);
        friend.keep(&sender.link(&id));
        assert_eq!(friend.series(), expected);
        friend.assert_no_conflict();
    }
}

#[test]
fn a_link_changes_nothing_where_it_was_made() {
    let mut device = Device::holding("a", night(&["Ana 02-01 150 160"]));
    let earlier = device.link("a");
    device.correct(150, 151);
    device.rename("Ana", "Anita");
    for link in [device.link("a"), earlier] {
        device.keep(&link);
        assert_eq!(device.series(), ["Anita 02-01 151 160"]);
        device.assert_no_conflict();
    }
}

#[test]
fn a_link_of_a_nights_record_opens_whole() {
    let record = record_in(json_fixture("links-v4.json")[1]["text"].as_str().unwrap());
    let sent = Content::open(Kind::Night, &fixture("night-v3.json")).unwrap().into_night().unwrap();
    assert_eq!(record.id, "k3v9x1");
    assert_eq!(Store::default().open(&record), Some(sent.for_sharing().into()));
}

#[test]
fn a_links_names_are_those_that_were_sent() {
    let mut device = Device::holding("own", night(&["Sam 02-01 150"]));
    device.rename("Sam", "Maria");
    device.keep(&Device::holding("sent", night(&["Sam 02-08 77"])).link("sent"));
    assert_eq!(device.series(), ["Maria 02-01 150", "Sam 02-08 77"]);
    device.keep(&device.link("sent"));
    device.assert_no_conflict();
}

#[test]
fn a_link_after_a_corrected_import_or_a_rename_replaces_the_earlier_one() {
    let (mut sender, mut friend) =
        (Device::with(&rows(&["Anna 02-01 150 190 170"])), Device::default());
    let (id, _) = sender.find(150);
    friend.keep(&sender.link(&id));
    sender.import(&rows(&["Anna 02-01 150 109 170"]));
    sender.rename("Anna", "Ana");
    friend.keep(&sender.link(&id));
    friend.meet(&mut sender);
    friend.assert_no_conflict();
    assert_eq!(friend.series(), ["Ana 02-01 150 109 170"]);
}

#[test]
fn a_last_game_that_was_erased_is_in_no_backup() {
    let mut device = Device::holding("a", night(&["Ana 02-01 150 287"]));
    device.delete_game(287);
    device.empty_bin();
    assert!(!device.backup().contains(r#"play":287"#));
}
