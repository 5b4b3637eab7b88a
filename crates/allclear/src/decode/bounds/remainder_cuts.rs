//! Inequalities that follow from one check of any modulus, by Gomory's rounding.
//!
//! Say that some steps must add up to `r` modulo `k`. Write each as a step forward by `e`, or as one
//! back by `k - e`. Either those forward add up to at least `r`, or those back to at least `k - r`. So
//! if a step counts as the lesser of `e / r` and `(k - e) / (k - r)`, they count at least 1 in all.
//! A multiple of a check is a check too, and gives another such inequality.

use std::sync::Arc;

use crate::algebra::{Advice, Inequality, Program, Relaxed, Ring, Separator};

/// A cut is added only if the relaxation meets less than this share of it.
const MAX_SHARE_MET: f64 = 0.95;

/// A sum of variables, each with a factor, must leave a remainder.
pub(super) struct Congruence {
    pub(super) terms: Vec<(usize, u8)>,
    pub(super) remainder: u8,
}

impl Congruence {
    pub(super) fn add_to(&self, program: &mut Program, modulus: u8, rank: u8) {
        let terms = self.terms.iter().map(|&(variable, factor)| (variable, factor.into()));
        program.require_remainder(terms.collect(), self.remainder.into(), modulus.into(), rank);
    }
}

#[derive(Clone)]
pub(super) struct Congruences {
    ring: Ring,
    all: Arc<[Congruence]>,
}

impl Congruences {
    pub(super) fn new(ring: Ring, all: Vec<Congruence>) -> Self {
        Self { ring, all: all.into() }
    }

    /// The cut from a multiple of a congruence, over some of its terms, with the fractions cleared.
    fn cut(&self, terms: &[(usize, u8)], remainder: u8, times: u8) -> Inequality {
        let modulus = i32::from(self.ring.modulus());
        let forward = i32::from(self.ring.mul(remainder, times));
        let term = |&(variable, factor): &(usize, u8)| {
            let step = i32::from(self.ring.mul(factor, times));
            (variable, (step * (modulus - forward)).min((modulus - step) * forward))
        };
        Inequality {
            terms: terms.iter().map(term).collect(),
            at_least: forward * (modulus - forward),
        }
    }
}

impl Separator for Congruences {
    /// Gives the deepest cut of each congruence.
    fn advise(&mut self, relaxed: &Relaxed<'_>) -> Advice {
        let (mut cuts, mut work, mut used) = (Vec::new(), 0, Vec::new());
        for Congruence { terms, remainder } in &*self.all {
            used.clear();
            used.extend(terms.iter().filter(|&&(variable, _)| relaxed.values[variable] > 1e-6));
            let multiples = (1..=self.ring.modulus() / 2)
                .filter(|&times| self.ring.mul(*remainder, times) != 0);
            let shares = multiples.map(|times| {
                let cut = self.cut(&used, *remainder, times);
                let met =
                    cut.terms.iter().map(|&(at, factor)| relaxed.values[at] * f64::from(factor));
                (met.sum::<f64>() / f64::from(cut.at_least), times)
            });
            let deepest = shares.min_by(|a, b| a.0.total_cmp(&b.0));
            if let Some((_, times)) = deepest.filter(|&(share, _)| share < MAX_SHARE_MET) {
                cuts.push(self.cut(terms, *remainder, times));
            }
            work += 4 * terms.len() + 16 * (used.len() + 4) * usize::from(self.ring.modulus());
        }
        Advice { candidate: relaxed.rounded(), cuts, work }
    }
}
