//! The same figures for each season, to set one beside another.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Feats, stats_of};
use crate::history::series::all_series;
use crate::history::{Found, History, HistoryFilter, Stored};
use pins_and_paws::bowling::Rules;
use pins_and_paws::calendar::Day;
use pins_and_paws::league::Stats;

const AUGUST: u32 = 8;

/// What parts one season from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SeasonKind {
    /// August to July, so that a winter league is not cut in two.
    Winter,
    Year,
    SolarHijriYear,
    Label,
}

#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
#[tsify(rename = "SeasonFigures")]
pub struct Season {
    /// The year in which it begins, unless it goes by a label.
    pub year: Option<u32>,
    /// The label of its last night.
    pub label: String,
    pub stats: Stats,
    pub feats: Feats,
}

impl History {
    /// Each that has a finished game under these rules, by its last night, oldest first.
    pub fn seasons(&self, filter: &HistoryFilter, rules: Rules, kind: SeasonKind) -> Vec<Season> {
        let mut by_season = HashMap::<_, (usize, Vec<Found>)>::new();
        for (order, found) in self.find_counted(filter).into_iter().enumerate() {
            if let Some(key) =
                kind.season_of(&found).filter(|_| found.stored.night.rules() == rules)
            {
                let (last, nights) = by_season.entry(key).or_default();
                *last = order;
                nights.push(found);
            }
        }
        let mut seasons: Vec<_> = by_season.into_iter().collect();
        store::sort_by_key(&mut seasons, |(_, (last, _))| *last);
        let season = |((year, _), (_, found)): (SeasonKey, (usize, Vec<Found>))| Season {
            year,
            label: found[found.len() - 1].stored.night.label().to_owned(),
            stats: stats_of(&found),
            feats: Feats::of(&all_series(&found)),
        };
        seasons.into_iter().map(season).collect()
    }
}

/// A year, or the key of a label.
type SeasonKey<'a> = (Option<u32>, &'a str);

impl SeasonKind {
    /// Those under which these nights fall in two seasons or more.
    pub(super) fn that_part(found: &[Found]) -> Vec<Self> {
        let parts = |kind: &Self| {
            let mut seasons = found.iter().filter_map(|found| kind.season_of(found));
            seasons.next().is_some_and(|first| seasons.rfind(|&season| season != first).is_some())
        };
        [Self::Winter, Self::Year, Self::SolarHijriYear, Self::Label]
            .into_iter()
            .filter(parts)
            .collect()
    }

    fn season_of<'a>(self, found: &Found<'a>) -> Option<SeasonKey<'a>> {
        found.games.iter().find_map(|game| game.entry.final_score())?;
        let Stored { night, label_key, .. } = found.stored;
        if self == Self::Label {
            return Some((None, label_key));
        }
        let day = night.date()?;
        let year = match self {
            Self::Winter => day.year() - u32::from(day < Day::new(day.year(), AUGUST, 1)?),
            Self::SolarHijriYear => day.to_solar_hijri()?.0,
            Self::Year | Self::Label => day.year(),
        };
        Some((Some(year), ""))
    }
}
