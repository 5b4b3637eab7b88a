//! A bar chart of a census.

use std::io::{self, Write};

use super::terminal::Terminal;

const MAX_BAR: usize = 50;
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

pub(super) fn bars(
    out: &mut impl Write,
    terminal: Terminal,
    unit: &str,
    by_length: &[u64],
    impossible: u64,
) -> io::Result<()> {
    let most = by_length.iter().copied().max().unwrap_or(1);
    let digits = most.max(impossible).to_string().len().max("starts".len());
    let room = terminal.width.saturating_sub(digits + 14).clamp(1, MAX_BAR) as u64;
    writeln!(out, "{unit:>10}  {:>digits$}", "starts")?;
    for (length, count) in by_length.iter().enumerate() {
        let eighths = (count * room * 8).div_ceil(most) as usize;
        writeln!(
            out,
            "{length:>10}  {count:>digits$}  {}{}",
            "█".repeat(eighths / 8),
            EIGHTHS[eighths % 8]
        )?;
    }
    // These may be nearly all the starts, and a bar for them would flatten the others.
    writeln!(out, "impossible  {impossible:>digits$}")
}
