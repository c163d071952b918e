//! What a command would change, to be said before it is carried out.

use pins_and_paws::league::season::{MatchOutcome, Points, WeekResult, WeeklySheet};
use pins_and_paws::league::{Season, weekly_sheet};

use crate::error::Edited;
use crate::{NightStore, SavedSeason, SeasonCommand};

impl SavedSeason {
    /// How many matches would give their teams other points.
    pub fn results_changed_by(&self, command: SeasonCommand, store: &NightStore) -> Edited<usize> {
        let after = self.clone().apply(command, store)?;
        let [before, after] = [self, &after].map(|saved| whole_sheet(&saved.resolve(store).season));
        Ok(changed_results(&before?.weeks, &after?.weeks).count())
    }
}

/// The sheet that counts every week.
pub(crate) fn whole_sheet(season: &Season) -> Edited<WeeklySheet> {
    let last = weekly_sheet(season, Some(0))?.order.last().copied();
    Ok(weekly_sheet(season, last.or(Some(0)))?)
}

/// Each match of `before`, with its week, that has other points `after`.
pub(crate) fn changed_results<'a>(
    before: &'a [WeekResult],
    after: &'a [WeekResult],
) -> impl Iterator<Item = (usize, &'a MatchOutcome)> {
    let points = |outcome: &MatchOutcome| -> Vec<(usize, Points)> {
        let scoring = outcome.sides.iter().filter(|side| side.won > Points::NONE);
        scoring.map(|side| (side.team, side.won)).collect()
    };
    before.iter().zip(after).enumerate().flat_map(move |(week, (before, after))| {
        let is_changed =
            move |(old, new): &(&MatchOutcome, &MatchOutcome)| points(old) != points(new);
        before
            .matches
            .iter()
            .zip(&after.matches)
            .filter(is_changed)
            .map(move |(old, _)| (week, old))
    })
}
