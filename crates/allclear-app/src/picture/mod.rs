//! Answers as pictures. Everything is drawn once, as SVG, and the other formats are made from that.

#[cfg(feature = "raster")]
mod animation;
mod canvas;
mod chart;
mod font;
#[cfg(feature = "raster")]
mod lettering;
mod palette;
#[cfg(feature = "raster")]
mod pixels;
#[cfg(feature = "raster")]
mod raster;
mod rings;
mod storyboard;
mod tiles;

use allclear::view::{Action, Arrangement};
use allclear::{ErrorKind, Level, Limit, PuzzleError, Remedy, Solution};
use canvas::Heading;
use serde::Deserialize;
use storyboard::Layout;

use crate::frames::Frame;
use crate::words::{self, Notation};
use crate::{Outcome, Result, invalid};

/// A panel with a longer side gets one pixel a cell.
const MAX_DRAWN_SIDE: usize = 100;
/// The most frames of a storyboard, and the most tiles in all of them.
const MAX_STILL: (usize, usize) = (48, 50_000);
/// The same for an animation.
#[cfg(feature = "raster")]
const MAX_ANIMATED: (usize, usize) = (200, 200_000);
/// More moves than this are not listed.
const MAX_LISTED: usize = 1000;

/// The error of whichever encoder was at work, or the limit that stopped it.
type EncoderError = Box<dyn std::error::Error + Send + Sync>;
type Encoded = Result<Vec<u8>, EncoderError>;

/// Gives the limit that has been reached, if any. A large picture takes seconds, and calls it often.
type Check<'a> = &'a (dyn Fn() -> Result<(), Limit> + Sync);

/// A kind of picture. It deserializes from its usual file extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ImageFormat {
    /// A storyboard.
    Svg,
    /// The same storyboard, in pixels.
    #[cfg(feature = "raster")]
    Png,
    /// An animation.
    #[cfg(feature = "raster")]
    Gif,
}

impl ImageFormat {
    /// The format of files with this extension, in either case.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn of_extension(extension: &str) -> Result<Self> {
        serde_json::from_value(extension.to_lowercase().into())
            .map_err(|_| invalid("a picture's name must end in .svg, .png or .gif"))
    }
}

pub(crate) fn draw(
    level: &Level,
    outcome: Option<&Outcome>,
    format: ImageFormat,
    check: Check<'_>,
) -> Result<Vec<u8>> {
    let drawing = Drawing { level, outcome, check };
    let encoded = check().map_err(Into::into).and_then(|()| drawing.encode(format));
    encoded.map_err(|error| match error.downcast_ref() {
        Some(&limit) => {
            PuzzleError::stopped(limit, "the picture was drawn").with_remedy(Remedy::raise(limit))
        }
        None => PuzzleError::new(ErrorKind::TooLarge, error),
    })
}

struct Drawing<'a> {
    level: &'a Level,
    outcome: Option<&'a Outcome>,
    check: Check<'a>,
}

impl Drawing<'_> {
    fn encode(&self, format: ImageFormat) -> Encoded {
        let Arrangement { size, points, .. } = self.level.puzzle.view().arrangement();
        if points.is_none() && size.rows.max(size.cols) > MAX_DRAWN_SIDE {
            return self.in_pixels(format);
        }
        match format {
            ImageFormat::Svg => Ok(self.still().into_bytes()),
            #[cfg(feature = "raster")]
            ImageFormat::Png => raster::png(&self.still()),
            #[cfg(feature = "raster")]
            ImageFormat::Gif => animation::gif(&self.animated(), self.check),
        }
    }

    #[cfg(not(feature = "raster"))]
    fn in_pixels(&self, _: ImageFormat) -> Encoded {
        (self.check)()?;
        Err(format!("this build draws at most {MAX_DRAWN_SIDE} cells a side").into())
    }

    #[cfg(feature = "raster")]
    fn in_pixels(&self, format: ImageFormat) -> Encoded {
        let map = pixels::PixelMap::new(self.level.puzzle.view(), self.outcome);
        match format {
            ImageFormat::Svg => map.svg(&self.heading(false), self.check),
            ImageFormat::Png => map.png(self.check),
            ImageFormat::Gif => map.gif(self.check),
        }
    }

    fn still(&self) -> String {
        if self.is_chart() {
            return chart::chart(&self.heading(true), self.level, self.moves());
        }
        let controls = self.level.puzzle.view().controls();
        let (most, acts) = (self.most_frames(MAX_STILL), self.acts());
        // Many presses are easier to follow all at once, beside the solved board.
        let is_at_once = !controls.is_ordered
            && (controls.are_on_tiles || controls.action == Action::Press)
            && acts >= most / 2;
        let most = if is_at_once { 2 } else { most };
        let mut frames = self.frames(most);
        frames.extend(self.goal());
        let are_moves_shown = acts < most.max(2) || (is_at_once && controls.are_on_tiles);
        Layout::of(&frames).draw(&self.heading(!are_moves_shown), &Vec::from_iter(&frames))
    }

    #[cfg(feature = "raster")]
    fn animated(&self) -> Vec<String> {
        if self.is_chart() {
            return vec![self.still()];
        }
        let (frames, goal) = (self.frames(self.most_frames(MAX_ANIMATED)), self.goal());
        let (layout, heading) = (Layout::of(&frames), self.heading(false));
        let draw =
            |frame| layout.draw(&heading, &[frame].into_iter().chain(&goal).collect::<Vec<_>>());
        frames.iter().map(draw).collect()
    }

    /// Where a button is pressed many times, a chart of the sums says more than a row of boards.
    fn is_chart(&self) -> bool {
        self.level.puzzle.view().controls().action == Action::Tally
    }

    fn most_frames(&self, (frames, tiles): (usize, usize)) -> usize {
        frames.min(tiles / self.level.puzzle.view().tile_count())
    }

    /// The solution, or else the way to the nearest ending.
    fn moves(&self) -> Option<&Solution> {
        self.outcome.and_then(|found| found.solution().or(found.way_to_nearest()))
    }

    fn acts(&self) -> usize {
        self.moves().map_or(0, |moves| Notation::of(self.level).acts(moves).count())
    }

    fn frames(&self, most: usize) -> Vec<Frame> {
        match self.outcome {
            Some(outcome) => Frame::steps(self.level, outcome, most),
            None => vec![Frame::start(self.level, None)],
        }
    }

    /// The goal, unless each tile's own drawing shows it.
    fn goal(&self) -> Option<Frame> {
        Frame::goal(self.level).filter(|goal| !goal.board.has_plates() && !goal.board.has_rings())
    }

    fn heading(&self, with_moves: bool) -> Heading {
        let level = self.level;
        let (description, notation) = (words::description(level), Notation::of(level));
        let (title, subtitle) = match level.name.clone() {
            Some(name) => (name, Some(description)),
            None => (description, None),
        };
        let remarks =
            self.outcome.map(|found| [words::reason(level, found), words::nearest(level, found)]);
        let listed = self.moves().filter(|_| with_moves && (1..=MAX_LISTED).contains(&self.acts()));
        let list = |moves| [notation.heading()].into_iter().chain(words::listed(moves, &notation));
        Heading {
            title,
            subtitle,
            verdict: self
                .outcome
                .map_or_else(|| words::task(level), |found| words::verdict(level, found)),
            remarks: remarks.into_iter().flatten().flatten().collect(),
            moves: listed.into_iter().flat_map(list).collect(),
        }
    }
}
