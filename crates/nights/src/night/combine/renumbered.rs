//! Version 1 knew a bowler only by their place, so one who moved there comes with another's id.

use formats::ThreeWay;

use crate::night::{Bowler, BowlerId, MAX_BOWLERS, Night};
use pins_and_paws::league::names::name_key;

/// One side, in which such bowlers have the ids that the other versions know their names by.
pub(super) fn renumbered(versions: ThreeWay<&Night>, side: usize) -> Night {
    let (mut night, other) = (versions.sides[side].clone(), versions.sides[1 - side]);
    let base = versions.base.map_or(&[][..], |base| &base.bowlers);
    let known_id = |bowler: &Bowler| {
        let was_renamed =
            base.iter().any(|old| old.id == bowler.id && bowler.formerly.contains(&old.name));
        if !is_numbered_by_place(bowler) || was_renamed {
            return Some(bowler.id);
        }
        only_namesake(&night.bowlers, bowler)?;
        let is_newcomer = |it: &&Bowler| base.iter().all(|old| old.id != it.id);
        let added = only_namesake(&other.bowlers, bowler).filter(is_newcomer);
        let known = only_namesake(base, bowler).filter(|it| is_numbered_by_place(it));
        known.or(added.filter(|it| !is_numbered_by_place(it))).map(|it| it.id)
    };
    let mut ids: Vec<_> = night.bowlers.iter().map(known_id).collect();
    for (place, bowler) in night.bowlers.iter().enumerate() {
        if ids[place].is_none() {
            let is_unused =
                |id: &BowlerId| base.iter().chain(&night.bowlers).all(|it| it.id != *id);
            let mut choices = [bowler.id].into_iter().chain((0..).filter(is_unused));
            ids[place] = choices.find(|&id| !ids.contains(&Some(id)));
        }
    }

    let lines = night.games.iter_mut().chain(&mut night.next).flatten();
    let in_lines = lines.flat_map(|line| line.bowler.iter_mut().chain(&mut line.credits));
    for id in in_lines.chain(night.bowlers.iter_mut().map(|bowler| &mut bowler.id)) {
        *id = ids[versions.sides[side].place_of(*id)].unwrap_or(*id);
    }
    night.checked().unwrap_or_else(|_| versions.sides[side].clone())
}

fn is_numbered_by_place(bowler: &Bowler) -> bool {
    (bowler.id as usize) < MAX_BOWLERS
}

fn only_namesake<'a>(bowlers: &'a [Bowler], wanted: &Bowler) -> Option<&'a Bowler> {
    let key = name_key(&wanted.name);
    let mut namesakes = bowlers.iter().filter(|it| !key.is_empty() && name_key(&it.name) == key);
    namesakes.next().filter(|_| namesakes.next().is_none())
}
