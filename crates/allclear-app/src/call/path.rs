//! A place in a value's JSON, which its user has never seen, as the subscripts that lead there.

use std::fmt::Write;

enum Step {
    Index(usize),
    Key(String),
}

/// Such as `grid[2][0]`, for the character of this column. It is empty outside any member.
pub(super) fn path_to(json: &str, column: usize) -> String {
    let (mut steps, mut marks) = (Vec::new(), (1..).zip(json.chars()));
    while let Some((at, mark)) = marks.next().filter(|&(at, _)| at <= column) {
        match (mark, steps.last_mut()) {
            ('[', _) if at < column => steps.push(Step::Index(0)),
            ('{', _) if at < column => steps.push(Step::Key(String::new())),
            (']' | '}', _) => drop(steps.pop()),
            (',', Some(Step::Index(index))) if at < column => *index += 1,
            (',', Some(Step::Key(key))) if at < column => key.clear(),
            ('"', last) => {
                let text = rest_of_string(marks.by_ref().map(|(_, mark)| mark));
                if let Some(Step::Key(key)) = last
                    && key.is_empty()
                {
                    *key = text;
                }
            }
            _ => {}
        }
    }
    steps.iter().fold(String::new(), |mut path, step| {
        let _ = match step {
            Step::Index(index) => write!(path, "[{index}]"),
            // The reader blames this key for what the whole document lacks.
            Step::Key(key) if key == "kind" => Ok(()),
            Step::Key(key) if path.is_empty() => write!(path, "{key}"),
            Step::Key(key) => write!(path, ".{key}"),
        };
        path
    })
}

fn rest_of_string(marks: impl Iterator<Item = char>) -> String {
    let mut is_escaped = false;
    let is_inside = |&mark: &char| {
        let was_escaped = std::mem::take(&mut is_escaped);
        is_escaped = mark == '\\' && !was_escaped;
        mark != '"' || was_escaped
    };
    marks.take_while(is_inside).collect()
}
