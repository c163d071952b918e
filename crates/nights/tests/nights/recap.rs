use nights::night::{Part, PlayState, Recap, RecapResult, Totals};
use pins_and_paws::calendar::Day;

use crate::two_teams::{between_games, match_of, member, play};
use crate::{MARKS, at, balls, changed, night_of};

/// A line for each bowler and team, with a star on what was won.
fn table(recap: &Recap) -> Vec<String> {
    let cell =
        |totals: Totals, has_won| format!("{}{}", totals.total, ["", "*"][usize::from(has_won)]);
    let mut table = Vec::new();
    for group in &recap.groups {
        for row in &group.rows {
            let results = row.games.iter().map(|cell| cell.as_ref().map(|game| game.result));
            table.push((recap.names[row.bowler.unwrap()].clone(), results.collect(), row.series));
        }
        table.extend(
            group.team.iter().map(|team| (team.name.clone(), team.games.clone(), team.series)),
        );
    }
    let line = |(name, games, series): (String, Vec<Option<RecapResult>>, _)| {
        let results = games.into_iter().chain([Some(series)]);
        results.fold(name, |line, result| match result {
            Some(result) => format!("{line} {}", cell(result.totals, result.has_won)),
            None => format!("{line} -"),
        })
    };
    table.into_iter().map(line).collect()
}

#[test]
fn teams_are_grouped_with_the_winners_of_each_game_and_of_the_series() {
    let mut night = match_of("AB", "CD", |line_up| {
        (line_up.date, line_up.label, line_up.format.games) =
            (Some("2026-03-05".into()), "League".into(), 2);
        (line_up.bowlers[0].handicap, line_up.bowlers[3].part, line_up.bowlers[3].score) =
            (31, Part::Absent, Some(120));
    });
    play(&mut night, &[181, 100, 150]);
    let mut night = between_games(&night, |line_up| {
        line_up.bowlers[1].team = Some(1);
        line_up.bowlers[3].part = Part::Out;
        line_up.bowlers.push(member("S", 0));
    });
    play(&mut night, &[100, 110, 160, 130]);
    night.add_game().unwrap();

    let recap = night.recap();
    assert_eq!((recap.date, recap.label.as_str()), (Day::new(2026, 3, 5), "League"));
    assert!(recap.games == [0, 1] && recap.has_handicaps && recap.is_decided);
    assert_eq!(
        table(&recap),
        [
            "A 212 131 343",
            "B 100 - 100",
            "S - 130 130",
            "Owls 312* 261 573*",
            "B - 110 110",
            "C 150 160 310",
            "D 120 - 120",
            "Foxes 270 270* 540"
        ]
    );
    let first = |group: usize, row: usize| recap.groups[group].rows[row].games[0].clone().unwrap();
    assert_eq!(first(0, 0).result.totals, Totals { scratch: 181, handicap: 31, total: 212 });
    assert_eq!(first(1, 2).state, PlayState::Absent);
    let overall = [0, 1].map(|group| recap.groups[group].team.as_ref().unwrap().overall);
    assert_eq!(
        overall.map(|result| (f64::from(result.points), result.has_won)),
        [(2.0, true), (1.0, false)]
    );
}

#[test]
fn with_no_teams_bowlers_win_and_the_series_waits_for_the_end() {
    let mut night = night_of(&["A", "B"]);
    play(&mut night, &[150, 140]);
    play(&mut night, &[150, 150]);
    assert_eq!(table(&night.recap()), ["A 150* 150* 300", "B 140 150* 290"]);
    night.finish();
    assert_eq!(table(&night.recap()), ["A 150* 150* 300*", "B 140 150* 290"]);
    assert!(!night.recap().has_handicaps);
}

#[test]
fn one_who_left_is_shown_with_the_frames_that_they_bowled() {
    let mut night = night_of(&["A", "B"]);
    night.set_balls(at(0, 0), &balls("X X X X X X X X")).unwrap();
    night.set_balls(at(1, 0), &balls(MARKS)).unwrap();
    let recap = changed(&night, 0, |line_up| line_up.bowlers[0].part = Part::Out).unwrap().recap();
    assert_eq!(table(&recap), ["A 210 210", "B 167* 167"]);
    let left = recap.groups[0].rows[0].games[0].as_ref().unwrap();
    assert_eq!((left.state, left.frames.is_some()), (PlayState::Left, true));
}

#[test]
fn a_baker_card_is_one_row_that_names_the_bowler_of_each_frame() {
    let mut night = match_of("AB", "C", |line_up| line_up.baker = true);
    night.set_balls(at(3, 0), &balls("X X 7")).unwrap();
    let rows = night.recap().groups.remove(0).rows;
    let [card] = &rows[..] else { panic!("{rows:?}") };
    assert_eq!((card.bowler, &card.games[0].as_ref().unwrap().credits), (None, &vec![0, 1, 0]));
}

#[test]
fn an_absentee_has_no_place_and_comes_last() {
    let mut night = changed(&night_of(&["A", "B", "C"]), 0, |line_up| {
        (line_up.bowlers[0].part, line_up.bowlers[0].score) = (Part::Absent, Some(220));
    })
    .unwrap();
    play(&mut night, &[200, 210]);
    let rows = night.recap().groups.remove(0).rows;
    let places: Vec<_> = rows.iter().map(|row| (row.bowler.unwrap(), row.place)).collect();
    assert_eq!(places, [(2, Some(1)), (1, Some(2)), (0, None)]);
}
