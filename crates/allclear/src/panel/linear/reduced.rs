//! Solves a panel through a small dense system, in which a few unknowns fix every press.
//!
//! The system has a column for each unknown, then one for a colour `c`, then one for a factor `t`.
//! Its kernel is the values for which `A x = t * needed + c`. So a vector of the kernel with
//! `t = 1` is a solution, and one with `t = c = 0` is a quiet pattern.

use super::system::{Freedom, SetupError, Solutions, Solvability, System, require};
use crate::Limit;
use crate::algebra::{Digits, KernelVector, Matrix, Sparse, Transposer};
use crate::decode::{Codeword, generator_allowance};
use crate::panel::Panel;
use crate::search::Meter;
use crate::simd::{Block, vectorized};

/// A refutation is shortest when it is chosen from all the equations, but that costs the square of their
/// number. So with more than this, and far more than unknowns, most are first set aside.
const MAX_ROWS_WEIGHED: usize = 1024;

/// A linear map from the unknowns to the presses, and to what is left over in each equation.
pub(super) trait Reduction: Sync {
    fn unknowns(&self) -> usize;

    fn equations(&self) -> usize;

    /// Evaluates the map for every lane of a block at once. The presses go to `pressed` in order,
    /// and the leftovers are returned.
    fn evaluate(
        &self,
        lanes: &Lanes<'_>,
        meter: &Meter<'_>,
        pressed: &mut dyn FnMut(&[Block]),
    ) -> Result<Vec<Block>, Limit>;

    /// The weights of the lights whose weighted sum is this weighted sum of the leftovers.
    fn light_weights(&self, equation_weights: Digits, meter: &Meter<'_>) -> Result<Digits, Limit>;

    /// The same for as many sums as a block has lanes, or fewer.
    fn light_weights_of_each(
        &self,
        sums: Vec<Digits>,
        meter: &Meter<'_>,
    ) -> Result<Vec<Digits>, Limit> {
        sums.into_iter().map(|sum| self.light_weights(sum, meter)).collect()
    }
}

/// One choice of the columns' values in each lane.
pub(super) struct Lanes<'a> {
    pub(super) unknowns: &'a [Block],
    needed: &'a Digits,
    /// `-(t * n + c)` for each value `n` that a light may need.
    shortfalls: Vec<Block>,
}

impl<'a> Lanes<'a> {
    fn new(columns: &'a [Block], needed: &'a Digits, meter: &Meter<'_>) -> Self {
        let (ring, (unknowns, extras)) = (needed.ring(), columns.split_at(columns.len() - 2));
        let shortfall = |need: u8| {
            let mut block = Block::ZERO;
            vectorized!(meter.vectors(), simd => {
                ring.add_scaled_block(simd, &mut block, &extras[0], ring.neg(1));
                ring.add_scaled_block(simd, &mut block, &extras[1], ring.neg(need));
            });
            block
        };
        Self { unknowns, needed, shortfalls: (0..ring.modulus()).map(shortfall).collect() }
    }

    /// The leftover of a light before anything is pressed.
    #[inline(always)]
    pub(super) fn shortfall(&self, light: usize) -> Block {
        self.shortfalls[usize::from(self.needed.get(light))]
    }
}

pub(super) struct Reduced<'a, R>(pub(super) &'a Panel, pub(super) R);

impl<R: Reduction> System for Reduced<'_, R> {
    fn solve(&self, most_quiet: usize, meter: &Meter<'_>) -> Result<Solvability, SetupError> {
        let Self(panel, reduction) = self;
        let (ring, needed) = (panel.ring(), panel.needed(0, meter));
        let matrix = self.matrix(&needed, meter)?;
        let mut kernel = matrix.kernel(meter)?;
        let Some(solution) =
            kernel.pop_if(|top| top.last == matrix.cols - 1 && top.order == ring.modulus())
        else {
            return Ok(Solvability::Impossible(
                reduction.light_weights(refutation(&matrix, meter)?, meter)?,
            ));
        };
        drop(matrix);

        // The colour can move in steps, and each step comes with presses of its own.
        let colour_column = reduction.unknowns();
        let recolouring = kernel.pop_if(|top| top.last == colour_column);
        let essential: Vec<&KernelVector> =
            std::iter::once(&solution).chain(&recolouring).collect();
        let colours =
            recolouring.as_ref().filter(|_| panel.takes_any_colour()).map_or(1, |step| step.order);
        require(usize::from(colours) * ring.bytes(panel.button_count()), meter)?;
        let presses = self.expand(&essential, &needed, usize::MAX, meter)?;
        let mut by_colour = vec![(
            solution.vector.get(colour_column),
            presses[0].to_dense(ring, panel.button_count()),
        )];
        if let Some(step) = recolouring {
            for last in 0..usize::from(colours) - 1 {
                let (colour, mut next) = by_colour[last].clone();
                presses[1].add_to(&mut next);
                by_colour.push((ring.add(colour, step.vector.get(colour_column)), next));
            }
        }

        let mut solutions = Solutions { by_colour, quiet: Vec::new(), cut_short: None };
        let wanted: Vec<&KernelVector> = kernel.iter().take(most_quiet).collect();
        solutions.cut_short = self.gather(&wanted, &needed, meter, &mut solutions.quiet).err();
        Ok(Solvability::Solvable(solutions))
    }

    fn freedom(&self, meter: &Meter<'_>) -> Result<Freedom, SetupError> {
        let Self(panel, reduction) = self;
        let kernel =
            self.matrix(&Digits::zeros(panel.ring(), panel.light_count()), meter)?.kernel(meter)?;
        let quiet = kernel.iter().filter(|generator| generator.last < reduction.unknowns());
        let step = kernel
            .iter()
            .find(|generator| generator.last == reduction.unknowns() && panel.takes_any_colour());
        Ok(Freedom {
            orders: quiet.map(|generator| (generator.order, 1)).collect(),
            colours: step.map_or(1, |step| step.order),
        })
    }
}

impl<R: Reduction> Reduced<'_, R> {
    /// See [`Panel::invariants`].
    pub(super) fn invariants(&self, meter: &Meter<'_>) -> Result<Vec<Digits>, SetupError> {
        let Self(panel, reduction) = self;
        let matrix = self.matrix(&Digits::zeros(panel.ring(), panel.light_count()), meter)?;
        let kernel = cancelling_weights(&matrix, meter)?;
        require(kernel.len().saturating_mul(panel.ring().bytes(panel.light_count())), meter)?;
        let (mut sums, mut weights) = (kernel.into_iter().map(|found| found.vector), Vec::new());
        while sums.len() > 0 {
            let some = sums.by_ref().take(panel.ring().per_block()).collect();
            weights.extend(reduction.light_weights_of_each(some, meter)?);
        }
        Ok(weights)
    }

    /// Evaluates the map on each column's unit vector, a block of columns at a time.
    fn matrix(&self, needed: &Digits, meter: &Meter<'_>) -> Result<Matrix, SetupError> {
        let Self(panel, reduction) = self;
        let (ring, cols) = (panel.ring(), reduction.unknowns() + 2);
        require(Matrix::kernel_bytes(ring, reduction.equations(), cols), meter)?;
        let slabs = meter.map(cols.div_ceil(ring.per_block()), |slab| {
            let mut units = vec![Block::ZERO; cols];
            for (lane, unit) in
                units[slab * ring.per_block()..].iter_mut().take(ring.per_block()).enumerate()
            {
                ring.set(&mut unit.0, lane, 1);
            }
            if !panel.takes_any_colour() {
                units[reduction.unknowns()] = Block::ZERO;
            }
            reduction.evaluate(&Lanes::new(&units, needed, meter), meter, &mut |_| {})
        })?;
        let mut matrix = Matrix::zeros(ring, reduction.equations(), cols);
        for (equation, row) in matrix.rows.iter_mut().enumerate() {
            row.blocks.iter_mut().zip(&slabs).for_each(|(block, slab)| *block = slab[equation]);
        }
        Ok(matrix)
    }

    /// The presses of up to a block of generators, or of as many as fit in `most_bytes`.
    fn expand(
        &self,
        generators: &[&KernelVector],
        needed: &Digits,
        most_bytes: usize,
        meter: &Meter<'_>,
    ) -> Result<Vec<Sparse>, Limit> {
        let Self(panel, reduction) = self;
        let mut columns = vec![Block::ZERO; reduction.unknowns() + 2];
        for (lane, generator) in generators.iter().enumerate() {
            for (column, digit) in generator.vector.entries() {
                panel.ring().set(&mut columns[column].0, lane, digit);
            }
        }
        let mut presses = Transposer::new(panel.ring(), generators.len(), most_bytes);
        reduction.evaluate(&Lanes::new(&columns, needed, meter), meter, &mut |blocks| {
            presses.extend(blocks);
        })?;
        Ok(presses.finish())
    }

    fn gather(
        &self,
        generators: &[&KernelVector],
        needed: &Digits,
        meter: &Meter<'_>,
        quiet: &mut Vec<Codeword>,
    ) -> Result<(), Limit> {
        let mut bytes_left = generator_allowance(generators.len(), meter);
        for generators in generators.chunks(self.0.ring().per_block()) {
            let patterns = self.expand(generators, needed, bytes_left, meter)?;
            let all_fit = patterns.len() == generators.len();
            bytes_left = bytes_left.saturating_sub(patterns.iter().map(Sparse::bytes).sum());
            quiet.extend(
                patterns.into_iter().zip(generators).map(|(presses, generator)| Codeword {
                    digits: presses,
                    order: generator.order,
                }),
            );
            if !all_fit {
                return Err(Limit::Memory);
            }
        }
        Ok(())
    }
}

/// Generators of the weights of the equations that cancel in every column but the last.
fn cancelling_weights(matrix: &Matrix, meter: &Meter<'_>) -> Result<Vec<KernelVector>, SetupError> {
    require(Matrix::kernel_bytes(matrix.ring, matrix.cols, matrix.rows.len()), meter)?;
    Ok(matrix.transposed(matrix.cols - 1).kernel(meter)?)
}

/// Such weights that do not cancel in the last column. Modulo any number, as over a field, a system with no
/// solution has some.
fn refutation(matrix: &Matrix, meter: &Meter<'_>) -> Result<Digits, SetupError> {
    let Matrix { ring, cols, ref rows } = *matrix;
    let is_tall = rows.len() > MAX_ROWS_WEIGHED.max(2 * cols);
    let used = if is_tall { matrix.deciding_rows(meter)? } else { (0..rows.len()).collect() };
    let part = Matrix { ring, cols, rows: used.iter().map(|&row| rows[row].clone()).collect() };
    let constants = Digits::from_fn(ring, used.len(), |row| part.rows[row].get(cols - 1));
    let candidates = cancelling_weights(&part, meter)?.into_iter().map(|found| found.vector);
    let refuting = candidates.filter(|weights| weights.dot(&constants) != 0);
    let shortest = refuting.min_by_key(|weights| weights.entries().count());

    let mut weights = Digits::zeros(ring, rows.len());
    for (index, weight) in shortest.expect("an unsolvable system has a refutation").entries() {
        weights.set(used[index], weight);
    }
    Ok(weights)
}
