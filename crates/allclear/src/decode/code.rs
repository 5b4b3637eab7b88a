//! The input of the decoder: a linear code, and words to bring near it.

use serde::{Serialize, Serializer};

use crate::algebra::{Digits, Metric, Ring, Sparse};
use crate::search::Meter;
use crate::{Limit, Size};

/// The vectors of `len` digits that pass every check. A digit's index is called its *place*.
#[derive(Clone, Copy)]
pub(crate) struct Code<'a> {
    pub(crate) ring: Ring,
    /// What each digit of a word weighs.
    pub(crate) metric: Metric,
    pub(crate) len: usize,
    pub(crate) generators: &'a [Codeword],
    /// The limit that left some generators out, if one did.
    pub(crate) cut_short: Option<Limit>,
    pub(crate) checks: &'a dyn Checks,
    pub(crate) layout: Option<PlaceGrid>,
}

/// A codeword that serves as a generator. Taking each of a code's generators from 0 to `order - 1` times
/// gives every codeword exactly once.
pub(crate) struct Codeword {
    pub(crate) digits: Sparse,
    pub(crate) order: u8,
}

/// A code's parity-check matrix, which may be far too large to write down.
pub(crate) trait Checks: Sync {
    /// The checks that a place is in, in rising order, each with a factor that is not 0.
    fn column(&self, ring: Ring, place: usize) -> Vec<(usize, u8)>;
}

/// Where the places lie on a grid. It only suggests orders, blocks and symmetries to try, so a
/// wrong layout costs time but never changes a weight.
#[derive(Clone, Copy)]
pub(crate) struct PlaceGrid {
    pub(crate) size: Size,
    pub(crate) wraps: bool,
}

pub(crate) struct Word<'a> {
    pub(crate) digits: Digits,
    /// Gives a weight that nothing in the word's coset is below, from what the caller knows of the
    /// checks. It is called only if the bound is needed.
    pub(crate) lower_bound: Box<dyn Fn() -> usize + 'a>,
}

/// What some saved work is known by, with the metric that it holds for. The plain sum adds no bytes, so
/// that it has the keys of a checkpoint's first format.
pub(super) struct Keyed<T>(pub(super) T, pub(super) Metric);

impl<T: Serialize> Serialize for Keyed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self(name, Metric::Sum) => name.serialize(serializer),
            Self(name, metric) => (name, metric).serialize(serializer),
        }
    }
}

/// The number of codewords that generators of these orders make.
pub(super) fn code_size(orders: impl IntoIterator<Item = u8>) -> f64 {
    orders.into_iter().map(f64::from).product()
}

/// The memory for `count` generators. They get half of what is left, since they are copied once.
/// More than 64 that filled so much would prove nothing in any reasonable time, so those get a sixth.
pub(crate) fn generator_allowance(count: usize, meter: &Meter<'_>) -> usize {
    meter.memory_left() / if count <= 64 { 2 } else { 6 }
}
