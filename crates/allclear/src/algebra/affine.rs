//! Affine maps over GF(2) whose vectors fit a word, and the subspaces that a group of them keeps.

use serde::{Deserialize, Serialize};

use super::Span;
use crate::Random;
use crate::simd::bits::{bit, combine};

/// This many random elements of a group nearly always generate it.
const SAMPLE: usize = 8;
/// How many tries in a row may fail to shrink a subspace before it is taken as the smallest.
const PATIENCE: usize = 128;

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Affine {
    columns: Vec<u64>,
    shift: u64,
}

impl Affine {
    /// Bit `i` of an image is the parity of the input's overlap with row `i`, negated if so marked.
    pub(crate) fn from_rows(rows: &[(u64, bool)], inputs: usize) -> Self {
        let gather = |of: &dyn Fn(&(u64, bool)) -> bool| {
            rows.iter().rev().fold(0, |bits, row| bits << 1 | u64::from(of(row)))
        };
        let columns = (0..inputs).map(|input| gather(&|row| bit(row.0, input))).collect();
        Self { columns, shift: gather(&|row| row.1) }
    }

    pub(crate) fn apply(&self, vector: u64) -> u64 {
        combine(&self.columns, vector) ^ self.shift
    }

    fn linear(&self, vector: u128) -> u128 {
        combine(&self.columns, vector as u64).into()
    }

    /// Whether this maps the cosets of the subspace to one another.
    pub(crate) fn keeps(&self, subspace: &Span) -> bool {
        subspace.basis().iter().all(|&vector| subspace.contains(self.linear(vector)))
    }

    /// The same map on coordinates in a basis of the whole space.
    pub(crate) fn in_basis(&self, span: &Span) -> Self {
        let column = |&vector: &u128| span.coordinates(self.linear(vector)) as u64;
        Self {
            columns: span.basis().iter().map(column).collect(),
            shift: span.coordinates(self.shift.into()) as u64,
        }
    }
}

/// A subspace of `least` dimensions or not many more, which the group very likely
/// [keeps](Affine::keeps).
///
/// This is the idea of Parker's Meat-Axe. A vector and its images span a subspace that is kept, and
/// the sum of two images often lies in a smaller one. The smallest found is added at each step.
pub(crate) fn invariant_subspace(group: &[&Affine], least: usize, random: &mut Random) -> Span {
    let mut any = || group[random.below(group.len())];
    let generators: Vec<&Affine> =
        if group.len() <= SAMPLE { group.to_vec() } else { (0..SAMPLE).map(|_| any()).collect() };
    let mut span = Span::default();
    while let Some(unit) =
        (0..64).find(|unit| span.dimension() < least && !span.contains(1 << unit))
    {
        let mut vector = 1 << unit;
        let (mut smallest, mut failures) = (closure(&span, vector, &generators), 0);
        while failures < PATIENCE && smallest.dimension() > span.dimension() + 1 {
            failures += 1;
            let sum = any().linear(vector) ^ any().linear(vector);
            if !span.contains(sum) {
                let candidate = closure(&span, sum, &generators);
                if candidate.dimension() < smallest.dimension() {
                    (smallest, failures) = (candidate, 0);
                }
                vector = sum;
            }
        }
        span = smallest;
    }
    span
}

/// The least subspace that the generators keep, and that holds `vector` and the kept subspace
/// `span`.
fn closure(span: &Span, vector: u128, generators: &[&Affine]) -> Span {
    let (mut span, mut pending) = (span.clone(), vec![vector]);
    while let Some(vector) = pending.pop() {
        if span.insert(vector).is_ok() {
            pending.extend(generators.iter().map(|map| map.linear(vector)));
        }
    }
    span
}
