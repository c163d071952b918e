// Written by `npm run keep-release`. Never edit it: a release that it fails on breaks its users.

use std::borrow::Borrow;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::Sum;
use std::ops::{Add, AddAssign};
use std::panic::{RefUnwindSafe, UnwindSafe};

use serde::Serialize;
use serde::de::DeserializeOwned as Deserialize;

use uses_pins_and_paws_bowling::*;
mod uses_pins_and_paws_bowling {
use super::*;

pub use pins_and_paws::bowling::Ball;
const _: fn(u8) -> Ball = Ball::Pins;
const _: Ball = Ball::Foul;
const _: fn(u8) -> Ball = Ball::Split;
const _: fn(PinSet) -> Ball = Ball::Standing;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Hash + Serialize + Deserialize>() {} let _ = has::<Ball>; };
const _: () = { fn call(this: Ball) -> Option<PinSet> { Ball::standing(this) } };

pub use pins_and_paws::bowling::Mark;
const _: Mark = Mark::Strike;
const _: Mark = Mark::Spare;
const _: Mark = Mark::Miss;
const _: Mark = Mark::Foul;
const _: fn(u8) -> Mark = Mark::Count;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Hash + Serialize + Into<char>>() {} let _ = has::<Mark>; };

pub use pins_and_paws::bowling::Throw;
const _: fn(Throw) = |it| if let Throw { ball: _ball, frame: _frame, pins: _pins, mark: _mark, opens_rack: _opens_rack, split: _split, points: _points, .. } = it { let _: Ball = _ball; let _: u8 = _frame; let _: u8 = _pins; let _: Mark = _mark; let _: bool = _opens_rack; let _: bool = _split; let _: u8 = _points; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Hash>() {} let _ = has::<Throw>; };

pub use pins_and_paws::bowling::BallChoices;
const _: fn(BallChoices) = |it| if let BallChoices { counts: _counts, opens_rack: _opens_rack, maybe_standing: _maybe_standing, .. } = it { let _: Vec<CountChoice> = _counts; let _: bool = _opens_rack; let _: PinSet = _maybe_standing; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<BallChoices>; };

pub use pins_and_paws::bowling::CountChoice;
const _: fn(CountChoice) = |it| if let CountChoice { pins: _pins, mark: _mark, can_split: _can_split, .. } = it { let _: u8 = _pins; let _: Mark = _mark; let _: bool = _can_split; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<CountChoice>; };

pub use pins_and_paws::bowling::BowlingError;
const _: fn(BowlingError) = |it| if let BowlingError { cause: _cause, frame: _frame, ball: _ball, offset: _offset, .. } = it { let _: Cause = _cause; let _: Option<u8> = _frame; let _: Option<u8> = _ball; let _: Option<u32> = _offset; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize + From<Cause> + Display + Error>() {} let _ = has::<BowlingError>; };

pub use pins_and_paws::bowling::Cause;
const _: fn(_pins: u8, _pins_up: u8) -> Cause = |_pins: u8, _pins_up: u8| Cause::TooManyPins { pins: _pins, pins_up: _pins_up };
const _: fn(_standing: u8, _pins_up: u8) -> Cause = |_standing: u8, _pins_up: u8| Cause::TooManyStanding { standing: _standing, pins_up: _pins_up };
const _: fn(_pin: u8) -> Cause = |_pin: u8| Cause::PinAlreadyDown { pin: _pin };
const _: fn() -> Cause = || Cause::GameOver {  };
const _: fn(_pins: u8) -> Cause = |_pins: u8| Cause::ImpossibleSplit { pins: _pins };
const _: fn() -> Cause = || Cause::SplitOnSecondBall {  };
const _: fn() -> Cause = || Cause::SpareOnFirstBall {  };
const _: fn(_pins_up: u8) -> Cause = |_pins_up: u8| Cause::StrikeOnSecondBall { pins_up: _pins_up };
const _: fn(_pins: u8) -> Cause = |_pins: u8| Cause::NoTapStrike { pins: _pins };
const _: fn(_character: char) -> Cause = |_character: char| Cause::UnknownMark { character: _character };
const _: fn() -> Cause = || Cause::FrameCutShort {  };
const _: fn() -> Cause = || Cause::AmbiguousTen {  };
const _: fn() -> Cause = || Cause::AmbiguousFrame {  };
const _: fn() -> Cause = || Cause::AmbiguousDash {  };
const _: fn() -> Cause = || Cause::EmptyCell {  };
const _: fn() -> Cause = || Cause::NotOneBall {  };
const _: fn() -> Cause = || Cause::UnclosedBracket {  };
const _: fn(_limit: u32) -> Cause = |_limit: u32| Cause::TextTooLong { limit: _limit };
const _: fn(_last: u8) -> Cause = |_last: u8| Cause::NoSuchFrame { last: _last };
const _: fn() -> Cause = || Cause::NotOneFrame {  };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize + Display>() {} let _ = has::<Cause>; };

pub use pins_and_paws::bowling::Game;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Hash + Display>() {} let _ = has::<Game>; };
const _: () = { fn call(rules: Rules) -> Game { Game::new(rules) } };
const _: () = { fn call(balls: impl IntoIterator<Item = Ball>, rules: Rules) -> Result<Game, BowlingError> { Game::from_balls(balls, rules) } };
const _: () = { fn call(text: &str, rules: Rules) -> Result<Game, BowlingError> { Game::parse(text, rules) } };
const _: () = { fn call(this: &mut Game, ball: Ball) -> Result<(), BowlingError> { Game::bowl(this, ball) } };
const _: () = { fn call(this: &mut Game, mark: &str) -> Result<(), BowlingError> { Game::bowl_mark(this, mark) } };
const _: () = { fn call(this: &Game) -> Option<Game> { Game::with_split_toggled(this) } };
const _: () = { fn call(this: &Game, frame: u8, balls: impl IntoIterator<Item = Ball>) -> Result<Game, BowlingError> { Game::replace_frame(this, frame, balls) } };
const _: () = { fn call(this: &Game, frame: u8, text: &str) -> Result<Game, BowlingError> { Game::replace_frame_with_text(this, frame, text) } };
const _: () = { fn call(this: &Game) -> Rules { Game::rules(this) } };
const _: () = { fn call(this: &Game) -> Position { Game::position(this) } };
const _: () = { fn call(this: &Game) -> &[Throw] { Game::throws(this) } };
const _: () = { fn call(this: &Game) -> impl Iterator<Item = &[Throw]> { Game::frames(this) } };
const _: () = { fn call(this: &Game) -> impl Iterator<Item = Ball> { Game::balls(this) } };
const _: () = { fn call(this: &Game) -> bool { Game::is_complete(this) } };
const _: () = { fn call(this: &Game) -> u16 { Game::total(this) } };
const _: () = { fn call(this: &Game) -> u16 { Game::max(this) } };

pub use pins_and_paws::bowling::MAX_TEXT_LENGTH;
const _: u32 = MAX_TEXT_LENGTH;

pub use pins_and_paws::bowling::Reading;
const _: Reading = Reading::Balls;
const _: Reading = Reading::Frames;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Hash + Serialize>() {} let _ = has::<Reading>; };
const _: () = { fn call(text: &str) -> Reading { Reading::of(text) } };

pub use pins_and_paws::bowling::PinSet;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + Deserialize>() {} let _ = has::<PinSet>; };
const _: PinSet = PinSet::ALL;
const _: () = { fn call(pins: impl IntoIterator<Item = u8>) -> Option<PinSet> { PinSet::new(pins) } };
const _: () = { fn call(this: PinSet, pin: u8) -> bool { PinSet::contains(this, pin) } };
const _: () = { fn call(this: PinSet) -> u8 { PinSet::count(this) } };
const _: () = { fn call(this: PinSet) -> impl Iterator<Item = u8> { PinSet::iter(this) } };
const _: () = { fn call(this: PinSet) -> bool { PinSet::is_split(this) } };

pub use pins_and_paws::bowling::Position;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash>() {} let _ = has::<Position>; };
const _: () = { fn call(rules: Rules) -> Position { Position::start(rules) } };
const _: () = { fn call(this: Position) -> Rules { Position::rules(this) } };
const _: () = { fn call(this: Position) -> u8 { Position::frame(this) } };
const _: () = { fn call(this: Position) -> u8 { Position::ball(this) } };
const _: () = { fn call(this: Position) -> u8 { Position::pins_up(this) } };
const _: () = { fn call(this: Position) -> PinSet { Position::maybe_standing(this) } };
const _: () = { fn call(this: Position) -> bool { Position::opens_rack(this) } };
const _: () = { fn call(this: Position) -> bool { Position::is_over(this) } };
const _: () = { fn call(this: Position) -> u8 { Position::frames_finished(this) } };
const _: () = { fn call(this: Position, ball: Ball) -> Result<(Position, Throw), BowlingError> { Position::bowl(this, ball) } };
const _: () = { fn call(this: Position) -> u16 { Position::best_remaining(this) } };

pub use pins_and_paws::bowling::NoTap;
const _: NoTap = NoTap::Seven;
const _: NoTap = NoTap::Eight;
const _: NoTap = NoTap::Nine;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + Deserialize + Into<u8>>() {} let _ = has::<NoTap>; };
const _: () = { fn call(count: u8) -> Option<NoTap> { NoTap::new(count) } };

pub use pins_and_paws::bowling::Rules;
const _: fn(Rules) = |it| if let Rules { scoring: _scoring, no_tap: _no_tap, .. } = it { let _: Scoring = _scoring; let _: Option<NoTap> = _no_tap; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + Deserialize>() {} let _ = has::<Rules>; };
const _: () = { fn call(this: Rules, scoring: Scoring) -> Rules { Rules::with_scoring(this, scoring) } };
const _: () = { fn call(this: Rules, no_tap: Option<NoTap>) -> Rules { Rules::with_no_tap(this, no_tap) } };
const _: () = { fn call(this: Rules) -> bool { Rules::has_fill_balls(this) } };
const _: () = { fn call(this: Rules) -> u8 { Rules::strike_count(this) } };

pub use pins_and_paws::bowling::Scoring;
const _: Scoring = Scoring::Traditional;
const _: Scoring = Scoring::CurrentFrame;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + Deserialize>() {} let _ = has::<Scoring>; };

pub use pins_and_paws::bowling::Frame;
const _: fn(Frame) = |it| if let Frame { kind: _kind, balls: _balls, bonus: _bonus, score: _score, running: _running, .. } = it { let _: FrameKind = _kind; let _: Vec<FrameBall> = _balls; let _: Vec<u8> = _bonus; let _: Option<u8> = _score; let _: Option<u16> = _running; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<Frame>; };

pub use pins_and_paws::bowling::FrameBall;
const _: fn(FrameBall) = |it| if let FrameBall { pins: _pins, mark: _mark, split: _split, standing: _standing, .. } = it { let _: u8 = _pins; let _: Mark = _mark; let _: bool = _split; let _: Option<PinSet> = _standing; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<FrameBall>; };

pub use pins_and_paws::bowling::FrameKind;
const _: FrameKind = FrameKind::Strike;
const _: FrameKind = FrameKind::Spare;
const _: FrameKind = FrameKind::Open;
const _: FrameKind = FrameKind::Unfinished;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Hash + Serialize>() {} let _ = has::<FrameKind>; };

pub use pins_and_paws::bowling::NextBall;
const _: fn(NextBall) = |it| if let NextBall { frame: _frame, ball: _ball, pins_up: _pins_up, .. } = it { let _: u8 = _frame; let _: u8 = _ball; let _: u8 = _pins_up; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<NextBall>; };

pub use pins_and_paws::bowling::Scorecard;
const _: fn(Scorecard) = |it| if let Scorecard { frames: _frames, total: _total, max: _max, complete: _complete, next: _next, balls: _balls, notation: _notation, .. } = it { let _: Vec<Frame> = _frames; let _: u16 = _total; let _: u16 = _max; let _: bool = _complete; let _: Option<NextBall> = _next; let _: Vec<Ball> = _balls; let _: String = _notation; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<Scorecard>; };

pub use pins_and_paws::bowling::AddedBall;
const _: fn(AddedBall) = |it| if let AddedBall { frame: _frame, ball: _ball, pins: _pins, .. } = it { let _: u8 = _frame; let _: u8 = _ball; let _: u8 = _pins; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<AddedBall>; };

pub use pins_and_paws::bowling::FrameSum;
const _: fn(FrameSum) = |it| if let FrameSum { kind: _kind, base: _base, added: _added, waiting_for: _waiting_for, before: _before, score: _score, running: _running, .. } = it { let _: FrameKind = _kind; let _: u8 = _base; let _: Vec<AddedBall> = _added; let _: u8 = _waiting_for; let _: Option<u16> = _before; let _: Option<u8> = _score; let _: Option<u16> = _running; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<FrameSum>; };

pub use pins_and_paws::bowling::FRAMES;
const _: u8 = FRAMES;

pub use pins_and_paws::bowling::PINS;
const _: u8 = PINS;

pub use pins_and_paws::bowling::PERFECT_GAME;
const _: u16 = PERFECT_GAME;
}

use uses_pins_and_paws_jungle::*;
mod uses_pins_and_paws_jungle {
use super::*;

pub use pins_and_paws::jungle::Action;
const _: fn(_cards: Vec<u32>) -> Action = |_cards: Vec<u32>| Action::Draft { cards: _cards };
const _: fn(_attackers: Vec<Attacker>, _target: u32) -> Action = |_attackers: Vec<Attacker>, _target: u32| Action::Attack { attackers: _attackers, target: _target };
const _: fn(_card: u32) -> Action = |_card: u32| Action::Restore { card: _card };
const _: Action = Action::Pass;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Hash + Serialize + Deserialize>() {} let _ = has::<Action>; };

pub use pins_and_paws::jungle::Attacker;
const _: fn(Attacker) = |it| if let Attacker { card: _card, attack: _attack, .. } = it { let _: u32 = _card; let _: AttackKind = _attack; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Hash + Serialize + Deserialize>() {} let _ = has::<Attacker>; };
const _: () = { const fn call(card: u32, attack: AttackKind) -> Attacker { Attacker::new(card, attack) } };

pub use pins_and_paws::jungle::Animal;
const _: fn(Animal) = |it| if let Animal { species: _species, energy: _energy, life: _life, attacks: _attacks, .. } = it { let _: Species = _species; let _: u32 = _energy; let _: u32 = _life; let _: &'static [Attack] = _attacks; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<Animal>; };
const _: () = { fn call(this: &Animal, kind: AttackKind) -> Option<u32> { Animal::power(this, kind) } };

pub use pins_and_paws::jungle::AnimalTable;
const _: AnimalTable = AnimalTable::Classic;
const _: AnimalTable = AnimalTable::Quick;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq + Hash + Serialize + Deserialize>() {} let _ = has::<AnimalTable>; };
const _: () = { fn call(this: AnimalTable) -> &'static [Animal] { AnimalTable::animals(this) } };
const _: () = { fn call(this: AnimalTable, species: Species) -> &'static Animal { AnimalTable::animal(this, species) } };

pub use pins_and_paws::jungle::Attack;
const _: fn(Attack) = |it| if let Attack { kind: _kind, power: _power, .. } = it { let _: AttackKind = _kind; let _: u32 = _power; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<Attack>; };

pub use pins_and_paws::jungle::AttackKind;
const _: AttackKind = AttackKind::Wound;
const _: AttackKind = AttackKind::Kill;
const _: AttackKind = AttackKind::Injure;
const _: AttackKind = AttackKind::Attack;
const _: AttackKind = AttackKind::Bite;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + Deserialize + Display>() {} let _ = has::<AttackKind>; };

pub use pins_and_paws::jungle::Species;
const _: Species = Species::Lion;
const _: Species = Species::Bear;
const _: Species = Species::Tiger;
const _: Species = Species::Vulture;
const _: Species = Species::Fox;
const _: Species = Species::Elephant;
const _: Species = Species::Wolf;
const _: Species = Species::Boar;
const _: Species = Species::Hippo;
const _: Species = Species::Cow;
const _: Species = Species::Rabbit;
const _: Species = Species::Turtle;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + Deserialize + Display>() {} let _ = has::<Species>; };

pub use pins_and_paws::jungle::AttackPreview;
const _: fn(AttackPreview) = |it| if let AttackPreview { damage: _damage, share: _share, attackers: _attackers, target: _target, affordable: _affordable, legal: _legal, .. } = it { let _: u32 = _damage; let _: u32 = _share; let _: Vec<AttackerPreview> = _attackers; let _: Option<TargetPreview> = _target; let _: bool = _affordable; let _: bool = _legal; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<AttackPreview>; };

pub use pins_and_paws::jungle::AttackerPreview;
const _: fn(AttackerPreview) = |it| if let AttackerPreview { card: _card, species: _species, attack: _attack, power: _power, energy_left: _energy_left, lacks: _lacks, .. } = it { let _: u32 = _card; let _: Species = _species; let _: AttackKind = _attack; let _: u32 = _power; let _: u32 = _energy_left; let _: u32 = _lacks; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<AttackerPreview>; };

pub use pins_and_paws::jungle::TargetPreview;
const _: fn(TargetPreview) = |it| if let TargetPreview { card: _card, species: _species, life_left: _life_left, kills: _kills, .. } = it { let _: u32 = _card; let _: Species = _species; let _: u32 = _life_left; let _: bool = _kills; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<TargetPreview>; };

pub use pins_and_paws::jungle::Hint;
const _: fn(Hint) = |it| if let Hint { action: _action, event: _event, reason: _reason, chance: _chance, .. } = it { let _: Action = _action; let _: MatchEvent = _event; let _: HintReason = _reason; let _: f32 = _chance; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Serialize>() {} let _ = has::<Hint>; };

pub use pins_and_paws::jungle::HintReason;
const _: HintReason = HintReason::MustPass;
const _: HintReason = HintReason::Wins;
const _: HintReason = HintReason::ForcesWin;
const _: fn(_species: Species, _energy: u32) -> HintReason = |_species: Species, _energy: u32| HintReason::KillsThreat { species: _species, energy: _energy };
const _: fn(_species: Species, _share: u32) -> HintReason = |_species: Species, _share: u32| HintReason::Kills { species: _species, share: _share };
const _: fn(_species: Species, _gained: u32) -> HintReason = |_species: Species, _gained: u32| HintReason::Restores { species: _species, gained: _gained };
const _: fn(_species: Species, _life_left: u32) -> HintReason = |_species: Species, _life_left: u32| HintReason::SetsUpKill { species: _species, life_left: _life_left };
const _: fn(_species: Species, _share: u32) -> HintReason = |_species: Species, _share: u32| HintReason::SpendsBeforeLoss { species: _species, share: _share };
const _: fn(_species: Species, _damage: u32) -> HintReason = |_species: Species, _damage: u32| HintReason::SavesEnergy { species: _species, damage: _damage };
const _: fn(_species: Species, _life_left: u32) -> HintReason = |_species: Species, _life_left: u32| HintReason::WearsDown { species: _species, life_left: _life_left };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<HintReason>; };

pub use pins_and_paws::jungle::DEAL_SIZE;
const _: usize = DEAL_SIZE;

pub use pins_and_paws::jungle::DRAFT_SIZE;
const _: usize = DRAFT_SIZE;

pub use pins_and_paws::jungle::JungleError;
const _: fn(_max: usize) -> JungleError = |_max: usize| JungleError::SeedTooLong { max: _max };
const _: fn() -> JungleError = || JungleError::NoRandomness {  };
const _: fn(_seat: Seat, _size: usize, _max: usize) -> JungleError = |_seat: Seat, _size: usize, _max: usize| JungleError::HandSize { seat: _seat, size: _size, max: _max };
const _: fn(_seat: Seat, _phase: Phase, _expected: Phase) -> JungleError = |_seat: Seat, _phase: Phase, _expected: Phase| JungleError::WrongPhase { seat: _seat, phase: _phase, expected: _expected };
const _: fn() -> JungleError = || JungleError::MatchOver {  };
const _: fn(_seat: Seat, _size: usize, _expected: usize) -> JungleError = |_seat: Seat, _size: usize, _expected: usize| JungleError::DraftSize { seat: _seat, size: _size, expected: _expected };
const _: fn(_seat: Seat, _card: u32) -> JungleError = |_seat: Seat, _card: u32| JungleError::UnknownCard { seat: _seat, card: _card };
const _: fn(_seat: Seat, _card: u32) -> JungleError = |_seat: Seat, _card: u32| JungleError::DeadCard { seat: _seat, card: _card };
const _: fn(_seat: Seat, _card: u32) -> JungleError = |_seat: Seat, _card: u32| JungleError::RepeatedCard { seat: _seat, card: _card };
const _: fn(_seat: Seat) -> JungleError = |_seat: Seat| JungleError::NoAttackers { seat: _seat };
const _: fn(_seat: Seat, _card: u32, _species: Species, _attack: AttackKind) -> JungleError = |_seat: Seat, _card: u32, _species: Species, _attack: AttackKind| JungleError::NoSuchAttack { seat: _seat, card: _card, species: _species, attack: _attack };
const _: fn(_seat: Seat, _card: u32, _species: Species, _attack: AttackKind, _expected: AttackKind) -> JungleError = |_seat: Seat, _card: u32, _species: Species, _attack: AttackKind, _expected: AttackKind| JungleError::MixedAttacks { seat: _seat, card: _card, species: _species, attack: _attack, expected: _expected };
const _: fn(_seat: Seat, _card: u32, _species: Species, _share: u32, _lacks: u32) -> JungleError = |_seat: Seat, _card: u32, _species: Species, _share: u32, _lacks: u32| JungleError::NotEnoughEnergy { seat: _seat, card: _card, species: _species, share: _share, lacks: _lacks };
const _: fn(_seat: Seat, _card: u32) -> JungleError = |_seat: Seat, _card: u32| JungleError::NoRestoresLeft { seat: _seat, card: _card };
const _: fn(_seat: Seat, _card: u32, _species: Species) -> JungleError = |_seat: Seat, _card: u32, _species: Species| JungleError::EnergyFull { seat: _seat, card: _card, species: _species };
const _: fn(_seat: Seat) -> JungleError = |_seat: Seat| JungleError::CannotPass { seat: _seat };
const _: fn(_version: u32, _supported: u32) -> JungleError = |_version: u32, _supported: u32| JungleError::NewerVersion { version: _version, supported: _supported };
const _: fn(_version: u32) -> JungleError = |_version: u32| JungleError::UnknownVersion { version: _version };
const _: fn() -> JungleError = || JungleError::MissingSeed {  };
const _: fn(_count: usize, _max: usize) -> JungleError = |_count: usize, _max: usize| JungleError::TooManyActions { count: _count, max: _max };
const _: fn(_index: usize, _seat: Seat, _card: Option<u32>, _cause: Box<JungleError>) -> JungleError = |_index: usize, _seat: Seat, _card: Option<u32>, _cause: Box<JungleError>| JungleError::IllegalRecord { index: _index, seat: _seat, card: _card, cause: _cause };
const _: fn(_max: u32) -> JungleError = |_max: u32| JungleError::BadTime { max: _max };
const _: fn(_year: u32, _month: u32, _day: u32) -> JungleError = |_year: u32, _month: u32, _day: u32| JungleError::BadDate { year: _year, month: _month, day: _day };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize + Display + Error>() {} let _ = has::<JungleError>; };

pub use pins_and_paws::jungle::even_setup;
const _: () = { fn call(setup: &Setup) -> Result<Setup, JungleError> { even_setup(setup) } };

pub use pins_and_paws::jungle::even_setup_for;
const _: () = { fn call(setup: &Setup, level: Level) -> Result<Setup, JungleError> { even_setup_for(setup, level) } };

pub use pins_and_paws::jungle::MatchEvent;
const _: fn(MatchEvent) = |it| if let MatchEvent::Draft { index: _index, seat: _seat, .. } = it { let _: usize = _index; let _: Seat = _seat; };
const _: fn(MatchEvent) = |it| if let MatchEvent::Attack { index: _index, seat: _seat, attackers: _attackers, target: _target, damage: _damage, share: _share, .. } = it { let _: usize = _index; let _: Seat = _seat; let _: Vec<AttackerPreview> = _attackers; let _: TargetPreview = _target; let _: u32 = _damage; let _: u32 = _share; };
const _: fn(MatchEvent) = |it| if let MatchEvent::Restore { index: _index, seat: _seat, card: _card, species: _species, gained: _gained, restores_left: _restores_left, .. } = it { let _: usize = _index; let _: Seat = _seat; let _: u32 = _card; let _: Species = _species; let _: u32 = _gained; let _: u32 = _restores_left; };
const _: fn(MatchEvent) = |it| if let MatchEvent::Pass { index: _index, seat: _seat, .. } = it { let _: usize = _index; let _: Seat = _seat; };
const _: fn(MatchEvent) = |it| if let MatchEvent::Nightfall { index: _index, night: _night, .. } = it { let _: usize = _index; let _: usize = _night; };
const _: fn(MatchEvent) = |it| if let MatchEvent::End { index: _index, winner: _winner, by: _by, .. } = it { let _: usize = _index; let _: Option<Seat> = _winner; let _: Ending = _by; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<MatchEvent>; };
const _: () = { fn call(this: &MatchEvent) -> usize { MatchEvent::index(this) } };

pub use pins_and_paws::jungle::Level;
const _: Level = Level::Easy;
const _: Level = Level::Medium;
const _: Level = Level::Hard;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq + Hash + Serialize + Deserialize>() {} let _ = has::<Level>; };

pub use pins_and_paws::jungle::Opponent;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq>() {} let _ = has::<Opponent>; };
const _: () = { fn call(level: Level) -> Opponent { Opponent::new(level) } };
const _: () = { fn call(this: Opponent, seed: impl Into<String>) -> Opponent { Opponent::with_seed(this, seed) } };
const _: () = { fn call(this: &Opponent, game: &Match) -> Result<Action, JungleError> { Opponent::choose(this, game) } };
const _: () = { fn call(this: &Opponent, game: &Match, stop: impl FnMut() -> bool) -> Result<Action, JungleError> { Opponent::choose_until(this, game, stop) } };

pub use pins_and_paws::jungle::Card;
const _: fn(Card) = |it| if let Card { id: _id, species: _species, energy: _energy, life: _life, .. } = it { let _: u32 = _id; let _: Species = _species; let _: u32 = _energy; let _: u32 = _life; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<Card>; };
const _: () = { fn call(this: &Card, table: AnimalTable) -> bool { Card::can_attack_alone(this, table) } };

pub use pins_and_paws::jungle::Player;
const _: fn(Player) = |it| if let Player { cards: _cards, restores_left: _restores_left, .. } = it { let _: Vec<Card> = _cards; let _: u32 = _restores_left; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<Player>; };
const _: () = { fn call(this: &Player, id: u32) -> Option<&Card> { Player::card(this, id) } };
const _: () = { fn call(this: &Player) -> u32 { Player::total_life(this) } };
const _: () = { fn call(this: &Player, table: AnimalTable) -> impl Iterator<Item = &Card> { Player::restorable(this, table) } };
const _: () = { fn call(this: &Player, table: AnimalTable) -> bool { Player::can_act(this, table) } };

pub use pins_and_paws::jungle::RESTORES;
const _: u32 = RESTORES;

pub use pins_and_paws::jungle::MAX_ACTIONS;
const _: usize = MAX_ACTIONS;

pub use pins_and_paws::jungle::MatchRecord;
const _: fn(MatchRecord) = |it| if let MatchRecord { version: _version, setup: _setup, actions: _actions, .. } = it { let _: u32 = _version; let _: Setup = _setup; let _: Vec<Action> = _actions; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize + Deserialize>() {} let _ = has::<MatchRecord>; };
const _: () = { fn call(setup: Setup, actions: Vec<Action>) -> MatchRecord { MatchRecord::new(setup, actions) } };
const _: () = { fn call(version: u32) -> Result<(), JungleError> { MatchRecord::check_version(version) } };

pub use pins_and_paws::jungle::RECORD_VERSION;
const _: u32 = RECORD_VERSION;

pub use pins_and_paws::jungle::Seat;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Hash + Serialize + Display + Deserialize>() {} let _ = has::<Seat>; };
const _: Seat = Seat::ZERO;
const _: Seat = Seat::ONE;
const _: [Seat; 2] = Seat::BOTH;
const _: () = { fn call(this: Seat) -> Seat { Seat::other(this) } };
const _: () = { fn call(this: Seat) -> usize { Seat::index(this) } };

pub use pins_and_paws::jungle::Exhaustion;
const _: Exhaustion = Exhaustion::Nightfall;
const _: Exhaustion = Exhaustion::Count;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq + Hash + Serialize + Deserialize>() {} let _ = has::<Exhaustion>; };

pub use pins_and_paws::jungle::MAX_SEED_LENGTH;
const _: usize = MAX_SEED_LENGTH;

pub use pins_and_paws::jungle::MatchRules;
const _: fn(MatchRules) = |it| if let MatchRules { teams: _teams, exhaustion: _exhaustion, .. } = it { let _: Teams = _teams; let _: Exhaustion = _exhaustion; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq + Hash + Serialize + Deserialize>() {} let _ = has::<MatchRules>; };
const _: () = { const fn call(teams: Teams, exhaustion: Exhaustion) -> MatchRules { MatchRules::new(teams, exhaustion) } };

pub use pins_and_paws::jungle::Setup;
const _: fn(Setup) = |it| if let Setup { seed: _seed, first: _first, hands: _hands, rules: _rules, table: _table, .. } = it { let _: Option<String> = _seed; let _: Option<Seat> = _first; let _: Option<[Vec<Species>; 2]> = _hands; let _: MatchRules = _rules; let _: AnimalTable = _table; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Serialize + Deserialize>() {} let _ = has::<Setup>; };
const _: () = { fn call(this: Setup, seed: impl Into<String>) -> Setup { Setup::with_seed(this, seed) } };
const _: () = { fn call(this: Setup, first: Seat) -> Setup { Setup::with_first(this, first) } };
const _: () = { fn call(this: Setup, hands: [Vec<Species>; 2]) -> Setup { Setup::with_hands(this, hands) } };
const _: () = { fn call(this: Setup, rules: MatchRules) -> Setup { Setup::with_rules(this, rules) } };
const _: () = { fn call(this: Setup, table: AnimalTable) -> Setup { Setup::with_table(this, table) } };

pub use pins_and_paws::jungle::Teams;
const _: Teams = Teams::Any;
const _: Teams = Teams::SameAttack;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq + Hash + Serialize + Deserialize>() {} let _ = has::<Teams>; };

pub use pins_and_paws::jungle::Ending;
const _: Ending = Ending::Elimination;
const _: Ending = Ending::Count;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<Ending>; };

pub use pins_and_paws::jungle::Match;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<Match>; };
const _: () = { fn call(setup: &Setup) -> Result<Match, JungleError> { Match::new(setup) } };
const _: () = { fn call(this: &Match) -> &MatchRecord { Match::record(this) } };
const _: () = { fn call(this: &Match) -> Phase { Match::phase(this) } };
const _: () = { fn call(this: &Match) -> Seat { Match::turn(this) } };
const _: () = { fn call(this: &Match, seat: Seat) -> &Player { Match::player(this, seat) } };
const _: () = { fn call(this: &Match) -> Option<MatchResult> { Match::result(this) } };
const _: () = { fn call(this: &Match) -> MatchRules { Match::rules(this) } };
const _: () = { fn call(this: &Match) -> AnimalTable { Match::table(this) } };
const _: () = { fn call(this: &Match) -> &[MatchEvent] { Match::events(this) } };
const _: () = { fn call(this: &Match) -> &[MatchEvent] { Match::last_events(this) } };
const _: () = { fn call(this: &Match) -> bool { Match::must_pass(this) } };
const _: () = { fn call(this: &Match) -> Option<Seat> { Match::leader(this) } };

pub use pins_and_paws::jungle::MatchResult;
const _: fn(MatchResult) = |it| if let MatchResult { winner: _winner, by: _by, .. } = it { let _: Option<Seat> = _winner; let _: Ending = _by; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<MatchResult>; };

pub use pins_and_paws::jungle::Phase;
const _: Phase = Phase::Draft;
const _: Phase = Phase::Battle;
const _: Phase = Phase::Over;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<Phase>; };
}

use uses_pins_and_paws_league::*;
mod uses_pins_and_paws_league {
use super::*;

pub use pins_and_paws::league::Day;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display + Serialize + Deserialize>() {} let _ = has::<Day>; };
const _: () = { fn call(year: u32, month: u32, day: u32) -> Option<Day> { Day::new(year, month, day) } };
const _: () = { fn call(text: &str) -> Option<Day> { Day::parse(text) } };

pub use pins_and_paws::league::HandicapError;
const _: fn(_limit: u16) -> HandicapError = |_limit: u16| HandicapError::InvalidAverage { limit: _limit };
const _: fn(_limit: u16) -> HandicapError = |_limit: u16| HandicapError::InvalidBase { limit: _limit };
const _: fn(_limit: u16) -> HandicapError = |_limit: u16| HandicapError::InvalidPercent { limit: _limit };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize + Display + Error>() {} let _ = has::<HandicapError>; };

pub use pins_and_paws::league::HandicapTerms;
const _: fn(HandicapTerms) = |it| if let HandicapTerms { base: _base, percent: _percent, .. } = it { let _: u16 = _base; let _: u16 = _percent; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize + Deserialize>() {} let _ = has::<HandicapTerms>; };
const _: () = { fn call(base: u16, percent: u16) -> HandicapTerms { HandicapTerms::new(base, percent) } };

pub use pins_and_paws::league::MAX_HANDICAP;
const _: u16 = MAX_HANDICAP;

pub use pins_and_paws::league::handicap;
const _: () = { fn call(average: f64, terms: HandicapTerms) -> Result<u16, HandicapError> { handicap(average, terms) } };

pub use pins_and_paws::league::Season;
const _: fn(Season) = |it| if let Season { version: _version, name: _name, rules: _rules, teams: _teams, substitutes: _substitutes, weeks: _weeks, .. } = it { let _: u32 = _version; let _: String = _name; let _: SeasonRules = _rules; let _: Vec<Team> = _teams; let _: Vec<Member> = _substitutes; let _: Vec<Week> = _weeks; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize + Deserialize + Default>() {} let _ = has::<Season>; };
const _: () = { fn call(this: &Season) -> impl Iterator<Item = (Option<usize>, &Member)> { Season::members(this) } };
const _: () = { fn call(this: &Season) -> usize { Season::line_up_size(this) } };

pub use pins_and_paws::league::SeasonError;
const _: fn(SeasonError) = |it| if let SeasonError { fault: _fault, week: _week, team: _team, bowler: _bowler, .. } = it { let _: Fault = _fault; let _: Option<usize> = _week; let _: Option<String> = _team; let _: Option<String> = _bowler; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + From<Fault> + Display + Error>() {} let _ = has::<SeasonError>; };

pub use pins_and_paws::league::schedule;
const _: () = { fn call(teams: usize, weeks: usize) -> Result<Vec<Vec<Pairing>>, SeasonError> { schedule(teams, weeks) } };

pub use pins_and_paws::league::standings;
const _: () = { fn call(season: &Season) -> Result<Standings, SeasonError> { standings(season) } };

pub use pins_and_paws::league::weekly_sheet;
const _: () = { fn call(season: &Season, week: Option<usize>) -> Result<WeeklySheet, SeasonError> { weekly_sheet(season, week) } };

pub use pins_and_paws::league::ColumnChoice;
const _: fn(ColumnChoice) = |it| if let ColumnChoice { table: _table, column: _column, role: _role, .. } = it { let _: u32 = _table; let _: u32 = _column; let _: ColumnRole = _role; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Deserialize>() {} let _ = has::<ColumnChoice>; };
const _: () = { fn call(table: u32, column: u32, role: ColumnRole) -> ColumnChoice { ColumnChoice::new(table, column, role) } };

pub use pins_and_paws::league::ColumnRole;
const _: ColumnRole = ColumnRole::Unused;
const _: ColumnRole = ColumnRole::Bowler;
const _: ColumnRole = ColumnRole::Surname;
const _: ColumnRole = ColumnRole::Date;
const _: ColumnRole = ColumnRole::Game;
const _: ColumnRole = ColumnRole::BowlersGame;
const _: ColumnRole = ColumnRole::Sum;
const _: ColumnRole = ColumnRole::Number;
const _: ColumnRole = ColumnRole::Series;
const _: ColumnRole = ColumnRole::Frame;
const _: ColumnRole = ColumnRole::Throw;
const _: ColumnRole = ColumnRole::Leave;
const _: ColumnRole = ColumnRole::FrameBowler;
const _: ColumnRole = ColumnRole::Handicap;
const _: ColumnRole = ColumnRole::Label;
const _: ColumnRole = ColumnRole::Team;
const _: ColumnRole = ColumnRole::Centre;
const _: ColumnRole = ColumnRole::Lanes;
const _: ColumnRole = ColumnRole::Oil;
const _: ColumnRole = ColumnRole::Ball;
const _: ColumnRole = ColumnRole::Note;
const _: ColumnRole = ColumnRole::Scoring;
const _: ColumnRole = ColumnRole::NoTap;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Hash + Serialize + Deserialize>() {} let _ = has::<ColumnRole>; };

pub use pins_and_paws::league::DateOrder;
const _: DateOrder = DateOrder::Dmy;
const _: DateOrder = DateOrder::Mdy;
const _: DateOrder = DateOrder::Ymd;
const _: DateOrder = DateOrder::SolarHijri;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Hash + Serialize + Deserialize>() {} let _ = has::<DateOrder>; };

pub use pins_and_paws::league::FileKind;
const _: FileKind = FileKind::Workbook;
const _: FileKind = FileKind::Picture;
const _: FileKind = FileKind::Document;
const _: FileKind = FileKind::Json;
const _: FileKind = FileKind::Binary;
const _: FileKind = FileKind::Database;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<FileKind>; };

pub use pins_and_paws::league::MAX_SHEET_BYTES;
const _: u32 = MAX_SHEET_BYTES;

pub use pins_and_paws::league::MAX_SHEET_ROWS;
const _: u32 = MAX_SHEET_ROWS;

pub use pins_and_paws::league::ProblemCause;
const _: fn(Cause) -> ProblemCause = ProblemCause::Balls;
const _: fn(RowCause) -> ProblemCause = ProblemCause::Row;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<ProblemCause>; };

pub use pins_and_paws::league::RowCause;
const _: fn() -> RowCause = || RowCause::NoGame {  };
const _: fn() -> RowCause = || RowCause::SummaryRow {  };
const _: fn() -> RowCause = || RowCause::UnfinishedGame {  };
const _: fn() -> RowCause = || RowCause::ExtraBall {  };
const _: fn(_plain: u16, _padded: u16) -> RowCause = |_plain: u16, _padded: u16| RowCause::AmbiguousPadding { plain: _plain, padded: _padded };
const _: fn(_cells: u32, _columns: u32) -> RowCause = |_cells: u32, _columns: u32| RowCause::ExtraCells { cells: _cells, columns: _columns };
const _: fn() -> RowCause = || RowCause::SeveralTotals {  };
const _: fn(_recorded: u16, _scored: u16) -> RowCause = |_recorded: u16, _scored: u16| RowCause::TotalMismatch { recorded: _recorded, scored: _scored };
const _: fn(_text: String) -> RowCause = |_text: String| RowCause::BadTotal { text: _text };
const _: fn(_text: String) -> RowCause = |_text: String| RowCause::BadDate { text: _text };
const _: fn(_text: String) -> RowCause = |_text: String| RowCause::AmbiguousDates { text: _text };
const _: fn(_text: String) -> RowCause = |_text: String| RowCause::BadHandicap { text: _text };
const _: fn(_text: String) -> RowCause = |_text: String| RowCause::BadRules { text: _text };
const _: fn(_text: String) -> RowCause = |_text: String| RowCause::BadLeave { text: _text };
const _: fn(_limit: u32) -> RowCause = |_limit: u32| RowCause::LongName { limit: _limit };
const _: fn() -> RowCause = || RowCause::StrayQuote {  };
const _: fn(_encoding: String) -> RowCause = |_encoding: String| RowCause::DoubtfulEncoding { encoding: _encoding };
const _: fn(_columns: Vec<String>) -> RowCause = |_columns: Vec<String>| RowCause::UnsureLayout { columns: _columns };
const _: fn(_text: String) -> RowCause = |_text: String| RowCause::AbsentScore { text: _text };
const _: fn() -> RowCause = || RowCause::PlaceholderZero {  };
const _: fn() -> RowCause = || RowCause::TeamRow {  };
const _: fn(_recorded: u32, _sum: u32) -> RowCause = |_recorded: u32, _sum: u32| RowCause::SumMismatch { recorded: _recorded, sum: _sum };
const _: fn(_text: String) -> RowCause = |_text: String| RowCause::FutureDate { text: _text };
const _: fn(_tabs: Vec<String>) -> RowCause = |_tabs: Vec<String>| RowCause::OtherTabs { tabs: _tabs };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize + Display>() {} let _ = has::<RowCause>; };

pub use pins_and_paws::league::SampleRow;
const _: fn(SampleRow) = |it| if let SampleRow { line: _line, cells: _cells, .. } = it { let _: u32 = _line; let _: Vec<String> = _cells; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<SampleRow>; };

pub use pins_and_paws::league::Sheet;
const _: fn(Sheet) = |it| if let Sheet { games: _games, problems: _problems, title_lines: _title_lines, unused_columns: _unused_columns, encoding: _encoding, date_order: _date_order, date_orders: _date_orders, tables: _tables, tabs: _tabs, tab: _tab, .. } = it { let _: Vec<SheetGame> = _games; let _: Vec<SheetProblem> = _problems; let _: Vec<u32> = _title_lines; let _: Vec<String> = _unused_columns; let _: String = _encoding; let _: Option<DateOrder> = _date_order; let _: Vec<DateOrder> = _date_orders; let _: Vec<SheetTable> = _tables; let _: Vec<String> = _tabs; let _: Option<String> = _tab; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Serialize>() {} let _ = has::<Sheet>; };

pub use pins_and_paws::league::SheetColumn;
const _: fn(SheetColumn) = |it| if let SheetColumn { heading: _heading, role: _role, unsure: _unsure, .. } = it { let _: String = _heading; let _: ColumnRole = _role; let _: bool = _unsure; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<SheetColumn>; };

pub use pins_and_paws::league::SheetError;
const _: fn(_limit: u32) -> SheetError = |_limit: u32| SheetError::SheetTooLarge { limit: _limit };
const _: fn(_limit: u32) -> SheetError = |_limit: u32| SheetError::TooManyRows { limit: _limit };
const _: fn(_kind: FileKind) -> SheetError = |_kind: FileKind| SheetError::NotASheet { kind: _kind };
const _: fn(_encoding: String) -> SheetError = |_encoding: String| SheetError::UnknownEncoding { encoding: _encoding };
const _: fn(_tab: String, _tabs: Vec<String>) -> SheetError = |_tab: String, _tabs: Vec<String>| SheetError::UnknownTab { tab: _tab, tabs: _tabs };
const _: fn(_limit: u32) -> SheetError = |_limit: u32| SheetError::WorkbookTooLarge { limit: _limit };
const _: fn(_limit: u32) -> SheetError = |_limit: u32| SheetError::TooManyCells { limit: _limit };
const _: fn() -> SheetError = || SheetError::PasswordProtected {  };
const _: fn() -> SheetError = || SheetError::DamagedFile {  };
const _: fn(_table: u32, _column: u32) -> SheetError = |_table: u32, _column: u32| SheetError::NoSuchColumn { table: _table, column: _column };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize + Display + Error>() {} let _ = has::<SheetError>; };

pub use pins_and_paws::league::SheetGame;
const _: fn(SheetGame) = |it| if let SheetGame { bowler: _bowler, date: _date, line: _line, total: _total, balls: _balls, label: _label, handicap: _handicap, rules: _rules, baker: _baker, series: _series, number: _number, team: _team, centre: _centre, lanes: _lanes, oil: _oil, ball: _ball, note: _note, .. } = it { let _: Option<String> = _bowler; let _: Option<String> = _date; let _: u32 = _line; let _: u16 = _total; let _: Option<Vec<Ball>> = _balls; let _: Option<String> = _label; let _: Option<u16> = _handicap; let _: Rules = _rules; let _: Option<Vec<String>> = _baker; let _: Option<u32> = _series; let _: Option<u8> = _number; let _: Option<String> = _team; let _: Option<String> = _centre; let _: Option<String> = _lanes; let _: Option<String> = _oil; let _: Option<String> = _ball; let _: Option<String> = _note; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Serialize>() {} let _ = has::<SheetGame>; };

pub use pins_and_paws::league::SheetOptions;
const _: fn(SheetOptions) = |it| if let SheetOptions { date_order: _date_order, encoding: _encoding, rules: _rules, columns: _columns, tab: _tab, today: _today, utc_offset: _utc_offset, .. } = it { let _: Option<DateOrder> = _date_order; let _: Option<String> = _encoding; let _: Option<Rules> = _rules; let _: Vec<ColumnChoice> = _columns; let _: Option<String> = _tab; let _: Option<Day> = _today; let _: Option<i16> = _utc_offset; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Deserialize>() {} let _ = has::<SheetOptions>; };

pub use pins_and_paws::league::SheetProblem;
const _: fn(SheetProblem) = |it| if let SheetProblem { line: _line, cause: _cause, frame: _frame, ball: _ball, column: _column, message: _message, skipped: _skipped, .. } = it { let _: u32 = _line; let _: ProblemCause = _cause; let _: Option<u8> = _frame; let _: Option<u8> = _ball; let _: Option<u32> = _column; let _: String = _message; let _: bool = _skipped; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<SheetProblem>; };

pub use pins_and_paws::league::SheetTable;
const _: fn(SheetTable) = |it| if let SheetTable { line: _line, columns: _columns, sample: _sample, .. } = it { let _: u32 = _line; let _: Vec<SheetColumn> = _columns; let _: Vec<SampleRow> = _sample; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<SheetTable>; };

pub use pins_and_paws::league::read_sheet;
const _: () = { fn call(file: impl AsRef<[u8]>, options: &SheetOptions) -> Result<Sheet, SheetError> { read_sheet(file, options) } };

pub use pins_and_paws::league::LeaveRate;
const _: fn(LeaveRate) = |it| if let LeaveRate { standing: _standing, split: _split, made: _made, tries: _tries, .. } = it { let _: PinSet = _standing; let _: bool = _split; let _: u32 = _made; let _: u32 = _tries; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<LeaveRate>; };

pub use pins_and_paws::league::Rate;
const _: fn(Rate) = |it| if let Rate { made: _made, tries: _tries, .. } = it { let _: u32 = _made; let _: u32 = _tries; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq + Serialize>() {} let _ = has::<Rate>; };
const _: () = { fn call(this: &mut Rate, made: bool) { Rate::count(this, made) } };

pub use pins_and_paws::league::Stats;
const _: fn(Stats) = |it| if let Stats { games: _games, average: _average, high: _high, strikes: _strikes, spares: _spares, single_pins: _single_pins, splits: _splits, clean_games: _clean_games, first_ball_average: _first_ball_average, leaves: _leaves, .. } = it { let _: u32 = _games; let _: Option<u16> = _average; let _: Option<u16> = _high; let _: Rate = _strikes; let _: Rate = _spares; let _: Rate = _single_pins; let _: Rate = _splits; let _: u32 = _clean_games; let _: Option<f64> = _first_ball_average; let _: Vec<LeaveRate> = _leaves; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Serialize>() {} let _ = has::<Stats>; };

pub use pins_and_paws::league::Tally;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default>() {} let _ = has::<Tally>; };
const _: () = { fn call(this: &mut Tally, game: &Game) { Tally::add_game(this, game) } };
const _: () = { fn call(this: &mut Tally, throws: &[Throw]) { Tally::add_throws(this, throws) } };
const _: () = { fn call(this: &mut Tally, total: u16) { Tally::add_total(this, total) } };
const _: () = { fn call(this: Tally) -> Stats { Tally::stats(this) } };

pub use pins_and_paws::league::stats;
const _: () = { fn call(games: impl IntoIterator<Item = impl Borrow<Game>>) -> Stats { stats(games) } };
}

use uses_pins_and_paws_league_season::*;
mod uses_pins_and_paws_league_season {
use super::*;

pub use pins_and_paws::league::season::AverageBasis;
const _: AverageBasis = AverageBasis::Entering;
const _: AverageBasis = AverageBasis::Bowled;
const _: AverageBasis = AverageBasis::Rolling;
const _: AverageBasis = AverageBasis::ThisWeek;
const _: AverageBasis = AverageBasis::Vacancy;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<AverageBasis>; };

pub use pins_and_paws::league::season::LeagueAverage;
const _: fn(LeagueAverage) = |it| if let LeagueAverage { value: _value, basis: _basis, pins: _pins, games: _games, handicap: _handicap, .. } = it { let _: u16 = _value; let _: AverageBasis = _basis; let _: u32 = _pins; let _: u32 = _games; let _: u16 = _handicap; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<LeagueAverage>; };

pub use pins_and_paws::league::season::Fault;
const _: fn(_version: u32, _supported: u32) -> Fault = |_version: u32, _supported: u32| Fault::NewerVersion { version: _version, supported: _supported };
const _: fn(_version: u32) -> Fault = |_version: u32| Fault::UnknownVersion { version: _version };
const _: fn(_what: &'static str, _least: usize, _most: usize) -> Fault = |_what: &'static str, _least: usize, _most: usize| Fault::OutOfRange { what: _what, least: _least, most: _most };
const _: fn() -> Fault = || Fault::UnevenPoints {  };
const _: fn() -> Fault = || Fault::MissingName {  };
const _: fn(_limit: usize) -> Fault = |_limit: usize| Fault::NameTooLong { limit: _limit };
const _: fn() -> Fault = || Fault::RepeatedName {  };
const _: fn() -> Fault = || Fault::InvalidDate {  };
const _: fn(_index: usize) -> Fault = |_index: usize| Fault::UnknownTeam { index: _index };
const _: fn() -> Fault = || Fault::TeamTwice {  };
const _: fn() -> Fault = || Fault::UnknownBowler {  };
const _: fn(_other: String) -> Fault = |_other: String| Fault::BowlerTwice { other: _other };
const _: fn(_found: usize, _expected: usize) -> Fault = |_found: usize, _expected: usize| Fault::GameCount { found: _found, expected: _expected };
const _: fn(_game: usize, _score: u16) -> Fault = |_game: usize, _score: u16| Fault::InvalidScore { game: _game, score: _score };
const _: fn() -> Fault = || Fault::TooManyPoints {  };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize + Display>() {} let _ = has::<Fault>; };

pub use pins_and_paws::league::season::SeasonError;
const _: fn(SeasonError) = |it| if let SeasonError { fault: _fault, week: _week, team: _team, bowler: _bowler, .. } = it { let _: Fault = _fault; let _: Option<usize> = _week; let _: Option<String> = _team; let _: Option<String> = _bowler; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + From<Fault> + Display + Error>() {} let _ = has::<SeasonError>; };

pub use pins_and_paws::league::season::HandPoints;
const _: fn(HandPoints) = |it| if let HandPoints { won: _won, note: _note, .. } = it { let _: [Points; 2] = _won; let _: String = _note; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Serialize + Deserialize>() {} let _ = has::<HandPoints>; };
const _: () = { fn call(won: [Points; 2], note: impl Into<String>) -> HandPoints { HandPoints::new(won, note) } };

pub use pins_and_paws::league::season::Line;
const _: fn(Line) = |it| if let Line { bowler: _bowler, games: _games, .. } = it { let _: Option<String> = _bowler; let _: Vec<Score> = _games; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Serialize + Deserialize>() {} let _ = has::<Line>; };
const _: () = { fn call(bowler: impl Into<String>, games: impl IntoIterator<Item: Into<Score>>) -> Line { Line::new(bowler, games) } };

pub use pins_and_paws::league::season::Match;
const _: fn(Match) = |it| if let Match { sides: _sides, pair: _pair, points: _points, .. } = it { let _: (Side, Option<Side>) = _sides; let _: Option<u8> = _pair; let _: Option<HandPoints> = _points; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize + Deserialize>() {} let _ = has::<Match>; };
const _: () = { fn call(left: Side, right: Option<Side>) -> Match { Match::new(left, right) } };
const _: () = { fn call(this: &Match) -> impl Iterator<Item = &Side> { Match::sides(this) } };
const _: () = { fn call(this: &mut Match) -> impl Iterator<Item = &mut Side> { Match::sides_mut(this) } };
const _: () = { fn call(this: &Match) -> bool { Match::has_begun(this) } };

pub use pins_and_paws::league::season::Member;
const _: fn(Member) = |it| if let Member { name: _name, entering: _entering, .. } = it { let _: String = _name; let _: Option<u16> = _entering; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Serialize + Deserialize>() {} let _ = has::<Member>; };
const _: () = { fn call(name: impl Into<String>, entering: Option<u16>) -> Member { Member::new(name, entering) } };

pub use pins_and_paws::league::season::PointRules;
const _: fn(PointRules) = |it| if let PointRules { game: _game, series: _series, bowler_game: _bowler_game, bowler_series: _bowler_series, .. } = it { let _: Points = _game; let _: Points = _series; let _: Points = _bowler_game; let _: Points = _bowler_series; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize + Deserialize>() {} let _ = has::<PointRules>; };

pub use pins_and_paws::league::season::SEASON_VERSION;
const _: u32 = SEASON_VERSION;

pub use pins_and_paws::league::season::Score;
const _: fn(u16) -> Score = Score::Pins;
const _: Score = Score::Absent;
const _: Score = Score::Out;
const _: Score = Score::Awaited;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq + From<u16> + Serialize + Deserialize>() {} let _ = has::<Score>; };
const _: () = { fn call(this: Score) -> Option<u16> { Score::pins(this) } };

pub use pins_and_paws::league::season::Season;
const _: fn(Season) = |it| if let Season { version: _version, name: _name, rules: _rules, teams: _teams, substitutes: _substitutes, weeks: _weeks, .. } = it { let _: u32 = _version; let _: String = _name; let _: SeasonRules = _rules; let _: Vec<Team> = _teams; let _: Vec<Member> = _substitutes; let _: Vec<Week> = _weeks; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize + Deserialize + Default>() {} let _ = has::<Season>; };
const _: () = { fn call(this: &Season) -> impl Iterator<Item = (Option<usize>, &Member)> { Season::members(this) } };
const _: () = { fn call(this: &Season) -> usize { Season::line_up_size(this) } };

pub use pins_and_paws::league::season::SeasonRules;
const _: fn(SeasonRules) = |it| if let SeasonRules { games: _games, handicap: _handicap, entering_games: _entering_games, points: _points, absent_less: _absent_less, vacancy: _vacancy, bye_less: _bye_less, rolling_games: _rolling_games, line_up: _line_up, first_lane: _first_lane, .. } = it { let _: u8 = _games; let _: Option<HandicapTerms> = _handicap; let _: u16 = _entering_games; let _: PointRules = _points; let _: u16 = _absent_less; let _: u16 = _vacancy; let _: Option<u16> = _bye_less; let _: Option<u16> = _rolling_games; let _: Option<u8> = _line_up; let _: Option<u8> = _first_lane; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize + Deserialize + Default>() {} let _ = has::<SeasonRules>; };
const _: () = { fn call(this: &SeasonRules) -> u16 { SeasonRules::bye_allowance(this) } };

pub use pins_and_paws::league::season::Side;
const _: fn(Side) = |it| if let Side { team: _team, lines: _lines, forfeit: _forfeit, .. } = it { let _: usize = _team; let _: Vec<Line> = _lines; let _: bool = _forfeit; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Serialize + Deserialize>() {} let _ = has::<Side>; };
const _: () = { fn call(team: usize, lines: impl IntoIterator<Item = Line>) -> Side { Side::new(team, lines) } };
const _: () = { fn call(this: &Side) -> bool { Side::has_scores(this) } };

pub use pins_and_paws::league::season::Team;
const _: fn(Team) = |it| if let Team { name: _name, bowlers: _bowlers, .. } = it { let _: String = _name; let _: Vec<Member> = _bowlers; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Serialize + Deserialize>() {} let _ = has::<Team>; };
const _: () = { fn call(name: impl Into<String>, bowlers: impl IntoIterator<Item = Member>) -> Team { Team::new(name, bowlers) } };

pub use pins_and_paws::league::season::Week;
const _: fn(Week) = |it| if let Week { date: _date, position_round: _position_round, starts_half: _starts_half, matches: _matches, .. } = it { let _: Option<String> = _date; let _: bool = _position_round; let _: bool = _starts_half; let _: Vec<Match> = _matches; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Serialize + Deserialize>() {} let _ = has::<Week>; };
const _: () = { fn call(matches: impl IntoIterator<Item = Match>) -> Week { Week::new(matches) } };
const _: () = { fn call(this: &Week) -> bool { Week::has_begun(this) } };

pub use pins_and_paws::league::season::High;
const _: fn(High) = |it| if let High { holder: _holder, pins: _pins, week: _week, .. } = it { let _: usize = _holder; let _: u32 = _pins; let _: usize = _week; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<High>; };

pub use pins_and_paws::league::season::HighList;
const _: fn(HighList) -> Vec<High> = |it| it;

pub use pins_and_paws::league::season::Highs;
const _: fn(Highs) = |it| if let Highs { game: _game, series: _series, handicap_game: _handicap_game, handicap_series: _handicap_series, .. } = it { let _: HighList = _game; let _: HighList = _series; let _: HighList = _handicap_game; let _: HighList = _handicap_series; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Serialize>() {} let _ = has::<Highs>; };

pub use pins_and_paws::league::season::Points;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + Hash + From<u8> + Add + AddAssign + Sum + Serialize + Deserialize + Into<f64>>() {} let _ = has::<Points>; };
const _: Points = Points::NONE;
const _: () = { fn call(points: f64) -> Option<Points> { Points::new(points) } };
const _: () = { fn call(this: Points) -> Option<u32> { Points::whole(this) } };

pub use pins_and_paws::league::season::Contest;
const _: fn(Contest) = |it| if let Contest { scratch: _scratch, handicap: _handicap, total: _total, is_complete: _is_complete, target: _target, verdict: _verdict, points: _points, .. } = it { let _: u32 = _scratch; let _: u32 = _handicap; let _: u32 = _total; let _: bool = _is_complete; let _: Option<u32> = _target; let _: Option<Verdict> = _verdict; let _: Points = _points; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq + Serialize>() {} let _ = has::<Contest>; };

pub use pins_and_paws::league::season::Counted;
const _: fn(Counted) = |it| if let Counted { kind: _kind, pins: _pins, .. } = it { let _: CountedAs = _kind; let _: u16 = _pins; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<Counted>; };

pub use pins_and_paws::league::season::CountedAs;
const _: CountedAs = CountedAs::Bowled;
const _: CountedAs = CountedAs::Absent;
const _: CountedAs = CountedAs::Vacancy;
const _: CountedAs = CountedAs::Out;
const _: CountedAs = CountedAs::Awaited;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<CountedAs>; };

pub use pins_and_paws::league::season::LineResult;
const _: fn(LineResult) = |it| if let LineResult { bowler: _bowler, average: _average, games: _games, series: _series, points: _points, .. } = it { let _: Option<usize> = _bowler; let _: Option<LeagueAverage> = _average; let _: Vec<Counted> = _games; let _: u32 = _series; let _: Points = _points; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<LineResult>; };
const _: () = { fn call(this: &LineResult) -> u32 { LineResult::handicap(this) } };

pub use pins_and_paws::league::season::MatchOutcome;
const _: fn(MatchOutcome) = |it| if let MatchOutcome { lane: _lane, sides: _sides, stake: _stake, is_decided: _is_decided, note: _note, .. } = it { let _: u16 = _lane; let _: Vec<SideResult> = _sides; let _: Points = _stake; let _: bool = _is_decided; let _: Option<String> = _note; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<MatchOutcome>; };

pub use pins_and_paws::league::season::SideResult;
const _: fn(SideResult) = |it| if let SideResult { team: _team, forfeit: _forfeit, lines: _lines, games: _games, series: _series, won: _won, lost: _lost, unearned: _unearned, .. } = it { let _: usize = _team; let _: bool = _forfeit; let _: Vec<LineResult> = _lines; let _: Vec<Contest> = _games; let _: Contest = _series; let _: Points = _won; let _: Points = _lost; let _: Points = _unearned; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Serialize>() {} let _ = has::<SideResult>; };

pub use pins_and_paws::league::season::Verdict;
const _: Verdict = Verdict::Won;
const _: Verdict = Verdict::Tied;
const _: Verdict = Verdict::Lost;
const _: Verdict = Verdict::Unearned;
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<Verdict>; };

pub use pins_and_paws::league::season::WeekResult;
const _: fn(WeekResult) = |it| if let WeekResult { date: _date, position_round: _position_round, starts_half: _starts_half, has_begun: _has_begun, matches: _matches, .. } = it { let _: Option<String> = _date; let _: bool = _position_round; let _: bool = _starts_half; let _: bool = _has_begun; let _: Vec<MatchOutcome> = _matches; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<WeekResult>; };

pub use pins_and_paws::league::season::Pairing;
const _: fn(Pairing) = |it| if let Pairing { teams: _teams, pair: _pair, .. } = it { let _: (usize, Option<usize>) = _teams; let _: usize = _pair; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<Pairing>; };

pub use pins_and_paws::league::season::schedule;
const _: () = { fn call(teams: usize, weeks: usize) -> Result<Vec<Vec<Pairing>>, SeasonError> { schedule(teams, weeks) } };

pub use pins_and_paws::league::season::BowlerStanding;
const _: fn(BowlerStanding) = |it| if let BowlerStanding { name: _name, team: _team, games: _games, pins: _pins, average: _average, handicap: _handicap, league_average: _league_average, high_game: _high_game, high_series: _high_series, .. } = it { let _: String = _name; let _: Option<usize> = _team; let _: u32 = _games; let _: u32 = _pins; let _: Option<u16> = _average; let _: Option<u16> = _handicap; let _: Option<LeagueAverage> = _league_average; let _: Option<u16> = _high_game; let _: Option<u32> = _high_series; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<BowlerStanding>; };

pub use pins_and_paws::league::season::Half;
const _: fn(Half) = |it| if let Half { first_week: _first_week, last_week: _last_week, teams: _teams, .. } = it { let _: usize = _first_week; let _: usize = _last_week; let _: Vec<TeamStanding> = _teams; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<Half>; };

pub use pins_and_paws::league::season::Standings;
const _: fn(Standings) = |it| if let Standings { teams: _teams, bowlers: _bowlers, halves: _halves, .. } = it { let _: Vec<TeamStanding> = _teams; let _: Vec<BowlerStanding> = _bowlers; let _: Vec<Half> = _halves; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<Standings>; };

pub use pins_and_paws::league::season::TeamStanding;
const _: fn(TeamStanding) = |it| if let TeamStanding { name: _name, team: _team, won: _won, lost: _lost, unearned: _unearned, games: _games, pins: _pins, pins_with_handicap: _pins_with_handicap, average: _average, .. } = it { let _: String = _name; let _: usize = _team; let _: Points = _won; let _: Points = _lost; let _: Points = _unearned; let _: u32 = _games; let _: u32 = _pins; let _: u32 = _pins_with_handicap; let _: Option<u32> = _average; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Serialize>() {} let _ = has::<TeamStanding>; };

pub use pins_and_paws::league::season::WeeklySheet;
const _: fn(WeeklySheet) = |it| if let WeeklySheet { name: _name, rules: _rules, week: _week, standings: _standings, team_highs: _team_highs, bowler_highs: _bowler_highs, weeks: _weeks, .. } = it { let _: String = _name; let _: SeasonRules = _rules; let _: usize = _week; let _: Standings = _standings; let _: Highs = _team_highs; let _: Highs = _bowler_highs; let _: Vec<WeekResult> = _weeks; };
const _: () = { fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize>() {} let _ = has::<WeeklySheet>; };

pub use pins_and_paws::league::season::standings;
const _: () = { fn call(season: &Season) -> Result<Standings, SeasonError> { standings(season) } };

pub use pins_and_paws::league::season::weekly_sheet;
const _: () = { fn call(season: &Season, week: Option<usize>) -> Result<WeeklySheet, SeasonError> { weekly_sheet(season, week) } };

pub use pins_and_paws::league::season::MAX_TEAMS;
const _: usize = MAX_TEAMS;

pub use pins_and_paws::league::season::MAX_WEEKS;
const _: usize = MAX_WEEKS;

pub use pins_and_paws::league::season::MAX_GAMES;
const _: usize = MAX_GAMES;

pub use pins_and_paws::league::season::MAX_LINES;
const _: usize = MAX_LINES;

pub use pins_and_paws::league::season::MAX_BOWLERS;
const _: usize = MAX_BOWLERS;
}
