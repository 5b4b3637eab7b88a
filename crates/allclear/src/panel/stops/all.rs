//! Every shortest order of moves between end stops.

use smallvec::SmallVec;

use super::estimate::Estimate;
use super::mechanism::{Mechanism, Run};
use crate::panel::{Panel, Step};
use crate::search::Meter;
use crate::shortest::paths;
use crate::{Limit, Shortest};

type Position = SmallVec<[u64; 8]>;

/// `length` must be the fewest moves, and more than 0. Two turns of one button in a row are then on no
/// path, as one turn would do for both.
pub(in crate::panel) fn all(
    panel: &Panel,
    length: usize,
    most: usize,
    meter: &Meter<'_>,
) -> Result<Shortest<Vec<Step>>, Limit> {
    let mechanism = &Mechanism::new(panel, meter)?;
    let Some(estimate) = &Estimate::new(mechanism, meter)? else { return Ok(Shortest::none()) };
    let children = |position: &Position, moves_left: usize| {
        let mut children = Vec::new();
        for button in 0..mechanism.buttons.len() {
            for &sign in mechanism.signs() {
                let mut child = position.clone();
                for steps in 1..=mechanism.steps_per_move() {
                    if !estimate.step(&mut child, button, sign) {
                        break;
                    }
                    if estimate.moves_left(&child).is_some_and(|least| least <= moves_left) {
                        children.push((
                            Run { button: button as u32, steps: sign * steps },
                            child.clone(),
                        ));
                    }
                }
            }
        }
        children
    };
    let position_bytes = size_of::<Position>() + size_of_val(&estimate.start[..]);
    let starts = vec![Position::from_slice(&estimate.start)];
    let orders = paths(starts, length, most, position_bytes, meter, children)?;
    Ok(orders.map(|runs| mechanism.steps(runs)))
}
