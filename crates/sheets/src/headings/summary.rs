//! Tells the label of a row that sums up other rows from a bowler's name.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::text;

const SUMS: &str = "total totals subtotal sum sums summary average averages avg mean median overall \
    stdev gesamt summe summa totalt totaal totale somme suma schnitt durchschnitt moyenne promedio \
    snitt gemiddelde итого 合計 平均 합계 평균 جمع مجموع میانگین معدل";
const EXTREMES: &str = "high highest low lowest best worst maximum minimum series count events \
    place prize prizes fund pot pots fee fees payout winner lanes \
    بیشترین کمترین بهترین تعداد";
const TEAMS: &str = "team opponent opponents handicap hdcp hcp points pts won lost mannschaft vorgabe punkte équipe equipo \
    チーム ハンデ 핸디 تیم هندیکپ";
const FILLERS: &str = "grand season game games score scores scratch pins all of per with incl w \
    first second third st nd rd th money entry side weekly کل امتیاز";
const ALSO_NAMES: &str = "max min ave std";
const LONGEST_LABEL: usize = 120;

/// How much a text looks like the label of a summary row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    #[default]
    None,
    /// `Max`, `Kenny Sum` or `Ana average`: a name, unless the rows around it say otherwise.
    Slight,
    /// `Total`, or `High game`.
    Strong,
    /// `Team total`, `Handicap` or `Points won`.
    Team,
}

static WORDS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let lists = [SUMS, EXTREMES, TEAMS, FILLERS, ALSO_NAMES];
    lists.into_iter().flat_map(|list| list.split(' ').map(move |word| (word, list))).collect()
});

impl Likeness {
    pub fn of(text: &str) -> Self {
        if text.starts_with('\'')
            || text.len() > LONGEST_LABEL
            || !text.contains(char::is_alphabetic)
        {
            return Self::None;
        }
        let is_place = text.starts_with(char::is_numeric);
        let list_of = |word: &String| match word.parse::<u8>() {
            Ok(_) if is_place => Some(FILLERS),
            _ => WORDS.get(word.as_str()).copied(),
        };
        let lists: Vec<Option<&str>> = text::words(text).iter().map(list_of).collect();
        let has = |list| lists.contains(&Some(list));
        let all_fit = !lists.contains(&None);
        if all_fit && has(TEAMS) {
            Self::Team
        } else if all_fit && (has(SUMS) || has(EXTREMES) && lists[0] != Some(ALSO_NAMES)) {
            Self::Strong
        } else if has(SUMS) || all_fit && has(ALSO_NAMES) {
            Self::Slight
        } else {
            Self::None
        }
    }
}
