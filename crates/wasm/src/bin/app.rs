//! The rest of the page's bowling, and its store and links.
#![no_main]

#[path = "../exports"]
mod exports {
    mod calendar;
    mod digits;
    mod history;
    mod links;
    mod night;
    mod panics;
    mod season;
    mod store;
    mod tournament;
}
