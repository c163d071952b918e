use nights::night::{LineUp, MAX_BOWLERS, Part, Totals};
use pins_and_paws::bowling::{NoTap, Rules, Scoring};

use crate::{at, balls, bowler, changed, code, line_up, night_with, notation, team, winners};

#[test]
fn teams_add_up_handicaps_and_absent_scores_over_the_series() {
    let mut night = changed(&night_with(&["XXXXXXXXXXXX", "", "9-"]), 0, |line_up| {
        line_up.teams = vec![team("Owls"), team("Foxes")];
        for (bowler, (team, handicap)) in line_up.bowlers.iter_mut().zip([(0, 5), (0, 40), (1, 0)])
        {
            (bowler.team, bowler.handicap) = (Some(team), handicap);
        }
        (line_up.bowlers[1].part, line_up.bowlers[1].score) = (Part::Absent, Some(150));
    })
    .unwrap();
    night.add_game().unwrap();
    night.set_balls(at(0, 1), &balls("72")).unwrap();

    let totals =
        |scratch: u32, total: u32| Totals { scratch, handicap: (total - scratch) as i32, total };
    let [first, second] = [0, 1].map(|game| night.view(game).unwrap().teams);
    assert_eq!([first[0].totals, second[0].totals], [totals(450, 495), totals(159, 204)]);
    assert_eq!((second[0].margin, second[1].margin), (Some(204), Some(-204)));
    let owls = night.recap().groups.remove(0);
    assert_eq!(owls.team.unwrap().series.totals, totals(609, 699));
    assert_eq!(owls.rows[0].series.totals, totals(309, 319));
}

#[test]
fn an_absent_bowler_never_wins() {
    let mut night = changed(&night_with(&["", "", ""]), 0, |line_up| {
        (line_up.bowlers[1].part, line_up.bowlers[1].score) = (Part::Absent, Some(150));
    })
    .unwrap();
    night.set_total(at(0, 0), 90).unwrap();
    night.set_total(at(2, 0), 80).unwrap();
    night.finish();
    assert_eq!(winners(&night, 0), [0]);
    let rows = night.recap().groups.remove(0).rows;
    assert_eq!(rows.iter().map(|row| row.series.has_won).collect::<Vec<_>>(), [true, false, false]);
}

#[test]
fn an_earlier_game_keeps_its_handicap() {
    let night = night_with(&["XXXXXXXXXXXX"]);
    let mut night = changed(&night, 0, |line_up| line_up.bowlers[0].handicap = 10).unwrap();
    night.add_game().unwrap();
    let night = changed(&night, 1, |line_up| line_up.bowlers[0].handicap = 20).unwrap();
    let night = changed(&night, 0, |line_up| line_up.label = "practice".into()).unwrap();
    assert_eq!([0, 1].map(|game| line_up(&night, game).bowlers[0].handicap), [10, 20]);
}

#[test]
fn balls_follow_their_bowler_to_a_new_place() {
    let night = changed(&night_with(&["X", "72"]), 0, |line_up| line_up.bowlers.reverse()).unwrap();
    assert_eq!((night.names().next(), notation(&night, at(0, 0))), (Some("Bo"), "72".into()));
}

#[test]
fn rules_change_while_every_ball_stays_in_its_frame() {
    let no_tap = Rules::default().with_no_tap(NoTap::new(9));
    let under = |card, rules| changed(&night_with(&[card]), 0, |line_up| line_up.rules = rules);
    assert_eq!(notation(&under("72 9", no_tap).unwrap(), at(0, 0)), "72 X");
    assert_eq!(code(under("9- 1", no_tap).unwrap_err()), "rules-do-not-fit");
    let current_frame = Rules::default().with_scoring(Scoring::CurrentFrame);
    assert_eq!(under("X", current_frame).unwrap().view(0).unwrap().lines[0].totals.total, 30);
}

#[test]
fn a_line_up_that_loses_balls_or_breaks_a_limit_is_refused() {
    let refusal =
        |change: fn(&mut LineUp)| code(changed(&night_with(&["X", ""]), 0, change).unwrap_err());
    assert_eq!(refusal(|line_up| drop(line_up.bowlers.remove(0))), "already-bowled");
    assert_eq!(refusal(|line_up| line_up.bowlers[0].part = Part::Absent), "already-bowled");
    assert_eq!(refusal(|line_up| line_up.bowlers.push(bowler(" ANA"))), "repeated-name");
    assert_eq!(
        refusal(|line_up| line_up.bowlers.resize(MAX_BOWLERS + 1, bowler(""))),
        "bowler-count"
    );
    assert_eq!(refusal(|line_up| line_up.bowlers[1].id = line_up.bowlers[0].id), "no-such-game");
    assert_eq!(refusal(|line_up| line_up.bowlers[1].handicap = 601), "handicap-too-high");
}
