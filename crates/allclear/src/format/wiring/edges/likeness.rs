//! What a list looks like when it has been given as something else.

use std::collections::HashMap;

use super::record::{GraphLine, number};
use super::vertices::{NamedGraph, Vertex};
use crate::format::text::LineSpan;

/// Whether lines that make no board look like edges: pairs of different numbers, some above 1.
pub(in crate::format) fn is_likely<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let records = lines.filter_map(|text| GraphLine::parse(LineSpan { at: 0, text }));
    let (mut highest, mut has_weights) = (0, false);
    for (index, record) in records.skip_while(|record| record.words() > 0).enumerate() {
        let numbers: Vec<_> =
            record.fields.iter().map_while(|field| number(field)).take(4).collect();
        match numbers[..] {
            // The first line may be a header.
            [_, _] | [_, _, _] if index == 0 => {}
            [from, to] | [from, to, _] if from != to => {
                let could_be_marks =
                    |vertex: &usize| vertex.to_string().chars().all(|digit| digit <= '1');
                highest = [from, to]
                    .into_iter()
                    .filter(|vertex| !could_be_marks(vertex))
                    .fold(highest, usize::max);
            }
            _ => return false,
        }
        has_weights |= numbers.len() == 3;
    }
    // Three columns of small numbers are more often a board of several states.
    highest > if has_weights { 4 } else { 1 }
}

/// Whether the fields after each pair would be lost neighbours, rather than weights or other data.
///
/// In an adjacency list no vertex has two lines, and no line names a vertex twice. A list of weighted
/// edges can be like that too, so lines of three fields each must also all name each other.
pub(super) fn is_adjacency_list<'a>(
    first: &GraphLine<'a>,
    below: impl Iterator<Item = GraphLine<'a>>,
) -> bool {
    // The first line may be a header `n m`.
    let first = Some(first.clone()).filter(|first| first.as_counts().is_none());
    let mut neighbours: HashMap<Vertex<'_>, Vec<Vertex<'_>>> = HashMap::new();
    for record in first.into_iter().chain(below) {
        let vertex = Vertex::new(record.fields[0]);
        let others: Vec<_> = record.fields[1..].iter().map(|field| Vertex::new(field)).collect();
        let is_of_same_sort = |other: &Vertex<'_>| {
            matches!(other, Vertex::Number(_)) == matches!(vertex, Vertex::Number(_))
        };
        let is_data =
            others.iter().skip(1).any(|other| !is_of_same_sort(other) || *other == others[0]);
        if record.has_colon && !others.is_empty() {
            return true;
        }
        if record.has_attributes || is_data || neighbours.insert(vertex, others).is_some() {
            return false;
        }
    }
    let is_named_back = |(vertex, others): (&Vertex<'_>, &Vec<Vertex<'_>>)| {
        others.iter().all(|other| {
            other != vertex && neighbours.get(other).is_some_and(|back| back.contains(vertex))
        })
    };
    let counts = || neighbours.values().map(Vec::len);
    match (counts().min(), counts().max()) {
        (Some(2), Some(2)) => neighbours.iter().all(is_named_back),
        (Some(least), Some(most @ 2..)) => {
            least < most
                || neighbours.values().flatten().all(|other| neighbours.contains_key(other))
        }
        _ => false,
    }
}

/// Whether a first line that begins with `n` could count the vertices of the adjacency list below it.
pub(super) fn could_count<'a>(
    n: usize,
    graph: &NamedGraph<'_>,
    mut below: impl Iterator<Item = GraphLine<'a>>,
) -> bool {
    let has_own_line = |record: GraphLine<'_>| number(record.fields[0]) == Some(n);
    graph.vertices.len() == n && (!graph.has(n) || below.any(has_own_line))
}
