//! The plain cross with two states, in `O(rows * cols / 64)` and with no matrix.
//!
//! Let `U` replace a row by the sum of its left and right shifts. Chasing gives each row of presses
//! as `(U + 1)` of the one above, plus the one above that. So a first row `x` leaves `g(U) x` past
//! the last row, where `g(u) = F[rows](u + 1)` and `F` are the Fibonacci polynomials:
//! `F[0] = 1`, `F[n + 1] = u F[n] + F[n - 1]`.
//!
//! The same recurrence shows that cell `j` of a row is `F[j](U)` of cell 0. So rows are polynomials
//! in `u` modulo `f = F[cols]`, and the system is one division by `g` modulo `f`. It can be done if
//! `gcd(f, g)` divides what is left over, and the degree of that divisor is the nullity.
//!
//! A symmetric panel whose buttons change themselves can always have every light inverted. So for
//! the goal `same`, either both colours can be reached, or one witness rules out both.

use super::system::{Freedom, SetupError, Solutions, Solvability, System};
use crate::algebra::{Digits, Poly, Ring, Sparse};
use crate::decode::{Codeword, generator_allowance};
use crate::panel::Panel;
use crate::search::Meter;
use crate::simd::bits::{bit, is_odd_parity, low_bits};
use crate::simd::vectorized;
use crate::{Limit, Size};

/// How many rows are chased between looks at the budget.
const STRETCH: usize = 256;

/// The bits of a row, with a word of 0 before and after.
type CrossRow = Vec<u64>;

pub(super) struct Cross<'a> {
    panel: &'a Panel,
    size: Size,
    modulus: Poly,
    gcd: Poly,
    /// `g * factor = gcd`, modulo `f`.
    factor: Poly,
}

impl<'a> Cross<'a> {
    pub(super) fn new(panel: &'a Panel, size: Size) -> Self {
        let modulus = fibonacci_sum(size.cols + 1, |term| term == size.cols, false);
        let (gcd, factor) =
            fibonacci_sum(size.rows + 1, |term| term == size.rows, true).gcd_and_factor(&modulus);
        Self { panel, size, modulus, gcd, factor }
    }

    fn nullity(&self) -> usize {
        self.gcd.degree().unwrap_or(0)
    }

    fn blank_row(&self) -> CrossRow {
        vec![0; self.size.cols.div_ceil(64) + 2]
    }

    /// Adds `U` of `row` to `sum`, and `row` itself too if `centre` is all ones.
    #[inline(always)]
    fn add_spread(&self, sum: &mut CrossRow, row: &CrossRow, centre: u64) {
        for (sum, (&before, (&word, &after))) in
            sum[1..].iter_mut().zip(row.iter().zip(row[1..].iter().zip(&row[2..])))
        {
            *sum ^= (word << 1 | before >> 63) ^ (word >> 1 | after << 63) ^ (word & centre);
        }
        sum[self.size.cols.div_ceil(64)] &= low_bits((self.size.cols - 1) % 64 + 1);
    }

    fn spread(&self, row: &CrossRow) -> CrossRow {
        let mut result = self.blank_row();
        self.add_spread(&mut result, row, 0);
        result
    }

    fn to_row(&self, poly: &Poly) -> CrossRow {
        (0..=poly.degree().unwrap_or(0)).rev().fold(self.blank_row(), |row, power| {
            let mut row = self.spread(&row);
            row[1] ^= u64::from(poly.has_term(power));
            row
        })
    }

    /// Chases from a first row, and returns the row past the end. `visit` is shown each row of
    /// presses, and adds the changes that the row's lights need to the presses below.
    fn chase(
        &self,
        first: CrossRow,
        meter: &Meter<'_>,
        mut visit: impl FnMut(usize, &[u64], &mut [u64]),
    ) -> Result<CrossRow, Limit> {
        let Size { rows, cols } = self.size;
        let (mut above, mut here, words) = (self.blank_row(), first, cols.div_ceil(64));
        vectorized!(meter.vectors(), _ => {
            for row in 0..rows {
                visit(row, &here[1..=words], &mut above[1..=words]);
                self.add_spread(&mut above, &here, u64::MAX);
                std::mem::swap(&mut above, &mut here);
                if row % STRETCH == STRETCH - 1 {
                    meter.spend(STRETCH * words / 8)?;
                }
            }
            Ok(here)
        })
    }

    fn leftover(&self, needed: &Digits, meter: &Meter<'_>) -> Result<CrossRow, Limit> {
        let cols = self.size.cols;
        self.chase(
            self.blank_row(),
            meter,
            #[inline(always)]
            |row, _, below| needed.add_bits_to(row * cols, below),
        )
    }

    /// Every press that follows from a first row, upside down if `flip`. They are written over the
    /// needed changes, because fresh memory costs more than the chase does.
    fn presses(
        &self,
        first: CrossRow,
        mut needed: Digits,
        flip: bool,
        meter: &Meter<'_>,
    ) -> Result<Digits, Limit> {
        let Size { rows, cols } = self.size;
        self.chase(
            first,
            meter,
            #[inline(always)]
            |row, presses, below| {
                let start = if flip { rows - 1 - row } else { row } * cols;
                needed.add_bits_to(start, below);
                needed.clear_bits(start..start + cols);
                needed.add_bits(start, presses);
            },
        )?;
        Ok(needed)
    }

    fn quiet_presses(
        &self,
        first: CrossRow,
        flip: bool,
        meter: &Meter<'_>,
    ) -> Result<Digits, Limit> {
        self.presses(first, Digits::zeros(Ring::BINARY, self.size.area()), flip, meter)
    }

    /// The first row that leaves nothing over, if there is one.
    fn first_row(&self, leftover: &CrossRow) -> Option<CrossRow> {
        let poly =
            fibonacci_sum(self.size.cols, |col| bit(leftover[1 + col / 64], col % 64), false);
        let (quotient, remainder) = poly.divided_by(&self.gcd);
        remainder
            .degree()
            .is_none()
            .then(|| self.to_row(&quotient.times(&self.factor).divided_by(&self.modulus).1))
    }

    /// The first rows of a basis of the quiet patterns: the multiples of `f / gcd`.
    fn quiet_rows(&self) -> impl Iterator<Item = CrossRow> + '_ {
        let first = (self.nullity() > 0)
            .then(|| self.to_row(&self.modulus.clone().divided_by(&self.gcd).0));
        std::iter::successors(first, |row| Some(self.spread(row))).take(self.nullity())
    }

    /// The matrix is symmetric, so a quiet pattern is also a sum of lights that no press changes.
    /// The one that ends in a given row weighs the needed changes as that row weighs their
    /// leftover.
    fn witness(&self, leftover: &CrossRow, meter: &Meter<'_>) -> Result<Digits, Limit> {
        let is_odd = |row: &CrossRow| {
            is_odd_parity(row.iter().zip(leftover).fold(0, |sum, (a, b)| sum ^ a & b))
        };
        let last_row = self.quiet_rows().find(is_odd).expect("an impossible panel has a witness");
        self.quiet_presses(last_row, true, meter)
    }

    fn gather(
        &self,
        most: usize,
        meter: &Meter<'_>,
        quiet: &mut Vec<Codeword>,
    ) -> Result<(), Limit> {
        let mut bytes_left = generator_allowance(self.nullity().min(most), meter);
        for first in self.quiet_rows().take(most) {
            let presses = Sparse::from_dense(&self.quiet_presses(first, false, meter)?, meter)?;
            bytes_left = bytes_left.checked_sub(presses.bytes()).ok_or(Limit::Memory)?;
            quiet.push(Codeword { digits: presses, order: 2 });
            meter.spend(0)?;
        }
        Ok(())
    }
}

impl System for Cross<'_> {
    fn solve(&self, most_quiet: usize, meter: &Meter<'_>) -> Result<Solvability, SetupError> {
        let mut by_colour = Vec::new();
        for colour in 0..=u8::from(self.panel.takes_any_colour()) {
            let needed = self.panel.needed(colour, meter);
            let leftover = self.leftover(&needed, meter)?;
            let Some(first) = self.first_row(&leftover) else {
                return Ok(Solvability::Impossible(self.witness(&leftover, meter)?));
            };
            by_colour.push((colour, self.presses(first, needed, false, meter)?));
        }
        let mut quiet = Vec::new();
        let cut_short = self.gather(most_quiet, meter, &mut quiet).err();
        Ok(Solvability::Solvable(Solutions { by_colour, quiet, cut_short }))
    }

    fn freedom(&self, _: &Meter<'_>) -> Result<Freedom, SetupError> {
        Ok(Freedom {
            orders: vec![(2, self.nullity())],
            colours: 1 + u8::from(self.panel.takes_any_colour()),
        })
    }
}

/// The sum of `F[n]` over the `n` below `terms` that `has_term` picks, at `u` or else at `u + 1`,
/// by Clenshaw's recurrence.
fn fibonacci_sum(terms: usize, has_term: impl Fn(usize) -> bool, plus_one: bool) -> Poly {
    let (mut latest, mut before, one) = (Poly::default(), Poly::default(), Poly::one());
    for term in (0..terms).rev() {
        before.add_shifted(&latest, 1);
        if plus_one {
            before.add_shifted(&latest, 0);
        }
        if has_term(term) {
            before.add_shifted(&one, 0);
        }
        std::mem::swap(&mut latest, &mut before);
    }
    latest
}
