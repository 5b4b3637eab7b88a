//! Life's run-length encoding, read as Golly reads it. Text outside a pattern is a comment.
//!
//! The land is the header's `x` by `y`, unless the rule ends in `:Pw,h` (edges) or `:Tw,h` (a
//! torus). On such a grid the pattern is centred, or placed by `#CXRLE Pos=`.

use super::header::{self, Universe};
use crate::format::Options;
use crate::format::entry::{Found, Note};
use crate::format::text::{LineSpan, Text, is_fence};
use crate::geometry::Offset;
use crate::land::Land;
use crate::{Cell, PuzzleError, Size};

pub(in crate::format) fn is_header(line: &str) -> bool {
    let value = line.strip_prefix('x').and_then(|rest| rest.trim_start().strip_prefix('='));
    value.is_some_and(|value| value.trim_start().starts_with(|digit: char| digit.is_ascii_digit()))
}

#[derive(Default)]
pub(in crate::format) struct Rle {
    has_pattern: bool,
}

/// What the `#` lines before a header say.
#[derive(Default)]
struct Preamble {
    name: Option<String>,
    universe: Option<Result<Universe, PuzzleError>>,
    position: Option<Result<Offset, PuzzleError>>,
    /// Golly heeds `#CXRLE` only before any other comment.
    has_comment: bool,
    has_late_position: bool,
}

impl Rle {
    pub(in crate::format) fn next(
        &mut self,
        text: &mut Text<'_>,
        options: &Options,
    ) -> Option<Result<Found, PuzzleError>> {
        text.release();
        let mut preamble = Preamble::default();
        while let Some(line) = text.trimmed_line() {
            if is_header(line.text) {
                self.has_pattern = true;
                let runs = Runs::begin(line, preamble);
                return Some(runs.and_then(|runs| runs.read(text, options)));
            }
            preamble.read(line);
        }
        let message = "expected an RLE header such as `x = 5, y = 5`";
        (!std::mem::replace(&mut self.has_pattern, true))
            .then(|| Err(PuzzleError::syntax_at(0, message)))
    }
}

impl Preamble {
    fn read(&mut self, line: LineSpan<'_>) {
        if line.text.starts_with("#CXRLE") {
            match header::position(line) {
                Some(_) if self.has_comment => self.has_late_position = true,
                Some(position) => self.position = Some(position),
                None => {}
            }
            return;
        }
        self.has_comment |= line.text.starts_with('#');
        if let Some(name) = line.text.strip_prefix("#N") {
            self.name = Some(name.trim().to_owned());
        } else if let Some(rule) = line.text.strip_prefix("#r") {
            self.universe.get_or_insert_with(|| Universe::parse(line.part(rule)));
        }
    }
}

/// A pattern whose header has been read.
struct Runs {
    at: usize,
    preamble: Preamble,
    /// The size that the header gives, with 0 for a side that it leaves open.
    size: Size,
    universe: Universe,
    /// Golly keeps the first rule that it meets, in a header or after `#r`.
    has_rule: bool,
    /// Where the top left cell goes, counted from the centre of a bounded grid, unless `#CXRLE` says.
    corner: Offset,
    /// Each live cell, and where it is written.
    live: Vec<(Cell, usize)>,
    /// The cell that the next run begins at, and the digits of its count so far.
    next: Cell,
    count: Option<usize>,
    /// How far the runs have reached.
    extent: Size,
}

impl Runs {
    fn begin(line: LineSpan<'_>, mut preamble: Preamble) -> Result<Self, PuzzleError> {
        let (size, universe) = header::header(line)?;
        let given = preamble.universe.take().transpose()?.or(universe);
        let (universe, has_rule) = (given.unwrap_or_default(), given.is_some());
        let corner = universe.bounds.map_or((0, 0), |bounds| {
            let fits = size.area() > 0 && size.rows <= bounds.rows && size.cols <= bounds.cols;
            let (down, right) = half(if fits { size } else { bounds });
            (-down, -right)
        });
        let (next, extent) = (Cell::new(0, 0), Size::new(0, 0));
        let live = Vec::new();
        Ok(Self {
            at: line.at,
            preamble,
            size,
            universe,
            has_rule,
            corner,
            live,
            next,
            count: None,
            extent,
        })
    }

    fn read(mut self, text: &mut Text<'_>, options: &Options) -> Result<Found, PuzzleError> {
        let mut after_runs = text.cursor;
        while let Some(line) = text.trimmed_line() {
            if is_header(line.text) || is_fence(line.text) {
                break;
            } else if let Some(rule) = line.text.strip_prefix("#r").filter(|_| !self.has_rule) {
                (self.universe, self.has_rule) = (Universe::parse(line.part(rule))?, true);
            } else if !line.text.is_empty() && !line.text.starts_with('#') {
                if self.read_runs(line)? {
                    return self.finish(options);
                }
                after_runs = text.cursor;
            }
        }
        // The comments after the last run belong to the next pattern.
        text.cursor = after_runs;
        // Without a `!`, only runs that reach the header's last cell are known to be whole.
        let Cell { row, col } = self.next;
        let is_at_end =
            row >= self.size.rows || (row + 1 == self.size.rows && col >= self.size.cols);
        if self.count.is_some() || self.size.area() == 0 || !is_at_end {
            let message =
                "the pattern is cut short before its last cell; if it is whole, end it with `!`";
            return Err(PuzzleError::syntax_at(after_runs - 1, message));
        }
        self.finish(options)
    }

    /// Reads a line of runs, and returns whether it ends the pattern.
    fn read_runs(&mut self, line: LineSpan<'_>) -> Result<bool, PuzzleError> {
        for tag in line.text.matches(|mark: char| !mark.is_whitespace()) {
            let tag = line.part(tag);
            if let Ok(digit) = tag.text.parse::<usize>() {
                self.count = Some(self.count.unwrap_or(0).saturating_mul(10).saturating_add(digit));
                continue;
            }
            let run = self.count.take().unwrap_or(1).max(1);
            let is_alive = match (tag.text, self.universe.has_history) {
                ("!", _) => return Ok(true),
                ("$", _) => {
                    self.next = Cell::new(self.next.row.saturating_add(run), 0);
                    continue;
                }
                ("b" | ".", _) | ("B" | "D", true) => false,
                ("o" | "A", _) | ("C" | "E", true) => true,
                _ if is_live_letter(&line.text[tag.at - line.at..]) => true,
                (_, true) => return Err(tag.expected("a count, `.`, `A` to `E`, `$` or `!`")),
                (_, false) => return Err(tag.expected("a count, `b`, `o`, `$` or `!`")),
            };
            let Cell { row, col } = self.next;
            self.next.col = col.saturating_add(run);
            self.extent = Size::new(row.saturating_add(1), self.extent.cols.max(self.next.col));
            if is_alive {
                let room = self.size_or(Size::new(Land::MAX_SIDE, Land::MAX_SIDE));
                if row >= room.rows || self.next.col > room.cols {
                    return Err(outside(tag.at, room));
                }
                self.live.extend((col..self.next.col).map(|col| (Cell { row, col }, tag.at)));
            }
        }
        Ok(false)
    }

    /// The header's size, with the sides of `other` where it gives none.
    fn size_or(&self, other: Size) -> Size {
        let side = |given, other| if given == 0 { other } else { given };
        Size::new(side(self.size.rows, other.rows), side(self.size.cols, other.cols))
    }

    fn finish(self, options: &Options) -> Result<Found, PuzzleError> {
        let (Universe { rule, bounds, wrap, .. }, mut notes) = (self.universe, Vec::new());
        let (size, mut shift) = (bounds.unwrap_or(self.size_or(self.extent)), (0, 0));
        if bounds.is_some() {
            let position = self.preamble.position.transpose()?;
            let ((top, left), (down, right)) = (position.unwrap_or(self.corner), half(size));
            shift = (top + down, left + right);
            notes.extend(self.preamble.has_late_position.then_some(Note::new(
                "a `#CXRLE` line after another comment was passed over, as in Golly",
            )));
        }
        let shifted =
            |&(cell, at)| size.offset(cell, shift, false).ok_or_else(|| outside(at, size));
        let live = self.live.iter().map(shifted).collect::<Result<_, _>>()?;
        let level = || -> Result<_, PuzzleError> {
            options.land(options.life(size, live)?.with_rule(rule).with_wrap(wrap)?)
        };
        let level = level().map_err(|error| error.at_offset(self.at))?;
        Ok(Found { at: self.at, level: level.with(|own| own.name = self.preamble.name), notes })
    }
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
