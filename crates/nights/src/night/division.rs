//! Dividing a line-up into teams, while its form is still being filled in.

use serde::{Deserialize, Serialize};

use super::{Format, WonOn};

/// The parts of a line-up that follow from its number of teams.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Division {
    pub team_count: u8,
    /// Each bowler's team, in bowling order.
    pub bowler_teams: Vec<Option<u8>>,
    pub format: Format,
    pub baker: bool,
}

impl Division {
    /// Bowlers who had no sides are split evenly, in order. Otherwise they stay in their teams, and
    /// those whose team has gone join the last.
    #[must_use]
    pub fn into_teams(self, team_count: u8) -> Self {
        let had_sides = self.team_count >= 2;
        let bowlers = self.bowler_teams.len();
        let team_of = |(place, &team): (usize, &Option<u8>)| {
            let last = team_count.checked_sub(1)?;
            let even_share = (place * usize::from(team_count) / bowlers) as u8;
            Some(if had_sides { team?.min(last) } else { even_share })
        };
        let format = if team_count < 2 {
            Format { side_by_side: false, ..self.format }
        } else if had_sides {
            self.format
        } else if self.format.games == 0 && self.format.won_on == WonOn::Pins {
            Format::LEAGUE
        } else {
            // Points that earlier games have earned outlast the teams.
            Format { side_by_side: true, ..self.format }
        };
        Self {
            team_count,
            bowler_teams: self.bowler_teams.iter().enumerate().map(team_of).collect(),
            format,
            baker: self.baker && team_count > 0,
        }
    }
}
