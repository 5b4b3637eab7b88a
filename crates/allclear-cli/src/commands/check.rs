use std::io::Write;
use std::path::{Path, PathBuf};

use allclear::Budget;
use allclear::format::{Format, Options};
use clap::Args;

use crate::contest::{Case, Rejection, check};
use crate::failure::{Exit, Failure, printable};
use crate::input::{self, Source};
use crate::show::words::count;

/// Judge a contestant's output, accepting every smallest answer
///
/// Exits as testlib does: 0 accepted, 1 wrong answer, 2 wrong format, 3 the judge's own files are
/// at fault. With --kattis: 42 accepted, 43 not, and 3 as before.
#[derive(Args)]
#[command(
    override_usage = "allclear check INPUT OUTPUT [ANSWER]\n       allclear check --kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT",
    after_help = "Example:\n  allclear judge examples/panel.in | allclear check examples/panel.in -"
)]
pub(crate) struct Check {
    /// Act as a Kattis output validator
    #[arg(long)]
    kattis: bool,
    /// The contest input, the contestant's output (`-` for standard input), and the jury's answer
    #[arg(value_name = "FILE", required = true, num_args = 2..)]
    files: Vec<PathBuf>,
}

impl Check {
    pub(crate) fn run(self) -> Exit {
        let (verdict, feedback) = match (self.kattis, &self.files[..]) {
            (false, [input, output]) => (judge(input, output, None), None),
            (false, [input, output, answer]) => (judge(input, output, Some(answer)), None),
            // Kattis appends the problem's own flags, which mean nothing here.
            (true, [input, answer, feedback, ..]) => {
                (judge(input, Path::new("-"), Some(answer)), Some(feedback))
            }
            _ => (
                Err(Failure::bad(
                    "expected INPUT OUTPUT [ANSWER], or --kattis INPUT ANSWER FEEDBACK_DIR",
                )),
                None,
            ),
        };
        let (exit, message) = match verdict {
            Ok(Ok(cases)) => (Exit::PROVED, format!("ok {}", count(cases, "case"))),
            Ok(Err(rejection)) if rejection.is_malformed => {
                (Exit::BAD_PRESENTATION, format!("wrong output format: {rejection}"))
            }
            Ok(Err(rejection)) => (Exit::WRONG, format!("wrong answer: {rejection}")),
            Err(failure) => (Exit::JUDGE_FAILED, format!("FAIL {failure}")),
        };
        let message = printable(message) + "\n";
        let _ = std::io::stderr().write_all(message.as_bytes());

        let Some(file) = feedback.map(|folder| folder.join("judgemessage.txt")) else {
            return exit;
        };
        match (std::fs::write(&file, message), exit) {
            (Err(error), _) => {
                Failure::bad(format_args!("cannot write {}: {error}", file.display())).report();
                Exit::JUDGE_FAILED
            }
            (_, Exit::JUDGE_FAILED) => exit,
            (_, Exit::PROVED) => Exit::KATTIS_ACCEPTED,
            _ => Exit::KATTIS_REJECTED,
        }
    }
}

/// The number of cases if the output is right. A failure is the judge's own.
fn judge(
    input: &Path,
    output: &Path,
    answer: Option<&PathBuf>,
) -> Result<Result<usize, Rejection>, Failure> {
    let mut options = Options::default();
    options.from = Some(Format::Contest);
    let puzzles = input::levels(Some(input.to_owned()), options)
        .map(|level| Ok(level?.puzzle))
        .collect::<Result<_, Failure>>()?;
    let cases = Case::solve_all(puzzles, &Budget::default())?;
    if let Some(answer) = answer {
        check(&cases, &Source(answer).text()?)
            .map_err(|fault| Failure::bad(format_args!("the jury's answer is wrong: {fault}")))?;
    }
    let said = Source(output).text().map_err(|failure| Rejection::malformed(0, failure));
    Ok(said.and_then(|said| check(&cases, &said)).map(|()| cases.len()))
}
