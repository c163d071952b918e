//! Games as rows of JSON, for `js/packed-games.ts` to unpack. They are a tenth of the size of objects.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use pins_and_paws::league::SheetGame;

const GAMES_A_PACK: usize = 500;

/// A list of texts, each of which is a list of rows.
pub fn pack(mut games: impl ExactSizeIterator<Item = SheetGame>) -> Array {
    let (packs, mut text) = (Array::new(), Vec::new());
    while games.len() > 0 {
        text.clear();
        let mut last_rules = None;
        for (place, game) in games.by_ref().take(GAMES_A_PACK).enumerate() {
            text.push(if place == 0 { b'[' } else { b',' });
            let rules = (last_rules.replace(game.rules) != Some(game.rules)).then_some(game.rules);
            let SheetGame { line, total, bowler, date, balls, series, number, handicap, .. } = game;
            let SheetGame { label, team, centre, lanes, oil, ball, note, baker, .. } = game;
            write_row(
                &mut text,
                b'[',
                &(line, total, bowler, date, balls, series, number, handicap),
            );
            write_row(
                &mut text,
                b',',
                &(rules, label, team, centre, lanes, oil, ball, note, baker),
            );
            while let Some(shorter) = text.strip_suffix(b",null") {
                text.truncate(shorter.len());
            }
            text.push(b']');
        }
        text.push(b']');
        packs.push(&str::from_utf8(&text).unwrap_throw().into());
    }
    packs
}

/// Writes a tuple after `opening`, and leaves its list open. serde stops at tuples of sixteen.
fn write_row(text: &mut Vec<u8>, opening: u8, values: &impl serde::Serialize) {
    let start = text.len();
    serde_json::to_writer(&mut *text, values).unwrap_throw();
    text[start] = opening;
    text.pop();
}
