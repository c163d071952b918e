//! A season as its members get it, in a link or a file.

use pins_and_paws::calendar::Day;
use pins_and_paws::league::names::name_key;
use pins_and_paws::league::season::{CountedAs, Line, Score, Week};
use pins_and_paws::league::{Season, weekly_sheet};
use serde::{Deserialize, Serialize};
use sheets::{SheetRow, write_sheet};

use crate::SavedSeason;
use crate::error::{Edited, found};
use crate::replacing::is_same_season;
use crate::saved::{is_same, sides_mut};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct SharedSeason {
    /// The id of the secretary's record. A file has an empty one.
    pub id: String,
    /// In milliseconds since 1970, by the sender's clock. A file has 0, as it does not say when it was made.
    pub sent: u64,
    pub season: Season,
}

/// What a season that arrives is to one that is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Edition {
    Other,
    Older,
    Current,
}

/// The same with its lines apart, where they deflate to half the size.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PackedSeason {
    shared: SharedSeason,
    /// By side, each bowler's place among the members, less that of the team's first.
    bowlers: Vec<Vec<Option<isize>>>,
    /// By line.
    handicaps: Vec<Option<i16>>,
    scores: Vec<Score>,
}

impl SharedSeason {
    /// # Errors
    /// If the season is wrong.
    pub fn checked(self) -> Edited<Self> {
        Ok(Self { season: SavedSeason::new(self.season)?.season, ..self })
    }

    /// The one with more weeks is the later, whatever the senders' clocks said.
    pub fn edition_of(&self, held: &Self) -> Edition {
        let has_ids = !self.id.is_empty() && !held.id.is_empty();
        // A secretary who moves to another device by file gets a new id, and keeps the dates.
        let is_held = |week: &&Week| {
            week.date.is_some() && held.season.weeks.iter().any(|other| other.date == week.date)
        };
        let has_its_dates =
            2 * self.season.weeks.iter().filter(is_held).count() > self.season.weeks.len();
        let is_same = has_ids && self.id == held.id
            || (has_its_dates || !has_ids) && is_same_season(&held.season, &self.season);
        let age = |shared: &Self| {
            (shared.season.weeks.iter().filter(|week| week.is_bowled()).count(), shared.sent)
        };
        match is_same {
            false => Edition::Other,
            true if age(self) < age(held) && self.season != held.season => Edition::Older,
            true => Edition::Current,
        }
    }

    /// The games that a bowler has bowled, as a sheet that the history imports.
    pub fn games_of(&self, name: &str) -> Edited<String> {
        let sheet = weekly_sheet(&self.season, None)?;
        let bowler =
            found(sheet.standings.bowlers.iter().position(|bowler| is_same(&bowler.name, name)))?;
        let mut rows = Vec::new();
        for &number in &sheet.order {
            let week = &sheet.weeks[number - 1];
            let lines =
                week.matches.iter().flat_map(|outcome| &outcome.sides).flat_map(|side| &side.lines);
            for line in lines.filter(|line| line.bowler == Some(bowler)) {
                let bowled =
                    (1..).zip(&line.games).filter(|(_, game)| game.kind == CountedAs::Bowled);
                rows.extend(bowled.map(|(place, game)| SheetRow {
                    bowler: name,
                    date: week.date.as_deref().and_then(Day::parse),
                    label: &sheet.name,
                    score: game.pins,
                    series: Some(number as u32),
                    number: Some(place),
                    ..SheetRow::default()
                }));
            }
        }
        Ok(write_sheet(rows))
    }

    /// It must have been checked.
    pub fn pack(mut self) -> PackedSeason {
        let (names, firsts) = (names(&self.season), first_members(&self.season));
        let keys: Vec<_> = names.iter().map(|name| name_key(name)).collect();
        let (mut bowlers, mut handicaps, mut scores) = (Vec::new(), Vec::new(), Vec::new());
        for side in sides_mut(&mut self.season) {
            let place = |line: Line| {
                handicaps.push(line.handicap);
                scores.extend(line.games);
                let key = name_key(&line.bowler?);
                Some(keys.iter().position(|known| *known == key)? as isize - firsts[side.team])
            };
            bowlers.push(std::mem::take(&mut side.lines).into_iter().map(place).collect());
        }
        PackedSeason { shared: self, bowlers, handicaps, scores }
    }
}

impl PackedSeason {
    /// `None` if its parts do not fit together.
    pub fn unpack(self) -> Option<SharedSeason> {
        let mut shared = self.shared;
        let (names, firsts) = (names(&shared.season), first_members(&shared.season));
        let (mut handicaps, mut scores) = (self.handicaps.into_iter(), self.scores.into_iter());
        let games = shared.season.rules.games.into();
        for (side, bowlers) in sides_mut(&mut shared.season).zip(self.bowlers) {
            for place in bowlers {
                let mut line = Line::default();
                if let Some(place) = place {
                    let member =
                        usize::try_from(firsts.get(side.team)?.checked_add(place)?).ok()?;
                    line = Line::new(names.get(member)?, scores.by_ref().take(games));
                }
                line.handicap = handicaps.next()?;
                side.lines.push(line);
            }
        }
        scores.next().is_none().then_some(shared)
    }
}

fn names(season: &Season) -> Vec<String> {
    season.members().map(|(_, member)| member.name.clone()).collect()
}

fn first_members(season: &Season) -> Vec<isize> {
    let sizes = season.teams.iter().map(|team| team.bowlers.len() as isize);
    sizes.scan(0, |next, size| Some(std::mem::replace(next, *next + size))).collect()
}
