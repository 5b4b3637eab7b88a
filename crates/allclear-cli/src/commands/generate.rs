use std::path::PathBuf;

use allclear::format::{Format, write};
use allclear_app::{GenerateRequest, Need, Request, Result, invalid};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::failure::Exit;
use crate::flags::{InputFlags, RunFlags, Stdin, kind_of, repeatable_seed};
use crate::printer::{Printer, Style};
use crate::{contest, progress};

/// A template of up to this many cells is written once, to refuse a format that cannot hold it
/// before the search. A larger one could take longer to write than to generate.
const MAX_TRIAL_CELLS: usize = 1 << 16;

/// Make distinct puzzles, each with a proved par
///
/// The whole run has 60 seconds unless --time-limit says otherwise. If that or Ctrl-C comes first,
/// the puzzles found so far are printed.
#[derive(Args)]
#[command(after_help = "\
Examples:
  allclear generate --size 5x5 --par 8..12 --count 20 --seed 1
  allclear generate land --size 5x5 --par 11 --count 5 --format contest
  allclear generate --like arrows-square --par 6 --seed 2027-01-31
  allclear generate --like examples/hexagon.json --par 2..6 --each 3 --distinct")]
pub(crate) struct Generate {
    #[command(flatten)]
    request: GenerateRequest,
    /// How to write them. Contest panels all start unlit, so there the pattern varies
    #[arg(long, default_value = "json", value_parser = PossibleValuesParser::new(["json", "toml", "grid", "contest", "flip"]).try_map(|name| name.parse::<Format>()))]
    format: Format,
    /// The kind of board that --size gives, which is a panel by default, or else a file
    #[arg(value_name = "land|panel|FILE", help_heading = None)]
    operand: Option<PathBuf>,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    run: RunFlags,
}

impl Generate {
    pub(crate) fn run(self) -> Result<Exit> {
        let runner = self.run.start()?;
        let is_contest = self.format == Format::Contest;
        let inputs = self.input.inputs(self.operand.clone(), Need::Board, Stdin::Ignored);
        let mut template = inputs.only_level("generate takes one board, but the input has more")?;
        let is_of_size = self.input.like.is_none()
            && self.operand.as_deref().is_none_or(|word| kind_of(word).is_some());
        if is_contest && is_of_size {
            template = contest::template(template.puzzle.kind(), &self.input.options())?;
        }
        if template.puzzle.cells() <= MAX_TRIAL_CELLS {
            write(std::slice::from_ref(&template), self.format).map_err(invalid)?;
        }
        let request = Request::Generate(GenerateRequest {
            seed: Some(repeatable_seed(self.request.seed)),
            vary_pattern: is_contest && template.puzzle.as_panel().is_some(),
            ..self.request
        });
        let reply = progress::run(&runner, &request, &template)?;
        let mut printer = Printer::new(Style::Puzzles(self.format));
        printer.reply(&mut std::io::stdout(), &template, &reply)?;
        Ok(printer.exit)
    }
}
