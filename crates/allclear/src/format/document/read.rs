//! The puzzle that a document's keys make.

use super::Document;
use crate::format::Options;
use crate::format::draft::{PanelDraft, missing};
use crate::format::drawing::{Drawing, Legend, Path, Row, Written, only_legend};
use crate::format::value::{DocumentKind, Values};
use crate::land::Land;
use crate::{Level, PuzzleError, Setting, Size};

/// The keys that the caller's own do not simply replace.
struct Own {
    /// This is the `grid` or the `start`, whichever the kind has.
    start: Option<Written>,
    goal: Option<Written>,
    /// A panel's own size stands for its grid, which the caller's size must then match.
    size: Option<Size>,
}

impl Document {
    /// `locate` is told where in the document an error is.
    pub(in crate::format) fn level(
        self,
        caller: &Options,
        locate: impl FnOnce(PuzzleError, Path<'_>) -> PuzzleError,
    ) -> Result<Level, PuzzleError> {
        self.redrawn(caller, Ok, locate)
    }

    /// Like [`level`](Self::level), with a chance to change a panel before the caller's settings do.
    pub(in crate::format) fn redrawn(
        mut self,
        caller: &Options,
        redraw: impl FnOnce(PanelDraft) -> Result<PanelDraft, PuzzleError>,
        locate: impl FnOnce(PuzzleError, Path<'_>) -> PuzzleError,
    ) -> Result<Level, PuzzleError> {
        let keys = &mut self.keys;
        let (start, goal) = match self.kind {
            DocumentKind::Land => (keys.grid.take(), None),
            DocumentKind::Panel => (keys.grid.take(), keys.goal.take()),
            DocumentKind::Switches => (keys.start.take(), keys.goal.take()),
            DocumentKind::Counters => (None, keys.goal.take()),
        };
        let (own, has_stray_start) = (Own { start, goal, size: keys.size }, keys.start.is_some());
        keys.override_with(caller);
        let level = if has_stray_start {
            Err(PuzzleError::invalid(
                "start",
                format!("`start` does not apply to {}", self.kind.noun()),
            ))
        } else {
            self.puzzle(&own, redraw)
        };
        let level = level.map_err(|error| {
            let drawing = if error.key() == Some("goal") { &own.goal } else { &own.start };
            let path =
                error.cell().zip(drawing.as_ref()).map(|(cell, drawing)| drawing.path_to(cell));
            let is_own = |key: &&str| {
                path.is_some() || Setting::named(key).is_some_and(|key| !caller.has(key))
            };
            let key = error.key().filter(is_own);
            locate(error, Path { key, ..path.unwrap_or_default() })
        })?;
        let par = self.par.filter(|_| caller.start.is_none());
        Ok(level.with(|own| (own.name, own.par, own.meta) = (self.name, par, self.meta)))
    }

    fn puzzle(
        &self,
        own: &Own,
        redraw: impl FnOnce(PanelDraft) -> Result<PanelDraft, PuzzleError>,
    ) -> Result<Level, PuzzleError> {
        let keys = &self.keys;
        keys.check_kind(self.kind)?;
        let (start, goal) =
            (own.start.as_ref().map(Written::rows), own.goal.as_ref().map(Written::rows));
        match self.kind {
            DocumentKind::Land => {
                let rows: Option<Vec<_>> =
                    start.ok_or_else(|| missing("a `grid`"))?.iter().map(Row::text).collect();
                let rows = rows.ok_or_else(|| {
                    PuzzleError::syntax("grid", "`grid` must be a list of strings, or one string")
                })?;
                keys.land(Land::from_drawing(&rows)?)
            }
            DocumentKind::Counters => {
                let goal = own.goal.as_ref().or(keys.goal.as_ref());
                let goal = goal.ok_or_else(|| missing("a `goal`"))?.goals(own.goal.is_none())?;
                let buttons = keys.buttons.as_ref().ok_or_else(|| missing("`buttons`"))?;
                keys.counters(goal, buttons.counters()?)
            }
            DocumentKind::Panel | DocumentKind::Switches => {
                let legend = self.legend(start.as_deref().unwrap_or_default(), goal.as_deref())?;
                let draft = self.draft(start.as_deref(), own.size, legend)?;
                keys.panel(redraw(keys.with_own_goal(draft, goal.as_deref(), legend)?)?)
            }
        }
    }

    fn legend(
        &self,
        start: &[Row<'_>],
        goal: Option<&[Row<'_>]>,
    ) -> Result<Legend<'_>, PuzzleError> {
        let legend = |values| Legend::stored(&self.keys, values);
        if self.keys.values.is_some() || self.keys.marks.is_none() {
            return Ok(legend(self.keys.values.unwrap_or(Values::Numbers)));
        }
        // A par shows that `generate` wrote it, and that has always written numbers.
        only_legend(legend, start, goal)
            .or_else(|doubt| self.par.map(|_| legend(Values::Numbers)).ok_or(doubt))
    }

    fn draft(
        &self,
        start: Option<&[Row<'_>]>,
        size: Option<Size>,
        legend: Legend<'_>,
    ) -> Result<PanelDraft, PuzzleError> {
        let is_panel = self.kind == DocumentKind::Panel;
        let key = if is_panel { "grid" } else { "start" };
        match (start.map(|rows| Drawing::new(key, rows, legend)), is_panel) {
            (Some(grid), true) if size.is_none() => {
                let lights = grid.start()?;
                Ok(PanelDraft::of_grid(grid.rectangle(&lights.widths)?, lights))
            }
            (None, true) if let Some(size) = size => Ok(PanelDraft::grid(size)),
            (_, true) => Err(missing("either a `grid` or a `size`, and not both")),
            (Some(start), false) => PanelDraft::of_start(&start, start.start()?),
            (None, false) => {
                let Options { shape, size, buttons, .. } = &self.keys;
                let shape =
                    shape.filter(|_| buttons.is_none()).ok_or_else(|| missing("a `start`"))?;
                PanelDraft::shaped(shape, size.ok_or_else(|| missing("a `size` or a `start`"))?)
            }
        }
    }
}
