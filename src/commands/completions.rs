//! `touchmove completions`: write a shell completion script.

use std::io::{self, Write};

use clap_complete::Shell;

use crate::process::error::CommandError;

/// Write the script that lets a shell complete commands and flags
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove completions bash > ~/.local/share/bash-completion/completions/touchmove
  touchmove completions zsh > ~/.zfunc/_touchmove
  touchmove completions fish > ~/.config/fish/completions/touchmove.fish")]
pub struct Args {
    /// The shell that it is for
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> Result<(), CommandError> {
    // Generate into memory, because the generator panics on a write error such as a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "touchmove", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
