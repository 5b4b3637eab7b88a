//! The board that new contest input is generated from.

use allclear::format::Options;
use allclear::{Kind, Level};
use allclear_app::{Result, invalid};

use crate::failure::note;

/// Contest input has a land's cells, or the pattern of a panel that goes from unlit to lit.
pub(crate) fn template(kind: Kind, options: &Options) -> Result<Level> {
    if kind == Kind::Panel && options.pattern.is_some() {
        return Err(invalid(
            "contest panels differ only in their pattern, so --format contest takes no --pattern",
        ));
    }
    let template = options.blank(kind)?;
    if options.rule.is_some() || options.wrap.is_some() || options.states.is_some() {
        note(
            "contest input has no place for --rule, --wrap or --states; give them again to read it",
        );
    }
    Ok(template)
}
