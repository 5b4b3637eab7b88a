//! The value of `buttons`, which is refused as soon as it has too many.

use std::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::whole::Whole;
use crate::panel::Panel;

/// For each button, its lights, counted from 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(transparent)]
pub(crate) struct ButtonLists(pub(crate) Vec<Vec<Whole>>);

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
