//! Short ways to set up and play matches.

use pins_and_paws::jungle::*;
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

pub const ZERO: Seat = Seat::ZERO;
pub const ONE: Seat = Seat::ONE;
pub static TABLES: [AnimalTable; 3] =
    [AnimalTable::Classic, AnimalTable::Quick, AnimalTable::Balanced];
pub const DEFAULT: MatchRules = MatchRules::new(Teams::Any, Exhaustion::Nightfall);
pub const SAME_ATTACK: MatchRules = MatchRules::new(Teams::SameAttack, Exhaustion::Nightfall);
pub const COUNT: MatchRules = MatchRules::new(Teams::Any, Exhaustion::Count);
pub const ALONE: MatchRules = DEFAULT.with_first_attack(FirstAttack::Alone);
pub const ALL_RULES: [MatchRules; 4] =
    [DEFAULT, SAME_ATTACK, COUNT, MatchRules::new(Teams::SameAttack, Exhaustion::Count)];

pub fn dealt(seed: &str) -> Match {
    Match::new(&Setup::default().with_seed(seed)).unwrap()
}

/// A battle with seat 0 to move.
pub fn battle(rules: MatchRules, zero: &[Species], one: &[Species]) -> Match {
    battle_on(AnimalTable::Classic, rules, zero, one)
}

pub fn battle_on(
    table: AnimalTable,
    rules: MatchRules,
    zero: &[Species],
    one: &[Species],
) -> Match {
    let setup =
        Setup::default().with_table(table).with_seed("test").with_first(ZERO).with_rules(rules);
    Match::new(&setup.with_hands([zero.to_vec(), one.to_vec()])).unwrap()
}

/// The classic table, with a change to every animal.
pub fn own_table(change: impl FnMut(&mut Animal)) -> AnimalTable {
    let mut animals = AnimalTable::Classic.animals().to_vec();
    animals.iter_mut().for_each(change);
    AnimalTable::Own(animals)
}

pub fn team(members: &[(u32, AttackKind)]) -> Vec<Attacker> {
    members.iter().map(|&(card, attack)| Attacker::new(card, attack)).collect()
}

pub fn attack(members: &[(u32, AttackKind)], target: u32) -> Action {
    Action::Attack { attackers: team(members), target }
}

pub fn restore(card: u32) -> Action {
    Action::Restore { card }
}

pub fn draft(cards: impl IntoIterator<Item = u32>) -> Action {
    Action::Draft { cards: cards.into_iter().collect() }
}

pub fn after(game: &Match, actions: &[Action]) -> Match {
    actions.iter().fold(game.clone(), |game, action| game.apply(action).unwrap())
}

/// The error for `action`, once it is seen to have changed nothing.
pub fn refusal(game: &Match, action: &Action) -> JungleError {
    let mut tried = game.clone();
    let error = tried.play(action).unwrap_err();
    assert_eq!(&tried, game);
    error
}

pub fn energies(game: &Match, seat: Seat) -> Vec<u32> {
    game.player(seat).cards.iter().map(|card| card.energy).collect()
}

pub fn lives(game: &Match, seat: Seat) -> Vec<u32> {
    game.player(seat).cards.iter().map(|card| card.life).collect()
}

pub fn json(value: impl serde::Serialize) -> serde_json::Value {
    serde_json::to_value(value).unwrap()
}

pub struct SeededRng(TestRng);

impl SeededRng {
    pub fn new(seed: u8) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound)
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn hand(&mut self, most: usize) -> Vec<Species> {
        (0..=self.below(most)).map(|_| self.pick(AnimalTable::Classic.animals()).species).collect()
    }

    /// A named table, or one with figures up to twice as far off.
    pub fn table(&mut self) -> AnimalTable {
        let (named, random) =
            (self.pick(&TABLES), &mut opponent::Random::new(&self.below(1000).to_string()));
        if self.below(2) == 0 { named } else { opponent::variation::varied(&named, 2.0, 1, random) }
    }

    /// Tries actions at random until the rules accept one.
    pub fn action(&mut self, game: &Match) -> Action {
        loop {
            let action = self.guess(game);
            if game.apply(&action).is_ok() {
                return action;
            }
        }
    }

    fn guess(&mut self, game: &Match) -> Action {
        let mut cards = game.player(game.turn()).cards.clone();
        let size =
            if game.phase() == Phase::Draft { DRAFT_SIZE } else { 1 + self.below(cards.len()) };
        while cards.len() > size {
            cards.swap_remove(self.below(cards.len()));
        }
        if game.phase() == Phase::Draft {
            return draft(cards.iter().map(|card| card.id));
        }
        let target = self.pick(&game.player(game.turn().other()).cards).id;
        match self.below(12) {
            0 => Action::Pass,
            1 => restore(cards[0].id),
            _ => {
                let join = |card: &Card| {
                    Attacker::new(
                        card.id,
                        self.pick(&game.table().animal(card.species).attacks).kind,
                    )
                };
                Action::Attack { attackers: cards.iter().map(join).collect(), target }
            }
        }
    }
}

/// Every action that the rules accept in a battle, found by trying them all.
pub fn legal_actions(game: &Match) -> Vec<Action> {
    let cards = &game.player(game.turn()).cards;
    let mut teams = vec![Vec::new()];
    for card in cards {
        for without in teams.clone() {
            for attack in game.table().animal(card.species).attacks.iter() {
                teams.push([&without[..], &[Attacker::new(card.id, attack.kind)]].concat());
            }
        }
    }
    let mut actions = vec![Action::Pass];
    actions.extend(cards.iter().map(|card| restore(card.id)));
    for target in &game.player(game.turn().other()).cards {
        let aim = |attackers| Action::Attack { attackers, target: target.id };
        actions.extend(teams.iter().cloned().map(aim));
    }
    actions.retain(|action| game.apply(action).is_ok());
    actions
}

/// Animals attack alone, at the enemy with the most life, and are restored only when none can.
/// Stops before the action that exhausts both players.
pub fn until_before_exhaustion(
    rules: MatchRules,
    zero: &[Species],
    one: &[Species],
) -> (Match, Action) {
    let mut game = battle(rules, zero, one);
    loop {
        let strongest = game.player(game.turn().other()).cards.iter().max_by_key(|card| card.life);
        let alone = |action: &Action| match action {
            Action::Attack { attackers, target } => {
                attackers.len() == 1 && *target == strongest.unwrap().id
            }
            _ => false,
        };
        let actions = legal_actions(&game);
        let action = actions.iter().find(|action| alone(action)).unwrap_or(&actions[0]).clone();
        let next = game.apply(&action).unwrap();
        if next.last_events().len() > 1 {
            return (game, action);
        }
        game = next;
        assert!(game.record().actions.len() < 200, "the day should have ended");
    }
}
