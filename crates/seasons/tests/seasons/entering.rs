use seasons::{EditError, EditProblem, NightStore, SeasonPlan};
use serde_json::json;

use super::{ROSTERS, after, attempt, cell, league, lines, plan, typed};

fn pasted(text: &str) -> Result<[String; 4], EditError> {
    let saved = attempt(&league(), json!({ "paste": [cell(0, 0, 0), text] }))?;
    Ok([0, 1, 2, 3].map(|team| lines(saved.season(), 0, team)))
}

#[test]
fn a_score_is_stored_with_its_line_up_and_clearing_it_leaves_nothing() {
    let saved = typed(&typed(&league(), cell(3, 0, 0), "۱۵۰"), cell(3, 0, 1), " A");
    assert_eq!(lines(saved.season(), 0, 3), "Gus 150 a ?, vacancy");
    assert_eq!(lines(saved.season(), 0, 2), "");
    assert_eq!(typed(&typed(&saved, cell(3, 0, 0), ""), cell(3, 0, 1), ""), league());
    for text in ["301", "1.5", "-3", "x", "1 5", "99999"] {
        assert!(attempt(&saved, json!({ "type": [cell(0, 0, 0), text] })).is_err(), "{text}");
    }
}

#[test]
fn a_substitute_comes_in_for_a_match_or_from_a_game() {
    let saved = typed(&league(), cell(0, 0, 0), "150");
    let saved = after(&saved, json!({ "substitute": [cell(0, 0, 1), "Zed"] }));
    let saved = after(&saved, json!({ "substitute": [cell(0, 2, 0), "gus"] }));
    assert_eq!(lines(saved.season(), 0, 0), "Ana 150 - -, Zed - ? ?, Gus ? ? ?");
    assert_eq!(lines(saved.season(), 0, 3), "");
    assert_eq!(saved.season().substitutes[1].name, "Zed");
    assert!(attempt(&saved, json!({ "substitute": [cell(1, 0, 0), "Ana"] })).is_err());
}

#[test]
fn a_team_of_vacancies_has_its_lines_once_its_opponent_bowls() {
    let saved = plan("Owls: Ana 150\nGhosts:").season().unwrap();
    assert_eq!(lines(typed(&saved, cell(0, 0, 0), "150").season(), 0, 1), "vacancy");
}

#[test]
fn a_position_round_keeps_its_pairings_once_it_has_a_score() {
    let saved =
        SeasonPlan { position_rounds: true, weeks: Some(2), ..plan(ROSTERS) }.season().unwrap();
    let later = json!({ "week": 1, "team": 0, "line": 0, "game": 0 });
    let begun = typed(&saved, later.clone(), "150");
    let decide = json!({ "paste": [cell(2, 0, 0), "300\n300\n1"] });
    let leader = |saved| {
        let grid = after(saved, decide.clone()).grid(1, &NightStore::default()).unwrap();
        grid.sheet.weeks[1].matches[0].sides[0].team
    };
    assert_eq!((leader(&saved), leader(&begun)), (2, 0));
    assert_eq!(leader(&typed(&begun, later, "")), 2);
}

#[test]
fn bare_rows_fill_the_grid_downwards() {
    let rows =
        "1\t2\t3\t6\r\na140\t\t5\r\n7\t8\t9\r\n\r\n1\t1\t1\n2\t2\t2\n3\t3\t3\nv120\tv120\tv120\n";
    let expected =
        ["Ana 1 2 3, Bo a ? 5", "Cy 7 8 9, Di ? ? ?", "Ed 1 1 1, Flo 2 2 2", "Gus 3 3 3, vacancy"];
    assert_eq!(pasted(rows).unwrap(), expected);
}

#[test]
fn named_rows_find_their_bowlers() {
    for rows in [
        "Name\tG1\tG2\tG3\tTotal\nDi\t4\t5\t6\t15\nIvy\t7\t8\t9\t24\n\nana\t1\ta\t3\t4",
        "Foxes,Ivy,7,8,9\n,Di,4,5,6\nOwls,Ana,1,a,3\nOwls,Vacancy,120,120,120",
        "Owls\nAna 1 a 3\nFoxes\nIvy 7 8 9\nDi 4 5 6",
    ] {
        assert_eq!(
            pasted(rows).unwrap(),
            ["Ana 1 a 3, Bo ? ? ?", "Ivy 7 8 9, Di 4 5 6", "", ""],
            "{rows}"
        );
    }
}

#[test]
fn a_pasted_cell_may_be_quoted() {
    let saved = plan("Owls\tDiaz, Ana\t150\t\"Big\" Al\t140\nFoxes\tCy\t130").season().unwrap();
    for rows in [
        "\"Diaz, Ana\",\"1\",2,3\n\"\"\"Big\"\" Al\",4,5,6",
        "Diaz, Ana\t1\t2\t3\n\"Big\" Al\t4\t5\t6",
        "1،2،3\n4،5،6",
    ] {
        let saved = after(&saved, json!({ "paste": [cell(0, 0, 0), rows] }));
        assert_eq!(lines(saved.season(), 0, 0), "Diaz, Ana 1 2 3, \"Big\" Al 4 5 6", "{rows}");
    }
}

#[test]
fn a_score_may_be_typed_in_any_digits() {
    for text in ["190", "۱۹۰", "١٩٠", "１９０"] {
        assert_eq!(
            lines(typed(&league(), cell(3, 0, 0), text).season(), 0, 3),
            "Gus 190 ? ?, vacancy"
        );
    }
}

#[test]
fn a_paste_that_could_be_misread_changes_nothing() {
    let cases = [
        ("Ana\t150\t1\t2\t3", EditProblem::RowDoesNotFit { row: 1 }),
        ("Ana\t1\t2\t3\n4\t5\t6", EditProblem::RowDoesNotFit { row: 2 }),
        (&"1\n".repeat(8), EditProblem::RowDoesNotFit { row: 8 }),
        ("Zed\t1\t2\t3", EditProblem::UnknownName { name: "Zed".into() }),
        ("1\t2\t3?", EditProblem::NotAScore { text: "3?".into() }),
    ];
    for (rows, problem) in cases {
        assert_eq!(pasted(rows), Err(problem.into()), "{rows}");
    }
}
