//! A vector as plain data: its modulus and its digits.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Digits, Ring};

#[derive(Serialize, Deserialize)]
struct Plain {
    states: u8,
    digits: Vec<u8>,
}

impl Serialize for Digits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digits = (0..self.len()).map(|index| self.get(index)).collect();
        Plain { states: self.ring().modulus(), digits }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Digits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Plain { states, digits } = Plain::deserialize(deserializer)?;
        if states < 2 || digits.iter().any(|&digit| digit >= states) {
            return Err(D::Error::custom(
                "expected at least 2 states, and digits below that number",
            ));
        }
        Ok(Self::from_fn(Ring::new(states), digits.len(), |index| digits[index]))
    }
}
