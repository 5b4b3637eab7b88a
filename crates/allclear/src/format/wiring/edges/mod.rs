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
use record::{Record, number};
pub(in crate::format) use value::of_value;
use vertices::{NamedGraph, check_count};

const DIRECTED: [&str; 3] = ["directed", "digraph", "asym"];

/// The lines of a list, which can be gone through again.
trait Records<'a>: Iterator<Item = Record<'a>> + Clone {}

impl<'a, I: Iterator<Item = Record<'a>> + Clone> Records<'a> for I {}

pub(in crate::format) fn read(
    text: &mut Text<'_>,
    options: &Options,
) -> Result<Found, PuzzleError> {
    let is_adjacency = options.from == Some(Format::Adjacency);
    // A vertex with one neighbour or none may have no delimiter on its own line.
    let is_delimited = load(text, options)? && is_adjacency;
    let records =
        text.span(0..text.end()).lines().filter_map(move |line| Record::parse(line, is_delimited));
    let at = records.clone().next().map_or(0, |first| first.line.at);
    let graph = match dimacs::read(records.clone()) {
        Some(graph) => graph?,
        None if is_adjacency => adjacency::read(records, options)?,
        None => edge_list(records, options.header)?,
    };
    Ok(Found::new(at, graph.level(options).map_err(|error| error.at_offset(at))?))
}

/// Reads the whole input, since its last line may decide what its first is. A list that is far past
/// the limit is refused without that. Returns whether any line has delimiters.
fn load(text: &mut Text<'_>, options: &Options) -> Result<bool, PuzzleError> {
    let (mut names, mut has_delimiters) = (HashSet::new(), false);
    while let Some(line) = text.trimmed_line() {
        if options.directed.is_none() {
            check_undirected(line)?;
        }
        let Some(record) = Record::parse(line, false) else { continue };
        has_delimiters |= record.has_delimiter;
        if line.text.starts_with('[') {
            record.check_names(&record.fields)?;
        }
        record.check_direction(options.directed)?;
        // The second field is a vertex in every layout, even after an index or the `e` of DIMACS.
        if let Some(&name) = record.fields.get(1).filter(|&&name| !names.contains(name)) {
            names.insert(name.to_owned());
            check_count(names.len() / 2).map_err(|error| error.at_offset(line.at))?;
        }
    }
    Ok(has_delimiters)
}

/// Refuses a line that calls the graph directed, as those of SNAP, KONECT and Gephi do.
fn check_undirected(line: LineSpan<'_>) -> Result<(), PuzzleError> {
    let says_so = |word: &&str| DIRECTED.iter().any(|known| known.eq_ignore_ascii_case(word));
    line.text.split(|mark: char| !mark.is_alphabetic()).find(says_so).map_or(Ok(()), |word| {
        let message = "this calls the graph directed, so an edge could go one way or both";
        let error = PuzzleError::ambiguous_at(line.part(word).at, message);
        Err(error.with_remedy(Setting::Directed.say_which()))
    })
}

fn edge_list<'a>(
    records: impl Records<'a>,
    has_header: Option<bool>,
) -> Result<NamedGraph<'a>, PuzzleError> {
    let mut below = records.clone();
    let Some(first) = below.next() else { return Ok(NamedGraph::default()) };
    match header::header(&first, below.clone(), has_header)? {
        None => without_columns(records, has_header == Some(false)),
        Some(Header::Counts(counts)) => graph_of(below, [0, 1])?.counted(counts, first.line.at),
        Some(Header::Words) => {
            let mut rest = below.clone();
            if rest.next().is_some_and(|second| header::is_likely(&second, rest)) {
                let message = "this could be a title above a header; if so, begin it with `#`, and if not, name the columns `source` and `target`";
                return Err(PuzzleError::ambiguous_at(first.line.at, message));
            }
            without_columns(below, false)
        }
        Some(Header::Columns(ends)) => {
            // A further field may be an index or a piece of a name, which would shift the ends.
            let width = first.fields.len();
            if let Some(wider) = below.clone().find(|record| record.fields.len() > width) {
                let message = "this line has more fields than the header; put a name that has a separator in quotes, or name the other columns";
                return Err(PuzzleError::ambiguous_at(wider.line.at, message));
            }
            if let Some(again) = below.clone().find(|record| record.fields == first.fields) {
                return Err(again
                    .line
                    .expected("an edge, as the input holds one graph with one header"));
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

/// The graph of lines that no header shows to be edges. Each must then be just two ends, perhaps with
/// data that cannot be taken for more vertices.
fn without_columns<'a>(
    records: impl Records<'a>,
    may_be_mixed: bool,
) -> Result<NamedGraph<'a>, PuzzleError> {
    let plain = records.clone().filter(|record| !record.has_attributes);
    let is_weight = |field: &&str| field.contains('.') && field.parse::<f64>().is_ok();
    let longer = plain
        .clone()
        .find(|record| record.has_colon || !record.fields.iter().skip(2).all(is_weight));
    if let Some(longer) = longer.filter(|longer| !is_table(plain.clone(), longer.fields.len())) {
        let message = "this line could be more than an edge; if it is one, put a header such as `source target weight` above the edges";
        let remedy = Setting::From.remedy("or else use").with_values([Format::Adjacency]);
        return Err(PuzzleError::ambiguous_at(longer.line.at, message).with_remedy(remedy));
    }
    let graph = graph_of(records, [0, 1])?;
    let ends_with_loop = graph.edges.last().is_some_and(|[from, to]| from == to);
    let closing = ends_with_loop.then(|| plain.clone().last()).flatten();
    let closing = closing.filter(|record| record.fields == ["0", "0"]);
    if !may_be_mixed
        && plain.clone().any(|record| record.words() == 0)
        && let Some(odd) = plain.clone().find(|record| record.words() > 0).or(closing)
    {
        let message = "among numbers, this line could be a title or an end mark, and not an edge";
        let remedy = Setting::Header.remedy("if every line is an edge, use").with_values(["no"]);
        return Err(PuzzleError::ambiguous_at(odd.line.at, message).with_remedy(remedy));
    }
    Ok(graph)
}

/// Whether each line has so many fields, and is neither a vertex with its neighbours, nor headed by an id,
/// nor a sentence such as `ann knows bob`.
fn is_table<'a>(mut records: impl Records<'a>, width: usize) -> bool {
    let is_row = |record: Record<'_>| {
        let has_weights = || record.fields[2..].iter().all(|field| field.parse::<f64>().is_ok());
        record.fields.len() == width
            && !record.has_colon
            && record.link.is_none()
            && (record.words() == 0 || (record.words() == 2 && has_weights()))
    };
    let mut firsts = HashSet::new();
    records.clone().all(is_row)
        && !adjacency::is_matrix(records.clone())
        && records.any(|record| !firsts.insert(record.fields[0]))
}

/// Whether lines that make no board look like edges: pairs of different numbers, some above 1.
pub(in crate::format) fn is_likely<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let records = lines.filter_map(|text| Record::parse(LineSpan { at: 0, text }, false));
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
