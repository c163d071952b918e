//! `pins-and-paws/bowling` and `<bowling-scorecard>`.
#![no_main]

#[path = "../exports"]
mod exports {
    mod card;
    mod digits;
    mod scorer;
    mod small_allocator;
}
