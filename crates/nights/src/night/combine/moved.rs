//! Which games of the versions are the same ones. Version 1 closed the gap that a deleted game
//! left, so there the games after it have moved up.

use formats::ThreeWay;

use crate::night::{Line, Night, is_over};

/// Where one game of the series is in each version.
pub(super) type Places = ThreeWay<Option<usize>>;

/// Every game that any version has, in order. `None` if the sides' new games do not line up.
pub(super) fn games(versions: ThreeWay<&Night>) -> Option<Vec<Places>> {
    let all = |night: &Night| (0..night.games.len()).collect::<Vec<_>>();
    let base = versions.base.map(all).unwrap_or_default();
    let places = |old, sides| ThreeWay { base: versions.base.map(|_| old), sides };
    let mut kept: Vec<_> = base.iter().map(|&old| places(Some(old), [None; 2])).collect();
    // The games that each side added before each game of the base, and after the last.
    let mut added = vec![[Vec::new(), Vec::new()]; base.len() + 1];
    for (side, night) in versions.sides.into_iter().enumerate() {
        let mut gap = 0;
        for pair in in_order([night, versions.base.unwrap_or(night)], [&all(night), &base]) {
            match pair {
                [game, Some(old)] => (kept[old].sides[side], gap) = (game, old + 1),
                [game, None] => added[gap][side].extend(game),
            }
        }
    }

    let mut games = Vec::new();
    for (gap, [one, other]) in added.iter().enumerate() {
        let pairs = in_order(versions.sides, [one, other]);
        if [0, 1].iter().all(|&side| pairs.iter().any(|pair| pair[side].is_none())) {
            return None;
        }
        games.extend(pairs.into_iter().map(|pair| places(None, pair)));
        games.extend(kept.get(gap));
    }
    Some(games)
}

/// Whether a side took this game out and moved the `later` ones up.
pub(super) fn was_closed_up(game: Places, later: &[Places]) -> bool {
    let closed = |side: usize| later.iter().any(|it| it.sides[side].is_some());
    game.base.flatten().is_some() && (0..2).any(|side| game.sides[side].is_none() && closed(side))
}

/// A game that the sides have in different places may have come in from each.
pub(super) fn doubles_any(games: &[Vec<Line>], places: &[Places], sides: [&Night; 2]) -> bool {
    let has_moved = |it: &Places| matches!(it.sides, [Some(one), Some(other)] if one != other);
    let is_doubled = |game: &Vec<Line>| {
        let count = |games: &[Vec<Line>]| games.iter().filter(|it| is_same(it, game)).count();
        sides.iter().all(|side| (1..count(games)).contains(&count(&side.games)))
    };
    places.iter().any(has_moved) && games.iter().any(is_doubled)
}

fn is_same(one: &[Line], other: &[Line]) -> bool {
    let [ones, others] = [one, other].map(|lines| {
        lines.iter().filter(|it| it.entry.counts()).map(|it| (it.key(), &it.entry.play))
    });
    is_over(one) && ones.eq(others)
}

/// Two lists of games side by side, in their own order: with the most that are the same, then
/// with the most pairs, then with the earliest.
fn in_order(nights: [&Night; 2], [ones, others]: [&[usize]; 2]) -> Vec<[Option<usize>; 2]> {
    let mut best = vec![vec![0; others.len() + 1]; ones.len() + 1];
    let paired = |best: &[Vec<usize>], one: usize, other: usize| {
        let same = is_same(&nights[0].games[ones[one]], &nights[1].games[others[other]]);
        best[one + 1][other + 1] + usize::from(same) * best.len() + 1
    };
    for one in (0..ones.len()).rev() {
        for other in (0..others.len()).rev() {
            best[one][other] =
                paired(&best, one, other).max(best[one + 1][other]).max(best[one][other + 1]);
        }
    }
    let (mut pairs, mut one, mut other) = (Vec::new(), 0, 0);
    loop {
        let pair = match [ones.get(one).copied(), others.get(other).copied()] {
            [None, None] => return pairs,
            both @ [Some(_), Some(_)] if best[one][other] == paired(&best, one, other) => both,
            [game @ Some(_), _] if best[one][other] == best[one + 1][other] => [game, None],
            [_, game] => [None, game],
        };
        one += usize::from(pair[0].is_some());
        other += usize::from(pair[1].is_some());
        pairs.push(pair);
    }
}
