//! One bowler's game, out of two versions of it.

use formats::ThreeWay;

use crate::night::{Entry, Play};
use pins_and_paws::bowling::{Ball, Game};

/// The outer `None` is a conflict, and the inner one a game that the bowler has no part in.
pub(super) fn combine(versions: ThreeWay<Option<&Entry>>) -> Option<Option<Entry>> {
    let plays = versions.part(|entry| entry.map(|entry| &entry.play));
    let play = match plays.agreed_or(|later, earlier| continues(*later, *earlier, plays.base)) {
        Some(None) => return Some(None),
        Some(Some(play)) => play.clone(),
        None => by_frames(versions)?,
    };
    let [one, other] = versions.sides;
    let present =
        ThreeWay { base: versions.base.flatten(), sides: [one.or(other)?, other.or(one)?] };
    Some(Some(Entry::new(play, present.part(|entry| entry.handicap).agreed_or_filled()?)))
}

/// How surely two entries are versions of one game: 0 if nothing suggests it.
pub(super) fn likeness(one: &Entry, other: &Entry) -> usize {
    match (one.game(), other.game()) {
        _ if one.is_blank() || other.is_blank() => 0,
        _ if one.play == other.play => 30,
        (Some(one), Some(other)) if starts_with(one, other) || starts_with(other, one) => 20,
        (Some(one), Some(other)) => {
            one.frames().zip(other.frames()).filter(|(a, b)| a == b).count()
        }
        _ => 20 * usize::from(one.scratch() == other.scratch()),
    }
}

pub(super) fn is_version(one: &Entry, other: &Entry) -> bool {
    likeness(one, other) >= 20
}

fn continues(later: Option<&Play>, earlier: Option<&Play>, base: Option<Option<&Play>>) -> bool {
    let is_unbowled = |play: &Play| matches!(play, Play::Balls(game) if game.throws().is_empty());
    match (later, earlier) {
        // To delete a game that has since changed elsewhere is a conflict.
        (Some(_), None) => base.flatten().is_none_or(is_unbowled),
        (Some(_), Some(earlier)) if is_unbowled(earlier) => true,
        (Some(Play::Balls(later)), Some(Play::Total(total))) => {
            later.is_complete() && later.total() == *total
        }
        (Some(Play::Dropped(later)), Some(Play::Balls(earlier))) if later == earlier => true,
        (
            Some(Play::Balls(later) | Play::Dropped(later)),
            Some(Play::Balls(earlier) | Play::Dropped(earlier)),
        ) => later != earlier && starts_with(later, earlier),
        _ => false,
    }
}

fn starts_with(later: &Game, earlier: &Game) -> bool {
    later.throws().starts_with(earlier.throws())
}

/// A frame that was corrected on one side goes with those that were bowled or corrected on the other.
fn by_frames(versions: ThreeWay<Option<&Entry>>) -> Option<Play> {
    let [one, other] = versions.sides.map(|entry| entry?.game());
    let games = ThreeWay { base: Some(versions.base??.game()?), sides: [one?, other?] };
    let mut game = Game::new(games.sides[0].rules());
    for frame in 0..games.sides.iter().map(|game| game.frames().count()).max()? {
        let balls = games.part(|game| balls_of(game, frame));
        let balls = balls.agreed_or(|later, earlier| later.starts_with(earlier))?;
        balls.iter().try_for_each(|&ball| game.bowl(ball)).ok()?;
        (balls_of(&game, frame) == balls).then_some(())?;
    }
    let has_left = versions.part(|entry| entry.is_some_and(|entry| !entry.contends())).agreed()?;
    Some(if has_left && !game.is_complete() { Play::Dropped(game) } else { Play::Balls(game) })
}

fn balls_of(game: &Game, frame: usize) -> Vec<Ball> {
    game.frames().nth(frame).unwrap_or_default().iter().map(|throw| throw.ball).collect()
}
