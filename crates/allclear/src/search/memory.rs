//! Claims on the memory limit.
//!
//! A search claims memory before it allocates it. A table that grows is in memory twice while it is
//! copied, so [`Reservation::make_room`] claims both copies for that moment.

use std::collections::{BinaryHeap, VecDeque};
use std::hash::Hash;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hashbrown::{HashMap, HashSet, HashTable};

use super::{Limit, Meter};

impl Meter<'_> {
    pub(crate) fn memory_limit(&self) -> usize {
        self.budget.memory_limit
    }

    pub(crate) fn memory_left(&self) -> usize {
        self.budget.memory_limit.saturating_sub(self.reserved.load(Relaxed))
    }

    /// Claims memory until the returned value is dropped.
    pub(crate) fn reserve(&self, bytes: usize) -> Result<Reservation<'_>, Limit> {
        let mut reservation = self.reserve_nothing();
        reservation.grow_to(bytes)?;
        Ok(reservation)
    }

    /// Claims memory that the search can do without, and only if as much again is left.
    pub(crate) fn reserve_spare(&self, bytes: usize) -> Option<Reservation<'_>> {
        self.reserve(bytes).ok().filter(|_| self.memory_left() >= bytes)
    }

    pub(crate) fn reserve_nothing(&self) -> Reservation<'_> {
        Reservation { reserved: &self.reserved, limit: self.budget.memory_limit, bytes: 0 }
    }
}

/// Some of the memory limit, which is given back when this is dropped.
pub(crate) struct Reservation<'m> {
    reserved: &'m AtomicUsize,
    limit: usize,
    bytes: usize,
}

impl Reservation<'_> {
    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    pub(crate) fn grow_to(&mut self, bytes: usize) -> Result<(), Limit> {
        self.grow_by(bytes.saturating_sub(self.bytes))
    }

    pub(crate) fn grow_by(&mut self, more: usize) -> Result<(), Limit> {
        if more > 0 {
            let fit = |used: usize| used.checked_add(more).filter(|&sum| sum <= self.limit);
            self.reserved.fetch_update(Relaxed, Relaxed, fit).map_err(|_| Limit::Memory)?;
            self.bytes += more;
        }
        Ok(())
    }

    pub(crate) fn release(&mut self, bytes: usize) {
        let bytes = bytes.min(self.bytes);
        self.reserved.fetch_sub(bytes, Relaxed);
        self.bytes -= bytes;
    }

    /// Makes sure that `more` items fit in a table, whose memory this reservation holds. The table
    /// must grow in no other way.
    #[inline]
    pub(crate) fn make_room(&mut self, table: &mut impl Growing, more: usize) -> Result<(), Limit> {
        let (len, capacity) = table.len_and_capacity();
        if more <= capacity - len { Ok(()) } else { self.enlarge(table, more) }
    }

    #[cold]
    fn enlarge(&mut self, table: &mut dyn Growing, more: usize) -> Result<(), Limit> {
        let (len, capacity) = table.len_and_capacity();
        let wanted = len.saturating_add(more).max(2 * capacity);
        self.grow_by(table.bytes_for(wanted))?;
        table.enlarge(wanted - len);
        self.release(table.bytes_for(capacity));
        Ok(())
    }
}

impl Drop for Reservation<'_> {
    #[inline]
    fn drop(&mut self) {
        if self.bytes > 0 {
            self.release(self.bytes);
        }
    }
}

/// A collection that moves to a larger allocation when it is full.
pub(crate) trait Growing {
    fn len_and_capacity(&self) -> (usize, usize);

    /// The size of an allocation with this capacity.
    fn bytes_for(&self, capacity: usize) -> usize;

    /// Allocates room for `more` items beyond its length.
    fn enlarge(&mut self, more: usize);
}

macro_rules! growing {
    ([$($generics:tt)*] $collection:ty, $bytes:expr, $reserve:ident) => {
        impl<$($generics)*> Growing for $collection {
            fn len_and_capacity(&self) -> (usize, usize) {
                (self.len(), self.capacity())
            }

            fn bytes_for(&self, capacity: usize) -> usize {
                $bytes(capacity)
            }

            fn enlarge(&mut self, more: usize) {
                self.$reserve(more);
            }
        }
    };
}

growing!([T] Vec<T>, array_bytes::<T>, reserve_exact);
growing!([T] VecDeque<T>, array_bytes::<T>, reserve_exact);
growing!([T: Ord] BinaryHeap<T>, array_bytes::<T>, reserve_exact);
growing!([T: Eq + Hash] HashSet<T>, hash_table_bytes::<T>, reserve);
growing!([K: Eq + Hash, V] HashMap<K, V>, hash_table_bytes::<(K, V)>, reserve);

/// A bare hash table needs the function that hashes its entries in order to grow.
impl<T, H: Fn(&T) -> u64> Growing for (&mut HashTable<T>, H) {
    fn len_and_capacity(&self) -> (usize, usize) {
        (self.0.len(), self.0.capacity())
    }

    fn bytes_for(&self, capacity: usize) -> usize {
        hash_table_bytes::<T>(capacity)
    }

    fn enlarge(&mut self, more: usize) {
        self.0.reserve(more, &self.1);
    }
}

fn array_bytes<T>(capacity: usize) -> usize {
    capacity.saturating_mul(size_of::<T>())
}

/// The buckets are a power of two, at most seven in eight are used, and each has a control byte.
fn hash_table_bytes<T>(capacity: usize) -> usize {
    if capacity == 0 {
        return 0;
    }
    let buckets = capacity.saturating_add(capacity / 7).checked_next_power_of_two();
    buckets.unwrap_or(usize::MAX).saturating_mul(size_of::<T>() + 1)
}
