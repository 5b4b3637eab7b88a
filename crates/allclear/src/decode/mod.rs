//! The lightest word in a coset of a linear code.
//!
//! A panel's quiet patterns form a *code*, its solutions are one *word* plus any codeword, and the
//! *weight* of a word, the sum of what its digits weigh by a [`Metric`], is its number of moves. This is nearest-codeword
//! decoding, which is NP-hard. The code is [split](parts) into independent parts, and each part
//! gets the [exact] method that costs it least. Until one is worth its cost, a part is worked on in
//! rounds of doubling effort, by [bounds] from below and a [heuristic] from above.

mod all;
mod binary;
mod bounds;
mod code;
mod coset_search;
mod exact;
mod heuristic;
mod jobs;
mod part_search;
mod parts;
mod syndromes;
mod systematic;
#[cfg(test)]
mod tests;
mod tuning;

pub(crate) use all::{Tally, all, for_each_word};
pub(crate) use code::{Checks, Code, Codeword, PlaceGrid, Word, generator_allowance};
pub(crate) use exact::{run_fourier, run_list, run_pairing, run_walsh};

use crate::algebra::{Digits, Metric};
use crate::search::{Meter, Method, unless_out_of_memory};
use crate::{Answer, Limit};
use code::code_size;
use coset_search::CosetSearch;
use part_search::PartSearch;
use parts::Part;
use tuning::FIRST_EFFORT;

/// A code with no more words than this is enumerated whole, so that its ties go by a fixed rule.
pub(crate) const SMALL_CODE: usize = 4096;
/// Vectors up to this size are made without a look at the clock. That takes only a moment, and it lets a
/// small panel be proved even when its time limit has already passed.
const QUICK_BYTES: usize = 1 << 20;

/// The lightest sum of one of `words` and a codeword. There must be at least one word.
pub(crate) fn minimize(code: &Code<'_>, words: Vec<Word<'_>>, meter: &Meter<'_>) -> Answer<Digits> {
    let is_trivial = code.generators.is_empty() && code.cut_short.is_none();
    let coset = |word| Coset::new(word, code.metric, meter);
    let mut cosets = Cosets { code, meter, all: words.into_iter().map(coset).collect() };
    let search = || {
        // Nothing is proved at the start, and a second search keeps only the words of the first.
        cosets.all.iter_mut().filter(|_| !is_trivial).for_each(|coset| coset.gap = coset.weight);
        cosets.search()
    };
    let stopped = meter.distrusting_gpu(search).err();
    if !cosets.is_proved() {
        cosets.count();
    }

    let (lower_bound, is_proved) = (cosets.lower_bound(), cosets.is_proved());
    let lightest = cosets.all.into_iter().min_by_key(|coset| coset.weight);
    let moves = lightest.expect("there is at least one word").word.digits;
    if is_proved {
        Answer::Optimal(moves)
    } else {
        let limit = stopped.or(code.cut_short).unwrap_or(Limit::Memory);
        Answer::Feasible { moves, lower_bound, limit }
    }
}

/// What is known of one word plus the codewords.
struct Coset<'a> {
    /// The lightest word that has been found in the coset.
    word: Word<'a>,
    weight: usize,
    /// How much weight the parts could still lose, at most.
    gap: usize,
    /// The word's own [lower bound](Word::lower_bound), once it has been needed.
    counted: Option<usize>,
}

impl<'a> Coset<'a> {
    fn new(word: Word<'a>, metric: Metric, meter: &Meter<'_>) -> Self {
        let weight = metric.weigh(meter.vectors(), &word.digits);
        Self { word, weight, gap: 0, counted: None }
    }

    fn lower_bound(&self) -> usize {
        self.weight.saturating_sub(self.gap).max(self.counted.unwrap_or(0))
    }
}

struct Cosets<'a> {
    code: &'a Code<'a>,
    meter: &'a Meter<'a>,
    all: Vec<Coset<'a>>,
}

impl<'a> Cosets<'a> {
    fn best_weight(&self) -> usize {
        self.all.iter().map(|coset| coset.weight).min().unwrap_or(0)
    }

    fn lower_bound(&self) -> usize {
        self.all.iter().map(Coset::lower_bound).min().unwrap_or(0)
    }

    fn is_proved(&self) -> bool {
        self.lower_bound() == self.best_weight()
    }

    fn count(&mut self) {
        for coset in self.all.iter_mut().filter(|coset| coset.counted.is_none() && coset.gap > 0) {
            coset.counted = Some((coset.word.lower_bound)());
        }
    }

    fn search(&mut self) -> Result<(), Limit> {
        let Self { code, meter, .. } = *self;
        if self.is_proved() {
            return Ok(());
        }
        let generators: usize =
            code.generators.iter().map(|generator| generator.digits.bytes()).sum();
        let _memory = meter.reserve(generators + self.all.len() * code.ring.bytes(code.len))?;
        let size = code_size(code.generators.iter().map(|generator| generator.order));
        if code.cut_short.is_none() && size <= SMALL_CODE as f64 && meter.allows(Method::GrayCode) {
            return meter.credit(Method::GrayCode, || self.enumerate_whole());
        }

        self.count();
        for coset in &mut self.all {
            let word = &mut coset.word.digits;
            let descent = meter.run(Method::Descent, || heuristic::descend(word, code, meter));
            coset.weight = code.metric.weigh(meter.vectors(), &coset.word.digits);
            unless_out_of_memory(descent)?;
        }
        meter.report_bounds(self.lower_bound(), Some(self.best_weight()));
        if self.is_proved() || code.cut_short.is_some() {
            return Ok(());
        }
        self.work_on(&meter.run(Method::Planning, || parts::split(code, meter))?)
    }

    fn enumerate_whole(&mut self) -> Result<(), Limit> {
        let Self { code: Code { ring, metric, len, generators, .. }, meter, .. } = *self;
        let _memory = meter.reserve(generators.len() * ring.bytes(*len))?;
        let orders: Vec<u8> = generators.iter().map(|generator| generator.order).collect();
        let mut rows = Vec::with_capacity(generators.len());
        for generator in *generators {
            rows.push(generator.digits.to_dense(*ring, *len));
            if ring.bytes(*len) > QUICK_BYTES {
                meter.spend(0)?;
            }
        }
        for coset in &mut self.all {
            let search = CosetSearch::new(&mut coset.word.digits, *metric, 0, meter, &|_, _| {});
            let ending = search.conclude(exact::enumerate::run(&rows, &orders, &search));
            coset.weight = search.weight();
            ending?;
            coset.gap = 0;
        }
        Ok(())
    }

    fn work_on(&mut self, parts: &[Part<'a>]) -> Result<(), Limit> {
        let mut searches = Vec::new();
        for (index, coset) in self.all.iter_mut().enumerate() {
            let first = searches.len();
            let search = |part| (index, PartSearch::new(part, &coset.word.digits, self.meter));
            searches.extend(parts.iter().map(search));
            // A search may start from a word that an earlier run found.
            for (_, search) in &searches[first..] {
                search.write_to(&mut coset.word.digits);
            }
            coset.weight = self.code.metric.weigh(self.meter.vectors(), &coset.word.digits);
            coset.gap = searches[first..].iter().map(|(_, search)| search.gap()).sum();
        }
        let mut effort = FIRST_EFFORT;
        while !searches.is_empty() {
            for (index, search) in &mut searches {
                if self.all[*index].lower_bound() < self.best_weight() {
                    self.advance(*index, search, effort)?;
                }
            }
            searches.retain(|(index, search)| {
                search.gap() > 0 && self.all[*index].lower_bound() < self.best_weight()
            });
            effort *= 2.0;
        }
        Ok(())
    }

    /// Gives one part of one coset a turn, and takes in what it found.
    fn advance(
        &mut self,
        index: usize,
        search: &mut PartSearch<'_>,
        effort: f64,
    ) -> Result<(), Limit> {
        let others = || self.all.iter().enumerate().filter(|&(other, _)| other != index);
        let other_weight = others().map(|(_, coset)| coset.weight).min().unwrap_or(usize::MAX);
        let other_bound =
            others().map(|(_, coset)| coset.lower_bound()).min().unwrap_or(usize::MAX);
        let (meter, coset) = (self.meter, &mut self.all[index]);
        let (rest_weight, rest_gap) = (coset.weight - search.weight(), coset.gap - search.gap());
        let counted = coset.counted.unwrap_or(0);
        let report = |lower_bound: usize, weight: usize| {
            let own_bound = counted.max(rest_weight - rest_gap + lower_bound);
            let best = other_weight.min(rest_weight + weight);
            meter.report_bounds(other_bound.min(own_bound), Some(best));
        };

        // Any word of this part makes a word of the whole code with the other parts as they are. So the
        // bound on the whole, less their weight, is a bound on this part.
        let turn = search.advance(counted.saturating_sub(rest_weight), effort, &report);
        search.write_to(&mut coset.word.digits);
        (coset.weight, coset.gap) = (rest_weight + search.weight(), rest_gap + search.gap());
        turn
    }
}
