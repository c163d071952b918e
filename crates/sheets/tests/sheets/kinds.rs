//! Each kind of sheet in several of the forms that people give it.

use crate::{FRAMES, MARKS, PADDED, check, check_totals, games, options, problems, read};
use pins_and_paws_sheets::{FileKind, SheetError, read_sheet};

const UNSURE: &str = "1 unsure-layout (kept)";
const RUNNING: [u16; 10] = [20, 39, 48, 66, 74, 84, 90, 120, 148, 167];
const TWO: &str = "Ola 151 163, Jan 122 187";

/// Each frame of the game of 167, with its number and its balls' counts.
fn frames() -> Vec<(usize, Vec<&'static str>)> {
    let cells: Vec<_> = PADDED.split(',').collect();
    let frames = cells[..18].chunks(2).chain([&cells[18..]]);
    (1..)
        .zip(frames.map(|balls| balls.iter().copied().filter(|ball| !ball.is_empty()).collect()))
        .collect()
}

fn by_ball(row: impl Fn(usize, usize, &str) -> String) -> String {
    let rows = frames()
        .into_iter()
        .flat_map(|(frame, balls)| (1..).zip(balls).map(move |(ball, pins)| (frame, ball, pins)));
    rows.map(|(frame, ball, pins)| row(frame, ball, pins) + "\n").collect()
}

fn by_frame(row: impl Fn(usize, String, &str, u16) -> String) -> String {
    let rows = frames().into_iter().zip(FRAMES.split(',')).zip(RUNNING);
    let cells = |balls: Vec<&str>| [0, 1, 2].map(|ball| *balls.get(ball).unwrap_or(&"")).join(",");
    rows.map(|(((frame, balls), marks), total)| row(frame, cells(balls), marks, total) + "\n")
        .collect()
}

#[test]
fn figures_about_games_are_no_games() {
    for file in [
        "Player,Total Pins,Games Played,Avg\nOla,1812,12,151\nJan,284,2,142",
        "Rank,Name,Avg,High Game,High Series\n1,Ola,151,211,560\n2,Jan,142,187,498",
        "name,avgScore,maxScore,minScore\nOla,151,211,118\nJan,142,187,103",
        "Nimi,Keilat,Sarjat,Ka\nOla,10872,72,151\nJan,8946,63,142",
        "Bowler,Games,Pinfall,Best,Worst\nOla,36,5436,211,118\nJan,33,4686,187,103",
        "Name,GP,Mean,Median,Best Score\nOla,41,151.2,150,211\nJan,38,142.7,140,187",
    ] {
        check_totals(file, "", &["2 summary-row", "3 summary-row"]);
    }
    check_totals(
        "Name,Pins,Games,Avg,G1,G2\nOla,1812,12,151,151,163\nJan,1278,9,142,122,187",
        TWO,
        &[],
    );
}

#[test]
fn numbers_that_nothing_proves_are_asked_about() {
    for file in [
        "Ola,151\nJan,122",
        "Name,Total\nOla,151\nJan,122",
        "Name,Wynik\nOla,151\nJan,122",
        "Name,Games,Score\nOla,12,151\nJan,9,122",
        "Imię,Wynik,Wyr,Razem\nOla,151,41,192\nJan,122,72,194",
        "Team,G1,G2\nOwls,251,263\nFoxes,222,287",
    ] {
        let sheet = read(file);
        assert!(sheet.games.is_empty() || problems(&sheet) == [UNSURE], "{file}");
    }
    check_totals(
        "Date,Pins\n2024-02-15,151\n2024-02-22,163",
        "2024-02-15 151, 2024-02-22 163",
        &[],
    );
}

#[test]
fn prizes_and_notes_under_a_table_are_no_games() {
    let table = "Name,G1,G2\nOla,151,163\nJan,122,187";
    check_totals(
        &format!("{table}\n1st place,120,\nEntry fee,40,"),
        TWO,
        &["4 summary-row", "5 summary-row"],
    );
    check_totals(
        &format!("{table}\n\nNagrody\nPuchar,120\nMedal,80"),
        TWO,
        &[UNSURE, "5 no-game", "6 note-row", "7 note-row"],
    );
    check_totals(&format!("{table}\n\nRaffle,95,"), TWO, &[UNSURE, "5 note-row"]);
    check_totals(&format!("{table}\n\nPrize,Amount\nCup,120"), TWO, &["6 no-game"]);
    check_totals(
        "Name,Score\nOla,151\n\nRaffle\nBasket,95",
        "Ola 151, Basket 95",
        &[UNSURE, "4 no-game"],
    );
    check_totals("Name,G1,G2\nOla,151,163\n\nDivision B\nJan,122,187", TWO, &["4 no-game"]);
}

#[test]
fn a_diarys_other_figures_are_no_games() {
    for rest in [
        " on lanes 33 and 34",
        " and paid 45 for the table",
        " in 90 minutes",
        ", series 460",
        " (avg 153)",
        " for $35",
    ] {
        check_totals(
            &format!("2025-03-18 bowled 152, 167, 141{rest}"),
            "2025-03-18 152 167 141",
            &[],
        );
    }
    check_totals("2025-03-18 lane 41, bowled 152 and 167", "2025-03-18 152 167", &[]);
    check_totals(
        "2025-03-18 drove 120 to get there, bowled 152, 167",
        "2025-03-18 120 152 167",
        &[UNSURE],
    );
}

#[test]
fn a_ball_a_row() {
    for file in [
        format!(
            "Player,Frame,Roll,Pins\n{}",
            by_ball(|frame, ball, pins| format!("Ana,{frame},{ball},{pins}"))
        ),
        format!(
            "game_id,bowler,frame_number,throw,pins_knocked\n{}",
            by_ball(|frame, ball, pins| format!("4711,Ana,{frame},{ball},{pins}"))
        ),
        format!(
            "Imię,Ramka,Rzut,Kręgle\n{}",
            by_ball(|frame, ball, pins| format!("Ana,{frame},{ball},{pins}"))
        ),
        format!(
            "Name,Frame,Pins\n{}",
            by_ball(|frame, _, pins| format!("Ana,{frame},{}", pins.replace("10", "X")))
        ),
    ] {
        check(&file, &["2 Ana @"], &[]);
    }
    let turns =
        by_ball(|frame, ball, pins| format!("Ana,{frame},{ball},{pins}\nBo,{frame},{ball},{pins}"));
    check(
        &format!("Name,Frame,Ball,Pins\n{turns}{turns}"),
        &["2 Ana @", "3 Bo @", "36 Ana @", "37 Bo @"],
        &[],
    );
    let short = turns.replace("Bo,3,2,0\n", "");
    check(&format!("Name,Frame,Ball,Pins\n{short}"), &["2 Ana @"], &["3 empty-cell"]);
}

#[test]
fn a_frame_a_row() {
    for file in [
        format!(
            "Name,Frame,Roll 1,Roll 2,Roll 3,Score\n{}",
            by_frame(|frame, balls, _, total| format!("Ana,{frame},{balls},{total}"))
        ),
        format!(
            "Name,Frame,First Ball,Second Ball,Bonus\n{}",
            by_frame(|frame, balls, _, _| format!("Ana,{frame},{balls}"))
        ),
        format!(
            "Name,Frame,First,Second,Third\n{}",
            by_frame(|frame, balls, _, _| format!("Ana,{frame},{balls}"))
        ),
        format!(
            "Name,Frame,Result,Total\n{}",
            by_frame(|frame, _, marks, total| format!("Ana,{frame},{marks},{total}"))
        ),
    ] {
        check(&file, &["2 Ana @"], &[]);
    }
    let side_by_side = by_frame(|frame, _, marks, _| format!("{frame},{marks},{marks}"));
    check(&format!("Frame,Ana,Bo\n{side_by_side}"), &["2 Ana @", "2 Bo @"], &[]);
    let running = by_frame(|frame, _, _, total| format!("Ana,{frame},{total}"));
    check(&format!("Name,Frame,Score\n{running}"), &["2 Ana 167"], &[]);
}

#[test]
fn scorecards() {
    let (ten, totals) = ("1,2,3,4,5,6,7,8,9,10", RUNNING.map(|total| total.to_string()).join(","));
    let (boxes, spread) = (ten.replace(',', ",,") + ",,", totals.replace(',', ",,"));
    let stacked = "Ball 1,10,7,9,10,0,8,0,10,10,10\nBall 2,,3,0,,8,2,6,,,8\nBall 3,,,,,,,,,,1";
    for card in [
        format!("NAME\nFrame,{ten}\nMarks,{FRAMES}\nTotal,{totals}"),
        format!("Bowler: NAME\nFrame,{boxes}\nRolls,{PADDED}\nRunning,{spread}"),
        format!("Player,NAME\nFrame,{ten}\n{stacked}\nScore,{totals}"),
        format!("NAME,{ten}\n,{FRAMES}\n,{totals}"),
        format!("NAME\nPins,{FRAMES}\nScore,{totals}"),
        format!(",{ten}\nNAME,{FRAMES}\nWynik,{totals}"),
    ] {
        let sheet = read(["Ana", "Bo"].map(|name| card.replace("NAME", name)).join("\n\n"));
        let found: Vec<_> = sheet
            .games
            .iter()
            .map(|game| (game.bowler.as_deref(), game.total, game.balls.is_some()))
            .collect();
        assert_eq!(
            (found, problems(&sheet)),
            (vec![(Some("Ana"), 167, true), (Some("Bo"), 167, true)], vec![]),
            "{card}"
        );
    }
}

#[test]
fn an_absent_flag_keeps_its_row_out() {
    for (heading, there, away) in [
        ("Absent", "", "x"),
        ("Blind?", "FALSE", "TRUE"),
        ("is_absent", "0", "1"),
        ("Present", "Y", "N"),
        ("Status", "Regular", "Absentee"),
        ("Type", "", "Blind"),
        ("Notes", "", "absent"),
    ] {
        let file = format!(
            "Name,G1,G2,{heading}\nOla,151,163,{there}\nEwa,140,141,{away}\nJan,122,187,{there}"
        );
        check_totals(&file, TWO, &["3 absent-score"]);
    }
    check_totals(
        "Name,G1,G2,Brak\nOla,151,163,no\nEwa,140,140,yes\nJan,122,187,no",
        TWO,
        &[UNSURE, "3 absent-score"],
    );
    check_totals(
        "Name,G1,G2\nOla,151,163\nEwa (blind),140,140\nJan,122,187",
        TWO,
        &["3 absent-score"],
    );
}

#[test]
fn names_are_found_under_any_heading_and_keys_are_none() {
    for heading in ["ID", "#", "", "Handle", "User ID", "Zawodnik", "Entry"] {
        check_totals(&format!("{heading},Game 1,Game 2\nOla,151,163\nJan,122,187"), TWO, &[]);
    }
    for key in ["Frames", "Rolls", "Game 1", "Marks", "Game"] {
        check(&format!("Player: Ana\n{key}: {MARKS}"), &["2 Ana @"], &[]);
    }
    check(&format!("Frames: {MARKS}"), &["1 @"], &[]);
    check(&format!("Bowler: Ana\nRamki: {MARKS}"), &["2 Ana @"], &[]);
}

#[test]
fn rows_between_the_games_are_reported() {
    for caption in ["Round,7,", "Week 12,,", "Lanes,33,", "Lanes 3-4,,", "Team: Owls,,"] {
        check_totals(
            &format!("Name,G1,G2\nOla,151,163\n{caption}\nJan,122,187"),
            TWO,
            &["3 caption-row (kept)"],
        );
    }
    check_totals(
        "Name,G1,G2\nOla,151,163\nKolejka,7,\nJan,122,187",
        "Ola 151 163, Kolejka 7, Jan 122 187",
        &[UNSURE],
    );
    check_totals("Score\n151\nl75\n?\n17\n163", "151 17 163", &["3 bad-total", "4 bad-total"]);
}

#[test]
fn cells_that_a_spreadsheet_spoilt_are_reported() {
    check_totals(
        "Name,G1,G2\nOla,151,#N/A\n#REF!,122,187",
        "Ola 151, 122 187",
        &["2 unread-cell", "3 unread-cell (kept)"],
    );
    let sheet = read("Lanes,Name,Score\n2-Jan,Ola,151\n4-Mar,Jan,122\n9-Mar,Ewa,149");
    let lanes: Vec<_> =
        sheet.games.iter().map(|game| (game.lanes.as_deref(), game.date.as_deref())).collect();
    assert_eq!(lanes, [(Some("1-2"), None), (Some("3-4"), None), (None, None)]);
    assert_eq!(problems(&sheet), ["4 unread-cell (kept)"]);
}

#[test]
fn a_row_that_is_left_out_leaves_a_gap() {
    let numbers = |scores: [&str; 4]| {
        let rows = scores.map(|score| format!("2024-02-15,{score}")).join("\n");
        read(format!("Date,Score\n{rows}")).games.iter().map(|game| game.number).collect::<Vec<_>>()
    };
    assert_eq!(numbers(["220", "230", "2l0", "240"]), [1, 2, 4].map(Some));
    assert_eq!(numbers(["220", "230", "210", "240"]), [None; 4]);
}

#[test]
fn a_row_that_repeats_its_neighbour_is_pointed_out() {
    check_totals(
        "Name,G1,G2\nOla,151,163\nOla,151,163",
        "Ola 151 163 151 163",
        &["3 repeated-row (kept)"],
    );
}

#[test]
fn lightning_bowl_lists_the_newest_first_and_the_month_before_the_day() {
    let sheet =
        read(include_bytes!("../../../../tests/fixtures/sheets/lightning-bowl.csv").as_slice());
    assert_eq!(sheet.games[0].number, Some(1));
    let frames: Vec<String> = (1..=10).map(|frame| format!("Frame {frame}")).collect();
    let row =
        |last: u16| format!("k{last},4/8/2025,{}{last} / 0,{},,s2", "1 / 1,".repeat(9), 18 + last);
    let sheet = read(format!(
        "Game,Date,{},Total Score,Frame Scores,Series ID\n{}\n{}",
        frames.join(","),
        row(7),
        row(5)
    ));
    let found: Vec<_> = sheet
        .games
        .iter()
        .map(|game| (game.date.as_deref().unwrap(), game.number, game.total))
        .collect();
    assert_eq!(
        (found, problems(&sheet)),
        (vec![("2025-04-08", Some(2), 25), ("2025-04-08", Some(1), 23)], vec![])
    );
}

#[test]
fn a_web_pages_tables() {
    for page in [
        "<table><tr><td>Name<td>G1<td>G2<tr><td>Ola<td>151<td>163<tr><td>Jan<td>122<td>187</table>",
        "<HTML><script>if (a<b) write('<td>9</td>')</script><!-- <tr> --><TABLE border=1><TR><TH rowspan=2>Name</TH><TH colspan=\"2\">Games</TH></TR>\
         <TR><TH>1</TH><TH>2</TH></TR><TR><TD>&nbsp;Ola</TD><TD>151</TD><TD><b>163</b></TD></TR><TR><TD>Jan<br></TD><TD>122</TD><TD>187</TD></TR></TABLE>",
        "<div><table><tr><th>Name</th><th>Score</th></tr>\n<tr><td rowspan='2'>Ola</td><td>151</td></tr>\n<tr><td>163</td></tr>\n\
         <tr><td rowspan=2>Jan</td><td>122</td></tr>\n<tr><td>187</td></tr></table><p>3 < 4 & so on</p></div>",
    ] {
        check_totals(page, TWO, &[]);
    }
    let page = "<h2>15 February 2024</h2>\n<table>\n<tr><th>Name<th>Score\n<tr><td>Zo&euml; &amp; Jos&#233;<td>151\n<tr><td>Jan<td>1z2</table>";
    check(page, &["4 Zoë & José 2024-02-15 151"], &["5 bad-total"]);
}

#[test]
fn a_list_of_records_in_json() {
    for file in [
        r#"[{"name":"Ola","game1":151,"game2":163},{"game2":187,"name":"Jan","game1":122}]"#,
        "```json\n[{\"name\":\"Ola\",\"g1\":151,\"g2\":163},{\"name\":\"Jan\",\"g1\":122,\"g2\":187}]\n```",
        r#"{"version":1,"games":[{"player":"Ola","scores":[151,163]},{"player":"Jan","scores":[122,187]}]}"#,
        "{\"bowler\":\"Ola\",\"g1\":\"151\",\"g2\":163.0,\"g3\":null}\n{\"bowler\":\"Jan\",\"g1\":122,\"g2\":187}\n",
    ] {
        check_totals(file, TWO, &[]);
    }
    check(&format!(r#"[{{"name":"Ana","rolls":[{}]}}]"#, crate::BALLS), &["2 Ana @"], &[]);
    for file in [
        r#"[{"name":"Ola","games":{"one":151}}]"#,
        r#"{"a":[{"score":151}],"b":[{"score":163}]}"#,
        r#"[{"score":151},"#,
    ] {
        assert_eq!(
            read_sheet(file, &options("{}")),
            Err(SheetError::NotASheet { kind: FileKind::Json }),
            "{file}"
        );
    }
}

#[test]
fn a_leagues_weeks_opponents_and_averages() {
    let file = ",,,,Week 1,,Week 2,\nTeam,Opponent,Bowler,Entering Avg,G1,G2,G1,G2\nOwls,Foxes,Ola,148.6,151,163,122,187";
    let sheet = read(file);
    let found: Vec<_> = sheet
        .games
        .iter()
        .map(|game| (game.week.as_deref().unwrap(), game.number.unwrap(), game.total))
        .collect();
    assert_eq!(
        (found, problems(&sheet)),
        (vec![("1", 1, 151), ("1", 2, 163), ("2", 1, 122), ("2", 2, 187)], vec![])
    );
    assert_eq!(
        (sheet.games[3].opponent.as_deref(), sheet.games[3].average),
        (Some("Foxes"), Some(148))
    );
    let blocks = read("Week 1\nName,G1,G2\nOla,151,163\n\nWeek 2\nName,G1,G2\nOla,122,187");
    assert_eq!((blocks.games[2].week.as_deref(), games(&blocks).len()), (Some("2"), 4));
}

#[test]
fn figures_that_only_look_like_games_are_asked_about() {
    for file in [
        "Datum;Name;Gesamt\n14.01.2025;Ulf;285\n14.01.2025;Ines;208\n14.01.2025;Jo;331",
        "Name,Week 1,Week 2\nAna,450,480\nKid,240,265\nLeo,199,288",
        "Name,Stake 1,Stake 2\nAna,50,75\nBen,100,120",
        "Name,G1,G2,Final\nAna,150,160,182\nBen,120,130,144",
        "Date,Systolic,Diastolic\n2025-01-07,120,80",
        "Date,Score\n2025-01-07,150/300",
        "Date,Morning,Evening\n2025-01-07,110,145",
        "Name,Score\nAna,150\nBen,120\n\nPrizes\nAna,50\nBen,30",
        "Name,Score\nAna,150\nBen,120\n\nLane hire,85",
        "Name,Score\nLeo,60\nMia,75\nDad,135",
        "Name,G1,G2\nAna,150,160\n\nWith handicap\nName,G1,G2\nAna,190,200",
        "Weekly averages\nBowler,Week 1,Week 2\nAna,151,153",
        "2025-01-07 games: 150, 160. Still chasing my first 200",
        "2025-01-07 watched the final, and saw him bowl a 300 game",
    ] {
        assert!(
            problems(&read(file)).iter().any(|problem| problem.contains("unsure-layout")),
            "{file}"
        );
    }
}

#[test]
fn labels_are_read_for_what_they_are() {
    for file in [
        "Name,DOB,G1,G2\nOla,1990-05-17,151,163\nJan,1991-01-02,122,187",
        "League founded 1998-09-14\nName,G1,G2\nOla,151,163\nJan,122,187",
        "Name,Game A,Game B\nOla,151,163\nJan,122,187",
        "Name,One,Two\nOla,151,163\nJan,122,187",
    ] {
        check_totals(file, TWO, &[]);
    }
    check_totals(
        "Name;Vorname;Score\nMeier;Ana;150\nMeier;Ben;120",
        "Ana Meier 150, Ben Meier 120",
        &[],
    );
    check_totals("45337\nExported 2025-01-01\nName,Score\nAna,150", "Ana 2024-02-15 150", &[]);
    check_totals("Name,Score\nAna,150\nMax Best,120", "Ana 150, Max Best 120", &[]);
    check_totals(
        "Name,Type,G1,G2\nOla,Scratch,151,163\nOla,Handicap,191,203",
        "Ola 151 163",
        &["3 team-row"],
    );
    check_totals("[14/01/2025, 21:20] Ben: bowled 133", "Ben 2025-01-14 133", &[]);
    check_totals(
        "- score: 150\n  date: 2025-01-07\n- score: 120\n  date: 2025-01-14",
        "2025-01-07 150, 2025-01-14 120",
        &[],
    );
    check_totals("score: 150\nname: Ana\n\nscore: 120\nname: Bo", "Ana 150, Bo 120", &[]);
    check(&format!("Practice: {MARKS}"), &["1 @"], &[]);
}

#[test]
fn running_totals_that_are_cut_short_are_reported() {
    let file = "Name,1,2,3,4,5,6,7,8,9,10\nAna,20,39,48,66,74,84,90,120,148,167\nBen,30,60,85,103,111,,,,,";
    let sheet = read(file);
    assert_eq!(
        (games(&sheet), sheet.problems[0].line, sheet.problems[0].skipped),
        (vec!["2 Ana 167".into()], 3, true)
    );
}
