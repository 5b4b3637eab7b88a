//! A panel's solution.

use std::sync::OnceLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::VectorLevel;
use crate::algebra::{Digits, Ring};

/// How many times each button is pressed, and in which order if the [rule](super::Press) minds.
///
/// With serde, it is the number of states and a count for each button, as in
/// `{"states": 2, "digits": [0, 1, 1]}`. Presses in order are `{"order": [2, 1, 2]}`.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    InOrder(Box<Order>),
}

#[derive(Clone, Debug)]
struct Order {
    played: Vec<usize>,
    /// Sorting millions of presses takes seconds, so it waits until a button's count is asked for.
    sorted: OnceLock<Vec<usize>>,
}

impl Order {
    fn times(&self, button: usize) -> u8 {
        let sorted = self.sorted.get_or_init(|| {
            let mut sorted = self.played.clone();
            sorted.sort_unstable();
            sorted
        });
        let rest = &sorted[sorted.partition_point(|&other| other < button)..];
        rest.iter().take(255).take_while(|&&other| other == button).count() as u8
    }
}

impl PartialEq for Order {
    fn eq(&self, other: &Self) -> bool {
        self.played == other.played
    }
}

impl Eq for Order {}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "`states` and as many `digits` below that as buttons, or an `order`")]
enum Stored {
    Counts(Digits),
    InOrder { order: Vec<usize> },
}

impl Presses {
    #[inline]
    pub(in crate::panel) fn from_word(pressed: u64, buttons: usize) -> Self {
        Self {
            counts: Counts::Word { pressed, buttons: buttons as u8 },
            len: pressed.count_ones() as usize,
        }
    }

    /// The presses of the buttons with these indices, in this order.
    pub fn in_order(played: Vec<usize>) -> Self {
        let (len, sorted) = (played.len(), OnceLock::new());
        Self { len, counts: Counts::InOrder(Order { played, sorted }.into()) }
    }

    /// The number of presses.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether nothing is pressed.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many times the button with this index is pressed, up to 255.
    #[inline]
    pub fn times(&self, button: usize) -> u8 {
        if let Counts::InOrder(order) = &self.counts {
            return order.times(button);
        }
        let (ring, words) = self.packed();
        if button / ring.per_word() < words.len() { ring.get(words, button) } else { 0 }
    }

    /// The indices of the buttons in playing order, each as often as it is pressed. Where order
    /// does not matter, they rise.
    #[inline]
    pub fn buttons(&self) -> impl Iterator<Item = usize> + '_ {
        let (ring, words) = self.packed();
        let (mut entries, mut current) = (ring.all_entries(words), (0, 0));
        let played = if let Counts::InOrder(order) = &self.counts { &*order.played } else { &[] };
        let mut played = played.iter().copied();
        std::iter::from_fn(move || {
            if current.1 == 0 {
                let Some(entry) = entries.next() else { return played.next() };
                current = entry;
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
            Counts::InOrder(_) => (Ring::BINARY, &[]),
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

/// A binary format cannot tell the variants apart by what they hold.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Stored")]
enum Tagged {
    Counts(Digits),
    InOrder { order: Vec<usize> },
}

impl Serialize for Presses {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored::from(self.clone());
        if serializer.is_human_readable() {
            stored.serialize(serializer)
        } else {
            Tagged::serialize(&stored, serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Presses {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = if deserializer.is_human_readable() {
            Stored::deserialize(deserializer)
        } else {
            Tagged::deserialize(deserializer)
        };
        stored.map(Self::from)
    }
}

impl From<Stored> for Presses {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Counts(counts) => counts.into(),
            Stored::InOrder { order } => Self::in_order(order),
        }
    }
}

impl From<Presses> for Stored {
    fn from(presses: Presses) -> Self {
        match presses.counts {
            Counts::Word { buttons, .. } => {
                Self::Counts(Digits::from_fn(Ring::BINARY, buttons.into(), |at| presses.times(at)))
            }
            Counts::Digits(digits) => Self::Counts(*digits),
            Counts::InOrder(order) => Self::InOrder { order: order.played },
        }
    }
}
