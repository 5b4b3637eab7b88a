//! Weighs every word of a binary coset at once, by a Walsh-Hadamard transform.
//!
//! This is a [scan](Scan) of the whole code for a higher score than the best so far. It is exact
//! because the scan skips only mirror images of words that it has weighed.

use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use super::{Planned, Problem};
use crate::Limit;
use crate::panel::minimize::binary::{Columns, MOST_SCANNED_RANK, Projection, Scan, Symmetry};

pub(super) fn plan<'p>(problem: &Problem<'p, '_>) -> Result<Planned<'p>, Limit> {
    let Problem { part, meter, word, effort } = *problem;
    if !part.ring().is_binary() || part.generators.len() > MOST_SCANNED_RANK {
        return Ok(Planned::Never);
    }
    if Columns::cost(part) > effort {
        return Ok(Planned::Later);
    }
    let columns = Columns::new(part, word.clone(), meter)?;
    let whole = Projection::whole(&columns, meter)?;
    let symmetries = Symmetry::find(part, &columns, meter)?;
    let scan = Scan::new(&whole, &whole.own_maps(&symmetries, meter)?, meter)?;

    Ok(Planned::ready(scan.cost(), move |search| {
        let threshold = AtomicI32::new(columns.score_to_beat(search));
        scan.run(&threshold, search, |found| {
            if let Some(best) = found.iter().max_by_key(|setting| setting.score) {
                threshold.fetch_max(best.score, Relaxed);
                columns.offer(scan.plain_bits(best.bits).into(), search);
            }
        })
    }))
}
