//! Puzzles from files and standard input.

use std::cell::RefCell;
use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};

use allclear::format::{Entry, MAX_INPUT_BYTES, Note, Options, Reader, read_text};
use allclear::{Kind, Level, Scope};

use crate::failure::{Failure, note};
use crate::repeats::Repeats;

/// A batch ends at this many puzzles, or at this many cells.
const BATCH_PUZZLES: usize = 4096;
const BATCH_CELLS: usize = 1 << 20;

/// A file, or standard input for `-`.
pub(crate) struct Source<'a>(pub(crate) &'a Path);

impl Source<'_> {
    pub(crate) fn is_stdin(&self) -> bool {
        self.0 == Path::new("-")
    }

    fn unreadable(&self, cause: impl fmt::Display) -> Failure {
        Failure::bad(format_args!("cannot read {self}: {cause}"))
    }

    pub(crate) fn open(&self) -> Result<Box<dyn Read>, Failure> {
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
    pub(crate) fn text(&self) -> Result<String, Failure> {
        read_text(self.open()?).map_err(|error| self.unreadable(error))
    }

    /// The bytes as they are.
    pub(crate) fn bytes(&self) -> Result<Vec<u8>, Failure> {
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
    pub(crate) jobs: Vec<Result<Located, Failure>>,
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

/// Whether the flags could be the whole puzzle: a size, and nothing about how to read.
pub(crate) fn is_described(options: &Options) -> bool {
    options.size.is_some() && options.given().all(|setting| setting.scope() != Scope::Reading)
}

/// Reads on a thread of its own. A batch is handed over before each read that might block, so no
/// puzzle waits for the ones after it.
///
/// With no files, standard input is read. If that is a terminal or is empty, flags that could be the
/// whole puzzle are.
pub(crate) fn batches(files: Vec<PathBuf>, options: Options) -> impl Iterator<Item = Batch> {
    let (sender, receiver) = sync_channel(2);
    std::thread::spawn(move || {
        for file in &files {
            read_into(&sender, &Source(file), &options, false);
        }
        if files.is_empty() {
            let may_be_blank = is_described(&options);
            if (may_be_blank && io::stdin().is_terminal())
                || !read_into(&sender, &Source(Path::new("-")), &options, may_be_blank)
            {
                let job = options.blank(Kind::Panel).map(|level| Located { level, line: None });
                let _ = sender
                    .send(Batch { file: "--size".into(), jobs: vec![job.map_err(Failure::from)] });
            }
        }
    });
    receiver.into_iter()
}

/// Every puzzle, one at a time.
pub(crate) fn levels(
    file: Option<PathBuf>,
    options: Options,
) -> impl Iterator<Item = Result<Level, Failure>> {
    batches(Vec::from_iter(file), options).flat_map(|batch| batch.jobs).map(|job| Ok(job?.level))
}

/// Returns false if the source has nothing but white space, where that is allowed.
fn read_into(
    sender: &SyncSender<Batch>,
    source: &Source<'_>,
    options: &Options,
    may_be_blank: bool,
) -> bool {
    let file: Arc<str> = source.to_string().into();
    let pending = RefCell::new(Vec::new());
    let hand_over = || {
        if !pending.borrow().is_empty() {
            let jobs = pending.replace(Vec::with_capacity(BATCH_PUZZLES));
            // The receiver is gone only when the program is ending.
            let _ = sender.send(Batch { file: Arc::clone(&file), jobs });
        }
    };
    match source.open() {
        Ok(inner) => {
            let (mut batch_cells, mut repeats) = (0, Repeats::default());
            let source = BeforeEachRead { inner, action: hand_over };
            let mut reader = Reader::new(source, options.clone());
            if may_be_blank && reader.is_blank() {
                return false;
            }
            for entry in reader {
                let job = entry.map(|Entry { level, line, notes, .. }| {
                    for Note { message, .. } in notes {
                        if repeats.is_new(message, format!("{file}:{line}")) {
                            note(format_args!("{file}:{line}: {message}"));
                        }
                    }
                    batch_cells += level.puzzle.cells();
                    Located { level, line: Some(line) }
                });
                pending.borrow_mut().push(job.map_err(|error| Failure::Unreadable {
                    file: file.to_string(),
                    error: error.into(),
                }));
                if pending.borrow().len() == BATCH_PUZZLES || batch_cells > BATCH_CELLS {
                    batch_cells = 0;
                    hand_over();
                }
            }
            repeats.report();
        }
        Err(failure) => pending.borrow_mut().push(Err(failure)),
    }
    hand_over();
    true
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

/// The one puzzle of an input. `too_many` is the error if there are more.
pub(crate) fn only_level(
    file: Option<PathBuf>,
    options: Options,
    too_many: &str,
) -> Result<Level, Failure> {
    let mut levels = levels(file, options);
    let level = levels.next().ok_or_else(|| Failure::bad("no puzzle in the input"))??;
    levels.next().map_or(Ok(level), |_| Err(Failure::bad(too_many)))
}
