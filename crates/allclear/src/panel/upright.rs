//! Chasing has an unknown for each column, so a wide grid is mirrored in its diagonal first.

use std::borrow::Cow;

use super::Panel;
use super::model::{Mask, Restrictions, Target, Wiring};
use crate::Size;
use crate::algebra::Digits;

/// Narrower grids are never turned, so that their ties are broken in reading order.
const WIDE: usize = 64;

/// The panel to work on, and the way back from its cells to those of the original.
pub(super) struct Upright<'a> {
    pub(super) panel: Cow<'a, Panel>,
    /// The size of the panel to work on, if it is the original mirrored in its diagonal.
    turned: Option<Size>,
}

impl Panel {
    pub(super) fn upright(&self) -> Upright<'_> {
        let (size, pattern, wrap) = match self.wiring {
            Wiring::Grid { size, pattern, wrap } if size.cols > WIDE.max(8 * size.rows) => {
                (size, pattern, wrap)
            }
            _ => return Upright { panel: Cow::Borrowed(self), turned: None },
        };
        let turn = |mask: &Mask| Mask::new(size.area(), mask.members().map(|at| image(at, size)));
        let Restrictions { holes, locked, free, .. } = self.restrictions();
        let restrictions = Restrictions {
            holes: turn(holes),
            locked: turn(locked),
            free: turn(free),
            ..self.restrictions().clone()
        };
        let panel = Self {
            wiring: Wiring::Grid { size: size.transposed(), pattern: pattern.transposed(), wrap },
            start: match self.start.digits() {
                Some(start) => transposed(start, size).into(),
                None => self.start.clone(),
            },
            restrictions: restrictions.boxed(),
            target: match &self.target {
                Target::Drawn(goal) => Target::Drawn(transposed(&goal.digits(), size).into()),
                uniform => uniform.clone(),
            },
        };
        Upright { panel: Cow::Owned(panel), turned: Some(size.transposed()) }
    }
}

impl Upright<'_> {
    pub(super) fn cells_back(&self, cells: Digits) -> Digits {
        match self.turned {
            Some(size) => transposed(&cells, size),
            None => cells,
        }
    }

    pub(super) fn buttons_back(&self, buttons: Vec<usize>) -> Vec<usize> {
        match self.turned {
            Some(size) => buttons.into_iter().map(|button| image(button, size)).collect(),
            None => buttons,
        }
    }
}

fn image(index: usize, size: Size) -> usize {
    size.transposed().index(size.cell(index).transposed())
}

fn transposed(cells: &Digits, size: Size) -> Digits {
    let mut sources = size.transposed().cells().map(|cell| size.index(cell.transposed()));
    Digits::from_fn(cells.ring(), cells.len(), |_| {
        sources.next().map_or(0, |source| cells.get(source))
    })
}
