//! A night as the fields that the store merges. `docs/reference/formats.md` lists them.

use formats::{Clash, ClashKind, NamesOf};
use store::{Change, Fields, Value, ancestors};

use super::VERSION;
use super::v3::{BowlerRecord, LineRecord, NightRecord, TeamRecord};
use crate::night::{BowlerId, Entry, MAX_BOWLERS, MAX_GAMES, MAX_TEAMS, Night, NightError, Play};
use pins_and_paws::bowling::{NoTap, Rules};

type Read<T> = serde_json::Result<T>;

impl NightRecord {
    pub fn fields(&self) -> Fields {
        let mut fields = Fields::default();
        let Self { label, centre, lanes, oil, note, sheet, .. } = self;
        for (name, text) in TEXTS.into_iter().zip([label, centre, lanes, oil, note, sheet]) {
            fields.put("", name, text);
        }
        fields.put("", "date", &self.date);
        fields.put("", "rules", &self.rules);
        fields.put("", "format", &self.format);
        fields.put("", "finished", &self.finished);
        for (place, TeamRecord { name, typed }) in self.teams.iter().enumerate() {
            let path = fields.put_item("teams", place);
            fields.put(&path, "name", name);
            fields.put(&path, "typed", typed);
        }
        fields.put_order("bowlers", self.bowlers.iter().map(|bowler| bowler.id));
        for BowlerRecord { id, name, formerly, planned } in &self.bowlers {
            let path = fields.put_item("bowlers", id);
            fields.put(&path, "person", name);
            fields.put(&path, "formerly", formerly);
            fields.put(&path, "planned", planned);
        }
        for (place, lines) in self.games.iter().enumerate() {
            let path = fields.put_item("games", place);
            put_lines(&mut fields, &path, lines);
        }
        put_lines(&mut fields, "next", self.next.as_deref().unwrap_or_default());
        fields
    }

    /// How many of its lines hold balls or a total.
    pub fn score_count(&self) -> usize {
        self.games
            .iter()
            .flatten()
            .filter(|line| line.balls.is_some() || line.total.is_some())
            .count()
    }

    /// Gives each bowler the name that stands for them in the store.
    pub fn map_names(&mut self, stored: &dyn Fn(&str) -> String) {
        self.bowlers.iter_mut().for_each(|bowler| bowler.name = stored(&bowler.name));
    }

    fn from_fields(fields: &Fields, clashes: &mut Vec<Clash>) -> Read<Self> {
        let numbers =
            |list| fields.items(list).into_iter().filter_map(|id| id.parse::<usize>().ok());
        let mut games =
            vec![Vec::new(); numbers("games").max().map_or(1, |last| last.min(MAX_GAMES) + 1)];
        for game in numbers("games").filter(|&game| game < MAX_GAMES) {
            games[game] = lines(fields, &format!("games/{game}"))?;
        }
        let mut next = lines(fields, "next")?;

        // Whoever has a line is there, even if another device has removed them.
        let lined = games.iter().flatten().chain(&next).flat_map(bowlers_of);
        let mut ids: Vec<_> = lined.map(|id| id.to_string()).collect();
        ids.extend(fields.items("bowlers").into_iter().map(str::to_owned));
        let mut bowlers = Vec::new();
        for id in fields.in_order("bowlers", ids.iter().map(String::as_str).collect()) {
            let (path, id) = (format!("bowlers/{id}"), serde_json::from_str(id)?);
            if bowlers.len() == MAX_BOWLERS {
                for lines in games.iter_mut().chain([&mut next]) {
                    lines.retain(|line| bowlers_of(line).all(|other| other != id));
                }
                clashes.push(Clash::new(path, ClashKind::TooMany));
                continue;
            }
            let (name, formerly) = (fields.get(&path, "person")?, fields.get(&path, "formerly")?);
            bowlers.push(BowlerRecord {
                id,
                name,
                formerly,
                planned: fields.get(&path, "planned")?,
            });
        }
        if bowlers.is_empty() {
            let (name, formerly, planned) = Default::default();
            bowlers.push(BowlerRecord { id: 0, name, formerly, planned });
        }

        let in_use = games.iter().flatten().chain(&next).filter_map(|line| line.team);
        let last_team = in_use.map(usize::from).chain(numbers("teams")).max();
        let team = |place| {
            let path = format!("teams/{place}");
            Ok(TeamRecord { name: fields.get(&path, "name")?, typed: fields.get(&path, "typed")? })
        };
        let teams = (0..last_team.map_or(0, |last| last.min(MAX_TEAMS) + 1)).map(team);
        let [label, centre, lanes, oil, note, sheet] = TEXTS.map(|name| fields.get("", name));
        Ok(Self {
            version: VERSION,
            date: fields.get("", "date")?,
            label: label?,
            centre: centre?,
            lanes: lanes?,
            oil: oil?,
            note: note?,
            sheet: sheet?,
            rules: fields.get("", "rules")?,
            format: fields.get("", "format")?,
            finished: fields.get("", "finished")?,
            teams: teams.collect::<Read<_>>()?,
            next: Some(next).filter(|lines| !lines.is_empty()),
            bowlers,
            games,
        })
    }
}

const TEXTS: [&str; 6] = ["label", "centre", "lanes", "oil", "note", "sheet"];

impl Night {
    /// The night that merged fields make, and what it leaves out.
    ///
    /// # Errors
    /// If a field holds what no release writes.
    pub fn from_fields(
        fields: &Fields,
        names_of: NamesOf,
    ) -> Result<(Self, Vec<Clash>), NightError> {
        let mut clashes = Vec::new();
        let mut record = NightRecord::from_fields(fields, &mut clashes)
            .map_err(|_| NightError::DamagedNight {})?;
        let mut leave_out = |game: usize, line: &LineRecord| {
            let field = format!("games/{game}/{}/play", id_of(line));
            clashes.push(Clash::new(field, ClashKind::OtherRules));
        };
        for (game, lines) in record.games.iter_mut().enumerate() {
            for line in lines.iter_mut().filter(|line| fits_only_other_rules(line, record.rules)) {
                leave_out(game, line);
                (line.balls, line.dropped, line.part) = (None, None, Some("out".into()));
            }
        }
        Ok((record.open(names_of)?, clashes))
    }

    /// What to write so that `before` becomes this night. A new game's line-up only follows from the last.
    pub fn changes_from(&self, held: &Fields, before: &Fields, after: &Fields) -> Vec<Change> {
        let is_coming = |path: &str| {
            let game =
                path.strip_prefix("games/").and_then(|rest| rest.split('.').next()?.parse().ok());
            game.is_some_and(|game: usize| {
                game > 0
                    && before.value(&format!("games/{game}")).is_none()
                    && self.games.get(game).is_some_and(|lines| !crate::night::has_begun(lines))
            })
        };
        let mut changes = store::changes(held, before, after);
        for Change { field, is_default, .. } in &mut changes {
            *is_default = ancestors(field).chain([field.as_str()]).any(is_coming);
        }
        changes
    }
}

impl Entry {
    /// What the `play` field of a line stands for, under the first rules that allow it.
    pub fn from_field(value: &Value, rules: Rules) -> Option<Self> {
        let line = play(Some(value)).ok()?;
        with_other_rules(rules).find_map(|rules| replay(&line, rules))
    }
}

fn with_other_rules(rules: Rules) -> impl Iterator<Item = Rules> {
    let no_taps = [None, Some(NoTap::Nine), Some(NoTap::Eight), Some(NoTap::Seven)];
    [rules].into_iter().chain(no_taps.map(|no_tap| rules.with_no_tap(no_tap)))
}

fn replay(line: &LineRecord, rules: Rules) -> Option<Entry> {
    let is_valid =
        |entry: &Entry| !matches!(&entry.play, Play::Dropped(game) if game.is_complete());
    line.replay(rules).ok().filter(is_valid)
}

fn fits_only_other_rules(line: &LineRecord, rules: Rules) -> bool {
    with_other_rules(rules).position(|rules| replay(line, rules).is_some()) > Some(0)
}

fn id_of(line: &LineRecord) -> String {
    line.bowler.map_or_else(|| format!("t{}", line.team.unwrap_or(0)), |id| id.to_string())
}

fn bowlers_of(line: &LineRecord) -> impl Iterator<Item = BowlerId> {
    let substitute = line.substitute.map(|substitute| substitute.bowler);
    line.bowler.into_iter().chain(substitute).chain(line.credits.iter().copied())
}

fn put_lines(fields: &mut Fields, list: &str, lines: &[LineRecord]) {
    fields.put_order(list, lines.iter().map(id_of));
    for line in lines {
        let path = fields.put_item(list, id_of(line));
        fields.put(&path, "team", &line.team.filter(|_| line.bowler.is_some()));
        fields.put(&path, "handicap", &line.handicap);
        fields.put(&path, "average", &line.average);
        fields.put(&path, "ball", &line.ball);
        fields.put(&path, "substitute", &line.substitute);
        let LineRecord { balls, dropped, total, absent, part, credits, .. } = line.clone();
        match (balls, total) {
            (Some(balls), _) if credits.is_empty() => fields.put(&path, "play", &balls),
            (_, Some(_)) if credits.is_empty() => fields.put(&path, "play", &total),
            (balls, _) => {
                let rest = LineRecord::default();
                let play = LineRecord { balls, dropped, total, absent, part, credits, ..rest };
                fields.put(&path, "play", &play);
            }
        }
    }
}

fn play(value: Option<&Value>) -> Read<LineRecord> {
    let mut line = LineRecord::default();
    match value {
        None | Some(Value::Null) => line.balls = Some(String::new()),
        Some(Value::String(balls)) => line.balls = Some(balls.clone()),
        Some(total @ Value::Number(_)) => line.total = store::from_value(total)?,
        Some(other) => line = store::from_value(other)?,
    }
    Ok(line)
}

fn lines(fields: &Fields, list: &str) -> Read<Vec<LineRecord>> {
    let line = |id: &str| {
        let path = format!("{list}/{id}");
        let (bowler, team) = match id.strip_prefix('t') {
            Some(team) => (None, serde_json::from_str(team)?),
            None => (serde_json::from_str(id)?, fields.get(&path, "team")?),
        };
        Ok(LineRecord {
            bowler,
            team,
            handicap: fields.get(&path, "handicap")?,
            average: fields.get(&path, "average")?,
            ball: fields.get(&path, "ball")?,
            substitute: fields.get(&path, "substitute")?,
            ..play(fields.value(&format!("{path}/play")))?
        })
    };
    fields.items(list).into_iter().map(line).collect()
}
