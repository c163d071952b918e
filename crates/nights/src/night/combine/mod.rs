//! One night out of two versions that were changed apart.

mod cell;
mod keyed;
mod moved;
mod renumbered;

use formats::ThreeWay;

use self::keyed::{pair, present, was_removed};
use self::renumbered::renumbered;
use super::{Bowler, Line, Night, NightDetails, Play, Team, has_begun, is_waiting};

impl Night {
    /// The night with the changes of both sides, or `None` if they changed one thing differently.
    /// With no base, it has all that either holds.
    pub fn combine(versions: ThreeWay<&Self>) -> Option<Self> {
        if versions.sides[0] == versions.sides[1] {
            return Some(versions.sides[0].clone());
        }
        let rules = versions.part(|night| night.rules).agreed()?;
        let [one, other] = [0, 1].map(|side| renumbered(versions, side).under(rules).ok());
        let base = versions.base.and_then(|night| night.under(rules).ok());
        let versions = ThreeWay { base: base.as_ref(), sides: [&one?, &other?] };

        let mut night = Self {
            date: versions.part(|night| night.date).agreed_or_filled()?,
            label: versions.part(|night| night.label.clone()).agreed_or_filled()?,
            details: NightDetails::combine(versions.part(|night| &night.details))?,
            format: versions.part(|night| night.format).agreed_or_filled()?,
            teams: combined_teams(versions)?,
            games: combined_games(versions)?,
            sheet: combined_sheet(versions),
            rules,
            ..Self::default()
        };
        // A line-up for the game to come lapses once a game has been added.
        let next =
            |side: &&Self| side.next.clone().filter(|_| side.games.len() >= night.games.len());
        night.next = versions.part(next).agreed_or_filled()?;
        night.bowlers = combined_bowlers(versions, &night)?;
        let [one, other] = versions.sides.map(|side| side.teams.len());
        night.teams.truncate(night.teams_in_use().max(one.min(other)));

        let is_at_rest = !night.games.iter().any(|lines| is_waiting(lines));
        let ends_it = |side: &&Self| {
            let saw_the_last = is_at_rest && side.games.len() >= night.games.len();
            side.is_finished && (saw_the_last || side.games == night.games)
        };
        let is_finished = versions.part(|side| side.is_finished).agreed().unwrap_or(true);
        night.is_finished = is_finished && versions.sides.iter().any(ends_it);
        night.checked().ok()
    }

    /// Whether both hold the same balls and scores, whatever they call them.
    pub fn has_play_of(&self, other: &Self) -> bool {
        let plays = |night: &Self| -> Vec<_> {
            night.games().chain(night.team_games()).map(|game| game.entry.play.clone()).collect()
        };
        plays(self) == plays(other)
    }
}

/// What a sheet said is never worth a conflict.
fn combined_sheet(versions: ThreeWay<&Night>) -> String {
    let sheets = versions.part(|night| &night.sheet);
    sheets.agreed().unwrap_or(sheets.sides[0].max(sheets.sides[1])).clone()
}

fn combined_teams(versions: ThreeWay<&Night>) -> Option<Vec<Team>> {
    let teams = (0..).map_while(|team| present(versions.part(|night| night.teams.get(team))));
    let combined = |team: ThreeWay<&Team>| {
        let name = team.part(|it| it.name.clone()).agreed_or_filled()?;
        Some(Team { name, typed: team.part(|it| it.typed).agreed_or_filled()? })
    };
    teams.map(combined).collect()
}

fn combined_games(versions: ThreeWay<&Night>) -> Option<Vec<Vec<Line>>> {
    let (mut games, mut kept) = (Vec::new(), 1);
    let all_places = moved::games(versions)?;
    for (game, &places) in all_places.iter().enumerate() {
        let held = ThreeWay {
            base: versions.base.map(|night| night.games.get(places.base??)),
            sides: [0, 1].map(|side| versions.sides[side].games.get(places.sides[side]?)),
        };
        // Taking away a game that was still to be bowled says nothing against bowling it.
        let emptied: Vec<_> = held.base.flatten().into_iter().flatten().map(unplayed).collect();
        let lines = held.part(|lines| lines.unwrap_or(&emptied).as_slice());
        let mut combined = Vec::new();
        for line in pair(lines, Line::key) {
            let both = cell::combine(line)?;
            if !was_removed(line) || both.entry.play != Play::Out {
                combined.push(both);
            }
        }
        if !has_begun(&combined) && moved::was_closed_up(places, &all_places[game + 1..]) {
            continue;
        }
        let is_held = combined.iter().any(|line| line.entry.counts());
        if has_begun(&combined) || (is_held && !was_removed(held)) {
            kept = games.len() + 1;
        }
        games.push(combined);
    }
    games.truncate(kept);
    (!moved::doubles_any(&games, &all_places, versions.sides)).then_some(games)
}

fn unplayed(line: &Line) -> Line {
    let play = if line.entry.was_bowled() { Play::Out } else { line.entry.play.clone() };
    line.with_play(play)
}

fn combined_bowlers(versions: ThreeWay<&Night>, night: &Night) -> Option<Vec<Bowler>> {
    let paired = pair(versions.part(|night| night.bowlers.as_slice()), |bowler| bowler.id);
    let lacks_some = |side: usize| paired.iter().any(|bowler| bowler.sides[side].is_none());
    if versions.base.is_none() && lacks_some(0) && lacks_some(1) {
        return None;
    }
    let mut bowlers = Vec::new();
    for versions in paired {
        let bowler = present(versions)?;
        let id = bowler.sides[0].id;
        let mut lines = night.games.iter().chain(&night.next).flatten();
        if was_removed(versions) && !lines.any(|line| line.bowlers().any(|bowler| bowler == id)) {
            continue;
        }
        let was_renamed = |name: &String, earlier: &String| {
            bowler.sides.iter().any(|it| it.name == *name && it.formerly.contains(earlier))
                && !bowler.sides.iter().any(|it| it.name == *earlier && it.formerly.contains(name))
        };
        let names = bowler.part(|it| it.name.clone());
        let name =
            names.agreed_or(|name, earlier| earlier.is_empty() || was_renamed(name, earlier))?;
        let formerly = bowler.part(|it| it.formerly.clone()).agreed().unwrap_or_else(|| {
            let mut all = bowler.sides.map(|it| it.formerly.clone()).concat();
            all.sort();
            all.dedup();
            all
        });
        let planned = bowler.part(|side| side.planned.clone()).agreed_or_filled()?;
        bowlers.push(Bowler { id, name, formerly, planned });
    }
    Some(bowlers)
}
