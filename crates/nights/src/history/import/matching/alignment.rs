//! Lines up two short lists from their starts, as a comparison of two texts does.

/// What it costs to pass over an item, and what it earns to reach the end of a list.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub skip_row: i32,
    pub skip_slot: i32,
    pub rows_end: i32,
    pub slots_end: i32,
    /// Whether it may stop before either end.
    pub may_stop: bool,
}

pub(super) struct Alignment {
    pub worth: i32,
    /// Rows, each with its slot.
    pub pairs: Vec<(usize, usize)>,
    /// How many items it passes over.
    pub skipped: usize,
}

/// `worth` says what a row and a slot earn as a pair, if they can be one.
pub(super) fn align(
    rows: &[usize],
    slots: &[usize],
    terms: Terms,
    worth: impl Fn(usize, usize) -> Option<i32>,
) -> Alignment {
    let width = slots.len() + 1;
    // For each pair of lengths: the best worth, and how many rows and slots its last step took.
    let mut best = vec![(0, 0, 0); (rows.len() + 1) * width];
    let mut end = (if terms.may_stop { 0 } else { i32::MIN }, 0, 0);
    for (i, j) in (0..=rows.len()).flat_map(|i| (0..width).map(move |j| (i, j))).skip(1) {
        let paired = (i > 0 && j > 0).then(|| worth(rows[i - 1], slots[j - 1])).flatten();
        let steps = [
            paired.map(|worth| (worth, 1, 1)),
            (i > 0).then_some((-terms.skip_row, 1, 0)),
            (j > 0).then_some((-terms.skip_slot, 0, 1)),
        ];
        let reached = |(worth, di, dj): (i32, usize, usize)| {
            (best[(i - di) * width + j - dj].0 + worth, di, dj)
        };
        let here = steps.into_iter().flatten().map(reached).max().unwrap_or_default();
        best[i * width + j] = here;

        let ends = [
            terms.may_stop.then_some(0),
            (i == rows.len()).then_some(terms.rows_end),
            (j == slots.len()).then_some(terms.slots_end),
        ];
        if let Some(bonus) = ends.into_iter().flatten().max()
            && here.0 + bonus > end.0
        {
            end = (here.0 + bonus, i, j);
        }
    }

    let (worth, mut i, mut j) = end;
    let mut alignment = Alignment { worth, pairs: Vec::new(), skipped: 0 };
    while i + j > 0 {
        let (_, di, dj) = best[i * width + j];
        (i, j) = (i - di, j - dj);
        if di == dj {
            alignment.pairs.push((rows[i], slots[j]));
        } else {
            alignment.skipped += 1;
        }
    }
    alignment
}
