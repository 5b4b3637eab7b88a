//! The vertices that a list names, and the order in which they become buttons.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::record::{GraphLine, is_missing, number};
use crate::format::error::TextFault;
use crate::format::text::STRAY_BYTE;
use crate::panel::Panel;

const MAX_NAME_BYTES: usize = 1000;

/// A number is the same vertex however it is printed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Vertex<'a> {
    Number(usize),
    Word(&'a str),
}

impl<'a> Vertex<'a> {
    pub(super) fn new(field: &'a str) -> Self {
        number(field).map_or(Self::Word(field), Self::Number)
    }
}

/// A graph whose vertices are indexed in the order in which they first occur.
#[derive(Default)]
pub(super) struct NamedGraph<'a> {
    pub(super) vertices: Vec<Vertex<'a>>,
    indices: HashMap<Vertex<'a>, u16>,
    /// An accented letter may be one character or two, so such names are also known by their
    /// composed form.
    composed: HashMap<String, u16>,
    pub(super) edges: Vec<[u16; 2]>,
}

impl<'a> NamedGraph<'a> {
    /// Joins the record's first vertex to those after it, of which an edge has just one.
    pub(super) fn add(&mut self, record: &GraphLine<'a>, is_edge: bool) -> Result<(), TextFault> {
        if is_edge && record.fields.len() < 2 {
            return Err(record.line.expected("an edge such as `1 2`"));
        }
        let from = self.index(record, record.fields[0])?;
        for field in record.fields[1..].iter().take(if is_edge { 1 } else { usize::MAX }) {
            let to = self.index(record, field)?;
            self.edges.push([from, to]);
        }
        Ok(())
    }

    fn index(&mut self, record: &GraphLine<'a>, field: &'a str) -> Result<u16, TextFault> {
        let vertex = Vertex::new(field);
        if let Some(&index) = self.indices.get(&vertex) {
            return Ok(index);
        }
        // Two names that differ only in their stray bytes would become one vertex.
        if is_missing(field) || field.contains(STRAY_BYTE) || field.len() > MAX_NAME_BYTES {
            return Err(record.line.part(field).expected("the name of a vertex"));
        }
        let mut index = self.vertices.len() as u16;
        if !field.is_ascii() {
            index = *self.composed.entry(field.nfc().collect()).or_insert(index);
        }
        if usize::from(index) == Panel::MAX_SWITCHES {
            return Err(too_many_vertices(record.line.part(field).at));
        }
        self.indices.insert(vertex, index);
        if usize::from(index) == self.vertices.len() {
            self.vertices.push(vertex);
        }
        Ok(index)
    }

    pub(super) fn has(&self, number: usize) -> bool {
        self.indices.contains_key(&Vertex::Number(number))
    }

    pub(super) fn has_edge(&self, ends: [usize; 2]) -> bool {
        let [from, to] = ends.map(|end| self.indices.get(&Vertex::Number(end)).copied());
        let Some((from, to)) = from.zip(to) else { return false };
        self.edges.contains(&[from, to]) || self.edges.contains(&[to, from])
    }

    /// The vertices' numbers, unless some vertex is a word.
    fn numbers(&self) -> Option<Vec<usize>> {
        let number = |vertex: &Vertex<'_>| match *vertex {
            Vertex::Number(number) => Some(number),
            Vertex::Word(_) => None,
        };
        self.vertices.iter().map(number).collect()
    }

    /// How many vertices there are if they count from 1, or from 0 if there is one, with no gaps.
    pub(super) fn span(&self) -> Option<usize> {
        let highest = self.numbers()?.into_iter().max().unwrap_or(0);
        Some(highest.saturating_add(self.has(0).into()))
    }

    /// The name of each button, and the button of each vertex. Numbers are put in rising order.
    ///
    /// Vertices with no edge are added until there are `count`. They get the lowest numbers that are
    /// free, so a header's `n` gives just the vertices from 1 to `n`.
    pub(super) fn buttons(&self, count: usize) -> (Vec<String>, Vec<u16>) {
        let free = (1..).filter(|&number| !self.has(number)).map(Vertex::Number);
        let all = self.vertices.iter().copied().chain(free).take(count.max(self.vertices.len()));
        let mut order: Vec<_> = all.enumerate().collect();
        if self.numbers().is_some() {
            order.sort_unstable_by_key(|&(_, vertex)| match vertex {
                Vertex::Number(number) => number,
                Vertex::Word(_) => 0,
            });
        }
        let mut buttons = vec![0; order.len()];
        for (button, &(index, _)) in (0..).zip(&order) {
            buttons[index] = button;
        }
        let name = |(_, vertex)| match vertex {
            Vertex::Number(number) => number.to_string(),
            Vertex::Word(word) => word.to_owned(),
        };
        (order.into_iter().map(name).collect(), buttons)
    }
}

pub(super) fn too_many_vertices(at: usize) -> TextFault {
    TextFault::too_large(at, format!("this passes the limit of {} vertices", Panel::MAX_SWITCHES))
}
