//! One change to a season.

use pins_and_paws::league::names::tidy_name;
use pins_and_paws::league::season::{HandPoints, SeasonRules};
use pins_and_paws::league::{Season, standings};
use serde::Deserialize;

use crate::dates::skip_date;
use crate::error::{Edited, found};
use crate::grid::{self, Cell};
use crate::saved::{match_mut, side_mut, sides_mut};
use crate::{NightStore, RosterForm, SavedSeason, line_ups, paste};

/// Weeks, teams and lines count from 0.
#[derive(Clone, Debug, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", deny_unknown_fields)]
pub enum SeasonCommand {
    Type(Cell, String),
    Paste(Cell, String),
    /// With no name, a vacancy.
    SetBowler(Cell, #[tsify(type = "string | null")] Option<String>),
    /// From the cell's game on.
    Substitute(Cell, String),
    AddLine(Cell),
    RemoveLine(Cell),
    /// With none, the line's average gives it again.
    SetHandicap(Cell, #[tsify(type = "number | null")] Option<i16>),
    /// Of the match that a `team` is in. `forfeits` is by side, and then by game.
    Rule {
        week: usize,
        team: usize,
        forfeits: Vec<Vec<bool>>,
        #[tsify(type = "HandPoints | null")]
        points: Option<HandPoints>,
    },
    SwapTeams {
        week: usize,
        teams: [usize; 2],
    },
    CountNight {
        week: usize,
        night: String,
        /// A name that the night has, and the bowler of the league who was meant.
        #[serde(default)]
        names: Vec<[String; 2]>,
    },
    ReleaseNight(String),
    SetWeek {
        week: usize,
        #[tsify(type = "string | null")]
        date: Option<String>,
        position_round: bool,
        starts_half: bool,
    },
    /// Nobody bowls on that week's date.
    SkipDate(usize),
    AddWeek {},
    RemoveWeek(usize),
    SetRoster(RosterForm),
    RemoveTeam(usize),
    /// Whether a team has left the league.
    SetWithdrawn(usize, bool),
    /// The team that won the roll-off of a `half`, from 1, or with none that for the championship.
    SetRollOff {
        #[tsify(type = "number | null")]
        half: Option<u8>,
        #[tsify(type = "number | null")]
        winner: Option<usize>,
    },
    SetRules {
        name: String,
        rules: SeasonRules,
    },
    /// Another edition of the league's file.
    Replace(Season),
}

impl SavedSeason {
    /// The season after a command, if that is still right, with its nights and without.
    pub fn apply(mut self, command: SeasonCommand, store: &NightStore) -> Edited<Self> {
        self.execute(command, store)?;
        let saved = self.checked()?;
        if !saved.nights.is_empty() {
            standings(&saved.resolve(store).season)?;
        }
        Ok(saved)
    }

    fn execute(&mut self, command: SeasonCommand, store: &NightStore) -> Edited {
        use SeasonCommand as Do;
        let mut edit = |week, change: &mut dyn FnMut(&mut Season) -> Edited| {
            self.edit_week(week, store, change)?;
            self.reopen_round(week, store)
        };
        match command {
            Do::Type(cell, text) => {
                edit(cell.week, &mut |season| grid::type_score(season, cell, &text))
            }
            Do::Paste(cell, text) => {
                edit(cell.week, &mut |season| paste::paste(season, cell, &text))
            }
            Do::SetBowler(cell, name) => {
                edit(cell.week, &mut |season| line_ups::set_bowler(season, cell, name.as_deref()))
            }
            Do::Substitute(cell, name) => {
                edit(cell.week, &mut |season| line_ups::substitute(season, cell, &name))
            }
            Do::AddLine(Cell { week, team, .. }) => edit(week, &mut |season| {
                side_mut(season, week, team).map(|side| side.lines.push(Default::default()))
            }),
            Do::RemoveLine(cell) => {
                edit(cell.week, &mut |season| line_ups::remove_line(season, cell))
            }
            Do::SetHandicap(Cell { week, team, line, .. }, handicap) => edit(week, &mut |season| {
                found(side_mut(season, week, team)?.lines.get_mut(line))
                    .map(|line| line.handicap = handicap)
            }),
            Do::Rule { week, team, forfeits, points } => edit(week, &mut |season| {
                let written = match_mut(season, week, team)?;
                written.points =
                    points.as_ref().map(|given| HandPoints::new(given.won, tidy_name(&given.note)));
                for (side, games) in written.sides_mut().zip(&forfeits) {
                    side.forfeit = !games.is_empty() && !games.contains(&false);
                    let some = (1..=u8::MAX)
                        .zip(games)
                        .filter(|&(_, &is_forfeited)| is_forfeited && !side.forfeit);
                    side.forfeited_games = some.map(|(game, _)| game).collect();
                }
                Ok(())
            }),
            Do::SwapTeams { week, teams } => {
                self.edit_week(week, store, &mut |_| Ok(()))?;
                self.swap_teams(week, teams)
            }
            Do::CountNight { week, night, names } => self.count_night(week, &night, &names, store),
            Do::ReleaseNight(night) => {
                self.nights.retain(|link| link.night != night);
                Ok(())
            }
            Do::SetWeek { week, date, position_round, starts_half } => {
                self.set_position_round(week, position_round)?;
                let week = &mut self.season.weeks[week];
                (week.date, week.starts_half) = (date, starts_half);
                Ok(())
            }
            Do::SkipDate(week) => skip_date(&mut self.season.weeks, week),
            Do::AddWeek {} => self.add_week(),
            Do::RemoveWeek(week) => self.remove_week(week),
            Do::SetRoster(form) => self.set_roster(form, &self.resolve(store).season),
            Do::RemoveTeam(team) => self.remove_team(team),
            Do::SetWithdrawn(team, withdrawn) => self.set_withdrawn(team, withdrawn),
            Do::SetRollOff { half, winner } => {
                for (place, team) in self.season.teams.iter_mut().enumerate() {
                    let has_won = winner == Some(place);
                    team.won_roll_offs.retain(|&won| Some(won) != half);
                    team.won_roll_offs.extend(half.filter(|_| has_won));
                    team.won_final = if half.is_none() { has_won } else { team.won_final };
                }
                Ok(())
            }
            Do::Replace(season) => {
                self.replace(season, store);
                Ok(())
            }
            Do::SetRules { name, rules } => {
                if rules.games != self.season.rules.games {
                    let unbowled = sides_mut(&mut self.season).filter(|side| !side.has_scores());
                    for side in unbowled {
                        side.lines.clear();
                        side.forfeited_games.retain(|&game| game <= rules.games);
                    }
                }
                (self.season.name, self.season.rules) = (tidy_name(&name), rules);
                Ok(())
            }
        }
    }
}
