//! The presses of counters, settled one binary digit of one button at a time.
//!
//! The lowest digits of the counts must give each goal its parity, which is a panel of two states.
//! With those presses taken off, every goal is even, and the next digits must do the same for its
//! half. One *step* settles one digit of one button, and is allowed only if the buttons after it can
//! still mend the parities.

use smallvec::SmallVec;

use super::Counters;
use crate::algebra::Span;
use crate::simd::bits::ones;

/// A number for each counter or each button.
pub(super) type Counts = SmallVec<[u32; 16]>;

pub(super) struct Buttons {
    /// For each button, a bit for each of its counters.
    effects: Vec<u64>,
    /// For each button, the parities that those after it can change.
    later: Vec<Span>,
    most_per_press: u32,
}

impl Buttons {
    pub(super) fn new(counters: &Counters) -> Self {
        let effect =
            |named: &[usize]| named.iter().fold(0_u64, |bits, counter| bits | 1 << counter);
        let effects: Vec<u64> = counters.buttons().map(effect).collect();
        let (mut later, mut span) = (Vec::new(), Span::default());
        for &effect in effects.iter().rev() {
            later.push(span.clone());
            let _ = span.insert(effect.into());
        }
        later.reverse();
        let most_per_press = effects.iter().map(|effect| effect.count_ones()).fold(1, u32::max);
        Self { effects, later, most_per_press }
    }

    /// Whether this digit of the button's count may be 1. `odd` is the [`odd_counters`] at that digit.
    #[inline]
    pub(super) fn may_press(&self, button: usize, digit: usize, lacking: &[u32], odd: u64) -> bool {
        let effect = self.effects[button];
        let has_room = effect != 0 && ones(effect).all(|counter| lacking[counter] >> digit != 0);
        has_room && self.later[button].contains((odd ^ effect).into())
    }

    /// Whether that digit may be 0.
    #[inline]
    pub(super) fn may_skip(&self, button: usize, odd: u64) -> bool {
        self.later[button].contains(odd.into())
    }

    /// Takes the presses that the digit stands for off what is lacking. Returns the button's counters.
    #[inline]
    pub(super) fn press(&self, button: usize, digit: usize, lacking: &mut [u32]) -> u64 {
        ones(self.effects[button]).for_each(|counter| lacking[counter] -= 1 << digit);
        self.effects[button]
    }

    /// A press adds at most 1 to a counter, and only so much to them all.
    #[inline]
    pub(super) fn lower_bound(&self, lacking: &[u32]) -> u32 {
        let by_all = lacking.iter().sum::<u32>().div_ceil(self.most_per_press);
        lacking.iter().copied().fold(by_all, u32::max)
    }
}

/// The counters that lack a 1 at this binary digit. They lack nothing below it.
#[inline]
pub(super) fn odd_counters(lacking: &[u32], digit: usize) -> u64 {
    lacking.iter().rev().fold(0, |odd, lack| odd << 1 | u64::from(lack >> digit & 1))
}
