//! The rule of each setting: what it does to the puzzle that is being read.
//!
//! Every format ends in [`Options::land`], [`Options::panel`] or [`Options::counters`], so a
//! setting means the same whether a document, a line above a grid or the caller gave it.

use super::Options;
use super::draft::PanelDraft;
use super::drawing::{Drawing, Legend, Row, Written};
use super::value::{DocumentKind, LayoutPoint, States, Values};
use crate::algebra::Lists;
use crate::counters::Counters;
use crate::land::Land;
use crate::panel::PanelBuilder;
use crate::{Cell, Details, Kind, Level, Marks, Puzzle, PuzzleError, Setting, Size, Words};

impl Options {
    /// The puzzle that the options alone describe: a clear land, or a panel or a shape with every light at 0.
    ///
    /// # Errors
    ///
    /// If there is no size, or the options do not make such a puzzle.
    pub fn blank(&self, kind: Kind) -> Result<Level, PuzzleError> {
        let size =
            self.size.ok_or_else(|| PuzzleError::invalid("size", "a puzzle needs a size"))?;
        let level = match kind {
            Kind::Land => Land::new(size, self.vehicle.unwrap_or(Cell::new(0, 0)), [])
                .and_then(|land| self.land(land)),
            Kind::Panel => match self.shape {
                Some(shape) => PanelDraft::shaped(shape, size).and_then(|draft| self.panel(draft)),
                None => self.panel(PanelDraft::grid(size)),
            },
            Kind::Counters => Err(PuzzleError::invalid("size", "counters have no size")),
        };
        level.map_err(|error| self.blame(error))
    }

    /// Advises a change of the setting at fault, if these options are what gave it.
    pub(super) fn blame(&self, error: PuzzleError) -> PuzzleError {
        match error.key().and_then(Setting::named) {
            // Nobody could do without the first two, and only a board gives faces.
            None | Some(Setting::Start | Setting::Buttons | Setting::Faces) => error,
            Some(setting) if self.has(setting) && error.remedy().is_none() => {
                error.with_remedy(setting.remedy("change or leave out"))
            }
            Some(_) => error,
        }
    }

    /// How many states a light has, or the most that any has.
    pub(super) fn state_count(&self) -> u8 {
        self.states().map(States::most).or(self.marks().map(Marks::states)).unwrap_or(2)
    }

    /// How many states the light with this index has.
    pub(super) fn states_of(&self, light: usize) -> u8 {
        let each = if let Some(States::Each(each)) = self.states() { &each[..] } else { &[] };
        each.get(light).copied().unwrap_or_else(|| self.state_count())
    }

    /// So many lights, as their game calls them.
    pub(super) fn lights(&self, count: usize) -> String {
        let noun = Words::for_a_light(self.words.as_deref());
        format!("{count} {}", Words::plural(noun))
    }

    /// Hands the caller's own `start` or `goal` to `read`. It is in marks, whatever the input is in.
    pub(super) fn read_typed<T>(
        &self,
        (key, written): (&'static str, &Written),
        read: impl FnOnce(&Drawing<'_>) -> Result<T, PuzzleError>,
    ) -> Result<T, PuzzleError> {
        let rows = written.rows();
        read(&Drawing::new(key, &rows, Legend::typed(self, Values::Marks))).map_err(|error| {
            // The input's reader would take the cell for one of its own.
            match error.cell().filter(|_| rows.len() > 1) {
                Some(Cell { row, .. }) => {
                    error.reworded(|cause| format!("in row {} of the {key}: {cause}", row + 1))
                }
                None => error,
            }
            .with_place(None)
        })
    }

    /// Gives a draft the goal that its input has, unless the caller gives another.
    pub(super) fn with_own_goal(
        &self,
        draft: PanelDraft,
        goal: Option<&[Row<'_>]>,
        legend: Legend<'_>,
    ) -> Result<PanelDraft, PuzzleError> {
        match goal.filter(|_| self.goal.is_none()) {
            Some(rows) => draft.with_goal(&Drawing::new("goal", rows, legend)),
            None => Ok(draft),
        }
    }

    pub(super) fn land(&self, mut land: Land) -> Result<Level, PuzzleError> {
        self.check_kind(DocumentKind::Land)?;
        if let Some(start) = &self.start {
            let other = self.read_typed(("start", start), |start| {
                self.drawn_land(start, start.start()?, None)
            })?;
            land = other.with_rule(land.rule()).with_wrap(land.wraps())?;
        }
        self.check_size("land", land.size())?;
        if let Some(vehicle) = self.vehicle.filter(|&vehicle| vehicle != land.vehicle()) {
            let message =
                format!("this land has its vehicle at {}, not at {vehicle}", land.vehicle());
            return Err(PuzzleError::invalid("vehicle", message));
        }
        if let Some(rule) = self.rule {
            land = land.with_rule(rule);
        }
        if let Some(wrap) = self.wrap {
            land = land.with_wrap(wrap)?;
        }
        Ok(Level::new(land))
    }

    /// A land from a Life pattern of `size`, which has no vehicle of its own.
    pub(super) fn life(&self, size: Size, live: Vec<Cell>) -> Result<Land, PuzzleError> {
        let missing = || {
            PuzzleError::invalid("grid", "a Life pattern has no vehicle")
                .with_remedy(Setting::Vehicle.remedy("give its row and column, such as 1,5, with"))
        };
        Land::new(self.size.unwrap_or(size), self.vehicle.ok_or_else(missing)?, live)
    }

    /// `goal` is the input's own, which a `goal` among the options replaces.
    pub(super) fn counters(
        &self,
        goal: Vec<usize>,
        buttons: impl Into<Lists<usize>>,
    ) -> Result<Level, PuzzleError> {
        self.check_kind(DocumentKind::Counters)?;
        if self.start.is_some() {
            return Err(counters_have_no_start());
        }
        let goal = self.goal.as_ref().map_or(Ok(goal), |goal| goal.goals(true))?;
        let counters = Counters::from_lists(goal, buttons.into())?;
        self.named(counters.button_count(), counters.into())
    }

    pub(super) fn panel(&self, mut draft: PanelDraft) -> Result<Level, PuzzleError> {
        self.check_kind(draft.kind)?;
        if let Some(start) = &self.start {
            draft = self.read_typed(("start", start), |start| draft.restarted(start))?;
        }
        if let Some(goal) = &self.goal {
            draft = self.read_typed(("goal", goal), |goal| draft.with_goal(goal))?;
        }
        // The cell of the builder's error would not be one of the input's rows.
        let panel = self.with_rules(draft)?.build().map_err(|error| error.with_place(None))?;
        if let Some(faces) = &self.faces {
            faces.check(panel.light_count(), panel.button_count())?;
        }
        self.named(panel.button_count(), panel.into())
    }

    fn with_rules(&self, draft: PanelDraft) -> Result<PanelBuilder, PuzzleError> {
        let PanelDraft { builder: mut panel, drawn, shape, .. } = draft;
        if shape.is_none() {
            if self.shape.is_some() {
                let message = "these switches have buttons of their own, so they take no `shape`";
                return Err(PuzzleError::invalid("shape", message));
            }
            self.check_size("panel", drawn)?;
        }
        if let Some(pattern) = self.pattern {
            panel = panel.pattern(pattern);
        }
        if let Some(marks) = &self.marks {
            let (count, states) = (marks.states(), self.state_count());
            if count != states {
                let message = format!("`marks` has {count} marks, but there are {states} states");
                let remedy = Setting::Marks.remedy("give as many marks as `states` says with");
                return Err(PuzzleError::invalid("marks", message).with_remedy(remedy));
            }
            panel = panel.states(count);
        }
        match &self.states {
            Some(States::All(states)) => panel = panel.states(*states),
            Some(States::Each(states)) => panel = panel.states_of_lights(states.iter().copied()),
            None => {}
        }
        if let Some(wrap) = self.wrap {
            panel = panel.wrap(wrap);
        }
        if let Some(locked) = &self.locked {
            let labels =
                self.labels.clone().or_else(|| shape.and_then(|(shape, size)| shape.labels(size)));
            panel = panel.locked(locked.indices(labels.as_ref())?);
        }
        if let Some(press) = self.press {
            panel = panel.press(press);
        }
        if let Some(turn) = self.turn {
            panel = panel.turn(turn);
        }
        if let Some(layout) = &self.layout {
            panel = panel.layout(layout.iter().map(|&LayoutPoint(point)| point));
        }
        Ok(panel)
    }

    /// The level that has the user's names for the puzzle's buttons and states.
    fn named(&self, buttons: usize, puzzle: Puzzle) -> Result<Level, PuzzleError> {
        let count = self.labels.as_ref().map_or(buttons, |labels| labels.names().len());
        if count != buttons {
            let message =
                format!("`labels` needs a name for each of {buttons} buttons, not {count}");
            return Err(PuzzleError::invalid("labels", message));
        }
        let (labels, marks) = (self.labels.clone(), self.marks.clone());
        let (words, faces) = (self.words.clone(), self.faces.clone());
        let (look, is_transposed) = (self.look, self.transposed == Some(true));
        let details = Details { labels, marks, look, words, faces, is_transposed, ..Details::NONE };
        Ok(Level::new(puzzle).with(|own| *own = details))
    }

    pub(super) fn check_kind(&self, kind: DocumentKind) -> Result<(), PuzzleError> {
        // Only a document of switches has the key `start`, but a caller may give any board one.
        let fits = |setting: Setting| {
            setting.applies_to(kind) || setting == Setting::Start || self.is_default(setting)
        };
        match self.given().find(|&setting| !fits(setting)) {
            Some(setting) => Err(PuzzleError::invalid(
                setting.name(),
                format!("`{setting}` does not apply to {}", kind.noun()),
            )),
            None => Ok(()),
        }
    }

    fn check_size(&self, noun: &str, size: Size) -> Result<(), PuzzleError> {
        match self.size {
            Some(wanted) if wanted != size => {
                Err(PuzzleError::invalid("size", format!("this {noun} is {size}, not {wanted}")))
            }
            _ => Ok(()),
        }
    }
}

pub(super) fn counters_have_no_start() -> PuzzleError {
    PuzzleError::invalid("start", "counters always start at 0, so they take no start")
}
