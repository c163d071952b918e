//! A season as the fields that the store merges. `docs/reference/formats.md` lists them.

use std::collections::HashMap;

use formats::fingerprint;
use pins_and_paws::league::names::name_key;
use pins_and_paws::league::season::{Line, Match, Member, Side};
use store::{Change, Fields, Value};

use crate::SavedSeason;
use crate::line_ups::unbowled;

/// The id of each bowler, by the key of their name.
type MemberIds<'a> = HashMap<String, &'a str>;

impl SavedSeason {
    pub fn fields(&self) -> Fields {
        self.fields_but(&|_| false)
    }

    /// What to write so that `before` becomes this season, with the fields of both that bear on it.
    pub fn changes_from(&self, held: &Fields, before: &Self) -> (Vec<Change>, [Fields; 2]) {
        let has_same_ids =
            self.ids.teams == before.ids.teams && self.ids.members == before.ids.members;
        let is_unchanged = |id: &str| has_same_ids && self.week_by_id(id) == before.week_by_id(id);
        let [old, mut new] = [before, self].map(|saved| saved.fields_but(&is_unchanged));

        // A side with no lines stands for its usual ones, so only what differs from those is a change.
        let (mut usual, mut removed, members) = (Fields::default(), Vec::new(), self.member_ids());
        for (id, week) in
            self.ids.weeks.iter().zip(&self.season.weeks).filter(|(id, _)| !is_unchanged(id))
        {
            for side in week.matches.iter().flat_map(Match::sides) {
                let path = format!("weeks/{id}/matches/{}", self.ids.teams[side.team]);
                let (list, lines) = (format!("{path}/lines"), self.top_of_roster(side.team));
                match (old.value(&format!("{path}/hasLines")).is_some(), !side.lines.is_empty()) {
                    (true, false) => put_lines(&mut new, &list, &lines, &members),
                    (false, true) => {
                        put_lines(&mut usual, &list, &lines, &members);
                        let ids = usual.items(&list).into_iter().chain(held.items(&list));
                        removed.extend(
                            ids.map(|id| format!("{list}/{id}"))
                                .filter(|line| new.value(line).is_none()),
                        );
                    }
                    _ => {}
                }
            }
        }
        let mut changes = store::changes(held, &old, &new);
        for change in &mut changes {
            change.is_default = usual.value(&change.field) == Some(&change.value);
        }
        store::sort_by_key(&mut removed, String::clone);
        removed.dedup();
        changes.retain(|change| !removed.contains(&change.field));
        changes.extend(removed.iter().map(|line| Change::new(line, Value::Null)));
        (changes, [old, new])
    }

    fn week_by_id(&self, id: &str) -> Option<impl PartialEq> {
        let week = self.ids.weeks.iter().position(|other| other == id)?;
        let links = self.nights.iter().filter(|link| link.week == week);
        let links: Vec<_> = links.map(|link| (link.team, &link.night, link.side)).collect();
        Some((&self.season.weeks[week], links))
    }

    fn top_of_roster(&self, team: usize) -> Vec<Line> {
        let roster = self.season.teams[team].bowlers.iter();
        let mut lines: Vec<_> = roster.map(|bowler| unbowled(&self.season, &bowler.name)).collect();
        lines.resize(self.season.line_up_size(), Line::default());
        lines
    }

    fn member_ids(&self) -> MemberIds<'_> {
        self.ids.members.iter().map(|[id, name]| (name_key(name), id.as_str())).collect()
    }

    /// Without what is in the weeks that `is_left_out` picks by their ids.
    fn fields_but(&self, is_left_out: &dyn Fn(&str) -> bool) -> Fields {
        let (season, members, mut fields) = (&self.season, self.member_ids(), Fields::default());
        fields.put("", "name", &season.name);
        put_each(&mut fields, "rules", store::to_value(&season.rules));

        let put_roster =
            |fields: &mut Fields, list: &str, team: Option<&String>, roster: &[Member]| {
                let ids =
                    || roster.iter().filter_map(|member| members.get(&name_key(&member.name)));
                fields.put_order(list, ids());
                for (id, Member { name, entering, division, carried, .. }) in ids().zip(roster) {
                    let path = fields.put_item("members", id);
                    fields.put(&path, "person", name);
                    fields.put(&path, "team", &team);
                    fields.put(&path, "entering", entering);
                    fields.put(&path, "division", division);
                    fields.put(&path, "carried", carried);
                }
            };
        fields.put_order("teams", &self.ids.teams);
        for (id, team) in self.ids.teams.iter().zip(&season.teams) {
            let path = fields.put_item("teams", id);
            fields.put(&path, "name", &team.name);
            fields.put(&path, "withdrawn", &team.withdrawn);
            fields.put(&path, "carried", &team.carried);
            fields.put(&path, "wonRollOffs", &team.won_roll_offs);
            fields.put(&path, "wonFinal", &team.won_final);
            put_roster(&mut fields, &format!("{path}/bowlers"), Some(id), &team.bowlers);
        }
        put_roster(&mut fields, "substitutes", None, &season.substitutes);
        for [was, now] in &self.renamed {
            let alias = members.get(&name_key(now)).map(|&id| [was.as_str(), id]);
            fields.put("aliases", &format!("{:x}", fingerprint(name_key(was).bytes())), &alias);
        }

        fields.put_order("weeks", &self.ids.weeks);
        for (place, id) in self.ids.weeks.iter().enumerate() {
            let path = fields.put_item("weeks", id);
            if !is_left_out(id) {
                self.put_week(&mut fields, &path, place, &members);
            }
        }
        fields
    }

    fn put_week(&self, fields: &mut Fields, path: &str, place: usize, members: &MemberIds) {
        let (week, id) =
            (&self.season.weeks[place], |side: &Side| self.ids.teams[side.team].as_str());
        fields.put(path, "date", &week.date);
        fields.put(path, "positionRound", &week.position_round);
        fields.put(path, "startsHalf", &week.starts_half);
        let pairing = |Match { sides: (left, right), pair, .. }: &Match| {
            (id(left), right.as_ref().map(id), *pair)
        };
        fields.put(path, "matches", &week.matches.iter().map(pairing).collect::<Vec<_>>());
        for fixture in &week.matches {
            fields.put(
                &format!("{path}/matches/{}", id(&fixture.sides.0)),
                "points",
                &fixture.points,
            );
            for side in fixture.sides() {
                let path = format!("{path}/matches/{}", id(side));
                fields.put(&path, "forfeit", &side.forfeit);
                fields.put(&path, "forfeitedGames", &side.forfeited_games);
                fields.put(
                    &path,
                    "night",
                    &self.link(place, side.team).map(|link| (&link.night, link.side)),
                );
                fields.put(&path, "hasLines", &!side.lines.is_empty());
                put_lines(fields, &format!("{path}/lines"), &side.lines, members);
            }
        }
    }
}

/// Each rule is a field, and so is each kind of points.
fn put_each(fields: &mut Fields, path: &str, object: Value) {
    let Value::Object(parts) = object else { return };
    for (name, value) in parts {
        match name.as_str() {
            "points" => put_each(fields, &format!("{path}/{name}"), value),
            _ => fields.put(path, &name, &value),
        }
    }
}

fn put_lines(fields: &mut Fields, list: &str, lines: &[Line], members: &MemberIds) {
    let (mut ids, mut vacancies) = (Vec::new(), 0..);
    for line in lines {
        let member = line.bowler.as_deref().and_then(|name| members.get(&name_key(name)));
        let id = member
            .map_or_else(|| format!("v{}", vacancies.next().unwrap_or(0)), |&id| id.to_owned());
        let path = fields.put_item(list, &id);
        for (game, score) in line.games.iter().enumerate() {
            fields.put(&path, &game.to_string(), score);
        }
        fields.put(&path, "handicap", &line.handicap);
        ids.push(id);
    }
    fields.put_order(list, ids);
}
