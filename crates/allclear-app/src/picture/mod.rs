//! Answers as pictures. Everything is drawn once, as SVG, and the other formats are made from that.

mod counters;
#[cfg(feature = "raster")]
mod lettering;
mod palette;
#[cfg(feature = "raster")]
mod pixels;
#[cfg(feature = "raster")]
mod raster;
mod svg;

use allclear::panel::{Panel, Press};
use allclear::{Answer, ErrorKind, Level, Limit, Puzzle, Size};
use serde::Deserialize;

use crate::frame::{self, Arrangement, Frame};
use crate::{Advice, DrawRequest, Error, Outcome, Solution, words};
use svg::Heading;

/// A panel with a longer side gets one pixel a cell.
const MAX_DRAWN_SIDE: usize = 100;

/// The error of whichever encoder was at work, or the limit that stopped it.
type Failure = Box<dyn std::error::Error + Send + Sync>;
type Encoded = Result<Vec<u8>, Failure>;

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
    pub fn of_extension(extension: &str) -> Result<Self, Error> {
        serde_json::from_value(extension.to_lowercase().into()).map_err(|_| {
            Error::new(ErrorKind::Invalid, "a picture's name must end in .svg, .png or .gif")
        })
    }
}

pub(crate) fn draw(
    level: &Level,
    request: &DrawRequest<'_>,
    check: Check<'_>,
) -> Result<Vec<u8>, Error> {
    let (puzzle, &DrawRequest { format, outcome, task }) = (&level.puzzle, request);
    let heading = Heading {
        title: words::title(level),
        verdict: outcome.map_or_else(|| task.to_owned(), |found| words::verdict(puzzle, found)),
        remarks: outcome
            .into_iter()
            .flat_map(|found| [words::reason(level, found), words::nearest(puzzle, found)])
            .flatten()
            .collect(),
    };
    let nothing = Outcome::from(Answer::Unknown { lower_bound: 0, limit: Limit::Cancelled });
    let outcome = outcome.unwrap_or(&nothing);
    let drawing = Drawing { heading, outcome, format, check };
    let encoded = check().map_err(Into::into).and_then(|()| match puzzle {
        Puzzle::Counters(counters) => {
            let chart = || counters::chart(&drawing.heading, counters, level, outcome);
            drawing.encode(chart, || vec![chart()])
        }
        _ => drawing.board(level),
    });
    encoded.map_err(|error| match error.downcast_ref() {
        Some(&limit) => Error {
            advice: (limit == Limit::Time).then_some(Advice::RaiseTimeLimit),
            ..Error::stopped(limit, "the picture was drawn")
        },
        None => Error::new(ErrorKind::TooLarge, error),
    })
}

struct Drawing<'a> {
    heading: Heading,
    outcome: &'a Outcome,
    format: ImageFormat,
    check: Check<'a>,
}

impl Drawing<'_> {
    fn board(&self, level: &Level) -> Encoded {
        if let Puzzle::Panel(panel) = &level.puzzle
            && let Arrangement { size, points: None } = Arrangement::of(panel)
            && size.rows.max(size.cols) > MAX_DRAWN_SIDE
        {
            return self.in_pixels(panel, size);
        }
        self.encode(|| self.storyboard(level), || self.animation(level))
    }

    #[cfg(not(feature = "raster"))]
    fn in_pixels(&self, _: &Panel, size: Size) -> Encoded {
        (self.check)()?;
        Err(format!("a {size} panel is drawn in pixels, which this build cannot do").into())
    }

    #[cfg(feature = "raster")]
    fn in_pixels(&self, panel: &Panel, size: Size) -> Encoded {
        let map = pixels::PixelMap::new(panel, self.outcome, size);
        match self.format {
            ImageFormat::Svg => {
                Ok(svg::embedding(&self.heading, map.size, &map.png(self.check)?).into_bytes())
            }
            ImageFormat::Png => map.png(self.check),
            ImageFormat::Gif => map.gif(self.check),
        }
    }

    #[cfg_attr(not(feature = "raster"), expect(clippy::unnecessary_wraps, unused_variables))]
    fn encode(
        &self,
        still: impl FnOnce() -> String,
        animation: impl FnOnce() -> Vec<String>,
    ) -> Encoded {
        match self.format {
            ImageFormat::Svg => Ok(still().into_bytes()),
            #[cfg(feature = "raster")]
            ImageFormat::Png => raster::png(&still()),
            #[cfg(feature = "raster")]
            ImageFormat::Gif => raster::gif(&animation(), self.check),
        }
    }

    fn storyboard(&self, level: &Level) -> String {
        const MAX_FRAMES: usize = 48;
        const MAX_CELLS: usize = 50_000;
        let puzzle = &level.puzzle;
        let most = MAX_FRAMES.min(MAX_CELLS / frame::layout(puzzle).map_or(1, Size::area));
        // Many presses are easier to follow with them all on one board, beside the solved one.
        let has_many_presses = match (puzzle, self.outcome.solution()) {
            (Puzzle::Panel(panel), Some(Solution::Presses(presses))) => {
                // Turns of buttons that have no place on the board are told only by the captions.
                panel.press() == Press::Any
                    && (panel.has_buttons_on_lights() || !words::Notation::has_turns(panel))
                    && frame::shown_moves(panel, presses).count() >= most / 2
            }
            _ => false,
        };
        let mut frames = Frame::steps(level, self.outcome, if has_many_presses { 2 } else { most });
        frames.extend(Frame::goal(level));
        svg::storyboard(&self.heading, &frames)
    }

    fn animation(&self, level: &Level) -> Vec<String> {
        const MAX_FRAMES: usize = 200;
        const MAX_CELLS: usize = 200_000;
        let puzzle = &level.puzzle;
        let most = MAX_FRAMES.min(MAX_CELLS / frame::layout(puzzle).map_or(1, Size::area));
        let frames = Frame::steps(level, self.outcome, most);
        let goal = Frame::goal(level);
        let beside_goal = |frame| std::iter::once(frame).chain(goal.clone()).collect::<Vec<_>>();
        frames
            .into_iter()
            .map(|frame| svg::storyboard(&self.heading, &beside_goal(frame)))
            .collect()
    }
}
