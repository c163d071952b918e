//! Finds, by their figures, the rows that are made from other rows: totals, handicaps, averages and points.

use super::Section;
use crate::grid::Row;
use crate::headings::summary::Likeness;

/// So many of a row's games show it.
const GAMES: usize = 8;
const LARGEST_TEAM: usize = 8;
/// A row of figures up to this holds points.
const MOST_POINTS: f64 = 10.0;

type Values = [Option<f64>; GAMES];

/// Some rows of bowlers, column by column.
#[derive(Clone, Copy, Default)]
struct Tally {
    rows: usize,
    counts: [f64; GAMES],
    sums: [f64; GAMES],
    highest: [f64; GAMES],
    lowest: [f64; GAMES],
}

/// What a row's labels say of it.
#[derive(Clone, Copy, Default)]
pub struct Labels<'a> {
    pub name: &'a str,
    pub date: &'a str,
    /// It has a game's number, or some other sign that it is a game.
    pub is_game: bool,
    pub is_summary: bool,
    /// An empty name stands for the one above.
    pub names_carry: bool,
}

/// For each of a section's rows, whether it is made from others.
pub fn find<'a>(
    section: &Section<'a>,
    games: &[usize],
    labels: &mut dyn FnMut(Row<'a>) -> Labels<'a>,
) -> Vec<bool> {
    let values_of =
        |row: Row| -> Values { std::array::from_fn(|game| row.own(*games.get(game)?).number()) };
    let mut found = vec![false; section.rows.len()];
    // Since the last gap or day, since the last total, and in all.
    let mut tallies = [Tally::default(); 3];
    let (mut total, mut handicap, mut day) = (None::<Values>, None::<(usize, Values)>, "");
    for (place, row) in section.rows().enumerate() {
        let (values, own) = (values_of(row), labels(row));
        let count = values.iter().flatten().count();
        if !own.date.is_empty() && std::mem::replace(&mut day, own.date) != own.date {
            (tallies[0], total) = (Tally::default(), None);
        }
        let is_unlabelled = own.name.is_empty() && own.date.is_empty();
        let may_be_made =
            !own.is_game && (count > 1 || count == 1 && games.len() == 1 && own.date.is_empty());
        let is_made = |tallies: &[Tally]| {
            tallies.iter().any(|tally| tally.rows > 1 && agree(&values, tally.sums))
        };
        let mut is_total = may_be_made && is_made(&tallies);
        // Equal figures may be a bowler's, until a total follows them.
        if let Some((above, level)) = handicap.take() {
            tallies.iter_mut().for_each(|tally| tally.add(&level));
            is_total |= may_be_made && is_made(&tallies);
            found[above] = is_total;
        }
        let is_level = count > 1
            && margin(&values, &[Some(0.0); GAMES]).is_some_and(|level| count > 2 || level < 100.0);
        let is_figure = |tally: &Tally| {
            let is_telling =
                count > 2 && tally.rows > 2 || is_unlabelled && !own.names_carry && tally.rows > 1;
            is_telling
                && [tally.means(), tally.highest, tally.lowest]
                    .into_iter()
                    .any(|figures| are_near(&values, figures, tally))
        };
        found[place] = is_total
            || may_be_made && tallies.iter().any(is_figure)
            || count > 1
                && (values.iter().flatten().all(|&value| value <= MOST_POINTS)
                    && values.iter().flatten().any(|&value| value > 0.0)
                    || values.iter().flatten().filter(|value| value.fract() != 0.0).count() > 1
                    || total.is_some_and(|total| is_level || margin(&values, &total).is_some())
                    || heads_team(section, row, &values_of)
                    || adds_handicap(section, row, &values_of, labels));
        if is_total {
            total = Some(values);
        } else if !found[place] && !own.is_summary && count > 0 {
            if total.take().is_some() {
                (tallies[0], tallies[1]) = Default::default();
            } else if row.facts.follows_gap {
                tallies[0] = Tally::default();
            }
            match is_level {
                true => handicap = Some((place, values)),
                false => tallies.iter_mut().for_each(|tally| tally.add(&values)),
            }
        }
    }
    found
}

impl Tally {
    fn add(&mut self, values: &Values) {
        self.rows += 1;
        for (game, value) in
            values.iter().enumerate().filter_map(|(game, value)| Some((game, (*value)?)))
        {
            self.lowest[game] =
                if self.counts[game] == 0.0 { value } else { self.lowest[game].min(value) };
            self.highest[game] = self.highest[game].max(value);
            self.sums[game] += value;
            self.counts[game] += 1.0;
        }
    }

    fn means(&self) -> [f64; GAMES] {
        std::array::from_fn(|game| self.sums[game] / self.counts[game])
    }
}

fn agree(values: &Values, figures: [f64; GAMES]) -> bool {
    values.iter().zip(figures).all(|(value, figure)| value.is_none_or(|value| value == figure))
}

/// An average may be rounded either way. Rows that are all the same prove nothing.
fn are_near(values: &Values, figures: [f64; GAMES], tally: &Tally) -> bool {
    tally.highest != tally.lowest
        && values
            .iter()
            .zip(figures)
            .all(|(value, figure)| value.is_none_or(|value| (value - figure).abs() < 1.0))
}

/// By how much each value is above the other row's, if that is the same in each game.
fn margin(values: &Values, others: &Values) -> Option<f64> {
    let mut margins = values
        .iter()
        .zip(others)
        .filter_map(|(value, other)| Some((*value)? - other.unwrap_or(f64::NAN)));
    margins.next().filter(|&first| first > 0.0 && margins.all(|margin| margin == first))
}

/// Whether it is the sum of the rows below it.
fn heads_team(section: &Section, row: Row, values_of: &dyn Fn(Row) -> Values) -> bool {
    let (values, mut below) = (values_of(row), Tally::default());
    for next in (1..=LARGEST_TEAM).map_while(|step| section.row(row.index + step)) {
        below.add(&values_of(next));
        if below.rows > 1 && agree(&values, below.sums) {
            return true;
        } else if values
            .iter()
            .zip(below.sums)
            .any(|(value, sum)| value.is_some_and(|value| value < sum))
        {
            break;
        }
    }
    false
}

/// Whether it is the row above with a handicap, and says so or has a label that each bowler's such row has.
fn adds_handicap<'a>(
    section: &Section<'a>,
    row: Row<'a>,
    values_of: &dyn Fn(Row) -> Values,
    labels: &mut dyn FnMut(Row<'a>) -> Labels<'a>,
) -> bool {
    let adds = |row: &Row| {
        let above = section.row(row.index.wrapping_sub(1));
        above.is_some_and(|above| margin(&values_of(*row), &values_of(above)).is_some())
    };
    let mut others = [row.index.wrapping_sub(2), row.index + 2]
        .into_iter()
        .filter_map(|other| section.row(other));
    let says_so = || row.filled().any(|cell| Likeness::of(cell.text) == Likeness::Team);
    let is_again = |labels: &mut dyn FnMut(Row<'a>) -> Labels<'a>| {
        labels(row).name == labels(section.grid.row(row.index - 1)).name
    };
    adds(&row)
        && (says_so() && is_again(labels)
            || others.any(|other| {
                let mut name = |row: usize| labels(section.grid.row(row)).name;
                let (own, above) = (name(row.index), name(row.index - 1));
                adds(&other)
                    && own == name(other.index)
                    && own != above
                    && above != name(other.index - 1)
            }))
}
