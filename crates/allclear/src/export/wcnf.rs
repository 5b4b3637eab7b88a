//! A panel as weighted maximum satisfiability.
//!
//! A button's presses are a binary number, and each of its bits costs its own value. The number may
//! pass the states, but never in an optimum. Each light is followed from its start through one bit
//! after another, with a literal for each state that it could be in.
//!
//! Presses back have a number of their own. Where a turn by any amount is one move, the bits are
//! free, and one more variable, which any of them forces, costs 1.

use std::io::Write;

use super::ExportError;
use super::clauses::{Clauses, Literal};
use super::equations::ExportedEquations;
use crate::panel::{Step, Turn};

pub(super) fn write(
    equations: &ExportedEquations,
    states: usize,
    out: &mut dyn Write,
) -> Result<(), ExportError> {
    let ExportedEquations { turn, steps, rows, .. } = equations;
    let bits = (states - 1).ilog2() as usize + 1;
    let buttons = steps.last().map_or(0, |last| last.button() + 1);
    let variable = |step: Step, bit: usize| {
        let first = if step.sign() < 0 { buttons } else { 0 };
        ((first + step.button()) * bits + bit + 1) as Literal
    };
    let all_bits = || steps.iter().flat_map(|&step| (0..bits).map(move |bit| (step, bit)));
    let is_turned = |step: Step| (buttons * bits + step.button() + 1) as Literal;
    let costs: Vec<(u64, Literal)> = match turn {
        Turn::AnyAmount => steps.iter().map(|&step| (1, is_turned(step))).collect(),
        _ => all_bits().map(|(step, bit)| (1 << bit, variable(step, bit))).collect(),
    };
    let named = costs.last().map_or(0, |&(_, last)| last);
    let encode = |clauses: &mut Clauses<'_>| {
        for (step, bit) in all_bits().filter(|_| *turn == Turn::AnyAmount) {
            clauses.add([-variable(step, bit), is_turned(step)])?;
        }
        let colours = one_of(clauses, states);
        clauses.at_most_one(&colours)?;
        for row in rows {
            let states = row.states;
            let mut light = one_of(clauses, states);
            clauses.add([light[row.start]])?;
            for (&(step, amount), bit) in
                row.terms.iter().flat_map(|term| (0..bits).map(move |bit| (term, bit)))
            {
                let (is_pressed, next) = (variable(step, bit), one_of(clauses, states));
                for (state, &is_in) in light.iter().enumerate() {
                    clauses.add([-is_in, is_pressed, next[state]])?;
                    clauses.add([-is_in, -is_pressed, next[(state + (amount << bit)) % states]])?;
                }
                light = next;
            }
            for (state, &is_in) in light.iter().enumerate() {
                match row.goal {
                    None => clauses.add([-is_in, colours[state]])?,
                    Some(goal) if goal != state => clauses.add([-is_in])?,
                    Some(_) => {}
                }
            }
        }
        Ok(())
    };
    let (variables, hard) = Clauses::count(named, &encode)?;

    let unit = equations.unit();
    writeln!(
        out,
        "c The least cost is the fewest {unit}. If there is none, the panel is impossible."
    )?;
    if *turn == Turn::BothWays {
        writeln!(out, "c Button -N is button N, pressed back.")?;
    }
    for (step, bit) in all_bits() {
        writeln!(out, "c {}: button {step}, x{}", variable(step, bit), 1 << bit)?;
    }
    for &step in steps.iter().filter(|_| *turn == Turn::AnyAmount) {
        writeln!(out, "c {}: button {step} is turned at all", is_turned(step))?;
    }
    let top = (steps.len() as u64 + 1) << bits;
    writeln!(out, "p wcnf {variables} {} {top}", hard + costs.len() as u64)?;
    for (cost, variable) in costs {
        writeln!(out, "{cost} {} 0", -variable)?;
    }
    Clauses::write(named, &encode, &format!("{top} "), out)
}

/// A literal for each state. The clauses make the right one true, and any other only forbids more.
fn one_of(clauses: &mut Clauses<'_>, states: usize) -> Vec<Literal> {
    if states == 2 {
        let is_lit = clauses.variables(1)[0];
        vec![-is_lit, is_lit]
    } else {
        clauses.variables(states)
    }
}
