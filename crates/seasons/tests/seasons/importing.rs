use pins_and_paws::league::{ColumnChoice, SheetOptions, read_sheet};
use seasons::{EditError, EditProblem, ImportedSeason, LeagueRows, PairedBy, SeasonPlan};
use serde_json::json;

use super::lines;

fn import(file: &str) -> Result<ImportedSeason, EditError> {
    let (sheet, mut options) =
        (read_sheet(file, &SheetOptions::default()).unwrap(), SheetOptions::default());
    let as_note = |(table, column)| -> ColumnChoice {
        serde_json::from_value(json!({ "table": table, "column": column, "role": "note" })).unwrap()
    };
    options.columns = LeagueRows::week_columns(&sheet).into_iter().map(as_note).collect();
    let as_notes = (!options.columns.is_empty()).then(|| read_sheet(file, &options).unwrap());
    LeagueRows::of(&sheet, as_notes.as_ref()).season(&SeasonPlan::default())
}

#[test]
fn weeks_teams_absences_and_substitutes_come_from_the_sheet() {
    let file = "Week,Team,Bowler,Game 1,Game 2,Game 3
2,Owls,Ana,151,a140,153\n2,Owls,Bo,161,162,163\n2,Foxes,Ivy,101,102,103\n2,Foxes,Cy,171,172,173
1,Owls,Ana,150,150,150\n1,Owls,Bo,160,160,160\n1,Foxes,Cy,170,170,170\n1,Foxes,Di,180,180,180
10,Owls,Ana,140,,\n10,Owls,Ivy,,110,111\n10,Owls,Bo,165,165,165\n10,Foxes,Di,181,182,183";
    let ImportedSeason { saved, weeks, filled, .. } = import(file).unwrap();
    let season = saved.season();
    assert_eq!((weeks, filled, season.substitutes[0].name.as_str()), (3, 4, "Ivy"));
    assert_eq!(lines(season, 0, 1), "Cy 170 170 170, Di 180 180 180");
    assert_eq!(lines(season, 1, 0), "Ana 151 a 153, Bo 161 162 163");
    assert_eq!(lines(season, 2, 0), "Ana 140 - -, Ivy - 110 111, Bo 165 165 165");
    assert_eq!(lines(season, 2, 1), "Di 181 182 183, Cy a a a");
}

#[test]
fn lanes_say_who_met_and_failing_that_the_order_does() {
    let rows = [
        "2026-09-03,A,Ana,150,7",
        "2026-09-03,B,Bo,160,9",
        "2026-09-03,C,Cy,170,8",
        "2026-09-10,C,Cy,171,7",
        "2026-09-10,B,Bo,161,8",
    ];
    let met = |file: String| {
        let ImportedSeason { saved, paired_by, .. } = import(&file).unwrap();
        assert_eq!(saved.season().weeks[2].date.as_deref(), Some("2026-09-17"));
        (
            paired_by,
            saved.season().weeks[0].matches[0].sides().map(|side| side.team).collect::<Vec<_>>(),
        )
    };
    assert_eq!(
        met(format!("Date,Team,Bowler,Score,Lane\n{}", rows.join("\n"))),
        (PairedBy::Lanes, vec![0, 2])
    );
    let without = rows.map(|row| &row[..row.len() - 2]).join("\n");
    assert_eq!(met(format!("Date,Team,Bowler,Score\n{without}")), (PairedBy::Order, vec![0, 1]));
}

#[test]
fn a_sheet_without_teams_is_refused() {
    let refusal = import("Date,Bowler,Score\n2026-09-03,Ana,150").unwrap_err();
    assert_eq!(refusal, EditProblem::RowLacks { line: 2 }.into());
}
