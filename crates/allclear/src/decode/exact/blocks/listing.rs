//! The [round](crate::pieces) that scans one block for its list.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::list::{List, ListedSetting};
use super::normal;
use crate::Limit;
use crate::decode::binary::{Scan, Scanner, ScoredSetting};
use crate::search::Meter;
use crate::search::pieces::{
    BadPiece, Piece, PieceTurn, Pieces, Round, RoundKind, Worker, from_bytes, to_bytes,
};

/// A cut below every score.
const NO_CUT: i32 = -(super::MAX_PLACES as i32) - 1;

pub(super) fn list(
    scan: &Scan<'_>,
    rank: usize,
    length: usize,
    meter: &Meter<'_>,
) -> Result<List, Limit> {
    let share = length as f64 / (rank as f64).exp2();
    let guess = (normal::quantile(share) * scan.deviation()) as i32 - 1;
    let listing = Listing::new(scan, length, if share < 0.25 { guess } else { NO_CUT }, meter);
    Pieces::run_all(&listing, meter)?;

    let Highest { cut, len, by_score } = std::mem::take(&mut *listing.highest());
    let mut entries = Vec::with_capacity(len);
    for (score, settings) in by_score.into_iter().rev() {
        let entry = |mark: u64| ListedSetting {
            setting: mark >> 1,
            score,
            is_representative: mark & 1 == 1,
        };
        entries.extend(settings.into_iter().map(entry));
    }
    Ok(List { entries, cut })
}

pub(crate) fn run_list(worker: Worker<'_>) -> Result<Vec<u8>, BadPiece> {
    let (scan, length, cut): (Scan<'_>, _, _) = worker.description()?;
    worker.run(&Listing::new(&scan, length, cut, worker.meter))
}

/// Every setting of some jobs that scores above the cut.
#[derive(Default, Serialize, Deserialize)]
struct Highest {
    cut: i32,
    len: usize,
    /// Each setting is shifted up, over a bit that is set if it stands for its orbit.
    by_score: BTreeMap<i32, Vec<u64>>,
}

impl Highest {
    fn above(cut: i32) -> Self {
        Self { cut, ..Self::default() }
    }

    /// Once there are more than twice `length`, it raises the cut until they are no more than that.
    fn add(&mut self, score: i32, settings: impl IntoIterator<Item = u64>, length: usize) {
        if score > self.cut {
            let own = self.by_score.entry(score).or_default();
            self.len -= own.len();
            own.extend(settings);
            self.len += own.len();
        }
        if self.len > 2 * length {
            while let Some((&lowest, _)) =
                self.by_score.first_key_value().filter(|_| self.len > length)
            {
                self.raise_cut(lowest);
            }
        }
    }

    fn raise_cut(&mut self, cut: i32) {
        self.cut = self.cut.max(cut);
        while let Some(lowest) = self.by_score.first_entry().filter(|lowest| *lowest.key() <= cut) {
            self.len -= lowest.remove().len();
        }
    }

    fn merge(&mut self, other: Self, length: usize) {
        self.raise_cut(other.cut);
        for (score, settings) in other.by_score.into_iter().rev() {
            self.add(score, settings, length);
        }
    }
}

struct Listing<'a> {
    scanner: Scanner<'a>,
    length: usize,
    meter: &'a Meter<'a>,
    highest: Mutex<Highest>,
}

impl<'a> Listing<'a> {
    fn new(scan: &'a Scan<'a>, length: usize, cut: i32, meter: &'a Meter<'a>) -> Self {
        Self { scanner: scan.scanner(), length, meter, highest: Highest::above(cut).into() }
    }

    fn highest(&self) -> MutexGuard<'_, Highest> {
        self.highest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A job that is cut short adds nothing, as it will be run again.
    fn run_job(&self, job: u64) -> Result<(), Limit> {
        let (scan, cut) = (self.scanner.scan, self.highest().cut);
        let mut own = Highest::above(cut);
        self.scanner.run(job, cut, self.meter, &mut |found| {
            for &ScoredSetting { bits, score } in found {
                let representative = scan.plain_bits(bits);
                let mark = |setting| setting << 1 | u64::from(setting == representative);
                own.add(score, scan.orbit(bits).map(mark), self.length);
            }
            own.cut
        })?;
        self.highest().merge(own, self.length);
        Ok(())
    }
}

impl Round for Listing<'_> {
    fn kind(&self) -> RoundKind {
        RoundKind::List
    }

    fn name(&self) -> Vec<u8> {
        to_bytes(&(RoundKind::List, self.scanner.scan, self.length))
    }

    fn numbering(&self) -> &[u64] {
        &Scanner::NUMBERING
    }

    fn jobs(&self) -> u64 {
        self.scanner.jobs()
    }

    fn cost(&self, piece: &Piece) -> f64 {
        piece.share() * self.scanner.scan.cost()
    }

    fn run(&self, piece: &Piece, turn: &PieceTurn<'_>) -> Vec<Piece> {
        turn.run_jobs(piece, &|job| self.run_job(job).map_err(Some))
    }

    fn describe(&self, _: &[Piece]) -> Vec<u8> {
        to_bytes(&(self.scanner.scan, self.length, self.highest().cut))
    }

    fn findings(&self) -> Vec<u8> {
        to_bytes(&*self.highest())
    }

    fn merge(&self, findings: &[u8]) -> Result<(), BadPiece> {
        from_bytes(findings).map(|other| self.highest().merge(other, self.length))
    }

    fn is_settled(&self) -> bool {
        false
    }
}
