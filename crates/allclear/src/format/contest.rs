//! The two contest formats, read by tokens as `scanf` would, and never past the end of a case.

use std::fmt::Write as _;
use std::ops::Range;

use super::Options;
use super::draft::PanelDraft;
use super::entry::{Entry, Found};
use super::text::{Text, is_fence};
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
        let start = text.cursor + 1;
        // The line is found first, so that the level is built in place and not copied.
        let line = text.line_number(start);
        text.cursor += length;
        Some(Found::new(start, Level::new(puzzle)).on_line(line))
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
        if is_fence(text.slice(first.clone())) {
            return Ok(None);
        }
        let rows = number(text, &first)?;
        let after_on_line = text.seek(|byte| byte != b' ' && byte != b'\t');
        if rows == 0 {
            let is_a_size = matches!(after_on_line, Some(b'1'..=b'9'));
            return if is_a_size {
                Err(PuzzleError::syntax_at(
                    first.start,
                    "a case needs a row, and only 0 or `0 0` ends the input",
                ))
            } else {
                Ok(None)
            };
        }
        let has_second = text.skip_space().is_some_and(|byte| byte.is_ascii_digit());
        let cols = if has_second {
            text.token().map(|second| number(text, &second)).transpose()?
        } else {
            None
        };
        let size = Size::new(rows, cols.unwrap_or(rows));
        let kind = *self.kind.get_or_insert_with(|| {
            if has_second { kind_of_rectangle(text, size) } else { Kind::Land }
        });

        let level = match (kind, cols) {
            (Kind::Land, Some(_)) if after_on_line == Some(b'\n') => {
                return Err(PuzzleError::syntax_at(
                    first.start,
                    "expected rows after this size; the input has no count of cases",
                ));
            }
            (Kind::Land, _) => options.land(land(text, size, first.start)?),
            (Kind::Panel, Some(_)) => {
                size.check("panel", Panel::MAX_SIDE)
                    .map_err(|error| error.at_offset(first.start))?;
                let pattern = pattern(text)?;
                if self.is_plain {
                    Ok(Level::new(Panel::unlit(size, pattern)))
                } else {
                    options.panel(PanelDraft::grid(size).with(|panel| panel.pattern(pattern)))
                }
            }
            (Kind::Counters, _) => {
                return Err(PuzzleError::syntax_at(
                    first.start,
                    "contest input cannot hold counters",
                ));
            }
            (Kind::Panel, None) => {
                return Err(PuzzleError::syntax_at(
                    first.end,
                    "expected the number of columns after the number of rows",
                ));
            }
        };
        let level = level.map_err(|error| error.at_offset(first.start))?;
        Ok(Some(Found::new(first.start, level)))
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
pub(super) fn close(text: &mut Text<'_>, options: &Options) -> Result<(), PuzzleError> {
    if options.from.is_some() {
        return Ok(());
    }
    while let Some(token) = text.token() {
        let marks = text.slice(token.clone());
        if marks.contains(['@', '*']) && marks.chars().all(|mark| ".#@*".contains(mark)) {
            return Err(PuzzleError::syntax_at(
                token.start,
                "the input goes on after the 0 that closes it",
            ));
        }
    }
    Ok(())
}

#[inline(always)]
fn number(text: &Text<'_>, token: &Range<usize>) -> Result<usize, PuzzleError> {
    let digits = text.slice(token.clone());
    match *digits.as_bytes() {
        [digit @ b'0'..=b'9'] => Ok((digit - b'0').into()),
        _ => digits.parse().map_err(|_| not_a_size(digits, token.start)),
    }
}

#[cold]
fn not_a_size(token: &str, start: usize) -> PuzzleError {
    let found = quoted(token);
    if token.bytes().all(|byte| byte.is_ascii_digit()) {
        let (land, panel) = (Land::MAX_SIDE, Panel::MAX_SIDE);
        let message =
            format!("the size {found} is past the limit: {land} for a land, {panel} for a panel");
        PuzzleError::too_large_at(start, message)
    } else {
        PuzzleError::syntax_at(
            start,
            format!("expected the size of a case, or 0 to end, found {found}"),
        )
    }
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

#[inline(always)]
fn row(text: &mut Text<'_>, done: usize, rows: usize) -> Result<Range<usize>, PuzzleError> {
    let after_last = text.cursor;
    text.token().ok_or_else(|| {
        PuzzleError::syntax_at(
            after_last,
            format!("expected {rows} rows, but the input ends after {done}"),
        )
    })
}

#[inline]
fn land(text: &mut Text<'_>, size: Size, start: usize) -> Result<Land, PuzzleError> {
    size.check("land", Land::MAX_SIDE).map_err(|error| error.at_offset(start))?;
    let mut parser = LandParser::new(size.cols);
    for done in 0..size.rows {
        let row = row(text, done, size.rows)?;
        parser.add_row(text.slice(row.clone())).map_err(|error| in_row(&row, error))?;
    }
    parser.finish().map_err(|error| error.at_offset(start))
}

#[inline(always)]
fn pattern(text: &mut Text<'_>) -> Result<Pattern, PuzzleError> {
    let mut marks = 0;
    for done in 0..3 {
        let row = row(text, done, 3)?;
        let own = Pattern::row_marks(text.slice(row.clone()), done, 3);
        marks |= own.map_err(|error| in_row(&row, error))? << (3 * done);
    }
    Ok(Pattern::three_by_three(marks))
}

fn in_row(row: &Range<usize>, error: PuzzleError) -> PuzzleError {
    let col = error.cell().map_or(0, |cell| cell.col);
    error.at_offset(row.start + col)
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
