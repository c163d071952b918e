use super::{Ball, BowlingError, Cause, Mark, PINS, PinSet, Rules, Scoring, Throw};

pub(super) const CURRENT_FRAME_STRIKE: u8 = 30;

/// All that the rest of a game depends on: the frame, the rack, and the bonuses still owed.
///
/// Every ball of every game passes through [`Position::bowl`]. A position is small and hashable, so
/// it can also be the state of a search over the balls that remain.
///
/// ```
/// use pins_and_paws::bowling::{Ball, Position, Rules};
///
/// let (after_strike, _) = Position::start(Rules::default()).bowl(Ball::Pins(10))?;
/// let (_, throw) = after_strike.bowl(Ball::Pins(7))?;
/// assert_eq!(throw.points, 14);
/// # Ok::<(), pins_and_paws::bowling::BowlingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    rules: Rules,
    frame: u8,
    ball: u8,
    over: bool,
    opens_rack: bool,
    pins_up: u8,
    /// The pins not known to be down. After a plain count there are more of these than `pins_up`.
    maybe_standing: PinSet,
    /// How many earlier frames take a bonus from the next ball, and from the one after it.
    owed: [u8; 2],
}

impl Position {
    /// The position before a game's first ball.
    pub fn start(rules: Rules) -> Self {
        Self {
            rules,
            frame: 1,
            ball: 1,
            over: false,
            opens_rack: true,
            pins_up: PINS,
            maybe_standing: PinSet::ALL,
            owed: [0, 0],
        }
    }

    /// The rules that the game is scored by.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// The frame of the next ball, from 1. It stays at the last when the game is over.
    pub fn frame(self) -> u8 {
        self.frame
    }

    /// The next ball's place in its frame, from 1.
    pub fn ball(self) -> u8 {
        self.ball
    }

    /// How many pins the next ball faces.
    pub fn pins_up(self) -> u8 {
        self.pins_up
    }

    /// The pins that the next ball may leave standing: those not known to be down.
    pub fn maybe_standing(self) -> PinSet {
        self.maybe_standing
    }

    /// Whether the next ball is the first at a full rack.
    pub fn opens_rack(self) -> bool {
        self.opens_rack
    }

    /// Whether the game has had its last ball.
    pub fn is_over(self) -> bool {
        self.over
    }

    /// Whether the next ball is in the frame that ends the game.
    pub(super) fn is_last_frame(self) -> bool {
        self.frame == self.rules.frames()
    }

    /// How many frames have had all their balls.
    pub fn frames_finished(self) -> u8 {
        self.frame - 1 + u8::from(self.over)
    }

    /// The position after this ball, and what the ball did.
    ///
    /// # Errors
    /// If the game is over, or the ball is impossible with the pins that stand.
    #[inline(always)]
    pub fn bowl(self, ball: Ball) -> Result<(Self, Throw), BowlingError> {
        let fallen = self.pins_felled_by(ball).map_err(|cause| cause.at(self))?;
        let (pins, mark) = match fallen {
            _ if ball == Ball::Foul => (0, Mark::Foul),
            _ if self.opens_rack && fallen >= self.rules.strike_count() => (PINS, Mark::Strike),
            _ if fallen == self.pins_up => (fallen, Mark::Spare),
            0 => (0, Mark::Miss),
            _ => (fallen, Mark::Count(fallen)),
        };
        let leaves_split =
            matches!(ball, Ball::Split(_)) || ball.standing().is_some_and(PinSet::is_split);
        let throw = Throw {
            ball,
            frame: self.frame,
            pins,
            mark,
            opens_rack: self.opens_rack,
            split: leaves_split && self.opens_rack && mark != Mark::Strike,
            points: self.points(pins, mark),
        };
        Ok((self.after(throw), throw))
    }

    /// The most points that the remaining balls can add.
    pub fn best_remaining(self) -> u16 {
        let (mut position, mut points) = (self, 0);
        while let Ok((next, throw)) = position.bowl(Ball::Pins(position.pins_up)) {
            position = next;
            points += u16::from(throw.points);
        }
        points
    }

    #[inline(always)]
    fn pins_felled_by(self, ball: Ball) -> Result<u8, Cause> {
        let pins_up = self.pins_up;
        match ball {
            _ if self.over => Err(Cause::GameOver {}),
            Ball::Foul => Ok(0),
            Ball::Pins(pins) if pins > pins_up => Err(Cause::TooManyPins { pins, pins_up }),
            Ball::Pins(pins) => Ok(pins),
            Ball::Split(_) if !self.opens_rack => Err(Cause::SplitOnSecondBall {}),
            Ball::Split(pins @ 1..=8) => Ok(pins),
            Ball::Split(pins) => Err(Cause::ImpossibleSplit { pins }),
            Ball::Standing(left) => {
                match left.iter().find(|&pin| !self.maybe_standing.contains(pin)) {
                    Some(pin) => Err(Cause::PinAlreadyDown { pin }),
                    None => {
                        let standing = left.count();
                        pins_up
                            .checked_sub(standing)
                            .ok_or(Cause::TooManyStanding { standing, pins_up })
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn points(self, pins: u8, mark: Mark) -> u8 {
        match (self.rules.scoring, mark) {
            (Scoring::Traditional, _) => pins * (1 + self.owed[0]),
            (Scoring::CurrentFrame, Mark::Strike) => CURRENT_FRAME_STRIKE,
            // The first ball counts again, and the two balls make ten.
            (Scoring::CurrentFrame, Mark::Spare) => PINS,
            (Scoring::CurrentFrame, _) => pins,
        }
    }

    #[inline(always)]
    fn after(self, throw: Throw) -> Self {
        let cleared = matches!(throw.mark, Mark::Strike | Mark::Spare);
        let mut next = Self { ball: self.ball + 1, owed: self.owed_after(throw.mark), ..self };
        if self.opens_rack && !cleared {
            next.opens_rack = false;
            next.pins_up -= throw.pins;
            next.maybe_standing = match throw.ball {
                Ball::Standing(left) => left,
                Ball::Split(_) => PinSet::BEHIND_HEAD_PIN,
                _ => PinSet::ALL,
            };
        } else {
            (next.opens_rack, next.pins_up, next.maybe_standing) = (true, PINS, PinSet::ALL);
        }

        if self.is_last_frame() {
            next.over = if self.rules.has_fill_balls() {
                // Only an open frame ends on a second ball that is also its rack's second.
                self.ball == 3 || !(self.opens_rack || cleared)
            } else {
                next.opens_rack
            };
        } else if next.opens_rack {
            (next.frame, next.ball) = (self.frame + 1, 1);
        }
        next
    }

    #[inline(always)]
    fn owed_after(self, mark: Mark) -> [u8; 2] {
        let carried = self.owed[1];
        match mark {
            // The last frame's bonus is its own fill balls.
            _ if self.is_last_frame() || self.rules.scoring == Scoring::CurrentFrame => {
                [carried, 0]
            }
            Mark::Strike => [carried + 1, 1],
            Mark::Spare => [carried + 1, 0],
            _ => [carried, 0],
        }
    }
}
