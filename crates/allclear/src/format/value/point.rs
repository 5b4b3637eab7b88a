//! Where a `layout` puts one light.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Number;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LayoutPoint(pub(crate) [f64; 2]);

impl<'de> Deserialize<'de> for LayoutPoint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let numbers = Vec::<Number>::deserialize(deserializer)?;
        let point: Vec<f64> = numbers.iter().filter_map(Number::as_f64).collect();
        point
            .try_into()
            .map(Self)
            .map_err(|_| D::Error::custom("expected a point such as [0.5, 1]"))
    }
}

/// Whole numbers are written as people write them, with no `.0`.
impl Serialize for LayoutPoint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let number = |at: f64| {
            if at.fract() == 0.0 { Some((at as i64).into()) } else { Number::from_f64(at) }
        };
        self.0.map(number).serialize(serializer)
    }
}
