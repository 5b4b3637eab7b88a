//! What lines and tokens mean alike in every format.

/// Where `part`, which must be a slice of `whole`, begins in it.
pub(in crate::format) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

#[inline]
pub(in crate::format) fn is_fence(line: &str) -> bool {
    matches!(line.trim_ascii_start().as_bytes(), [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..])
}

/// The trimmed lines of a line-by-line format, less blank lines, code fences and comments.
pub(in crate::format) fn content_lines(text: &str) -> impl Iterator<Item = &str> {
    let is_content = |line: &&str| {
        !line.is_empty() && !is_fence(line) && !line.starts_with('#') && !line.starts_with("//")
    };
    text.lines().map(str::trim).filter(is_content)
}

/// A token, short enough to quote in a message.
pub(in crate::format) fn quoted(token: &str) -> String {
    let shown: String = token.chars().take(24).collect();
    format!("`{shown}{}`", if shown.len() < token.len() { "..." } else { "" })
}
