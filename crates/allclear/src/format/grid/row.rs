//! The cells of one row.

use unicode_segmentation::UnicodeSegmentation;

use crate::Size;

const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
/// Two of these with nothing between them are an empty cell. Spaces may repeat freely.
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) text: &'a str,
}

pub(super) fn is_separator(mark: char) -> bool {
    mark.is_whitespace() || DELIMITERS.contains(&mark) || QUOTES.contains(&mark)
}

/// `true`, `on` or `yes` or their opposites, and a digit as a program prints floats: `1.`, `1.0`, `1.0e+00`.
pub(super) fn spelled_value(field: &str) -> Option<u8> {
    let whole_part = || {
        let (digit, fraction) = field.split_at_checked(1)?;
        let exponent = fraction.strip_prefix('.')?.trim_start_matches('0');
        ["", "e+00", "E+00"].contains(&exponent).then(|| digit.parse().ok())?
    };
    let truth = ["false", "true", "off", "on", "no", "yes"]
        .iter()
        .position(|word| word.eq_ignore_ascii_case(field));
    truth.map(|truth| truth as u8 % 2).or_else(whole_part)
}

impl<'a> Row<'a> {
    pub(super) fn fields(self) -> impl Iterator<Item = &'a str> + Clone {
        self.text.split(is_separator).filter(|field| !field.is_empty())
    }

    pub(super) fn is_quoted(self) -> bool {
        self.text.contains(QUOTES)
    }

    /// Whether the cells have separators between them. With `wide` numbers, one delimiter says so.
    pub(super) fn is_separated(self, wide: bool) -> bool {
        let mut fields = self.fields();
        let is_word = fields.next().is_some_and(|first| {
            first.starts_with(char::is_alphabetic) && spelled_value(first).is_some()
        });
        is_word || fields.next().is_some() || (wide && self.text.contains(DELIMITERS))
    }

    /// `wide` says that a number may have several digits.
    pub(super) fn cells(self, wide: bool) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let only = self.fields().next().unwrap_or_default();
        if self.is_separated(wide) {
            Box::new(self.fields())
        } else if only.is_ascii() {
            Box::new((0..only.len()).map(move |at| &only[at..=at]))
        } else {
            Box::new(only.graphemes(true))
        }
    }

    /// How many empty cells come first, and the first empty cell between two that are not.
    pub(super) fn gaps(self) -> (usize, Option<&'a str>) {
        // A literal's row may run over several lines, and be indented with tabs.
        if self.text.contains('\n') {
            return (0, None);
        }
        let is_empty = |piece: &&str| piece.chars().all(is_separator);
        let pieces = self.text.trim_end_matches(is_separator).split(DELIMITERS);
        (pieces.clone().take_while(is_empty).count(), pieces.skip_while(is_empty).find(is_empty))
    }

    /// The size that the row would give as a size line: `5`, `5 7` or `5x7`.
    pub(super) fn as_size(self) -> Option<Size> {
        let sides = self
            .text
            .split(|mark| is_separator(mark) || "xX×".contains(mark))
            .filter(|side| !side.is_empty());
        let number = |side: &str| {
            side.parse().ok().filter(|_| side.starts_with(|digit| ('1'..='9').contains(&digit)))
        };
        match sides.take(3).map(number).collect::<Option<Vec<usize>>>()?[..] {
            [side] if !self.text.contains(['x', 'X', '×']) => Some(Size::new(side, side)),
            [rows, cols] => Some(Size { rows, cols }),
            _ => None,
        }
    }
}
