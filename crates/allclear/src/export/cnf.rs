//! A land as SAT: can so many moves, or fewer, clear it?
//!
//! A move is *needed* if the land has been infected after every move before it. A needed move must
//! be made, and the one after the last must not be needed. Once the land has been clear, the vehicle
//! may vanish, so that nothing is asked of the moves that are left over.

use std::io::Write;

use super::ExportError;
use super::clauses::{Clauses, Literal};
use crate::land::{Direction, Land};
use crate::{Cell, PuzzleError};

const MAX_MOVES: usize = 1000;

pub(super) fn write(land: &Land, moves: usize, out: &mut dyn Write) -> Result<(), ExportError> {
    if moves > MAX_MOVES {
        let message = "a land is written for at most 1,000 moves".to_owned();
        return Err(PuzzleError::out_of_range("moves", moves, message).into());
    }
    let plan = PlanClauses { land, moves };
    let named = ((moves + 1) * land.size().area()) as Literal;
    let encode = |clauses: &mut Clauses<'_>| plan.encode(clauses);
    let (variables, count) = Clauses::count(named, &encode)?;

    writeln!(out, "c This is satisfiable exactly when at most {moves} moves clear the land.")?;
    writeln!(out, "c These variables say where each move ends. Stop when the land is clear.")?;
    for (time, cell) in
        (1..=moves).flat_map(|time| land.size().cells().map(move |cell| (time, cell)))
    {
        writeln!(out, "c {}: move {time} to {cell}", plan.vehicle(time, cell))?;
    }
    writeln!(out, "p cnf {variables} {count}")?;
    Clauses::write(named, &encode, "", out)
}

struct PlanClauses<'a> {
    land: &'a Land,
    moves: usize,
}

impl PlanClauses<'_> {
    /// Whether the vehicle is on the cell after so many moves.
    fn vehicle(&self, time: usize, cell: Cell) -> Literal {
        (time * self.land.size().area() + self.land.size().index(cell) + 1) as Literal
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |way| self.land.neighbour(cell, way))
    }

    fn encode(&self, clauses: &mut Clauses<'_>) -> Result<(), ExportError> {
        let (land, size) = (self.land, self.land.size());
        let is = |literal: Literal, value: bool| if value { literal } else { -literal };
        let mut infected = clauses.variables(size.area());
        for (cell, &is_infected) in size.cells().zip(&infected) {
            clauses.add([is(is_infected, land.is_infected(cell))])?;
            clauses.add([is(self.vehicle(0, cell), cell == land.vehicle())])?;
        }

        let needed = clauses.variables(self.moves + 2);
        clauses.add([needed[0]])?;
        for time in 1..=self.moves + 1 {
            infected
                .iter()
                .try_for_each(|&cell| clauses.add([-needed[time - 1], -cell, needed[time]]))?;
            if time <= self.moves {
                clauses.add(
                    size.cells().map(|cell| self.vehicle(time, cell)).chain([-needed[time]]),
                )?;
                self.drive(clauses, time, &infected)?;
                infected = self.step(clauses, time, &infected)?;
            }
        }
        clauses.add([-needed[self.moves + 1]])
    }

    /// The vehicle is on one cell at most, which was clean, and is next to where it was.
    fn drive(
        &self,
        clauses: &mut Clauses<'_>,
        time: usize,
        infected: &[Literal],
    ) -> Result<(), ExportError> {
        let size = self.land.size();
        let (rows, cols) = (clauses.variables(size.rows), clauses.variables(size.cols));
        for (cell, &is_infected) in size.cells().zip(infected) {
            let is_here = self.vehicle(time, cell);
            for follows in [rows[cell.row], cols[cell.col], -is_infected] {
                clauses.add([-is_here, follows])?;
            }
            clauses.add(
                self.neighbours(cell).map(|from| self.vehicle(time - 1, from)).chain([-is_here]),
            )?;
        }
        clauses.at_most_one(&rows)?;
        clauses.at_most_one(&cols)
    }

    /// The infected cells after one more step.
    fn step(
        &self,
        clauses: &mut Clauses<'_>,
        time: usize,
        infected: &[Literal],
    ) -> Result<Vec<Literal>, ExportError> {
        let (size, rule) = (self.land.size(), self.land.rule());
        let (live, next) = (clauses.variables(size.area()), clauses.variables(size.area()));
        for (index, cell) in size.cells().enumerate() {
            let (was_infected, has_vehicle) = (infected[index], self.vehicle(time, cell));
            clauses.add([-live[index], was_infected, has_vehicle])?;
            clauses.add([live[index], -was_infected])?;
            clauses.add([live[index], -has_vehicle])?;
            clauses.add([-next[index], -has_vehicle])?;

            let around: Vec<_> =
                self.neighbours(cell).map(|other| live[size.index(other)]).collect();
            let at_least = unary_sum(clauses, &around)?;
            let counts: Vec<usize> = (0..=around.len()).collect();
            for (state, is_other_state) in [(false, was_infected), (true, -was_infected)] {
                for run in
                    counts.chunk_by(|&a, &b| rule.infects(state, a) == rule.infects(state, b))
                {
                    let has_fewer = run[0].checked_sub(1).map(|below| -at_least[below]);
                    let has_more = at_least.get(run[run.len() - 1]).copied();
                    let result = if rule.infects(state, run[0]) {
                        vec![next[index], has_vehicle]
                    } else {
                        vec![-next[index]]
                    };
                    clauses.add(
                        result.into_iter().chain([is_other_state]).chain(has_fewer).chain(has_more),
                    )?;
                }
            }
        }
        Ok(next)
    }
}

/// A totalizer: entry `n` of the result is true exactly when more than `n` of the literals are.
fn unary_sum(clauses: &mut Clauses<'_>, literals: &[Literal]) -> Result<Vec<Literal>, ExportError> {
    if literals.len() <= 1 {
        return Ok(literals.to_vec());
    }
    let (left, right) = literals.split_at(literals.len() / 2);
    let (left, right) = (unary_sum(clauses, left)?, unary_sum(clauses, right)?);
    let sum = clauses.variables(literals.len());
    let at_least = |unary: &[Literal], count: usize| count.checked_sub(1).map(|below| unary[below]);
    for (a, b) in (0..=left.len()).flat_map(|a| (0..=right.len()).map(move |b| (a, b))) {
        if let Some(total) = at_least(&sum, a + b) {
            let parts = [at_least(&left, a), at_least(&right, b)];
            clauses.add(parts.into_iter().flatten().map(|part| -part).chain([total]))?;
        }
        if let Some(&more) = sum.get(a + b) {
            clauses
                .add([left.get(a), right.get(b)].into_iter().flatten().copied().chain([-more]))?;
        }
    }
    Ok(sum)
}
