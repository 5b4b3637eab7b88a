//! Answers as pictures. Everything is drawn once, as SVG, and the other formats are made from that.

mod palette;
mod pixels;
mod raster;
mod svg;

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};

use allclear::{Level, Puzzle};

use crate::failure::Failure;
use crate::frame::{self, Frame};
use crate::outcome::Outcome;
use crate::show::words;

/// A panel with a longer side gets one pixel a cell.
const LONGEST_DRAWN_SIDE: usize = 100;
/// The most frames of a storyboard and of an animation, and the most cells in all their frames.
const STORYBOARD: (usize, usize) = (48, 50_000);
const ANIMATION: (usize, usize) = (200, 200_000);

type Error = Box<dyn std::error::Error + Send + Sync>;

#[derive(Clone, Copy, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ImageFormat {
    Svg,
    Png,
    Gif,
}

#[derive(Clone)]
pub(crate) struct Target {
    path: PathBuf,
    format: ImageFormat,
}

impl Target {
    pub(crate) fn parse(text: &str) -> Result<Self, &'static str> {
        let path = PathBuf::from(text);
        let format = match path
            .extension()
            .map(OsStr::to_ascii_lowercase)
            .as_deref()
            .and_then(OsStr::to_str)
        {
            Some("svg") => ImageFormat::Svg,
            Some("png") => ImageFormat::Png,
            Some("gif") => ImageFormat::Gif,
            _ => return Err("expected a file name that ends in .svg, .png or .gif"),
        };
        Ok(Self { path, format })
    }

    /// Writes the picture whole or not at all. In a batch, puzzle `number` 2 goes to `NAME-2.EXT`.
    pub(crate) fn save(
        &self,
        number: usize,
        level: &Level,
        outcome: &Outcome,
    ) -> Result<(), Failure> {
        let mut path = self.path.clone();
        if number > 1 {
            let part =
                |part: Option<&OsStr>| part.unwrap_or_default().to_string_lossy().into_owned();
            path.set_file_name(format!(
                "{}-{number}.{}",
                part(path.file_stem()),
                part(path.extension())
            ));
        }
        let written = draw(level, outcome, self.format).and_then(|bytes| replace(&path, &bytes));
        written
            .map_err(|error| Failure::bad(format_args!("cannot write {}: {error}", path.display())))
    }
}

fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::metadata(folder)?;
    // Made as any new file is, and not with the private permissions of a temporary one.
    let create = |path: &Path| std::fs::File::create_new(path);
    let mut file = tempfile::Builder::new().make_in(folder, create)?;
    file.write_all(bytes)?;
    file.persist(path).map_err(|error| error.error)?;
    Ok(())
}

pub(crate) fn draw(
    level: &Level,
    outcome: &Outcome,
    format: ImageFormat,
) -> Result<Vec<u8>, Error> {
    let (puzzle, size) = (&level.puzzle, frame::layout(&level.puzzle));
    let heading = svg::Heading {
        title: words::title(level),
        verdict: words::verdict(puzzle, outcome),
        reason: words::reason(puzzle, outcome),
    };
    if let Puzzle::Panel(panel) = puzzle
        && size.rows.max(size.cols) > LONGEST_DRAWN_SIDE
    {
        return match format {
            ImageFormat::Svg => {
                Ok(svg::embedding(&heading, size, &pixels::png(panel, outcome, size)?).into_bytes())
            }
            ImageFormat::Png => pixels::png(panel, outcome, size),
            ImageFormat::Gif => pixels::gif(panel, outcome, size),
        };
    }

    let (most_frames, most_cells) =
        if matches!(format, ImageFormat::Gif) { ANIMATION } else { STORYBOARD };
    let most = most_frames.min(most_cells / size.area());
    // A still picture of many presses is easier to follow with them all on one board.
    let is_long_list = matches!(puzzle, Puzzle::Panel(_))
        && outcome.length().is_some_and(|length| length >= most / 2);
    match format {
        ImageFormat::Gif => raster::gif(
            Frame::steps(puzzle, outcome, most)
                .chunks(1)
                .map(|frame| svg::storyboard(&heading, frame)),
        ),
        ImageFormat::Svg | ImageFormat::Png => {
            let drawing = svg::storyboard(
                &heading,
                &Frame::steps(puzzle, outcome, if is_long_list { 2 } else { most }),
            );
            if matches!(format, ImageFormat::Svg) {
                Ok(drawing.into_bytes())
            } else {
                raster::png(&drawing)
            }
        }
    }
}
