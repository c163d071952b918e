//! Tells the label of a row that sums up other rows from a bowler's name.

use super::cell;

const SUMS: [&str; 19] = [
    "total",
    "totals",
    "subtotal",
    "sum",
    "sums",
    "summary",
    "average",
    "averages",
    "avg",
    "mean",
    "median",
    "overall",
    "stdev",
    "gesamt",
    "summe",
    "جمع",
    "مجموع",
    "میانگین",
    "معدل",
];
const EXTREMES: [&str; 14] = [
    "high",
    "highest",
    "low",
    "lowest",
    "best",
    "worst",
    "maximum",
    "minimum",
    "series",
    "count",
    "بیشترین",
    "کمترین",
    "بهترین",
    "تعداد",
];
const FILLERS: [&str; 14] = [
    "grand",
    "team",
    "season",
    "game",
    "games",
    "score",
    "scores",
    "pins",
    "all",
    "of",
    "per",
    "کل",
    "امتیاز",
    "تیم",
];
const ALSO_NAMES: [&str; 4] = ["max", "min", "ave", "std"];

/// How much a text looks like the label of a summary row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    #[default]
    None,
    /// `Max`, or `Average Joe`: a name, unless the row lacks what the games have.
    Slight,
    /// `Total`, `High game` or `Ana average`.
    Strong,
}

impl Likeness {
    pub fn of(text: &str) -> Self {
        if text.starts_with('\'') {
            return Self::None;
        }
        let words = cell::words(text);
        let among = |list: &[&str], word: &String| list.contains(&word.as_str());
        let telling = |word| among(&SUMS, word) || among(&EXTREMES, word);
        let fitting = |word| telling(word) || among(&FILLERS, word) || among(&ALSO_NAMES, word);
        let all_fit = words.iter().all(fitting);
        if all_fit && words.iter().any(telling)
            || words.last().is_some_and(|word| among(&SUMS, word))
        {
            Self::Strong
        } else if words.iter().any(|word| among(&SUMS, word) || all_fit && among(&ALSO_NAMES, word))
        {
            Self::Slight
        } else {
            Self::None
        }
    }
}
