use nights::night::{Division, Format, WonOn};

fn undivided(bowlers: usize) -> Division {
    let bowler_teams = vec![None; bowlers];
    Division { team_count: 0, bowler_teams, format: Format::default(), baker: false }
}

#[test]
fn a_first_division_is_even_and_starts_a_league_match() {
    let divided = undivided(5).into_teams(2);
    assert_eq!(divided.bowler_teams, [0, 0, 0, 1, 1].map(Some));
    assert_eq!(divided.format, Format::LEAGUE);
    assert_eq!(undivided(5).into_teams(1).into_teams(2), divided);
    assert_eq!(undivided(0).into_teams(2).bowler_teams, []);
}

#[test]
fn bowlers_keep_their_teams_or_join_the_last() {
    let bowler_teams = vec![Some(2), None, Some(0)];
    let three = Division { bowler_teams, ..undivided(3).into_teams(3) };
    assert_eq!(three.clone().into_teams(4).bowler_teams, three.bowler_teams);
    assert_eq!(three.into_teams(2).bowler_teams, [Some(1), None, Some(0)]);
}

#[test]
fn without_teams_there_is_no_baker_card_and_the_match_is_remembered() {
    let format = Format { won_on: WonOn::Games, games: 5, ..Format::LEAGUE };
    let dissolved = Division { format, baker: true, ..undivided(2).into_teams(2) }.into_teams(0);
    let on_one_lane = Format { side_by_side: false, ..format };
    assert_eq!(dissolved, Division { format: on_one_lane, ..undivided(2) });
    assert_eq!(dissolved.into_teams(2).format, format);
}
