//! The `allclear` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    allclear_cli::run(&std::env::args_os().collect::<Vec<_>>()).into()
}
