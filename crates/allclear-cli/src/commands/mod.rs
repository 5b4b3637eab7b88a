//! One file a command.

mod analyze;
mod check;
mod export;
mod games;
mod generate;
mod judge;
#[cfg(feature = "playground")]
mod play;
#[cfg(feature = "pictures")]
mod scan;
mod solve;
mod stress;
mod validate;
mod verify;

use std::io::Write;

use allclear_app::Result;
use clap::{CommandFactory, Subcommand};

use crate::failure::Exit;

#[derive(Subcommand)]
pub(crate) enum Command {
    Solve(solve::Solve),
    #[cfg(feature = "pictures")]
    Scan(scan::Scan),
    Games(games::Games),
    Judge(judge::Judge),
    Verify(verify::Verify),
    Analyze(analyze::Analyze),
    Generate(generate::Generate),
    Export(export::Export),
    Check(check::Check),
    Validate(validate::Validate),
    Stress(stress::Stress),
    #[cfg(feature = "playground")]
    Play(play::Play),
    /// Print completions for a shell
    #[command(
        after_help = "Example:\n  allclear completions bash > ~/.local/share/bash-completion/completions/allclear"
    )]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

impl Command {
    /// `Cli` describes the whole command line, for completions.
    pub(crate) fn run<Cli: CommandFactory>(self) -> Result<Exit> {
        match self {
            Self::Solve(command) => command.run(),
            #[cfg(feature = "pictures")]
            Self::Scan(command) => command.run(),
            Self::Games(command) => command.run(),
            Self::Judge(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Analyze(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Export(command) => command.run(),
            Self::Check(command) => Ok(command.run()),
            Self::Validate(command) => Ok(command.run()),
            Self::Stress(command) => command.run(),
            #[cfg(feature = "playground")]
            Self::Play(command) => command.run(),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "allclear", &mut script);
                std::io::stdout().write_all(&script)?;
                Ok(Exit::PROVED)
            }
        }
    }
}
