//! Slow solvers that know nothing but the replay.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::Hash;

use allclear::land::{Direction, Land};
use allclear::panel::Panel;
use allclear::{Cell, Size};

pub(crate) struct TooMany;

/// Breadth-first search, which gives up past `most` positions.
fn fewest<P: Clone + Eq + Hash>(
    start: &P,
    most: usize,
    is_solved: fn(&P) -> bool,
    next: fn(&P) -> Vec<P>,
) -> Result<Option<usize>, TooMany> {
    let (mut seen, mut queue) =
        (HashSet::from([start.clone()]), VecDeque::from([(start.clone(), 0)]));
    while let Some((position, moves)) = queue.pop_front() {
        if is_solved(&position) {
            return Ok(Some(moves));
        }
        if seen.len() > most {
            return Err(TooMany);
        }
        queue.extend(
            next(&position)
                .into_iter()
                .filter(|child| seen.insert(child.clone()))
                .map(|child| (child, moves + 1)),
        );
    }
    Ok(None)
}

pub(crate) fn children(land: &Land) -> Vec<Land> {
    Direction::ALL.iter().filter_map(|&way| land.step(way).ok()).collect()
}

pub(crate) fn fewest_moves(land: &Land, most: usize) -> Result<Option<usize>, TooMany> {
    fewest(land, most, Land::is_clear, children)
}

pub(crate) fn fewest_presses(panel: &Panel, most: usize) -> Result<Option<usize>, TooMany> {
    fewest(panel, most, Panel::is_solved, |panel| {
        (0..panel.button_count()).filter_map(|button| panel.after([button]).ok()).collect()
    })
}

pub(crate) fn clears(land: &Land, moves: &[Direction]) -> bool {
    moves
        .iter()
        .try_fold(land.clone(), |land, &way| land.step(way))
        .is_ok_and(|land| land.is_clear())
}

/// Every land of a size, with its fewest moves, by relaxing over the graph of them all.
pub(crate) fn every_land(size: Size, dress: impl Fn(Land) -> Land) -> Vec<(Land, Option<usize>)> {
    let boards = (0..1_u32 << size.area())
        .flat_map(|cells| size.cells().map(move |vehicle| (cells, vehicle)));
    let infected =
        |cells: u32| size.cells().filter(move |&cell: &Cell| cells >> size.index(cell) & 1 == 1);
    let lands: Vec<Land> = boards
        .filter_map(|(cells, vehicle)| Land::new(size, vehicle, infected(cells)).ok())
        .map(dress)
        .collect();
    let index: HashMap<&Land, usize> = lands.iter().zip(0..).collect();
    let edges: Vec<Vec<usize>> = lands
        .iter()
        .map(|land| children(land).iter().map(|child| index[child]).collect())
        .collect();

    let mut fewest: Vec<Option<usize>> =
        lands.iter().map(|land| land.is_clear().then_some(0)).collect();
    for moves in 1.. {
        let is_next = |&at: &usize| {
            fewest[at].is_none() && edges[at].iter().any(|&child| fewest[child] == Some(moves - 1))
        };
        let layer: Vec<usize> = (0..lands.len()).filter(is_next).collect();
        if layer.is_empty() {
            break;
        }
        for at in layer {
            fewest[at] = Some(moves);
        }
    }
    lands.into_iter().zip(fewest).collect()
}

/// The contest's answer, by trying each button unpressed and then pressed, so that the first
/// smallest set is the one that the tie rule wants. A light is checked once no later button reaches it.
pub(crate) fn contest_panel(size: Size, marks: u32) -> Option<Vec<usize>> {
    fn search(
        effects: &[u32],
        button: usize,
        dark: u32,
        pressed: &mut Vec<usize>,
        best: &mut Option<Vec<usize>>,
    ) {
        if dark & !effects[button..].iter().fold(0, |all, effect| all | effect) != 0
            || best.as_ref().is_some_and(|best| best.len() <= pressed.len())
        {
            return;
        }
        if button == effects.len() {
            *best = Some(pressed.clone());
            return;
        }
        search(effects, button + 1, dark, pressed, best);
        pressed.push(button);
        search(effects, button + 1, dark ^ effects[button], pressed, best);
        pressed.pop();
    }
    let effect = |button: Cell| {
        let is_marked = |light: &Cell| {
            let (row, col) = (
                (light.row + 1).wrapping_sub(button.row),
                (light.col + 1).wrapping_sub(button.col),
            );
            row < 3 && col < 3 && marks >> (3 * row + col) & 1 == 1
        };
        size.cells().filter(is_marked).fold(0, |effect, light| effect | 1 << size.index(light))
    };
    let mut best = None;
    search(
        &size.cells().map(effect).collect::<Vec<_>>(),
        0,
        (1 << size.area()) - 1,
        &mut Vec::new(),
        &mut best,
    );
    best
}

pub(crate) fn tally(lengths: impl Iterator<Item = Option<usize>>) -> (Vec<u64>, u64) {
    let (mut by_length, mut impossible) = (Vec::new(), 0);
    for length in lengths {
        match length {
            Some(length) => {
                by_length.resize(by_length.len().max(length + 1), 0);
                by_length[length] += 1;
            }
            None => impossible += 1,
        }
    }
    (by_length, impossible)
}

/// The panel with every start that its lights can have.
pub(crate) fn every_start(panel: &Panel) -> Vec<Panel> {
    let mut starts = vec![String::new()];
    for light in 0..panel.light_count() {
        let marks =
            if panel.light(light).is_some() { &"0123456789"[..panel.states().into()] } else { "_" };
        let row_end =
            if panel.size().is_some_and(|size| (light + 1) % size.cols == 0) { "/" } else { "" };
        starts = starts
            .iter()
            .flat_map(|start| marks.chars().map(move |mark| format!("{start}{mark}{row_end}")))
            .collect();
    }
    let mut document = serde_json::to_value(allclear::Level::new(panel.clone())).unwrap();
    let with_start = |start: String| {
        document[if panel.pattern().is_some() { "grid" } else { "start" }] = start.into();
        crate::random::panel(document.clone())
    };
    starts.into_iter().map(with_start).collect()
}
