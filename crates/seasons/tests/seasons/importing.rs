use seasons::{EditError, EditProblem, ImportedSeason, LeagueRows, PairedBy, SeasonPlan};
use sheets::{File, SheetOptions, read_file};

use super::lines;

fn import(file: &str) -> Result<ImportedSeason, EditError> {
    let mut reading =
        read_file(File::Text(file.into()), &SheetOptions::default(), &mut ()).unwrap();
    let roster = std::mem::take(&mut reading.roster);
    LeagueRows::of(&reading.into_sheet().games, roster).season(&SeasonPlan::default())
}

fn meetings(imported: &ImportedSeason, week: usize) -> Vec<Vec<usize>> {
    let matches = &imported.saved.season().weeks[week].matches;
    matches.iter().map(|written| written.sides().map(|side| side.team).collect()).collect()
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

#[test]
fn opponents_and_entering_averages_come_from_their_columns() {
    let file = "Week,Team,Opponent,Bowler,Entering Avg,Score
1,A,C,Ana,148,150\n1,B,D,Bo,,160\n1,C,a,Cy,171.5,170\n1,D,B,Di,130,140
2,A,Bye,Ana,149,151\n2,B,C,Bo,155,161";
    let imported = import(file).unwrap();
    assert_eq!(imported.paired_by, PairedBy::Opponents);
    assert_eq!(
        (meetings(&imported, 0), meetings(&imported, 1)),
        (vec![vec![0, 2], vec![1, 3]], vec![vec![1, 2], vec![0]])
    );
    let averages: Vec<_> =
        imported.saved.season().teams.iter().map(|team| team.bowlers[0].entering).collect();
    assert_eq!(averages, [148, 155, 171, 130].map(Some));

    for (from, to, line, name) in [("1,B,D", "1,B,Owls", 3, "Owls"), ("1,D,B", "1,D,A", 5, "A")] {
        let refusal = import(&file.replace(from, to)).unwrap_err();
        assert_eq!(refusal, EditProblem::WrongOpponent { line, name: name.into() }.into());
    }
}

#[test]
fn weeks_may_stand_over_their_games() {
    let across =
        ",,Week 1,,Week 2,\nTeam,Bowler,G1,G2,G1,G2\nA,Ana,150,151,152,153\nB,Bo,160,161,162,163";
    let down = "Week 1\nTeam,Bowler,G1,G2\nA,Ana,150,151\nB,Bo,160,161\n\nWeek 2\nTeam,Bowler,G1,G2\nA,Ana,152,153\nB,Bo,162,163";
    for file in [across, down] {
        let imported = import(file).unwrap();
        assert_eq!(
            (imported.weeks, lines(imported.saved.season(), 1, 1)),
            (2, "Bo 162 163".into()),
            "{file}"
        );
    }
}

#[test]
fn a_sheet_of_rosters_starts_a_league_that_has_not_begun() {
    let imported =
        import("Team,Bowler,Games,Pins,Average\nA,Ana,2,300,150\nB,Bo,3,480,160").unwrap();
    let bowler = &imported.saved.season().teams[1].bowlers[0];
    assert_eq!((imported.games, bowler.name.as_str(), bowler.entering), (0, "Bo", Some(160)));
}

#[test]
fn weeks_with_names_keep_their_order_and_addresses_stay_out() {
    let file = "Week,Team,Bowler,Score\nJan 28,A,Ana <ana@example.com>,150\nJan 28,B,Bo,160\nFeb 4,A,Ana,151\nFeb 4,B,Bo,161";
    let imported = import(file).unwrap();
    assert_eq!([0, 1].map(|week| lines(imported.saved.season(), week, 0)), ["Ana 150", "Ana 151"]);
}
