//! `<bowling-scorecard>`.
#![no_main]

#[path = "../exports"]
mod exports {
    mod card;
    mod digits;
    mod explain;
    mod small_allocator;
}
