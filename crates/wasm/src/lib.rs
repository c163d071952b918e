//! The tests of the exports, run as WebAssembly in Node.
#![cfg(test)]

mod exports {
    pub mod explain;
    pub mod jungle;
    pub mod league;
    pub mod scorer;
    pub mod sheets;
    pub mod table;
}
mod tests;
