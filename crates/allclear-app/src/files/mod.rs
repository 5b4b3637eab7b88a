//! The files that allclear writes. Each is replaced whole or not at all.

mod checkpoint;
mod draft;
mod record;

pub use checkpoint::{CheckpointError, CheckpointFile};
pub use draft::Draft;
pub use record::Record;
