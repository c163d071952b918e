//! Fields that two devices wrote differently, and facts that break a rule together.

use formats::{Clash, ClashKind};
use matches::table::Table;
use nights::night::{Entry, PlayState};
use seasons::Pairing;
use serde::Serialize;
use serde_json::json;
use store::{Fields, ORDER, Value, ancestors};

use crate::record::{STATE, is_bookkeeping};
use crate::{Edit, Kind, Record, State, Store};

#[derive(Debug, Serialize, tsify::Tsify)]
pub struct Conflict {
    pub id: String,
    pub field: String,
    pub subject: Subject,
    /// In a conflict, the first counts until one is chosen. A clash has its own value, and then any removal.
    pub choices: Vec<Choice>,
    pub clash: Option<ClashKind>,
}

/// What a field is about.
#[derive(Debug, Default, Serialize, tsify::Tsify)]
pub struct Subject {
    /// The field's own name, or for an item the name of its list.
    pub name: String,
    /// Both count from 0.
    pub week: Option<usize>,
    pub game: Option<usize>,
    pub team: Option<String>,
    pub bowler: Option<String>,
    /// The opponent in a tournament's final.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<String>,
    /// For an item, how many scores it holds.
    pub scores: usize,
}

#[derive(Debug, Serialize, tsify::Tsify)]
pub struct Choice {
    #[tsify(type = "unknown")]
    pub value: Value,
    /// The names that the value's ids stand for: one list, or a list for each match.
    pub names: Vec<Vec<String>>,
    pub card: Option<CardChoice>,
}

#[derive(Debug, Serialize, tsify::Tsify)]
pub struct CardChoice {
    state: PlayState,
    score: u16,
    marks: Option<String>,
}

/// Nothing that anyone entered is at stake in these.
fn is_settled_unasked(field: &str) -> bool {
    (is_bookkeeping(field) && field != STATE)
        || ["finished", "sheet", "declined", "guests"].contains(&field)
        || field.ends_with("/formerly")
        || field.ends_with("/hasLines")
}

impl Store {
    pub(crate) fn fields_in_conflict<'a>(&self, record: &'a Record) -> Vec<&'a str> {
        let document = &record.document;
        // A bowler or a team that was removed is still shown while anything refers to it.
        let is_removed = |path: &str| {
            ["weeks/", "games/", "next/"].iter().any(|list| path.starts_with(list))
                && document.values(path) == [&Value::Null]
        };
        let is_open = |field: &&str| {
            let values = document.values(field);
            let name = |value: &Value| value.as_str().map(|id| self.people().name(id));
            match record.kind {
                Kind::People => values.iter().any(|value| name(value) != name(values[0])),
                _ if !record.kind.is_game()
                    || is_settled_unasked(field)
                    || ancestors(field).any(is_removed) =>
                {
                    false
                }
                _ if field.ends_with("/person") => {
                    values.iter().any(|value| name(value) != name(values[0]))
                }
                Kind::Match if *field == "play" => {
                    !values.iter().all(|value| continues_by_link(values[0], value))
                }
                _ => true,
            }
        };
        let conflicts: Vec<_> = document.conflicts().filter(is_open).collect();
        if conflicts.is_empty() || self.state(record) == State::Live {
            conflicts
        } else {
            Vec::new()
        }
    }

    /// Those of every record that has been read.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let mut all = Vec::new();
        for record in self.records().filter(|record| {
            !record.document.names().all(is_bookkeeping)
                || record.document.conflicts().next().is_some()
        }) {
            let (opened, conflicts) =
                (self.open_with_clashes(record), self.fields_in_conflict(record));
            let clashes = opened
                .filter(|_| self.state(record) == State::Live)
                .map(|(_, clashes)| clashes)
                .unwrap_or_default();
            if conflicts.is_empty() && clashes.is_empty() {
                continue;
            }
            let reader = Reader { store: self, kind: record.kind, fields: self.fields(record) };
            let mut add = |field: &str, values: Vec<Value>, clash| {
                let choices = values.into_iter().map(|value| reader.choice(field, value)).collect();
                all.push(Conflict {
                    id: record.id.clone(),
                    field: field.to_owned(),
                    subject: reader.subject(field),
                    choices,
                    clash,
                });
            };
            for field in conflicts {
                let values = record.document.values(field).into_iter().cloned().collect();
                add(
                    field,
                    if field == STATE {
                        vec![State::Live.value(), State::Binned.value()]
                    } else {
                        values
                    },
                    None,
                );
            }
            for Clash { field, kind } in clashes {
                let removal =
                    if field.ends_with("/play") { json!({ "part": "out" }) } else { Value::Null };
                let own = match kind {
                    ClashKind::BowlsTwice => {
                        reader.fields.under(&field).map(|(_, score)| score.clone()).collect()
                    }
                    _ => reader.fields.value(&field).cloned().unwrap_or(true.into()),
                };
                add(
                    &field,
                    [own]
                        .into_iter()
                        .chain((kind != ClashKind::SameName).then_some(removal))
                        .collect(),
                    Some(kind),
                );
            }
        }
        store::sort_by_key(&mut all, |conflict| (conflict.id.clone(), conflict.field.clone()));
        all
    }
}

impl Edit<'_> {
    /// Gives a field one of a conflict's choices.
    pub fn settle(&mut self, id: &str, field: &str, value: Value) {
        let Some(record) = self.store.record(id) else { return };
        if field == STATE && value != State::Live.value() {
            return self.move_to_bin(id, record.kind);
        }
        let before = record.document.value(field).cloned().unwrap_or_default();
        let version = self.write(id, record.kind, field, value);
        self.note_step(id, field, version, before);
        self.confirm_around(record, field);
    }
}

/// In a match by link no move is taken back, so the longer line of play holds the shorter.
fn continues_by_link(later: &Value, earlier: &Value) -> bool {
    let [later, earlier] = [later, earlier].map(|play| {
        let mut fields = Fields::default();
        fields.set("play", play.clone());
        Table::from_fields(&fields)
    });
    later
        .zip(earlier)
        .is_some_and(|(later, earlier)| later.saved().away.is_some() && later.continues(&earlier))
}

/// Puts names to a record's ids.
struct Reader<'a> {
    store: &'a Store,
    kind: Kind,
    fields: Fields,
}

impl Reader<'_> {
    fn subject(&self, field: &str) -> Subject {
        if self.kind == Kind::People {
            return Subject { name: "person".into(), ..Subject::default() };
        }
        let parts: Vec<_> = field.trim_end_matches(ORDER).split('/').collect();
        let mut subject = Subject { name: parts[parts.len() - 1].to_owned(), ..Subject::default() };
        for (place, pair) in parts.windows(2).enumerate() {
            let (list, id) = (pair[0], pair[1]);
            let list =
                if place == 1 && parts[0] == "games" || list == "next" { "lines" } else { list };
            match list {
                "weeks" => {
                    let weeks = self.fields.items("weeks").into_iter().chain([id]).collect();
                    subject.week =
                        self.fields.in_order("weeks", weeks).iter().position(|week| *week == id);
                }
                "games" if place == 0 => subject.game = id.parse().ok(),
                "teams" | "matches" => subject.team = Some(self.team(id)),
                "bowlers" | "members" | "lines" => subject.bowler = Some(self.owner(id)),
                "against" => subject.against = Some(self.owner(id)),
                "scores" => {
                    (subject.game, subject.name) = (id.parse().ok(), "score".into());
                    continue;
                }
                _ if place == 5 && id != "handicap" => {
                    (subject.game, subject.name) = (id.parse().ok(), "score".into())
                }
                _ => continue,
            }
            if place + 2 == parts.len() && place != 5 {
                list.clone_into(&mut subject.name);
            }
        }
        let is_score = |field: &str| {
            field.ends_with("/play")
                || field.contains("/scores/")
                || field.matches('/').count() == 6
        };
        subject.scores = self.fields.under(field).filter(|(field, _)| is_score(field)).count();
        if field.ends_with(ORDER) {
            subject.name = "order".into();
        }
        subject
    }

    fn choice(&self, field: &str, value: Value) -> Choice {
        let name = field.rsplit('/').next().unwrap_or(field);
        let id = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let names = match (&value, name) {
            (Value::Null, _) => Vec::new(),
            _ if self.kind == Kind::People || name == "person" => {
                vec![vec![self.store.people().name(&id(&value))]]
            }
            // A match's roll-off begins with its winner, and that of the cut ends with its winners.
            (_, "rollOff") => {
                let winners =
                    value[1].as_array().cloned().unwrap_or_else(|| vec![value[0].clone()]);
                vec![winners.iter().map(|value| self.owner(&id(value))).collect()]
            }
            (_, "team") if self.kind != Kind::Tournament => vec![vec![self.team(&id(&value))]],
            (_, "substitute") => vec![vec![self.owner(&id(&value["bowler"]))]],
            (Value::Array(ids), "teams.order") => {
                vec![ids.iter().map(|value| self.team(&id(value))).collect()]
            }
            (Value::Array(ids), _)
                if name == "seeds" || name.ends_with(ORDER) && name != "weeks.order" =>
            {
                vec![ids.iter().map(|value| self.owner(&id(value))).collect()]
            }
            (Value::Array(alias), _) if field.starts_with("aliases/") => {
                vec![alias.iter().skip(1).map(|value| self.owner(&id(value))).collect()]
            }
            (_, "matches") => {
                let teams = |(left, right, _): Pairing| {
                    [left].into_iter().chain(right).map(|team| self.team(&team)).collect()
                };
                store::from_value::<Vec<Pairing>>(&value)
                    .unwrap_or_default()
                    .into_iter()
                    .map(teams)
                    .collect()
            }
            _ => Vec::new(),
        };
        let rules = self.fields.get("", "rules").unwrap_or_default();
        let entry = (self.kind == Kind::Night && name == "play")
            .then(|| Entry::from_field(&value, rules))
            .flatten();
        let card = entry.map(|entry| CardChoice {
            state: entry.state(),
            score: entry.scratch(),
            marks: entry.game().map(ToString::to_string),
        });
        Choice { value, names, card }
    }

    fn team(&self, id: &str) -> String {
        self.fields.get(&format!("teams/{id}"), "name").unwrap_or_default()
    }

    /// Of a line: its bowler, or its team.
    fn owner(&self, id: &str) -> String {
        let list = if self.kind == Kind::Night { "bowlers" } else { "members" };
        match id.strip_prefix('t') {
            Some(team) => self.team(team),
            None => self.store.people().name(
                &self.fields.get::<String>(&format!("{list}/{id}"), "person").unwrap_or_default(),
            ),
        }
    }
}
