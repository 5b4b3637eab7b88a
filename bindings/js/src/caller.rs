//! A program that uses the npm package.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use allclear::Budget;
use allclear_app::call::Caller;
use serde_json::json;

use crate::host;

#[derive(Default)]
pub(crate) struct JavaScript {
    /// The puzzles so far, if those are the job's progress.
    found: Option<Arc<AtomicUsize>>,
}

impl JavaScript {
    pub(crate) fn counting_puzzles() -> Self {
        Self { found: Some(Arc::default()) }
    }
}

impl Caller for JavaScript {
    /// A string holds four times as much, but that many moves would not fit an array.
    const LONGEST_REPLY: usize = 128 << 20;

    fn option_name(&self, key: &str) -> String {
        let mut words = key.split('_');
        let mut name = words.next().unwrap_or_default().to_owned();
        for mut letters in words.map(str::chars) {
            name.extend(letters.next().map(|first| first.to_ascii_uppercase()));
            name.extend(letters);
        }
        name
    }

    fn budget(&self) -> Budget {
        let found = self.found.clone();
        host::budget(move |progress| match &found {
            Some(found) => json!({ "found": found.load(Relaxed) }),
            None => json!({ "lower_bound": progress.lower_bound(), "best": progress.best() }),
        })
    }

    fn note(&self, note: &str) {
        host::tell(note);
    }

    fn found(&self, count: usize) {
        if let Some(found) = &self.found {
            found.store(count, Relaxed);
        }
    }
}
