//! A vector as plain data: its modulus and its digits, which a binary format keeps packed.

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
        if !serializer.is_human_readable() {
            return (self.ring().modulus(), self.len(), self.words()).serialize(serializer);
        }
        let digits = (0..self.len()).map(|index| self.get(index)).collect();
        Plain { states: self.ring().modulus(), digits }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Digits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            let Plain { states, digits } = Plain::deserialize(deserializer)?;
            checked(states, digits.len(), &|index| digits[index])
        } else {
            let (states, len, words) = <(u8, usize, Vec<u64>)>::deserialize(deserializer)?;
            let ring = Ring::new(states.max(2));
            if len.div_ceil(ring.per_word()) > words.len() {
                return Err(D::Error::invalid_length(words.len(), &"a word for every digit"));
            }
            checked(states, len, &|index| ring.get(&words, index))
        }
        .map_err(D::Error::custom)
    }
}

fn checked(states: u8, len: usize, digit: &dyn Fn(usize) -> u8) -> Result<Digits, &'static str> {
    if states < 2 || (0..len).any(|index| digit(index) >= states) {
        return Err("expected at least 2 states, and digits below that number");
    }
    Ok(Digits::from_fn(Ring::new(states), len, digit))
}
