//! Clauses in the DIMACS formats, whose header needs their count before any is written.

use std::io::{self, Write};

use super::ExportError;
use crate::PuzzleError;

/// A variable's number, negated for its opposite.
pub(super) type Literal = i64;

/// The most hard clauses, which make a file of about 2 GB.
const MAX_CLAUSES: u64 = 100_000_000;

pub(super) struct Clauses<'a> {
    variables: Literal,
    count: u64,
    /// `None` while they are only counted.
    out: Option<&'a mut dyn Write>,
    /// What each line starts with.
    prefix: &'a str,
}

/// Adds a problem's clauses. It must do the same each time.
pub(super) type Encoder<'a> = &'a dyn Fn(&mut Clauses<'_>) -> Result<(), ExportError>;

impl Clauses<'_> {
    /// The variables and the clauses in all, where the first `named` variables have a meaning.
    pub(super) fn count(
        named: Literal,
        encode: Encoder<'_>,
    ) -> Result<(Literal, u64), ExportError> {
        let mut clauses = Clauses { variables: named, count: 0, out: None, prefix: "" };
        encode(&mut clauses)?;
        Ok((clauses.variables, clauses.count))
    }

    pub(super) fn write(
        named: Literal,
        encode: Encoder<'_>,
        prefix: &str,
        out: &mut dyn Write,
    ) -> Result<(), ExportError> {
        encode(&mut Clauses { variables: named, count: 0, out: Some(out), prefix })
    }

    pub(super) fn variables(&mut self, count: usize) -> Vec<Literal> {
        self.variables += count as Literal;
        (self.variables + 1 - count as Literal..=self.variables).collect()
    }

    /// At least one of the literals is true.
    pub(super) fn add(
        &mut self,
        literals: impl IntoIterator<Item = Literal>,
    ) -> Result<(), ExportError> {
        self.count += 1;
        if self.count > MAX_CLAUSES {
            let message = "the problem would have more than 100,000,000 clauses".to_owned();
            return Err(PuzzleError::out_of_range("size", usize::MAX, message).into());
        }
        let Some(out) = &mut self.out else { return Ok(()) };
        let write = || -> io::Result<()> {
            out.write_all(self.prefix.as_bytes())?;
            literals.into_iter().try_for_each(|literal| write!(out, "{literal} "))?;
            out.write_all(b"0\n")
        };
        Ok(write()?)
    }

    pub(super) fn at_most_one(&mut self, literals: &[Literal]) -> Result<(), ExportError> {
        for (index, &one) in literals.iter().enumerate() {
            literals[..index].iter().try_for_each(|&other| self.add([-one, -other]))?;
        }
        Ok(())
    }
}
