//! Where a puzzle's cells are drawn.

use allclear::panel::Panel;
use allclear::{Puzzle, Size};

/// Switches with no layout are shown in rows of this many.
const SWITCHES_PER_ROW: usize = 20;
/// A layout is shrunk to this many cells across, even if its closest lights then overlap.
const WIDEST: f64 = 150.0;

/// The rows and columns that a puzzle's frames take up. Counters have no board, and so no frames.
pub fn layout(puzzle: &Puzzle) -> Option<Size> {
    match puzzle {
        Puzzle::Land(land) => Some(land.size()),
        Puzzle::Panel(panel) => Some(Arrangement::of(panel).size),
        Puzzle::Counters(_) => None,
    }
}

/// The points of a board's cells, in units of one cell.
#[derive(Clone, Debug)]
pub struct Arrangement {
    /// The rows and columns that hold them all.
    pub size: Size,
    /// Each cell's `[x, y]`, unless they just fill the rows in turn.
    pub points: Option<Vec<[f64; 2]>>,
}

impl Arrangement {
    pub(crate) fn rows(size: Size) -> Self {
        Self { size, points: None }
    }

    /// A layout is moved to the top left, and scaled so that its closest lights are a cell apart.
    pub fn of(panel: &Panel) -> Self {
        let lights = panel.light_count();
        if panel.size().is_some() || panel.point(0).is_none() {
            let in_rows =
                Size::new(lights.div_ceil(SWITCHES_PER_ROW), lights.min(SWITCHES_PER_ROW));
            return Self::rows(panel.size().unwrap_or(in_rows));
        }
        let mut points: Vec<_> = (0..lights).filter_map(|light| panel.point(light)).collect();
        let along = |axis: usize| points.iter().map(move |point| point[axis]);
        let least = [0, 1].map(|axis| along(axis).fold(f64::MAX, f64::min));
        let extent = [0, 1].map(|axis| along(axis).fold(f64::MIN, f64::max) - least[axis]);
        let longer = usize::from(extent[1] > extent[0]);
        let unit =
            closest(points.clone(), longer).max(extent[longer] / WIDEST).max(f64::MIN_POSITIVE);
        for point in &mut points {
            *point = [0, 1].map(|axis| (point[axis] - least[axis]) / unit);
        }
        let [cols, rows] = extent.map(|extent| (extent / unit - 0.01).ceil() as usize + 1);
        Self { size: Size::new(rows, cols), points: Some(points) }
    }

    /// A cell's `[x, y]`.
    pub fn point(&self, cell: usize) -> [f64; 2] {
        let in_rows = || [cell % self.size.cols, cell / self.size.cols].map(|at| at as f64);
        self.points.as_ref().map_or_else(in_rows, |points| points[cell])
    }

    /// Whether the cells line up in rows and columns, so that squares fit them.
    pub fn is_square(&self) -> bool {
        self.points.iter().flatten().flatten().all(|at| (at - at.round()).abs() < 0.01)
    }
}

/// The least distance between two points. They are best sorted along their longer `axis`.
fn closest(mut points: Vec<[f64; 2]>, axis: usize) -> f64 {
    points.sort_unstable_by(|a, b| a[axis].total_cmp(&b[axis]));
    let mut least = f64::INFINITY;
    for (index, point) in points.iter().enumerate() {
        for other in &points[index + 1..] {
            if other[axis] - point[axis] >= least {
                break;
            }
            least = least.min((other[0] - point[0]).hypot(other[1] - point[1]));
        }
    }
    least
}
