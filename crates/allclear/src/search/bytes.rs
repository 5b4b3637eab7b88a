//! Values as bytes, and as the hashes that name them.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_128;

use super::BadPiece;

pub(crate) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("every list has a known length")
}

pub(crate) fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, BadPiece> {
    postcard::from_bytes(bytes).map_err(|_| BadPiece::Damaged)
}

/// The value's bytes and then their checksum, for a journey to another machine.
pub(super) fn seal(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = to_bytes(value);
    bytes.extend(xxh3_128(&bytes).to_le_bytes());
    bytes
}

pub(super) fn unseal<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, BadPiece> {
    match bytes.split_last_chunk() {
        Some((body, &checksum)) if xxh3_128(body).to_le_bytes() == checksum => from_bytes(body),
        _ => Err(BadPiece::Damaged),
    }
}

/// The hash of all that some work depends on. Work that was done for another puzzle, or with the
/// same puzzle cut up in another way, has another key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Key(u128);

impl Key {
    pub(super) fn of(value: &impl Serialize) -> Self {
        Self::of_bytes(&to_bytes(value))
    }

    pub(super) fn of_bytes(bytes: &[u8]) -> Self {
        Self(xxh3_128(bytes))
    }
}
