//! A [`Level`] in any of serde's self-describing formats, as a puzzle document.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Document;
use crate::format::{Kinds, Options};
use crate::{AnyPuzzle, Level};

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Document::from_level(self).serialize(serializer)
    }
}

impl Serialize for Level<AnyPuzzle> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Document::from_any(self).serialize(serializer)
    }
}

impl<'de, P: Kinds> Deserialize<'de> for Level<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let level =
            Document::deserialize(deserializer)?.take_level(&Options::default(), &mut Vec::new());
        level.and_then(|level| level.try_map(P::from_any)).map_err(|error| match error.remedy() {
            Some(remedy) => D::Error::custom(format_args!("{error}; {remedy}")),
            None => D::Error::custom(error),
        })
    }
}
