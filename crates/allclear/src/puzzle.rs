//! The kinds of puzzle together, for code that handles more than one.

use crate::counters::Counters;
use crate::land::Land;
use crate::panel::Panel;
use crate::solvable::Solvable;
use crate::view::View;
use crate::{Answer, BadMove, Budget, Census, CensusError, FullAnswer, SetupTooLarge, Solution};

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
