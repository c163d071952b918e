//! The nights as an import leaves them.

use std::collections::{BTreeMap, HashSet};

use super::held::{Held, Run};
use super::incoming::{Incoming, Row, Series};
use super::matching::Links;
use super::memory::{Memory, Print, Said, Source};
use super::plan::{Aspect, Plan, Step, TEXTS, texts_of};
use super::{ids, lineage};
use crate::history::NightChange;
use crate::night::{Card, Holder, Night, NightDetails, NightError};

pub(super) struct Drafts<'a> {
    incoming: &'a Incoming<'a>,
    held: &'a Held,
    links: &'a Links,
    sources: Vec<Source>,
    /// That of games which are added although the history seems to have them.
    second_lineage: Print,
    ids: Vec<String>,
    ids_in_use: HashSet<String>,
    /// By the stored night.
    changed: BTreeMap<usize, Draft>,
    added: Vec<NightChange>,
    /// New nights that take games from stored ones.
    split_off: Vec<NightChange>,
}

struct Draft {
    night: Night,
    /// With the holder whom it is about.
    memory: Option<(Holder, Memory)>,
    /// The places that have been opened in the series, in turn.
    opened: Vec<usize>,
}

/// A game on its way to its place.
struct Arrival {
    row: usize,
    card: Card,
    said: Said,
}

impl<'a> Drafts<'a> {
    pub fn new(incoming: &'a Incoming<'a>, held: &'a Held, links: &'a Links) -> Self {
        Self {
            sources: lineage::sources(incoming, held, links),
            second_lineage: Print::of(lineage::own(incoming).0.to_le_bytes()),
            ids: ids::of_series(incoming),
            ids_in_use: held.nights.iter().map(|(id, _)| id.clone()).collect(),
            changed: BTreeMap::new(),
            added: Vec::new(),
            split_off: Vec::new(),
            incoming,
            held,
            links,
        }
    }

    pub fn carry_out(&mut self, plan: &Plan) -> Result<(), NightError> {
        if let Some(home) = plan.home.filter(|_| !plan.taken.is_empty()) {
            self.draft(home).describe(home.holder, plan)?;
        }
        let mut arrivals: Vec<_> = plan.steps.iter().filter_map(|step| self.take(step)).collect();
        let takes_stored_games = plan.steps.iter().any(|step| step.moves);
        if let Some(home) = plan.home.filter(|_| !arrivals.is_empty()) {
            arrivals = self.settle_in(home, plan, arrivals);
        }
        if !arrivals.is_empty() {
            let night = self.new_night(plan.index, Some(plan), arrivals)?;
            if takes_stored_games { &mut self.split_off } else { &mut self.added }.push(night);
        }
        Ok(())
    }

    pub fn add_anyway(&mut self, series: usize) -> Result<(), NightError> {
        let arrival = |&row: &usize| {
            Arrival::new(
                row,
                self.incoming,
                Source { lineage: self.second_lineage, order: row as f64 },
            )
        };
        let arrivals = self.incoming.series[series].rows.iter().map(arrival).collect();
        let night = self.new_night(series, None, arrivals)?;
        self.added.push(night);
        Ok(())
    }

    /// The nights that are added, and those that are mended.
    pub fn finish(mut self) -> Result<(Vec<NightChange>, Vec<NightChange>), NightError> {
        if !self.added.is_empty() || !self.changed.is_empty() {
            self.adopt_undated();
        }
        let mut mended = self.split_off;
        for (index, draft) in self.changed {
            let (id, stored) = &self.held.nights[index];
            if draft.night.is_empty() {
                mended.push(NightChange { id: id.clone(), night: None, resume: None });
            } else if let Some(night) = Some(draft.finish()?).filter(|night| night != stored) {
                mended.push(NightChange::to(id, &night));
            }
        }
        Ok((self.added, mended))
    }

    /// Undated games are known by their order alone, which the first release did not keep.
    fn adopt_undated(&mut self) {
        let held = self.held;
        for (index, slot) in held.slots.iter().enumerate() {
            let run = &held.runs[slot.run];
            if let Some(row) = self.links.row(index)
                && run.date.is_none()
                && run.memory.is_some()
                && slot.source().is_none()
            {
                let source = self.sources[row];
                let draft = self.draft(run);
                let place = draft.place_of(slot.place);
                let said =
                    draft.memory_of(run.holder).and_then(|memory| memory.games.get_mut(place));
                said.into_iter().flatten().for_each(|said| said.source = source);
            }
        }
    }

    fn draft(&mut self, run: &Run) -> &mut Draft {
        let held = self.held;
        self.changed.entry(run.night).or_insert_with(|| {
            let first = held.runs.partition_point(|it| it.night < run.night);
            let mut runs = held.runs[first..].iter().take_while(|it| it.night == run.night);
            let memory = runs.find_map(|it| Some((it.holder, it.memory.clone()?)));
            Draft { night: held.night_of(run).clone(), memory, opened: Vec::new() }
        })
    }

    /// Mends a stored game where it is, or else returns the game as one that needs a place.
    fn take(&mut self, step: &Step) -> Option<Arrival> {
        let (held, row) = (self.held, &self.incoming.rows[step.row]);
        let Some(slot) = step.slot.map(|slot| &held.slots[slot]) else {
            return Some(Arrival::new(step.row, self.incoming, self.sources[step.row]));
        };
        if step.taken.is_empty() && !step.moves {
            return None;
        }
        let sheet = row.said(self.sources[step.row]);
        let mut game =
            Arrival { row: step.row, card: slot.card.clone(), said: slot.said.unwrap_or(sheet) };
        step.taken.iter().for_each(|&aspect| game.take(aspect, row, sheet));

        let run = &held.runs[slot.run];
        let draft = self.draft(run);
        let place = draft.place_of(slot.place);
        if step.moves {
            draft.night.take_out(run.holder, place);
            draft.memory_of(run.holder).into_iter().for_each(|memory| memory.set_game(place, None));
            game.said = Said { source: sheet.source, number: sheet.number, ..game.said };
            return Some(game);
        }
        draft.put(run.holder, place, game);
        None
    }

    /// Puts each game in the place that the sheet gives, or else beside its neighbours in the
    /// series. Returns those for which there is no room.
    fn settle_in(&mut self, home: &Run, plan: &Plan, arrivals: Vec<Arrival>) -> Vec<Arrival> {
        let (incoming, held) = (self.incoming, self.held);
        let draft = self.draft(home);
        let staying = |step: &Step| step.slot.filter(|it| !step.moves && home.slots.contains(it));
        let stored_place = |step: &Step| staying(step).map(|slot| held.slots[slot].place);
        let (mut arrivals, mut homeless) = (arrivals.into_iter().peekable(), Vec::new());
        let mut after = None;
        for (nth, step) in plan.steps.iter().enumerate() {
            after = stored_place(step).map(|place| draft.place_of(place)).or(after);
            let Some(game) = arrivals.next_if(|game| game.row == step.row) else { continue };
            let before =
                plan.steps[nth..].iter().find_map(stored_place).map(|it| draft.place_of(it));
            let is_open = |&place: &usize| {
                Some(place) > after
                    && before.is_none_or(|before| place < before || Some(before) < after)
                    && draft.night.is_free(home.holder, place)
            };
            let beside = match (after, before) {
                (Some(after), _) => after + 1,
                (None, Some(before)) => {
                    let is_free = |&place: &usize| draft.night.is_free(home.holder, place);
                    (0..before).rev().take_while(is_free).last().unwrap_or(before)
                }
                (None, None) => draft.night.game_count(),
            };
            let fits = draft.night.resume().is_none()
                && game.card.entry.game().is_none_or(|it| it.rules() == draft.night.rules())
                && draft.night.has_room_for(&game.card);
            let open = incoming.rows[step.row].place.into_iter().chain([beside]).find(is_open);
            if fits && (open.is_some() || (home.is_alone && draft.open_place(home.holder, beside)))
            {
                let place = open.unwrap_or(beside);
                draft.put(home.holder, place, game);
                after = Some(place);
            } else {
                homeless.push(game);
            }
        }
        homeless
    }

    /// Games that leave a night keep whatever of it the sheet does not change.
    fn new_night(
        &mut self,
        index: usize,
        plan: Option<&Plan>,
        arrivals: Vec<Arrival>,
    ) -> Result<NightChange, NightError> {
        let (incoming, series) = (self.incoming, &self.incoming.series[index]);
        let left = |aspect| {
            plan.filter(|it| !it.taken.contains(&aspect)).and_then(|it| it.home.or(it.nearest))
        };
        let mut with_balls = arrivals.iter().filter_map(|game| game.card.entry.game());
        let kept_rules = left(Aspect::Rules).map(|run| self.held.night_of(run).rules());
        let rules = kept_rules.filter(|&rules| with_balls.all(|game| game.rules() == rules));
        let rules = rules.unwrap_or(series.rules);
        let (mut night, holder) = Night::awaiting_import(series.is_baker, rules);
        night.set_name(
            holder,
            left(Aspect::Bowler).map_or(&series.name, |run| self.held.name_of(run)),
        )?;
        night.set_date(left(Aspect::Date).map_or(series.date, |run| run.date));
        let mut texts = series.texts.clone();
        let former =
            plan.and_then(|plan| plan.nearest).map(|run| texts_of(self.held.night_of(run)));
        let others = texts.iter_mut().zip(former.unwrap_or_default());
        others.filter(|(text, _)| text.is_empty()).for_each(|(text, other)| other.clone_into(text));
        if texts[0].is_empty() {
            texts[0].clone_from(&incoming.label);
        }
        set_texts(&mut night, texts)?;

        let mut draft =
            Draft { night, memory: Some((holder, series.memory())), opened: Vec::new() };
        for (nth, mut game) in arrivals.into_iter().enumerate() {
            let row = &incoming.rows[game.row];
            if game.card.entry.game().is_some_and(|it| it.rules() != rules) {
                game.take(Aspect::Balls, row, row.said(game.said.source));
            }
            draft.put(holder, row.place.unwrap_or(nth), game);
        }
        let mut id = self.ids[index].clone();
        while !self.ids_in_use.insert(id.clone()) {
            id.push('a');
        }
        Ok(NightChange::to(&id, &draft.finish()?))
    }
}

impl Draft {
    fn memory_of(&mut self, holder: Holder) -> Option<&mut Memory> {
        self.memory.as_mut().filter(|it| it.0 == holder).map(|it| &mut it.1)
    }

    /// Where the game that was stored in this place is now.
    fn place_of(&self, stored: usize) -> usize {
        self.opened.iter().fold(stored, |place, &opened| place + usize::from(place >= opened))
    }

    fn open_place(&mut self, holder: Holder, place: usize) -> bool {
        let is_opened = self.night.open_place(holder, place);
        if is_opened {
            self.opened.push(place);
            if let Some(memory) = self.memory_of(holder).filter(|it| place <= it.games.len()) {
                memory.games.insert(place, None);
            }
        }
        is_opened
    }

    fn put(&mut self, holder: Holder, place: usize, game: Arrival) {
        self.night.put(holder, place, game.card);
        if let Some(memory) = self.memory_of(holder) {
            memory.set_game(place, Some(game.said));
        }
    }

    fn describe(&mut self, holder: Holder, plan: &Plan) -> Result<(), NightError> {
        let Series { name, date, texts: offered, .. } = plan.series;
        let (sheet, mut unused) = (plan.series.memory(), Memory::default());
        let Self { night, memory, .. } = self;
        let memory =
            memory.as_mut().filter(|it| it.0 == holder).map_or(&mut unused, |it| &mut it.1);
        if plan.taken.contains(&Aspect::Bowler) {
            night.set_name(holder, name)?;
            memory.who = sheet.who;
        }
        if plan.taken.contains(&Aspect::Date) {
            night.set_date(*date);
            memory.date = *date;
        }
        let mut texts = texts_of(night).map(str::to_owned);
        for at in (0..TEXTS.len()).filter(|&at| plan.taken.contains(&TEXTS[at])) {
            texts[at].clone_from(if offered[at].is_empty() {
                &plan.incoming.label
            } else {
                &offered[at]
            });
            memory.texts[at] = sheet.texts[at];
        }
        set_texts(night, texts)
    }

    fn finish(mut self) -> Result<Night, NightError> {
        if let Some((_, memory)) = self.memory {
            self.night.set_sheet(memory.written());
        }
        self.night.settled()
    }
}

impl Arrival {
    fn new(row: usize, incoming: &Incoming, source: Source) -> Self {
        Self { row, card: incoming.rows[row].card.clone(), said: incoming.rows[row].said(source) }
    }

    fn take(&mut self, aspect: Aspect, row: &Row, sheet: Said) {
        let (Card { entry, bowlers }, said) = (&mut self.card, &mut self.said);
        match aspect {
            Aspect::Score | Aspect::Balls => {
                (entry.play, said.score) = (row.card.entry.play.clone(), sheet.score)
            }
            Aspect::Handicap => (entry.handicap, said.handicap) = (sheet.handicap, sheet.handicap),
            Aspect::Ball => (entry.ball, said.ball) = (row.card.entry.ball.clone(), sheet.ball),
            Aspect::Frames => (*bowlers, said.bowlers) = (row.card.bowlers.clone(), sheet.bowlers),
            _ => {}
        }
    }
}

fn set_texts(night: &mut Night, texts: [String; 5]) -> Result<(), NightError> {
    let [label, centre, lanes, oil, note] = texts;
    night.set_label(&label)?;
    night.set_details(&NightDetails { centre, lanes, oil, note })
}
