use std::io::Write;

use allclear::panel::{Analysis, AnalysisError, Panel, Presses};
use allclear::{Census, CensusError, Kind, Level, Puzzle};
use clap::Args;
use serde_json::{Map, Value, json};

use crate::failure::{Exit, Failure};
use crate::flags::{KindArg, Limits, PuzzleFlags, RunFlags};
use crate::frame::{self, Frame, Mark};
use crate::output::{buffered_stdout, document, json_line};
use crate::progress;
use crate::show::terminal::Terminal;
use crate::show::{chart, words};

/// Quiet patterns are listed up to this many cells in all.
const MOST_QUIET_CELLS: usize = 1 << 24;

/// Study a board as a whole: its rank, its quiet patterns, or every start
///
/// There is no time limit unless one is given.
#[derive(Args)]
#[command(mut_arg("size", |size| size.required(true)), after_help = "\
Examples:
  allclear analyze panel --size 5x5 --quiet-patterns --census
  allclear analyze land --size 4x4 --census")]
pub(crate) struct Analyze {
    /// Which puzzle
    kind: KindArg,
    /// Count how many starts need each number of moves; the default for a land
    #[arg(long)]
    census: bool,
    /// Show sets of presses that change nothing
    #[arg(long)]
    quiet_patterns: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleFlags,
    #[command(flatten)]
    run: RunFlags,
}

#[derive(Default)]
struct Findings {
    analysis: Option<Analysis>,
    quiet: Option<Vec<Presses>>,
    census: Option<Tally>,
}

struct Tally {
    by_length: Vec<u64>,
    impossible: u64,
    hardest: Level,
}

impl Tally {
    fn of<P: Clone + Into<Puzzle>>(
        census: Result<Census<P>, CensusError>,
    ) -> Result<Self, Failure> {
        let census = census.map_err(|error| match error {
            CensusError::Stopped(limit) => Failure::stopped(limit, "the census was done"),
            other => Failure::bad(other),
        })?;
        let mut hardest = Level::new(census.hardest().clone());
        hardest.par = Some(census.by_length().len() - 1);
        Ok(Self {
            by_length: census.by_length().to_vec(),
            impossible: census.impossible(),
            hardest,
        })
    }
}

impl Analyze {
    pub(crate) fn run(self) -> Result<Exit, Failure> {
        let (limits, mut options) = (self.run.start(None)?, self.puzzle.options());
        if Kind::from(self.kind) == Kind::Panel {
            options.goal.get_or_insert_with(|| "off".to_owned());
        }
        let puzzle = options.blank(self.kind.into())?;
        let findings = match &puzzle {
            Puzzle::Land(_) if self.quiet_patterns => {
                return Err(Failure::bad("--quiet-patterns does not apply to a land"));
            }
            Puzzle::Land(land) => Findings {
                census: Some(Tally::of(progress::watch(limits, |budget| land.census(budget)))?),
                ..Findings::default()
            },
            Puzzle::Panel(panel) => self.study(panel, limits)?,
        };
        let mut out = buffered_stdout();
        if self.json {
            json_line(&mut out, &findings.json()?)?;
        } else {
            findings.print(&mut out, &puzzle)?;
        }
        out.flush()?;
        Ok(Exit::PROVED)
    }

    fn study(&self, panel: &Panel, limits: Limits) -> Result<Findings, Failure> {
        let failure = |error| match error {
            AnalysisError::Stopped(limit) => Failure::stopped(limit, "the analysis was done"),
            other => Failure::bad(other),
        };
        let most_quiet = (MOST_QUIET_CELLS / panel.light_count()).max(1);
        progress::watch(limits, |budget| {
            Ok(Findings {
                census: self.census.then(|| Tally::of(panel.census(budget))).transpose()?,
                analysis: Some(panel.analyze(budget).map_err(failure)?),
                quiet: self
                    .quiet_patterns
                    .then(|| panel.quiet_patterns(most_quiet, budget))
                    .transpose()
                    .map_err(failure)?,
            })
        })
    }
}

impl Findings {
    fn json(&self) -> Result<Map<String, Value>, Failure> {
        let mut fields = Vec::new();
        if let Some(analysis) = &self.analysis {
            let ranks: Map<_, _> = analysis
                .ranks_by_prime()
                .iter()
                .map(|(prime, rank)| (prime.to_string(), json!(rank)))
                .collect();
            fields.extend([
                ("rank", json!(analysis.rank())),
                ("nullity", json!(analysis.nullity())),
                ("ranks_by_prime", ranks.into()),
                ("solutions", json!(analysis.solutions().to_string())),
                ("starts_per_solvable", json!(analysis.starts_per_solvable().to_string())),
            ]);
        }
        if let Some(quiet) = &self.quiet {
            fields.push((
                "quiet_patterns",
                quiet
                    .iter()
                    .map(|presses| presses.buttons().map(|button| button + 1).collect::<Value>())
                    .collect(),
            ));
        }
        if let Some(Tally { by_length, impossible, hardest }) = &self.census {
            fields.extend([
                ("by_length", json!(by_length)),
                ("impossible", json!(impossible)),
                ("hardest", document(hardest)?),
            ]);
        }
        Ok(fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
    }

    fn print(&self, out: &mut impl Write, puzzle: &Puzzle) -> std::io::Result<()> {
        let terminal = Terminal::stdout();
        writeln!(out, "{}", words::board(puzzle))?;
        if let (Some(analysis), Puzzle::Panel(panel)) = (&self.analysis, puzzle) {
            print_analysis(out, analysis, panel.states())?;
            match &self.quiet {
                Some(quiet) if quiet.is_empty() => writeln!(out, "\nThere are no quiet patterns.")?,
                Some(quiet) if terminal.fits(frame::layout(puzzle)) => {
                    let part = if quiet.len() < analysis.nullity() {
                        "The first few of the quiet"
                    } else {
                        "Quiet"
                    };
                    writeln!(out, "\n{part} patterns, of which all others are sums:\n")?;
                    let frame = |presses: &Presses| {
                        Frame::panel(
                            panel,
                            |index| Mark::press(presses.times(index)),
                            String::new(),
                        )
                    };
                    terminal.frames(out, &quiet.iter().map(frame).collect::<Vec<_>>())?;
                }
                Some(_) => writeln!(
                    out,
                    "\nThe quiet patterns are too large to show here; --json lists them."
                )?,
                None => {}
            }
        }
        if let Some(Tally { by_length, impossible, hardest }) = &self.census {
            writeln!(out)?;
            chart::bars(
                out,
                terminal,
                if puzzle.kind() == Kind::Land { "moves" } else { "presses" },
                by_length,
                *impossible,
            )?;
            writeln!(
                out,
                "\nA hardest start, which takes {}:\n",
                words::moves(puzzle, by_length.len() - 1)
            )?;
            terminal.frames(out, &[Frame::start(&hardest.puzzle)])?;
        }
        Ok(())
    }
}

fn print_analysis(out: &mut impl Write, analysis: &Analysis, states: u8) -> std::io::Result<()> {
    writeln!(out, "Rank {}, nullity {}.", analysis.rank(), analysis.nullity())?;
    if analysis.ranks_by_prime().iter().all(|&(prime, _)| prime != states) {
        let ranks: Vec<_> = analysis
            .ranks_by_prime()
            .iter()
            .map(|(prime, rank)| format!("{rank} modulo {prime}"))
            .collect();
        writeln!(
            out,
            "{states} is not prime, so the least rank modulo its primes stands in for the rank: {}.",
            ranks.join(", ")
        )?;
    }
    match analysis.starts_per_solvable().to_u64() {
        Some(1) => write!(out, "Every start can be solved")?,
        _ => write!(out, "1 start in {} can be solved", analysis.starts_per_solvable())?,
    }
    let solutions = analysis.solutions();
    writeln!(
        out,
        ", and each of those has {solutions} solution{}.",
        if solutions.to_u64() == Some(1) { "" } else { "s" }
    )
}
