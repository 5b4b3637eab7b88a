//! A panel as weighted maximum satisfiability.
//!
//! A button's presses are a binary number, and each of its bits costs its own value. The number may
//! pass the states, but never in an optimum. Each light is followed from its start through one bit
//! after another, with a literal for each state that it could be in.

use std::io::Write;

use super::ExportError;
use super::clauses::{Clauses, Literal};
use super::equations::Equations;

pub(super) fn write(
    equations: &Equations,
    states: usize,
    out: &mut dyn Write,
) -> Result<(), ExportError> {
    let Equations { buttons, rows, .. } = equations;
    let bits = (states - 1).ilog2() as usize + 1;
    let variable = |button: usize, bit: usize| (button * bits + bit + 1) as Literal;
    let named = buttons.last().map_or(0, |&last| variable(last, bits - 1));
    let encode = |clauses: &mut Clauses<'_>| {
        let colours = one_of(clauses, states);
        clauses.at_most_one(&colours)?;
        for row in rows {
            let mut light = one_of(clauses, states);
            clauses.add([light[row.start]])?;
            for (&(button, amount), bit) in
                row.terms.iter().flat_map(|term| (0..bits).map(move |bit| (term, bit)))
            {
                let (is_pressed, next) = (variable(button, bit), one_of(clauses, states));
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

    let soft = || buttons.iter().flat_map(|&button| (0..bits).map(move |bit| (button, bit)));
    writeln!(
        out,
        "c The least cost is the fewest presses. If there is none, the panel is impossible."
    )?;
    for (button, bit) in soft() {
        writeln!(out, "c {}: button {}, x{}", variable(button, bit), button + 1, 1 << bit)?;
    }
    let top = (buttons.len() as u64 + 1) << bits;
    writeln!(out, "p wcnf {variables} {} {top}", hard + soft().count() as u64)?;
    for (button, bit) in soft() {
        writeln!(out, "{} {} 0", 1 << bit, -variable(button, bit))?;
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
