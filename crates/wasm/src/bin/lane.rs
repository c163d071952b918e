//! What the page needs before the first ball.
#![no_main]

#[path = "../exports"]
mod exports {
    mod card;
    mod digits;
    mod explain;
    mod lane;
    mod reading;
    mod small_allocator;
}
