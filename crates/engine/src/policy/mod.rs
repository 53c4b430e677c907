//! The move policy.

pub mod features;
