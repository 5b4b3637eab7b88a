//! What an RLE file says about its pattern: the size, the rule, and Golly's bounded grids.

use crate::PuzzleError;
use crate::Size;
use crate::format::text::LineSpan;
use crate::geometry::Offset;
use crate::land::{Land, Rule};

/// A rule as Golly writes it, such as `B3/S23:T10,8`.
#[derive(Clone, Copy, Default)]
pub(super) struct Universe {
    pub(super) rule: Rule,
    /// Whether cells have the extra states of `LifeHistory`, of which the odd ones are alive.
    pub(super) has_history: bool,
    /// The size of a plane with edges, or of a torus.
    pub(super) bounds: Option<Size>,
    pub(super) wrap: bool,
}

impl Universe {
    pub(super) fn parse(line: LineSpan<'_>) -> Result<Self, PuzzleError> {
        let text = line.text.trim_start_matches([' ', '\t', '=']).trim_end_matches([',', ' ']);
        let (name, bounds) =
            text.split_once(':').map_or((text, None), |(name, bounds)| (name, Some(bounds)));
        let lower_case = name.trim().to_ascii_lowercase();
        let plain = lower_case.strip_suffix("history");
        let rule = plain.unwrap_or(name).parse::<Rule>();
        let mut universe = Self {
            rule: rule.map_err(|error| error.at_offset(line.part(name).at))?,
            has_history: plain.is_some(),
            ..Self::default()
        };
        if let Some(bounds) = bounds.map(|bounds| line.part(bounds)) {
            let size = bounds.text.strip_prefix(['P', 'p', 'T', 't']).and_then(|sides| {
                let (cols, rows) = sides.split_once(',').unwrap_or((sides, sides));
                Some(Size::new(rows.trim().parse().ok()?, cols.trim().parse().ok()?))
            });
            let size = size.ok_or_else(|| {
                bounds.expected("a plane such as `P10,8` or a torus such as `T10,8`")
            })?;
            size.check("land", Land::MAX_SIDE).map_err(|error| error.at_offset(bounds.at))?;
            (universe.bounds, universe.wrap) = (Some(size), bounds.text.starts_with(['T', 't']));
        }
        Ok(universe)
    }
}

/// Reads a line such as `x = 3, y = 2, rule = B3/S23`. It gives the size, where a side of 0 is
/// one that is not given, and the text of the rule.
pub(super) fn header(line: LineSpan<'_>) -> Result<(Size, Option<LineSpan<'_>>), PuzzleError> {
    let split = ["rule", "Rule", "RULE"].iter().find_map(|key| line.text.split_once(key));
    let side = |key: &str| {
        split.map_or(line.text, |(sides, _)| sides).split(',').find_map(|field| {
            field.trim().strip_prefix(key)?.trim_start().strip_prefix('=')?.trim().parse().ok()
        })
    };
    let size = side("y").zip(side("x")).map(|(rows, cols)| Size { rows, cols });
    let size = size.ok_or_else(|| line.expected("a header such as `x = 5, y = 5`"))?;
    Size::new(size.rows.max(1), size.cols.max(1))
        .check("land", Land::MAX_SIDE)
        .map_err(|error| error.at_offset(line.at))?;
    Ok((size, split.map(|(_, rule)| line.part(rule))))
}

/// The position in a line such as `#CXRLE Pos=-2,-1 Gen=7`, from the centre of the grid.
pub(super) fn position(line: LineSpan<'_>) -> Option<Result<Offset, PuzzleError>> {
    let numbers = line.text.split_whitespace().find_map(|field| field.strip_prefix("Pos="))?;
    let number = |text: &str| text.parse::<i16>().ok().map(isize::from);
    let position = numbers.split_once(',').and_then(|(x, y)| number(y).zip(number(x)));
    Some(position.ok_or_else(|| line.part(numbers).expected("a position such as `-2,-1`")))
}
