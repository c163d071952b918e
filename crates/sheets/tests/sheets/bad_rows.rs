use crate::{BALLS, FRAMES, MARKS, PADDED, ball_headings, check, read};

const OPEN: &str = "1,9,5,4,8,1,5,0,6,3,10,7,0,6,2,9,0,6,3";

#[test]
fn a_bad_row_is_reported_and_the_others_come_in() {
    for (row, problem) in [
        (OPEN.strip_suffix(",3").unwrap().to_owned(), "unfinished-game"),
        (format!("{OPEN},4"), "game-over"),
        (format!("{OPEN},19"), "game-over"),
        (OPEN.replacen("1,9", "19", 1), "too-many-pins"),
        (OPEN.replacen("8,1", "8,3", 1), "too-many-pins"),
        (OPEN.replacen("8,1", "8,", 1), "empty-cell"),
        (OPEN.replacen("8,1", "8,Q", 1), "unknown-mark"),
        (format!("Q,{OPEN}"), "unknown-mark"),
        (FRAMES.replace("9-", "9"), "not-one-frame"),
        (MARKS.replace("9-", "9Q"), "unknown-mark"),
        ("X 7/".to_owned(), "unfinished-game"),
        ("150,160,170".to_owned(), "several-totals"),
        ("301".to_owned(), "bad-total"),
        (String::new(), "no-game"),
    ] {
        check(
            &format!("Ana,{BALLS}\nBo,{row}\nCy,{BALLS}"),
            &["1 Ana @", "3 Cy @"],
            &[&format!("2 {problem}")],
        );
    }
}

#[test]
fn a_bad_first_row_is_no_title() {
    check(&format!("Bo: X 7/ 9Q X\nAna: {MARKS}"), &["2 Ana @"], &["1 unknown-mark"]);
}

#[test]
fn a_problem_names_the_frame_and_the_ball() {
    let problem = read(format!("Bo,{}", OPEN.replacen("8,1", "8,3", 1))).problems.remove(0);
    assert_eq!((problem.frame, problem.ball), (Some(3), Some(2)));
    assert_eq!(
        problem.message,
        "Frame 3, ball 2: 3 pins cannot fall with 2 standing. Enter 0 to 2."
    );
}

#[test]
fn padding_that_reads_both_ways_is_reported_unless_a_total_settles_it() {
    let row = "Ana,10,0,5,4,3,3,3,3,3,3,3,3,3,3,3,3,3,4,6,2";
    check(row, &[], &["1 ambiguous-padding"]);
    check(&format!("{row},79"), &["1 Ana 79 X 54 33 33 33 33 33 33 34 62"], &[]);
    check(&format!("{row},75"), &["1 Ana 75 X -5 43 33 33 33 33 33 33 4/2"], &[]);
}

#[test]
fn ball_columns_keep_each_ball_in_its_frame() {
    let header = format!("Name,Score,{}", ball_headings("f{F}_t{B}"));
    for (balls, problem) in [
        (PADDED.replacen("10,,", "10,5,", 1), "2 extra-ball"),
        (PADDED.replacen("9,0", "9,", 1), "2 empty-cell"),
        (PADDED.replacen("10,,", ",10,", 1), "2 empty-cell"),
        (PADDED.replace("10,8,1", "10,8,"), "2 unfinished-game"),
        (PADDED.replace("10,8,1", "7,2,1"), "2 extra-ball"),
        (format!("{PADDED},4"), "2 extra-cells"),
    ] {
        check(&format!("{header}\nAna,,{balls}"), &[], &[problem]);
    }
}

#[test]
fn frame_columns_keep_each_frame_in_its_cell() {
    for (frames, problem) in [
        (FRAMES.replace("9-", "9"), "2 not-one-frame"),
        (FRAMES.replace("9-", ""), "2 not-one-frame"),
        (FRAMES.replace("X,7/,9-", "X7/,9-,"), "2 not-one-frame"),
        (FRAMES.replacen('X', "10", 1), "2 ambiguous-ten"),
        (FRAMES.replace("9-", "2-Jul"), "2 unread-cell"),
    ] {
        check(&format!("Name,1,2,3,4,5,6,7,8,9,10\nAna,{frames}"), &[], &[problem]);
    }
}

#[test]
fn a_game_comes_in_when_only_a_detail_is_wrong() {
    for (heading, cell, problem) in [
        ("Total", "170", "total-mismatch"),
        ("Total", "#REF!", "bad-total"),
        ("Date", "31/02/2024", "bad-date"),
        ("Handicap", "lots", "bad-handicap"),
        ("Scoring", "duckpin", "bad-rules"),
        ("Leaves", "F2B1=7", "bad-leave"),
    ] {
        check(
            &format!("Name,Game,{heading}\nAna,{MARKS},{cell}"),
            &["2 Ana @"],
            &[&format!("2 {problem} (kept)")],
        );
    }
    check(&format!("Ana,{BALLS},177"), &["1 Ana @"], &["1 total-mismatch (kept)"]);
    check(&format!("Name,Game,Hdcp,Total\nAna,{MARKS},20,187"), &["2 Ana @"], &[]);
}

#[test]
fn a_summary_row_is_never_a_game() {
    let table = "Name,Date,Score\nAna,2024-02-15,150";
    for row in [
        "Total,,150",
        "AVERAGE:,,150",
        ",Avg,150",
        "Ana average,,150",
        "High game,,150",
        "Max,,150",
        ",,150",
        "میانگین,,۱۵۰",
    ] {
        check(&format!("{table}\n{row}"), &["2 Ana 2024-02-15 150"], &["3 summary-row"]);
    }
    check(&format!("Ana,{BALLS}\nTotal,{BALLS}"), &["1 Ana @"], &["2 summary-row"]);
    check(
        &format!("{table}\nMax,2024-02-15,160"),
        &["2 Ana 2024-02-15 150", "3 Max 2024-02-15 160"],
        &[],
    );
    check("Name,Score\nAna,150\nMax,160", &["2 Ana 150", "3 Max 160"], &[]);
}

#[test]
fn a_name_has_a_limit() {
    check(&format!("Name,Score\n{},150", "a".repeat(101)), &[], &["2 long-name"]);
}

#[test]
fn dashes_and_a_templates_zeros_are_no_game_of_0() {
    let header = format!("Name,Score,{}", ball_headings("f{F}_t{B}"));
    let [dashes, zeros] = [",-", ",0"].map(|cell| cell.repeat(22));
    let file = format!("{header}\n{dashes}\nAna,167,{PADDED}\nBo{dashes}\n{zeros}");
    check(&file, &["3 Ana @"], &["2 no-game", "4 no-game", "5 placeholder-zero"]);
}

#[test]
fn a_spreadsheets_error_among_the_balls_is_no_note() {
    check(&format!("Ana,#REF!,{BALLS}"), &[], &["1 unknown-mark"]);
}

#[test]
fn a_ball_written_as_a_word_is_no_note() {
    for row in [format!("Ana,Strike,{BALLS}"), format!("Ana,{BALLS},foul")] {
        let sheet = crate::read(&row);
        assert!(sheet.games.is_empty() && sheet.problems[0].skipped, "{row}");
    }
}

#[test]
fn text_with_no_table_is_reported_line_by_line() {
    check("Dear Ana\n\nSee you on Thursday", &[], &["1 no-game", "3 no-game"]);
}
