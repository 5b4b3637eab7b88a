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
#[cfg(test)]
mod tests;
mod whole;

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

/// A sum of terms is the low end of its interval, plus a multiple of `stride`.
#[derive(Clone, Debug)]
struct Constraint {
    terms: Terms,
    stride: i32,
}

/// Its *quantities* are its variables, and then the sums of its constraints. Each has an interval,
/// and the search may branch on any of them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Program {
    costs: Vec<i32>,
    constraints: Vec<Constraint>,
    intervals: Vec<Interval>,
    /// Of the quantities that are fractional, one of the lowest rank is branched on.
    ranks: Vec<u8>,
    /// Whether some constraint can be seen to fail without a search.
    is_contradictory: bool,
}

impl Program {
    const VARIABLE_RANK: u8 = u8::MAX - 1;

    /// Takes each variable's cost and its highest value. The lowest is 0.
    pub(crate) fn new(variables: impl IntoIterator<Item = (i32, i32)>) -> Self {
        let (costs, intervals): (Vec<_>, _) =
            variables.into_iter().map(|(cost, high)| (cost, Interval::new(0, high))).unzip();
        Self { ranks: vec![Self::VARIABLE_RANK; costs.len()], costs, intervals, ..Self::default() }
    }

    /// Requires a sum to lie in an interval.
    pub(crate) fn require(&mut self, terms: Terms, interval: Interval) {
        self.push(Constraint { terms, stride: 1 }, interval, u8::MAX);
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
        self.push(Constraint { terms, stride: modulus }, interval, rank);
    }

    fn push(&mut self, constraint: Constraint, interval: Interval, rank: u8) {
        self.is_contradictory |= interval.width() < 0;
        self.constraints.push(constraint);
        self.intervals.push(interval);
        self.ranks.push(rank);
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

    /// The constraint whose sum a quantity is, unless it is a variable.
    fn constraint(&self, quantity: usize) -> Option<&Constraint> {
        Some(&self.constraints[quantity.checked_sub(self.variable_count())?])
    }

    /// How far apart the values of a quantity are.
    fn stride(&self, quantity: usize) -> i32 {
        self.constraint(quantity).map_or(1, |constraint| constraint.stride)
    }

    /// The cost of these values of the variables, if they are a solution.
    fn cost_of(&self, values: &[i32]) -> Option<i64> {
        let term = |variable: usize, factor: i32| i128::from(factor) * i128::from(values[variable]);
        let sums = self.constraints.iter().map(|constraint| {
            constraint.terms.iter().map(|&(variable, factor)| term(variable, factor)).sum()
        });
        let quantities = values.iter().map(|&value| i128::from(value)).chain(sums);
        let holds = |(quantity, (value, interval)): (usize, (i128, &Interval))| {
            let above = value - i128::from(interval.low);
            (0..=interval.width().into()).contains(&above)
                && above as i64 % i64::from(self.stride(quantity)) == 0
        };
        let costs = self.costs.iter().enumerate().map(|(variable, &cost)| term(variable, cost));
        quantities.zip(&self.intervals).enumerate().all(holds).then(|| costs.sum::<i128>() as i64)
    }
}
