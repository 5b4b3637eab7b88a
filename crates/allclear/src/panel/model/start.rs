//! The states that a panel's lights start in.

use crate::algebra::{Digits, Ring};

/// An unlit start holds no digits. A panel that is given by its size alone then costs nothing until
/// a solver has checked it against the memory limit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::panel) struct Start {
    ring: Ring,
    len: u32,
    /// Never all 0, so that equal starts compare equal.
    digits: Option<Box<Digits>>,
}

impl Start {
    pub(in crate::panel) fn unlit(ring: Ring, len: usize) -> Self {
        Self { ring, len: len as u32, digits: None }
    }

    pub(in crate::panel) fn ring(&self) -> Ring {
        self.ring
    }

    pub(in crate::panel) fn len(&self) -> usize {
        self.len as usize
    }

    #[inline]
    pub(in crate::panel) fn get(&self, index: usize) -> u8 {
        self.digits().map_or(0, |digits| digits.get(index))
    }

    /// `None` if every light is at 0.
    pub(in crate::panel) fn digits(&self) -> Option<&Digits> {
        self.digits.as_deref()
    }

    pub(in crate::panel) fn to_digits(&self) -> Digits {
        self.digits().map_or_else(|| Digits::zeros(self.ring, self.len()), Digits::clone)
    }
}

impl From<Digits> for Start {
    fn from(digits: Digits) -> Self {
        let unlit = Self::unlit(digits.ring(), digits.len());
        if digits.is_zero() { unlit } else { Self { digits: Some(digits.into()), ..unlit } }
    }
}
