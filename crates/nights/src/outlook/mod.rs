//! How a game may still end: what each bowler needs, their pace, and their chance of winning.
//!
//! The chance is exact for a model in which each ball is drawn on its own from the bowler's
//! [`Profile`]. Real bowlers have streaks, so it is shown as an estimate.

mod chances;
mod past;
mod profile;
mod spread;

pub use past::Past;
pub(crate) use past::{USUAL_LENGTH, high_series};
pub use profile::Profile;
pub use spread::final_scores;

use serde::Serialize;

use self::chances::{Spread, chances_of_winning};
use super::night::{Entry, Line, Night, NightError, Play, is_over};

/// Until a bowler has finished this many frames, a long shot is not given as a number.
const EARLY_FRAMES: u8 = 7;
const LONG_SHOT: f64 = 0.1;

/// The outlook of one game of a night.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outlook {
    /// By line, while bowlers play for themselves, unless they are absent or gone.
    pub contenders: Vec<Option<Contender>>,
    /// For someone who bowls alone.
    pub pace: Option<Pace>,
    /// The lines that have ended on their bowler's best score.
    pub personal_bests: Vec<usize>,
    /// The lines that have ended their bowler's best series, each with its total.
    pub best_series: Vec<(usize, u16)>,
}

/// One bowler's outlook. Handicaps count throughout.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Contender {
    /// The least that they must add to pass every other total as it stands; 0 if they already do.
    pub to_pass: u32,
    /// Whether their remaining balls can add that much.
    pub can_pass: bool,
    /// Their chance of winning, from 0 to 1. A tie is shared.
    pub chance: f64,
    pub prospect: Prospect,
}

/// How a chance is to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Prospect {
    /// No balls can change it.
    Won,
    Lost,
    /// A long shot and its opposite, with too much of the game left for a number.
    Behind,
    Ahead,
    Open,
}

/// Scratch scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Pace {
    /// The mean of the scores that the game may end on, from its first ball to its last.
    pub expected: Option<u16>,
    /// Their average without this game.
    pub average: Option<u16>,
    /// The lowest score that raises it, if one game can.
    pub to_raise: Option<u16>,
    /// Whether this game has reached that, or still can.
    pub has_raised: bool,
    pub can_raise: bool,
}

/// Follows one game. A ball changes one line, so what was worked out for the others is kept.
pub struct Forecast {
    pasts: Vec<Past>,
    known: Vec<Option<(Entry, Spread)>>,
    has_contenders: bool,
}

impl Forecast {
    /// Takes a past for each line.
    pub fn new(pasts: Vec<Past>) -> Self {
        Self { known: vec![None; pasts.len()], pasts, has_contenders: true }
    }

    /// Whether to work out the contenders, which is most of the work.
    #[must_use]
    pub fn with_contenders(self, has_contenders: bool) -> Self {
        Self { has_contenders, ..self }
    }

    /// Each bowler's balls in this game are added to their profile.
    ///
    /// # Errors
    /// If there is no such game, or it has other lines than the forecast.
    pub fn outlook(&mut self, night: &Night, game: usize) -> Result<Outlook, NightError> {
        let lines = night.lines(game)?;
        if lines.len() != self.pasts.len() {
            return Err(NightError::NoSuchGame {});
        }
        let places = || 0..lines.len();
        let playing: Vec<_> = places().filter(|&place| lines[place].entry.contends()).collect();
        let is_best = |&place: &usize| {
            lines[place]
                .entry
                .final_score()
                .is_some_and(|score| self.pasts[place].game_beaten_by(score).is_some())
        };
        let personal_bests = places().filter(is_best).collect();
        let best_series = places().filter_map(|place| {
            let scores = night.final_scores(night.bowler_of(&lines[place])?);
            let up_to = |end| high_series(&scores[..scores.partition_point(|&(at, _)| at < end)]);
            let total = up_to(game + 1).filter(|&total| Some(total) > up_to(game))?;
            self.pasts[place].series_beaten_by(total).map(|_| (place, total))
        });
        let (contenders, best_series) = (vec![None; lines.len()], best_series.collect());
        let mut outlook = Outlook { contenders, pace: None, personal_bests, best_series };
        match playing[..] {
            _ if night.is_team_play(lines) => {}
            [alone] => outlook.pace = Some(self.pace(alone, &lines[alone].entry)),
            _ if !self.has_contenders => {}
            _ if is_over(lines) || playing.iter().all(|&place| lines[place].entry.is_blank()) => {}
            _ if playing.iter().any(|&place| lines[place].entry.play == Play::Awaited) => {}
            _ => {
                for (&place, contender) in playing.iter().zip(self.contenders(lines, &playing)) {
                    outlook.contenders[place] = Some(contender);
                }
            }
        }
        Ok(outlook)
    }

    fn pace(&mut self, place: usize, entry: &Entry) -> Pace {
        let is_under_way = entry.in_play().is_some() && !entry.is_blank();
        let mean = is_under_way.then(|| self.spread(place, entry).mean());
        let (past, score) = (&self.pasts[place], entry.scratch());
        let to_raise = past.to_raise_average();
        Pace {
            expected: mean
                .map(|mean| (mean.round() as i32 - i32::from(entry.handicap) - HEADROOM) as u16),
            average: past.average(),
            to_raise,
            has_raised: to_raise.is_some_and(|wanted| score >= wanted),
            can_raise: to_raise.is_some_and(|wanted| score + best_remaining(entry) >= wanted),
        }
    }

    fn contenders(&mut self, lines: &[Line], playing: &[usize]) -> Vec<Contender> {
        let field: Vec<_> =
            playing.iter().map(|&place| self.spread(place, &lines[place].entry)).collect();
        let least = |entry: &Entry| entry.totals().total;
        let most = |entry: &Entry| least(entry) + u32::from(best_remaining(entry));
        let contender = |(&place, chance): (&usize, f64)| {
            let entry = &lines[place].entry;
            let rivals = || {
                playing.iter().filter(|&&other| other != place).map(|&other| &lines[other].entry)
            };
            let lead = rivals().map(least).max().unwrap_or(0);
            let is_early = entry
                .in_play()
                .is_some_and(|game| game.position().frames_finished() < EARLY_FRAMES);
            let prospect = match chance {
                _ if rivals().all(|rival| most(rival) < least(entry)) => Prospect::Won,
                _ if most(entry) < lead => Prospect::Lost,
                _ if is_early && chance < LONG_SHOT => Prospect::Behind,
                _ if is_early && chance > 1.0 - LONG_SHOT => Prospect::Ahead,
                _ => Prospect::Open,
            };
            let to_pass = (lead + 1).saturating_sub(least(entry));
            Contender { to_pass, can_pass: most(entry) > lead, chance, prospect }
        };
        playing.iter().zip(chances_of_winning(&field)).map(contender).collect()
    }

    fn spread(&mut self, place: usize, entry: &Entry) -> Spread {
        let known = self.known[place].take().filter(|(known, _)| known == entry);
        let known = known.unwrap_or_else(|| {
            (entry.clone(), spread_of(entry, self.pasts[place].profile.clone()))
        });
        self.known[place].insert(known).1.clone()
    }
}

/// Added to every total, so that a handicap below 0 leaves none there.
const HEADROOM: i32 = pins_and_paws::league::MAX_HANDICAP as i32;

fn best_remaining(entry: &Entry) -> u16 {
    entry.in_play().map_or(0, |game| game.position().best_remaining())
}

fn spread_of(entry: &Entry, mut profile: Profile) -> Spread {
    let Some(game) = entry.in_play() else {
        return Spread::certain((entry.totals().total as i32 + HEADROOM) as usize);
    };
    profile.add(game);
    let scores = final_scores(game, |position, pins| profile.chance(position, pins));
    Spread::new((i32::from(entry.handicap) + HEADROOM) as usize, &scores)
}
