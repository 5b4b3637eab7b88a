//! Files whose names allclear chose, such as the second picture of a batch.
//!
//! The user never named such a file, so one that is already there may be their own. A list of
//! checksums in the folder tells which files allclear wrote, and that nobody has changed them since.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_128;

use super::Draft;

/// The list's name. Lines are only ever added to it.
const LIST: &str = "allclear.sums";

/// What allclear has written in one folder.
#[derive(Debug)]
pub struct Record {
    folder: PathBuf,
    lines: HashSet<String>,
}

impl Record {
    /// A list that is missing or cannot be read vouches for no file.
    pub fn of(folder: &Path) -> Self {
        let text = fs::read_to_string(folder.join(LIST)).unwrap_or_default();
        Self { folder: folder.into(), lines: text.lines().map(str::to_owned).collect() }
    }

    /// Whether the file of this name may be given these bytes.
    ///
    /// # Errors
    ///
    /// If that would lose something that allclear did not write.
    pub fn check(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = self.folder.join(name);
        let is_ours = |old: Vec<u8>| old == bytes || self.lines.contains(&line(name, &old));
        match fs::symlink_metadata(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            Ok(metadata) if metadata.is_file() && is_ours(fs::read(&path)?) => Ok(()),
            Ok(_) => Err(io::Error::other(
                "it is already there, and is not as allclear wrote it; move it away, or save elsewhere",
            )),
            Err(error) => Err(error),
        }
    }

    /// Writes the file of this name in the folder, whole or not at all.
    ///
    /// # Errors
    ///
    /// If it fails the [`check`](Self::check), or cannot be written.
    pub fn write(&mut self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        self.check(name, bytes)?;
        let draft = Draft::new(&self.folder.join(name))?;
        // The line comes first, so that a run that is killed leaves no file that is not listed.
        let line = line(name, bytes);
        if !self.lines.contains(&line) {
            let mut list =
                File::options().append(true).create(true).open(self.folder.join(LIST))?;
            list.write_all(format!("{line}\n").as_bytes())?;
            self.lines.insert(line);
        }
        draft.replace_with(bytes).map(drop)
    }
}

fn line(name: &Path, bytes: &[u8]) -> String {
    format!("{:032x}  {}", xxh3_128(bytes), name.to_string_lossy().escape_debug())
}
