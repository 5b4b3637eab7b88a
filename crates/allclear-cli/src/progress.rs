//! A progress bar on standard error, when that is a terminal and a search takes a while.

use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use allclear::{Budget, Progress};
use allclear_app::words;
use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

use crate::flags::Limits;
use crate::signals::SearchGuard;

/// A search that ends sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(400);
const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);
const BAR_STEPS: u64 = 1000;

/// Runs a search that a signal can stop, and shows its progress.
pub(crate) fn watch<T>(limits: Limits, search: impl FnOnce(&Budget) -> T) -> T {
    let _guard = SearchGuard::new();
    if !std::io::stderr().is_terminal() {
        return search(&limits.budget());
    }
    // The budget owns the bar, which is wiped when it is dropped.
    let (started, bar) = (Instant::now(), Mutex::new(None));
    search(&limits.budget().on_progress(move |progress| {
        if started.elapsed() > DELAY
            && let Ok(mut bar) = bar.lock()
        {
            bar.get_or_insert_with(|| SearchBar::new(started, limits.time)).update(progress);
        }
        ControlFlow::Continue(())
    }))
}

struct SearchBar {
    bar: ProgressBar,
    started: Instant,
    time_limit: Option<Duration>,
}

impl SearchBar {
    fn new(started: Instant, time_limit: Option<Duration>) -> Self {
        let style = ProgressStyle::with_template("{spinner} [{bar:24}] {wide_msg}")
            .expect("the template is well formed");
        let bar = ProgressBar::new(BAR_STEPS)
            .with_style(style.progress_chars("=> "))
            .with_finish(ProgressFinish::AndClear);
        Self { bar, started, time_limit }
    }

    /// The bar follows the work where its size is known, and the time limit otherwise.
    fn update(&self, progress: &Progress) {
        let mut parts = words::bounds(progress.lower_bound(), progress.best());

        let (fraction, elapsed) = (progress.fraction(), self.started.elapsed());
        if let Some((done, work_left)) = fraction.zip(progress.work_left()) {
            let seconds = elapsed.as_secs_f64() * work_left as f64 / progress.work() as f64;
            let left = Duration::try_from_secs_f64(seconds).ok().filter(|&left| left < YEAR);
            let left = left
                .map_or("over a year".to_owned(), |left| format!("about {}", HumanDuration(left)));
            parts.push(format!("{}% done, {left} left", (100.0 * done) as u32));
        }
        parts.extend(
            self.time_limit
                .map(|limit| format!("stops in {}", HumanDuration(limit.saturating_sub(elapsed)))),
        );

        let share =
            fraction.or(self.time_limit.map(|limit| elapsed.as_secs_f64() / limit.as_secs_f64()));
        self.bar.set_position((share.unwrap_or(0.0) * BAR_STEPS as f64) as u64);
        self.bar.set_message(parts.join(", "));
        self.bar.tick();
    }
}
