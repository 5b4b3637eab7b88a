//! The lines that lie ahead, each judged as it is read.

use std::collections::VecDeque;
use std::ops::Range;

use super::line::{self, Kind};
use super::settings::{GridSettings, is_setting};
use crate::Size;
use crate::format::drawing::{Drawing, Legend, Row};
use crate::format::text::Text;
use crate::format::{Options, list};

/// No row within the limit is longer than this, however its numbers are printed.
const LONG_LINE_BYTES: usize = 1 << 20;
const MAX_CELL_BYTES: usize = 32;

pub(super) struct Line {
    pub(super) range: Range<usize>,
    pub(super) kind: Kind,
}

/// The lines of an input, with the settings that they are judged by.
pub(super) struct Lines<'a, 'r> {
    pub(super) text: &'a mut Text<'r>,
    pub(super) queue: &'a mut VecDeque<Line>,
    pub(super) settings: &'a mut GridSettings,
    /// A list is looked for only before the first row.
    pub(super) may_have_list: bool,
}

impl Lines<'_, '_> {
    pub(super) fn options(&self) -> &Options {
        &self.settings.options
    }

    /// What a line is. Nothing is seen past a setting, as that may change what the marks are.
    #[inline]
    pub(super) fn kind(&mut self, index: usize) -> Option<Kind> {
        // A title is known for one only when the line after it is.
        while self.queue.len() <= index + 1 && self.load() {}
        self.queue.get(index).map(|line| line.kind)
    }

    pub(super) fn is_row(&mut self, index: usize) -> bool {
        self.kind(index) == Some(Kind::Row)
    }

    /// The index of the row that is here, or after a blank line here.
    pub(super) fn row_from(&mut self, index: usize) -> Option<usize> {
        let index = index + usize::from(self.kind(index) == Some(Kind::Blank));
        self.is_row(index).then_some(index)
    }

    /// The text of a line whose kind is known.
    pub(super) fn get(&self, index: usize) -> &str {
        self.text.slice(self.queue[index].range.clone())
    }

    pub(super) fn at(&self, index: usize) -> usize {
        self.queue[index].range.start
    }

    /// How many cells the line's first row has.
    pub(super) fn width(&self, index: usize) -> usize {
        let (line, options) = (self.get(index), self.options());
        if line::is_plain_row(line, options.input_legend()) {
            return line.find('/').unwrap_or(line.len());
        }
        line::rows(line).next().map_or(0, |row| options.width(Row::Text(row)))
    }

    /// Whether a row would be a title, but for the line beside it. A header is such a row.
    pub(super) fn is_like_title(&self, index: usize) -> bool {
        let (line, legend) = (self.get(index), self.options().input_legend());
        !line::is_plain_row(line, legend) && line::kind(line, legend) == Kind::Title
    }

    /// Whether the line is a row of states that the lights have.
    pub(super) fn could_be_states(&self, index: usize) -> bool {
        let legend = self.options().input_legend();
        !legend.has_spare_mark() && is_of_states(self.get(index), legend)
    }

    pub(super) fn skip(&mut self, count: usize) {
        self.queue.drain(..count);
    }

    /// Where the settings begin, if nothing else is left of the input. They are then passed over.
    pub(super) fn last_settings(&mut self) -> Option<usize> {
        let first = usize::from(self.kind(0)? == Kind::Blank);
        let at = (self.kind(first)? == Kind::Setting).then(|| self.at(first))?;
        let resume = self.text.cursor;
        while let Some(line) = self.text.trimmed_line() {
            if !line.text.is_empty() && !is_setting(line.text) {
                self.text.cursor = resume;
                return None;
            }
        }
        self.queue.clear();
        Some(at)
    }

    fn load(&mut self) -> bool {
        let last = self.queue.back().map(|line| line.kind);
        if matches!(last, Some(Kind::Setting | Kind::List | Kind::Endless)) {
            return false;
        }
        let Some(mut line) = self.judge_next() else { return false };
        if line.kind == Kind::Border || (line.kind == Kind::Blank && last == Some(Kind::Blank)) {
            return true;
        }
        // A title that is too like the line that it touches is taken for a row. Reading it as one then
        // finds that it is a header, or says what is wrong with it.
        if let Some(mut above) = self.queue.pop_back() {
            (above.kind, line.kind) = (self.beside(&above, &line), self.beside(&line, &above));
            self.queue.push_back(above);
        }
        self.may_have_list &= line.kind != Kind::Row;
        self.queue.push_back(line);
        true
    }

    fn judge_next(&mut self) -> Option<Line> {
        let (options, start) = (&self.settings.options, self.text.cursor);
        let legend = options.input_legend();
        let longest =
            options.size.map_or(0, Size::area).saturating_mul(MAX_CELL_BYTES).max(LONG_LINE_BYTES);
        if self
            .text
            .long_line(longest)
            .is_some_and(|opening| !opening.contains(['/', ']', '}', ')']))
        {
            return Some(Line { range: start..start, kind: Kind::Endless });
        }
        let range = self.text.line()?;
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
        let list = if self.may_have_list { list::opening(text, legend) } else { None };
        let (text, kind) = match (list, line::kind(line::uncommented(text, legend), legend)) {
            (_, Kind::Setting) => (text, Kind::Setting),
            (Some(list), _) => (list, Kind::List),
            (None, Kind::Title) => (text, Kind::Title),
            (None, kind) => (line::uncommented(text, legend), kind),
        };
        let at = whole.part(text).at;
        Some(Line { range: at..at + text.len(), kind })
    }

    fn skip_comment(&mut self) {
        let mut previous = 0;
        let end =
            self.text.seek(|byte| std::mem::replace(&mut previous, byte) == b'*' && byte == b'/');
        self.text.cursor += usize::from(end.is_some());
    }

    /// What a line is, now that the `other` line is known to touch it.
    fn beside(&self, line: &Line, other: &Line) -> Kind {
        if line.kind != Kind::Title {
            return line.kind;
        }
        let [title, sample] = [line, other].map(|line| self.text.slice(line.range.clone()));
        let legend = self.options().input_legend();
        let is_sample = match other.kind {
            Kind::Row => line::size(sample).is_none() || is_of_states(sample, legend),
            // Two short titles may both be rows in unknown marks.
            Kind::Title => !line::has_word(title, legend) && !line::has_word(sample, legend),
            _ => false,
        };
        if is_sample && line::could_be_row(title, sample, legend) { Kind::Row } else { Kind::Title }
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
