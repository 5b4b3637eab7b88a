//! The `allclear` command line. It is a library only so that the Python package can hold it too.

mod batch;
mod commands;
mod contest;
mod failure;
mod flags;
mod input;
mod output;
#[cfg(feature = "pictures")]
mod picture;
#[cfg(feature = "playground")]
mod play;
mod printer;
mod progress;
mod remedy;
mod repeats;
mod show;
mod signals;

use std::ffi::OsString;
use std::io::{self, Write};

use allclear::ErrorKind;
use clap::Parser;

use commands::Command;
use failure::{Exit, report};

/// Solves Lights Out, dial and lock puzzles, and Infected Land in the fewest moves, with proof
#[derive(Parser)]
#[command(
    name = "allclear",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  allclear solve --start 110/101/011
  allclear games
  allclear solve examples/outbreak.txt --steps

Exit codes: 0 every answer is proved, 1 the thing checked is wrong, 2 bad usage or input,
3 a limit came before a proof."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// Runs the program, which takes over the process, and returns its exit code.
pub fn run(arguments: &[OsString]) -> u8 {
    let exit = parse_and_run(arguments);
    let _ = io::stdout().flush();
    exit.into()
}

fn parse_and_run(arguments: &[OsString]) -> Exit {
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(error) => {
            let _ = error.print();
            // To a contest system, clap's 2 would blame the contestant.
            let is_judging =
                arguments.get(1).is_some_and(|command| command == "check" || command == "validate");
            return match (error.use_stderr(), is_judging) {
                (false, _) => Exit::PROVED,
                (true, true) => Exit::JUDGE_FAILED,
                (true, false) => Exit::BAD_INPUT,
            };
        }
    };
    match cli.command.run::<Cli>() {
        Ok(exit) => exit,
        Err(error) if error.kind() == ErrorKind::Io(io::ErrorKind::BrokenPipe) => Exit::PROVED,
        Err(failure) => {
            report(&failure);
            Exit::after(&failure)
        }
    }
}
