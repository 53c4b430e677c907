//! The flags that add outside engines to a server. Their order matters, so they are not derived.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, Error, FromArgMatches, error::ErrorKind};
use touchmove_server::EngineConfig;

const ENGINE: &str = "engine";
const OPTION: &str = "engine-option";

/// Each `--engine`, with the `--engine-option`s that follow it.
pub struct EngineArgs(pub Vec<EngineConfig>);

impl Args for EngineArgs {
    fn augment_args(command: Command) -> Command {
        let repeated = |name| Arg::new(name).long(name).action(ArgAction::Append);
        command.args([
            repeated(ENGINE)
                .value_name("[NAME=]COMMAND")
                .help("Offer a UCI engine as an opponent: its program, with any arguments (may be repeated)"),
            repeated(OPTION)
                .value_name("NAME=VALUE")
                .help("Set a UCI option of the --engine that comes before this flag (may be repeated)"),
        ])
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for EngineArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<EngineArgs, Error> {
        let with_indices =
            |id| matches.indices_of(id).into_iter().flatten().zip(matches.get_many::<String>(id).into_iter().flatten());
        let (indices, mut engines): (Vec<usize>, Vec<EngineConfig>) = with_indices(ENGINE)
            .map(|(index, command)| (index, EngineConfig { command: command.clone(), options: Vec::new() }))
            .unzip();
        for (index, setting) in with_indices(OPTION) {
            let Some(engine) = indices.iter().rposition(|&engine_index| engine_index < index) else {
                let message = format!("--{OPTION} {setting:?} must come after the --{ENGINE} that it is for");
                return Err(Error::raw(ErrorKind::MissingRequiredArgument, message));
            };
            engines[engine].options.push(setting.clone());
        }
        Ok(EngineArgs(engines))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|read| *self = read)
    }
}
