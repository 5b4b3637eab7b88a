//! A column of a value's JSON, which its user has never seen, as the subscripts that lead there.

use serde_json::{Deserializer, Value};

/// Such as `grid[2][0]`, for the character of this column. There is none outside any member.
pub(super) fn path_to(json: &str, column: usize) -> Option<String> {
    // JSON has this character nowhere, so the parser stops at it and tells where it was.
    let spoiled: String = json.chars().take(column - 1).chain(['\0']).collect();
    let parser = &mut Deserializer::from_str(&spoiled);
    let path = serde_path_to_error::deserialize::<_, Value>(parser).err()?.path().to_string();
    // A path is `.` at the top level, and ends in `?` inside a key.
    Some(path.trim_end_matches(['.', '?']).to_owned()).filter(|path| !path.is_empty())
}
