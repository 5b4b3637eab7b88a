//! From a picture's file to its pixels, the right way up.

use std::fmt::Display;
use std::io::Cursor;

use allclear::{ErrorKind, PuzzleError};
use allclear_scan::Picture;
use imagesize::ImageType;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::{MAX_FILE_BYTES, check_size, picture};
use crate::Result;

/// Rows of pixels from the top, with one byte for each of grey or red, green and blue, and any alpha.
struct Decoded {
    width: usize,
    height: usize,
    bytes: Vec<u8>,
    /// The file's Exif data.
    exif: Option<Vec<u8>>,
}

/// The picture in a PNG, JPEG or WebP file. Of an animation, it is the first frame.
pub(super) fn decode(file: &[u8]) -> Result<Picture> {
    if file.len() > MAX_FILE_BYTES {
        let message = format!("the file is longer than the limit of {} MiB", MAX_FILE_BYTES >> 20);
        return Err(PuzzleError::new(ErrorKind::TooLarge, message));
    }
    let decoded = match imagesize::image_type(file) {
        Ok(ImageType::Png) => png(file),
        Ok(ImageType::Jpeg) => jpeg(file),
        Ok(ImageType::Webp) => webp(file),
        _ => Err(PuzzleError::new(
            ErrorKind::Unreadable,
            "this is not a PNG, JPEG or WebP picture; save it as one",
        )),
    }?;
    let (width, height, rgba) = decoded.upright();
    picture(width, height, &rgba)
}

fn damaged<Cause: Display>(format: &str) -> impl Fn(Cause) -> PuzzleError {
    move |cause| {
        let cause = cause.to_string();
        let cause = cause.trim().trim_matches('"');
        PuzzleError::new(
            ErrorKind::Unreadable,
            format_args!("this {format} file is damaged: {cause}"),
        )
    }
}

fn png(file: &[u8]) -> Result<Decoded> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged("PNG"))?;
    check_size(header.width as usize, header.height as usize)?;

    let mut reader = decoder.read_info().map_err(damaged("PNG"))?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut bytes).map_err(damaged("PNG"))?;
    bytes.truncate(frame.buffer_size());
    let exif = reader.info().exif_metadata.as_ref().map(|exif| exif.to_vec());
    Ok(Decoded { width: frame.width as usize, height: frame.height as usize, bytes, exif })
}

fn jpeg(file: &[u8]) -> Result<Decoded> {
    // Unless it is strict, the decoder fills what is missing of a file with grey.
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(u16::MAX.into())
        .set_max_height(u16::MAX.into())
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(file), options);
    decoder.decode_headers().map_err(damaged("JPEG"))?;
    let (width, height) = decoder.output_dimensions().unwrap_or_default();
    check_size(width, height)?;

    let bytes = decoder.decode().map_err(damaged("JPEG"))?;
    Ok(Decoded { width, height, bytes, exif: decoder.exif().cloned() })
}

fn webp(file: &[u8]) -> Result<Decoded> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(file)).map_err(damaged("WebP"))?;
    let (width, height) = (decoder.dimensions().0 as usize, decoder.dimensions().1 as usize);
    check_size(width, height)?;

    decoder.set_memory_limit(MAX_FILE_BYTES);
    let mut bytes = vec![0; decoder.output_buffer_size().unwrap_or_default()];
    decoder.read_image(&mut bytes).map_err(damaged("WebP"))?;
    let exif = decoder.exif_metadata().map_err(damaged("WebP"))?;
    Ok(Decoded { width, height, bytes, exif })
}

impl Decoded {
    /// Exif's number for how the camera was held. Like a browser, this passes over damaged Exif data.
    fn orientation(&self) -> Option<u32> {
        let data = self.exif.as_deref()?;
        let data = data.strip_prefix(b"Exif\0\0").unwrap_or(data).to_vec();
        let exif = exif::Reader::new().continue_on_error(true).read_raw(data);
        let exif = exif.or_else(|error| error.distill_partial_result(drop)).ok()?;
        exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
    }

    /// The width, the height and the RGBA pixels of the picture as it is meant to be seen.
    fn upright(self) -> (usize, usize, Vec<u8>) {
        let orientation = self.orientation().unwrap_or(1);
        let Self { width, height, bytes, .. } = self;
        let is_transposed = matches!(orientation, 5..=8);
        let is_mirrored = matches!(orientation, 2 | 3 | 7 | 8);
        let is_upside_down = matches!(orientation, 3 | 4 | 6 | 7);
        let (across, down) = if is_transposed { (height, width) } else { (width, height) };

        let channels = bytes.len() / (width * height);
        let mut rgba = vec![[0; 4]; width * height];
        for (y, row) in bytes.chunks_exact(width * channels).enumerate() {
            let y = if is_upside_down { height - 1 - y } else { y };
            for (x, pixel) in row.chunks_exact(channels).enumerate() {
                let x = if is_mirrored { width - 1 - x } else { x };
                rgba[if is_transposed { x * across + y } else { y * across + x }] = match *pixel {
                    [grey, alpha] => [grey, grey, grey, alpha],
                    [red, green, blue] => [red, green, blue, u8::MAX],
                    [red, green, blue, alpha] => [red, green, blue, alpha],
                    _ => [pixel[0], pixel[0], pixel[0], u8::MAX],
                };
            }
        }
        (across, down, rgba.into_flattened())
    }
}
