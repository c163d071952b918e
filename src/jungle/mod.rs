//! Jungle Animals.
