//! What the replies of a batch add up to.

use std::fmt;

use allclear::Level;
use serde::{Deserialize, Serialize};

use super::{Finding, Reply};
use crate::Status;
use crate::text::count;

/// How many of a batch's puzzles came to each end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// All of them.
    pub puzzles: usize,
    /// Those that could not be read, or were refused.
    pub errors: usize,
    /// The lengths of those that were solved.
    pub total: Total,
    solved: usize,
    impossible: usize,
    unproved: usize,
    wrong_pars: usize,
    always_solvable: usize,
}

impl Tally {
    /// Takes in the reply for one more level.
    #[inline]
    pub fn add(&mut self, level: &Level, reply: &Reply) {
        self.puzzles += 1;
        match reply {
            Reply::Solve(reply) => {
                let status = reply.outcome.status();
                self.total.add(status, reply.outcome.length());
                self.wrong_pars += usize::from(reply.wrong_par().is_some());
                match status {
                    Status::Optimal => self.solved += 1,
                    Status::Impossible => self.impossible += 1,
                    _ => self.unproved += 1,
                }
            }
            Reply::Analyze(reply) if reply.is_always_solvable(&level.puzzle) => {
                self.always_solvable += 1;
            }
            _ => {}
        }
    }

    /// Takes in a puzzle that has no reply.
    pub fn add_error(&mut self) {
        self.puzzles += 1;
        self.errors += 1;
        self.total.add(Status::Error, None);
    }

    /// The summary of puzzles that were solved, if there are several.
    pub fn of_answers(&self) -> Option<String> {
        let Self { puzzles, solved, impossible, unproved, .. } = *self;
        let mut summary = format!(
            "{puzzles} puzzles: {solved} solved, {impossible} impossible, {unproved} unproved, {}",
            count(self.wrong_pars, "wrong par")
        );
        if self.errors > 0 {
            summary = format!("{summary}, {}", count(self.errors, "error"));
        }
        (puzzles > 1).then_some(summary)
    }

    /// The same for boards that were analyzed.
    pub fn of_boards(&self) -> Option<String> {
        let Self { puzzles, always_solvable, .. } = *self;
        (puzzles > 1).then(|| {
            format!(
                "{puzzles} boards, of which {always_solvable} are proved solvable from every start"
            )
        })
    }
}

/// The line that may end a batch of answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Total {
    /// The sum of the lengths that are proved fewest.
    pub total: u64,
    /// How many puzzles have no such length.
    pub left_out: usize,
}

impl Total {
    /// Takes in one more answer.
    #[inline]
    pub fn add(&mut self, status: Status, length: Option<usize>) {
        match length.filter(|_| status == Status::Optimal) {
            Some(length) => self.total = self.total.saturating_add(length as u64),
            None => self.left_out += 1,
        }
    }

    /// Whether the total that was stated of some answers is this one, which is their own.
    pub fn check(self, stated: Self) -> Finding {
        let left_out = count(self.left_out, "puzzle");
        let sum = format!("the answers add up to {}, and leave out {left_out}", self.total);
        if stated == self { Finding::right(sum) } else { Finding::wrong(sum) }
    }
}

/// A sentence with the sum, and with how many puzzles are not in it.
impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Total: {} move{}", self.total, if self.total == 1 { "" } else { "s" })?;
        match self.left_out {
            0 => f.write_str("."),
            some => {
                write!(f, ", which leaves out {} with no proved length.", count(some, "puzzle"))
            }
        }
    }
}
