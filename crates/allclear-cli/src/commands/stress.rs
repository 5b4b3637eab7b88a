use std::ffi::OsString;
use std::io::Write;
use std::time::Duration;

use clap::Args;

use crate::contest::{Program, hunt, suite};
use crate::failure::{Exit, Failure, printable};
use crate::flags::{KindArg, repeatable_seed, time_limit};
use crate::interrupt::Shield;
use crate::show::words::count;

/// Run your solution on hard and random cases until it is wrong
///
/// The smallest failing input that is found goes to standard output, and the exit code is then 1.
/// Any smallest set of buttons is accepted. The command is run directly, with no shell.
#[derive(Args)]
#[command(after_help = "Example:\n  allclear stress panel -- python3 solution.py > failing.in")]
pub(crate) struct Stress {
    /// Which problem
    kind: KindArg,
    /// How many random lands follow the edge cases and the hardest. Panels are all tried
    #[arg(long, value_name = "N", default_value_t = 2000)]
    count: usize,
    /// One seed gives the same cases everywhere [default: a new one, which is printed]
    #[arg(long)]
    seed: Option<u64>,
    /// The longest that one run of the program may take
    #[arg(long, value_name = "TIME", default_value = "3s", value_parser = time_limit)]
    time_limit: Duration,
    /// The program and its arguments
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Stress {
    pub(crate) fn run(self) -> Result<Exit, Failure> {
        let _shield = Shield::raise();
        let seed = repeatable_seed(self.seed);
        let program = Program { command: self.command, time_limit: self.time_limit };
        let mut tried = 0;
        for stage in suite(self.kind.into(), seed, self.count) {
            let cases = stage()?;
            if let Some(found) = hunt(&program, &cases)? {
                std::io::stdout().write_all(found.input.as_bytes())?;
                let company = if found.cases > 1 {
                    " It takes these cases together, so state may be left over from one to the next."
                } else {
                    ""
                };
                writeln!(
                    std::io::stderr(),
                    "The program fails on this input: {}.{company}",
                    printable(found.fault)
                )?;
                return Ok(Exit::WRONG);
            }
            tried += cases.len();
        }
        writeln!(std::io::stdout(), "No fault found in {}.", count(tried, "case"))?;
        Ok(Exit::PROVED)
    }
}
