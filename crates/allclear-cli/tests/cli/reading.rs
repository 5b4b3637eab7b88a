//! What the program says about the files that it reads.

use crate::{Folder, run};

#[test]
fn a_remedy_is_a_flag_that_works() {
    let edges = "1 2\n2 3\n3 4\n";
    run(&["solve"], edges).says(2, "use --from edges");
    assert_eq!(run(&["solve", "--json", "--from", "edges"], edges).json()[0]["length"], 2);

    let flat = "010111010\n";
    run(&["solve"], flat).says(0, "use --size 3x3 and `-` for the file");
    assert_eq!(run(&["solve", "--json", "--size", "3x3", "-"], flat).json()[0]["length"], 1);
    let folder = Folder::new();
    run(&["solve", &folder.file("flat", flat)], "").says(0, "use --size 3x3\n");

    run(&["solve"], "XO/OX").says(2, "name the lit marks with --lit");
    run(&["solve"], "x = 1, y = 1\no!").says(2, "--vehicle ROW,COL");
}

#[test]
fn a_cause_that_repeats_is_shown_once_with_a_count() {
    let batch = run(&["solve", "--json"], "012/120\n".repeat(40) + "01/10\n01/1\n");
    assert_eq!((batch.json().len(), batch.err.matches("error:").count()), (42, 2), "{}", batch.err);
    batch.says(2, "the same for 39 more puzzles, up to <stdin>:40: the grid has a 2");

    let noted = run(&["solve", "--json", "--states", "3"], "312/123\n".repeat(3));
    assert_eq!(noted.err.matches("count from 1").count(), 2, "{}", noted.err);
    noted.says(0, "the same for 2 more puzzles");
}

#[test]
fn a_button_with_no_lights_is_solved_around_and_replayed() {
    let puzzle = r#"{"kind":"switches","start":"11","buttons":[[],[1],[],[2]]}"#;
    assert_eq!(run(&["solve", "--json"], puzzle).json()[0]["moves"], serde_json::json!([2, 4]));
    run(&["verify", "--moves", "1 2 3 4"], puzzle).says(0, "Right");
    let idle = r#"{"kind":"switches","start":"1","buttons":[[]],"states":6}"#;
    assert_eq!(run(&["solve", "--json"], idle).json()[0]["status"], "impossible");
}
