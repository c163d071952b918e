//! The one scorer of a match. A season's weeks and a night at the lane both bring their cards here.
//! It promises nothing to other callers.

mod cards;
mod contest;
mod points;
mod rules;

use self::cards::Fielded;
pub use self::cards::{Card, CardKind, TeamGame};
pub use self::contest::{Contest, Forfeit, Verdict};
use self::contest::{Effort, decide};
pub use self::points::Points;
pub use self::rules::{LineUpRules, MatchRules, PointRules, WonOn};

/// How a match stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchScore {
    pub sides: Vec<SideScore>,
    /// How many of the games belong to the match. The rest came after it was decided.
    pub games: usize,
    /// Whether those are all that its rules allow.
    pub is_complete: bool,
    /// The places that have points of their own.
    pub places: usize,
    pub is_decided: bool,
}

/// One side's part in a match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SideScore {
    pub games: Vec<Contest>,
    pub series: Contest,
    /// For each game, what became of each card.
    pub cards: Vec<Vec<CardScore>>,
    pub won: Points,
    /// Those of `won` that are for its pins alone, and that nobody lost.
    pub pin_points: Points,
    pub lost: Points,
    pub unearned: Points,
    /// Alone or in a tie, once the match is decided.
    pub has_won: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CardScore {
    /// Whether the team had no place for it.
    pub is_surplus: bool,
    /// What it won against those opposite. A place's series goes to the last card there.
    pub points: Points,
}

/// Scores `games`, each of which has one entry for each of so many `sides`. A lone side has a bye.
/// A match that `is_finished` ends with these games, however many its rules have.
pub fn score_match(
    rules: &MatchRules,
    sides: usize,
    games: &[Vec<TeamGame>],
    is_finished: bool,
) -> MatchScore {
    let stakes = rules.stakes();
    let mut scores = vec![SideScore::default(); sides];
    let mut fielded = Vec::new();
    let mut is_complete = false;
    for game in games {
        if is_complete {
            break;
        }
        let teams = Fielded::all(game, rules);
        let efforts: Vec<_> = teams.iter().map(Fielded::effort).collect();
        for ((score, team), contest) in
            scores.iter_mut().zip(&teams).zip(decide(&efforts, stakes.game))
        {
            score.add(contest.verdict, contest.points, stakes.game);
            score.games.push(Contest { forfeit: team.forfeit, cards: team.count(), ..contest });
            score.cards.push(team.card_scores());
        }
        fielded.push(teams);
        is_complete = rules.is_complete(fielded.len(), &scores);
    }
    let has_ended = (is_complete || is_finished) && !fielded.is_empty();

    let series: Vec<_> = (0..sides)
        .map(|side| Effort::series(fielded.iter().map(|teams| teams[side].effort()), has_ended))
        .collect();
    for (score, contest) in scores.iter_mut().zip(decide(&series, stakes.series)) {
        score.add(contest.verdict, contest.points, stakes.series);
        let forfeit = score.games.first().and_then(|game| game.forfeit);
        let is_all_forfeited = score.games.iter().all(|game| game.forfeit.is_some());
        score.series = Contest { forfeit: forfeit.filter(|_| is_all_forfeited), ..contest };
        if contest.is_complete {
            score.pin_points = stakes.for_pins(contest.total);
            score.won += score.pin_points;
        }
    }

    let most_cards = fielded.iter().flatten().map(Fielded::bowlers).max().filter(|&most| most > 0);
    let places = most_cards.unwrap_or(rules.usual_places);
    if stakes.bowler_game + stakes.bowler_series > Points::NONE {
        for place in 0..places {
            score_place(&mut scores, &fielded, place, stakes, has_ended);
        }
    }

    let is_decided = has_ended && scores.iter().all(|score| score.series.verdict.is_some());
    if is_decided {
        mark_winners(&mut scores, rules.won_on);
    }
    MatchScore { sides: scores, games: fielded.len(), is_complete, places, is_decided }
}

/// The individual points of the bowlers who are opposite each other at one place in the order.
fn score_place(
    scores: &mut [SideScore],
    fielded: &[Vec<Fielded>],
    place: usize,
    stakes: PointRules,
    has_ended: bool,
) {
    let mut award = |efforts: &[Effort], games: &[usize], stake| {
        for (side, contest) in decide(efforts, stake).into_iter().enumerate() {
            scores[side].add(contest.verdict, contest.points, stake);
            let card = |&game: &usize| Some((game, fielded[game][side].bowler_at(place)?));
            if let Some((game, card)) = games.iter().rev().find_map(card) {
                scores[side].cards[game][card].points += contest.points;
            }
        }
    };
    for (game, teams) in fielded.iter().enumerate() {
        let efforts: Vec<_> = teams.iter().map(|team| team.effort_at(place)).collect();
        award(&efforts, &[game], stakes.bowler_game);
    }
    let series = |side: usize| {
        Effort::series(fielded.iter().map(|teams| teams[side].effort_at(place)), has_ended)
    };
    let efforts: Vec<_> = (0..fielded.first().map_or(0, Vec::len)).map(series).collect();
    award(&efforts, &Vec::from_iter(0..fielded.len()), stakes.bowler_series);
}

fn mark_winners(scores: &mut [SideScore], won_on: WonOn) {
    let rank = |score: &SideScore| {
        let pins = if won_on == WonOn::Pins { score.series.total } else { 0 };
        score.series.forfeit.is_none().then_some((score.won, pins))
    };
    let best = scores.iter().filter_map(rank).max().filter(|_| scores.len() > 1);
    for score in scores {
        score.has_won = best.is_some() && rank(score) == best;
    }
}

impl SideScore {
    fn add(&mut self, verdict: Option<Verdict>, won: Points, stake: Points) {
        self.won += won;
        match verdict {
            Some(Verdict::Unearned) => self.unearned += stake,
            Some(_) => self.lost += stake.less(won).unwrap_or_default(),
            None => {}
        }
    }
}
