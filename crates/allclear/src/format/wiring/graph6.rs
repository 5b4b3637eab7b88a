//! nauty's graph6: a graph on each line, six bits to a character, highest bit first.
//!
//! A character's bits are its code less 63. First comes the number of vertices, as one character,
//! or as `~` and three, or as `~~` and six. Then each pair of vertices has a bit that says whether
//! it is an edge, in the order (0,1), (0,2), (1,2), (0,3), (1,3) and so on.

use super::{BadLine, graph};
use crate::Level;
use crate::PuzzleError;
use crate::format::Options;
use crate::format::text::LineSpan;
use crate::panel::Panel;

/// This may stand before the first graph, on its line.
pub(in crate::format) const HEADER: &str = ">>graph6<<";

pub(in crate::format) fn is_likely<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let mut lines = lines.peekable();
    lines.peek().is_some() && lines.all(|text| parse(LineSpan { at: 0, text }).is_ok())
}

/// The name of the relative of graph6 that a line is in, if it is in one.
pub(in crate::format) fn relative(line: &str) -> Option<&'static str> {
    [(':', "sparse6"), ('&', "digraph6")].into_iter().find_map(|(sign, name)| {
        let graph = line.strip_prefix(&format!(">>{name}<<")).unwrap_or(line).strip_prefix(sign)?;
        (!graph.is_empty() && graph.bytes().all(|byte| matches!(byte, b'?'..=b'~'))).then_some(name)
    })
}

pub(in crate::format) fn read(line: LineSpan<'_>, options: &Options) -> Result<Level, BadLine> {
    let (vertices, bits) = parse(line).map_err(|fault| {
        let is_words = line.text.contains(' ') || line.text == HEADER;
        if is_words { BadLine::Unlike(fault) } else { BadLine::Damaged(fault) }
    })?;
    let pairs = (1..vertices as u16).flat_map(|to| (0..to).map(move |from| [from, to]));
    let is_edge = |index: usize| (bits[index / 6] - b'?') >> (5 - index % 6) & 1 == 1;
    let edges = pairs.enumerate().filter(|&(index, _)| is_edge(index)).map(|(_, edge)| edge);
    let level = graph(vertices, edges, options).map_err(|error| error.at_offset(line.at))?;
    Ok(level.with(|own| own.name = Some(line.text.trim_start_matches(HEADER).to_owned())))
}

/// The number of vertices, and the characters that hold the edges.
fn parse(line: LineSpan<'_>) -> Result<(usize, &[u8]), PuzzleError> {
    let line = line.part(line.text.strip_prefix(HEADER).unwrap_or(line.text));
    if let Some(name) =
        line.text.starts_with([':', '&', '>']).then(|| relative(line.text)).flatten()
    {
        let advice = if name == "sparse6" {
            "convert it to graph6 with nauty's `copyg -g`"
        } else {
            "convert it to a list of edges"
        };
        return Err(PuzzleError::syntax_at(
            line.at,
            format!("this line is {name}, which is not read; {advice}"),
        ));
    }
    if let Some((_, mark)) = line.text.match_indices(|mark| !matches!(mark, '?'..='~')).next() {
        return Err(line.part(mark).expected("a character from `?` to `~`"));
    }
    let (count, bits) = match line.text.as_bytes() {
        [b'~', b'~', rest @ ..] => rest.split_at_checked(6),
        [b'~', rest @ ..] => rest.split_at_checked(3),
        rest => rest.split_at_checked(1),
    }
    .ok_or_else(|| line.expected("a number of vertices"))?;
    let vertices =
        count.iter().fold(0_usize, |sum, byte| sum.saturating_mul(64) | usize::from(byte - b'?'));
    Panel::check_switches("lights", vertices).map_err(|error| error.at_offset(line.at))?;
    let length = (vertices * (vertices - 1) / 2).div_ceil(6);
    if bits.len() != length {
        let (expected, found) = (count.len() + length, count.len() + bits.len());
        let message =
            format!("expected {expected} characters for {vertices} vertices, found {found}");
        return Err(PuzzleError::syntax_at(line.at, message));
    }
    Ok((vertices, bits))
}
