//! Turns the table into the enum `Setting` and the struct `Options`.

macro_rules! settings {
    ($(
        #[doc = $help:literal]
        $variant:ident: $visibility:vis $field:ident: $type:ty = $declaration:expr;
    )*) => {
        /// A key of puzzle documents, or one of the reader's [`Options`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Setting {
            $(#[doc = $help] $variant,)*
        }

        impl Setting {
            /// Every setting.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name of its key, its flag and its field.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($field),)*
                }
            }

            /// What it means, in one line.
            pub const fn help(self) -> &'static str {
                match self {
                    $(Self::$variant => $help.trim_ascii(),)*
                }
            }

            const fn declaration(self) -> Declaration {
                match self {
                    $(Self::$variant => $declaration,)*
                }
            }
        }

        /// Settings for a [`Reader`](crate::format::Reader).
        ///
        /// One that is set overrides the input, and one that does not fit the puzzle is an error.
        /// [`set`](Self::set) and [`read`](Self::read) reach them all.
        #[derive(Clone, Debug, Default)]
        #[non_exhaustive]
        pub struct Options {
            /// Which contest problem a contest input is for, in place of detecting it.
            pub kind: Option<Kind>,
            /// What the input holds, if not whole puzzles.
            pub(super) part: Option<super::starts::InputPart>,
            $(#[doc = $help] $visibility $field: Option<$type>,)*
        }

        impl Options {
            /// A bit for each setting that has a value. Every puzzle of a batch asks for these.
            fn given_bits(&self) -> u64 {
                0 $(| u64::from(self.$field.is_some()) << Setting::$variant as u32)*
            }

            /// Whether the setting has a value.
            pub fn has(&self, setting: Setting) -> bool {
                match setting {
                    $(Setting::$variant => self.$field.is_some(),)*
                }
            }

            /// Gives a setting the value that a flag writes as `text`.
            ///
            /// # Errors
            ///
            /// If the text is no such value.
            pub fn set(&mut self, setting: Setting, text: &str) -> Result<(), PuzzleError> {
                let in_key = |error: PuzzleError| error.in_key(setting.name());
                match setting {
                    $(Setting::$variant => self.$field = Some(Value::parse(text).map_err(in_key)?),)*
                }
                Ok(())
            }

            /// Gives a setting a value as a document writes it. A `null` unsets it.
            ///
            /// # Errors
            ///
            /// If it is no such value.
            pub fn read<'de, D>(&mut self, setting: Setting, value: D) -> Result<(), D::Error>
            where
                D: Deserializer<'de>,
            {
                match setting {
                    $(Setting::$variant => self.$field = Option::deserialize(value)?.map(|Read(value)| value),)*
                }
                Ok(())
            }

            /// Writes a setting as a key of a document, if it has a value.
            pub(crate) fn write<M>(&self, setting: Setting, keys: &mut M) -> Result<(), M::Error>
            where
                M: SerializeMap,
            {
                match setting {
                    $(Setting::$variant => self.$field.as_ref().map_or(Ok(()), |value| {
                        keys.serialize_entry(setting.name(), &Write(value))
                    }),)*
                }
            }

            /// Takes every value that `other` has.
            pub(crate) fn override_with(&mut self, other: &Self) {
                $(if other.$field.is_some() {
                    self.$field.clone_from(&other.$field);
                })*
            }

            /// Whether the setting has been given the value that it has by default.
            pub(crate) fn is_default(&self, setting: Setting) -> bool {
                let Some(default) = setting.default_text() else { return false };
                match setting {
                    $(Setting::$variant => self.$field == Value::parse(default).ok(),)*
                }
            }
        }
    };
}

pub(super) use settings;
