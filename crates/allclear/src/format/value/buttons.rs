//! The value of `buttons`, which is refused as soon as it has too many.

use std::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::whole::Signed;
use crate::PuzzleError;
use crate::panel::Panel;

/// For each button, its lights, counted from 1, and negative where it takes from the light.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(transparent)]
pub(crate) struct ButtonLists(pub(crate) Vec<Vec<Signed>>);

impl ButtonLists {
    /// Each light's index, and what the button adds to it.
    pub(in crate::format) fn into_amounts(self) -> Vec<Vec<(usize, i16)>> {
        let amount = |Signed(number)| {
            (number.unsigned_abs().wrapping_sub(1), if number < 0 { -1 } else { 1 })
        };
        self.0.into_iter().map(|named| named.into_iter().map(amount).collect()).collect()
    }

    /// The indices of each button's counters.
    pub(in crate::format) fn into_counters(self) -> Result<Vec<Vec<usize>>, PuzzleError> {
        let counters = |(button, named): (usize, Vec<(usize, i16)>)| {
            if named.iter().any(|&(_, amount)| amount < 0) {
                let message =
                    format!("button {button} has a negative number, but counters only go up");
                return Err(PuzzleError::invalid("buttons", message));
            }
            Ok(named.into_iter().map(|(counter, _)| counter).collect())
        };
        (1..).zip(self.into_amounts()).map(counters).collect()
    }
}

impl<'de> Deserialize<'de> for ButtonLists {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for ButtonLists {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of lights for each button")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(lights) = list.next_element()? {
            if self.0.len() == Panel::MAX_SWITCHES {
                let message = format!("this passes the limit of {} buttons", Panel::MAX_SWITCHES);
                return Err(A::Error::custom(message));
            }
            self.0.push(lights);
        }
        Ok(self)
    }
}
