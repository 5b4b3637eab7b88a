//! The kinds of puzzle together, for code that handles more than one.

use crate::counters::Counters;
use crate::land::Land;
use crate::panel::Panel;

/// A land or a panel.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Puzzle {
    /// Infected Land.
    Land(Land),
    /// Security Panel, Lights Out, or a set of switches.
    Panel(Panel),
}

/// Which of the two puzzles something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Infected Land.
    Land,
    /// Security Panel, Lights Out, or a set of switches.
    Panel,
}

impl Puzzle {
    /// Which of the two this is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Land(_) => Kind::Land,
            Self::Panel(_) => Kind::Panel,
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

/// A puzzle of any kind, including those that [`Puzzle`] has no variant for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnyPuzzle {
    /// A land or a panel.
    Board(Puzzle),
    /// Counters.
    Counters(Counters),
}

impl From<Puzzle> for AnyPuzzle {
    fn from(board: Puzzle) -> Self {
        Self::Board(board)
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
pub struct Level<P = Puzzle> {
    /// The puzzle.
    pub puzzle: P,
    /// Its name, which may hold any characters.
    pub name: Option<String>,
    /// The fewest moves, as claimed.
    pub par: Option<usize>,
    /// Any data of the author's own, which is only carried along.
    pub meta: Option<Box<serde_json::Value>>,
}

impl Level {
    /// A level with no name and no par.
    pub fn new(puzzle: impl Into<Puzzle>) -> Self {
        Self::from(puzzle.into())
    }
}

impl<P> From<P> for Level<P> {
    #[inline]
    fn from(puzzle: P) -> Self {
        Self { puzzle, name: None, par: None, meta: None }
    }
}

impl<P> Level<P> {
    /// Converts the puzzle, and keeps the rest.
    #[inline]
    pub fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Level<Q> {
        Level { puzzle: convert(self.puzzle), name: self.name, par: self.par, meta: self.meta }
    }

    /// Like [`map`](Self::map), for a conversion that can fail.
    ///
    /// # Errors
    ///
    /// If it does.
    pub fn try_map<Q, E>(self, convert: impl FnOnce(P) -> Result<Q, E>) -> Result<Level<Q>, E> {
        Ok(Level { puzzle: convert(self.puzzle)?, name: self.name, par: self.par, meta: self.meta })
    }
}
