//! The cases of a stress test, in stages that are made only when they are reached.

use std::iter::{once_with, repeat_with};

use allclear::land::Land;
use allclear::panel::{Panel, Pattern};
use allclear::{Budget, Cell, Generator, Puzzle, Random, Size};
use allclear_app::Result;

use super::{Case, MAX_SIDE, Problem};

/// The most moves that any 5x5 land takes.
const HARDEST_PAR: usize = 11;
/// How many lands are made at each of the four highest pars, and how many impossible ones.
const HARD_CASES: usize = 4;
/// More random lands than this come in further stages, so that memory does not grow with them.
const MAX_STAGE: usize = 1 << 20;

/// Cases of one sort.
pub(crate) struct Stage {
    pub(crate) name: &'static str,
    pub(crate) cases: Vec<Case>,
}

/// Within a stage the cases are shuffled, so that large ones come before small ones too.
pub(crate) fn suite(
    problem: Problem,
    seed: u64,
    random_cases: usize,
) -> impl Iterator<Item = Result<Stage>> {
    let stages: Box<dyn Iterator<Item = _>> = match problem {
        Problem::Panel => Box::new(once_with(|| ("panel", every_panel().collect()))),
        Problem::Land => {
            let mut lands = random_lands(seed).take(random_cases);
            let random = repeat_with(move || lands.by_ref().take(MAX_STAGE).collect::<Vec<_>>());
            Box::new(
                once_with(|| ("edge", edge_lands().collect()))
                    .chain(once_with(move || ("hard", hardest_lands(seed))))
                    .chain(
                        random.take_while(|lands| !lands.is_empty()).map(|lands| ("random", lands)),
                    ),
            )
        }
    };
    stages.map(move |(name, mut puzzles): (_, Vec<Puzzle>)| {
        Random::new(seed).shuffle(&mut puzzles);
        Ok(Stage { name, cases: Case::solve_all(puzzles)? })
    })
}

/// Bit `i` of `marks` is cell `i` of the pattern.
pub(super) fn pattern(marks: u16) -> Pattern {
    let row = |row: u16| {
        (0..3)
            .map(|col| if marks >> (3 * row + col) & 1 == 1 { '*' } else { '.' })
            .collect::<String>()
    };
    [row(0), row(1), row(2)].join("/").parse().expect("three rows of three are a pattern")
}

pub(super) fn panel(size: Size, marks: u16) -> Option<Puzzle> {
    Panel::grid(size).pattern(pattern(marks)).build().ok().map(Puzzle::from)
}

pub(super) fn land(
    side: usize,
    vehicle: Cell,
    mut is_infected: impl FnMut(Cell) -> bool,
) -> Option<Puzzle> {
    let size = Size::new(side, side);
    Land::new(size, vehicle, size.cells().filter(|&cell| cell != vehicle && is_infected(cell)))
        .ok()
        .map(Puzzle::from)
}

pub(super) fn sizes_up_to(largest: Size) -> impl Iterator<Item = Size> {
    largest.cells().map(|cell| Size::new(cell.row + 1, cell.col + 1))
}

fn every_panel() -> impl Iterator<Item = Puzzle> {
    let sizes = sizes_up_to(Size::new(MAX_SIDE, MAX_SIDE));
    sizes.flat_map(|size| (0..1 << 9).filter_map(move |marks| panel(size, marks)))
}

/// Every land up to 3x3, and the larger ones clear, full and chequered, from every cell.
fn edge_lands() -> impl Iterator<Item = Puzzle> {
    (1..=MAX_SIDE).flat_map(|side| {
        let size = Size::new(side, side);
        size.cells().flat_map(move |vehicle| {
            let every = (0..1 << size.area()).filter(|cells| cells >> size.index(vehicle) & 1 == 0);
            let boards: Vec<u32> =
                if side <= 3 { every.collect() } else { vec![0, u32::MAX, 0x5555_5555] };
            boards.into_iter().filter_map(move |cells| {
                land(side, vehicle, |cell| cells >> size.index(cell) & 1 == 1)
            })
        })
    })
}

fn hardest_lands(seed: u64) -> Vec<Puzzle> {
    let template = land(MAX_SIDE, Cell::new(0, 0), |_| false).expect("a clear 5x5 land is valid");
    let generator = Generator::new(template, seed);
    let by_par = (HARDEST_PAR - 3..=HARDEST_PAR).map(|par| generator.clone().par(par..=par));
    let mut puzzles = Vec::new();
    for generator in by_par.chain([generator.clone().impossible()]) {
        generator
            .run(HARD_CASES, &Budget::default(), |level| puzzles.push(level.puzzle))
            .expect("such lands exist, and the budget has no time limit");
    }
    puzzles
}

fn random_lands(seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut random = Random::new(seed);
    std::iter::from_fn(move || {
        let side = MAX_SIDE - usize::from(random.chance(25));
        let percent = 10 + random.below_u32(60);
        let [row, col] = [(); 2].map(|()| random.below_u32(side as u32) as usize);
        land(side, Cell::new(row, col), |_| random.chance(percent))
    })
}
