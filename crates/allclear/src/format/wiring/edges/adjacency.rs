//! A vertex and its neighbours on each line, or a square matrix of 0 and 1.

use std::collections::HashSet;

use super::Records;
use super::header::{could_head, doubt};
use super::record::{Record, number};
use super::vertices::{NamedGraph, Vertex, check_count};
use crate::format::grid::has_known_key;
use crate::format::{Format, Options};
use crate::{ErrorKind, PuzzleError, Setting};

pub(super) fn read<'a>(
    records: impl Records<'a>,
    options: &Options,
) -> Result<NamedGraph<'a>, PuzzleError> {
    let mut below = records.clone();
    let Some(first) = below.next() else { return Ok(NamedGraph::default()) };
    let count =
        if is_matrix(records.clone()) { None } else { count(&first, &below, options.header)? };
    let records = records.skip(count.is_some().into());
    if is_matrix(records.clone()) {
        let rows: Vec<_> = records.filter_map(|record| matrix_row(&record)).collect();
        return of_matrix(&rows, options).map_err(|error| error.at_offset(first.line.at));
    }
    if could_be_weights(records.clone()) {
        let message = "this could be a matrix of weights; write 1 for each edge, or if it is an adjacency list, put a colon after each line's vertex";
        return Err(PuzzleError::ambiguous_at(first.line.at, message));
    }
    let is_delimited = records.clone().any(|record| record.has_delimiter);
    let (mut graph, mut owners) = (NamedGraph::default(), HashSet::new());
    let mut settings = Vec::new();
    for record in records.clone() {
        record.add_to(&mut graph, &record.fields)?;
        if !owners.insert(Vertex::new(record.fields[0])) || record.has_attributes {
            let message = "an adjacency list has one line for each vertex, with only its name and then its neighbours";
            let remedy =
                Setting::From.remedy("for a list of edges, use").with_values([Format::Edges]);
            return Err(PuzzleError::syntax_at(record.line.at, message).with_remedy(remedy));
        }
        // A maze may well have a vertex `goal`, but then other lines name it too.
        if record.has_colon
            && !record.is_quoted(record.fields[0])
            && has_known_key(record.line.text)
        {
            settings.push(record.clone());
        }
        if !has_plain_name(&record, is_delimited) {
            return Err(record
                .line
                .expected("a vertex and its neighbours as in `a: b, c`, or a name in quotes"));
        }
        let mut neighbours = HashSet::new();
        if let Some(again) =
            record.fields[1..].iter().find(|field| !neighbours.insert(Vertex::new(field)))
        {
            return Err(record.line.part(again).expected("each neighbour once, with no weights"));
        }
    }
    for setting in settings {
        if !records.clone().any(|record| record.fields[1..].contains(&setting.fields[0])) {
            return Err(setting.line.expected("no setting, and a vertex of this name in quotes"));
        }
    }
    if owners.len() < graph.vertices.len() {
        records.into_iter().try_for_each(|record| check_neighbours(&record, &owners))?;
    }
    graph.filled(count.unwrap_or(0)).map_err(|error| error.at_offset(first.line.at))
}

/// Refuses a neighbour that has no line of its own, if it could be a list, a weight or a remark, as
/// `(2, 3)`, `b c` and `b:5` could.
fn check_neighbours(record: &Record<'_>, owners: &HashSet<Vertex<'_>>) -> Result<(), PuzzleError> {
    let has_line = |name: &str| owners.contains(&Vertex::new(name));
    let is_plain = |name: &str| {
        let is_marked =
            name.contains(|mark: char| mark.is_ascii_punctuation() && !"_-'".contains(mark));
        (record.is_quoted(name) || !is_marked) && !name.split([' ', ',']).any(has_line)
    };
    let is_vertex = |name: &&&str| match [record.fields[0], name].map(number) {
        _ if has_line(name) => true,
        [Some(_), Some(_)] => true,
        [None, None] => is_plain(name),
        _ => false,
    };
    let Some(odd) = record.fields[1..].iter().find(|name| !is_vertex(name)) else { return Ok(()) };
    let message = "this could be a vertex, or a list, a weight or a remark; if it is a vertex, give it a line of its own";
    Err(PuzzleError::ambiguous_at(record.line.part(odd).at, message))
}

/// Whether a line's vertex is named as its neighbours are, unlike in `1:2,3`, `a -> b, c`, `Vertex 1: 2, 3` and
/// `Le Mans: Old Town`.
fn has_plain_name(record: &Record<'_>, is_delimited: bool) -> bool {
    let name = record.fields[0];
    let has_prefix = record.words() < record.fields.len().min(2)
        && name.ends_with(|mark: char| mark.is_ascii_digit());
    let is_cut_otherwise = name.contains(' ') && (has_prefix || !is_delimited);
    let has_link = [":", "->", "→", " - ", "--"].iter().any(|link| name.contains(link));
    record.is_quoted(name) || name.starts_with('(') || !(has_link || is_cut_otherwise)
}

/// The number of vertices, or 0, if the first line is a header.
fn count<'a>(
    first: &Record<'a>,
    below: &impl Records<'a>,
    header: Option<bool>,
) -> Result<Option<usize>, PuzzleError> {
    let numbers: Option<Vec<_>> = first.fields.iter().map(|field| number(field)).collect();
    let (lines, fields) = below
        .clone()
        .fold((0, 0), |(lines, fields), record| (lines + 1, fields + record.fields.len()));
    let numbers = numbers
        .filter(|numbers| numbers.len() <= 4 && lines > 0 && !first.has_colon)
        .unwrap_or_default();
    // METIS has a line `n m`, and then for each vertex its neighbours alone, perhaps with weights.
    let is_metis = match numbers[..] {
        [n, m] => lines <= n && fields == 2 * m,
        [n, m, _, ..] => {
            lines == n && fields >= 2 * m && first.fields[2].chars().all(|digit| digit <= '1')
        }
        _ => false,
    };
    let is_words = first.words() == first.fields.len().min(2)
        || (first.words() > 0 && below.clone().all(|record| record.words() == 0));
    match (header, &numbers[..]) {
        (Some(false), _) => Ok(None),
        _ if is_metis => {
            let message =
                "this looks like a METIS file, which is not read; begin each line with its vertex";
            let remedy = Setting::Header.remedy("if each line does, use").with_values(["no"]);
            Err(PuzzleError::ambiguous_at(first.line.at, message).with_remedy(remedy))
        }
        (Some(true), _) => Ok(Some(numbers.first().copied().unwrap_or(0))),
        (None, &[n] | &[n, _]) if lines == n => Err(doubt(first)),
        (None, []) if is_words && !first.has_colon && could_head(first, below.clone()) => {
            Err(doubt(first))
        }
        (None, _) => Ok(None),
    }
}

/// With three lines or more of nothing but 0 and 1, they cannot each begin with another vertex.
pub(super) fn is_matrix<'a>(mut records: impl Records<'a>) -> bool {
    records.clone().nth(2).is_some()
        && records.all(|record| matrix_row(&record).is_some_and(|row| row.len() > 2))
}

/// Whether the lines are a square with 0 all down its diagonal, as a table of distances is.
fn could_be_weights<'a>(records: impl Records<'a>) -> bool {
    let mut rows = records.enumerate();
    let size = rows.clone().next().map_or(0, |(_, first)| first.fields.len());
    let fits = |(row, record): (usize, Record<'_>)| {
        let is_zero = |field: &&str| field.parse() == Ok(0.0);
        !record.has_colon
            && record.fields.len() == size
            && record.fields.get(row).is_some_and(is_zero)
    };
    size > 2 && rows.clone().all(fits) && rows.nth(size - 1).is_some()
}

fn matrix_row(record: &Record<'_>) -> Option<Vec<u8>> {
    let entry = |field: &str| number(field).filter(|&entry| entry <= 1).map(|entry| entry as u8);
    match record.fields[..] {
        [together] => together.split_inclusive(|_| true).map(entry).collect(),
        _ => record.fields.iter().copied().map(entry).collect(),
    }
}

/// The graph of a matrix, whose vertices count from 0. Each edge goes from its row to its column.
pub(super) fn of_matrix<'a>(
    rows: &[Vec<u8>],
    options: &Options,
) -> Result<NamedGraph<'a>, PuzzleError> {
    let count = rows.len();
    check_count(count)?;
    if let Some(row) = rows.iter().find(|row| row.len() != count) {
        let message = format!(
            "an adjacency matrix is square, but this has {count} rows, and one of {} entries",
            row.len()
        );
        return Err(PuzzleError::new(ErrorKind::Invalid, message));
    }
    let pairs = (0..count).flat_map(|from| (0..count).map(move |to| [from, to]));
    let edges = pairs.filter(|&[from, to]| rows[from][to] == 1);
    if options.directed.is_none() && edges.clone().any(|[from, to]| rows[to][from] == 0) {
        let message = "this matrix is not symmetric, so its edges could go one way or both";
        return Err(PuzzleError::ambiguous(message).with_remedy(Setting::Directed.say_which()));
    }
    let edges = edges.map(|edge| edge.map(|vertex| vertex as u16)).collect();
    let vertices = (0..count).map(|number| (Vertex::Number(number), "")).collect();
    Ok(NamedGraph { vertices, edges })
}
