use std::io::{Read, Write};
use std::path::PathBuf;

use allclear::format::Options;
use allclear::{Size, States};
use allclear_app::Result;
use allclear_app::scan::{MAX_FILE_BYTES, ScanRequest, Shot};
use clap::{Args, value_parser};

use crate::failure::{Exit, note};
use crate::flags::board_like;
use crate::input::Source;
use crate::output::{buffered_stdout, json_line};
use crate::remedy::advised;

/// Read the board in a screenshot or a photograph
///
/// It prints the grid, and tells on standard error which colour became which state. If the size, the
/// number of states or a tile is in doubt, it prints no grid, and exits with 2.
#[derive(Args)]
#[command(after_help = "\
Examples:
  allclear scan examples/screenshot.png | allclear solve
  allclear scan examples/photo.jpg --like lights-out-2000 --json | allclear solve")]
pub(crate) struct Scan {
    /// A PNG, JPEG or WebP file, or - for standard input
    picture: PathBuf,
    /// The board's rows and columns
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
    /// How many states a tile has, up to 6
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..))]
    states: Option<u8>,
    /// Read it as a start of a built-in game, or of the puzzle in a file
    #[arg(long, value_name = "GAME")]
    like: Option<PathBuf>,
    #[command(flatten)]
    request: ScanRequest,
    /// Print a puzzle document, which has the game's rules too
    #[arg(long)]
    json: bool,
}

impl Scan {
    pub(crate) fn run(self) -> Result<Exit> {
        let mut options = Options::default();
        (options.size, options.states) = (self.size, self.states.map(States::All));
        let like = self.like.map(|like| board_like(&like, options.clone())).transpose()?;

        let (source, mut file) = (Source(&self.picture), Vec::new());
        // One byte more than the limit is enough to be refused for it.
        let mut input = source.open()?.take(MAX_FILE_BYTES as u64 + 1);
        input.read_to_end(&mut file).map_err(|error| source.unreadable(error))?;
        let scanned = self.request.run(Shot::File(&file), like.as_ref(), &options);
        let scanned = scanned.map_err(|error| error.with_origin(&source))?;

        note(advised(&scanned.legend, scanned.advice.as_ref()));
        let mut out = buffered_stdout();
        if self.json {
            json_line(&mut out, &scanned.level)?;
        } else {
            out.write_all(scanned.text.as_bytes())?;
        }
        out.flush()?;
        Ok(Exit::PROVED)
    }
}
