//! What a search has done, for a later one to carry on from.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::Meter;
use super::bytes::{Key, from_bytes, to_bytes};

/// The finished work of a search. See [`Budget::save_to`](crate::Budget::save_to).
///
/// A search brings it up to date about every second, and when it stops. Another thread may
/// serialize it at any time. Work for another puzzle is never used, and each solution in it is checked
/// against the rules. But a damaged bound cannot be told from a true one, so store it with a checksum.
#[derive(Default, Serialize, Deserialize)]
pub struct SavedWork(Mutex<BTreeMap<Key, ByteBuf>>);

/// Saved work as it was at one moment.
#[derive(Default)]
pub(super) struct Snapshot(BTreeMap<Key, ByteBuf>);

impl SavedWork {
    fn entries(&self) -> MutexGuard<'_, BTreeMap<Key, ByteBuf>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot(self.entries().clone())
    }

    /// Forgets all that was saved since the snapshot.
    pub(super) fn restore(&self, snapshot: &Snapshot) {
        self.entries().clone_from(&snapshot.0);
    }
}

impl fmt::Debug for SavedWork {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SavedWork").finish_non_exhaustive()
    }
}

impl Meter<'_> {
    pub(super) fn uses_keys(&self) -> bool {
        self.saved_work().is_some() || self.workers().is_some()
    }

    /// The key for work that depends on `name` alone. It is worked out only if it will be used.
    pub(crate) fn key(&self, name: &impl Serialize) -> Key {
        if self.uses_keys() { Key::of(name) } else { Key::default() }
    }

    pub(crate) fn recall<T: DeserializeOwned>(&self, key: Key) -> Option<T> {
        from_bytes(self.saved_work()?.entries().get(&key)?).ok()
    }

    pub(crate) fn remember<T: Serialize>(&self, key: Key, value: impl FnOnce() -> T) {
        if let Some(saved) = self.saved_work() {
            let bytes = to_bytes(&value());
            saved.entries().insert(key, bytes.into());
        }
    }
}
