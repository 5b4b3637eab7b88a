use crate::{Folder, run};

/// Either button lights the first panel alone. The second takes button 1, or 2, 3 and 4.
const PANELS: &str = "1 2\n...\n***\n...\n2 2\n*..\n.**\n.**\n0 0\n";

#[test]
fn check_accepts_ties_and_explains_the_rest() {
    let folder = Folder::new();
    let (panels, lands) =
        (folder.file("panels", PANELS), folder.file("lands", "1\n@\n1 2\n@#\n0\n"));
    for (input, output, code, words) in [
        (&panels, &b"Case #1\n1\nCase #2\n1\n"[..], 0, "ok 2 cases"),
        (&panels, b"\xef\xbb\xbfCase #1\r\n2 \r\nCase #2\r\n1", 0, "ok"),
        (
            &panels,
            b"Case #1\n1\nCase #2\n2 3 4\n",
            1,
            "case 2: 3 presses light the panel, but 1 would do",
        ),
        (
            &panels,
            b"Case #1\n1 2\n",
            1,
            "case 1: after 2 presses, light 1 (row 1, column 1) stays off",
        ),
        (&panels, b"Case #1\n1 1 1\n", 1, "must rise"),
        (&panels, b"Case #1\n3\n", 1, "no button 3"),
        (&panels, b"Case #1\nImpossible.\n", 1, "not impossible"),
        (&panels, b"Case #1\n1\nCase #3\n1\n", 2, "expected `Case #2`"),
        (&panels, b"Case #1\n\nCase #2\n1\n", 2, "expected a button"),
        (&panels, b"\xff\x00\x1b\xfe", 2, "case 1"),
        (&lands, b"0\n-1\n", 0, "ok"),
        (&lands, b"0\n2\n", 1, "case 2: it is impossible"),
        (&lands, b"0\n-1\n7\n", 2, "expected the end"),
        (&lands, b"99999999999999999999999\n", 2, "expected a number"),
    ] {
        run(&["check", input, "-"], output).says(code, words);
    }
}

#[test]
fn the_judges_own_faults_are_not_the_contestants() {
    let folder = Folder::new();
    let (input, right) = (folder.file("in", PANELS), "Case #1\n1\nCase #2\n1\n");
    run(&["check", &input, "-", &folder.file("jury", "Case #1\n1 2\n")], right).says(3, "jury");
    run(&["check", &folder.file("bad", "1 2\n**"), "-"], right).says(3, "bad:2:");
    run(&["check", &input], "").says(3, "required");
}

#[test]
fn kattis_gets_its_codes_and_its_message() {
    let folder = Folder::new();
    let args = [
        "check",
        "--kattis",
        &folder.file("in", PANELS),
        &folder.file("ans", "Case #1\n2\nCase #2\n1\n"),
        &folder.path(""),
    ];
    run(&args, "Case #1\n1\nCase #2\n1\n").says(42, "ok");
    run(&args, "Case #1\n3\n").says(43, "wrong");
    assert!(
        std::fs::read_to_string(folder.path("judgemessage.txt")).unwrap().contains("no button 3")
    );
}

#[test]
fn validate_finds_the_first_byte_out_of_place() {
    run(&["validate", "panel"], PANELS).says(0, "");
    run(&["validate", "land", "--kattis"], "2\n@#\n..\n0\n").says(42, "");
    run(&["validate", "land", "--kattis"], "2\n@#\n..\n").says(43, "4:1:");
    for (kind, text, place) in [
        ("panel", "1  2\n", ":1:3:"),
        ("panel", "1 6\n", ":1:3:"),
        ("panel", "0 1\n", ":1:3:"),
        ("panel", "0 0\n\n", ":2:1:"),
        ("land", "1\r\n@\r\n0\r\n", ":1:2:"),
        ("land", "01\n@\n0\n", ":1:2:"),
        ("land", "2\n@.\n.@\n0\n", ":3:2:"),
        ("land", "2\n..\n..\n0\n", ":2:1:"),
        ("land", "1\n@ \n0\n", ":2:2:"),
        ("land", "1\n@\n0", ":3:2:"),
    ] {
        run(&["validate", kind], text).says(3, place);
    }
}
