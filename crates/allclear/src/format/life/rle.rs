//! Life's run-length encoding, with Golly's bounded grids.
//!
//! The land is the header's `x` by `y`, unless the rule ends in `:Pw,h` (edges) or `:Tw,h` (a
//! torus). On such a grid the pattern is centred, or placed by `#CXRLE Pos=`, as Golly does it.

use crate::format::Options;
use crate::format::entry::Found;
use crate::format::error::Fault;
use crate::format::text::{is_fence, offset, quoted};
use crate::land::{Land, Rule};
use crate::{Cell, Level, Size};

pub(in crate::format) fn is_header(line: &str) -> bool {
    let value = line.strip_prefix('x').and_then(|rest| rest.trim_start().strip_prefix('='));
    value.is_some_and(|value| value.trim_start().starts_with(|digit: char| digit.is_ascii_digit()))
}

/// What the `#` lines before a header say.
#[derive(Default)]
struct Preamble<'a> {
    name: Option<&'a str>,
    rule: Option<&'a str>,
    position: Option<&'a str>,
}

struct Header {
    pattern: Size,
    board: Size,
    /// The pattern's top left cell, which may be off the board if nothing lives there.
    corner: (isize, isize),
    rule: Rule,
    wrap: bool,
}

/// Text outside a pattern is a comment, as the format has it.
pub(in crate::format) fn read(whole: &str, options: &Options) -> Vec<Result<Found, Fault>> {
    let (mut found, mut preamble) = (Vec::new(), Preamble::default());
    for line in whole.lines().map(str::trim) {
        if let Some(name) = line.strip_prefix("#N") {
            preamble.name = Some(name.trim());
        } else if let Some(rule) = line.strip_prefix("#r") {
            preamble.rule = Some(rule.trim());
        } else if let Some(fields) = line.strip_prefix("#CXRLE") {
            preamble.position =
                fields.split_whitespace().find_map(|field| field.strip_prefix("Pos="));
        } else if is_header(line) {
            found.push(pattern(whole, line, &std::mem::take(&mut preamble), options));
        }
    }
    if found.is_empty() && !whole.trim().is_empty() {
        found.push(Err(Fault::syntax(0, "expected an RLE header such as `x = 5, y = 5`")));
    }
    found
}

fn pattern(
    whole: &str,
    line: &str,
    preamble: &Preamble<'_>,
    options: &Options,
) -> Result<Found, Fault> {
    let start = offset(whole, line);
    let header = header(whole, line, preamble)?;
    let live = body(whole, start + line.len(), &header)?;
    let land = options
        .life(header.board, live)
        .and_then(|land| land.with_rule(header.rule).with_wrap(header.wrap));
    let puzzle =
        land.and_then(|land| options.land(land)).map_err(|error| Fault::new(start, error))?;
    Ok(Found::new(start, Level { name: preamble.name.map(str::to_owned), ..Level::new(puzzle) }))
}

fn header(whole: &str, line: &str, preamble: &Preamble<'_>) -> Result<Header, Fault> {
    let expected = |part: &str, what: &str| {
        Fault::syntax(offset(whole, part), format!("expected {what}, found {}", quoted(part)))
    };
    let (sides, rule) = match ["rule", "Rule", "RULE"].iter().find_map(|key| line.split_once(key)) {
        Some((sides, rule)) => (sides, Some(rule.trim_start_matches([' ', '=']))),
        None => (line, preamble.rule),
    };
    let side = |key: &str| {
        sides.split(',').find_map(|field| {
            field.trim().strip_prefix(key)?.trim_start().strip_prefix('=')?.trim().parse().ok()
        })
    };
    let pattern = side("y").zip(side("x")).map(|(rows, cols)| Size { rows, cols });
    let pattern = pattern.ok_or_else(|| expected(line, "a header such as `x = 5, y = 5`"))?;
    let mut header =
        Header { pattern, board: pattern, corner: (0, 0), rule: Rule::CONWAY, wrap: false };

    let (rule, bounds) = rule.map_or((None, None), |rule| {
        rule.split_once(':').map_or((Some(rule), None), |(rule, bounds)| (Some(rule), Some(bounds)))
    });
    if let Some(rule) = rule {
        header.rule = rule.parse().map_err(|error| Fault::new(offset(whole, rule), error))?;
    }
    if let Some(bounds) = bounds {
        let size = bounds.strip_prefix(['P', 'p', 'T', 't']).and_then(|sides| {
            let (cols, rows) = sides.split_once(',').unwrap_or((sides, sides));
            Some(Size::new(rows.trim().parse().ok()?, cols.trim().parse().ok()?))
        });
        header.board = size.ok_or_else(|| {
            expected(bounds, "a plane such as `P10,8` or a torus such as `T10,8`")
        })?;
        header.wrap = bounds.starts_with(['T', 't']);
    }
    for size in [header.board, Size::new(pattern.rows.max(1), pattern.cols.max(1))] {
        size.check("land", Land::MAX_SIDE)
            .map_err(|error| Fault::new(offset(whole, line), error))?;
    }
    if bounds.is_some() {
        let half = |side: usize| (side / 2) as isize;
        let (left, top) = match preamble.position {
            Some(position) => {
                let numbers = position
                    .split_once(',')
                    .and_then(|(x, y)| x.parse::<i16>().ok().zip(y.parse::<i16>().ok()));
                numbers
                    .map(|(x, y)| (x.into(), y.into()))
                    .ok_or_else(|| expected(position, "a position such as `-2,-1`"))?
            }
            None => (-half(pattern.cols), -half(pattern.rows)),
        };
        header.corner = (top + half(header.board.rows), left + half(header.board.cols));
    }
    Ok(header)
}

fn body(whole: &str, start: usize, header: &Header) -> Result<Vec<Cell>, Fault> {
    let (mut live, mut next, mut count) = (Vec::new(), Cell::new(0, 0), None::<usize>);
    let mut end = start;
    let lines = whole[start..]
        .lines()
        .map(str::trim)
        .take_while(|line| !is_header(line) && !is_fence(line));
    for line in lines.filter(|line| !line.starts_with('#')) {
        for (at, mark) in line.char_indices().filter(|(_, mark)| !mark.is_whitespace()) {
            end = offset(whole, line) + at;
            if let Some(digit) = mark.to_digit(10) {
                count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
                continue;
            }
            let run = count.take().unwrap_or(1);
            match mark {
                '!' => return Ok(live),
                '$' => next = Cell::new(next.row.saturating_add(run), 0),
                'b' | '.' => next.col = next.col.saturating_add(run),
                'o' | 'A' => {
                    for _ in 0..run {
                        let cell = header
                            .pattern
                            .contains(next)
                            .then(|| header.board.offset(next, header.corner, false));
                        live.push(cell.flatten().ok_or_else(|| {
                            Fault::syntax(
                                end,
                                "this cell is outside the size that the header gives",
                            )
                        })?);
                        next.col += 1;
                    }
                }
                _ => {
                    return Err(Fault::syntax(
                        end,
                        format!("expected a count, `b`, `o`, `$` or `!`, found {mark:?}"),
                    ));
                }
            }
        }
    }
    Err(Fault::syntax(end, "the pattern ends without its `!`"))
}
