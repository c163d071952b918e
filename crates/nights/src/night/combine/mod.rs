//! One night out of two versions that were changed apart.

mod cell;
mod pairing;

use formats::ThreeWay;

use self::pairing::Places;
use super::{Bowler, Entry, Night, Place};
use pins_and_paws::bowling::Rules;

impl Night {
    /// The night with the changes of both sides, or `None` if they changed one thing differently.
    /// With no base, it has all that either holds.
    pub fn combine(versions: ThreeWay<&Self>) -> Option<Self> {
        let rules = versions.part(|night| night.rules).agreed()?;
        let [one, other] = versions.sides.map(|night| night.under(rules));
        let base = versions.base.and_then(|night| night.under(rules));
        let versions = ThreeWay { base: base.as_ref(), sides: [&one?, &other?] };

        let rows = pairing::bowlers(versions)?;
        let columns = pairing::games(versions, &rows)?;
        let mut bowlers = Vec::new();
        for row in &rows {
            let games = columns.iter().map(|column| combined_entry(versions, row, column));
            let games: Vec<_> = games.collect::<Option<_>>()?;
            if !row.was_removed() || games.iter().any(holds_play) {
                bowlers.push(combined_bowler(versions, row, games)?);
            }
        }
        for (game, column) in columns.iter().enumerate().rev() {
            if column.was_removed() && !bowlers.iter().any(|it| holds_play(&it.games[game])) {
                for bowler in &mut bowlers {
                    bowler.games.remove(game);
                }
            }
        }
        if bowlers.first().is_none_or(|bowler| bowler.games.is_empty()) {
            // Each side deleted what the other kept.
            bowlers = vec![Bowler { name: String::new(), team: None, games: vec![None] }];
        }
        let night = Self {
            date: versions.part(|night| night.date).agreed_or_filled()?,
            label: versions.part(|night| night.label.clone()).agreed_or_filled()?,
            teams: versions.part(|night| night.teams.clone()).agreed_or_filled()?,
            rules,
            bowlers,
        };
        let is_reshaped = rows.iter().chain(&columns).any(|it| it.sides.contains(&None));
        night.checked().ok().filter(|night| !(is_reshaped && night.doubles_any(versions.sides)))
    }

    /// A game that the sides have in different places may have come in from each.
    fn doubles_any(&self, sides: [&Self; 2]) -> bool {
        self.games().any(|game| {
            let count = |night: &Self| {
                night.games().filter(|it| cell::is_version(it.entry, game.entry)).count()
            };
            let in_both = 1..count(self);
            sides.iter().all(|side| in_both.contains(&count(side)))
        })
    }

    /// Whether both hold the same balls and scores, whatever they call them.
    pub fn has_play_of(&self, other: &Self) -> bool {
        self.games().map(|game| &game.entry.play).eq(other.games().map(|game| &game.entry.play))
    }

    /// One game, as a night of its own.
    pub fn only(&self, place: Place) -> Option<Self> {
        let game = self.games().find(|game| game.place == place)?;
        Self::of_games(game.name, self.date, &self.label, self.rules, [game.entry.clone()]).ok()
    }

    fn under(&self, rules: Rules) -> Option<Self> {
        let mut night = Self { rules, ..self.clone() };
        night.bowlers.iter_mut().try_for_each(|bowler| bowler.rescore(rules)).ok()?;
        Some(night)
    }

    /// `None` where the night has no such bowler or game.
    fn cell(&self, bowler: Option<usize>, game: Option<usize>) -> Option<Option<&Entry>> {
        Some(self.bowlers[bowler?].games[game?].as_ref())
    }
}

fn holds_play(entry: &Option<Entry>) -> bool {
    entry.as_ref().is_some_and(|entry| !entry.is_blank())
}

fn combined_entry(
    versions: ThreeWay<&Night>,
    row: &Places,
    column: &Places,
) -> Option<Option<Entry>> {
    let base = versions.base.map(|night| night.cell(row.base, column.base).flatten());
    // Taking away a bowler or a game that was still to be bowled says nothing against bowling it.
    let unbowled = base.flatten().filter(|entry| entry.is_blank());
    let side = |side: usize| versions.sides[side].cell(row.sides[side], column.sides[side]);
    cell::combine(ThreeWay { base, sides: [0, 1].map(|it| side(it).unwrap_or(unbowled)) })
}

fn combined_bowler(
    versions: ThreeWay<&Night>,
    row: &Places,
    games: Vec<Option<Entry>>,
) -> Option<Bowler> {
    let base = versions.base.zip(row.base).map(|(night, place)| &night.bowlers[place]);
    let [one, other] = [0, 1].map(|side| Some(&versions.sides[side].bowlers[row.sides[side]?]));
    let bowler = ThreeWay { base, sides: [one.or(other)?, other.or(one)?] };
    Some(Bowler {
        name: bowler.part(|it| it.name.clone()).agreed_or_filled()?,
        team: bowler.part(|it| it.team).agreed_or_filled()?,
        games,
    })
}
