//! What one series of the sheet changes. The stored night, the sheet and what the sheet said
//! before are compared field by field, and a blank never replaces anything.

use serde::Serialize;

use super::Decision;
use super::held::{Held, Run, Slot};
use super::incoming::{Incoming, Row, Series};
use super::matching::Links;
use super::memory::{Grouping, Print, Source};
use crate::night::{Card, Night, NightDetails};
use pins_and_paws::bowling::Ball;
use pins_and_paws::calendar::Day;

/// What a [`Change`] is to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Aspect {
    /// A game that the night lacks.
    Added,
    /// A game that was stored apart from its series.
    Joined,
    /// A game's number in its series.
    Place,
    Score,
    /// The balls or leaves of a game whose score stays.
    Balls,
    Bowler,
    Date,
    Rules,
    Handicap,
    Ball,
    /// Who bowled the frames of a Baker game.
    Frames,
    Label,
    Centre,
    Lanes,
    Oil,
    Note,
}

pub(super) const TEXTS: [Aspect; 5] =
    [Aspect::Label, Aspect::Centre, Aspect::Lanes, Aspect::Oil, Aspect::Note];

/// Where a difference came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Sheet,
    History,
    /// In both, or the night has no memory of a sheet.
    Unknown,
}

/// A difference between the history and the sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct Change {
    pub aspect: Aspect,
    pub origin: Origin,
    /// What the history has: a text, a number or a day. It may be empty.
    pub stored: String,
    /// What the sheet has.
    pub sheet: String,
    /// Whether the sheet's is taken.
    pub made: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    New,
    Mended,
    Differing,
    Known,
}

pub(super) struct Plan<'a> {
    pub incoming: &'a Incoming<'a>,
    pub held: &'a Held,
    pub index: usize,
    pub series: &'a Series,
    /// The run that has most of its games.
    pub nearest: Option<&'a Run>,
    /// The run that its games end up in, unless they make a new night.
    pub home: Option<&'a Run>,
    /// What of the sheet's that night takes.
    pub taken: Vec<Aspect>,
    pub steps: Vec<Step>,
    pub changes: Vec<Change>,
    takes_all: bool,
}

/// What becomes of one game.
pub(super) struct Step {
    pub row: usize,
    pub slot: Option<usize>,
    /// What of the sheet's the stored game takes.
    pub taken: Vec<Aspect>,
    /// Whether it leaves its place.
    pub moves: bool,
}

impl<'a> Plan<'a> {
    pub fn new(
        index: usize,
        decision: Decision,
        incoming: &'a Incoming<'a>,
        held: &'a Held,
        links: &Links,
    ) -> Self {
        let series = &incoming.series[index];
        let runs = links.runs_of(series, held);
        let mut plan = Self {
            nearest: runs.first().map(|&(run, _)| &held.runs[run]),
            home: None,
            taken: Vec::new(),
            steps: Vec::new(),
            changes: Vec::new(),
            takes_all: decision == Decision::Sheet,
            incoming,
            held,
            index,
            series,
        };
        let heads: Vec<_> =
            runs.iter().map(|&(run, _)| plan.compare_head(&held.runs[run])).collect();
        let stays = heads.iter().position(Vec::is_empty);
        let home = stays.or_else(|| {
            (0..runs.len()).find(|&at| plan.may_change_whole(runs[at], &heads[at], links))
        });
        plan.taken = heads.get(home.unwrap_or(0)).cloned().unwrap_or_default();
        plan.home = home.map(|at| &held.runs[runs[at].0]);
        if runs.is_empty() {
            plan.home = plan.open_series(links);
        }
        if let Some(home) = plan.home {
            plan.compare_texts(home);
        }

        for &row in &series.rows {
            let (sheet, slot) = (&incoming.rows[row], links.slot(row));
            let mut step = Step { row, slot, taken: Vec::new(), moves: false };
            if let Some(stored) = slot.map(|slot| &held.slots[slot]) {
                let at = runs.iter().position(|it| it.0 == stored.run).unwrap_or_default();
                let run = &held.runs[stored.run];
                let is_home = home == Some(at);
                let leaves = !is_home && run.is_alone && !heads[at].is_empty();
                let joins = !is_home && !leaves && plan.is_stray(runs[at]);
                if joins {
                    plan.note(Aspect::Joined, Some(Origin::Sheet), String::new, || {
                        total(&sheet.card)
                    });
                }
                let is_rescored = leaves && heads[at].contains(&Aspect::Rules);
                step.taken = plan.compare_game(sheet, stored, is_rescored);
                step.moves = leaves || joins || step.taken.contains(&Aspect::Place);
            } else if plan.home.is_some() || plan.nearest.is_some() {
                plan.note(Aspect::Added, Some(Origin::Sheet), String::new, || total(&sheet.card));
            }
            plan.steps.push(step);
        }
        plan
    }

    /// A detail in doubt is not worth a question.
    pub fn finding(&self) -> Finding {
        let is_in_doubt = |change: &Change| {
            change.origin == Origin::Unknown
                && matches!(
                    change.aspect,
                    Aspect::Score | Aspect::Bowler | Aspect::Date | Aspect::Rules
                )
        };
        if self.home.is_none() && self.nearest.is_none() {
            Finding::New
        } else if self.changes.iter().any(|change| change.origin == Origin::Sheet) {
            Finding::Mended
        } else if self.changes.iter().any(is_in_doubt) {
            Finding::Differing
        } else {
            Finding::Known
        }
    }

    /// Lists a difference, if there is one, and says whether the sheet's side is taken.
    fn note(
        &mut self,
        aspect: Aspect,
        origin: Option<Origin>,
        stored: impl FnOnce() -> String,
        sheet: impl FnOnce() -> String,
    ) -> Option<Aspect> {
        let origin = origin?;
        let made = self.takes_all || origin == Origin::Sheet;
        let change = Change { aspect, origin, stored: stored(), sheet: sheet(), made };
        let is_of_one_game = matches!(aspect, Aspect::Added | Aspect::Joined | Aspect::Score);
        if is_of_one_game || !self.changes.contains(&change) {
            self.changes.push(change);
        }
        made.then_some(aspect)
    }

    /// Which of the sheet's name, date and rules the run's games take.
    fn compare_head(&mut self, run: &Run) -> Vec<Aspect> {
        let (series, held, memory) = (self.series, self.held, run.memory.as_ref());
        let name = if series.who == run.who || series.who == Print::BLANK {
            None
        } else if series.is_nameless() {
            Some(if run.who == Print::BLANK { Origin::Sheet } else { Origin::Unknown })
        } else if run.names().any(|it| it == series.written) {
            Some(Origin::History)
        } else {
            // A name that was chosen for a sheet with none is no correction.
            let said = memory.map(|it| if it.who == Print::BLANK { run.who } else { it.who });
            origin(said, run.who, series.who)
        };
        let date = origin(memory.map(|it| it.date), run.date, series.date);
        let [stored, sheet] = [held.night_of(run).rules(), series.rules].map(Print::of_rules);
        let rules = origin(memory.map(|it| it.rules), stored, sheet).filter(|_| run.is_alone);
        let taken = [
            self.note(Aspect::Bowler, name, || held.name_of(run).into(), || series.name.clone()),
            self.note(Aspect::Date, date, || day(run.date), || day(series.date)),
            self.note(Aspect::Rules, rules, String::new, String::new),
        ];
        taken.into_iter().flatten().collect()
    }

    fn compare_texts(&mut self, home: &Run) {
        let (series, stored) = (self.series, texts_of(self.held.night_of(home)));
        for (at, aspect) in TEXTS.into_iter().enumerate() {
            let is_unlabelled = at == 0 && stored[0].is_empty() && series.texts[0].is_empty();
            let sheet = if is_unlabelled { &self.incoming.label } else { &series.texts[at] };
            let said = home.memory.as_ref().map(|memory| memory.texts[at]);
            let found = origin(said, Print::of_text(stored[at]), Print::of_text(sheet));
            let taken = self.note(aspect, found, || stored[at].into(), || sheet.clone());
            self.taken.extend(taken);
        }
    }

    fn compare_game(&mut self, row: &Row, slot: &Slot, is_rescored: bool) -> Vec<Aspect> {
        let (sheet, said, run) =
            (row.said(Source::default()), slot.said, &self.held.runs[slot.run]);
        let (old, new) = (&slot.card, &row.card);
        let can_be_scored =
            !row.score.has_balls() || self.held.night_of(run).rules() == self.series.rules;
        let (aspect, play) = compare_play(row, slot);
        let play = play.filter(|_| can_be_scored || is_rescored);
        let handicap = origin(said.map(|it| it.handicap), old.entry.handicap, new.entry.handicap);
        let ball = origin(said.map(|it| it.ball), Print::of_text(&old.entry.ball), sheet.ball);
        let [stored_frames, frames] = [old, new].map(|card| Print::of_names(&card.bowlers));
        // A rename changes the stored names too, so they are not held against the sheet's earlier ones.
        let frames = said
            .map(|it| if it.bowlers == sheet.bowlers { Origin::History } else { Origin::Sheet })
            .filter(|_| frames != stored_frames && run.is_alone);
        let is_renumbered = said.is_some_and(|it| it.number > 0 && it.number != sheet.number)
            && row.place.is_some_and(|place| place != slot.place);
        let place = (is_renumbered && run.is_alone).then_some(Origin::Sheet);

        let handicap_of =
            |card: &Card| Some(card.entry.handicap).filter(|&it| it > 0).map(|it| it.to_string());
        let taken = [
            self.note(aspect, play, || total(old), || total(new)),
            self.note(
                Aspect::Handicap,
                handicap,
                || handicap_of(old).unwrap_or_default(),
                || new.entry.handicap.to_string(),
            ),
            self.note(Aspect::Ball, ball, || old.entry.ball.clone(), || new.entry.ball.clone()),
            self.note(Aspect::Frames, frames, || total(old), || total(new)),
            self.note(
                Aspect::Place,
                place,
                || (slot.place + 1).to_string(),
                || sheet.number.to_string(),
            ),
            is_rescored.then_some(Aspect::Balls),
        ];
        taken.into_iter().flatten().collect()
    }

    /// Whether a run's night takes a new name or date as a whole, and not by losing these games.
    fn may_change_whole(
        &self,
        (run, common): (usize, usize),
        head: &[Aspect],
        links: &Links,
    ) -> bool {
        let run = &self.held.runs[run];
        let mut rows = run.slots.clone().filter_map(|slot| links.row(slot));
        let is_its_own = rows.all(|row| self.incoming.rows[row].series == self.index);
        !run.is_alone
            || (is_its_own && common * 2 >= run.slots.len() && !head.contains(&Aspect::Rules))
    }

    /// Whether all of a run's games belong with the others of the series, in their night.
    fn is_stray(&self, (run, common): (usize, usize)) -> bool {
        let (run, held) = (&self.held.runs[run], self.held);
        let Some(home) = self.home else { return false };
        let (night, other) = (held.night_of(run), held.night_of(home));
        let is_apart_by_its_sheet = run.memory.as_ref().is_some_and(|it| !it.is_recalled());
        run.is_alone
            && home.is_alone
            && common == run.slots.len()
            && (self.series.is_stated || !is_apart_by_its_sheet)
            && (run.who, run.date, night.rules(), night.label())
                == (home.who, home.date, other.rules(), other.label())
    }

    /// The stored night that games with nothing but their day in common are added to.
    fn open_series(&self, links: &Links) -> Option<&'a Run> {
        let (series, held) = (self.series, self.held);
        let label =
            if series.texts[0].is_empty() { &self.incoming.label } else { &series.texts[0] };
        let run =
            &held.runs[*held.runs_on_day_of(series)[0].last().filter(|_| !series.is_stated)?];
        let night = held.night_of(run);
        let [centre, other] =
            [&series.texts[1], &night.details().centre].map(|it| Print::of_text(it));
        let mut places = series.rows.iter().filter_map(|&row| self.incoming.rows[row].place);
        let fits = run.is_alone
            && run.memory.as_ref().is_some_and(|memory| memory.bond == Grouping::Day)
            && run.slots.clone().all(|slot| links.row(slot).is_none())
            && (run.who, run.date, run.is_baker()) == (series.who, series.date, series.is_baker)
            && (night.rules(), Print::of_text(night.label()))
                == (series.rules, Print::of_text(label))
            && (centre == other || [centre, other].contains(&Print::BLANK))
            && places.all(|place| night.is_free(run.holder, place));
        fits.then_some(run)
    }
}

/// In the order of [`TEXTS`].
pub(super) fn texts_of(night: &Night) -> [&str; 5] {
    let NightDetails { centre, lanes, oil, note } = night.details();
    [night.label(), centre, lanes, oil, note]
}

/// None if the sheet says nothing, or nothing else. The default value is the blank.
fn origin<T: PartialEq + Default>(said: Option<T>, stored: T, sheet: T) -> Option<Origin> {
    match said {
        _ if sheet == stored || sheet == T::default() => None,
        Some(said) if said == sheet => Some(Origin::History),
        Some(said) if said == stored => Some(Origin::Sheet),
        _ if stored == T::default() => Some(Origin::Sheet),
        _ => Some(Origin::Unknown),
    }
}

/// Balls are never lost to a total, nor leaves to counts, unless the user says so.
fn compare_play(row: &Row, slot: &Slot) -> (Aspect, Option<Origin>) {
    let (sheet, stored, said) = (row.score, slot.score, slot.said.map(|said| said.score));
    if !stored.agrees_with(sheet) {
        let origin = match said {
            Some(said) if said.agrees_with(sheet) => Origin::History,
            Some(said) if said == stored && (sheet.has_balls() || !stored.has_balls()) => {
                Origin::Sheet
            }
            _ => Origin::Unknown,
        };
        return (Aspect::Score, Some(origin));
    }
    let detail = |card: &Card| {
        Some(card.entry.game()?.balls().filter(|ball| !matches!(ball, Ball::Pins(_))).count())
    };
    let (offered, held) = (detail(&row.card), detail(&slot.card));
    let origin = match said {
        _ if sheet == stored || offered < held => None,
        Some(said) if said == sheet => Some(Origin::History),
        _ if said == Some(stored) || offered > held => Some(Origin::Sheet),
        _ => None,
    };
    (Aspect::Balls, origin)
}

fn total(card: &Card) -> String {
    card.entry.scratch().to_string()
}

fn day(date: Option<Day>) -> String {
    date.map(|day| day.to_string()).unwrap_or_default()
}
