//! Drawings of one size as an animated GIF. Each frame holds only the pixels that have changed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;
use resvg::tiny_skia::Pixmap;

use super::raster::render;
use super::{Check, Encoded, EncoderError};

/// How long a frame is shown, in hundredths of a second.
const FRAME_DELAY: u16 = 60;
/// The same for the first frame and the last.
const HOLD_DELAY: u16 = 180;
/// A thread takes this many frames in a row, and must also draw the one before them.
const FRAMES_PER_TASK: usize = 16;
/// The index in a palette that leaves a pixel as it was. The colours come before it.
const UNCHANGED: u8 = 255;

type Rgb = [u8; 3];

pub(super) fn gif(drawings: &[String], check: Check<'_>) -> Encoded {
    let task = |first: usize| -> Result<Vec<_>, EncoderError> {
        let mut before = first.checked_sub(1).map(|last| render(&drawings[last], 0)).transpose()?;
        let frame = |index: usize| {
            check()?;
            let now = render(&drawings[index], 0)?;
            let mut frame = changes(before.as_ref(), &now)?;
            let is_held = index == 0 || index + 1 == drawings.len();
            frame.delay = if is_held { HOLD_DELAY } else { FRAME_DELAY };
            frame.make_lzw_pre_encoded();
            before = Some(now);
            Ok(frame)
        };
        (first..drawings.len()).take(FRAMES_PER_TASK).map(frame).collect()
    };
    let firsts = (0..drawings.len()).into_par_iter().step_by(FRAMES_PER_TASK);
    let frames = firsts.map(task).collect::<Result<Vec<_>, _>>()?.concat();
    let first = frames.first().ok_or("there is nothing to draw")?;
    let mut encoder = gif::Encoder::new(Vec::new(), first.width, first.height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
    Ok(encoder.into_inner()?)
}

/// A frame that turns `before` into `now`.
fn changes(before: Option<&Pixmap>, now: &Pixmap) -> Result<gif::Frame<'static>, EncoderError> {
    let (old, new) = (before.map(|old| old.data().as_chunks::<4>().0), now.data().as_chunks().0);
    let changed: Vec<(usize, Rgb)> = (0..new.len())
        .filter(|&at| old.is_none_or(|old| old[at] != new[at]))
        .map(|at| (at, [new[at][0], new[at][1], new[at][2]]))
        .collect();
    let palette = commonest(changed.iter().map(|&(_, colour)| colour));
    let (mut pixels, mut indices) = (vec![UNCHANGED; new.len()], BTreeMap::new());
    for (at, colour) in changed {
        pixels[at] = *indices.entry(colour).or_insert_with(|| nearest(&palette, colour));
    }
    let mut palette = palette.concat();
    palette.resize(3 * (usize::from(UNCHANGED) + 1), 0);
    let (width, height) = (now.width().try_into()?, now.height().try_into()?);
    let frame = gif::Frame::from_palette_pixels(width, height, pixels, palette, Some(UNCHANGED));
    Ok(gif::Frame { dispose: gif::DisposalMethod::Keep, ..frame })
}

/// A drawing has a few flat colours, which this keeps exactly. The rest only soften its edges.
fn commonest(colours: impl Iterator<Item = Rgb>) -> Vec<Rgb> {
    let mut counts = BTreeMap::<Rgb, usize>::new();
    colours.for_each(|colour| *counts.entry(colour).or_default() += 1);
    let mut palette: Vec<_> = counts.keys().copied().collect();
    palette.sort_by_key(|colour| Reverse(counts[colour]));
    palette.truncate(UNCHANGED.into());
    palette
}

fn nearest(palette: &[Rgb], colour: Rgb) -> u8 {
    let distance = |other: &Rgb| -> u32 {
        other.iter().zip(colour).map(|(one, two)| u32::from(one.abs_diff(two)).pow(2)).sum()
    };
    (0..palette.len()).min_by_key(|&index| distance(&palette[index])).unwrap_or(0) as u8
}
