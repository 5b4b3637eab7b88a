//! Makes lands with a wanted par, by hill climbing from a random one.
//!
//! A seed must give the same lands for good, so no draw here may be added, dropped or reordered.

use std::ops::RangeInclusive;

use super::bitboard::neighbours;
use super::{Land, Rule};
use crate::generate::{Constraints, Template, Visitor};
use crate::search::Meter;
use crate::{Cell, CensusError, GenerateError, Limit, Random, Size};

/// How many changes one climb tries.
const CLIMB_STEPS: usize = 400;
/// Longer pars are slow to prove, so a range is cut off here, or at two past its start if that is
/// more.
const EASY_PAR: usize = 12;
/// No 5x5 land under Conway's rule needs more moves. A test checks this against the census.
const MAX_MOVES_IN_CONTEST: usize = 11;
/// A census of this many cells takes no noticeable time.
const QUICK_CENSUS: usize = 20;

impl Template for Land {
    fn attempt(
        &self,
        constraints: &Constraints,
        random: &mut Random,
        meter: &Meter<'_>,
    ) -> Result<Option<(Self, Option<usize>)>, Limit> {
        if constraints.impossible {
            let land = self.random_start(Self::MAX_SIDE, random);
            return Ok(land.is_proved_impossible_within(1 << 10, meter)?.then_some((land, None)));
        }
        let (least, most) =
            constraints.par.clone().map_or((1, EASY_PAR), RangeInclusive::into_inner);
        let pars = least..=most.min(EASY_PAR.max(least.saturating_add(2)));
        let found = self.climb(&pars, constraints.unique, random, meter)?;
        Ok(found.map(|(land, par)| (land, Some(par))))
    }

    fn obstacle(
        &self,
        constraints: &Constraints,
        meter: &Meter<'_>,
    ) -> Result<Option<String>, Limit> {
        if (self.size(), self.rule(), self.wraps()) == (Size::new(5, 5), Rule::CONWAY, false) {
            return Ok(constraints.obstacle_if_at_most(MAX_MOVES_IN_CONTEST));
        }
        if self.size().area() > QUICK_CENSUS {
            return Ok(None);
        }
        constraints.obstacle_in(self.census_within(meter))
    }

    fn list(
        &self,
        constraints: &Constraints,
        meter: &Meter<'_>,
        visit: Visitor<'_, Self>,
    ) -> Result<bool, Limit> {
        let mut is_whole = Ok(true);
        let census = self.census_showing(meter, &mut |par, lands| {
            while constraints.allows(par)
                && is_whole == Ok(true)
                && let Some(land) = lands.next()
            {
                is_whole = match par.filter(|_| constraints.unique) {
                    Some(par) => land.shortest_plans(par, 0, meter).map(|plans| plans.is_unique()),
                    None => meter.spend(0).map(|()| true),
                }
                .map(|is_suitable| !is_suitable || visit(land, par).is_continue());
            }
        });
        match census.map_err(CensusError::limit) {
            Ok(_) => is_whole,
            Err(Limit::Memory) => Ok(false),
            Err(limit) => Err(limit),
        }
    }

    fn symmetries(&self, _: &Meter<'_>) -> Result<Vec<Vec<usize>>, GenerateError> {
        Ok(self.size().symmetries().map(|map| (0..self.size().area()).map(map).collect()).collect())
    }

    fn image(&self, symmetry: &[usize]) -> Self {
        let size = self.size();
        let source = |cell: Cell| size.cell(symmetry[size.index(cell)]);
        let vehicle = size.cells().find(|&cell| source(cell) == self.vehicle());
        self.with_cells(vehicle.expect("a symmetry reaches every cell"), |cell| {
            self.is_infected(source(cell))
        })
    }
}

impl Land {
    fn climb(
        &self,
        pars: &RangeInclusive<usize>,
        unique: bool,
        random: &mut Random,
        meter: &Meter<'_>,
    ) -> Result<Option<(Self, usize)>, Limit> {
        // An infection must lie within about `par` of the vehicle, or mostly die by itself.
        let reach = (*pars.end()).min(Self::MAX_SIDE) * 2 / 3 + 1;
        let (mut current, mut current_par) = (self.random_start(reach, random), None);
        for step in 0..CLIMB_STEPS {
            meter.spend(0)?;
            let land = match current_par {
                Some(_) => current.mutated(reach + 1, random),
                None => {
                    self.random_start((reach * (CLIMB_STEPS - step)).div_ceil(CLIMB_STEPS), random)
                }
            };
            let Some(par) = land.fewest_up_to(*pars.end(), meter)? else { continue };
            if pars.contains(&par) && (!unique || land.shortest_plans(par, 0, meter)?.is_unique()) {
                return Ok(Some((land, par)));
            }
            // Now and then a slightly easier land is accepted, to escape a local maximum.
            if current_par.is_none_or(|current_par| {
                par >= current_par || (par + 1 == current_par && random.below(8) == 0)
            }) {
                (current, current_par) = (land, Some(par));
            }
        }
        Ok(None)
    }

    /// A random land whose infection is within `reach` of the vehicle.
    fn random_start(&self, reach: usize, random: &mut Random) -> Self {
        let size = self.size();
        let vehicle = size.cell(random.below(size.area()));
        let percent = 20 + random.below(40);
        let infected: Vec<bool> = size.cells().map(|_| random.below(100) < percent).collect();
        self.with_cells(vehicle, |cell| {
            let distance = cell.row.abs_diff(vehicle.row).max(cell.col.abs_diff(vehicle.col));
            distance <= reach && infected[size.index(cell)]
        })
    }

    /// The land with a cell or two flipped within `reach` of the vehicle, or the vehicle moved.
    fn mutated(&self, reach: usize, random: &mut Random) -> Self {
        let (size, vehicle) = (self.size(), self.vehicle());
        let nearby = |random: &mut Random| {
            let mut along = |at: usize, side: usize| {
                let first = at.saturating_sub(reach);
                first + random.below(side.min(at + reach + 1) - first)
            };
            Cell::new(along(vehicle.row, size.rows), along(vehicle.col, size.cols))
        };
        let (first, second) = (nearby(random), nearby(random));
        let second = random.coin().then_some(second);
        let moved = neighbours(self, vehicle)[random.below(8)].filter(|_| random.below(8) == 0);
        self.with_cells(moved.unwrap_or(vehicle), |cell| {
            self.is_infected(cell) != (cell == first || Some(cell) == second)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_contest_census_ends_at_the_stated_length() {
        let land = Land::new(Size::new(5, 5), Cell::new(0, 0), []).unwrap();
        let census = land.census(&crate::Budget::default()).unwrap();
        assert_eq!(census.by_length().len() - 1, MAX_MOVES_IN_CONTEST);
        assert_eq!(census.by_length()[MAX_MOVES_IN_CONTEST], 1556);
        assert_eq!(census.hardest().fewest_moves(&crate::Budget::default()).optimal(), Some(11));
    }
}
