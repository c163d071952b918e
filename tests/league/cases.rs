//! Small sheets in the shapes that real ones have. `index.json` has the games of each.

use std::fs;
use std::path::Path;

use pins_and_paws::league::{SheetOptions, read_sheet};
use serde::Deserialize;

use crate::problems;

type Game = (Option<String>, Option<String>, u16);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Case {
    file: String,
    games: Vec<Game>,
    #[serde(default)]
    may_ask: bool,
}

#[test]
fn each_sheet_gives_its_games_and_a_plain_one_asks_nothing() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/sheets");
    let cases: Vec<Case> =
        serde_json::from_slice(&fs::read(folder.join("index.json")).unwrap()).unwrap();
    let mut faults = Vec::new();
    for Case { file, mut games, may_ask } in cases {
        if file.ends_with(".xlsx") && !cfg!(feature = "workbooks") {
            continue;
        }
        let sheet = read_sheet(fs::read(folder.join(&file)).unwrap(), &SheetOptions::default());
        let sheet = sheet.unwrap_or_default();
        let asks = problems(&sheet).iter().any(|problem| problem.contains("unsure-layout"));
        let own = sheet.games.iter().filter(|game| game.baker.is_none());
        let mut found: Vec<Game> =
            own.map(|it| (it.bowler.clone(), it.date.clone(), it.total)).collect();
        found.sort();
        games.sort();
        if found != games || asks && !may_ask {
            faults.push(format!("{file}: {found:?} {:?}", problems(&sheet)));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
