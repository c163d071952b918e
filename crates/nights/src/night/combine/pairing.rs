//! Which bowlers and which games of the versions are the same ones, now that some have moved.

use formats::ThreeWay;

use super::cell::likeness;
use crate::night::{Bowler, Night};
use pins_and_paws::league::names::name_key;

/// Where one bowler, or one game of the series, is in each version.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Places {
    pub base: Option<usize>,
    pub sides: [Option<usize>; 2],
}

impl Places {
    pub fn was_removed(&self) -> bool {
        self.base.is_some() && self.sides.contains(&None)
    }
}

/// Everyone whom either side has, in bowling order.
pub(super) fn bowlers(versions: ThreeWay<&Night>) -> Option<Vec<Places>> {
    let base = versions.base.map_or(&[][..], |night| &night.bowlers);
    let sides = versions.sides.map(|night| &night.bowlers[..]);
    let in_base = sides.map(|side| {
        best_pairs(side.len(), base.len(), |it, old| {
            kinship(&side[it], &base[old]) + usize::from(it == old)
        })
    });
    let across = best_pairs(sides[0].len(), sides[1].len(), |one, other| {
        match (in_base[0][one], in_base[1][other]) {
            (None, None) => {
                kinship(&sides[0][one], &sides[1][other])
                    + usize::from(base.is_empty() && one == other)
            }
            (one, other) => usize::from(one == other),
        }
    });

    let of_first = |(one, &other)| Places { base: in_base[0][one], sides: [Some(one), other] };
    let mut rows: Vec<_> = across.iter().enumerate().map(of_first).collect();
    let unpaired = (0..sides[1].len()).filter(|&other| !across.contains(&Some(other)));
    rows.extend(
        unpaired.map(|other| Places { base: in_base[1][other], sides: [None, Some(other)] }),
    );
    let lacks_some = |side: usize| rows.iter().any(|row| row.sides[side].is_none());
    if base.is_empty() && lacks_some(0) && lacks_some(1) {
        return None;
    }
    let leader = usize::from(in_base[0].iter().flatten().is_sorted());
    rows.sort_by_key(|row| row.sides[leader].or(row.sides[1 - leader]));
    Some(rows)
}

fn kinship(one: &Bowler, other: &Bowler) -> usize {
    let closest = |entry| other.games.iter().flatten().map(|it| likeness(entry, it)).max();
    // A few frames in common are chance.
    let shared = one.games.iter().flatten().filter_map(closest).filter(|&it| it > 5);
    let is_namesake = name_key(&one.name) == name_key(&other.name);
    10_000 * usize::from(is_namesake) + shared.sum::<usize>()
}

/// For each of `count` things, its partner among `others`. The likeliest pairs are made first.
fn best_pairs(
    count: usize,
    others: usize,
    score: impl Fn(usize, usize) -> usize,
) -> Vec<Option<usize>> {
    let all = (0..count).flat_map(|one| (0..others).map(move |other| (one, other)));
    let mut scored: Vec<_> = all.map(|(one, other)| (score(one, other), one, other)).collect();
    let mut partners = vec![None; count];
    while let Some(&(1.., one, other)) = scored.iter().rev().max_by_key(|pair| pair.0) {
        partners[one] = Some(other);
        scored.retain(|pair| pair.1 != one && pair.2 != other);
    }
    partners
}

/// Every game of the series that any version has, in order.
pub(super) fn games(versions: ThreeWay<&Night>, rows: &[Places]) -> Option<Vec<Places>> {
    let alike = |one: Option<Option<_>>, other: Option<Option<_>>| {
        one.flatten().zip(other.flatten()).map_or(0, |(one, other)| likeness(one, other))
    };
    let cell =
        |side: usize, row: &Places, game| versions.sides[side].cell(row.sides[side], Some(game));
    let base_count = versions.base.map_or(0, Night::game_count);
    let mut kept = vec![Places::default(); base_count];
    // The games that each side added before each game of the base, and after the last.
    let mut added = vec![[Vec::new(), Vec::new()]; base_count + 1];
    for side in [0, 1] {
        let in_base = |row: &Places, old| versions.base?.cell(row.base, Some(old));
        let score = |game, old| {
            rows.iter().map(|row| alike(cell(side, row, game), in_base(row, old))).sum()
        };
        let mut gap = 0;
        for pair in in_order(versions.sides[side].game_count(), base_count, &score) {
            match pair {
                [game, Some(old)] => (kept[old].sides[side], gap) = (game, old + 1),
                [game, None] => added[gap][side].extend(game),
            }
        }
    }

    let mut columns = Vec::new();
    for (gap, new) in added.iter().enumerate() {
        let score = |one: usize, other: usize| {
            rows.iter()
                .map(|row| alike(cell(0, row, new[0][one]), cell(1, row, new[1][other])))
                .sum()
        };
        let pairs = in_order(new[0].len(), new[1].len(), &score);
        if [0, 1].iter().all(|&side| pairs.iter().any(|pair| pair[side].is_none())) {
            return None;
        }
        let sides =
            |pair: [Option<usize>; 2]| [0, 1].map(|side| pair[side].map(|it| new[side][it]));
        columns.extend(pairs.into_iter().map(|pair| Places { base: None, sides: sides(pair) }));
        columns.extend(kept.get(gap).map(|&places| Places { base: Some(gap), ..places }));
    }
    Some(columns)
}

/// Two lists side by side, in their own order, with the likest pairs and then the most.
fn in_order(
    count: usize,
    others: usize,
    score: &dyn Fn(usize, usize) -> usize,
) -> Vec<[Option<usize>; 2]> {
    let mut best = vec![vec![0; others + 1]; count + 1];
    let paired = |best: &[Vec<usize>], one: usize, other: usize| {
        best[one + 1][other + 1] + score(one, other) + 1
    };
    for one in (0..count).rev() {
        for other in (0..others).rev() {
            best[one][other] =
                paired(&best, one, other).max(best[one + 1][other]).max(best[one][other + 1]);
        }
    }
    let (mut pairs, mut one, mut other) = (Vec::new(), 0, 0);
    while one < count || other < others {
        let pair = if one < count && other < others && best[one][other] == paired(&best, one, other)
        {
            [Some(one), Some(other)]
        } else if one < count && best[one][other] == best[one + 1][other] {
            [Some(one), None]
        } else {
            [None, Some(other)]
        };
        one += usize::from(pair[0].is_some());
        other += usize::from(pair[1].is_some());
        pairs.push(pair);
    }
    pairs
}
