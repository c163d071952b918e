//! A sheet's games, gathered into the series that they were bowled in.

use std::collections::HashMap;

use super::held::Held;
use super::matching::Links;
use super::memory::{Grouping, Memory, Print, Said, Score, Source};
use super::{ImportChoices, ids};
use crate::night::{Card, Entry, MAX_BOWLERS, MAX_GAMES, NightError, Play, day};
use pins_and_paws::bowling::{FRAMES, Game, Rules};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::SheetGame;
use pins_and_paws::league::names::{MAX_NAME_LENGTH, MAX_NOTE_LENGTH, tidy_name};

pub(super) struct Incoming<'a> {
    /// In the sheet's order.
    pub rows: Vec<Row<'a>>,
    /// In the order of their first rows.
    pub series: Vec<Series>,
    /// The label for a night that has none.
    pub label: String,
    /// Whose the games with no name are.
    pub nameless: String,
}

pub(super) struct Row<'a> {
    pub game: &'a SheetGame,
    pub series: usize,
    /// Its place in the series from 0, if the sheet gives the place of each of those games.
    pub place: Option<usize>,
    pub card: Card,
    pub score: Score,
    /// What ids are made of.
    pub print: u64,
}

pub(super) struct Series {
    /// In the order bowled.
    pub rows: Vec<usize>,
    /// The bowler or the Baker team, as the history calls them.
    pub name: String,
    /// Its print.
    pub who: Print,
    /// The print of the name that the sheet has.
    pub written: Print,
    pub is_baker: bool,
    /// Whether the sheet says that these games were bowled together.
    pub is_stated: bool,
    pub date: Option<Day>,
    pub rules: Rules,
    /// The label, centre, lanes, oil and note.
    pub texts: [String; 5],
}

impl<'a> Incoming<'a> {
    pub fn new(games: &'a [SheetGame], choices: &ImportChoices) -> Result<Self, NightError> {
        let (label, nameless) = (tidy_name(&choices.label), tidy_name(&choices.bowler));
        let rows = Vec::with_capacity(games.len());
        let mut incoming = Self { rows, series: Vec::new(), label, nameless };
        let mut latest = HashMap::new();
        for game in games {
            let is_baker = game.baker.is_some();
            let written = if is_baker { &game.team } else { &game.bowler }.as_deref();
            let name = written.unwrap_or(if is_baker { "" } else { &choices.bowler });
            let (date, rules) = (day(game.date.as_deref())?, game.rules);
            let written = Print::of_text(written.unwrap_or_default());
            let label = game.label.as_deref().filter(|_| game.series.is_none()).map(Print::of_text);

            let next = incoming.series.len();
            let series = if date.is_some() || game.series.is_some() {
                let key = (written, is_baker, date, rules, game.series, label);
                let series = latest.entry(key).or_insert(next);
                if incoming.series.get(*series).is_some_and(|it| !incoming.may_join(it, game)) {
                    *series = next;
                }
                *series
            } else {
                next
            };
            if series == next {
                incoming.series.push(Series {
                    rows: Vec::with_capacity(1),
                    name: tidy_name(name),
                    who: Print::of_text(name),
                    is_stated: game.series.is_some(),
                    texts: Default::default(),
                    written,
                    is_baker,
                    date,
                    rules,
                });
            }
            incoming.series[series].add(incoming.rows.len(), game);
            let card = card_of(game)?;
            let (score, print) =
                (Score::of(&card.entry), ids::of_game(name, date, rules, &card.entry));
            incoming.rows.push(Row { game, series, place: None, card, score, print });
        }
        incoming.place_games();
        Ok(incoming)
    }

    /// `renames` has what each name of a sheet stands for now.
    pub fn follow_renames(&mut self, renames: &HashMap<Print, &str>) {
        for series in self.series.iter_mut().filter(|it| !it.is_baker && !it.is_nameless()) {
            if let Some(name) = renames.get(&series.written) {
                series.call(name);
            }
        }
        for name in self.rows.iter_mut().flat_map(|row| &mut row.card.bowlers) {
            if let Some(&now) = renames.get(&Print::of_text(name)) {
                now.clone_into(name);
            }
        }
    }

    /// With no name chosen, a nameless sheet stays with the bowler who has its last known game.
    pub fn name_the_nameless(&mut self, held: &Held, links: &Links) {
        let is_nameless = |&row: &usize| self.series_of(row).is_nameless();
        let known = (0..self.rows.len()).rev().filter(is_nameless).find_map(|row| links.slot(row));
        if let Some(slot) = known.filter(|_| self.nameless.is_empty()) {
            held.name_of(held.run_of(slot)).clone_into(&mut self.nameless);
            for series in self.series.iter_mut().filter(|it| it.is_nameless()) {
                // `who` stays blank: nobody has said that the known games are theirs too.
                series.name.clone_from(&self.nameless);
            }
        }
    }

    pub fn series_of(&self, row: usize) -> &Series {
        &self.series[self.rows[row].series]
    }

    /// A place that comes up again, or another centre, begins the day's next series.
    fn may_join(&self, series: &Series, game: &SheetGame) -> bool {
        let earlier = || series.rows.iter().map(|&row| self.rows[row].game);
        let [_, centre, ..] = &series.texts;
        let is_elsewhere =
            |other: &str| !centre.is_empty() && Print::of_text(centre) != Print::of_text(other);
        let is_crowded = || {
            let mut names: Vec<_> =
                earlier().chain([game]).flat_map(|it| &it.baker).flatten().collect();
            names.sort_unstable();
            names.dedup();
            names.len() > MAX_BOWLERS
        };
        series.rows.len() < MAX_GAMES
            && !(game.number.is_some() && earlier().any(|it| it.number == game.number))
            && (series.is_stated || !game.centre.as_deref().is_some_and(is_elsewhere))
            && !(series.is_baker && is_crowded())
    }

    fn place_games(&mut self) {
        let place =
            |row: &Row| usize::from(row.game.number?).checked_sub(1).filter(|&it| it < MAX_GAMES);
        for series in &mut self.series {
            if series.rows.iter().all(|&row| place(&self.rows[row]).is_some()) {
                for &row in &series.rows {
                    self.rows[row].place = place(&self.rows[row]);
                }
                series.rows.sort_by_key(|&row| self.rows[row].place);
            }
        }
    }
}

impl Series {
    pub fn is_nameless(&self) -> bool {
        self.written == Print::BLANK && !self.is_baker
    }

    /// A memory of it, with no games yet.
    pub fn memory(&self) -> Memory {
        Memory {
            bond: if self.is_stated { Grouping::Stated } else { Grouping::Day },
            who: self.written,
            date: self.date,
            rules: Print::of_rules(self.rules),
            texts: self.texts.each_ref().map(|text| Print::of_text(text)),
            games: Vec::new(),
        }
    }

    fn call(&mut self, name: &str) {
        (self.name, self.who) = (name.to_owned(), Print::of_text(name));
    }

    /// A night has one label and one centre, but keeps the lanes, oil and note of each game.
    fn add(&mut self, row: usize, game: &SheetGame) {
        self.rows.push(row);
        let [label, centre, lanes, oil, note] = &mut self.texts;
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

impl Row<'_> {
    pub fn said(&self, source: Source) -> Said {
        Said {
            source,
            score: self.score,
            number: self.place.map_or(0, |place| place as u8 + 1),
            handicap: self.card.entry.handicap,
            ball: Print::of_text(&self.card.entry.ball),
            bowlers: Print::of_names(self.game.baker.as_deref().unwrap_or_default()),
        }
    }
}

fn card_of(game: &SheetGame) -> Result<Card, NightError> {
    let play = match &game.balls {
        Some(balls) => Play::Balls(Game::from_balls(balls.iter().copied(), game.rules)?),
        None => Play::Total(game.total),
    };
    let name = |name: &String| cut(name, MAX_NAME_LENGTH);
    let ball = game.ball.as_ref().map(name).unwrap_or_default();
    Ok(Card {
        entry: Entry { ball, ..Entry::new(play, game.handicap.unwrap_or(0)) },
        bowlers: game.baker.iter().flatten().take(FRAMES.into()).map(name).collect(),
    })
}

fn cut(text: &str, limit: usize) -> String {
    tidy_name(&text.chars().take(limit).collect::<String>())
}
