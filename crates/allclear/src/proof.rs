//! Why a puzzle has no solution.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::algebra::{Digits, Ring};
use crate::panel::Witness;

/// The proof that a puzzle is impossible.
///
/// With serde, it is the witness, or `null`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// Weights that anyone can check against a panel.
    Witness(Witness),
    /// A search covered every possibility, and left nothing to check. This is the only proof for a land
    /// or for counters, and a panel needs it only where the order of presses matters.
    Exhaustive,
}

impl Proof {
    /// The witness, if the proof is one.
    pub fn witness(&self) -> Option<&Witness> {
        match self {
            Self::Witness(witness) => Some(witness),
            Self::Exhaustive => None,
        }
    }

    /// The weight of each light in the witness. An exhaustive search gives none.
    pub fn weights(&self) -> impl Iterator<Item = u8> + '_ {
        self.witness().into_iter().flat_map(Witness::weights)
    }
}

/// In a binary format, stored answers have a list of no weights for an exhaustive search.
impl Serialize for Proof {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Witness(witness) => witness.serialize(serializer),
            Self::Exhaustive if serializer.is_human_readable() => serializer.serialize_none(),
            Self::Exhaustive => Digits::zeros(Ring::BINARY, 0).serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Proof {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let witness: Option<Witness> = if deserializer.is_human_readable() {
            Option::deserialize(deserializer)?
        } else {
            Some(Witness::deserialize(deserializer)?)
        };
        Ok(witness
            .filter(|witness| witness.weights().len() > 0)
            .map_or(Self::Exhaustive, Self::Witness))
    }
}
