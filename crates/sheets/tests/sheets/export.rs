use pins_and_paws::bowling::{Ball, Game, NoTap, PinSet, Rules};
use pins_and_paws::calendar::Day;
use pins_and_paws_sheets::{SheetRow, write_sheet};

use crate::{game, problems, read};

#[test]
fn a_row_holds_all_of_a_finished_game() {
    let rules = Rules::default().with_no_tap(NoTap::new(9));
    let split = Ball::Standing(PinSet::new([7, 10]).unwrap());
    let balls = [Ball::Pins(0), Ball::Foul, split, Ball::Pins(1), Ball::Pins(9)]
        .into_iter()
        .chain([Ball::Pins(10); 9]);
    let game = Game::from_balls(balls, rules).unwrap();
    let (date, label) = (Day::new(2024, 2, 15), "Cup, 2024");
    let total = SheetRow {
        bowler: "Ana",
        date,
        label,
        score: 150,
        handicap: 27,
        rules,
        ..SheetRow::default()
    };
    assert_eq!(
        write_sheet([SheetRow { score: game.total(), game: Some(&game), ..total }, total]),
        "\u{feff}Bowler,Date,Label,Score,Handicap,Marks,Leaves,Scoring,No-tap,Series ID,Game no,Centre,Lanes,Oil,Ball,Note\r\n\
         Ana,2024-02-15,\"Cup, 2024\",249,27,0F (8)1 X X X X X X X XXX,F2B1=7+10 F3B1=9down,traditional,9,,,,,,,\r\n\
         Ana,2024-02-15,\"Cup, 2024\",150,27,,,traditional,9,,,,,,,\r\n"
    );
}

#[test]
fn names_stay_text_and_read_back() {
    let guarded = [
        "=1+1", "+Ana", "-Ana", "@Ana", "＝A1", "007", "4-7", "'t Hooft", "TRUE", "March 3",
        "Total", "Max", "=\"a\"",
    ];
    for name in
        guarded.into_iter().chain(["Ana", "Nan", "Name", "Score", "Al \"Big\"", "a;b", "سارا"])
    {
        let named = SheetRow { bowler: name, label: name, handicap: 5, ..SheetRow::default() };
        let misses = game(&"-- ".repeat(10));
        let file = write_sheet([
            SheetRow { score: 150, ..named },
            SheetRow { game: Some(&misses), ..named },
        ]);
        let row = file.lines().nth(1).unwrap();
        assert_eq!(row.trim_start_matches('"').starts_with('\''), guarded.contains(&name), "{row}");

        let sheet = read(&file);
        assert_eq!((sheet.games.len(), problems(&sheet)), (2, vec![]), "{file}");
        for game in sheet.games {
            assert_eq!((game.bowler.as_deref(), game.label.as_deref()), (Some(name), Some(name)));
        }
    }
}

#[test]
fn a_total_with_no_name_or_date_is_no_summary() {
    let row = |bowler| SheetRow { bowler, score: 150, ..SheetRow::default() };
    assert_eq!(read(write_sheet(["Ana", ""].map(row))).games.len(), 2);
}

#[test]
fn a_line_break_in_a_note_starts_no_row() {
    let row = SheetRow { bowler: "Ana", score: 150, note: "one\n=2", ..SheetRow::default() };
    let file = write_sheet([row]);
    assert!(file.ends_with(",\"one\n=2\"\r\n"), "{file}");
    let sheet = read(file);
    assert_eq!((sheet.games[0].note.as_deref(), problems(&sheet)), (Some("one =2"), vec![]));
}

#[test]
fn a_baker_game_reads_back_with_its_team_and_bowlers() {
    let bowled = game(crate::MARKS);
    let own = SheetRow { bowler: "Ana", score: 167, game: Some(&bowled), ..SheetRow::default() };
    for bowlers in [["Ana", "Bo", "=Cy", "Di", "Total"].repeat(2), vec!["Ana"; 10]] {
        let baker = Some(("Owls", bowlers.clone().try_into().unwrap()));
        let sheet = read(write_sheet([own, SheetRow { bowler: "", baker, ..own }]));
        let [own, team] = &sheet.games[..] else { panic!("{sheet:?}") };
        assert_eq!(
            (own.bowler.as_deref(), &own.baker, problems(&sheet)),
            (Some("Ana"), &None, vec![])
        );
        assert_eq!((&team.bowler, team.team.as_deref(), team.total), (&None, Some("Owls"), 167));
        assert_eq!(team.baker.as_deref().unwrap(), bowlers);
    }
}
