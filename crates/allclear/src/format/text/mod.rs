//! The input as text. Every format reads through this.

mod decode;
mod lines;
mod stream;

pub(super) use lines::{content_lines, is_fence, offset, quoted};
pub(super) use stream::Text;
pub use stream::{MAX_INPUT_BYTES, read_text};
