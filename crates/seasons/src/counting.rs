//! A night's games stay in the night. The season reads them from there whenever it is worked out.

use std::collections::BTreeMap;

use nights::night::{Night, Part, Play};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::Season;
use pins_and_paws::league::names::{name_key, tidy_name};
use pins_and_paws::league::season::{Line, MAX_LINES, Match, Member, Score};
use serde::Serialize;

use crate::saved::{NightLink, is_same, member, side_mut};
use crate::{SavedSeason, typed};

/// What seasons need of the stored nights, by id.
#[derive(Default)]
pub struct NightStore(pub(crate) BTreeMap<String, Scores>);

pub(crate) struct Scores {
    pub date: Option<Day>,
    /// The one that it was set up for, from 1.
    pub week: Option<usize>,
    pub has_begun: bool,
    pub team_names: Vec<String>,
    /// The first game that counts toward no average, as a Baker game or a short one.
    first_unfit: Option<usize>,
    bowlers: Vec<Scored>,
}

pub(crate) struct Scored {
    /// Their name, then those that they had before.
    pub names: Vec<String>,
    /// Their team and score in each game, and then in any game to come.
    pub games: Vec<(Option<u8>, Score)>,
}

/// A season with the scores of its nights.
pub struct Resolved {
    pub season: Season,
    pub nights: Vec<CountedNight>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct CountedNight {
    pub week: usize,
    pub team: usize,
    pub night: String,
    pub state: NightState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum NightState {
    Counted,
    /// Nobody has bowled in it yet.
    Waiting,
    /// It is in the bin, or on another device.
    Missing,
    /// One of its bowlers has no name, or bowls elsewhere in that week; or the match has a Baker game or a short one.
    Unfit,
}

impl NightStore {
    pub fn put(&mut self, id: &str, night: Option<&Night>) {
        match night {
            Some(night) => self.0.insert(id.to_owned(), Scores::of(night)),
            None => self.0.remove(id),
        };
    }
}

impl Scores {
    pub fn of(night: &Night) -> Self {
        let scored = |name: &str| {
            let former = night.renames().filter(|(_, now)| *now == name).map(|(was, _)| was);
            Scored {
                names: [name].into_iter().chain(former).map(tidy_name).collect(),
                games: vec![],
            }
        };
        let mut bowlers: Vec<_> = night.names().map(scored).collect();
        let (mut team_names, mut first_unfit) = (Vec::new(), None);
        let games = (0..night.game_count()).map(Some).chain([None]);
        for (game, form) in games.filter_map(|game| night.line_up(game).ok()).enumerate() {
            first_unfit =
                first_unfit.or((form.line_up.baker || night.rules().short).then_some(game));
            for (bowler, id) in bowlers.iter_mut().zip(form.ids) {
                let listed = form.line_up.bowlers.iter().find(|entrant| entrant.id == Some(id));
                let takes_part = listed
                    .is_some_and(|entrant| entrant.part != Part::Out && entrant.replaces.is_none());
                let score = if takes_part { Score::Awaited } else { Score::Out };
                bowler.games.push((listed.and_then(|entrant| entrant.team), score));
            }
            if form.line_up.teams.len() > team_names.len() {
                team_names = form.line_up.teams.into_iter().map(|team| team.name).collect();
            }
        }
        for game in night.games() {
            let entry = game.entry;
            bowlers[game.owner].games[game.place.game].1 =
                match (&entry.play, entry.finished_score()) {
                    (Play::Absent(_), _) => Score::Absent,
                    (Play::Dropped(_), _) => Score::Left(entry.scratch()),
                    (_, Some(pins)) if entry.shared_from().is_some() => Score::Shared(pins),
                    (_, pins) => pins.map_or(Score::Awaited, Score::Pins),
                };
        }
        let week = night.week().map(usize::from);
        let (date, has_begun) = (night.date(), night.has_begun());
        Self { date, week, has_begun, team_names, first_unfit, bowlers }
    }

    /// None if a match of so many `games` has one that counts toward nobody's average.
    pub fn bowlers(&self, games: usize) -> &[Scored] {
        if self.first_unfit.is_some_and(|game| game < games) { &[] } else { &self.bowlers }
    }
}

impl Scored {
    /// Their part in a match of so many `games` for one side, if they have any.
    pub fn scores(&self, side: Option<u8>, games: usize) -> Option<Vec<Score>> {
        let score = |game: usize| match self.games[game.min(self.games.len() - 1)] {
            (team, score) if team == side => score,
            _ => Score::Out,
        };
        let scores: Vec<_> = (0..games).map(score).collect();
        scores.iter().any(|&score| score != Score::Out).then_some(scores)
    }
}

impl SavedSeason {
    /// A bowler whom only a night knows is a substitute.
    pub fn resolve(&self, store: &NightStore) -> Resolved {
        let mut season = self.season.clone();
        let count = |link: &NightLink| {
            let state = match store.0.get(&link.night) {
                None => NightState::Missing,
                Some(night) if !night.has_begun => NightState::Waiting,
                Some(night) => self
                    .count(&mut season, link, night)
                    .map_or(NightState::Unfit, |()| NightState::Counted),
            };
            CountedNight { week: link.week, team: link.team, night: link.night.clone(), state }
        };
        let nights = self.nights.iter().map(count).collect();
        Resolved { season, nights }
    }

    /// The bowler of the league whom a night knows by these names.
    pub(crate) fn known<'a>(
        &self,
        season: &'a Season,
        names: &[String],
    ) -> Option<(Option<usize>, &'a Member)> {
        let renamed = |name: &String| self.renamed.iter().rfind(|[was, _]| is_same(was, name));
        let now = |name| member(season, &renamed(name)?[1]);
        names.iter().find_map(|name| member(season, name).or_else(|| now(name)))
    }

    /// The season as it is published: with its nights' scores, and without the secretary's reasons.
    pub fn published(&self, store: &NightStore) -> Resolved {
        let mut resolved = self.resolve(store);
        let matches = resolved.season.weeks.iter_mut().flat_map(|week| &mut week.matches);
        matches.flat_map(|fixture| &mut fixture.points).for_each(|points| points.note.clear());
        resolved
    }

    fn count(&self, season: &mut Season, link: &NightLink, night: &Scores) -> Option<()> {
        let (mut lines, mut newcomers) = (Vec::new(), Vec::new());
        for bowler in night.bowlers(season.rules.games.into()) {
            let Some(scores) = bowler.scores(link.side, season.rules.games.into()) else {
                continue;
            };
            // At the lane a vacancy is called one, or nothing, and is always absent.
            let is_vacancy = (bowler.names[0].is_empty() || typed::is_vacancy(&bowler.names[0]))
                && scores[0] == Score::Absent
                && scores.iter().all(|score| matches!(score, Score::Absent | Score::Awaited));
            lines.push(match self.known(season, &bowler.names) {
                Some((_, member)) => Line::new(&member.name, scores),
                None if is_vacancy => Line::default(),
                None => {
                    newcomers.push(Member::new(&bowler.names[0], None));
                    Line::new(&bowler.names[0], scores)
                }
            });
        }
        let others = season.weeks[link.week].matches.iter().flat_map(Match::sides);
        let others = others.filter(|side| side.team != link.team).flat_map(|side| &side.lines);
        let mut taken: Vec<_> =
            others.filter_map(|other| other.bowler.as_deref()).map(name_key).collect();
        for key in lines.iter().filter_map(|line| line.bowler.as_deref()).map(name_key) {
            if key.is_empty() || taken.contains(&key) {
                return None;
            }
            taken.push(key);
        }
        (1..=MAX_LINES).contains(&lines.len()).then_some(())?;
        let side = side_mut(season, link.week, link.team).ok()?;
        for line in &mut lines {
            let planned = side.lines.iter().position(|planned| planned.bowler == line.bowler);
            line.handicap = planned.and_then(|planned| side.lines.remove(planned).handicap);
        }
        side.lines = lines;
        season.substitutes.extend(newcomers);
        Some(())
    }
}
