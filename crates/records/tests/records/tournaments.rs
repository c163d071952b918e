use records::{Content, Kind, Link};
use serde_json::{Value, json};
use tournaments::{Scored, Tournament, TournamentView};

use crate::device::Device;
use crate::{at, fixture, json_fixture};

const ID: &str = "open";

fn organiser() -> Device {
    let settings = tournaments::TournamentSettings {
        games: 2,
        date: Some("2024-03-02".into()),
        ..Default::default()
    };
    Device::holding(ID, Content::Tournament(Tournament::new(settings, "Ana\nBo").unwrap().into()))
}

impl Device {
    fn tournament(&self) -> Tournament {
        let Some(Content::Tournament(saved)) = self.store.live(ID) else { panic!("no tournament") };
        *saved
    }

    fn board(&self) -> TournamentView {
        self.tournament().view(&self.store.lane_games(ID))
    }

    fn organise(&mut self, command: Value) {
        let after = self
            .tournament()
            .apply(serde_json::from_value(command).unwrap(), &self.store.lane_games(ID));
        self.put(ID, Content::Tournament(after.unwrap().into()));
    }

    fn type_score(&mut self, entrant: usize, game: usize, text: &str) {
        self.organise(json!({ "score": { "entrant": self.board().entrants[entrant].id, "game": game, "text": text } }));
    }
}

#[test]
fn two_desks_merge_score_by_score() {
    let mut one = organiser();
    let mut other = one.twin();
    let late = json!({ "enter": { "name": "Cy", "team": "", "division": "" } });
    for (device, game, own) in [(&mut one, 0, "150"), (&mut other, 1, "160")] {
        device.organise(late.clone());
        device.type_score(0, game, own);
        device.type_score(1, 0, own);
    }
    one.meet(&mut other);
    assert_eq!((one.board().entrants.len(), one.board().entrants[0].total), (3, Some(310)));
    let [conflict] = one.store.conflicts().try_into().unwrap();
    let subject = conflict.subject;
    assert_eq!(
        (subject.name.as_str(), subject.bowler.as_deref(), subject.game),
        ("score", Some("Bo"), Some(0))
    );
}

#[test]
fn a_lane_that_is_sent_twice_or_corrected_counts_once() {
    let (mut desk, id) = (organiser(), Scored::Lane(1).night_id(ID));
    let mut night = desk.tournament().night_for(Scored::Lane(1), &[]).unwrap();
    desk.type_score(0, 0, "140");
    desk.type_score(0, 1, "150");
    let (mut phone, mut sent) = (Device::default(), Vec::new());
    for total in [150, 155] {
        night.set_total(at(0, 0), total).unwrap();
        night.set_total(at(1, 0), 120).unwrap();
        phone.put(&id, night.clone());
        sent.push(phone.store.shared(phone.store.record(&id).unwrap()).unwrap());
    }
    desk.change(|edit| edit.keep_shared(sent[0].clone()));
    assert_eq!(desk.series(), ["Ana 03-02 150", "Ana 03-02 ? 150", "Bo 03-02 120"]);
    for link in [1, 1, 0] {
        desk.change(|edit| edit.keep_shared(sent[link].clone()));
        assert_eq!(desk.board().entrants[0].total, Some(305));
    }
    desk.assert_no_conflict();
}

#[test]
fn a_rename_reaches_a_tournament_even_onto_another_entrant() {
    let mut desk = organiser();
    desk.rename("Ana", "Bo");
    assert_eq!(
        desk.board().entrants.iter().map(|entrant| entrant.name.as_str()).collect::<Vec<_>>(),
        ["Bo", "Bo 2"]
    );
}

#[test]
fn version_1_opens_from_a_record_and_from_a_link() {
    let stored = Device::holding(
        ID,
        Content::open(Kind::Tournament, &fixture("tournament-v1.json")).unwrap(),
    );
    let view = stored.twin().board();
    assert_eq!(view.entrants[view.winners[0]].name, "Cy");
    let link = Link::from_json(
        json!({ "tournament": json_fixture("tournament-v1.json") }).to_string().as_bytes(),
    )
    .unwrap();
    assert_eq!(Link::open(&link.write().unwrap()), Ok(Link::Tournament(stored.tournament())));
}

#[test]
fn a_line_up_in_a_link_cannot_take_the_id_of_another_record() {
    let night = organiser().tournament().night_for(Scored::Lane(1), &[]).unwrap().record();
    let link = |id| {
        Link::from_json(json!({ "lane": { "id": id, "night": night } }).to_string().as_bytes())
    };
    assert!(link("open_lane1").is_ok() && link("open").is_err());
}
