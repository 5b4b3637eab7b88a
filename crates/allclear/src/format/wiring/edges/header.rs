//! Tells the lines that may head a list of edges from the edges themselves.

use super::record::{GraphLine, is_missing};
use super::vertices::{NamedGraph, Vertex};
use crate::Remedy;
use crate::format::error::TextFault;

/// What tables call the two ends of an edge, less any number such as that of `node1`.
const COLUMN_NAMES: [&str; 16] = [
    "source", "src", "from", "start", "u", "a", "target", "dst", "to", "end", "v", "b", "node",
    "vertex", "id", "node_",
];

/// Whether a line with a word in it is a title or a table's header. `header` settles a doubt.
pub(super) fn is_heading<'a>(
    record: &GraphLine<'a>,
    below: &(impl Iterator<Item = GraphLine<'a>> + Clone),
    is_edge_list: bool,
    header: Option<bool>,
) -> Result<bool, TextFault> {
    let reach = if is_edge_list { 2 } else { usize::MAX };
    let words: Vec<_> = record
        .fields
        .iter()
        .take(reach)
        .filter(|&field| Vertex::new(field) == Vertex::Word(field))
        .collect();
    let is_damaged_edge = record.words() == 1 && words.iter().any(|word| is_missing(word));
    if record.words() == 0 || record.has_attributes || is_damaged_edge {
        return Ok(false);
    }
    if is_edge_list && record.fields.len() == 1 {
        return Ok(true);
    }
    let is_named_again =
        |other: GraphLine<'_>| other.fields.iter().take(reach).any(|field| words.contains(&field));
    if below.clone().any(is_named_again) {
        return Ok(false);
    }
    let is_column_name = |field: &&str| {
        let name = field.trim_end_matches(|mark: char| mark.is_ascii_digit());
        COLUMN_NAMES.iter().any(|known| known.eq_ignore_ascii_case(name))
    };
    let mut body =
        below.clone().skip_while(|other| other.words() == other.fields.len().min(2)).peekable();
    let is_over_numbers = body.peek().is_some() && body.all(|other| other.words() == 0);
    if record.words() == record.fields.len().min(2) {
        // `a b` and `u v` are as likely to be an edge of their own.
        let names_columns =
            record.fields.iter().take(2).all(|field| field.len() > 1 && is_column_name(field));
        if is_over_numbers || names_columns {
            return Ok(true);
        }
    } else if !is_over_numbers {
        return Ok(false);
    }
    // Its vertices may be joined to nothing else, or it may be the only line.
    let is_alone = below.clone().next().is_none();
    header.or(is_alone.then_some(false)).ok_or_else(|| doubt(record))
}

/// Whether a first line `n m` counts the vertices and the edges of the graph that follows it.
pub(super) fn is_count(
    record: &GraphLine<'_>,
    [n, m]: [usize; 2],
    graph: &NamedGraph<'_>,
    header: Option<bool>,
) -> Result<bool, TextFault> {
    let is_within_n = graph.span().is_some_and(|span| span <= n);
    let is_either = if m == graph.edges.len() && graph.vertices.len() <= n && n > 0 {
        let is_new_edge = graph.has(n) && graph.has(m) && n != m && !graph.has_edge([n, m]);
        // Ids that run past `n` make it likelier that `m` matches by chance.
        let could_be_edge = is_new_edge || (!is_within_n && (graph.has(n) || graph.has(m)));
        if !could_be_edge {
            return Ok(header.unwrap_or(true));
        }
        true
    } else {
        // A header would look like this if its list had been cut short.
        !graph.edges.is_empty() && is_within_n && graph.span().is_some_and(|span| span < m)
    };
    header.or((!is_either).then_some(false)).ok_or_else(|| doubt(record))
}

/// Refuses a graph that does not have the vertices and the edges that its header counts.
pub(super) fn check_counts(
    at: usize,
    [n, m]: [usize; 2],
    graph: &NamedGraph<'_>,
) -> Result<(), TextFault> {
    let (vertices, edges) = (graph.vertices.len(), graph.edges.len());
    // Some files count each edge in both directions.
    let message = if edges < m && 2 * edges != m {
        format!("this line counts {m} edges, but {edges} follow, so the list may be cut short")
    } else if vertices > n {
        format!("this line counts {n} vertices, but the edges name {vertices}")
    } else {
        return Ok(());
    };
    Err(TextFault::syntax(at, message))
}

pub(super) fn doubt(record: &GraphLine<'_>) -> TextFault {
    TextFault::ambiguous(record.line.at, "this line could be a header, or a part of the graph")
        .with_remedy(Remedy::SayHeader)
}
