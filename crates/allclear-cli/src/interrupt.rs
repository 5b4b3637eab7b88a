//! Ctrl-C. While there is work to save, the first one only asks it to stop. Otherwise, and the
//! second time, it ends the program.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Once};

use crate::failure::Exit;

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static SHIELDS: AtomicUsize = AtomicUsize::new(0);

pub(crate) fn flag() -> Arc<AtomicBool> {
    Arc::clone(&REQUESTED)
}

pub(crate) fn is_requested() -> bool {
    REQUESTED.load(SeqCst)
}

/// Marks work that watches [`flag`], for as long as it lives.
pub(crate) struct Shield(());

impl Shield {
    pub(crate) fn raise() -> Self {
        static HANDLER: Once = Once::new();
        HANDLER.call_once(|| {
            // With no handler, Ctrl-C still ends the program, only with less to show.
            let _ = ctrlc::set_handler(|| {
                if REQUESTED.swap(true, SeqCst) || SHIELDS.load(SeqCst) == 0 {
                    Exit::INTERRUPTED.now();
                }
            });
        });
        SHIELDS.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for Shield {
    fn drop(&mut self) {
        SHIELDS.fetch_sub(1, SeqCst);
    }
}
