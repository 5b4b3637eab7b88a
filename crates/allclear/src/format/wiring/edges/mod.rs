//! One graph, as its edges or as each vertex with its neighbours.
//!
//! The vertices are the names that occur, and they become the labels of the buttons.

mod adjacency;
mod dimacs;
mod header;
mod record;
mod value;
mod vertices;

use std::collections::HashSet;

use crate::format::entry::Found;
use crate::format::text::{LineSpan, Text};
use crate::format::{Format, Options};
use crate::{PuzzleError, Setting};
pub(in crate::format) use dimacs::is_problem_line;
use header::Heading;
use record::{GraphLine, is_missing, number};
pub(in crate::format) use value::of_value;
use vertices::{NamedGraph, check_count};

/// A graph, and the number of vertices that its header gives, or 0.
type CountedGraph<'a> = (NamedGraph<'a>, usize);

/// The lines of a list, which can be gone through again.
trait Records<'a>: Iterator<Item = GraphLine<'a>> + Clone {}

impl<'a, I: Iterator<Item = GraphLine<'a>> + Clone> Records<'a> for I {}

/// `None` if the input has nothing but comments.
pub(in crate::format) fn read(
    text: &mut Text<'_>,
    format: Format,
    options: &Options,
) -> Result<Option<Found>, PuzzleError> {
    load(text)?;
    let records = text.span(0..text.end()).lines().filter_map(GraphLine::parse);
    let Some(first) = records.clone().next() else { return Ok(None) };
    let at = first.line.at;
    if first.line.text.starts_with('[') {
        first.check_brackets(&first.fields)?;
    }
    let (graph, count) = match dimacs::read(records.clone()) {
        Some(counted) => counted?,
        None if format == Format::Edges => edge_list(records, options.header)?,
        None => adjacency::read(records, options)?,
    };
    Ok(Some(Found::new(at, graph.level(count, options).map_err(|error| error.at_offset(at))?)))
}

/// Reads the whole input, since its last line may decide what its first is. A list that is far past
/// the limit is refused without that.
fn load(text: &mut Text<'_>) -> Result<(), PuzzleError> {
    let mut names = HashSet::new();
    while let Some(line) = text.trimmed_line() {
        let Some(record) = GraphLine::parse(line) else { continue };
        // The second field is a vertex in every layout, even after an index or the `e` of DIMACS.
        if let Some(&name) = record.fields.get(1).filter(|&&name| !names.contains(name)) {
            names.insert(name.to_owned());
            check_count(names.len() / 2).map_err(|error| error.at_offset(line.at))?;
        }
    }
    Ok(())
}

fn edge_list<'a>(
    records: impl Records<'a>,
    header: Option<bool>,
) -> Result<CountedGraph<'a>, PuzzleError> {
    // A word alone cannot be an edge, so above the edges it is a title.
    let mut records = records
        .skip_while(|record| record.fields.len() == 1 && record.words() == 1 && !record.has_colon);
    let (mut ends, mut has_words) = (None, false);
    // A line of words that does not name the ends may be a title, with a header or a count below it.
    while ends.is_none() {
        let mut below = records.clone();
        let Some(first) = below.next() else { return Ok(CountedGraph::default()) };
        let heading = if has_words {
            header::heading(&first, below, None).unwrap_or(Heading::None)
        } else {
            header::heading(&first, below, header)?
        };
        match heading {
            Heading::None => break,
            Heading::Words => has_words = true,
            Heading::Columns(named) => {
                header::check_widths(&first, named, records.clone())?;
                ends = Some(named);
            }
        }
        records.next();
    }
    let mut below = records.clone();
    let counted =
        below.next().filter(|_| ends.is_none()).and_then(|first| Some((first.as_counts()?, first)));
    if ends.is_none() {
        check_extra_fields(records.clone().skip(counted.is_some().into()))?;
    }
    let ends = ends.unwrap_or([0, 1]);
    let graph_of = |records: &mut dyn Iterator<Item = GraphLine<'a>>| {
        let mut graph = NamedGraph::default();
        for record in records {
            let [Some(&from), Some(&to)] = ends.map(|end| record.fields.get(end)) else {
                return Err(record.line.expected("an edge such as `1 2`"));
            };
            record.add_to(&mut graph, &[from, to])?;
        }
        Ok(graph)
    };
    if let Some((counts @ [vertices, _], first)) = counted {
        let graph = graph_of(&mut below)?;
        let is_count = match (header, header::could_count(counts, &graph)) {
            (None, true) => return Err(header::doubt(&first)),
            // A `yes` may have been about the line of words.
            (Some(true), could_count) => could_count || !has_words,
            _ => false,
        };
        if is_count {
            header::check_counts(first.line.at, counts, &graph)?;
            return Ok((graph, vertices));
        }
    }
    Ok((graph_of(&mut records)?, 0))
}

/// Fields after a line's first two are passed over as the edge's data. With no header to say so, that
/// is refused where they could be vertices, as in an adjacency list or after a column of ids.
fn check_extra_fields<'a>(records: impl Records<'a>) -> Result<(), PuzzleError> {
    let mut longer =
        records.clone().filter(|record| record.fields.len() > 2 || record.has_colon).peekable();
    let Some(at) = longer.peek().map(|record| record.line.at) else { return Ok(()) };
    let could_be_vertices = longer.all(|record| {
        let is_number = |field: &&str| number(field).is_some();
        !record.has_attributes
            && !is_missing(record.fields[0])
            && record
                .fields
                .iter()
                .skip(2)
                .all(|field| is_number(field) == is_number(&record.fields[1]))
    });
    let (mut firsts, mut lengths) = (HashSet::new(), HashSet::new());
    let mut is_each_first_once = true;
    for record in records.clone() {
        is_each_first_once &= firsts.insert(record.fields[0]);
        lengths.insert(record.fields.len());
    }
    if !could_be_vertices
        || !(is_each_first_once || lengths.len() > 1 || adjacency::is_matrix(records))
    {
        return Ok(());
    }
    let message = "the fields after the first two could be more vertices; if they are not, put a header such as `source target weight` above them";
    let remedy = Setting::From.remedy("or else use").with_values([Format::Adjacency]);
    Err(PuzzleError::ambiguous_at(at, message).with_remedy(remedy))
}

/// Whether lines that make no board look like edges: pairs of different numbers, some above 1.
pub(in crate::format) fn is_likely<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let records = lines.filter_map(|text| GraphLine::parse(LineSpan { at: 0, text }));
    let mut has_high_vertex = false;
    for record in records.skip_while(|record| record.words() > 0) {
        match record.fields.iter().map_while(|field| number(field)).take(3).collect::<Vec<_>>()[..]
        {
            [from, to] if from != to || !has_high_vertex => {
                has_high_vertex |=
                    record.fields.iter().take(2).any(|field| field.contains(|digit| digit > '1'));
            }
            _ => return false,
        }
    }
    has_high_vertex
}
