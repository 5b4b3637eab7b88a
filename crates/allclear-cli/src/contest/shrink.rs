//! Runs a program on batches of cases, and shrinks the first batch that it fails.

use std::time::{Duration, Instant};

use allclear::{Cell, Puzzle, Size};
use allclear_app::Result;

use super::pace::{MIN_BATCH, Pace};
use super::program::{Ending, Program, Run};
use super::{Case, Checker, input_text, suite};

const SHRINKING_TIME: Duration = Duration::from_secs(15);

/// An input that the program fails on.
pub(crate) struct Counterexample {
    /// The program goes wrong on the last of these, if not before.
    pub(crate) cases: Vec<Case>,
    pub(crate) fault: String,
    /// The program's standard output on those cases.
    pub(crate) printed: Vec<u8>,
}

struct Fault {
    message: String,
    printed: Vec<u8>,
    /// The cases after this many played no part.
    cases_needed: usize,
    is_time_out: bool,
}

/// Cases that the program is known to fail on, to be made as few and as simple as they can be.
struct Shrinker<'a> {
    program: &'a Program,
    cases: Vec<Case>,
    fault: Fault,
    started: Instant,
}

pub(crate) fn find_counterexample(
    program: &Program,
    mut cases: &[Case],
) -> Result<Option<Counterexample>> {
    let mut pace = Pace::new(program.time_limit);
    while !cases.is_empty() {
        let (batch, rest) = cases.split_at(pace.batch.min(cases.len()));
        let started = Instant::now();
        match run_batch(program, batch)? {
            // A large batch may just be slow, so only the smallest is a fault.
            Some(fault) if fault.is_time_out && batch.len() > MIN_BATCH => {
                pace.timed_out_on(batch.len());
            }
            Some(fault) => {
                return Shrinker { program, cases: batch.to_vec(), fault, started: Instant::now() }
                    .shrink()
                    .map(Some);
            }
            None => {
                pace.passed_in(started.elapsed());
                cases = rest;
            }
        }
    }
    Ok(None)
}

fn run_batch(program: &Program, cases: &[Case]) -> Result<Option<Fault>> {
    let Run { ending, printed } = program.run(&input_text(cases))?;
    let (message, cases_needed) = match &ending {
        Ending::Finished => {
            let mut checker = Checker::new(&printed);
            match checker.check(cases).and_then(|()| checker.finish()) {
                Ok(_) => return Ok(None),
                Err(rejection) => (format!("wrong answer in {rejection}"), rejection.case + 1),
            }
        }
        Ending::Crashed(status, last_line) if last_line.is_empty() => {
            (format!("it crashed ({status})"), cases.len())
        }
        Ending::Crashed(status, last_line) => {
            (format!("it crashed ({status}): {last_line}"), cases.len())
        }
        Ending::TooMuchOutput => ("its output is endless".to_owned(), cases.len()),
        Ending::TimedOut => (
            format!("it timed out after {}", humantime::format_duration(program.time_limit)),
            cases.len(),
        ),
    };
    Ok(Some(Fault {
        message,
        printed,
        cases_needed,
        is_time_out: matches!(ending, Ending::TimedOut),
    }))
}

impl Shrinker<'_> {
    fn shrink(mut self) -> Result<Counterexample> {
        self.drop_cases()?;
        let mut index = 0;
        while index < self.cases.len() {
            if !self.simplify(index)? {
                index += 1;
            }
        }
        let Fault { message, printed, .. } = self.fault;
        Ok(Counterexample { cases: self.cases, fault: message, printed })
    }

    /// Keeps `cases` in place of the current ones if the program fails on them too.
    fn try_instead(&mut self, cases: Vec<Case>) -> Result<bool> {
        if cases.is_empty() || self.started.elapsed() > SHRINKING_TIME {
            return Ok(false);
        }
        let Some(fault) = run_batch(self.program, &cases)? else { return Ok(false) };
        (self.cases, self.fault) = (cases, fault);
        Ok(true)
    }

    /// Tries the case at fault alone, and then drops ever shorter runs of cases.
    fn drop_cases(&mut self) -> Result<()> {
        let needed = self.fault.cases_needed.min(self.cases.len());
        if self.cases.len() > 1
            && !self.try_instead(self.cases[needed - 1..needed].to_vec())?
            && needed < self.cases.len()
        {
            self.try_instead(self.cases[..needed].to_vec())?;
        }
        let mut run = self.cases.len() / 2;
        while run > 0 {
            let mut first = 0;
            while first < self.cases.len() {
                let (before, after) =
                    (&self.cases[..first], self.cases.get(first + run..).unwrap_or_default());
                if !self.try_instead([before, after].concat())? {
                    first += run;
                }
            }
            run /= 2;
        }
        Ok(())
    }

    /// Returns whether one case could be replaced by a simpler one.
    fn simplify(&mut self, index: usize) -> Result<bool> {
        for simpler in Case::solve_all(simpler(&self.cases[index].puzzle))? {
            let mut cases = self.cases.clone();
            cases[index] = simpler;
            if self.try_instead(cases)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The puzzle on a smaller board, and with each mark taken away.
fn simpler(puzzle: &Puzzle) -> Vec<Puzzle> {
    match puzzle {
        Puzzle::Land(land) => {
            let (side, vehicle) = (land.size().rows, land.vehicle());
            let cropped = Size::new(2, 2).cells().filter_map(|corner| {
                let moved = Cell::new(
                    vehicle.row.checked_sub(corner.row)?,
                    vehicle.col.checked_sub(corner.col)?,
                );
                suite::land(side - 1, moved, |cell| {
                    land.is_infected(Cell::new(cell.row + corner.row, cell.col + corner.col))
                })
            });
            let infected = land.size().cells().filter(|&cell| land.is_infected(cell));
            cropped
                .chain(infected.filter_map(|cured| {
                    suite::land(side, vehicle, |cell| cell != cured && land.is_infected(cell))
                }))
                .collect()
        }
        Puzzle::Panel(panel) => {
            let Some((size, marks)) = panel.size().zip(panel.pattern()) else { return Vec::new() };
            let marks = (0..1 << 9).find(|&other| suite::pattern(other) == marks).unwrap_or(0);
            let mut sizes: Vec<Size> =
                suite::sizes_up_to(size).filter(|&smaller| smaller != size).collect();
            sizes.sort_by_key(|size| size.area());
            let fewer = (0..9)
                .map(|cell| marks & !(1 << cell))
                .filter(|&fewer| fewer != marks)
                .map(|fewer| (size, fewer));
            sizes
                .into_iter()
                .map(|size| (size, marks))
                .chain(fewer)
                .filter_map(|(size, marks)| suite::panel(size, marks))
                .collect()
        }
        Puzzle::Counters(_) => Vec::new(),
    }
}
