//! How a button of switches is linked to a light.

use bytemuck::{Pod, Zeroable};
use smallvec::SmallVec;

use super::Panel;

/// The wires of one button. Most buttons have few, which then take no allocation and no more room.
pub(crate) type Wires = SmallVec<[Wire; 8]>;

/// It adds 1 to a light, or takes 1 from it. A button that has several wires to one light adds them up.
///
/// Dense switches have hundreds of millions of wires, so each takes only two bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Wire(i16);

const _: () = assert!(Panel::MAX_SWITCHES <= i16::MAX as usize);

impl Wire {
    /// The light must be below [`Panel::MAX_SWITCHES`].
    pub(crate) fn adding(light: usize) -> Self {
        Self(light as i16)
    }

    /// The same for each of some lights.
    pub(crate) fn adding_each(lights: &[u16]) -> Wires {
        Wires::from_slice(bytemuck::cast_slice(lights))
    }

    /// The wires that add `amount` to a light, which is negative to take from it.
    pub(crate) fn all_for(light: usize, amount: i16) -> impl Iterator<Item = Self> {
        let wire = if amount < 0 { Self(!(light as i16)) } else { Self::adding(light) };
        std::iter::repeat_n(wire, amount.unsigned_abs().into())
    }

    #[inline(always)]
    pub(crate) fn light(self) -> usize {
        (if self.0 < 0 { !self.0 } else { self.0 }) as usize
    }

    /// What it adds: 1 or -1.
    #[inline(always)]
    pub(crate) fn sign(self) -> isize {
        if self.0 < 0 { -1 } else { 1 }
    }

    /// Its light's number from 1, with its sign, as a document has it.
    pub(crate) fn number(self) -> isize {
        self.sign() * (self.light() as isize + 1)
    }
}
