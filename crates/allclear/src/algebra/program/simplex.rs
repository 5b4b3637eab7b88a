//! The linear relaxation of a program, by the dual simplex method.
//!
//! The [tableau](super::tableau) is dense, with a column for each quantity or cut that rests on a bound, and a row for
//! each of the others. It stays dual feasible when cuts are added or intervals change, so each solve
//! starts where the last one ended.

use fearless_simd::Simd;

use super::certificate::Certificate;
use super::tableau::Tableau;
use super::{Inequality, Interval, Program};
use crate::search::Meter;
use crate::simd::vectorized;
use crate::{Limit, VectorLevel};

const FEASIBILITY_TOLERANCE: f64 = 1e-6;
/// Equal costs would tie at every step, so they are lowered by different amounts, which lower the
/// objective by at most this.
const PERTURBATION: f64 = 0.04;
/// The tableau is made anew when rounding has moved its objective this far from the certificate's.
const MAX_DRIFT: f64 = 2.0 * PERTURBATION;

#[derive(Clone)]
enum Variable {
    Quantity(usize),
    /// The sum of a cut's terms.
    Cut(Inequality),
}

impl Variable {
    fn bounds(&self, intervals: &[Interval]) -> (f64, f64) {
        match *self {
            Self::Quantity(quantity) => {
                (intervals[quantity].low.into(), intervals[quantity].high.into())
            }
            Self::Cut(ref cut) => (cut.at_least.into(), f64::INFINITY),
        }
    }
}

#[derive(Clone)]
struct Row {
    variable: Variable,
    value: f64,
    /// The variable's bounds, which every step looks at.
    bounds: (f64, f64),
    /// One more than the sum of the squares of its slopes.
    norm: f64,
}

impl Row {
    /// The value, brought within the bounds.
    #[inline(always)]
    fn nearest_allowed(&self) -> f64 {
        // Each of these is one instruction, where `max` and `min` are several.
        let (low, high) = self.bounds;
        let raised = if self.value > low { self.value } else { low };
        if raised < high { raised } else { high }
    }
}

#[derive(Clone)]
struct Column {
    variable: Variable,
    value: f64,
}

/// Where a variable is in the tableau.
#[derive(Clone, Copy)]
enum Home {
    Row(usize),
    Column(usize),
}

#[derive(Clone)]
pub(super) struct Simplex {
    level: VectorLevel,
    intervals: Vec<Interval>,
    columns: Vec<Column>,
    rows: Vec<Row>,
    tableau: Tableau,
    objective: f64,
    /// A row that showed the last solve to be infeasible, and how far to follow it.
    ray: Option<(usize, f64)>,
}

impl Simplex {
    /// There are at most about twice as many cuts as variables, and each has its terms and a row.
    pub(super) fn bytes(program: &Program) -> usize {
        let variables = program.variable_count();
        (4 * variables + program.constraints.len()) * (variables + 16) * size_of::<f64>()
    }

    pub(super) fn new(program: &Program, level: VectorLevel) -> Self {
        let variables = program.variable_count();
        let mut tableau = Tableau::new(program.constraints.len(), variables);
        let mut spread = 0.0;
        for ((own, &cost), interval) in
            tableau.costs_mut().iter_mut().zip(&program.costs).zip(&program.intervals)
        {
            let most = variables as f64 * f64::from(interval.high.max(1));
            *own = f64::from(cost) - PERTURBATION * spread / most;
            spread += std::f64::consts::SQRT_2 - 1.0;
            spread -= f64::from(spread >= 1.0);
        }
        tableau.directions_mut()[..variables].fill(1.0);
        let row = |(index, terms): (usize, &[(usize, i32)])| {
            let (slopes, mut norm) = (tableau.row_mut(index), 1.0);
            for &(variable, factor) in terms {
                slopes[variable] += f64::from(factor);
                norm += f64::from(factor).powi(2);
            }
            let variable = Variable::Quantity(variables + index);
            Row { bounds: variable.bounds(&program.intervals), variable, value: 0.0, norm }
        };
        let column = |index| Column { variable: Variable::Quantity(index), value: 0.0 };
        Self {
            level,
            intervals: program.intervals.clone(),
            columns: (0..variables).map(column).collect(),
            rows: program.constraints.iter().enumerate().map(row).collect(),
            tableau,
            objective: 0.0,
            ray: None,
        }
    }

    fn homes(&self) -> Vec<Home> {
        let mut homes = vec![Home::Column(0); self.intervals.len()];
        let resting = self.columns.iter().enumerate();
        let resting = resting.map(|(at, column)| (&column.variable, Home::Column(at)));
        let others = self.rows.iter().enumerate().map(|(at, row)| (&row.variable, Home::Row(at)));
        for (variable, home) in resting.chain(others) {
            if let Variable::Quantity(quantity) = *variable {
                homes[quantity] = home;
            }
        }
        homes
    }

    /// The value of each quantity, brought within its interval.
    pub(super) fn values(&self) -> Vec<f64> {
        let mut values = vec![0.0; self.intervals.len()];
        // A column's variable rests on a bound.
        for column in &self.columns {
            if let Variable::Quantity(quantity) = column.variable {
                values[quantity] = column.value;
            }
        }
        for row in &self.rows {
            if let Variable::Quantity(quantity) = row.variable {
                values[quantity] = row.nearest_allowed();
            }
        }
        values
    }

    /// Gives every quantity a new interval.
    pub(super) fn confine(&mut self, intervals: &[Interval]) {
        self.intervals.copy_from_slice(intervals);
        self.rows.iter_mut().for_each(|row| row.bounds = row.variable.bounds(intervals));
        for (at, column) in self.columns.iter_mut().enumerate() {
            let Variable::Quantity(quantity) = column.variable else { continue };
            let (cost, interval) = (self.tableau.costs()[at], intervals[quantity]);
            let (low, high) = (f64::from(interval.low), f64::from(interval.high));
            let is_high =
                if cost.abs() < 1e-9 { column.value > low.midpoint(high) } else { cost < 0.0 };
            let (value, direction) = if is_high { (high, -1.0) } else { (low, 1.0) };
            self.tableau.directions_mut()[at] = if interval.is_fixed() { 0.0 } else { direction };
            let change = value - std::mem::replace(&mut column.value, value);
            if change != 0.0 {
                self.objective += cost * change;
                for (index, row) in self.rows.iter_mut().enumerate() {
                    row.value += self.tableau.row(index)[at] * change;
                }
            }
        }
    }

    /// Drops the cuts that hold with room to spare, and adds these.
    pub(super) fn replace_slack_cuts(&mut self, cuts: Vec<Inequality>) {
        self.ray = None;
        let (mut index, mut kept) = (0, 0);
        self.rows.retain(|row| {
            let is_kept = match &row.variable {
                Variable::Quantity(_) => true,
                Variable::Cut(cut) => row.value < f64::from(cut.at_least) + FEASIBILITY_TOLERANCE,
            };
            if is_kept && kept < index {
                self.tableau.copy_row(index, kept);
            }
            (index, kept) = (index + 1, kept + usize::from(is_kept));
            is_kept
        });
        self.tableau.resize(kept);
        self.tableau.resize(kept + cuts.len());
        let homes = self.homes();
        for cut in cuts {
            self.add_cut(cut, &homes);
        }
    }

    /// Writes a cut by the variables of the columns, in the tableau's next row.
    fn add_cut(&mut self, cut: Inequality, homes: &[Home]) {
        let (own, mut value) = (self.rows.len(), 0.0);
        for &(variable, factor) in &cut.terms {
            let factor = f64::from(factor);
            match homes[variable] {
                Home::Row(row) => {
                    vectorized!(self.level, simd => self.tableau.add_row(simd, own, row, factor));
                    value += factor * self.rows[row].value;
                }
                Home::Column(column) => {
                    self.tableau.row_mut(own)[column] += factor;
                    value += factor * self.columns[column].value;
                }
            }
        }
        let norm = 1.0 + self.tableau.row(own).iter().map(|slope| slope * slope).sum::<f64>();
        let variable = Variable::Cut(cut);
        self.rows.push(Row { bounds: variable.bounds(&self.intervals), variable, value, norm });
    }

    /// Steps until the cost is least, or is known to be over `enough`. Returns the work done.
    pub(super) fn solve(&mut self, enough: f64, meter: &Meter<'_>) -> Result<usize, Limit> {
        vectorized!(self.level, simd => self.step_until(simd, enough, meter))
    }

    #[inline(always)]
    fn step_until<S: Simd>(
        &mut self,
        simd: S,
        enough: f64,
        meter: &Meter<'_>,
    ) -> Result<usize, Limit> {
        self.ray = None;
        let (mut work, mut ticker) = (0_usize, meter.ticker());
        // Rounding could make the method cycle. Any stop leaves a valid bound.
        for _ in 0..8 * (self.columns.len() + self.rows.len()) {
            let Some((row, change)) =
                self.most_violated().filter(|_| self.objective <= enough + 1e-3)
            else {
                break;
            };
            let Some(column) = self.tableau.entering(simd, row, 1_f64.copysign(change)) else {
                // It is followed twice as far as needed, which leaves room for rounding.
                self.ray = Some((row, 2.0 * (enough + 1.0 - self.objective) / change));
                break;
            };
            let step_work = self.pivot(simd, row, column, change);
            work = work.saturating_add(step_work);
            ticker.tick(step_work)?;
        }
        Ok(work)
    }

    /// The row that is farthest out of its bounds for its norm, and the change that it needs.
    #[inline(always)]
    fn most_violated(&self) -> Option<(usize, f64)> {
        let (mut worst, mut worst_merit) = (None, 0.0);
        for (index, row) in self.rows.iter().enumerate() {
            let change = row.nearest_allowed() - row.value;
            if change.abs() > FEASIBILITY_TOLERANCE && change * change > worst_merit * row.norm {
                (worst, worst_merit) = (Some((index, change)), change * change / row.norm);
            }
        }
        worst
    }

    /// Swaps the variables of a row and a column, after moving the row's by `change` to its bound.
    #[inline(always)]
    fn pivot<S: Simd>(&mut self, simd: S, row: usize, column: usize, change: f64) -> usize {
        let inverse = 1.0 / self.tableau.row(row)[column];
        let (step, mut touched) = (change * inverse, 8);
        self.objective += self.tableau.costs()[column] * step;
        let rows = &mut self.rows[..];
        self.tableau.pivot(
            simd,
            row,
            column,
            #[inline(always)]
            |other, slope, squares| {
                rows[other].norm = 1.0 + squares;
                rows[other].value += slope * step;
                touched += 1;
            },
        );

        let (own, resting) = (&mut rows[row], &mut self.columns[column]);
        let (low, high) = own.bounds;
        let (bound, direction) = if change > 0.0 { (low, 1.0) } else { (high, -1.0) };
        self.tableau.directions_mut()[column] = if low < high { direction } else { 0.0 };
        std::mem::swap(&mut resting.variable, &mut own.variable);
        own.value = std::mem::replace(&mut resting.value, bound) + step;
        own.bounds = own.variable.bounds(&self.intervals);
        own.norm *= inverse * inverse;
        8 * touched * self.tableau.width() + 16 * rows.len()
    }

    /// The bound that the dual values prove.
    pub(super) fn certificate(&self, program: &Program) -> Certificate {
        let resting = self.columns.iter().enumerate().map(|(at, column)| {
            let along_ray =
                self.ray.map_or(0.0, |(row, length)| length * self.tableau.row(row)[at]);
            (&column.variable, self.tableau.costs()[at] - along_ray)
        });
        let all = resting.chain(self.ray.map(|(row, length)| (&self.rows[row].variable, length)));
        let of_quantities = all.clone().filter_map(|(variable, multiplier)| match variable {
            Variable::Quantity(quantity) => Some((*quantity, multiplier)),
            Variable::Cut(_) => None,
        });
        let of_cuts = all.filter_map(|(variable, multiplier)| match variable {
            Variable::Quantity(_) => None,
            Variable::Cut(cut) => Some((cut, multiplier)),
        });
        Certificate::new(program, &self.intervals, of_quantities, of_cuts)
    }

    /// Whether rounding has spoilt the tableau, given a certificate that did not close its node.
    pub(super) fn has_drifted(&self, certificate: &Certificate) -> bool {
        let drift = (self.objective - certificate.bound as f64 / Certificate::ONE as f64).abs();
        self.ray.is_some() || drift > MAX_DRIFT || drift.is_nan()
    }

    /// Makes the tableau anew, with the cuts that are tight.
    pub(super) fn restart(&mut self, program: &Program) {
        let old = std::mem::replace(self, Self::new(program, self.level));
        let tight = old.columns.into_iter().filter_map(|column| match column.variable {
            Variable::Cut(cut) => Some(cut),
            Variable::Quantity(_) => None,
        });
        self.confine(&old.intervals);
        self.replace_slack_cuts(tight.collect());
    }
}
