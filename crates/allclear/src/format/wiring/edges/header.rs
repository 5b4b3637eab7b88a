//! Tells the line that may head a list of edges from the edges themselves.

use std::iter::once;

use super::record::{Record, is_missing, number};
use super::{Records, graph_of};
use crate::{PuzzleError, Setting};

/// What tables call the two ends of an edge.
const ENDS: [[&str; 2]; 7] = [
    ["source", "target"],
    ["from", "to"],
    ["src", "dst"],
    ["node1", "node2"],
    ["node_1", "node_2"],
    ["vertex1", "vertex2"],
    ["id1", "id2"],
];

pub(super) enum Header {
    /// It counts the vertices and the edges.
    Counts([usize; 2]),
    /// It shows which two columns hold an edge's ends.
    Columns([usize; 2]),
    /// It is a title, or names just two columns.
    Words,
}

/// The first line is a header if the caller says so, if it has the usual names of the ends, or if it is
/// words above numbers. If it only could be one, the caller must say.
pub(super) fn header<'a>(
    first: &Record<'a>,
    mut below: impl Records<'a>,
    is_told: Option<bool>,
) -> Result<Option<Header>, PuzzleError> {
    match is_told {
        None if below.clone().next().is_some_and(|next| next.fields.len() < 2) => return Ok(None),
        None if !could_head(first, below.clone()) => return Ok(None),
        None if !is_plain(first, below.clone()) => return Err(doubt(first)),
        Some(false) => return Ok(None),
        None | Some(true) => {}
    }
    Ok(Some(match (named_ends(first), &first.fields[..]) {
        _ if let Some(counts) = first.as_counts() => Header::Counts(counts),
        (Some(ends), _) => Header::Columns(ends),
        // An empty corner stands above an index.
        (None, ["", _, _]) => Header::Columns([1, 2]),
        (None, _) if first.words() == 0 => {
            return Err(first
                .line
                .expected("a header that counts the vertices and then the edges"));
        }
        (None, [_, _, third]) if third.eq_ignore_ascii_case("weight") => Header::Columns([0, 1]),
        (None, names)
            if names.len() <= 2 || below.next().is_some_and(|next| next.fields.len() <= 2) =>
        {
            Header::Words
        }
        (None, _) => {
            let message = "this header does not say which two columns are the ends of an edge; name them `source` and `target`";
            return Err(PuzzleError::ambiguous_at(first.line.at, message));
        }
    }))
}

/// Whether the line below a header is so like one that the first may be only a title.
pub(super) fn is_likely<'a>(second: &Record<'a>, below: impl Records<'a>) -> bool {
    (second.as_counts().is_some() || is_plain(second, below.clone())) && could_head(second, below)
}

fn named_ends(record: &Record<'_>) -> Option<[usize; 2]> {
    let column = |name| record.fields.iter().position(|field| field.eq_ignore_ascii_case(name));
    ENDS.iter().find_map(|&[from, to]| Some([column(from)?, column(to)?]))
}

fn is_plain<'a>(first: &Record<'a>, mut below: impl Records<'a>) -> bool {
    let is_word = |field: &&str| field.contains(char::is_alphabetic) && !field.contains('=');
    named_ends(first).is_some()
        || (first.fields.iter().take(2).all(is_word) && below.all(|other| other.words() == 0))
}

/// A header counts what is below it, or has words that never occur again.
pub(super) fn could_head<'a>(first: &Record<'a>, mut below: impl Records<'a>) -> bool {
    let Some([n, m]) = first.as_counts() else {
        let is_word = |field: &&&str| !is_missing(field) && number(field).is_none();
        let words: Vec<_> = first.fields.iter().filter(is_word).collect();
        let is_named = named_ends(first).is_some();
        let is_new = |other: Record<'a>| {
            (is_named && other.fields == first.fields)
                || !other.fields.iter().any(|field| words.contains(&field))
        };
        let is_alone = below.clone().next().is_none() && !is_named;
        return first.words() > 0
            && !words.is_empty()
            && !first.has_attributes
            && !is_alone
            && below.all(is_new);
    };
    if m > 0 && heads_several(once(first.clone()).chain(below.clone())) {
        return true;
    }
    let Ok(graph) = graph_of(below, [0, 1]) else { return false };
    let (vertices, edges) = (graph.vertices.len(), graph.edges.len());
    // Some files list each edge in both directions.
    let fits = (edges == m || edges == 2 * m) && vertices <= n && n > 0;
    // A header would look like this if its list had been cut short.
    let is_within = |span| span <= n && (span < m || !(graph.has(n) || graph.has(m)));
    // Or the count may be one out, as it is above a closing `0 0`.
    let is_near = edges.abs_diff(m) == 1
        && edges > 1
        && graph.span().is_some_and(|span| span <= n + usize::from(graph.has(0)));
    fits || is_near || ((1..m).contains(&edges) && graph.span().is_some_and(is_within))
}

/// Whether the lines could be graphs that each have a line `n m`, as a contest's cases do.
fn heads_several<'a>(mut records: impl Records<'a>) -> bool {
    while let Some(header) = records.next() {
        let counts = header.as_counts().filter(|&[n, m]| (n == 0) == (m == 0));
        let Some([n, m]) = counts else { return false };
        let is_within = |edge: &Record<'_>| {
            edge.fields.iter().take(2).all(|end| number(end).is_some_and(|vertex| vertex <= n))
        };
        if records.by_ref().take(m).take_while(is_within).count() < m {
            return false;
        }
    }
    true
}

pub(super) fn doubt(record: &Record<'_>) -> PuzzleError {
    PuzzleError::ambiguous_at(record.line.at, "this line could be a header, or a part of the graph")
        .with_remedy(Setting::Header.say_which())
}
