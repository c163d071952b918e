//! The elements of a club's site, with the scorecards that they draw.
#![no_main]

#[path = "../exports"]
mod exports {
    mod card;
    mod club;
    mod digits;
    mod explain;
    mod small_allocator;
    mod weekly_sheet;
}
