//! The files that `--picture` leads to.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use allclear::Level;
use allclear_app::files::{Draft, Record};
use allclear_app::{DrawRequest, Error, ImageFormat, Outcome, Runner, SOLVE_TIME};

use crate::failure::Failure;

#[derive(Clone)]
pub(crate) struct PictureFile {
    path: PathBuf,
    format: ImageFormat,
}

impl PictureFile {
    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        let path = PathBuf::from(text);
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        Ok(Self { format: ImageFormat::of_extension(&extension)?, path })
    }

    /// Fails if the picture could not be written, which is better known before a long search.
    pub(crate) fn check(&self) -> Result<(), Failure> {
        Draft::new(&self.path).map(drop).map_err(|error| Failure::cannot_write(&self.path, error))
    }

    /// In a batch, puzzle 2 goes to `NAME-2.EXT`.
    fn numbered_name(&self, number: usize) -> PathBuf {
        let mut name = OsString::from(self.path.file_stem().unwrap_or_default());
        name.push(format!("-{number}."));
        name.push(self.path.extension().unwrap_or_default());
        name.into()
    }
}

/// The pictures of one batch.
pub(crate) struct Pictures<'a> {
    file: &'a PictureFile,
    runner: Runner,
    record: Record,
}

impl<'a> Pictures<'a> {
    /// Each picture has as long as its search had.
    pub(crate) fn new(file: &'a PictureFile, runner: &Runner) -> Self {
        let runner = runner.within(runner.time_limit.unwrap_or(SOLVE_TIME));
        Self { file, runner, record: Record::of(file.path.parent().unwrap_or(Path::new(""))) }
    }

    /// Writes the picture of the puzzle with this number, whole or not at all.
    pub(crate) fn save(
        &mut self,
        number: usize,
        level: &Level,
        outcome: &Outcome,
    ) -> Result<(), Failure> {
        let PictureFile { path, format } = self.file;
        let name = (number > 1).then(|| self.file.numbered_name(number));
        let path = name.as_ref().map_or_else(|| path.clone(), |name| path.with_file_name(name));
        // A signal that came before now was meant for the search, which still gets its picture.
        if self.runner.is_cancelled() {
            self.runner.cancel = Arc::default();
        }
        let request = DrawRequest { format: *format, outcome: Some(outcome), task: "" };
        let bytes = self.runner.run(&request, level);
        let bytes = bytes.map_err(|error| Failure::at(path.display(), &error))?;
        match name {
            Some(name) => self.record.write(&name, &bytes),
            None => Draft::new(&path).and_then(|draft| draft.replace_with(&bytes)).map(drop),
        }
        .map_err(|error| Failure::cannot_write(&path, error))
    }
}
