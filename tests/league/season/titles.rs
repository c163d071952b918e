use pins_and_paws::league::season::Title;

use super::*;

const WIN: &str = "200 200 200";
const LOSS: &str = "100 100 100";

/// A week for each letter, which is the winner's. A capital starts a half, and `?` is not bowled.
fn season_of(weeks: &str) -> Season {
    let mut season = league(&["A: Ana 150", "B: Bo 150"]);
    for letter in weeks.chars() {
        let [left, right] = match letter.to_ascii_lowercase() {
            'a' => [WIN, LOSS],
            'b' => [LOSS, WIN],
            _ => [WIN, "100 100 ?"],
        };
        bowl(&mut season, &format!("Ana {left}"), Some(&format!("Bo {right}")));
        season.weeks.last_mut().unwrap().starts_half = letter.is_uppercase();
    }
    season.rules.handicap = None;
    season
}

fn brief(title: &Option<Title>) -> Option<(Vec<usize>, Option<usize>)> {
    title.as_ref().map(|title| (title.contenders.clone(), title.winner))
}

#[test]
fn nobody_is_champion_until_the_last_score_is_in() {
    assert_eq!(standings(&season_of("aa?")).unwrap().champion, None);
    assert_eq!(weekly_sheet(&season_of("aab"), Some(2)).unwrap().standings.champion, None);
    assert_eq!(standings(&season_of("")).unwrap().champion, None);
    assert_eq!(brief(&standings(&season_of("aab")).unwrap().champion), Some((vec![0], Some(0))));
}

#[test]
fn a_tie_waits_for_its_roll_off_whose_winner_is_then_first() {
    let mut season = season_of("ab");
    assert_eq!(brief(&standings(&season).unwrap().champion), Some((vec![0, 1], None)));
    season.teams[1].won_final = true;
    let table = standings(&season).unwrap();
    assert_eq!(brief(&table.champion), Some((vec![0, 1], Some(1))));
    assert_eq!((table.teams[0].team, table.teams[0].is_tied_for_first), (1, false));
}

#[test]
fn a_roll_off_counts_for_nothing_once_a_correction_ends_the_tie() {
    let mut season = season_of("aa");
    season.teams[1].won_final = true;
    assert_eq!(brief(&standings(&season).unwrap().champion), Some((vec![0], Some(0))));
}

#[test]
fn the_winners_of_the_halves_meet_for_the_championship() {
    let table = standings(&season_of("aA?")).unwrap();
    assert_eq!(brief(&table.halves[0].title), Some((vec![0], Some(0))));
    assert_eq!((&table.halves[1].title, &table.champion), (&None, &None));
    assert_eq!(brief(&standings(&season_of("aA")).unwrap().champion), Some((vec![0], Some(0))));

    let mut season = season_of("aaaBa");
    assert_eq!(standings(&season).unwrap().champion, None);
    season.teams[1].won_roll_offs = vec![2];
    assert_eq!(brief(&standings(&season).unwrap().champion), Some((vec![0, 1], None)));
    season.teams[1].won_final = true;
    assert_eq!(brief(&standings(&season).unwrap().champion), Some((vec![0, 1], Some(1))));
}

#[test]
fn a_team_that_has_withdrawn_is_not_champion() {
    for weeks in ["aab", "aB"] {
        let mut season = season_of(weeks);
        season.teams[0].withdrawn = true;
        assert_eq!(standings(&season).unwrap().champion.unwrap().winner, Some(1));
    }
}
