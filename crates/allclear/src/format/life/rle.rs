//! Life's run-length encoding, read as Golly reads it. Text outside a pattern is a comment.
//!
//! The land is the header's `x` by `y`, unless the rule ends in `:Pw,h` (edges) or `:Tw,h` (a
//! torus). On such a grid the pattern is centred, or placed by `#CXRLE Pos=`.

use super::header::{self, Universe};
use crate::format::Options;
use crate::format::entry::{Found, Note};
use crate::format::grid::refuse_setting;
use crate::format::text::{LineSpan, Text, is_content, is_fence};
use crate::geometry::Offset;
use crate::land::Land;
use crate::{Cell, PuzzleError, Size};

pub(in crate::format) fn is_header(line: &str) -> bool {
    let value = line.strip_prefix('x').and_then(|rest| rest.trim_start().strip_prefix('='));
    value.is_some_and(|value| value.trim_start().starts_with(|digit: char| digit.is_ascii_digit()))
}

/// Finds the lines of the next pattern, and reads them.
pub(in crate::format) fn next(
    text: &mut Text<'_>,
    options: &Options,
) -> Option<Result<Found, PuzzleError>> {
    text.release();
    let start = text.cursor;
    let header = loop {
        let Some(line) = text.trimmed_line() else {
            let message = "expected an RLE header such as `x = 5, y = 5`";
            return (start == 0).then(|| Err(PuzzleError::syntax_at(0, message)));
        };
        if is_header(line.text) {
            break line.at;
        }
        if is_content(line.text) && line.text.contains('$') && line.text.ends_with('!') {
            return Some(Err(line.expected("a header such as `x = 5, y = 5` above these runs")));
        }
        if let Err(error) = refuse_setting(line) {
            return Some(Err(text.stop(error)));
        }
    };
    // The comments after the last run belong to the next pattern.
    let (mut end, mut is_closed) = (text.cursor, false);
    while !is_closed
        && let Some(line) =
            text.trimmed_line().filter(|line| !is_header(line.text) && !is_fence(line.text))
    {
        if has_runs(&line) {
            // Where files were joined with no line end, the next pattern begins right after the `!`.
            let closing = line.text.find('!').map(|at| line.at + at + 1);
            (is_closed, end) = (closing.is_some(), closing.unwrap_or(text.cursor));
        }
    }
    text.cursor = end;
    Some(pattern(text.span(start..header), text.span(header..end), options))
}

fn has_runs(line: &LineSpan<'_>) -> bool {
    !line.text.is_empty() && !line.text.starts_with('#')
}

/// `body` is the header and the lines of runs, and `preface` is what stands above those.
fn pattern(
    preface: LineSpan<'_>,
    body: LineSpan<'_>,
    options: &Options,
) -> Result<Found, PuzzleError> {
    let (given, own_rule) = header::header(body.lines().next().unwrap_or(body))?;
    // Golly keeps the first rule that it meets, in a header or after `#r`.
    let rule = preface.after("#r").chain(own_rule).chain(body.after("#r")).next();
    let Universe { rule, has_history, bounds, wrap } =
        rule.map(Universe::parse).transpose()?.unwrap_or_default();
    let (live, drawn) = runs(body, given, has_history)?;

    let (size, mut shift, mut notes) = (bounds.unwrap_or(drawn), (0, 0), Vec::new());
    if bounds.is_some() {
        // Golly heeds `#CXRLE` only before any other comment.
        let comments = preface.after("#").take_while(|line| line.text.starts_with("CXRLE"));
        let heeded: Vec<_> = comments.filter_map(header::position).collect::<Result<_, _>>()?;
        if preface.after("#CXRLE").filter_map(header::position).count() > heeded.len() {
            let message = "a `#CXRLE` line after another comment was passed over, as in Golly";
            notes.push(Note { message });
        }
        let fits = given.area() > 0 && given.rows <= size.rows && given.cols <= size.cols;
        let ((down, right), (up, back)) = (half(size), half(if fits { given } else { size }));
        let (top, left) = heeded.last().copied().unwrap_or((-up, -back));
        shift = (top + down, left + right);
    }
    let shifted = |(cell, at)| size.offset(cell, shift, false).ok_or_else(|| outside(at, size));
    let live = live.into_iter().map(shifted).collect::<Result<_, _>>()?;
    let level = options
        .life(size, live)
        .and_then(|land| options.land(land.with_rule(rule).with_wrap(wrap)?));
    let name = preface.after("#N").last().map(|name| name.text.trim().to_owned());
    let level = level.map_err(|error| error.at_offset(body.at))?.with(|own| own.name = name);
    Ok(Found { at: body.at, level, notes })
}

/// Each live cell with where it is written, and the pattern's size. `given` is the header's size, with
/// 0 for a side that it leaves to the runs.
fn runs(
    body: LineSpan<'_>,
    given: Size,
    has_history: bool,
) -> Result<(Vec<(Cell, usize)>, Size), PuzzleError> {
    let given_or = |other: Size| {
        let side = |given, other| if given == 0 { other } else { given };
        Size::new(side(given.rows, other.rows), side(given.cols, other.cols))
    };
    let room = given_or(Size::new(Land::MAX_SIDE, Land::MAX_SIDE));
    let (mut live, mut reach) = (Vec::new(), Size::new(0, 0));
    // The next run begins at this cell, and its count has these digits so far.
    let (mut row, mut col, mut count) = (0_usize, 0_usize, None::<usize>);
    let lines = body.lines().skip(1).filter(has_runs);
    for tag in lines.flat_map(|line| line.text.matches(|mark: char| !mark.is_whitespace())) {
        let tag = body.part(tag);
        if let Ok(digit) = tag.text.parse::<usize>() {
            count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit));
            continue;
        }
        let run = count.take().unwrap_or(1).max(1);
        let is_alive = match (tag.text, has_history) {
            ("!", _) => return Ok((live, given_or(reach))),
            ("$", _) => {
                (row, col) = (row.saturating_add(run), 0);
                continue;
            }
            ("b" | ".", _) | ("B" | "D", true) => false,
            ("o" | "A", _) | ("C" | "E", true) => true,
            _ if is_live_letter(&body.text[tag.at - body.at..]) => true,
            (_, true) => return Err(tag.expected("a count, `.`, `A` to `E`, `$` or `!`")),
            (_, false) => return Err(tag.expected("a count, `b`, `o`, `$` or `!`")),
        };
        let end = col.saturating_add(run);
        if is_alive {
            if row >= room.rows || end > room.cols {
                return Err(outside(tag.at, room));
            }
            live.extend((col..end).map(|col| (Cell { row, col }, tag.at)));
        }
        (col, reach) = (end, Size::new(row.saturating_add(1), reach.cols.max(end)));
    }
    // Without a `!`, only runs that reach the header's last cell are known to be whole.
    let is_at_end = row >= given.rows || (row + 1 == given.rows && col >= given.cols);
    if count.is_some() || given.area() == 0 || !is_at_end {
        let message =
            "the pattern is cut short before its last cell; if it is whole, end it with `!`";
        return Err(PuzzleError::syntax_at(body.at + body.text.len() - 1, message));
    }
    Ok((live, given))
}

/// Golly reads `p` to `y` as a live cell, unless a capital follows, with which it spells a high state.
fn is_live_letter(runs: &str) -> bool {
    matches!(runs.as_bytes(), [b'p'..=b'y', rest @ ..] if !matches!(rest, [b'A'..=b'X', ..]))
}

fn half(size: Size) -> Offset {
    ((size.rows / 2) as isize, (size.cols / 2) as isize)
}

fn outside(at: usize, size: Size) -> PuzzleError {
    PuzzleError::syntax_at(at, format!("this cell is outside the pattern's {size}"))
}
