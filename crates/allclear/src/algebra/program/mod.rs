//! Integer programs: the least cost of whole numbers that are held by linear constraints.
//!
//! [Branch and cut](branching) solves them on the linear relaxation. Floating point only guides
//! that search. Each solution is checked in integers, and so is each [certificate] that there is no
//! better one.

mod branching;
mod certificate;
mod directions;
mod pseudocosts;
mod simplex;
mod tableau;
#[cfg(test)]
mod tests;
mod whole;

use super::Lists;
pub(crate) use branching::{Advice, BranchAndCut, Incumbent, Relaxed, Separator};
pub(crate) use whole::Minimum;

/// Variables by their index, each with a factor.
pub(crate) type Terms = Vec<(usize, i32)>;

/// The whole numbers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Interval {
    pub(crate) low: i32,
    pub(crate) high: i32,
}

impl Interval {
    pub(crate) const fn new(low: i32, high: i32) -> Self {
        Self { low, high }
    }

    pub(crate) const fn is_fixed(self) -> bool {
        self.low == self.high
    }

    fn width(self) -> i64 {
        i64::from(self.high) - i64::from(self.low)
    }
}

/// A sum of terms is at least a number.
#[derive(Clone)]
pub(crate) struct Inequality {
    pub(crate) terms: Terms,
    pub(crate) at_least: i32,
}

/// How a quantity is branched on.
#[derive(Clone, Copy, Debug)]
struct Splitting {
    /// Its value is the low end of its interval, plus a multiple of this.
    stride: i32,
    /// Of the quantities that are fractional, one of the lowest rank is branched on.
    rank: u8,
}

/// Its *quantities* are its variables, and then the sums of its constraints. Each has an interval,
/// and the search may branch on any of them.
#[derive(Clone, Debug)]
pub(crate) struct Program {
    costs: Vec<i32>,
    /// The terms of each.
    constraints: Lists<(usize, i32)>,
    intervals: Vec<Interval>,
    splittings: Vec<Splitting>,
    /// Whether some constraint can be seen to fail without a search.
    is_contradictory: bool,
}

impl Program {
    const VARIABLE_RANK: u8 = u8::MAX - 1;

    /// Takes each variable's cost and its highest value. The lowest is 0.
    pub(crate) fn new(variables: impl IntoIterator<Item = (i32, i32)>) -> Self {
        Self::with_room(variables, 0, 0)
    }

    /// The same, with room for so many constraints and for so many terms in all.
    pub(crate) fn with_room(
        variables: impl IntoIterator<Item = (i32, i32)>,
        constraints: usize,
        terms: usize,
    ) -> Self {
        let variables = variables.into_iter();
        let count = variables.size_hint().0;
        let mut program = Self {
            costs: Vec::with_capacity(count),
            constraints: Lists::with_capacity(constraints, terms),
            intervals: Vec::with_capacity(count + constraints),
            splittings: Vec::with_capacity(count + constraints),
            is_contradictory: false,
        };
        for (cost, high) in variables {
            program.costs.push(cost);
            program.intervals.push(Interval::new(0, high));
            program.splittings.push(Splitting { stride: 1, rank: Self::VARIABLE_RANK });
        }
        program
    }

    /// Requires a sum to lie in an interval.
    pub(crate) fn require(
        &mut self,
        terms: impl IntoIterator<Item = (usize, i32)>,
        interval: Interval,
    ) {
        self.push(terms, interval, Splitting { stride: 1, rank: u8::MAX });
    }

    /// Requires a sum to leave a remainder. The sum must fit 31 bits, whatever the variables are.
    /// Such sums are branched on before the variables, and those of the lowest `rank` first.
    pub(crate) fn require_remainder(
        &mut self,
        mut terms: Terms,
        remainder: i32,
        modulus: i32,
        rank: u8,
    ) {
        // Factors that are as near to 0 as they can be leave the sum the fewest values.
        for (_, factor) in &mut terms {
            *factor = factor.rem_euclid(modulus);
            *factor -= if 2 * *factor > modulus { modulus } else { 0 };
        }
        let Interval { low, high } = self.reach(&terms).expect("the sum fits");
        let interval = Interval::new(
            low + (remainder - low).rem_euclid(modulus),
            high - (high - remainder).rem_euclid(modulus),
        );
        self.push(terms, interval, Splitting { stride: modulus, rank });
    }

    fn push(
        &mut self,
        terms: impl IntoIterator<Item = (usize, i32)>,
        interval: Interval,
        splitting: Splitting,
    ) {
        self.is_contradictory |= interval.width() < 0;
        self.constraints.push(terms);
        self.intervals.push(interval);
        self.splittings.push(splitting);
    }

    /// The least and the most that a sum can be, if they fit an interval.
    fn reach(&self, terms: &[(usize, i32)]) -> Option<Interval> {
        let (mut low, mut high) = (0_i32, 0_i32);
        for &(variable, factor) in terms {
            let most = factor.checked_mul(self.intervals[variable].high)?;
            (low, high) = (low.checked_add(most.min(0))?, high.checked_add(most.max(0))?);
        }
        Some(Interval::new(low, high))
    }

    fn variable_count(&self) -> usize {
        self.costs.len()
    }

    /// The terms whose sum a quantity is, unless it is a variable.
    fn terms(&self, quantity: usize) -> Option<&[(usize, i32)]> {
        Some(&self.constraints[quantity.checked_sub(self.variable_count())?])
    }

    /// How far apart the values of a quantity are.
    fn stride(&self, quantity: usize) -> i32 {
        self.splittings[quantity].stride
    }

    /// The cost of these values of the variables, if they are a solution.
    fn cost_of(&self, values: &[i32]) -> Option<i64> {
        let product = |a: i32, b: i32| i128::from(i64::from(a) * i64::from(b));
        let term = |&(variable, factor): &(usize, i32)| product(factor, values[variable]);
        for (quantity, terms) in (self.variable_count()..).zip(self.constraints.iter()) {
            let sum = i32::try_from(terms.iter().map(term).sum::<i128>()).ok()?;
            let Interval { low, high } = self.intervals[quantity];
            let is_on_stride = || sum.abs_diff(low).is_multiple_of(self.stride(quantity) as u32);
            ((low..=high).contains(&sum) && is_on_stride()).then_some(())?;
        }
        let mut cost = 0;
        for ((&value, &own), interval) in values.iter().zip(&self.costs).zip(&self.intervals) {
            (interval.low..=interval.high).contains(&value).then_some(())?;
            cost += product(value, own);
        }
        Some(cost as i64)
    }
}
