//! What is stored and shared.
