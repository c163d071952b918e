//! A season's match, as the scorer takes it and as the sheet shows it.

use super::{
    AverageBasis, Counted, CountedAs, Fault, LeagueAverage, Line, LineResult, Match, MatchOutcome,
    Points, Score, SeasonRules, Side, SideResult,
};
use crate::league::scoring::{
    Card, CardKind, LineUpRules, MatchRules, SideScore, TeamGame, WonOn, score_match,
};

/// What a line's `scores` count for. A vacancy has no `bowler`.
pub(super) fn count_line(
    bowler: Option<usize>,
    average: Option<LeagueAverage>,
    Line { games: scores, handicap: by_hand, .. }: &Line,
    rules: &SeasonRules,
) -> LineResult {
    let is_vacant = bowler.is_none() || scores.contains(&Score::Absent);
    let average = average.or_else(|| is_vacant.then(|| LeagueAverage::vacancy(rules)));
    let own = average.filter(|average| average.basis != AverageBasis::Vacancy);
    let absent_as = own.map_or(CountedAs::Vacancy, |_| CountedAs::Absent);
    let absent_score = rules.line_ups().absent_score(own.map(|own| own.value));
    let count = |game| {
        let (kind, pins) = match scores.get(game) {
            Some(&Score::Pins(pins)) => (CountedAs::Bowled, pins),
            Some(&Score::Shared(pins)) => (CountedAs::Shared, pins),
            Some(&Score::Left(pins)) => (CountedAs::Left, pins),
            Some(Score::Absent) | None => (absent_as, absent_score),
            Some(Score::Out) => (CountedAs::Out, 0),
            Some(Score::Awaited) => (CountedAs::Awaited, 0),
        };
        Counted { kind, pins, is_surplus: false }
    };
    let games: Vec<_> = (0..rules.games.into()).map(count).collect();
    let series = games.iter().map(|game| u32::from(game.pins)).sum();
    let handicap = by_hand.or(average.map(|average| average.handicap)).unwrap_or(0);
    let average = average.map(|average| LeagueAverage { handicap, ..average });
    let is_handicap_set = by_hand.is_some();
    LineResult { bowler, average, handicap, is_handicap_set, games, series, points: Points::NONE }
}

/// Decides a match, given the `lines` of each side. `usual_places` stands in for the size of one that has none.
pub(super) fn decide(
    written: &Match,
    lane: u16,
    lines: Vec<Vec<LineResult>>,
    rules: &SeasonRules,
    usual_places: usize,
) -> Result<MatchOutcome, Fault> {
    let game = |game| {
        written.sides().zip(&lines).map(|(side, lines)| team_game(side, lines, game)).collect()
    };
    let games: Vec<Vec<_>> = (0..rules.games.into()).map(game).collect();
    // Both teams of a league have one size of line-up, whatever each has listed.
    let listed = games.iter().flatten().map(|team| team.cards.len()).max().unwrap_or(0);
    let legal = Some(rules.line_ups().least_bowlers(listed) as u8);
    let match_rules = MatchRules {
        won_on: WonOn::Points,
        games: games.len(),
        points: rules.points,
        line_ups: LineUpRules { legal, ..rules.line_ups() },
        team_handicap: rules.team_handicap,
        usual_places,
    };
    let score = score_match(&match_rules, lines.len(), &games, true);
    let stake = rules.points.on_offer(games.len(), score.places);
    let sides = written.sides().zip(lines).zip(score.sides);
    let mut sides: Vec<_> =
        sides.map(|((side, lines), score)| side_result(side, lines, score)).collect();

    if let Some(by_hand) = &written.points {
        let left = stake.less(by_hand.won[0] + by_hand.won[1]);
        let left = left.filter(|_| sides.len() == 2 || by_hand.won[1] == Points::NONE);
        for (at, side) in sides.iter_mut().enumerate() {
            (side.won, side.lost) = (by_hand.won[at] + side.pin_points, by_hand.won[1 - at]);
            side.unearned = left.ok_or(Fault::TooManyPoints {})?;
        }
    }
    let note = written.points.as_ref().map(|points| points.note.clone());
    Ok(MatchOutcome { lane, sides, stake, is_decided: note.is_some() || score.is_decided, note })
}

fn team_game(side: &Side, lines: &[LineResult], game: usize) -> TeamGame {
    let card = |line: &LineResult| {
        let Counted { kind, pins, .. } = line.games[game];
        let kind = match kind {
            CountedAs::Bowled | CountedAs::Shared => CardKind::Bowled,
            CountedAs::Left => CardKind::Left,
            CountedAs::Absent | CountedAs::Vacancy => CardKind::Absent,
            CountedAs::Awaited => CardKind::Open,
            CountedAs::Out => return None,
        };
        let handicap = if kind == CardKind::Open { 0 } else { line.handicap.into() };
        let average = line.average.map(|average| average.value);
        Some(Card { kind, is_teams: false, scratch: pins.into(), handicap, average })
    };
    let unknown_line_up = lines.is_empty().then(|| Card { is_teams: true, ..Card::default() });
    let cards = lines.iter().filter_map(card).chain(unknown_line_up).collect();
    TeamGame { cards, is_forfeited: side.forfeits(game) }
}

fn side_result(side: &Side, mut lines: Vec<LineResult>, score: SideScore) -> SideResult {
    for (game, cards) in score.cards.iter().enumerate() {
        let listed = lines.iter_mut().filter(|line| line.games[game].kind != CountedAs::Out);
        for (line, card) in listed.zip(cards) {
            line.points += card.points;
            line.games[game].is_surplus = card.is_surplus;
        }
    }
    let SideScore { games, series, won, pin_points, lost, unearned, .. } = score;
    let forfeit = series.forfeit.is_some();
    SideResult { team: side.team, forfeit, lines, games, series, won, pin_points, lost, unearned }
}
