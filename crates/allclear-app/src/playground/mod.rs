//! What the playground's page asks for, whether a server or the browser itself answers.
//!
//! The page knows no rules and this side keeps no game: each request holds a puzzle and its moves.
//! An error is for the page to show, in the words of [`explain`].

mod advice;
mod generate;
mod open;
#[cfg(feature = "svg")]
mod picture;
mod position;
mod view;

pub use advice::explain;
pub use generate::{NEW_PUZZLE_TIME, NewPuzzle, NewPuzzleRequest, new_puzzle};
pub use open::{MOST_PUZZLES, Opened, open};
#[cfg(feature = "svg")]
pub use picture::{PICTURE_TIME, PictureRequest, picture};
pub use position::{Position, SEARCH_TIME, SearchReply, check_size, search};
pub use view::{View, view};
