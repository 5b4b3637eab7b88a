//! Replaces a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// An empty file beside what a path leads to. It is deleted unless it takes that file's place.
pub(crate) struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    pub(crate) fn new(path: &Path) -> io::Result<Self> {
        let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let links = std::iter::successors(Some(std::path::absolute(path)?), follow);
        let target = links.take(MOST_LINKS).last().unwrap_or_default();
        match fs::metadata(&target) {
            Ok(metadata) if metadata.is_dir() => return Err(io::Error::other("it is a folder")),
            Ok(metadata) if !metadata.is_file() => {
                return Err(io::Error::other("it is not a file"));
            }
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        // The draft gets the permissions of any new file, not the private ones of a temporary file.
        let folder = target.parent().unwrap_or(&target);
        let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        Ok(Self { file, target })
    }

    pub(crate) fn file(&self) -> &File {
        self.file.as_file()
    }

    pub(crate) fn replace_with(mut self, bytes: &[u8]) -> io::Result<File> {
        // Through the plain file, so that an error does not name the draft.
        self.file.as_file_mut().write_all(bytes)?;
        // Some systems tell of a full disk only now, and a crash must not leave an empty file.
        self.file().sync_all()?;
        Ok(self.file.persist(self.target)?)
    }
}
