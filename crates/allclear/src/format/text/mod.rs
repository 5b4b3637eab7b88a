//! The input as text. Every format reads through this.

mod decode;
mod lines;
mod stream;

pub use decode::MAX_INPUT_BYTES;
pub(super) use decode::STRAY_BYTE;
pub(super) use lines::{
    LineSpan, content_lines, is_content, is_fence, offset, whole_number, whole_part,
};
pub use stream::read_text;
pub(super) use stream::{Stream, Text};
