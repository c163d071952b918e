//! `pins-and-paws/jungle`, and the page's card table.
#![no_main]

#[path = "../exports"]
mod exports {
    mod jungle;
    mod panics;
    mod table;
}
