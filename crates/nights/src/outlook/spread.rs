use std::ops::{AddAssign, Mul};

use pins_and_paws::bowling::{Ball, Game, PERFECT_GAME, Position};

const SCORES: usize = PERFECT_GAME as usize + 1;

/// The weight of each final score, from 0 to 300, over every way that the game can be finished.
///
/// A way weighs the product of its balls' `weight`s: chances give each score's chance, and ones
/// count the games. Ways that reach one [`Position`] are merged, so a few hundred positions stand
/// for all of them.
pub fn final_scores<W>(game: &Game, weight: impl Fn(Position, u8) -> W) -> Vec<W>
where
    W: Copy + From<u8> + AddAssign + Mul<Output = W> + PartialEq,
{
    let nothing = W::from(0);
    let mut start = vec![nothing; SCORES];
    start[usize::from(game.total())] = W::from(1);
    if game.is_complete() {
        return start;
    }

    let mut finals = vec![nothing; SCORES];
    let mut open = vec![(game.position(), start)];
    // Every way into the earliest position has already been followed.
    while let Some(at) = (0..open.len()).min_by_key(|&at| (open[at].0.frame(), open[at].0.ball())) {
        let (position, totals) = open.swap_remove(at);
        let low = totals.iter().position(|&total| total != nothing).unwrap_or(0);
        let high = totals.iter().rposition(|&total| total != nothing).unwrap_or(0);
        for pins in 0..=position.pins_up() {
            let Ok((next, throw)) = position.bowl(Ball::Pins(pins)) else { continue };
            let sums =
                if next.is_over() { &mut finals } else { totals_at(&mut open, next, nothing) };
            let weight = weight(position, pins);
            let shifted = &mut sums[low + usize::from(throw.points)..];
            for (sum, &total) in shifted.iter_mut().zip(&totals[low..=high]) {
                *sum += total * weight;
            }
        }
    }
    finals
}

fn totals_at<W: Copy>(
    open: &mut Vec<(Position, Vec<W>)>,
    position: Position,
    nothing: W,
) -> &mut Vec<W> {
    let at = open.iter().position(|(known, _)| *known == position).unwrap_or_else(|| {
        open.push((position, vec![nothing; SCORES]));
        open.len() - 1
    });
    &mut open[at].1
}
