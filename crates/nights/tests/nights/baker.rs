use nights::history::{History, HistoryFilter};
use nights::night::{Format, Night, NightError, Part, PlayState, WonOn};
use pins_and_paws::bowling::Rules;

use crate::two_teams::{between_games, format, match_of, member, play, standing, team_totals};
use crate::{MARKS, at, balls, changed, reopened};

/// The line of the Owls' card, after those of five Owls and two Foxes.
const CARD: usize = 7;

fn baker(format: Format) -> Night {
    match_of("ABCDE", "FG", |line_up| (line_up.baker, line_up.format) = (true, format))
}

fn with_card(marks: &str) -> Night {
    let mut night = baker(Format::LEAGUE);
    balls(marks).into_iter().for_each(|ball| night.bowl(at(CARD, 0), ball).unwrap());
    night
}

/// Who has each frame of each team's card.
fn frames(night: &Night, game: usize) -> Vec<String> {
    let view = night.view(game).unwrap();
    let cards = view.lines.iter().filter(|line| line.bowler.is_none());
    cards
        .map(|card| card.credits.iter().map(|&bowler| view.names[bowler].as_str()).collect())
        .collect()
}

/// After games that the Owls win, lose or tie.
fn best_of(games: u8, results: &str) -> Night {
    let mut night = baker(format(WonOn::Games, games));
    for result in results.chars() {
        let foxes = [199, 200, 290]["WTL".find(result).unwrap()];
        play(&mut night, &[200, foxes]);
    }
    night
}

#[test]
fn a_team_takes_the_frames_of_one_card_in_turn() {
    let mut night = with_card(MARKS);
    assert_eq!(frames(&night, 0), ["ABCDEABCDE", "FGFGFGFGFG"]);
    let credited: Vec<_> =
        night.credited_frames(at(CARD, 0)).map(|(owner, throws)| (owner, throws.len())).collect();
    assert_eq!((credited[0], credited[5], credited[9]), ((0, 1), (0, 2), (4, 3)));
    assert_eq!((night.turn(0, Some(0)), night.turn(0, Some(1))), (None, Some(CARD + 1)));
    assert_eq!(night.set_total(at(0, 0), 100), Err(NightError::NotBowling {}));
    assert_eq!(night.set_total(at(CARD, 0), 301), Err(NightError::ScoreTooHigh { limit: 300 }));
    assert_eq!(reopened(night.record()), Ok(night));
}

#[test]
fn only_the_teams_handicap_counts() {
    let night = changed(&with_card(MARKS), 0, |line_up| {
        (line_up.teams[0].handicap, line_up.bowlers[0].handicap) = (20, 50);
    });
    assert_eq!(team_totals(&night.unwrap(), 0), [187, 0]);
}

#[test]
fn each_ball_counts_toward_its_bowlers_rates_and_the_game_toward_no_average() {
    let mut history = History::default();
    history.put("n", 0, with_card(MARKS));
    let rates = |name: Option<&str>| {
        let filter = HistoryFilter { bowler: name.map(Into::into), ..HistoryFilter::default() };
        let figures = history.figures(&filter, None);
        assert_eq!((figures.stats.games, figures.stats.average), (0, None));
        assert!(figures.bowlers.is_empty());
        [figures.stats.strikes, figures.stats.spares].map(|rate| (rate.made, rate.tries))
    };
    assert_eq!(rates(Some("A")), [(1, 2), (1, 1)]);
    assert_eq!(rates(Some("B")), [(0, 2), (1, 2)]);
    assert_eq!(rates(Some("E")), [(1, 3), (0, 2)]);
    assert_eq!(rates(None), [(5, 11), (2, 6)]);
    assert_eq!(history.averages(&["A".into()], Rules::default()), [None]);
    let export = history.export(&HistoryFilter::default());
    assert!(export.lines().count() == 2 && export.ends_with("A,B,C,D,E,A,B,C,D,E\r\n"), "{export}");
}

#[test]
fn the_turn_passes_over_one_who_leaves_and_over_nobody_else() {
    for (leaver, expected) in [(0, "ABCDEBCDEB"), (2, "ABCDEABDEA"), (3, "ABCEABCEAB")] {
        let night =
            changed(&with_card("X X X"), 0, |line_up| line_up.bowlers[leaver].part = Part::Out);
        assert_eq!(frames(&night.unwrap(), 0)[0], expected);
    }
}

#[test]
fn a_substitute_has_frames_from_the_next_game() {
    let mut night = with_card(MARKS);
    play(&mut night, &[150]);
    let mut night = between_games(&night, |line_up| {
        line_up.bowlers[1].part = Part::Out;
        line_up.bowlers.insert(1, member("S", 0));
    });
    night.add_game().unwrap();
    assert_eq!([0, 1].map(|game| frames(&night, game).remove(0)), ["ABCDEABCDE", "ASCDEASCDE"]);

    let corrected = changed(&night, 0, |line_up| line_up.bowlers.swap(0, 1)).unwrap();
    assert_eq!(frames(&corrected, 0)[0], "BACDEBACDE");
}

#[test]
fn a_team_of_absentees_has_no_card_and_forfeits() {
    let night = changed(&baker(Format::LEAGUE), 0, |line_up| {
        line_up.bowlers[5..]
            .iter_mut()
            .for_each(|bowler| (bowler.part, bowler.score) = (Part::Absent, Some(150)));
    })
    .unwrap();
    assert_eq!((frames(&night, 0).len(), team_totals(&night, 0)), (1, vec![0, 0]));
    assert!(night.view(0).unwrap().teams[1].forfeits);
}

#[test]
fn a_game_that_has_begun_stays_on_its_cards() {
    let refusal = Err(NightError::CardsDoNotFit {});
    assert_eq!(changed(&with_card("X"), 0, |line_up| line_up.baker = false), refusal);
    let mut night = match_of("A", "B", |_| {});
    play(&mut night, &[150, 160]);
    assert_eq!(changed(&night, 0, |line_up| line_up.baker = true), refusal);

    let mut night = between_games(&night, |line_up| line_up.baker = true);
    night.add_game().unwrap();
    assert_eq!(night.view(1).unwrap().lines[0].state, PlayState::Baker);
    assert_eq!(team_totals(&night, 0), [150, 160]);
}

#[test]
fn a_match_on_total_pins_is_decided_after_its_last_game() {
    let mut night = baker(format(WonOn::Pins, 2));
    play(&mut night, &[200, 150]);
    assert_eq!(standing(&night), [(0.0, false); 2]);
    play(&mut night, &[150, 199]);
    assert_eq!(standing(&night), [(0.0, true), (0.0, false)]);
}

#[test]
fn the_best_of_five_or_seven_ends_once_it_cannot_be_lost() {
    assert_eq!(standing(&best_of(5, "WLW")), [(2.0, false), (1.0, false)]);
    assert_eq!(standing(&best_of(5, "WLWW")), [(3.0, true), (1.0, false)]);
    assert_eq!(standing(&best_of(7, "LLL")), [(0.0, false), (3.0, false)]);
    assert_eq!(standing(&best_of(7, "LLLL")), [(0.0, false), (4.0, true)]);
}

#[test]
fn a_best_of_five_that_ends_level_goes_on() {
    assert!(!best_of(5, "WLWLT").view(4).unwrap().is_decided);
    assert_eq!(standing(&best_of(5, "WLWLTW")), [(3.5, true), (2.5, false)]);
}

#[test]
fn a_deleted_card_goes_to_the_bin_with_its_bowlers() {
    let mut night = with_card(MARKS);
    assert_eq!(night.only(at(0, 0)), None);
    let card = night.only(at(CARD, 0)).unwrap();
    night.remove_game(at(CARD, 0)).unwrap();
    assert!(night.is_empty());
    assert_eq!(frames(&reopened(card.record()).unwrap(), 0), ["ABCDEABCDE"]);
}
