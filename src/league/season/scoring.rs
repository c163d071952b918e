//! The points of one match.

use std::cmp::Ordering;

use super::{
    AverageBasis, Contest, Counted, CountedAs, Fault, LeagueAverage, LineResult, Match,
    MatchOutcome, Points, Score, SeasonRules, SideResult, Verdict,
};

/// What a line's `scores` count for. A vacancy has no `bowler`.
pub(super) fn count_line(
    bowler: Option<usize>,
    average: Option<LeagueAverage>,
    scores: &[Score],
    rules: &SeasonRules,
) -> LineResult {
    let is_vacant = bowler.is_none() || scores.contains(&Score::Absent);
    let average = average.or_else(|| is_vacant.then(|| LeagueAverage::vacancy(rules)));
    let own = average.filter(|average| average.basis != AverageBasis::Vacancy);
    let count = |game| {
        let (kind, pins) = match (scores.get(game), own) {
            (Some(&Score::Pins(pins)), _) => (CountedAs::Bowled, pins),
            (Some(Score::Absent), Some(own)) => {
                (CountedAs::Absent, own.value.saturating_sub(rules.absent_less))
            }
            (Some(Score::Absent) | None, _) => (CountedAs::Vacancy, rules.vacancy),
            (Some(Score::Out), _) => (CountedAs::Out, 0),
            (Some(Score::Awaited), _) => (CountedAs::Awaited, 0),
        };
        Counted { kind, pins }
    };
    let games: Vec<_> = (0..rules.games.into()).map(count).collect();
    let series = games.iter().map(|game| u32::from(game.pins)).sum();
    LineResult { bowler, average, games, series, points: Points::NONE }
}

/// Decides a match whose `sides` have their lines. `line_up` stands in for the size of one that has none.
pub(super) fn decide(
    written: &Match,
    lane: u16,
    mut sides: Vec<SideResult>,
    rules: &SeasonRules,
    line_up: usize,
) -> Result<MatchOutcome, Fault> {
    let (games, points) = (usize::from(rules.games), rules.points);
    let fielded = |side| (0..games).map(move |game| places(side, game).count());
    let size = sides.iter().flat_map(fielded).max().filter(|&size| size > 0).unwrap_or(line_up);
    let has_duels = points.bowler_game + points.bowler_series > Points::NONE;

    for game in (0..games).map(Some).chain([None]) {
        let (for_team, for_bowler) = match game {
            Some(_) => (points.game, points.bowler_game),
            None => (points.series, points.bowler_series),
        };
        let span = game.map_or(0..games, |game| game..game + 1);
        let bout = |sides: &mut [SideResult], place, stake| {
            let effort = |side: Option<&SideResult>| {
                side.filter(|side| !side.forfeit)
                    .map(|side| Effort::of(side, span.clone(), place, rules))
            };
            let efforts = [effort(sides.first()), effort(sides.get(1))];
            for (at, side) in sides.iter_mut().enumerate() {
                let verdict = judge(efforts[at], efforts[1 - at]);
                let won = side.award(verdict, stake);
                if place.is_none() {
                    let effort = Effort::of(side, span.clone(), None, rules);
                    side.record(game, effort, efforts[1 - at].is_none(), verdict, won);
                } else if let Some(line) = efforts[at].and_then(|effort| effort.last_line) {
                    side.lines[line].points += won;
                }
            }
        };
        bout(&mut sides, None, for_team);
        for place in (0..size).filter(|_| has_duels) {
            bout(&mut sides, Some(place), for_bowler);
        }
    }

    let stake = points.game.times(games)
        + points.series
        + (points.bowler_game.times(games) + points.bowler_series).times(size);
    if let Some(by_hand) = &written.points {
        let left = stake.less(by_hand.won[0] + by_hand.won[1]);
        let left = left.filter(|_| sides.len() == 2 || by_hand.won[1] == Points::NONE);
        for (at, side) in sides.iter_mut().enumerate() {
            (side.won, side.lost) = (by_hand.won[at], by_hand.won[1 - at]);
            side.unearned = left.ok_or(Fault::TooManyPoints {})?;
        }
    }
    let is_settled = |side: &SideResult| side.series.verdict.is_some();
    let note = written.points.as_ref().map(|points| points.note.clone());
    let is_decided = note.is_some() || sides.iter().all(is_settled);
    Ok(MatchOutcome { lane, sides, stake, is_decided, note })
}

/// The lines that have a place in a game, in order.
fn places(side: &SideResult, game: usize) -> impl Iterator<Item = (usize, &LineResult)> {
    side.lines.iter().enumerate().filter(move |(_, line)| line.games[game].kind != CountedAs::Out)
}

/// What a team, or one place in its order, has bowled over some games.
#[derive(Clone, Copy, Default)]
struct Effort {
    scratch: u32,
    handicap: u32,
    target: u32,
    is_awaited: bool,
    /// None if nobody had the place.
    last_line: Option<usize>,
}

impl Effort {
    fn of(
        side: &SideResult,
        games: std::ops::Range<usize>,
        place: Option<usize>,
        rules: &SeasonRules,
    ) -> Self {
        let mut effort = Self::default();
        for game in games {
            effort.is_awaited |= places(side, game).next().is_none();
            for (at, (index, line)) in places(side, game).enumerate() {
                let Counted { kind, pins } = line.games[game];
                effort.is_awaited |= kind == CountedAs::Awaited;
                if place.is_none_or(|place| place == at) {
                    let average = line.average.map_or(0, |average| average.value);
                    effort.scratch += u32::from(pins);
                    effort.handicap += if kind == CountedAs::Awaited { 0 } else { line.handicap() };
                    effort.target += u32::from(average.saturating_sub(rules.bye_allowance()));
                    effort.last_line = Some(index);
                }
            }
        }
        effort
    }

    /// Even a gutter game beats an empty place.
    fn rank_key(self) -> Option<u32> {
        self.last_line.map(|_| self.scratch + self.handicap)
    }
}

/// A side that has forfeited, or is the bye, has no effort.
fn judge(own: Option<Effort>, opposite: Option<Effort>) -> Option<Verdict> {
    let Some(own) = own else { return Some(Verdict::Lost) };
    if own.is_awaited || opposite.is_some_and(|rival| rival.is_awaited) {
        return None;
    }
    Some(match opposite.map(|rival| own.rank_key().cmp(&rival.rank_key())) {
        Some(Ordering::Greater) => Verdict::Won,
        Some(Ordering::Less) => Verdict::Lost,
        _ if own.last_line.is_none() => Verdict::Unearned,
        Some(Ordering::Equal) => Verdict::Tied,
        None if own.scratch >= own.target => Verdict::Won,
        None => Verdict::Unearned,
    })
}

impl SideResult {
    /// Returns what it won.
    fn award(&mut self, verdict: Option<Verdict>, stake: Points) -> Points {
        let before = self.won;
        match verdict {
            Some(Verdict::Won) => self.won += stake,
            Some(Verdict::Tied) => {
                self.won += stake.half();
                self.lost += stake.half();
            }
            Some(Verdict::Lost) => self.lost += stake,
            Some(Verdict::Unearned) => self.unearned += stake,
            None => {}
        }
        self.won.less(before).unwrap_or_default()
    }

    fn record(
        &mut self,
        game: Option<usize>,
        Effort { scratch, handicap, target, is_awaited, .. }: Effort,
        is_alone: bool,
        verdict: Option<Verdict>,
        points: Points,
    ) {
        let target = (is_alone && !self.forfeit && !self.lines.is_empty()).then_some(target);
        let (total, is_complete) = (scratch + handicap, !is_awaited);
        let contest = Contest { scratch, handicap, total, is_complete, target, verdict, points };
        match game {
            Some(_) => self.games.push(contest),
            None => self.series = contest,
        }
    }
}
