use serde::Serialize;

use super::position::CURRENT_FRAME_STRIKE;
use super::{FRAMES, FrameKind, Game, Mark, PINS, Scoring, Throw};

/// A frame's score as a sum: `base`, plus the `added` balls, plus the total `before` it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FrameSum {
    /// How the frame went.
    pub kind: FrameKind,
    /// What the strike or spare itself is worth, or the pins of any other frame.
    pub base: u8,
    /// The balls added so far: bonus balls, fill balls, or a current-frame spare's own first ball.
    pub added: Vec<AddedBall>,
    /// How many more balls the frame needs, at the least, before it is settled.
    pub waiting_for: u8,
    /// The running total before this frame, once that is settled.
    pub before: Option<u16>,
    /// The frame's own score, once it is settled.
    pub score: Option<u8>,
    /// The running total with this frame, once it is settled.
    pub running: Option<u16>,
}

/// A ball whose pins are added to a strike or a spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct AddedBall {
    /// Its frame, from 1.
    pub frame: u8,
    /// Its place in that frame, from 1.
    pub ball: u8,
    /// The pins that it counts for.
    pub pins: u8,
}

impl FrameSum {
    /// The pins of the added balls that belong to frames other than this one, which is `frame`.
    pub(super) fn borrowed_by(&self, frame: u8) -> impl Iterator<Item = u8> {
        self.added.iter().filter(move |ball| ball.frame != frame).map(|ball| ball.pins)
    }
}

impl Game {
    /// How each frame that has begun gets its score, or what it waits for.
    ///
    /// ```
    /// use pins_and_paws::bowling::{Game, Rules};
    ///
    /// let sums = Game::parse("14 45 6/ 5", Rules::default())?.sums();
    /// let spare = &sums[2];
    /// assert_eq!((spare.base, spare.added[0].pins, spare.before), (10, 5, Some(14)));
    /// assert_eq!(spare.running, Some(29));
    /// # Ok::<(), pins_and_paws::bowling::BowlingError>(())
    /// ```
    pub fn sums(&self) -> Vec<FrameSum> {
        let mut sums = Vec::with_capacity(FRAMES.into());
        let (mut start, mut before) = (0, Some(0));
        for own in self.frames() {
            let sum = frame_sum(own, &self.throws()[start..], self.rules().scoring, before);
            (start, before) = (start + own.len(), sum.running);
            sums.push(sum);
        }
        sums
    }
}

/// `onward` holds the frame's `own` throws and all that follow them.
fn frame_sum(own: &[Throw], onward: &[Throw], scoring: Scoring, before: Option<u16>) -> FrameSum {
    let kind = match own {
        [Throw { mark: Mark::Strike, .. }, ..] => FrameKind::Strike,
        [_, Throw { mark: Mark::Spare, .. }, ..] => FrameKind::Spare,
        [_] => FrameKind::Unfinished,
        _ => FrameKind::Open,
    };
    let (base, adds) = match (kind, scoring) {
        (FrameKind::Strike, Scoring::Traditional) => (PINS, 1..3),
        (FrameKind::Spare, Scoring::Traditional) => (PINS, 2..3),
        (FrameKind::Strike, Scoring::CurrentFrame) => (CURRENT_FRAME_STRIKE, 0..0),
        (FrameKind::Spare, Scoring::CurrentFrame) => (PINS, 0..1),
        (FrameKind::Open | FrameKind::Unfinished, _) => {
            (own.iter().map(|throw| throw.pins).sum(), 0..0)
        }
    };

    let added: Vec<_> = adds.clone().filter_map(|index| added_ball(onward, index)).collect();
    let waiting_for =
        if kind == FrameKind::Unfinished { 1 } else { (adds.len() - added.len()) as u8 };
    let score = (waiting_for == 0).then(|| base + added.iter().map(|ball| ball.pins).sum::<u8>());
    let running = before.zip(score).map(|(before, score)| before + u16::from(score));
    FrameSum { kind, base, added, waiting_for, before, score, running }
}

fn added_ball(onward: &[Throw], index: usize) -> Option<AddedBall> {
    let &Throw { frame, pins, .. } = onward.get(index)?;
    let ball = onward[..=index].iter().filter(|throw| throw.frame == frame).count() as u8;
    Some(AddedBall { frame, ball, pins })
}
