use records::{Backup, Changes, Edit, Kind, Link, Record, Step, Store};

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
    pub text: String,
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

    pub fn backup(&self) -> Sent {
        let backup = self.store.backup(Default::default(), usize::MAX).unwrap();
        assert!(
            backup.unreadable == 0,
            "A record does not open: {}",
            backup.text.rsplit("unreadable").next().unwrap()
        );
        Sent { text: backup.text, seen: self.seen.clone() }
    }

    /// Says whether that changed anything.
    pub fn restore(&mut self, sent: &Sent, ledger: &mut Ledger) -> bool {
        let records = Backup::open(sent.text.as_bytes()).unwrap().records;
        self.seen.extend(&sent.seen);
        let (_, changes) = self.prepare(|edit| edit.restore(records));
        self.receive(changes, ledger)
    }

    pub fn link(&self, dice: &mut Dice) -> Option<Sent> {
        let nights = self.store.all(Kind::Night);
        let shared = self.store.shared(nights.get(dice.below(nights.len()))?)?;
        let recap = self.store.night(&shared.id)?.for_sharing().recap();
        assert_eq!(Store::default().open(&shared)?.into_night()?.recap(), recap);
        Some(Sent { text: Link::Record(shared.text()).write().unwrap(), seen: self.seen.clone() })
    }

    pub fn keep(&mut self, sent: &Sent, ledger: &mut Ledger) {
        let Ok(Link::Record(text)) = Link::open(&sent.text) else {
            panic!("The link does not open.")
        };
        let record = Record::read(&text).unwrap();
        self.seen.extend(sent.seen.iter().filter(|&&write| ledger.is_in(write, &record)));
        let (_, changes) = self.prepare(|edit| edit.keep_shared(record).unwrap());
        self.receive(changes, ledger);
    }

    fn prepare<T>(&mut self, change: impl FnOnce(&mut Edit) -> T) -> (T, Changes) {
        self.clock += 1000;
        let mut edit = self.store.edit(self.clock);
        (change(&mut edit), edit.finish())
    }

    /// Of what comes in, only a new state is this device's own write.
    fn receive(&mut self, changes: Changes, ledger: &mut Ledger) -> bool {
        ledger.note(&changes, &mut self.seen, &|field| field == "state");
        let has_changed = !changes.records.is_empty();
        self.store.apply(changes);
        has_changed
    }
}
