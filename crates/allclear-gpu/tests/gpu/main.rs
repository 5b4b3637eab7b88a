//! These need an adapter, and a software one will do: on Debian, that of `mesa-vulkan-drivers`.

mod distrust;
mod kernels;
mod searches;

use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock, Mutex};

use allclear::device::{Device, Fault, Gpu, LandKernel, LandRules, ScanKernel};
use allclear::land::Land;
use allclear::panel::Panel;
use allclear::{Budget, Method, Progress, Puzzle, Random, Size};
use allclear_gpu::{Adapters, open};

/// The one adapter of all the tests, so that each shader is compiled once.
struct Shared;

static ADAPTER: LazyLock<Box<dyn Device>> = LazyLock::new(|| open(Adapters::Any).unwrap());

impl Device for Shared {
    fn name(&self) -> String {
        ADAPTER.name()
    }

    fn land_kernel(&self, rules: LandRules, memory: usize) -> Result<Box<dyn LandKernel>, Fault> {
        ADAPTER.land_kernel(rules, memory)
    }

    fn scan_kernel(&self, terms: &[(u64, i32)]) -> Result<Box<dyn ScanKernel>, Fault> {
        ADAPTER.scan_kernel(terms)
    }
}

/// The faults for which a GPU has been dropped.
#[derive(Clone, Default)]
struct Faults(Arc<Mutex<Vec<Fault>>>);

impl Faults {
    fn listener(&self) -> impl Fn(&allclear::device::Dropped) + Send + Sync + use<> {
        let faults = self.clone();
        move |dropped| faults.0.lock().unwrap().push(dropped.fault.clone())
    }

    fn all(&self) -> Vec<Fault> {
        self.0.lock().unwrap().clone()
    }
}

/// A budget in which this device gets every round.
fn always_on(device: impl Device + 'static) -> (Budget, Faults) {
    let faults = Faults::default();
    let gpu = Gpu::always(Box::new(device), faults.listener());
    let budget = deepening_only().gpu(Arc::new(gpu));
    // This waits for the device's first test.
    solve(&soup(0, 6), &budget);
    (budget, faults)
}

/// Leaves a land's plan and its proof both to plain deepening.
fn deepening_only() -> Budget {
    Budget::default()
        .without(Method::Confinement)
        .without(Method::Beam)
        .without(Method::BreadthFirst)
}

/// Cancels the search once `is_enough` says so.
fn until(budget: Budget, is_enough: impl Fn(&Progress) -> bool + Send + Sync + 'static) -> Budget {
    budget.on_progress(move |progress| {
        if is_enough(progress) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })
}

/// The fewest moves if they are proved, and the work that a GPU did. Any solution is checked by replay.
fn solve(puzzle: &Puzzle, budget: &Budget) -> (Option<usize>, u64) {
    let progress = Arc::new(Progress::default());
    let answer = puzzle.solve(&budget.clone().report_to(progress.clone())).unwrap();
    assert!(puzzle.agrees_with(&answer));
    let on_gpu = progress.methods().filter(|(method, _)| method.name().starts_with("gpu"));
    (answer.optimal().map(|solution| solution.length()), on_gpu.map(|(_, work)| work).sum())
}

fn fewest(puzzle: &Puzzle) -> Option<usize> {
    let (length, _) = solve(puzzle, &Budget::default());
    assert!(length.is_some());
    length
}

fn random_land(random: &mut Random, size: Size, percent: u32) -> Land {
    let vehicle = size.cell(random.below(size.area()));
    let infected: Vec<_> =
        size.cells().filter(|&cell| cell != vehicle && random.chance(percent)).collect();
    Land::new(size, vehicle, infected).unwrap()
}

/// A square of Conway's Life with a third of its cells infected.
fn soup(seed: u64, side: usize) -> Puzzle {
    Puzzle::Land(random_land(&mut Random::new(seed), Size::new(side, side), 33))
}

/// Switches with random wiring and 2 to the `nullity` solutions, which only a scan can sift.
fn dense_switches(seed: u64, nullity: usize) -> Puzzle {
    let (mut random, lights) = (Random::new(seed), 300);
    let button = |_| (0..lights).filter(|_| random.coin()).collect();
    Puzzle::Panel(
        Panel::switches(lights, (0..lights + nullity).map(button).collect()).build().unwrap(),
    )
}

/// A land whose proof expands half a million boards.
fn long_land() -> Puzzle {
    soup(7, 18)
}
