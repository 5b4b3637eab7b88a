//! Splits the quiet patterns into groups that share no button, which can be minimised apart.

use crate::algebra::Digits;
use crate::budget::{Meter, Reservation};
use crate::panel::Panel;
use crate::panel::linear::{Quiet, quiet_allowance};
use crate::{Limit, Size};

const NONE: u32 = u32::MAX;

/// A code on some of the buttons. Its vectors have a digit for each of those.
pub(super) struct Part<'m> {
    /// In rising order.
    pub(super) buttons: Vec<u32>,
    pub(super) generators: Vec<Digits>,
    pub(super) orders: Vec<u8>,
    pub(super) grid: Option<Size>,
    _memory: Reservation<'m>,
}

/// The number of quiet patterns that generators of these orders make.
pub(super) fn code_size(orders: impl IntoIterator<Item = u8>) -> f64 {
    orders.into_iter().map(f64::from).product()
}

pub(super) fn split<'m>(
    panel: &Panel,
    quiet: &[Quiet],
    meter: &'m Meter<'_>,
) -> Result<Vec<Part<'m>>, Limit> {
    let ring = panel.ring();
    let _memory = meter.reserve(panel.button_count() * size_of::<u32>())?;
    let mut groups = Groups((0..quiet.len() as u32).collect());
    let mut owners = vec![NONE; panel.button_count()];
    for (index, pattern) in (0..).zip(quiet) {
        for (button, _) in pattern.presses.entries(ring) {
            match std::mem::replace(&mut owners[button], index) {
                NONE => {}
                other => groups.join(other, index),
            }
        }
        meter.spend(pattern.presses.words().len())?;
    }

    // From here on, a button's entry is its place within its part.
    let mut places = owners;
    let mut buttons = vec![Vec::new(); quiet.len()];
    for (button, place) in (0..).zip(&mut places).filter(|(_, owner)| **owner != NONE) {
        let buttons = &mut buttons[groups.leader(*place) as usize];
        *place = buttons.len() as u32;
        buttons.push(button);
    }
    let mut members = vec![Vec::new(); quiet.len()];
    for (index, pattern) in (0..).zip(quiet) {
        members[groups.leader(index) as usize].push(pattern);
    }

    let part = |(buttons, members): (Vec<u32>, Vec<&Quiet>)| {
        let bytes = members.len() * ring.bytes(buttons.len());
        if bytes > quiet_allowance(members.len(), meter) {
            return Err(Limit::Memory);
        }
        let memory = meter.reserve(bytes + buttons.len() * size_of::<u32>())?;
        let generators = meter.map(members.len(), |member| {
            let mut generator = Digits::zeros(ring, buttons.len());
            members[member]
                .presses
                .entries(ring)
                .for_each(|(button, digit)| generator.set(places[button] as usize, digit));
            meter.spend(generator.blocks.len()).map(|()| generator)
        })?;
        let orders = members.iter().map(|member| member.order).collect();
        Ok(Part { buttons, generators, orders, grid: panel.size(), _memory: memory })
    };
    buttons.into_iter().zip(members).filter(|(_, members)| !members.is_empty()).map(part).collect()
}

/// A union-find forest.
struct Groups(Vec<u32>);

impl Groups {
    fn leader(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            self.0[member as usize] = self.0[self.0[member as usize] as usize];
            member = self.0[member as usize];
        }
        member
    }

    fn join(&mut self, member: u32, newest: u32) {
        let leader = self.leader(member);
        self.0[leader as usize] = newest;
    }
}
