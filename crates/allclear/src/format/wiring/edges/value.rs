//! A graph as a program holds it.

use std::collections::HashSet;
use std::iter::once;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Map, Number, Value};

use super::adjacency::of_matrix;
use super::vertices::NamedGraph;
use crate::format::drawing::{ProgramLists, Written};
use crate::format::{Format, Options, from_json};
use crate::{ErrorKind, Level, Place, PuzzleError};

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a vertex, which is a number or a string")]
enum Name {
    Text(String),
    Number(Number),
}

/// A third item could be a weight or follow an id, so only a map of attributes is passed over.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected just the two ends of an edge, each a number or a string")]
enum Edge {
    Plain(Name, Name),
    WithAttributes(
        Name,
        Name,
        #[expect(dead_code, reason = "only its type matters")] Map<String, Value>,
    ),
}

/// Edges are a list of pairs. Adjacency maps each vertex to its neighbours, or is a matrix.
pub(in crate::format) fn of_value(
    json: &str,
    format: Format,
    options: &Options,
) -> Result<Level, PuzzleError> {
    let name = |name| match name {
        Name::Text(text) => text,
        Name::Number(number) => number.to_string(),
    };
    let groups: Vec<Vec<String>> = if format == Format::Edges {
        let ends = |(Edge::Plain(from, to) | Edge::WithAttributes(from, to, _))| {
            vec![name(from), name(to)]
        };
        from_json::<Vec<_>>(json)?.into_iter().map(ends).collect()
    } else if json.starts_with('{') {
        let group = |(vertex, others): (_, Vec<_>)| {
            once(vertex).chain(others.into_iter().map(name)).collect()
        };
        from_json::<IndexMap<_, _>>(json)?.into_iter().map(group).collect()
    } else {
        let rows = from_json::<Vec<_>>(json)?.into_iter().enumerate().map(row);
        return of_matrix(&rows.collect::<Result<Vec<_>, _>>()?, options)?.level(options);
    };
    let mut graph = NamedGraph::default();
    for names in &groups {
        if names[1..].iter().collect::<HashSet<_>>().len() < names.len() - 1 {
            let message = "a vertex has a neighbour twice, so these lists could be the rows of a matrix; name each once, or give the rows alone";
            return Err(PuzzleError::ambiguous(message));
        }
        graph.add(names.iter().map(String::as_str)).map_err(|(_, error)| error)?;
    }
    graph.level(options)
}

fn row((index, ProgramLists(row)): (usize, ProgramLists)) -> Result<Vec<u8>, PuzzleError> {
    match row {
        Written::Bytes(entries) if entries.iter().all(|&entry| entry <= 1) => Ok(entries),
        _ => {
            let message =
                "expected a square matrix of 0 and 1, or a map from each vertex to its neighbours";
            Err(PuzzleError::new(ErrorKind::Syntax, message)
                .with_place(Place::Value(format!("[{index}]"))))
        }
    }
}
