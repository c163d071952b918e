//! The exports of the page's card table: one call for each thing that a player does.

use boundary::{Argument, Refusal, read, write};
use formats::match_record;
use js_sys::{Boolean, JsString, Number};
use matches::away::Letter;
use matches::options::MatchOptions;
use matches::plan::Chosen;
use matches::position::{Position, match_after};
use matches::puzzles::{Puzzle, PuzzleProgress, counts_for};
use matches::table::Table;
use matches::tally::CountedMatch;
use matches::{coach, lesson, saved};
use pins_and_paws::jungle::{Action, Match};
use wasm_bindgen::prelude::*;

fn read_table(saved: &JsValue) -> Result<Table, Refusal> {
    saved::open(&Argument::copy(saved, "match")?)
}

fn read_record(record: &JsValue) -> Result<Match, Refusal> {
    match_record::open(&Argument::copy(record, "record")?)
}

#[wasm_bindgen(js_name = matchOptions, unchecked_return_type = "MatchOptions")]
pub fn match_options() -> JsValue {
    write(&MatchOptions::default())
}

#[wasm_bindgen(js_name = startMatch, unchecked_return_type = "TableView")]
pub fn start_match(
    #[wasm_bindgen(unchecked_param_type = "Deal")] deal: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "MatchDetails")] details: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&Table::start(read(deal, "deal")?, read(details, "details")?)?.view()?))
}

#[wasm_bindgen(js_name = openMatch, unchecked_return_type = "TableView")]
pub fn open_match(
    #[wasm_bindgen(unchecked_param_type = "unknown")] saved: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&read_table(saved)?.view()?))
}

#[wasm_bindgen(js_name = changeMatch, unchecked_return_type = "TableView")]
pub fn change_match(
    #[wasm_bindgen(unchecked_param_type = "SavedMatch")] saved: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "MatchCommand")] command: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&read_table(saved)?.after(read(command, "command")?)?.view()?))
}

#[wasm_bindgen(js_name = planAttack, unchecked_return_type = "AttackPreview")]
pub fn plan_attack(
    #[wasm_bindgen(unchecked_param_type = "MatchRecord")] record: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Chosen")] chosen: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Tap")] tap: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&read::<Chosen>(chosen, "chosen")?.after(read(tap, "tap")?, &read_record(record)?)?))
}

#[wasm_bindgen(js_name = positionAfter, unchecked_return_type = "Position")]
pub fn position_after(
    #[wasm_bindgen(unchecked_param_type = "MatchRecord")] record: &JsValue,
    actions: &Number,
) -> Result<JsValue, Refusal> {
    Ok(write(&Position::of(match_after(&read_record(record)?, read(actions, "actions")?)?)?))
}

/// The ids of ten good cards for the player who is to draft. Takes some milliseconds.
#[wasm_bindgen(js_name = suggestDraft, unchecked_return_type = "number[]")]
pub fn suggest_draft(
    #[wasm_bindgen(unchecked_param_type = "MatchRecord")] record: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&coach::suggest_draft(&read_record(record)?)?))
}

/// Takes up to a second, so call it in a worker.
#[wasm_bindgen(js_name = computerAction, unchecked_return_type = "Action")]
pub fn computer_action(
    #[wasm_bindgen(unchecked_param_type = "SavedMatch")] saved: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&read_table(saved)?.computer_action()?))
}

/// What the coach would play in a battle. Takes about half a second, so call it in a worker.
#[wasm_bindgen(js_name = showHint, unchecked_return_type = "ShownHint")]
pub fn show_hint(
    #[wasm_bindgen(unchecked_param_type = "MatchRecord")] record: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&coach::show_hint(&read_record(record)?)?))
}

/// Reviews the position after `index` actions. Takes a tenth of a second, so call it in a worker.
#[wasm_bindgen(js_name = reviewStep, unchecked_return_type = "ReviewStep")]
pub fn review_step(
    #[wasm_bindgen(unchecked_param_type = "MatchRecord")] record: &JsValue,
    index: &Number,
) -> Result<JsValue, Refusal> {
    Ok(write(&coach::review_step(&read_record(record)?, read(index, "index")?)?))
}

/// The places in `losses` of the few steps that lost the most, in the order of play.
#[wasm_bindgen(js_name = turningPoints, unchecked_return_type = "number[]")]
pub fn turning_points(
    #[wasm_bindgen(unchecked_param_type = "readonly number[]")] losses: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&coach::turning_points(read::<Vec<f32>>(losses, "losses")?.into_iter().enumerate())))
}

/// Takes the matches oldest first.
#[wasm_bindgen(unchecked_return_type = "MatchTally")]
pub fn tally(
    #[wasm_bindgen(unchecked_param_type = "readonly (CountedMatch | null)[]")] matches: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&matches::tally::tally(&read::<Vec<Option<CountedMatch>>>(matches, "matches")?)))
}

/// Null if there is nothing to skip. It may take a second, so call it in a worker.
#[wasm_bindgen(js_name = playOut, unchecked_return_type = "Action[] | null")]
pub fn play_out(
    #[wasm_bindgen(unchecked_param_type = "SavedMatch")] saved: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&coach::play_out(&read_table(saved)?)?))
}

/// Null while either player can win.
#[wasm_bindgen(unchecked_return_type = "Decided | null")]
pub fn decided(
    #[wasm_bindgen(unchecked_param_type = "SavedMatch")] saved: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&coach::decided(&read_table(saved)?)))
}

#[wasm_bindgen(js_name = matchStory, unchecked_return_type = "Story")]
pub fn match_story(
    #[wasm_bindgen(unchecked_param_type = "SavedMatch")] saved: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&coach::story(&read_table(saved)?)?))
}

#[wasm_bindgen(js_name = inviteFriend, unchecked_return_type = "TableView")]
pub fn invite_friend(
    #[wasm_bindgen(unchecked_param_type = "Setup")] setup: &JsValue,
    is_even: &Boolean,
    are_strong: &Boolean,
    name: &JsString,
) -> Result<JsValue, Refusal> {
    let (is_even, are_strong) = (read(is_even, "isEven")?, read(are_strong, "areStrong")?);
    Ok(write(
        &Table::invite(read(setup, "setup")?, is_even, are_strong, read(name, "name")?)?.view()?,
    ))
}

#[wasm_bindgen(js_name = inviteAgain, unchecked_return_type = "TableView")]
pub fn invite_again(
    #[wasm_bindgen(unchecked_param_type = "SavedMatch")] saved: &JsValue,
    are_strong: &Boolean,
    was_deleted: &Boolean,
) -> Result<JsValue, Refusal> {
    let (are_strong, was_deleted) =
        (read(are_strong, "areStrong")?, read(was_deleted, "wasDeleted")?);
    Ok(write(&read_table(saved)?.invite_again(are_strong, was_deleted)?.view()?))
}

/// `saved` is the match stored under the letter's id, or null.
#[wasm_bindgen(js_name = receiveLetter, unchecked_return_type = "TableView")]
pub fn receive_letter(
    #[wasm_bindgen(unchecked_param_type = "Letter")] letter: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "unknown")] saved: &JsValue,
) -> Result<JsValue, Refusal> {
    let stored = (!saved.is_null()).then(|| read_table(saved)).transpose()?;
    Ok(write(&read::<Letter>(letter, "letter")?.received_by(stored)?.view()?))
}

/// Null if no puzzle has that number.
#[wasm_bindgen(js_name = attemptPuzzle, unchecked_return_type = "Attempt | null")]
pub fn attempt_puzzle(
    number: &Number,
    #[wasm_bindgen(unchecked_param_type = "readonly Action[]")] actions: &JsValue,
) -> Result<JsValue, Refusal> {
    let actions: Vec<Action> = read(actions, "actions")?;
    Ok(write(
        &Puzzle::numbered(read(number, "number")?)
            .map(|puzzle| puzzle.after(&actions))
            .transpose()?,
    ))
}

#[wasm_bindgen(js_name = viewProgress, unchecked_return_type = "PuzzleProgressView")]
pub fn view_progress(
    #[wasm_bindgen(unchecked_param_type = "PuzzleProgress")] progress: &JsValue,
    today: &JsString,
) -> Result<JsValue, Refusal> {
    Ok(write(&read::<PuzzleProgress>(progress, "progress")?.view(read(today, "today")?)))
}

#[wasm_bindgen(js_name = afterSolving, unchecked_return_type = "PuzzleProgress")]
pub fn after_solving(
    #[wasm_bindgen(unchecked_param_type = "PuzzleProgress")] progress: &JsValue,
    number: &Number,
    opened: &JsString,
    today: &JsString,
) -> Result<JsValue, Refusal> {
    let progress: PuzzleProgress = read(progress, "progress")?;
    let (opened, today) = (read(opened, "opened")?, read(today, "today")?);
    Ok(write(&progress.after_solving(read(number, "number")?, opened, today)))
}

#[wasm_bindgen(js_name = viewJourney, unchecked_return_type = "Journey")]
pub fn view_journey(
    #[wasm_bindgen(unchecked_param_type = "PuzzleProgress")] progress: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&read::<PuzzleProgress>(progress, "progress")?.journey()))
}

/// Null unless the match beat a rival of the journey for the first time.
#[wasm_bindgen(js_name = afterMatch, unchecked_return_type = "PuzzleProgress | null")]
pub fn after_match(
    #[wasm_bindgen(unchecked_param_type = "PuzzleProgress")] progress: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "SavedMatch")] saved: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&read::<PuzzleProgress>(progress, "progress")?.after_match(&read_table(saved)?)))
}

#[wasm_bindgen(js_name = countsForStreak)]
pub fn counts_for_streak(
    number: &Number,
    opened: &JsString,
    today: &JsString,
) -> Result<bool, Refusal> {
    let (opened, today) = (read(opened, "opened")?, read(today, "today")?);
    Ok(counts_for(read(number, "number")?, opened, today).is_some())
}

#[wasm_bindgen(js_name = lessonStep, unchecked_return_type = "LessonStep")]
pub fn lesson_step(played: &Number) -> Result<JsValue, Refusal> {
    Ok(write(&lesson::lesson_step(read(played, "played")?)?))
}

/// Throws what the rules refuse.
#[wasm_bindgen(js_name = followsLesson)]
pub fn follows_lesson(
    played: &Number,
    #[wasm_bindgen(unchecked_param_type = "Action")] action: &JsValue,
) -> Result<bool, Refusal> {
    Ok(lesson::follows_lesson(read(played, "played")?, &read(action, "action")?)?)
}
