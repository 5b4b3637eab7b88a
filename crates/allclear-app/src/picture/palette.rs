//! The colours of every picture.

use std::fmt;

#[derive(Clone, Copy)]
pub(super) struct Colour(pub(super) [u8; 3]);

pub(super) const BACKGROUND: Colour = Colour([0x14, 0x17, 0x1f]);
pub(super) const DARK: Colour = Colour([0x2a, 0x30, 0x40]);
pub(super) const LIT: Colour = Colour([0xff, 0xc8, 0x57]);
pub(super) const INFECTED: Colour = Colour([0xff, 0x7a, 0x6b]);
pub(super) const VEHICLE: Colour = Colour([0x8b, 0xe0, 0xff]);
pub(super) const INK: Colour = Colour([0xf2, 0xf4, 0xf8]);
pub(super) const FAINT_INK: Colour = Colour([0xa9, 0xb2, 0xc6]);

impl Colour {
    /// The colour that is `share` of the way to `other`.
    pub(super) fn towards(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|at| {
            (f64::from(self.0[at]) * (1.0 - share) + f64::from(other.0[at]) * share).round() as u8
        }))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
