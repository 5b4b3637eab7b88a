//! Text that could be a part of the puzzle is read or refused, and never passed over.

use super::{assert_fault, flags, read};

const BOARD: &str = r#"{"kind":"panel","grid":["110","101","011"]}"#;

#[test]
fn a_row_on_a_code_fence_is_a_row() {
    for (text, given) in [
        ("```110\n101\n011```", ""),
        ("```110/101/011```", ""),
        ("```text\n110\n101\n011\n```", ""),
        ("```{r}\n110\n101\n011\n```", ""),
        ("```xxo\nxox\noxx\n```", "lit=x"),
        ("```txt\nxxo\nxox\noxx\n```", "lit=x"),
    ] {
        assert_eq!(read(text.as_bytes(), &flags(given)), [BOARD], "{text}");
    }
    assert_fault("```a b\nb c\nc a\n```", &flags("from=edges header=no"), "1:1:", "a vertex");
    assert_fault("[#] (0)\n```[#] (0)", &flags(""), "2:1:", "a goal such as");
}

#[test]
fn a_row_with_a_remark_is_no_title() {
    for (text, given, place) in [
        ("1 1 0\n1 0 1\n0 1 1 thanks for any help", "", "3:"),
        ("1 1 0 <- this is the top row\n1 0 1\n0 1 1", "", "1:"),
        ("Hi all, I am stuck on this board 1 1 0\n1 0 1\n0 1 1", "", "1:"),
        ("The board 110 is where I am\n101\n011", "", "1:"),
        ("#@.. <- vehicle here\n.#..\n##..", "", "1:"),
        (". @ . .\n# . . .\n# . . .  <- last row", "", "3:"),
        ("1 1 0\n1 0 1\n0 1 1? Can anyone help me", "", "3:"),
        ("Top row is (110).\n101\n011", "", "1:"),
        ("_11_ <- top row\n1111\n1001", "", "1:"),
        ("xoxo\noxox\nXxoo", "lit=x", "3:"),
        ("110\n101\nand 222 is the last", "states=3", "3:"),
    ] {
        assert_fault(text, &flags(given), place, "take any remark off a row");
    }
    for title in [
        "Level 1, 7 moves",
        "# 1 1 0 was the first row",
        "### Level 1",
        "Puzzle 11, made 10/10/26",
        "Rated 10/10 today",
        "Level 1 (target 5 moves)",
        "# num_states = 3",
        "Thanks!",
    ] {
        let text = format!("{title}\n1 1 0\n1 0 1\n0 1 1\n{title}");
        assert_eq!(read(text.as_bytes(), &flags("")), [BOARD], "{text}");
    }
    assert_fault(". . # top\n. . # bottom", &flags(""), "1:7:", "`top`");
    let land = read(&b"# # #  // wall\n. @ ."[..], &flags(""));
    assert_eq!(land, [r####"{"kind":"land","grid":["###",".@."]}"####]);
}

#[test]
fn a_board_in_a_title_is_refused_in_any_marks() {
    for (board, given) in [
        ("012/120/222", "states=3"),
        ("RGB/GBR/BRR", "marks=RGB"),
        ("xxo/xox/oxo", "lit=x"),
        ("_1_/111/_1_", ""),
        ("*.*/.*./*.*", ""),
    ] {
        for title in [format!("Level 2: {board}"), format!("Then {board} is next")] {
            let items = read(format!("{board}\n\n{title}").as_bytes(), &flags(given));
            assert!(items.last().unwrap().starts_with("3:"), "{title}: {items:?}");
        }
    }
}

#[test]
fn the_way_that_cells_are_parted_is_not_passed_over() {
    for (text, given, cause) in [
        ("XX \nX X\n XX", "lit=X", "a space could be unlit"),
        ("1 1 0    1 1 1\n1 0 1    1 0 1", "", "cells alike"),
        ("1,1,0;1,0,1", "", "cells alike"),
        ("1 1 0 | 1\n0 1 1 | 0\n0 0 1 | 1", "from=matrix", "cells alike"),
        ("1. 1 1 0\n2. 1 0 1\n3. 0 1 1", "states=4", "no number before it"),
        ("| 1 | 2 | 3 |\n|---|---|---|\n| 1 | 1 | 0 |\n| 1 | 0 | 1 |", "states=4", "`header"),
    ] {
        assert_fault(text, &flags(given), "1:", cause);
    }
    let aligned = b"False  True   False  True\nTrue   False  True   False";
    assert_eq!(read(&aligned[..], &flags("")), read(&b"0101/1010"[..], &flags("")));
}

#[test]
fn code_that_could_change_a_list_is_refused() {
    for (text, cause) in [
        ("np.array([1,1,0,0,0,1]).reshape(2,3)", "could change the list"),
        ("np.array([[1,1,0],[0,0,1]], dtype=int).T", "could change the list"),
        ("[[1,1,0],[1,0,1]],0,1,1]]", "outside the list"),
        ("[[1,1,0],[1,0,1],[0,1,1]] -> 111/111/111", "outside the list"),
        ("[[1,1,0],[1,0,1],[0,1,1]] and the goal is all on", "could be a setting"),
        ("const wrap = true;\nconst board = [[1,1,0],[1,0,1],[0,1,1]];", "`const wrap`"),
    ] {
        assert_fault(text, &flags(""), "1:", cause);
    }
    let around = |code: &str| code.replace('L', "[[1,1,0],[1,0,1],[0,1,1]]");
    for (code, place) in [
        ("b = L[::-1]", "1:"),
        ("b = L * 2", "1:"),
        ("b = L';", "1:"),
        ("np.array(L) ^ 1", "1:"),
        ("np.transpose(L)", "1:"),
        ("b = np.flipud(np.array(\n  L))", "2:"),
        ("b = 1 - np.array(L)", "1:5:"),
        ("b = ~np.array(L)", "1:5:"),
        ("b = L\nb[0][0] = 0", "2:1:"),
        ("int b[3][3] = L;\n  b[1][1] ^= 1;", "2:"),
        ("const b = L;\nb.reverse();", "2:1:"),
    ] {
        assert_fault(&around(code), &flags(""), place, "could change the list");
    }
    for code in [
        "x = np.array(L, dtype=np.uint8);  # 3x3",
        "m = matrix(GF(2), L)",
        "b = L\nprint(b[0])",
        "const a = L as const;\nexport default a;",
        "- L - a hard one",
        "**Board:** L -> five moves",
    ] {
        assert_eq!(read(around(code).as_bytes(), &flags("")), [BOARD], "{code}");
    }
}

#[test]
fn equal_rows_in_a_plain_list_must_have_the_size_that_is_given() {
    let two_rows = read(&b"110/001"[..], &flags(""));
    for text in ["[1 1 0; 0 0 1]", "[1, 1, 0,\n 0, 0, 1]"] {
        assert_fault(text, &flags("size=3x2"), "1:1:", "given as 3x2, but the rows make 2x3");
        assert_eq!(read(text.as_bytes(), &flags("size=2x3")), two_rows);
    }
    for wrapped in ["[1, 1, 0, 0,\n 0, 1]", "[1,\n1,\n0,\n0,\n0,\n1]"] {
        assert_eq!(read(wrapped.as_bytes(), &flags("size=2x3")), two_rows);
    }
}

#[test]
fn a_setting_is_refused_where_it_is_not_read() {
    for (text, given, place, cause) in [
        ("states: 3\n[#.#] (0,1) (1,2) (1)", "", "1:1:", "`states`"),
        ("goal: on\n2x2:edb7,8", "", "1:1:", "`goal`"),
        ("wrap: yes\nx = 3, y = 3\nbo$2bo$3o!", "vehicle", "1:1:", "`wrap`"),
        ("states: 3\na: b\nb: a", "from=adjacency", "1:1:", "no setting"),
        ("110\n101\n011\n\nThe goal is all on", "", "5:1:", "write `goal:`"),
        ("110\n101\n011\n\n# The goal\n111\n111\n111", "", "5:1:", "write `goal:`"),
        ("2x2:edb7,8", "lit=0", "1:1:", "`lit` does not apply"),
        (BOARD, "lit=0", "1:1:", "`lit` does not apply"),
    ] {
        assert_fault(text, &flags(given), place, cause);
    }
    for (text, given) in [("# states: 3\n[#] (0)", ""), ("goal: a\na: goal", "from=adjacency")] {
        assert!(read(text.as_bytes(), &flags(given))[0].starts_with('{'), "{text}");
    }
}

#[test]
fn no_puzzle_of_a_batch_vanishes() {
    for text in [
        "[#.#] (0,1) (1,2)\n#.#] (0,1) (1,2) (1)",
        "2x2:edb7,c\nhttps://example.org/flip.html#2x2%3Aedb7%2C8",
        "2x2:edb7,c\n2x2 edb7,8",
    ] {
        assert_fault(text, &flags(""), "2:", "expected a");
    }
    assert_fault(
        "x = 2, y = 1\nbo!\nCode: x = 2, y = 2\nbo$2o!",
        &flags("vehicle=1,1 size=3"),
        "4:1:",
        "header",
    );
    let (first, second) = ("x = 3, y = 3\nbo$2bo$3o!", "x = 2, y = 2\nbo$2o!");
    let joined = |between| read([first, second].join(between).as_bytes(), &flags("vehicle"));
    assert_eq!((joined("").len(), joined("")), (2, joined("\n")));
}
