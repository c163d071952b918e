//! One season out of two versions that were changed apart.

use formats::ThreeWay;
use pins_and_paws::league::season::{Line, Match, Member, Side, Team, Week};

use crate::SavedSeason;

impl SavedSeason {
    /// The season with the changes of both sides, or `None` if they changed one thing differently.
    pub fn combine(versions: ThreeWay<&Self>) -> Option<Self> {
        if let Some(agreed) = versions.agreed() {
            return Some(agreed.clone());
        }
        let (mut both, seasons) = (versions.sides[0].clone(), versions.part(|it| &it.season));
        both.season.name = seasons.part(|it| it.name.clone()).agreed_or_filled()?;
        both.season.rules = seasons.part(|it| it.rules).agreed()?;
        both.season.teams = by_place(seasons.part(|it| &it.teams), team)?;
        both.season.substitutes = union(seasons.part(|it| &it.substitutes));
        both.season.weeks = by_place(seasons.part(|it| &it.weeks), week)?;
        both.renamed = union(versions.part(|it| &it.renamed));
        both.nights = union(versions.part(|it| &it.nights));
        both.nights.sort();

        // Weeks and teams are known by their places, which a removal on one side has moved.
        let counts = seasons.part(|it| [it.weeks.len(), it.teams.len()]);
        let has_shrunk = |side: &[usize; 2]| {
            counts.base.is_some_and(|base| side[0] < base[0] || side[1] < base[1])
        };
        let has_new_nights = versions.base.is_some_and(|base| base.nights != both.nights);
        if counts.sides.iter().any(has_shrunk) && has_new_nights {
            return None;
        }
        both.checked().ok()
    }

    /// Whether both hold the same scores.
    pub fn has_play_of(&self, other: &Self) -> bool {
        fn scored(saved: &SavedSeason) -> impl Iterator<Item = &Match> {
            saved.season.weeks.iter().flat_map(|week| &week.matches).filter(|it| it.has_begun())
        }
        self.nights == other.nights && scored(self).eq(scored(other))
    }
}

/// Item by item, where only one side has changed the length, and only by adding at the end.
fn by_place<T: Clone + PartialEq>(
    lists: ThreeWay<&Vec<T>>,
    combine: fn(ThreeWay<&T>) -> Option<T>,
) -> Option<Vec<T>> {
    if let Some(agreed) = lists.agreed() {
        return Some(agreed.clone());
    }
    let [one, other] = lists.sides;
    if lists.base.is_some_and(|base| base.len() > one.len().min(other.len())) {
        return None;
    }
    let item = |place| {
        let (one, other) = (one.get(place), other.get(place));
        let base = lists.base.and_then(|base| base.get(place));
        let versions = ThreeWay { base, sides: [one.or(other)?, other.or(one)?] };
        versions.agreed().cloned().or_else(|| combine(versions))
    };
    (0..one.len().max(other.len())).map(item).collect()
}

/// What either has, less what the other has taken away.
fn union<T: Clone + PartialEq>(
    ThreeWay { base, sides: [one, other] }: ThreeWay<&Vec<T>>,
) -> Vec<T> {
    let is_new = |item: &T| base.is_none_or(|base| !base.contains(item));
    let kept = one.iter().filter(|it| other.contains(it) || is_new(it));
    kept.chain(other.iter().filter(|it| !one.contains(it) && is_new(it))).cloned().collect()
}

fn team(versions: ThreeWay<&Team>) -> Option<Team> {
    let member = |versions: ThreeWay<&Member>| {
        // An average that was given to one bowler must not pass to another who took their place.
        let name = versions.sides[0].name.clone();
        let entering = versions.part(|it| it.entering).agreed_or_filled()?;
        (name == versions.sides[1].name).then(|| Member::new(name, entering))
    };
    let bowlers = by_place(versions.part(|it| &it.bowlers), member)?;
    let mut both = Team::new(versions.part(|team| &team.name).agreed()?, bowlers);
    both.withdrawn = versions.part(|team| team.withdrawn).agreed_or_filled()?;
    Some(both)
}

fn week(versions: ThreeWay<&Week>) -> Option<Week> {
    let mut week = Week::new(by_place(versions.part(|it| &it.matches), one_match)?);
    week.date = versions.part(|it| it.date.clone()).agreed_or_filled()?;
    week.position_round = versions.part(|it| it.position_round).agreed()?;
    week.starts_half = versions.part(|it| it.starts_half).agreed_or_filled()?;
    Some(week)
}

fn one_match(versions: ThreeWay<&Match>) -> Option<Match> {
    let sides = versions.part(|it| it.sides().cloned().collect::<Vec<_>>());
    let teams = |sides: &Vec<Side>| sides.iter().map(|side| side.team).collect::<Vec<_>>();
    (teams(&sides.sides[0]) == teams(&sides.sides[1])).then_some(())?;
    let sides = ThreeWay { base: sides.base.as_ref(), sides: sides.sides.each_ref() };
    let mut sides = by_place(sides, side)?.into_iter();
    let mut both = Match::new(sides.next()?, sides.next());
    both.pair = versions.part(|it| it.pair).agreed()?;
    both.points = versions.part(|it| it.points.clone()).agreed_or_filled()?;
    Some(both)
}

fn side(versions: ThreeWay<&Side>) -> Option<Side> {
    let line = |versions: ThreeWay<&Line>| {
        let [one, other] = versions.sides;
        let games =
            by_place(versions.part(|it| &it.games), |it| it.part(|it| **it).agreed_or_filled());
        (one.bowler == other.bowler).then_some(Line::new(one.bowler.clone()?, games?))
    };
    let mut both =
        Side::new(versions.sides[0].team, by_place(versions.part(|it| &it.lines), line)?);
    both.forfeit = versions.part(|it| it.forfeit).agreed_or_filled()?;
    both.forfeited_games = versions.part(|side| side.forfeited_games.clone()).agreed_or_filled()?;
    Some(both)
}
