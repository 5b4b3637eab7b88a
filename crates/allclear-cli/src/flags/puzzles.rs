//! The flags that say which puzzles a command is for, beside its files.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use allclear::format::Options;
use allclear::{Kind, Level, Setting};
use allclear_app::{Game, Given, Like, Need, Offer, Origin, Result, invalid, kind_named};
use clap::Args;

use super::ReadFlags;
use crate::input::{Inputs, Source};

#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
pub(crate) struct InputFlags {
    /// Take all but the start from a built-in game, or from the puzzle in a file
    #[arg(long, value_name = "GAME")]
    pub(crate) like: Option<PathBuf>,
    /// The start, in marks, with / between its rows; it replaces that of each puzzle that is read
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    start: Option<String>,
    #[command(flatten)]
    read: ReadFlags,
}

/// Whether a command may read standard input without being told to by `-`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stdin {
    Offered,
    Ignored,
}

impl InputFlags {
    /// The settings, but for the start.
    pub(crate) fn options(&self) -> Options {
        self.read.options()
    }

    /// Whether the flags are meant to give a puzzle even if no input does.
    #[cfg(feature = "playground")]
    pub(crate) fn give_a_puzzle(&self) -> bool {
        self.like.is_some() || self.start.is_some() || self.options().size.is_some()
    }

    /// The puzzles of these operands, which are files, or else the word `land` or `panel`.
    pub(crate) fn inputs(
        &self,
        operands: impl IntoIterator<Item = PathBuf>,
        need: Need,
        stdin: Stdin,
    ) -> Inputs {
        let mut files = Vec::from_iter(operands);
        match self.origin(&mut files, need, stdin) {
            Ok(Origin::Input(options)) => {
                let if_empty = match (&self.like, options.size) {
                    (Some(_), _) => Some("type the start with --start"),
                    (None, Some(_)) => Some("for an unlit panel, put `panel` before --size"),
                    (None, None) => None,
                };
                Inputs::Read { files, options, if_empty }
            }
            Ok(Origin::Options(level)) => Inputs::One(Ok(level)),
            Err(failure) => Inputs::One(Err(failure)),
        }
    }

    fn origin(&self, files: &mut Vec<PathBuf>, need: Need, stdin: Stdin) -> Result<Origin> {
        let mut options = self.options();
        if let Some(start) = &self.start {
            options.set(Setting::Start, start)?;
        }
        let mut kind = None;
        if let [only] = &files[..] {
            check_is_no_board(only)?;
            kind = kind_of(only);
            files.truncate(kind.is_none().into());
        }
        let input = match stdin {
            _ if !files.is_empty() => Offer::Named,
            _ if kind.is_some() => Offer::Absent,
            Stdin::Offered if is_stdin_piped() => Offer::Piped,
            Stdin::Offered => Offer::Terminal,
            Stdin::Ignored => Offer::Unread,
        };
        let like = self.like.as_deref().map(like).transpose()?;
        let read_like = |options| board(self.like.clone().unwrap_or_default(), options);
        Given { input, kind, like, options }.origin(need, read_like)
    }
}

/// Whether standard input is a pipe or a file, and not a terminal or the null device.
fn is_stdin_piped() -> bool {
    #[cfg(unix)]
    let is_device = || {
        use std::os::{fd::AsFd, unix::fs::FileTypeExt};
        let file = std::fs::File::from(io::stdin().as_fd().try_clone_to_owned()?);
        io::Result::Ok(file.metadata()?.file_type().is_char_device())
    };
    // Windows has no metadata for a device.
    #[cfg(windows)]
    let is_device = || {
        use std::os::windows::io::AsHandle;
        std::fs::File::from(io::stdin().as_handle().try_clone_to_owned()?).metadata().map(|_| false)
    };
    !io::stdin().is_terminal() && !is_device().unwrap_or(true)
}

/// The kind that an operand names, where it might else name a file.
pub(crate) fn kind_of(operand: &Path) -> Option<Kind> {
    kind_named(operand.to_str()?)
}

fn game(name: &Path) -> Option<&'static Game> {
    Game::named(name.to_str()?)
}

/// Refuses a word that names both a game and a file, or neither.
fn like(name: &Path) -> Result<Like> {
    let is_word = name.extension().is_none() && name.components().count() == 1;
    match game(name) {
        Some(_) if name.is_file() => Err(invalid(format_args!(
            "{0} is both a game and a file here; write ./{0} for the file, or rename it for the game",
            name.display()
        ))),
        Some(game) => Ok(Like::Game(game)),
        None if is_word && !name.exists() && !Source(name).is_stdin() => Err(invalid(
            format_args!("{} is no game and no file; {}", name.display(), Game::listed()),
        )),
        None => Ok(Like::Puzzle),
    }
}

/// The board of the game or the file that --like names.
#[cfg(feature = "pictures")]
pub(crate) fn board_like(name: &Path, options: Options) -> Result<Level> {
    match like(name)? {
        Like::Game(game) => game.board(&options),
        Like::Puzzle => board(name.to_owned(), options),
    }
}

fn board(file: PathBuf, options: Options) -> Result<Level> {
    let too_many = format!(
        "--like takes one puzzle, but {} has more; give it a file of just one",
        Source(&file)
    );
    Inputs::new(vec![file], options).only_level(&too_many)
}

/// Refuses a board or a game's id that stands where a file should, and names the flag that takes it.
fn check_is_no_board(file: &Path) -> Result<()> {
    let name = file.to_string_lossy();
    let is_board = !name.contains(char::is_lowercase) && !Source(file).is_stdin();
    let (what, flag) = match game(file) {
        Some(_) if !file.is_file() => ("a built-in game", "like"),
        None if is_board && !file.exists() => ("a board", "start"),
        _ => return Ok(()),
    };
    Err(invalid(format_args!(
        "cannot read {name}: there is no such file; to give {what}, use --{flag} '{name}'"
    )))
}
