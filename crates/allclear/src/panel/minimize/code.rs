//! The input of the minimiser: a linear code, and words to bring near it.

use crate::algebra::{Digits, Ring};
use crate::panel::linear::{Checks, Quiet};
use crate::{Limit, Size};

/// The vectors of `len` digits that pass every check. A digit's index is called its *place*.
pub(crate) struct Code<'a> {
    pub(crate) ring: Ring,
    pub(crate) len: usize,
    pub(crate) generators: &'a [Quiet],
    /// The limit that left some generators out, if one did.
    pub(crate) cut_short: Option<Limit>,
    pub(in crate::panel) checks: Checks<'a>,
    pub(crate) layout: Option<Layout>,
}

/// Where the places lie on a grid. It only suggests orders, blocks and symmetries to try, so a
/// wrong layout costs time but never changes a weight.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(crate) size: Size,
    pub(crate) wraps: bool,
}

pub(crate) struct Word<'a> {
    pub(crate) digits: Digits,
    /// Gives the value of each check on the word. It can be as large as the word, and is seldom
    /// needed, so it is not kept.
    pub(crate) syndrome: Box<dyn Fn() -> Digits + 'a>,
}

/// The number of codewords that generators of these orders make.
pub(super) fn code_size(orders: impl IntoIterator<Item = u8>) -> f64 {
    orders.into_iter().map(f64::from).product()
}
