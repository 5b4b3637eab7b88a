//! A panel's solution.

use serde::{Deserialize, Serialize};

use crate::VectorLevel;
use crate::algebra::{Digits, Ring};

/// How many times each button is pressed. Order is irrelevant.
///
/// With serde, it is the number of states and a count for each button, as in
/// `{"states": 2, "digits": [0, 1, 1]}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Digits", into = "Digits")]
pub struct Presses {
    counts: Counts,
    len: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Counts {
    /// Always used for two states and up to 64 buttons, so that equal presses compare equal.
    Word {
        pressed: u64,
        buttons: u8,
    },
    Digits(Box<Digits>),
}

impl Presses {
    #[inline]
    pub(in crate::panel) fn from_word(pressed: u64, buttons: usize) -> Self {
        Self {
            counts: Counts::Word { pressed, buttons: buttons as u8 },
            len: pressed.count_ones() as usize,
        }
    }

    /// The number of presses.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether nothing is pressed.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many times the button with this index is pressed.
    #[inline]
    pub fn times(&self, button: usize) -> u8 {
        let (ring, words) = self.packed();
        if button / ring.per_word() < words.len() { ring.get(words, button) } else { 0 }
    }

    /// The indices of the buttons in rising order, each as often as it is pressed.
    #[inline]
    pub fn buttons(&self) -> impl Iterator<Item = usize> + '_ {
        let (ring, words) = self.packed();
        let (mut entries, mut current) = (ring.all_entries(words), (0, 0));
        std::iter::from_fn(move || {
            if current.1 == 0 {
                current = entries.next()?;
            }
            current.1 -= 1;
            Some(current.0)
        })
    }

    #[inline]
    fn packed(&self) -> (Ring, &[u64]) {
        match &self.counts {
            Counts::Word { pressed, .. } => (Ring::BINARY, std::slice::from_ref(pressed)),
            Counts::Digits(digits) => (digits.ring(), digits.words()),
        }
    }
}

impl From<Digits> for Presses {
    fn from(counts: Digits) -> Self {
        if counts.ring().is_binary() && counts.len() <= 64 {
            Self::from_word(counts.words().first().copied().unwrap_or(0), counts.len())
        } else {
            Self { len: counts.weight(VectorLevel::best()), counts: Counts::Digits(counts.into()) }
        }
    }
}

impl From<Presses> for Digits {
    fn from(presses: Presses) -> Self {
        match presses.counts {
            Counts::Word { buttons, .. } => {
                Self::from_fn(Ring::BINARY, buttons.into(), |button| presses.times(button))
            }
            Counts::Digits(digits) => *digits,
        }
    }
}
