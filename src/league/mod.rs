//! League play.
