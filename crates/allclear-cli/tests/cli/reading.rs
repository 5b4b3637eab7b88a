//! What the program says about the files that it reads.

use serde_json::json;

use crate::{Folder, run};

#[test]
fn a_remedy_is_a_flag_that_works() {
    let edges = "1 2\n2 3\n3 4\n";
    run(&["solve"], edges).reports(2, "use --from edges");
    assert_eq!(run(&["solve", "--json", "--from", "edges"], edges).json()[0]["length"], 2);

    let flat = "010111010\n";
    run(&["solve"], flat).reports(2, "use --size 3x3\n");
    assert_eq!(run(&["solve", "--json", "--size", "3x3"], flat).json()[0]["length"], 1);

    let table = "0,1,2\n0,1,0\n1,1,1\n0,1,0\n";
    run(&["solve"], table).reports(2, "--header yes|no");
    assert_eq!(run(&["solve", "--json", "--header", "yes"], table).json()[0]["length"], 1);

    run(&["solve"], "-+x/x+-").reports(2, "with --marks");
    run(&["solve", "--marks", "-+x"], "-+x/x+-").prints(0, "2x3 panel, 3 states");
    run(&["solve"], "XO/OX").reports(2, "name the lit marks with --lit");
    run(&["solve"], "x = 1, y = 1\no!").reports(2, "such as 1,5, with --vehicle");
}

#[test]
fn a_button_goes_by_its_label_wherever_it_is_named() {
    let path = "source,target\n40,7\n7,<Old Town>\n<Old Town>,2\n";
    let solve = |more: &[&str]| run(&[&["solve", "--from", "edges"], more].concat(), path);
    solve(&[]).prints(0, "Press: 40 2\n");
    solve(&["--goal", "0111"]).prints(0, "Press: \"<Old Town>\"\n");
    solve(&["--steps"]).prints(0, "1: press 40");
    solve(&["--locked", "2"]).prints(0, "button 2 locked, goal on\nImpossible");
    solve(&["--locked", "1"]).reports(2, "`1`, which is not the label of a button");
    let answer = solve(&["--json"]).json().remove(0);
    assert_eq!(answer["moves"], json!([1, 4]));
    assert_eq!(answer["labels"], json!(["40", "7", "<Old Town>", "2"]));

    let verify =
        |goal, moves| run(&["verify", "--from", "edges", "--goal", goal, "--moves", moves], path);
    verify("on", "40 2").prints(0, "Right");
    verify("on", "[1, 4]").prints(0, "Right");
    verify("0111", "\"<Old Town>\"").prints(0, "Right");
    verify("on", "1 4").reports(2, "no button has the label `1`");

    let folder = Folder::new();
    let counters = r#"{"kind":"counters","goal":[3],"buttons":[[1]],"labels":["<a>"]}"#;
    run(&["solve", "--picture", &folder.path("c.svg")], counters).prints(0, "Press: <a> (x3)");
    let svg = std::fs::read_to_string(folder.path("c.svg")).unwrap();
    assert!(svg.contains("&lt;a&gt;") && !svg.contains("<a>"), "{svg}");

    let made =
        run(&["generate", "--like", "-", "--from", "edges", "--par", "1", "--seed", "1"], path);
    assert_eq!(made.json()[0]["labels"], answer["labels"]);
}

#[test]
fn meta_keeps_a_large_number_exactly() {
    let puzzle = r#"{"kind":"panel","size":[2,2],"meta":{"id": 12345678901234567890123}}"#;
    run(&["solve", "--json"], puzzle).prints(0, r#""meta":{"id":12345678901234567890123}"#);
}

#[test]
fn a_cause_that_repeats_is_shown_once_with_a_count() {
    let batch = run(&["solve", "--json"], "012/120\n".repeat(40) + "01/10\n01/1\n");
    assert_eq!((batch.json().len(), batch.err.matches("error:").count()), (42, 2), "{}", batch.err);
    batch.reports(2, "the same for 39 more puzzles, up to <stdin>:40: the grid has a 2");
}

#[test]
fn a_button_with_no_lights_is_solved_around_and_replayed() {
    let puzzle = r#"{"kind":"switches","start":"11","buttons":[[],[1],[],[2]]}"#;
    assert_eq!(run(&["solve", "--json"], puzzle).json()[0]["moves"], json!([2, 4]));
    run(&["verify", "--moves", "1 2 3 4"], puzzle).prints(0, "Right");
    let idle = r#"{"kind":"switches","start":"1","buttons":[[]],"states":6}"#;
    assert_eq!(run(&["solve", "--json"], idle).json()[0]["status"], "impossible");
}
