//! A stepladder or a single-elimination bracket. A match is known by its two bowlers, so its scores
//! count wherever the two meet.

use std::cmp::Ordering;

use pins_and_paws::league::leaderboard::series;
use pins_and_paws::league::season::Score;
use serde::Serialize;

use crate::saved::FinalKind;
use crate::scoring::{Counted, Scored};
use crate::view::ScoreCell;

#[derive(Clone, Debug, Default, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Draw {
    /// A stepladder has one match in each.
    pub rounds: Vec<Vec<FinalMatch>>,
    /// Places among the entrants. Empty until they are known.
    pub seeds: Vec<usize>,
    pub has_begun: bool,
    /// How many matches have scores, and bowlers who no longer meet.
    pub set_aside: usize,
    /// The place and the entrant of each who is out, and of the champion. The best come first.
    pub places: Vec<(usize, usize)>,
}

#[derive(Clone, Debug, Default, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FinalMatch {
    pub sides: [FinalSide; 2],
    /// The side that goes on.
    pub winner: Option<usize>,
    /// Whether it takes a roll-off, or took one.
    pub is_tied: bool,
    /// The id of its night, once it has begun at the lane.
    pub night: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FinalSide {
    /// From 0. None for a bye, and for the winner of a match to come.
    pub seed: Option<usize>,
    pub is_bye: bool,
    pub entrant: Option<usize>,
    /// Empty until both bowlers are known.
    pub games: Vec<ScoreCell>,
    /// With handicap, once there is a score.
    pub total: Option<u32>,
}

impl Counted<'_> {
    /// Once a match has begun, the final keeps its seeds, whatever the board says.
    pub fn draw(&self, earned: Option<Vec<usize>>) -> Option<Draw> {
        let (kind, cut) = self.all.settings.final_kind.zip(self.all.settings.cut())?;
        let kept: Option<Vec<_>> = self.all.seeds.iter().map(|&id| self.all.place_of(id)).collect();
        let begun =
            kept.map(|seeds| self.draw_of(kind, seeds.len(), seeds)).filter(|draw| draw.has_begun);
        let size = cut.min(self.all.entrants.iter().filter(|entrant| !entrant.withdrawn).count());
        Some(begun.unwrap_or_else(|| self.draw_of(kind, size, earned.unwrap_or_default())))
    }

    fn draw_of(&self, kind: FinalKind, size: usize, seeds: Vec<usize>) -> Draw {
        let side = |seed: usize| FinalSide {
            seed: (seed < size).then_some(seed),
            is_bye: seed >= size,
            entrant: seeds.get(seed).copied(),
            ..FinalSide::default()
        };
        let mut draw = Draw::default();
        let mut left: Vec<_> = match kind {
            FinalKind::Stepladder => (0..size).map(side).collect(),
            FinalKind::Bracket => bracket_order(size).into_iter().map(side).collect(),
        };
        while left.len() > 1 {
            let bowling =
                left.split_off(if kind == FinalKind::Stepladder { left.len() - 2 } else { 0 });
            let round: Vec<_> =
                bowling.as_chunks().0.iter().map(|sides| self.play(sides.clone())).collect();
            let place = left.len() + round.len() + 1;
            for FinalMatch { sides, winner, night, .. } in &round {
                let going_on = winner.map(|winner| sides[winner].clone()).unwrap_or_default();
                left.push(FinalSide { games: Vec::new(), total: None, ..going_on });
                draw.places
                    .extend(winner.and_then(|winner| Some((place, sides[1 - winner].entrant?))));
                draw.has_begun |= night.is_some() || sides.iter().any(|side| side.total.is_some());
            }
            draw.rounds.push(round);
        }
        draw.places.extend(left.first().and_then(|champion| Some((1, champion.entrant?))));
        store::sort_by_key(&mut draw.places, |&(place, _)| place);
        let drawn = draw
            .rounds
            .iter()
            .flatten()
            .filter(|played| played.sides.iter().any(|side| side.total.is_some()));
        Draw { seeds, set_aside: self.all.matches().len().saturating_sub(drawn.count()), ..draw }
    }

    fn play(&self, mut sides: [FinalSide; 2]) -> FinalMatch {
        let [Some(one), Some(other)] = [0, 1].map(|side| sides[side].entrant) else {
            let winner = sides.iter().position(|side| side.is_bye).map(|bye| 1 - bye);
            return FinalMatch { sides, winner, ..FinalMatch::default() };
        };
        let entrants = [one, other].map(|place| &self.all.entrants[place]);
        let ids = entrants.map(|entrant| entrant.id);
        let mut is_bowled = true;
        for (side, (place, against)) in sides.iter_mut().zip([(one, ids[1]), (other, ids[0])]) {
            let games = self.games(place, Some(against));
            let total = series(games.clone().map(Score::pins), self.handicaps[place]).1;
            side.total = games.clone().any(|score| score != Score::Awaited).then_some(total);
            side.games = self.cells(place, Some(against));
            is_bowled &= games.clone().all(|score| score != Score::Awaited);
        }
        let is_tied = is_bowled && sides[0].total == sides[1].total;
        let rolled_off =
            (0..2).find(|&side| self.all.match_roll_offs.contains(&[ids[side], ids[1 - side]]));
        let walkover = entrants.iter().rposition(|entrant| entrant.withdrawn).map(|gone| 1 - gone);
        let winner = match sides[0].total.cmp(&sides[1].total) {
            _ if !is_bowled => walkover,
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => rolled_off.or(walkover),
        };
        let scored = Scored::Match(ids[0].min(ids[1]), ids[0].max(ids[1]));
        let night =
            self.matches.iter().find(|begun| begun.0 == scored).map(|begun| begun.1.to_owned());
        FinalMatch { sides, winner, is_tied, night }
    }
}

/// The seeds from top to bottom. Each first meets the lowest that is left, and those past `size` are byes.
fn bracket_order(size: usize) -> Vec<usize> {
    let mut order = vec![0];
    while order.len() < size {
        order = order.iter().flat_map(|&seed| [seed, 2 * order.len() - 1 - seed]).collect();
    }
    order
}
