//! Setting a night up, before its first ball or at any time after.

use serde::{Deserialize, Serialize};

use super::{Bowler, Entry, Night, NightError, Play, checks};
use pins_and_paws::bowling::{Game, Rules};
#[cfg(not(target_arch = "wasm32"))]
use pins_and_paws::league::names::name_key;

/// All that can be chosen about a night, as it stands in one of its games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct LineUp {
    /// The day, as `YYYY-MM-DD`.
    pub date: Option<String>,
    /// A league's name or the like.
    pub label: String,
    /// The rules of every game.
    pub rules: Rules,
    /// The teams' names.
    pub teams: Vec<String>,
    /// The bowlers, in bowling order.
    pub bowlers: Vec<LineUpBowler>,
}

/// A bowler of a [`LineUp`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct LineUpBowler {
    /// Their place in the night before this change, or none for a newcomer.
    pub was: Option<usize>,
    /// Their name, which may be empty.
    pub name: String,
    /// Their team's place among the teams.
    pub team: Option<u8>,
    /// Their handicap for each game.
    pub handicap: u16,
    /// Whether they bowl.
    pub part: Part,
    /// The score that stands for them if they are absent.
    pub score: u16,
}

/// A bowler's part in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    /// They bowl it.
    #[default]
    Bowling,
    /// A set score stands for them.
    Absent,
    /// They have left, or have not come yet.
    Out,
}

impl Night {
    /// A night of one game, with no ball bowled.
    ///
    /// # Errors
    /// If the line-up is invalid.
    pub fn new(line_up: &LineUp) -> Result<Self, NightError> {
        let (date, label, teams, bowlers) = Default::default();
        Self { date, label, rules: line_up.rules, teams, bowlers }.with_line_up(0, line_up)
    }

    /// The line-up of one game.
    pub fn line_up(&self, game: usize) -> LineUp {
        let bowlers = self.bowlers.iter().enumerate();
        LineUp {
            date: self.date.map(|day| day.to_string()),
            label: self.label.clone(),
            rules: self.rules,
            teams: self.teams.clone(),
            bowlers: bowlers.map(|(place, bowler)| bowler.in_line_up(place, game)).collect(),
        }
    }

    /// This night with another line-up. A changed part or handicap holds from this game on, and
    /// earlier games keep theirs. No ball is ever lost.
    ///
    /// # Errors
    /// If the line-up is invalid, or would throw away or misread what has been bowled.
    pub fn with_line_up(&self, game: usize, line_up: &LineUp) -> Result<Self, NightError> {
        let game_count = self.game_count().max(1);
        if game >= game_count {
            return Err(NightError::NoSuchGame {});
        }
        let mut unplaced: Vec<_> = self.bowlers.iter().map(Some).collect();
        let mut bowlers = Vec::new();
        for wanted in &line_up.bowlers {
            let mut bowler = match wanted.was {
                Some(place) => {
                    let bowler = unplaced.get_mut(place).and_then(Option::take);
                    bowler.ok_or(NightError::NoSuchGame {})?.clone()
                }
                None => Bowler { name: String::new(), team: None, games: vec![None; game_count] },
            };
            bowler.rescore(line_up.rules)?;
            bowler.become_as(wanted, game, line_up.rules)?;
            bowlers.push(bowler);
        }
        if let Some(bowler) = unplaced.into_iter().flatten().find(|bowler| bowler.has_bowled()) {
            return Err(NightError::AlreadyBowled { name: bowler.name.clone() });
        }

        let mut teams = Vec::new();
        for team in &line_up.teams {
            teams.push(checks::name(team)?);
        }
        let (date, label) = (checks::day(line_up.date.as_deref())?, checks::name(&line_up.label)?);
        let night = Self { date, label, rules: line_up.rules, teams, bowlers }.checked()?;
        // A merger in the history may have left two bowlers with one name, and they may keep it.
        let repeats = |name: &&str| night.namesakes(name) > self.namesakes(name).max(1);
        if let Some(name) = night.names().find(repeats) {
            return Err(NightError::RepeatedName { name: name.to_owned() });
        }
        Ok(night)
    }

    fn namesakes(&self, name: &str) -> usize {
        let key = name_key(name);
        self.names().filter(|other| !other.is_empty() && name_key(other) == key).count()
    }
}

/// The host's table of cases spares the lane's first load a copy of it.
#[cfg(target_arch = "wasm32")]
fn name_key(name: &str) -> String {
    let lowercase = String::from(js_sys::JsString::from(name).to_lower_case());
    pins_and_paws::league::names::key_of_lowercase(lowercase.chars())
}

impl Bowler {
    pub(super) fn has_bowled(&self) -> bool {
        self.games.iter().flatten().any(Entry::was_bowled)
    }

    fn in_line_up(&self, place: usize, game: usize) -> LineUpBowler {
        let entry = self.games.get(game).and_then(Option::as_ref);
        let (part, score) = match entry.map(|entry| &entry.play) {
            Some(Play::Balls(_) | Play::Total(_)) => (Part::Bowling, 0),
            Some(Play::Absent(score)) => (Part::Absent, *score),
            Some(Play::Dropped(_)) | None => (Part::Out, 0),
        };
        let latest = entry.or_else(|| self.games.iter().flatten().next_back());
        let handicap = latest.map_or(0, |entry| entry.handicap);
        let (name, team) = (self.name.clone(), self.team);
        LineUpBowler { was: Some(place), name, team, handicap, part, score }
    }

    pub(super) fn rescore(&mut self, rules: Rules) -> Result<(), NightError> {
        for entry in self.games.iter_mut().flatten() {
            let (Play::Balls(game) | Play::Dropped(game)) = &mut entry.play else { continue };
            let same_frames = |rescored: &Game| {
                rescored.throws().iter().zip(game.throws()).all(|(new, old)| new.frame == old.frame)
                    && rescored.is_complete() == game.is_complete()
            };
            let rescored = Game::from_balls(game.balls(), rules).ok().filter(same_frames);
            *game = rescored.ok_or(NightError::RulesDoNotFit {})?;
        }
        Ok(())
    }

    fn become_as(
        &mut self,
        wanted: &LineUpBowler,
        game: usize,
        rules: Rules,
    ) -> Result<(), NightError> {
        let before = self.in_line_up(0, game);
        let part_changed = (wanted.part, wanted.score) != (before.part, before.score);
        (self.name, self.team) = (checks::name(&wanted.name)?, wanted.team);
        if wanted.part == Part::Absent && self.games[game].as_ref().is_some_and(Entry::was_bowled) {
            return Err(NightError::AlreadyBowled { name: self.name.clone() });
        }
        for slot in &mut self.games[game..] {
            let handicap = match slot {
                Some(entry) if wanted.handicap == before.handicap => entry.handicap,
                _ => wanted.handicap,
            };
            let play = slot.take().map(|entry| entry.play);
            let play = if part_changed { recast(play, wanted, rules) } else { play };
            *slot = play.map(|play| Entry::new(play, handicap));
        }
        Ok(())
    }
}

/// What a game becomes when its bowler's part changes. What was bowled stays.
fn recast(play: Option<Play>, wanted: &LineUpBowler, rules: Rules) -> Option<Play> {
    match (play, wanted.part) {
        (Some(Play::Total(total)), _) => Some(Play::Total(total)),
        (Some(Play::Balls(game) | Play::Dropped(game)), part) if !game.throws().is_empty() => {
            let stays = part == Part::Bowling || game.is_complete();
            Some(if stays { Play::Balls(game) } else { Play::Dropped(game) })
        }
        (_, Part::Bowling) => Some(Play::Balls(Game::new(rules))),
        (_, Part::Absent) => Some(Play::Absent(wanted.score)),
        (_, Part::Out) => None,
    }
}
