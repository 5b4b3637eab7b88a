use std::io::{BufRead, BufReader, Write};

use crate::{run, spawn};

#[test]
fn the_contest_samples_come_out_byte_for_byte() {
    let lands = "3\n...\n.@.\n...\n3\n.##\n.#.\n@##\n3\n##.\n#..\n@..\n5\n....@\n##...\n#....\n...#.\n##.##\n0\n";
    assert_eq!(run(&["judge"], lands).out, "0\n10\n-1\n3\n");
    let panels =
        "2 3\n**.\n.*.\n*..\n4 5\n.*.\n***\n.*.\n2 2\n...\n.**\n...\n4 3\n*.*\n...\n..*\n0 0\n";
    let expected =
        "Case #1\n2 5 6\nCase #2\n2 3 4 7 9 12 14 17 18 19\nCase #3\n1 3\nCase #4\nImpossible.\n";
    assert_eq!(run(&["judge", "panel", "-"], panels).out, expected);
}

#[test]
fn two_numbers_begin_a_rectangle_or_a_panel() {
    assert_eq!(run(&["judge"], "2 3\n...\n#@.\n4 3\n...\n...\n...\n@.#\n0\n").out, "1\n1\n");
    assert_eq!(run(&["judge", "--rule", "B/S0"], "4 3\n...\n...\n...\n@.#\n").out, "1\n");
    assert_eq!(run(&["judge"], "4 3\n...\n...\n...\n0 0\n").out, "Case #1\nImpossible.\n");
}

#[test]
fn answers_keep_their_order_across_threads() {
    let cases = "3\n.##\n.#.\n@##\n1\n@\n3\n##.\n#..\n@..\n".repeat(5000);
    assert_eq!(run(&["judge", "--threads", "4"], cases).out, "10\n0\n-1\n".repeat(5000));
}

#[test]
fn a_case_is_answered_before_the_next_is_complete() {
    let mut child = spawn(&["judge"]);
    let (mut stdin, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (typed, answer) in [("1\n@\n2\n@#\n", "0"), ("..\n", "1")] {
        stdin.write_all(typed.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    stdin.write_all(b"0\n").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_case_is_shown_after_the_answers_before_it() {
    let run = run(&["judge"], "1\n@\n3\n..@\n#.\n...\n1\n@\n0\n");
    assert_eq!((run.code, run.out.as_str()), (2, "0\n"));
    assert_eq!(
        run.err,
        "error: <stdin>:5:3: expected a row of 3 cells, found 2\n  |\n5 | #.\n  |   ^\n"
    );
}

#[test]
fn an_unproved_case_is_never_printed() {
    let run = run(&["judge", "--time-limit", "0s"], "2 2\n...\n.*.\n...\n79 79\n.*.\n***\n.*.\n");
    assert!(
        run.code == 3 && !run.out.contains("#2") && run.err.contains("time limit"),
        "{}",
        run.err
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = spawn(&["judge"]);
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"1\n@\n0\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
