//! Files that are near to a format, or to none, and are refused whole and by name.

use super::text::{is_fence, offset};
use crate::{ErrorKind, PuzzleError};

const SAVE_AS_RLE: &str = "which is not read; save the pattern as RLE";
const SAVE_AS_EDGES: &str = "which is not read; save the graph as a list of edges, or as graph6";

/// Each entry has the text that such a file begins with, its name, and the advice to give.
const SIGNATURES: [(&str, &str, &str); 10] = [
    ("#Life 1.05", "a Life 1.05 file", SAVE_AS_RLE),
    ("#Life 1.06", "a Life 1.06 file", SAVE_AS_RLE),
    ("#MCell", "an MCell file", SAVE_AS_RLE),
    ("[M2]", "a macrocell file", SAVE_AS_RLE),
    ("%%MatrixMarket", "a Matrix Market file", "which is not read; write out the whole matrix"),
    ("*Vertices", "a Pajek file", SAVE_AS_EDGES),
    ("*vertices", "a Pajek file", SAVE_AS_EDGES),
    ("% bip ", "a bipartite graph of KONECT's", "whose two sides share numbers; renumber one"),
    ("graph [", "a GML file", SAVE_AS_EDGES),
    (
        "SAVEFILE:",
        "a save file of Simon Tatham's puzzles",
        "which is not read; paste Flip's game ID, from Game > Specific",
    ),
];

/// Only this much of the opening is searched for control characters.
const SAMPLE_CHARACTERS: usize = 1 << 12;

/// Refuses such a file by its `opening`, which is as much of the input as has arrived.
pub(super) fn refuse(opening: &str) -> Result<(), PuzzleError> {
    if is_binary(opening) && is_picture(opening) {
        return Err(PuzzleError::new(
            ErrorKind::Unreadable,
            "this is a picture; read its board with `scan`",
        ));
    }
    if is_binary(opening) {
        return Err(PuzzleError::new(
            ErrorKind::Unreadable,
            "this file is not text, or is in an unusual encoding; save it as UTF-8 text",
        ));
    }
    let mut lines = opening.lines().map(str::trim);
    let Some(first) = lines.find(|line| !line.is_empty() && !is_fence(line)) else { return Ok(()) };
    match SIGNATURES.iter().find(|(signature, ..)| first.starts_with(signature)) {
        Some((_, name, advice)) => {
            Err(PuzzleError::syntax_at(offset(opening, first), format!("this is {name}, {advice}")))
        }
        None => Ok(()),
    }
}

/// Whether a file that is no text begins as a PNG, a JPEG or a WebP does. Its first bytes have been
/// decoded, so a JPEG is known by the name of the first segment.
fn is_picture(opening: &str) -> bool {
    let start: String = opening.chars().take(20).collect();
    ["PNG", "JFIF", "Exif", "WEBP"].iter().any(|name| start.contains(name))
}

/// A tenth of random bytes are control characters. Text may have a stray one, or zeros at its end.
fn is_binary(opening: &str) -> bool {
    let unpadded = Some(opening.trim_end_matches('\0')).filter(|text| !text.is_empty());
    let sample = unpadded.unwrap_or(opening).chars().take(SAMPLE_CHARACTERS);
    let is_control =
        |mark: &char| matches!(mark, '\0'..='\x08' | '\x0e'..='\x1a' | '\x1c'..='\x1f');
    sample.clone().filter(is_control).count() > 1 + sample.count() / 100
}
