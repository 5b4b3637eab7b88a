use crate::{Folder, run};

/// Two puzzles of 2 and 10 moves, around one that is impossible.
const BATCH: &str = "110/101/011\n\n1000/0000/0000/0000\n\n.##/.#./@##\n";

#[test]
fn verify_names_the_first_bad_move() {
    let land = "....@\n##...\n#....\n...#.\n##.##";
    for (puzzle, moves, code, words) in [
        (land, "sw, W E", 0, "3 moves"),
        (land, "SW SW E", 1, "move 2 (SW) is bad: the cell at row 3, column 3 is infected"),
        (land, "N", 1, "leave the grid"),
        (land, "SW W", 1, "still holds 5 cells"),
        ("1_1", "3 1", 0, "2 presses"),
        ("1_1", "1 2 9", 1, "move 2 (2) is bad: there is no button 2"),
        ("1_1", "1", 1, "light 3 (row 1, column 3) stays on"),
    ] {
        run(&["verify", "--moves", moves], puzzle).prints(code, words);
    }
}

#[test]
fn moves_that_cannot_be_read_are_bad_input_and_not_wrong() {
    let labelled = r#"{"kind": "switches", "start": "1", "buttons": [[1]], "labels": ["a"]}"#;
    for (puzzle, moves, cause) in [
        ("@.#", "E up", "expected one of N NE E SE S SW W NW, found `up`"),
        ("1_1", "1 2 up", "expected a button's number, from 1, found `up`"),
        ("1_1", "1 0", "expected a button's number, from 1, found `0`"),
        (labelled, "a b", "no button has the label `b`"),
        (labelled, "\"a", "expected a label in quotes"),
    ] {
        let refused = run(&["verify", "--steps", "--moves", moves], puzzle);
        refused.reports(2, &format!("cannot read the moves: {cause}"));
        assert_eq!(refused.out, "");
    }
}

#[test]
fn verify_holds_each_claim_of_an_answer() {
    let folder = Folder::new();

    let answers = folder.file("answers", run(&["solve", "--json"], BATCH).out);
    run(&["verify", "--answer", &answers], BATCH).prints(0, "Puzzle 3: Right");
    for (puzzle, answer, words) in [
        ("11", r#"{"status":"optimal","length":2,"moves":[1]}"#, "its length is 2"),
        ("11", r#"{"status":"optimal","moves":[1,1,2]}"#, "1 press would do"),
        ("11", r#"{"status":"unknown","lower_bound":2}"#, "1 press would do"),
        ("11", r#"{"status":"impossible","witness":[1,1]}"#, "the witness proves nothing"),
        ("10", r#"{"status":"impossible"}"#, "needs a witness"),
        ("@.#", r#"{"status":"impossible"}"#, "can be solved in 1 move"),
        ("11", "", "no answer"),
    ] {
        run(&["verify", "--answer", &folder.file("answer", answer)], puzzle).prints(1, words);
    }
}

#[test]
fn a_nearest_ending_is_told_in_its_games_words() {
    let cubes = r#"{"kind":"switches","start":"10","buttons":[[1,2]],"words":{"light":"cube"}}"#;
    let folder = Folder::new();
    let answer = folder.file("answer", run(&["solve", "--json", "--nearest"], cubes).out);
    run(&["verify", "--answer", &answer], cubes).prints(0, "has 1 cube wrong");
}

#[test]
fn a_total_is_checked_against_the_answers_above_it() {
    let folder = Folder::new();
    let puzzles = folder.file("puzzles", BATCH);
    let answers = run(&["solve", "--json", "--total", &puzzles], "").out;
    let verify = |answers: &str| run(&["verify", &puzzles, "--answer", "-"], answers);
    verify(&answers).prints(0, "Total: Right: the answers add up to 12, and leave out 1 puzzle");
    verify(&answers.replace("\"total\":12", "\"total\":13")).prints(1, "Total: Wrong");
    verify(&answers.replace("\"left_out\":1", "\"left_out\":0")).prints(1, "Total: Wrong");
    verify(&answers.replace("\"impossible\"", "?")).reports(2, "<stdin>:2:11: expected value");
}

#[test]
fn only_what_is_confirmed_exits_with_0() {
    let folder = Folder::new();
    let verify = |answer: &str, flags: &[&str]| {
        let answer = folder.file("answer", answer);
        let args = ["verify", "--size", "123", "--time-limit", "50ms", "--answer", &answer];
        run(&[&args, flags].concat(), "")
    };
    verify(r#"{"status": "unknown", "lower_bound": 6000}"#, &[]).prints(3, "Unconfirmed: ");
    verify(r#"{"status": "unknown"}"#, &[]).prints(0, "Right: ");
    verify(r#"{"status": "unknown"}"#, &["--strict"]).prints(3, "Right: ");
}
