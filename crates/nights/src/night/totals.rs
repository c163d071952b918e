//! A whole night that is entered by its totals.

use serde::Deserialize;

use super::{Entry, Line, LineUp, LineUpBowler, Night, NightDetails, NightError, Play};
use pins_and_paws::bowling::Rules;

#[derive(Clone, Debug, Default, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct TypedNight {
    /// The day, as `YYYY-MM-DD`.
    pub date: Option<String>,
    pub label: String,
    pub rules: Rules,
    pub details: NightDetails,
    pub bowlers: Vec<TypedSeries>,
}

#[derive(Clone, Debug, Default, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct TypedSeries {
    pub name: String,
    pub handicap: i16,
    /// None for a game that they sat out.
    pub totals: Vec<Option<u16>>,
}

impl Night {
    /// A finished night. Whoever has no total is left out, and so are last games that have none.
    ///
    /// # Errors
    /// If there is no total at all, or any part is invalid.
    pub fn of_totals(typed: TypedNight) -> Result<Self, NightError> {
        let TypedNight { date, label, rules, details, mut bowlers } = typed;
        let last_game = |series: &TypedSeries| series.totals.iter().rposition(Option::is_some);
        bowlers.retain(|series| last_game(series).is_some());
        let named =
            |series: &TypedSeries| LineUpBowler { name: series.name.clone(), ..Default::default() };
        let names = bowlers.iter().map(named).collect();
        let mut night =
            Self::new(&LineUp { date, label, rules, bowlers: names, ..LineUp::default() })?;
        night.set_details(&details)?;

        let lines = |game: usize| {
            let lines = night.bowlers.iter().zip(&bowlers).map(|(bowler, series)| {
                let play =
                    series.totals.get(game).copied().flatten().map_or(Play::Out, Play::Total);
                Line::new(Some(bowler.id), None, Entry::new(play, series.handicap))
            });
            lines.collect()
        };
        night.games =
            (0..=bowlers.iter().filter_map(last_game).max().unwrap_or(0)).map(lines).collect();
        night.finished_if_between_games().checked()
    }
}
