//! Puzzles from files and standard input.

use std::borrow;
use std::cell::RefCell;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};

use allclear::format::{Entry, MAX_INPUT_BYTES, Note, Options, Reader, read_text};
use allclear::{ErrorKind, Level, PuzzleError};
use allclear_app::{Result, invalid};

use crate::failure::note;
use crate::repeats::Repeats;

/// A batch ends at this many puzzles, at this many cells, or at one that cannot be read. A
/// longer one would leave the processor's cache before it was solved, and shorter ones would wake
/// the threads more often.
const BATCH_PUZZLES: usize = 2560;
const BATCH_CELLS: usize = 1 << 20;

/// A file, or standard input for `-`.
pub(crate) struct Source<'a>(pub(crate) &'a Path);

impl Source<'_> {
    pub(crate) fn is_stdin(&self) -> bool {
        self.0 == Path::new("-")
    }

    pub(crate) fn unreadable(&self, cause: impl fmt::Display) -> PuzzleError {
        invalid(format_args!("cannot read {self}: {cause}"))
    }

    pub(crate) fn open(&self) -> Result<Box<dyn Read>> {
        if self.is_stdin() {
            return Ok(Box::new(io::stdin().lock()));
        }
        let file = File::open(self.0).map_err(|error| self.unreadable(error))?;
        match file.metadata() {
            Ok(metadata) if metadata.is_dir() => Err(self.unreadable("it is a folder")),
            Ok(metadata) if metadata.len() > MAX_INPUT_BYTES => {
                Err(self.unreadable("it is longer than the limit of 1 GiB"))
            }
            _ => Ok(Box::new(file)),
        }
    }

    /// The text, decoded and tidied.
    pub(crate) fn text(&self) -> Result<String> {
        read_text(self.open()?).map_err(|error| self.unreadable(error))
    }

    /// The bytes as they are.
    pub(crate) fn bytes(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open()?
            .take(MAX_INPUT_BYTES)
            .read_to_end(&mut bytes)
            .map_err(|error| self.unreadable(error))?;
        Ok(bytes)
    }
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_stdin() { f.write_str("<stdin>") } else { self.0.display().fmt(f) }
    }
}

/// Puzzles that come one after another from one file.
pub(crate) struct Batch {
    pub(crate) file: Arc<str>,
    pub(crate) puzzles: Vec<Located>,
    /// Why the puzzle after these could not be read.
    pub(crate) failure: Option<PuzzleError>,
}

impl Batch {
    /// One puzzle that the flags gave.
    fn of(level: Result<Box<Level>>) -> Self {
        let (puzzles, failure) = match level {
            Ok(level) => (vec![Located { level: *level, line: None }], None),
            Err(failure) => (Vec::new(), Some(failure)),
        };
        Self { file: "".into(), puzzles, failure }
    }

    pub(crate) fn levels(self) -> impl Iterator<Item = Result<Level>> {
        self.puzzles.into_iter().map(|puzzle| Ok(puzzle.level)).chain(self.failure.map(Err))
    }
}

/// A level, with the line of its file where it begins.
pub(crate) struct Located {
    pub(crate) level: Level,
    line: Option<usize>,
}

impl Located {
    /// Where the puzzle came from, for a message.
    pub(crate) fn location(&self, file: &str) -> String {
        self.line.map_or_else(|| file.to_owned(), |line| format!("{file}:{line}"))
    }
}

impl borrow::Borrow<Level> for Located {
    fn borrow(&self) -> &Level {
        &self.level
    }
}

/// A command's puzzles.
pub(crate) enum Inputs {
    Read {
        /// With none, standard input is read.
        files: Vec<PathBuf>,
        options: Box<Options>,
        /// What to advise if an input has nothing in it.
        if_empty: Option<&'static str>,
    },
    /// The flags gave this one, and nothing is read.
    One(Result<Box<Level>>),
}

impl Inputs {
    pub(crate) fn new(files: Vec<PathBuf>, options: Options) -> Self {
        Self::Read { files, options: options.into(), if_empty: None }
    }

    pub(crate) fn reads_stdin(&self) -> bool {
        matches!(self, Self::Read { files, .. } if files.is_empty() || files.iter().any(|file| Source(file).is_stdin()))
    }

    /// Reads on a thread of its own. A batch is handed over before each read that might block, so
    /// no puzzle waits for the ones after it.
    pub(crate) fn batches(self) -> impl Iterator<Item = Batch> {
        let (sender, receiver) = sync_channel(2);
        match self {
            Self::One(level) => drop(sender.send(Batch::of(level))),
            Self::Read { mut files, options, if_empty } => {
                files.extend(files.is_empty().then(|| "-".into()));
                std::thread::spawn(move || {
                    for file in &files {
                        read_into(&sender, &Source(file), &options, if_empty);
                    }
                });
            }
        }
        receiver.into_iter()
    }

    /// Every puzzle, one at a time.
    pub(crate) fn levels(self) -> impl Iterator<Item = Result<Level>> {
        self.batches().flat_map(Batch::levels)
    }

    /// The one puzzle. `too_many` is the error if there are more.
    pub(crate) fn only_level(self, too_many: &str) -> Result<Level> {
        let mut levels = self.levels();
        let level = levels.next().ok_or_else(|| invalid("no puzzle in the input"))??;
        levels.next().map_or(Ok(level), |_| Err(invalid(too_many)))
    }
}

fn read_into(
    sender: &SyncSender<Batch>,
    source: &Source<'_>,
    options: &Options,
    if_empty: Option<&str>,
) {
    let file: Arc<str> = source.to_string().into();
    let pending = RefCell::new(Vec::new());
    let hand_over = |failure: Option<PuzzleError>| {
        if !pending.borrow().is_empty() || failure.is_some() {
            let puzzles = pending.replace(Vec::with_capacity(BATCH_PUZZLES));
            // The receiver is gone only when the program is ending.
            let _ = sender.send(Batch { file: Arc::clone(&file), puzzles, failure });
        }
    };
    let reader = match source.open() {
        Ok(inner) => {
            Reader::new(BeforeEachRead { inner, action: || hand_over(None) }, options.clone())
        }
        Err(failure) => return hand_over(Some(failure)),
    };
    let (mut batch_cells, mut repeats) = (0, Repeats::default());
    for entry in reader {
        let Entry { level, line, notes, .. } = match entry {
            Ok(entry) => entry,
            Err(mut error) => {
                if let Some(advice) = if_empty.filter(|_| error.kind() == ErrorKind::Empty) {
                    error = error.reworded(|cause| format!("{cause}; {advice}"));
                }
                hand_over(Some(error.with_origin(&file)));
                continue;
            }
        };
        for Note { message, .. } in notes {
            if repeats.is_new(message, format!("{file}:{line}")) {
                note(format_args!("{file}:{line}: {message}"));
            }
        }
        batch_cells += level.puzzle.cells();
        pending.borrow_mut().push(Located { level, line: Some(line) });
        if pending.borrow().len() == BATCH_PUZZLES || batch_cells > BATCH_CELLS {
            batch_cells = 0;
            hand_over(None);
        }
    }
    repeats.report();
    hand_over(None);
}

struct BeforeEachRead<R, F> {
    inner: R,
    action: F,
}

impl<R: Read, F: Fn()> Read for BeforeEachRead<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.action)();
        self.inner.read(buffer)
    }
}
