//! The file that `--picture` names.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use allclear::{AnyPuzzle, Level};
use allclear_app::Outcome;
use allclear_app::picture::{ImageFormat, draw};
use tempfile::NamedTempFile;

use crate::failure::Failure;

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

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
        draft_for(&self.path).map(drop).map_err(|error| Failure::cannot_write(&self.path, error))
    }

    /// Writes the picture whole or not at all. In a batch, puzzle `number` 2 goes to `NAME-2.EXT`.
    pub(crate) fn save(
        &self,
        number: usize,
        level: &Level<AnyPuzzle>,
        outcome: &Outcome,
    ) -> Result<(), Failure> {
        let path = self.numbered(number);
        // A search that was stopped still gets its picture, so the signal cancels nothing here.
        let bytes = draw(level, outcome, self.format, &AtomicBool::new(false))
            .map_err(|error| Failure::cannot_write(&path, error))?;
        let written = draft_for(&path).and_then(|(mut draft, target)| {
            draft.write_all(&bytes)?;
            draft.persist(target).map(drop).map_err(|error| error.error)
        });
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

/// An empty file, and the path to rename it to so that it replaces what `path` leads to.
fn draft_for(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let links = std::iter::successors(Some(std::path::absolute(path)?), follow);
    let target = links.take(MOST_LINKS).last().unwrap_or_default();
    match fs::metadata(&target) {
        Ok(metadata) if metadata.is_dir() => return Err(io::Error::other("it is a folder")),
        Ok(metadata) if !metadata.is_file() => return Err(io::Error::other("it is not a file")),
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    // The draft gets the permissions of any new file, not the private ones of a temporary file.
    let folder = target.parent().unwrap_or(&target);
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    Ok((draft, target))
}
