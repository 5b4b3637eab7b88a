//! Replaces a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// As many symbolic links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// An empty file beside what a path leads to. It is deleted unless it takes that file's place.
#[derive(Debug)]
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    /// Makes the draft, which shows early whether the file can be written.
    ///
    /// # Errors
    ///
    /// If the path leads to something other than a file, or its folder takes no new file.
    pub fn new(path: &Path) -> io::Result<Self> {
        let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let links = std::iter::successors(Some(std::path::absolute(path)?), follow);
        let target = links.take(MAX_LINKS).last().unwrap_or_default();
        let permissions = match fs::metadata(&target) {
            Ok(metadata) if metadata.is_dir() => return Err(io::Error::other("it is a folder")),
            Ok(metadata) if !metadata.is_file() => {
                return Err(io::Error::other("it is not a file"));
            }
            Ok(metadata) => Some(metadata.permissions()),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        // A new file gets the usual permissions. One that replaces another starts out private, as
        // a temporary file does, so that nobody can open it before it has the other's permissions.
        let (builder, folder) = (tempfile::Builder::new(), target.parent().unwrap_or(&target));
        let file = match permissions {
            None => builder.make_in(folder, |path| File::create_new(path))?,
            Some(permissions) => {
                let file = builder.tempfile_in(folder)?;
                // A file system with no permissions may refuse, and then there are none to keep.
                let _ = file.as_file().set_permissions(permissions);
                file
            }
        };
        Ok(Self { file, target })
    }

    pub(super) fn file(&self) -> &File {
        self.file.as_file()
    }

    /// Fills the draft, and puts it in the file's place.
    ///
    /// # Errors
    ///
    /// If it cannot be written, in which case the file is as it was.
    pub fn replace_with(mut self, bytes: &[u8]) -> io::Result<File> {
        // Through the plain file, so that an error does not name the draft.
        self.file.as_file_mut().write_all(bytes)?;
        // Some systems tell of a full disk only now, and a crash must not leave an empty file.
        sync(self.file())?;
        let file = self.file.persist(&self.target)?;
        // Until its folder is on the disk too, a crash could bring the old file back. A folder that
        // cannot be opened cannot be synced, which is always so on Windows.
        if let Some(Ok(folder)) = self.target.parent().map(File::open) {
            sync(&folder)?;
        }
        Ok(file)
    }
}

/// Waits for the disk, as far as the file system offers that.
#[cfg(unix)]
fn sync(file: &File) -> io::Result<()> {
    // On macOS the standard library asks for a full sync, which a network share refuses.
    unless_unsupported(file.sync_all(), || {
        unless_unsupported(rustix::fs::fsync(file).map_err(Into::into), || Ok(()))
    })
}

#[cfg(not(unix))]
fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

#[cfg(unix)]
fn unless_unsupported(
    result: io::Result<()>,
    instead: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    use rustix::io::Errno;

    let refusals = [Errno::INVAL, Errno::NOSYS, Errno::NOTSUP, Errno::NOTTY, Errno::OPNOTSUPP];
    match result.as_ref().err().and_then(Errno::from_io_error) {
        Some(code) if refusals.contains(&code) => instead(),
        _ => result,
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_sync_that_is_not_offered_is_no_error_but_one_that_fails_is() {
        let no_disk_behind_it = File::open("/dev/null").unwrap();
        assert!(no_disk_behind_it.sync_all().is_err() && sync(&no_disk_behind_it).is_ok());
        let disk_is_full = Err(rustix::io::Errno::NOSPC.into());
        assert!(unless_unsupported(disk_is_full, || Ok(())).is_err());
    }
}
