//! A whole night at a glance. The screen, the print, the picture and a link all show this.

use std::cmp::Reverse;

use serde::Serialize;

use super::standings::{GameScore, Standings, is_win, score_bowlers};
use super::{BowlerId, Line, Night, PlayState, Totals, Waiting, WonOn, has_begun};
use pins_and_paws::bowling::{Ball, Frame, Game, Rules};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::scoring::{CardScore, Contest, Points};

/// Every list of results has one for each of `games`.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Recap {
    pub date: Option<Day>,
    pub label: String,
    /// The week of a league that it was set up for.
    pub week: Option<u8>,
    pub rules: Rules,
    /// How many frames a card has.
    pub frames: u8,
    pub won_on: WonOn,
    pub names: Vec<String>,
    /// The places of the games that were bowled in.
    pub games: Vec<usize>,
    pub has_handicaps: bool,
    /// Whether teams meet.
    pub is_match: bool,
    pub is_decided: bool,
    pub waiting: Option<Waiting>,
    /// The place of the first game that came after the match.
    pub first_extra: Option<usize>,
    /// Each team, and then those with none. Bowlers who have places are in that order, as are more than two teams.
    pub groups: Vec<RecapGroup>,
}

#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
pub struct RecapGroup {
    pub team: Option<RecapTeam>,
    pub rows: Vec<RecapRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RecapTeam {
    pub team: u8,
    /// Empty until it has a score, as in a link.
    pub name: String,
    /// Whether it came only after the match.
    pub is_guest: bool,
    pub games: Vec<Option<RecapResult>>,
    pub series: RecapResult,
    /// All its points, and whether it has won the match.
    pub overall: RecapResult,
}

/// What one bowler bowled for one team, or the team's own line.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
pub struct RecapRow {
    /// Their place among the names.
    pub bowler: Option<usize>,
    /// Where they stand, from 1, among bowlers who play for themselves. A tie shares its place.
    pub place: Option<usize>,
    pub games: Vec<Option<RecapGame>>,
    pub series: RecapResult,
}

#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RecapGame {
    pub result: RecapResult,
    pub state: PlayState,
    /// Whether its team had no place for it.
    pub is_surplus: bool,
    /// The place among the names of a substitute who finished it.
    pub finished_by: Option<usize>,
    pub frames: Option<Vec<Frame>>,
    pub balls: Vec<Ball>,
    /// On a Baker card, or one that a substitute finished, the bowler of each frame.
    pub credits: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RecapResult {
    pub totals: Totals,
    pub has_won: bool,
    pub points: Points,
    pub is_forfeited: bool,
    /// With nobody to beat, the scratch total that earned the points.
    pub target: Option<u32>,
}

impl From<Contest> for RecapResult {
    fn from(contest: Contest) -> Self {
        Self {
            totals: contest.into(),
            has_won: is_win(contest.verdict),
            points: contest.points,
            is_forfeited: contest.forfeit.is_some(),
            target: contest.target,
        }
    }
}

/// A bowler, or with none a team, and the team that they bowl for.
type RowKey = (Option<BowlerId>, Option<u8>);

impl Night {
    pub fn recap(&self) -> Recap {
        let standings = self.standings();
        let games: Vec<_> =
            (0..self.games.len()).filter(|&game| has_begun(&self.games[game])).collect();
        let scores: Vec<_> =
            games.iter().map(|&game| (game, self.game_score(&standings, game))).collect();

        let teams = || (0..).take(self.teams.len()).map(Some).chain([None]);
        let owners = || self.bowlers.iter().map(|bowler| Some(bowler.id)).chain([None]);
        let keys = teams().flat_map(|team| owners().map(move |owner| (owner, team)));
        let keys: Vec<_> = keys
            .filter(|&key| games.iter().any(|&game| self.line_of(key, game).is_some()))
            .collect();
        let mut rows: Vec<_> = keys.iter().map(|&key| self.recap_row(key, &scores)).collect();
        if standings.is_decided && !standings.is_match {
            let entry = |key, game: usize| Some(&self.games[game][self.line_of(key, game)?].entry);
            let entries = |&game| keys.iter().map(|&key| entry(key, game)).collect();
            let bowlers = score_bowlers(keys.len(), &games.iter().map(entries).collect::<Vec<_>>());
            rows.iter_mut()
                .zip(bowlers)
                .for_each(|(row, bowler)| row.series.has_won = bowler.has_won);
        }

        let waiting = self.waiting(&standings).filter(|_| rows.len() > 1);
        let has_places =
            rows.len() > 1 && waiting.is_none() && keys.iter().all(|key| key.1.is_none());
        let has_bowled =
            |row: &RecapRow| row.games.iter().flatten().any(|game| game.state != PlayState::Absent);
        let merit = |row: &RecapRow| (has_bowled(row), row.series.has_won, row.series.totals.total);
        let place =
            |row: &RecapRow| 1 + rows.iter().filter(|other| merit(other) > merit(row)).count();

        let group = |team: Option<u8>| {
            let own = keys.iter().zip(&rows).filter(|(key, _)| key.1 == team);
            let placed = |row: &RecapRow| RecapRow {
                place: (has_places && has_bowled(row)).then(|| place(row)),
                ..row.clone()
            };
            let rows = best_first(own.map(|(_, row)| placed(row)), |row| row.place.map(Reverse));
            let team = team.map(|team| self.recap_team(team, &scores, &standings));
            RecapGroup { team, rows }
        };
        let sits_out = |team: &RecapTeam| {
            let is_listed = self.games.iter().flatten().any(|line| line.team == Some(team.team));
            standings.is_match && is_listed && !team.is_guest
        };
        let is_shown = |group: &RecapGroup| {
            !group.rows.is_empty() || group.team.as_ref().is_some_and(sits_out)
        };
        let mut groups: Vec<_> = teams().map(group).filter(is_shown).collect();
        if standings.is_decided
            && groups.iter().flat_map(|group| &group.team).filter(|team| !team.is_guest).count() > 2
        {
            let by_pins = self.format.won_on == WonOn::Pins;
            groups = best_first(groups, |group| {
                group.team.as_ref().map(|RecapTeam { overall, is_guest, .. }| {
                    (
                        !is_guest,
                        overall.has_won,
                        (!by_pins).then_some(overall.points),
                        overall.totals.total,
                    )
                })
            });
        }
        Recap {
            date: self.date,
            label: self.label.clone(),
            week: self.format.week,
            rules: self.rules,
            frames: self.rules.frames(),
            won_on: self.format.won_on,
            names: self.names().map(str::to_owned).collect(),
            has_handicaps: self.format.team_handicap.is_some()
                || rows.iter().any(|row| row.series.totals.handicap != 0),
            is_match: standings.is_match,
            is_decided: standings.is_decided,
            waiting,
            first_extra: games.iter().copied().find(|&game| standings.is_extra(game)),
            groups,
            games,
        }
    }

    fn recap_team(
        &self,
        team: u8,
        scores: &[(usize, GameScore)],
        standings: &Standings,
    ) -> RecapTeam {
        let (place, overall) = (usize::from(team), &standings.teams[usize::from(team)]);
        let contests = scores.iter().map(|(_, score)| score.teams[place]);
        let takes_part = |contest: &Contest| contest.cards > 0 || contest.forfeit.is_some();
        let pins_alone = RecapResult { totals: overall.series.into(), ..RecapResult::default() };
        let is_guest = standings.is_guest(place);
        let mut series =
            if standings.is_match && !is_guest { overall.series.into() } else { pins_alone };
        series.has_won &= self.format.won_on != WonOn::Games;
        RecapTeam {
            team,
            name: self.teams[place].name.clone(),
            is_guest,
            games: contests.map(|contest| takes_part(&contest).then(|| contest.into())).collect(),
            series,
            overall: RecapResult {
                points: overall.won,
                has_won: standings.is_match && overall.has_won,
                ..series
            },
        }
    }

    fn line_of(&self, (bowler, team): RowKey, game: usize) -> Option<usize> {
        let is_theirs =
            |line: &Line| line.bowler == bowler && line.team == team && line.entry.counts();
        self.games[game].iter().position(is_theirs)
    }

    fn recap_row(&self, key: RowKey, scores: &[(usize, GameScore)]) -> RecapRow {
        let in_game = |(game, score): &(usize, GameScore)| {
            let place = self.line_of(key, *game)?;
            Some(self.recap_game(
                &self.games[*game][place],
                score.winners[place],
                score.cards[place],
            ))
        };
        let games: Vec<_> = scores.iter().map(in_game).collect();
        let results = || games.iter().flatten().map(|game| game.result);
        let series = RecapResult {
            totals: results().map(|result| result.totals).sum(),
            points: results().map(|result| result.points).sum(),
            ..RecapResult::default()
        };
        RecapRow { bowler: key.0.map(|id| self.place_of(id)), place: None, games, series }
    }

    fn recap_game(
        &self,
        line: &Line,
        has_won: bool,
        CardScore { is_surplus, points }: CardScore,
    ) -> RecapGame {
        let credits = line.shared_credits().unwrap_or_else(|| line.credits.clone());
        RecapGame {
            result: RecapResult {
                totals: line.entry.totals(),
                has_won,
                points,
                ..RecapResult::default()
            },
            state: line.entry.state(),
            is_surplus,
            finished_by: line.finisher().map(|id| self.place_of(id)),
            frames: line.entry.game().map(Game::scorecard).map(|card| card.frames),
            balls: line.entry.game().map_or_else(Vec::new, |game| game.balls().collect()),
            credits: credits.iter().map(|&id| self.place_of(id)).collect(),
        }
    }
}

/// A night has few rows, and a library's sort would add 4 kB to the club's script.
fn best_first<T, Merit: Ord>(
    items: impl IntoIterator<Item = T>,
    merit: impl Fn(&T) -> Merit,
) -> Vec<T> {
    let mut sorted = Vec::new();
    for item in items {
        sorted.insert(sorted.iter().take_while(|above| merit(above) >= merit(&item)).count(), item);
    }
    sorted
}
