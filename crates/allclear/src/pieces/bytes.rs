//! Values as bytes, and as the hashes that name them.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_128;

use super::BadPiece;

/// Whether work can leave the process. Where it cannot, testing this lets the compiler drop every
/// encoder, which a browser would have to download.
pub(crate) const CAN_LEAVE: bool = cfg!(feature = "pieces");

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    let bytes = CAN_LEAVE.then(|| postcard::to_allocvec(value).ok()).flatten();
    bytes.expect("every list has a known length")
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, BadPiece> {
    CAN_LEAVE.then(|| postcard::from_bytes(bytes).ok()).flatten().ok_or(BadPiece::Damaged)
}

/// The hash of all that some work depends on. Work that was done for another puzzle, or with the
/// same puzzle cut up in another way, has another key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Key(u128);

impl Key {
    pub(super) fn of(value: &impl Serialize) -> Self {
        Self::of_bytes(&encode(value))
    }

    pub(super) fn of_bytes(bytes: &[u8]) -> Self {
        Self(xxh3_128(bytes))
    }
}
