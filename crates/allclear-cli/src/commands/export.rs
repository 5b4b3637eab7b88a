use std::io::Write;
use std::path::PathBuf;

use allclear::export::{self, ExportError, Model};
use allclear_app::{Need, Result, invalid};
use clap::{Args, ValueEnum};

use crate::failure::Exit;
use crate::flags::{InputFlags, Stdin};
use crate::output::buffered_stdout;

/// Write a puzzle for an outside solver, to get a second opinion
///
/// The comments in the output say what each variable means.
#[derive(Args)]
#[command(after_help = "\
Examples:
  allclear export examples/hexagon.json --format lp > hexagon.lp
  allclear export examples/outbreak.txt --format cnf --moves 3 > outbreak.cnf")]
pub(crate) struct Export {
    /// One puzzle [default: standard input]. `panel` with --size is an unlit panel
    file: Option<PathBuf>,
    /// The kind of problem
    #[arg(long)]
    format: FormatArg,
    /// With cnf: ask whether at most this many moves clear the land
    #[arg(long, value_name = "K", required_if_eq("format", "cnf"))]
    moves: Option<usize>,
    #[command(flatten)]
    input: InputFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum FormatArg {
    /// An integer program, for a panel, switches or counters
    Lp,
    /// Weighted partial maximum satisfiability, for a panel or switches
    Wcnf,
    /// Satisfiability, for a land
    Cnf,
}

impl Export {
    pub(crate) fn run(self) -> Result<Exit> {
        let model = match (self.format, self.moves) {
            (FormatArg::Cnf, Some(moves)) => Model::Cnf { moves },
            (FormatArg::Lp, None) => Model::Lp,
            (FormatArg::Wcnf, None) => Model::Wcnf,
            _ => return Err(invalid("--moves goes only with --format cnf")),
        };
        let too_many = "export takes one puzzle, but the input has more";
        let level =
            self.input.inputs(self.file, Need::Start, Stdin::Offered).only_level(too_many)?;
        let mut out = buffered_stdout();
        export::write(&level.puzzle, model, &mut out).map_err(|error| match error {
            ExportError::Write(error) => error.into(),
            refusal => invalid(refusal),
        })?;
        out.flush()?;
        Ok(Exit::PROVED)
    }
}
