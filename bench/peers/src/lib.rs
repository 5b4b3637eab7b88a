//! Infected Land up to 10x10 on one 128-bit word, with a spare bit after each row.

use std::io::{Read, Write, stdin, stdout};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub infected: u128,
    vehicle: u128,
}

#[derive(Clone, Copy)]
pub struct Board {
    stride: usize,
    cells: u128,
}

impl Board {
    fn life(self, cells: u128) -> u128 {
        let add = |a: u128, b: u128, c: u128| (a ^ b ^ c, a & b | c & (a ^ b));
        let (ones, twos) = add(cells << 1, cells, cells >> 1);
        let (odd, carry) = add(ones << self.stride, ones, ones >> self.stride);
        let (pairs, fours) = add(twos << self.stride, twos, twos >> self.stride);
        let three = odd & (carry ^ pairs) & !fours;
        let four = !odd & !(carry ^ pairs) & (carry ^ fours);
        (three | four & cells) & self.cells
    }

    pub fn moves(self, from: Position) -> impl Iterator<Item = Position> {
        let row = from.vehicle << 1 | from.vehicle | from.vehicle >> 1;
        let around = (row << self.stride | row | row >> self.stride) & !from.vehicle;
        let mut open = around & self.cells & !from.infected;
        std::iter::from_fn(move || {
            let vehicle = (open != 0).then(|| open & open.wrapping_neg())?;
            open ^= vehicle;
            Some(Position { infected: self.life(from.infected | vehicle) & !vehicle, vehicle })
        })
    }
}

/// Answers contest input with `solve`, which counts the positions that it expands. Their total goes
/// to standard error.
pub fn judge(mut solve: impl FnMut(Board, Position, &mut u64) -> Option<usize>) {
    let (mut input, mut out, mut work) =
        (String::new(), std::io::BufWriter::new(stdout().lock()), 0);
    stdin().read_to_string(&mut input).expect("the input is text");
    let mut tokens = input.split_whitespace();
    while let Some(side @ 1..=10) = tokens.next().and_then(|token| token.parse::<usize>().ok()) {
        let (mut board, mut start) =
            (Board { stride: side + 1, cells: 0 }, Position { infected: 0, vehicle: 0 });
        for (row, marks) in tokens.by_ref().take(side).enumerate() {
            for (col, mark) in marks.bytes().enumerate() {
                let place = row * board.stride + col;
                board.cells |= 1 << place;
                start.infected |= u128::from(mark == b'#') << place;
                start.vehicle |= u128::from(mark == b'@') << place;
            }
        }
        let fewest = solve(board, start, &mut work).map_or(-1, |moves| moves as i64);
        writeln!(out, "{fewest}").expect("the output is open");
    }
    eprintln!("{work}");
}
