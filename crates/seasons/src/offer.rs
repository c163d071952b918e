//! A night that a captain sends: the week that it belongs to, and all that accepting it would change.

use nights::night::Night;
use pins_and_paws::calendar::Day;
use pins_and_paws::league::Season;
use pins_and_paws::league::names::name_key;
use pins_and_paws::league::season::{Match, Member, Points, Side, SideResult};
use serde::Serialize;

use crate::counting::{NightStore, Scores};
use crate::effects::{changed_results, whole_sheet};
use crate::error::{EditProblem, Edited, found};
use crate::replacing::entered;
use crate::saved::{NightLink, has_team, is_same, member, side, side_mut, team_named};
use crate::{NightState, SavedSeason};

/// A week in which a night's teams meet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct Offer {
    pub week: usize,
    pub date: Option<String>,
    pub teams: Vec<String>,
}

/// What counting a night in a week would do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OfferEffects {
    pub teams: Vec<TeamEffect>,
    /// The scores and absences there now that would no longer count.
    pub replaced: usize,
    /// Whether points that were set by hand go on standing.
    pub is_set_by_hand: bool,
    /// Another week that counts this night now, and would stop.
    pub leaves_week: Option<usize>,
    /// How many other matches would have other points.
    pub other_results: usize,
    pub strangers: Vec<Stranger>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TeamEffect {
    pub name: String,
    pub points_before: Points,
    pub points_after: Points,
    /// Whether a recorded forfeit goes on standing.
    pub keeps_forfeit: bool,
}

/// A name that the league does not know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct Stranger {
    pub name: String,
    /// The league's bowlers who are free that week, with the most alike first.
    pub candidates: Vec<String>,
}

impl SavedSeason {
    /// The weeks that a night may belong to, likeliest first.
    pub fn offers(&self, night: &Night, store: &NightStore) -> Edited<Vec<Offer>> {
        let (season, night) = (self.resolve(store).season, Scores::of(night));
        let teams: Vec<_> =
            self.teams_of(&season, &night).into_iter().map(|(_, team)| team).collect();
        let mut offers = Vec::<(_, Offer)>::new();
        for (week, result) in whole_sheet(&season)?.weeks.into_iter().enumerate() {
            let ours = |side: &&SideResult| teams.contains(&side.team);
            let Some(sides) = result.matches.iter().map(|outcome| &outcome.sides).find(|sides| {
                !teams.is_empty() && sides.iter().filter(ours).count() == teams.len()
            }) else {
                continue;
            };
            let has_scores = teams
                .iter()
                .any(|&team| side(&season, week, team).is_ok_and(|side| side.has_scores()));
            let day = result.date.as_deref().and_then(Day::parse);
            let days_off = day.zip(night.date).map(|(one, other)| one.days_from(other));
            // A night that is sent again belongs where it was put, whichever week is nearer.
            let mut counted =
                teams.iter().filter_map(|&team| store.0.get(&self.link(week, team)?.night));
            let has_it = night.date.is_some() && counted.any(|other| other.date == night.date);
            let was_chosen = night.week == Some(week + 1);
            let merit = (!was_chosen, !has_it, days_off.unwrap_or(u32::MAX), has_scores);
            let names = sides.iter().map(|side| season.teams[side.team].name.clone()).collect();
            let offer = Offer { week, date: result.date, teams: names };
            offers.insert(offers.partition_point(|(other, _)| *other <= merit), (merit, offer));
        }
        Ok(offers.into_iter().map(|(_, offer)| offer).collect())
    }

    /// What counting the night with this `id` would do, given who its strangers are said to be.
    pub fn effects_of_night(
        &self,
        week: usize,
        id: &str,
        names: &[[String; 2]],
        store: &NightStore,
    ) -> Edited<OfferEffects> {
        let count = |names| {
            let mut counted = self.clone();
            counted.count_night(week, id, names, store).map(|()| counted)
        };
        let (unanswered, counted) = (count(&[])?, count(names)?);
        let [before, after] = [self, &counted].map(|saved| saved.resolve(store).season);
        let team = found(counted.nights.iter().find(|link| link.night == id))?.team;
        let fixture =
            found(after.weeks[week].matches.iter().find(|fixture| has_team(fixture, team)))?;
        let (old, new) = (whole_sheet(&before)?.weeks, whole_sheet(&after)?.weeks);

        let team_effect = |written: &Side| {
            let [points_before, points_after] = [&old, &new].map(|weeks| {
                let mut sides = weeks[week].matches.iter().flat_map(|outcome| &outcome.sides);
                sides.find(|side| side.team == written.team).map_or(Points::NONE, |side| side.won)
            });
            let name = after.teams[written.team].name.clone();
            TeamEffect { name, points_before, points_after, keeps_forfeit: written.has_forfeits() }
        };
        let kept: Vec<_> = fixture.sides().flat_map(entered).collect();
        let held = fixture.sides().filter_map(|written| side(&before, week, written.team).ok());
        let others = changed_results(&old, &new).filter(|(other, outcome)| {
            *other != week || outcome.sides.iter().all(|side| side.team != team)
        });
        Ok(OfferEffects {
            teams: fixture.sides().map(team_effect).collect(),
            replaced: held.flat_map(entered).filter(|score| !kept.contains(score)).count(),
            is_set_by_hand: fixture.points.is_some(),
            leaves_week: self
                .nights
                .iter()
                .find(|link| link.night == id && link.week != week)
                .map(|link| link.week),
            other_results: others.count(),
            strangers: strangers(&before, &unanswered.resolve(store).season, week),
        })
    }

    /// Has a week count a night, in place of the scores that its teams had there. A night counts in
    /// one week. `names` pairs a name that it has with the bowler of the league who was meant.
    pub(crate) fn count_night(
        &mut self,
        week: usize,
        id: &str,
        names: &[[String; 2]],
        store: &NightStore,
    ) -> Edited {
        for (place, [_, name]) in names.iter().enumerate() {
            if names[..place].iter().any(|[_, earlier]| is_same(earlier, name)) {
                return Err(EditProblem::ChosenTwice { name: name.clone() }.into());
            }
        }
        self.nights.retain(|link| link.night != id);
        self.renamed.extend_from_slice(names);
        let whole = self.laid_out(week, store)?.season;
        let teams = self.teams_of(&whole, found(store.0.get(id))?);
        let mut matches = whole.weeks[week].matches.iter();
        let met = matches.find(|fixture| {
            !teams.is_empty() && teams.iter().all(|&(_, team)| has_team(fixture, team))
        });
        met.ok_or(EditProblem::NightDoesNotFit {})?;
        self.edit_week(week, store, &mut |_| Ok(()))?;
        for (side, team) in teams {
            crate::line_ups::clear_scores(side_mut(&mut self.season, week, team)?);
            self.set_link(NightLink { week, team, night: id.to_owned(), side });
        }
        let counted = self.resolve(store).nights;
        match counted.iter().any(|link| link.night == id && link.state == NightState::Unfit) {
            true => Err(EditProblem::NightDoesNotFit {}.into()),
            false => Ok(()),
        }
    }

    /// Each side of a night that has bowlers, with the team that has its name or most of them.
    /// Nothing, if any side is no team's.
    fn teams_of(&self, season: &Season, night: &Scores) -> Vec<(Option<u8>, usize)> {
        let (mut teams, games) = (Vec::new(), season.rules.games.into());
        let bowlers_of = |side| {
            night.bowlers(games).iter().filter(move |bowler| bowler.scores(side, games).is_some())
        };
        let sides = (0..night.team_names.len() as u8).map(Some);
        let has_teams = sides.clone().any(|side| bowlers_of(side).next().is_some());
        for side in sides.chain((!has_teams).then_some(None)) {
            let rosters: Vec<_> =
                bowlers_of(side).map(|bowler| self.known(season, &bowler.names)?.0).collect();
            let has_most = |team: &usize| {
                2 * rosters.iter().filter(|roster| **roster == Some(*team)).count() > rosters.len()
            };
            let named =
                side.and_then(|side| team_named(season, &night.team_names[usize::from(side)]));
            match named.or_else(|| rosters.iter().flatten().copied().find(has_most)) {
                _ if rosters.is_empty() => {}
                Some(team) if teams.iter().all(|&(_, other)| other != team) => {
                    teams.push((side, team))
                }
                _ => return Vec::new(),
            }
        }
        teams
    }
}

/// The substitutes that the league has only `after` a night is counted in a `week`.
fn strangers(before: &Season, after: &Season, week: usize) -> Vec<Stranger> {
    let lines =
        after.weeks[week].matches.iter().flat_map(Match::sides).flat_map(|side| &side.lines);
    let busy: Vec<_> = lines.filter_map(|line| line.bowler.as_deref()).collect();
    let stranger = |Member { name, .. }: &Member| {
        let free = before.members().map(|(_, member)| member.name.clone());
        let mut candidates: Vec<_> =
            free.filter(|known| !busy.iter().any(|other| is_same(other, known))).collect();
        store::sort_by_key(&mut candidates, |known| {
            strsim::levenshtein(&name_key(name), &name_key(known))
        });
        Stranger { name: name.clone(), candidates }
    };
    after
        .substitutes
        .iter()
        .filter(|new| member(before, &new.name).is_none())
        .map(stranger)
        .collect()
}
