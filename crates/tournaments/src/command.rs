//! Setting a tournament up, and changing it.

use pins_and_paws::bowling::PERFECT_GAME;
use pins_and_paws::league::names::{name_key, tidy_name};
use pins_and_paws::league::season::{Score, within};
use serde::Deserialize;
use sheets::{ListedEntrant, read_entrants};

use crate::error::{Checked, TournamentProblem as Problem, found};
use crate::saved::{Entrant, Id, MAX_ENTRANTS, VERSION};
use crate::scoring::Counted;
use crate::{LaneGames, Tournament, TournamentSettings};

/// A number that stands for an entrant is their id.
#[derive(Debug, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum TournamentCommand {
    Settings(TournamentSettings),
    /// A game, from 0, of the qualifying round or of the match `against` someone.
    Score {
        entrant: u16,
        against: Option<u16>,
        game: usize,
        text: String,
    },
    /// Says that every qualifying game which is still awaited was missed.
    MissTheRest {},
    Enter(EntrantForm),
    Withdraw(u16, bool),
    Remove(u16),
    /// Says whose scores a night has under another name.
    Identify(String, u16),
    /// Says that they belong to nobody who is entered.
    Ignore(String),
    /// Those who have won a place in the roll-off for the cut.
    RollOff(Vec<u16>),
    /// Two bowlers who tied a match, and whether the first won their roll-off. None takes that back.
    MatchRollOff(u16, u16, Option<bool>),
    /// Fixes the seeds, before a match goes to the lane.
    BeginFinal {},
    /// Whether a final that has begun takes the board's new seeds.
    Reseed(bool),
}

#[derive(Debug, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct EntrantForm {
    /// None for a newcomer.
    pub id: Option<u16>,
    pub name: String,
    pub average: Option<u16>,
    pub team: String,
    pub division: String,
    /// With none, their team's lane or the emptiest.
    pub lane: Option<usize>,
}

impl Tournament {
    /// A tournament of the entrants in a pasted list.
    pub fn new(settings: TournamentSettings, list: &str) -> Checked<Self> {
        let listed = read_entrants(list)
            .map_err(|unread| Problem::UnreadEntrant { line: unread.line, text: unread.text })?;
        within("entrants", listed.len(), 2, MAX_ENTRANTS)?;
        let mut tournament = Self { version: VERSION, settings, ..Self::default() };
        for ListedEntrant { name, average, team, division } in listed {
            let id = tournament.new_id(&name);
            tournament.entrants.push(Entrant {
                id,
                name,
                average,
                team,
                division,
                ..Entrant::default()
            });
        }
        tournament = tournament.checked()?;
        tournament.spread();
        tournament.check_lanes().map(|()| tournament)
    }

    /// The tournament after a command. This one stays as it is.
    pub fn apply(&self, command: TournamentCommand, lanes: &[LaneGames]) -> Checked<Self> {
        use TournamentCommand as Do;
        let (mut next, counted) = (self.clone(), self.counted(lanes));
        let place_of = |id| found(self.place_of(id));
        let earned = || counted.seeds(&counted.qualifying());
        let seeds = || {
            found(
                counted
                    .draw(earned())
                    .map(|draw| self.ids_of(&draw.seeds))
                    .filter(|seeds| !seeds.is_empty()),
            )
        };
        let has_final_begun = || counted.draw(earned()).is_some_and(|draw| draw.has_begun);
        match command {
            Do::Settings(settings) => next.set(settings, &counted, has_final_begun())?,
            Do::Score { entrant, against, game, text } => {
                let place = place_of(entrant)?;
                found((game < self.settings.length(against)).then_some(()))?;
                if counted.sources.contains_key(&(place, against, game)) {
                    return Err(Problem::ScoreIsFromLane {}.into());
                }
                if let Some(against) = against {
                    next.seeds = seeds()?;
                    found(
                        [entrant, against].iter().all(|id| next.seeds.contains(id)).then_some(()),
                    )?;
                }
                next.entrants[place].set_score(against, game, score(&text)?);
            }
            Do::MissTheRest {} => {
                for place in counted.awaited() {
                    let awaited = counted
                        .games(place, None)
                        .enumerate()
                        .filter(|(_, score)| *score == Score::Awaited);
                    awaited.for_each(|(game, _)| {
                        next.entrants[place].set_score(None, game, Score::Out)
                    });
                }
            }
            Do::Enter(form) => next.enter(form, lanes)?,
            Do::Withdraw(id, withdrawn) => next.entrants[place_of(id)?].withdrawn = withdrawn,
            Do::Remove(id) => {
                let entrant = &counted.all.entrants[place_of(id)?];
                if entrant.has_bowled(false) || self.seeds.contains(&id) && has_final_begun() {
                    return Err(Problem::EntrantHasBowled { name: entrant.name.clone() }.into());
                }
                next.entrants.retain(|entrant| entrant.id != id);
            }
            Do::Identify(name, id) => {
                let place = place_of(id)?;
                let is_theirs = |night: &str| {
                    counted
                        .strangers
                        .iter()
                        .any(|series| series.name == name && series.night == night)
                };
                if counted.sources.iter().any(|(cell, night)| cell.0 == place && is_theirs(night)) {
                    return Err(
                        Problem::AlreadyOnLane { name: self.entrants[place].name.clone() }.into()
                    );
                }
                next.entrants[place].aliases.push(name);
            }
            Do::Ignore(name) => next.guests.push(name),
            Do::RollOff(winners) => {
                next.roll_off = [self.ids_of(&found(counted.qualifying().1)?.among), winners]
            }
            Do::MatchRollOff(one, other, has_won) => {
                let pairs = [[one, other], [other, one]];
                next.match_roll_offs.retain(|pair| !pairs.contains(pair));
                next.match_roll_offs.extend(has_won.map(|has_won| pairs[usize::from(!has_won)]));
                store::sort_by_key(&mut next.match_roll_offs, |&pair| pair);
            }
            Do::BeginFinal {} => next.seeds = seeds()?,
            Do::Reseed(true) => {
                (next.seeds, next.declined) = (self.ids_of(&found(earned())?), Vec::new())
            }
            Do::Reseed(false) => next.declined = self.ids_of(&found(earned())?),
        }
        next.checked()
    }

    fn set(
        &mut self,
        settings: TournamentSettings,
        counted: &Counted,
        has_final_begun: bool,
    ) -> Checked {
        settings.check()?;
        let (was, entrants) =
            (std::mem::replace(&mut self.settings, settings), &counted.all.entrants);
        let has_scores = |&game: &usize| {
            entrants.iter().any(|entrant| entrant.score(None, game).pins().is_some())
        };
        if let Some(game) = (self.settings.games..was.games).find(has_scores) {
            return Err(Problem::GameHasScores { game: game + 1 }.into());
        }
        let format = |settings: &TournamentSettings| {
            (settings.games, settings.final_kind, settings.length(Some(0)))
        };
        if has_final_begun && format(&self.settings) != format(&was) {
            return Err(Problem::FinalHasBegun {}.into());
        }
        if self.settings.first_lane != was.first_lane && !counted.sources.is_empty() {
            return Err(Problem::LanesHaveBegun {}.into());
        }
        for entrant in &mut self.entrants {
            entrant.lane = (entrant.lane + self.settings.first_lane).saturating_sub(was.first_lane);
        }
        match self.settings.lanes {
            lanes if lanes == was.lanes => return Ok(()),
            Some(_) if entrants.iter().any(|entrant| entrant.has_bowled(false)) => self.close_up(),
            _ => self.spread(),
        }
        self.check_lanes()
    }

    fn enter(&mut self, form: EntrantForm, lanes: &[LaneGames]) -> Checked {
        let EntrantForm { id, name, average, team, division, lane } = form;
        let (lane, numbers) =
            (lane.unwrap_or_else(|| self.lane_for(&team)), self.settings.lane_numbers());
        within("lane", lane, numbers.start, numbers.end - 1)?;
        let id: Id = id.unwrap_or_else(|| {
            let id = self.new_id(&name);
            self.entrants.push(Entrant { id, ..Entrant::default() });
            id
        });
        let place = found(self.place_of(id))?;
        let entrant = &mut self.entrants[place];
        // A lane that has their scores still calls them by their old name.
        let was = std::mem::replace(&mut entrant.name, tidy_name(&name));
        let is_at_lane = lanes.iter().any(|series| name_key(&series.name) == name_key(&was));
        if is_at_lane && name_key(&was) != name_key(&name) && !entrant.aliases.contains(&was) {
            entrant.aliases.push(was);
        }
        (entrant.average, entrant.team, entrant.division, entrant.lane) =
            (average, team, division, lane);
        self.check_lanes()
    }
}

/// A dash or an absence is a game that was missed.
fn score(text: &str) -> Checked<Score> {
    match seasons::typed_score(text) {
        Some(score @ (Score::Pins(..=PERFECT_GAME) | Score::Awaited | Score::Out)) => Ok(score),
        Some(Score::Absent) => Ok(Score::Out),
        _ => Err(Problem::NotPins { text: text.chars().take(20).collect() }.into()),
    }
}
