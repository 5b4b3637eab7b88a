//! The lights of Advent of Code's machines: a Gray code tries every set of buttons.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let mut buttons: Vec<u32> = Vec::new();
    for line in io::read_to_string(io::stdin())?.lines() {
        let mut words = line.split(' ');
        let goal = words.next().unwrap().trim_matches(['[', ']']).bytes().rev();
        let mut left = goal.fold(0, |lights, mark| 2 * lights + u32::from(mark == b'#'));
        buttons.clear();
        buttons.extend(words.take_while(|word| word.starts_with('(')).map(|word| {
            word.bytes().filter(u8::is_ascii_digit).map(|light| 1 << (light - b'0')).sum::<u32>()
        }));
        let mut fewest = if left == 0 { 0 } else { u32::MAX };
        for step in 1..1_u32 << buttons.len() {
            left ^= buttons[step.trailing_zeros() as usize];
            if left == 0 {
                fewest = fewest.min((step ^ step >> 1).count_ones());
            }
        }
        writeln!(out, "{}", fewest as i32)?;
    }
    out.flush()
}
