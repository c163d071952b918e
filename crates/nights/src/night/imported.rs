//! What an import does to a night: it puts finished games in their places, one at a time.

use super::{
    Bowler, BowlerId, Entry, Line, LineKey, MAX_BOWLERS, MAX_GAMES, Night, NightError, NightGame,
    Play, Team, checks,
};
use pins_and_paws::bowling::Rules;
use pins_and_paws::league::names::name_key;

/// Whose a series is: a bowler's or a Baker team's, by their place among the names or the teams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holder {
    Bowler(usize),
    Team(usize),
}

/// A finished game, apart from its night.
#[derive(Clone, Debug)]
pub(crate) struct Card {
    pub entry: Entry,
    /// Who bowled each frame of a Baker game.
    pub bowlers: Vec<String>,
}

impl Night {
    /// A night with no games yet. It is valid once it has one and is [`settled`](Self::settled).
    pub(crate) fn awaiting_import(is_baker: bool, rules: Rules) -> (Self, Holder) {
        let night = Self { rules, is_finished: true, ..Self::default() };
        if is_baker {
            (Self { teams: vec![Team::default()], ..night }, Holder::Team(0))
        } else {
            (Self { bowlers: vec![Bowler::default()], ..night }, Holder::Bowler(0))
        }
    }

    pub(crate) fn sheet(&self) -> &str {
        &self.sheet
    }

    pub(crate) fn set_sheet(&mut self, sheet: String) {
        self.sheet = sheet;
    }

    /// The one whom an import made the night for, whoever has been added since.
    pub(crate) fn first_holder(&self) -> Holder {
        match self.team_games().next() {
            Some(_) => Holder::Team(0),
            None => Holder::Bowler(self.place_of(0)),
        }
    }

    /// Each bowler's games, and then each team's Baker cards.
    pub(crate) fn games_by_holder(&self) -> impl Iterator<Item = (Holder, NightGame<'_>)> {
        let cards = self.team_games().filter(|game| game.entry.game().is_some());
        let own = self.games().map(|game| (Holder::Bowler(game.owner), game));
        own.chain(cards.map(|game| (Holder::Team(game.owner), game)))
    }

    pub(crate) fn name_of(&self, holder: Holder) -> &str {
        match holder {
            Holder::Bowler(place) => &self.bowlers[place].name,
            Holder::Team(place) => &self.teams[place].name,
        }
    }

    pub(crate) fn former_names_of(&self, holder: Holder) -> &[String] {
        match holder {
            Holder::Bowler(place) => &self.bowlers[place].formerly,
            Holder::Team(_) => &[],
        }
    }

    /// Unlike a rename, this says that the old name was a mistake, and so forgets it.
    pub(crate) fn set_name(&mut self, holder: Holder, name: &str) -> Result<(), NightError> {
        let name = checks::name(name)?;
        match holder {
            Holder::Bowler(place) => {
                self.bowlers[place] =
                    Bowler { id: self.bowlers[place].id, name, ..Bowler::default() }
            }
            Holder::Team(place) => self.teams[place].name = name,
        }
        Ok(())
    }

    pub(crate) fn card(&self, game: NightGame) -> Card {
        let name = |(place, _): (usize, _)| self.bowlers[place].name.clone();
        Card {
            entry: game.entry.clone(),
            bowlers: self.credited_frames(game.place).map(name).collect(),
        }
    }

    /// Whether the holder has no part in this game of the series, which may be yet to come.
    pub(crate) fn is_free(&self, holder: Holder, game: usize) -> bool {
        let key = self.key_of(holder);
        let stands_in_the_way = |line: &Line| {
            let is_member = key.0.is_none() && line.team == key.1 && line.entry.counts();
            (line.key() == key || is_member) && line.entry.play != Play::Out
        };
        game < MAX_GAMES && !self.games.get(game).into_iter().flatten().any(stands_in_the_way)
    }

    /// Whether it could hold every bowler of a Baker card.
    pub(crate) fn has_room_for(&self, card: &Card) -> bool {
        let mut names: Vec<_> =
            self.names().chain(card.bowlers.iter().map(String::as_str)).collect();
        names.sort_unstable();
        names.dedup();
        names.len() <= MAX_BOWLERS
    }

    /// Moves this game of the series and those after it one place on, if there is room.
    pub(crate) fn open_place(&mut self, holder: Holder, game: usize) -> bool {
        let has_room = self.games.len() < MAX_GAMES && game <= self.games.len();
        if has_room {
            self.games.insert(game, self.gap(holder));
        }
        has_room
    }

    pub(crate) fn put(&mut self, holder: Holder, game: usize, card: Card) {
        let (key, gap) = (self.key_of(holder), self.gap(holder));
        let credits: Vec<_> = card.bowlers.iter().map(|name| self.id_for(name)).collect();
        if self.games.len() <= game {
            self.games.resize(game + 1, gap.clone());
        }
        let lines = &mut self.games[game];
        let is_credited = |line: &Line| line.key() == key && line.credits == credits;
        if key.0.is_none() && !lines.iter().any(is_credited) {
            lines.retain(|line| line.team != key.1);
            for &id in &credits {
                if lines.iter().all(|line| line.bowler != Some(id)) {
                    lines.push(Line::new(Some(id), key.1, Entry::new(Play::Baker, 0)));
                }
            }
        }
        match lines.iter_mut().find(|line| line.key() == key) {
            Some(line) => line.entry = card.entry,
            None => {
                let team = gap.first().map_or(key.1, |line| line.team);
                lines.push(Line { credits, ..Line::new(key.0, team, card.entry) });
            }
        }
    }

    /// Leaves a gap in a night that has only this holder's games.
    pub(crate) fn take_out(&mut self, holder: Holder, game: usize) {
        self.games[game] = self.gap(holder);
    }

    /// Without any gaps at its end, and checked.
    pub(crate) fn settled(mut self) -> Result<Self, NightError> {
        let is_held = |lines: &Vec<Line>| lines.iter().any(|line| line.entry.counts());
        self.games.truncate(self.games.iter().rposition(is_held).unwrap_or(0) + 1);
        self.checked()
    }

    fn key_of(&self, holder: Holder) -> LineKey {
        match holder {
            Holder::Bowler(place) => (Some(self.bowlers[place].id), None),
            Holder::Team(place) => (None, Some(place as u8)),
        }
    }

    /// The lines of a game that the holder sat out.
    fn gap(&self, holder: Holder) -> Vec<Line> {
        let (bowler @ Some(_), _) = self.key_of(holder) else { return Vec::new() };
        let last = self.games.iter().flatten().rfind(|line| line.bowler == bowler);
        vec![Line::new(bowler, last.and_then(|line| line.team), Entry::new(Play::Out, 0))]
    }

    fn id_for(&mut self, name: &str) -> BowlerId {
        let key = name_key(name);
        if let Some(bowler) = self.bowlers.iter().find(|bowler| name_key(&bowler.name) == key) {
            return bowler.id;
        }
        let id = (0..).find(|&id| self.place_of(id) == self.bowlers.len()).unwrap_or_default();
        self.bowlers.push(Bowler { id, name: name.to_owned(), ..Bowler::default() });
        id
    }
}
