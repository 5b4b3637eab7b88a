//! The input as text. Every format reads through this.

mod decode;
mod lines;
mod stream;

pub(super) use decode::STRAY_BYTE;
pub(super) use lines::{
    LineSpan, content_lines, is_content, is_fence, offset, quoted, usual_width, whole_number,
    whole_part, without_selector,
};
pub use stream::{MAX_INPUT_BYTES, read_text};
pub(super) use stream::{Stream, Text};
