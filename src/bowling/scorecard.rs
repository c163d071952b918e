use serde::Serialize;

use super::{Ball, FrameSum, Game, Mark, PinSet, Throw};

/// Everything that a printed card shows about a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Scorecard {
    /// The frames that have begun.
    pub frames: Vec<Frame>,
    /// The final score if every remaining ball missed.
    pub total: u16,
    /// The best final score still possible.
    pub max: u16,
    /// Whether the game has had its last ball.
    pub complete: bool,
    /// The ball to come, if there is one.
    pub next: Option<NextBall>,
    /// The balls as they were recorded. Scoring them again gives this same card.
    pub balls: Vec<Ball>,
    /// The canonical notation, such as `X 7/ (8)1 F9`.
    pub notation: String,
}

/// One frame of a [`Scorecard`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Frame {
    /// How the frame went.
    pub kind: FrameKind,
    /// Its own balls, with the fill balls in the tenth.
    pub balls: Vec<FrameBall>,
    /// The pins of later frames' balls that it has counted so far.
    pub bonus: Vec<u8>,
    /// Its own score, once it is settled.
    pub score: Option<u8>,
    /// The total up to and with this frame, once it is settled.
    pub running: Option<u16>,
}

/// How a frame went. It is a strike or a spare as soon as that is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum FrameKind {
    /// All the pins fell to the first ball.
    Strike,
    /// All the pins fell to two balls.
    Spare,
    /// Pins stood after two balls.
    Open,
    /// The second ball is still to come.
    Unfinished,
}

/// One ball of a [`Frame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct FrameBall {
    /// The pins that it counts for.
    pub pins: u8,
    /// `X`, `/`, `-`, `F` or a digit.
    #[cfg_attr(feature = "_typescript", tsify(type = "string"))]
    pub mark: Mark,
    /// Whether it left a split.
    pub split: bool,
    /// The pins that it left standing, if they were recorded.
    #[cfg_attr(feature = "_typescript", tsify(type = "number[] | null"))]
    pub standing: Option<PinSet>,
}

/// Where the next ball falls on the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct NextBall {
    /// Its frame, from 1.
    pub frame: u8,
    /// Its place in that frame, from 1.
    pub ball: u8,
    /// How many pins it faces.
    pub pins_up: u8,
}

impl Game {
    /// The game's scorecard.
    pub fn scorecard(&self) -> Scorecard {
        Scorecard {
            frames: self
                .frames()
                .zip(self.sums())
                .map(|(throws, sum)| frame(throws, &sum))
                .collect(),
            total: self.total(),
            max: self.max(),
            complete: self.is_complete(),
            next: self.next_ball(),
            balls: self.balls().collect(),
            notation: self.to_string(),
        }
    }

    fn next_ball(&self) -> Option<NextBall> {
        let position = self.position();
        (!position.is_over()).then(|| NextBall {
            frame: position.frame(),
            ball: position.ball(),
            pins_up: position.pins_up(),
        })
    }
}

fn frame(throws: &[Throw], sum: &FrameSum) -> Frame {
    let balls = throws.iter().map(|&Throw { pins, mark, split, ball, .. }| FrameBall {
        pins,
        mark,
        split,
        standing: ball.standing(),
    });
    Frame {
        kind: sum.kind,
        balls: balls.collect(),
        bonus: sum.borrowed_by(throws[0].frame).collect(),
        score: sum.score,
        running: sum.running,
    }
}
