//! Makes a whole game of cells that hold one ball each, one frame each, or all of it.

use crate::problem::{Fault, RowCause};
use crate::text;
use pins_and_paws::bowling::{Ball, BowlingError, Cause, FRAMES, Game, Mark, Rules};

/// The cells of a padded row: two for each frame, and one for the fill ball.
const PADDED_CELLS: usize = 21;
/// Ten frames, with the two fill balls apart.
const MOST_FRAME_CELLS: usize = 12;
const MOST_FOR_A_FRAME: u32 = 30;

/// Reads the cells of each frame's balls.
pub fn by_ball<'a, Cells: Iterator<Item = &'a str>>(
    frames: impl Iterator<Item = Cells>,
    rules: Rules,
) -> Result<Game, Fault> {
    let mut game = Game::new(rules);
    let mut gap = None;
    for (frame, cells) in (1..).zip(frames) {
        for (ball, cell) in (1..).zip(cells) {
            let frame_is_over = game.position().frames_finished() >= frame;
            if frame_is_over && !is_padding(cell) {
                return Err(Fault::from(RowCause::ExtraBall {}).at(frame, Some(ball)));
            } else if frame_is_over
                || cell.is_empty() && frame == FRAMES && ball > 1 && ends_with_strike(&game)
            {
                continue;
            } else if cell.is_empty() {
                gap = gap.or(Some((frame, ball)));
                continue;
            }
            // Paper cards have the strike in a frame's second box.
            let is_boxed_strike =
                gap == Some((frame, 1)) && frame < FRAMES && cell.eq_ignore_ascii_case("x");
            if let Some((frame, ball)) = gap.take().filter(|_| !is_boxed_strike) {
                return Err(Fault::from(Cause::EmptyCell {}).at(frame, Some(ball)));
            }
            bowl(&mut game, cell)?;
        }
    }
    whole(game)
}

/// Reads balls in the order bowled, padded or not. A `recorded` total decides between the two.
pub fn by_roll(cells: &[&str], rules: Rules, recorded: Option<u16>) -> Result<Game, Fault> {
    let cells = without_empty_end(cells);
    let plain = in_order(cells, rules);
    if !(PADDED_CELLS - 2..=PADDED_CELLS).contains(&cells.len()) {
        return plain;
    }
    let frames = cells[..18].chunks(2).chain([&cells[18..]]);
    match (plain, by_ball(frames.map(|cells| cells.iter().copied()), rules)) {
        (Ok(plain), Ok(padded)) if plain != padded => {
            match (recorded == Some(plain.total()), recorded == Some(padded.total())) {
                (true, false) => Ok(plain),
                (false, true) => Ok(padded),
                _ => {
                    Err(RowCause::AmbiguousPadding { plain: plain.total(), padded: padded.total() }
                        .into())
                }
            }
        }
        (Ok(game), _) | (_, Ok(game)) => Ok(game),
        (Err(_), Err(padded)) if looks_padded(cells) => Err(padded),
        (Err(plain), Err(_)) => Err(plain),
    }
}

/// Reads one frame a cell. A `10` is a strike only if the `recorded` total bears that out.
pub fn by_frame(cells: &[&str], rules: Rules, recorded: Option<u16>) -> Result<Game, Fault> {
    let game = as_written(cells, rules, recorded)?;
    if recorded.is_none_or(|total| total == game.total()) {
        return Ok(game);
    }
    // A spreadsheet saves `9-` as `-9`. Only after a spare can the total tell.
    let doubtful =
        (1..cells.len()).filter(|&at| is_negative(cells[at]) && cells[at - 1].ends_with('/'));
    let doubtful: Vec<usize> = doubtful.collect();
    let mut borne_out = (1..1 << doubtful.len()).filter_map(|turned: u32| {
        let mut cells: Vec<String> = cells.iter().map(|&cell| cell.to_owned()).collect();
        for (_, &at) in doubtful.iter().enumerate().filter(|(bit, _)| turned >> bit & 1 == 1) {
            cells[at] = cells[at].chars().rev().collect();
        }
        let cells: Vec<&str> = cells.iter().map(String::as_str).collect();
        as_written(&cells, rules, recorded).ok().filter(|game| Some(game.total()) == recorded)
    });
    Ok(borne_out.next().filter(|_| borne_out.next().is_none()).unwrap_or(game))
}

pub fn is_negative(cell: &str) -> bool {
    matches!(cell.as_bytes(), [b'-', b'1'..=b'9'])
}

/// The last of ten numbers that climb as a game's running totals do.
pub fn running_total(cells: &[&str]) -> Option<u16> {
    // Most rows end with a ball or a frame, and are done with at once.
    text::whole_number(cells.iter().rfind(|cell| !cell.is_empty())?).filter(|&last| last > 20)?;
    let totals = frame_numbers(cells)?;
    let steps = totals
        .iter()
        .zip([0].iter().chain(&totals))
        .map(|(total, before)| total.checked_sub(*before));
    let climbs = steps.into_iter().all(|step| step.is_some_and(|step| step <= MOST_FOR_A_FRAME));
    totals.last().map(|&total| total as u16).filter(|_| climbs && totals[0] < totals[9])
}

/// The sum of ten numbers that could each be what a frame scored.
pub fn sum_of_frames(cells: &[&str]) -> Option<u16> {
    let scores = frame_numbers(cells)
        .filter(|scores| scores.iter().all(|&score| score <= MOST_FOR_A_FRAME))?;
    Some(scores.iter().sum::<u32>() as u16)
}

fn frame_numbers(cells: &[&str]) -> Option<[u32; FRAMES as usize]> {
    let filled = cells.iter().filter(|cell| !cell.is_empty());
    (filled.clone().count() == usize::from(FRAMES)).then_some(())?;
    filled.map(|cell| text::whole_number(cell)).collect::<Option<Vec<u32>>>()?.try_into().ok()
}

fn as_written(cells: &[&str], rules: Rules, recorded: Option<u16>) -> Result<Game, Fault> {
    let (frames, tenth) = cells.split_at(cells.len().min(usize::from(FRAMES) - 1));
    let tenth = tenth.iter().map(|cell| frame_marks(cell)).collect::<Vec<_>>().join(" ");
    let mut frames: Vec<String> = frames.iter().map(|cell| frame_marks(cell)).collect();
    frames.push(tenth.trim().to_owned());
    while frames.pop_if(|marks| marks.is_empty()).is_some() {}

    let (mut game, mut doubtful_ten) = (Game::new(rules), None);
    for (frame, marks) in (1..).zip(&frames) {
        if marks == "10" {
            doubtful_ten = doubtful_ten.or(Some(frame));
        }
        game = game.replace_frame_with_text(frame, marks).map_err(|error| match error.cause {
            Cause::NotOneFrame {} if marks == "10" => {
                Fault::from(Cause::AmbiguousTen {}).at(frame, Some(1))
            }
            _ => error.into(),
        })?;
    }
    match doubtful_ten {
        Some(frame) if recorded != Some(game.total()) => {
            Err(Fault::from(Cause::AmbiguousTen {}).at(frame, Some(1)))
        }
        _ => whole(game),
    }
}

/// Reads the notation of a whole game, or a list of its balls as a sheet may have them.
pub fn by_text(text: &str, rules: Rules, recorded: Option<u16>) -> Result<Game, Fault> {
    let strict = Game::parse(text, rules).map_err(Fault::from).and_then(whole);
    if strict.is_ok() {
        return strict;
    }
    let tokens = tokens(text);
    if are_balls(&tokens) { by_roll(&tokens, rules, recorded) } else { strict }
}

/// Reads cells that no header explains, as balls or as frames.
pub fn by_shape(cells: &[&str], rules: Rules, recorded: Option<u16>) -> Result<Game, Fault> {
    let filled: Vec<&str> = cells.iter().copied().filter(|cell| !cell.is_empty()).collect();
    match *filled {
        [text] if are_balls(&tokens(text)) => by_roll(&tokens(text), rules, recorded),
        [text] => by_text(text, rules, recorded),
        _ if are_balls(&filled) => by_roll(cells, rules, recorded),
        _ if filled.len() >= usize::from(FRAMES) => by_frame(&filled, rules, recorded),
        _ => by_text(&filled.join(" "), rules, recorded),
    }
}

fn tokens(text: &str) -> Vec<&str> {
    let is_list = text.contains([',', '،']);
    if is_list {
        text.split([',', '،']).map(text::trim).collect()
    } else {
        text.split_whitespace().collect()
    }
}

/// Most cells decide, so that a `19` among balls is refused, and never taken for a frame.
fn are_balls(cells: &[&str]) -> bool {
    let is_one_ball = |cell: &str| match text::whole_number(cell) {
        Some(pins) => pins == 10 || pins < 10 && cell.chars().count() != 2,
        None => cell.chars().count() == 1,
    };
    let is_strike = |cell: &str| matches!(cell, "X" | "x" | "10" | "");
    let (balls, frames): (Vec<&str>, Vec<&str>) =
        cells.iter().filter(|cell| !is_strike(cell)).partition(|cell| is_one_ball(cell));
    let all_numbers = || frames.iter().all(|cell| text::whole_number(cell).is_some());
    if cells.len() > MOST_FRAME_CELLS {
        all_numbers() || balls.len() > frames.len()
    } else {
        frames.is_empty() || balls.len() > frames.len() + 3
    }
}

fn in_order(cells: &[&str], rules: Rules) -> Result<Game, Fault> {
    let (mut game, mut may_be_empty) = (Game::new(rules), false);
    for cell in cells {
        if !cell.is_empty() {
            bowl(&mut game, cell)?;
        } else if !may_be_empty && !game.is_complete() {
            return Err(at_next_ball(Cause::EmptyCell {}.into(), &game));
        }
        may_be_empty = !cell.is_empty() && ends_with_strike(&game);
    }
    whole(game)
}

fn bowl(game: &mut Game, cell: &str) -> Result<(), BowlingError> {
    match text::whole_number(cell).and_then(|pins| u8::try_from(pins).ok()) {
        Some(pins) => game.bowl(Ball::Pins(pins)),
        None => game.bowl_mark(cell),
    }
}

/// A frame as the notation has it. In a cell of its own, `7-2` can only be one frame.
fn frame_marks(cell: &str) -> String {
    // With spaces around it, a slash between counts only parts them.
    if cell.contains(" / ")
        && cell.split(" / ").all(|count| text::whole_number(count).is_some())
        && !is_spare_and_fill(cell)
    {
        return cell.replace(" / ", " ");
    }
    let marks: Vec<char> = text::fold(cell).take(4).collect();
    match (marks.as_slice(), text::whole_number(cell)) {
        ([first @ '0'..='9', '-', second @ '0'..='9'], _) => format!("{first} {second}"),
        ([_, _], Some(10)) => "10".to_owned(),
        (_, Some(number)) if cell.contains(['.', 'E', 'e']) => number.to_string(),
        _ => cell.to_owned(),
    }
}

/// `9 / 7`, which as two counts would fell sixteen pins.
fn is_spare_and_fill(cell: &str) -> bool {
    let counts: Vec<u32> = cell.split(" / ").filter_map(text::whole_number).collect();
    matches!(*counts, [first @ ..10, second] if first.saturating_add(second) > 10)
}

fn whole(game: Game) -> Result<Game, Fault> {
    if game.is_complete() {
        Ok(game)
    } else {
        Err(at_next_ball(RowCause::UnfinishedGame {}.into(), &game))
    }
}

fn at_next_ball(fault: Fault, game: &Game) -> Fault {
    fault.at(game.position().frame(), Some(game.position().ball()))
}

fn ends_with_strike(game: &Game) -> bool {
    game.throws().last().is_some_and(|throw| throw.mark == Mark::Strike)
}

pub fn is_padding(cell: &str) -> bool {
    text::is_blank(cell) || text::whole_number(cell) == Some(0)
}

fn looks_padded(cells: &[&str]) -> bool {
    let is_strike =
        |cell: &str| cell.eq_ignore_ascii_case("x") || text::whole_number(cell) == Some(10);
    let mut strikes = cells[..18].chunks(2).filter(|frame| is_strike(frame[0])).peekable();
    strikes.peek().is_some() && strikes.all(|frame| is_padding(frame[1]))
}

fn without_empty_end<'a>(cells: &'a [&'a str]) -> &'a [&'a str] {
    &cells[..cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)]
}
