//! The async runtime, for the commands that need one.

use tokio::runtime::Runtime;

use super::error::CommandError;

pub fn start() -> Result<Runtime, CommandError> {
    Runtime::new().map_err(|error| CommandError::Usage(format!("Cannot start: {error}.")))
}
