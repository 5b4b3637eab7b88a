//! A checkpoint's file, which is locked while a search uses it.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use allclear::{Puzzle, PuzzleError};

use super::{Draft, cannot_write, refused};
use crate::{Checkpoint, Result};

/// The time between two saves, and so the most work that a crash can lose.
const PERIOD: Duration = Duration::from_secs(4);

/// A checkpoint, and a thread that saves it every few seconds.
#[derive(Debug)]
pub struct CheckpointFile {
    checkpoint: Arc<Checkpoint>,
    /// Dropping it ends the thread.
    running: Sender<()>,
    saver: JoinHandle<Result<()>>,
}

impl CheckpointFile {
    /// Reads the file if it exists. `first` is the first puzzle to be solved. If saves begin to fail,
    /// `warn` hears why, and they go on being tried.
    ///
    /// # Errors
    ///
    /// If the file is not this puzzle's checkpoint, is in use, or cannot be read or written.
    pub fn open(
        path: &Path,
        first: &Puzzle,
        warn: impl Fn(&PuzzleError) + Send + 'static,
    ) -> Result<Self> {
        Draft::new(path).map_err(|error| cannot_write(path, &error))?;
        let mut saver = Saver::open(path)?;
        let checkpoint = Checkpoint::from_bytes(&saver.bytes)
            .and_then(|checkpoint| checkpoint.claim(first).map(|()| Arc::new(checkpoint)))
            .map_err(|error| error.reworded(|fault| format!("{} {fault}", path.display())))?;
        if saver.bytes.is_empty() {
            saver.save(&checkpoint)?;
        }

        let ((running, stopped), shared) = (channel(), checkpoint.clone());
        let saver = thread::spawn(move || {
            let mut was_saved = true;
            while stopped.recv_timeout(PERIOD) == Err(RecvTimeoutError::Timeout) {
                let saved = saver.save(&shared);
                was_saved = saved
                    .inspect_err(|error| {
                        if was_saved {
                            warn(error);
                        }
                    })
                    .is_ok();
            }
            saver.save(&shared)
        });
        Ok(Self { checkpoint, running, saver })
    }

    /// What to solve with.
    pub fn checkpoint(&self) -> Arc<Checkpoint> {
        Arc::clone(&self.checkpoint)
    }

    /// Saves once more.
    ///
    /// # Errors
    ///
    /// If the file cannot be written.
    pub fn close(self) -> Result<()> {
        drop(self.running);
        self.saver.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

struct Saver {
    path: PathBuf,
    /// What the file holds.
    bytes: Vec<u8>,
    /// It is kept open for its lock, so that two runs do not overwrite each other's work.
    locked: Option<File>,
}

impl Saver {
    fn open(path: &Path) -> Result<Self> {
        let (mut file, is_locked) =
            open_and_lock(path).map_err(|error| cannot_write(path, &error))?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(|error| refused("read", path, &error))?;
        Ok(Self { path: path.into(), bytes, locked: is_locked.then_some(file) })
    }

    fn save(&mut self, checkpoint: &Checkpoint) -> Result<()> {
        let bytes = checkpoint.to_bytes();
        if bytes != self.bytes {
            let written = Draft::new(&self.path).and_then(|draft| {
                let is_locked = lock(draft.file())?;
                Ok(Some(draft.replace_with(&bytes)?).filter(|_| is_locked))
            });
            self.locked = written.map_err(|error| cannot_write(&self.path, &error))?;
            self.bytes = bytes;
        }
        Ok(())
    }
}

/// A file that is missing is made empty, so that two runs that start together contend for one
/// lock. It is opened for writing too, as NFS locks no other file.
fn open_and_lock(path: &Path) -> io::Result<(File, bool)> {
    loop {
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        let is_locked = lock(&file)?;
        // Another run may have replaced the file, and let go of the old one, just before that.
        if is_same_file(&file.metadata()?, &fs::metadata(path)?) {
            return Ok((file, is_locked));
        }
    }
}

#[cfg(unix)]
fn is_same_file(one: &fs::Metadata, other: &fs::Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;

    (one.dev(), one.ino()) == (other.dev(), other.ino())
}

/// It matters only where files are locked.
#[cfg(not(unix))]
fn is_same_file(_: &fs::Metadata, _: &fs::Metadata) -> bool {
    true
}

/// Returns whether the file is now locked. Windows could not replace it then, and some file systems
/// have no locks.
fn lock(file: &File) -> io::Result<bool> {
    match cfg!(unix).then(|| file.try_lock()) {
        Some(Err(TryLockError::WouldBlock)) => Err(io::Error::other("another search is using it")),
        locking => Ok(matches!(locking, Some(Ok(())))),
    }
}
