//! The pins that each ball left standing, in columns of their own or together in one cell.

use std::fmt::Write;

use crate::problem::{Fault, RowCause, quote};
use crate::{dates, text};
use pins_and_paws::bowling::{Ball, Game, Mark, PINS, PinSet, Throw};

/// Marks a no-tap strike whose count is known, as in `F1B1=9down`.
const COUNT_SUFFIX: &str = "down";
/// The same, if it left a split whose pins are not known.
const SPLIT_SUFFIX: &str = "split";

/// A frame, a ball within it, and what is written of that ball's leave.
pub type WrittenLeave<'a> = (u8, u8, &'a str);

/// All that a game's notation leaves out, such as `F1B1=4+7 F2B1=10`. No spreadsheet changes that.
pub fn write(game: &Game) -> String {
    let mut text = String::new();
    for (ball, throw) in numbered(game) {
        let leave = match throw.ball {
            Ball::Standing(pins) if pins.count() == 0 => "0".to_owned(),
            Ball::Standing(pins) => {
                pins.iter().map(|pin| pin.to_string()).collect::<Vec<_>>().join("+")
            }
            Ball::Pins(pins) if pins != throw.pins => format!("{pins}{COUNT_SUFFIX}"),
            Ball::Split(pins) if pins != throw.pins => format!("{pins}{SPLIT_SUFFIX}"),
            _ => continue,
        };
        let gap = if text.is_empty() { "" } else { " " };
        write!(text, "{gap}F{}B{ball}={leave}", throw.frame).ok();
    }
    text
}

/// Splits what [`write`] wrote. A part that is not of that form gets frame 0, which no game has.
pub fn split(text: &str) -> impl Iterator<Item = WrittenLeave<'_>> {
    text.split_whitespace().map(|part| {
        let place = part.split_once('=').and_then(|(place, leave)| {
            let (frame, ball) = place.strip_prefix(['F', 'f'])?.split_once(['B', 'b'])?;
            Some((frame.parse().ok()?, ball.parse().ok()?, leave))
        });
        place.unwrap_or((0, 0, part))
    })
}

/// Puts into `game` each leave that agrees with its ball, and returns the first that does not.
pub fn add<'a>(game: &mut Game, leaves: impl Iterator<Item = WrittenLeave<'a>>) -> Option<Fault> {
    let leaves: Vec<_> = leaves.filter(|(.., text)| !text::is_blank(text)).collect();
    if leaves.is_empty() {
        return None;
    }
    if let Some(better) = with_leaves(game, &leaves) {
        *game = better;
        return None;
    }
    let mut fault = None;
    for leave @ (frame, ball, text) in leaves {
        match with_leaves(game, &[leave]) {
            Some(better) => *game = better,
            None => {
                let bad = Fault::from(RowCause::BadLeave { text: quote(text) });
                fault = fault.or(Some(if frame == 0 { bad } else { bad.at(frame, Some(ball)) }));
            }
        }
    }
    fault
}

/// Each throw, with its place in its frame.
fn numbered(game: &Game) -> impl Iterator<Item = (u8, &Throw)> {
    game.frames().flat_map(|throws| (1..).zip(throws))
}

/// The game, if every one of the leaves agrees with its ball.
fn with_leaves(game: &Game, leaves: &[WrittenLeave]) -> Option<Game> {
    let (throws, mut balls) = (game.throws(), game.balls().collect::<Vec<_>>());
    for &(frame, ball, text) in leaves {
        let index =
            throws.partition_point(|throw| throw.frame < frame) + usize::from(ball.checked_sub(1)?);
        match throws.get(index).filter(|throw| throw.frame == frame) {
            None if text::whole_number(text) == Some(0) => continue,
            Some(throw) if throw.mark == Mark::Foul => continue,
            throw => throw?,
        };
        balls[index] = match (text.strip_suffix(COUNT_SUFFIX), text.strip_suffix(SPLIT_SUFFIX)) {
            (Some(count), _) => Ball::Pins(count.parse().ok()?),
            (_, Some(count)) => Ball::Split(count.parse().ok()?),
            _ => Ball::Standing(pins(text, left_by(game, index))?),
        };
    }
    let better = Game::from_balls(balls, game.rules()).ok()?;
    let counts = |throw: &Throw| throw.pins;
    better.throws().iter().map(counts).eq(game.throws().iter().map(counts)).then_some(better)
}

fn left_by(game: &Game, index: usize) -> usize {
    let throw = game.throws()[index];
    let down_before = if throw.opens_rack { 0 } else { game.throws()[index - 1].pins };
    usize::from(PINS - down_before - throw.pins)
}

/// A spreadsheet saves `4-7` as `7-Apr` or `4/7/2024`, and `4-7-10` as `4/7/2010`. Pins have no
/// order, and the ball's count says how many there are, so those can be read back for certain.
fn pins(text: &str, standing: usize) -> Option<PinSet> {
    let listed = text.split(['-', '+', ',']).map(|pin| pin.trim_start().parse().unwrap_or(0));
    if let Some(pins) = PinSet::new(listed) {
        return Some(pins);
    }
    if let Some(pin) = text::whole_number(text).filter(|_| !text.contains(',')) {
        return PinSet::new(u8::try_from(pin).ok().into_iter().filter(|&pin| pin > 0))
            .filter(|_| pin <= 10);
    }
    let number = |word: &String| word.parse().ok().or_else(|| Some(dates::month_named(word)?.0));
    let mut numbers: Vec<u32> = text::words(text).iter().map(number).collect::<Option<_>>()?;
    if numbers.len() == 3 && standing == 2 {
        numbers.retain(|&number| number < 1900);
    }
    let pins = numbers.iter().map(|&number| if number > 2000 { number - 2000 } else { number });
    PinSet::new(pins.map(|pin| u8::try_from(pin).unwrap_or(0))).filter(|pins| pins.count() > 0)
}
