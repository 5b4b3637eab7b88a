//! Methods that end in a proof, at a cost that is known before they start.
//!
//! A method is a file with a `plan` function, and a line of [`METHODS`]. Costs are estimates in
//! vector operations. They choose the method, and no proof depends on them.

pub(super) mod blocks;
pub(super) mod enumerate;
mod fourier;
mod halves;
mod supports;
mod syndromes;
mod t_join;
pub(super) mod trellis;
mod walsh;

pub(crate) use blocks::{run_list, run_pairing};
pub(crate) use fourier::run_fourier;
pub(crate) use walsh::run_walsh;

use super::coset_search::{CosetSearch, Stop};
use super::parts::Part;
use super::tuning::ROUND_BEFORE_GPU;
use crate::Limit;
use crate::algebra::Digits;
use crate::search::pieces::RoundKind;
use crate::search::{Meter, Method, Offload};

/// Those that are quick to plan come first, as a cheap plan saves making the others.
pub(super) const METHODS: [(Method, Planner); 9] = [
    (Method::GrayCode, enumerate::plan),
    (Method::Fourier, fourier::plan),
    (Method::Syndromes, syndromes::plan),
    (Method::Supports, supports::plan),
    (Method::TJoin, t_join::plan),
    (Method::MeetInTheMiddle, halves::plan),
    (Method::Walsh, walsh::plan),
    (Method::Blocks, blocks::plan),
    (Method::Trellis, trellis::plan),
];

type Planner = for<'p> fn(&Problem<'p, '_>) -> Result<Planned<'p>, Limit>;

/// What a method is asked to plan for.
pub(super) struct Problem<'p, 's> {
    pub(super) part: &'p Part<'p>,
    pub(super) meter: &'p Meter<'p>,
    /// A word of the coset. It is the same in every run, so that a method's jobs are too.
    pub(super) word: &'s Digits,
    /// The weight of the lightest word so far.
    pub(super) weight: usize,
    /// The most that the planning itself may cost.
    pub(super) effort: f64,
}

pub(super) enum Planned<'p> {
    /// Planning would cost more than the effort, or the plan would be cheaper with a lighter word.
    Later,
    /// The method does not apply.
    Never,
    Ready(Plan<'p>),
}

/// When it returns `Ok`, it has offered a word that none is lighter than.
type PlannedRun<'p> = Box<dyn FnOnce(&CosetSearch<'_>) -> Result<(), Stop> + 'p>;

pub(super) struct Plan<'p> {
    pub(super) cost: f64,
    /// See [`Scan::gpu_cost`](super::binary::Scan::gpu_cost). It is `None` if a GPU cannot run the plan.
    gpu_cost: Option<f64>,
    pub(super) run: PlannedRun<'p>,
}

impl<'p> Planned<'p> {
    fn ready(cost: f64, run: impl FnOnce(&CosetSearch<'_>) -> Result<(), Stop> + 'p) -> Self {
        Self::Ready(Plan { cost, gpu_cost: None, run: Box::new(run) })
    }

    fn cost(&self) -> f64 {
        if let Self::Ready(plan) = self { plan.cost } else { f64::INFINITY }
    }

    fn gpu_cost(&self) -> Option<f64> {
        if let Self::Ready(plan) = self { plan.gpu_cost } else { None }
    }
}

/// What each method has planned for one coset of a part.
pub(super) struct Plans<'p> {
    part: &'p Part<'p>,
    meter: &'p Meter<'p>,
    gpu: Option<Offload<'p>>,
    by_method: [Planned<'p>; METHODS.len()],
}

impl<'p> Plans<'p> {
    pub(super) fn new(part: &'p Part<'p>, meter: &'p Meter<'p>) -> Self {
        let unplanned =
            |(method, _)| if meter.allows(method) { Planned::Later } else { Planned::Never };
        Self {
            part,
            meter,
            gpu: meter.offload(RoundKind::Walsh),
            by_method: METHODS.map(unplanned),
        }
    }

    /// Asks each method that has no plan yet. None may spend more on that than a known plan costs.
    pub(super) fn make(&mut self, word: &Digits, weight: usize, effort: f64) -> Result<(), Limit> {
        for (index, (_, plan)) in METHODS.into_iter().enumerate() {
            if matches!(self.by_method[index], Planned::Later) {
                let effort = self.by_method.iter().map(Planned::cost).fold(effort, f64::min);
                let problem = Problem { part: self.part, meter: self.meter, word, weight, effort };
                self.by_method[index] = match plan(&problem) {
                    Err(Limit::Memory) => Planned::Never,
                    planned => planned?,
                };
            }
        }
        // A GPU's cost is known only once it is open, so a search that has gone on for a while opens it.
        if let Some(gpu) = self.gpu.as_ref().filter(|gpu| effort >= gpu.work_in(ROUND_BEFORE_GPU))
            && self.by_method.iter().any(|planned| planned.gpu_cost().is_some())
        {
            gpu.expect(self.by_method.iter().map(Planned::cost).fold(f64::INFINITY, f64::min));
        }
        Ok(())
    }

    /// What the processor could do in the time that a plan takes, on a GPU if that is ready and faster.
    fn cost(&self, planned: &Planned<'_>) -> f64 {
        let on_gpu = || self.gpu.as_ref()?.work_while_scanning(planned.gpu_cost()?);
        planned.cost().min(on_gpu().unwrap_or(f64::INFINITY))
    }

    /// Removes the cheapest plan, if it costs no more than `most`.
    pub(super) fn take_within(&mut self, most: f64) -> Option<(Method, Plan<'p>)> {
        let costs = self.by_method.iter().map(|planned| self.cost(planned)).enumerate();
        let affordable = costs.filter(|&(_, cost)| cost <= most);
        let (cheapest, _) = affordable.min_by(|a, b| a.1.total_cmp(&b.1))?;
        match std::mem::replace(&mut self.by_method[cheapest], Planned::Never) {
            Planned::Ready(plan) => Some((METHODS[cheapest].0, plan)),
            Planned::Later | Planned::Never => None,
        }
    }
}
