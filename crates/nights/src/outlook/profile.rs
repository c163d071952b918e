use pins_and_paws::bowling::{Game, PINS, Position};

const COUNTS: usize = PINS as usize + 1;

/// Of 100 first balls by the default bowler, how many fell 0 pins, 1 pin, and so on.
const DEFAULT_FIRST_BALLS: [u8; COUNTS] = [3, 2, 2, 3, 5, 7, 11, 15, 17, 18, 17];
/// Of 100 tries at 1 pin, 2 pins, and so on up to 9, how many the default bowler clears.
const DEFAULT_SPARES: [u8; COUNTS - 2] = [55, 40, 30, 25, 20, 15, 15, 15, 15];
/// How many of a bowler's own balls weigh as much as the default: first balls, and second balls at
/// any one number of pins.
const FIRST_BALL_WEIGHT: f64 = 20.0;
const SECOND_BALL_WEIGHT: f64 = 5.0;

/// How often a bowler has felled each count: a row for a rack's first ball, then one for a second
/// ball at each number of pins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile(Vec<u16>);

impl Profile {
    /// Counts the balls of a game.
    pub fn add(&mut self, game: &Game) {
        self.0.resize(COUNTS * COUNTS, 0);
        let mut pins_up = PINS;
        for throw in game.throws() {
            let count = &mut self.0[cell(throw.opens_rack, pins_up, throw.pins)];
            *count = count.saturating_add(1);
            pins_up = PINS - throw.pins;
        }
    }

    /// The chance that the next ball fells this many of the pins that stand: the bowler's own
    /// share, blended with the default, which counts for less with every ball that they bowl.
    pub fn chance(&self, position: Position, pins: u8) -> f64 {
        let (opens_rack, pins_up) = (position.opens_rack(), position.pins_up());
        if pins > pins_up {
            return 0.0;
        }
        let made =
            |pins| self.0.get(cell(opens_rack, pins_up, pins)).map_or(0.0, |&count| count.into());
        let tries: f64 = (0..=pins_up).map(made).sum();
        let weight = if opens_rack { FIRST_BALL_WEIGHT } else { SECOND_BALL_WEIGHT };
        (made(pins) + weight * default_chance(pins_up, pins)) / (tries + weight)
    }
}

fn cell(opens_rack: bool, pins_up: u8, pins: u8) -> usize {
    let row = if opens_rack { 0 } else { pins_up.into() };
    row * COUNTS + usize::from(pins)
}

fn default_chance(pins_up: u8, pins: u8) -> f64 {
    if pins_up == PINS {
        return f64::from(DEFAULT_FIRST_BALLS[usize::from(pins)]) / 100.0;
    }
    let spare = f64::from(DEFAULT_SPARES[usize::from(pins_up) - 1]) / 100.0;
    if pins == pins_up {
        return spare;
    }
    // The counts short of a spare share the rest as 1 : 2 : 3 and so on.
    (1.0 - spare) * f64::from(pins + 1) / f64::from(pins_up * (pins_up + 1) / 2)
}
