//! An integer program, with a term on each line, since readers limit a line's length.

use std::io::{self, Write};

use super::equations::{Equation, Equations};

pub(super) fn write(equations: &Equations, out: &mut dyn Write) -> io::Result<()> {
    let Equations { states, buttons, rows } = equations;
    let has_colour = rows.iter().any(|row| row.goal.is_none());
    writeln!(
        out,
        "\\ The optimum is the fewest presses. If there is none, the puzzle is impossible."
    )?;
    writeln!(out, "\\ pN is how often button N is pressed.")?;
    if let Some(states) = states {
        writeln!(out, "\\ wN is how often light N wraps from {} to 0.", states - 1)?;
    }
    if has_colour {
        writeln!(out, "\\ colour is the state that every light ends in.")?;
    }

    // A sum may have no other term, and must not be empty.
    writeln!(out, "\\ zero is 0.\nMinimize\n presses: 0 zero")?;
    buttons.iter().try_for_each(|button| writeln!(out, "  + p{}", button + 1))?;
    writeln!(out, "Subject To\n constant: zero = 0")?;
    for Equation { light, start, terms, goal } in rows {
        let noun = if states.is_some() { "light" } else { "counter" };
        writeln!(out, " {noun}{}: zero", light + 1)?;
        terms
            .iter()
            .try_for_each(|(button, amount)| writeln!(out, "  + {amount} p{}", button + 1))?;
        if let Some(states) = states {
            writeln!(out, "  - {states} w{}", light + 1)?;
        }
        let colour = if goal.is_none() { "- colour " } else { "" };
        writeln!(out, "  {colour}= {}", goal.unwrap_or(0) as i64 - *start as i64)?;
    }

    let mut integers: Vec<String> =
        buttons.iter().map(|button| format!("p{}", button + 1)).collect();
    integers.extend(has_colour.then(|| "colour".to_owned()));
    if let Some(states) = states {
        writeln!(out, "Bounds")?;
        integers.iter().try_for_each(|name| writeln!(out, " 0 <= {name} <= {}", states - 1))?;
        integers.extend(rows.iter().map(|row| format!("w{}", row.light + 1)));
    }
    writeln!(out, "General\n zero")?;
    integers.iter().try_for_each(|name| writeln!(out, " {name}"))?;
    writeln!(out, "End")
}
