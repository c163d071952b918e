//! Makes one entry of the versions of a game.

use std::cmp::Reverse;

use formats::ThreeWay;

use super::base::common_base;
use crate::entry::Entry;
use crate::{Content, Record};

/// Those that conflict become the rivals of the latest. The result does not depend on their order.
pub(super) fn reconcile(entries: impl Iterator<Item = Entry>, now: u64) -> Entry {
    let mut versions = Vec::new();
    for mut entry in entries {
        versions.append(&mut entry.rivals);
        versions.push(entry);
    }
    versions.iter_mut().filter(|it| it.has_expired(now)).for_each(Entry::erase);
    loop {
        versions.sort_by(|one, other| precedence(one).cmp(&precedence(other)));
        let pairs =
            || (0..versions.len()).flat_map(|other| (0..other).map(move |one| (one, other)));
        let first = |join: fn(&Entry, &Entry, u64) -> Option<Entry>| {
            pairs().find_map(|(one, other)| {
                Some((one, other, join(&versions[one], &versions[other], now)?))
            })
        };
        let Some((one, other, joined)) = first(successor).or_else(|| first(combination)) else {
            break;
        };
        versions[one] = joined;
        versions.remove(other);
    }
    let latest = versions.remove(0);
    Entry { rivals: versions, ..latest }
}

fn precedence(entry: &Entry) -> impl Ord {
    let time = Reverse((entry.updated, entry.deleted));
    (
        entry.deleted.is_some(),
        time,
        !entry.is_erased(),
        &entry.writer,
        &entry.edits.0,
        entry.data.get(),
    )
}

/// The version that grew from the other, if one did.
fn successor(one: &Entry, other: &Entry, now: u64) -> Option<Entry> {
    let (later, earlier) = match (one.edits.include(&other.edits), other.edits.include(&one.edits))
    {
        (true, true) if one.deleted.is_none() && !one.has_record_of(other) => return None,
        (true, _) => (one, other),
        (_, true) => (other, one),
        _ => return None,
    };
    Some(if later.is_erased() && earlier.deleted.is_none() {
        back_in_bin(later, earlier, now)
    } else {
        later.clone()
    })
}

/// An old backup does not undo a deletion, but it does let the user undo it.
fn back_in_bin(erased: &Entry, live: &Entry, now: u64) -> Entry {
    Entry {
        data: live.data.clone(),
        resume: live.resume.clone(),
        deleted: Some(now),
        ..erased.clone()
    }
}

/// One version with the changes of both, unless they conflict. `one` takes precedence.
fn combination(one: &Entry, other: &Entry, now: u64) -> Option<Entry> {
    let mut joined = match (one.deleted, other.deleted) {
        (None, None) if one.has_record_of(other) => one.clone(),
        (None, None) => both_changes(one, other, now)?,
        (None, Some(_)) => despite_deletion(one, other, now)?,
        (Some(_), _) if one.is_erased() => other.clone(),
        (Some(_), _) => with_play_of(one, other),
    };
    joined.edits.join(&one.edits);
    joined.edits.join(&other.edits);
    joined.added = one.added.max(other.added);
    let played = [one, other].iter().map(|it| it.played.unwrap_or(it.updated)).max();
    joined.played = played.filter(|&played| played < joined.updated);
    if !joined.is_erased() {
        // A writer keeps no versions in mid-play, so one of those may be kept nowhere else.
        let is_needed = |it: &&Entry| !it.has_record_of(&joined) || it.resume.is_some();
        let replaced = [one, other].into_iter().filter(is_needed).filter(|it| !it.is_erased());
        let mut past: Vec<_> = one.past.iter().chain(&other.past).cloned().collect();
        past.extend(replaced.map(Entry::snapshot));
        past.sort_by(|a, b| (a.edits.total(), &a.edits.0).cmp(&(b.edits.total(), &b.edits.0)));
        past.dedup_by(|a, b| a.edits == b.edits);
        joined.past = past;
    }
    Some(joined)
}

fn both_changes(one: &Entry, other: &Entry, now: u64) -> Option<Entry> {
    let sides = [&one.open()?, &other.open()?];
    let record = Record::combine(ThreeWay { base: common_base(one, other).as_ref(), sides })?;
    let Content { data, resume } = record.content();
    // What was put away last stays away, and what was played last stays listed.
    let was_put_away = one.resume.is_none() && sides[0].content().resume.is_some();
    let mut joined = Entry { data, resume: resume.filter(|_| !was_put_away), ..one.clone() };
    if record.is_unplayed() && !sides.iter().any(|side| side.is_unplayed()) {
        joined.deleted = Some(now);
        joined.erase();
    }
    Some(joined)
}

/// What was played on the other side before it was deleted goes with `kept`, where it fits.
fn with_play_of(kept: &Entry, deleted: &Entry) -> Entry {
    let both = both_changes(kept, deleted, 0).filter(|it| !it.is_erased() && it.from.is_none());
    both.unwrap_or_else(|| kept.clone())
}

/// A deletion holds, unless the game was added again since, or has play that the deleter never saw.
fn despite_deletion(live: &Entry, deleted: &Entry, now: u64) -> Option<Entry> {
    // To undo an import says nothing against the same sheet on another device.
    if deleted.undone {
        return Some(live.clone());
    }
    if live.added > deleted.added && live.added >= Some(deleted.updated) {
        let was_put_back = live.edits.0.keys().any(|writer| deleted.edits.0.contains_key(writer));
        return Some(if was_put_back { with_play_of(live, deleted) } else { live.clone() });
    }
    if deleted.is_erased() {
        return Some(if live.updated > deleted.updated {
            live.clone()
        } else {
            back_in_bin(deleted, live, now)
        });
    }
    let (sides, base) = ([&live.open()?, &deleted.open()?], common_base(live, deleted));
    let combined = Record::combine(ThreeWay { base: base.as_ref(), sides });
    let adds_nothing_to = |earlier: &Record| {
        let both = Record::combine(ThreeWay { base: None, sides: [sides[0], earlier] });
        sides[0].has_play_of(earlier) || both.is_some_and(|both| both.has_play_of(earlier))
    };
    let is_seen = combined.as_ref().is_some_and(|it| it.has_play_of(sides[1]))
        || adds_nothing_to(sides[1])
        || base.as_ref().is_some_and(adds_nothing_to);
    let data = combined
        .filter(|it| !it.is_unplayed())
        .map_or(deleted.data.clone(), |it| it.content().data);
    is_seen.then(|| Entry { data, ..deleted.clone() })
}
