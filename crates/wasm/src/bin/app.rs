//! The rest of the page's bowling, and its links, backups and merging.
#![no_main]

#[path = "../exports"]
mod exports {
    mod calendar;
    mod digits;
    mod history;
    mod night;
    mod panics;
    mod records;
    mod season;
}
