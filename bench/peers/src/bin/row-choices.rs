//! The nearest ending of Berlekamp's game: each choice of rows is tried, and each column is then alone.
//!
//! The input is the rows of 0 and 1, of which there are at most 32.

use std::io;

fn main() -> io::Result<()> {
    let rows: Vec<String> = io::stdin().lines().collect::<Result<_, _>>()?;
    let column = |col: usize| {
        rows.iter().fold(0, |lights, row| 2 * lights + u32::from(row.as_bytes()[col] == b'1'))
    };
    let columns: Vec<u32> = (0..rows[0].len()).map(column).collect();
    let wrong = |flipped: u32| {
        let lit = columns.iter().map(|lights| (lights ^ flipped).count_ones());
        lit.map(|lit| lit.min(rows.len() as u32 - lit)).sum::<u32>()
    };
    println!("{}", (0..1 << (rows.len() - 1)).map(wrong).min().unwrap());
    Ok(())
}
