//! A huge panel at one pixel a cell. The brighter a pixel, the more it is pressed, or the greater
//! its weight in the witness. Holes are darkest.

use std::io::Write;

use allclear::Size;
use allclear::panel::Panel;

use super::Error;
use super::palette::{BACKGROUND, DARK, LIT};
use crate::frame::{Mark, mark};
use crate::outcome::Outcome;

/// A GIF is encoded from memory, a byte a cell.
const MOST_GIF_CELLS: usize = 1 << 26;

/// An entry for each amount, and then one for holes.
fn palette(panel: &Panel) -> Vec<u8> {
    let amounts = (0..panel.states())
        .map(|amount| DARK.towards(LIT, f64::from(amount) / f64::from(panel.states() - 1)));
    amounts.chain([BACKGROUND]).flat_map(|colour| colour.0).collect()
}

/// With nothing to mark, the lights themselves are shown.
fn pixel(panel: &Panel, outcome: &Outcome, index: usize) -> u8 {
    let has_marks =
        outcome.witness.is_some() || (outcome.solution.is_some() && panel.size().is_some());
    match (panel.light(index), mark(panel, outcome, index)) {
        (None, _) => panel.states(),
        (_, Mark::Press(amount) | Mark::Weight(amount)) => amount,
        (Some(state), Mark::None) => {
            if has_marks {
                0
            } else {
                state
            }
        }
    }
}

pub(super) fn png(panel: &Panel, outcome: &Outcome, size: Size) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.cols as u32, size.rows as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette(panel));
    encoder.set_deflate_compression(png::DeflateCompression::Level(1));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    for row in 0..size.rows {
        let pixels: Vec<u8> = (row * size.cols..(row + 1) * size.cols)
            .map(|index| pixel(panel, outcome, index))
            .collect();
        stream.write_all(&pixels)?;
    }
    stream.finish()?;
    writer.finish()?;
    Ok(bytes)
}

pub(super) fn gif(panel: &Panel, outcome: &Outcome, size: Size) -> Result<Vec<u8>, Error> {
    if size.area() > MOST_GIF_CELLS {
        return Err("a GIF takes at most 2^26 cells, but a PNG takes any".into());
    }
    let (width, height) = (size.cols as u16, size.rows as u16);
    let pixels: Vec<u8> = (0..size.area()).map(|index| pixel(panel, outcome, index)).collect();
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette(panel))?;
    encoder.write_frame(&gif::Frame::from_indexed_pixels(width, height, pixels, None))?;
    Ok(encoder.into_inner()?)
}
