//! Sheets that could be misread without a word. Each comes in rightly, or says what is in doubt.

use crate::{MARKS, check, check_totals, read};

const UNSURE: &str = "1 unsure-layout (kept)";
const HEADER: &str = "Imię,Gra 1,Gra 2,Gra 3";
const ROWS: &str = "Ola,151,163,149\nPiotr,122,187,140\nEwa,180,130,176";
const THREE: &str = "Ola 151 163 149, Piotr 122 187 140, Ewa 180 130 176";

#[test]
fn averages_and_best_games_under_unknown_labels_are_no_bowlers() {
    for (foot, problems) in [
        ("Średnia,151,160,155\nNajlepsza,180,187,176", &["5 team-row", "6 team-row"][..]),
        ("Najlepsza,180,187,176\nNajgorsza,122,130,140", &["5 team-row", "6 team-row"]),
        ("Najlepsza,180,187,176", &["5 team-row"]),
    ] {
        check_totals(&format!("{HEADER}\n{ROWS}\n{foot}"), THREE, problems);
    }
}

#[test]
fn each_night_may_have_its_averages() {
    let first = ROWS.replace('\n', "\n,");
    let second = "Ola,161,173,159\n,Piotr,112,147,150\n,Ewa,150,160,171";
    let sheet = read(format!(
        "Data,{HEADER}\n2024-02-01,{first}\n,Średnia,151,160,155\n2024-02-08,{second}\n,Średnia,141,160,160"
    ));
    assert_eq!(crate::problems(&sheet), ["5 team-row", "9 team-row"]);
    assert_eq!(sheet.games.len(), 18);
}

#[test]
fn a_row_that_adds_each_bowlers_handicap_is_no_bowler() {
    let rows = "Ola,151,163,149\nz wyr.,192,204,190\nPiotr,122,187,140\nz wyr.,194,259,212";
    let games = "Ola 151 163 149, Piotr 122 187 140";
    check_totals(&format!("{HEADER}\n{rows}"), games, &["3 team-row", "5 team-row"]);
}

#[test]
fn a_total_of_the_best_games_makes_no_one_absent() {
    check_totals(
        "Name,G1,G2,G3,G4,Total\nOla,151,163,149,170,484\nPiotr,122,187,140,133,460",
        "Ola 151 163 149 170, Piotr 122 187 140 133",
        &[],
    );
}

#[test]
fn scores_after_a_sum_are_in_doubt() {
    check_totals(
        "Имя,Игра 1,Игра 2,Всего,Финал\nОля,151,163,314,201\nПётр,122,187,309,144",
        "Оля 151 163, Пётр 122 187",
        &[UNSURE],
    );
    check_totals(
        "Name,Score,Spare %,Rev rate\nOla,151,62,280\nPiotr,122,71,255",
        "Ola 151, Piotr 122",
        &[],
    );
}

#[test]
fn headings_that_may_be_no_names_are_in_doubt() {
    let rows = "2024-02-01,3,150,171\n2024-02-08,4,161,190\n2024-02-15,3,143,155";
    assert_eq!(crate::problems(&read(format!("Data,Gier,Średnia,Najlepsza\n{rows}"))), [UNSURE]);
    check_totals(
        "Дата,Первая,Вторая,Третья\n2024-02-01,151,163,149",
        "2024-02-01 151 163 149",
        &[],
    );
}

#[test]
fn a_heading_may_hold_a_name_and_a_games_number() {
    for header in
        ["Ola G1,Ola G2,Piotr G1,Piotr G2", "Game 1 Ola,Game 2 Ola,Game 1 Piotr,Game 2 Piotr"]
    {
        let file = format!("Date,{header}\n2024-02-01,151,163,122,187");
        check_totals(&file, "Ola 2024-02-01 151 163, Piotr 2024-02-01 122 187", &[UNSURE]);
        let numbers: Vec<_> = read(&file).games.iter().map(|it| it.number).collect();
        assert_eq!(numbers, [1, 2, 1, 2].map(Some));
    }
}

#[test]
fn rows_that_count_up_are_games_in_any_language() {
    for [one, two] in [["第1局", "第2局"], ["Gra 1", "Gra 2"]] {
        let file = format!(",Ola,Piotr\n{one},151,122\n{two},163,187");
        check_totals(&file, "Ola 151, Piotr 122, Ola 163, Piotr 187", &[]);
    }
}

#[test]
fn two_bowlers_of_one_first_name_are_in_doubt() {
    let file = "Имя,Прізвище,G1,G2\nОля,Белова,151,163\nОля,Котова,122,187";
    check_totals(file, "Оля 151 163 122 187", &[UNSURE]);
}

#[test]
fn birthdays_are_no_days_of_play() {
    let rows = "Ola,1981-03-14,151,163\nPiotr,1994-11-02,122,187";
    check_totals(&format!("Imię,Ur.,G1,G2\n{rows}"), "Ola 151 163, Piotr 122 187", &[UNSURE]);
}

#[test]
fn a_date_may_take_three_columns() {
    for (header, date) in [
        ("Year,Month,Day", "2024,2,3"),
        ("Day,Month,Year", "3,Feb,2024"),
        ("Month,Day,Year", "2,3,2024"),
        ("سال,ماه,روز", "1402,11,14"),
    ] {
        check_totals(&format!("{header},Score\n{date},151"), "2024-02-03 151", &[]);
    }
}

#[test]
fn dates_of_other_languages_are_read_or_reported() {
    for date in ["pe 14.3.2025", "14 марта 2025 г.", "14/3/2568", "14. maaliskuuta 2025"] {
        check_totals(&format!("Kiedy,G1,G2\n{date},151,163"), "2025-03-14 151 163", &[]);
    }
    check_totals("Kiedy,G1,G2\n14 Μαρτίου 2025,151,163", "151 163", &["2 bad-date (kept)"]);
    check_totals(
        "Name,G1,G2\n2025-03-07\nOla,151,163\n14 Μαρτίου 2025\nOla,122,187",
        "Ola 2025-03-07 151 163, Ola 122 187",
        &["2 caption-row (kept)", "4 caption-row (kept)", "5 bad-date (kept)"],
    );
}

#[test]
fn a_diary_loses_no_score() {
    check_totals("2024-04-13 lane 12: 163, 188", "2024-04-13 163 188", &[]);
    check_totals("2024-04-13 bowling (48, 28, 39)", "2024-04-13 48 28 39", &[UNSURE]);
    check_totals("2024-04-13 bowling: 28, 48 and 3 strikes", "2024-04-13 28 48", &[UNSURE]);
    check_totals(
        "2024-04-13 bowling 163, 188\n2024-04-20 with the office 150, 171",
        "2024-04-13 163 188, 2024-04-20 150 171",
        &[UNSURE],
    );
    check_totals(
        "2024-04-13\n- bowling (163, 188)\n2024-04-20\n- bowling (150, 171) then 2 beers",
        "2024-04-13 163 188, 2024-04-20 150 171",
        &[],
    );
}

#[test]
fn a_diary_invents_no_game_and_no_bowler() {
    for rest in [" on lanes 31-32", ", 40 min wait"] {
        check_totals(&format!("Sept 21 2026 - 201, 167, 188{rest}"), "2026-09-21 201 167 188", &[]);
    }
    check_totals("Bowling 2026\nSept 14 - 156, 178, 143", "156 178 143", &["2 bad-date (kept)"]);
}

#[test]
fn a_slip_among_totals_gets_no_word_about_frames() {
    let file = "Name,G1,G2\nOla,151,(155)\nPiotr,122,1x0\nEwa,180,130";
    check_totals(file, "Ola 151, Piotr 122, Ewa 180 130", &["2 bad-total", "3 bad-total"]);
}

#[test]
fn a_row_of_dashes_under_the_header_hides_no_date() {
    check_totals(
        "Date,Name,G1,G2\n,,-,-\n2024-02-15,Ola,151,163\n,Piotr,122,187",
        "Ola 2024-02-15 151 163, Piotr 2024-02-15 122 187",
        &["2 no-game"],
    );
}

#[test]
fn each_game_may_have_its_ball() {
    let sheet = read("Name,Game 1,Ball 1,Game 2,Ball 2\nOla,151,Zen,163,Phaze II");
    let balls: Vec<_> = sheet.games.iter().map(|it| (it.total, it.ball.as_deref())).collect();
    assert_eq!(balls, [(151, Some("Zen")), (163, Some("Phaze II"))]);
}

#[test]
fn names_as_keys_over_their_scores() {
    check_totals(
        "Ola:\n  - 151\n  - 163\nPiotr:\n  - 122\n   - 187",
        "Ola 151 163, Piotr 122 187",
        &["2 unsure-layout (kept)"],
    );
    check_totals(
        "- pelaaja: Ola\n  pisteet: [151, 163]\n- pelaaja: Piotr\n  pisteet: [122, 187]",
        "Ola 151 163, Piotr 122 187",
        &["2 unsure-layout (kept)"],
    );
}

#[test]
fn a_row_with_two_totals_in_a_cell_is_no_header() {
    check_totals("Bob\t203  176\nAna\t151\t163", "Bob 203 176, Ana 151 163", &[UNSURE]);
}

#[test]
fn a_table_of_other_things_gets_no_word_about_frames() {
    for file in ["id,name,status\n1,Ola,ok\n2,Piotr,late", "nr,imię,stan\n1,Ola,3\n2,Piotr,7"] {
        let sheet = read(file);
        assert!(sheet.games.is_empty());
        let problems = crate::problems(&sheet);
        let is_plain = |it: &String| it.contains("no-game") || it.contains("unsure-layout");
        assert!(!problems.is_empty() && problems.iter().all(is_plain), "{problems:?}");
    }
}

#[test]
fn a_strike_may_be_typed_in_cyrillic() {
    check(&format!("Имя,Игра\nОля,{}", MARKS.replace('X', "Х")), &["2 Оля @"], &[]);
}

#[test]
fn a_strike_is_a_strike_in_every_letter_that_stands_for_one() {
    let sheet = |strike: &str| read(format!("Ola{}", format!(",{strike}").repeat(12)));
    assert_eq!(sheet("X").games.len(), 1);
    for strike in ["x", "Х", "х", "×", "╳"] {
        assert_eq!(sheet(strike), sheet("X"), "{strike}");
    }
}
