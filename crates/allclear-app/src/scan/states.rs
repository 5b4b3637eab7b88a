//! Which state each look stands for. A picture shows only which tiles are alike.

use allclear::format::Options;
use allclear::view::Content;
use allclear::{Marks, Remedy, Setting, States};
use allclear_scan::{Colour, Reading};

use crate::board::{Board, Face, Hue};
use crate::{Result, invalid, text};

/// How many degrees a tile's hue may be from the one that its state is named for.
const HUE_TOLERANCE: f32 = 45.0;

/// The state of each look, where its colour tells that. `board` is the game's, if one is known.
pub(crate) fn by_colour(looks: &[Colour], states: u8, board: Option<&Board>) -> Option<Vec<u8>> {
    if let Some(board) = board.filter(|board| !board.has_lamps()) {
        let named: Vec<u8> =
            (0..looks.len()).map(|look| by_hue(looks, look, board)).collect::<Option<_>>()?;
        return (!has_repeat(&named)).then_some(named);
    }
    match looks {
        [only] => (states == 2 && only.is_glowing()).then(|| vec![1]),
        _ => (looks.len() == usize::from(states)).then(|| (0..states).collect()),
    }
}

/// The state that is named for a look's colour, or else the one that is named for none.
fn by_hue(looks: &[Colour], look: usize, board: &Board) -> Option<u8> {
    let angle = |state| match board.face(state) {
        Face::Colour(Hue::Red) => Some(355.0),
        Face::Colour(Hue::Yellow) => Some(55.0),
        Face::Colour(Hue::Green) => Some(120.0),
        Face::Colour(Hue::Blue) => Some(220.0),
        Face::Colour(Hue::Purple) => Some(290.0),
        _ => None,
    };
    let mut unlit = (0..board.states).filter(|&state| angle(state).is_none());
    let unlit = unlit.next().filter(|_| unlit.next().is_none());
    // An unlit tile may have a tint, so the dullest look is taken for it unless it glows.
    if unlit.is_some()
        && look == 0
        && (looks.len() == usize::from(board.states) || looks[0].hue().is_none())
    {
        return unlit.filter(|_| !looks[0].is_glowing());
    }
    let hue = looks[look].hue()?;
    let errors = (0..board.states).filter_map(|state| {
        let apart: f32 = (angle(state)? - hue).abs();
        Some((apart.min(360.0 - apart), state))
    });
    let (error, state) = errors.min_by(|one, other| one.0.total_cmp(&other.0))?;
    (error <= HUE_TOLERANCE).then_some(state)
}

/// Each look's first tile, in the order in which a reader meets them.
pub(super) fn first_tiles(reading: &Reading) -> Vec<usize> {
    let mut firsts: Vec<usize> = (0..reading.looks.len())
        .filter_map(|look| reading.tiles.iter().position(|&own| usize::from(own) == look))
        .collect();
    firsts.sort_unstable();
    firsts
}

/// The state of each look, from the user's list of them in the order of [`first_tiles`].
pub(super) fn by_order(
    order: &str,
    reading: &Reading,
    states: u8,
    marks: Option<&Marks>,
) -> Result<Vec<u8>> {
    let refused = |cause: String| invalid(cause).with_remedy(Remedy::new("change", "order"));
    // It is read as one row of a start is.
    let mut options = Options::default();
    (options.states, options.marks) = (Some(States::All(states)), marks.cloned());
    let row = options.set(Setting::Start, order.trim()).and_then(|()| options.typed());
    let row =
        row.map_err(|error| refused(format!("cannot read the order: {}", error.message())))?;
    let view = row.puzzle.view();
    let state = |tile| {
        if let Content::Light { state, .. } = view.content(tile) { Some(state) } else { None }
    };
    let listed: Vec<u8> = (0..view.tile_count()).filter_map(state).collect();
    if listed.len() != reading.looks.len() {
        let (looks, listed) =
            (text::count(reading.looks.len(), "look"), text::count(listed.len(), "state"));
        return Err(refused(format!("the tiles have {looks}, but the order lists {listed}")));
    }
    if has_repeat(&listed) {
        return Err(refused("the order gives two looks the same state".to_owned()));
    }
    let mut named = vec![0; listed.len()];
    for (tile, state) in first_tiles(reading).into_iter().zip(listed) {
        named[usize::from(reading.tiles[tile])] = state;
    }
    Ok(named)
}

fn has_repeat(states: &[u8]) -> bool {
    (1..states.len()).any(|at| states[..at].contains(&states[at]))
}
