//! From the chance of each total to the chance of the best one.

/// The chance of each total from `lowest` up.
#[derive(Clone)]
pub(super) struct Spread {
    lowest: usize,
    chances: Vec<f64>,
}

impl Spread {
    pub(super) fn new(lowest: usize, chances: &[f64]) -> Self {
        let first = chances.iter().position(|&chance| chance > 0.0).unwrap_or(0);
        let last = chances.iter().rposition(|&chance| chance > 0.0).unwrap_or(0);
        Self { lowest: lowest + first, chances: chances[first..=last].to_vec() }
    }

    pub(super) fn certain(total: usize) -> Self {
        Self { lowest: total, chances: vec![1.0] }
    }

    pub(super) fn mean(&self) -> f64 {
        (self.lowest..).zip(&self.chances).map(|(total, chance)| total as f64 * chance).sum()
    }

    fn at(&self, total: usize) -> f64 {
        total
            .checked_sub(self.lowest)
            .and_then(|at| self.chances.get(at))
            .map_or(0.0, |&chance| chance)
    }
}

/// Each side's chance of the best total, with a tie shared equally. The chances add up to 1.
pub(super) fn chances_of_winning(sides: &[Spread]) -> Vec<f64> {
    let mut wins = vec![0.0; sides.len()];
    let mut below = vec![0.0; sides.len()];
    // `ties[n]` is the chance that n rivals have exactly this total, and all the others less.
    let mut ties = Vec::with_capacity(sides.len());
    for total in 0..sides.iter().map(|side| side.lowest + side.chances.len()).max().unwrap_or(0) {
        for (own, side) in sides.iter().enumerate().filter(|(_, side)| side.at(total) > 0.0) {
            ties.clear();
            ties.push(1.0);
            for rival in (0..sides.len()).filter(|&rival| rival != own) {
                ties.push(0.0);
                let mut one_fewer = 0.0;
                for tie in &mut ties {
                    (*tie, one_fewer) =
                        (*tie * below[rival] + one_fewer * sides[rival].at(total), *tie);
                }
            }
            let share: f64 = ties.iter().zip(1u8..).map(|(tie, ways)| tie / f64::from(ways)).sum();
            wins[own] += side.at(total) * share;
        }
        for (below, side) in below.iter_mut().zip(sides) {
            *below += side.at(total);
        }
    }
    wins
}
