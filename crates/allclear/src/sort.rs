//! Sorting outside the hottest loops.
//!
//! Each use of the standard sort compiles a copy of it, which a browser must download. So in
//! WebAssembly these all share one copy, which sorts indices. The order is the same either way.

use std::cmp::Ordering;

const SHARES_CODE: bool = cfg!(target_arch = "wasm32");

/// For items that are interchangeable when they are equal.
#[inline]
pub(crate) fn sort<T: Ord>(items: &mut [T]) {
    if SHARES_CODE { through_indices(items, T::cmp) } else { items.sort_unstable() }
}

/// Equal items keep their order.
#[inline]
pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if SHARES_CODE { through_indices(items, compare) } else { items.sort_by(compare) }
}

#[inline]
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

fn through_indices<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let swaps = swaps(items.len(), &|a, b| compare(&items[a], &items[b]));
    for (place, other) in swaps.into_iter().enumerate() {
        items.swap(place, other);
    }
}

/// For each place in turn, the place to swap it with.
fn swaps(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..len).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..len {
        // An item that stood at an earlier place has since been swapped away from it.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn the_shared_sort_is_the_stable_one(mut items: Vec<(u8, u8)>) {
            let (mut expected, compare) = (items.clone(), |a: &(u8, u8), b: &(u8, u8)| (a.0 % 8).cmp(&(b.0 % 8)));
            expected.sort_by(compare);
            super::through_indices(&mut items, compare);
            prop_assert_eq!(items, expected);
        }
    }
}
