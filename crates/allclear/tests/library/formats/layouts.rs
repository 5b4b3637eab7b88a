//! However a batch of boards is laid out, no board is read that is not in it.

use std::ops::RangeInclusive;

use allclear::Size;
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{flags, read};
use crate::random::{self, Random};

struct Batch {
    size: Size,
    boards: Vec<Vec<String>>,
}

impl Batch {
    /// Some of the counts look like rows, and others like sizes.
    fn new(random: &mut Random, sides: RangeInclusive<usize>) -> Self {
        let count = *[1, 1, 2, 2, 3, 4, 5, 6, 10, 11, 100].choose(random).unwrap();
        let size = random::size(random, sides.clone(), sides);
        let mut row = || (0..size.cols).map(|_| *['0', '1'].choose(random).unwrap()).collect();
        Self { size, boards: (0..count).map(|_| (0..size.rows).map(|_| row()).collect()).collect() }
    }

    fn documents(&self) -> Vec<String> {
        let document = |rows| format!(r#"{{"kind":"panel","grid":{}}}"#, serde_json::json!(rows));
        self.boards.iter().map(document).collect()
    }

    /// Something always tells where one board ends, or else the text would be one tall board.
    fn laid_out(&self, random: &mut Random) -> String {
        let Size { rows, cols } = self.size;
        let (has_titles, has_blanks) = (random.random_bool(0.3), random.random_bool(0.6));
        let between_cells = *["", "", " ", ",", "\t"].choose(random).unwrap();
        let between_rows = *["\n", "\n", "\n", "/"].choose(random).unwrap();
        let size_line = match random.random_range(0..6) {
            0 if rows == cols => format!("{rows}\n"),
            1 => format!("{rows} {cols}\n"),
            2 => format!("{rows}x{cols}\n"),
            _ => String::new(),
        };
        let is_parted = has_titles || has_blanks || !size_line.is_empty() || between_rows == "/";
        let has_count = !is_parted || random.random_bool(0.4);
        let mut text = if has_count { format!("{}\n", self.boards.len()) } else { String::new() };
        let cells =
            |row: &String| row.split_inclusive(|_| true).collect::<Vec<_>>().join(between_cells);
        for (number, board) in (1..).zip(&self.boards) {
            let title = if has_titles { format!("Level {number}:\n") } else { String::new() };
            let board = board.iter().map(cells).collect::<Vec<_>>().join(between_rows);
            text += &[title.as_str(), &size_line, &board, if has_blanks { "\n\n" } else { "\n" }]
                .concat();
        }
        text
    }
}

fn is_board(item: &str) -> bool {
    item.starts_with('{')
}

proptest! {
    #![proptest_config(random::config(600))]

    #[test]
    fn a_batch_reads_as_itself_or_is_refused_and_its_size_settles_it(seed: u64) {
        let random = &mut random::seeded(seed);
        let batch = Batch::new(random, 2..=6);
        let (text, meant) = (batch.laid_out(random), batch.documents());
        let items = read(text.as_bytes(), &flags(""));
        prop_assert!(items.iter().filter(|item| is_board(item)).all(|item| meant.contains(item)), "{:?}", text);
        prop_assert!(items == meant || !items.iter().all(|item| is_board(item)), "{:?}", text);
        prop_assert_eq!(read(text.as_bytes(), &flags(&format!("size={}", batch.size))), meant, "{:?}", text);
    }

    #[test]
    fn a_slip_in_a_cell_is_an_error_and_makes_no_other_board(seed: u64, slip in "[Olx2]?|11") {
        let random = &mut random::seeded(seed);
        let mut batch = Batch::new(random, 3..=6);
        let meant = batch.documents();
        // The first lines are those that are most easily taken for something else.
        let board = if random.random_bool(0.5) { 0 } else { random.random_range(0..meant.len()) };
        let (row, col) = (random.random_range(0..batch.size.rows), random.random_range(0..batch.size.cols));
        batch.boards[board][row].replace_range(col..=col, &slip);
        let text = batch.laid_out(random);
        let items = read(text.as_bytes(), &flags(""));
        prop_assert!(!items.iter().all(|item| is_board(item)), "{:?}", text);
        prop_assert!(items.iter().filter(|item| is_board(item)).all(|item| meant.contains(item)), "{:?}", text);
    }

    #[test]
    fn a_remark_beside_a_row_makes_no_other_board(seed: u64, remark in "(<- )?((top|row|thanks|I am|is|stuck,|help!) ){0,7}here") {
        let random = &mut random::seeded(seed);
        let batch = Batch::new(random, 3..=6);
        let mut lines: Vec<_> = batch.laid_out(random).lines().map(str::to_owned).collect();
        let is_row = |line: &&mut String| !line.starts_with('L') && line.matches(['0', '1']).count() >= batch.size.cols;
        let mut rows: Vec<_> = lines.iter_mut().skip((batch.boards.len() == 100).into()).filter(is_row).collect();
        let at = *[0, rows.len() - 1, random.random_range(0..rows.len())].choose(random).unwrap();
        *rows[at] = if random.random() { format!("{} {remark}", rows[at]) } else { format!("{remark} {}", rows[at]) };
        let (text, meant) = (lines.join("\n"), batch.documents());
        let items = read(text.as_bytes(), &flags(""));
        prop_assert!(!items.iter().all(|item| is_board(item)), "{:?}", text);
        prop_assert!(items.iter().filter(|item| is_board(item)).all(|item| meant.contains(item)), "{:?}", text);
    }
}
