//! Runs the methods in turn, until the two bounds meet.

use super::beam::{Beam, Root};
use super::board::{Board, first_turn};
use super::breadth_first::BreadthFirst;
use super::parity::Parity;
use super::sweep;
use super::table::Table;
use crate::algebra::Digits;
use crate::budget::Meter;
use crate::panel::linear::{Quiet, Solutions};
use crate::panel::minimize::for_each_word;
use crate::panel::{Panel, Witness};
use crate::sort::sort_by_key;
use crate::{Answer, Limit};

/// With more unordered solutions than this, the beam starts from the lightest alone.
const MOST_ROOTS: f64 = 16_384.0;
const FIRST_WIDTH: usize = 16;
/// The table is worth filling once it has no more than this many positions for each in the beam.
const TABLE_PATIENCE: usize = 1 << 13;

/// The buttons in playing order.
pub(in crate::panel) fn solve(
    panel: &Panel,
    solutions: &Solutions,
    meter: &Meter<'_>,
) -> Answer<Vec<usize>, Witness> {
    if panel.first_to_change(meter).is_none() {
        return Answer::Optimal(Vec::new());
    }
    let parity = Parity::new(panel);
    let mut schedule = Schedule {
        panel,
        meter,
        parity,
        lower_bound: 1,
        best: None,
        roots: Vec::new(),
        has_every_root: false,
    };
    let ending = schedule.run(solutions);
    let lower_bound = schedule.lower_bound;
    match (ending.err().filter(|_| !schedule.is_proved()), schedule.best) {
        (None, Some(moves)) => Answer::Optimal(moves),
        (None, None) => Answer::Impossible(Witness::empty()),
        (Some(limit), Some(moves)) => Answer::Feasible { moves, lower_bound, limit },
        (Some(limit), None) => Answer::Unknown { lower_bound, limit },
    }
}

struct Schedule<'a> {
    panel: &'a Panel,
    meter: &'a Meter<'a>,
    parity: Parity<'a>,
    /// `usize::MAX` once the panel is proved impossible.
    lower_bound: usize,
    best: Option<Vec<usize>>,
    /// Unordered solutions, each after the least length that it allows, in rising order of that.
    roots: Vec<(usize, Digits)>,
    has_every_root: bool,
}

impl Schedule<'_> {
    fn upper_bound(&self) -> usize {
        self.best.as_ref().map_or(usize::MAX, Vec::len)
    }

    fn is_proved(&self) -> bool {
        self.lower_bound >= self.upper_bound()
    }

    /// Takes in a solution, and the news that any shorter one has at least `bound` presses.
    fn learn(&mut self, solution: Option<Vec<usize>>, bound: usize) {
        if let Some(solution) = solution.filter(|solution| solution.len() < self.upper_bound()) {
            self.best = Some(solution);
        }
        self.lower_bound = self.lower_bound.max(bound.min(self.upper_bound()));
        if self.lower_bound < usize::MAX {
            self.meter.report_bounds(self.lower_bound, self.best.as_ref().map(Vec::len));
        }
    }

    /// Returns `Ok` only with a proof.
    fn run(&mut self, solutions: &Solutions) -> Result<(), Limit> {
        let Self { panel, meter, .. } = *self;
        let is_allowed = |button| u64::from(panel.start.get(button) == 0) == first_turn(panel);
        let last =
            sweep::last_button(panel, meter)?.filter(|_| panel.open_buttons().any(is_allowed));
        let Some(last) = last else {
            self.learn(None, usize::MAX);
            return Ok(());
        };
        let bytes = solutions.size() * panel.ring().bytes(panel.button_count()) as f64;
        let memory =
            (solutions.size() <= MOST_ROOTS).then(|| meter.reserve_spare(bytes as usize)).flatten();
        if memory.is_some() && solutions.cut_short.is_none() {
            self.take_every_root(solutions)?;
        } else {
            // The search for the lightest may use all the time, so a solution comes first.
            self.take_root_near(&solutions.by_colour[0].1, solutions)?;
            self.sweep(last)?;
            self.take_lightest_root(solutions)?;
        }
        self.sweep(last)?;
        if self.is_proved() { Ok(()) } else { self.search(&Board::whole(panel, meter)?) }
    }

    fn take_every_root(&mut self, solutions: &Solutions) -> Result<(), Limit> {
        for (_, word) in &solutions.by_colour {
            for_each_word(word, &solutions.quiet, self.meter, |word| {
                let length = self.parity.least_length(word, self.meter)?;
                self.roots.extend(length.map(|length| (length, word.clone())));
                Ok(())
            })?;
        }
        sort_by_key(&mut self.roots, |&(length, _)| length);
        self.has_every_root = true;
        self.learn(None, self.roots.first().map_or(usize::MAX, |&(length, _)| length));
        Ok(())
    }

    /// Adds a few quiet patterns to the word, to make a root that parity allows.
    ///
    /// Whether it does is a polynomial of degree 2 in the choice of patterns, or of degree 3 if one
    /// has an odd weight. Such a polynomial is constant if it is so on every choice of at most that
    /// many, and then there is no root at all.
    fn take_root_near(&mut self, word: &Digits, solutions: &Solutions) -> Result<(), Limit> {
        let quiet = &solutions.quiet;
        let singles = (0..quiet.len()).map(|one| vec![one]);
        let pairs = (0..quiet.len()).flat_map(|one| (0..one).map(move |other| vec![one, other]));
        let is_odd = |pattern: &Quiet| pattern.presses.entries(self.panel.ring()).count() % 2 == 1;
        let triples = pairs.clone().take(if quiet.iter().any(is_odd) { usize::MAX } else { 0 });
        let triples =
            triples.flat_map(|pair| (0..pair[1]).map(move |last| [&pair[..], &[last]].concat()));
        for choice in std::iter::once(Vec::new()).chain(singles).chain(pairs).chain(triples) {
            let mut word = word.clone();
            for index in choice {
                quiet[index].presses.add_to(&mut word);
            }
            if let Some(length) = self.parity.least_length(&word, self.meter)? {
                self.roots = vec![(length, word)];
                return Ok(());
            }
            self.meter.spend(0)?;
        }
        if solutions.cut_short.is_none() && solutions.by_colour.len() == 1 {
            self.learn(None, usize::MAX);
        }
        Ok(())
    }

    fn take_lightest_root(&mut self, solutions: &Solutions) -> Result<(), Limit> {
        if self.is_proved() {
            return Ok(());
        }
        let words = solutions.by_colour.clone();
        let answer =
            self.meter.without_reports(|| self.panel.lightest(words, solutions, self.meter));
        match answer {
            Answer::Optimal(word) => {
                self.learn(None, word.weight(self.meter.vectors()));
                self.take_root_near(&word, solutions)
            }
            Answer::Feasible { moves, lower_bound, .. } => {
                self.learn(None, lower_bound);
                self.take_root_near(&moves, solutions)
            }
            Answer::Impossible(_) | Answer::Unknown { .. } => Ok(()),
        }
    }

    fn sweep(&mut self, last: usize) -> Result<(), Limit> {
        let is_needed = Table::size(self.panel).is_none() && !self.is_proved();
        if let Some((_, root)) = self.roots.first().filter(|_| is_needed) {
            let solution = unless_out_of_memory(sweep::run(self.panel, root, last, self.meter))?;
            self.learn(solution.flatten(), 0);
        }
        Ok(())
    }

    /// A method that runs out of memory is dropped, and the others go on.
    fn search(&mut self, board: &Board<'_>) -> Result<(), Limit> {
        let meter = self.meter;
        let root = |(bound, word): &(usize, Digits)| {
            Root::new(board, board.start(), |button| word.get(button), *bound)
        };
        let mut roots: Vec<Root> = self.roots.iter().map(root).collect();
        let must_finish = vec![true; board.buttons.len()];
        let mut beam = Beam {
            board,
            meter,
            step: self.parity.step(),
            width: FIRST_WIDTH,
            must_finish: &must_finish,
        };
        let mut ends = vec![BreadthFirst::from_start(board, meter)?];
        ends.extend(unless_out_of_memory(BreadthFirst::from_goal(board, 1 << 10, meter))?);
        let mut table = Table::size(self.panel);

        while !self.is_proved() {
            if table
                .take_if(|size| *size / TABLE_PATIENCE <= beam.width || roots.is_empty())
                .is_some()
            {
                if let Some(solution) =
                    unless_out_of_memory(Table::new(board, meter).and_then(Table::solve))?
                {
                    self.learn(solution, usize::MAX);
                }
                continue;
            }
            if !roots.is_empty()
                && unless_out_of_memory(self.run_beam(&beam, &roots))? != Some(true)
            {
                roots.clear();
            }
            // With a solution and every root, the beam has the better bound.
            if self.best.is_some() && self.has_every_root && !roots.is_empty() {
                ends.clear();
            }
            let mut kept = Vec::new();
            for mut end in ends {
                let most = beam.width.saturating_mul(8);
                kept.extend(
                    unless_out_of_memory(self.run_breadth_first(&mut end, most))?.map(|()| end),
                );
            }
            ends = kept;
            if roots.is_empty() && ends.is_empty() && table.is_none() && !self.is_proved() {
                return Err(Limit::Memory);
            }
            beam.width = beam.width.saturating_mul(4);
        }
        Ok(())
    }

    /// Returns whether a wider beam could do better.
    fn run_beam(&mut self, beam: &Beam<'_>, roots: &[Root]) -> Result<bool, Limit> {
        // With no solution to beat, a narrow beam could wander for ever.
        let longest = roots[0].bound + 4 * beam.step * beam.width.ilog2() as usize;
        let run = beam.run(roots, self.upper_bound().min(longest))?;
        self.learn(run.best, if self.has_every_root { run.least_dropped } else { 0 });
        Ok(run.least_dropped < self.upper_bound())
    }

    fn run_breadth_first(
        &mut self,
        search: &mut BreadthFirst<'_>,
        most: usize,
    ) -> Result<(), Limit> {
        while !self.is_proved() && search.advance(most)? {
            let is_exhausted = search.layer().len() == 0;
            self.learn(
                search.solution(),
                if is_exhausted { usize::MAX } else { search.depth() + 1 },
            );
        }
        Ok(())
    }
}

fn unless_out_of_memory<T>(result: Result<T, Limit>) -> Result<Option<T>, Limit> {
    match result {
        Err(Limit::Memory) => Ok(None),
        result => result.map(Some),
    }
}
