//! The stored games, each beside what its sheet said of it.

use std::collections::HashMap;
use std::ops::Range;

use super::incoming::{Incoming, Series};
use super::memory::{Grouping, Memory, Print, Said, Score, Source};
use super::{ImportChoices, ids};
use crate::night::{Card, Holder, Night, NightError, NightRecord};
use pins_and_paws::calendar::Day;

#[derive(Default)]
pub(super) struct Held {
    /// With their ids, in the order in which they were stored.
    pub nights: Vec<(String, Night)>,
    pub runs: Vec<Run>,
    pub slots: Vec<Slot>,
    /// Rows and slots that are one game, since the first release made their night of these very rows.
    pub proven: Vec<(usize, usize)>,
    /// The runs of each name and day, whether the history has those or the sheet had.
    by_day: HashMap<(Print, Day), Vec<usize>>,
}

/// The finished games of one bowler, or of one Baker team, in one night.
pub(super) struct Run {
    pub night: usize,
    pub holder: Holder,
    pub slots: Range<usize>,
    pub who: Print,
    /// What it was called before it was renamed.
    pub formerly: Vec<Print>,
    pub date: Option<Day>,
    pub memory: Option<Memory>,
    pub is_imported: bool,
    /// Whether an import made the night and nobody else has games in it, so that they may move.
    pub is_alone: bool,
}

/// A finished game.
pub(super) struct Slot {
    pub run: usize,
    pub place: usize,
    pub card: Card,
    pub score: Score,
    pub said: Option<Said>,
}

/// How what a sheet says compares with what is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fit {
    Same,
    /// One of them does not say.
    Open,
    Other,
}

impl Held {
    pub fn new(
        records: Vec<(String, NightRecord)>,
        incoming: &Incoming,
        choices: &ImportChoices,
    ) -> Result<Self, NightError> {
        let mut held = Self::default();
        let mut released = None;
        for (id, record) in records {
            let night = record.reopen()?;
            let first_run = held.runs.len();
            held.lay_out(&id, &night);
            if let Some(run) = held.runs[first_run..].iter().position(|it| it.is_imported) {
                let run = first_run + run;
                let memory = Memory::read(night.sheet()).or_else(|| {
                    let made = released
                        .get_or_insert_with(|| ids::first_release_nights(incoming, choices));
                    let from_sheet =
                        made.get(&id).and_then(|rows| held.recall(run, rows, incoming));
                    from_sheet.or_else(|| held.recall_unchanged(run, &id, &night))
                });
                for slot in &mut held.slots[held.runs[run].slots.clone()] {
                    slot.said = memory.as_ref().and_then(|memory| memory.game(slot.place));
                }
                held.runs[run].memory = memory;
            }
            held.nights.push((id, night));
        }
        for (index, run) in held.runs.iter().enumerate() {
            let dates = [run.date, run.memory.as_ref().and_then(|memory| memory.date)];
            for key in
                run.names().flat_map(|who| dates.iter().flatten().map(move |&day| (who, day)))
            {
                let runs = held.by_day.entry(key).or_default();
                if runs.last() != Some(&index) {
                    runs.push(index);
                }
            }
        }
        Ok(held)
    }

    /// What each name that has been changed stands for now. One that someone bowls under is theirs.
    pub fn renames(&self) -> HashMap<Print, &str> {
        let mut renames = HashMap::new();
        for (_, night) in &self.nights {
            renames.extend(night.renames().map(|(old, new)| (Print::of_text(old), new)));
        }
        for name in self.nights.iter().flat_map(|(_, night)| night.names()) {
            renames.remove(&Print::of_text(name));
        }
        renames
    }

    /// The runs that have, or had, the name and the date of a series.
    pub fn runs_on_day_of(&self, series: &Series) -> [&[usize]; 2] {
        let is_renamed = series.written != series.who && series.written != Print::BLANK;
        [Some(series.who), is_renamed.then_some(series.written)]
            .map(|who| self.by_day.get(&(who?, series.date?)))
            .map(|runs| runs.map_or(&[][..], Vec::as_slice))
    }

    pub fn run_of(&self, slot: usize) -> &Run {
        &self.runs[self.slots[slot].run]
    }

    pub fn night_of(&self, run: &Run) -> &Night {
        &self.nights[run.night].1
    }

    /// Whether both have a label, and the series' is neither the night's nor what its sheet said.
    pub fn has_other_label(&self, run: &Run, series: &Series) -> bool {
        let [own, stored] = [&series.texts[0], self.night_of(run).label()].map(Print::of_text);
        let said = run.memory.as_ref().map_or(stored, |memory| memory.texts[0]);
        own != Print::BLANK && said != Print::BLANK && own != stored && own != said
    }

    pub fn name_of(&self, run: &Run) -> &str {
        self.night_of(run).name_of(run.holder)
    }

    fn lay_out(&mut self, id: &str, night: &Night) {
        let games: Vec<_> = night.games_by_holder().collect();
        let is_imported = ids::is_imported(id) || !night.sheet().is_empty();
        for own in games.chunk_by(|one, other| one.0 == other.0) {
            let (holder, first) = (own[0].0, self.slots.len());
            for &(_, game) in own.iter().filter(|(_, game)| game.entry.final_score().is_some()) {
                let (card, score) = (night.card(game), Score::of(game.entry));
                let (run, place) = (self.runs.len(), game.place.game);
                self.slots.push(Slot { run, place, card, score, said: None });
            }
            if self.slots.len() > first {
                let is_imported = is_imported && holder == night.first_holder();
                self.runs.push(Run {
                    night: self.nights.len(),
                    slots: first..self.slots.len(),
                    who: Print::of_text(night.name_of(holder)),
                    formerly: night
                        .former_names_of(holder)
                        .iter()
                        .map(|it| Print::of_text(it))
                        .collect(),
                    date: night.date(),
                    memory: None,
                    is_alone: is_imported && own.len() == games.len() && night.resume().is_none(),
                    is_imported,
                    holder,
                });
            }
        }
    }

    /// The first release kept no memory, but an id that these rows give shows what it read.
    fn recall(&mut self, run: usize, rows: &[usize], incoming: &Incoming) -> Option<Memory> {
        let slots = self.runs[run].slots.clone();
        (slots.len() >= rows.len()).then_some(())?;
        let series = incoming.series_of(rows[0]).memory();
        let mut memory = Memory { bond: Grouping::None, texts: Default::default(), ..series };
        for (&row, slot) in rows.iter().zip(slots) {
            let Said { score, handicap, .. } = incoming.rows[row].said(Source::default());
            memory.set_game(
                self.slots[slot].place,
                Some(Said { score, handicap, ..Said::default() }),
            );
            self.proven.push((row, slot));
        }
        Some(memory)
    }

    /// So does an id that the night's own games still give.
    fn recall_unchanged(&self, run: usize, id: &str, night: &Night) -> Option<Memory> {
        let Run { holder, slots, date, .. } = &self.runs[run];
        let (slots, rules) = (&self.slots[slots.clone()], night.rules());
        let formerly = night.former_names_of(*holder).iter().map(String::as_str);
        let name = formerly.chain([night.name_of(*holder), ""]).find(|name| {
            ids::is_made_of(
                id,
                slots.iter().map(|it| ids::of_game(name, *date, rules, &it.card.entry)),
            )
        })?;
        let (who, rules) = (Print::of_text(name), Print::of_rules(rules));
        let mut memory = Memory { who, date: *date, rules, ..Memory::default() };
        for Slot { place, score, card, .. } in slots {
            let said = Said { score: *score, handicap: card.entry.handicap, ..Said::default() };
            memory.set_game(*place, Some(said));
        }
        Some(memory)
    }
}

impl Run {
    pub fn is_baker(&self) -> bool {
        matches!(self.holder, Holder::Team(_))
    }

    /// The name that its sheet has, as far as that is known.
    pub fn written(&self) -> Print {
        self.memory.as_ref().map_or(self.who, |memory| memory.who)
    }

    /// Every name that it goes by.
    pub fn names(&self) -> impl Iterator<Item = Print> {
        let written = Some(self.written()).filter(|&who| who != Print::BLANK && who != self.who);
        [self.who].into_iter().chain(written).chain(self.formerly.iter().copied())
    }

    pub fn name_fit(&self, series: &Series) -> Fit {
        let is_named = series.written != Print::BLANK;
        if self.names().any(|it| it == series.who || (is_named && it == series.written)) {
            Fit::Same
        } else if series.who == Print::BLANK || self.written() == Print::BLANK {
            Fit::Open
        } else if !is_named
            && self.is_imported
            && self.memory.as_ref().is_none_or(Memory::is_recalled)
        {
            // The first release did not record that a name was chosen for a sheet with none.
            Fit::Open
        } else {
            Fit::Other
        }
    }

    pub fn date_fit(&self, series: &Series) -> Fit {
        let said = self.memory.as_ref().map_or(self.date, |memory| memory.date);
        if series.date == self.date || series.date == said {
            Fit::Same
        } else if series.date.is_none() || said.is_none() {
            Fit::Open
        } else {
            Fit::Other
        }
    }
}

impl Slot {
    /// Whether a sheet's score is this game's, as it is now or as it came in.
    pub fn agrees_with(&self, score: Score) -> bool {
        self.score.agrees_with(score) || self.said.is_some_and(|it| it.score.agrees_with(score))
    }

    pub fn first_score(&self) -> Score {
        self.said.map_or(self.score, |said| said.score)
    }

    /// Where its sheet had it, unless the first release or the lane made it.
    pub fn source(&self) -> Option<Source> {
        self.said.map(|said| said.source).filter(|source| source.lineage != Print::BLANK)
    }
}
