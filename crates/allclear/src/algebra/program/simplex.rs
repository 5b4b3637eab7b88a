//! The linear relaxation of a program, by the dual simplex method.
//!
//! The tableau is dense, with a column for each quantity or cut that rests on a bound, and a row for
//! each of the others. It stays dual feasible when cuts are added or intervals change, so each solve
//! starts where the last one ended.

use fearless_simd::prelude::*;

use super::certificate::Certificate;
use super::{Inequality, Interval, Program};
use crate::search::Meter;
use crate::simd::{Block, vectorized};
use crate::{Limit, VectorLevel};

const FEASIBILITY_TOLERANCE: f64 = 1e-6;
const MIN_PIVOT: f64 = 1e-6;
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

#[derive(Clone)]
struct Row {
    variable: Variable,
    value: f64,
    /// How it changes with the variable of each column.
    slopes: Vec<Block>,
    /// One more than the sum of their squares.
    norm: f64,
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
    /// The way in which each column's variable can move: 1, -1, or 0 if it is fixed.
    directions: Vec<f64>,
    rows: Vec<Row>,
    objective: f64,
    reduced_costs: Vec<Block>,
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
        let mut reduced_costs = vec![Block::ZERO; variables.div_ceil(8)];
        for (index, &cost) in program.costs.iter().enumerate() {
            let spread = (index as f64 * std::f64::consts::SQRT_2).fract();
            let most = variables as f64 * f64::from(program.intervals[index].high.max(1));
            floats_mut(&mut reduced_costs)[index] = f64::from(cost) - PERTURBATION * spread / most;
        }
        let column = |index| Column { variable: Variable::Quantity(index), value: 0.0 };
        let mut simplex = Self {
            level,
            intervals: program.intervals.clone(),
            columns: (0..variables).map(column).collect(),
            directions: vec![1.0; variables],
            rows: Vec::with_capacity(program.constraints.len()),
            objective: 0.0,
            reduced_costs,
            ray: None,
        };
        let homes = simplex.homes();
        for (quantity, constraint) in (variables..).zip(&program.constraints) {
            let row = simplex.row(quantity, &constraint.terms, &homes);
            simplex.rows.push(row);
        }
        simplex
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
        let value = |(home, interval): (Home, &Interval)| {
            let value = match home {
                Home::Row(at) => self.rows[at].value,
                Home::Column(at) => self.columns[at].value,
            };
            value.max(interval.low.into()).min(interval.high.into())
        };
        self.homes().into_iter().zip(&self.intervals).map(value).collect()
    }

    fn bounds(&self, variable: &Variable) -> (f64, f64) {
        match variable {
            Variable::Quantity(quantity) => {
                (self.intervals[*quantity].low.into(), self.intervals[*quantity].high.into())
            }
            Variable::Cut(cut) => (cut.at_least.into(), f64::INFINITY),
        }
    }

    /// Gives every quantity a new interval.
    pub(super) fn confine(&mut self, intervals: &[Interval]) {
        self.intervals.copy_from_slice(intervals);
        for (at, column) in self.columns.iter_mut().enumerate() {
            let Variable::Quantity(quantity) = column.variable else { continue };
            let (cost, interval) = (floats(&self.reduced_costs)[at], intervals[quantity]);
            let (low, high) = (f64::from(interval.low), f64::from(interval.high));
            let is_high =
                if cost.abs() < 1e-9 { column.value > low.midpoint(high) } else { cost < 0.0 };
            let (value, direction) = if is_high { (high, -1.0) } else { (low, 1.0) };
            self.directions[at] = if interval.is_fixed() { 0.0 } else { direction };
            let change = value - std::mem::replace(&mut column.value, value);
            if change != 0.0 {
                self.objective += cost * change;
                self.rows.iter_mut().for_each(|row| row.value += floats(&row.slopes)[at] * change);
            }
        }
    }

    /// Drops the cuts that hold with room to spare, and adds these.
    pub(super) fn replace_slack_cuts(&mut self, cuts: Vec<Inequality>) {
        self.ray = None;
        self.rows.retain(|row| match &row.variable {
            Variable::Quantity(_) => true,
            Variable::Cut(cut) => row.value < f64::from(cut.at_least) + FEASIBILITY_TOLERANCE,
        });
        let homes = self.homes();
        for cut in cuts {
            let row = self.row(0, &cut.terms, &homes);
            self.rows.push(Row { variable: Variable::Cut(cut), ..row });
        }
    }

    /// Writes a sum of terms by the variables of the columns.
    fn row(&self, quantity: usize, terms: &[(usize, i32)], homes: &[Home]) -> Row {
        let (mut slopes, mut value) = (vec![Block::ZERO; self.reduced_costs.len()], 0.0);
        for &(variable, factor) in terms {
            let factor = f64::from(factor);
            match homes[variable] {
                Home::Row(row) => {
                    let term = &self.rows[row].slopes;
                    vectorized!(self.level, simd => add_scaled(simd, &mut slopes, term, factor));
                    value += factor * self.rows[row].value;
                }
                Home::Column(column) => {
                    floats_mut(&mut slopes)[column] += factor;
                    value += factor * self.columns[column].value;
                }
            }
        }
        let norm = 1.0 + floats(&slopes).iter().map(|slope| slope * slope).sum::<f64>();
        Row { variable: Variable::Quantity(quantity), value, slopes, norm }
    }

    /// Steps until the cost is least, or is known to be over `enough`. Returns the work done.
    pub(super) fn solve(&mut self, enough: f64, meter: &Meter<'_>) -> Result<usize, Limit> {
        self.ray = None;
        let (mut work, mut ticker) = (0_usize, meter.ticker());
        // Rounding could make the method cycle. Any stop leaves a valid bound.
        for _ in 0..8 * (self.columns.len() + self.rows.len()) {
            let Some((row, change)) =
                self.most_violated().filter(|_| self.objective <= enough + 1e-3)
            else {
                break;
            };
            let Some(column) = self.entering(row, change.signum()) else {
                // It is followed twice as far as needed, which leaves room for rounding.
                self.ray = Some((row, 2.0 * (enough + 1.0 - self.objective) / change));
                break;
            };
            let step_work = self.pivot(row, column, change);
            work = work.saturating_add(step_work);
            ticker.tick(step_work)?;
        }
        Ok(work)
    }

    /// The row that is farthest out of its bounds for its norm, and the change that it needs.
    fn most_violated(&self) -> Option<(usize, f64)> {
        let (mut worst, mut worst_merit) = (None, 0.0);
        for (index, row) in self.rows.iter().enumerate() {
            let (low, high) = self.bounds(&row.variable);
            let change = row.value.max(low).min(high) - row.value;
            if change.abs() > FEASIBILITY_TOLERANCE && change * change > worst_merit * row.norm {
                (worst, worst_merit) = (Some((index, change)), change * change / row.norm);
            }
        }
        worst
    }

    /// Harris's ratio test: of the columns that move the row for nearly the least cost, the one
    /// with the largest pivot.
    fn entering(&self, row: usize, sign: f64) -> Option<usize> {
        let columns = floats(&self.rows[row].slopes)
            .iter()
            .zip(floats(&self.reduced_costs))
            .zip(&self.directions);
        let candidates =
            columns.map(|((slope, cost), direction)| (sign * slope * direction, cost * direction));
        let ratio = |(pivot, cost): (f64, f64)| {
            if pivot > MIN_PIVOT { (cost.max(0.0) + 1e-9) / pivot } else { f64::INFINITY }
        };
        let least = vectorized!(self.level, _ => {
            // Ratios are positive, so their bits are in their order, and integers vectorise.
            let bits = candidates.clone().map(|candidate| ratio(candidate).to_bits());
            f64::from_bits(bits.min().unwrap_or(0))
        });
        let near = candidates
            .enumerate()
            .filter(|&(_, (pivot, cost))| pivot > MIN_PIVOT && cost <= least * pivot);
        near.max_by(|a, b| a.1.0.total_cmp(&b.1.0)).map(|(column, _)| column)
    }

    /// Swaps the variables of a row and a column, after moving the row's by `change` to its bound.
    fn pivot(&mut self, row: usize, column: usize, change: f64) -> usize {
        let mut own = self.rows.swap_remove(row);
        let inverse = 1.0 / std::mem::replace(&mut floats_mut(&mut own.slopes)[column], -1.0);
        for slope in floats_mut(&mut own.slopes) {
            *slope *= -inverse;
        }
        let (step, mut touched) = (change * inverse, 8);
        vectorized!(self.level, simd => {
            for other in &mut self.rows {
                let slope = std::mem::take(&mut floats_mut(&mut other.slopes)[column]);
                if slope.abs() > 1e-11 {
                    other.norm = 1.0 + add_scaled(simd, &mut other.slopes, &own.slopes, slope);
                    other.value += slope * step;
                    touched += 1;
                }
            }
            let cost = std::mem::take(&mut floats_mut(&mut self.reduced_costs)[column]);
            add_scaled(simd, &mut self.reduced_costs, &own.slopes, cost);
            self.objective += cost * step;
        });

        let (low, high) = self.bounds(&own.variable);
        self.directions[column] = if low < high { change.signum() } else { 0.0 };
        let resting = &mut self.columns[column];
        std::mem::swap(&mut resting.variable, &mut own.variable);
        own.value =
            std::mem::replace(&mut resting.value, if change > 0.0 { low } else { high }) + step;
        own.norm *= inverse * inverse;
        self.rows.push(own);
        8 * touched * self.reduced_costs.len() + 16 * self.rows.len()
    }

    /// The bound that the dual values prove.
    pub(super) fn certificate(&self, program: &Program) -> Certificate {
        let resting = self.columns.iter().enumerate().map(|(at, column)| {
            let along_ray =
                self.ray.map_or(0.0, |(row, length)| length * floats(&self.rows[row].slopes)[at]);
            (&column.variable, floats(&self.reduced_costs)[at] - along_ray)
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

fn floats(blocks: &[Block]) -> &[f64] {
    bytemuck::cast_slice(blocks)
}

fn floats_mut(blocks: &mut [Block]) -> &mut [f64] {
    bytemuck::cast_slice_mut(blocks)
}

/// Adds `factor` times `term`, and returns the sum of the squares of the result.
#[inline(always)]
fn add_scaled<S: Simd>(simd: S, sum: &mut [Block], term: &[Block], factor: f64) -> f64 {
    let mut squares = S::f64s::splat(simd, 0.0);
    for (sum, term) in sum.iter_mut().zip(term) {
        for part in 0..Block::parts::<S>() {
            let result =
                sum.load::<S, S::f64s>(simd, part) + term.load::<S, S::f64s>(simd, part) * factor;
            sum.store(part, result);
            squares += result * result;
        }
    }
    squares.reduce_sum()
}
