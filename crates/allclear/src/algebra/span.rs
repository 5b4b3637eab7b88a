//! Subspaces over GF(2) whose vectors fit 128 bits.

#[derive(Clone, Default)]
pub(crate) struct Span {
    basis: Vec<u128>,
    /// The same space in echelon form: a row is 0 at the pivot of each row before it.
    rows: Vec<SpanRow>,
}

#[derive(Clone, Copy)]
struct SpanRow {
    pivot: u128,
    vector: u128,
    /// The vectors of the basis that add up to this one.
    coordinates: u128,
}

impl Span {
    pub(crate) fn dimension(&self) -> usize {
        self.basis.len()
    }

    /// The vectors that were inserted with success, in order.
    pub(crate) fn basis(&self) -> &[u128] {
        &self.basis
    }

    /// Makes `vector` the next of the basis and returns its index, or returns its coordinates if it
    /// is in the span already.
    pub(crate) fn insert(&mut self, vector: u128) -> Result<usize, u128> {
        let ((rest, coordinates), index) = (self.reduce(vector), self.dimension());
        if rest == 0 {
            return Err(coordinates);
        }
        let pivot = 1 << rest.trailing_zeros();
        self.rows.push(SpanRow { pivot, vector: rest, coordinates: coordinates | 1 << index });
        self.basis.push(vector);
        Ok(index)
    }

    /// Extends the basis by unit vectors until it spans every vector of `dimension` bits.
    pub(crate) fn complete(&mut self, dimension: usize) {
        for unit in 0..dimension {
            let _ = self.insert(1 << unit);
        }
    }

    pub(crate) fn contains(&self, vector: u128) -> bool {
        self.reduce(vector).0 == 0
    }

    /// The vectors of the basis that add up to `vector`, which must be in the span.
    pub(crate) fn coordinates(&self, vector: u128) -> u128 {
        self.reduce(vector).1
    }

    /// What is left of `vector` outside the span, and the coordinates of what was taken off.
    fn reduce(&self, vector: u128) -> (u128, u128) {
        self.rows.iter().fold((vector, 0), |(rest, coordinates), row| {
            // A branch here would be guessed wrong half of the time.
            let mask = u128::from(rest & row.pivot != 0).wrapping_neg();
            (rest ^ row.vector & mask, coordinates ^ row.coordinates & mask)
        })
    }
}
