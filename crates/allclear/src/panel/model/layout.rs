//! Where the lights of switches are drawn.

use std::sync::Arc;

use hashbrown::HashMap;

use super::Shape;
use crate::{PuzzleError, Size};

const FARTHEST: f64 = 1e9;

/// It changes nothing in the puzzle itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Layout {
    None,
    /// Row by row, with a button on each light.
    Grid(Size),
    /// The bits of each light's `x` and `y`, as floats have no `Eq`.
    Points(Arc<[[u64; 2]]>),
    Shaped(Arc<Shaped>),
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shaped {
    pub(super) shape: Shape,
    pub(super) size: Size,
    /// As in [`Layout::Points`].
    points: Vec<[u64; 2]>,
}

impl Layout {
    pub(super) fn points(points: &[[f64; 2]], lights: usize) -> Result<Self, PuzzleError> {
        let refuse = |message| Err(PuzzleError::invalid("layout", message));
        if points.len() != lights {
            let found = points.len();
            return refuse(format!(
                "the layout needs a place for each of {lights} lights, not {found}"
            ));
        }
        // Adding 0 turns -0 into 0, so that equal points have equal bits.
        let bits: Arc<[_]> =
            points.iter().map(|point| point.map(|at| (at + 0.0).to_bits())).collect();
        let mut owners = HashMap::new();
        for ((number, point), bits) in (1..).zip(points).zip(bits.iter().copied()) {
            if !point.iter().all(|at| at.abs() <= FARTHEST) {
                return refuse(format!("light {number} needs an x and a y within {FARTHEST} of 0"));
            }
            if let Some(other) = owners.insert(bits, number) {
                return refuse(format!("lights {other} and {number} are in the same place"));
            }
        }
        Ok(Self::Points(bits))
    }

    pub(super) fn shaped(shape: Shape, size: Size) -> Self {
        let points = shape.points(size).into_iter().map(|point| point.map(f64::to_bits)).collect();
        Self::Shaped(Shaped { shape, size, points }.into())
    }

    pub(super) fn size(&self) -> Option<Size> {
        if let Self::Grid(size) = self { Some(*size) } else { None }
    }

    pub(super) fn point(&self, light: usize) -> Option<[f64; 2]> {
        match self {
            Self::None => None,
            Self::Grid(size) => Some([light % size.cols, light / size.cols].map(|at| at as f64)),
            Self::Points(points) => Some(points[light].map(f64::from_bits)),
            Self::Shaped(shaped) => Some(shaped.points[light].map(f64::from_bits)),
        }
    }
}
