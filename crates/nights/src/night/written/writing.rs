//! From a night to its written form.

use super::game::{DetailedGame, WrittenGame};
use super::{WrittenBowler, WrittenNight, WrittenPoints, WrittenTeam};
use crate::night::{BowlerId, Line, LineKey, Night, Play, WonOn, has_begun};
use pins_and_paws::bowling::{Game, Rules};

impl Night {
    /// What a recap shows of the night, in the fewest words.
    pub fn written(&self) -> WrittenNight {
        let [game, series] = self.format.points;
        let won_on = self.format.won_on;
        let team = |team: u8| {
            let members = self.members(Some(team));
            let (handicap, games) = self.written_row((None, Some(team)), Some(team), &members);
            let (name, bowlers) = (&self.teams[usize::from(team)].name, self.rows(Some(team)));
            WrittenTeam { name: name.clone(), handicap, games, bowlers }
        };
        WrittenNight {
            label: self.label.clone(),
            date: self.date.map(|day| day.to_string()),
            rules: Some(self.rules).filter(|&rules| rules != Rules::default()),
            won_on: Some(won_on).filter(|&won_on| won_on == WonOn::Games),
            points: (won_on == WonOn::Points).then_some(WrittenPoints { game, series }),
            unfinished: !self.standings().is_decided,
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
    ) -> (u16, Vec<Option<WrittenGame>>) {
        let is_theirs =
            |line: &&Line| line.key() == key && line.team == team && line.entry.counts();
        let games = self.games.iter();
        let mut lines: Vec<_> =
            games.map(|lines| lines.iter().find(is_theirs).filter(|_| has_begun(lines))).collect();
        lines.truncate(lines.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        let handicap = lines.iter().flatten().next().map_or(0, |line| line.entry.handicap);
        (handicap, lines.iter().map(|&line| written_game(line?, handicap, members)).collect())
    }
}

fn written_game(line: &Line, usual_handicap: u16, members: &[BowlerId]) -> Option<WrittenGame> {
    let place = |id: &BowlerId| members.iter().take_while(|&member| member != id).count() as u32;
    let mut detailed = DetailedGame {
        handicap: Some(line.entry.handicap).filter(|&handicap| handicap != usual_handicap),
        bowled_by: line.credits.iter().map(place).collect(),
        ..DetailedGame::default()
    };
    let has_details = detailed != DetailedGame::default();
    match &line.entry.play {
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
