//! A search that is stopped and resumed, or run by workers, comes to the same proof.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use allclear::land::Land;
use allclear::panel::{Goal, Panel, PanelBuilder};
use allclear::pieces::{self, BadPiece, SavedWork, Workers};
use allclear::{Answer, Budget, Cell, Limit, Progress, Puzzle, Random, Size};

use crate::random;

/// Presses about half of the buttons, in no pattern.
fn scrambled(builder: PanelBuilder) -> Puzzle {
    let blank = builder.goal(Goal::Off).build().unwrap();
    Puzzle::Panel(blank.after((0..blank.button_count()).filter(|&at| is_chosen(at, 50))).unwrap())
}

fn is_chosen(index: usize, percent: u64) -> bool {
    let mixed = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 40) % 100 < percent
}

/// One for each search that runs in pieces: blocks, Walsh, Fourier and deepening.
fn puzzles() -> [Puzzle; 4] {
    let size = Size::new(20, 20);
    let lights =
        |button: usize| (0..271).filter(|light| is_chosen(271 * button + light, 50)).collect();
    let infected = size.cells().filter(|&cell| is_chosen(size.index(cell), 35) && cell.row > 0);
    [
        scrambled(Panel::grid(Size::new(79, 119))),
        scrambled(Panel::switches(271, (0..300).map(lights).collect())),
        scrambled(Panel::grid(Size::new(18, 18)).states(3).wrap(true)),
        Puzzle::Land(Land::new(size, Cell::new(0, 0), infected).unwrap()),
    ]
}

/// The fewest moves if they are proved. Any solution is checked by replay.
fn solve(puzzle: &Puzzle, budget: &Budget) -> Option<usize> {
    let answer = puzzle.solve(budget).unwrap();
    assert!(puzzle.agrees_with(&answer));
    answer.optimal().map(|solution| solution.length())
}

/// Each look at this clock takes a millisecond.
fn stepping(budget: Budget) -> Budget {
    let readings = AtomicU64::new(0);
    budget.clock(move || Duration::from_millis(readings.fetch_add(1, Relaxed)))
}

#[test]
fn many_short_runs_prove_what_one_long_run_does_in_little_more_work() {
    for puzzle in puzzles() {
        // The clock runs on work, so that a limit comes at the same place on any machine.
        let run = |saved: &Arc<SavedWork>, most_work: u64, budget: Budget| {
            let progress = Arc::new(Progress::default());
            let counted = progress.clone();
            let budget = budget.clock(move || Duration::from_nanos(10 * counted.work()));
            let budget = budget.time_limit(Duration::from_nanos(most_work.saturating_mul(10)));
            let fewest = solve(&puzzle, &budget.report_to(progress.clone()).save_to(saved.clone()));
            (fewest, progress.work())
        };
        let alone = Budget::default().single_threaded();
        let (expected, whole_work) = run(&Arc::default(), u64::MAX, alone.clone());

        let (mut saved, mut work, mut runs) = (Arc::default(), 0, 0);
        let fewest = loop {
            let budget = if runs % 2 == 0 { alone.clone() } else { Budget::default() };
            let (fewest, more) = run(&saved, whole_work / 4, budget);
            (work, runs) = (work + more, runs + 1);
            if fewest.is_some() || runs == 30 {
                break fewest;
            }
            saved =
                Arc::new(postcard::from_bytes(&postcard::to_allocvec(&*saved).unwrap()).unwrap());
        };
        assert!(runs > 1 && work < 2 * whole_work, "{runs} runs, and {work} for {whole_work}");
        assert_eq!(fewest, expected);
    }
}

#[test]
fn the_work_of_another_puzzle_is_not_used() {
    let budget = Budget::default().save_to(Arc::default());
    for side in [39, 47] {
        let unlit = Puzzle::Panel(Panel::grid(Size::new(side, side)).build().unwrap());
        for puzzle in [unlit, scrambled(Panel::grid(Size::new(side, side)))] {
            assert_eq!(solve(&puzzle, &budget), solve(&puzzle, &Budget::default()));
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    /// Results come last first, and each comes twice.
    Repeats,
    /// Every result is the one for the first piece that was ever run.
    Stale,
    /// One bit of every result is flipped.
    Flips,
    /// No result ever comes.
    Loses,
}

struct Faulty {
    fault: Fault,
    results: Mutex<VecDeque<(u64, Vec<u8>)>>,
    first_result: Mutex<Option<Vec<u8>>>,
    random: Mutex<Random>,
    submitted: AtomicUsize,
    refused: AtomicUsize,
}

impl Faulty {
    fn new(fault: Fault) -> Arc<Self> {
        let (results, first_result) = Default::default();
        let (random, submitted, refused) = (Random::new(22).into(), 0.into(), 0.into());
        Arc::new(Self { fault, results, first_result, random, submitted, refused })
    }

    fn flipped(&self, mut bytes: Vec<u8>) -> Vec<u8> {
        let bit = self.random.lock().unwrap().below(8 * bytes.len());
        bytes[bit / 8] ^= 1 << (bit % 8);
        bytes
    }
}

impl Workers for Faulty {
    fn submit(&self, ticket: u64, piece: Vec<u8>) {
        self.submitted.fetch_add(1, Relaxed);
        // The clock makes a worker hand back part of any piece that is not small.
        let run = || pieces::run(&piece, &stepping(Budget::default().single_threaded())).unwrap();
        let results = match self.fault {
            Fault::Repeats => vec![run(); 2],
            Fault::Stale => vec![self.first_result.lock().unwrap().get_or_insert_with(run).clone()],
            Fault::Flips => {
                // A piece that is damaged on its way out is not run at all.
                let damaged = self.flipped(piece.clone());
                assert!(pieces::run(&damaged, &Budget::default()).is_err());
                vec![self.flipped(run())]
            }
            Fault::Loses => Vec::new(),
        };
        self.results.lock().unwrap().extend(results.into_iter().map(|result| (ticket, result)));
    }

    fn receive(&self, _: Duration) -> Option<(u64, Vec<u8>)> {
        self.results.lock().unwrap().pop_back()
    }

    fn refuse(&self, reason: BadPiece) {
        let is_stale = self.fault == Fault::Stale;
        assert_eq!(reason, if is_stale { BadPiece::Foreign } else { BadPiece::Damaged });
        self.refused.fetch_add(1, Relaxed);
    }
}

#[test]
fn a_result_counts_once_and_only_for_its_own_piece() {
    let [repeating, stale] = [Fault::Repeats, Fault::Stale].map(Faulty::new);
    for puzzle in puzzles() {
        let expected = solve(&puzzle, &Budget::default());
        for workers in [&repeating, &stale] {
            let before = workers.submitted.load(Relaxed);
            assert_eq!(
                solve(
                    &puzzle,
                    &stepping(Budget::default().single_threaded()).workers(workers.clone())
                ),
                expected
            );
            assert!(workers.submitted.load(Relaxed) > before);
        }
    }
    assert_eq!(repeating.refused.load(Relaxed), 0);
    assert!(stale.refused.load(Relaxed) > 3);
}

#[test]
fn a_result_with_a_flipped_bit_is_refused_and_the_answer_is_still_right() {
    for puzzle in puzzles() {
        let workers = Faulty::new(Fault::Flips);
        let budget = stepping(Budget::default().single_threaded()).workers(workers.clone());
        assert_eq!(solve(&puzzle, &budget), solve(&puzzle, &Budget::default()));
        assert!(workers.refused.load(Relaxed) > 0);
    }
}

#[test]
fn a_run_with_little_memory_leaves_a_later_one_its_beam() {
    let land = random::soup(&mut random::seeded(5), Size::new(40, 40));
    let budget = Budget::default().single_threaded().save_to(Arc::default());
    let cramped = land.fewest_moves(&budget.clone().memory_limit(20_000));
    assert!(matches!(cramped, Answer::Unknown { limit: Limit::Memory, .. }));

    // Deepening alone could never find a plan for this land, so the search ends on the beam's.
    let is_over = |progress: &Progress| progress.best().is_some() || progress.work() > 20_000_000;
    let roomy = budget.on_progress(move |progress| {
        if is_over(progress) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert!(land.fewest_moves(&roomy).moves().is_some());
}

#[test]
fn nothing_is_proved_while_a_piece_is_missing() {
    let Puzzle::Panel(panel) = &puzzles()[0] else { unreachable!() };
    let budget = stepping(Budget::default()).time_limit(Duration::from_secs(100));
    let answer = panel.solve(&budget.workers(Faulty::new(Fault::Loses))).unwrap();
    assert!(matches!(answer, Answer::Feasible { .. }));
}

#[test]
fn a_worker_refuses_what_is_no_piece_of_this_version() {
    let run = |piece: &str| pieces::run(piece.as_bytes(), &Budget::default());
    assert_eq!(run("allclear 0.0.1 piece\n"), Err(BadPiece::OtherVersion));
    assert_eq!(
        run(&format!("allclear {} piece\nxyz", env!("CARGO_PKG_VERSION"))),
        Err(BadPiece::Damaged)
    );
}
