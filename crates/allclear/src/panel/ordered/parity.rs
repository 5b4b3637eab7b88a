//! Two invariants that rule out some lengths, and some unordered solutions altogether.
//!
//! Take two states and a symmetric pattern, play any presses, allowed or not, and count those that
//! fall on an unlit button.
//!
//! - Swapping two presses in a row changes what both find, or what neither does, since two buttons
//!   change each other's lights alike. So the count's parity does not depend on the order.
//! - Pressing a button twice more adds 1 to the count if it changes its own light, and 0 or 2 if not.
//!
//! So an unordered solution and a length fix the parity. But so does the rule: `lit` has no unlit
//! press, and `alternate` has one in two. Only lengths where the two agree are possible.
//!
//! The second holds for any states and pattern. The last press leaves its own light at the goal,
//! which tells whether that light was lit. If it tells the same for every button, then presses that
//! alternate can end only after an odd number, or only after an even one.

use crate::Limit;
use crate::algebra::Digits;
use crate::panel::linear::Equations;
use crate::panel::{Panel, Pattern, Press};
use crate::search::{Meter, Method};

pub(super) struct Parity<'a> {
    panel: &'a Panel,
    checks: Equations<'a>,
    /// Whether a button changes its own light. `None` if the invariant does not hold.
    changes_own_light: Option<bool>,
    /// A solution's length modulo 2, if its last press fixes that.
    ending: Option<usize>,
}

impl<'a> Parity<'a> {
    pub(super) fn new(panel: &'a Panel, meter: &Meter<'_>) -> Result<Self, Limit> {
        let checks = panel.checks();
        if !meter.allows(Method::Parity) {
            return Ok(Self { panel, checks, changes_own_light: None, ending: None });
        }
        let holds = panel.states() == 2 && panel.pattern().is_some_and(Pattern::is_symmetric);
        let changes_own_light = holds.then(|| checks.own_amount() != 0);
        let ending = match panel.press().wants_lit().filter(|_| panel.press() != Press::Lit) {
            Some(is_first_lit) => is_last_press_lit(panel, &checks, meter)?
                .map(|is_last_lit| usize::from(is_last_lit == is_first_lit)),
            None => None,
        };
        Ok(Self { panel, checks, changes_own_light, ending })
    }

    /// The lengths that one unordered solution allows are this far apart.
    pub(super) fn step(&self) -> usize {
        let states = usize::from(self.panel.states());
        match self.changes_own_light {
            Some(changes) if changes == (self.panel.press() == Press::Lit) => 4,
            _ if self.ending.is_some() && states % 2 == 1 => 2 * states,
            _ => states,
        }
    }

    /// The least length that is possible for presses that come to this unordered solution.
    pub(super) fn least_length(
        &self,
        solution: &Digits,
        meter: &Meter<'_>,
    ) -> Result<Option<usize>, Limit> {
        let weight = solution.weight(meter.vectors());
        let can_end =
            |&length: &usize| length == 0 || self.ending.is_none_or(|odd| length % 2 == odd);
        let least = [weight, weight + usize::from(self.panel.states())].into_iter().find(can_end);
        let (Some(_), Some(changes_own_light)) = (least, self.changes_own_light) else {
            return Ok(least);
        };
        let (mut lights, mut unlit) = (self.panel.start.to_digits(), 0);
        let mut ticker = meter.ticker();
        for (button, _) in solution.entries() {
            unlit += usize::from(lights.get(button) == 0);
            let effect = self.checks.effect(self.panel.ring(), button);
            for &(light, _) in &effect {
                lights.set(light, lights.get(light) ^ 1);
            }
            ticker.tick(1 + effect.len())?;
        }
        let by_rule = |length: usize| match self.panel.press() {
            Press::Alternate => length / 2,
            Press::AlternateUnlit => length.div_ceil(2),
            Press::Lit | Press::Any | Press::InRange => 0,
        };
        let ways = [(weight, unlit), (weight + 2, unlit + usize::from(changes_own_light))];
        let agreeing = ways.into_iter().find(|&(length, unlit)| (unlit + by_rule(length)) % 2 == 0);
        Ok(agreeing.map(|(length, _)| length))
    }
}

/// Whether the press that ends a solution is on a lit button, if the goal tells the same for all.
fn is_last_press_lit(
    panel: &Panel,
    checks: &Equations<'_>,
    meter: &Meter<'_>,
) -> Result<Option<bool>, Limit> {
    let mut agreed = None;
    for (count, button) in panel.open_buttons().enumerate() {
        let is_lit = is_lit_if_last(panel, checks, button);
        if is_lit.is_none() || (count > 0 && is_lit != agreed) {
            return Ok(None);
        }
        agreed = is_lit;
        meter.tick(count)?;
    }
    Ok(agreed)
}

/// Whether the button is lit before a press of it that ends a solution, if the goal tells.
pub(super) fn is_lit_if_last(panel: &Panel, checks: &Equations<'_>, button: usize) -> Option<bool> {
    panel.goal_light(button).map(|goal| goal != checks.own_amount())
}
