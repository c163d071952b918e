//! What a league adds to its bowlers' history.

use nights::history::LeagueNight;
use nights::night::{Night, TypedNight, TypedSeries};
use pins_and_paws::league::season::{Line, Match};

use crate::SavedSeason;

impl SavedSeason {
    /// Each team's typed scores of each week. Those from the lane are nights already.
    pub fn typed_nights(&self) -> Vec<LeagueNight> {
        let series = |Line { bowler, games, .. }: &Line| {
            let totals = games.iter().map(|score| score.pins()).collect();
            Some(TypedSeries { name: bowler.clone()?, handicap: 0, totals })
        };
        let mut nights = Vec::new();
        for (week, held) in self.season.weeks.iter().enumerate() {
            for side in held.matches.iter().flat_map(Match::sides).filter(|side| side.has_scores())
            {
                let typed = TypedNight {
                    date: held.date.clone(),
                    label: self.season.name.clone(),
                    bowlers: side.lines.iter().filter_map(series).collect(),
                    ..TypedNight::default()
                };
                nights.extend(
                    Night::of_totals(typed).map(|night| LeagueNight { week: Some(week), night }),
                );
            }
        }
        nights
    }
}
