//! A [`Level`] in any of serde's self-describing formats, as a puzzle document.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Document;
use crate::Level;
use crate::format::Options;

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Document::from_level(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let level =
            Document::deserialize(deserializer)?.take_level(&Options::default(), &mut Vec::new());
        level.map_err(|error| match error.remedy() {
            Some(remedy) => D::Error::custom(format_args!("{error}; {remedy}")),
            None => D::Error::custom(error),
        })
    }
}
