use std::io::Write;

use allclear_app::AnalyzeRequest;
use clap::Args;

use crate::failure::{Exit, Failure};
use crate::flags::RunFlags;
use crate::output::{buffered_stdout, json_line};
use crate::show::terminal::Terminal;
use crate::template::TemplateFlags;
use crate::{progress, show};

/// Study a board as a whole: its rank, its quiet patterns, or every start
///
/// There is no time limit unless one is given.
#[derive(Args)]
#[command(after_help = "\
Examples:
  allclear analyze panel --size 5x5 --quiet-patterns --census
  allclear analyze panel --size 17x17 --hardest
  allclear analyze land --size 4x4 --census
  allclear analyze --like examples/hexagon.json --census")]
#[expect(clippy::struct_excessive_bools, reason = "they are flags")]
pub(crate) struct Analyze {
    /// Count how many starts need each number of moves; the default for a land
    #[arg(long)]
    census: bool,
    /// Show sets of presses that change nothing
    #[arg(long)]
    quiet_patterns: bool,
    /// Find a start that needs the most moves, even where a census is too large
    #[arg(long)]
    hardest: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    template: TemplateFlags,
    #[command(flatten)]
    run: RunFlags,
}

impl Analyze {
    pub(crate) fn run(self) -> Result<Exit, Failure> {
        let (runner, level) = (self.run.start()?, self.template.level()?);
        let request = AnalyzeRequest {
            census: self.census,
            quiet_patterns: self.quiet_patterns,
            hardest: self.hardest,
        };
        let reply = progress::run(&runner, &request, &level)?;

        let mut out = buffered_stdout();
        if self.json {
            json_line(&mut out, &reply)?;
        } else {
            show::analysis::print(&mut out, Terminal::stdout(), &level, &reply)?;
        }
        out.flush()?;
        let is_proved = reply.hardest.is_none_or(|hardest| hardest.is_proved());
        Ok(if is_proved { Exit::PROVED } else { Exit::UNPROVED })
    }
}
