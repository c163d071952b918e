use std::cmp::Ordering;

/// A stable sort by a key that is worked out once. The standard sort adds about 5 kB to a WebAssembly
/// module for each type that it sorts, so this one only ever sorts places.
pub fn sort_by_key<T, Key: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> Key) {
    if items.len() > 1 {
        let keys: Vec<_> = items.iter().map(key).collect();
        let places = in_order(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
        let mut unplaced: Vec<_> = items.drain(..).map(Some).collect();
        items.extend(places.into_iter().filter_map(|place| unplaced[place].take()));
    }
}

#[inline(never)]
fn in_order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<_> = (0..count).collect();
    places.sort_by(|&one, &other| compare(one, other));
    places
}
