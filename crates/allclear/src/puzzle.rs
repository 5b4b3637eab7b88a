//! The kinds of puzzle together, for code that handles more than one.

use crate::counters::Counters;
use crate::land::Land;
use crate::panel::Panel;
use crate::{Labels, Marks, Meta};

/// A puzzle of any kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Puzzle {
    /// Infected Land.
    Land(Land),
    /// Security Panel, Lights Out, or a set of switches.
    Panel(Panel),
    /// Counters, which never wrap.
    Counters(Counters),
}

/// Which variant of [`Puzzle`] something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Infected Land.
    Land,
    /// Security Panel, Lights Out, or a set of switches.
    Panel,
    /// Counters, which never wrap.
    Counters,
}

impl Puzzle {
    /// Which variant this is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Land(_) => Kind::Land,
            Self::Panel(_) => Kind::Panel,
            Self::Counters(_) => Kind::Counters,
        }
    }

    /// A measure of its size: its cells, lights or counters, or its buttons if those are more.
    #[inline]
    pub fn cells(&self) -> usize {
        match self {
            Self::Land(land) => land.size().area(),
            Self::Panel(panel) => panel.light_count().max(panel.button_count()),
            Self::Counters(counters) => counters.goal().len().max(counters.button_count()),
        }
    }
}

impl From<Land> for Puzzle {
    fn from(land: Land) -> Self {
        Self::Land(land)
    }
}

impl From<Panel> for Puzzle {
    fn from(panel: Panel) -> Self {
        Self::Panel(panel)
    }
}

impl From<Counters> for Puzzle {
    fn from(counters: Counters) -> Self {
        Self::Counters(counters)
    }
}

/// A puzzle with what its author says of it.
///
/// With serde, it is a puzzle document:
///
/// ```
/// let document = r#"{"kind":"panel","par":1,"grid":["110"]}"#;
/// let level: allclear::Level = serde_json::from_str(document)?;
/// assert_eq!(level.par, Some(1));
/// assert_eq!(serde_json::to_string(&level)?, document);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its name, which may hold any characters.
    pub name: Option<String>,
    /// The fewest moves, as claimed.
    pub par: Option<usize>,
    /// Any data of the author's own, which is only carried along.
    pub meta: Option<Meta>,
    /// A name for each button of switches or counters.
    pub labels: Option<Labels>,
    /// How the states of a panel's lights are typed.
    pub marks: Option<Marks>,
}

impl Level {
    /// A level with no name and no par.
    #[inline]
    pub fn new(puzzle: impl Into<Puzzle>) -> Self {
        Self { puzzle: puzzle.into(), name: None, par: None, meta: None, labels: None, marks: None }
    }

    /// Another start for the same board. It keeps the labels and the marks, and nothing else.
    #[must_use]
    pub fn with_puzzle(&self, puzzle: impl Into<Puzzle>) -> Self {
        Self { labels: self.labels.clone(), marks: self.marks.clone(), ..Self::new(puzzle) }
    }
}
