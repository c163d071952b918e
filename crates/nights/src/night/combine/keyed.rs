//! Lists whose items keep their keys, however the lists are changed.

use formats::ThreeWay;

/// Each item that either side has, in each version. The order is that of the side that changed it.
pub(super) fn pair<T, Key: Ord>(
    versions: ThreeWay<&[T]>,
    key: fn(&T) -> Key,
) -> Vec<ThreeWay<Option<&T>>> {
    let ThreeWay { base, mut sides } =
        versions.part(|list| list.iter().map(key).collect::<Vec<_>>());
    let is_in_order = |side: &[Key]| {
        side.iter().filter_map(|key| base.as_ref()?.iter().position(|it| it == key)).is_sorted()
    };
    sides.sort_by(|one, other| (is_in_order(one), one).cmp(&(is_in_order(other), other)));
    let [mut keys, others] = sides;
    let mut before = keys.len();
    for key in others.into_iter().rev() {
        match keys.iter().position(|it| *it == key) {
            Some(place) => before = place,
            None => keys.insert(before, key),
        }
    }
    keys.iter()
        .map(|wanted| versions.part(|list| list.iter().find(|it| key(it) == *wanted)))
        .collect()
}

/// The versions of an item, where a side that lacks it has left it as the other has it.
pub(super) fn present<T>(versions: ThreeWay<Option<&T>>) -> Option<ThreeWay<&T>> {
    let [one, other] = versions.sides;
    Some(ThreeWay { base: versions.base.flatten(), sides: [one.or(other)?, other.or(one)?] })
}

/// Whether a side has taken out what the base had.
pub(super) fn was_removed<T>(versions: ThreeWay<Option<&T>>) -> bool {
    versions.base.flatten().is_some() && versions.sides.iter().any(Option::is_none)
}
