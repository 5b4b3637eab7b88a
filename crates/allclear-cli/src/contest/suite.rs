//! The cases of a stress test, in stages that are made only when they are reached.

use allclear::land::Land;
use allclear::panel::{Panel, Pattern};
use allclear::{Budget, Cell, Generator, Kind, Puzzle, Size};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Case, LONGEST_SIDE};
use crate::failure::Failure;

/// The longest that any 5x5 land takes, and how many are made at each of the top few pars.
const HARDEST_PAR: usize = 11;
const HARD_CASES: usize = 4;

type Stage = Box<dyn FnOnce() -> Result<Vec<Case>, Failure>>;

/// Within a stage the cases are shuffled, so that large ones come before small ones too.
pub(crate) fn suite(kind: Kind, seed: u64, random_cases: usize) -> Vec<Stage> {
    let stage = |make: Box<dyn FnOnce() -> Result<Vec<Puzzle>, Failure>>| -> Stage {
        Box::new(move || {
            let mut puzzles = make()?;
            puzzles.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
            Case::solve_all(puzzles, &Budget::default())
        })
    };
    match kind {
        Kind::Panel => vec![stage(Box::new(|| Ok(every_panel().collect())))],
        Kind::Land => vec![
            stage(Box::new(|| Ok(edge_lands().collect()))),
            stage(Box::new(move || hardest_lands(seed))),
            stage(Box::new(move || Ok(random_lands(seed).take(random_cases).collect()))),
        ],
    }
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
    let sizes = sizes_up_to(Size::new(LONGEST_SIDE, LONGEST_SIDE));
    sizes.flat_map(|size| (0..1 << 9).filter_map(move |marks| panel(size, marks)))
}

/// Every land up to 3x3, and the larger ones clear, full and chequered, from every cell.
fn edge_lands() -> impl Iterator<Item = Puzzle> {
    (1..=LONGEST_SIDE).flat_map(|side| {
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

fn hardest_lands(seed: u64) -> Result<Vec<Puzzle>, Failure> {
    let template =
        land(LONGEST_SIDE, Cell::new(0, 0), |_| false).expect("a clear 5x5 land is valid");
    let generator = Generator::new(template, seed);
    let by_par = (HARDEST_PAR - 3..=HARDEST_PAR).map(|par| generator.clone().par(par..=par));
    let mut puzzles = Vec::new();
    for generator in by_par.chain([generator.clone().impossible()]) {
        generator
            .run(HARD_CASES, &Budget::default(), |level| puzzles.push(level.puzzle))
            .map_err(Failure::bad)?;
    }
    Ok(puzzles)
}

fn random_lands(seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    std::iter::from_fn(move || {
        let (side, percent) =
            (LONGEST_SIDE - usize::from(random.random_ratio(1, 4)), random.random_range(10..70));
        let vehicle = Cell::new(random.random_range(0..side), random.random_range(0..side));
        land(side, vehicle, |_| random.random_ratio(percent, 100))
    })
}
