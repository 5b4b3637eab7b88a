//! The evidence that a device has searched a whole tree.

/// A summary of every board that a search has gone on from, or ended at.
///
/// To search part of a refuted tree again and find no plan would show little, since a device that does
/// nothing finds none either. So the device hashes each board that has a legal move within the light
/// cone, and each that a last move makes. It keeps the highest hash in each bucket. Merging equal boards
/// does not change that, nor does the order of the search. Any board of the tree must then hash to no more
/// than its bucket holds.
///
/// A board's hash starts as its number of moves left. Each row in turn is mixed in by an exclusive or,
/// a multiplication by [`MULTIPLIER`](Self::MULTIPLIER), and an exclusive or with the upper 16 bits. Its
/// bucket is the remainder by [`BUCKETS`](Self::BUCKETS).
#[derive(Clone, Debug)]
pub struct Trace(pub Vec<u32>);

impl Trace {
    /// How many hashes a trace keeps.
    pub const BUCKETS: usize = 1 << 16;
    /// 2^32 over the golden ratio, which spreads nearby values far apart.
    pub const MULTIPLIER: u32 = 0x9e37_79b1;

    /// The hash of a board with this many moves left.
    pub fn hash(rows: impl IntoIterator<Item = u32>, moves_left: usize) -> u32 {
        rows.into_iter().fold(moves_left as u32, |hash, row| {
            let product = (hash ^ row).wrapping_mul(Self::MULTIPLIER);
            product ^ product >> 16
        })
    }

    /// Whether the search may have met a board with this hash.
    pub fn covers(&self, hash: u32) -> bool {
        self.0.get(hash as usize % Self::BUCKETS).is_some_and(|&highest| hash <= highest)
    }
}
