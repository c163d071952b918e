//! A night as an import makes it: one bowler's finished games, or one Baker team's.

use super::{
    Bowler, BowlerId, Entry, Line, Night, NightDetails, NightError, NightGame, Play, Team, checks,
};
use pins_and_paws::bowling::Rules;
use pins_and_paws::calendar::Day;
use pins_and_paws::league::names::name_key;

const STATED: &str = "series";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportedNight {
    /// The bowler's, or the team's.
    pub name: String,
    pub is_baker: bool,
    /// Whether the sheet says that the games were bowled together.
    pub is_stated: bool,
    pub date: Option<Day>,
    pub rules: Rules,
    /// The label, centre, lanes, oil and note.
    pub texts: [String; 5],
    /// By their places in the series.
    pub cards: Vec<Option<Card>>,
}

/// A game, apart from its night.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Card {
    pub entry: Entry,
    /// Who bowled each frame of a Baker game.
    pub bowlers: Vec<String>,
}

impl ImportedNight {
    pub fn put(&mut self, place: usize, card: Card) {
        self.cards.resize(self.cards.len().max(place + 1), None);
        self.cards[place] = Some(card);
    }

    pub fn card(&self, place: usize) -> Option<&Card> {
        self.cards.get(place)?.as_ref()
    }

    pub fn totals(&self) -> Vec<u16> {
        self.cards.iter().flatten().map(|card| card.entry.scratch()).collect()
    }

    pub fn night(&self) -> Result<Night, NightError> {
        let [label, centre, lanes, oil, note] = self.texts.clone();
        let mut night = Night {
            date: self.date,
            label,
            details: NightDetails { centre, lanes, oil, note },
            rules: self.rules,
            is_finished: true,
            sheet: if self.is_stated { STATED.into() } else { String::new() },
            ..Night::default()
        };
        let name = checks::name(&self.name)?;
        if self.is_baker {
            night.teams.push(Team { name, typed: false });
        } else {
            night.bowlers.push(Bowler { name, ..Bowler::default() });
        }
        for card in &self.cards {
            let lines = match card {
                Some(card) if self.is_baker => night.baker_lines(card),
                Some(card) => vec![Line::new(Some(0), None, card.entry.clone())],
                None if self.is_baker => Vec::new(),
                None => vec![Line::new(Some(0), None, Entry::new(Play::Out, 0))],
            };
            night.games.push(lines);
        }
        night.checked()
    }
}

impl Night {
    /// Each bowler's games, and then each team's Baker cards.
    pub(crate) fn as_imported(&self) -> Vec<ImportedNight> {
        let NightDetails { centre, lanes, oil, note } = &self.details;
        let series = |games: &[NightGame], is_baker| {
            let mut series = ImportedNight {
                name: games[0].name.to_owned(),
                is_baker,
                is_stated: self.is_stated_series(),
                date: self.date,
                rules: self.rules,
                texts: [&self.label, centre, lanes, oil, note].map(String::clone),
                cards: Vec::new(),
            };
            for game in games {
                let frames = self.credited_frames(game.place);
                let bowlers = frames.map(|(place, _)| self.bowlers[place].name.clone()).collect();
                series.put(game.place.game, Card { entry: game.entry.clone(), bowlers });
            }
            series
        };
        let own: Vec<_> = self.games().collect();
        let shared: Vec<_> = self.team_games().filter(|game| game.entry.game().is_some()).collect();
        let mut all = Vec::new();
        for (games, is_baker) in [(own, false), (shared, true)] {
            let by_owner = games.chunk_by(|one, other| one.owner == other.owner);
            all.extend(by_owner.map(|games| series(games, is_baker)));
        }
        all
    }

    pub(crate) fn is_stated_series(&self) -> bool {
        self.sheet.starts_with(STATED)
    }

    /// Takes out what release 1.1.0 noted of a night's sheet, and gives the mark of that sheet.
    pub fn take_sheet_mark(&mut self) -> String {
        let marks = self.sheet.split(';').skip(1).filter_map(|game| game.split(',').next());
        let mark = marks.max().unwrap_or_default().to_owned();
        self.sheet.truncate(if self.is_stated_series() { STATED.len() } else { 0 });
        mark
    }

    fn baker_lines(&mut self, card: &Card) -> Vec<Line> {
        let credits: Vec<_> = card.bowlers.iter().map(|name| self.id_for(name)).collect();
        let mut lines = Vec::<Line>::new();
        for &id in &credits {
            if lines.iter().all(|line| line.bowler != Some(id)) {
                lines.push(Line::new(Some(id), Some(0), Entry::new(Play::Baker, 0)));
            }
        }
        lines.push(Line { credits, ..Line::new(None, Some(0), card.entry.clone()) });
        lines
    }

    fn id_for(&mut self, name: &str) -> BowlerId {
        let key = name_key(name);
        if let Some(bowler) = self.bowlers.iter().find(|bowler| name_key(&bowler.name) == key) {
            return bowler.id;
        }
        let id = self.bowlers.len() as BowlerId;
        self.bowlers.push(Bowler { id, name: name.to_owned(), ..Bowler::default() });
        id
    }
}
