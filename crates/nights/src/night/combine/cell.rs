//! One line of one game, out of two versions of it.

use formats::ThreeWay;

use super::keyed::present;
use crate::night::{Entry, Line, Play};
use pins_and_paws::bowling::{Ball, Game};

/// `None` is a conflict.
pub(super) fn combine(versions: ThreeWay<Option<&Line>>) -> Option<Line> {
    let entries = versions.part(|line| line.map(|it| &it.entry).filter(|it| it.play != Play::Out));
    let plays = entries.part(|entry| entry.map(|entry| &entry.play));
    let play = match plays.agreed_or(|later, earlier| continues(*later, *earlier, plays.base)) {
        Some(play) => play.cloned().unwrap_or(Play::Out),
        None => by_frames(entries)?,
    };
    let lines = present(versions)?;
    let credits = lines.part(|line| &line.credits).agreed_or(|later, it| later.starts_with(it))?;
    let handicap = lines.part(|line| line.entry.handicap).agreed_or_filled()?;
    let ball = lines.part(|line| line.entry.ball.clone()).agreed_or_filled()?;
    let average = lines.part(|line| line.entry.average).agreed_or_filled()?;
    let substitute = lines.part(|line| line.entry.substitute).agreed_or_filled()?;
    let (ball, substitute) =
        if play == Play::Out { (String::new(), None) } else { (ball, substitute) };
    Some(Line {
        bowler: lines.sides[0].bowler,
        team: lines.part(|line| line.team).agreed_or_filled()?,
        entry: Entry { play, handicap, ball, average, substitute },
        credits: credits.clone(),
    })
}

fn continues(later: Option<&Play>, earlier: Option<&Play>, base: Option<Option<&Play>>) -> bool {
    let is_unbowled = |play: &Play| match play {
        Play::Balls(game) => game.throws().is_empty(),
        play => matches!(play, Play::Awaited | Play::Baker),
    };
    match (later, earlier) {
        // To delete a game that has since changed elsewhere is a conflict.
        (Some(_), None) => base.flatten().is_none_or(is_unbowled),
        (Some(later), Some(earlier)) if is_unbowled(earlier) => !is_unbowled(later),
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
