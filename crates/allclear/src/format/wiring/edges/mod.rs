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
use header::Header;
use record::{Record, is_missing, number};
pub(in crate::format) use value::of_value;
use vertices::{NamedGraph, check_count};

/// The lines of a list, which can be gone through again.
trait Records<'a>: Iterator<Item = Record<'a>> + Clone {}

impl<'a, I: Iterator<Item = Record<'a>> + Clone> Records<'a> for I {}

pub(in crate::format) fn read(
    text: &mut Text<'_>,
    options: &Options,
) -> Result<Found, PuzzleError> {
    load(text)?;
    let records = text.span(0..text.end()).lines().filter_map(Record::parse);
    let at = records.clone().next().map_or(0, |first| first.line.at);
    let graph = match dimacs::read(records.clone()) {
        Some(graph) => graph?,
        None if options.from == Some(Format::Adjacency) => adjacency::read(records, options)?,
        None => edge_list(records, options.header)?,
    };
    Ok(Found::new(at, graph.level(options).map_err(|error| error.at_offset(at))?))
}

/// Reads the whole input, since its last line may decide what its first is. A list that is far past
/// the limit is refused without that.
fn load(text: &mut Text<'_>) -> Result<(), PuzzleError> {
    let mut names = HashSet::new();
    while let Some(line) = text.trimmed_line() {
        let Some(record) = Record::parse(line) else { continue };
        if line.text.starts_with('[') {
            record.check_brackets(&record.fields)?;
        }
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
    has_header: Option<bool>,
) -> Result<NamedGraph<'a>, PuzzleError> {
    // A word alone cannot be an edge, so above the edges it is a title.
    let records = records.skip_while(|record| record.fields.len() == 1 && record.words() == 1);
    let mut below = records.clone();
    let Some(first) = below.next() else { return Ok(NamedGraph::default()) };
    match header::header(&first, below.clone(), has_header)? {
        None => without_columns(records),
        Some(Header::Counts(counts)) => without_columns(below)?.counted(counts, first.line.at),
        Some(Header::Words) => {
            let mut rest = below.clone();
            if rest.next().is_some_and(|second| header::is_likely(&second, rest)) {
                let message = "this could be a title above a header; if so, begin it with `#`, and if not, name the columns `source` and `target`";
                return Err(PuzzleError::ambiguous_at(first.line.at, message));
            }
            without_columns(below)
        }
        Some(Header::Columns(ends)) => {
            // Under a header with no columns after the ends, a further field may be a piece of a name.
            let width = first.fields.len();
            if ends.contains(&(width - 1))
                && let Some(wider) = below.clone().find(|record| record.fields.len() > width)
            {
                let message = "this line has more fields than the header; put a name that has a separator in quotes, or name the other columns";
                return Err(PuzzleError::ambiguous_at(wider.line.at, message));
            }
            graph_of(below, ends)
        }
    }
}

fn graph_of<'a>(
    records: impl Records<'a>,
    ends: [usize; 2],
) -> Result<NamedGraph<'a>, PuzzleError> {
    let mut graph = NamedGraph::default();
    for record in records {
        let [Some(&from), Some(&to)] = ends.map(|end| record.fields.get(end)) else {
            return Err(record.line.expected("an edge such as `1 2`"));
        };
        record.add_to(&mut graph, &[from, to])?;
    }
    Ok(graph)
}

/// Fields after a line's first two are passed over as the edge's data. With no header to say so, that
/// is refused where they could be vertices, as in an adjacency list or after a column of ids.
fn without_columns<'a>(records: impl Records<'a>) -> Result<NamedGraph<'a>, PuzzleError> {
    let could_be_vertices = |record: &Record<'_>| {
        let [first, second, others @ ..] = &record.fields[..] else { return true };
        let is_like_second = |field: &&str| number(field).is_some() == number(second).is_some();
        others.is_empty()
            || (!record.has_attributes() && !is_missing(first) && others.iter().all(is_like_second))
    };
    if let Some(longer) = records.clone().find(|record| record.fields.len() > 2)
        && records.clone().all(|record| could_be_vertices(&record))
    {
        let mut firsts = HashSet::new();
        let is_table = records.clone().all(|record| record.fields.len() == longer.fields.len());
        if !is_table
            || records.clone().all(|record| firsts.insert(record.fields[0]))
            || adjacency::is_matrix(records.clone())
        {
            let message = "the fields after the first two could be more vertices; if they are not, put a header such as `source target weight` above them";
            let remedy = Setting::From.remedy("or else use").with_values([Format::Adjacency]);
            return Err(PuzzleError::ambiguous_at(longer.line.at, message).with_remedy(remedy));
        }
    }
    graph_of(records, [0, 1])
}

/// Whether lines that make no board look like edges: pairs of different numbers, some above 1.
pub(in crate::format) fn is_likely<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let records = lines.filter_map(|text| Record::parse(LineSpan { at: 0, text }));
    let mut ends = records.skip_while(|record| record.words() > 0).map(|record| {
        let numbers = record.fields.into_iter().take_while(|field| number(field).is_some());
        <[&str; 2]>::try_from(numbers.collect::<Vec<_>>()).ok()
    });
    ends.clone().all(|pair| pair.is_some())
        && ends.any(|pair| {
            pair.is_some_and(|[from, to]| {
                from != to && [from, to].concat().contains(|digit| digit > '1')
            })
        })
}
