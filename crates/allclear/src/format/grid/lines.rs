//! The lines that lie ahead, each judged as it is read.

use std::collections::VecDeque;
use std::ops::Range;

use super::line::{self, Kind};
use super::settings::has_known_key;
use super::{name, remark, title};
use crate::format::drawing::{Drawing, Legend, Row};
use crate::format::text::{LineSpan, Text};
use crate::format::{Options, list};
use crate::{PuzzleError, Size};

/// No more lines than this are looked ahead to.
pub(super) const MAX_LINES: usize = 1_000_000;
/// No row within the limit is longer than this, however its numbers are printed.
const LONG_LINE_BYTES: usize = 1 << 20;
const MAX_CELL_BYTES: usize = 32;

pub(super) const BELOW_ITS_BOARD: &str =
    "this could be a setting, which must come before its board; move it there, or cut it out";

pub(super) struct Line {
    range: Range<usize>,
    kind: Kind,
}

/// The lines of an input, counted from the next one, and the settings that they are judged by.
pub(super) struct Lines<'a, 'r> {
    pub(super) text: &'a mut Text<'r>,
    queue: &'a mut VecDeque<Line>,
    pub(super) options: &'a Options,
}

impl<'a, 'r> Lines<'a, 'r> {
    pub(super) fn new(
        text: &'a mut Text<'r>,
        queue: &'a mut VecDeque<Line>,
        options: &'a Options,
    ) -> Self {
        Self { text, queue, options }
    }

    pub(super) fn legend(&self) -> Legend<'a> {
        self.options.input_legend()
    }

    #[inline]
    pub(super) fn kind(&mut self, index: usize) -> Option<Kind> {
        // A title is known for one only when the line after it is.
        while self.queue.len() <= index + 1 && self.load().is_some() {}
        self.queue.get(index).map(|line| line.kind)
    }

    pub(super) fn is_row(&mut self, index: usize) -> bool {
        self.kind(index) == Some(Kind::Row)
    }

    /// The index of a line of this kind that is here, or after the blank lines here.
    pub(super) fn past_blank(&mut self, index: usize, kind: Kind) -> Option<usize> {
        let index = index + usize::from(self.kind(index) == Some(Kind::Blank));
        (self.kind(index) == Some(kind)).then_some(index)
    }

    /// The index of the first line from here on that is of none of these kinds.
    pub(super) fn past(&mut self, from: usize, kinds: &[Kind], most: usize) -> usize {
        let mut is_other = |index| self.kind(index).is_none_or(|kind| !kinds.contains(&kind));
        (from..from + most).find(|&index| is_other(index)).unwrap_or(from + most)
    }

    /// Where a line is, once its kind has been asked for.
    pub(super) fn range(&self, index: usize) -> Range<usize> {
        self.queue[index].range.clone()
    }

    pub(super) fn get(&self, index: usize) -> &str {
        self.text.slice(self.range(index))
    }

    pub(super) fn at(&self, index: usize) -> usize {
        self.range(index).start
    }

    /// The rows among these lines.
    pub(super) fn rows(&self, indices: Range<usize>) -> impl Iterator<Item = LineSpan<'_>> + Clone {
        let rows = self.queue.range(indices).filter(|line| line.kind == Kind::Row);
        rows.map(|line| self.text.span(line.range.clone()))
    }

    /// How many cells the line's first row has.
    pub(super) fn width(&self, index: usize) -> usize {
        line::rows(self.get(index)).next().map_or(0, |row| self.row_width(row))
    }

    pub(super) fn row_width(&self, row: &str) -> usize {
        if line::is_plain_row(row, self.legend()) {
            row.len()
        } else {
            self.options.width(Row::Text(row))
        }
    }

    /// Whether the line is a row of states that the lights have.
    pub(super) fn could_be_states(&self, index: usize) -> bool {
        !self.legend().has_spare_mark() && is_of_states(self.get(index), self.legend())
    }

    pub(super) fn skip(&mut self, count: usize) {
        self.queue.drain(..count);
    }

    /// Forgets the lines ahead, as a setting may change what the marks are, and goes on at `offset`.
    pub(super) fn judge_again_from(&mut self, offset: usize) {
        self.queue.clear();
        self.text.cursor = offset;
    }

    /// Refuses the next line unless it surely names a goal.
    pub(super) fn check_goal_line(&self) -> Result<(), PuzzleError> {
        if name::says(self.get(0), "goal") {
            return Ok(());
        }
        let message = "this could name a goal or be a title; write `goal:`, or give it other words and no colon";
        Err(PuzzleError::ambiguous_at(self.at(0), message))
    }

    /// Refuses settings that seem to be for the board that has just been taken: those that touch it and
    /// no other, and those that no board follows.
    pub(super) fn check_settings_below(&mut self) -> Result<(), PuzzleError> {
        let Some(first) = self.past_blank(0, Kind::Setting) else { return Ok(()) };
        let end = self.past(first, &[Kind::Setting], MAX_LINES);
        let others = [Kind::Setting, Kind::Blank, Kind::Break, Kind::Title];
        let next = self.past(end, &others, MAX_LINES);
        if self.kind(next).is_some() && (first > 0 || self.kind(end) != Some(Kind::Blank)) {
            return Ok(());
        }
        Err(PuzzleError::ambiguous_at(self.at(first), BELOW_ITS_BOARD))
    }

    /// Several blank lines count as one.
    fn load(&mut self) -> Option<()> {
        if self.queue.back().is_some_and(|last| last.kind == Kind::Endless) {
            return None;
        }
        let mut line = self.judge_next()?;
        if let Some(mut above) = self.queue.pop_back() {
            (above.kind, line.kind) = (self.beside(&above, &line), self.beside(&line, &above));
            if above.kind != Kind::Blank || line.kind != Kind::Blank {
                self.queue.push_back(above);
            }
        }
        self.queue.push_back(line);
        Some(())
    }

    fn judge_next(&mut self) -> Option<Line> {
        let (legend, cells) = (self.legend(), self.options.size.map_or(0, Size::area));
        let longest = cells.saturating_mul(MAX_CELL_BYTES).max(LONG_LINE_BYTES);
        loop {
            let mut range = self.text.line_up_to(longest)?;
            if range.len() > longest {
                // Only a line of several rows may be so long.
                if !self.text.slice(range.clone()).contains(['/', ']', '}', ')']) {
                    return Some(Line { range: range.start..range.start, kind: Kind::Endless });
                }
                self.text.cursor = range.start;
                range = self.text.line()?;
            }
            let whole = self.text.span(range.clone());
            if line::is_plain_row(whole.text, legend) {
                return Some(Line { range, kind: Kind::Row });
            }
            let text = whole.text.trim_matches(' ');
            if begins_comment(text) {
                self.text.cursor = whole.part(text).at + 2;
                self.skip_comment();
                return Some(Line { range, kind: Kind::Blank });
            }
            let code = line::uncommented(text, legend);
            let (text, kind) = match (line::kind(code, legend), list::opening(code, legend)) {
                (None, _) => continue,
                (Some(kind), Some(_)) if has_known_key(code) => (text, kind),
                (Some(Kind::Setting), None) => (text, Kind::Setting),
                (Some(Kind::Title), None) => (whole.text.trim_end(), Kind::Title),
                (_, Some(list)) => (list, Kind::List),
                (Some(kind), None) => (code, kind),
            };
            return Some(Line { range: whole.part(text).range(), kind });
        }
    }

    fn skip_comment(&mut self) {
        let mut previous = 0;
        let end =
            self.text.seek(|byte| std::mem::replace(&mut previous, byte) == b'*' && byte == b'/');
        self.text.cursor += usize::from(end.is_some());
    }

    /// A title that is too like the `other` line, which touches it, is taken for a row. Reading it as one
    /// then finds that it is a header, or says what is wrong with it.
    fn beside(&self, line: &Line, other: &Line) -> Kind {
        if !matches!(line.kind, Kind::Title | Kind::Break) {
            return line.kind;
        }
        let [title, sample] = [line, other].map(|line| self.text.slice(line.range.clone()));
        let legend = self.legend();
        let is_row = match other.kind {
            _ if line.kind == Kind::Break => {
                other.kind == Kind::Row && remark::holds_row(title, sample, legend)
            }
            Kind::Row => {
                (line::size(sample).is_none() || is_of_states(sample, legend))
                    && title::could_be_row(title, sample, legend)
            }
            Kind::Title => title::could_be_rows(title, sample, legend),
            _ => false,
        };
        if is_row { Kind::Row } else { line.kind }
    }
}

fn is_of_states(row: &str, legend: Legend<'_>) -> bool {
    Drawing::new("grid", &[Row::Text(row)], legend).start().is_ok()
}

/// Rows may begin so too, as in `/*.*/.*./`.
fn begins_comment(line: &str) -> bool {
    let rest = line.strip_prefix("/*").map(|rest| rest.trim_start_matches('*'));
    rest.is_some_and(|rest| !rest.starts_with(['.', '/']))
}
