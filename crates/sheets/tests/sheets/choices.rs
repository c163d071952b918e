//! Columns whose roles the caller sets.

use pins_and_paws_sheets::{ColumnRole, Sheet, SheetError, read_sheet};

use crate::{FRAMES, MARKS, games, options, problems, read};

fn read_as(file: &str, roles: &[(u32, &str)]) -> Result<Sheet, SheetError> {
    let choices: Vec<_> = roles
        .iter()
        .map(|(column, role)| format!(r#"{{"column":{column},"role":"{role}"}}"#))
        .collect();
    read_sheet(file, &options(&format!(r#"{{"columns":[{}]}}"#, choices.join(","))))
}

#[test]
fn the_result_says_what_each_column_was_taken_for() {
    use ColumnRole::*;
    let sheet = read("Place,Name,Date,G1,G2,Total,Avg,Hcp\n1,Ola,2024-02-15,151,163,314,157,40");
    let roles: Vec<_> = sheet.tables[0].columns.iter().map(|column| column.role).collect();
    assert_eq!(roles, [Unused, Bowler, Date, Game, Game, Sum, Unused, Handicap]);
    assert_eq!(sheet.tables[0].sample[0].cells[1], "Ola");
}

#[test]
fn a_choice_outranks_the_reader_and_settles_its_doubt() {
    let file = "Name,Rywal,Score,Jego\nOla,Jan,151,122";
    assert_eq!(problems(&read(file)), ["1 unsure-layout (kept)"]);
    for (roles, expected) in [
        (&[(3, "unused")][..], &["2 Ola 151"][..]),
        (&[(3, "game")], &["2 Ola 151", "2 Ola 122"]),
        (&[(1, "bowler"), (2, "unused"), (3, "game")], &["2 Jan 122"]),
        (&[(0, "unused"), (2, "unused"), (3, "bowlers-game")], &["2 Jego 122"]),
    ] {
        let sheet = read_as(file, roles).unwrap();
        assert_eq!(
            (games(&sheet), problems(&sheet)),
            (expected.iter().map(|&it| it.into()).collect(), vec![])
        );
    }
}

#[test]
fn frames_can_be_made_games_and_games_frames() {
    let file = "Name,1,2,3,4,5,6,7,8,9,10\nKid,45,54,61,72,63,81,70,52,90,71";
    let all = |role| (1..=10).map(|column| (column, role)).collect::<Vec<_>>();
    assert_eq!(
        (read(file).games.len(), problems(&read(file))),
        (1, vec!["1 unsure-layout (kept)".into()])
    );
    assert_eq!(read_as(file, &all("game")).unwrap().games.len(), 10);
    let lettered = format!("Name,Score,b,c,d,e,h,i,j,k,l\nAna,{FRAMES}");
    assert_eq!(games(&read_as(&lettered, &all("frame")).unwrap()), [format!("2 Ana 167 {MARKS}")]);
}

#[test]
fn setting_each_role_as_it_was_read_changes_nothing() {
    for (case, file) in crate::cases::cases() {
        let (mut settings, sheet) = (options("{}"), read(&file));
        for (table, read) in (0..).zip(&sheet.tables) {
            let roles = (0..).zip(&read.columns);
            settings.columns.extend(
                roles.map(|(at, it)| pins_and_paws_sheets::ColumnChoice::new(table, at, it.role)),
            );
        }
        assert_eq!(read_sheet(&file, &settings).unwrap().games, sheet.games, "{}", case.file);
    }
}

#[test]
fn a_column_that_the_file_lacks_is_refused() {
    let refusal = read_as("Name,Score\nOla,151", &[(2, "game")]);
    assert_eq!(refusal, Err(SheetError::NoSuchColumn { table: 0, column: 2 }));
}
