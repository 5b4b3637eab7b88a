//! From a picture of a grid to its puzzle. [`allclear_scan`] does the reading itself.

#[cfg(feature = "decode")]
mod decode;
pub(crate) mod states;
mod words;

use allclear::format::Options;
use allclear::view::Form;
use allclear::{ErrorKind, Level, PuzzleError, Remedy, Setting, States};
use allclear_scan::{Hints, LONGEST_SIDE, MOST_LOOKS, Picture, Size};
use serde::Deserialize;

use crate::board::Board;
use crate::{Result, invalid, text};

/// The longest file that is decoded.
pub const MAX_FILE_BYTES: usize = 64 << 20;
/// The most pixels that a picture may have.
pub const MAX_PIXELS: usize = 64_000_000;

/// A picture of a board.
#[derive(Clone, Copy, Debug)]
pub enum Shot<'a> {
    /// A PNG, JPEG or WebP file.
    #[cfg(feature = "decode")]
    File(&'a [u8]),
    /// One that has been decoded.
    Pixels {
        /// The pixels in a row.
        width: usize,
        /// The rows.
        height: usize,
        /// Each pixel's red, green, blue and alpha, row by row from the top.
        rgba: &'a [u8],
    },
}

/// What to make of a picture's looks.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
#[cfg_attr(feature = "flags", command(about = None, long_about = None))]
#[serde(default, deny_unknown_fields)]
pub struct ScanRequest {
    /// The state of each look, in the order in which they first appear from the top left, as in 10
    #[cfg_attr(feature = "flags", arg(long, value_name = "MARKS"))]
    pub order: Option<String>,
}

/// A board that was read.
#[derive(Clone, Debug)]
pub struct Scanned {
    /// Its puzzle.
    pub level: Level,
    /// Its rows as a player would type them, under the number of states if they need that.
    pub text: String,
    /// Which colour became which state.
    pub legend: String,
    /// What to do if that is wrong, unless it is what the user said.
    pub advice: Option<Remedy>,
}

impl ScanRequest {
    /// Reads the picture's one grid as a start of the `like` puzzle, or else as a panel with the options'
    /// rules. The size and the states of either say what to look for.
    ///
    /// # Errors
    ///
    /// If the picture is bad, or there is any doubt about what it shows.
    pub fn run(&self, shot: Shot<'_>, like: Option<&Level>, options: &Options) -> Result<Scanned> {
        let board = like.map(Board::of);
        let hints = hints(like, options)?;
        let reading = shot
            .picture()?
            .read_grid(&hints)
            .map_err(|refusal| words::refusal(&refusal, &hints))?;

        let states = hints.states.unwrap_or(reading.looks.len().max(2)) as u8;
        let marks = like.map_or(options.marks.as_ref(), |like| like.marks.as_ref());
        let named = match &self.order {
            Some(order) => states::by_order(order, &reading, states, marks)?,
            None => states::by_colour(&reading.looks, states, board.as_ref())
                .ok_or_else(|| words::unnamed(&reading))?,
        };
        let tiles: Vec<String> = reading
            .tiles
            .iter()
            .map(|&look| text::state(named[usize::from(look)], marks))
            .collect();
        let gap = if tiles.iter().any(|mark| mark.chars().count() > 1) { " " } else { "" };
        let columns = reading.size.map_or(tiles.len(), |size| size.columns);
        let rows: Vec<String> = tiles.chunks(columns).map(|row| row.join(gap)).collect();

        let mut options = match like {
            Some(like) => Options::default().starts_for(like)?,
            None => options.clone(),
        };
        let mut text = String::new();
        if like.is_none() && states > 2 {
            options.states = Some(States::All(states));
            text = format!("states: {states}\n");
        }
        options.set(Setting::Start, &rows.join("/"))?;
        text.extend(rows.iter().flat_map(|row| [row, "\n"]));
        let legend = words::legend(&reading, &tiles);
        let advice =
            self.order.is_none().then(|| Remedy::new("if not, list their states with", "order"));
        Ok(Scanned { level: options.typed()?, text, legend, advice })
    }
}

#[cfg(feature = "decode")]
impl<'a> Shot<'a> {
    /// Pixels if they come with a width and a height, and otherwise a file.
    pub fn new(bytes: &'a [u8], size: Option<(usize, usize)>) -> Self {
        size.map_or(Self::File(bytes), |(width, height)| Self::Pixels {
            width,
            height,
            rgba: bytes,
        })
    }
}

impl Shot<'_> {
    pub(crate) fn picture(self) -> Result<Picture> {
        match self {
            #[cfg(feature = "decode")]
            Self::File(file) => decode::decode(file),
            Self::Pixels { width, height, rgba } => picture(width, height, rgba),
        }
    }
}

fn picture(width: usize, height: usize, rgba: &[u8]) -> Result<Picture> {
    check_size(width, height)?;
    Picture::new(width, height, rgba).map_err(invalid)
}

fn check_size(width: usize, height: usize) -> Result<()> {
    match width.saturating_mul(height) {
        0 => Err(PuzzleError::new(ErrorKind::Empty, "the picture has no pixels")),
        1..=MAX_PIXELS => Ok(()),
        _ => {
            let limit = MAX_PIXELS / 1_000_000;
            let message = format!(
                "the picture has {width} by {height} pixels, and the limit is {limit} million"
            );
            Err(PuzzleError::new(ErrorKind::TooLarge, message))
        }
    }
}

/// The rows and columns of a puzzle whose lights fill a grid, row by row.
pub(crate) fn grid_of(level: &Level) -> Option<Size> {
    if level.is_transposed {
        return None;
    }
    let view = level.puzzle.view();
    let arrangement = view.arrangement();
    let (rows, columns) = (arrangement.size.rows, arrangement.size.cols);
    let is_in_place = |tile: usize| {
        let [x, y] = arrangement.point(tile);
        (x - (tile % columns) as f64).hypot(y - (tile / columns) as f64) < 0.01
    };
    let is_full = || view.tile_count() == rows * columns && (0..view.tile_count()).all(is_in_place);
    let is_grid = arrangement.form == Form::Grid || arrangement.form == Form::Figure && is_full();
    (is_grid && view.most_states() > 0).then_some(Size { rows, columns })
}

fn hints(like: Option<&Level>, options: &Options) -> Result<Hints> {
    if options.has(Setting::Start) {
        let error = invalid("the picture is the start, so there are two");
        return Err(error.with_remedy(Remedy::leave_out("start")));
    }
    let size = options.size.map(|size| Size { rows: size.rows, columns: size.cols });
    let hints = match like {
        None => Hints { size, states: options.states.as_ref().map(|states| states.most().into()) },
        Some(like) => {
            Hints { size: grid_of(like), states: Some(like.puzzle.view().most_states().into()) }
        }
    };
    if like.is_some() && hints.size.is_none() {
        return Err(invalid(
            "only a grid of lights is found by itself; the playground, which `allclear play` opens, also reads a hexagon",
        ));
    }
    if hints.states.is_some_and(|states| states > MOST_LOOKS) {
        return Err(invalid(format!("a picture is read with at most {MOST_LOOKS} states")));
    }
    if hints.size.is_some_and(|size| size.rows.max(size.columns) > LONGEST_SIDE) {
        return Err(invalid(format!(
            "a picture is read with at most {LONGEST_SIDE} rows and columns"
        )));
    }
    Ok(hints)
}
