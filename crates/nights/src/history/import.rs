//! Turns a sheet's games into nights, without those that the history already has.

use std::collections::HashMap;

use formats::fingerprint as hash;
use serde::{Deserialize, Serialize};

use super::{History, NightChange};
use crate::night::{Entry, MAX_GAMES, Night, NightError, Play, day};
use pins_and_paws::bowling::{Game, Rules, Scoring};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::names::name_key;
use pins_and_paws::league::{Sheet, SheetGame};

const SAMPLE_GAMES: usize = 5;

/// What an import needs to know of the history. It is small, and can be sent to another thread.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Known {
    /// The fingerprint of each finished game.
    games: Vec<u64>,
    /// How many games each night has, by its id.
    nights: HashMap<String, usize>,
    /// What each bowler who was renamed is called now, by the key of the old name.
    renamed: HashMap<String, String>,
}

/// What stands in where a row says nothing.
#[derive(Clone, Debug, Default, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct ImportChoices {
    /// Whose the games with no name are.
    pub bowler: String,
    /// The label of the games with none.
    pub label: String,
}

/// The nights to store, and what to tell the user first.
#[derive(Clone, Debug)]
pub struct Import {
    /// One for each bowler, day, label and rules, in the sheet's order, under ids not yet in use.
    pub nights: Vec<NightChange>,
    /// What was read.
    pub preview: ImportPreview,
}

/// What a sheet would add.
#[derive(Clone, Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ImportPreview {
    /// The sheet, with only its first few games.
    pub sheet: Sheet,
    /// How many games the history lacks.
    pub new_games: usize,
    /// How many it has already.
    pub known_games: usize,
    /// How many rows name no bowler.
    pub nameless_games: usize,
    /// The bowlers that it names, in order of appearance.
    pub bowlers: Vec<String>,
    /// Its earliest and latest day.
    pub span: Option<(String, String)>,
}

impl History {
    /// What the history holds, for [`Known::import`].
    pub fn known(&self) -> Known {
        let mut known = Known::default();
        for stored in self.nights.values() {
            let night = &stored.night;
            let finished = night.games().filter(|game| game.entry.final_score().is_some());
            let prints = finished.map(|game| {
                fingerprint(
                    &stored.bowler_keys[game.owner],
                    night.date(),
                    night.rules(),
                    game.entry,
                )
            });
            known.games.extend(prints);
            known.nights.insert(stored.id.clone(), night.games().count());
        }
        known.renamed = self.renamed();
        known
    }

    /// An old name that someone bowls under now is theirs.
    fn renamed(&self) -> HashMap<String, String> {
        let mut nights: Vec<_> = self.nights.values().collect();
        nights.sort_unstable_by_key(|stored| (stored.updated, &stored.id));
        let renames = nights.iter().flat_map(|stored| stored.night.renames());
        let mut renamed: HashMap<_, _> =
            renames.map(|(old, new)| (name_key(old), new.to_owned())).collect();
        for key in nights.iter().flat_map(|stored| &stored.bowler_keys) {
            renamed.remove(key);
        }
        renamed
    }
}

/// The games of one bowler, day, label and rules, each with its fingerprint.
struct Group<'a> {
    bowler: &'a str,
    date: Option<Day>,
    label: &'a str,
    rules: Rules,
    games: Vec<(u64, Entry)>,
}

impl Known {
    /// Each stored game stands for one game of the sheet, so two alike in one sheet stay two.
    ///
    /// A night's id comes from its games. That finds it again after its bowler is renamed, its
    /// date is changed or a game is corrected.
    ///
    /// # Errors
    /// If the name or the label that was chosen is too long.
    pub fn import(
        mut self,
        mut sheet: Sheet,
        choices: &ImportChoices,
    ) -> Result<Import, NightError> {
        let mut unmatched: HashMap<u64, usize> = HashMap::new();
        for &print in &self.games {
            *unmatched.entry(print).or_default() += 1;
        }
        let mut take = |print: u64| {
            unmatched.get_mut(&print).filter(|left| **left > 0).map(|left| *left -= 1).is_some()
        };

        let (mut nights, mut new_games, mut repeats) =
            (Vec::new(), 0, HashMap::<u64, usize>::new());
        for Group { bowler, date, label, rules, games } in groups(&sheet.games, choices)? {
            let print = hash(games.iter().flat_map(|(print, _)| print.to_le_bytes()));
            let repeat = repeats.entry(print).and_modify(|count| *count += 1).or_default();
            let mut id = format!("sheet-{print:x}-{repeat}");
            let bowler = self.renamed.get(&name_key(bowler)).map_or(bowler, String::as_str);
            let key = name_key(bowler);
            let is_stored_whole = self.nights.get(&id).is_some_and(|&count| count >= games.len());
            let lacking: Vec<Entry> = games
                .into_iter()
                .filter(|(_, entry)| !take(fingerprint(&key, date, rules, entry)))
                .map(|(_, entry)| entry)
                .collect();
            if !is_stored_whole && !lacking.is_empty() {
                while self.nights.contains_key(&id) {
                    id.push('a');
                }
                self.nights.insert(id.clone(), lacking.len());
                new_games += lacking.len();
                nights.push(NightChange::to(
                    &id,
                    &Night::of_games(bowler, date, label, rules, lacking)?,
                ));
            }
        }

        let days = || sheet.games.iter().filter_map(|game| game.date.as_ref());
        let span = days().min().cloned().zip(days().max().cloned());
        let mut seen = HashMap::new();
        let names = sheet.games.iter().filter_map(|game| game.bowler.as_deref());
        let bowlers =
            names.filter(|&name| seen.insert(name, name).is_none()).map(str::to_owned).collect();
        let nameless_games = sheet.games.iter().filter(|game| game.bowler.is_none()).count();
        let known_games = sheet.games.len() - new_games;
        sheet.games.truncate(SAMPLE_GAMES);
        Ok(Import {
            nights,
            preview: ImportPreview { sheet, new_games, known_games, nameless_games, bowlers, span },
        })
    }
}

fn groups<'a>(
    games: &'a [SheetGame],
    choices: &'a ImportChoices,
) -> Result<Vec<Group<'a>>, NightError> {
    let (mut groups, mut open) = (Vec::<Group>::new(), HashMap::new());
    for game in games {
        let bowler = game.bowler.as_deref().unwrap_or(&choices.bowler);
        let label = game.label.as_deref().unwrap_or(&choices.label);
        let (date, rules) = (day(game.date.as_deref())?, game.rules);
        let place = open.entry((bowler, date, label, rules)).or_insert(groups.len());
        if groups.get(*place).is_none_or(|group| group.games.len() == MAX_GAMES) {
            *place = groups.len();
            groups.push(Group { bowler, date, label, rules, games: Vec::with_capacity(1) });
        }
        let play = match &game.balls {
            Some(balls) => Play::Balls(Game::from_balls(balls.iter().copied(), rules)?),
            None => Play::Total(game.total),
        };
        let entry = Entry::new(play, game.handicap.unwrap_or(0));
        groups[*place].games.push((fingerprint(&name_key(bowler), date, rules, &entry), entry));
    }
    Ok(groups)
}

/// Labels, handicaps and leaves are left out: a game is the same game without them.
fn fingerprint(bowler_key: &str, date: Option<Day>, rules: Rules, entry: &Entry) -> u64 {
    let rules = [rules.strike_count(), u8::from(rules.scoring == Scoring::CurrentFrame)];
    let pins = entry.game().into_iter().flat_map(Game::throws).map(|throw| throw.pins);
    let date = date.map(|day| day.to_string()).unwrap_or_default();
    let who_and_when = bowler_key.bytes().chain([0]).chain(date.bytes());
    hash(who_and_when.chain(rules).chain(entry.scratch().to_le_bytes()).chain(pins))
}
