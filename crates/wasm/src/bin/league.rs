//! `pins-and-paws/league`, but for `readSheet` and `leaderboard`.
#![no_main]

#[path = "../exports"]
mod exports {
    mod league;
    mod panics;
    mod weekly_sheet;
}
