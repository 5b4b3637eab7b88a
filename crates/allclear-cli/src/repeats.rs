//! Shows a message once, however many puzzles of a batch it is about.

use std::collections::HashMap;

use allclear_app::words::count;

use crate::failure::note;

/// A message may quote the input, so there is no end to the different ones.
const MAX_CAUSES: usize = 1000;

#[derive(Default)]
pub(crate) struct Repeats {
    causes: HashMap<String, Repeat>,
}

struct Repeat {
    order: usize,
    times: usize,
    last_place: String,
}

impl Repeats {
    /// Counts a cause, and says whether it should be shown.
    pub(crate) fn is_new(&mut self, cause: &str, place: String) -> bool {
        if let Some(repeat) = self.causes.get_mut(cause) {
            (repeat.times, repeat.last_place) = (repeat.times + 1, place);
            return false;
        }
        let order = self.causes.len();
        if order < MAX_CAUSES {
            self.causes.insert(cause.to_owned(), Repeat { order, times: 0, last_place: place });
        }
        true
    }

    /// Notes how often each cause came again.
    pub(crate) fn report(self) {
        let mut repeats: Vec<_> =
            self.causes.iter().filter(|(_, repeat)| repeat.times > 0).collect();
        repeats.sort_by_key(|(_, repeat)| repeat.order);
        for (cause, Repeat { times, last_place, .. }) in repeats {
            let more = count(*times, "more puzzle");
            note(format_args!("the same for {more}, up to {last_place}: {cause}"));
        }
    }
}
