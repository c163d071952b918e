//! A game's balls, from PinPal's row for each rack of pins.

use pins_and_paws::bowling::{Ball, Game, PINS, PinSet, Rules};

/// Nine frames, and the three that the tenth may need.
const RACKS: usize = 12;
const FIRST_BOWLED: u8 = 1;
const SECOND_BOWLED: u8 = 2;

#[derive(Default)]
pub struct Racks([Rack; RACKS]);

#[derive(Clone, Copy, Default)]
struct Rack {
    /// Ten bits for the pins standing after each ball, pin 1 lowest.
    standing: Option<u32>,
    /// Four bits for the first ball's count, then four for the pins down after both.
    counts: Option<u8>,
    flags: u8,
}

impl Racks {
    pub fn set(
        &mut self,
        number: Option<i64>,
        pins: Option<i64>,
        scores: Option<i64>,
        flags: Option<i64>,
    ) {
        if let Some(rack) = number.and_then(|number| self.0.get_mut(usize::try_from(number).ok()?))
        {
            let (standing, counts) = (pins.map(|bits| bits as u32), scores.map(|bits| bits as u8));
            *rack = Rack { standing, counts, flags: flags.unwrap_or(0) as u8 };
        }
    }

    /// The game as far as it went, or `None` if it has only its score.
    ///
    /// The pins say more than the counts, so they are taken unless only the counts fit the score.
    pub fn game(&self, score: Option<u16>, is_finished: bool) -> Option<Game> {
        let readings = [self.play(Rack::by_pins), self.play(Rack::by_counts)];
        let merit = |game: &Game| {
            let is_complete = game.is_complete();
            (is_complete, is_complete && Some(game.total()) == score, game.throws().len())
        };
        let best = readings.into_iter().rev().max_by_key(merit)?;
        let has_only_score = best.throws().is_empty() || (is_finished && !best.is_complete());
        (!has_only_score).then_some(best)
    }

    /// Stops at the first ball that is missing or cannot be.
    fn play(&self, read: fn(Rack) -> [Option<Ball>; 2]) -> Game {
        let mut game = Game::new(Rules::default());
        for rack in self.0 {
            for (ball, bowled) in read(rack).into_iter().zip([FIRST_BOWLED, SECOND_BOWLED]) {
                if rack.flags & bowled == 0 || ball.is_none_or(|ball| game.bowl(ball).is_err()) {
                    return game;
                }
                if game.throws().last().is_some_and(|throw| throw.pins == PINS) {
                    break;
                }
            }
        }
        game
    }
}

impl Rack {
    fn by_pins(self) -> [Option<Ball>; 2] {
        [0, PINS].map(|shift| {
            let mask = self.standing? >> shift;
            PinSet::new((1..=PINS).filter(|pin| mask >> (pin - 1) & 1 == 1)).map(Ball::Standing)
        })
    }

    fn by_counts(self) -> [Option<Ball>; 2] {
        let Some(counts) = self.counts else { return [None; 2] };
        let (first, both) = (counts & 0xf, counts >> 4);
        [Some(first), both.checked_sub(first)].map(|count| count.map(Ball::Pins))
    }
}
