use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use allclear::format::{Format, MAX_INPUT_BYTES, Options};
use allclear_app::files::cannot_write;
use allclear_app::{Result, invalid};
use clap::Args;

use crate::contest::{Case, Checker, Rejection, Report};
use crate::failure::{Exit, described};
use crate::flags::TestFlags;
use crate::input::{Inputs, Source};

/// Judge a contestant's output, accepting every smallest answer
///
/// Exits as testlib does: 0 accepted, 1 wrong answer, 2 wrong format, 3 the judge's own files are
/// at fault. With --kattis: 42 accepted, 43 not, and 3 as before.
#[derive(Args)]
#[command(
    override_usage = "\
allclear check INPUT OUTPUT [ANSWER [REPORT [-appes]]]
       allclear check --kattis INPUT ANSWER FEEDBACK_DIR [ARGUMENT]... < OUTPUT",
    after_help = "Example:\n  allclear judge examples/panel.in | allclear check examples/panel.in -"
)]
pub(crate) struct Check {
    /// Act as a Kattis output validator, and pass over any arguments after the folder
    #[arg(long)]
    kattis: bool,
    /// The contest input
    input: PathBuf,
    /// The contestant's output, or `-` for standard input
    #[arg(value_name = "OUTPUT")]
    second: PathBuf,
    /// The jury's answer, which is checked too
    #[arg(value_name = "ANSWER")]
    third: Option<PathBuf>,
    /// A file to write the message to
    #[arg(allow_hyphen_values = true)]
    report: Option<PathBuf>,
    /// -appes, to write the report as XML
    #[arg(value_name = "-appes", allow_hyphen_values = true)]
    style: Option<OsString>,
    #[arg(hide = true, allow_hyphen_values = true)]
    rest: Vec<OsString>,
    #[command(flatten)]
    _test: TestFlags,
}

impl Check {
    pub(crate) fn run(self) -> Exit {
        let exit = if self.kattis { self.as_kattis() } else { self.as_testlib() };
        exit.unwrap_or_else(|failure| print(Err(failure)).testlib_exit())
    }

    fn as_testlib(&self) -> Result<Exit> {
        let is_xml = match (&self.style, &self.rest[..]) {
            (None, _) => false,
            (Some(style), []) if style == "-appes" || style == "-APPES" => true,
            _ => return Err(invalid("expected INPUT OUTPUT [ANSWER [REPORT [-appes]]]")),
        };
        let jury = self.third.as_deref().map(|answer| Source(answer).text()).transpose();
        let report = print(jury.and_then(|jury| judge(&self.input, &self.second, jury.as_deref())));
        if let Some(file) = &self.report {
            save(file, &if is_xml { report.xml() } else { report.message.clone() })?;
        }
        Ok(report.testlib_exit())
    }

    fn as_kattis(&self) -> Result<Exit> {
        let (answer, Some(feedback)) = (&self.second, &self.third) else {
            return Err(invalid("expected --kattis INPUT ANSWER FEEDBACK_DIR"));
        };
        // A package must have an answer file, and may leave it empty if its validator needs none.
        let report = print(Source(answer).text().and_then(|jury| {
            let jury = Some(jury.as_str()).filter(|jury| !jury.trim().is_empty());
            judge(&self.input, Path::new("-"), jury)
        }));
        save(&feedback.join("judgemessage.txt"), &format!("{report}\n"))?;
        Ok(report.kattis_exit())
    }
}

fn print(result: Result<Result<usize, Rejection>>) -> Report {
    let report = Report::new(result);
    let _ = writeln!(std::io::stderr(), "{report}");
    report
}

fn save(file: &Path, text: &str) -> Result<()> {
    std::fs::write(file, text).map_err(|error| cannot_write(file, &error))
}

/// The number of cases if the output is right. A failure is the judge's own, and outranks the
/// contestant's faults, so every case is solved even after the output is rejected.
fn judge(input: &Path, output: &Path, jury: Option<&str>) -> Result<Result<usize, Rejection>> {
    if Source(input).is_stdin() && Source(output).is_stdin() {
        return Err(invalid("the input and the output cannot both come from standard input"));
    }
    let jury_is_wrong = |fault| invalid(format_args!("the jury's answer is wrong: {fault}"));
    let mut jury = jury.map(|text| Checker::new(text.as_bytes()));
    let output = Source(output).bytes().and_then(|bytes| match bytes.len() as u64 {
        MAX_INPUT_BYTES.. => Err(invalid("the output reaches the limit of 1 GiB")),
        _ => Ok(bytes),
    });
    let mut contestant = output
        .as_deref()
        .map(Checker::new)
        .map_err(|failure| Rejection::malformed(0, described(failure)));

    let mut options = Options::default();
    options.from = Some(Format::Contest);
    for batch in Inputs::new(vec![input.to_owned()], options).batches() {
        let puzzles = batch.levels().map(|level| Ok(level?.puzzle));
        let cases = Case::solve_all(puzzles.collect::<Result<_>>()?)?;
        jury.iter_mut().try_for_each(|jury| jury.check(&cases)).map_err(jury_is_wrong)?;
        contestant = contestant.and_then(|mut checker| checker.check(&cases).map(|()| checker));
    }
    jury.as_mut().map(Checker::finish).transpose().map_err(jury_is_wrong)?;
    Ok(contestant.and_then(|mut checker| checker.finish()))
}
