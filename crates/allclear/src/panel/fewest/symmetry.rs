//! The reflections and turns of a board that map solutions to solutions.
//!
//! A solution is named by a *choice*: a bit for each generator that was added to a fixed one. A
//! symmetry acts on choices as an affine map, and keeps the number of presses.

use super::parts::Part;
use crate::algebra::Digits;
use crate::simd::bits::{bit, is_odd_parity, ones};

/// The sum of the vectors that `choice` picks.
pub(super) fn combine(vectors: &[u64], choice: u64) -> u64 {
    ones(choice).fold(0, |sum, index| sum ^ vectors[index])
}

/// For each vector, a bit that says whether it overlaps `other` an odd number of times.
pub(super) fn parities(vectors: &[u64], other: u64) -> u64 {
    vectors
        .iter()
        .rev()
        .fold(0, |bits, vector| bits << 1 | u64::from(is_odd_parity(vector & other)))
}

/// `choice` goes to `combine(columns, choice) ^ shift`.
pub(super) struct Symmetry {
    columns: Vec<u64>,
    shift: u64,
}

impl Symmetry {
    pub(super) fn apply(&self, choice: u64) -> u64 {
        combine(&self.columns, choice) ^ self.shift
    }

    /// Every symmetry but the identity. A place's signature is the generators that touch it, and
    /// generator `i` alone touches `pivots[i]`, where `solution` is 0.
    pub(super) fn find(
        part: &Part<'_>,
        signatures: &[u64],
        pivots: &[usize],
        solution: &Digits,
    ) -> Vec<Self> {
        let maps = part.grid.into_iter().flat_map(|size| size.symmetries().skip(1));
        let symmetry = |map: &dyn Fn(usize) -> usize| {
            let image = |place: usize| {
                part.buttons.binary_search(&(map(part.buttons[place] as usize) as u32)).ok()
            };
            let sources: Vec<usize> =
                pivots.iter().map(|&pivot| image(pivot)).collect::<Option<_>>()?;
            let rows: Vec<u64> = sources.iter().map(|&source| signatures[source]).collect();
            let shift = sources
                .iter()
                .rev()
                .fold(0, |shift, &source| shift << 1 | u64::from(solution.get(source)));
            // The pivots fix the only map that could work. It does if it is right at every place.
            let holds = signatures.iter().enumerate().all(|(place, &signature)| {
                image(place).is_some_and(|source| {
                    let differs = solution.get(source) != solution.get(place);
                    combine(&rows, signature) == signatures[source]
                        && is_odd_parity(signature & shift) == differs
                })
            });
            holds.then(|| Self {
                columns: (0..rows.len()).map(|index| parities(&rows, 1 << index)).collect(),
                shift,
            })
        };
        maps.filter_map(|map| symmetry(&map)).collect()
    }

    /// How the symmetry moves the coordinates of `basis` from `low` on. Those before have no say.
    pub(super) fn on_high_coordinates(&self, basis: &Basis, low: usize) -> Self {
        let high = |choice| basis.reduce(choice).1 >> low;
        let columns =
            basis.vectors.iter().skip(low).map(|&vector| high(combine(&self.columns, vector)));
        Self { columns: columns.collect(), shift: high(self.shift) }
    }
}

/// A basis of the choices in which every symmetry maps the span of any first few to itself.
#[derive(Default)]
pub(super) struct Basis {
    /// Each is 0 at the highest bit of every one before it.
    pub(super) vectors: Vec<u64>,
}

impl Basis {
    /// The symmetries form a group of 1, 2, 4 or 8, and over GF(2) such a group always fixes some
    /// vector outside a subspace that it keeps, up to that subspace. Replacing a vector by how far
    /// a symmetry moves it leads to one.
    pub(super) fn new(dimension: usize, symmetries: &[Symmetry]) -> Self {
        let mut basis = Self::default();
        for unit in (0..dimension).map(|index| 1 << index) {
            while basis.reduce(unit).0 != 0 {
                let mut vector = basis.reduce(unit).0;
                let moved = |symmetry: &Symmetry, vector| {
                    basis.reduce(combine(&symmetry.columns, vector) ^ vector).0
                };
                while let Some(rest) = symmetries
                    .iter()
                    .map(|symmetry| moved(symmetry, vector))
                    .find(|&rest| rest != 0)
                {
                    vector = rest;
                }
                basis.vectors.push(vector);
            }
        }
        basis
    }

    /// What is left of `choice` outside the span, and the coordinates of what is inside.
    fn reduce(&self, mut choice: u64) -> (u64, u64) {
        let mut coordinates = 0;
        for (index, &vector) in self.vectors.iter().enumerate() {
            if bit(choice, vector.ilog2() as usize) {
                (choice, coordinates) = (choice ^ vector, coordinates | 1 << index);
            }
        }
        (choice, coordinates)
    }
}
