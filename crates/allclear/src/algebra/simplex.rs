//! The least sum of variables from 0 to 1 under inequalities, by the dual simplex method.
//!
//! The tableau is dense, with a column for each variable or slack that rests on a bound, and a row
//! for each of the others. It stays dual feasible when inequalities are added or variables fixed,
//! so each solve starts where the last one ended. The pure-Rust crates for linear programs do not
//! give their dual values, without which a bound could not be [checked](Simplex::certificate).

use fearless_simd::prelude::*;

use crate::search::Meter;
use crate::simd::{Block, vectorized};
use crate::{Limit, VectorLevel};

/// No multiplier of a certificate is larger, so that its sums fit 64 bits.
const MAX_MULTIPLIER: f64 = 64.0;
const FEASIBILITY_TOLERANCE: f64 = 1e-7;
const MIN_PIVOT: f64 = 1e-6;
/// Equal costs would tie at every step, so they are lowered by different amounts, by at most this
/// in all.
const PERTURBATION: f64 = 0.04;
/// The tableau is made anew when rounding has moved its objective this far from the certificate's.
const MAX_DRIFT: f64 = 2.0 * PERTURBATION;

/// The sum of some variables, each with a factor, is at least a number.
#[derive(Clone)]
pub(crate) struct Inequality {
    pub(crate) terms: Vec<(usize, i8)>,
    pub(crate) at_least: i32,
}

/// A proof of a lower bound on the sum, in fixed point.
pub(crate) struct Certificate {
    pub(crate) bound: i64,
    /// What is added to the bound if a free variable is 1, or taken off it if the variable is 0.
    pub(crate) penalties: Vec<i64>,
}

impl Certificate {
    pub(crate) const ONE: i64 = 1 << 30;

    /// The least whole sum that a bound allows.
    pub(crate) fn round_up(bound: i64) -> usize {
        (bound.max(0) as u64).div_ceil(Self::ONE as u64).try_into().unwrap_or(usize::MAX)
    }
}

#[derive(Clone)]
enum Variable {
    Own(usize),
    /// By how much an inequality holds.
    Slack(Inequality),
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

#[derive(Clone)]
pub(crate) struct Simplex {
    level: VectorLevel,
    fixed: Vec<Option<bool>>,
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
    /// There are at most about twice as many rows as variables, and each has an inequality.
    pub(crate) fn bytes(variables: usize) -> usize {
        4 * variables * (variables + 16) * size_of::<f64>()
    }

    pub(crate) fn new(variables: usize, level: VectorLevel) -> Self {
        let mut reduced_costs = vec![Block::ZERO; variables.div_ceil(8)];
        for (index, cost) in floats_mut(&mut reduced_costs)[..variables].iter_mut().enumerate() {
            let spread = (index as f64 * std::f64::consts::SQRT_2).fract();
            *cost = 1.0 - PERTURBATION * spread / variables as f64;
        }
        let column = |index| Column { variable: Variable::Own(index), value: 0.0 };
        Self {
            level,
            fixed: vec![None; variables],
            columns: (0..variables).map(column).collect(),
            directions: vec![1.0; variables],
            rows: Vec::new(),
            objective: 0.0,
            reduced_costs,
            ray: None,
        }
    }

    pub(crate) fn values(&self) -> Vec<f64> {
        let mut values = vec![0.0; self.fixed.len()];
        let resting = self.columns.iter().map(|column| (&column.variable, column.value));
        for (variable, value) in
            resting.chain(self.rows.iter().map(|row| (&row.variable, row.value)))
        {
            if let Variable::Own(index) = *variable {
                values[index] = value.clamp(0.0, 1.0);
            }
        }
        values
    }

    fn bounds(&self, variable: &Variable) -> (f64, f64) {
        match *variable {
            Variable::Own(index) => {
                self.fixed[index].map_or((0.0, 1.0), |value| (value.into(), value.into()))
            }
            Variable::Slack(_) => (0.0, f64::INFINITY),
        }
    }

    /// Fixes these variables, and frees the others.
    pub(crate) fn fix(&mut self, fixed: &[Option<bool>]) {
        self.fixed.copy_from_slice(fixed);
        for (at, column) in self.columns.iter_mut().enumerate() {
            let Variable::Own(index) = column.variable else { continue };
            let cost = floats(&self.reduced_costs)[at];
            let is_high = fixed[index].unwrap_or(if cost.abs() < 1e-9 {
                column.value > 0.5
            } else {
                cost < 0.0
            });
            self.directions[at] = fixed[index].map_or(if is_high { -1.0 } else { 1.0 }, |_| 0.0);
            let change = f64::from(is_high) - std::mem::replace(&mut column.value, is_high.into());
            if change != 0.0 {
                self.objective += cost * change;
                self.rows.iter_mut().for_each(|row| row.value += floats(&row.slopes)[at] * change);
            }
        }
    }

    /// Drops the inequalities that hold with room to spare, and adds these.
    pub(crate) fn replace_slack_rows(&mut self, inequalities: Vec<Inequality>) {
        self.ray = None;
        self.rows.retain(|row| {
            matches!(row.variable, Variable::Own(_)) || row.value < FEASIBILITY_TOLERANCE
        });
        let mut homes = vec![Err(0); self.fixed.len()];
        let resting =
            self.columns.iter().enumerate().map(|(at, column)| (&column.variable, Err(at)));
        for (variable, home) in
            resting.chain(self.rows.iter().enumerate().map(|(at, row)| (&row.variable, Ok(at))))
        {
            if let Variable::Own(index) = *variable {
                homes[index] = home;
            }
        }
        for inequality in inequalities {
            let (mut slopes, mut value) =
                (vec![Block::ZERO; self.reduced_costs.len()], -f64::from(inequality.at_least));
            for &(index, factor) in &inequality.terms {
                let factor = f64::from(factor);
                match homes[index] {
                    Ok(row) => {
                        let term = &self.rows[row].slopes;
                        vectorized!(self.level, simd => add_scaled(simd, &mut slopes, term, factor));
                        value += factor * self.rows[row].value;
                    }
                    Err(column) => {
                        floats_mut(&mut slopes)[column] += factor;
                        value += factor * self.columns[column].value;
                    }
                }
            }
            let norm = 1.0 + floats(&slopes).iter().map(|slope| slope * slope).sum::<f64>();
            self.rows.push(Row { variable: Variable::Slack(inequality), value, slopes, norm });
        }
    }

    /// Steps until the sum is least, or is known to be over `enough`. Returns the work done.
    pub(crate) fn solve(&mut self, enough: f64, meter: &Meter<'_>) -> Result<u64, Limit> {
        self.ray = None;
        let mut work = 0;
        // Rounding could make the method cycle. Any stop leaves a valid bound.
        for _ in 0..8 * self.columns.len() {
            let Some((row, change)) =
                self.most_violated().filter(|_| self.objective <= enough + 1e-3)
            else {
                break;
            };
            let Some(column) = self.entering(row, change.signum()) else {
                self.ray = Some((row, (enough + 1.0 - self.objective) / change));
                return Ok(work);
            };
            let step_work = self.pivot(row, column, change);
            work += step_work as u64;
            meter.spend(step_work)?;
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

    /// Adds up the inequalities, each times its dual value, and takes that from the sum. What is
    /// left is least with each variable at a bound. This holds for any multipliers that are not
    /// negative, so they are rounded, and the rest is exact however far the tableau has drifted.
    pub(crate) fn certificate(&mut self) -> Certificate {
        let mut certificate =
            Certificate { bound: 0, penalties: vec![Certificate::ONE; self.fixed.len()] };
        let mut add = |variable: &Variable, multiplier: f64| {
            let Variable::Slack(inequality) = variable else { return };
            let multiplier =
                (multiplier.clamp(0.0, MAX_MULTIPLIER) * Certificate::ONE as f64) as i64;
            certificate.bound += multiplier * i64::from(inequality.at_least);
            for &(index, factor) in &inequality.terms {
                certificate.penalties[index] -= multiplier * i64::from(factor);
            }
        };
        for (at, column) in self.columns.iter().enumerate() {
            let along_ray =
                self.ray.map_or(0.0, |(row, length)| length * floats(&self.rows[row].slopes)[at]);
            add(&column.variable, floats(&self.reduced_costs)[at] - along_ray);
        }
        self.ray.inspect(|&(row, length)| add(&self.rows[row].variable, length));
        for (&penalty, fixed) in certificate.penalties.iter().zip(&self.fixed) {
            certificate.bound += fixed.map_or(penalty.min(0), |value| penalty * i64::from(value));
        }

        let drift = (self.objective - certificate.bound as f64 / Certificate::ONE as f64).abs();
        if self.ray.is_none() && (drift > MAX_DRIFT || drift.is_nan()) {
            self.restart();
        }
        certificate
    }

    fn restart(&mut self) {
        let old = std::mem::replace(self, Self::new(self.fixed.len(), self.level));
        let tight = old.columns.into_iter().filter_map(|column| match column.variable {
            Variable::Slack(inequality) => Some(inequality),
            Variable::Own(_) => None,
        });
        self.fix(&old.fixed);
        self.replace_slack_rows(tight.collect());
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
