//! The page's bowling: a night at the lane, how its game may end, and the history of all nights.

pub mod history;
pub mod night;
pub mod outlook;
