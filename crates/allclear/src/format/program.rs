//! A program's own value: documents, lists of rows, or a graph.
//!
//! JSON only carries the value here. It is deserialized as what it is, and never read as a file
//! would be, so it has no titles, headers or counts.

use serde::de::DeserializeOwned;

use super::document::{Document, json::cause};
use super::drawing::{Path, ProgramLists, Written};
use super::reader::check_format;
use super::wiring::edges;
use super::{Format, Options};
use crate::{ErrorKind, Level, Place, PuzzleError};

/// The puzzles of a value that is written as JSON.
///
/// | value | is |
/// |---|---|
/// | an object, or a list of them | puzzle documents |
/// | a list of rows, or of such lists | boards, starts or matrices, as [`Options`] say |
/// | with [`Format::Edges`], a list of pairs | a graph |
/// | with [`Format::Adjacency`], an object of lists, or a square matrix of 0 and 1 | a graph |
///
/// ```
/// use allclear::format::{Options, read_value};
///
/// assert_eq!(read_value("[[1, 0], [0, 1]]", &Options::default())?.len(), 1);
/// let error = read_value("[[1, 0], [0]]", &Options::default()).unwrap_err();
/// assert_eq!(error.to_string(), "at [1]: expected a row of 2 cells, found 1");
/// # Ok::<(), allclear::PuzzleError>(())
/// ```
///
/// # Errors
///
/// At the first puzzle that is bad. Its place is the subscripts that lead to it.
pub fn read_value(json: &str, options: &Options) -> Result<Vec<Level>, PuzzleError> {
    levels(json.trim_start(), options).map_err(|error| options.blame(error))
}

fn levels(json: &str, options: &Options) -> Result<Vec<Level>, PuzzleError> {
    let has_documents = json.trim_start_matches(['[', ' ', '\n']).starts_with('{');
    let format = match options.from {
        Some(format @ (Format::Edges | Format::Adjacency)) => format,
        _ if has_documents => Format::Json,
        None => Format::Grid,
        Some(format @ (Format::Grid | Format::Matrix)) => format,
        Some(format) => {
            return Err(PuzzleError::invalid(
                "from",
                format!("{format} is text, but this is a list"),
            ));
        }
    };
    check_format(format, options)?;
    if options.header == Some(true) {
        return Err(PuzzleError::invalid(
            "header",
            "only text has a header, so cut it off this list",
        ));
    }
    let locate = |item| move |error, path: Path<'_>| path.place(item, error);
    match format {
        Format::Edges | Format::Adjacency => Ok(vec![edges::of_value(json, format, options)?]),
        Format::Json if json.starts_with('{') => {
            Ok(vec![from_json::<Document>(json)?.level(options, locate(None))?])
        }
        Format::Json => {
            let documents = from_json::<Vec<Document>>(json)?.into_iter().enumerate();
            documents
                .map(|(index, document)| document.level(options, locate(Some(index))))
                .collect()
        }
        _ => match &from_json::<ProgramLists>(json)?.0 {
            lists if *lists == Written::EMPTY => {
                Err(PuzzleError::new(ErrorKind::Empty, "no puzzle in the input"))
            }
            lists @ Written::List(boards) if options.has_boards(lists) => {
                let read = |(index, board)| options.listed(board, None, locate(Some(index)));
                boards.iter().enumerate().map(read).collect()
            }
            board => Ok(vec![options.listed(board, None, locate(None))?]),
        },
    }
}

/// Deserializes a program's value, whose JSON its user has never seen.
///
/// # Errors
///
/// If it is no `T`. The place is the subscripts that lead to the cause.
pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, PuzzleError> {
    serde_json::from_str(json).map_err(|error| {
        // Keeping track of the path takes time, so that is left until it is needed.
        let tracked =
            serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(json));
        let path = tracked.err().map(|error| error.path().to_string());
        let path = path.as_deref().map_or("", |path| path.trim_end_matches(['.', '?']));
        PuzzleError::new(ErrorKind::Syntax, cause(&error))
            .with_place((!path.is_empty()).then(|| Place::Value(path.to_owned())))
    })
}
