use pins_and_paws::bowling::{Ball, PinSet};
use pins_and_paws_sheets::read_sheet;

use crate::{
    BALLS, FRAMES, MARKS, PADDED, ZERO_PADDED, ball_headings, check, games, options, problems, read,
};

const TEN: &str = "1,2,3,4,5,6,7,8,9,10";

#[test]
fn rows_with_no_header() {
    for row in [
        format!("Ana,{BALLS}"),
        format!("Ana,{BALLS},,,,"),
        format!("Ana,{BALLS},167"),
        format!("Ana,167,{BALLS}"),
        format!("Ana,{PADDED}"),
        format!("Ana,{ZERO_PADDED}"),
        format!("Ana,{ZERO_PADDED},167,good night"),
        format!("Ana,{FRAMES}"),
        format!("Ana,{FRAMES},167"),
        format!("Ana,{MARKS}"),
        format!("Ana,\"{BALLS}\""),
        format!("Ana,Highland Lanes,{BALLS}"),
        format!("17,Ana,{BALLS}"),
        format!("Ana: {MARKS}"),
        format!("Ana:{}", MARKS.replace(' ', "")),
        format!("Ana: {MARKS} = 167"),
        format!("Ana: {BALLS}"),
        format!("Ana: {}", ZERO_PADDED.replace(',', " ")),
        format!("Ana:,{BALLS}"),
        format!("Ana {MARKS}"),
        format!("Ana\t{MARKS}"),
        format!("Ana،{}", BALLS.replace(',', "،")),
        "Ana: X|7/|9-|X|-8|8/|-6|X|X|X||81".to_owned(),
        "Ana,X,7,/,9,-,X,-,8,8,/,-,6,X,X,X,8,1".to_owned(),
        "Ana,10,07,03,09,00,10,00,08,08,02,00,06,10,10,10,08,01".to_owned(),
        "Ana,۱۰,۷,۳,۹,۰,۱۰,۰,۸,۸,۲,۰,۶,۱۰,۱۰,۱۰,۸,۱".to_owned(),
    ] {
        check(&row, &["1 Ana @"], &[]);
    }
    for row in [MARKS, BALLS, FRAMES, PADDED] {
        check(row, &["1 @"], &[]);
    }
}

#[test]
fn dates_in_rows_with_no_header() {
    for row in [
        format!("Ana,2024-02-15,{BALLS}"),
        format!("15/02/2024,Ana,{FRAMES}"),
        format!("Ana,February 15 2024 08:26:55,{MARKS}"),
        format!("Ana,{BALLS},2024-02-15"),
        format!("2024-02-15 Ana: {MARKS}"),
        format!("Ana 2024-02-15 {MARKS}"),
    ] {
        check(&row, &["1 Ana 2024-02-15 @"], &[]);
    }
}

#[test]
fn names_that_look_like_something_else() {
    for name in [
        "Max",
        "Fox",
        "Gus",
        "Player 1",
        "Malcolm X",
        "Nan",
        "Jo",
        "May",
        "Average Joe",
        "Name",
        "Game",
        "李",
    ] {
        let expected = [format!("1 {name} @"), format!("2 {name} @")];
        let expected = [expected[0].as_str(), expected[1].as_str()];
        check(&format!("{name},{BALLS}\n{name},{FRAMES}"), &expected, &[]);
        check(&format!("{name}: {MARKS}\n{name}: {BALLS}"), &expected, &[]);
    }
}

#[test]
fn a_column_for_each_ball() {
    for pattern in [
        "f{F}_t{B}",
        "Frame{F}Ball{B}",
        "FRAME {F} - ROLL {B}",
        "F{F}B{B}",
        "{F}.{B}",
        "فریم {F} پرتاب {B}",
    ] {
        let header =
            format!("bowler,date,location,game_num,score,strike_cnt,{}", ball_headings(pattern));
        let rows = [
            format!("Ana,2-15-2024,union,1,167,5,{PADDED}"),
            format!("Bo,2-6-2024,union,2,167,5,{ZERO_PADDED}"),
        ];
        let file = format!("{header}\n{}\nCy,2-6-2024,union,3,97,,,,,,", rows.join("\n"));
        check(&file, &["2 Ana 2024-02-15 @", "3 Bo 2024-02-06 @", "4 Cy 2024-02-06 97"], &[]);
    }
}

#[test]
fn fouls_padding_and_boxed_strikes_in_ball_columns() {
    let header = format!("Name,Score,{}", ball_headings("f{F}_t{B}"));
    let misses = ",0,0".repeat(7);
    check(
        &format!("{header}\nAna,,F,10,,X{misses},07,2,0"),
        &["2 Ana 39 F/ X -- -- -- -- -- -- -- 72"],
        &[],
    );
    check(
        &format!("{header}\nAna,,10.0,NaN,1,F{misses},10,0,0"),
        &["2 Ana 22 X 1F -- -- -- -- -- -- -- X--"],
        &[],
    );
    check(&format!("{header}\nAna,150{}", ",0".repeat(21)), &["2 Ana 150"], &[]);
    check(
        &format!("{header}\nAna,0{}", ",0".repeat(21)),
        &["2 Ana 0 -- -- -- -- -- -- -- -- -- --"],
        &[],
    );
}

#[test]
fn two_hundred_columns_with_leaves_and_a_summary_row() {
    let others: Vec<String> = (1..=170).map(|n| format!("Frame{}Speed{n}", n % 10 + 1)).collect();
    let leaves = "Frame2Ball1Pins,Frame3Ball1Pins,Frame5Ball2Pins";
    let header = format!(
        "Date,{},{leaves},Frame1Score,{}",
        ball_headings("Frame{F}Ball{B}"),
        others.join(",")
    );
    let rest = ",20".repeat(171);
    let summary = format!("Average,{}9,,,{rest}", "8.5,".repeat(20));
    let file =
        format!("{header}\nOctober 22 2021 08:26:55,{PADDED},4/7/2010,10,7-Apr{rest}\n{summary}");
    check(&file, &["2 2021-10-22 167 X (7)/ 9- X -8 8/ -6 X X X81"], &["3 summary-row"]);
    let balls = read(&file).games.remove(0).balls.unwrap();
    let leave = |pins: &[u8]| Ball::Standing(PinSet::new(pins.iter().copied()).unwrap());
    assert_eq!([balls[1], balls[3], balls[7]], [leave(&[4, 7, 10]), leave(&[10]), leave(&[4, 7])]);
}

#[test]
fn a_column_for_each_frame() {
    let named: Vec<String> = (1..=10).map(|frame| format!("Frame {frame}")).collect();
    for frames in [TEN.to_owned(), named.join(",")] {
        check(
            &format!("Name,{frames},Total\nAna,{FRAMES},167\nBo,,,,,,,,,,,150"),
            &["2 Ana @", "3 Bo 150"],
            &[],
        );
    }
    check(&format!(",{TEN}\nAna,{FRAMES}"), &["2 Ana @"], &[]);
    check(&format!("Name,{TEN}\nAna,x,7 3,9-0,X,'-8,\"8,2\",06,X,X,10 8 1"), &["2 Ana @"], &[]);
    check(&format!("Name,{TEN},Total\nAna,10,7/,9-,10,-8,8/,-6,10,10,X81,167"), &["2 Ana @"], &[]);
    check("Total,10,9,8,7,6,5,4,3,2,1,Name\n167,X81,X,X,-6,8/,-8,X,9-,7/,X,Ana", &["2 Ana @"], &[]);
    let [numbers, frames] = [TEN, FRAMES].map(|cells| cells.replace(',', " | "));
    check(&format!("| Name | {numbers} |\n|---|---|\n| Ana | {frames} |"), &["3 Ana @"], &[]);
}

#[test]
fn headings_that_span_a_frames_balls() {
    let merged = format!("Name,{},,,Total", TEN.replace(',', ",,"));
    let rows = format!("Bo,{}X,X,X,300\nAna,{PADDED},167", "X,,".repeat(9));
    check(&format!("{merged}\n{rows}"), &["2 Bo 300 X X X X X X X X X XXX", "3 Ana @"], &[]);
    for balls in [ball_headings("{B}"), ball_headings("Ball {B}")] {
        check(&format!("{merged}\n,{balls},\nAna,{PADDED},167"), &["3 Ana @"], &[]);
    }
}

#[test]
fn balls_numbered_through_the_game() {
    let rolls: Vec<String> = (1..=21).map(|roll| format!("Roll{roll}")).collect();
    check(
        &format!("Player,{}\nAna,{BALLS}\nBo,{ZERO_PADDED}", rolls.join(",")),
        &["2 Ana @", "3 Bo @"],
        &[],
    );
}

#[test]
fn the_whole_game_in_one_cell() {
    let rows = format!("Ana,2024-02-15,{MARKS}\nBo,,\"{BALLS}\"\nCy,,180\nDi,,{BALLS}");
    check(
        &format!("Name,Date,Game\n{rows}"),
        &["2 Ana 2024-02-15 @", "3 Bo @", "4 Cy 180", "5 Di @"],
        &[],
    );
    check(
        &format!("Name,Game,Marks,Score\nAna,1,{MARKS},167\nBo,Game 2,,150"),
        &["2 Ana @", "3 Bo 150"],
        &[],
    );
    check(&format!("Name,How it went,Score\nAna,{MARKS},167"), &["2 Ana @"], &[]);
    check(&format!("نام,تاريخ,بازي\nسارا,۱۴۰۳/۰۵/۱۲,{MARKS}"), &["2 سارا 2024-08-02 @"], &[]);
}

#[test]
fn totals_alone() {
    check(
        "Date,Score\n2024-02-15,150\n2024-02-16,1.67E+02",
        &["2 2024-02-15 150", "3 2024-02-16 167"],
        &[],
    );
    check("Score\n150\n160", &["2 150", "3 160"], &[]);
    check("Ana,150\nBo: 99", &["1 Ana 150", "2 Bo 99"], &["1 unsure-layout (kept)"]);
    check("Name,Total,Handicap,Scratch\nAna,180,30,150", &["2 Ana 150"], &[]);
    check("First name,Last name,Score\nAna,Diaz,150", &["2 Ana Diaz 150"], &[]);
    check("G2,G1,Name\n170,150,Ana", &["2 Ana 150", "2 Ana 170"], &[]);
    for games in ["Game 1,Game 2,Game 3", "G1,G2,G3", "1,2,3"] {
        check(&format!("Name,{games},Total\nAna,150,,170,320"), &["2 Ana 150", "2 Ana 170"], &[]);
    }
}

#[test]
fn titles_and_a_second_table() {
    let file = format!(
        "Tuesday league\nPlayers,12\n,,\nName,Game\nAna,{MARKS}\n\nName,{TEN}\nBo,{FRAMES}"
    );
    check(&file, &["5 Ana @", "8 Bo @"], &[]);
    assert_eq!(read(&file).title_lines, [1, 2]);
    check(&format!("Scores\nSeason 2024\nWeek: 12\nAna,{BALLS}"), &["4 Ana @"], &[]);
    assert_eq!(read("Name,Age,Score\nAna,4,150").unused_columns, ["Age"]);
}

#[test]
fn spellings_of_one_name_are_one_bowler() {
    let file = "Name,Score\nعلی کیا,100\nعلي كيا,101\nMary Ann,102\n  MARY  ann ,103";
    check(file, &["2 علی کیا 100", "3 علی کیا 101", "4 Mary Ann 102", "5 Mary Ann 103"], &[]);
}

#[test]
fn rules_come_from_the_row_or_else_the_options() {
    let file =
        "Name,Game,No-tap,Scoring\nAna,9 9 9 9 9 9 9 9 9 9 9 9,,\nBo,XXXXXXXXXX,no,current-frame";
    let sheet = read_sheet(file, &options(r#"{"rules":{"noTap":9}}"#)).unwrap();
    assert_eq!(games(&sheet), ["2 Ana 300 X X X X X X X X X XXX", "3 Bo 300 X X X X X X X X X X"]);
    assert!(problems(&sheet).is_empty());
}
