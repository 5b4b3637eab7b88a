//! The reflections, turns and translations of the places that map a coset to itself.
//!
//! Each is checked against the code and the word, so none is taken on trust from the layout.

use super::Columns;
use crate::decode::parts::Part;
use crate::search::Meter;
use crate::simd::bits::wide_ones;
use crate::{Cell, Limit, Size};

/// The most translations that are used along one side. The group's size is the square of this.
const MAX_TRANSLATIONS: usize = 32;

/// A word's image has, at each place, the word's digit at the place that this maps it to.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry<'p> {
    places: &'p [u32],
    size: Size,
    /// As [`Size::reflect`] numbers them.
    reflection: usize,
    shift: Cell,
}

impl<'p> Symmetry<'p> {
    /// A group of symmetries, with the identity first. It is empty if there is no layout.
    pub(crate) fn find(
        part: &'p Part<'_>,
        columns: &Columns<'_>,
        meter: &Meter<'_>,
    ) -> Result<Vec<Self>, Limit> {
        let Some(layout) = part.whole.layout else { return Ok(Vec::new()) };
        let Size { rows, cols } = layout.size;
        let identity =
            Self { places: &part.places, size: layout.size, reflection: 0, shift: Cell::new(0, 0) };
        let mut reflections = vec![0];
        for reflection in 1..layout.size.symmetries().count() {
            reflections.extend(
                Self { reflection, ..identity }.holds(columns, meter)?.then_some(reflection),
            );
        }
        let period = |side: usize, shift: fn(usize) -> Cell| {
            let divisors =
                (side.div_ceil(MAX_TRANSLATIONS)..side).filter(|step| side.is_multiple_of(*step));
            for step in divisors.filter(|_| layout.wraps) {
                if (Self { shift: shift(step), ..identity }).holds(columns, meter)? {
                    return Ok::<_, Limit>(step);
                }
            }
            Ok(side)
        };
        let (down, right) =
            (period(rows, |step| Cell::new(step, 0))?, period(cols, |step| Cell::new(0, step))?);

        // A reflection turns these translations into one another, so the products form a group.
        let shifts = (0..rows)
            .step_by(down)
            .flat_map(|row| (0..cols).step_by(right).map(move |col| Cell { row, col }));
        let products =
            |reflection| shifts.clone().map(move |shift| Self { reflection, shift, ..identity });
        Ok(reflections.into_iter().flat_map(products).collect())
    }

    pub(super) fn is_translation(&self) -> bool {
        self.reflection == 0
    }

    pub(crate) fn apply_to_cell(&self, cell: Cell) -> Cell {
        let Self { size, shift, reflection, .. } = *self;
        let Cell { row, col } = size.reflect(cell, reflection);
        Cell::new((row + shift.row) % size.rows, (col + shift.col) % size.cols)
    }

    /// Where a place of the part goes, if that is in the part.
    pub(super) fn apply(&self, place: usize) -> Option<usize> {
        let image = self.apply_to_cell(self.size.cell(self.places[place] as usize));
        self.places.binary_search(&(self.size.index(image) as u32)).ok()
    }

    /// The pivots of a word's image give the only choice that could name it. The image is in the
    /// coset, for every word, if that choice is right at every other place.
    fn holds(&self, columns: &Columns<'_>, meter: &Meter<'_>) -> Result<bool, Limit> {
        let source = |place| {
            self.apply(place).map(|source| (columns.by_place[source], columns.is_set(source)))
        };
        let Some(at_pivots) = columns
            .choices
            .form
            .pivots
            .iter()
            .map(|&pivot| source(pivot))
            .collect::<Option<Vec<_>>>()
        else {
            return Ok(false);
        };
        for (place, &column) in columns.by_place.iter().enumerate() {
            let implied = wide_ones(column)
                .fold((0, columns.is_set(place)), |(bits, is_set), row| {
                    (bits ^ at_pivots[row].0, is_set ^ at_pivots[row].1)
                });
            if source(place) != Some(implied) {
                return Ok(false);
            }
            meter.tick(place)?;
        }
        Ok(true)
    }
}
