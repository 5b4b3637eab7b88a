//! Bare grids that could mean two puzzles are refused, and the remedy settles them.

use super::{assert_fault, flags, level, read};

const SQUARE: &str = r#"{"kind":"panel","grid":["0001","1010","1111","1010"]}"#;

#[test]
fn each_doubt_has_a_remedy_that_works() {
    for (text, place, advice, remedy) in [
        ("0001101011111010", "1:1:", "`size: 4x4`", "size=4x4"),
        ("[0,0,0,1,1,0,1,0,1,1,1,1,1,0,1,0]", "1:1:", "`size: 4x4`", "size=4x4"),
        ("0001\n\n1010\n\n1111\n\n1010", "3:1:", "`size: 4x4`", "size=4x4"),
        ("0001\n1010\n\n1111\n1010", "4:1:", "`size: 4x4`", "size=4x4"),
        ("0001\n\n1010\n1111\n1010", "3:1:", "`size: 4x4`", "size=4x4"),
        ("0001\n1010\n\n1111\n\n1010", "4:1:", "`size: 4x4`", "size=4x4"),
        ("0,0,0,1\n1,0,1,0\n1,1,1,1\n,,,\n1,0,1,0", "5:1:", "`size: 4x4`", "size=4x4"),
        ("0,1,2,3\n0,0,0,1\n1,0,1,0\n1,1,1,1\n1,0,1,0", "1:1:", "`header: yes|no`", "header=yes"),
        ("1 2 3 4\n0 0 0 1\n1 0 1 0\n1 1 1 1\n1 0 1 0", "1:1:", "`header: yes|no`", "header=yes"),
    ] {
        assert_fault(text, &flags(""), place, advice);
        assert_eq!(read(text.as_bytes(), &flags(remedy)), [SQUARE], "{text}");
    }
}

#[test]
fn a_line_that_cuts_a_board_of_any_shape_is_refused() {
    for text in [
        "0,0,1\n1,0,1\n,,\n1,1,1\n1,0,0",
        "000111\n101010\n\n111100\n101000\n\n110011\n100001",
        "@..#\n##..\n#...\n\n.#..\n..#.",
        "@..\n\n##.\n\n#..",
        "0001\n\n1]10\n1010\n1111",
        "010\n\n1101\n\n100",
        "1001\n0011\n\n100\n0001\n0110",
        "0001\n1010\n\n0001\n1010\n\n0001\n1010",
        ",0,1,2\n\n0,0,1,0\n1,1,1,1\n2,0,1,0",
    ] {
        assert_fault(text, &flags(""), "", "blank line or empty row");
    }
}

#[test]
fn a_size_above_double_spaced_rows_is_no_count_of_single_rows() {
    let text = b"4\n\n0001\n\n1010\n\n1111\n\n1010";
    let items = read(&text[..], &flags(""));
    assert!(items[0].contains("`size: 4x4`") && !items.concat().contains('{'), "{items:?}");
    assert_eq!(read(&text[..], &flags("size=4x4")), [SQUARE]);
}

#[test]
fn a_count_that_could_be_a_row_is_refused() {
    let text = format!("100\n{}", "010\n111\n010\n".repeat(100));
    assert_fault(&text, &flags(""), "1:1:", "a count of boards or the first row");
    assert_eq!(read(text.as_bytes(), &flags("size=3x3")).len(), 100);
    assert_eq!(read(text.as_bytes(), &flags("size=301x3")).len(), 1);
}

#[test]
fn a_slip_in_a_batch_costs_only_its_own_board() {
    let text = "010\n111\n010\n\n".repeat(2) + "010\n\n111\n010\n\n010\n111\n010";
    let are_boards: Vec<_> =
        read(text.as_bytes(), &flags("")).iter().map(|item| item.starts_with('{')).collect();
    assert_eq!(are_boards, [true, true, false, true]);
}

#[test]
fn boards_that_cannot_be_one_are_read_apart() {
    for (text, given, count) in [
        ("0001\n1010\n1100\n\n".repeat(3), "", 3),
        ("0,1\n1,1\n,\n".repeat(2), "", 2),
        ("0,1,1\n1,1,0\n1,1,1\n,,\n".repeat(3), "", 3),
        ("0001\n1010\n\n".repeat(2), "size=2x4", 2),
        ("3\n".to_owned() + &"110\n011\n101\n".repeat(2), "size=2x3", 3),
        ("0001\n\n".repeat(4), "size=1x4", 4),
        ("010111010\n\n".repeat(2), "size=3x3", 2),
        ("First\n0001\n1010\n\nSecond\n1111\n1010".to_owned(), "", 2),
        ("A,B\n0,1\n1,1\n\nA,B\n0,1\n1,1\n1,0".to_owned(), "", 2),
        ("@..#\n##..\n\n".repeat(2), "", 2),
        ("010\n111\n010\n\n011\n110\n101\n000\n\n@..\n##.\n#..".to_owned(), "", 3),
        ("010\n111\n010\n\n0110\n1001".to_owned(), "", 2),
        ("[[0,1,0,1,1,1,0,1,0]]".to_owned(), "", 1),
        ("010111010".to_owned(), "size=1x9", 1),
    ] {
        let items = read(text.as_bytes(), &flags(given));
        assert!(
            items.len() == count && items.iter().all(|item| item.starts_with('{')),
            "{text}: {items:?}"
        );
    }
}

#[test]
fn a_column_that_counts_up_is_an_index_only_under_a_header_that_says_so() {
    let three = r#"{"kind":"panel","grid":["000","110","211"],"states":3}"#;
    assert_fault("A,B,C\n0,0,0\n1,1,0\n2,1,1", &flags("states=3"), "1:1:", "an index or lights");
    for text in ["id,B,C\n1,0,0\n0,1,0", "row,col\n0,1\n0,0\n1,1"] {
        assert_fault(text, &flags(""), "1:1:", "an index or lights");
    }
    for text in ["0,0,0\n1,1,0\n2,1,1", "[[0,0,0],[1,1,0],[2,1,1]]"] {
        assert_fault(text, &flags(""), "", "`states`");
        assert_eq!(read(text.as_bytes(), &flags("states=3")), [three], "{text}");
    }
    let indexed = read(&b"id,B,C\n0,0,0\n1,1,0\n2,1,1"[..], &flags("states=3"));
    assert_eq!(indexed, [r#"{"kind":"panel","grid":["00","10","11"],"states":3}"#]);
}

#[test]
fn a_row_that_counts_up_over_a_square_may_be_a_header_even_within_the_states() {
    let text = "0,1,2\n1,0,1\n2,1,1\n0,0,2";
    assert_fault(text, &flags("states=3"), "1:1:", "`header: yes|no`");
    let rows = |given| read(text.as_bytes(), &flags(given))[0].matches("\",\"").count();
    assert_eq!(rows("states=3 header=no"), rows("states=3 header=yes") + 1);
}

#[test]
fn a_start_and_a_goal_make_one_puzzle() {
    let pair = r#"{"kind":"panel","grid":["011","100"],"goal":["1?0","001"]}"#;
    for text in [
        "start:\n011\n100\ngoal:\n1?0\n001\n",
        "Start\n\n011\n100\n\nGoal\n\n1?0\n001\n",
        "start:,,\n0,1,1\n1,0,0\n,,\ngoal:,,\n1,?,0\n0,0,1\n",
        "**Start:**\n011\n100\n**Goal:**\n1?0\n001\n",
        "011/100\ngoal:\n1?0/001\n",
    ] {
        assert_eq!(level(text, &flags("")).name, None, "{text}");
        assert_eq!(read(text.repeat(2).as_bytes(), &flags("")), [pair, pair], "{text}");
    }
    let overridden = read(&b"start:\n01\n10\ngoal:\n11\n00"[..], &flags("goal=on"));
    assert_eq!(overridden, [r#"{"kind":"panel","grid":["01","10"],"goal":"on"}"#]);
}

#[test]
fn a_bad_start_or_goal_costs_one_error() {
    for (text, place, cause) in [
        ("start:\n011\n100\ngoal:\n10\n01", "5:1:", "each of 6 lights, but has 4"),
        ("start:\n011\n100\ngoal:\n102\n001", "5:3:", "the goal has a 2"),
        ("start:\n011\n10\n111\ngoal:\n100\n001\n111", "3:3:", "found 2"),
        ("start:\n@#\n..\ngoal:\n##\n..", "2:1:", "does not apply to a land"),
        ("goal:\n100\n001\nstart:\n011\n100", "1:1:", "put it below its start"),
        ("# Initial state:\n.##\n#..\n# Target state:\n#?.\n..#", "4:1:", "write `goal:`"),
        ("start:\n01\n10\n\nWanted:\n11\n00", "5:1:", "write `goal:`"),
        ("01\n10\n\nLevel 1 goal\n11\n00", "4:1:", "write `goal:`"),
        ("Easy:\n01\n10\nFinal:\n11\n00", "4:1:", "write `goal:`"),
        ("01\n10\ngoal:\n11\n00\ngoal:\n11\n00", "6:1:", "no start"),
    ] {
        assert_fault(text, &flags(""), place, cause);
    }
}
