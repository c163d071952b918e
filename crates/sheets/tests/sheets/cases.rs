//! Small sheets in the shapes that real ones have. `index.json` has the games of each.

use std::fs;
use std::path::{Path, PathBuf};

use pins_and_paws_sheets::{Sheet, SheetOptions, read_sheet};
use serde::Deserialize;

use crate::problems;

type Game = (Option<String>, Option<String>, u16);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Case {
    pub file: String,
    games: Vec<Game>,
    #[serde(default)]
    may_ask: bool,
    #[serde(default)]
    bad_lines: Vec<u32>,
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/sheets")
}

/// Each case that this build can read, with its file's contents.
pub fn cases() -> Vec<(Case, Vec<u8>)> {
    let mut cases: Vec<Case> =
        serde_json::from_slice(&fs::read(folder().join("index.json")).unwrap()).unwrap();
    assert_eq!(cases.len(), fs::read_dir(folder()).unwrap().count() - 1, "a file has no case");
    cases.retain(|case| cfg!(feature = "workbooks") || !case.file.ends_with(".xlsx"));
    let with_contents = |case: Case| {
        let contents = fs::read(folder().join(&case.file)).unwrap();
        (case, contents)
    };
    cases.into_iter().map(with_contents).collect()
}

fn found_subset(sheet: &Sheet, games: &[Game]) -> bool {
    sheet
        .games
        .iter()
        .all(|game| games.contains(&(game.bowler.clone(), game.date.clone(), game.total)))
}

#[test]
fn each_sheet_gives_its_games_and_a_plain_one_asks_nothing() {
    let mut faults = Vec::new();
    for (Case { file, mut games, may_ask, bad_lines }, contents) in cases() {
        let sheet = read_sheet(contents, &SheetOptions::default())
            .unwrap_or_else(|error| panic!("{file}: {error}"));
        let reported = problems(&sheet);
        let has = |code| reported.iter().any(|problem| problem.contains(code));
        let asks = has("unsure-layout") || has("unread-cell");
        let is_bad = |line| reported.contains(&format!("{line} bad-total"));
        // Nothing can know what a formula comes to, or which letters some bytes stand for.
        let is_unknowable = has("unread-cell") && found_subset(&sheet, &games)
            || has("doubtful-encoding") && may_ask;
        let own = sheet.games.iter().filter(|game| game.baker.is_none());
        let mut found: Vec<Game> =
            own.map(|game| (game.bowler.clone(), game.date.clone(), game.total)).collect();
        found.sort();
        games.sort();
        if found != games && !is_unknowable || asks && !may_ask || !bad_lines.iter().all(is_bad) {
            faults.push(format!("{file}: {found:?} {:?}", problems(&sheet)));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
