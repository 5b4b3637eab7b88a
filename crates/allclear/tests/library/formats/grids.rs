//! Bare grids.

use allclear::Size;
use allclear::format::{Options, Reader};

use super::{assert_fault, flags, notes, options, read};

const BOARD: &str = r#"{"kind":"panel","grid":["0100","1110","0101"]}"#;

#[test]
fn a_board_reads_however_it_is_written() {
    for text in [
        "0100\n1110\n0101",
        "0100/1110/0101",
        ".#..\n###.\n.#.#",
        ". * . .\n* * * .\n. * . *",
        "0\t1\t0\t0\n1\t1\t1\t0\n0\t1\t0\t1\n",
        "sep=;\nLevel 1;;;\n;;;\n;0;1;0;0\n;1;1;1;0\n;0;1;0;1\n;;;\n",
        "\"0\",\"1\",\"0\",\"0\"\n\"1\",\"1\",\"1\",\"0\"\n\"0\",\"1\",\"0\",\"1\"",
        "0.0e+00 1.0e+00 0.0e+00 0.0e+00\n1.00 1.00 1.00 0.00\n0 1 0 1",
        "FALSE,TRUE,FALSE,FALSE\nTRUE,TRUE,TRUE,FALSE\nFALSE,TRUE,FALSE,TRUE",
        "[[0, 1, 0, 0], [1, 1, 1, 0], [0, 1, 0, 1]]",
        "[[0 1 0 0]\n [1 1 1 0]\n [0 1 0 1]]",
        "[\n\t[\n\t\t0,\n\t\t1,\n\t\t0,\n\t\t0\n\t],\n\t[1,1,1,0], // middle\n\t[0,1,0,1]\n]",
        "int a[3][4] = {{0,1,0,0},{1,1,1,0},{0,1,0,1}};",
        "grid = [\n  '0100',\n  '1110',\n  '0101',\n]",
        "((False, True, False, False), (True, True, True, False), (False, True, False, True))",
        "| 0 | 1 | 0 | 0 |\n|---|---|---|---|\n| 1 | 1 | 1 | 0 |\n| 0 | 1 | 0 | 1 |",
        "3 4\n0100\n1110\n0101",
        "board = [\n [0,1,0,0], # row (1)\n # [1,1,1,1],\n [1,1,1,0],\n // [0,0,0,0],\n [0,1,0,1],\n]",
        "[\n '.#..', # top\n '###.',\n '.#.#']",
        "[['.', '#', '.', '.'], ['#', '#', '#', '.'], ['.', '#', '.', '#']]",
        ">>> print(b)\n[[0 1 0 0]\n [1 1 1 0]\n [0 1 0 1]]\n>>> ",
        "In [3]: b\nOut[3]: [[0, 1, 0, 0], [1, 1, 1, 0], [0, 1, 0, 1]]",
        "A =\n\n 0 1 0 0\n 1 1 1 0\n 0 1 0 1",
        "{\"0100\", \"1110\", \"0101\"}",
        "off on off off\non on on off\noff on off on",
        "L1\n\n#1\nNo. 1\n=== 1 ===\n2024-01-05\n第1关\n0100\n1110\n0101",
        "size = 3x4\nwrap: False # plain\n! mine\n.#..\n###.\n.#.#",
        "Level 12 (hard)\n3x4\n\n0100\n1110\n0101\nGood luck!",
        "# my board\n```text\n0100 // top\n1110  # middle row\n0101\n```\n",
        "0100\r\r\n1110\r\r\n0101\r\r\n",
        "3 4\n\n0100\n\n1110\n\n0101\n\n0 0",
        "A,B,C,D\n0,1,0,0\n1,1,1,0\n0,1,0,1",
        "Column 1;Column 2;Column 3;Column 4\n0;1;0;0\n1;1;1;0\n0;1;0;1",
        ",0,1,2,3\n0,0,1,0,0\n1,1,1,1,0\n2,0,1,0,1",
        "Unnamed: 0,0,1,2,3\n0,0,1,0,0\n1,1,1,1,0\n2,0,1,0,1",
        "id,a,b,c,d\n1,0,1,0,0\n2,1,1,1,0\n3,0,1,0,1",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",0,1,0,0\n\"2\",1,1,1,0\n\"3\",0,1,0,1",
        "   0  1  2  3\n0  0  1  0  0\n1  1  1  1  0\n2  0  1  0  1",
        "|   | A | B | C | D |\n|---|---|---|---|---|\n| a | 0 | 1 | 0 | 0 |\n| b | 1 | 1 | 1 | 0 |\n| c | 0 | 1 | 0 | 1 |",
        "/**\n * Levels\n * [[1, 1], [1, 1]]\n */\nexport const a = [\n  [0,1,0,0], /* top */\n  /* [1,1,1,1],\n */ [1,1,1,0],\n  [0,1,0,1],\n] as const;\nexport default a;",
        "# Status: solved\nLevel 1: Easy\nPress a light\nState 2\nBoard:\n0100\n1110\n0101",
        "1\n0100\n1110\n0101",
        "   left  one  two  right\n0  0  1  0  0\n1  1  1  1  0\n2  0  1  0  1",
        "row A B C D\n1 0 1 0 0\n2 1 1 1 0\n3 0 1 0 1",
        "  # indented\n  My own board here\n  0 1 0 0\n  1 1 1 0\n  0 1 0 1",
        "1)\n0100\n1110\n0101",
        "#,a,b,c,d\n1,0,1,0,0\n2,1,1,1,0\n3,0,1,0,1",
        "No.,a,b,c,d\n1,0,1,0,0\n2,1,1,1,0\n3,0,1,0,1",
        "0E+00,1E+00,0,0\n1,1,1,0\n0,1,0,1",
        "B = [[0,1,0,0],[1,1,1,0],[0,1,0,1]]\nprint(B[0])\nx = max(abs(1))\ni--;",
        "Level 1 (hard)\n((0,1,0,0), (1,1,1,0), (0,1,0,1))",
    ] {
        assert_eq!(read(text.as_bytes(), &Options::default()), [BOARD], "{text}");
    }
    for (text, lit) in [
        ("OXOO\nXXXO\nOXOX", "X"),
        ("⬛️🟨⬛⬛\n🟨🟨🟨⬛\n⬛🟨⬛️🟨", "🟨"),
        ("👍👍🏽👍👍\n👍🏽👍🏽👍🏽👍\n👍👍🏽👍👍🏽", "👍🏽"),
        ("No. 1\n. X . .\nX X X .\n. X . X", "X"),
        ("-+--\n+++-\n-+-+", "+"),
    ] {
        assert_eq!(
            read(text.as_bytes(), &options(|options| options.lit = Some(lit.to_owned()))),
            [BOARD],
            "{text}"
        );
    }
    assert_eq!(
        read(&b"010011100101"[..], &options(|options| options.size = Some(Size::new(3, 4)))),
        [BOARD]
    );
}

#[test]
fn boards_are_parted_by_blanks_titles_sizes_and_nesting() {
    for text in [
        "0100\n1110\n0101\n\n0100\n1110\n0101",
        "0100/1110/0101\n0100/1110/0101",
        "Level 1\n0100\n1110\n0101\nLevel 2\n0100\n1110\n0101",
        "3 4\n0100\n1110\n0101\n3 4\n0100\n1110\n0101\n0 0",
        "[['0100','1110','0101'],['0100','1110','0101']]",
        "2\n0100\n1110\n0101\n0100\n1110\n0101",
        "2\n0100\n1110\n0101\n\n0100\n1110\n0101",
        "2\n\n0100\n1110\n0101\n\n0100\n1110\n0101",
        "2\n3 4\n0100\n1110\n0101\n3 4\n0100\n1110\n0101",
        "2\nCase 1\n0100\n1110\n0101\nCase 2\n0100\n1110\n0101",
        "Input:\n0100\n1110\n0101\n\nInput:\n0100\n1110\n0101",
        "name: One\npar: 3\n0100\n1110\n0101\n\nname: Two\n0100\n1110\n0101",
        "ok\n0100\n1110\n0101\nHi\n0100\n1110\n0101\nend",
        "no_1\n0100\n1110\n0101\n\nno_2\n0100\n1110\n0101",
        "easy\n0100\n1110\n0101\nhard\n0100\n1110\n0101",
    ] {
        assert_eq!(read(text.as_bytes(), &Options::default()), [BOARD, BOARD], "{text}");
    }
}

#[test]
fn a_program_is_not_mined_for_boards() {
    for (text, place, cause) in [
        ("board = [[0, 1], [1, 1]]\nsteps = [(0, 1), (1, 0)]", "2:9:", "second list"),
        ("board = ((0, 1), (1, 1))\nsteps = [(0, 1), (1, 0)]", "2:9:", "second list"),
        ("board = [['X', 'O'], ['O', 'O']]; steps = [(0, 1), (1, 0)]", "1:43:", "second list"),
        ("[0, 1, 0],\n[1, 1, 1],", "2:1:", "second list"),
        ("steps = [(0, 1), (1, 0)]\n010\n111", "2:1:", "outside the list"),
        ("let b = vec![vec![0, 1], vec![1, 1]];", "1:14:", "no other code"),
        ("A = [0 1 0; 1 1 1];", "1:5:", "one row or several"),
        ("[\n 0, 1, 0,\n 1, 1, 1,\n]", "1:1:", "one row or several"),
        ("[1, , 0]", "1:5:", "an item"),
        ("['1', '0', '1']", "1:1:", "could be rows"),
    ] {
        assert_fault(text, &flags(""), place, cause);
    }
    assert_eq!(read(&b"A = [0 1 0 0; 1 1 1 0; 0 1 0 1];"[..], &flags("size=3x4")), [BOARD]);
}

#[test]
fn a_title_is_the_name() {
    let entry =
        Reader::new(&b"# Level 1\n\n010\n111"[..], Options::default()).next().unwrap().unwrap();
    assert_eq!((entry.level.name.as_deref(), entry.line), (Some("Level 1"), 3));
}

#[test]
fn a_damaged_or_unclear_board_is_refused() {
    for (text, place, cause) in [
        ("#O#\nOOO", "1:2:", "`lit`"),
        ("0O100\n11100", "1:2:", "not one of"),
        ("#.*\n...", "1:3:", "`marks`"),
        ("012\n120", "1:3:", "`states`"),
        ("0100\n111\n0101", "2:4:", "found 3"),
        ("Level 1: 010/111/010", "1:1:", "`Level`"),
        ("0100 oops\n1110\n0101", "1:6:", "title"),
        ("0abc0\n11100\n01010", "1:2:", "title"),
        ("0100\nwxyz\n0101", "2:1:", "title"),
        ("true,flase,true\ntrue,true,true", "1:6:", "`flase`"),
        ("# # x . .\n. . . # #", "1:5:", "`x`"),
        ("1,,0\n1,0,", "1:3:", "empty cell"),
        ("1,0,\n,1,0", "2:1:", "empty cell"),
        ("4 4\n0100\n1110\n0101", "1:1:", "3x4"),
        ("[[0,1],[1,0]", "1:1:", "never closed"),
        ("[[0,1],1,0]", "1:2:", "found a list"),
        ("[[0,1],\n ...,\n [1,0]]", "2:2:", "not one of"),
        ("true false\nfalse true\ntrue flase", "3:6:", "title"),
        ("1,0,1\n1,1,0\nerror,0,null", "3:1:", "title"),
        ("010\n110\n# middle row\n101\n011", "3:1:", "title"),
        ("11011 00100\n00100 11011", "1:1:", "one row or several"),
        ("[[1,0,None],[1,1,0]]", "1:7:", "None"),
        ("#_#\n_#_", "1:2:", "`marks`"),
        ("110\n101\ngoal: on", "3:1:", "before its board"),
        ("Goal: all on\n110\n101", "2:1:", "`goal:` above does not fit"),
        ("010\n1110\n0101", "1:4:", "4 cells, found 3"),
        ("patern: knight\n01\n10", "1:1:", "did you mean `pattern`"),
        ("wraps = true\n01\n10", "1:1:", "did you mean `wrap`"),
        ("neighbours: diagonal\n01\n10", "1:1:", "is not a setting"),
        ("wrap true\n01\n10", "1:1:", "needs a colon"),
        ("x = [{cells: [[0,1],[1,0]], wrap: true}]", "1:7:", "no other code"),
        ("3\n0100\n1110\n\n0100\n1110", "1:1:", "counts 3 boards, but there are 2"),
        ("3\n0100\n1110\n0101\n0100", "1:1:", "4x4"),
        ("0 1 2\n1 0 1\n0 1 1\n1 1 1", "1:1:", "`header: yes|no`"),
        ("size: 4x4\n110\n101", "2:1:", "4x4"),
        ("pattern:\n*.*\n.*.\n*.*\n\n01\n10", "1:1:", "on the same line"),
        ("1\n3 3\n.*.\n***\n.*.\n0 0", "2:1:", "`from: grid`"),
        ("3 3\n.*.\n***\n.*.\n\nSample Output", "1:1:", "`from: grid`"),
        ("2\nCase 1\n1\n1\nCase 2\n2 3\n010\n110", "3:1:", "the size or the first row"),
        ("--states 3\n01\n10", "1:1:", "needs a colon"),
        ("pattern - knight\n01\n10", "1:1:", "needs a colon"),
        ("Level 1 (wrap: yes)\n01\n10", "1:1:", "is not a setting"),
        ("Level 1\n01\n10\n\nLevel 2\nRGB\nGBR\nBBR", "6:1:", "`R` is not one"),
        ("id,board\n1,110011101\n2,001111100", "2:1:", "one light in each column"),
        ("3\n110\n011\n101\n001\n111\n100", "1:1:", "missing above the other boards"),
        ("11011\n0110\n10100\n01111", "2:5:", "5 cells, found 4"),
        ("states: many\n01", "1:1:", "2 to 255"),
    ] {
        assert_fault(text, &Options::default(), place, cause);
    }
    let items = read(&b"0,N/A,1\n1,1,0\n0,0,1"[..], &Options::default());
    assert!(matches!(&items[..], [error] if error.starts_with("1:")), "{items:?}");
    assert_fault(
        "2 2\n0 1\n1 0",
        &options(|options| options.states = Some(3.into())),
        "1:1:",
        "the size or the first row; say which with `size`",
    );
    assert_fault(
        "XO.\nOOX",
        &options(|options| options.lit = Some("X".to_owned())),
        "1:3:",
        "both be unlit",
    );
}

#[test]
fn sized_lands_may_have_titles_and_settings() {
    let text = "Level 1\n2\n@#\n..\n\nLevel 2\nrule: B2/S\n2\n@#\n..\n// the end";
    let expected = [
        r#"{"kind":"land","grid":["@#",".."]}"#,
        r#"{"kind":"land","grid":["@#",".."],"rule":"B2/S"}"#,
    ];
    assert_eq!(read(text.as_bytes(), &Options::default()), expected);
    assert_eq!(read(&b"rule: B2/S\n2\n@#\n.."[..], &Options::default()), expected[1..]);
}

#[test]
fn a_bad_sized_board_costs_only_itself() {
    let items = read(&b"2 2\n10\n01\n2 2\n1\n01\n2 2\n11\n11"[..], &Options::default());
    assert_eq!(
        items.iter().map(|item| item.starts_with('{')).collect::<Vec<_>>(),
        [true, false, true]
    );
}

#[test]
fn a_count_that_could_be_a_size_or_a_row_is_settled_by_what_follows() {
    let square = r#"{"kind":"panel","grid":["110","101","011"]}"#;
    for (count, between) in [(3, ""), (3, "\n"), (10, ""), (10, "\n"), (10_000, "")] {
        let text = format!("{count}\n{}", format!("110\n101\n011\n{between}").repeat(count));
        assert_eq!(read(text.as_bytes(), &flags("")), vec![square; count], "{text}");
    }
    let lands = [r##"{"kind":"land","grid":["#@",".."]}"##; 2];
    for text in ["2\n#@\n..\n#@\n..", "2\n2\n#@\n..\n2\n#@\n.."] {
        assert_eq!(read(text.as_bytes(), &flags("")), lands, "{text}");
    }
}

#[test]
fn a_short_name_is_told_from_a_row_of_letters() {
    let text = "ok\nwbb\nbbb\n\nA1\nbbw\nwww\nno_1\nbbb\nbwb\non\nbbb\nbwb\nend";
    let names: Vec<_> = Reader::new(text.as_bytes(), flags("lit=w"))
        .map(|entry| entry.unwrap().level.name.clone().unwrap())
        .collect();
    assert_eq!(names, ["ok", "A1", "no_1", "on"]);
}

#[test]
fn a_row_that_counts_up_is_a_row_where_it_can_be() {
    assert_eq!(
        read(&b"0,1,2\n1,0,1\n2,1,1"[..], &flags("states=3")),
        [r#"{"kind":"panel","grid":["012","101","211"],"states":3}"#]
    );
}

#[test]
fn a_header_that_is_announced_may_be_any_words() {
    assert_eq!(
        read(&b"one two three four\n0 1 0 0\n1 1 1 0\n0 1 0 1"[..], &flags("header=yes")),
        [BOARD]
    );
}

#[test]
fn a_size_line_below_a_count_is_no_row_of_a_square() {
    let text = format!("3\n{}", "2x3\n010\n100\n\n".repeat(3));
    assert_eq!(read(text.as_bytes(), &flags("")), [r#"{"kind":"panel","grid":["010","100"]}"#; 3]);
    let narrow = [r#"{"kind":"panel","grid":["21","11"],"states":3}"#];
    assert_fault("1\n2 2\n01\n21\n0 0", &flags("states=3"), "2:1:", "the size or the first row");
    assert_eq!(read(&b"1\n2\n2 1\n1 1"[..], &flags("states=3")), narrow);
    assert_fault(
        &format!("10\n{}", "2 2\n12\n01\n".repeat(10) + "0 0"),
        &flags("states=3"),
        "1:1:",
        "a count",
    );
}

#[test]
fn a_narrow_table_has_an_index_too() {
    for text in ["   a  b\n0  1  1\n1  0  1", "  V1 V2\n1  1  1\n2  0  1", ",0,1\n0,1,1\n1,0,1"] {
        assert_eq!(
            read(text.as_bytes(), &flags("")),
            [r#"{"kind":"panel","grid":["11","01"]}"#],
            "{text}"
        );
    }
}

#[test]
fn with_a_size_each_long_row_is_a_board() {
    let text = "[[0,1,0,0,1,1,1,0,0,1,0,1],\n [0,1,0,0,1,1,1,0,0,1,0,1]]";
    assert_eq!(read(text.as_bytes(), &flags("size=3x4")), [BOARD, BOARD]);
}

#[test]
fn a_count_above_stacked_boards_has_a_note_and_a_plain_board_has_none() {
    assert!(notes("2\n010\n111\n010\n111", &flags("")).contains("count of boards"));
    for text in ["0100\n1110", "1x9\n010111010", "A,B\n0,1\n1,1", "2\n010\n111\n\n010\n111"] {
        assert_eq!(notes(text, &flags("")), "", "{text}");
    }
}

#[test]
fn nothing_is_read_past_a_setting_that_is_bad_or_misplaced() {
    for (text, place, cause) in [
        ("0100/1110/0101\nwrap: maybe\n01/10\n01/10", "2:1:", "yes or no"),
        ("01\n10\ngoal: on\n\n11\n10\ngoal: off\n\n11\n11", "3:1:", "before its board"),
        ("01\n10\n\ngoal: on\nGood luck!", "4:1:", "before its board"),
    ] {
        assert_fault(text, &flags(""), place, cause);
    }
}

#[test]
fn a_board_of_too_many_rows_ends_the_input() {
    let text = format!("{}\n0100/1110/0101", "010\n".repeat(30_005));
    assert_fault(&text, &flags(""), "1:1:", "passes the limit of 30000 rows");
}
