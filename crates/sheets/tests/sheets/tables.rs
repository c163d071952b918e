//! Where a file's tables are, and what stands over them.

use crate::{MARKS, check, check_totals, read};

const NIGHTS: &str = "Ola 2024-02-15 151 163, Jan 2024-02-15 122 187, Ola 2024-02-22 149 170, Jan 2024-02-22 140 133";

#[test]
fn two_nights_in_many_shapes() {
    for file in [
        "Dzień,Imię,Gra 1,Gra 2\n2024-02-15,Ola,151,163\n,Jan,122,187\n2024-02-22,Ola,149,170\n,Jan,140,133",
        "Dzień,Imię,Gra 1,Gra 2\n2024-02-15,Ola,151,163\n〃,Jan,122,187\n2024-02-22,Ola,149,170\n〃,Jan,140,133",
        "Liga 15.02.2024\nImię,Gra 1,Gra 2\nOla,151,163\nJan,122,187\n\nLiga 22.02.2024\nImię,Gra 1,Gra 2\nOla,149,170\nJan,140,133",
        "February 15, 2024\nOla,151,163,314\nJan,122,187,309\n22. Februar 2024\nOla,149,170,319\nJan,140,133,273",
        "2024-02-15,Gra 1,Gra 2\nOla,151,163\nJan,122,187\n2024-02-22,Gra 1,Gra 2\nOla,149,170\nJan,140,133",
        ",Ola,,Jan,\nDzień,Gra 1,Gra 2,Gra 1,Gra 2\n2024-02-15,151,163,122,187\n2024-02-22,149,170,140,133",
        "Dzień,Imię,G1,G2,Imię,G1,G2\n2024-02-15,Ola,151,163,Jan,122,187\n2024-02-22,Ola,149,170,Jan,140,133",
        "Date,Game,Ola,Jan\n2024-02-15,1,151,\n,2,163,\n,1,,122\n,2,,187\n2024-02-22,1,149,\n,2,170,\n,1,,140\n,2,,133",
        "Date Name Game 1 Game 2 Total\nFeb 15, 2024 Ola 151 163 314\nFeb 15, 2024 Jan 122 187 309\nFeb 22, 2024 Ola 149 170 319\nFeb 22, 2024 Jan 140 133 273",
        "Dzień       Imię  Gra 1  Gra 2\n2024-02-15  Ola   151    163\n            Jan   122    187\n2024-02-22  Ola   149    170\n            Jan   140    133",
        "## 2024-02-15\n\n| Imię | Gra 1 | Gra 2 |\n|:--|--:|--:|\n| Ola | 151 | 163 |\n| Jan | 122 | **187** |\n\n## 2024-02-22\n\n| Imię | Gra 1 | Gra 2 |\n|:--|--:|--:|\n| Ola | 149 | 170 |\nJan | 140 | 133",
        "Thursday 15 Feb 2024\nOla: 151, 163\nJan: 122, 187 = 309\n\n22 Feb 2024\nOla 149 170, Jan 140 133",
    ] {
        check_totals(file, NIGHTS, &[]);
    }
    let dates_inside = "Imię,Gra 1,Gra 2\n2024年2月15日,,\nOla,151,163\nJan,122,187\n2024年2月22日,,\nOla,149,170\nJan,140,133";
    check_totals(dates_inside, NIGHTS, &["2 caption-row (kept)", "5 caption-row (kept)"]);
}

#[test]
fn a_night_a_column() {
    let expected = "Ola 2024-02-15 151 163, Ola 2024-02-22 149 170";
    check_totals(",2024-02-15,,2024-02-22,\nImię,G1,G2,G1,G2\nOla,151,163,149,170", expected, &[]);
    check_totals(
        "Imię,15.02.2024,22.02.2024\nOla,151,149",
        "Ola 2024-02-15 151, Ola 2024-02-22 149",
        &[],
    );
    check_totals(
        "Imię,Tydzień 1,Tydzień 2,Razem\nOla,151,,151\nJan,122,140,262",
        "Ola 151, Jan 122 140",
        &[],
    );
    check_totals("Name,Week 1,Week 2\nOla,463,512", "", &["2 no-game"]);
}

#[test]
fn a_bowler_a_column() {
    check_totals(
        ",Ola,Max\nGame 1,151,122\nGame 2,163,187\nTotal,314,309",
        "Ola 151, Max 122, Ola 163, Max 187",
        &["4 summary-row"],
    );
    check_totals(
        "Date,Ola,Jan,Zwycięzca\n2024-02-15,151,122,Ola",
        "Ola 2024-02-15 151, Jan 2024-02-15 122",
        &["1 unsure-layout (kept)"],
    );
}

#[test]
fn tables_side_by_side() {
    let expected = "Ola 151 163, Jan 122 187, Ewa 149 170";
    check_totals(
        "Nr,Imię,G1,G2,Nr,Imię,G1,G2\n1,Ola,151,163,1,Jan,122,187\n,,,,2,Ewa,149,170",
        expected,
        &[],
    );
    check_totals(
        "Panie,G1,G2,,Panowie,G1,G2\nOla,151,163,,Jan,122,187\nEwa,149,170,,,,",
        expected,
        &[],
    );
    check_totals(
        "Name,G1,G2,,,\nOla,151,163,,Average,157\nJan,122,187,,Best,187\nEwa,149,170,,,",
        expected,
        &[],
    );
}

#[test]
fn a_name_over_a_table() {
    check_totals("Bowler: Ola\nDate,G1,G2\n2024-02-15,151,163", "Ola 2024-02-15 151 163", &[]);
    let file = "Ola\nG1,G2\n151,163\n\nJan\nG1,G2\n122,187";
    check_totals(file, "Ola 151 163, Jan 122 187", &["2 unsure-layout (kept)"]);
    check_totals("Thursday\nG1,G2\n151,163", "151 163", &[]);
}

#[test]
fn a_date_that_is_not_the_games_own_is_not_given_to_them() {
    for title in ["Printed 2024-05-01", "2024-01-01 to 2024-05-01", "Exported,2024-05-01"] {
        check_totals(&format!("{title}\nName,G1,G2\nOla,151,163"), "Ola 151 163", &[]);
    }
    check_totals("2024-05-01\nName,Week 1,Week 2\nOla,151,163", "Ola 151 163", &[]);
    check_totals(
        "2024-02-15\nName,Score\nOla,151\n22 Feb\nName,Score\nOla,163",
        "Ola 2024-02-15 151, Ola 163",
        &["4 caption-row (kept)"],
    );
    check_totals(
        "Date,Name,Score\n2024-02-15,Ola,151\n2024-02-15,Ewa,149\n,Jan,163",
        "Ola 2024-02-15 151, Ewa 2024-02-15 149, Jan 163",
        &[],
    );
}

#[test]
fn a_name_written_once_does_not_take_its_sum() {
    let file = "Imię,Score\nOla,121\n,133\n,254\nJan,122\n,140\n,262";
    check_totals(file, "Ola 121 133, Jan 122 140", &["4 summary-row", "7 summary-row"]);
}

#[test]
fn a_table_copied_from_a_printed_page() {
    let header = "Week Date Gm1 Gm2 Gm3 SS HCP HS Avg Before Avg After Todays Avg +/- Avg";
    let file = format!(
        "Bowler history\n{header}\n4 10/03/2025 144 144 144 0 50 582 154 154 0 0\n3 09/26/2025 141 149 290 50 390 155 154 145 -10\n\
         Page 1 of 2\n{header}\n2 09/19/2025 161 149 173 483 50 633 154 157 161 7\n1 09/12/2025 155 140 168 463 50 613 0 154 154 0"
    );
    let expected = "2025-09-26 141 149, 2025-09-19 161 149 173, 2025-09-12 155 140 168";
    check_totals(&file, expected, &["3 absent-score", "5 no-game"]);
    check_totals(
        "Bowler Name G1 G2\nOla Maria Nowak 151 163\nJan 122 187",
        "Ola Maria Nowak 151 163, Jan 122 187",
        &[],
    );
}

#[test]
fn a_diary() {
    let expected = "2024-04-13 148 163 139";
    for file in [
        "* Apr 13, 2024\n  - ran 5 km\n  - kręgle (148, 163, 139)",
        "2024-04-13: 148, 163, 139",
        "2024-04-13 19:30 bowled 148 163 and 139 on lane 32, average 150",
        "Apr 13, 2024, 148, 163, 139, 450",
        "13 de abril de 2024\nGame 1: 148\nGame 2: 163\nGame 3: 139",
        "2024年4月13日\nボウリング（148、163、139）",
        "Date,Scores\n2024-04-13,\"148, 163, 139\"",
    ] {
        check_totals(file, expected, &[]);
    }
    check_totals("2024-04-13\n- pushups (40, 35)\n- bowling (148, 163, 139)", expected, &[]);
}

#[test]
fn keys_are_no_names() {
    let file =
        format!("bowler: Ana\ndate: 2024-05-19\ngames:\n  - frames: {MARKS}\n    score: 167");
    check(&file, &["4 Ana 2024-05-19 @"], &[]);
    check_totals(
        "date: 2024-05-19\nscore: 151\ndate: 2024-05-26\nscore: 163",
        "2024-05-19 151, 2024-05-26 163",
        &[],
    );
}

#[test]
fn a_repeated_header_is_one_table() {
    let sheet = read("Name,Score\nOla,151\nName,Score\nJan,122\nName,G1,G2\nEwa,149,170");
    let tables: Vec<_> = sheet.tables.iter().map(|it| (it.line, it.sample.len())).collect();
    assert_eq!(tables, [(1, 2), (5, 1)]);
}

#[test]
fn a_bowler_who_is_always_ten_ahead_of_one_team_mate_is_no_handicap_row() {
    let file = "Week,Bowler,G1,G2\n1,Cy,170,171\n1,Di,180,181\n2,Cy,150,163\n2,Di,160,173";
    assert_eq!(read(file).games.len(), 8);
}

#[test]
fn one_bowlers_team_week_and_lanes_are_not_everyones() {
    let sheet = read("Bowler,Score,Week,Team,Lanes\nAna,150,1,Cats,7\nBo,160\nCy,170\nDi,180");
    let last = &sheet.games[3];
    assert_eq!([&last.week, &last.team, &last.lanes], [&None; 3]);
}
