//! Game IDs of Simon Tatham's Flip: `WxH:MATRIX,GRID`, both in hexadecimal, highest bit first.
//!
//! With `N` cells, bit `i * N + j` of the matrix says that button `i` toggles light `j`.

use super::BadLine;
use crate::PuzzleError;
use crate::format::Options;
use crate::format::draft::PanelDraft;
use crate::format::text::LineSpan;
use crate::panel::{Panel, Turn};
use crate::{Level, Size};

/// What follows a game's size.
enum Game<'a> {
    Description(&'a str),
    Seed,
}

/// Whether the line is a game ID or a random seed, and unlike a labelled row such as `3:101`.
pub(in crate::format) fn is_game(line: &str) -> bool {
    let id = without_lead_in(line);
    let names_both_sides = id.split([':', '#', '%']).next().is_some_and(|size| size.contains('x'));
    let is_plain = id.matches(' ').count() <= usize::from(id.contains(", "))
        && (names_both_sides || id.len() > 12 || id.contains(','));
    match split(id) {
        Some((size, Game::Description(rest))) if is_plain => {
            let digits = rest.bytes().take_while(u8::is_ascii_hexdigit).count();
            digits > if names_both_sides { 0 } else { size.area().min(16) - 1 }
        }
        game => game.is_some() && is_plain,
    }
}

/// An ID may be quoted, follow a label, or end the address of the game's web page.
fn without_lead_in(line: &str) -> &str {
    line.split_once(".html#")
        .or(line.rsplit_once(": "))
        .map_or(line, |(_, id)| id)
        .trim_matches(['"', '\'', '`', ',', ';', ' '])
}

fn split(id: &str) -> Option<(Size, Game<'_>)> {
    let (parameters, rest) = id.split_at(id.find([':', '#', '%'])?);
    // The letter after the size names how the game was made, which no longer matters.
    let sides = parameters.trim_end_matches(['c', 'r']);
    let (cols, rows) = sides.split_once('x').unwrap_or((sides, sides));
    let size = Size::new(rows.parse().ok()?, cols.parse().ok()?);
    let game = rest.strip_prefix(':').map(Game::Description).or_else(|| {
        let seed = rest.strip_prefix('#').or(rest.strip_prefix("%23"))?;
        seed.starts_with(char::is_alphanumeric).then_some(Game::Seed)
    });
    Some((size, game?)).filter(|_| size.area() > 0)
}

pub(in crate::format) fn read(line: LineSpan<'_>, options: &Options) -> Result<Level, BadLine> {
    let id = line.part(without_lead_in(line.text));
    let not_an_id = || id.expected("a Flip game ID, WxH:MATRIX,GRID");
    let (size, (matrix, grid)) = match split(id.text) {
        _ if line.text.starts_with(['#', '/']) => return Err(BadLine::Unlike(not_an_id())),
        Some((size, Game::Description(rest))) => {
            (size, rest.split_once(',').ok_or_else(not_an_id)?)
        }
        Some((_, Game::Seed)) => {
            let message = "this is a random seed of Flip's, which only Flip can turn into a game; \
                paste the game ID, from Game > Specific or the link \"by game ID\"";
            return Err(PuzzleError::syntax_at(id.at, message).into());
        }
        None if line.text.contains(".html#") || id.text.split(' ').any(is_cut_by_comma) => {
            return Err(not_an_id().into());
        }
        None => return Err(BadLine::Unlike(not_an_id())),
    };
    let (cells, at_id) = (size.area(), |error: PuzzleError| error.at_offset(id.at));
    Panel::check_switches("lights", cells).map_err(at_id)?;
    let (matrix, grid) =
        (bits(id.part(matrix), cells * cells)?, bits(id.part(grid.trim_start()), cells)?);
    let lights_of = |button| {
        (0..cells)
            .filter(|light| matrix(button * cells + light))
            .map(|light| light as u16)
            .collect()
    };
    let buttons: Vec<Vec<u16>> = (0..cells).map(lights_of).collect();

    let cross = Panel::grid(size).build().map_err(at_id)?;
    let draft = if toggles(&cross).eq(buttons.iter().cloned()) {
        PanelDraft::grid(size)
    } else {
        PanelDraft::switches(size, Panel::wired(cells, buttons, Some(size)))
    };
    let start = (0..cells).map(|light| grid(light).into()).collect();
    Ok(options.panel(draft.with(|panel| panel.start_states(start))).map_err(at_id)?)
}

fn is_cut_by_comma(word: &str) -> bool {
    word.trim_end_matches(',').contains(',')
}

/// The bit at each index of `hex`, which must hold `count` of them.
fn bits(hex: LineSpan<'_>, count: usize) -> Result<impl Fn(usize) -> bool, PuzzleError> {
    if let Some(mark) = hex.text.matches(|mark: char| !mark.is_ascii_hexdigit()).next() {
        return Err(hex.part(mark).expected("a hexadecimal digit"));
    }
    let (digits, found) = (count.div_ceil(4), hex.text.len());
    if found != digits {
        let message = format!("expected {digits} hexadecimal digits here, found {found}");
        return Err(PuzzleError::syntax_at(hex.at, message));
    }
    Ok(move |index: usize| {
        let digit = char::from(hex.text.as_bytes()[index / 4]).to_digit(16).unwrap_or(0);
        digit >> (3 - index % 4) & 1 == 1
    })
}

/// For each button, the lights that it changes an odd number of times, in rising order.
fn toggles(panel: &Panel) -> impl Iterator<Item = Vec<u16>> {
    let reach = panel.reach();
    (0..panel.button_count()).map(move |button| {
        let mut lights = Vec::new();
        reach.for_each(button, |light, _| lights.push(light as u16));
        lights.sort_unstable();
        let repeats = lights.chunk_by(PartialEq::eq);
        repeats.filter(|same| same.len() % 2 == 1).map(|same| same[0]).collect()
    })
}

/// Flip's goal is all 0, so the grid written is the lights that must change. `None` if the panel
/// has more states, holes, a light with no goal of its own, or a rule on presses.
pub(in crate::format) fn write(panel: &Panel) -> Option<String> {
    let size =
        panel.size().filter(|size| panel.states() == 2 && size.area() <= Panel::MAX_SWITCHES)?;
    if panel.forbids_some_presses() || panel.turn() != Turn::Forward {
        return None;
    }
    let cells = size.area();
    let mut grid = Vec::new();
    for light in 0..cells {
        grid.extend((panel.light(light)? != panel.goal_light(light)?).then_some(light));
    }
    let matrix = toggles(panel).enumerate().flat_map(|(button, lights)| {
        lights.into_iter().map(move |light| button * cells + usize::from(light))
    });
    let (matrix, grid) = (hexadecimal(matrix, cells * cells), hexadecimal(grid, cells));
    Some(format!("{}x{}:{matrix},{grid}\n", size.cols, size.rows))
}

/// Writes `count` bits, of which those at the indices `ones` are set.
fn hexadecimal(ones: impl IntoIterator<Item = usize>, count: usize) -> String {
    let mut digits = vec![0_u8; count.div_ceil(4)];
    for index in ones {
        digits[index / 4] |= 8 >> (index % 4);
    }
    digits.into_iter().map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])).collect()
}
