//! The one table of settings.
//!
//! A row declares a key of puzzle documents. Unless its scope says otherwise, that is also a flag, a
//! line above a bare grid, a Python keyword and a JavaScript option. The row's comment is the flag's
//! help, and its type says how a value is read and written. Documents are written in the order of
//! the rows, and checkpoints know a puzzle by that text, so rows that exist must keep their order.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer};

use super::drawing::Written;
use super::value::{
    Buttons, DocumentKind, LayoutPoint, Locked, Read, States, Value, Values, Write,
};
use super::{Format, Neighbourhood};
use crate::land::Rule;
use crate::panel::{Pattern, Press, Shape, Turn};
use crate::{Cell, Faces, Kind, Labels, Look, Marks, PuzzleError, Remedy, Size, Words};
use DocumentKind::{Counters, Land, Panel, Switches};

mod declare;

declare::settings! {
    /// Switches that are wired by their shape: ring, hexagon, triangle or lines
    Shape: pub shape: Shape = rule("SHAPE", &[Switches]);
    /// Rows and columns, or the lights of a ring, or those on a side of a hexagon or a triangle
    Size: pub size: Size = rule("RxC", &[Land, Panel, Switches]);
    /// The rows of the board
    Grid: pub(crate) grid: Written = part(&[Land, Panel]);
    /// The state of each light
    Start: pub(crate) start: Written = part(&[Switches]);
    /// The lights that each button moves, with commas between the buttons, such as '1 -2, 2 3, 3'; a minus is the other way
    Buttons: pub buttons: Buttons = rule("WIRING", &[Switches, Counters]);
    /// A land's Life-like rule, such as B36/S23
    Rule: pub rule: Rule = rule("RULE", &[Land]).by_default("B3/S23");
    /// What a press changes: cross, x, box, knight, row-column, or rows such as '.*./***/.*.'
    Pattern: pub pattern: Pattern = rule("PATTERN", &[Panel]).by_default("cross");
    /// How many states a light has, or for switches how many each has, such as 3,4,6
    States: pub states: States = rule("K", &[Panel, Switches]).by_default("2");
    /// Join opposite edges into a torus
    Wrap: pub wrap: bool = rule(NO_VALUE, &[Land, Panel]).by_default("false");
    /// A panel's goal: off, on, same, one mark for every light, or written like the start, where ? is any state
    Goal: pub(crate) goal: Written = rule("GOAL", &[Panel, Switches, Counters]).by_default("off");
    /// Buttons that may not be pressed, by their numbers or their labels, such as 3,7
    Locked: pub(crate) locked: Locked = rule("BUTTONS", &[Panel, Switches]).by_default("none");
    /// Which buttons may be pressed: any, lit, alternate (lit and unlit in turn), or in-range (end stops)
    Press: pub press: Press = rule("RULE", &[Panel, Switches]).by_default("any");
    /// How a button turns: forward, both-ways, or any-amount, where a turn of any length is one move
    Turn: pub turn: Turn = rule("WAY", &[Panel, Switches]).by_default("forward");
    /// Where each light is drawn
    Layout: pub(crate) layout: Vec<LayoutPoint> = part(&[Switches]);
    /// How the states are typed, from state 0 on: a character each, or words with commas between them
    Marks: pub marks: Marks = rule("TEXT", &[Panel, Switches]);
    /// Whether the input's own start and goal are in marks, or are the states' numbers from 0
    Values: pub values: Values = rule("numbers|marks", &[Panel, Switches]).by_default("numbers");
    /// A name for each button, with commas between them
    Labels: pub labels: Labels = rule("NAMES", &[Switches, Counters]);
    /// How the playground draws a state
    Look: pub(crate) look: Look = part(&[Panel, Switches]);
    /// What the game calls its parts and its moves
    Words: pub(crate) words: Arc<Words> = part(&[Panel, Switches]);
    /// The sides of a solid puzzle, and the lights on each
    Faces: pub(crate) faces: Faces = part(&[Switches]);
    /// Whether the rows are drawn as columns, so that a hexagon stands on a corner
    Transposed: pub(crate) transposed: bool = part(&[Switches]);

    /// The format, if detection will not do: json, toml, contest, grid, rle, cells, flip, machines, edges, adjacency, graph6 or matrix
    From: pub from: Format = reading("FORMAT", ANY_KIND);
    /// The marks that mean lit or infected in a bare grid
    Lit: pub lit: String = reading("CHARS", ANY_KIND);
    /// Whether the first line of a table or an edge list is a header, where it could be either
    Header: pub header: bool = reading("yes|no", ANY_KIND);
    /// The vehicle's cell, counted from 1, for a Life pattern
    Vehicle: pub vehicle: Cell = reading("ROW,COL", &[Land]);
    /// Whether the button of a graph's vertex changes its own light (closed) or not (open)
    Neighbourhood: pub neighbourhood: Neighbourhood = reading("closed|open", ANY_KIND);
    /// Read each edge as one way, so that a button changes its own light and those that it points to
    Directed: pub directed: bool = reading(NO_VALUE, ANY_KIND).by_default("false");
    /// Read an Advent of Code machine as the counters in its braces, in place of its lights
    Counters: pub counters: bool = reading(NO_VALUE, &[Counters]).by_default("false");
}

const ANY_KIND: &[DocumentKind] = &[Land, Panel, Switches, Counters];
/// The flag stands alone, and means `true`.
const NO_VALUE: &str = "";

/// Where a [`Setting`] may be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// It is a part of the puzzle that only a document can hold.
    Part,
    /// It is a rule of the puzzle, which a document, a line above a grid or the caller may give.
    Rule,
    /// It says how to read an input, so only the caller gives it.
    Reading,
}

/// What the table says of a setting, besides its name, its type and its help.
#[derive(Clone, Copy)]
struct Declaration {
    scope: Scope,
    value_name: &'static str,
    kinds: &'static [DocumentKind],
    default: Option<&'static str>,
}

const fn part(kinds: &'static [DocumentKind]) -> Declaration {
    Declaration { scope: Scope::Part, ..rule(NO_VALUE, kinds) }
}

const fn rule(value_name: &'static str, kinds: &'static [DocumentKind]) -> Declaration {
    Declaration { scope: Scope::Rule, value_name, kinds, default: None }
}

const fn reading(value_name: &'static str, kinds: &'static [DocumentKind]) -> Declaration {
    Declaration { scope: Scope::Reading, ..rule(value_name, kinds) }
}

impl Declaration {
    /// A setting that has this value changes nothing, so any kind of puzzle may be given it.
    const fn by_default(self, text: &'static str) -> Self {
        Self { default: Some(text), ..self }
    }
}

impl Setting {
    /// The setting that has this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|setting| setting.name() == name)
    }

    /// Where it may be given.
    pub const fn scope(self) -> Scope {
        self.declaration().scope
    }

    /// What stands for its value in a flag's help, unless the flag takes no value.
    pub fn value_name(self) -> Option<&'static str> {
        Some(self.declaration().value_name).filter(|&name| name != NO_VALUE)
    }

    /// The names of the kinds of document that it applies to.
    pub fn kind_names(self) -> impl Iterator<Item = &'static str> {
        self.declaration().kinds.iter().map(Into::into)
    }

    /// The advice to change it, which `lead` begins.
    pub(crate) fn remedy(self, lead: impl Into<Cow<'static, str>>) -> Remedy {
        Remedy::new(lead, self.name())
    }

    /// The advice to settle a doubt with it, which lists its values if it has only a few.
    pub(crate) fn say_which(self) -> Remedy {
        let values = self.value_name().unwrap_or("yes|no");
        self.remedy("say which with")
            .with_values(values.split('|').filter(|_| values.contains('|')))
    }

    pub(crate) fn applies_to(self, kind: DocumentKind) -> bool {
        self.declaration().kinds.contains(&kind)
    }

    pub(crate) const fn default_text(self) -> Option<&'static str> {
        self.declaration().default
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Options {
    /// The settings that have a value.
    pub fn given(&self) -> impl Iterator<Item = Setting> {
        crate::simd::bits::ones(self.given_bits()).map(|index| Setting::ALL[index])
    }
}
