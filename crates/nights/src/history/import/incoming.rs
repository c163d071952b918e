//! A sheet's games, gathered into the series that they were bowled in.

use std::collections::HashMap;

use formats::fingerprint;

use super::ids;
use crate::night::{Card, Entry, ImportedNight, MAX_BOWLERS, MAX_GAMES, NightError, Play, day};
use pins_and_paws::bowling::{FRAMES, Game};
use pins_and_paws::league::names::{MAX_NAME_LENGTH, MAX_NOTE_LENGTH, name_key, tidy_name};
use sheets::SheetGame;

pub(super) struct Incoming {
    /// The import's.
    pub id: String,
    /// In the order of their first rows.
    pub series: Vec<Series>,
    /// Whose the games with no name are.
    pub nameless: String,
    /// The label for a night that has none.
    pub label: String,
}

pub(super) struct Series {
    /// Its night's.
    pub id: String,
    /// For undated totals, those that it had while the sheet was shorter.
    pub former_ids: Vec<String>,
    /// The places of its games in the sheet, in the order bowled.
    pub rows: Vec<usize>,
    /// Its first line in the file.
    pub line: u32,
    pub is_nameless: bool,
    /// Under the names that the history has for its bowlers.
    pub night: ImportedNight,
}

impl Incoming {
    pub fn new(
        games: &[SheetGame],
        nameless: &str,
        label: &str,
        renames: &HashMap<String, &str>,
    ) -> Result<Self, NightError> {
        let renamed = |name: &str| {
            renames
                .get(&name_key(name))
                .map_or_else(|| cut(name, MAX_NAME_LENGTH), |&now| now.into())
        };
        let (mut all, mut latest) = (Vec::<Series>::new(), HashMap::new());
        for (row, game) in games.iter().enumerate() {
            let (written, is_baker, date) =
                (name_of(game), game.baker.is_some(), day(game.date.as_deref())?);
            let mut place = all.len();
            if date.is_some() || game.series.is_some() {
                let label = game.label.as_deref().filter(|_| game.series.is_none()).map(name_key);
                let key = (written.map(name_key), is_baker, date, game.rules, game.series, label);
                let open = latest.entry(key).or_insert(place);
                if all.get(*open).is_some_and(|series| !series.has_room_for(game, games)) {
                    *open = place;
                }
                place = *open;
            }
            if place == all.len() {
                let name = match written {
                    _ if is_baker => tidy_name(written.unwrap_or_default()),
                    Some(written) => renamed(written),
                    None => nameless.to_owned(),
                };
                let (is_stated, rules) = (game.series.is_some(), game.rules);
                let night =
                    ImportedNight { name, is_baker, is_stated, date, rules, ..Default::default() };
                let is_nameless = written.is_none() && !is_baker;
                all.push(Series {
                    id: String::new(),
                    former_ids: Vec::new(),
                    rows: Vec::new(),
                    line: game.line,
                    is_nameless,
                    night,
                });
            }
            all[place].add(row, game);
        }

        let mut hashes = vec![0; games.len()];
        for Series { rows, night, is_nameless, .. } in &mut all {
            let number = |row: usize| {
                usize::from(games[row].number?).checked_sub(1).filter(|&place| place < MAX_GAMES)
            };
            let is_numbered = rows.iter().all(|&row| number(row).is_some());
            store::sort_by_key(rows, |&row| number(row).filter(|_| is_numbered));
            for (place, &row) in rows.iter().enumerate() {
                let card = card_of(&games[row], &renamed)?;
                let name =
                    if *is_nameless { nameless } else { name_of(&games[row]).unwrap_or_default() };
                hashes[row] = ids::of_game(name, night.date, night.rules, &card.entry);
                night.put(number(row).filter(|_| is_numbered).unwrap_or(place), card);
            }
        }
        ids::assign(&mut all, &hashes);
        let whole = serde_json::to_vec(&(games, nameless, label)).expect("a sheet is plain data");
        let id = format!("{:x}", fingerprint(whole.into_iter()));
        Ok(Self { id, series: all, nameless: nameless.to_owned(), label: tidy_name(label) })
    }
}

impl Series {
    /// A number that comes up again, or another centre, begins the day's next series.
    fn has_room_for(&self, game: &SheetGame, games: &[SheetGame]) -> bool {
        let earlier = || self.rows.iter().map(|&row| &games[row]);
        let [_, centre, ..] = &self.night.texts;
        let is_elsewhere = |other: &str| !centre.is_empty() && name_key(centre) != name_key(other);
        let is_crowded = || {
            let mut names: Vec<_> =
                earlier().chain([game]).flat_map(|game| &game.baker).flatten().collect();
            store::sort_by_key(&mut names, |&name| name);
            names.dedup();
            names.len() > MAX_BOWLERS
        };
        self.rows.len() < MAX_GAMES
            && !(game.number.is_some() && earlier().any(|other| other.number == game.number))
            && (self.night.is_stated || !game.centre.as_deref().is_some_and(is_elsewhere))
            && !(self.night.is_baker && is_crowded())
    }

    /// A night has one label and one centre, but keeps the lanes, oil and note of each game.
    fn add(&mut self, row: usize, game: &SheetGame) {
        self.rows.push(row);
        let [label, centre, lanes, oil, note] = &mut self.night.texts;
        for (text, more, joint, limit) in [
            (label, &game.label, None, MAX_NAME_LENGTH),
            (centre, &game.centre, None, MAX_NAME_LENGTH),
            (lanes, &game.lanes, Some(", "), MAX_NAME_LENGTH),
            (oil, &game.oil, Some(", "), MAX_NAME_LENGTH),
            (note, &game.note, Some(" · "), MAX_NOTE_LENGTH),
        ] {
            let Some(more) = more.as_deref().map(tidy_name) else { continue };
            let has =
                |joint| format!("{joint}{text}{joint}").contains(&format!("{joint}{more}{joint}"));
            let whole = match joint {
                _ if text.is_empty() => more,
                Some(joint) if !more.is_empty() && !has(joint) => format!("{text}{joint}{more}"),
                _ => continue,
            };
            *text = cut(&whole, limit);
        }
    }
}

fn name_of(game: &SheetGame) -> Option<&str> {
    if game.baker.is_some() { &game.team } else { &game.bowler }.as_deref()
}

fn card_of(game: &SheetGame, renamed: &dyn Fn(&str) -> String) -> Result<Card, NightError> {
    let play = match &game.balls {
        Some(balls) => Play::Balls(Game::from_balls(balls.iter().copied(), game.rules)?),
        None => Play::Total(game.total),
    };
    let ball = cut(game.ball.as_deref().unwrap_or_default(), MAX_NAME_LENGTH);
    Ok(Card {
        entry: Entry { ball, ..Entry::new(play, game.handicap.unwrap_or(0) as i16) },
        bowlers: game
            .baker
            .iter()
            .flatten()
            .take(FRAMES.into())
            .map(|name| renamed(name))
            .collect(),
    })
}

fn cut(text: &str, limit: usize) -> String {
    tidy_name(&text.chars().take(limit).collect::<String>())
}
