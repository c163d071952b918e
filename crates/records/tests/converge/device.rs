use records::{Backup, Changes, Edit, Kind, Link, Record, Step, Store};
use serde_json::json;

use crate::dice::Dice;
use crate::ledger::{Ledger, Seen};

pub struct Device {
    pub store: Store,
    /// What takes its last edit back.
    pub undo: Vec<Step>,
    seen: Seen,
    clock: u64,
}

/// A backup or a link, and the writes that its maker had seen.
pub struct Sent {
    records: Vec<Record>,
    seen: Seen,
}

impl Device {
    pub fn new(clock: u64) -> Self {
        Self {
            store: Store::new(&format!("{clock:x}")),
            undo: Vec::new(),
            seen: Seen::new(),
            clock,
        }
    }

    pub fn change<T>(&mut self, ledger: &mut Ledger, change: impl FnOnce(&mut Edit) -> T) -> T {
        let (result, changes) = self.prepare(change);
        ledger.note(&changes, &mut self.seen, &|_| true);
        self.undo.clone_from(&changes.undo);
        self.store.apply(changes);
        result
    }

    /// A new page reads what the last one stored.
    pub fn reload(&mut self) {
        self.clock += 1;
        let mut store = Store::new(&format!("{:x}", self.clock));
        for record in self.store.records() {
            store.take_text(&self.store.row(&record.id, None).unwrap().text).unwrap();
            assert_eq!(store.record(&record.id), Some(record));
        }
        self.store = store;
    }

    /// Writing the file and reading it again is slow, so only some backups go through one.
    pub fn backup(&self, dice: &mut Dice) -> Sent {
        let records = if dice.one_in(10) {
            let file = self.store.backup(Default::default(), usize::MAX).unwrap();
            assert!(file.unreadable == 0, "A record does not open: {}", file.text);
            Backup::open(file.text.as_bytes()).unwrap().records
        } else {
            self.store.records().cloned().collect()
        };
        Sent { records, seen: self.seen.clone() }
    }

    pub fn restore(&mut self, sent: &Sent, ledger: &mut Ledger) {
        self.seen.extend(&sent.seen);
        let (_, changes) = self.prepare(|edit| edit.restore(sent.records.clone()));
        // Of what comes in, only a new state is this device's own write.
        ledger.note(&changes, &mut self.seen, &|field| field == "state");
        self.store.apply(changes);
    }

    pub fn link(&self, dice: &mut Dice) -> Option<Sent> {
        let nights = self.store.all(Kind::Night);
        let shared = self.store.shared(nights.get(dice.below(nights.len()))?).unwrap();
        let link = Link::from_json(json!({ "record": shared.text() }).to_string().as_bytes());
        let Ok(Link::Record(text)) = link else { panic!("The link does not open: {link:?}") };
        let sent = Record::read(&text).unwrap();
        let [there, here] = [Store::default().open(&sent), self.store.live(&sent.id)]
            .map(|night| night.unwrap().into_night().unwrap().for_sharing().recap());
        assert_eq!(there, here);
        Some(Sent { records: vec![sent], seen: self.seen.clone() })
    }

    pub fn keep(&mut self, sent: &Sent, ledger: &mut Ledger) {
        let record = sent.records[0].clone();
        self.seen.extend(sent.seen.iter().filter(|&&write| ledger.is_in(write, &record)));
        let (_, changes) = self.prepare(|edit| edit.keep_shared(record).unwrap());
        // A value that changed under its version is written anew here.
        let (sent, kept) = (
            &sent.records[0].document,
            changes
                .records
                .values()
                .next()
                .map(|record| record.document.clone())
                .unwrap_or_default(),
        );
        let is_new = |field: &str| {
            kept.writes(field)
                .iter()
                .any(|write| sent.writes(field).iter().all(|known| known.version != write.version))
        };
        ledger.note(&changes, &mut self.seen, &is_new);
        self.store.apply(changes);
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.store.records().count() == other.store.records().count()
            && self.store.records().all(|record| other.store.record(&record.id) == Some(record))
    }

    fn prepare<T>(&mut self, change: impl FnOnce(&mut Edit) -> T) -> (T, Changes) {
        self.clock += 1000;
        let mut edit = self.store.edit(self.clock);
        (change(&mut edit), edit.finish())
    }
}
