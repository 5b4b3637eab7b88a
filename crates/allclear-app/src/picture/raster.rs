//! SVG to pixels.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::lettering::outline_text;
use super::{Encoded, EncoderError};

/// A quarter of a gigabyte. Only a name as long as a book comes near it.
const MAX_PIXELS: u64 = 1 << 26;

/// A picture with no side past `longest_doubled` is drawn at twice its size, for sharp screens.
pub(super) fn render(svg: &str, longest_doubled: u32) -> Result<Pixmap, EncoderError> {
    let tree = Tree::from_str(&outline_text(svg)?, &Options::default(), &Resolvers::default())?;
    let (width, height) = tree.size().to_int_size().dimensions();
    let zoom = if width.max(height) <= longest_doubled { 2 } else { 1 };
    let fits = u64::from(width) * u64::from(height) <= MAX_PIXELS;
    let pixmap = fits.then(|| Pixmap::new(width * zoom, height * zoom)).flatten();
    let mut pixmap = pixmap.ok_or("the picture has too many pixels, but an SVG takes any size")?;
    resvg::render(&tree, Transform::from_scale(zoom as f32, zoom as f32), &mut pixmap.as_mut());
    Ok(pixmap)
}

pub(super) fn png(svg: &str) -> Encoded {
    Ok(render(svg, 1500)?.encode_png()?)
}
