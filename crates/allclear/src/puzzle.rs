//! The kinds of puzzle together, for code that handles more than one.

use std::sync::Arc;

use crate::counters::Counters;
use crate::land::Land;
use crate::panel::Panel;
use crate::solvable::Solvable;
use crate::view::View;
use crate::{
    Answer, BadMove, Budget, Census, CensusError, Faces, FullAnswer, Labels, Look, Marks, Meta,
    SetupTooLarge, Solution, Words,
};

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

/// Evaluates `$body` with `$kind` bound to the land, the panel or the counters of a puzzle.
macro_rules! with_kind {
    ($puzzle:expr, $kind:ident => $body:expr) => {
        match $puzzle {
            $crate::Puzzle::Land($kind) => $body,
            $crate::Puzzle::Panel($kind) => $body,
            $crate::Puzzle::Counters($kind) => $body,
        }
    };
}
pub(crate) use with_kind;

impl Puzzle {
    /// Finds the fewest moves, or a proof that there are none. If the budget ends first, the answer has
    /// the best so far and a lower bound.
    ///
    /// ```
    /// use allclear::{Budget, Puzzle, land::Land};
    ///
    /// let puzzle = Puzzle::from(".##/.#./@##".parse::<Land>()?);
    /// assert_eq!(puzzle.solve(&Budget::default())?.optimal().unwrap().length(), 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a panel's equations alone would pass the budget's memory limit.
    pub fn solve(&self, budget: &Budget) -> Result<Answer<Solution>, SetupTooLarge> {
        with_kind!(self, kind => Ok(kind.solve(budget)?.map(Solution::from)))
    }

    /// Like [`solve`](Self::solve), and then counts the shortest solutions and lists up to `most`.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    pub fn solve_all(
        &self,
        most: usize,
        budget: &Budget,
    ) -> Result<FullAnswer<Solution>, SetupTooLarge> {
        with_kind!(self, kind => {
            let (answer, all) = kind.solve_all(most, budget)?;
            Ok((answer.map(Solution::from), all.map(|all| all.map(Solution::from))))
        })
    }

    /// The number of moves that [`solve`](Self::solve) would give, which is quicker at contest sizes.
    pub fn fewest_moves(&self, budget: &Budget) -> Answer<usize> {
        with_kind!(self, kind => kind.fewest_moves(budget))
    }

    /// How many starts of its board need each number of moves. Counters have only one start, and so
    /// no census.
    pub fn census(&self, budget: &Budget) -> Option<Result<Census<Self>, CensusError>> {
        match self {
            Self::Land(land) => Some(land.census(budget).map(|census| census.map(Self::from))),
            Self::Panel(panel) => Some(panel.census(budget).map(|census| census.map(Self::from))),
            Self::Counters(_) => None,
        }
    }

    /// Whether an answer's solution or witness holds by the plain rules. Its bounds are not checked.
    pub fn agrees_with(&self, answer: &Answer<Solution>) -> bool {
        if let Answer::Impossible(proof) = answer {
            return with_kind!(self, kind => kind.accepts(proof));
        }
        answer.moves().is_none_or(|solution| match (self, solution) {
            (Self::Land(land), Solution::Moves(moves)) => land.is_solved_by(moves),
            (Self::Panel(panel), Solution::Presses(presses)) => panel.is_solved_by(presses),
            (Self::Counters(counters), Solution::Counts(counts)) => counters.is_solved_by(counts),
            _ => false,
        })
    }

    /// Reads moves without playing them. Their names are compass points for a land, and otherwise the
    /// numbers of buttons, from 1.
    ///
    /// # Errors
    ///
    /// At the first name that is no move.
    pub fn read_moves(
        &self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Solution, BadMove> {
        with_kind!(self, kind => kind.read_moves(names.into_iter()).map(Solution::from))
    }

    /// The puzzle that is left after the moves with these [names](Self::read_moves).
    ///
    /// ```
    /// use allclear::{Puzzle, Size, panel::Panel};
    ///
    /// let puzzle = Puzzle::from(Panel::grid(Size::new(1, 3)).build()?);
    /// let left = puzzle.after(["1"])?;
    /// assert_eq!(left.unsolved_after(["1", "2"])?, None);
    /// assert_eq!(left.unsolved_after(["3"])?.unwrap(), "light 2 (row 1, column 2) stays off");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the first move that the rules do not allow.
    pub fn after(&self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, BadMove> {
        with_kind!(self, kind => kind.play(names.into_iter()).map(Self::from))
    }

    /// What those moves leave unsolved, in words, or `None` if they solve the puzzle.
    ///
    /// # Errors
    ///
    /// At the first move that the rules do not allow.
    pub fn unsolved_after(
        &self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Option<String>, BadMove> {
        with_kind!(self, kind => kind.unsolved_after(names.into_iter()))
    }

    /// What to draw of it, and its legal moves.
    #[inline]
    pub fn view(&self) -> &dyn View {
        with_kind!(self, kind => kind)
    }

    /// The panel, for what only a panel has, such as a witness or a nearest ending.
    #[inline]
    pub fn as_panel(&self) -> Option<&Panel> {
        if let Self::Panel(panel) = self { Some(panel) } else { None }
    }

    /// The counters, for what only counters have, such as a rank with no modulus.
    pub fn as_counters(&self) -> Option<&Counters> {
        if let Self::Counters(counters) = self { Some(counters) } else { None }
    }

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
    /// How those states are drawn.
    pub look: Option<Look>,
    /// What its game calls its parts and its moves.
    pub words: Option<Arc<Words>>,
    /// The sides that the lights of switches are on, if it is a solid puzzle.
    pub faces: Option<Faces>,
    /// Whether the rows of switches are drawn as columns, so that a hexagon stands on a corner.
    pub is_transposed: bool,
}

impl Level {
    /// A level with no name and no par.
    #[inline]
    pub fn new(puzzle: impl Into<Puzzle>) -> Self {
        Self {
            puzzle: puzzle.into(),
            name: None,
            par: None,
            meta: None,
            labels: None,
            marks: None,
            look: None,
            words: None,
            faces: None,
            is_transposed: false,
        }
    }

    /// What the buttons are called, if not by their numbers: their labels, or else the rows and
    /// columns of [lines](crate::panel::Shape::Lines).
    pub fn button_names(&self) -> Option<Labels> {
        let Puzzle::Panel(panel) = &self.puzzle else { return self.labels.clone() };
        self.labels.clone().or_else(|| panel.shape().and_then(|(shape, size)| shape.labels(size)))
    }

    /// Like [`Puzzle::after`], in its game's word for a light.
    ///
    /// # Errors
    ///
    /// At the first move that the rules do not allow.
    pub fn after(
        &self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Puzzle, BadMove> {
        let Puzzle::Panel(panel) = &self.puzzle else { return self.puzzle.after(names) };
        let noun = Words::for_a_light(self.words.as_deref());
        panel.play_in_words(names.into_iter(), noun).map(Puzzle::from)
    }

    /// Like [`Puzzle::unsolved_after`], in its game's word for a light, and with states shown by their marks.
    ///
    /// # Errors
    ///
    /// At the first move that the rules do not allow.
    pub fn unsolved_after(
        &self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Option<String>, BadMove> {
        let Puzzle::Panel(panel) = &self.puzzle else { return self.puzzle.unsolved_after(names) };
        let noun = Words::for_a_light(self.words.as_deref());
        Ok(panel
            .play_in_words(names.into_iter(), noun)?
            .wrong_light_in_words(noun, self.marks.as_ref()))
    }

    /// Another start for the same board. It keeps how that is named and drawn, and nothing else.
    #[must_use]
    pub fn with_puzzle(&self, puzzle: impl Into<Puzzle>) -> Self {
        let (labels, marks) = (self.labels.clone(), self.marks.clone());
        let (words, faces) = (self.words.clone(), self.faces.clone());
        let (look, is_transposed) = (self.look, self.is_transposed);
        Self { labels, marks, look, words, faces, is_transposed, ..Self::new(puzzle) }
    }
}
