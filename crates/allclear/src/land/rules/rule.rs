//! Life-like rules.

use std::fmt;
use std::str::FromStr;

use crate::PuzzleError;
use crate::simd::bits::{bit, ones};

/// How many live neighbours infect a clean cell, and how many keep an infected one so.
///
/// ```
/// use allclear::land::Rule;
///
/// let high_life: Rule = "23/36".parse()?;
/// assert_eq!(high_life.to_string(), "B36/S23");
/// # Ok::<(), allclear::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    /// Bit `n` is set if `n` live neighbours infect a clean cell.
    pub(in crate::land) birth: u16,
    /// Bit `n` is set if `n` live neighbours keep a cell infected.
    pub(in crate::land) survival: u16,
}

impl Rule {
    /// Conway's Life, `B3/S23`, which is the default.
    pub const CONWAY: Self = Self { birth: 1 << 3, survival: 1 << 2 | 1 << 3 };

    /// Whether a cell with this many live neighbours is infected after one step.
    pub(crate) fn infects(self, infected: bool, neighbours: usize) -> bool {
        bit(if infected { self.survival } else { self.birth }.into(), neighbours)
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::CONWAY
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (prefix, counts) in [("B", self.birth), ("/S", self.survival)] {
            f.write_str(prefix)?;
            ones(counts.into()).try_for_each(|count| write!(f, "{count}"))?;
        }
        Ok(())
    }
}

impl FromStr for Rule {
    type Err = PuzzleError;

    /// Reads `B36/S23`, `b36s23`, `S23/B36`, `23/36` (survival first) or `Life`. As in Golly, one
    /// letter is enough, as in `B3/23` or `23/B3`, and a half that is left out is empty.
    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let text = text.trim().to_ascii_lowercase();
        if text == "life" {
            return Ok(Self::CONWAY);
        }
        let counts = |half: &str, letter| {
            let digits = half.strip_prefix(letter).unwrap_or(half);
            digits.chars().try_fold(0, |set, digit| Some(set | 1 << digit.to_digit(9)?))
        };
        let second_letter = text.rfind(['b', 's']).filter(|&at| at > 0);
        let (first, second) = match (text.split_once('/'), second_letter) {
            (Some((first, second)), _) => (first, second.strip_suffix('/').unwrap_or(second)),
            (None, Some(at)) => text.split_at(at),
            (None, None) if text.len() > 1 && text.starts_with(['b', 's']) => (&*text, ""),
            (None, None) => return Err(not_a_rule()),
        };
        let is_birth_first = first.starts_with('b') || second.starts_with('s');
        let (birth, survival) = if is_birth_first { (first, second) } else { (second, first) };
        let halves = counts(birth, 'b').zip(counts(survival, 's'));
        halves.map(|(birth, survival)| Self { birth, survival }).ok_or_else(not_a_rule)
    }
}

fn not_a_rule() -> PuzzleError {
    PuzzleError::syntax("rule", "expected a rule such as B36/S23 or 23/36, with counts from 0 to 8")
}
