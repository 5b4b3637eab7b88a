//! How a panel may differ from a plain one: what it lacks, what it forbids, and how it turns.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::Turn;
use crate::PuzzleError;
use crate::algebra::{Digits, Ring};

/// Which buttons may be pressed next. A light is *lit* in any state but 0.
///
/// It parses from, and displays as, `any`, `lit`, `alternate`, `alternate-unlit` or `in-range`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Press {
    /// Any, so that their order does not matter.
    #[default]
    Any,
    /// Only one whose own light is lit.
    Lit,
    /// A lit one, then an unlit one, and so on.
    Alternate,
    /// An unlit one, then a lit one, and so on. [`Alternate`](Self::Alternate) becomes this after
    /// one press.
    AlternateUnlit,
    /// Only one that leaves every light between 0 and its last state, as end stops do. No light wraps.
    InRange,
}

impl Press {
    /// The name that parses.
    pub const fn name(self) -> &'static str {
        ["any", "lit", "alternate", "alternate-unlit", "in-range"][self as usize]
    }

    /// Whether the next button must be lit or unlit, if it must be either.
    pub const fn wants_lit(self) -> Option<bool> {
        match self {
            Self::Any | Self::InRange => None,
            Self::Lit | Self::Alternate => Some(true),
            Self::AlternateUnlit => Some(false),
        }
    }

    /// The rule for the press after this one.
    pub(in crate::panel) const fn next(self) -> Self {
        match self {
            Self::Alternate => Self::AlternateUnlit,
            Self::AlternateUnlit => Self::Alternate,
            same => same,
        }
    }
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Press {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let message = "expected any, lit, alternate, alternate-unlit or in-range for `press`";
        [Self::Any, Self::Lit, Self::Alternate, Self::AlternateUnlit, Self::InRange]
            .into_iter()
            .find(|press| press.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| PuzzleError::syntax("press", message))
    }
}

/// No hole is locked or free.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::panel) struct Restrictions {
    pub(in crate::panel) holes: Mask,
    pub(in crate::panel) locked: Mask,
    /// The lights that may end in any state.
    pub(in crate::panel) free: Mask,
    pub(in crate::panel) press: Press,
    pub(in crate::panel) turn: Turn,
    /// The lights' own numbers of states, unless those are all the same.
    pub(in crate::panel) mixed: Option<MixedStates>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::panel) struct MixedStates {
    pub(in crate::panel) states: Arc<[u8]>,
    /// Their least common multiple.
    pub(in crate::panel) multiple: u8,
}

impl Restrictions {
    pub(super) const NONE: Self = Self {
        holes: Mask(None),
        locked: Mask(None),
        free: Mask(None),
        press: Press::Any,
        turn: Turn::Forward,
        mixed: None,
    };

    /// As a panel keeps them, so that equal panels compare equal.
    pub(in crate::panel) fn boxed(self) -> Option<Box<Self>> {
        (self != Self::NONE).then(|| self.into())
    }

    /// What a light's equation is multiplied by, so that all of them have one modulus.
    #[inline(always)]
    pub(in crate::panel) fn scale(&self, light: usize) -> u8 {
        self.mixed.as_ref().map_or(1, |mixed| mixed.multiple / mixed.states[light])
    }

    /// Whether the cell has a button that can ever be pressed.
    #[inline(always)]
    pub(in crate::panel) fn can_press(&self, button: usize) -> bool {
        !self.holes.contains(button) && !self.locked.contains(button)
    }

    /// Whether the cell has a light that the goal speaks of.
    #[inline(always)]
    pub(in crate::panel) fn has_goal(&self, light: usize) -> bool {
        !self.holes.contains(light) && !self.free.contains(light)
    }

    /// Whether every cell has a button to press and a light with a goal.
    pub(in crate::panel) fn is_regular(&self) -> bool {
        self.holes.is_empty() && self.locked.is_empty() && self.free.is_empty()
    }
}

/// A set of lights or buttons. An empty one takes no memory, however large the panel is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::panel) struct Mask(Option<Arc<Digits>>);

impl Mask {
    /// The members must be below `len`.
    pub(in crate::panel) fn new(len: usize, members: impl IntoIterator<Item = usize>) -> Self {
        let mut bits = None;
        for member in members {
            bits.get_or_insert_with(|| Digits::zeros(Ring::BINARY, len)).set(member, 1);
        }
        Self(bits.map(Arc::new))
    }

    #[inline(always)]
    pub(in crate::panel) fn contains(&self, index: usize) -> bool {
        self.0.as_ref().is_some_and(|bits| index < bits.len() && bits.get(index) == 1)
    }

    pub(in crate::panel) fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub(in crate::panel) fn members(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.iter().flat_map(|bits| bits.entries()).map(|(index, _)| index)
    }

    /// A bit for each member below 64.
    #[inline(always)]
    pub(in crate::panel) fn first_word(&self) -> u64 {
        self.0.as_ref().map_or(0, |bits| bits.words()[0])
    }
}
