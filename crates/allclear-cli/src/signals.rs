//! Ctrl-C, and the other signals that ask a program to end.
//!
//! During a search, the first one only stops the search, so that its best answer is printed. One
//! that comes later, or while nothing is searching, ends the program.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Once, OnceLock};
use std::time::{Duration, Instant};

use crate::failure::Exit;

/// Signals this soon after the first count as that one. `timeout` sends its signal twice: to the
/// program, and then to its whole process group.
const REPEAT_TIME: Duration = Duration::from_millis(500);

static STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static SEARCHES: AtomicUsize = AtomicUsize::new(0);

/// Turns true when a signal asks the searches to stop.
pub(crate) fn stop_flag() -> Arc<AtomicBool> {
    Arc::clone(&STOP)
}

pub(crate) fn is_stop_requested() -> bool {
    STOP.load(SeqCst)
}

/// While one of these lives, a signal sets [`stop_flag`] in place of ending the program.
pub(crate) struct SearchGuard(());

impl SearchGuard {
    pub(crate) fn new() -> Self {
        static LISTENER: Once = Once::new();
        SEARCHES.fetch_add(1, SeqCst);

        LISTENER.call_once(listen);
        Self(())
    }
}

impl Drop for SearchGuard {
    fn drop(&mut self) {
        SEARCHES.fetch_sub(1, SeqCst);
    }
}

/// Takes in one signal, and returns whether the program must end now.
fn is_fatal() -> bool {
    static FIRST: OnceLock<Instant> = OnceLock::new();
    // This is read first, since a search may end as soon as it sees the flag.
    let is_searching = SEARCHES.load(SeqCst) > 0;
    let since_first = FIRST.get_or_init(Instant::now).elapsed();
    if STOP.swap(true, SeqCst) { since_first > REPEAT_TIME } else { !is_searching }
}

/// If a handler cannot be set, its signal still ends the program, only with no answer.
fn listen() {
    // This sets none if the program was started with Ctrl-C ignored, as a script's `&` does.
    let _ = ctrlc::try_set_handler(|| {
        if is_fatal() {
            Exit::INTERRUPTED.now();
        }
    });
    #[cfg(unix)]
    listen_for_termination();
}

#[cfg(unix)]
fn listen_for_termination() {
    use signal_hook::consts::{SIGHUP, SIGTERM};

    let terminate = (is_ignored(SIGTERM) != Some(true)).then_some(SIGTERM);
    let hang_up = (is_ignored(SIGHUP) == Some(false)).then_some(SIGHUP);
    let wanted = terminate.into_iter().chain(hang_up);
    let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) else { return };
    std::thread::spawn(move || {
        for signal in signals.forever().filter(|_| is_fatal()) {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

/// Whether the program was started with this signal ignored, as `nohup` does with SIGHUP. A handler
/// would undo that. Only Linux tells it to safe code.
#[cfg(unix)]
fn is_ignored(signal: i32) -> Option<bool> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    Some(u128::from_str_radix(mask.trim(), 16).ok()? >> (signal - 1) & 1 == 1)
}
