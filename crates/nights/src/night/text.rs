//! The text that people have given a night.

use super::{Night, NightDetails};
use pins_and_paws::league::names::remove_direction_controls;

impl Night {
    /// Earlier releases stored these, and a link or a backup may hold anything.
    pub(super) fn without_direction_controls(mut self) -> Self {
        let NightDetails { centre, lanes, oil, note } = &mut self.details;
        for text in [&mut self.label, centre, lanes, oil, note] {
            remove_direction_controls(text);
        }
        for team in &mut self.teams {
            remove_direction_controls(&mut team.name);
        }
        for bowler in &mut self.bowlers {
            remove_direction_controls(&mut bowler.name);
            bowler.formerly.iter_mut().for_each(remove_direction_controls);
        }
        for line in self.games.iter_mut().chain(&mut self.next).flatten() {
            remove_direction_controls(&mut line.entry.ball);
        }
        self
    }
}
