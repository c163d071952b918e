//! `readSheet`, and the page's import. Only this module holds the sheet reader.
#![no_main]

#[path = "../exports"]
mod exports {
    mod history_import;
    mod league_import;
    mod panics;
    mod sheets;
}
