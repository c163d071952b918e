//! Tournaments, from outside.

mod finals;
mod lanes;
mod qualifying;

use nights::night::{Night, Place};
use serde_json::{Value, json};
use tournaments::{
    LaneGames, Scored, Tournament, TournamentError, TournamentSettings, TournamentView,
};

/// A tournament, and what its nights hold.
#[derive(Clone)]
struct Desk {
    saved: Tournament,
    lanes: Vec<LaneGames>,
}

fn settings(changed: &Value) -> TournamentSettings {
    let mut settings = json!(TournamentSettings::default());
    changed.as_object().unwrap().iter().for_each(|(name, value)| settings[name] = value.clone());
    serde_json::from_value(settings).unwrap()
}

fn code(error: TournamentError) -> Value {
    match error {
        TournamentError::Fault(error) => json!(error.fault)["code"].clone(),
        TournamentError::Problem(problem) => json!(problem)["code"].clone(),
    }
}

impl Desk {
    fn new(changed: Value, list: &str) -> Self {
        Self { saved: Tournament::new(settings(&changed), list).unwrap(), lanes: Vec::new() }
    }

    /// One game each, in which the first has the most and each of the others ten fewer.
    fn qualified(changed: Value, count: usize) -> Self {
        let names: Vec<_> = (1..=count).map(|seed| format!("S{seed}")).collect();
        let mut changed = changed;
        changed["games"] = json!(1);
        let mut desk = Self::new(changed, &names.join("\n"));
        names
            .iter()
            .enumerate()
            .for_each(|(seed, name)| desk.score(name, &(250 - 10 * seed).to_string()));
        desk
    }

    fn view(&self) -> TournamentView {
        self.saved.view(&self.lanes)
    }

    fn id(&self, name: &str) -> u16 {
        self.view().entrants.iter().find(|entrant| entrant.name == name).unwrap().id
    }

    fn names(&self, places: &[usize]) -> String {
        let view = self.view();
        places.iter().map(|&place| view.entrants[place].name.as_str()).collect::<Vec<_>>().join(" ")
    }

    fn refusal(&self, command: Value) -> Value {
        code(self.saved.apply(serde_json::from_value(command).unwrap(), &self.lanes).unwrap_err())
    }

    /// Every state must also come back from the fields that store it.
    fn run(&mut self, command: Value) {
        self.saved =
            self.saved.apply(serde_json::from_value(command).unwrap(), &self.lanes).unwrap();
        let stored = Tournament::from_fields(&self.saved.fields(), &|name| vec![name.to_owned()]);
        assert_eq!(stored.unwrap().0, self.saved);
    }

    fn cell(&self, name: &str, against: Option<&str>, game: usize, text: &str) -> Value {
        json!({ "score": { "entrant": self.id(name), "against": against.map(|name| self.id(name)), "game": game, "text": text } })
    }

    fn score(&mut self, name: &str, games: &str) {
        games
            .split(' ')
            .enumerate()
            .for_each(|(game, text)| self.run(self.cell(name, None, game, text)));
    }

    fn play(&mut self, (one, own): (&str, &str), (other, theirs): (&str, &str)) {
        for (name, against, games) in [(one, other, own), (other, one, theirs)] {
            games
                .split(' ')
                .enumerate()
                .for_each(|(game, text)| self.run(self.cell(name, Some(against), game, text)));
        }
    }

    /// Each row as its place, its name and its pins over the cut, with a bar for the cut line.
    fn board(&self) -> String {
        let board = self.view().board;
        let mut rows = Vec::new();
        for (above, row) in board.rows.iter().enumerate() {
            rows.extend((board.cut_after == Some(above)).then(|| "|".to_owned()));
            let place = row.place.map_or("-".to_owned(), |place| place.to_string());
            let over = row.over_cut.map(|over| format!("{over:+}")).unwrap_or_default();
            rows.push(format!("{place}{}{}{over}", if row.is_tied { "=" } else { "." }, row.name));
        }
        rows.join(" ")
    }

    /// Bowls a night's games as totals, a game at a time.
    fn bowl(&mut self, scored: Scored, games: &[&[u16]]) -> Night {
        let mut night = self.saved.night_for(scored, &self.lanes).unwrap();
        for (turn, totals) in games.iter().enumerate() {
            if turn > 0 {
                night.add_game().unwrap();
            }
            let game = night.game_count() - 1;
            totals
                .iter()
                .enumerate()
                .for_each(|(line, &total)| night.set_total(Place { line, game }, total).unwrap());
        }
        self.lanes.extend(LaneGames::of(&scored.night_id("t"), &night));
        night
    }
}
