use pins_and_paws::bowling::{Ball, Game, NoTap, PinSet, Rules, Scoring};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::names::tidy_name;
use pins_and_paws_sheets::{ProblemCause, RowCause, SheetOptions, SheetProblem, read_sheet};
use pins_and_paws_sheets::{SheetRow, write_sheet};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{ball_headings, problems, read};

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Bowls each ball that is legal where it comes, and then misses to the end.
fn play(balls: Vec<Ball>, rules: Rules) -> Game {
    let mut game = Game::new(rules);
    for ball in balls.into_iter().chain([Ball::Pins(0); 21]) {
        game.bowl(ball).ok();
    }
    game
}

fn counted_game() -> impl Strategy<Value = Game> {
    let ball = prop_oneof![4 => 0..=10u8, 1 => Just(10), 1 => Just(0)].prop_map(Ball::Pins);
    prop::collection::vec(ball, 60).prop_map(|balls| play(balls, Rules::default()))
}

fn any_game() -> impl Strategy<Value = Game> {
    let leave = prop::sample::subsequence((1..=10).collect::<Vec<u8>>(), 0..5);
    let ball = prop_oneof![
        (0..=10u8).prop_map(Ball::Pins),
        (1..=8u8).prop_map(Ball::Split),
        leave.prop_map(|pins| Ball::Standing(PinSet::new(pins).unwrap())),
        Just(Ball::Foul),
    ];
    let scoring = prop_oneof![Just(Scoring::Traditional), Just(Scoring::CurrentFrame)];
    (prop::collection::vec(ball, 60), scoring, 7..=12u8).prop_map(|(balls, scoring, count)| {
        play(balls, Rules::default().with_scoring(scoring).with_no_tap(NoTap::new(count)))
    })
}

fn counts(game: &Game, padding: Option<&str>) -> String {
    let mut cells = Vec::new();
    for (frame, throws) in (1..).zip(game.frames()) {
        cells.extend(throws.iter().map(|throw| throw.pins.to_string()));
        cells.extend(padding.filter(|_| throws.len() < 2 + frame / 10).map(str::to_owned));
    }
    cells.join(",")
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_layout_gives_the_same_game(game in counted_game()) {
        let (marks, total) = (game.to_string(), game.total());
        let (frames, header) = (marks.replace(' ', ","), ball_headings("f{F}_t{B}"));
        for (file, may_be_ambiguous) in [
            (format!("Ana,{}", counts(&game, None)), true),
            (format!("Ana,{}", counts(&game, Some(""))), false),
            (format!("Ana,{}", counts(&game, Some("0"))), true),
            (format!("Ana,{frames}"), false),
            (format!("Ana: {marks}"), false),
            (format!("Name,{header}\nAna,{}", counts(&game, Some("0"))), false),
            (format!("Name,1,2,3,4,5,6,7,8,9,10,Total\nAna,{frames},{total}"), false),
            (format!("Name,Game\nAna,{marks}"), false),
        ] {
            let sheet = read(&file);
            if let [SheetProblem { cause: ProblemCause::Row(RowCause::AmbiguousPadding { plain, padded }), .. }] = sheet.problems[..] {
                prop_assert!(may_be_ambiguous && [plain, padded].contains(&total), "{}", file);
            } else {
                prop_assert_eq!((sheet.games.len(), problems(&sheet)), (1, vec![]), "{}", file);
                prop_assert_eq!(sheet.games[0].balls.clone(), Some(game.balls().collect()), "{}", file);
            }
        }
    }

    #[test]
    fn an_export_reads_back_whole(game in any_game(), name in "[ -~]{0,8}", handicap in 0..600u16) {
        let (bowler, date) = (&*tidy_name(&name), Day::new(2024, 2, 15));
        let (score, rules) = (game.total(), game.rules());
        let file = write_sheet([SheetRow { bowler, date, label: "", score, handicap, game: Some(&game), rules, ..SheetRow::default() }]);
        let mut sheet = read(&file);
        prop_assert_eq!((sheet.games.len(), problems(&sheet)), (1, vec![]), "{}", file);
        let back = sheet.games.remove(0);
        prop_assert_eq!(back.bowler.as_deref().or(Some("")), Some(bowler));
        prop_assert_eq!((back.rules, back.handicap), (game.rules(), Some(handicap)));
        prop_assert_eq!(back.balls, Some(game.balls().collect()), "{}", file);
    }

    #[test]
    fn each_row_after_a_game_is_a_game_or_a_problem(
        header in prop::sample::select(vec!["", "Name,Date,Game", "Name,1,2,3,4,5,6,7,8,9,10,Total"]),
        rows in prop::collection::vec("Bo,([0-9X/F:. é۷-]{0,4},){0,24}", 1..6),
    ) {
        let sheet = read(format!("{header}\nAna,1\n{}", rows.join("\n")));
        for line in (3..).take(rows.len()) {
            let is_game = sheet.games.iter().any(|game| game.line == line);
            // Where no header has come, words over numbers are one, of up to two rows, and a diary has other lines.
            let is_header = sheet.tables.iter().any(|it| !it.columns.is_empty() && (it.line..=it.line + 1).contains(&line));
            let may_head = header.is_empty() && (is_header || sheet.title_lines.contains(&line));
            prop_assert!(is_game || may_head || sheet.problems.iter().any(|problem| problem.line == line));
        }
    }

    #[test]
    fn no_file_panics(
        text in "(Name|Game|Date|f1_t1|Feb|[0-9X/,;\t\r\n\"': =é۷—.e-]){0,80}",
        bytes in any::<Vec<u8>>(),
    ) {
        prop_assert!(read_sheet(text, &SheetOptions::default()).is_ok());
        read_sheet(bytes, &SheetOptions::default()).ok();
    }
}

const CELLS: [&str; 24] = [
    "",
    "0",
    "1",
    "10",
    "17",
    "150",
    "999",
    "4000000000",
    "X",
    "7/",
    "-",
    "Name",
    "Frame",
    "Total",
    "Game 1",
    "Ball 2",
    "Week 2",
    "Date",
    "2024-02-15",
    "#N/A",
    "absent",
    "\n",
    "\n\n",
    "۱۵۰",
];
const ROLES: [&str; 12] = [
    "unused",
    "bowler",
    "date",
    "game",
    "bowlers-game",
    "sum",
    "frame",
    "throw",
    "frame-number",
    "absent",
    "frame-bowler",
    "leave",
];

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_spoilt_sheet_under_any_roles_gives_games_that_can_be(
        case in prop::sample::select(crate::cases::cases().into_iter().filter_map(|(_, file)| String::from_utf8(file).ok()).collect::<Vec<_>>()),
        changes in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&CELLS[..]), any::<bool>()), 0..8),
        roles in prop::collection::vec((0..8, prop::sample::select(&ROLES[..])), 0..4),
    ) {
        let mut cells: Vec<String> = case.split_inclusive([',', '\n']).map(String::from).collect();
        for (place, cell, is_added) in changes {
            let spoilt = place.get_mut(&mut cells);
            *spoilt = format!("{cell}{}", if is_added { format!(",{spoilt}") } else { spoilt.chars().last().into_iter().collect() });
        }
        let choices: Vec<_> = roles.iter().map(|(column, role)| format!(r#"{{"column":{column},"role":"{role}"}}"#)).collect();
        let settings = crate::options(&format!(r#"{{"columns":[{}]}}"#, choices.join(",")));
        if let Ok(sheet) = read_sheet(cells.concat(), &settings) {
            prop_assert!(sheet.games.is_sorted_by_key(|game| game.line));
            prop_assert!(sheet.games.iter().all(|game| game.total <= 300));
        }
    }
}
