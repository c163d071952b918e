//! Ten-pin bowling.
