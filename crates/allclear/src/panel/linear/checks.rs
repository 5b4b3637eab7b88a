//! The matrix of a panel's equations, in the solvers' own terms: a row, or *check*, for each light
//! with a goal, and a column for each button that can be pressed. The replay works the same out
//! apart, so each tests the other.

use crate::algebra::Ring;
use crate::geometry::Offset;
use crate::panel::model::{Drawing, Restrictions, Wire, Wires, Wiring};
use crate::panel::{Panel, Pattern};
use crate::{Cell, Size, decode};

/// No two marks are farther apart than this.
pub(super) const MARGIN: usize = Pattern::MAX_SIDE - 1;

pub(crate) struct Equations<'a> {
    pub(in crate::panel) kind: Effects<'a>,
    pub(in crate::panel) restrictions: &'a Restrictions,
}

#[derive(Clone)]
pub(in crate::panel) enum Effects<'a> {
    Drawn(Taps),
    RowColumn(Size),
    /// The lights of each button.
    Listed(&'a [Wires]),
}

impl Panel {
    pub(crate) fn checks(&self) -> Equations<'_> {
        let kind = match self.wiring {
            Wiring::Grid { size, pattern: Pattern(Some(drawing)), wrap } => {
                Effects::Drawn(Taps::new(self.ring(), size, drawing, wrap))
            }
            Wiring::Grid { size, .. } => Effects::RowColumn(size),
            Wiring::Switches { ref buttons, .. } => Effects::Listed(buttons),
        };
        Equations { kind, restrictions: self.restrictions() }
    }
}

impl decode::Checks for Equations<'_> {
    /// The lights with a goal that a button changes, in order, each with the amount.
    fn column(&self, ring: Ring, button: usize) -> Vec<(usize, u8)> {
        let mut column = self.effect(ring, button);
        column.retain(|&(light, _)| self.restrictions.has_goal(light));
        column
    }
}

impl Restrictions {
    /// What a wire adds to its light's equation.
    #[inline(always)]
    pub(super) fn factor(&self, ring: Ring, wire: Wire) -> u8 {
        let scale = ring.reduce(self.scale(wire.light()).into());
        if wire.sign() < 0 { ring.neg(scale) } else { scale }
    }
}

impl Equations<'_> {
    /// What a button of a grid adds to its own light, which is the same for every button.
    pub(in crate::panel) fn own_amount(&self) -> u8 {
        let Effects::Drawn(taps) = &self.kind else { return 1 };
        taps.amounts.iter().find(|&&(offset, _)| offset == (0, 0)).map_or(0, |&(_, amount)| amount)
    }

    /// The lights that a button changes, in order, each with its factor in that light's equation.
    pub(in crate::panel) fn effect(&self, ring: Ring, button: usize) -> Vec<(usize, u8)> {
        let mut effect: Vec<(usize, u8)> = match self.kind {
            Effects::Drawn(ref taps) => taps.around(taps.size.cell(button), 1).collect(),
            Effects::RowColumn(size) => {
                let (first, col) = (button - button % size.cols, button % size.cols);
                let down = (col..size.area()).step_by(size.cols).filter(|&light| light != button);
                (first..first + size.cols).chain(down).map(|light| (light, 1)).collect()
            }
            Effects::Listed(buttons) => buttons[button]
                .iter()
                .map(|&wire| (wire.light(), self.restrictions.factor(ring, wire)))
                .collect(),
        };
        effect.sort_unstable();
        effect.dedup_by(|(light, amount), (earlier, sum)| {
            *sum = ring.add(*sum, if light == earlier { *amount } else { 0 });
            light == earlier
        });
        effect.retain(|&(light, amount)| amount != 0 && !self.restrictions.holes.contains(light));
        effect
    }
}

/// What a press adds at each offset, in reading order, once the board's size has had its say:
/// offsets that meet on a torus are merged, and those that can never land are gone.
#[derive(Clone)]
pub(crate) struct Taps {
    pub(super) size: Size,
    pub(super) wrap: bool,
    pub(super) amounts: Vec<(Offset, u8)>,
}

impl Taps {
    fn new(ring: Ring, size: Size, drawing: Drawing, wrap: bool) -> Self {
        let fold = |by: isize, side: usize| {
            if wrap && (2..=MARGIN).contains(&side) { by.rem_euclid(side as isize) } else { by }
        };
        let mut offsets: Vec<Offset> = drawing
            .offsets()
            .map(|(down, right)| (fold(down, size.rows), fold(right, size.cols)))
            .collect();
        offsets.retain(|(down, right)| {
            down.unsigned_abs() < size.rows && right.unsigned_abs() < size.cols
        });
        offsets.sort_unstable();
        let merged = offsets.chunk_by(PartialEq::eq).map(|same| (same[0], ring.reduce(same.len())));
        Self { size, wrap, amounts: merged.filter(|&(_, amount)| amount != 0).collect() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.amounts.is_empty()
    }

    /// The cells that a press at `cell` changes, or with `sign = -1` the presses that change it,
    /// each with the amount. Some may be holes.
    #[inline]
    pub(super) fn around(
        &self,
        cell: Cell,
        sign: isize,
    ) -> impl Iterator<Item = (usize, u8)> + Clone + '_ {
        self.amounts.iter().filter_map(move |&((down, right), amount)| {
            let other = self.moved(cell, (sign * down, sign * right))?;
            Some((self.size.index(other), amount))
        })
    }

    /// The buttons that change a light, each with the amount. Some may be holes.
    #[inline]
    pub(crate) fn buttons_of(
        &self,
        light: usize,
    ) -> impl Iterator<Item = (usize, u8)> + Clone + '_ {
        self.around(self.size.cell(light), -1)
    }

    /// Where a tap, or its reverse, lands. No tap is as long as a side, so it wraps at most once.
    #[inline(always)]
    pub(super) fn moved(&self, cell: Cell, (down, right): Offset) -> Option<Cell> {
        let along = |from: usize, by: isize, side: usize| match from.wrapping_add_signed(by) {
            to if to < side => Some(to),
            to => self.wrap.then(|| if by < 0 { to.wrapping_add(side) } else { to - side }),
        };
        Some(Cell::new(
            along(cell.row, down, self.size.rows)?,
            along(cell.col, right, self.size.cols)?,
        ))
    }

    pub(crate) fn amounts(&self) -> impl Iterator<Item = u8> + '_ {
        self.amounts.iter().map(|&(_, amount)| amount)
    }
}
