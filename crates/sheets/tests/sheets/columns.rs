//! Columns judged by what they hold. The headings are in languages that the reader has no words of.

use pins_and_paws::bowling::{Ball, PinSet};
use pins_and_paws_sheets::{ColumnRole, ProblemCause, RowCause};

use crate::{FRAMES, MARKS, PADDED, ball_headings, check, check_totals, read};

const UNSURE: &str = "1 unsure-layout (kept)";
const TWO: &str = "Ola 151 163 149, Piotr 122 187 140";

#[test]
fn headings_that_count_up_are_games_in_any_language() {
    for header in [
        "Imię,Gra 1,Gra 2,Gra 3",
        "Όνομα,1ο,2ο,3ο",
        "ชื่อ,เกม1,เกม2,เกม3",
        "Név,1. kör,2. kör,3. kör",
        "Ad,R1,R2,R3",
        "Spelare,S1,S2,S3",
        ",1,2,3",
    ] {
        check_totals(&format!("{header}\nOla,151,163,149\nPiotr,122,187,140"), TWO, &[]);
    }
}

#[test]
fn a_sum_proves_which_columns_are_games() {
    for file in [
        "Imię,Pierwsza,Druga,Trzecia,Razem\nOla,151,163,149,463\nPiotr,122,187,140,449",
        "Miejsce,Imię,Razem,Pierwsza,Druga,Trzecia,Średnia\n1,Ola,463,151,163,149,154\n2,Piotr,449,122,187,140,150",
        "Imię,Wejściowa,Gra 1,Gra 2,Gra 3,Razem,Najlepsza\nOla,158,151,163,149,463,163\nPiotr,133,122,187,140,449,187",
        "Ola,151,163,149,463\nPiotr,122,187,140,449",
    ] {
        check_totals(file, TWO, &[]);
    }
}

#[test]
fn a_handicap_shows_in_the_sum() {
    let file = "Imię,Wyr,Gra 1,Gra 2,Gra 3,Razem\nOla,41,151,163,149,586\nPiotr,72,122,187,140,665";
    check_totals(file, TWO, &[]);
    assert_eq!(read(file).games[3].handicap, Some(72));
    let for_the_series = read("Name,G1,G2,G3,Hcp,Total\nOla,151,163,149,123,586");
    assert_eq!((for_the_series.games.len(), for_the_series.games[0].handicap), (3, None));
}

#[test]
fn games_that_are_written_again_with_a_handicap_come_in_once() {
    for file in [
        "Imię,Wyr,G1,G2,G3,G1,G2,G3\nOla,41,151,163,149,192,204,190\nPiotr,72,122,187,140,194,259,212",
        "Imię,Wyr,G1,G2,G3,G1,G2,G3\nOla,41,192,204,190,151,163,149\nPiotr,72,194,259,212,122,187,140",
        "Imię,Wyr,Gra 1,Z 1,Gra 2,Z 2,Gra 3,Z 3\nOla,41,151,192,163,204,149,190\nPiotr,72,122,194,187,259,140,212",
        "Imię,Gra 1,Pkt 1,Gra 2,Pkt 2,Gra 3,Pkt 3\nOla,151,1,163,0,149,1\nPiotr,122,0,187,1,140,0",
    ] {
        check_totals(file, TWO, &[]);
    }
    let unexplained =
        "Imię,G1,G2,G3,G1,G2,G3\nOla,151,163,149,192,204,190\nPiotr,122,187,140,194,259,212";
    check_totals(unexplained, TWO, &[UNSURE]);
    check_totals("Imię,G1,G2,G1,G2\nOla,151,163,149,192", "Ola 151 163 149 192", &[UNSURE]);
}

#[test]
fn standings_hold_no_games() {
    for file in [
        "Imię,Średnia,Gry,Kręgle\nOla,140,2,280\nPiotr,145.5,2,291",
        "Imię,Gry,Kręgle,Średnia\nOla,12,1812,151\nPiotr,9,1269,141",
        "Name,Games,Total,High\nOla,2,280,151\nPiotr,1,150,150",
    ] {
        check_totals(file, "", &["2 summary-row", "3 summary-row"]);
    }
}

#[test]
fn what_runs_down_a_log_is_no_game() {
    let file = "Date,Score,Dotąd\n2024-02-01,150,150\n2024-02-08,170,160\n2024-02-15,130,150";
    check_totals(file, "2024-02-01 150, 2024-02-08 170, 2024-02-15 130", &[]);
    let frames = [20, 39, 48, 66, 74, 84, 90, 120, 148, 167].map(|total| format!("Ola,{total}"));
    let sheet = read(format!("Name,Score\n{}", frames.join("\n")));
    assert!(sheet.tables[0].columns[1].unsure);
}

#[test]
fn league_points_are_no_scores() {
    check_totals("Name,Points,Wynik\nOla,2,151\nPiotr,0,122", "Ola 151, Piotr 122", &[UNSURE]);
    check_totals("Name,Game,Resultado\nAna,1,150", "Ana 150", &[UNSURE]);
}

#[test]
fn names_or_scores_that_go_unused_are_named() {
    for (file, expected) in [
        ("Name,Score,Rywal\nOla,151,163\nPiotr,122,187", &["Rywal"][..]),
        ("Name,G1,G2,Dogrywka\nOla,151,163,149\nPiotr,122,187,140", &["Dogrywka"]),
        ("Imię,Nazwisko,G1,G2\nOla,Nowak,151,163\nPiotr,Lis,122,187", &["Imię", "Nazwisko"]),
        (
            "Date,Kręgielnia,G1,G2\n2024-02-01,Arkadia,151,163\n2024-02-08,Hulakula,122,187",
            &["Kręgielnia"],
        ),
    ] {
        let columns = expected.iter().map(|&it| it.into()).collect();
        let causes: Vec<_> = read(file).problems.into_iter().map(|it| it.cause).collect();
        assert_eq!(causes, [ProblemCause::Row(RowCause::UnsureLayout { columns })], "{file}");
    }
}

#[test]
fn a_plain_sheet_with_other_columns_gets_no_question() {
    check_totals(
        "Name,Age,Mood,Lane,Score,Strikes,Average,Weight\nOla,34,tired,7,151,3,158,150\nPiotr,61,fine,8,122,1,133,190",
        "Ola 151, Piotr 122",
        &[],
    );
}

#[test]
fn an_absentee_shows_in_the_sum() {
    let rows = "Ola,151,163,149,463\nEwa,144,144,144,0\nJan,130,171,156,327\nPiotr,122,187,140,450";
    let file = format!("Imię,G1,G2,G3,Razem\n{rows}");
    let problems = ["3 absent-score", "4 absent-score", "5 sum-mismatch (kept)"];
    check_totals(&file, "Ola 151 163 149, Jan 171 156, Piotr 122 187 140", &problems);
    let columns: Vec<_> = read(&file).problems.iter().map(|it| it.column).collect();
    assert_eq!(columns, [None, Some(1), None]);
}

#[test]
fn marked_absences_and_zeros_are_left_out_cell_by_cell() {
    let file = "Name,G1,G2,G3\nOla,BL,163,0\nBlind,140,140,140\nPiotr,122,18O,140";
    let problems = ["2 absent-score", "2 placeholder-zero", "3 absent-score", "4 bad-total"];
    check_totals(file, "Ola 163, Piotr 122 140", &problems);
    let columns: Vec<_> = read(file).problems.iter().map(|it| it.column).collect();
    assert_eq!(columns, [Some(1), Some(3), None, Some(2)]);
}

#[test]
fn a_teams_rows_show_in_their_figures() {
    let header = "Imię,Gra 1,Gra 2,Gra 3";
    let bowlers = "Ola,151,163,149\nPiotr,122,187,140";
    let below = "Wyrównanie,45,45,45\nDrużyna,273,350,289\nZ wyr.,318,395,334\nPunkty,2,0,2";
    let problems = ["4 team-row", "5 team-row", "6 team-row", "7 team-row"];
    check_totals(&format!("{header}\n{bowlers}\n{below}"), TWO, &problems);
    check_totals(&format!("{header}\nOrły,273,350,289\n{bowlers}"), TWO, &["2 team-row"]);
    check_totals(&format!("{header}\n{bowlers}\nŚrednia,136.5,175,144.5"), TWO, &["4 team-row"]);
}

#[test]
fn frames_and_balls_under_any_headings() {
    let frames: Vec<String> = (1..=10).map(|frame| format!("Ramka {frame}")).collect();
    check(&format!("Imię,{},Wynik\nAna,{FRAMES},167", frames.join(",")), &["2 Ana @"], &[]);
    check(
        &format!("Imię,{}\nAna,{PADDED}", ball_headings("Ramka {F} rzut {B}")),
        &["2 Ana @"],
        &[],
    );
    check(&format!("Imię,Zapis\nAna,{MARKS}"), &["2 Ana @"], &[]);
}

#[test]
fn running_totals_are_their_game_once() {
    let (header, running) = ("Name,1,2,3,4,5,6,7,8,9,10", "20,39,48,66,74,84,90,120,148,167");
    check(&format!("{header}\nAna,{running}"), &["2 Ana 167"], &[]);
    check(
        &format!("{header}\nAna,{FRAMES}\nScore,{running}\nBo,{FRAMES}\n,{running}"),
        &["2 Ana @", "4 Bo @"],
        &[],
    );
    check(&format!("{header}\nAna,{running}\n,{FRAMES}"), &["2 Ana @"], &[]);
    check(&format!("Ana,{FRAMES}\n,{running}"), &["1 Ana @"], &[]);
    check(
        &format!("{header}\nAna,{FRAMES}\n,{}", running.replace("167", "168")),
        &["2 Ana @"],
        &["3 total-mismatch (kept)"],
    );
    check(&format!("{header},Total\nAna,20,19,9,18,8,10,6,30,28,19,167"), &["2 Ana 167"], &[]);
}

#[test]
fn a_miss_that_a_spreadsheet_moved_is_put_back_if_the_total_shows_it() {
    let (header, frames) = ("Name,1,2,3,4,5,6,7,8,9,10", FRAMES.replace("9-", "-9"));
    check(&format!("{header},Total\nAna,{frames},167"), &["2 Ana @"], &[]);
    check_totals(&format!("{header}\nAna,{frames}"), "Ana 158", &[UNSURE]);
}

#[test]
fn lightning_bowl() {
    let frames: Vec<String> = (1..=10).map(|frame| format!("Frame {frame}")).collect();
    let file = format!(
        "Game,Date,{},Total Score,Frame Scores,League,Practice,Clean,Perfect,Series,Series ID,Patterns,Balls,Notes,isPinMode,{}\n\
         17f-a,3/21/2025,10,7 / 3,9 / 0,10,0 / 8,8 / 2,0 / 6,10,10,10 / 8 / 1,167,\"20, 39, 48, 66\",Friday,false,false,false,true,s1,Chameleon,Phaze II,Dry,true,,,\"4,7,10\",,10,10",
        frames.join(","),
        ball_headings("Frame {F} Throw {B}"),
    );
    check(&file, &["2 2025-03-21 167 X (7)/ 9- X -8 8/ -6 X X X81"], &[]);
    let game = read(&file).games.remove(0);
    assert_eq!(game.balls.unwrap()[3], Ball::Standing(PinSet::new([10]).unwrap()));
    let details = [game.label, game.oil, game.ball, game.note].map(Option::unwrap);
    assert_eq!(details, ["Friday", "Chameleon", "Phaze II", "Dry"]);
}

#[test]
fn several_names_over_the_frames_make_a_baker_game() {
    let sheet = read(include_str!("../../../../tests/fixtures/sheets/bowler-per-ball.csv"));
    let baker = &sheet.games[2];
    assert_eq!((&baker.bowler, baker.team.as_deref()), (&None, Some("Owls")));
    assert_eq!(baker.baker.as_deref().unwrap(), ["Orla", "Teo", "Wren", "Ivo", "Sal"].repeat(2));
    assert_eq!(sheet.tables[0].columns[3].role, ColumnRole::FrameBowler);
}

#[test]
fn a_heading_with_a_range_in_it_is_no_game() {
    check_totals("Name,Score,Games150-199\nOla,151,1", "Ola 151", &[]);
}
