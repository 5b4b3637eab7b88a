//! The file that `--picture` names.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use allclear::Level;
use allclear_app::Outcome;
use allclear_app::picture::{ImageFormat, draw};

use crate::draft::Draft;
use crate::failure::Failure;

#[derive(Clone)]
pub(crate) struct PictureFile {
    path: PathBuf,
    format: ImageFormat,
}

impl PictureFile {
    pub(crate) fn parse(text: &str) -> Result<Self, &'static str> {
        let path = PathBuf::from(text);
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let format = serde_json::from_value(extension.into())
            .map_err(|_| "expected a file name that ends in .svg, .png or .gif")?;
        Ok(Self { path, format })
    }

    /// Fails if the picture could not be written, which is better known before a long search.
    pub(crate) fn check(&self) -> Result<(), Failure> {
        Draft::new(&self.path).map(drop).map_err(|error| Failure::cannot_write(&self.path, error))
    }

    /// Writes the picture whole or not at all. In a batch, puzzle `number` 2 goes to `NAME-2.EXT`.
    pub(crate) fn save(
        &self,
        number: usize,
        level: &Level,
        outcome: &Outcome,
    ) -> Result<(), Failure> {
        let path = self.numbered(number);
        // A search that was stopped still gets its picture, so the signal cancels nothing here.
        let bytes = draw(level, outcome, self.format, &AtomicBool::new(false))
            .map_err(|error| Failure::cannot_write(&path, error))?;
        let written = Draft::new(&path).and_then(|draft| draft.replace_with(&bytes)).map(drop);
        written.map_err(|error| Failure::cannot_write(&path, error))
    }

    fn numbered(&self, number: usize) -> PathBuf {
        if number == 1 {
            return self.path.clone();
        }
        let mut name = OsString::from(self.path.file_stem().unwrap_or_default());
        name.push(format!("-{number}."));
        name.push(self.path.extension().unwrap_or_default());
        self.path.with_file_name(name)
    }
}
