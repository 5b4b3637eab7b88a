//! One graph, as an edge on each line or as a vertex and its neighbours on each line.
//!
//! The vertices are the names that occur, and they become the labels of the buttons.

mod header;
mod likeness;
mod record;
mod vertices;

use super::graph;
use crate::format::entry::Found;
use crate::format::error::TextFault;
use crate::format::text::{LineSpan, Text};
use crate::format::{Format, Options};
use crate::panel::Panel;
use crate::{Labels, Remedy};
pub(in crate::format) use likeness::is_likely;
use record::{GraphLine, number};
use std::collections::HashSet;
use vertices::{NamedGraph, too_many_vertices};

/// Each title costs a pass over the list, so no more than these are looked for.
const MAX_HEADINGS: usize = 16;

/// A graph, and the number of vertices that its header gives, or 0.
type CountedGraph<'a> = (NamedGraph<'a>, usize);

/// `None` if the input has no vertex.
pub(in crate::format) fn read(
    text: &mut Text<'_>,
    format: Format,
    options: &Options,
) -> Result<Option<Found>, TextFault> {
    load(text)?;
    let whole = LineSpan { at: 0, text: text.slice(0..text.end()) };
    let lines = whole.text.lines().map(move |line| whole.part(line));
    let records = lines.filter_map(GraphLine::parse);
    let Some(first) = records.clone().next() else { return Ok(None) };
    let at = first.line.at;

    let mut preface = records.clone().skip_while(|record| record.fields[0] == "c");
    let problem =
        preface.next().and_then(|record| Some((record.line.at, problem_counts(record.line.text)?)));
    let (named, count) = if let Some((at, counts)) = problem {
        dimacs(at, counts, preface)?
    } else {
        let skipped = columns_before_source(records.clone());
        let records = records.map(move |mut record| {
            record.fields.drain(..skipped.min(record.fields.len() - 1));
            record
        });
        list(records, format == Format::Edges, options.header)?
    };
    if named.vertices.is_empty() && count == 0 {
        return Ok(None);
    }
    if count > Panel::MAX_SWITCHES {
        return Err(too_many_vertices(at));
    }
    let (names, buttons) = named.buttons(count);
    let edges = named.edges.iter().map(|edge| edge.map(|vertex| buttons[usize::from(vertex)]));
    let level = Labels::new(names).and_then(|labels| {
        let labels = options.labels.clone().or(Some(labels));
        graph(buttons.len(), edges, &Options { labels, ..options.clone() })
    });
    Ok(Some(Found::new(at, level.map_err(|error| TextFault::new(at, error))?)))
}

/// Reads the whole input, since its last line may decide what its first is. A list that is far past
/// the limit is refused without that.
fn load(text: &mut Text<'_>) -> Result<(), TextFault> {
    let mut names = HashSet::new();
    while let Some(line) = text.trimmed_line() {
        let Some(record) = GraphLine::parse(line) else { continue };
        // The second field is a vertex in every layout, even after an index or the `e` of DIMACS.
        if let Some(&name) = record.fields.get(1).filter(|&&name| !names.contains(name)) {
            names.insert(name.to_owned());
            if names.len() > 2 * Panel::MAX_SWITCHES {
                return Err(too_many_vertices(line.at));
            }
        }
    }
    Ok(())
}

/// Whether a line is the `p edge 5 4` of DIMACS, or the `p tw 5 4` of PACE.
pub(in crate::format) fn is_problem_line(line: &str) -> bool {
    problem_counts(line).is_some()
}

fn problem_counts(line: &str) -> Option<[usize; 2]> {
    const NO_GRAPHS: [&str; 3] = ["cnf", "wcnf", "hs"];
    match line.strip_prefix('p')?.split_whitespace().take(4).collect::<Vec<_>>()[..] {
        [name, n, m]
            if line[1..].starts_with(char::is_whitespace)
                && number(name).is_none()
                && !NO_GRAPHS.contains(&name) =>
        {
            Some([number(n)?, number(m)?])
        }
        _ => None,
    }
}

/// `records` follow the `p` line, which is at `at`. A letter before a line's fields says what it is.
fn dimacs<'a>(
    at: usize,
    counts @ [n, _]: [usize; 2],
    records: impl Iterator<Item = GraphLine<'a>>,
) -> Result<CountedGraph<'a>, TextFault> {
    let mut graph = NamedGraph::default();
    for mut record in records {
        match record.fields[0] {
            // These are a comment, and the weight or the position of a vertex.
            "c" | "n" | "v" => continue,
            "e" | "a" => drop(record.fields.remove(0)),
            _ => {}
        }
        let is_stray = |field: &&&str| number(field).is_none_or(|vertex| vertex > n);
        if let Some(stray) = record.fields.iter().take(2).find(is_stray) {
            return Err(record.line.part(stray).expected(format_args!("a vertex from 1 to {n}")));
        }
        graph.add(&record, true)?;
    }
    header::check_counts(at, counts, &graph)?;
    Ok((graph, n))
}

/// How many columns of a table stand before its edges, as an index or a margin does.
fn columns_before_source<'a>(records: impl Iterator<Item = GraphLine<'a>>) -> usize {
    let is_row = |record: &GraphLine<'_>| {
        record.fields.len() > 1 && record.line.text.contains([',', ';', '\t'])
    };
    let rows: Vec<_> = records.take(MAX_HEADINGS).filter(is_row).collect();
    let Some(first) = rows.first() else { return 0 };
    let is_source = |field: &&str| {
        ["source", "src", "from"].iter().any(|name| name.eq_ignore_ascii_case(field))
    };
    let margin =
        |record: &GraphLine<'_>| record.fields.iter().take_while(|field| field.is_empty()).count();
    let common_margin = rows.iter().map(margin).min().unwrap_or(0);
    // An empty cell before words is the corner above an index, and before a number it is a lost vertex.
    let is_header = first.fields.iter().all(|field| field.parse::<f64>().is_err());
    let skipped = first.fields.iter().position(is_source).unwrap_or(if is_header {
        margin(first)
    } else {
        common_margin
    });
    if skipped + 2 <= first.fields.len() { skipped } else { 0 }
}

fn list<'a>(
    mut records: impl Iterator<Item = GraphLine<'a>> + Clone,
    is_edge_list: bool,
    header: Option<bool>,
) -> Result<CountedGraph<'a>, TextFault> {
    let mut heading_width = 0;
    for _ in 0..MAX_HEADINGS {
        let mut below = records.clone();
        let Some(first) = below.next() else { break };
        // A `no` is about this line, unless it is a title above the line that is in doubt.
        let is_denied = header == Some(false)
            && first.fields.len() > 1
            && list(below.clone(), is_edge_list, None).is_ok();
        // A table has one header, so a doubtful line below one of its own width is an edge.
        let header = if first.fields.len() == heading_width { Some(false) } else { header };
        if is_denied || !header::is_heading(&first, &below, is_edge_list, header)? {
            break;
        }
        (records, heading_width) = (below, first.fields.len());
    }
    let Some(first) = records.next() else { return Ok(CountedGraph::default()) };
    if is_edge_list && likeness::is_adjacency_list(&first, records.clone()) {
        let message = "these lines look like a vertex and its neighbours, and not like edges";
        return Err(TextFault::ambiguous(first.line.at, message)
            .with_remedy(Remedy::ReadAs(Format::Adjacency)));
    }
    // A `yes` has been used up if a line of words was the header.
    let header = header.filter(|&is_header| !is_header || heading_width < 2);

    let mut graph = NamedGraph::default();
    if first.as_counts().is_some() || header == Some(true) {
        records.clone().try_for_each(|record| graph.add(&record, is_edge_list))?;
        match first.as_counts() {
            Some(counts) if is_edge_list && header::is_count(&first, counts, &graph, header)? => {
                header::check_counts(first.line.at, counts, &graph)?;
                return Ok((graph, counts[0]));
            }
            // A header of one number, or of two above neighbours, begins with the count of vertices.
            _ if header == Some(true) => {
                let count = number(first.fields[0]).filter(|_| first.fields.len() <= 2);
                return Ok((graph, count.unwrap_or(0)));
            }
            Some([n, _])
                if !is_edge_list
                    && header.is_none()
                    && likeness::could_count(n, &graph, records.clone()) =>
            {
                return Err(header::doubt(&first));
            }
            _ => graph = NamedGraph::default(),
        }
    }
    std::iter::once(first)
        .chain(records)
        .try_for_each(|record| graph.add(&record, is_edge_list))?;
    Ok((graph, 0))
}
