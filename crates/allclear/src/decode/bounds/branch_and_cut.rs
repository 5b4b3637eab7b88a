//! A code with sparse checks as an [integer program](Program): switches with a few lights each.
//!
//! A variable counts how often one [step](crate::algebra::Metric::steps) is taken at one place, and
//! costs 1. A digit weighs as much as the fewest steps that add up to it, so the least cost is the
//! least weight. Each check asks for a remainder of its sum, and has [cuts](super::remainder_cuts)
//! of its own. For two states, [parity cuts](super::parity_cuts) do the work of both.

use std::borrow::Cow;

use super::Bound;
use super::parity_cuts::ParityChecks;
use super::remainder_cuts::{Congruence, Congruences};
use crate::Limit;
use crate::algebra::{BranchAndCut, Digits, Incumbent, Metric, Program, Separator};
use crate::decode::coset_search::{CosetSearch, Stop};
use crate::decode::parts::Part;
use crate::decode::tuning::{MAX_CHECKS_PER_PLACE, MAX_VARIABLES};
use crate::search::Meter;

/// About what solving the first relaxation costs.
pub(in crate::decode) fn setup_cost(part: &Part<'_>) -> f64 {
    (variable_count(part) as f64).powi(3) / 512.0
}

fn variable_count(part: &Part<'_>) -> usize {
    part.len() * part.metric().steps(part.ring()).count()
}

/// Takes any word of the coset, and gives `None` if the code is too large or too dense.
pub(in crate::decode) fn start<'m>(
    part: &Part<'_>,
    word: &Digits,
    meter: &'m Meter<'_>,
) -> Option<Box<dyn Bound + 'm>> {
    let (ring, variables) = (part.ring(), variable_count(part));
    let checks = part.checks(meter, |count, column| {
        variables.max(count) <= MAX_VARIABLES && column.len() <= MAX_CHECKS_PER_PLACE
    })?;
    let steps: Vec<u8> = part.metric().steps(ring).collect();
    let mut program = Program::new(vec![(1, part.metric().max(ring).into()); variables]);
    let digits = Remainder::of_digits(part, word, meter);
    let weights = if part.metric() == Metric::Sum { digits } else { Remainder::ANY };
    if ring.is_binary() {
        let cuts = ParityChecks::new(&checks, word.clone(), meter.vectors());
        let tree = BranchAndCut::new(Cow::Owned(program), cuts, meter).ok()?;
        return Some(Box::new(CosetProgram { tree, steps, weights }));
    }

    let congruence = |remainder| Congruence { terms: Vec::new(), remainder };
    let mut congruences: Vec<_> = checks.syndrome(word).into_iter().map(congruence).collect();
    for (place, column) in checks.columns.iter().enumerate() {
        for (variable, &step) in (place * steps.len()..).zip(&steps) {
            for &(check, factor) in column {
                congruences[check].terms.push((variable, ring.mul(factor, step)));
            }
        }
    }
    for congruence in &congruences {
        congruence.add_to(&mut program, ring.modulus(), 1);
    }
    // The checks imply this one, but the relaxation would learn it only after branching on them all.
    if digits.modulus > 1 {
        let terms = (0..variables).zip(steps.iter().copied().cycle()).collect();
        let all_digits = Congruence { terms, remainder: digits.value as u8 };
        all_digits.add_to(&mut program, digits.modulus as u8, 0);
    }
    let cuts = Congruences::new(ring, meter.vectors(), congruences);
    let tree = BranchAndCut::new(Cow::Owned(program), cuts, meter).ok()?;
    Some(Box::new(CosetProgram { tree, steps, weights }))
}

struct CosetProgram<'m, S> {
    tree: BranchAndCut<'m, S>,
    /// The digit that each of a place's variables adds.
    steps: Vec<u8>,
    weights: Remainder,
}

/// A remainder that some sum leaves for every word of a coset.
#[derive(Clone, Copy)]
struct Remainder {
    value: usize,
    modulus: usize,
}

impl Remainder {
    const ANY: Self = Self { value: 0, modulus: 1 };

    /// Adding a generator to a word adds the sum of its digits, less a multiple of the ring's modulus.
    fn of_digits(part: &Part<'_>, word: &Digits, meter: &Meter<'_>) -> Self {
        let (most, level) = (usize::from(part.ring().modulus()), meter.vectors());
        let sums: Vec<_> =
            part.generators.iter().map(|generator| generator.weight(level)).collect();
        let divides_all =
            |&modulus: &usize| sums.iter().chain([&most]).all(|sum| sum % modulus == 0);
        let modulus = (2..=most).rev().find(divides_all).unwrap_or(1);
        Self { value: word.weight(level) % modulus, modulus }
    }

    fn round_up(self, sum: usize) -> usize {
        sum + (self.value + self.modulus - sum % self.modulus) % self.modulus
    }
}

impl<S: Separator> Bound for CosetProgram<'_, S> {
    fn lower_bound(&self) -> usize {
        self.tree.lower_bound().map_or(usize::MAX, |bound| self.weights.round_up(bound as usize))
    }

    /// It does no work once its open nodes fill the memory.
    fn advance(&mut self, search: &CosetSearch<'_>, effort: f64) -> Result<(), Stop> {
        let lightest = Lightest { search, steps: &self.steps, weight_step: self.weights.modulus };
        let turn = self.tree.advance(&lightest, effort);
        search.bound_the_rest(self.lower_bound());
        match turn {
            Ok(()) | Err(Limit::Memory) => search.spend(0),
            Err(limit) => Err(limit.into()),
        }
    }
}

/// The lightest word so far, as the program sees it.
struct Lightest<'a, 's> {
    search: &'a CosetSearch<'s>,
    steps: &'a [u8],
    weight_step: usize,
}

impl Incumbent for Lightest<'_, '_> {
    fn cutoff(&self) -> i64 {
        if self.search.is_proved() {
            return -1;
        }
        self.search.weight() as i64 - self.weight_step as i64
    }

    fn offer(&self, values: &[i32], _: i64) {
        let (ring, per_place) = (self.search.ring(), self.steps.len());
        self.search.weigh(&Digits::from_fn(ring, values.len() / per_place, |place| {
            let taken = values[place * per_place..].iter().zip(self.steps);
            ring.reduce(taken.map(|(&times, &step)| times as usize * usize::from(step)).sum())
        }));
    }
}
