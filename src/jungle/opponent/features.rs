//! What the network is told about a position. Every number comes from the table's figures; no
//! species is named. Changing anything here means training the weights again.

use super::board::Board;
use super::race::{Survivors, race};
use super::side::{Fighter, Side};
use crate::jungle::{DRAFT_SIZE, Exhaustion, Teams};

const PER_SIDE: usize = 49;
const RULES: usize = 3;
pub const FEATURES: usize = 2 * PER_SIDE + RULES;
/// More than there are kinds of attack.
const GROUPS: usize = 8;

/// The mover's features, then the enemy's, then the rules.
pub fn features(board: &Board) -> [f32; FEATURES] {
    let mut features = [0.0; FEATURES];
    let (is_alone, [movers, enemys]) = (board.largest_team == 1, race(board));
    let rules = [
        board.rules.teams == Teams::SameAttack,
        board.rules.exhaustion == Exhaustion::Count,
        is_alone,
    ];
    let (sides, rest) = features.split_at_mut(2 * PER_SIDE);
    sides[..PER_SIDE].copy_from_slice(&describe(
        board,
        [&board.mover, &board.enemy],
        is_alone,
        movers,
    ));
    sides[PER_SIDE..].copy_from_slice(&describe(
        board,
        [&board.enemy, &board.mover],
        false,
        enemys,
    ));
    rest.copy_from_slice(&rules.map(f32::from));
    features
}

/// Attacks in the same group may be made together. These are the weakest's and the strongest's.
fn groups(fighter: &Fighter, teams: Teams) -> [usize; 2] {
    let mask = if teams == Teams::SameAttack { GROUPS - 1 } else { 0 };
    [fighter.kinds[0] as usize & mask, fighter.kinds[1] as usize & mask]
}

#[derive(Default)]
struct Totals {
    life: i32,
    energy: i32,
    /// The energy of those too tired to attack alone.
    stranded: i32,
    full_energy: i32,
    power: i32,
    energy_squared: i32,
    life_squared: i32,
    energy_by_life: i32,
    energy_by_power: i32,
    full_energy_by_life: i32,
    power_by_life: i32,
    most_full_energy: i32,
    /// The two animals that lack the most energy, each as that lack above its life.
    most_spent: [u32; 2],
    /// What the animals could pay if each paid no more than its strongest attack.
    ready_power: i32,
    /// The best animal to restore again and again has much energy and is hard to kill.
    best_carrier: i32,
    slowest_turns: f32,
    fastest_turns: f32,
    blow_now: [i32; GROUPS],
    blow_at_dawn: [i32; GROUPS],
}

impl Totals {
    fn add(&mut self, fighter: &Fighter, teams: Teams) {
        let [life, energy, full, weakest, strongest] =
            [fighter.life, fighter.energy, fighter.full_energy, fighter.weakest, fighter.strongest]
                .map(i32::from);
        let able = i32::from(energy >= weakest);
        self.life += life;
        self.energy += energy;
        self.stranded += (1 - able) * energy;
        self.full_energy += full;
        self.power += strongest;
        self.energy_squared += energy * energy;
        self.life_squared += life * life;
        self.energy_by_life += energy * life;
        self.energy_by_power += energy * strongest;
        self.full_energy_by_life += full * life;
        self.power_by_life += strongest * life;
        let ([most, second], spent) = (self.most_spent, pack(fighter.spent_energy(), fighter.life));
        self.most_spent = [most.max(spent), second.max(most.min(spent))];
        self.ready_power += energy.min(strongest);
        self.most_full_energy = self.most_full_energy.max(full);
        self.best_carrier = self.best_carrier.max(full * life);

        let usable = (able * energy) as f32;
        self.slowest_turns += usable / weakest as f32;
        self.fastest_turns = larger(self.fastest_turns, usable / strongest as f32);

        let [weak_group, strong_group] = groups(fighter, teams);
        let extra = if weak_group == strong_group { strongest - weakest } else { strongest };
        self.blow_now[weak_group] += able * weakest;
        self.blow_now[strong_group] += i32::from(energy >= strongest) * extra;
        self.blow_at_dawn[weak_group] += weakest;
        self.blow_at_dawn[strong_group] += extra;
    }
}

/// Two numbers as one that compares by the first, then the second.
fn pack(high: u16, low: u16) -> u32 {
    u32::from(high) << 16 | u32::from(low)
}

fn unpack(pair: u32) -> (i32, i32) {
    ((pair >> 16) as i32, (pair & 0xffff) as i32)
}

/// What the freshest animals can do by sharing the cost of their strongest attacks, among those that
/// may be made together.
struct BestAttack {
    energies: [i32; 3],
    leaders_life: i32,
    blow: i32,
}

impl BestAttack {
    fn new(side: &Side, rule: Teams) -> Self {
        // Sorts by passing each animal down the list, which needs no branches.
        let mut ranked = [0; DRAFT_SIZE];
        for (slot, fighter) in side.iter().enumerate() {
            let mut carried = pack(fighter.energy, slot as u16);
            for place in &mut ranked[..=slot] {
                (*place, carried) = (carried.max(*place), carried.min(*place));
            }
        }
        let ranked = ranked.map(unpack);
        let (mut teams, mut blow) = ([(0, 0); GROUPS], 0);
        for &(energy, slot) in &ranked[..side.len()] {
            let fighter @ &Fighter { weakest, strongest, .. } = &side[slot as usize];
            let [weak, strong] = groups(fighter, rule);
            let mut join = |group: usize, attack: u16| {
                let (size, power) = &mut teams[group];
                (*size, *power) = (*size + 1, *power + i32::from(attack));
                blow = blow.max((*power).min(*size * energy));
            };
            join(strong, strongest);
            if weak != strong {
                join(weak, weakest);
            }
        }
        let leaders_life = side[ranked[0].1 as usize].life.into();
        Self { energies: [ranked[0].0, ranked[1].0, ranked[2].0], leaders_life, blow }
    }
}

/// The most energy and the most power among the enemies that `blow` would kill.
fn in_reach(blow: i32, enemy: &Side) -> (i32, i32) {
    enemy.iter().fold((0, 0), |(energy, power), victim| {
        let dies = i32::from(i32::from(victim.life) <= blow);
        (energy.max(dies * i32::from(victim.energy)), power.max(dies * i32::from(victim.strongest)))
    })
}

/// What some damage would do if it were spent on the frailest enemies first.
#[derive(Default)]
struct KillEstimate {
    kills: f32,
    /// How much of the next victim's life the rest would take.
    progress: f32,
    surviving_power: i32,
    surviving_energy: i32,
}

impl KillEstimate {
    fn new(mut damage: i32, enemy: &Side) -> Self {
        let mut harvest = Self::default();
        for victim in enemy.iter() {
            let life = i32::from(victim.life);
            if damage >= life {
                harvest.kills += 1.0;
            } else {
                if damage > 0 {
                    harvest.progress = damage as f32 / life as f32;
                }
                harvest.surviving_power += i32::from(victim.strongest);
                harvest.surviving_energy += i32::from(victim.full_energy);
            }
            damage -= life;
        }
        harvest
    }
}

fn describe(
    board: &Board,
    [side, enemy]: [&Side; 2],
    is_alone: bool,
    survivors: Survivors,
) -> [f32; PER_SIDE] {
    let (unit, teams) = (board.unit, board.rules.teams);
    let mut own = Totals::default();
    side.iter().for_each(|fighter| own.add(fighter, teams));
    let restores = i32::from(side.restores);
    let usable = own.energy - own.stranded;
    let reserve = restores * own.most_full_energy;
    let mut blow_now = own.blow_now.into_iter().fold(0, i32::max);
    let blow_at_dawn = own.blow_at_dawn.into_iter().fold(1, i32::max);

    let (unrestored, today) =
        (KillEstimate::new(usable, enemy), KillEstimate::new(usable + reserve, enemy));
    let mut best_attack = BestAttack::new(side, teams);
    if is_alone {
        blow_now = side.iter().map(|fighter| fighter.lone_blow().into()).fold(0, i32::max);
        best_attack.blow = blow_now;
    }
    let (energy_in_reach, power_in_reach) = in_reach(blow_now, enemy);
    let [(most_spent, its_life), (second_spent, _)] = own.most_spent.map(unpack);
    let enemy_life = enemy.total_life();
    let life_of = |fighter: Option<&Fighter>| fighter.map_or(0, |fighter| fighter.life.into());

    let linear = |value: i32| value as f32 * unit;
    let product = |value: i32| value as f32 * (unit * unit);
    [
        side.len() as f32 * 0.25,
        linear(own.life) * 0.4,
        linear(own.energy) * 0.5,
        linear(own.stranded) * 2.0,
        linear(own.full_energy) * 0.4,
        linear(own.power) * 0.5,
        product(own.energy_squared) * 0.6,
        product(own.life_squared) * 0.4,
        product(own.energy_by_life) * 0.5,
        product(own.energy_by_power),
        product(own.full_energy_by_life) * 0.4,
        product(own.power_by_life) * 0.6,
        product(own.best_carrier),
        restores as f32 * 0.4,
        linear(reserve) * 0.5,
        linear(most_spent * restores.min(1)),
        linear(best_attack.energies[0]),
        linear(best_attack.energies[1]),
        linear(life_of(side.first())),
        linear(life_of(side.last())),
        smaller(linear(blow_now), 1.5),
        linear(blow_at_dawn).sqrt(),
        smaller(own.slowest_turns.sqrt() * 0.25, 4.0),
        smaller(own.fastest_turns.sqrt() * 0.5, 4.0),
        f32::from(u8::from(usable + reserve == 0)),
        (unrestored.kills + unrestored.progress) * 0.4,
        today.kills * 0.4,
        today.progress,
        linear(today.surviving_power).sqrt(),
        linear(today.surviving_energy) * 0.5,
        linear(energy_in_reach),
        linear(power_in_reach) * 1.5,
        linear((enemy_life - usable - reserve).max(0)).sqrt(),
        smaller((enemy_life as f32 / blow_at_dawn as f32).sqrt().sqrt(), 4.0),
        (linear(own.life) * linear(own.full_energy)).sqrt().sqrt(),
        (linear(own.life) * linear(blow_at_dawn)).sqrt().sqrt(),
        smaller(linear(best_attack.blow), 1.5),
        linear(in_reach(best_attack.blow, enemy).0),
        linear(best_attack.energies[2]),
        linear(best_attack.leaders_life),
        linear(its_life * restores.min(1)),
        linear(second_spent * i32::from(restores > 1)),
        linear(own.ready_power) * 0.6,
        linear(side.first().map_or(0, |frailest| frailest.energy.into())),
        survivors.animals * 0.4,
        (survivors.life * unit).sqrt(),
        (survivors.energy * unit).sqrt(),
        (survivors.full_energy * unit).sqrt(),
        survivors.kills_in_a_row * 0.2,
    ]
}

/// `f32::max` without its care for NaN, which costs a call in WebAssembly.
pub fn larger(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

pub fn smaller(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}
