//! A board from one input, and its starts from another.

use std::sync::Arc;

use super::document::Document;
use super::draft::PanelDraft;
use super::drawing::{Drawing, Written};
use super::options::counters_have_no_start;
use super::value::{States, Values};
use super::{Format, Options};
use crate::panel::{Goal, Panel};
use crate::{Kind, Level, Marks, Puzzle, PuzzleError, Size};

/// The part of a puzzle that an input gives.
#[derive(Clone, Debug)]
pub(super) enum InputPart {
    Board,
    StartsFor(Arc<Board>),
}

#[derive(Debug)]
pub(super) struct Board {
    level: Level,
    states: Option<States>,
}

impl Options {
    /// The options for reading a board whose starts will [come apart](Self::starts_for) from it.
    ///
    /// A graph or a matrix states no goal. It is then to be cleared, as a drawn board is, and not lit.
    #[must_use]
    pub fn board_for_starts(self) -> Self {
        Self { part: Some(InputPart::Board), start: None, ..self }
    }

    /// The options for reading an input that holds only starts, each for this level's board.
    ///
    /// A start has a mark for each light, in one row or in the board's own rows. A land's start is a
    /// whole drawing, so a land gives only its rules.
    ///
    /// ```
    /// use allclear::format::{Options, Reader};
    ///
    /// let document = r#"{"kind": "switches", "shape": "triangle", "size": 2, "marks": "ABC"}"#;
    /// let options = Options::default().starts_for(&serde_json::from_str(document)?)?;
    /// let entry = Reader::new("A\nC B".as_bytes(), options).next().unwrap()?;
    /// assert_eq!(serde_json::to_value(entry.level)?["start"], "021");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the level is counters, which always start at 0.
    pub fn starts_for(self, level: &Level) -> Result<Self, PuzzleError> {
        let Self { rule, wrap, states, words, faces, transposed, .. } =
            Document::from_level(level).keys;
        let part = Some(InputPart::StartsFor(Board { level: level.clone(), states }.into()));
        match level.puzzle {
            Puzzle::Land(_) => Ok(Self { part, rule, wrap, ..self }),
            // The settings for a graph or a matrix were meant for the board's own input.
            Puzzle::Panel(_) => Ok(Self {
                part,
                words,
                faces,
                transposed,
                size: self.size.filter(|_| self.from != Some(Format::Matrix)),
                from: None,
                header: None,
                neighbourhood: None,
                directed: None,
                ..self
            }),
            Puzzle::Counters(_) => Err(counters_have_no_start()),
        }
    }

    fn board(&self) -> Option<&Board> {
        if let Some(InputPart::StartsFor(board)) = &self.part { Some(board) } else { None }
    }

    /// The kind of board that the input's starts are for, if it holds only starts.
    pub(super) fn board_kind(&self) -> Option<Kind> {
        self.board().map(|board| board.level.puzzle.kind())
    }

    /// That board, if it is a panel or switches.
    pub(super) fn lights_board(&self) -> Option<(&Level, &Panel)> {
        let level = &self.board()?.level;
        if let Puzzle::Panel(panel) = &level.puzzle { Some((level, panel)) } else { None }
    }

    /// The size of that board, if it is a panel.
    pub(super) fn board_size(&self) -> Option<Size> {
        self.lights_board()?.1.size()
    }

    /// The marks that are given, or else those of that board.
    pub(super) fn marks(&self) -> Option<&Marks> {
        self.marks.as_ref().or_else(|| self.board()?.level.marks.as_ref())
    }

    /// The states that are given, or else those of that board.
    pub(super) fn states(&self) -> Option<&States> {
        self.states.as_ref().or_else(|| self.board()?.states.as_ref())
    }

    /// Whether something other than the rows arranges the lights, so that rows may differ in length.
    pub(super) fn has_free_rows(&self) -> bool {
        self.shape.is_some() || self.buttons.is_some() || self.lights_board().is_some()
    }

    /// How many cells a start has, if that is known. Holes are not counted, and with `buttons` it
    /// may have more.
    pub(super) fn cell_count(&self) -> Option<usize> {
        match (self.lights_board(), &self.buttons, self.shape) {
            (_, Some(buttons), _) => Some(buttons.highest_light()),
            (Some((_, panel)), ..) => {
                Some((0..panel.light_count()).filter(|&light| panel.light(light).is_some()).count())
            }
            (.., Some(shape)) => shape.light_count(self.size?).ok(),
            _ => self.size.map(Size::area),
        }
    }

    /// The switches of a format that has only a wiring. They are to be lit, unless they are given a start.
    pub(super) fn wiring(&self, draft: PanelDraft) -> Result<Level, PuzzleError> {
        let gets_start = self.start.is_some() || matches!(self.part, Some(InputPart::Board));
        let default = if gets_start { Goal::Off } else { Goal::On };
        self.panel(draft.with(|panel| panel.default_goal(default)))
    }

    /// The level with another start. `with_goal` may give it another goal too.
    pub(super) fn restarted(
        &self,
        (level, panel): (&Level, &Panel),
        start: &Drawing<'_>,
        with_goal: impl FnOnce(PanelDraft) -> Result<PanelDraft, PuzzleError>,
    ) -> Result<Level, PuzzleError> {
        let mut document = Document::from_level(level);
        // With a wiring of the caller's own, the start says how many lights there are.
        if self.buttons.is_some() && document.keys.start.is_some() {
            document.keys.start = Some(Written::Bytes(vec![0; start.start()?.states.len()]));
            let is_for_all = |&state: &u8| {
                (0..panel.light_count()).all(|light| panel.goal_light(light) == Some(state))
            };
            if let Some(state) = panel.goal_light(0).filter(is_for_all) {
                document.keys.goal = Some(Written::of_byte(state));
            }
        }
        let caller = Self { values: Some(Values::Numbers), ..self.clone() };
        let level = document.redrawn(
            &caller,
            |draft| with_goal(draft.restarted(start)?),
            |error, _| error,
        )?;
        Ok(level.with(|own| own.par = None))
    }
}
