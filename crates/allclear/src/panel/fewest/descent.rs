//! Adds quiet patterns to a solution for as long as one of them shortens it. This is the only
//! method that needs no dense matrix, so it is what the largest panels get.

use crate::Limit;
use crate::algebra::Digits;
use crate::budget::Meter;
use crate::panel::linear::Quiet;
use crate::simd::vectorized;

/// Later passes gain next to nothing.
const MOST_PASSES: usize = 16;

pub(super) fn descend(
    presses: &mut Digits,
    quiet: &[Quiet],
    meter: &Meter<'_>,
) -> Result<(), Limit> {
    let ring = presses.ring();
    // By how many times the pattern is added, the presses on the buttons that it could change.
    let mut lengths = vec![0; ring.modulus().into()];
    for _ in 0..MOST_PASSES {
        let mut improved = false;
        for pattern in quiet {
            lengths.fill(0);
            vectorized!(meter.vectors(), _ => for (place, step) in pattern.presses.words() {
                let mut word = presses.words()[place];
                for length in &mut lengths {
                    *length += ring.word_weight(word);
                    word = ring.add_words(word, step);
                }
            });
            let times = (0..lengths.len()).min_by_key(|&times| lengths[times]).unwrap_or(0);
            (0..times).for_each(|_| pattern.presses.add_to(presses));
            improved |= times > 0;
            meter.spend(pattern.presses.words().len() * lengths.len())?;
        }
        if !improved {
            break;
        }
    }
    Ok(())
}
