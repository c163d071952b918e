//! Who can play in the arena.

use std::str::FromStr;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use pins_and_paws::jungle::opponent::{Random, Skill, choose_with};
use pins_and_paws::jungle::{Action, Level, Match, Opponent, Phase};

use crate::{alpha_beta, greedy};

pub enum Contender {
    Greedy,
    AlphaBeta,
    Level(Level),
    HardForTime(Duration),
    Skill(Skill),
    Split { drafter: Box<Self>, player: Box<Self> },
}

impl FromStr for Contender {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if let Some((drafter, player)) = name.split_once('+') {
            let (drafter, player) = (Box::new(drafter.parse()?), Box::new(player.parse()?));
            return Ok(Self::Split { drafter, player });
        }
        let unknown = || format!("There is no contender {name}.");
        let number = |text: &str| text.parse().map_err(|_| unknown());
        Ok(match name {
            "greedy" => Self::Greedy,
            "alpha-beta" => Self::AlphaBeta,
            "easy" => Self::Level(Level::Easy),
            "medium" => Self::Level(Level::Medium),
            "hard" => Self::Level(Level::Hard),
            _ => {
                let budget = name.strip_prefix("hard@").ok_or_else(unknown)?;
                match budget.strip_suffix("ms") {
                    Some(time) => Self::HardForTime(Duration::from_millis(number(time)?)),
                    None => Self::Skill(Skill::Search { work: number(budget)? }),
                }
            }
        })
    }
}

impl Contender {
    pub fn choose(&self, game: &Match, seed: &str) -> Action {
        let drafting = game.phase() == Phase::Draft;
        let random = &mut Random::new(&format!("{seed} {}", game.record().actions.len()));
        let opponent = |level| Opponent::new(level).with_seed(seed);
        let action = match self {
            Self::Greedy | Self::AlphaBeta if drafting => Ok(greedy::draft(game, random)),
            Self::Greedy => Ok(greedy::choose(game, random)),
            Self::AlphaBeta => Ok(alpha_beta::choose(game)),
            Self::Level(level) => opponent(*level).choose(game),
            Self::HardForTime(time) => opponent(Level::Hard).choose_until(game, cpu_timer(*time)),
            Self::Skill(skill) => choose_with(*skill, seed, game, &mut || false),
            Self::Split { drafter, .. } if drafting => Ok(drafter.choose(game, seed)),
            Self::Split { player, .. } => Ok(player.choose(game, seed)),
        };
        action.expect("the match is not over")
    }
}

/// True once this thread has run for `time`, however busy the machine is. That clock is slow to
/// read, so it is read only when the wall clock says that the time could be up.
fn cpu_timer(time: Duration) -> impl FnMut() -> bool {
    let start = ThreadTime::now();
    let mut soonest = Instant::now() + time;
    move || {
        Instant::now() >= soonest && {
            let left = time.saturating_sub(start.elapsed());
            soonest = Instant::now() + left;
            left.is_zero()
        }
    }
}
