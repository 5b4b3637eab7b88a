//! The jobs of the playground's page.
//!
//! The page knows no rules and this side keeps no game, so a request holds the moves made so far.

mod act;
mod generate;
mod known;
mod picture;
mod plan;
mod position;
mod rules;
mod search;
mod sentences;
mod steps;
mod typed;
mod view;

pub use generate::NewPuzzleRequest;
pub use picture::PictureRequest;
pub use position::check_size;
pub use rules::RulesRequest;
pub use search::SearchRequest;
pub(crate) use sentences::bounds;
pub use steps::StepsRequest;
pub use typed::{StartRequest, start_of};
pub use view::ViewRequest;
