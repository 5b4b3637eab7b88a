//! A progress bar on standard error, when that is a terminal and a search takes a while.

use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use allclear::{Budget, Level, Progress};
use allclear_app::{Job, Result, Runner, words};
use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

use crate::signals::SearchGuard;

/// A search that ends sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(400);
const YEAR: Duration = Duration::from_hours(365 * 24);
const BAR_STEPS: u64 = 1000;

/// The search that is being watched. There is one terminal, so there is at most one.
static WATCHED: Mutex<Option<Watched>> = Mutex::new(None);

fn watched() -> MutexGuard<'static, Option<Watched>> {
    WATCHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The budget, with the callback that draws the bar if there is a terminal to draw it on.
pub(crate) fn reporting(budget: Budget) -> Budget {
    if !std::io::stderr().is_terminal() {
        return budget;
    }
    budget.on_progress(|progress| {
        if let Some(search) = watched().as_mut().filter(|search| search.started.elapsed() > DELAY) {
            search.show(progress);
        }
        ControlFlow::Continue(())
    })
}

/// Runs one job so that a signal can stop it, and shows its progress.
pub(crate) fn run<J: Job>(runner: &Runner, job: &J, level: &Level) -> Result<J::Reply> {
    watch(runner.time_for(job), || runner.run(job, level))
}

/// The same for a search that ends after `time_limit` at the latest.
pub(crate) fn watch<T>(time_limit: Option<Duration>, search: impl FnOnce() -> T) -> T {
    let _guard = SearchGuard::new();
    *watched() = Some(Watched { bar: None, started: Instant::now(), time_limit });
    let result = search();
    // Dropping the bar wipes it.
    *watched() = None;
    result
}

struct Watched {
    bar: Option<ProgressBar>,
    started: Instant,
    time_limit: Option<Duration>,
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} [{bar:24}] {wide_msg}")
        .expect("the template is well formed");
    ProgressBar::new(BAR_STEPS)
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear)
}

impl Watched {
    /// The bar follows the work where its size is known, and the time limit otherwise.
    fn show(&mut self, progress: &Progress) {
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
        let bar = self.bar.get_or_insert_with(new_bar);
        bar.set_position((share.unwrap_or(0.0) * BAR_STEPS as f64) as u64);
        bar.set_message(parts.join(", "));
        bar.tick();
    }
}
