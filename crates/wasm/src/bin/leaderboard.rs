//! `leaderboard`, apart from the seasons that most of its users do not need.
#![no_main]

#[path = "../exports"]
mod exports {
    mod leaderboard;
    mod panics;
}
