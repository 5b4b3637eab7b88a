//! Edge lists: one graph, with two vertices on each line and anything after them ignored.
//!
//! Vertices count from 0 if a 0 occurs, and else from 1. A first line `n m` is a header when `m`
//! edges on at most `n` vertices follow.

use std::io::Read;

use super::graph;
use crate::Level;
use crate::format::Options;
use crate::format::entry::{Found, Note};
use crate::format::error::Fault;
use crate::format::text::{Line, Text, is_content, whole_number};
use crate::panel::Panel;

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |mark: char| mark.is_whitespace() || ",;|\"".contains(mark);
    line.split(is_separator).filter(|field| !field.is_empty())
}

fn pair(line: Line<'_>) -> Result<[usize; 2], Fault> {
    let mut fields = fields(line.text);
    let mut vertex = || {
        let field = fields.next().ok_or_else(|| line.expected("an edge such as `1 2`"))?;
        whole_number(field).ok_or_else(|| line.part(field).expected("the number of a vertex"))
    };
    Ok([vertex()?, vertex()?])
}

/// Whether a line is a title, a table's heading or Excel's `sep=`, should it come before the edges.
fn is_heading(line: &str) -> bool {
    line.starts_with("sep=")
        || (fields(line).next().is_some_and(|first| first.starts_with(char::is_alphabetic))
            && !is_damaged_edge(line))
}

fn is_comment(line: &str) -> bool {
    let is_error_cell =
        line.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_uppercase));
    (!is_content(line) || line.starts_with('%')) && !(is_error_cell && is_damaged_edge(line))
}

/// Whether a table's line has a vertex in its second cell, as `NaN,2` or `#REF!,2` has.
fn is_damaged_edge(line: &str) -> bool {
    line.split([',', ';', '\t']).nth(1).and_then(whole_number).is_some()
}

/// Whether lines that make no board look like edges: pairs of different numbers, some above 1.
pub(in crate::format) fn is_likely<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let (mut count, mut highest, mut has_weights) = (0, 0, false);
    for text in lines.skip_while(|line| is_heading(line)) {
        match pair(Line { at: 0, text }) {
            // The first may be a header.
            Ok(_) if count == 0 => {}
            Ok([from, to]) if from != to => {
                let could_be_marks =
                    |vertex: &usize| vertex.to_string().chars().all(|digit| digit <= '1');
                highest = [from, to]
                    .into_iter()
                    .filter(|vertex| !could_be_marks(vertex))
                    .fold(highest, usize::max);
            }
            _ => return false,
        }
        let mut more = fields(text).skip(2).map_while(whole_number);
        has_weights |= more.next().is_some();
        count += 1;
        if more.next().is_some() {
            return false;
        }
    }
    // Three columns of small numbers are more often a board of several states.
    highest > if has_weights { 4 } else { 1 }
}

/// `None` if there is no edge.
pub(in crate::format) fn read(
    text: &mut Text<impl Read>,
    options: &Options,
) -> Result<Option<Found>, Fault> {
    let (mut first, mut edges) = (None, Vec::new());
    while let Some(line) = text.trimmed_line() {
        let is_blank = fields(line.text).next().is_none();
        if is_comment(line.text) || is_blank || (first.is_none() && is_heading(line.text)) {
            continue;
        }
        match first {
            None => first = Some((line.at, pair(line)?)),
            Some(_) => edges.push(within_limit(line.at, pair(line)?)?),
        }
    }
    let Some((at, [n, m])) = first else { return Ok(None) };

    let mut notes = Vec::new();
    let (_, after_first) = numbering(&edges);
    let is_header = m == edges.len() && after_first <= n && n > 0;
    if !is_header {
        if !edges.is_empty() && after_first <= n && after_first < m {
            notes.push(Note::new(
                "the first line was read as an edge; a header would count the edges that follow",
            ));
        }
        edges.push(within_limit(at, [n, m])?);
    }
    let (lowest, named) = numbering(&edges);
    if lowest == 0 {
        notes.push(Note::new("the vertices count from 0, so vertex 0 is button 1"));
    }
    let vertices = if is_header { n } else { named };
    let edges = edges.into_iter().map(|edge| edge.map(|vertex| vertex - lowest));
    let puzzle = Panel::check_switches("lights", vertices)
        .and_then(|()| graph(vertices, edges, options))
        .map_err(|error| Fault::new(at, error))?;
    Ok(Some(Found { at, level: Level::new(puzzle), notes }))
}

fn within_limit(at: usize, edge: [usize; 2]) -> Result<[u16; 2], Fault> {
    match edge.into_iter().find(|&vertex| vertex > Panel::MAX_SWITCHES) {
        Some(vertex) => Err(Fault::too_large(
            at,
            format!("vertex {vertex} is past the limit of {} vertices", Panel::MAX_SWITCHES),
        )),
        None => Ok(edge.map(|vertex| vertex as u16)),
    }
}

/// The number of the first vertex, and how many there are up to the highest that is named.
fn numbering(edges: &[[u16; 2]]) -> (u16, usize) {
    let vertices = edges.as_flattened();
    let lowest = u16::from(!vertices.contains(&0));
    (lowest, vertices.iter().max().map_or(0, |&highest| usize::from(highest - lowest) + 1))
}
