use std::sync::atomic::{AtomicUsize, Ordering};

use nights::history::{History, HistoryFilter};
use nights::night::{Night, Place};
use records::{Backup, Content, Edit, Kind, State, Store, Tally};
use serde_json::{Value, json};

pub struct Device {
    pub store: Store,
    pub clock: u64,
}

fn new_store() -> Store {
    static PAGES: AtomicUsize = AtomicUsize::new(0);
    Store::new(&format!("page{}", PAGES.fetch_add(1, Ordering::Relaxed)))
}

impl Default for Device {
    fn default() -> Self {
        Self { store: new_store(), clock: 1_800_000_000_000 }
    }
}

impl Device {
    pub fn holding(id: &str, content: impl Into<Content>) -> Self {
        let mut device = Self::default();
        device.put(id, content);
        device
    }

    pub fn change<T>(&mut self, change: impl FnOnce(&mut Edit) -> T) -> T {
        self.clock += 1_000_000;
        let mut edit = self.store.edit(self.clock);
        let (result, changes) = (change(&mut edit), edit.finish());
        self.store.apply(changes);
        result
    }

    /// A new page reads what the last one stored.
    pub fn reload(&mut self) {
        let mut store = new_store();
        self.store.records().for_each(|record| _ = store.take_text(&record.text()).unwrap());
        self.store = store;
    }

    pub fn put(&mut self, id: &str, content: impl Into<Content>) {
        self.change(|edit| edit.save(id, None, &content.into()));
    }

    pub fn rename(&mut self, from: &str, to: &str) {
        self.change(|edit| edit.rename_bowler(from, to)).unwrap();
    }

    /// The id of the night that has a game of this score, and the game's place.
    pub fn find(&self, score: u16) -> (String, Place) {
        let found = self.nights().into_iter().find_map(|(id, night)| {
            Some((id, night.games().find(|game| game.entry.scratch() == score)?.place))
        });
        found.unwrap()
    }

    pub fn edit(&mut self, score: u16, change: impl FnOnce(&mut Night, Place)) {
        let (id, place) = self.find(score);
        let mut night = self.store.night(&id).unwrap();
        change(&mut night, place);
        self.put(&id, night);
    }

    pub fn correct(&mut self, score: u16, to: u16) {
        self.edit(score, |night, place| night.set_total(place, to).unwrap());
    }

    /// Gives the id of what is in the bin.
    pub fn delete_game(&mut self, score: u16) -> String {
        let (id, place) = self.find(score);
        self.change(|edit| edit.delete_game(&id, place)).unwrap()
    }

    pub fn delete_night(&mut self, score: u16) -> String {
        let (id, _) = self.find(score);
        self.change(|edit| edit.delete(&id));
        id
    }

    pub fn put_back(&mut self, id: &str) {
        assert!(self.change(|edit| edit.put_back(id)));
    }

    pub fn empty_bin(&mut self) {
        self.change(|edit| edit.empty_bin());
    }

    pub fn backup(&self) -> String {
        self.store.backup(Default::default(), usize::MAX).unwrap().text
    }

    pub fn restore(&mut self, file: &str) -> Tally {
        let records = Backup::open(file.as_bytes()).unwrap().records;
        self.change(|edit| edit.restore(records))
    }

    pub fn restored(file: &str) -> Self {
        let mut device = Self::default();
        device.restore(file);
        device
    }

    /// Another device with the same records.
    pub fn twin(&self) -> Self {
        Self::restored(&self.backup())
    }

    /// Each restores the other's backup, after which they must be equal.
    pub fn meet(&mut self, other: &mut Self) {
        self.restore(&other.backup());
        other.restore(&self.backup());
        self.restore(&other.backup());
        assert_eq!(self.backup(), other.backup());
    }

    /// The values that each conflict offers.
    pub fn conflicts(&self) -> Value {
        let conflicts = self.store.conflicts();
        let values = conflicts.iter().map(|conflict| {
            json!(conflict.choices.iter().map(|choice| &choice.value).collect::<Vec<_>>())
        });
        values.collect()
    }

    pub fn assert_no_conflict(&self) {
        let conflicts = self.store.conflicts();
        assert!(conflicts.is_empty(), "{conflicts:?}");
    }

    pub fn bin(&self) -> Vec<&str> {
        let binned =
            self.store.records().filter(|record| self.store.state(record) == State::Binned);
        let mut ids: Vec<_> = binned.map(|record| record.id.as_str()).collect();
        ids.sort_unstable();
        ids
    }

    pub fn nights(&self) -> Vec<(String, Night)> {
        let all = self.store.all(Kind::Night).into_iter();
        all.filter_map(|record| Some((record.id.clone(), self.store.night(&record.id)?))).collect()
    }

    pub fn only_night(&self) -> Night {
        let [(_, night)] = self.nights().try_into().unwrap();
        night
    }

    pub fn history(&self) -> History {
        let mut history = History::default();
        for record in self.store.records() {
            assert!(self.store.show_in(&mut history, &record.id));
        }
        history
    }

    pub fn export(&self) -> String {
        self.history().export(&HistoryFilter::default())
    }

    pub fn game_count(&self) -> usize {
        let count = |(_, night): &(_, Night)| night.games().count() + night.team_games().count();
        self.nights().iter().map(count).sum()
    }

    /// Each bowler's part of each night in the history, as [`crate::cells`] takes it, sorted.
    pub fn series(&self) -> Vec<String> {
        let mut all = Vec::new();
        for night in self.history().list(&HistoryFilter::default(), usize::MAX).nights {
            for series in night.bowlers {
                let mut cells = vec!["?".to_owned(); series.games.last().unwrap().place.game + 1];
                series
                    .games
                    .iter()
                    .for_each(|game| cells[game.place.game] = game.score.to_string());
                let name = if series.name.is_empty() { "?" } else { &series.name };
                let day = night.date.map_or("?".into(), |day| day.to_string().replace("2024-", ""));
                all.push(format!("{name} {day} {}", cells.join(" ")));
            }
        }
        all.sort();
        all
    }
}
