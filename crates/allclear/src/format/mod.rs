//! Puzzles from text, and back.
//!
//! A [`Reader`] takes bytes as they were saved or pasted, works out their [`Format`], and yields
//! each puzzle or the line, column and cause of its fault. [`read_value`] takes a program's own
//! lists and documents, and [`write()`] goes the other way.
//!
//! ```
//! use allclear::format::{Options, Reader};
//!
//! let pasted = "Level 1\r\n0;1;0\r\n1;1;1\r\n\r\nLevel 2\r\n0;1;0\r\n1;1\r\n";
//! let mut reader = Reader::new(pasted.as_bytes(), Options::default());
//! assert!(reader.next().unwrap().is_ok());
//! let error = reader.next().unwrap().unwrap_err();
//! assert_eq!(error.to_string(), "line 7, column 4: expected a row of 3 cells, found 2");
//! ```

mod bare;
mod contest;
mod detect;
mod document;
mod draft;
mod drawing;
mod entry;
mod foreign;
mod grid;
mod life;
mod list;
mod name;
mod options;
mod program;
mod reader;
mod scramble;
mod seen;
mod settings;
mod starts;
mod text;
mod value;
mod wiring;
mod write;

pub use entry::{Entry, Note};
pub use name::Format;
pub use program::{from_json, read_value};
pub use reader::Reader;
pub use settings::{Options, Scope, Setting};
pub use text::{MAX_INPUT_BYTES, read_text};
pub use value::{Buttons, Neighbourhood, States, Values};
pub use write::{WriteError, write};
