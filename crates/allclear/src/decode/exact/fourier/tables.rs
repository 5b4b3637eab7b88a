//! The layout of the transform's tables, and the additions that lead from one level to the next.

use fearless_simd::prelude::*;
use hashbrown::HashMap;

use crate::algebra::Ring;
use crate::algebra::walsh::Lane;
use crate::simd::Block;

pub(super) const BLOCKS: usize = 4;

/// One entry of a table: a weight in each lane.
pub(super) type LaneWeights = [Block; BLOCKS];

/// The classes of some linear forms, and where their tables lie in a row of entries.
pub(super) struct FormClasses {
    /// The form that stands for each class.
    forms: Vec<Vec<u8>>,
    tables: Vec<ClassTable>,
    /// For each form that was given, its class's table, and the unit that turns the class's form
    /// into it.
    pub(super) members: Vec<(ClassTable, u8)>,
    pub(super) entries: usize,
}

/// A form takes only the multiples of `spacing`, and its table has an entry for each.
#[derive(Clone, Copy)]
pub(super) struct ClassTable {
    start: usize,
    spacing: u8,
}

impl ClassTable {
    pub(super) fn entry(self, value: u8) -> usize {
        self.start + usize::from(value / self.spacing)
    }

    pub(super) fn values(self, ring: Ring) -> impl Iterator<Item = u8> {
        (0..ring.modulus()).step_by(self.spacing.into())
    }
}

impl FormClasses {
    pub(super) fn new(ring: Ring, given: impl Iterator<Item = Vec<u8>>) -> Self {
        let units = (1..ring.modulus()).filter(|&unit| ring.is_unit(unit));
        let units: Vec<(u8, u8)> = units.map(|unit| (unit, ring.normaliser(unit))).collect();
        let mut classes =
            Self { forms: Vec::new(), tables: Vec::new(), members: Vec::new(), entries: 0 };
        let mut known = HashMap::new();
        for form in given {
            let divided = |&(unit, inverse)| {
                (form.iter().map(|&digit| ring.mul(digit, inverse)).collect::<Vec<_>>(), unit)
            };
            let (least, unit) = units.iter().map(divided).min().expect("1 is a unit");
            let table = *known.entry(least).or_insert_with_key(|least| {
                let divides_all = |spacing: &u8| {
                    [ring.modulus()].iter().chain(least).all(|digit| digit % spacing == 0)
                };
                let table = ClassTable {
                    start: classes.entries,
                    spacing: (1..=ring.modulus()).rfind(divides_all).unwrap_or(1),
                };
                classes.entries += table.values(ring).count();
                classes.forms.push(least.clone());
                classes.tables.push(table);
                table
            });
            classes.members.push((table, unit));
        }
        classes
    }
}

/// The additions that fix the last generator of some classes.
pub(super) struct Fold {
    /// How many terms each new entry has.
    counts: Vec<u32>,
    /// For each multiple of the generator, the old entries that are those terms.
    terms: Vec<Vec<u32>>,
}

impl Fold {
    pub(super) fn new(ring: Ring, old: &FormClasses, order: u8) -> (Self, FormClasses) {
        let new =
            FormClasses::new(ring, old.forms.iter().map(|form| form[..form.len() - 1].to_vec()));
        let mut links = Vec::new();
        // A class has the least of its forms, which is still the least when shortened. So no unit
        // comes between an old value and a new one.
        for ((form, &source), &(target, _)) in old.forms.iter().zip(&old.tables).zip(&new.members) {
            let last = form[form.len() - 1];
            links.extend(
                target.values(ring).map(|value| (target.entry(value), source, value, last)),
            );
        }
        links.sort_by_key(|link| link.0);
        let terms = |multiple| {
            links
                .iter()
                .map(|&(_, source, value, last)| {
                    source.entry(ring.add(value, ring.mul(multiple, last))) as u32
                })
                .collect()
        };
        let counts = links.chunk_by(|a, b| a.0 == b.0).map(|same| same.len() as u32).collect();
        (Self { counts, terms: (0..order).map(terms).collect() }, new)
    }

    /// The vector operations that it takes.
    pub(super) fn cost(&self) -> usize {
        BLOCKS * self.terms[0].len()
    }

    #[inline(always)]
    pub(super) fn apply<S: Simd, T: Lane>(
        &self,
        simd: S,
        multiple: u8,
        old: &[LaneWeights],
        new: &mut [LaneWeights],
    ) {
        let mut terms = &self.terms[usize::from(multiple)][..];
        for (entry, &count) in new.iter_mut().zip(&self.counts) {
            let own;
            (own, terms) = terms.split_at(count as usize);
            for part in 0..Block::parts::<S>() {
                let mut sums = [T::Vector::<S>::splat(simd, T::default()); BLOCKS];
                for &term in own {
                    for (sum, block) in sums.iter_mut().zip(&old[term as usize]) {
                        *sum += block.load::<S, T::Vector<S>>(simd, part);
                    }
                }
                entry.iter_mut().zip(sums).for_each(|(block, sum)| block.store(part, sum));
            }
        }
    }
}
