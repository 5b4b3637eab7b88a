//! Breadth-first search over the lights, from the start or back from the goal.
//!
//! It uses nothing but the rules, and compares positions whole. So a layer is exactly the positions
//! at its distance, and an empty one proves that there are no more. Many starts have only a few
//! positions ahead of them, and many goals only a few behind.

use std::ops::Range;

use super::packed::PackedPanel;
use crate::Limit;
use crate::panel::positions::Positions;
use crate::search::Meter;

pub(in crate::panel) struct OrderedBreadthFirst<'a> {
    board: &'a PackedPanel<'a>,
    meter: &'a Meter<'a>,
    is_backward: bool,
    positions: Positions<'a>,
    /// The latest whole layer.
    layer: Range<usize>,
    depth: usize,
    /// Its first position that has not been expanded.
    cursor: usize,
}

impl<'a> OrderedBreadthFirst<'a> {
    pub(super) fn from_start(
        board: &'a PackedPanel<'a>,
        meter: &'a Meter<'a>,
    ) -> Result<Self, Limit> {
        Self::new(board, meter, false, [board.start()])
    }

    /// Fails for want of memory if more than `most` positions meet the goal.
    pub(in crate::panel) fn from_goal(
        board: &'a PackedPanel<'a>,
        most: usize,
        meter: &'a Meter<'a>,
    ) -> Result<Self, Limit> {
        let (panel, states) = (board.panel, usize::from(board.panel.states()));
        let free: Vec<usize> = panel.restrictions().free.members().collect();
        let endings = states.checked_pow(free.len() as u32).filter(|&count| count <= most);
        let endings = 0..endings.ok_or(Limit::Memory)?;
        let goal = |turn: u64, colour: u8, ending: usize| {
            board.position(turn, |light| match free.binary_search(&light) {
                Ok(digit) => (ending / states.pow(digit as u32) % states) as u8,
                Err(_) => panel.goal_light(light).unwrap_or(colour),
            })
        };
        let goals = (0..=board.turn_change)
            .flat_map(|turn| panel.colours().map(move |colour| (turn, colour)))
            .flat_map(|(turn, colour)| endings.clone().map(move |ending| (turn, colour, ending)));
        Self::new(
            board,
            meter,
            true,
            goals.map(|(turn, colour, ending)| goal(turn, colour, ending)),
        )
    }

    fn new(
        board: &'a PackedPanel<'a>,
        meter: &'a Meter<'a>,
        is_backward: bool,
        first: impl IntoIterator<Item = Vec<u64>>,
    ) -> Result<Self, Limit> {
        let mut positions = Positions::new(board.width(), meter);
        for position in first {
            positions.insert(&position, None)?;
            meter.tick(positions.len())?;
        }
        Ok(Self {
            board,
            meter,
            is_backward,
            layer: 0..positions.len(),
            positions,
            depth: 0,
            cursor: 0,
        })
    }

    /// The distance of the latest layer.
    pub(in crate::panel) fn depth(&self) -> usize {
        self.depth
    }

    pub(in crate::panel) fn layer(&self) -> impl ExactSizeIterator<Item = &[u64]> {
        self.layer.clone().map(|index| self.positions.get(index))
    }

    /// Works on the next layer until `most` positions are held, and returns whether it is whole.
    pub(in crate::panel) fn advance(&mut self, most: usize) -> Result<bool, Limit> {
        let (board, mut next) = (self.board, vec![0; self.board.width()]);
        let mut ticker = self.meter.ticker();
        while self.cursor < self.layer.end {
            if self.positions.len() >= most {
                return Ok(false);
            }
            for button in 0..board.buttons.len() {
                next.copy_from_slice(self.positions.get(self.cursor));
                if self.is_backward {
                    board.take_back(&mut next, button);
                }
                if board.allows(&next, button) {
                    if !self.is_backward {
                        board.press(&mut next, button);
                    }
                    self.positions.insert(&next, Some((self.cursor, button as u32)))?;
                }
            }
            self.cursor += 1;
            ticker.tick(board.buttons.len())?;
        }
        (self.layer, self.depth) = (self.layer.end..self.positions.len(), self.depth + 1);
        Ok(true)
    }

    /// A solution, if the latest layer has reached the other end.
    pub(super) fn solution(&self) -> Option<Vec<usize>> {
        let PackedPanel { panel, lights, buttons, .. } = self.board;
        let start = self.board.start();
        let is_other_end = |position: &[u64]| {
            if self.is_backward {
                return position == start;
            }
            let state = |at| panel.ring().get(&position[1..], at);
            lights.iter().enumerate().all(|(at, &light)| {
                panel.is_free(light) || state(at) == panel.goal_light(light).unwrap_or(state(0))
            })
        };
        let mut trail =
            self.positions.trail(self.layer.start + self.layer().position(is_other_end)?);
        if !self.is_backward {
            trail.reverse();
        }
        Some(trail.into_iter().map(|button| buttons[button as usize]).collect())
    }
}
