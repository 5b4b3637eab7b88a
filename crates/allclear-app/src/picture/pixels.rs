//! A huge panel at one pixel a cell. The brighter a pixel, the more it is pressed, or the greater
//! its weight in the witness. Holes are darkest.

use std::io::Write;

use allclear::Size;
use allclear::panel::Panel;

use super::palette::{BACKGROUND, DARK, LIT};
use super::{Check, Encoded};
use crate::Outcome;
use crate::frame::{Mark, mark};

pub(super) struct PixelMap<'a> {
    panel: &'a Panel,
    outcome: &'a Outcome,
    pub(super) size: Size,
    /// With nothing to mark, the lights themselves are shown.
    has_marks: bool,
}

impl<'a> PixelMap<'a> {
    pub(super) fn new(panel: &'a Panel, outcome: &'a Outcome, size: Size) -> Self {
        let has_marks = outcome.witness().is_some()
            || (outcome.solution().is_some() && panel.has_buttons_on_lights());
        Self { panel, outcome, size, has_marks }
    }

    /// An entry for each amount, and then one for holes.
    fn palette(&self) -> Vec<u8> {
        let most = self.panel.states() - 1;
        let amounts =
            (0..=most).map(|amount| DARK.towards(LIT, f64::from(amount) / f64::from(most)));
        amounts.chain([BACKGROUND]).flat_map(|colour| colour.0).collect()
    }

    /// Each pixel of a row, as an index into the palette.
    fn row(&self, row: usize) -> impl Iterator<Item = u8> {
        let pixel = |index| match (self.panel.light(index), mark(self.panel, self.outcome, index)) {
            (None, _) => self.panel.states(),
            (_, Mark::Press(amount) | Mark::Weight(amount)) => amount.min(self.panel.states() - 1),
            // A turn back is shown as the turn forward that does the same.
            (_, Mark::Turn(amount) | Mark::Change(amount)) => {
                amount.rem_euclid(self.panel.states().into()) as u8
            }
            (Some(_), Mark::None) if self.has_marks => 0,
            (Some(state), Mark::None) => state,
        };
        (row * self.size.cols..(row + 1) * self.size.cols).map(pixel)
    }

    pub(super) fn png(&self, check: Check<'_>) -> Encoded {
        let mut bytes = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut bytes, self.size.cols as u32, self.size.rows as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette());
        encoder.set_deflate_compression(png::DeflateCompression::Level(1));
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer()?;
        for row in 0..self.size.rows {
            check()?;
            stream.write_all(&self.row(row).collect::<Vec<_>>())?;
        }
        stream.finish()?;
        writer.finish()?;
        Ok(bytes)
    }

    pub(super) fn gif(&self, check: Check<'_>) -> Encoded {
        // Unlike a PNG, a GIF is encoded from memory, at a byte a cell.
        if self.size.area() > 1 << 26 {
            return Err("a GIF takes at most 2^26 cells, but a PNG takes any".into());
        }
        let mut pixels = Vec::with_capacity(self.size.area());
        for row in 0..self.size.rows {
            check()?;
            pixels.extend(self.row(row));
        }
        let (width, height) = (self.size.cols as u16, self.size.rows as u16);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &self.palette())?;
        encoder.write_frame(&gif::Frame::from_indexed_pixels(width, height, pixels, None))?;
        Ok(encoder.into_inner()?)
    }
}
