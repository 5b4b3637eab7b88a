//! Contest panels as a contestant would solve them: Gaussian elimination with a word for each
//! button, and then every sum of the quiet patterns.

use std::io::{self, BufWriter, Read, Write};

/// The lights that some buttons flip, and those buttons. The first button has the highest bit, so
/// that the lower of two sets wins a tie.
type Row = (u32, u32);

fn fewest(rows: usize, cols: usize, marks: [&[u8]; 3]) -> Option<u32> {
    let (mut by_lowest_light, mut quiet, mut nullity) = ([(0, 0); 33], [0; 25], 0);
    let reduce = |table: &[Row; 33], (mut lights, mut buttons): Row| {
        while let (effect @ 1.., set) = table[lights.trailing_zeros() as usize] {
            (lights, buttons) = (lights ^ effect, buttons ^ set);
        }
        (lights, buttons)
    };
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        let mut lights = 0;
        for y in row.saturating_sub(1)..rows.min(row + 2) {
            for x in col.saturating_sub(1)..cols.min(col + 2) {
                lights |= u32::from(marks[y + 1 - row][x + 1 - col] == b'*') << (y * cols + x);
            }
        }
        match reduce(&by_lowest_light, (lights, 1 << (31 - row * cols - col))) {
            (0, buttons) => (quiet[nullity], nullity) = (buttons, nullity + 1),
            found => by_lowest_light[found.0.trailing_zeros() as usize] = found,
        }
    }
    let (0, mut buttons) = reduce(&by_lowest_light, ((1 << (rows * cols)) - 1, 0)) else {
        return None;
    };
    let mut best = (buttons.count_ones(), buttons);
    for step in 1..1_u32 << nullity {
        buttons ^= quiet[step.trailing_zeros() as usize];
        best = best.min((buttons.count_ones(), buttons));
    }
    Some(best.1)
}

fn main() -> io::Result<()> {
    let (mut input, mut out) = (Vec::new(), BufWriter::new(io::stdout().lock()));
    io::stdin().read_to_end(&mut input)?;
    let mut tokens = input.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty());
    let mut next = || tokens.next().unwrap_or(b"0");
    for case in 1.. {
        let [rows @ (1..), cols] = [next(), next()].map(|side| usize::from(side[0] - b'0')) else {
            break;
        };
        writeln!(out, "Case #{case}")?;
        let Some(mut buttons) = fewest(rows, cols, [next(), next(), next()]) else {
            writeln!(out, "Impossible.")?;
            continue;
        };
        while buttons != 0 {
            let button = buttons.leading_zeros();
            buttons ^= 1 << (31 - button);
            write!(out, "{}{}", button + 1, if buttons == 0 { '\n' } else { ' ' })?;
        }
    }
    out.flush()
}
