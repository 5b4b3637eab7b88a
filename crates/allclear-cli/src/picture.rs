//! The files that `--picture` leads to.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use allclear::Level;
use allclear_app::files::{Draft, Record, cannot_write, replace_file};
use allclear_app::{ImageFormat, Outcome, Reply, Result, Runner, SOLVE_TIME};

use crate::printer::Printer;

#[derive(Clone)]
pub(crate) struct PictureFile {
    path: PathBuf,
    format: ImageFormat,
}

impl PictureFile {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let path = PathBuf::from(text);
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        Ok(Self { format: ImageFormat::of_extension(&extension)?, path })
    }

    /// Fails if the picture could not be written, which is better known before a long search.
    pub(crate) fn check(&self) -> Result<()> {
        Draft::new(&self.path).map(drop).map_err(|error| cannot_write(&self.path, &error))
    }

    /// In a batch, puzzle 2 goes to `NAME-0002.EXT`, so that the names sort in the puzzles' order.
    fn numbered_name(&self, number: usize) -> PathBuf {
        let mut name = OsString::from(self.path.file_stem().unwrap_or_default());
        name.push(format!("-{number:04}."));
        name.push(self.path.extension().unwrap_or_default());
        name.into()
    }
}

/// The pictures of one run.
pub(crate) struct Pictures {
    file: PictureFile,
    is_unsolved: bool,
    runner: Runner,
    record: Record,
    /// The first puzzle's picture, whose name depends on whether another puzzle follows.
    first: Option<Vec<u8>>,
}

impl Pictures {
    /// Each picture has as long as its search had.
    pub(crate) fn new(file: PictureFile, is_unsolved: bool, runner: &Runner) -> Self {
        let runner = runner.within(runner.time_limit.unwrap_or(SOLVE_TIME));
        let record = Record::of(file.path.parent().unwrap_or(Path::new("")));
        Self { file, is_unsolved, runner, record, first: None }
    }

    /// Draws the answer that the printer has just printed, and writes its picture unless it is the
    /// first. A picture that fails does not stop the batch.
    pub(crate) fn add(&mut self, printer: &mut Printer, level: &Level, reply: &Reply) {
        let Reply::Solve(reply) = reply else { return };
        self.write_first(printer);
        let outcome = (!self.is_unsolved).then_some(&reply.outcome);
        if let Err(error) = self.draw(printer.tally.puzzles, level, outcome) {
            printer.report(&error);
        }
    }

    fn draw(&mut self, number: usize, level: &Level, outcome: Option<&Outcome>) -> Result<()> {
        // A signal that came before now was meant for the search, which still gets its picture.
        if self.runner.is_cancelled() {
            self.runner.cancel = Arc::default();
        }
        let drawn = self.runner.draw(level, outcome, self.file.format);
        let path = if number == 1 { self.file.path.clone() } else { self.numbered_path(number) };
        let bytes = drawn.map_err(|error| error.with_origin(path.display()))?;
        if number > 1 {
            return self.write_numbered(number, &bytes);
        }
        self.first = Some(bytes);
        Ok(())
    }

    /// Writes the first puzzle's picture, if it is still waiting.
    pub(crate) fn write_first(&mut self, printer: &mut Printer) {
        let Some(bytes) = self.first.take() else { return };
        let written = match printer.tally.puzzles {
            1 => replace_file(&self.file.path, &bytes),
            _ => self.write_numbered(1, &bytes),
        };
        if let Err(error) = written {
            printer.report(&error);
        }
    }

    fn write_numbered(&mut self, number: usize, bytes: &[u8]) -> Result<()> {
        let written = self.record.write(&self.file.numbered_name(number), bytes);
        written.map_err(|error| cannot_write(&self.numbered_path(number), &error))
    }

    fn numbered_path(&self, number: usize) -> PathBuf {
        self.file.path.with_file_name(self.file.numbered_name(number))
    }
}
