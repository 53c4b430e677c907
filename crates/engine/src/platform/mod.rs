//! Code that depends on the processor or the operating system. All of the crate's `unsafe` is here.

pub mod cpu;
pub mod memory;
