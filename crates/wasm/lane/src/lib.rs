//! The exports that the page's lane needs. Each edit takes a night's record and returns the next.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use boundary::{Argument, Refusal, read, write};
use nights::night::{self, LineUp, Night, NightError, NightRecord, Place};
use pins_and_paws::bowling::{Ball, Reading};
use pins_and_paws::league::{HandicapTerms, handicap};

// The page's scorecards draw from this module too, so that it does not load the rules twice.
pub use wasm_card::{frame_sums, view_card};

/// How far the correction of a frame has come. One of the two is set.
#[derive(Serialize, tsify::Tsify)]
pub struct FrameCorrection {
    /// The game up to the ball that is still wanted.
    draft: Option<Vec<Ball>>,
    /// The corrected night.
    night: Option<NightRecord>,
}

fn read_night(record: &JsValue) -> Result<Night, Refusal> {
    night::open(&Argument::copy(record, "night")?)
}

fn edit(
    night: &JsValue,
    change: &dyn Fn(&mut Night) -> Result<(), NightError>,
) -> Result<JsValue, Refusal> {
    let mut night = read_night(night)?;
    change(&mut night)?;
    Ok(write(&night.record()))
}

#[wasm_bindgen(js_name = newNight, unchecked_return_type = "NightRecord")]
pub fn new_night(
    #[wasm_bindgen(unchecked_param_type = "LineUp")] line_up: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&Night::new(&read(line_up, "lineUp")?)?.record()))
}

/// With no `game`, the one to take up again.
#[wasm_bindgen(js_name = viewNight, unchecked_return_type = "NightView")]
pub fn view_night(night: &JsValue, game: &JsValue) -> Result<JsValue, Refusal> {
    let night = read_night(night)?;
    let game = read::<Option<usize>>(game, "game")?.unwrap_or_else(|| night.current_game());
    Ok(write(&night.view(game)?))
}

#[wasm_bindgen(js_name = setLineUp, unchecked_return_type = "NightRecord")]
pub fn set_line_up(
    night: &JsValue,
    game: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "LineUp")] line_up: &JsValue,
) -> Result<JsValue, Refusal> {
    let (game, line_up): (usize, LineUp) = (read(game, "game")?, read(line_up, "lineUp")?);
    Ok(write(&read_night(night)?.with_line_up(game, &line_up)?.record()))
}

#[wasm_bindgen(js_name = bowlBall, unchecked_return_type = "NightRecord")]
pub fn bowl_ball(night: &JsValue, place: &JsValue, ball: &JsValue) -> Result<JsValue, Refusal> {
    let (place, ball) = (read(place, "place")?, read(ball, "ball")?);
    edit(night, &|night| night.bowl(place, ball))
}

#[wasm_bindgen(js_name = setBalls, unchecked_return_type = "NightRecord")]
pub fn set_balls(night: &JsValue, place: &JsValue, balls: &JsValue) -> Result<JsValue, Refusal> {
    let (place, balls): (Place, Vec<Ball>) = (read(place, "place")?, read(balls, "balls")?);
    edit(night, &|night| night.set_balls(place, &balls))
}

#[wasm_bindgen(js_name = setTotal, unchecked_return_type = "NightRecord")]
pub fn set_total(night: &JsValue, place: &JsValue, total: &JsValue) -> Result<JsValue, Refusal> {
    let (place, total) = (read(place, "place")?, read(total, "total")?);
    edit(night, &|night| night.set_total(place, total))
}

#[wasm_bindgen(js_name = addGame, unchecked_return_type = "NightRecord")]
pub fn add_game(night: &JsValue) -> Result<JsValue, Refusal> {
    edit(night, &Night::add_game)
}

#[wasm_bindgen(js_name = removeUnbowledGame, unchecked_return_type = "NightRecord")]
pub fn remove_unbowled_game(night: &JsValue) -> Result<JsValue, Refusal> {
    edit(night, &|night| {
        night.remove_unbowled_game();
        Ok(())
    })
}

#[wasm_bindgen(js_name = correctFrame, unchecked_return_type = "FrameCorrection")]
pub fn correct_frame(
    night: &JsValue,
    place: &JsValue,
    frame: &JsValue,
    balls: &JsValue,
) -> Result<JsValue, Refusal> {
    let (mut night, balls): (_, Vec<Ball>) = (read_night(night)?, read(balls, "balls")?);
    let draft = night.correct_frame(read(place, "place")?, read(frame, "frame")?, &balls)?;
    let night = draft.is_none().then(|| night.record());
    Ok(write(&FrameCorrection { draft: draft.map(|game| game.balls().collect()), night }))
}

#[wasm_bindgen(unchecked_return_type = "Reading")]
pub fn reading(text: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&Reading::of(&read::<String>(text, "text")?)))
}

#[wasm_bindgen(js_name = handicapFor)]
pub fn handicap_for(average: &JsValue, base: &JsValue, percent: &JsValue) -> Result<u16, Refusal> {
    let terms = HandicapTerms::new(read(base, "base")?, read(percent, "percent")?);
    Ok(handicap(read::<u16>(average, "average")?.into(), terms)?)
}
