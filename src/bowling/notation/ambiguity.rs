//! Spellings among whole frames that have two meanings, and so are refused.

use super::symbols::{Cursor, Symbol};
use super::written::Written;
use crate::bowling::{Cause, PINS, Position};

/// Checks the token at `cursor` for the form of `7-2` or `7/3`, which some people write for one frame.
pub(super) fn check_token(mut cursor: Cursor, position: Position) -> Result<(), Cause> {
    let has_that_form = !position.is_last_frame()
        && matches!(Written::read_mark(&mut cursor), Ok(Written::Count(_) | Written::Split(_)))
        && (cursor.take(Symbol::Dash) || cursor.take(Symbol::Spare))
        && matches!(Written::read_mark(&mut cursor), Ok(Written::Count(_)))
        && cursor.at_token_end();
    if has_that_form { Err(Cause::AmbiguousFrame {}) } else { Ok(()) }
}

/// Checks a `written` ball against the `rest` of its token.
#[inline]
pub(super) fn check_ball(
    written: Written,
    mut rest: Cursor,
    position: Position,
) -> Result<(), Cause> {
    if !position.opens_rack() || position.is_over() {
        return Ok(());
    }
    match written {
        Written::Count(1) if rest.symbol() == Some(Symbol::Digit(0)) => Err(Cause::AmbiguousTen {}),
        Written::Count(pins) | Written::Split(pins) if pins >= position.rules().strike_count() => {
            match Written::read_mark(&mut rest) {
                Ok(Written::Spare | Written::Miss | Written::Foul) => {
                    Err(Cause::NoTapStrike { pins })
                }
                Ok(Written::Count(second)) if pins + second <= PINS => {
                    Err(Cause::NoTapStrike { pins })
                }
                _ => Ok(()),
            }
        }
        _ => Ok(()),
    }
}
