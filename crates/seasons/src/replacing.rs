//! Another edition of a league's file takes the place of the one that is stored.

use pins_and_paws::league::Season;
use pins_and_paws::league::names::name_key;
use pins_and_paws::league::season::{Match, Points, Score, Side};

use crate::saved::{NightLink, has_team, is_same, side, side_mut, team_named};
use crate::{NightStore, SavedSeason};

impl SavedSeason {
    /// How many scores, absences, forfeits and points set by hand would no longer count if `file`
    /// took its place. `None` if that is another league's, or another year's.
    pub fn lost_to(&self, file: &Season, store: &NightStore) -> Option<usize> {
        if !is_same_season(&self.season, file) {
            return None;
        }
        let mut replaced = self.clone();
        replaced.replace(file.clone(), store);
        let (before, after) = (self.resolve(store).season, replaced.resolve(store).season);
        let lost = before.weeks.iter().enumerate().map(|(index, week)| {
            let matches = after.weeks.get(index).map_or(&[][..], |kept_week| &kept_week.matches);
            let kept: Vec<_> = matches.iter().flat_map(Match::sides).flat_map(entered).collect();
            let held = week.matches.iter().flat_map(Match::sides).flat_map(entered);
            let ruled: Vec<_> = matches.iter().flat_map(rulings).collect();
            held.filter(|score| !kept.contains(score)).count()
                + week
                    .matches
                    .iter()
                    .flat_map(rulings)
                    .filter(|ruling| !ruled.contains(ruling))
                    .count()
        });
        Some(lost.sum())
    }

    /// A night goes on counting where `file` has the same meeting, and nothing that the night lacks.
    pub(crate) fn replace(&mut self, mut file: Season, store: &NightStore) {
        let whole = self.resolve(store).season;
        self.nights.retain(|link| {
            let [Ok(filed), Ok(own)] =
                [&file, &whole].map(|season| side(season, link.week, link.team))
            else {
                return false;
            };
            let adds_nothing = entered(filed).all(|score| entered(own).any(|other| other == score));
            let strikes_out = own.has_scores() && unplayed(filed) > unplayed(own);
            let is_overruled = !adds_nothing || strikes_out || (filed.forfeit && !own.forfeit);
            !is_overruled && meeting(&file, link) == meeting(&whole, link)
        });
        for link in &self.nights {
            if let Ok(filed) = side_mut(&mut file, link.week, link.team) {
                crate::line_ups::clear_scores(filed);
            }
        }
        // A published file lacks the reasons for points that were set by hand.
        for (filed, own) in file.weeks.iter_mut().zip(&whole.weeks) {
            for filed in filed
                .matches
                .iter_mut()
                .filter(|filed| filed.points.as_ref().is_some_and(|points| points.note.is_empty()))
            {
                if let Some(own) = own.matches.iter().find(|own| rulings(own).eq(rulings(filed))) {
                    filed.points.clone_from(&own.points);
                }
            }
        }
        self.match_ids_to(&file);
        self.season = file;
    }
}

/// They have one name and half their teams in common, and neither ends before the other begins.
pub(crate) fn is_same_season(held: &Season, other: &Season) -> bool {
    let known = held.teams.iter().filter(|team| team_named(other, &team.name).is_some());
    let dates =
        |season: &Season| Vec::from_iter(season.weeks.iter().filter_map(|week| week.date.clone()));
    let ends_before = |one, next| {
        dates(one).iter().max().is_some_and(|last| Some(last) < dates(next).iter().min())
    };
    is_same(&held.name, &other.name)
        && 2 * known.count() >= held.teams.len()
        && !ends_before(held, other)
        && !ends_before(other, held)
}

/// Each score and absence, with its bowler and its game.
pub(crate) fn entered(side: &Side) -> impl Iterator<Item = (String, usize, Score)> {
    side.lines.iter().flat_map(|line| {
        let bowler = name_key(line.bowler.as_deref().unwrap_or_default());
        let games = line.games.iter().enumerate();
        let games = games.filter(|(_, score)| score.is_entered());
        games.map(move |(game, &score)| (bowler.clone(), game, score))
    })
}

/// How many of a side's lines are vacant or sit a game out.
fn unplayed(side: &Side) -> usize {
    side.lines
        .iter()
        .filter(|line| line.bowler.is_none() || line.games.contains(&Score::Out))
        .count()
}

#[derive(PartialEq)]
enum Ruling {
    /// Of one game, or with none of the match.
    Forfeit {
        team: usize,
        game: Option<u8>,
    },
    Points {
        first_team: usize,
        won: [Points; 2],
    },
}

fn rulings(met: &Match) -> impl Iterator<Item = Ruling> {
    let forfeits = met.sides().flat_map(|side| {
        let games =
            side.forfeited_games.iter().copied().map(Some).chain(side.forfeit.then_some(None));
        games.map(|game| Ruling::Forfeit { team: side.team, game })
    });
    let first_team = met.sides.0.team;
    forfeits.chain(met.points.as_ref().map(|points| Ruling::Points { first_team, won: points.won }))
}

fn meeting(season: &Season, link: &NightLink) -> Option<Vec<(usize, String)>> {
    let met =
        season.weeks.get(link.week)?.matches.iter().find(|fixture| has_team(fixture, link.team))?;
    met.sides()
        .map(|side| Some((side.team, name_key(&season.teams.get(side.team)?.name))))
        .collect()
}
