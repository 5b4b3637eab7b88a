//! SVG to PNG and GIF, with a font of our own so that every machine draws the same.

use std::error::Error;
use std::sync::Arc;

use rayon::prelude::*;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

use super::{Check, Encoded};

/// How long a frame is shown, in hundredths of a second.
const FRAME_DELAY: u16 = 60;
/// The same for the first frame and the last.
const HOLD_DELAY: u16 = 180;
/// From 1, the best colours, to 30, the fastest.
const QUANTISER_SPEED: i32 = 10;

fn fonts() -> Database {
    let mut fonts = Database::new();
    for font in [dejavu::sans::regular(), dejavu::sans::bold()] {
        fonts.load_font_source(Source::Binary(Arc::new(font)));
    }
    fonts
}

/// A picture with no side past `longest_doubled` is drawn at twice its size, for sharp screens.
fn render(svg: &str, longest_doubled: u32) -> Result<Pixmap, Box<dyn Error + Send + Sync>> {
    let resolvers = Resolvers { font: &FontdbResolver::new(fonts), ..Resolvers::default() };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers)?;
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
    let frame = |(index, svg): (usize, &String)| -> Result<_, Box<dyn Error + Send + Sync>> {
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
