//! Which of a sheet's games the history has. A night's id settles it. A series that has changed, or was
//! scored here, has another id: it is known by its bowler and day, or with no day by its run of scores.

use std::collections::{HashMap, HashSet};

use super::ids::TELLING_TOTALS;
use super::incoming::{Incoming, Series};
use super::{Held, ImportChoices, is_imported};
use crate::night::{Card, ImportedNight};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::names::name_key;

/// More series than anyone bowls in a day. The limit keeps a huge sheet of one day quick.
const MOST_COMPARED: usize = 64;
/// Among so few pairs of games, three equal totals in a row are chance about once in a thousand times.
const FEW_PAIRS: usize = 400;

/// A series, and a game's place in it.
pub(super) type Place = (usize, usize);
/// The key of a name, whether it is a Baker team's, and the day.
type Occasion = (String, bool, Option<Day>);
/// What a corrected series may still have in common with its night: the occasion, or the totals.
type Likeness = (Option<Occasion>, Vec<u16>);

/// One bowler's part of a stored night.
pub(super) struct StoredSeries<'a> {
    pub held: &'a Held,
    pub shown: ImportedNight,
    /// What its import said, if that is not what is shown.
    pub imported: Option<ImportedNight>,
    /// Whether an import made the night for this series.
    is_own_night: bool,
    /// Whether the sheet takes the place of its import.
    pub is_replaced: bool,
}

pub(super) struct Matching<'a> {
    pub incoming: &'a Incoming,
    pub stored: Vec<StoredSeries<'a>>,
    /// The stored game that each of the sheet's is.
    pub games: HashMap<Place, Place>,
    pub taken: HashSet<Place>,
    /// The imported night that each of the sheet's series is another edition of.
    pub homes: HashMap<usize, usize>,
    /// The other way about.
    housing: HashMap<usize, usize>,
}

impl StoredSeries<'_> {
    pub fn as_imported(&self) -> &ImportedNight {
        self.imported.as_ref().unwrap_or(&self.shown)
    }

    /// Whether it may differ from what a sheet said.
    pub fn is_edited(&self) -> bool {
        self.imported.is_some() || self.held.import.is_none()
    }

    fn cards(&self, place: usize) -> impl Iterator<Item = &Card> {
        self.as_imported().card(place).into_iter().chain(self.shown.card(place))
    }

    pub fn places(&self) -> Vec<usize> {
        let span = self.shown.cards.len().max(self.as_imported().cards.len());
        (0..span).filter(|&place| self.cards(place).next().is_some()).collect()
    }
}

/// Whether two cards may be one game. An equal total does not prove it.
pub(super) fn agree(one: &Card, other: &Card) -> bool {
    let same_pins = one.entry.game().zip(other.entry.game()).is_none_or(|(one, other)| {
        one.throws()
            .iter()
            .map(|throw| throw.pins)
            .eq(other.throws().iter().map(|throw| throw.pins))
    });
    same_pins && one.entry.finished_score() == other.entry.finished_score()
}

/// For a sheet that names nobody: the bowler whose imported games are most like it.
pub(super) fn likeliest_owner<'a>(incoming: &Incoming, held: &'a [Held]) -> Option<&'a str> {
    let nameless =
        incoming.series.iter().filter(|series| series.is_nameless && incoming.nameless.is_empty());
    let scores: HashSet<_> = nameless
        .flat_map(|series| {
            series.night.totals().into_iter().map(|total| (series.night.date, total))
        })
        .collect();
    let mut votes = HashMap::<&str, usize>::new();
    for Held { night, .. } in held.iter().filter(|held| !scores.is_empty() && is_imported(&held.id))
    {
        for game in
            night.games().filter(|game| scores.contains(&(night.date(), game.entry.scratch())))
        {
            *votes.entry(game.name).or_default() += 1;
        }
    }
    votes.into_iter().max_by_key(|&(name, votes)| (votes, name)).map(|(name, _)| name)
}

impl<'a> Matching<'a> {
    pub fn new(incoming: &'a Incoming, held: &'a [Held], choices: &ImportChoices) -> Self {
        let mut stored = Vec::new();
        for held in held {
            let mut imported = held.imported.as_ref().and_then(|night| night.as_imported().pop());
            // The first release put all of a bowler's undated rows in one night.
            let is_loose = held.night.date().is_none()
                && held.night.game_count() > 1
                && !held.night.is_stated_series();
            let is_replaced = held
                .import
                .as_ref()
                .is_some_and(|id| *id != incoming.id && choices.replaces.contains(id));
            for (place, shown) in held.night.as_imported().into_iter().enumerate() {
                let is_own_night = place == 0 && is_imported(&held.id) && !is_loose;
                let imported = imported.take();
                stored.push(StoredSeries { held, shown, imported, is_own_night, is_replaced });
            }
        }
        let (games, taken, homes, housing) = Default::default();
        let mut matching = Self { incoming, stored, games, taken, homes, housing };
        let series: Vec<_> = (0..incoming.series.len())
            .filter(|series| !choices.separate.contains(series))
            .collect();
        matching.match_ids(&series);
        matching.match_days(&series);
        matching.match_runs(&series);
        matching
    }

    /// Whether the sheet holds most of this bowler's imported games, or they most of it.
    pub fn continues_games_of(&self, bowler: &str) -> bool {
        let theirs = self
            .stored
            .iter()
            .filter(|stored| is_imported(&stored.held.id) && stored.shown.name == bowler);
        let stored: usize = theirs.map(|stored| stored.places().len()).sum();
        2 * self.games.len()
            > stored.min(self.incoming.series.iter().map(|series| series.rows.len()).sum())
    }

    /// A series that is still unknown takes over a night of the replaced imports that has the same
    /// scores, or else the same bowler and day. Its hand corrections then stay with it.
    pub fn match_replaced(&mut self, choices: &ImportChoices) {
        let keys: [fn(&ImportedNight) -> Likeness; 2] = [
            |night| (None, night.totals()),
            |night| {
                (
                    night.date.map(|_| (name_key(&night.name), night.is_baker, night.date)),
                    Vec::new(),
                )
            },
        ];
        for key in keys {
            let mut free = HashMap::<_, Vec<usize>>::new();
            for (place, stored) in self.stored.iter().enumerate().rev() {
                let is_untouched =
                    stored.places().iter().all(|&game| !self.taken.contains(&(place, game)));
                if stored.is_own_night
                    && stored.is_replaced
                    && is_untouched
                    && !self.housing.contains_key(&place)
                {
                    free.entry((stored.shown.is_baker, key(stored.as_imported())))
                        .or_default()
                        .push(place);
                }
            }
            for (series, incoming) in self.incoming.series.iter().enumerate() {
                let key = (incoming.night.is_baker, key(&incoming.night));
                let is_free =
                    !self.homes.contains_key(&series) && !choices.separate.contains(&series);
                if is_free
                    && key.1 != (None, Vec::new())
                    && self.unmatched(series).len() == incoming.rows.len()
                    && let Some(stored) = free.get_mut(&key).and_then(Vec::pop)
                {
                    self.join(series, stored, self.common(series, stored));
                }
            }
        }
        // A game that goes with its import must come in again.
        for (row, game) in self.games.clone() {
            if self.homes.get(&row.0) != Some(&game.0) && self.goes_with_import(game) {
                self.games.remove(&row);
                self.taken.remove(&game);
            }
        }
    }

    /// Whether the sheet has nothing for a stored game: neither that game, nor a correction in its place.
    pub fn lacks(&self, (stored, game): Place) -> bool {
        let is_corrected = |&series: &usize| {
            self.incoming.series[series].night.card(game).is_some()
                && !self.games.contains_key(&(series, game))
        };
        !self.taken.contains(&(stored, game))
            && !self.housing.get(&stored).is_some_and(is_corrected)
    }

    /// Whether only a replaced import holds a stored game. A night that was changed by hand outlasts
    /// its import whole, unless it has another edition.
    pub fn goes_with_import(&self, (place, game): Place) -> bool {
        let stored = &self.stored[place];
        let is_untouched = || stored.as_imported().card(game) == stored.shown.card(game);
        stored.is_replaced
            && match &stored.held.fallback {
                _ if self.housing.contains_key(&place) => is_untouched(),
                Some(night) => {
                    let mut games = night.games().chain(night.team_games());
                    is_untouched() && games.all(|other| other.place.game != game)
                }
                None => stored.imported.is_none(),
            }
    }

    fn match_ids(&mut self, series: &[usize]) {
        let own = self.stored.iter().enumerate().filter(|(_, stored)| stored.is_own_night);
        let (mut by_id, mut by_alias) = (HashMap::new(), HashMap::new());
        for (place, StoredSeries { held, .. }) in own {
            by_id.insert(held.id.as_str(), place);
            // A night whose id was in use has a number after it.
            let wanted = held.id.split_once('+').map(|(id, _)| id);
            let aliases = held.aliases.iter().map(String::as_str).chain(wanted);
            by_alias.extend(aliases.map(|id| (id, place)));
        }
        let incoming = self.incoming;
        for is_exact in [true, false] {
            for &series in series {
                let Series { id, former_ids, night, .. } = &incoming.series[series];
                let ids = [id].into_iter().chain(former_ids).map(String::as_str);
                let found = ids.flat_map(|id| [by_id.get(id), by_alias.get(id)]);
                for &stored in found.take(if is_exact { 1 } else { usize::MAX }).flatten() {
                    let common = self.common(series, stored);
                    // A replacement may have given an undated night to another row.
                    let is_same = !common.is_empty()
                        || night.date.is_some()
                        || self.stored[stored].held.import.is_none();
                    if is_same
                        && !self.homes.contains_key(&series)
                        && !self.housing.contains_key(&stored)
                    {
                        self.join(series, stored, common);
                    }
                }
            }
        }
    }

    /// Two series of one bowler's day are one if most of their games agree.
    fn match_days(&mut self, series: &[usize]) {
        let mut days = HashMap::<_, Vec<usize>>::new();
        for (place, stored) in self.stored.iter().enumerate() {
            let mut occasions =
                vec![self.occasion(&stored.shown), self.occasion(stored.as_imported())];
            occasions.dedup();
            occasions
                .into_iter()
                .for_each(|occasion| days.entry(occasion).or_default().push(place));
        }
        // A whole match is looked for first, so that a near one does not take its games.
        for must_be_whole in [true, false] {
            for &series in series {
                let night = &self.incoming.series[series].night;
                if night.date.is_none() || self.unmatched(series).is_empty() {
                    continue;
                }
                let Some(others) = days.get_mut(&self.occasion(night)) else { continue };
                let is_spent = |&stored: &usize| {
                    self.stored[stored]
                        .places()
                        .iter()
                        .all(|&game| self.taken.contains(&(stored, game)))
                };
                others.drain(..others.iter().take_while(|stored| is_spent(stored)).count());
                for &stored in others.iter().take(MOST_COMPARED) {
                    let (common, other) = (self.common(series, stored), &self.stored[stored]);
                    let shorter = self.incoming.series[series].rows.len().min(other.places().len());
                    let [label, stored_label] =
                        [night, other.as_imported()].map(|night| name_key(&night.texts[0]));
                    let labels_fit =
                        label == stored_label || label.is_empty() || stored_label.is_empty();
                    let in_place =
                        common.iter().filter(|(game, stored_game)| game == stored_game).count();
                    let is_near =
                        labels_fit && (2 * common.len() > shorter || 2 * in_place == shorter);
                    if night.rules == other.shown.rules
                        && (common.len() == shorter || (is_near && !must_be_whole))
                    {
                        self.join(series, stored, common);
                    }
                }
            }
        }
    }

    /// Games with no day are known by their balls, or by a run of totals and the games beside it.
    fn match_runs(&mut self, series: &[usize]) {
        let mut lists = HashMap::<_, [Vec<Place>; 2]>::new();
        for &series in series {
            let night = &self.incoming.series[series].night;
            if night.date.is_none() {
                let places = (0..night.cards.len()).filter(|&game| night.card(game).is_some());
                lists.entry(self.occasion(night)).or_default()[0]
                    .extend(places.map(|game| (series, game)));
            }
        }
        for (place, stored) in self.stored.iter().enumerate() {
            if let Some([_, list]) = lists.get_mut(&self.occasion(stored.as_imported())) {
                list.extend(stored.places().into_iter().map(|game| (place, game)));
            }
        }
        let shortest = if lists.len() == 1 { 1 } else { TELLING_TOTALS - 1 };
        for [mut rows, mut stored] in lists.into_values() {
            self.match_windows(&rows, &stored, 1, true);
            let longest = TELLING_TOTALS - usize::from(rows.len() * stored.len() <= FEW_PAIRS);
            self.match_windows(&rows, &stored, stored.len().clamp(shortest, longest), false);
            for _ in ["forward", "back"] {
                self.extend_runs(&rows, &stored);
                rows.reverse();
                stored.reverse();
            }
        }
    }

    fn match_windows(&mut self, rows: &[Place], stored: &[Place], length: usize, by_balls: bool) {
        let key = |card: &Card| match card.entry.game() {
            Some(game) if by_balls => {
                game.throws().iter().map(|throw| u16::from(throw.pins)).collect()
            }
            None if by_balls => Vec::new(),
            _ => vec![card.entry.scratch()],
        };
        let mut windows = HashMap::<Vec<_>, Vec<&[Place]>>::new();
        for window in stored.windows(length).rev() {
            let cards =
                window.iter().filter_map(|&(series, game)| self.stored[series].cards(game).next());
            windows.entry(cards.flat_map(key).collect()).or_default().push(window);
        }
        windows.remove(&Vec::new());
        for window in rows.windows(length) {
            if window.iter().any(|row| self.games.contains_key(row)) {
                continue;
            }
            let alike = windows
                .get_mut(&window.iter().flat_map(|&row| key(self.card(row))).collect::<Vec<_>>());
            let mut alike = alike.into_iter().flat_map(|alike| std::iter::from_fn(|| alike.pop()));
            let found = alike.find(|other| {
                window.iter().zip(*other).all(|(&row, &other)| self.fits_run(row, other))
            });
            for (&row, &other) in window.iter().zip(found.unwrap_or_default()) {
                self.join(row.0, other.0, vec![(row.1, other.1)]);
            }
        }
    }

    /// A run goes on over one game that was added, removed or corrected.
    fn extend_runs(&mut self, rows: &[Place], stored: &[Place]) {
        let places: HashMap<_, _> = stored.iter().zip(0..).collect();
        let mut last = None::<(usize, usize)>;
        for (index, &row) in rows.iter().enumerate() {
            if let Some((_, last_place)) = last.filter(|(last_row, _)| index - last_row <= 2)
                && let Some(&other) = stored
                    .iter()
                    .skip(last_place + 1)
                    .take(2)
                    .find(|&&other| self.fits_run(row, other))
            {
                self.join(row.0, other.0, vec![(row.1, other.1)]);
            }
            let Some(&place) = self.games.get(&row).and_then(|other| places.get(other)) else {
                continue;
            };
            if index >= 2
                && place >= 2
                && last == Some((index - 2, place - 2))
                && !self.taken.contains(&stored[place - 1])
            {
                let (row, other) = (rows[index - 1], stored[place - 1]);
                let series = &self.stored[other.0];
                match (series.is_edited(), series.is_own_night) {
                    (false, _) => self.join(row.0, other.0, Vec::new()),
                    // Among loose games, the difference is taken for the change made by hand.
                    (true, false) => self.join(row.0, other.0, vec![(row.1, other.1)]),
                    // That change would hide the sheet's game, which may be another.
                    (true, true) => {}
                }
            }
            last = Some((index, place));
        }
    }

    /// Imported games with no name are those of whoever this sheet's are.
    fn occasion(&self, night: &ImportedNight) -> Occasion {
        let name = if night.name.is_empty() && !night.is_baker {
            &self.incoming.nameless
        } else {
            &night.name
        };
        (name_key(name), night.is_baker, night.date)
    }

    fn card(&self, (series, game): Place) -> &'a Card {
        self.incoming.series[series].night.card(game).expect("only places with a card are listed")
    }

    pub fn unmatched(&self, series: usize) -> Vec<usize> {
        let night = &self.incoming.series[series].night;
        let is_unmatched =
            |&game: &usize| night.card(game).is_some() && !self.games.contains_key(&(series, game));
        (0..night.cards.len()).filter(is_unmatched).collect()
    }

    fn fits(&self, row: Place, (stored, game): Place) -> bool {
        !self.games.contains_key(&row)
            && !self.taken.contains(&(stored, game))
            && self.stored[stored].cards(game).any(|card| agree(card, self.card(row)))
    }

    /// Where both sheets number their games, an equal total in another place belongs to a neighbour.
    fn fits_run(&self, row: Place, other: Place) -> bool {
        let are_numbered =
            self.incoming.series[row.0].night.is_stated && self.stored[other.0].shown.is_stated;
        self.fits(row, other) && (!are_numbered || row.1 == other.1)
    }

    /// The games that two series share, by their places in each.
    fn common(&self, series: usize, stored: usize) -> Vec<(usize, usize)> {
        let (games, places) = (self.unmatched(series), self.stored[stored].places());
        let fits = |game, place| self.fits((series, game), (stored, place));
        let (in_place, moved): (Vec<_>, Vec<_>) =
            games.into_iter().partition(|&game| fits(game, game));
        let mut common: Vec<_> = in_place.into_iter().map(|game| (game, game)).collect();
        for game in moved {
            let is_free =
                |place: &&usize| fits(game, **place) && common.iter().all(|pair| pair.1 != **place);
            common.extend(places.iter().find(is_free).map(|&place| (game, place)));
        }
        common
    }

    fn join(&mut self, series: usize, stored: usize, games: Vec<(usize, usize)>) {
        for (game, place) in games {
            self.games.insert((series, game), (stored, place));
            self.taken.insert((stored, place));
        }
        if self.stored[stored].is_own_night
            && !self.homes.contains_key(&series)
            && !self.housing.contains_key(&stored)
        {
            self.housing.insert(stored, series);
            self.homes.insert(series, stored);
        }
    }
}
