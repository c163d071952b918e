//! A night's cards, put to the scorer of matches: team against team, or each bowler for themselves.

use std::cmp::Ordering;

use serde::Serialize;

use super::{Entry, Format, Line, Night, Place, PlayState, has_begun, is_over, is_waiting};
use pins_and_paws::league::scoring::{
    self, Card, CardKind, CardScore, LineUpRules, MatchRules, SideScore, TeamGame, Verdict,
    score_match,
};

/// How the teams stand over the whole night.
pub(super) struct Standings {
    /// Whether teams meet. If not, their totals win nothing.
    pub is_match: bool,
    pub is_decided: bool,
    /// The places of the games that decide it. Later ones are the bowlers' own.
    pub games: Vec<usize>,
    /// Whether the match has no game left after those.
    is_complete: bool,
    pub teams: Vec<SideScore>,
}

impl Standings {
    /// Whether a game comes after the match.
    pub fn is_extra(&self, game: usize) -> bool {
        self.is_complete && self.games.last().is_some_and(|&last| game > last)
    }

    /// Whether a team beyond the first two had no part in a match that is decided.
    pub fn is_guest(&self, team: usize) -> bool {
        let has_bowled = self.teams[team].games.iter().any(|game| game.cards > 0);
        self.is_match && self.is_decided && team > 1 && !has_bowled
    }
}

/// How the teams stand in one game.
pub(super) struct GameScore {
    pub teams: Vec<scoring::Contest>,
    /// By line.
    pub cards: Vec<CardScore>,
    /// By line, where bowlers play for themselves.
    pub winners: Vec<bool>,
}

/// A game that holds up the result.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
pub struct Waiting {
    pub game: usize,
    /// Who has yet to finish it, by their places among the names.
    pub bowlers: Vec<usize>,
}

/// How a game went for one who finished it, handicaps included.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contest {
    pub is_of_teams: bool,
    pub against_best_rival: Ordering,
}

impl Night {
    /// Whether teams meet in a game, though one may sit it out. A league's lone team has a bye.
    pub(crate) fn is_team_play(&self, lines: &[Line]) -> bool {
        let mut listed = self.games.iter().flatten().filter_map(|line| line.team);
        let counting = lines.iter().filter(|line| line.entry.counts()).find_map(|line| line.team);
        counting.is_some_and(|team| self.format.week.is_some() || listed.any(|other| other != team))
    }

    pub(super) fn standings(&self) -> Standings {
        let mut games: Vec<_> =
            (0..self.games.len()).filter(|&game| has_begun(&self.games[game])).collect();
        let is_match = games.iter().any(|&game| self.is_team_play(&self.games[game]));
        games.retain(|&game| !is_match || self.is_team_play(&self.games[game]));
        let cards: Vec<_> = games.iter().map(|&game| self.team_cards(&self.games[game])).collect();
        let score =
            score_match(&self.team_rules(is_match), self.teams.len(), &cards, self.is_finished);
        games.truncate(score.games);
        let is_at_rest = || games.iter().all(|&game| is_over(&self.games[game]));
        let is_decided = score.is_decided && (is_match || is_at_rest());
        Standings {
            is_match,
            is_decided,
            games,
            is_complete: score.is_complete,
            teams: score.sides,
        }
    }

    /// A game that is no part of the match has its winner, and no points.
    pub(super) fn game_score(&self, standings: &Standings, game: usize) -> GameScore {
        let lines = &self.games[game];
        let is_team_play = self.is_team_play(lines);
        let alone;
        let (teams, index) = match standings.games.iter().position(|&counted| counted == game) {
            Some(index) => (&standings.teams, index),
            None => {
                alone = self.score_teams(lines);
                (&alone, 0)
            }
        };
        let mut cards: Vec<_> = teams.iter().map(|team| team.cards[index].iter()).collect();
        let card = |line: &Line| {
            let team = line.team.filter(|_| line.entry.counts())?;
            cards[usize::from(team)].next().copied()
        };
        let contest = |(place, team): (usize, &SideScore)| {
            let mut contest = team.games[index];
            if !is_team_play || (standings.is_guest(place) && contest.cards == 0) {
                (contest.verdict, contest.forfeit, contest.target) = (None, None, None);
            }
            contest
        };
        let rivals: Vec<_> = lines.iter().filter(|line| line.entry.counts()).collect();
        let is_contest = !is_team_play && is_over(lines) && rivals.len() > 1;
        let mut verdicts = lone_verdicts(if is_contest { &rivals } else { &[] }).into_iter();
        let has_won = |line: &Line| line.entry.counts() && is_win(verdicts.next().flatten());
        GameScore {
            teams: teams.iter().enumerate().map(contest).collect(),
            cards: lines.iter().map(card).map(Option::unwrap_or_default).collect(),
            winners: lines.iter().map(has_won).collect(),
        }
    }

    /// The first game of the match that is not over.
    pub(super) fn waiting(&self, standings: &Standings) -> Option<Waiting> {
        let game = standings.games.iter().copied().find(|&game| is_waiting(&self.games[game]))?;
        let waiting = self.games[game].iter().filter(|line| line.entry.is_waiting());
        let bowlers = waiting.filter_map(|line| self.bowler_of(line)).collect();
        Some(Waiting { game, bowlers }).filter(|_| !standings.is_decided)
    }

    /// Whether any point had to be earned against an average.
    pub(super) fn uses_averages(&self) -> bool {
        let is_earned = |lines: &Vec<Line>| {
            let mut games = self.score_teams(lines).into_iter().map(|team| team.games[0]);
            self.format.has_individual_points()
                || self.format.team_handicap.is_some()
                || games.any(|game| game.forfeit.is_some() || game.target.is_some())
        };
        self.games
            .iter()
            .filter(|lines| has_begun(lines) && self.is_team_play(lines))
            .any(is_earned)
    }

    /// Whether a league's match lacks an average, so that the league may give other points.
    pub(super) fn lacks_average(&self, standings: &Standings) -> bool {
        let lacks = |line: &Line| {
            line.team.is_some() && line.entry.counts() && line.entry.average.is_none()
        };
        let mut games = (0..self.games.len()).filter(|&game| !standings.is_extra(game));
        self.format.week.is_some() && games.any(|game| self.games[game].iter().any(lacks))
    }

    /// `None` until the game is over, or if it had no rival. Nobody is their namesake's rival.
    pub(crate) fn contest(&self, place: Place) -> Option<Contest> {
        let (lines, line) = (self.lines(place.game).ok()?, self.line(place).ok()?);
        line.entry.final_score().filter(|_| is_over(lines))?;
        let is_of_teams = self.is_team_play(lines);
        let verdict = if is_of_teams {
            let teams = self.score_teams(lines);
            let has_rival = teams.iter().filter(|team| team.games[0].cards > 0).count() > 1;
            teams[usize::from(line.team?)].games[0].verdict.filter(|_| has_rival)
        } else {
            let name = |line| self.bowler_of(line).map(|bowler| &self.bowlers[bowler].name);
            let rivals =
                lines.iter().filter(|other| other.entry.contends() && name(other) != name(line));
            let all: Vec<_> = [line].into_iter().chain(rivals).collect();
            lone_verdicts(&all)[0].filter(|_| all.len() > 1)
        };
        let against_best_rival = match verdict? {
            Verdict::Won => Ordering::Greater,
            Verdict::Tied => Ordering::Equal,
            Verdict::Lost => Ordering::Less,
            _ => return None,
        };
        Some(Contest { is_of_teams, against_best_rival })
    }

    fn score_teams(&self, lines: &[Line]) -> Vec<SideScore> {
        let mut rules = self.team_rules(self.is_team_play(lines));
        rules.won_on = scoring::WonOn::Pins;
        score_match(&rules, self.teams.len(), &[self.team_cards(lines)], false).sides
    }

    /// A team that meets nobody cannot forfeit.
    fn team_rules(&self, is_match: bool) -> MatchRules {
        let line_ups = LineUpRules { legal: Some(0), ..self.format.line_ups };
        if is_match { self.format } else { Format { line_ups, ..Format::default() } }.rules()
    }

    fn team_cards(&self, lines: &[Line]) -> Vec<TeamGame> {
        let mut teams = vec![TeamGame::default(); self.teams.len()];
        for line in lines.iter().filter(|line| line.entry.counts()) {
            if let Some(team) = line.team {
                let (is_teams, average) = (line.bowler.is_none(), line.entry.average);
                teams[usize::from(team)].cards.push(Card {
                    is_teams,
                    average,
                    ..card(&line.entry)
                });
            }
        }
        teams
    }
}

pub(super) fn is_win(verdict: Option<Verdict>) -> bool {
    matches!(verdict, Some(Verdict::Won | Verdict::Tied))
}

/// Scores bowlers who play for themselves. Each of `games` has an entry, or none, for each of them.
pub(super) fn score_bowlers(bowlers: usize, games: &[Vec<Option<&Entry>>]) -> Vec<SideScore> {
    let alone = |entry: &Option<&Entry>| TeamGame {
        cards: entry.iter().copied().map(card).collect(),
        is_forfeited: false,
    };
    let games: Vec<_> = games.iter().map(|game| game.iter().map(alone).collect()).collect();
    score_match(&Format::default().rules(), bowlers, &games, true).sides
}

fn lone_verdicts(lines: &[&Line]) -> Vec<Option<Verdict>> {
    let game = lines.iter().map(|line| Some(&line.entry)).collect();
    score_bowlers(lines.len(), &[game]).iter().map(|bowler| bowler.games[0].verdict).collect()
}

fn card(entry: &Entry) -> Card {
    let kind = match entry.state() {
        PlayState::Done | PlayState::Total => CardKind::Bowled,
        PlayState::Left => CardKind::Left,
        PlayState::Absent => CardKind::Absent,
        _ => CardKind::Open,
    };
    let totals = entry.totals();
    Card { kind, scratch: totals.scratch, handicap: totals.handicap, ..Card::default() }
}
