//! From a night to its written form.

use super::game::{DetailedGame, FinishedBy, WrittenGame};
use super::{WrittenBowler, WrittenNight, WrittenTeam};
use crate::night::{BowlerId, Line, LineKey, Night, Play, Substitute, WonOn, has_begun};
use pins_and_paws::bowling::{Game, Rules};

impl Night {
    /// What a recap shows of the night, in the fewest words.
    pub fn written(&self) -> WrittenNight {
        let (won_on, recap) = (self.format.won_on, self.recap());
        let team = |team: u8| {
            let members = self.members(Some(team));
            let (handicap, mut games) = self.written_row((None, Some(team)), Some(team), &members);
            let is_listed = self.games.iter().flatten().any(|line| line.team == Some(team));
            if is_listed && members.is_empty() && games.is_empty() {
                // It has sat every game out.
                games.push(None);
            }
            let (name, bowlers) = (&self.teams[usize::from(team)].name, self.rows(Some(team)));
            WrittenTeam { name: name.clone(), handicap, games, bowlers }
        };
        WrittenNight {
            label: self.label.clone(),
            date: self.date.map(|day| day.to_string()),
            rules: Some(self.rules).filter(|&rules| rules != Rules::default()),
            won_on: Some(won_on).filter(|&won_on| won_on == WonOn::Games),
            points: (won_on == WonOn::Points).then(|| self.format.point_rules()),
            games: recap.first_extra.map_or(0, |_| self.format.games),
            line_ups: self.format.line_ups,
            team_handicap: self.format.team_handicap,
            week: self.format.week,
            unfinished: !recap.is_decided,
            teams: (0..).take(self.teams_in_use()).map(team).collect(),
            bowlers: self.rows(None),
        }
    }

    /// Those who have a score, or a frame of a Baker card, for this team or for none.
    fn members(&self, team: Option<u8>) -> Vec<BowlerId> {
        let begun = self.games.iter().filter(|lines| has_begun(lines));
        let lines = begun.flatten().filter(|line| line.team == team && line.entry.counts());
        let has_part = |id: &BowlerId| {
            lines.clone().any(|line| line.bowler == Some(*id) || line.credits.contains(id))
        };
        self.bowlers.iter().map(|bowler| bowler.id).filter(has_part).collect()
    }

    fn rows(&self, team: Option<u8>) -> Vec<WrittenBowler> {
        let row = |id: BowlerId| {
            let (handicap, games) = self.written_row((Some(id), None), team, &[]);
            WrittenBowler { name: self.bowlers[self.place_of(id)].name.clone(), handicap, games }
        };
        self.members(team).into_iter().map(row).collect()
    }

    /// The handicap of its first game, and its games up to the last that it has a part in.
    fn written_row(
        &self,
        key: LineKey,
        team: Option<u8>,
        members: &[BowlerId],
    ) -> (i16, Vec<Option<WrittenGame>>) {
        let is_theirs =
            |line: &&Line| line.key() == key && line.team == team && line.entry.counts();
        let mut lines: Vec<_> = self
            .games
            .iter()
            .map(|lines| lines.iter().find(is_theirs).filter(|_| has_begun(lines)))
            .collect();
        lines.truncate(lines.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        let handicap = lines.iter().flatten().next().map_or(0, |line| line.entry.handicap);
        let uses_averages = self.uses_averages();
        let game = |(line, game): (&Option<&Line>, &Vec<Line>)| {
            let line = (*line)?;
            let place =
                |id: &BowlerId| members.iter().take_while(|&member| member != id).count() as u32;
            let details = DetailedGame {
                handicap: Some(line.entry.handicap).filter(|&own| own != handicap),
                bowled_by: line.credits.iter().map(place).collect(),
                finished_by: self.finished_by(line),
                average: line.entry.average.filter(|_| uses_averages),
                position: self.position(line, game),
                ..DetailedGame::default()
            };
            written_game(&line.entry.play, details)
        };
        (handicap, lines.iter().zip(&self.games).map(game).collect())
    }

    fn finished_by(&self, line: &Line) -> Option<FinishedBy> {
        let Substitute { bowler, frame } = line.entry.substitute?;
        Some(FinishedBy { name: self.bowlers[self.place_of(bowler)].name.clone(), frame: frame? })
    }

    /// A line's place in its team's order, if that is not the order of the rows.
    fn position(&self, line: &Line, game: &[Line]) -> Option<u8> {
        let team = || game.iter().filter(|other| other.team == line.team && other.entry.counts());
        let is_as_listed = team().filter_map(|other| self.bowler_of(other)).is_sorted();
        let position = team().position(|other| other.key() == line.key())?;
        (line.team.is_some() && !is_as_listed).then_some(position as u8)
    }
}

fn written_game(play: &Play, mut detailed: DetailedGame) -> Option<WrittenGame> {
    let has_details = detailed != DetailedGame::default();
    match play {
        Play::Balls(game) => detailed.game = Some(written_balls(game)),
        Play::Total(total) => detailed.game = Some(WrittenGame::Total(*total)),
        Play::Dropped(game) => detailed.left = Some(written_balls(game)),
        Play::Absent(score) => detailed.absent = Some(*score),
        Play::Awaited => detailed.awaited = true,
        Play::Baker | Play::Out => return None,
    }
    match detailed.game {
        Some(game) if !has_details => Some(game),
        _ => Some(WrittenGame::Detailed(Box::new(detailed))),
    }
}

/// Notation, unless it would lose something, such as the pins that were left.
fn written_balls(game: &Game) -> WrittenGame {
    let notation = game.to_string();
    if Game::parse(&notation, game.rules()).is_ok_and(|read| read.balls().eq(game.balls())) {
        WrittenGame::Marks(notation)
    } else {
        WrittenGame::Balls(game.balls().collect())
    }
}
