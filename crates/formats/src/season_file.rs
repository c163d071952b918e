//! The season file. Clubs keep the public `Season` themselves, so that type is version 1.

use pins_and_paws::league::names::remove_direction_controls;
use pins_and_paws::league::season::{Fault, SEASON_VERSION};
use pins_and_paws::league::{Season, SeasonError};

use crate::{Stored, UnknownVersion};

/// The season that a file holds. Whatever works it out checks it.
pub fn open<S: Stored>(
    stored: &S,
    refuse: fn(SeasonError) -> S::Error,
) -> Result<Season, S::Error> {
    match stored.version()? {
        1 => stored.read().map(|mut season| {
            clean_names(&mut season);
            season
        }),
        version => Err(refuse(UnknownVersion { version, supported: SEASON_VERSION }.into())),
    }
}

/// Keeps each name from reordering the text after it, wherever the season was written.
pub fn clean_names(season: &mut Season) {
    remove_direction_controls(&mut season.name);
    for team in &mut season.teams {
        remove_direction_controls(&mut team.name);
    }
    let rosters = season.teams.iter_mut().flat_map(|team| &mut team.bowlers);
    for member in rosters.chain(&mut season.substitutes) {
        remove_direction_controls(&mut member.name);
        remove_direction_controls(&mut member.division);
    }
    let matches = season.weeks.iter_mut().flat_map(|week| &mut week.matches);
    for side in matches.flat_map(|fixture| fixture.sides_mut()) {
        side.lines.iter_mut().flat_map(|line| &mut line.bowler).for_each(remove_direction_controls);
    }
}

impl From<UnknownVersion> for SeasonError {
    fn from(unknown @ UnknownVersion { version, supported }: UnknownVersion) -> Self {
        Self::from(if unknown.is_newer() {
            Fault::NewerVersion { version, supported }
        } else {
            Fault::UnknownVersion { version }
        })
    }
}
