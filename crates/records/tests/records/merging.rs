use records::{Kind, Record, Tally, merge};
use serde_json::value::to_raw_value;
use serde_json::{Value, json};

use crate::{json_fixture, raw};

const DAY: u64 = 24 * 60 * 60 * 1000;

fn night(name: &str, totals: &[u16]) -> Value {
    let games: Vec<_> = totals.iter().map(|total| json!({ "total": total })).collect();
    json!({
        "version": 1, "date": null, "label": "", "rules": { "scoring": "traditional", "noTap": null }, "teams": [],
        "bowlers": [{ "name": name, "team": null, "games": games }],
    })
}

/// A night as this release stores it.
fn migrated(night: &Value) -> Value {
    let record = Record::open(Kind::Night, &to_raw_value(night).unwrap()).unwrap();
    serde_json::from_str(record.content().data.get()).unwrap()
}

fn entry(id: &str, writer: &str, data: Value) -> Value {
    let kind = if data.get("record").is_some() { "match" } else { "night" };
    json!({ "id": id, "kind": kind, "updated": 1, "edits": { writer: 1 }, "writer": writer, "resume": null, "data": data })
}

fn revised(earlier: &Value, writer: &str, data: Value) -> Value {
    let mut later = earlier.clone();
    later["past"] = json!([{ "edits": earlier["edits"], "data": earlier["data"] }]);
    later["edits"][writer] = json!(earlier["edits"][writer].as_u64().unwrap_or(0) + 1);
    (later["writer"], later["data"]) = (json!(writer), data);
    later["updated"] = json!(earlier["updated"].as_u64().unwrap() + 1);
    later
}

fn deleted(live: &Value, writer: &str) -> Value {
    let mut gone = revised(live, writer, live["data"].clone());
    gone["deleted"] = gone["updated"].clone();
    gone
}

/// What is stored afterwards, by id.
fn after(held: &[Value], offered: &[Value], now: u64) -> (Vec<Value>, Tally) {
    let merged = merge(&raw(held), &raw(offered), now);
    let mut stored: Vec<Value> =
        merged.changed.iter().map(|raw| serde_json::from_str(raw.get()).unwrap()).collect();
    let is_kept = |old: &&Value| {
        !stored.iter().any(|new| new["id"] == old["id"])
            && !merged.absorbed.iter().any(|id| old["id"] == **id)
    };
    let kept: Vec<_> = held.iter().filter(is_kept).cloned().collect();
    stored.extend(kept);
    stored.sort_by_key(|entry| entry["id"].to_string());
    (stored, merged.tally)
}

/// The one entry that two make, whichever is offered to the other, however often.
fn joined(one: &Value, other: &Value) -> Value {
    let [one, other] = [[one.clone()], [other.clone()]];
    let (stored, _) = after(&one, &other, 10);
    assert_eq!(stored, after(&other, &one, 10).0);
    assert!(merge(&raw(&stored), &raw(&[one, other].concat()), 10).changed.is_empty());
    assert_eq!(stored.len(), 1);
    stored[0].clone()
}

#[test]
fn two_imports_of_one_sheet_are_one_and_later_changes_follow() {
    let [here, there] =
        ["a", "b"].map(|writer| entry("sheet-1", writer, night("Ana", &[150, 160])));
    assert_eq!(joined(&here, &there)["data"], here["data"]);
    assert_eq!(
        after(std::slice::from_ref(&here), std::slice::from_ref(&there), 0).1,
        Tally { known: 1, ..Tally::default() }
    );

    let renamed = revised(&here, "a", night("Anna", &[150, 160]));
    for (other, result) in [
        (there.clone(), night("Anna", &[150, 160])),
        (revised(&there, "b", night("Anna", &[150, 160])), night("Anna", &[150, 160])),
        (revised(&there, "b", night("Ana", &[160])), night("Anna", &[160])),
    ] {
        let both = joined(&renamed, &other);
        assert_eq!((migrated(&both["data"]), both.get("rivals")), (migrated(&result), None));
    }
}

#[test]
fn an_undo_is_not_mistaken_for_no_change() {
    let first = entry("n", "a", night("Ana", &[150]));
    let renamed = revised(&first, "a", night("Anna", &[150]));
    let mut undone = revised(&renamed, "a", night("Ana", &[150]));
    undone["past"].as_array_mut().unwrap().push(renamed["past"][0].clone());
    let longer = revised(&renamed, "b", night("Anna", &[150, 160]));
    assert_eq!(joined(&undone, &longer)["data"], migrated(&night("Ana", &[150, 160])));
}

#[test]
fn a_conflict_is_one_entry_until_it_is_settled() {
    let first = entry("n", "a", night("Ana", &[150]));
    let [one, other] =
        [("a", 151), ("b", 152)].map(|(by, total)| revised(&first, by, night("Ana", &[total])));
    let both = joined(&one, &other);
    assert_eq!((&both["data"], &both["rivals"][0]["data"]), (&one["data"], &other["data"]));

    let agreeing = revised(&other, "b", one["data"].clone());
    assert_eq!(joined(&both, &agreeing).get("rivals"), None);
}

#[test]
fn a_deletion_holds_against_all_but_new_play_and_a_later_return() {
    let first = entry("n", "a", night("Ana", &[150, 160]));
    let gone = deleted(&first, "a");
    let imported_elsewhere = entry("n", "c", first["data"].clone());
    let renamed = revised(&first, "b", night("Anna", &[150, 160]));
    let shortened = revised(&first, "b", night("Ana", &[150]));
    for live in [&first, &imported_elsewhere, &renamed, &shortened] {
        assert_eq!(joined(&gone, live)["deleted"], gone["deleted"], "{live}");
    }

    let longer = joined(&gone, &revised(&first, "b", night("Ana", &[150, 160, 170])));
    assert_eq!((longer.get("deleted"), &longer["rivals"][0]["deleted"]), (None, &gone["deleted"]));

    let mut undone = gone.clone();
    undone["undone"] = json!(true);
    assert_eq!(joined(&undone, &imported_elsewhere).get("deleted"), None);
    assert_eq!(joined(&undone, &first)["deleted"], gone["deleted"]);

    let mut imported_again = imported_elsewhere;
    imported_again["added"] = json!(5);
    let back = joined(&gone, &imported_again);
    assert_eq!((back.get("deleted"), back.get("rivals")), (None, None));
}

#[test]
fn the_bin_empties_after_thirty_days_and_an_old_backup_only_refills_it() {
    let live = [entry("n", "a", night("Ana", &[150]))];
    let gone = [deleted(&live[0], "a")];
    assert_eq!(after(&gone, &[], 30 * DAY).0, gone);
    let (erased, _) = after(&gone, &[], 31 * DAY);
    assert_eq!((&erased[0]["data"], erased[0].get("past")), (&Value::Null, None));
    assert_eq!(after(&erased, &gone, 32 * DAY).0, erased);

    let (refilled, tally) = after(&erased, &live, 40 * DAY);
    assert_eq!(
        (&refilled[0]["data"], &refilled[0]["deleted"]),
        (&live[0]["data"], &json!(40 * DAY))
    );
    assert_eq!(tally, Tally { deleted_here: 1, ..Tally::default() });
}

#[test]
fn the_first_releases_copies_count_once() {
    let original = entry("n", "a", night("Ana", &[150]));
    for (copy, data, rivals) in [
        (night("Ana", &[150]), night("Ana", &[150]), 0),
        (night("Ana", &[150, 160]), night("Ana", &[150, 160]), 0),
        (night("Ana", &[155]), night("Ana", &[155]), 1),
    ] {
        let held = [original.clone(), entry("n.a", "a", copy.clone()), entry("n.a.b", "b", copy)];
        let (stored, _) = after(&held, &[], 0);
        assert_eq!((stored.len(), migrated(&stored[0]["data"])), (1, migrated(&data)));
        assert_eq!(stored[0]["rivals"].as_array().map_or(0, Vec::len), rivals);
        assert_eq!(after(&stored, &held, 0).0, stored);
    }
}

#[test]
fn the_first_releases_unplayed_deals_and_twice_kept_links_go_to_the_bin() {
    let mut dealt = json_fixture("saved-match-v1.json");
    (dealt["record"]["actions"], dealt["resigned"]) = (json!([]), Value::Null);
    let mut card = night("Ana", &[]);
    card["bowlers"][0]["games"] = json!([{ "balls": "10 7 3" }]);
    let bowled = |id| revised(&entry(id, "a", card.clone()), "a", card.clone());
    let held = [
        entry("a-deal", "a", dealt),
        entry("b-kept", "a", card.clone()),
        entry("c-kept-again", "a", card.clone()),
        bowled("d-bowled"),
        bowled("e-bowled-alike"),
        entry("f-total", "a", night("Ana", &[150])),
        entry("g-equal-total", "a", night("Ana", &[150])),
    ];
    let (stored, _) = after(&held, &[], 7);
    let binned: Vec<_> =
        stored.iter().filter(|entry| entry["deleted"] == 7).map(|entry| &entry["id"]).collect();
    assert_eq!(binned, ["a-deal", "c-kept-again"]);
    assert_eq!(after(&stored, &held, 8).0, stored);
}

#[test]
fn what_cannot_be_read_is_never_overwritten() {
    let good = entry("n", "a", night("Ana", &[150]));
    let newer = entry("n", "b", json!({ "version": 9999 }));
    assert_eq!(joined(&good, &newer)["rivals"][0]["data"], newer["data"]);
    assert_eq!(
        merge(&raw(&[json!({ "id": "n", "edits": "torn" })]), &raw(&[good]), 0).displaced,
        ["n"]
    );
}

#[test]
fn a_game_that_was_deleted_and_put_back_stays_whatever_saw_the_deletion() {
    let [here, there] =
        ["a", "b"].map(|writer| entry("sheet-1", writer, night("Ana", &[150, 160, 170])));
    let without = revised(&here, "c", night("Ana", &[150, 170]));
    let put_back = revised(&without, "c", here["data"].clone());
    let all = joined(&joined(&there, &without), &put_back);
    assert_eq!(migrated(&all["data"]), migrated(&here["data"]));
}

#[test]
fn importing_a_deleted_night_again_leaves_what_it_had_gained_in_the_bin() {
    let first = entry("n", "a", night("Ana", &[150]));
    let gone = [deleted(&revised(&first, "a", night("Ana", &[150, 300])), "a")];
    let mut again = [entry("n", "b", first["data"].clone())];
    again[0]["added"] = json!(5);

    let (stored, _) = after(&gone, &again, 10);
    assert_eq!(stored, after(&again, &gone, 10).0);
    let [live, binned] = &stored[..] else { panic!("{stored:?}") };
    assert_eq!((&live["data"], live.get("deleted")), (&first["data"], None));
    assert_eq!((&binned["data"], &binned["deleted"]), (&gone[0]["data"], &gone[0]["deleted"]));
    assert_eq!(
        binned["from"],
        json!({ "id": "n", "before": gone[0]["data"], "after": first["data"] })
    );
    assert_eq!(after(&stored, &gone, 11).0, stored);
}

/// Every night of version 1 that the fixtures hold.
fn old_nights() -> Vec<Value> {
    let backups = ["backup-v1.json", "backup-v2.json"].map(json_fixture);
    let lists = backups
        .iter()
        .flat_map(|backup| [&backup["games"], &backup["bin"]])
        .filter_map(Value::as_array);
    let nights =
        lists.flatten().filter(|entry| entry["kind"] == "night" && !entry["data"].is_null());
    let nights: Vec<_> = nights.map(|entry| entry["data"].clone()).collect();
    assert_eq!(nights.len(), 5);
    nights
}

#[test]
fn a_night_of_version_1_and_its_migration_are_one_night() {
    for old in old_nights() {
        for writer in ["a", "b"] {
            let (old, new) = (entry("n", "a", old.clone()), entry("n", writer, migrated(&old)));
            for (held, offered) in [(&old, &new), (&new, &old)] {
                let (stored, tally) =
                    after(std::slice::from_ref(held), std::slice::from_ref(offered), 10);
                assert_eq!(tally, Tally { known: 1, ..Tally::default() });
                let [both] = &stored[..] else { panic!("{stored:?}") };
                assert_eq!((both.get("rivals"), both.get("past")), (None, None));
                assert_eq!(migrated(&both["data"]), new["data"]);
                assert!(writer == "b" || both == held, "an equal record was written again");
            }
        }
    }
}

#[test]
fn a_match_of_version_1_and_its_migration_are_one_match() {
    let old = json_fixture("saved-match-v1.json");
    let opened = Record::open(Kind::Match, &to_raw_value(&old).unwrap()).unwrap();
    let new: Value = serde_json::from_str(opened.content().data.get()).unwrap();
    assert_eq!([&old["version"], &new["version"]], [1, 2]);
    for writer in ["a", "b"] {
        let (held, offered) = (entry("m", "a", old.clone()), entry("m", writer, new.clone()));
        let (stored, tally) = after(&[held], &[offered], 10);
        assert_eq!(tally, Tally { known: 1, ..Tally::default() });
        assert_eq!((stored.len(), stored[0].get("rivals")), (1, None));
    }
}

#[test]
fn a_deletion_and_a_return_reach_across_the_versions() {
    for old in old_nights() {
        let gone = deleted(&entry("n", "a", old.clone()), "a");
        let mut elsewhere = entry("n", "b", migrated(&old));
        assert_eq!(joined(&gone, &elsewhere)["deleted"], gone["deleted"]);
        elsewhere["added"] = json!(5);
        let back = joined(&gone, &elsewhere);
        assert_eq!((back.get("deleted"), back.get("rivals")), (None, None));
    }
}

#[test]
fn changes_in_each_version_to_one_night_are_both_made() {
    let first = entry("n", "a", night("Ana", &[150, 160]));
    let shortened = revised(&first, "a", night("Ana", &[160]));
    let longer = revised(&first, "b", migrated(&night("Anna", &[150, 160, 170])));
    let both = joined(&shortened, &longer);
    assert_eq!((&both["data"], both.get("rivals")), (&migrated(&night("Anna", &[160, 170])), None));
}
