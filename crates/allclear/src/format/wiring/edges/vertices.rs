//! The vertices that a list names, and the order in which they become buttons.

use std::borrow::Cow;

use indexmap::IndexMap;
use unicode_normalization::UnicodeNormalization;

use super::record::{is_missing, number};
use crate::error::quoted;
use crate::format::Options;
use crate::format::text::STRAY_BYTE;
use crate::format::wiring::graph;
use crate::panel::Panel;
use crate::{ErrorKind, Labels, Level, PuzzleError};

const MAX_NAME_BYTES: usize = 1000;

/// A name that cannot be a vertex, and why.
pub(super) type BadName<'a> = (&'a str, PuzzleError);

/// A number is the same vertex however it is printed, and so is a word with an accent, which may be
/// one character or two.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Vertex<'a> {
    Number(usize),
    Word(Cow<'a, str>),
}

impl<'a> Vertex<'a> {
    pub(super) fn new(field: &'a str) -> Self {
        let word = || if field.is_ascii() { field.into() } else { field.nfc().collect() };
        number(field).map_or_else(|| Self::Word(word()), Self::Number)
    }
}

/// A graph whose vertices are indexed in the order in which they first occur.
#[derive(Default)]
pub(super) struct NamedGraph<'a> {
    /// Each vertex, and how it was first spelt.
    pub(super) vertices: IndexMap<Vertex<'a>, &'a str>,
    pub(super) edges: Vec<[u16; 2]>,
}

impl<'a> NamedGraph<'a> {
    /// Joins the first of these vertices to each of the others.
    pub(super) fn add(&mut self, names: impl Iterator<Item = &'a str>) -> Result<(), BadName<'a>> {
        let mut first = None;
        for name in names {
            let index = self.index(name).map_err(|error| (name, error))?;
            self.edges.extend(first.map(|first| [first, index]));
            first = first.or(Some(index));
        }
        Ok(())
    }

    fn index(&mut self, field: &'a str) -> Result<u16, PuzzleError> {
        let vertex = Vertex::new(field);
        if let Some(index) = self.vertices.get_index_of(&vertex) {
            return Ok(index as u16);
        }
        // Two names that differ only in their stray bytes would become one vertex, and one with a control
        // character would be another vertex than it seems.
        if is_missing(field)
            || field.contains(|mark: char| mark == STRAY_BYTE || mark.is_control())
            || field.len() > MAX_NAME_BYTES
        {
            let message = format!("expected the name of a vertex, found {}", quoted(field));
            return Err(PuzzleError::new(ErrorKind::Syntax, message));
        }
        check_count(self.vertices.len() + 1)?;
        Ok(self.vertices.insert_full(vertex, field).0 as u16)
    }

    pub(super) fn has(&self, number: usize) -> bool {
        self.vertices.contains_key(&Vertex::Number(number))
    }

    /// How many vertices there are if they count from 1, or from 0 if there is one, with no gaps.
    /// `None` if some vertex is a word.
    pub(super) fn span(&self) -> Option<usize> {
        match self.vertices.keys().max() {
            Some(Vertex::Word(_)) => None,
            Some(Vertex::Number(highest)) => Some(highest.saturating_add(self.has(0).into())),
            None => Some(0),
        }
    }

    /// Refuses a graph that does not have the vertices and the edges that its header, at `at`, counts.
    pub(super) fn counted(self, [n, m]: [usize; 2], at: usize) -> Result<Self, PuzzleError> {
        let (vertices, edges) = (self.vertices.len(), self.edges.len());
        let message = if edges != m && edges != 2 * m {
            let advice = ", so the list may be cut short; if it is whole, correct the count";
            format!(
                "this line counts {m} edges, but {edges} follow{}",
                if edges < m { advice } else { "" }
            )
        } else if vertices > n {
            format!("this line counts {n} vertices, but the edges name {vertices}")
        } else {
            return self.filled(n).map_err(|error| error.at_offset(at));
        };
        Err(PuzzleError::syntax_at(at, message))
    }

    /// Adds vertices with no edge until there are `count`. They get the lowest numbers that are free, so
    /// a header's `n` gives just the vertices from 1 to `n`.
    pub(super) fn filled(mut self, count: usize) -> Result<Self, PuzzleError> {
        check_count(count)?;
        for number in 1..=count {
            if self.vertices.len() < count {
                self.vertices.entry(Vertex::Number(number)).or_default();
            }
        }
        Ok(self)
    }

    /// Its switches. If the vertices are all numbers, the buttons are in their rising order.
    pub(super) fn level(&self, options: &Options) -> Result<Level, PuzzleError> {
        let mut order = self.vertices.clone();
        if order.is_empty() {
            let message = "no puzzle in the input: the graph has no vertices";
            return Err(PuzzleError::new(ErrorKind::Empty, message));
        }
        if self.span().is_some() {
            order.sort_unstable_keys();
        }
        let buttons: Vec<_> =
            self.vertices.keys().filter_map(|vertex| order.get_index_of(vertex)).collect();
        let edges = self.edges.iter().map(|edge| edge.map(|end| buttons[usize::from(end)] as u16));
        let name = |(vertex, &spelling): (&Vertex<'_>, &&str)| match vertex {
            Vertex::Number(number) => number.to_string(),
            Vertex::Word(_) => spelling.to_owned(),
        };
        let names = || Labels::new(order.iter().map(name));
        let labels = options.labels.clone().map_or_else(names, Ok)?;
        graph(order.len(), edges, &Options { labels: Some(labels), ..options.clone() })
    }
}

pub(super) fn check_count(vertices: usize) -> Result<(), PuzzleError> {
    if vertices <= Panel::MAX_SWITCHES {
        return Ok(());
    }
    let message = format!("this passes the limit of {} vertices", Panel::MAX_SWITCHES);
    Err(PuzzleError::new(ErrorKind::TooLarge, message))
}
