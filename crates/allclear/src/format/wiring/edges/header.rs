//! Tells the line that may head a list of edges from the edges themselves.

use super::Records;
use super::record::{GraphLine, is_missing, number};
use super::vertices::NamedGraph;
use crate::PuzzleError;
use crate::format::grid::say_header;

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

/// What a line above the edges is.
pub(super) enum Heading {
    /// It is no line of words, but an edge or a count.
    None,
    /// It is a title, or a header of two columns.
    Words,
    /// It is a header that shows which two columns hold an edge's ends.
    Columns([usize; 2]),
}

/// A line is a heading if the caller says so, if it has the usual names of the ends, or if it is words
/// above numbers.
pub(super) fn heading<'a>(
    first: &GraphLine<'a>,
    mut below: impl Records<'a>,
    header: Option<bool>,
) -> Result<Heading, PuzzleError> {
    if header == Some(false) || first.as_counts().is_some() {
        return Ok(Heading::None);
    }
    let column =
        |name: &str| first.fields.iter().position(|field| field.eq_ignore_ascii_case(name));
    let named = ENDS.iter().find_map(|ends| Some([column(ends[0])?, column(ends[1])?]));
    if header.is_none() {
        let words: Vec<_> = first
            .fields
            .iter()
            .filter(|field| !is_missing(field) && number(field).is_none())
            .collect();
        let is_named_again =
            below.clone().any(|other| other.fields.iter().any(|field| words.contains(&field)));
        if first.words() == 0
            || words.is_empty()
            || first.has_attributes
            || is_named_again
            || (named.is_none() && below.clone().next().is_none())
        {
            return Ok(Heading::None);
        }
        let is_over_numbers = below.clone().all(|other| other.words() == 0);
        if named.is_none() && !(first.words() == 2 && is_over_numbers) {
            return Err(doubt(first));
        }
    }
    let is_weight = |name: &str| name.eq_ignore_ascii_case("weight");
    match (named, &first.fields[..]) {
        (Some(ends), _) => Ok(Heading::Columns(ends)),
        // An empty corner stands above an index.
        (None, ["", _, _]) => Ok(Heading::Columns([1, 2])),
        (None, [_] | [_, _]) => Ok(Heading::Words),
        (None, [_, _, third]) if is_weight(third) => Ok(Heading::Columns([0, 1])),
        _ if below.next().is_some_and(|next| next.fields.len() <= 2) => Ok(Heading::Words),
        _ => Err(PuzzleError::ambiguous_at(
            first.line.at,
            "this header does not say which two columns are the ends of an edge; name them `source` and `target`",
        )),
    }
}

/// Under a header with no columns after the ends, a further field may be a piece of a name.
pub(super) fn check_widths<'a>(
    header: &GraphLine<'a>,
    ends: [usize; 2],
    mut records: impl Records<'a>,
) -> Result<(), PuzzleError> {
    let width = header.fields.len();
    let wider =
        ends.contains(&(width - 1)).then(|| records.find(|record| record.fields.len() > width));
    let message = "this line has more fields than the header; put a name that has a separator in quotes, or name the other columns";
    wider.flatten().map_or(Ok(()), |record| Err(PuzzleError::ambiguous_at(record.line.at, message)))
}

/// Whether a first line `n m` could count the vertices and the edges of the graph that follows it.
pub(super) fn could_count([n, m]: [usize; 2], graph: &NamedGraph<'_>) -> bool {
    let (vertices, edges) = (graph.vertices.len(), graph.edges.len());
    // Some files list each edge in both directions.
    let fits = (edges == m || edges == 2 * m) && vertices <= n && n > 0;
    // A header would look like this if its list had been cut short.
    let is_cut_short = (1..m).contains(&edges)
        && graph
            .span()
            .is_some_and(|span| span <= n && (span < m || !(graph.has(n) || graph.has(m))));
    fits || is_cut_short
}

/// Refuses a graph that does not have the vertices and the edges that its header counts.
pub(super) fn check_counts(
    at: usize,
    [n, m]: [usize; 2],
    graph: &NamedGraph<'_>,
) -> Result<(), PuzzleError> {
    let (vertices, edges) = (graph.vertices.len(), graph.edges.len());
    let message = if edges < m {
        format!(
            "this line counts {m} edges, but {edges} follow, so the list may be cut short; if it is whole, correct the count"
        )
    } else if edges != m && edges != 2 * m {
        format!("this line counts {m} edges, but {edges} follow")
    } else if vertices > n {
        format!("this line counts {n} vertices, but the edges name {vertices}")
    } else {
        return Ok(());
    };
    Err(PuzzleError::syntax_at(at, message))
}

pub(super) fn doubt(record: &GraphLine<'_>) -> PuzzleError {
    PuzzleError::ambiguous_at(record.line.at, "this line could be a header, or a part of the graph")
        .with_remedy(say_header())
}
