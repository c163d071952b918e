//! Nights of random arrivals, departures, substitutions and edits.

use nights::night::{LineUp, LineUpBowler, Night, NightError, Part, PlayState, Totals};
use pins_and_paws::bowling::{Ball, Scoring};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::two_teams::{match_of, member, waiting_lines};
use crate::written::{assert_recap_survives_writing, shown};
use crate::{at, balls, changed, reopened};

const NIGHTS: u8 = 60;
const STEPS: usize = 60;

/// What each named bowler and each team has in a game, if it is over.
type Score = Option<(Vec<(u32, Option<u8>, u32)>, Vec<(u8, Totals, bool)>)>;

fn score(night: &Night, game: usize) -> Score {
    let view = (game < night.game_count())
        .then(|| night.view(game).unwrap())
        .filter(|view| view.is_over)?;
    let ids = night.line_up(None).unwrap().ids;
    let playing = view.lines.iter().filter(|line| line.state != PlayState::Out);
    let lines = playing.filter_map(|line| Some((ids[line.bowler?], line.team, line.totals.total)));
    Some((
        lines.collect(),
        view.teams.iter().map(|team| (team.team, team.totals, team.has_won)).collect(),
    ))
}

fn scores(night: &Night) -> Vec<Score> {
    (0..night.game_count()).map(|game| score(night, game)).collect()
}

fn change_at_random(line_up: &mut LineUp, random: &mut TestRng) {
    let [place, other] = [(); 2].map(|()| random.random_range(0..line_up.bowlers.len()));
    let team = random.random_range(0..2u8);
    line_up.teams.resize(2, Default::default());
    let newcomer = LineUpBowler {
        handicap: random.random_range(0..60),
        ..member(&format!("Guest {}", random.random::<u16>()), team)
    };
    let bowler = &mut line_up.bowlers[place];
    match random.random_range(0..13) {
        0 => line_up.bowlers.push(newcomer),
        1 => {
            bowler.part = Part::Out;
            let replaces = bowler.id.filter(|_| random.random());
            line_up.bowlers.insert(place + 1, LineUpBowler { replaces, ..newcomer });
        }
        2 => bowler.part = Part::Out,
        3 => bowler.part = Part::Bowling,
        4 => (bowler.part, bowler.score) = (Part::Absent, Some(130)),
        5 => bowler.handicap = newcomer.handicap,
        6 => bowler.team = Some(team).filter(|_| random.random_bool(0.8)),
        7 => bowler.name = newcomer.name,
        8 => line_up.bowlers.swap(place, other),
        9 => drop(line_up.bowlers.remove(place)),
        10 => line_up.baker ^= true,
        11 => line_up.teams[usize::from(team)].typed ^= true,
        _ => line_up.rules = line_up.rules.with_scoring(Scoring::CurrentFrame),
    }
}

/// The night after one step, and the game that the step was meant to change.
fn step(mut night: Night, random: &mut TestRng) -> Result<(Night, Option<usize>), NightError> {
    let last = night.game_count() - 1;
    let (any, is_over) = (random.random_range(0..=last), night.view(last)?.is_over);
    let counted = night.games().chain(night.team_games()).map(|game| game.place);
    let counted: Vec<_> = counted.collect();
    let place = counted.get(random.random_range(0..counted.len().max(1)));
    let edited = match (random.random_range(0..12), place) {
        (kind @ 0..=4, _) => {
            let game = if kind == 0 { Some(any) } else { Some(last).filter(|_| !is_over) };
            let mut line_up = night.line_up(game)?.line_up;
            change_at_random(&mut line_up, random);
            night = night.with_line_up(game, &line_up)?;
            game
        }
        (5, Some(&place)) => night.set_total(place, 123).map(|()| Some(place.game))?,
        (6, Some(&place)) => {
            night.correct_frame(place, 1, &balls("72")).map(|_| Some(place.game))?
        }
        (7, Some(&place)) if random.random_bool(0.3) => {
            night.remove_game(place).map(|()| Some(place.game))?
        }
        (7, _) => {
            night.finish();
            None
        }
        _ if is_over => night.add_game().map(|()| None)?,
        (kind, _) => {
            for line in waiting_lines(&night, last) {
                match (kind, random.random()) {
                    (8, true) => night.bowl(at(line, last), Ball::Pins(0))?,
                    (8, false) => {}
                    (_, true) => night.set_total(at(line, last), random.random_range(0..=300))?,
                    (_, false) => night.set_balls(at(line, last), &balls(&"7/ 9- ".repeat(5)))?,
                }
            }
            Some(last)
        }
    };
    Ok((night, edited))
}

/// Calls `check` with each night before and after each step that was not refused.
fn for_each_step(mut check: impl FnMut(&Night, &Night, Option<usize>)) {
    let mut accepted = 0;
    for seed in 1..=NIGHTS {
        let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
        let mut night = match_of("AB", "CD", |line_up| line_up.baker = seed % 4 == 0);
        for _ in 0..STEPS {
            if let Ok((next, edited)) = step(night.clone(), &mut random) {
                check(&night, &next, edited);
                night = next;
                accepted += 1;
            }
        }
    }
    assert!(2 * accepted > usize::from(NIGHTS) * STEPS, "only {accepted} steps were accepted");
}

#[test]
fn a_finished_game_changes_only_when_it_is_edited() {
    let mut compared = 0;
    for_each_step(|before, after, edited| {
        for (game, old) in scores(before).into_iter().enumerate() {
            if old.is_some() && Some(game) != edited {
                assert_eq!(score(after, game), old, "{before:?} became {after:?}");
                compared += 1;
            }
        }
    });
    assert!(compared > 2000, "only {compared} finished games were compared");
}

#[test]
fn every_record_opens_as_the_night_that_wrote_it() {
    for_each_step(|_, night, _| {
        for night in [night, &night.clone().again()] {
            assert_eq!(reopened(night.record()).as_ref(), Ok(night));
        }
    });
}

#[test]
fn a_written_night_has_the_recap_of_the_night_that_wrote_it() {
    for_each_step(|_, night, _| assert_recap_survives_writing(night));
}

#[test]
fn the_lane_and_the_recap_name_the_same_winners() {
    let mut decided = 0;
    for_each_step(|_, night, _| {
        let recap = night.recap();
        for (column, &game) in recap.games.iter().enumerate() {
            let view = night.view(game).unwrap();
            for team in recap.groups.iter().flat_map(|group| &group.team) {
                let Some(shown) = view.teams.iter().find(|shown| shown.team == team.team) else {
                    continue;
                };
                let has_won = team.games[column].is_some_and(|result| result.has_won);
                let overall = (team.overall.has_won, team.overall.points);
                assert_eq!(
                    (shown.has_won, (shown.has_won_match, shown.points)),
                    (has_won, overall)
                );
                decided += usize::from(shown.has_won_match);
            }
            let rows = recap.groups.iter().flat_map(|group| &group.rows);
            let won = rows
                .filter(|row| row.games[column].as_ref().is_some_and(|game| game.result.has_won));
            assert_eq!(won.count(), view.lines.iter().filter(|line| line.has_won).count());
        }
    });
    assert!(decided > 200, "only {decided} matches had a winner");
}

#[test]
fn a_shared_night_has_the_same_recap_and_no_other_name() {
    for_each_step(|_, night, _| {
        let shared = night.for_sharing();
        assert_eq!(reopened(shared.record()).unwrap().for_sharing(), shared);
        let recap = shown(&night.recap());
        assert_eq!(shown(&shared.recap()), recap);
        assert_recap_survives_writing(&shared);
        let (recap, names) = (recap.to_string(), shared.names());
        assert!(
            names.filter(|name| !name.is_empty()).all(|name| recap.contains(&format!("{name:?}")))
        );
        for game in 0..shared.game_count() {
            assert!(shared.view(game).is_ok() && shared.line_up(Some(game)).is_ok());
        }
    });
}

#[test]
fn saving_a_line_up_as_it_is_changes_no_score() {
    let mut compared = 0;
    for_each_step(|_, night, edited| {
        let game = edited.filter(|&game| score(night, game).is_some());
        if let Some(game) = game {
            let saved = changed(night, game, |_| {}).map(|saved| scores(&saved));
            assert_eq!(saved, Ok(scores(night)), "game {game} of {night:?}");
            compared += 1;
        }
    });
    assert!(compared > 200, "only {compared} line-ups were saved");
}

#[test]
fn each_step_reads_back_from_the_fields_that_it_changes() {
    for_each_step(|before, after, _| {
        let (old, new) = (before.record().fields(), after.record().fields());
        let mut held = old.clone();
        for change in after.changes_from(&old, &old, &new) {
            held.set(&change.field, change.value);
        }
        let read = Night::from_fields(&held, &|name| vec![name.to_owned()]);
        assert_eq!(read, Ok((after.clone(), Vec::new())), "from {before:?}");
    });
}
