//! `pins-and-paws/bowling`.
#![no_main]

#[path = "../exports"]
mod exports {
    mod explain;
    mod reading;
    mod scorer;
    mod small_allocator;
}
