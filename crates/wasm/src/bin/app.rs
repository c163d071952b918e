//! The rest of the page's bowling, and its links, backups and merging.
#![no_main]

#[path = "../exports"]
mod exports {
    mod history;
    mod night;
    mod panics;
    mod records;
    mod season;
}
