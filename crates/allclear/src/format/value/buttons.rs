//! The value of `buttons`.

use std::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Value, Written};
use crate::error::{PuzzleError, quoted};
use crate::panel::Panel;

/// For each button, its lights, counted from 1, and negative where it takes from the light.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Buttons(pub(in crate::format) Vec<Vec<Signed>>);

/// The number of a light, which a program may also write as `2.0`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "Written")]
pub(crate) struct Signed(pub(crate) isize);

impl TryFrom<Written> for Signed {
    type Error = String;

    fn try_from(value: Written) -> Result<Self, String> {
        let number =
            if let Written::Number(number) = value { number.try_into().ok() } else { None };
        number
            .map(Self)
            .ok_or_else(|| format!("expected a whole number, found {}", quoted(&value.text())))
    }
}

impl Buttons {
    /// How many buttons there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The highest light that any of them names.
    pub fn highest_light(&self) -> usize {
        self.0.iter().flatten().map(|Signed(number)| number.unsigned_abs()).max().unwrap_or(0)
    }

    /// Refuses a light that is not among `count`, in its game's words.
    pub(in crate::format) fn check(&self, count: usize, noun: &str) -> Result<(), PuzzleError> {
        for (button, named) in (1..).zip(&self.0) {
            let mut lights = named.iter().map(|Signed(number)| number.unsigned_abs());
            if let Some(light) = lights.find(|light| !(1..=count).contains(light)) {
                let message =
                    format!("button {button} names {noun} {light}, but they run from 1 to {count}");
                return Err(PuzzleError::invalid("buttons", message));
            }
        }
        Ok(())
    }

    /// Each light's index, and what the button adds to it.
    pub(in crate::format) fn amounts(&self) -> Vec<Vec<(usize, i16)>> {
        let amount = |Signed(number): &Signed| {
            (number.unsigned_abs().wrapping_sub(1), number.signum() as i16)
        };
        self.0.iter().map(|named| named.iter().map(amount).collect()).collect()
    }

    /// The indices of each button's counters.
    pub(in crate::format) fn counters(&self) -> Result<Vec<Vec<usize>>, PuzzleError> {
        let counters = |(button, named): (usize, &Vec<Signed>)| {
            if named.iter().any(|&Signed(number)| number < 0) {
                let message =
                    format!("button {button} has a negative number, but counters only go up");
                return Err(PuzzleError::invalid("buttons", message));
            }
            Ok(named.iter().map(|Signed(number)| number.unsigned_abs().wrapping_sub(1)).collect())
        };
        (1..).zip(&self.0).map(counters).collect()
    }
}

impl Value for Buttons {
    fn parse(text: &str) -> Result<Self, PuzzleError> {
        let refuse = |found: &str| {
            let form = "lights with spaces between them, and commas between the buttons";
            let message = format!("expected {form}, such as `1 -2, 2 3`, found {found}");
            PuzzleError::syntax("buttons", message)
        };
        let light = |word: &str| word.parse().map(Signed).map_err(|_| refuse(&quoted(word)));
        let button = |lights: &str| match lights.trim() {
            "" => Err(refuse("a button with no lights")),
            lights => lights.split_whitespace().map(light).collect(),
        };
        text.split(',').map(button).collect::<Result<_, _>>().map(Self)
    }

    fn read<'de, D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        value.deserialize_any(Self::default())
    }

    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

/// A list is refused as soon as it has too many buttons.
impl<'de> Visitor<'de> for Buttons {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of lights for each button")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self, E> {
        Self::parse(text).map_err(E::custom)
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
