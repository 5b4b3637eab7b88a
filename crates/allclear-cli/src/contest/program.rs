//! Runs a user's program once, and leaves nothing of it behind.
//!
//! Its streams are files. Reading a pipe would block for as long as any of its children held it
//! open.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use allclear::{Limit, PuzzleError};
use allclear_app::{Result, invalid};
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::signals;

/// No right answer to a batch comes near this, even with debugging prints.
const MAX_OUTPUT: u64 = 32 << 20;
const POLL: Duration = Duration::from_millis(1);
/// How much of the end of standard error is searched for a last line.
const ERROR_TAIL: u64 = 400;

pub(crate) struct Program {
    pub(crate) command: Vec<OsString>,
    pub(crate) time_limit: Duration,
}

pub(super) struct Run {
    pub(super) ending: Ending,
    /// Its standard output.
    pub(super) printed: Vec<u8>,
}

pub(super) enum Ending {
    Finished,
    /// With the last line of standard error.
    Crashed(ExitStatus, String),
    TimedOut,
    TooMuchOutput,
}

/// Kills the whole process group when dropped.
struct Running(Box<dyn ChildWrapper>);

impl Drop for Running {
    fn drop(&mut self) {
        // Both fail only if everything has ended already.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

impl Program {
    pub(super) fn run(&self, input: &str) -> Result<Run> {
        match self.try_run(input) {
            Ok(Some(run)) => Ok(run),
            Ok(None) => Err(PuzzleError::stopped(Limit::Cancelled, "every case was tried")),
            Err(error) => {
                Err(invalid(format_args!("cannot run {}: {error}", self.command[0].display())))
            }
        }
    }

    /// `None` if a signal came first.
    fn try_run(&self, input: &str) -> io::Result<Option<Run>> {
        let (mut stdin, mut stdout, stderr) =
            (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let streams = (stdout.try_clone()?, stderr.try_clone()?);
        let mut command = CommandWrap::with_new(&self.command[0], |command| {
            command.args(&self.command[1..]).stdin(stdin).stdout(streams.0).stderr(streams.1);
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let (mut running, started) = (Running(command.spawn()?), Instant::now());
        let ending = loop {
            // On Windows the wrapper would wait for the program's helpers too.
            let status = running.0.inner_mut().try_wait()?;
            match status {
                _ if signals::is_stop_requested() => return Ok(None),
                _ if stdout.metadata()?.len() + stderr.metadata()?.len() > MAX_OUTPUT => {
                    break Ending::TooMuchOutput;
                }
                Some(status) if status.success() => break Ending::Finished,
                Some(status) => break Ending::Crashed(status, last_line(stderr)?),
                None if started.elapsed() > self.time_limit => break Ending::TimedOut,
                None => std::thread::sleep(POLL),
            }
        };
        drop(running);
        let mut printed = Vec::new();
        stdout.rewind()?;
        stdout.take(MAX_OUTPUT).read_to_end(&mut printed)?;
        Ok(Some(Run { ending, printed }))
    }
}

fn last_line(mut file: File) -> io::Result<String> {
    let mut tail = Vec::new();
    file.seek(io::SeekFrom::Start(file.metadata()?.len().saturating_sub(ERROR_TAIL)))?;
    file.take(ERROR_TAIL).read_to_end(&mut tail)?;
    Ok(String::from_utf8_lossy(&tail).trim().lines().next_back().unwrap_or_default().to_owned())
}
