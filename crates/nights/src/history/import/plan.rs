//! What an import says of each night. It adds to what earlier imports said, unless it replaces them.

use std::collections::{BTreeMap, HashSet};

use super::matching::{Matching, Place, StoredSeries, agree};
use super::preview::{ChangedSeries, ImportPreview};
use super::{Alias, Import, ImportChoices, is_imported};
use crate::night::{Card, ImportedNight, MAX_GAMES, NightError};
use pins_and_paws::bowling::Ball;
use pins_and_paws::league::names::name_key;

/// `in_bin` is the sheet's matching with the nights in the bin.
pub(super) fn plan(
    mut matching: Matching,
    mut in_bin: Matching,
    deleted: &[String],
    choices: &ImportChoices,
) -> Result<(Import, ImportPreview), NightError> {
    let incoming = matching.incoming;
    let mut preview = ImportPreview::of(incoming);
    let mut contains = Vec::new();
    for (import, [found, missing]) in coverage(&matching) {
        if import != incoming.id && missing == 0 && !choices.replaces.iter().any(|id| id == import)
        {
            contains.push(import.to_owned());
        }
        if import != incoming.id && missing > 0 && found >= missing && choices.separate.is_empty() {
            preview.resembles.push(import.to_owned());
            preview.lacking_games += missing;
        }
    }
    matching.match_replaced(choices);
    in_bin.match_replaced(choices);
    for (place, stored) in matching.stored.iter().enumerate() {
        let goes = |&game: &Place| matching.lacks(game) && matching.goes_with_import(game);
        preview.removed_games +=
            stored.places().into_iter().map(|game| (place, game)).filter(goes).count();
    }

    let deleted: HashSet<_> = deleted.iter().collect();
    let mut used: HashSet<_> =
        matching.stored.iter().map(|stored| stored.held.id.clone()).collect();
    let elsewhere =
        matching.games.iter().filter(|(row, game)| matching.homes.get(&row.0) != Some(&game.0));
    let (split, shared): (HashSet<_>, HashSet<_>) =
        elsewhere.map(|(row, game)| (row.0, game.0)).unzip();
    let (mut nights, mut aliases) = (Vec::new(), Vec::new());
    for (index, series) in incoming.series.iter().enumerate() {
        let home = matching.homes.get(&index).copied();
        let mut step = Step { matching: &matching, index, counts: [0; 3], kept: None };
        let is_absent = home.is_none() && !matching.unmatched(index).is_empty();
        // The few undated games in the bin have no run to be known by.
        let binned = in_bin.homes.get(&index).map(|&home| &in_bin.stored[home]).filter(|stored| {
            is_absent && (series.night.date.is_some() || stored.held.id == series.id)
        });
        let night = match home {
            Some(home) => {
                step.next_edition(home).map(|night| (matching.stored[home].held.id.clone(), night))
            }
            None if binned.is_some() || (is_absent && deleted.contains(&series.id)) => {
                preview.deleted_games += series.rows.len();
                let id = binned.map_or(&series.id, |stored| &stored.held.id);
                let restored = choices.restores_deleted.then(|| step.restored_night(binned));
                restored.flatten().map(|night| (id.clone(), night))
            }
            None => step.new_night().map(|night| {
                let others = (1..).map(|repeat| format!("{}+{repeat}", series.id));
                let mut ids = [series.id.clone()].into_iter().chain(others);
                (ids.find(|id| used.insert(id.clone())).unwrap_or_default(), night)
            }),
        };
        let [new, corrected, known] = step.counts;
        preview.new_games += new;
        preview.corrected_games += corrected;
        preview.known_games += known;
        let changed =
            |place: usize| ChangedSeries::new(index, series, &matching.stored[place].shown);
        match (home, step.kept) {
            (_, Some(stored)) => preview.kept.note(|| changed(stored)),
            (Some(home), _) if new + corrected > 0 => preview.corrected.note(|| changed(home)),
            _ => {}
        }

        // An alias would hide a night that has the series' id and other games.
        let found = home.or_else(|| step.first_found().filter(|_| night.is_none()));
        let holder = binned.or(found.map(|found| &matching.stored[found]));
        if let Some(holder) = holder
            .map(|stored| &stored.held.id)
            .filter(|id| **id != series.id && !used.contains(&series.id))
        {
            let is_mixed =
                split.contains(&index) || home.is_some_and(|home| shared.contains(&home));
            let is_partial = is_mixed && is_imported(holder);
            aliases.push(Alias { id: series.id.clone(), holder: holder.clone(), is_partial });
        }
        if let Some((id, mut night)) = night {
            if night.texts[0].is_empty() {
                night.texts[0].clone_from(&incoming.label);
            }
            nights.push((id, night.night()?.record()));
        }
    }
    let replaces = choices.replaces.iter().filter(|id| **id != incoming.id).cloned().collect();
    Ok((Import { id: incoming.id.clone(), nights, replaces, aliases, contains }, preview))
}

/// How many of each earlier import's games the sheet has, and how many it lacks.
fn coverage<'a>(matching: &Matching<'a>) -> BTreeMap<&'a str, [usize; 2]> {
    let mut imports = BTreeMap::<_, [usize; 2]>::new();
    for (place, stored) in matching.stored.iter().enumerate() {
        let Some(import) = &stored.held.import else { continue };
        let counts = imports.entry(import.as_str()).or_default();
        for game in stored.places() {
            if stored.as_imported().card(game).is_some() {
                counts[usize::from(matching.lacks((place, game)))] += 1;
            }
        }
    }
    imports
}

const NEW: usize = 0;
const CORRECTED: usize = 1;
const KNOWN: usize = 2;

/// What becomes of one series of the sheet.
struct Step<'a> {
    matching: &'a Matching<'a>,
    index: usize,
    counts: [usize; 3],
    /// A stored series in which a score that was entered here stands against the sheet's.
    kept: Option<usize>,
}

impl Step<'_> {
    fn sheet(&self) -> &ImportedNight {
        &self.matching.incoming.series[self.index].night
    }

    /// The stored series that has the first of its known games.
    fn first_found(&self) -> Option<usize> {
        (0..self.sheet().cards.len())
            .find_map(|game| Some(self.matching.games.get(&(self.index, game))?.0))
    }

    /// A night comes out of the bin with what was changed or deleted in it by hand.
    fn restored_night(&mut self, binned: Option<&StoredSeries>) -> Option<ImportedNight> {
        let night = self.new_night()?;
        let is_deleted = |&game: &usize| {
            night.card(game).is_some()
                && binned.is_some_and(|stored| {
                    stored.as_imported().card(game).is_some() && stored.shown.card(game).is_none()
                })
        };
        let deleted = (0..night.cards.len()).filter(is_deleted).count();
        self.counts[NEW] -= deleted;
        self.counts[KNOWN] += deleted;
        Some(night)
    }

    /// Its games that no stored night has. One that was scored here too may have another score there.
    fn new_night(&mut self) -> Option<ImportedNight> {
        let Matching { games, stored, taken, .. } = self.matching;
        let mut night = self.sheet().clone();
        let beside = self.first_found();
        for (game, card) in night.cards.iter_mut().enumerate().filter(|(_, card)| card.is_some()) {
            let is_matched = games.contains_key(&(self.index, game));
            let differs = |&other: &usize| {
                !is_matched
                    && stored[other].shown.card(game).is_some()
                    && !taken.contains(&(other, game))
            };
            let kept = beside.filter(|_| night.date.is_some()).filter(differs);
            self.kept = self.kept.or(kept);
            card.take_if(|_| is_matched || kept.is_some());
            self.counts[if card.is_some() { NEW } else { KNOWN }] += 1;
        }
        night.cards.truncate(night.cards.iter().rposition(Option::is_some)? + 1);
        Some(night)
    }

    /// What its stored night's import should say now, unless that stays as it is.
    fn next_edition(&mut self, home: usize) -> Option<ImportedNight> {
        let (matching, series) = (self.matching, &self.matching.incoming.series[self.index]);
        let (stored, sheet) = (&matching.stored[home], &series.night);
        let (before, is_edited, is_replaced) =
            (stored.as_imported(), stored.is_edited(), stored.is_replaced);
        if stored.held.import.is_none() && stored.held.id == series.id {
            self.counts[KNOWN] = series.rows.len();
            return None;
        }
        let mut night = if is_replaced { sheet.clone() } else { filled_in(before, sheet) };
        let is_taken = |game: usize| matching.taken.contains(&(home, game));
        // A correction made by hand stays with its place, so the games of such a night keep theirs.
        let follows_sheet = !is_edited
            && (is_replaced
                || (0..MAX_GAMES).all(|game| before.card(game).is_none() || is_taken(game)));
        if follows_sheet || is_replaced {
            night.cards.clear();
        }
        let heading = |night: &ImportedNight| {
            (name_key(&night.name), night.date, night.rules, night.texts[1..].to_vec())
        };
        let label =
            [&night.texts[0], &matching.incoming.label].into_iter().find(|label| !label.is_empty());
        let is_retitled = heading(&night) != heading(before)
            || label.is_some_and(|label| *label != before.texts[0]);
        let mut spare = before.cards.len().max(stored.shown.cards.len())..MAX_GAMES;
        for (game, card) in
            sheet.cards.iter().enumerate().filter_map(|(game, card)| Some((game, card.as_ref()?)))
        {
            let found = match matching.games.get(&(self.index, game)) {
                Some(&(other, _)) if other != home => {
                    self.counts[KNOWN] += 1;
                    continue;
                }
                Some(&(_, place)) => Some(place),
                None => Some(game).filter(|&game| {
                    !is_taken(game)
                        && night.card(game)
                            == before.card(game).filter(|_| !is_replaced && !follows_sheet)
                }),
            };
            let place = if follows_sheet {
                Some(game)
            } else {
                found.or_else(|| spare.find(|&place| night.card(place).is_none()))
            };
            let [old, shown] = [before, &stored.shown].map(|night| night.card(found?));
            let next = old
                .filter(|_| !is_replaced)
                .map_or_else(|| card.clone(), |old| card_filled_in(old, card));
            let is_kept =
                is_edited && old.is_some() && (old != shown || stored.held.import.is_none());
            if is_kept && !shown.is_some_and(|shown| agree(shown, card)) {
                self.kept = Some(home);
            }
            self.counts[match old {
                None if shown.is_none() => NEW,
                Some(old) if !is_kept && (*old != next || is_retitled) => CORRECTED,
                _ => KNOWN,
            }] += 1;
            place.into_iter().for_each(|place| night.put(place, next.clone()));
        }
        let has_changed = self.counts[NEW] + self.counts[CORRECTED] > 0;
        Some(night).filter(|night| (has_changed || is_replaced) && !night.cards.is_empty())
    }
}

/// A blank never replaces anything.
fn filled_in(before: &ImportedNight, sheet: &ImportedNight) -> ImportedNight {
    let mut night =
        ImportedNight { is_stated: before.is_stated || sheet.is_stated, ..before.clone() };
    if night.name.is_empty() {
        night.name.clone_from(&sheet.name);
    }
    for (text, given) in
        night.texts.iter_mut().zip(&sheet.texts).filter(|(_, given)| !given.is_empty())
    {
        text.clone_from(given);
    }
    night
}

/// Nor are balls lost to a total, or leaves to counts.
fn card_filled_in(old: &Card, given: &Card) -> Card {
    let detail = |card: &Card| {
        Some(card.entry.game()?.balls().filter(|ball| !matches!(ball, Ball::Pins(_))).count())
    };
    let mut card = given.clone();
    if agree(old, given) && detail(old) > detail(given) {
        card.entry.play = old.entry.play.clone();
    }
    if card.entry.handicap == 0 {
        card.entry.handicap = old.entry.handicap;
    }
    if card.entry.ball.is_empty() {
        card.entry.ball.clone_from(&old.entry.ball);
    }
    card
}
