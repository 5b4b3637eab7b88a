//! Says what each line is.

use std::ops::Range;
use std::sync::Arc;

use super::cells::{DELIMITERS, Surroundings, is_separator, rows_in};
use super::literal::{self, ListLiteral, ScanEnd};
use super::row::DrawnRow;
use super::settings::{GridSettings, SettingLine, is_setting};
use super::words::{
    Role, has_named_marks, is_all_named_marks, is_code, is_short_name, is_title, role, uncommented,
};
use crate::Size;
use crate::format::Options;
use crate::format::error::TextFault;
use crate::format::text::{LineSpan, Text, is_fence, offset};
use crate::panel::Panel;

/// A longer line is held whole only if its first row is within the limit.
const LONG_LINE_BYTES: usize = 1 << 20;

pub(super) enum LinePart {
    Row(DrawnRow),
    /// A title, a comment or a ruled line.
    Title(DrawnRow),
    /// The offset of a line that gives a setting, and all the settings that are in force after it.
    Setting(usize, Arc<GridSettings>),
    /// The offset of a line which says that the next board is a goal.
    Goal(usize),
    Blank,
    /// A table's row with nothing in its cells.
    EmptyRow,
    /// A firm end of a board: a fence, a program's code, or the end of a list of rows.
    Break,
    /// A fault, which spoils the board that it is in.
    TextFault(TextFault),
}

pub(super) struct LineScanner {
    settings: Arc<GridSettings>,
    /// What is left of the line in hand.
    rest: Option<Range<usize>>,
    /// The next line that is not empty, and whether there is an empty one before it.
    next: Option<(Range<usize>, bool)>,
    literal: Option<ListLiteral>,
    is_in_comment: bool,
    previous: Previous,
    /// Whether a line has named a start, and none has named its goal yet.
    awaits_goal: bool,
    /// Where a row that is far too long begins, and whether a blank line is above it. Nothing is
    /// read from there on.
    endless_row: Option<(usize, bool)>,
}

/// What the line before was.
#[derive(Clone, PartialEq, Eq)]
enum Previous {
    /// It was a row that cannot be a size line, and its text is in this range.
    Row(Range<usize>),
    Code,
    Other,
}

impl LineScanner {
    pub(super) fn new(settings: Arc<GridSettings>) -> Self {
        let previous = Previous::Other;
        Self {
            settings,
            rest: None,
            next: None,
            literal: None,
            is_in_comment: false,
            previous,
            awaits_goal: false,
            endless_row: None,
        }
    }

    /// Scans a line, or a part of one. Returns false at the end of the input.
    pub(super) fn step(&mut self, text: &mut Text<'_>, emit: &mut impl FnMut(LinePart)) -> bool {
        let Some(range) = self.rest.take().or_else(|| self.begin_line(text, emit)) else {
            if let Some((at, is_apart)) = self.endless_row {
                if is_apart {
                    emit(LinePart::Break);
                }
                let message = format!("this row passes the limit of {} cells", Panel::MAX_SIDE);
                emit(LinePart::TextFault(TextFault::too_large(at, message)));
            } else if let Some(literal) = self.literal.take() {
                literal.end_early(text.end(), emit);
            }
            return false;
        };
        let line = LineSpan { at: range.start, text: text.slice(range.clone()) };
        let rest = if self.is_in_comment {
            let end = line.text.split_once("*/");
            self.is_in_comment = end.is_none();
            end.map(|(_, rest)| rest)
        } else if let Some(literal) = &mut self.literal {
            let stop = literal.scan(line, &self.settings, emit);
            self.after_literal(stop)
        } else {
            let above = match std::mem::replace(&mut self.previous, Previous::Other) {
                Previous::Row(above) => Some(text.slice(above)),
                // The brace that opens a function's body begins no list.
                Previous::Code if line.text.trim() == "{" => return true,
                Previous::Code | Previous::Other => None,
            };
            let next = self
                .next
                .clone()
                .map_or(("", true), |(next, is_apart)| (text.slice(next), is_apart));
            self.line(line, above, next, emit)
        };
        self.rest = rest
            .filter(|rest| !rest.trim_start().is_empty())
            .map(|rest| line.part(rest).at..range.end);
        true
    }

    fn begin_line(
        &mut self,
        text: &mut Text<'_>,
        emit: &mut impl FnMut(LinePart),
    ) -> Option<Range<usize>> {
        let (line, is_apart) = self.next.take().or_else(|| self.next_line(text, 0..0))?;
        self.next = self.next_line(text, line.clone());
        if is_apart {
            self.previous = Previous::Other;
            self.literal.take_if(|literal| literal.is_broken());
            if self.literal.is_none() && !self.is_in_comment {
                emit(LinePart::Blank);
            }
        }
        Some(line)
    }

    /// The next line that is not empty, and whether there is an empty one before it. `above` is the
    /// line in hand, which has not been scanned yet.
    fn next_line(
        &mut self,
        text: &mut Text<'_>,
        above: Range<usize>,
    ) -> Option<(Range<usize>, bool)> {
        let first = text.cursor;
        while self.endless_row.is_none() {
            let is_apart = text.cursor > first;
            if text.long_line(LONG_LINE_BYTES).is_some_and(|opening| self.has_endless_row(opening))
                && (above.is_empty() || !is_setting(text.slice(above.clone())))
            {
                self.endless_row = Some((text.cursor, is_apart));
            } else {
                let line = text.line()?;
                if !text.slice(line.clone()).trim_start().is_empty() {
                    return Some((line, is_apart));
                }
            }
        }
        None
    }

    /// With a size given, one row may hold a whole board.
    fn has_endless_row(&self, opening: &str) -> bool {
        let has_wide_cells = self.settings.has_wide_cells();
        let most = self.settings.options.size.map_or(0, Size::area).max(Panel::MAX_SIDE);
        !opening.contains([']', '}', ')'])
            && rows_in(opening, Surroundings::Alone, has_wide_cells).first().is_some_and(|&text| {
                DrawnRow::new(LineSpan { at: 0, text }, has_wide_cells).width > most
            })
    }

    fn after_literal<'a>(&mut self, stop: ScanEnd<'a>) -> Option<&'a str> {
        match stop {
            ScanEnd::LineEnd => None,
            ScanEnd::Paused(rest) => Some(rest),
            ScanEnd::Comment(rest) => {
                self.is_in_comment = true;
                Some(rest)
            }
            ScanEnd::Closed(rest) => {
                self.literal = None;
                rest
            }
        }
    }

    /// Says what a line is. Returns the rest of it, if a list or a comment begins in it.
    fn line<'a>(
        &mut self,
        line: LineSpan<'a>,
        above: Option<&str>,
        (next, is_next_apart): (&str, bool),
        emit: &mut impl FnMut(LinePart),
    ) -> Option<&'a str> {
        let (options, has_wide_cells) = (&self.settings.options, self.settings.has_wide_cells());
        let below = || Some(next).filter(|next| !is_next_apart && is_row(next, options));
        if is_all_named_marks(line.text, options) {
            self.rows(line.part(line.text.trim_matches(' ')), above.is_some(), below(), emit);
            return None;
        }
        if let Some(list) = literal::start_in(line.text, options) {
            if let Some(role) = role(&line.text[..offset(line.text, list)], self.awaits_goal) {
                self.begin_role(role, line.at, emit);
            }
            self.literal = Some(ListLiteral::new(line.part(list).at));
            return Some(list);
        }
        let line = line.part(line.text.trim_matches(' '));
        let title = || LinePart::Title(DrawnRow::new(line, has_wide_cells));
        if let Some(comment) = block_comment(line.text) {
            let is_whole_line = comment.find("*/").is_some_and(|end| end + 2 == comment.len());
            emit(if is_whole_line { title() } else { LinePart::Break });
            self.is_in_comment = !is_whole_line;
            return Some(comment).filter(|_| !is_whole_line);
        }

        let assigned = assigned_rows(line.text, options);
        let content = assigned.unwrap_or_else(|| uncommented(line.text, options));
        let below = below();
        let is_name = || match (above, below) {
            (None, None) => is_row(next, options) && is_short_name(content, next, options),
            _ => above.into_iter().chain(below).all(|row| is_short_name(content, row, options)),
        };
        if line.text.chars().all(is_separator) && !is_fence(line.text) {
            emit(if line.text.contains(DELIMITERS) { LinePart::EmptyRow } else { LinePart::Blank });
        } else if is_ruled(line.text, "-=+|: ", options) && line.text.contains(['|', '+']) {
            // The line is the border of a table, which is passed over.
        } else if let Some(setting) = SettingLine::parse(line.text) {
            Arc::make_mut(&mut self.settings).read(line, setting);
            emit(LinePart::Setting(line.at, self.settings.clone()));
        } else if let Some(role) = role(line.text, self.awaits_goal) {
            self.begin_role(role, line.at, emit);
        } else if is_fence(line.text)
            || (assigned.is_none() && literal::after_prompt(line.text).is_some())
        {
            emit(LinePart::Break);
        } else if is_code(content, options) {
            self.previous = Previous::Code;
            emit(LinePart::Break);
        } else if is_title(content, options) || is_ruled(line.text, "-=", options) || is_name() {
            self.previous = if content.ends_with(')') { Previous::Code } else { Previous::Other };
            emit(title());
        } else {
            self.rows(line.part(content), above.is_some(), below, emit);
        }
        None
    }

    fn begin_role(&mut self, role: Role, at: usize, emit: &mut impl FnMut(LinePart)) {
        self.awaits_goal = role == Role::Start;
        emit(if self.awaits_goal { LinePart::Break } else { LinePart::Goal(at) });
    }

    fn rows(
        &mut self,
        line: LineSpan<'_>,
        follows_row: bool,
        below: Option<&str>,
        emit: &mut impl FnMut(LinePart),
    ) {
        let has_wide_cells = self.settings.has_wide_cells_in(line.text);
        let surroundings = if follows_row || below.is_some() {
            Surroundings::AmongRows
        } else {
            Surroundings::Alone
        };
        let rows = rows_in(line.text, surroundings, has_wide_cells);
        // Several rows on a line are a whole board, unless single rows touch it. Then the line is
        // more likely to be one row with a stray `/` in it.
        let is_board = rows.len() > 1
            && !line.text.ends_with(['/', ',', ';'])
            && !follows_row
            && below.is_none_or(|below| rows_in(below, surroundings, has_wide_cells).len() != 1);
        for text in rows {
            let row = DrawnRow::new(line.part(text), has_wide_cells);
            let is_size = row.as_size().is_some() && !row.could_be_states(&self.settings.options);
            self.previous = if is_board || is_size {
                Previous::Other
            } else {
                Previous::Row(row.at..row.at + text.len())
            };
            emit(LinePart::Row(row));
        }
        if is_board {
            emit(LinePart::Break);
        }
    }
}

fn is_row(line: &str, options: &Options) -> bool {
    line.contains(|mark| !is_separator(mark))
        && !is_fence(line)
        && !is_title(uncommented(line, options), options)
}

fn is_ruled(line: &str, marks: &str, options: &Options) -> bool {
    !has_named_marks(options)
        && line.chars().all(|mark| marks.contains(mark))
        && line.contains(['-', '='])
}

/// What follows the `/*` that a line begins with, unless the line is rows such as `/*.*/.*./`.
fn block_comment(line: &str) -> Option<&str> {
    let is_drawing =
        |head: &str| head.contains('.') && head.chars().all(|mark| "*./".contains(mark));
    line.strip_prefix("/*").filter(|_| !is_drawing(literal::ahead(line)))
}

/// The string in a line such as `board = "110/101"`.
fn assigned_rows<'a>(line: &'a str, options: &Options) -> Option<&'a str> {
    let value = line.split_once('=')?.1.trim();
    let is_board =
        value.starts_with(['"', '\'']) && value.contains('/') && !is_title(value, options);
    (is_board && !is_setting(line)).then(|| value.trim_end_matches(';'))
}
