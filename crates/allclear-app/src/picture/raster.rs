//! SVG to PNG and GIF.

use rayon::prelude::*;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::lettering::outline_text;
use super::{Check, Encoded, Failure};

/// How long a frame is shown, in hundredths of a second.
const FRAME_DELAY: u16 = 60;
/// The same for the first frame and the last.
const HOLD_DELAY: u16 = 180;
/// From 1, the best colours, to 30, the fastest.
const QUANTISER_SPEED: i32 = 10;

/// A picture with no side past `longest_doubled` is drawn at twice its size, for sharp screens.
fn render(svg: &str, longest_doubled: u32) -> Result<Pixmap, Failure> {
    let tree = Tree::from_str(&outline_text(svg)?, &Options::default(), &Resolvers::default())?;
    let size = tree.size().to_int_size();
    let zoom = if size.width().max(size.height()) <= longest_doubled { 2 } else { 1 };
    let mut pixmap =
        Pixmap::new(size.width() * zoom, size.height() * zoom).ok_or("the picture is too large")?;
    resvg::render(&tree, Transform::from_scale(zoom as f32, zoom as f32), &mut pixmap.as_mut());
    Ok(pixmap)
}

pub(super) fn png(svg: &str) -> Encoded {
    Ok(render(svg, 1500)?.encode_png()?)
}

pub(super) fn gif(drawings: &[String], check: Check<'_>) -> Encoded {
    let frame = |(index, svg): (usize, &String)| -> Result<_, Failure> {
        check()?;
        let mut pixmap = render(svg, 0)?;
        let (width, height) = (pixmap.width().try_into()?, pixmap.height().try_into()?);
        let mut frame =
            gif::Frame::from_rgba_speed(width, height, pixmap.data_mut(), QUANTISER_SPEED);
        frame.delay =
            if index == 0 || index + 1 == drawings.len() { HOLD_DELAY } else { FRAME_DELAY };
        frame.make_lzw_pre_encoded();
        Ok(frame)
    };
    let frames = drawings.par_iter().enumerate().map(frame).collect::<Result<Vec<_>, _>>()?;
    let first = frames.first().ok_or("there is nothing to draw")?;
    let mut encoder = gif::Encoder::new(Vec::new(), first.width, first.height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
    Ok(encoder.into_inner()?)
}
