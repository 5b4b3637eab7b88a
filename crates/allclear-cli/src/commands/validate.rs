use std::path::PathBuf;

use clap::Args;

use crate::contest::validate;
use crate::failure::{Exit, Failure};
use crate::flags::KindArg;
use crate::input::Source;

/// Check that a contest input keeps to the contest's limits and exact white space
///
/// Exits as testlib does: 0 valid, 3 not. With --kattis: 42 valid, 43 not.
#[derive(Args)]
#[command(after_help = "Example:\n  allclear validate land examples/land.in")]
pub(crate) struct Validate {
    /// Which problem
    kind: KindArg,
    /// The input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Act as a Kattis input validator
    #[arg(long)]
    kattis: bool,
}

impl Validate {
    pub(crate) fn run(self) -> Exit {
        let source = Source(&self.file);
        let verdict = source.bytes().and_then(|bytes| {
            validate(self.kind.into(), &bytes)
                .map_err(|fault| Failure::bad(format_args!("{source}:{fault}")))
        });
        match (verdict.inspect_err(Failure::report), self.kattis) {
            (Ok(()), false) => Exit::PROVED,
            (Ok(()), true) => Exit::KATTIS_ACCEPTED,
            (Err(_), false) => Exit::JUDGE_FAILED,
            (Err(_), true) => Exit::KATTIS_REJECTED,
        }
    }
}
