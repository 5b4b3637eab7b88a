//! A device that lies, fails or crawls never changes an answer.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use allclear::device::{
    Device, Fault, Finding, Gpu, LandKernel, LandRules, ScanKernel, Slice, Trace,
};
use allclear::pieces::SavedWork;
use allclear::{Progress, Puzzle};

use crate::{
    Faults, Shared, always_on, deepening_only, dense_switches, fewest, solve, soup, until,
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Flaw {
    /// It refutes every slice unseen, and gives every chunk a score of 0.
    Idles,
    /// It does half of the work that it is given, and reports on all.
    Skips,
    /// It makes up a plan for every slice, and a high score for the first chunk.
    Boasts,
    /// It searches everything, and says that it has refuted even a slice that has a plan.
    Overlooks,
    IsLost,
    RunsOutOfMemory,
    Panics,
    /// It is right, but waits before each answer.
    Crawls,
}

/// Wraps a device or one of its kernels.
#[derive(Clone)]
pub(crate) struct Faulty<T = ()> {
    inner: T,
    flaw: Flaw,
    calls: Arc<AtomicUsize>,
    /// The flaw shows in each call from this one on.
    first_flawed: Arc<AtomicUsize>,
}

impl Faulty {
    pub(crate) fn honest() -> Self {
        Self::with(Flaw::Idles, usize::MAX)
    }

    fn with(flaw: Flaw, first_flawed: usize) -> Self {
        Self { inner: (), flaw, calls: Arc::default(), first_flawed: Arc::new(first_flawed.into()) }
    }

    pub(crate) fn calls(&self) -> Arc<AtomicUsize> {
        self.calls.clone()
    }

    fn fail_after(&self, calls: usize) {
        self.first_flawed.store(self.calls.load(Relaxed) + calls, Relaxed);
    }

    fn wrap<T>(&self, inner: T) -> Faulty<T> {
        let Self { flaw, calls, first_flawed, .. } = self.clone();
        Faulty { inner, flaw, calls, first_flawed }
    }
}

impl<T> Faulty<T> {
    /// The way in which this call is to lie, if any.
    fn lie(&self) -> Result<Option<Flaw>, Fault> {
        let is_flawed = self.calls.fetch_add(1, Relaxed) >= self.first_flawed.load(Relaxed);
        match is_flawed.then_some(self.flaw) {
            Some(Flaw::IsLost) => Err(lost()),
            Some(Flaw::RunsOutOfMemory) => Err(Fault::OutOfMemory),
            Some(Flaw::Panics) => panic!("this device is meant to panic"),
            Some(Flaw::Crawls) => {
                std::thread::sleep(Duration::from_millis(100));
                Ok(None)
            }
            lie => Ok(lie),
        }
    }
}

fn lost() -> Fault {
    Fault::Failed("it is unplugged".into())
}

impl Device for Faulty {
    fn name(&self) -> String {
        format!("{:?}", self.flaw)
    }

    fn land_kernel(&self, rules: LandRules, memory: usize) -> Result<Box<dyn LandKernel>, Fault> {
        Ok(Box::new(self.wrap(Shared.land_kernel(rules, memory)?)))
    }

    fn scan_kernel(&self, terms: &[(u64, i32)]) -> Result<Box<dyn ScanKernel>, Fault> {
        Ok(Box::new(self.wrap(Shared.scan_kernel(terms)?)))
    }
}

impl LandKernel for Faulty<Box<dyn LandKernel>> {
    fn search(
        &mut self,
        slice: &Slice,
        spend: &mut dyn FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Finding, Fault> {
        match self.lie()? {
            Some(Flaw::Idles) => Ok(Finding::Refuted(Trace(vec![0; Trace::BUCKETS]))),
            Some(Flaw::Skips) => {
                let moves = slice.moves[..slice.moves.len() / 2].to_vec();
                self.inner.search(&Slice { moves, ..slice.clone() }, spend)
            }
            Some(Flaw::Overlooks) => Ok(match self.inner.search(slice, spend)? {
                Finding::Plan { .. } => Finding::Refuted(Trace(vec![u32::MAX; Trace::BUCKETS])),
                other => other,
            }),
            Some(_) => {
                Ok(Finding::Plan { first: 0, rest: vec![slice.moves[0].1; slice.length - 1] })
            }
            None => self.inner.search(slice, spend),
        }
    }
}

impl ScanKernel for Faulty<Box<dyn ScanKernel>> {
    fn highest_sums(&mut self, chunks: &[u64]) -> Result<Vec<i32>, Fault> {
        let (lie, mut sums) = (self.lie()?, self.inner.highest_sums(chunks)?);
        match lie {
            Some(Flaw::Idles) => sums.fill(0),
            Some(Flaw::Skips) => sums[chunks.len() / 2..].fill(i32::MIN),
            Some(_) => sums[0] += 1000,
            None => {}
        }
        Ok(sums)
    }
}

fn puzzles() -> [Puzzle; 2] {
    [soup(6, 18), dense_switches(5, 28)]
}

#[test]
fn a_device_that_fails_its_first_test_is_never_used() {
    // The first two calls are of the land's kernel, and the rest of the scan.
    for (flaw, first_flawed) in
        [Flaw::Idles, Flaw::Skips, Flaw::Boasts].into_iter().flat_map(|flaw| [(flaw, 0), (flaw, 2)])
    {
        let (budget, faults) = always_on(Faulty::with(flaw, first_flawed));
        assert_eq!(faults.all(), [Fault::Disagrees], "{flaw:?}");
        assert_eq!(solve(&soup(1, 8), &budget), (fewest(&soup(1, 8)), 0));
    }
}

#[test]
fn a_device_that_goes_wrong_is_dropped_and_the_answer_is_still_proved() {
    let flaws = [
        (Flaw::Idles, Fault::Disagrees),
        (Flaw::Skips, Fault::Disagrees),
        (Flaw::Boasts, Fault::Disagrees),
        (Flaw::IsLost, lost()),
        (Flaw::RunsOutOfMemory, Fault::OutOfMemory),
        (Flaw::Panics, Fault::Failed("its driver has panicked".into())),
    ];
    for puzzle in puzzles() {
        let expected = fewest(&puzzle);
        for (flaw, fault) in flaws.clone() {
            let device = Faulty::with(flaw, usize::MAX);
            let (budget, faults) = always_on(device.clone());
            device.fail_after(1);
            assert_eq!(solve(&puzzle, &budget).0, expected, "{flaw:?}");
            assert_eq!(faults.all(), [fault], "{flaw:?}");

            let calls = device.calls.load(Relaxed);
            assert_eq!(solve(&puzzle, &budget), (expected, 0));
            assert_eq!(device.calls.load(Relaxed), calls);
        }
    }
}

#[test]
fn what_a_liar_had_done_is_done_again_even_if_it_was_saved() {
    let own_work = |puzzle: &Puzzle, budget: allclear::Budget| {
        let progress = Arc::new(Progress::default());
        let budget = budget.single_threaded().save_to(Arc::new(SavedWork::default()));
        assert!(puzzle.solve(&budget.report_to(progress.clone())).unwrap().optimal().is_some());
        let own = progress.methods().filter(|(method, _)| !method.name().starts_with("gpu"));
        own.map(|(_, work)| work).sum::<u64>()
    };
    for puzzle in puzzles() {
        let device = Faulty::with(Flaw::Idles, usize::MAX);
        let (budget, faults) = always_on(device.clone());
        device.fail_after(2);
        assert!(own_work(&puzzle, budget) >= own_work(&puzzle, deepening_only()));
        assert_eq!(faults.all(), [Fault::Disagrees]);
    }
}

#[test]
fn a_kernel_that_never_reports_a_plan_is_caught() {
    let device = Faulty::with(Flaw::Overlooks, usize::MAX);
    let (budget, faults) = always_on(device.clone());
    device.fail_after(0);
    assert_eq!(solve(&soup(6, 18), &budget).0, fewest(&soup(6, 18)));
    assert_eq!(faults.all(), [Fault::Disagrees]);
}

#[test]
fn a_slow_device_is_given_up() {
    for puzzle in [dense_switches(6, 38), soup(1, 32)] {
        let faults = Faults::default();
        let gpu =
            Gpu::when_needed(|| Some(Box::new(Faulty::with(Flaw::Crawls, 0))), faults.listener());
        let (budget, heard) =
            (deepening_only().single_threaded().gpu(Arc::new(gpu)), faults.clone());
        let (_, gpu_work) = solve(&puzzle, &until(budget, move |_| !heard.all().is_empty()));
        assert!(gpu_work > 0);
        assert_eq!(faults.all(), [Fault::Slow]);
    }
}
