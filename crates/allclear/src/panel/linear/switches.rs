//! The two wirings that need no reducing: switches, and buttons that do nothing at all.

use super::reduced::{Lanes, Reduction};
use super::system::{Freedom, SetupError, Solutions, Solvability, System, require};
use crate::Limit;
use crate::algebra::{Digits, Sparse};
use crate::decode::Codeword;
use crate::panel::{Panel, Wire};
use crate::search::Meter;
use crate::simd::{Block, vectorized};

/// Every button that can be pressed is an unknown, and every light with a goal an equation.
pub(super) struct Switches<'a> {
    panel: &'a Panel,
    buttons: &'a [Vec<Wire>],
    unknowns: Vec<usize>,
    equations: Vec<usize>,
}

impl<'a> Switches<'a> {
    /// With no `buttons`, it is a panel whose buttons all do nothing.
    pub(super) fn new(panel: &'a Panel, buttons: &'a [Vec<Wire>]) -> Self {
        let (unknowns, equations) =
            (panel.open_buttons().take(buttons.len()).collect(), panel.goal_lights().collect());
        Self { panel, buttons, unknowns, equations }
    }
}

impl Reduction for Switches<'_> {
    fn unknowns(&self) -> usize {
        self.unknowns.len()
    }

    fn equations(&self) -> usize {
        self.equations.len()
    }

    fn evaluate(
        &self,
        lanes: &Lanes<'_>,
        meter: &Meter<'_>,
        pressed: &mut dyn FnMut(&[Block]),
    ) -> Result<Vec<Block>, Limit> {
        let ring = self.panel.ring();
        let mut leftovers: Vec<Block> =
            (0..self.panel.light_count()).map(|light| lanes.shortfall(light)).collect();
        let mut presses = vec![Block::ZERO; self.buttons.len()];
        self.unknowns
            .iter()
            .zip(lanes.unknowns)
            .for_each(|(&button, &press)| presses[button] = press);
        for (wires, press) in
            self.buttons.iter().zip(&presses).filter(|&(_, press)| *press != Block::ZERO)
        {
            vectorized!(meter.vectors(), simd => for &wire in wires {
                match self.panel.restrictions().factor(ring, wire) {
                    1 => ring.add_block(simd, &mut leftovers[wire.light()], press),
                    factor => ring.add_scaled_block(simd, &mut leftovers[wire.light()], press, factor),
                }
            });
            meter.spend(wires.len())?;
        }
        pressed(&presses);
        Ok(self.equations.iter().map(|&light| leftovers[light]).collect())
    }

    fn light_weights(&self, equation_weights: Digits, _: &Meter<'_>) -> Result<Digits, Limit> {
        let ring = self.panel.ring();
        let mut weights = Digits::zeros(ring, self.panel.light_count());
        for (equation, weight) in equation_weights.entries() {
            let light = self.equations[equation];
            weights.set(light, ring.mul(weight, self.panel.restrictions().scale(light)));
        }
        Ok(weights)
    }
}

/// A grid whose pattern changes no light. Chasing would make every cell an unknown.
pub(super) struct NoEffect<'a>(pub(super) &'a Panel);

impl System for NoEffect<'_> {
    fn solve(&self, most_quiet: usize, meter: &Meter<'_>) -> Result<Solvability, SetupError> {
        let Self(panel) = self;
        let mut digits = Digits::zeros(panel.ring(), panel.light_count());
        if let Some(wrong) = panel.first_to_change(meter) {
            digits.set(wrong, 1);
            if let Some(first) = panel.lights().next().filter(|_| panel.takes_any_colour()) {
                digits.set(first, panel.ring().neg(1));
            }
            return Ok(Solvability::Impossible(digits));
        }
        // A solver asks for every quiet pattern, but needs none of them here, because no solution is shorter
        // than pressing nothing.
        let wanted = if most_quiet == usize::MAX { 0 } else { most_quiet };
        require(wanted.saturating_mul(panel.ring().bytes(panel.light_count())), meter)?;
        let single =
            |button| Codeword { digits: Sparse::unit(panel.ring(), button), order: panel.states() };
        let quiet = panel.open_buttons().take(wanted).map(single).collect();
        Ok(Solvability::Solvable(Solutions {
            by_colour: vec![(0, digits)],
            quiet,
            cut_short: None,
        }))
    }

    fn freedom(&self, _: &Meter<'_>) -> Result<Freedom, SetupError> {
        let Self(panel) = self;
        Ok(Freedom { orders: vec![(panel.states(), panel.open_button_count())], colours: 1 })
    }
}
