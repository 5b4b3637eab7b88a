use std::ffi::OsString;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use allclear_app::files::cannot_write;
use allclear_app::{Result, invalid};
use clap::Args;

use crate::contest::{Problem, validate};
use crate::failure::{Exit, report};
use crate::flags::TestFlags;
use crate::input::Source;

/// Check that a contest input keeps to the contest's limits and exact white space
///
/// Exits as testlib does: 0 valid, 3 not. With --kattis: 42 valid, 43 not.
#[derive(Args)]
#[command(after_help = "Example:\n  allclear validate land examples/land.in")]
pub(crate) struct Validate {
    /// Which problem
    problem: Problem,
    /// The input
    #[arg(default_value = "-", allow_hyphen_values = true)]
    file: PathBuf,
    #[arg(hide = true, allow_hyphen_values = true)]
    rest: Vec<OsString>,
    /// Act as a Kattis input validator, and pass over any arguments that name no file
    #[arg(long)]
    kattis: bool,
    /// Write which sizes reach their limits, as testlib does, to a file, `stdout` or `stderr`
    #[arg(long = "testOverviewLogFileName", value_name = "FILE")]
    overview: Option<PathBuf>,
    /// Write the input with testlib's tag before each case, to a file, `stdout` or `stderr`
    #[arg(long = "testMarkupFileName", value_name = "FILE")]
    markup: Option<PathBuf>,
    /// Write the text of this case, counted from 1, if the input has so many
    #[arg(long = "testCase", value_name = "N")]
    case: Option<NonZeroUsize>,
    /// Where that case goes: a file, `stdout` or `stderr`
    #[arg(long = "testCaseFileName", value_name = "FILE", default_value = "stdout")]
    case_file: PathBuf,
    #[command(flatten)]
    _test: TestFlags,
}

impl Validate {
    pub(crate) fn run(self) -> Exit {
        match (self.validate().inspect_err(report), self.kattis) {
            (Ok(()), false) => Exit::PROVED,
            (Ok(()), true) => Exit::KATTIS_ACCEPTED,
            (Err(_), false) => Exit::JUDGE_FAILED,
            (Err(_), true) => Exit::KATTIS_REJECTED,
        }
    }

    fn validate(&self) -> Result<()> {
        if let Some(extra) = self.rest.first().filter(|_| !self.kattis) {
            return Err(invalid(format_args!("unexpected argument `{}`", extra.display())));
        }
        // Kattis sends the input on standard input, and appends the test group's own arguments.
        let is_passed_over = self.kattis && (!self.file.exists() || self.file.is_dir());
        let source = Source(if is_passed_over { Path::new("-") } else { &self.file });
        let bytes = source.bytes()?;
        let valid = validate(self.problem, &bytes).map_err(|error| error.with_origin(source))?;

        if let Some(file) = &self.overview {
            write(file, valid.bounds.to_string().as_bytes())?;
        }
        if let Some(file) = &self.markup {
            write(file, &valid.markup())?;
        }
        let case = self.case.and_then(|number| valid.cases.get(number.get() - 1));
        case.map_or(Ok(()), |text| write(&self.case_file, text))
    }
}

fn write(file: &Path, bytes: &[u8]) -> Result<()> {
    let written = match file.to_str() {
        Some("stdout") => std::io::stdout().write_all(bytes),
        Some("stderr") => std::io::stderr().write_all(bytes),
        _ => std::fs::write(file, bytes),
    };
    written.map_err(|error| cannot_write(file, &error))
}
