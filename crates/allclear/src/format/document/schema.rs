//! A puzzle document as serde reads and writes it. A [`Level`] is read and written as one.

use std::borrow::Cow;
use std::fmt;

use serde::de::{DeserializeSeed, Error, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::error::quoted;
use crate::format::Options;
use crate::format::value::{DocumentKind, Read, Write};
use crate::panel::Shape;
use crate::{Level, Meta, Scope, Setting};

pub(in crate::format) struct Document {
    pub(in crate::format) kind: DocumentKind,
    pub(super) name: Option<String>,
    pub(super) par: Option<usize>,
    /// Every other key, as the table of settings declares it.
    pub(in crate::format) keys: Options,
    pub(super) meta: Option<Meta>,
}

impl Serialize for Document {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("kind", &Write(&self.kind))?;
        if let Some(name) = &self.name {
            map.serialize_entry("name", name)?;
        }
        if let Some(par) = &self.par {
            map.serialize_entry("par", par)?;
        }
        let has_one_side = self.keys.shape.is_some_and(|shape| shape != Shape::Lines);
        for setting in self.keys.given() {
            match (setting, self.keys.size) {
                (Setting::Size, Some(size)) if has_one_side => {
                    map.serialize_entry(setting.name(), &size.rows)?;
                }
                _ => self.keys.write(setting, &mut map)?,
            }
        }
        if let Some(meta) = &self.meta {
            map.serialize_entry("meta", meta)?;
        }
        map.end()
    }
}

impl<'de> Deserialize<'de> for Document {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(DocumentVisitor)
    }
}

struct DocumentVisitor;

impl<'de> Visitor<'de> for DocumentVisitor {
    type Value = Document;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a puzzle document")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Document, A::Error> {
        let (mut kind, mut name, mut par, mut meta) = (None, None, None, None);
        let (mut keys, mut seen) = (Options::default(), Vec::new());
        while let Some(Key(key, setting)) = map.next_key()? {
            if seen.contains(&key) {
                return Err(A::Error::custom("this key has been given before"));
            }
            seen.push(key);
            match (key, setting) {
                (_, Some(setting)) => map.next_value_seed(ValueOf(setting, &mut keys))?,
                ("kind", _) => kind = Some(map.next_value::<Read<_>>()?.0),
                ("name", _) => name = map.next_value()?,
                ("par", _) => par = map.next_value::<Option<_>>()?.map(|Read(par)| par),
                _ => meta = Some(map.next_value()?),
            }
        }
        let kind = kind.ok_or_else(|| A::Error::custom("this puzzle needs a `kind`"))?;
        Ok(Document { kind, name, par, keys, meta })
    }
}

/// A key that a document may have, and its setting if it is one.
struct Key(&'static str, Option<Setting>);

/// This is borrowed from the text where it can be, since every document of a batch has several.
#[derive(Deserialize)]
#[serde(transparent)]
struct KeyName<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let KeyName(name) = KeyName::deserialize(deserializer)?;
        let settings = Setting::ALL.iter().filter(|setting| setting.scope() != Scope::Reading);
        let own = ["kind", "name", "par", "meta"].into_iter().map(|key| Self(key, None));
        let keys = own.chain(settings.map(|&setting| Self(setting.name(), Some(setting))));
        keys.clone().find(|key| key.0 == name).ok_or_else(|| {
            let keys: Vec<_> = keys.map(|key| key.0).collect();
            D::Error::custom(format!(
                "unknown key {}; expected one of {}",
                quoted(&name),
                keys.join(", ")
            ))
        })
    }
}

/// Reads the value of a setting into the options.
struct ValueOf<'a>(Setting, &'a mut Options);

impl<'de> DeserializeSeed<'de> for ValueOf<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<(), D::Error> {
        self.1.read(self.0, value)
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Document::from_level(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let level =
            Document::deserialize(deserializer)?.level(&Options::default(), |error, _| error);
        level.map_err(|error| match error.remedy() {
            Some(remedy) => D::Error::custom(format_args!("{error}; {remedy}")),
            None => D::Error::custom(error),
        })
    }
}
