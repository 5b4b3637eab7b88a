//! Whole searches with a GPU, against the same on the processor.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use allclear::device::Gpu;
use allclear::panel::Panel;
use allclear::pieces::{self, Workers};
use allclear::{Budget, Limit, Method, Progress, Puzzle, Random, Size};

use crate::{
    Faults, Shared, always_on, deepening_only, dense_switches, fewest, long_land, random_land,
    solve, soup, until,
};

#[test]
fn lands_under_any_rule_take_as_many_moves_as_on_the_processor() {
    let (budget, faults) = always_on(Shared);
    let random = &mut Random::new(39);
    let boards = [
        ("B3/S23", 14, 14, false),
        ("B3/S23", 9, 8, true),
        ("B36/S23", 8, 17, false),
        ("B34/S34", 7, 7, true),
    ];
    for (rule, rows, cols, wrap) in boards {
        let mut gpu_work = 0;
        for _ in 0..8 {
            let land = random_land(random, Size::new(rows, cols), 25);
            let land = Puzzle::Land(land.with_rule(rule.parse().unwrap()).with_wrap(wrap).unwrap());
            let (length, work) = solve(&land, &budget);
            assert_eq!(length, fewest(&land), "{land:?}");
            gpu_work += work;
        }
        assert!(gpu_work > 0);
    }
    assert_eq!(faults.all(), []);
}

#[test]
fn a_large_tree_is_searched_in_little_memory_and_beside_the_beam() {
    let (land, faults) = (long_land(), Faults::default());
    let gpu = Arc::new(Gpu::always(Box::new(Shared), faults.listener()));
    for budget in [deepening_only().memory_limit(1 << 24), Budget::default()] {
        let (length, gpu_work) = solve(&land, &budget.gpu(gpu.clone()));
        assert!(length == fewest(&land) && gpu_work > 0);
    }
    assert_eq!(faults.all(), []);
}

#[test]
fn panels_take_as_many_presses_as_on_the_processor() {
    let (budget, faults) = always_on(Shared);
    // The grids have symmetries, so some of their chunks are skipped.
    let grids = [Panel::grid(Size::new(39, 39)), Panel::grid(Size::new(24, 24)).wrap(true)];
    let grids = grids.map(|grid| Puzzle::Panel(grid.build().unwrap()));
    let only_scans = [Method::Blocks, Method::Trellis, Method::InformationSets]
        .into_iter()
        .fold(budget, Budget::without);
    for panel in grids.into_iter().chain((18..26).map(|nullity| dense_switches(1, nullity))) {
        let (length, gpu_work) = solve(&panel, &only_scans);
        assert!(length == fewest(&panel) && gpu_work > 0);
    }
    assert_eq!(faults.all(), []);
}

#[test]
fn a_search_on_the_gpu_can_be_cancelled() {
    let budget = until(always_on(Shared).0, |progress| progress.work() > 100_000);
    let answer = soup(1, 32).solve(&budget).unwrap();
    assert_eq!(answer.limit(), Some(Limit::Cancelled));
}

#[test]
fn saved_work_moves_between_the_gpu_and_the_processor() {
    let (on_gpu, faults) = always_on(Shared);
    for puzzle in [long_land(), dense_switches(2, 28)] {
        let progress = Arc::new(Progress::default());
        let expected = puzzle.solve(&deepening_only().report_to(progress.clone())).unwrap();
        let fifth = progress.work() / 5;
        let (saved, mut runs, mut gpu_work) = (Arc::default(), 0, 0);
        let length = loop {
            let budget = if runs % 2 == 0 { on_gpu.clone() } else { deepening_only() };
            // The clock runs on the search's own readings, so that the callback is never kept waiting.
            let (length, work) = solve(
                &puzzle,
                &until(hurried(budget), move |progress| progress.work() > fifth)
                    .save_to(Arc::clone(&saved)),
            );
            (runs, gpu_work) = (runs + 1, gpu_work + work);
            if length.is_some() || runs == 60 {
                break length;
            }
        };
        assert!(runs > 1 && gpu_work > 0, "{runs} runs");
        assert_eq!(length, expected.optimal().map(|solution| solution.length()));
    }
    assert_eq!(faults.all(), []);
}

#[test]
fn the_processor_goes_on_with_confinement_where_that_has_won() {
    let corners = "##......##/".repeat(2);
    let land = format!("{corners}{0}....@...../{0}........../{corners}", "........../".repeat(2));
    let land = Puzzle::Land(land.trim_end_matches('/').parse().unwrap());
    let (faults, progress) = (Faults::default(), Arc::new(Progress::default()));
    let budget = Budget::default().without(Method::BreadthFirst).save_to(Arc::default());
    let confined = |progress: &Progress| {
        progress
            .methods()
            .find(|&(method, _)| method == Method::Confinement)
            .map_or(0, |(_, work)| work)
    };
    assert_eq!(
        solve(&land, &until(hurried(budget.clone()), move |progress| confined(progress) > 20_000))
            .0,
        None
    );

    let gpu = Arc::new(Gpu::always(Box::new(Shared), faults.listener()));
    let answer = land.solve(&budget.gpu(gpu).report_to(progress.clone())).unwrap();
    assert_eq!(answer.optimal().map(|plan| plan.length()), fewest(&land));
    assert!(
        confined(&progress) > 0
            && progress.methods().any(|(method, _)| method == Method::GpuDeepening)
    );
    assert_eq!(faults.all(), []);
}

/// Each look at this clock takes a few milliseconds.
fn hurried(budget: Budget) -> Budget {
    let readings = AtomicU64::new(0);
    budget.clock(move || Duration::from_millis(4 * readings.fetch_add(1, Relaxed)))
}

/// Runs each piece as soon as it is submitted.
struct Worker {
    budget: Budget,
    results: Mutex<Vec<(u64, Vec<u8>)>>,
}

impl Workers for Worker {
    fn submit(&self, ticket: u64, piece: Vec<u8>) {
        self.results.lock().unwrap().push((ticket, pieces::run(&piece, &self.budget).unwrap()));
    }

    fn receive(&self, _: Duration) -> Option<(u64, Vec<u8>)> {
        self.results.lock().unwrap().pop()
    }
}

#[test]
fn a_worker_may_have_a_gpu() {
    for puzzle in [long_land(), dense_switches(3, 27)] {
        let device = crate::distrust::Faulty::honest();
        let calls = device.calls();
        let (budget, faults) = always_on(device);
        let before = calls.load(Relaxed);
        let worker = Arc::new(Worker { budget, results: Mutex::default() });
        let budget = hurried(deepening_only().single_threaded()).workers(worker);
        assert_eq!(solve(&puzzle, &budget).0, fewest(&puzzle));
        assert!(calls.load(Relaxed) > before);
        assert_eq!(faults.all(), []);
    }
}

#[test]
fn a_short_search_leaves_an_open_device_alone() {
    let gpu = Arc::new(Gpu::when_needed(|| Some(Box::new(Shared)), |_| ()));
    let budget = deepening_only().single_threaded().gpu(gpu);
    let has_used_it =
        |progress: &Progress| progress.methods().any(|(method, _)| method == Method::GpuWalsh);
    assert!(solve(&dense_switches(4, 38), &until(hurried(budget.clone()), has_used_it)).1 > 0);
    for puzzle in [long_land(), dense_switches(4, 26)] {
        assert_eq!(solve(&puzzle, &budget), (fewest(&puzzle), 0));
    }
}

#[test]
fn only_a_long_search_opens_a_device() {
    let opens_a_device = |puzzle: Puzzle| {
        let was_tried = Arc::new(AtomicBool::new(false));
        let (on_open, on_progress) = (was_tried.clone(), was_tried.clone());
        let open = move || {
            on_open.store(true, Relaxed);
            None
        };
        let budget =
            deepening_only().single_threaded().gpu(Arc::new(Gpu::when_needed(open, |_| ())));
        solve(&puzzle, &until(budget, move |_| on_progress.load(Relaxed)));
        was_tried.load(Relaxed)
    };
    assert!(!opens_a_device(long_land()) && !opens_a_device(dense_switches(4, 26)));
    assert!(opens_a_device(soup(1, 32)) && opens_a_device(dense_switches(4, 36)));
}
