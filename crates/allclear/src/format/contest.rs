//! The two contest formats, read by tokens as `scanf` would, and never past the end of a case.

use std::fmt::Write as _;

use super::Options;
use super::draft::PanelDraft;
use super::entry::{Entry, Found};
use super::text::{LineSpan, Text, is_fence};
use crate::error::quoted;
use crate::land::{Land, LandParser};
use crate::panel::{Panel, Pattern, Turn};
use crate::{Kind, Level, Puzzle, PuzzleError, Setting, Size};

pub(super) struct Contest {
    /// The first case settles this, unless the caller has.
    kind: Option<Kind>,
    /// Whether no setting could change a case. Applying them takes longer than solving one does.
    is_plain: bool,
}

impl Contest {
    pub(super) fn new(options: &Options) -> Self {
        Self {
            kind: options.kind,
            is_plain: options.given().all(|setting| setting == Setting::From),
        }
    }

    /// The next case, if it is small, sound, and laid out as the contest's own files are. Reading
    /// one by tokens takes longer than solving it.
    #[inline(always)]
    pub(super) fn next_if_usual(&self, text: &mut Text<'_>) -> Option<Entry> {
        let (puzzle, length) = match self.kind.filter(|_| self.is_plain)? {
            Kind::Land => usual_land(text)?,
            Kind::Panel => usual_panel(text)?,
            Kind::Counters => return None,
        };
        text.release();
        // The line is found first, so that the level is built in place and not copied.
        let line = text.line_number(text.cursor + 1);
        text.cursor += length;
        Some(Entry { level: Level::new(puzzle), line, notes: Vec::new() })
    }

    /// Returns `None` at the closing 0 or the end of the input. After a fault, reading cannot go on.
    #[inline]
    pub(super) fn next(
        &mut self,
        text: &mut Text<'_>,
        options: &Options,
    ) -> Result<Option<Found>, PuzzleError> {
        text.release();
        let Some(first) = text.token() else { return Ok(None) };
        let (at, first) = (first.start, text.span(first));
        let refuse = |message| Err(PuzzleError::syntax_at(at, message));
        let rows = if is_fence(first.text) { 0 } else { number(first)? };
        let next_on_line = text.seek(|byte| byte != b' ' && byte != b'\t');
        if rows == 0 {
            let is_a_size = matches!(next_on_line, Some(b'1'..=b'9'));
            let message = "a case needs a row, and only 0 or `0 0` ends the input";
            return if is_a_size { refuse(message) } else { close(text, options).map(|()| None) };
        }
        let has_cols = text.skip_space().is_some_and(|byte| byte.is_ascii_digit());
        let second = has_cols.then(|| text.token()).flatten();
        let size = Size::new(rows, second.map_or(Ok(rows), |cols| number(text.span(cols)))?);
        let kind = self.kind.get_or_insert_with(|| {
            if has_cols { kind_of_rectangle(text, size) } else { Kind::Land }
        });
        let level = match (kind, has_cols) {
            (Kind::Land, true) if next_on_line == Some(b'\n') => {
                return refuse("expected rows after this size; the input has no count of cases");
            }
            (Kind::Land, _) => options.land(land(text, size, at)?),
            (Kind::Panel, true) => {
                size.check("panel", Panel::MAX_SIDE).map_err(|error| error.at_offset(at))?;
                match pattern(text)? {
                    pattern if self.is_plain => Ok(Level::new(Panel::unlit(size, pattern))),
                    pattern => {
                        options.panel(PanelDraft::grid(size).with(|panel| panel.pattern(pattern)))
                    }
                }
            }
            (Kind::Panel, false) => {
                return refuse("expected the number of columns after the number of rows");
            }
            (Kind::Counters, _) => return refuse("contest input cannot hold counters"),
        };
        Ok(Some(Found::new(at, level.map_err(|error| error.at_offset(at))?)))
    }
}

/// Reads a line end, a digit, and then that many rows, each after a line end. It returns the land and
/// the number of bytes that it takes up.
#[inline(always)]
fn usual_land(text: &Text<'_>) -> Option<(Puzzle, usize)> {
    let &[b'\n', side @ b'1'..=b'9', b'\n', ref drawing @ ..] = text.unread() else { return None };
    let side = usize::from(side - b'0');
    let (mut parser, mut rest) = (LandParser::new(side), drawing);
    for _ in 0..side {
        let (marks, [b'\n', after @ ..]) = rest.split_at_checked(side)? else { return None };
        parser.add_sound_row(marks)?;
        rest = after;
    }
    Some((parser.finish().ok()?.into(), 2 + side * (side + 1)))
}

/// Reads a line end, two digits with a space between, and then three rows, each after a line end.
#[inline(always)]
fn usual_panel(text: &Text<'_>) -> Option<(Puzzle, usize)> {
    const LENGTH: usize = 16;
    let &[b'\n', rows @ b'1'..=b'9', b' ', cols @ b'1'..=b'9', ref drawing @ ..] =
        text.unread().first_chunk::<{ LENGTH + 1 }>()?
    else {
        return None;
    };
    // A line end and a row make a word, in which `*` differs from `.` only in lacking one bit.
    let (dots, bits) = (u32::from_le_bytes(*b"\n..."), u32::from_le_bytes([0, 4, 4, 4]));
    let (mut is_usual, mut marks) = (drawing[12] == b'\n', 0);
    for &line in drawing.as_chunks().0.iter().rev() {
        let stars = u32::from_le_bytes(line) ^ dots;
        is_usual &= stars & !bits == 0;
        marks = marks << 3 | (stars >> 10 | stars >> 17 | stars >> 24) as u16 & 7;
    }
    let size = is_usual.then(|| Size::new((rows - b'0').into(), (cols - b'0').into()))?;
    Some((Panel::unlit(size, Pattern::three_by_three(marks)).into(), LENGTH))
}

/// A judge stops at the closing 0. But where the format was only detected, more cases after the
/// 0 must not vanish unremarked.
fn close(text: &mut Text<'_>, options: &Options) -> Result<(), PuzzleError> {
    while options.from.is_none()
        && let Some(token) = text.token()
    {
        let LineSpan { at, text: marks } = text.span(token);
        if marks.contains(['@', '*']) && marks.chars().all(|mark| ".#@*".contains(mark)) {
            return Err(PuzzleError::syntax_at(at, "the input goes on after the 0 that closes it"));
        }
    }
    Ok(())
}

#[inline]
fn number(token: LineSpan<'_>) -> Result<usize, PuzzleError> {
    token.text.parse().map_err(|_| {
        if !token.text.bytes().all(|byte| byte.is_ascii_digit()) {
            return token.expected("the size of a case, or 0 to end");
        }
        let (found, land, panel) = (quoted(token.text), Land::MAX_SIDE, Panel::MAX_SIDE);
        let message =
            format!("the size {found} is past the limit: {land} for a land, {panel} for a panel");
        PuzzleError::too_large_at(token.at, message)
    })
}

/// Two numbers begin a panel or a rectangular land, and the rows tell which. Only a land three
/// cells wide can begin with three rows of `...`, so only then is a fourth token waited for.
fn kind_of_rectangle(text: &mut Text<'_>, size: Size) -> Kind {
    let resume = text.cursor;
    let mut kind = Kind::Panel;
    for row in 0..if size.cols == 3 && size.rows > 3 { 4 } else { 3 } {
        let Some(marks) = text.token().map(|token| text.slice(token)) else { break };
        if marks.contains('*') {
            break;
        }
        if marks.contains(['#', '@'])
            || (marks.starts_with('.')
                && (row == 3 || (marks.len() == size.cols && size.cols != 3)))
        {
            kind = Kind::Land;
            break;
        }
    }
    text.cursor = resume;
    kind
}

/// Hands each of the next `rows` tokens to `read`, with its index.
#[inline]
fn read_rows(
    text: &mut Text<'_>,
    rows: usize,
    mut read: impl FnMut(usize, &str) -> Result<(), PuzzleError>,
) -> Result<(), PuzzleError> {
    (0..rows).try_for_each(|done| {
        let (end, token) = (text.cursor, text.token());
        let cut_short = || format!("expected {rows} rows, but the input ends after {done}");
        let row = text.span(token.ok_or_else(|| PuzzleError::syntax_at(end, cut_short()))?);
        read(done, row.text).map_err(|error| {
            let col = error.cell().map_or(0, |cell| cell.col);
            error.at_offset(row.at + col)
        })
    })
}

fn land(text: &mut Text<'_>, size: Size, start: usize) -> Result<Land, PuzzleError> {
    size.check("land", Land::MAX_SIDE).map_err(|error| error.at_offset(start))?;
    let mut parser = LandParser::new(size.cols);
    read_rows(text, size.rows, |_, row| parser.add_row(row))?;
    parser.finish().map_err(|error| error.at_offset(start))
}

fn pattern(text: &mut Text<'_>) -> Result<Pattern, PuzzleError> {
    let mut marks = 0;
    read_rows(text, 3, |at, row| {
        Pattern::row_marks(row, at, 3).map(|own| marks |= own << (3 * at))
    })?;
    Ok(Pattern::three_by_three(marks))
}

/// Returns `None` if the puzzles are not all lands, or all panels as the contest has them.
pub(super) fn write(levels: &[Level]) -> Option<String> {
    let (mut text, kind) = (String::new(), levels.first().map(|level| level.puzzle.kind()));
    for level in levels {
        match (&level.puzzle, kind?) {
            (Puzzle::Land(land), Kind::Land) => match land.size() {
                Size { rows, cols } if rows == cols => writeln!(text, "{rows}\n{land}"),
                Size { rows, cols } => writeln!(text, "{rows} {cols}\n{land}"),
            },
            (Puzzle::Panel(panel), Kind::Panel) => {
                let (size, rows) = (panel.size()?, panel.pattern()?.rows()?);
                let is_dark = (0..size.area()).all(|light| {
                    (panel.light(light), panel.goal_light(light)) == (Some(0), Some(1))
                });
                let is_plain = !panel.forbids_some_presses() && panel.turn() == Turn::Forward;
                if !is_dark || !is_plain || rows.len() != 3 || rows[0].len() != 3 {
                    return None;
                }
                writeln!(text, "{} {}\n{}", size.rows, size.cols, rows.join("\n"))
            }
            _ => return None,
        }
        .ok()?;
    }
    Some(text + if kind == Some(Kind::Panel) { "0 0\n" } else { "0\n" })
}
