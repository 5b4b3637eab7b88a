//! An integer program, with a term on each line, since readers limit a line's length.

use std::io::{self, Write};

use super::equations::{Equation, ExportedEquations};
use crate::panel::{Step, Turn};

pub(super) fn write(equations: &ExportedEquations, out: &mut dyn Write) -> io::Result<()> {
    let ExportedEquations { states, turn, steps, rows } = equations;
    let has_colour = rows.iter().any(|row| row.goal.is_none());
    let turned: Vec<String> =
        steps.iter().filter(|_| *turn == Turn::AnyAmount).map(|step| format!("t{step}")).collect();
    let mut integers: Vec<String> = steps.iter().copied().map(presses).collect();
    write_comments(equations, has_colour, out)?;

    // A sum may have no other term, and must not be empty.
    writeln!(out, "\\ zero is 0.\nMinimize\n presses: 0 zero")?;
    let costs = if *turn == Turn::AnyAmount { &turned } else { &integers };
    costs.iter().try_for_each(|name| writeln!(out, "  + {name}"))?;
    writeln!(out, "Subject To\n constant: zero = 0")?;
    for Equation { light, start, states: own_states, terms, goal } in rows {
        let noun = if states.is_some() { "light" } else { "counter" };
        writeln!(out, " {noun}{}: zero", light + 1)?;
        terms
            .iter()
            .try_for_each(|&(step, amount)| writeln!(out, "  + {amount} {}", presses(step)))?;
        if states.is_some() {
            writeln!(out, "  - {own_states} w{}", light + 1)?;
        }
        let colour = if goal.is_none() { "- colour " } else { "" };
        writeln!(out, "  {colour}= {}", goal.unwrap_or(0) as i64 - *start as i64)?;
    }

    if let Some(most) = states.map(|states| states - 1) {
        for (is_turned, presses) in turned.iter().zip(&integers) {
            writeln!(out, " only_if_{is_turned}: {presses} - {most} {is_turned} <= 0")?;
        }
        integers.extend(has_colour.then(|| "colour".to_owned()));
        writeln!(out, "Bounds")?;
        integers.iter().try_for_each(|name| writeln!(out, " 0 <= {name} <= {most}"))?;
        turned.iter().try_for_each(|name| writeln!(out, " 0 <= {name} <= 1"))?;
        integers.extend(rows.iter().map(|row| format!("w{}", row.light + 1)));
    }
    writeln!(out, "General\n zero")?;
    integers.iter().chain(&turned).try_for_each(|name| writeln!(out, " {name}"))?;
    writeln!(out, "End")
}

fn write_comments(
    equations: &ExportedEquations,
    has_colour: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let unit = equations.unit();
    writeln!(
        out,
        "\\ The optimum is the fewest {unit}. If there is none, the puzzle is impossible."
    )?;
    writeln!(out, "\\ pN is how often button N is pressed.")?;
    match equations.turn {
        Turn::BothWays => writeln!(out, "\\ bN is how often button N is pressed back.")?,
        Turn::AnyAmount => writeln!(out, "\\ tN is 1 if button N is turned at all.")?,
        Turn::Forward => {}
    }
    match equations.states {
        Some(states) if equations.rows.iter().all(|row| row.states == states) => {
            writeln!(out, "\\ wN is how often light N wraps from {} to 0.", states - 1)?;
        }
        Some(_) => writeln!(out, "\\ wN is how often light N wraps from its last state to 0.")?,
        None => {}
    }
    if has_colour {
        writeln!(out, "\\ colour is the state that every light ends in.")?;
    }
    Ok(())
}

/// The variable that counts these presses.
fn presses(step: Step) -> String {
    format!("{}{}", if step.sign() < 0 { 'b' } else { 'p' }, step.button() + 1)
}
