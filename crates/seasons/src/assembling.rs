//! The season that merged fields make. It is valid whatever two devices did apart: a fact that breaks
//! a rule beside another is left out, and reported.

use std::collections::{HashMap, HashSet};

use formats::{Clash, ClashKind, NamesOf};
use pins_and_paws::league::Season;
use pins_and_paws::league::names::{MAX_NAME_LENGTH, name_key};
use pins_and_paws::league::season::{
    Fault, Line, MAX_BOWLERS, MAX_LINES, MAX_TEAMS, MAX_WEEKS, Match, Member, SeasonRules, Side,
    Team, Week,
};
use serde_json::{Result, json};
use store::Fields;

use crate::SavedSeason;
use crate::error::{EditError, EditProblem, Edited};
use crate::ids::SeasonIds;
use crate::saved::{NightLink, VERSION};

/// The left team, the right one, and the pair of lanes.
pub type Pairing = (String, Option<String>, Option<u8>);

struct Assembly<'a> {
    fields: &'a Fields,
    saved: SavedSeason,
    clashes: Vec<Clash>,
}

impl SavedSeason {
    pub fn from_fields(fields: &Fields, names_of: NamesOf) -> Edited<(Self, Vec<Clash>)> {
        let (season, nights, renamed, ids) = Default::default();
        let saved = Self { version: VERSION, season, nights, renamed, ids };
        let mut assembly = Assembly { fields, saved, clashes: Vec::new() };
        assembly.assemble(names_of).map_err(|_| EditProblem::DamagedSeason {})?;
        loop {
            match assembly.saved.clone().checked() {
                Err(EditError::Season(error)) if error.fault == (Fault::TooManyPoints {}) => {
                    assembly.leave_out_points(error.week, error.team.as_deref()).ok_or(error)?;
                }
                checked => return Ok((checked?, assembly.clashes)),
            }
        }
    }
}

impl Assembly<'_> {
    fn assemble(&mut self, names_of: NamesOf) -> Result<()> {
        let fields = self.fields;
        self.saved.season.name = fields.get("", "name")?;
        self.saved.season.rules = self.rules()?;
        self.saved.ids.weeks = self.at_most(MAX_WEEKS, "weeks", fields.items("weeks"));
        let pairings = |id| fields.get::<Vec<Pairing>>(&format!("weeks/{id}"), "matches");
        let pairings = self.saved.ids.weeks.iter().map(pairings).collect::<Result<Vec<_>>>()?;

        // A team that is paired is there, even if another device has removed it. So is a bowler with a line.
        let (mut teams, mut members) = (fields.items("teams"), fields.items("members"));
        for (week, pairings) in self.saved.ids.weeks.iter().zip(&pairings) {
            for team in pairings.iter().flat_map(teams_of) {
                teams.push(team);
                let lines = line_ids(fields, &format!("weeks/{week}/matches/{team}"));
                members.extend(lines.into_iter().filter(|id| !id.starts_with('v')));
            }
        }
        self.saved.ids.teams = self.at_most(MAX_TEAMS, "teams", fields.in_order("teams", teams));
        let members = self.at_most(MAX_BOWLERS, "members", fields.in_order("members", members));
        self.add_teams(&members, names_of)?;

        let SeasonIds { weeks, members, .. } = self.saved.ids.clone();
        let names: HashMap<_, _> =
            members.iter().map(|[id, name]| (id.as_str(), name.as_str())).collect();
        for (id, pairings) in weeks.iter().zip(&pairings) {
            let week = self.week(&format!("weeks/{id}"), pairings, &names)?;
            self.saved.season.weeks.push(week);
        }
        store::sort_by_key(&mut self.saved.nights, |link| (link.week, link.team));
        for (_, alias) in fields.under("aliases") {
            let [was, id] = store::from_value::<[String; 2]>(alias)?;
            self.saved.renamed.extend(names.get(id.as_str()).map(|&now| [was, now.to_owned()]));
        }
        Ok(())
    }

    fn rules(&mut self) -> Result<SeasonRules> {
        let mut object = json!({ "handicap": null, "points": {} });
        for (field, value) in self.fields.under("rules") {
            match field.strip_prefix("rules/points/") {
                Some(name) if object["points"].is_object() => {
                    object["points"][name] = value.clone()
                }
                _ => object[&field["rules/".len()..]] = value.clone(),
            }
        }
        let mut rules = store::from_value::<SeasonRules>(&object)?;
        if rules.line_up.is_some() && rules.legal_line_up > rules.line_up {
            rules.legal_line_up = None;
            self.clash("rules/legalLineUp".into(), ClashKind::OtherRules);
        }
        Ok(rules)
    }

    fn add_teams(&mut self, members: &[String], names_of: NamesOf) -> Result<()> {
        let (fields, teams) = (self.fields, self.saved.ids.teams.clone());
        let mut rosters = vec![Vec::new(); teams.len() + 1];
        for id in members {
            let team: String = fields.get(&format!("members/{id}"), "team")?;
            rosters[teams.iter().position(|known| *known == team).unwrap_or(teams.len())]
                .push(id.as_str());
        }
        let (mut team_names, mut names) = (HashSet::new(), HashSet::new());
        for (place, ids) in rosters.into_iter().enumerate() {
            let team = teams.get(place).map(|id| format!("teams/{id}"));
            let list = team.as_ref().map_or("substitutes".into(), |team| format!("{team}/bowlers"));
            let mut roster = Vec::new();
            for id in fields.in_order(&list, ids) {
                let path = format!("members/{id}");
                let name =
                    names_of(&fields.get::<String>(&path, "person")?).pop().unwrap_or_default();
                let name = self.distinct(name, &path, &mut names);
                self.saved.ids.members.push([id.to_owned(), name.clone()]);
                let mut member = Member::new(name, fields.get(&path, "entering")?);
                member.division = fields.get(&path, "division")?;
                member.carried = fields.get(&path, "carried")?;
                roster.push(member);
            }
            match team {
                Some(path) => {
                    let name = self.distinct(fields.get(&path, "name")?, &path, &mut team_names);
                    let mut team = Team::new(name, roster);
                    team.withdrawn = fields.get(&path, "withdrawn")?;
                    team.carried = fields.get(&path, "carried")?;
                    team.won_roll_offs = fields.get(&path, "wonRollOffs")?;
                    team.won_final = fields.get(&path, "wonFinal")?;
                    self.saved.season.teams.push(team);
                }
                None => self.saved.season.substitutes = roster,
            }
        }
        Ok(())
    }

    fn week(
        &mut self,
        path: &str,
        pairings: &[Pairing],
        names: &HashMap<&str, &str>,
    ) -> Result<Week> {
        let fields = self.fields;
        let mut week = Week::default();
        week.date = fields.get(path, "date")?;
        week.position_round = fields.get(path, "positionRound")?;
        week.starts_half = fields.get(path, "startsHalf")?;

        // A bowler who has lines for two teams bowls for the first that has a score of theirs.
        let mut owners = HashMap::new();
        for with_scores in [true, false] {
            for team in pairings.iter().flat_map(teams_of) {
                let path = format!("{path}/matches/{team}");
                for id in line_ids(fields, &path) {
                    if !with_scores || has_scores(fields, &format!("{path}/lines/{id}")) {
                        owners.entry(id).or_insert(team);
                    }
                }
            }
        }
        for (left, right, pair) in pairings {
            let mut side = |team: &String| {
                let name_of = |id: &str| {
                    names.get(id).copied().filter(|_| owners.get(id) == Some(&team.as_str()))
                };
                self.side(&format!("{path}/matches/{team}"), team, &name_of)
            };
            let (Some(first), second) = (side(left)?, right.as_ref().map(side).transpose()?) else {
                continue;
            };
            let mut fixture = Match::new(first, second.flatten());
            (fixture.pair, fixture.points) =
                (*pair, fields.get(&format!("{path}/matches/{left}"), "points")?);
            week.matches.push(fixture);
        }
        Ok(week)
    }

    fn side<'a>(
        &mut self,
        path: &str,
        team: &str,
        name_of: &dyn Fn(&str) -> Option<&'a str>,
    ) -> Result<Option<Side>> {
        let Some(team) = self.saved.ids.teams.iter().position(|id| id == team) else {
            return Ok(None);
        };
        let (fields, games, list) =
            (self.fields, self.saved.season.rules.games, format!("{path}/lines"));
        let mut side = Side::new(team, []);
        for id in self.at_most(MAX_LINES, &list, line_ids(fields, path)) {
            let line = format!("{list}/{id}");
            let mut made = Line::default();
            made.handicap = fields.get(&line, "handicap")?;
            let Some(name) = name_of(&id) else {
                if has_scores(fields, &line) {
                    self.clash(line, ClashKind::BowlsTwice);
                }
                side.lines.push(if id.starts_with('v') { made } else { Line::default() });
                continue;
            };
            let scores = (0..games).map(|game| {
                fields.get::<pins_and_paws::league::season::Score>(&line, &game.to_string())
            });
            (made.bowler, made.games) = (Some(name.to_owned()), scores.collect::<Result<_>>()?);
            side.lines.push(made);
            for (field, _) in fields.under(&line) {
                if field[line.len() + 1..].parse().is_ok_and(|game: u8| game >= games) {
                    self.clash(field.into(), ClashKind::OtherRules);
                }
            }
        }
        side.forfeit = fields.get(path, "forfeit")?;
        side.forfeited_games = fields.get(path, "forfeitedGames")?;
        if side.forfeited_games.iter().any(|&game| game > games) {
            side.forfeited_games.clear();
            self.clash(format!("{path}/forfeitedGames"), ClashKind::OtherRules);
        }
        match fields.get(path, "night")? {
            Some(_) if side.has_scores() => {
                self.clash(format!("{path}/night"), ClashKind::ScoredTwice)
            }
            Some((night, half)) => {
                let week = self.saved.season.weeks.len();
                self.saved.nights.push(NightLink { week, team, night, side: half });
            }
            None => {}
        }
        Ok(Some(side))
    }

    /// Of the match that a team has in a week from 1, or else of the first match that has any.
    fn leave_out_points(&mut self, week: Option<usize>, team: Option<&str>) -> Option<()> {
        let (week, Season { weeks, teams, .. }) = (week? - 1, &mut self.saved.season);
        let has_team = |fixture: &Match| {
            fixture.sides().any(|side| team.is_none_or(|name| teams[side.team].name == name))
        };
        let fixture = weeks[week]
            .matches
            .iter_mut()
            .find(|fixture| fixture.points.is_some() && has_team(fixture))?;
        fixture.points = None;
        let (week, team) =
            (&self.saved.ids.weeks[week], &self.saved.ids.teams[fixture.sides.0.team]);
        self.clash(format!("weeks/{week}/matches/{team}/points"), ClashKind::OtherRules);
        Some(())
    }

    fn at_most(&mut self, limit: usize, list: &str, ids: Vec<&str>) -> Vec<String> {
        for id in ids.iter().skip(limit) {
            self.clash(format!("{list}/{id}"), ClashKind::TooMany);
        }
        ids.into_iter().take(limit).map(str::to_owned).collect()
    }

    fn distinct(&mut self, name: String, path: &str, taken: &mut HashSet<String>) -> String {
        let name = if name.is_empty() { "?".to_owned() } else { name };
        if taken.insert(name_key(&name)) {
            return name;
        }
        self.clash(path.into(), ClashKind::SameName);
        let mut numbered =
            (2..).map(|number| format!("{name:.0$} ({number})", MAX_NAME_LENGTH - 7));
        numbered.find(|name| taken.insert(name_key(name))).unwrap_or_default()
    }

    fn clash(&mut self, field: String, kind: ClashKind) {
        self.clashes.push(Clash { field, kind });
    }
}

fn teams_of((left, right, _): &Pairing) -> impl Iterator<Item = &str> {
    [left].into_iter().chain(right).map(String::as_str)
}

/// A side that was cleared follows its roster again, unless another device has typed in it.
fn line_ids<'a>(fields: &'a Fields, side: &str) -> Vec<&'a str> {
    let list = format!("{side}/lines");
    let ids = fields.items(&list);
    let is_set = fields.value(&format!("{side}/hasLines")).is_some()
        || ids.iter().any(|id| has_scores(fields, &format!("{list}/{id}")));
    if is_set { ids } else { Vec::new() }
}

fn has_scores(fields: &Fields, line: &str) -> bool {
    fields.under(line).any(|(field, _)| !field.ends_with("/handicap"))
}
