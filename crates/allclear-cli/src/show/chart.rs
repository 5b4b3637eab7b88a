//! A bar chart of a census.

use std::io::{self, Write};

use super::terminal::Terminal;

const LONGEST_BAR: usize = 50;
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

pub(crate) fn bars(
    out: &mut impl Write,
    terminal: Terminal,
    unit: &str,
    by_length: &[u64],
    impossible: u64,
) -> io::Result<()> {
    let lengths = by_length.iter().enumerate().map(|(length, &count)| (length.to_string(), count));
    let rows: Vec<(String, u64)> = lengths.chain([("impossible".to_owned(), impossible)]).collect();
    let most = rows.iter().map(|&(_, count)| count).max().unwrap_or(1);
    let digits = most.to_string().len().max("starts".len());
    let room = terminal.width.saturating_sub(digits + 14).min(LONGEST_BAR) as u64;
    writeln!(out, "{unit:>10}  {:>digits$}", "starts")?;
    for (label, count) in rows {
        let eighths = (count * room * 8).div_ceil(most) as usize;
        let bar = "█".repeat(eighths / 8) + EIGHTHS[eighths % 8];
        writeln!(out, "{}", format!("{label:>10}  {count:>digits$}  {bar}").trim_end())?;
    }
    Ok(())
}
