//! A goal that has a state for each light.

use std::borrow::Cow;

use crate::algebra::{Digits, Ring};

/// It is 0 at a hole, and at a light that may end in any state.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::panel) enum DrawnGoal {
    /// Always used where it fits, so that equal goals compare equal. A block takes longer to allocate
    /// than so small a panel does to solve.
    Word {
        ring: Ring,
        len: u8,
        states: u64,
    },
    Blocks(Box<Digits>),
}

impl DrawnGoal {
    #[inline]
    pub(in crate::panel) fn get(&self, light: usize) -> u8 {
        match self {
            Self::Word { ring, states, .. } => ring.get(std::slice::from_ref(states), light),
            Self::Blocks(states) => states.get(light),
        }
    }

    #[inline]
    pub(in crate::panel) fn first_word(&self) -> u64 {
        match self {
            Self::Word { states, .. } => *states,
            Self::Blocks(states) => states.words()[0],
        }
    }

    pub(in crate::panel) fn digits(&self) -> Cow<'_, Digits> {
        match *self {
            Self::Word { ring, len, .. } => {
                Cow::Owned(Digits::from_fn(ring, len.into(), |light| self.get(light)))
            }
            Self::Blocks(ref states) => Cow::Borrowed(states),
        }
    }
}

impl From<Digits> for DrawnGoal {
    fn from(states: Digits) -> Self {
        let (ring, len) = (states.ring(), states.len());
        if len <= ring.per_word() {
            Self::Word { ring, len: len as u8, states: states.words()[0] }
        } else {
            Self::Blocks(states.into())
        }
    }
}
