use pins_and_paws::bowling::Game;
use sheets::{SheetOptions, read_roster, read_sheet};

/// Reads a file, and checks what must hold of any sheet or roster.
pub fn check_sheet(file: &[u8]) {
    if let Ok(teams) = read_roster(&String::from_utf8_lossy(file)) {
        assert!(
            teams.iter().flat_map(|team| &team.bowlers).all(|bowler| !bowler.name.contains('@'))
        );
    }
    let Ok(sheet) = read_sheet(file, &SheetOptions::default()) else { return };
    assert!(sheet.games.is_sorted_by_key(|game| game.line));
    for game in sheet.games {
        assert!(game.total <= 300 && game.line > 0);
        if let Some(balls) = game.balls {
            let bowled = Game::from_balls(balls, game.rules).unwrap();
            assert!(bowled.is_complete());
            assert_eq!(bowled.total(), game.total);
        }
    }
    for problem in sheet.problems {
        assert!(!serde_json::to_string(&problem).unwrap().is_empty() && problem.line > 0);
    }
}
