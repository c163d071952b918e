//! Three devices with wrong clocks edit, delete, import and exchange at random. In the end all three
//! are equal, and every write is accounted for. `npm run converge -- FIRST COUNT` picks the seeds.

mod device;
mod dice;
mod edits;
mod ledger;

use std::panic::catch_unwind;
use std::thread;

use records::{Kind, Store};

use self::device::Device;
use self::dice::Dice;
use self::ledger::Ledger;

const MOST_STEPS: usize = 50;
const YEAR_MS: u64 = 365 * 24 * 3_600_000;

#[test]
fn three_devices_converge() {
    let number =
        |name, usual| std::env::var(name).map_or(usual, |text| text.parse::<u64>().unwrap());
    let (first, count) = (number("FIRST_SEED", 0), number("SEED_COUNT", 300));
    let threads = thread::available_parallelism().unwrap().get();
    let failed = thread::scope(|scope| {
        let share = |thread: usize| {
            let mut seeds = (first..first + count).skip(thread).step_by(threads);
            scope.spawn(move || seeds.find(|&seed| catch_unwind(|| run(seed)).is_err()))
        };
        let running: Vec<_> = (0..threads).map(share).collect();
        running.into_iter().filter_map(|thread| thread.join().unwrap()).min()
    });
    assert!(failed.is_none(), "Seed {} fails.", failed.unwrap_or(0));
}

fn run(seed: u64) {
    let (dice, ledger) = (&mut Dice::new(seed), &mut Ledger::default());
    let mut devices = [56, 55, 57].map(|years| Device::new(years * YEAR_MS));
    // Most seeds keep to one kind of record, so that edits meet often.
    let focus = *dice.pick(&[
        Some(Kind::Night),
        Some(Kind::Night),
        Some(Kind::Season),
        Some(Kind::Season),
        Some(Kind::Match),
        None,
    ]);
    let (mut backups, mut links) = (Vec::new(), Vec::new());
    edits::create(&mut devices[0], dice, ledger, focus.unwrap_or(Kind::Night));
    let start = devices[0].backup(dice);
    devices[1..].iter_mut().for_each(|device| device.restore(&start, ledger));

    for _ in 0..=dice.below(MOST_STEPS) {
        let device = &mut devices[dice.below(3)];
        match dice.below(20) {
            0 | 1 => backups.push(device.backup(dice)),
            2 | 3 if !backups.is_empty() => {
                let back = dice.below(backups.len()).min(dice.below(backups.len()));
                device.restore(&backups[backups.len() - 1 - back], ledger);
            }
            4 => links.extend(device.link(dice)),
            5 if !links.is_empty() => device.keep(dice.pick(&links), ledger),
            6 => device.reload(),
            _ => edits::edit(device, dice, ledger, focus),
        }
    }

    // A game that one device erased and another still had goes to the bin, which takes a second round.
    let swaps = [(0, 1), (1, 2), (2, 0)].into_iter().cycle().take(9);
    let mut swaps = swaps.map(|(from, to)| {
        let backup = devices[from].backup(dice);
        devices[to].restore(&backup, ledger);
        devices[0].is_like(&devices[1]) && devices[1].is_like(&devices[2])
    });
    assert!(swaps.any(|are_equal| are_equal), "The devices differ.");
    ledger.check(&devices[0].store);
    check_no_series_is_doubled(&devices[0].store);
}

/// A night that was changed by hand outlasts its import, and a deleted game may come back by itself.
fn check_no_series_is_doubled(store: &Store) {
    let known = store.known().nights;
    let untouched = known.iter().filter(|night| night.import.is_some() && night.imported.is_none());
    let mut series: Vec<_> =
        untouched.map(|night| (&night.import, store.night(&night.id).unwrap().date())).collect();
    let count = series.len();
    series.sort();
    series.dedup();
    assert_eq!(series.len(), count, "One file has given a series twice.");
}
