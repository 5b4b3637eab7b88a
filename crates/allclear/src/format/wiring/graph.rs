//! The switches of a graph, in whichever format it came.

use crate::format::draft::PanelDraft;
use crate::format::{Neighbourhood, Options};
use crate::{Level, PuzzleError};

/// Each vertex is a light and a button. Loops and repeated edges add nothing.
pub(super) fn graph(
    vertices: usize,
    edges: impl IntoIterator<Item = [u16; 2]>,
    options: &Options,
) -> Result<Level, PuzzleError> {
    let is_closed = options.neighbourhood.unwrap_or_default() == Neighbourhood::Closed;
    let own_light = |vertex| Vec::from_iter(is_closed.then_some(vertex));
    let mut buttons: Vec<Vec<u16>> = (0..vertices as u16).map(own_light).collect();
    for [from, to] in edges.into_iter().filter(|[from, to]| from != to) {
        buttons[usize::from(from)].push(to);
        if options.directed != Some(true) {
            buttons[usize::from(to)].push(from);
        }
    }
    for lights in &mut buttons {
        lights.sort_unstable();
        lights.dedup();
        lights.shrink_to_fit();
    }
    options.wiring(PanelDraft::wired(vertices, buttons))
}
