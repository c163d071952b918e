use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use store::{Change, Document, Fields, Value, Version, Write, changes};

fn written(document: &Document, writer: &str, field: &str, value: Value) -> Document {
    let mut next = document.clone();
    next.insert(field, document.next_write(field, value, writer, &|_| true));
    next
}

fn merged(one: &Document, other: &Document) -> Document {
    let mut both = one.clone();
    assert_eq!(both.merge(other), both != *one);
    both
}

fn fields(pairs: Value) -> Fields {
    let mut fields = Fields::default();
    pairs.as_object().unwrap().iter().for_each(|(field, value)| fields.set(field, value.clone()));
    fields
}

#[test]
fn only_a_field_that_both_changed_is_in_conflict() {
    let start = written(&Document::default(), "a", "score", json!(150));
    let one = written(&written(&start, "a", "score", json!(160)), "a", "note", json!("Dry"));
    let other = written(&written(&start, "b", "score", json!(155)), "b", "oil", json!("House"));
    let both = merged(&one, &other);
    assert!(both.conflicts().eq(["score"]));
    assert_eq!(both.values("score"), [&json!(160), &json!(155)]);
    assert_eq!(
        both.fields_over(Fields::default()),
        fields(json!({ "score": 160, "note": "Dry", "oil": "House" }))
    );

    let settled = merged(&written(&both, "b", "score", json!(155)), &one);
    assert_eq!((settled.conflicts().count(), settled.value("score")), (0, Some(&json!(155))));
}

#[test]
fn a_snapshot_removes_what_an_earlier_one_had_and_nothing_else() {
    let snapshot = |field: &str, version: Version| {
        let mut document = Document::default();
        document.insert(field, Write::new(version.clone(), json!(1)));
        document.mark_whole(version);
        document
    };
    let later = snapshot("later", Version::of("a", 2));
    let all = merged(&snapshot("early", Version::of("a", 1)), &later);
    let all = merged(&all, &snapshot("apart", Version::of("b", 1)));
    assert_eq!(all.fields_over(Fields::default()), fields(json!({ "later": 1, "apart": 1 })));
    assert_eq!(all.conflicts().count(), 0);
}

#[test]
fn orders_conflict_only_where_they_disagree() {
    let order = |writer, ids| written(&Document::default(), writer, "list.order", ids);
    let both = merged(&order("a", json!(["y", "x", "p"])), &order("b", json!(["y", "x", "q"])));
    assert_eq!(both.conflicts().count(), 0);
    let shown = both.fields_over(Fields::default());
    assert_eq!(
        shown.in_order("list", vec!["10", "9", "p", "q", "x", "y"]),
        ["y", "x", "q", "p", "9", "10"]
    );
    assert_eq!(merged(&both, &order("c", json!(["x", "y"]))).conflicts().count(), 1);
}

#[test]
fn a_removed_item_keeps_its_fields_until_it_is_added_again() {
    let week = fields(json!({ "weeks/1": true, "weeks/1/date": "2026-01-08" }));
    let none = Fields::default();
    assert_eq!(changes(&week, &week, &none), [Change::new("weeks/1", Value::Null)]);
    let left = fields(json!({ "weeks/1/date": "2026-01-08" }));
    assert_eq!(
        changes(&left, &none, &fields(json!({ "weeks/1": true }))),
        [Change::new("weeks/1", json!(true)), Change::new("weeks/1/date", Value::Null)]
    );
}

fn any_document() -> impl Strategy<Value = Document> {
    let version =
        || (0..3u64, 0..3u64).prop_map(|(a, b)| Version::of("a", a).joined(&Version::of("b", b)));
    let value = prop::sample::select(vec![None, Some(Value::Null), Some(json!(1)), Some(json!(2))]);
    let write = ("[xyz]", version(), value);
    (prop::collection::vec(write, 0..5), prop::collection::vec(version(), 0..2)).prop_map(
        |(writes, snapshots)| {
            let mut document = Document::default();
            for (field, version, value) in writes {
                document.insert(&field, Write { version, value });
            }
            snapshots.into_iter().for_each(|version| document.mark_whole(version));
            document
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(21), ..ProptestConfig::default() })]

    #[test]
    fn order_and_repetition_do_not_matter(a in any_document(), b in any_document(), c in any_document()) {
        let all = merged(&merged(&a, &b), &c);
        prop_assert_eq!(&all, &merged(&merged(&c, &b), &a));
        prop_assert_eq!(&all, &merged(&b, &merged(&a, &c)));
        prop_assert_eq!(&all, &merged(&all, &b));
        prop_assert_eq!(&all, &serde_json::from_str(&serde_json::to_string(&all).unwrap()).unwrap());
    }
}
