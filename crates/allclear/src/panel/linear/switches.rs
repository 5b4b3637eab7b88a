//! Light chasing for switches, and the wiring whose buttons do nothing at all.
//!
//! A light fixes the press of a button once all its other buttons are settled, if the button's factor
//! there has an inverse. Where no light does, the lowest button that is left becomes an unknown. A light
//! that fixed no button is an equation. So a ring has two unknowns, and a tree none.

use super::reduced::{Lanes, Reduction};
use super::system::{Freedom, SetupError, Solutions, Solvability, System, require};
use crate::Limit;
use crate::algebra::{Digits, Sparse};
use crate::decode::Codeword;
use crate::panel::{Panel, Wires};
use crate::search::Meter;
use crate::simd::{Block, vectorized};

/// A matrix with no more entries than this is eliminated whole in milliseconds, so nothing is chased.
const MAX_UNCHASED_ENTRIES: usize = 1 << 20;

pub(super) struct Switches<'a> {
    panel: &'a Panel,
    buttons: &'a [Wires],
    /// Every button that can be pressed, in the order in which they are settled.
    order: Vec<Settled>,
    /// The light of each equation.
    equations: Vec<usize>,
}

struct Settled {
    button: usize,
    /// Unless it is an unknown, the light that fixes it, and minus the inverse of its factor there.
    fixed_by: Option<(usize, u8)>,
}

/// The buttons of a light that are not settled. When one is left, the sums are its own index and factor.
#[derive(Clone, Copy, Default)]
struct Unsettled {
    count: usize,
    buttons: usize,
    factors: u8,
}

impl<'a> Switches<'a> {
    /// With no `buttons`, it is a panel whose buttons all do nothing.
    pub(super) fn new(
        panel: &'a Panel,
        buttons: &'a [Wires],
        meter: &Meter<'_>,
    ) -> Result<Self, Limit> {
        let mut switches =
            Self { panel, buttons, order: Vec::new(), equations: panel.goal_lights().collect() };
        if buttons.len() * switches.equations.len() > MAX_UNCHASED_ENTRIES {
            switches.chase(meter)?;
        } else {
            let open = panel.open_buttons().take(buttons.len());
            switches.order = open.map(|button| Settled { button, fixed_by: None }).collect();
        }
        Ok(switches)
    }

    fn chase(&mut self, meter: &Meter<'_>) -> Result<(), Limit> {
        let (panel, ring, mut ticker) = (self.panel, self.panel.ring(), meter.ticker());
        let mut lights = vec![Unsettled::default(); panel.light_count()];
        for button in panel.open_buttons() {
            for (light, factor) in self.terms(button) {
                let Unsettled { count, buttons, factors } = &mut lights[light];
                (*count, *buttons, *factors) =
                    (*count + 1, *buttons ^ button, ring.add(*factors, factor));
            }
            ticker.tick(self.buttons[button].len())?;
        }

        let mut candidates = self.equations.clone();
        let (mut lowest, mut is_settled) = (panel.open_buttons(), vec![false; self.buttons.len()]);
        let mut has_fixed = vec![false; lights.len()];
        loop {
            let can_fix =
                |&light: &usize| lights[light].count == 1 && ring.is_unit(lights[light].factors);
            let (button, fixed_by) =
                if let Some(light) = std::iter::from_fn(|| candidates.pop()).find(can_fix) {
                    has_fixed[light] = true;
                    (
                        lights[light].buttons,
                        Some((light, ring.neg(ring.normaliser(lights[light].factors)))),
                    )
                } else if let Some(button) = lowest.find(|&button| !is_settled[button]) {
                    (button, None)
                } else {
                    break;
                };
            for (light, factor) in self.terms(button) {
                let Unsettled { count, buttons, factors } = &mut lights[light];
                (*count, *buttons, *factors) =
                    (*count - 1, *buttons ^ button, ring.add(*factors, ring.neg(factor)));
                if *count == 1 && panel.restrictions().has_goal(light) {
                    candidates.push(light);
                }
            }
            is_settled[button] = true;
            self.order.push(Settled { button, fixed_by });
            ticker.tick(self.buttons[button].len())?;
        }
        self.equations.retain(|&light| !has_fixed[light]);
        Ok(())
    }

    /// A button's lights, each with its factor in that light's equation. A light may come twice.
    #[inline(always)]
    fn terms(&self, button: usize) -> impl Iterator<Item = (usize, u8)> + use<'a> {
        let (ring, restrictions) = (self.panel.ring(), self.panel.restrictions());
        self.buttons[button].chunk_by(PartialEq::eq).map(move |same| {
            (same[0].light(), ring.mul(restrictions.factor(ring, same[0]), ring.reduce(same.len())))
        })
    }
}

impl Reduction for Switches<'_> {
    fn unknowns(&self) -> usize {
        self.order.iter().filter(|settled| settled.fixed_by.is_none()).count()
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
        let (ring, mut unknowns) = (self.panel.ring(), lanes.unknowns.iter());
        let mut leftovers: Vec<Block> =
            (0..self.panel.light_count()).map(|light| lanes.shortfall(light)).collect();
        let (mut presses, mut ticker) = (vec![Block::ZERO; self.buttons.len()], meter.ticker());
        vectorized!(meter.vectors(), simd => { for &Settled { button, fixed_by } in &self.order {
            let press = &mut presses[button];
            match fixed_by {
                Some((light, factor)) => ring.add_scaled_block(simd, press, &leftovers[light], factor),
                None => *press = *unknowns.next().expect("each unknown has a value"),
            }
            if *press == Block::ZERO {
                continue;
            }
            for &wire in &self.buttons[button] {
                match self.panel.restrictions().factor(ring, wire) {
                    1 => ring.add_block(simd, &mut leftovers[wire.light()], press),
                    factor => ring.add_scaled_block(simd, &mut leftovers[wire.light()], press, factor),
                }
            }
            ticker.tick(self.buttons[button].len())?;
        } Ok::<_, Limit>(()) })?;
        pressed(&presses);
        Ok(self.equations.iter().map(|&light| leftovers[light]).collect())
    }

    fn light_weights(&self, equation_weights: Digits, meter: &Meter<'_>) -> Result<Digits, Limit> {
        Ok(self.light_weights_of_each(vec![equation_weights], meter)?.swap_remove(0))
    }

    /// Chases backwards: each button's light takes the weight that makes the button change nothing.
    fn light_weights_of_each(
        &self,
        sums: Vec<Digits>,
        meter: &Meter<'_>,
    ) -> Result<Vec<Digits>, Limit> {
        let (ring, mut ticker) = (self.panel.ring(), meter.ticker());
        let mut each = vec![Digits::zeros(ring, self.panel.light_count()); sums.len()];
        // A grid whose buttons do nothing may be huge, and has nothing to chase.
        let chased = if self.order.is_empty() { 0 } else { self.panel.light_count() };
        let mut weights = vec![Block::ZERO; chased];
        let scaled = |light, weight| ring.mul(weight, self.panel.restrictions().scale(light));
        for (lane, sum) in sums.iter().enumerate() {
            for (equation, weight) in sum.entries() {
                let light = self.equations[equation];
                each[lane].set(light, scaled(light, weight));
                if let Some(block) = weights.get_mut(light) {
                    ring.set(&mut block.0, lane, weight);
                }
            }
        }
        vectorized!(meter.vectors(), simd => { for &Settled { button, fixed_by } in self.order.iter().rev() {
            let Some((light, inverse)) = fixed_by else { continue };
            let mut own = Block::ZERO;
            for (other, factor) in self.terms(button) {
                ring.add_scaled_block(simd, &mut own, &weights[other], ring.mul(factor, inverse));
            }
            ring.all_entries(&own.0).for_each(|(lane, weight)| each[lane].set(light, scaled(light, weight)));
            weights[light] = own;
            ticker.tick(self.buttons[button].len())?;
        } Ok::<_, Limit>(()) })?;
        Ok(each)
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
