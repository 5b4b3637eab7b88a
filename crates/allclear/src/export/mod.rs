//! A puzzle as a problem for an outside solver, whose answer is a second opinion.
//!
//! The problems follow the plain rules, and share no code with the solvers. Each file's comments
//! say what its variables mean.
//!
//! ```
//! use allclear::export::{Model, write};
//! use allclear::{Puzzle, land::Land};
//!
//! let land: Land = ".##/.#./@##".parse()?;
//! let mut text = Vec::new();
//! write(&Puzzle::Land(land), Model::Cnf { moves: 9 }, &mut text)?;
//! assert!(String::from_utf8(text)?.contains("\np cnf "));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clauses;
mod cnf;
mod equations;
mod lp;
mod wcnf;

use std::io::{self, Write};

use crate::{Puzzle, PuzzleError};
use equations::ExportedEquations;

/// A kind of problem, and its file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Model {
    /// An integer program in the CPLEX LP format, for a panel or counters. Its optimum is the
    /// fewest presses.
    Lp,
    /// Weighted maximum satisfiability in the DIMACS format, for a panel. Its least cost is the
    /// fewest presses.
    Wcnf,
    /// SAT in the DIMACS format, for a land.
    Cnf {
        /// It is satisfiable exactly when at most this many moves clear the land.
        moves: usize,
    },
}

/// Why a problem was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// The model does not fit the puzzle, or would be too large. Nothing has been written.
    #[error(transparent)]
    Refused(#[from] PuzzleError),
    /// The writer failed.
    #[error(transparent)]
    Write(#[from] io::Error),
}

/// Writes the problem in many small parts, so give it a buffered writer.
///
/// # Errors
///
/// If the model does not fit the puzzle, the problem is too large, or the writer fails.
pub fn write(puzzle: &Puzzle, model: Model, out: &mut dyn Write) -> Result<(), ExportError> {
    let refuse = |message| Err(PuzzleError::invalid("format", message).into());
    match (puzzle, model) {
        (Puzzle::Land(land), Model::Cnf { moves }) => cnf::write(land, moves, out),
        (Puzzle::Land(_), _) => refuse("a land is written only as cnf"),
        (Puzzle::Panel(panel), Model::Lp) => {
            Ok(lp::write(&ExportedEquations::of_panel(panel)?, out)?)
        }
        (Puzzle::Panel(panel), Model::Wcnf) => {
            wcnf::write(&ExportedEquations::of_panel(panel)?, panel.states().into(), out)
        }
        (Puzzle::Panel(_), _) => refuse("a panel is written only as lp or wcnf"),
        (Puzzle::Counters(counters), Model::Lp) => {
            Ok(lp::write(&ExportedEquations::of_counters(counters), out)?)
        }
        (Puzzle::Counters(_), _) => refuse("counters are written only as lp"),
    }
}
