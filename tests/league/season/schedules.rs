use std::collections::HashSet;

use pins_and_paws::league::schedule;

#[test]
fn everyone_meets_once_before_anyone_meets_again() {
    for teams in 2..=41_usize {
        let round = teams.next_multiple_of(2) - 1;
        let two_rounds = schedule(teams, 2 * round).unwrap();
        assert_eq!(two_rounds.len(), 2 * round);
        for weeks in two_rounds.chunks(round) {
            let mut met = HashSet::new();
            for week in weeks {
                let all = week
                    .iter()
                    .flat_map(|pairing| [Some(pairing.teams.0), pairing.teams.1])
                    .flatten();
                let mut all: Vec<_> = all.collect();
                all.sort_unstable();
                assert_eq!(all, Vec::from_iter(0..teams));
                assert!(week.iter().map(|pairing| pairing.pair).eq(0..teams.div_ceil(2)));
                for (left, right) in
                    week.iter().map(|pairing| (Some(pairing.teams.0), pairing.teams.1))
                {
                    assert!(met.insert((left.min(right), left.max(right))), "{teams} teams");
                }
            }
        }
    }
}

#[test]
fn teams_move_around_the_lanes() {
    for teams in 4..=40_usize {
        let (weeks, pairs) = (schedule(teams, 36).unwrap(), teams.div_ceil(2));
        for team in 0..teams {
            let mut visits = vec![0; pairs];
            for pairing in weeks.iter().flatten() {
                visits[pairing.pair] +=
                    usize::from(pairing.teams.0 == team || pairing.teams.1 == Some(team));
            }
            let is_fair = |&count: &usize| count.abs_diff(36 / pairs) <= 3;
            assert!(visits.iter().all(is_fair), "{teams} teams: {visits:?}");
        }
    }
}

#[test]
fn a_schedule_past_the_limits_is_refused() {
    for (teams, weeks) in [(0, 1), (1, 1), (101, 1), (4, 105), (usize::MAX, usize::MAX)] {
        assert!(schedule(teams, weeks).is_err());
    }
}
