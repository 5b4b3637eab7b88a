//! Sums of variables that are better to branch on than the variables are.
//!
//! Equations can leave a long, thin region with no whole point in it, which branching on variables
//! would cut into countless slices. Such a region is flat in some whole direction, and one split
//! across that ends it. As in Lenstra's algorithm, the region is taken for an ellipsoid, and the
//! directions in which it is flattest are found by reducing a lattice.
//!
//! A sum with whole factors is whole at every solution, whatever its factors. So nothing here needs
//! to be exact.

use super::certificate::Certificate;
use super::simplex::Simplex;
use super::{Program, Splitting, Terms};
use crate::Limit;
use crate::search::Meter;

/// What each unit of a factor adds to a direction's width, which keeps the factors small.
const FACTOR_WIDTH: f64 = 1e-3;
/// Larger factors would cost the simplex method too much of its precision.
const MAX_FACTOR: f64 = 4096.0;
/// How far above the relaxation the least cost is guessed to be.
const GUESSED_GAP: f64 = 2.0;
/// Two neighbours of the basis are swapped if that shortens the first's square to this share.
const LOVASZ_SHARE: f64 = 0.9;

impl Program {
    /// About the work of finding the directions.
    pub(super) fn directions_cost(&self) -> f64 {
        8.0 * (self.variable_count() as f64).powi(3)
    }

    /// The same program, with a quantity for each direction. `cutoff` is the highest cost of interest.
    pub(super) fn with_directions(&self, cutoff: i64, meter: &Meter<'_>) -> Result<Self, Limit> {
        let _memory = meter.reserve(2 * Simplex::bytes(self))?;
        let mut relaxation = Simplex::new(self, meter.vectors());
        relaxation.confine(&self.intervals);
        relaxation.solve(cutoff as f64, meter)?;
        // A quantity that is dear to move stays near its bound in any good solution.
        let penalties = relaxation.certificate(self).penalties;
        let widths = penalties.iter().zip(&self.intervals).map(|(penalty, interval)| {
            let affordable = GUESSED_GAP * Certificate::ONE as f64 / penalty.abs() as f64;
            affordable.min(interval.width() as f64)
        });

        let mut program = self.clone();
        let basis = reduce(self.ellipsoid(&widths.collect::<Vec<_>>(), meter)?, meter)?;
        for (rank, factors) in (0..Self::VARIABLE_RANK).zip(basis) {
            let terms = factors.iter().enumerate().filter(|(_, factor)| factor.abs() > 0.5);
            let terms: Terms = terms.map(|(variable, &factor)| (variable, factor as i32)).collect();
            let is_small = factors.iter().all(|factor| factor.abs() <= MAX_FACTOR);
            if let Some(interval) = self.reach(&terms).filter(|_| is_small) {
                program.push(terms, interval, Splitting { stride: 1, rank });
            }
        }
        Ok(program)
    }

    /// A vector for each variable, such that a sum of those is as long as the region is wide in the
    /// direction of the same sum of variables. The region has these `widths` in its quantities.
    fn ellipsoid(&self, widths: &[f64], meter: &Meter<'_>) -> Result<Vec<Vec<f64>>, Limit> {
        // Each quantity is scaled to a width of 1, and the constraints' normals are projected out.
        let (variables, mut normals) = (self.variable_count(), Vec::new());
        for (quantity, terms) in (variables..).zip(self.constraints.iter()) {
            let mut normal = vec![0.0; widths.len()];
            normal[quantity] = -widths[quantity];
            for &(variable, factor) in terms {
                normal[variable] += f64::from(factor) * widths[variable];
            }
            let length = dot(&normal, &normal).sqrt();
            project_out(&mut normal, &normals);
            let left = dot(&normal, &normal).sqrt();
            if left > 1e-11 * length {
                normals.push(normal.iter().map(|entry| entry / left).collect());
            }
            meter.spend(normals.len() * widths.len())?;
        }
        let vector = |variable: usize| {
            let mut vector = vec![0.0; widths.len() + variables];
            vector[variable] = widths[variable];
            project_out(&mut vector, &normals);
            vector[widths.len() + variable] = FACTOR_WIDTH;
            meter.spend(normals.len() * widths.len()).map(|()| vector)
        };
        (0..variables).map(vector).collect()
    }
}

/// Lenstra, Lenstra and Lovász's reduction. It gives the factors of sums of the vectors, with the
/// shortest sums first.
fn reduce(vectors: Vec<Vec<f64>>, meter: &Meter<'_>) -> Result<Vec<Vec<f64>>, Limit> {
    let count = vectors.len();
    // In axes that are made from the vectors in turn, each has no coordinates past its own.
    let (mut axes, mut basis, mut sums) = (Vec::new(), Vec::new(), Vec::new());
    for (index, mut vector) in vectors.into_iter().enumerate() {
        let mut coordinates = project_out(&mut vector, &axes);
        let length = dot(&vector, &vector).sqrt();
        axes.push(vector.iter().map(|entry| entry / length).collect());
        coordinates.push(length);
        coordinates.resize(count, 0.0);
        basis.push(coordinates);
        sums.push((0..count).map(|other| f64::from(other == index)).collect::<Vec<_>>());
        meter.spend(count * vector.len())?;
    }

    let (mut at, mut ticker) = (1, meter.ticker());
    // Rounding could keep it from ending.
    for _ in 0..256 * count * count {
        if at >= count {
            break;
        }
        for earlier in (0..at).rev() {
            let times = basis[at][earlier] / basis[earlier][earlier];
            if times.abs() > 0.51 {
                for rows in [&mut basis, &mut sums] {
                    let (before, after) = rows.split_at_mut(at);
                    subtract(&mut after[0], &before[earlier], times.round());
                }
            }
        }
        let (along, across) = (basis[at][at - 1], basis[at][at]);
        let length = (along * along + across * across).sqrt();
        if length * length < LOVASZ_SHARE * basis[at - 1][at - 1].powi(2) {
            basis.swap(at - 1, at);
            sums.swap(at - 1, at);
            // Two axes are turned, so that again no vector has a coordinate past its own.
            let (cos, sin) = (along / length, across / length);
            for vector in &mut basis[at - 1..] {
                let (first, second) = (vector[at - 1], vector[at]);
                (vector[at - 1], vector[at]) =
                    (cos * first + sin * second, cos * second - sin * first);
            }
            at = (at - 1).max(1);
        } else {
            at += 1;
        }
        ticker.tick(8 * count)?;
    }
    Ok(sums)
}

/// Takes from a vector its part along each of some orthogonal unit vectors, and returns those parts.
fn project_out(vector: &mut [f64], axes: &[Vec<f64>]) -> Vec<f64> {
    let mut parts = vec![0.0; axes.len()];
    // The second pass removes what rounding left of the first.
    for _ in 0..2 {
        for (part, axis) in parts.iter_mut().zip(axes) {
            let along = dot(vector, axis);
            subtract(vector, axis, along);
            *part += along;
        }
    }
    parts
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn subtract(vector: &mut [f64], other: &[f64], times: f64) {
    vector.iter_mut().zip(other).for_each(|(entry, other)| *entry -= times * other);
}
