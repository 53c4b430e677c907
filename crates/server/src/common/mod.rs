//! What every part of the server may use. It imports none of them.

pub mod clock;
mod lock;
pub mod metrics;
pub mod random;
mod timeout_scale;

pub use lock::lock;
pub use timeout_scale::TimeoutScale;
