//! Setting a game up, before its first ball or at any time after. A change to one game leaves the
//! others alone.

use formats::fingerprint;
use serde::{Deserialize, Serialize};

use super::play::credit_frames;
use super::substitution::{keep_shared_cards, list_handovers, mark_handovers, take_handovers};
use super::{
    Bowler, BowlerId, Entry, Format, Line, MAX_BOWLERS, MAX_TEAMS, Night, NightError, Play, Team,
    checks, has_begun, is_baker, is_bowled_out, is_over,
};
use pins_and_paws::bowling::{Game, Rules};
use pins_and_paws::league::names::name_key;

/// All that can be chosen about one game. Names, `date`, `label`, `rules` and `format` are the night's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct LineUp {
    /// The day, as `YYYY-MM-DD`.
    pub date: Option<String>,
    pub label: String,
    pub rules: Rules,
    pub format: Format,
    /// Whether each team bowls one card, a frame each in turn.
    pub baker: bool,
    pub teams: Vec<LineUpTeam>,
    /// In bowling order.
    pub bowlers: Vec<LineUpBowler>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct LineUpTeam {
    pub name: String,
    /// Whether its scores are typed as totals: each bowler's, or with no bowlers the team's.
    pub typed: bool,
    /// The handicap of its Baker card, or of its one total.
    pub handicap: i16,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct LineUpBowler {
    /// None for a newcomer.
    pub id: Option<u32>,
    pub name: String,
    /// Their team's place among the teams.
    pub team: Option<u8>,
    pub handicap: i16,
    pub part: Part,
    /// The score that stands for them if they are absent. With none, it follows from their average.
    pub score: Option<u16>,
    pub average: Option<u16>,
    /// The id of the bowler whose place they take in this game.
    pub replaces: Option<u32>,
}

/// A bowler's part from a later game on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct Planned {
    pub game: u8,
    pub part: Part,
    /// The score that stands for them if they are absent.
    pub score: u16,
}

/// A bowler's part in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    #[default]
    Bowling,
    /// A set score stands for them.
    Absent,
    /// They have left, or have not come yet.
    Out,
}

/// A line-up, and what its form may offer.
#[derive(Clone, Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LineUpForm {
    pub line_up: LineUp,
    /// The id of the bowler at each place among the names.
    pub ids: Vec<u32>,
    /// The bowlers who cannot be removed, since a game counts them.
    pub needed: Vec<u32>,
    pub most_bowlers: usize,
    /// Whether points may depend on the bowlers' averages.
    pub asks_averages: bool,
}

impl Night {
    /// A night of one game, with no ball bowled.
    ///
    /// # Errors
    /// If the line-up is invalid.
    pub fn new(line_up: &LineUp) -> Result<Self, NightError> {
        Self { games: vec![Vec::new()], ..Self::default() }.with_line_up(Some(0), line_up)
    }

    /// The line-up of one game or, with none given, of the game to come.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn line_up(&self, game: Option<usize>) -> Result<LineUpForm, NightError> {
        let lines = self.lines_of(game)?;
        let own_line = |team| lines.iter().find(|line| line.key() == (None, Some(team)));
        let team_count = lines.iter().filter_map(|line| line.team).max().map_or(0, |last| last + 1);
        let mut bowlers: Vec<_> = lines.iter().filter_map(|line| self.listed(line)).collect();
        for id in self.bowlers.iter().map(|bowler| Some(bowler.id)) {
            if bowlers.iter().all(|listed| listed.id != id) {
                let all = self.games.iter().chain(&self.next).flatten();
                let latest =
                    all.rev().find(|line| line.bowler == id).map(|line| line.with_play(Play::Out));
                let mut line =
                    latest.unwrap_or_else(|| Line::new(id, None, Entry::new(Play::Out, 0)));
                line.team = line.team.filter(|&team| team < team_count);
                bowlers.extend(self.listed(&line));
            }
        }
        list_handovers(&mut bowlers, &lines);
        if game == Some(self.games.len() - 1) && !is_over(&lines) {
            for leaver in self.next.iter().flatten().filter(|line| line.entry.play == Play::Out) {
                if has_finished(&lines, leaver.bowler) {
                    let listed = bowlers.iter_mut().filter(|bowler| bowler.id == leaver.bowler);
                    listed.for_each(|bowler| bowler.part = Part::Out);
                }
            }
        }
        let team = |(team, Team { name, typed }): (u8, &Team)| LineUpTeam {
            name: name.clone(),
            typed: *typed && bowlers.iter().any(|bowler| bowler.team == Some(team)),
            handicap: own_line(team).map_or(0, |line| line.entry.handicap),
        };
        let line_up = LineUp {
            date: self.date.map(|day| day.to_string()),
            label: self.label.clone(),
            rules: self.rules,
            format: self.format,
            baker: is_baker(&lines),
            teams: (0..team_count).zip(&self.teams).map(team).collect(),
            bowlers,
        };
        let ids = self.bowlers.iter().map(|bowler| bowler.id).collect::<Vec<_>>();
        let needed = ids.iter().copied().filter(|&id| self.needs(id, game)).collect();
        let asks_averages = self.format.week.is_some() || self.format.has_individual_points();
        Ok(LineUpForm { line_up, ids, needed, most_bowlers: MAX_BOWLERS, asks_averages })
    }

    /// This night with another line-up for one game or, with none given, for the game to come.
    /// Games that are added later follow the last. No ball is ever lost.
    ///
    /// # Errors
    /// If the line-up is invalid, or would throw away or misread what has been bowled.
    pub fn with_line_up(&self, game: Option<usize>, wanted: &LineUp) -> Result<Self, NightError> {
        let (old, asked, wanted) = (self.lines_of(game)?, &wanted.bowlers, &mut wanted.clone());
        let handovers = take_handovers(wanted, &old);
        let mut night = self.under(wanted.rules)?;
        let totals =
            |lines: &[Line]| lines.iter().map(|line| line.entry.totals()).collect::<Vec<_>>();
        let mut others = (0..self.games.len()).filter(|&other| Some(other) != game);
        if others.any(|other| {
            is_over(&self.games[other]) && totals(&self.games[other]) != totals(&night.games[other])
        }) {
            return Err(NightError::RulesDoNotFit {});
        }
        night.set_date(checks::day(wanted.date.as_deref())?);
        night.set_label(&wanted.label)?;
        night.format = wanted.format;
        night.name_teams(wanted)?;
        let ids = night.name_bowlers(wanted, game)?;

        let new_lines =
            new_lines(&night.lines_of(game)?, &self.line_up(game)?.line_up, wanted, &ids);
        let mut lines = night.assign_plays(&night.lines_of(game)?, new_lines, wanted)?;
        mark_handovers(&mut lines, &old, &handovers);
        keep_shared_cards(&mut lines, &old, asked).map_err(|id| NightError::CardIsShared {
            name: self.bowlers[self.place_of(id)].name.clone(),
        })?;
        let substitutes = |lines: &[Line]| {
            lines.iter().filter_map(|line| line.entry.substitute).collect::<Vec<_>>()
        };
        let is_correction = is_bowled_out(&old) && substitutes(&old) == substitutes(&lines);
        match game {
            Some(game) => {
                night.games[game] = lines;
                night.carry_figures_forward(game, &old);
            }
            None => night.set_coming_lines(lines),
        }
        if game == Some(night.games.len() - 1) {
            night.next = night.next.filter(|_| is_correction);
            night.mark_out_of_next_game(asked, &ids);
        }
        night.teams.truncate(night.teams_in_use());

        // A merger in the history may have left two bowlers with one name, and they may keep it.
        let repeats = |name: &&str| night.namesakes(name) > self.namesakes(name).max(1);
        if let Some(name) = night.names().find(repeats) {
            return Err(NightError::RepeatedName { name: name.to_owned() });
        }
        night.checked()
    }

    /// The same balls under other rules, if each stays in its frame.
    pub(super) fn under(&self, rules: Rules) -> Result<Self, NightError> {
        let mut night = Self { rules, ..self.clone() };
        for line in night.games.iter_mut().chain(&mut night.next).flatten() {
            if matches!(line.entry.play, Play::Total(_)) && rules.short != self.rules.short {
                return Err(NightError::RulesDoNotFit {});
            }
            let (Play::Balls(game) | Play::Dropped(game)) = &mut line.entry.play else { continue };
            let same_frames = |rescored: &Game| {
                rescored.throws().iter().zip(game.throws()).all(|(new, old)| new.frame == old.frame)
                    && rescored.is_complete() == game.is_complete()
            };
            let rescored = Game::from_balls(game.balls(), rules).ok().filter(same_frames);
            *game = rescored.ok_or(NightError::RulesDoNotFit {})?;
        }
        Ok(night)
    }

    fn lines_of(&self, game: Option<usize>) -> Result<Vec<Line>, NightError> {
        game.map_or_else(|| Ok(self.coming_lines()), |game| self.lines(game).map(Vec::from))
    }

    fn listed(&self, line: &Line) -> Option<LineUpBowler> {
        let (part, score) = match line.entry.play {
            Play::Absent(score) => (Part::Absent, Some(score)),
            Play::Dropped(_) | Play::Out => (Part::Out, None),
            _ => (Part::Bowling, None),
        };
        let name = self.bowlers[self.bowler_of(line)?].name.clone();
        let (id, team, Entry { handicap, average, .. }) = (line.bowler, line.team, &line.entry);
        let score = score.filter(|&score| score != self.format.line_ups.absent_score(*average));
        Some(LineUpBowler {
            id,
            name,
            team,
            handicap: *handicap,
            part,
            score,
            average: *average,
            replaces: None,
        })
    }

    /// A corrected handicap or average also holds in the games not yet begun that had the `old` one.
    fn carry_figures_forward(&mut self, game: usize, old: &[Line]) {
        let (earlier, later) = self.games.split_at_mut(game + 1);
        let unbegun = later.iter_mut().rev().take_while(|lines| !has_begun(lines));
        for line in unbegun.chain(&mut self.next).flatten() {
            let [before, now] = [old, &earlier[game]]
                .map(|lines| lines.iter().find(|other| other.key() == line.key()));
            let Some((before, now)) = before.zip(now) else { continue };
            if line.entry.handicap == before.entry.handicap {
                line.entry.handicap = now.entry.handicap;
            }
            if line.entry.average == before.entry.average {
                line.entry.average = now.entry.average;
            }
            if matches!(now.entry.play, Play::Absent(_))
                && line.entry.play == before.entry.play
                && matches!(before.entry.play, Play::Absent(_))
            {
                line.entry.play = now.entry.play.clone();
            }
        }
    }

    /// Whether a bowler has bowled in the `edited` game, or has a part in any other.
    fn needs(&self, id: BowlerId, edited: Option<usize>) -> bool {
        self.games.iter().enumerate().any(|(game, lines)| {
            lines.iter().any(|line @ Line { bowler, entry, credits, .. }| {
                let counts =
                    if Some(game) == edited { entry.was_bowled() } else { entry.play != Play::Out };
                let stands_in = (Some(game) != edited || line.is_shared())
                    && entry.substitute.is_some_and(|known| known.bowler == id);
                credits.contains(&id) || stands_in || (*bowler == Some(id) && counts)
            })
        })
    }

    /// Teams that only other games have stay.
    fn name_teams(&mut self, wanted: &LineUp) -> Result<(), NightError> {
        let is_known = |team: u8| usize::from(team) < wanted.teams.len();
        if wanted.teams.len() > MAX_TEAMS
            || !wanted.bowlers.iter().flat_map(|bowler| bowler.team).all(is_known)
        {
            return Err(NightError::NoSuchGame {});
        }
        self.teams.resize(self.teams.len().max(wanted.teams.len()), Team::default());
        for (team, wanted) in self.teams.iter_mut().zip(&wanted.teams) {
            *team = Team { name: checks::name(&wanted.name)?, typed: wanted.typed };
        }
        Ok(())
    }

    /// Returns their ids, in order.
    fn name_bowlers(
        &mut self,
        wanted: &LineUp,
        game: Option<usize>,
    ) -> Result<Vec<BowlerId>, NightError> {
        if wanted.bowlers.len() > MAX_BOWLERS {
            return Err(NightError::BowlerCount { limit: MAX_BOWLERS });
        }
        let (mut unlisted, mut listed) = (self.bowlers.clone(), Vec::<Bowler>::new());
        for LineUpBowler { id, name, .. } in &wanted.bowlers {
            let name = checks::name(name)?;
            let bowler = if let Some(id) = id {
                let place = unlisted.iter().position(|bowler| bowler.id == *id);
                unlisted.remove(place.ok_or(NightError::NoSuchGame {})?)
            } else {
                // Two devices that add one bowler then add the same one.
                let mut ids = BowlerId::from(fingerprint(name_key(&name).bytes()) as u16)..;
                let is_free = |id: &BowlerId| {
                    self.bowlers.iter().chain(&listed).all(|bowler| bowler.id != *id)
                };
                Bowler { id: ids.find(is_free).unwrap_or_default(), ..Bowler::default() }
            };
            listed.push(Bowler { name, ..bowler });
        }
        if let Some(bowler) = unlisted.iter().find(|bowler| self.needs(bowler.id, game)) {
            return Err(NightError::AlreadyBowled { name: bowler.name.clone() });
        }
        for lines in self.games.iter_mut().chain(&mut self.next) {
            lines.retain(|line| unlisted.iter().all(|gone| line.bowler != Some(gone.id)));
        }
        self.bowlers = listed;
        Ok(self.bowlers.iter().map(|bowler| bowler.id).collect())
    }

    /// One who has finished the last game keeps it, so to be out is to be out of the game to come.
    fn mark_out_of_next_game(&mut self, asked: &[LineUpBowler], ids: &[BowlerId]) {
        let (mut coming, last) = (self.coming_lines(), &self.games[self.games.len() - 1]);
        for (_, &id) in asked.iter().zip(ids).filter(|(bowler, _)| bowler.part == Part::Out) {
            if has_finished(last, Some(id)) {
                let theirs = coming.iter_mut().filter(|line| line.bowler == Some(id));
                theirs.for_each(|line| line.entry.play = Play::Out);
            }
        }
        self.set_coming_lines(coming);
    }

    fn assign_plays(
        &self,
        old: &[Line],
        mut lines: Vec<Line>,
        wanted: &LineUp,
    ) -> Result<Vec<Line>, NightError> {
        let is_lost =
            |old: &Line| old.entry.was_bowled() && lines.iter().all(|line| line.key() != old.key());
        if old.iter().any(is_lost) {
            return Err(NightError::CardsDoNotFit {});
        }

        let was_deleted = |card: &Line| {
            let is_gone = |old: &Line| old.key() == card.key() && old.entry.play == Play::Out;
            wanted.baker && card.bowler.is_none() && is_over(old) && old.iter().any(is_gone)
        };
        for place in 0..lines.len() {
            let listed = wanted.bowlers.get(place);
            let bowled = old.iter().find(|old_line| {
                old_line.key() == lines[place].key() && old_line.entry.was_bowled()
            });
            let part = listed.map_or(Part::Bowling, |listed| listed.part);
            let unbowled = self.unbowled(&lines[place], &lines);
            lines[place].entry.play = match (bowled.map(|line| &line.entry.play), part) {
                (Some(_), _) if unbowled == Play::Baker => {
                    return Err(NightError::CardsDoNotFit {});
                }
                (Some(_), Part::Absent) => {
                    return Err(NightError::AlreadyBowled {
                        name: self.bowlers[place].name.clone(),
                    });
                }
                (Some(Play::Balls(game)), Part::Out) if !game.is_complete() => {
                    Play::Dropped(game.clone())
                }
                (Some(Play::Dropped(game)), Part::Bowling) => Play::Balls(game.clone()),
                (Some(play), _) => play.clone(),
                (None, Part::Bowling) if was_deleted(&lines[place]) => Play::Out,
                (None, Part::Bowling) => unbowled,
                (None, Part::Absent) if !wanted.baker || lines[place].team.is_none() => {
                    let usual = wanted.format.line_ups.absent_score(lines[place].entry.average);
                    Play::Absent(listed.and_then(|listed| listed.score).unwrap_or(usual))
                }
                (None, _) => Play::Out,
            };
            lines[place].credits = bowled.map(|line| line.credits.clone()).unwrap_or_default();
            let before = old.iter().find(|old_line| old_line.key() == lines[place].key());
            if let Some(before) = before.filter(|_| lines[place].entry.takes_ball()) {
                lines[place].entry.ball.clone_from(&before.entry.ball);
            }
        }
        // To change who bowled a finished Baker game is to say who bowled its frames.
        let order = |lines: &[Line], team| -> Vec<_> {
            let members =
                lines.iter().filter(|line| line.entry.play == Play::Baker && line.team == team);
            members.map(|line| line.bowler).collect()
        };
        for place in 0..lines.len() {
            if is_over(old) && order(old, lines[place].team) != order(&lines, lines[place].team) {
                lines[place].credits.clear();
            }
        }
        credit_frames(&mut lines);
        Ok(lines)
    }

    fn namesakes(&self, name: &str) -> usize {
        let key = name_key(name);
        self.names().filter(|other| !other.is_empty() && name_key(other) == key).count()
    }
}

/// A line for each bowler, and then for each team that has its own. None has a part yet.
fn new_lines(old: &[Line], before: &LineUp, wanted: &LineUp, ids: &[BowlerId]) -> Vec<Line> {
    let line = |bowler, team, handicap| Line::new(bowler, team, Entry::new(Play::Out, handicap));
    let bowlers = || wanted.bowlers.iter().zip(ids);
    let has_bowled = |key| old.iter().any(|line| line.key() == key && line.entry.was_bowled());
    let bowlers_line = |(bowler, &id): (&LineUpBowler, &BowlerId)| {
        let entry = Entry { average: bowler.average, ..Entry::new(Play::Out, bowler.handicap) };
        Line::new(Some(id), bowler.team, entry)
    };
    let mut lines: Vec<_> = bowlers().map(bowlers_line).collect();
    for (team, LineUpTeam { typed, handicap, .. }) in (0..).zip(&wanted.teams) {
        let has_bowlers =
            bowlers().filter(|(bowler, _)| bowler.team == Some(team)).any(|(bowler, &id)| {
                let stands_in = bowler.part == Part::Absent && !wanted.baker;
                bowler.part == Part::Bowling || stands_in || has_bowled((Some(id), None))
            });
        let is_as_before =
            before.teams.get(usize::from(team)).is_some_and(|old_team| old_team.typed == *typed);
        let has_own_line = if has_bowlers {
            wanted.baker
        } else if is_as_before && is_over(old) {
            // Whether a team is typed is the night's, and may have changed since this game.
            has_bowled((None, Some(team)))
        } else {
            // A team that lists nobody has its total typed.
            *typed || wanted.bowlers.iter().all(|bowler| bowler.team != Some(team))
        };
        if has_own_line {
            lines.push(line(None, Some(team), *handicap));
        }
    }
    lines
}

fn has_finished(lines: &[Line], bowler: Option<BowlerId>) -> bool {
    let is_theirs =
        |line: &Line| line.entry.substitute.map_or(line.bowler, |_| line.finisher()) == bowler;
    lines.iter().any(|line| is_theirs(line) && line.entry.finished_score().is_some())
}
