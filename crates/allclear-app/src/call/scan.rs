//! The call that reads a picture, and so has no puzzle to begin with.

use super::options::CommonOptions;
use super::{Call, Language};
use crate::scan::{ScanRequest, Scanned, Shot};
use crate::{Input, Need, Result};

/// Reads the board in a picture. `options` is the JSON of one flat object, as for any [`Call`].
pub fn scan(language: &'static Language, shot: Shot<'_>, options: &str) -> Result<Scanned> {
    let (options, own) = CommonOptions::parse(language, options)?;
    let request: ScanRequest = own.parse()?;
    let call = Call { language, options, request: None };
    let board = |_| call.read_one(Input::Value("null"), Need::Board, &mut |_| {});
    let like = call.options.like.as_ref().map(board).transpose()?;
    request.run(shot, like.as_ref(), &call.options.settings)
}
