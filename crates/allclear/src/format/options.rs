//! What the caller knows about an input that the input may not say.

use std::fmt;
use std::str::FromStr;

use super::document::{Drawing, with_goal};
use super::entry::Note;
use crate::counters::Counters;
use crate::land::{Land, Rule};
use crate::panel::{Panel, PanelBuilder, Pattern, Press};
use crate::{Cell, ErrorKind, Kind, Puzzle, PuzzleError, Remedy, Setting, Size};

/// A way of writing puzzles down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Puzzle documents: an object, an array of them, or one a line.
    Json,
    /// A puzzle document, or several as `[[puzzle]]` tables.
    Toml,
    /// The input of either contest problem.
    Contest,
    /// Bare rows of marks, as typed, or as a spreadsheet or a program prints them.
    Grid,
    /// Life's run-length encoding.
    Rle,
    /// Life's plain text, with `O` for a live cell.
    Cells,
    /// Game IDs of Simon Tatham's Flip.
    Flip,
    /// Machine lines of Advent of Code 2025, day 10.
    Machines,
    /// A graph as a pair of vertices on each line. Each vertex is a light, and a button that
    /// changes it and its neighbours.
    Edges,
    /// Such graphs in nauty's graph6, one on each line.
    Graph6,
    /// A row of 0 and 1 for each button, with a column for each light.
    Matrix,
}

impl Format {
    /// Every format.
    pub const ALL: &'static [Self] = &[
        Self::Json,
        Self::Toml,
        Self::Contest,
        Self::Grid,
        Self::Rle,
        Self::Cells,
        Self::Flip,
        Self::Machines,
        Self::Edges,
        Self::Graph6,
        Self::Matrix,
    ];

    /// The name in lower case, which is what parses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Toml => "toml",
            Self::Contest => "contest",
            Self::Grid => "grid",
            Self::Rle => "rle",
            Self::Cells => "cells",
            Self::Flip => "flip",
            Self::Machines => "machines",
            Self::Edges => "edges",
            Self::Graph6 => "graph6",
            Self::Matrix => "matrix",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Format {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Self::ALL.iter().copied().find(|format| format.name() == text).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|format| format.name()).collect();
            PuzzleError::syntax("format", format!("expected one of {}", names.join(", ")))
        })
    }
}

/// Settings for a [`Reader`](super::Reader).
///
/// One that is set overrides the input, and one that does not fit the puzzle is an error.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The format, in place of detecting it.
    pub from: Option<Format>,
    /// Which contest problem a contest input is for, in place of detecting it.
    pub kind: Option<Kind>,
    /// The characters that mean lit or infected in a bare grid.
    pub lit: Option<String>,
    /// The vehicle's cell, for an input that draws none.
    pub vehicle: Option<Cell>,
    /// The size that every puzzle must have. Life patterns are padded to it.
    pub size: Option<Size>,
    /// A land's rule.
    pub rule: Option<Rule>,
    /// Whether the board is a torus.
    pub wrap: Option<bool>,
    /// A panel's pattern.
    pub pattern: Option<Pattern>,
    /// A panel's number of states.
    pub states: Option<u8>,
    /// A panel's goal: `off`, `on`, `same`, a state for every light, or rows of digits and `?`
    /// with `/` between them.
    pub goal: Option<String>,
    /// Whether a machine's line is read as the counters in its braces, in place of its lights.
    pub counters: bool,
    /// The indices of a panel's buttons that may not be pressed.
    pub locked: Option<Vec<usize>>,
    /// Which of a panel's buttons may be pressed in turn.
    pub press: Option<Press>,
}

/// The indices of buttons that are written from 1, as in `3,7`, or as `none`.
///
/// # Errors
///
/// If the text is anything else.
pub fn parse_buttons(text: &str) -> Result<Vec<usize>, PuzzleError> {
    let numbers = text.split(|mark: char| mark.is_whitespace() || ",;[]".contains(mark));
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let indices: Option<_> =
        numbers.filter(|number| !["", "none"].contains(number)).map(index).collect();
    indices.ok_or_else(|| {
        PuzzleError::syntax("locked", "expected buttons counted from 1, such as 3,7")
    })
}

impl Options {
    /// The puzzle that the options alone describe: a clear land, or a panel with every light at 0.
    ///
    /// # Errors
    ///
    /// If there is no size, or the options do not make such a puzzle.
    pub fn blank(&self, kind: Kind) -> Result<Puzzle, PuzzleError> {
        let size =
            self.size.ok_or_else(|| PuzzleError::invalid("size", "a puzzle needs a size"))?;
        match kind {
            Kind::Land => self.land(Land::new(size, self.vehicle.unwrap_or(Cell::new(0, 0)), [])?),
            Kind::Panel => self.panel(Panel::grid(size), size),
            Kind::Counters => {
                Err(PuzzleError::invalid("size", "a size does not describe counters"))
            }
        }
    }

    #[inline]
    pub(super) fn has(&self, setting: Setting) -> bool {
        match setting {
            Setting::From => self.from.is_some(),
            Setting::Lit => self.lit.is_some(),
            Setting::Vehicle => self.vehicle.is_some(),
            Setting::Size => self.size.is_some(),
            Setting::Rule => self.rule.is_some(),
            Setting::Wrap => self.wrap.is_some(),
            Setting::Pattern => self.pattern.is_some(),
            Setting::States => self.states.is_some(),
            Setting::Goal => self.goal.is_some(),
            Setting::Counters => self.counters,
            Setting::Locked => self.locked.is_some(),
            Setting::Press => self.press.is_some(),
        }
    }

    #[inline(always)]
    pub(super) fn land(&self, mut land: Land) -> Result<Puzzle, PuzzleError> {
        self.check(
            land.size(),
            "land",
            &[
                Setting::Pattern,
                Setting::States,
                Setting::Goal,
                Setting::Counters,
                Setting::Locked,
                Setting::Press,
            ],
        )?;
        if let Some(vehicle) = self.vehicle.filter(|&vehicle| vehicle != land.vehicle()) {
            let message =
                format!("this land has its vehicle at {}, not at {vehicle}", land.vehicle());
            return Err(misfit(Setting::Vehicle, message));
        }
        if let Some(rule) = self.rule {
            land = land.with_rule(rule);
        }
        Ok(Puzzle::Land(match self.wrap {
            Some(wrap) => land.with_wrap(wrap)?,
            None => land,
        }))
    }

    pub(super) fn counters(
        &self,
        goal: Vec<usize>,
        buttons: Vec<Vec<usize>>,
    ) -> Result<Puzzle, PuzzleError> {
        use Setting::{Goal, Locked, Pattern, Press, Rule, Size, States, Vehicle, Wrap};
        self.refuse(
            "set of counters",
            &[Vehicle, Size, Rule, Wrap, Pattern, States, Goal, Locked, Press],
        )?;
        Counters::new(goal, buttons).map(Puzzle::Counters)
    }

    /// `shape` is how the panel's lights are written.
    pub(super) fn panel(&self, panel: PanelBuilder, shape: Size) -> Result<Puzzle, PuzzleError> {
        self.build(self.override_in(panel, shape)?)
    }

    /// Like [`panel`](Self::panel), for a contest's case of a size that has been checked. A builder
    /// would take longer than solving it does.
    #[inline(always)]
    pub(super) fn unlit_panel(&self, size: Size, pattern: Pattern) -> Result<Puzzle, PuzzleError> {
        if let Self {
            from: _,
            kind: _,
            lit: _,
            vehicle: None,
            size: None,
            rule: None,
            wrap: None,
            pattern: None,
            states: None,
            goal: None,
            counters: false,
            locked: None,
            press: None,
        } = self
        {
            return Ok(Panel::unlit(size, pattern).into());
        }
        self.panel(Panel::grid(size).pattern(pattern), size)
    }

    /// Like [`panel`](Self::panel), for states that a person wrote and may have counted from 1.
    pub(super) fn written_panel(
        &self,
        panel: PanelBuilder,
        shape: Size,
        notes: &mut Vec<Note>,
    ) -> Result<Puzzle, PuzzleError> {
        let mut panel = self.override_in(panel, shape)?;
        if panel.read_last_state_as_zero() {
            notes.push(Note::new(
                "the states seem to count from 1, so the last of them was read as 0",
            ));
        }
        self.build(panel)
    }

    fn build(&self, panel: PanelBuilder) -> Result<Puzzle, PuzzleError> {
        panel.build().map(Puzzle::Panel).map_err(|error| {
            let is_at_fault =
                |setting: &Setting| self.has(*setting) && error.key() == Some(setting.name());
            match [Setting::Locked, Setting::Press].into_iter().find(is_at_fault) {
                Some(setting) => error.with_remedy(Remedy::Change(setting)),
                None => error,
            }
        })
    }

    #[inline]
    fn override_in(
        &self,
        mut panel: PanelBuilder,
        shape: Size,
    ) -> Result<PanelBuilder, PuzzleError> {
        self.check(shape, "panel", &[Setting::Rule, Setting::Vehicle, Setting::Counters])?;
        if let Some(pattern) = self.pattern {
            panel = panel.pattern(pattern);
        }
        if let Some(states) = self.states {
            panel = panel.states(states);
        }
        if let Some(wrap) = self.wrap {
            panel = panel.wrap(wrap);
        }
        if let Some(locked) = &self.locked {
            panel = panel.locked(locked.iter().copied());
        }
        if let Some(press) = self.press {
            panel = panel.press(press);
        }
        if let Some(goal) = &self.goal {
            panel = with_goal(panel, shape, &Drawing::Text(goal.clone()))
                .map_err(|error| error.with_remedy(Remedy::Change(Setting::Goal)))?;
        }
        Ok(panel)
    }

    #[inline(always)]
    fn refuse(&self, kind: &str, foreign: &[Setting]) -> Result<(), PuzzleError> {
        if let Some(&setting) = foreign.iter().find(|&&setting| self.has(setting)) {
            return Err(misfit(
                setting,
                format!("`{}` does not apply to a {kind}", setting.name()),
            ));
        }
        Ok(())
    }

    #[inline(always)]
    fn check(&self, size: Size, kind: &str, foreign: &[Setting]) -> Result<(), PuzzleError> {
        self.refuse(kind, foreign)?;
        match self.size {
            Some(wanted) if wanted != size => {
                Err(misfit(Setting::Size, format!("this {kind} is {size}, not {wanted}")))
            }
            _ => Ok(()),
        }
    }

    /// A land from a Life pattern of `size`, which has no vehicle of its own.
    pub(super) fn life(&self, size: Size, live: Vec<Cell>) -> Result<Land, PuzzleError> {
        let missing = || {
            PuzzleError::invalid("grid", "a Life pattern has no vehicle")
                .with_remedy(Remedy::PlaceVehicle)
        };
        Land::new(self.size.unwrap_or(size), self.vehicle.ok_or_else(missing)?, live)
    }
}

fn misfit(setting: Setting, message: String) -> PuzzleError {
    PuzzleError::new(ErrorKind::Invalid, message).with_remedy(Remedy::Change(setting))
}
