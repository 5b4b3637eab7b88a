//! Where a command's puzzle comes from. Nothing stands in for one that is missing.

use serde_json::{Value, json};

use crate::{Folder, Run, pipe, run};

const MATRIX: &str = "1 -1 0\n0 1 1\n0 0 1\n";
const BUTTONS: &str = "1 -2, 2 3, 3";

fn solve(words: &str) -> Vec<&str> {
    ["solve", "--json"].into_iter().chain(words.split_whitespace()).collect()
}

fn lengths(run: &Run) -> Value {
    run.json().iter().map(|answer| answer["length"].clone()).collect()
}

#[test]
fn standard_input_is_read_only_where_the_command_line_gives_no_puzzle() {
    let board = "110\n101\n011\n";
    for (words, piped, length) in [
        ("--size 3x3", board, 2),
        ("panel --size 3x3", board, 5),
        ("--start 010/111/010", board, 1),
        ("--like merlin --start 100/000/001", "not a board", 2),
        ("- --start 010/111/010", board, 1),
    ] {
        assert_eq!(lengths(&pipe(&solve(words), piped)), json!([length]), "{words}");
    }
    assert_eq!(lengths(&run(&solve("--size 3x3"), "")), json!([5]));
    assert_eq!(lengths(&run(&solve("--like security-panel"), "")), json!([5]));
    pipe(&solve("--size 3x3"), "11\n01\n").reports(2, "this panel is 2x2, not 3x3");
    let answer = run(&solve("panel --size 3x3"), "").out;
    pipe(&["verify", "--size", "3x3", "--answer", "-"], answer).prints(0, "Right");
}

#[test]
fn an_empty_pipe_is_no_puzzle() {
    for command in
        [&["solve"][..], &["analyze"], &["verify", "--moves", "1"], &["export", "--format", "lp"]]
    {
        for piped in ["", " \r\n"] {
            pipe(&[command, &["--size", "3x3"]].concat(), piped)
                .reports(2, "put `panel` before --size");
        }
    }
    pipe(&solve("--like merlin"), "")
        .reports(2, "no puzzle in the input; type the start with --start");
}

#[test]
fn a_games_example_is_never_solved_for_a_missing_start() {
    run(&solve("--like merlin"), "").reports(2, "as in --start 100/000/001");
    run(&solve("--like infected-land"), "").reports(2, "--start '....@/");
    let folder = Folder::new();
    let (one, two) = (folder.file("one", "110"), folder.file("two", "110/011\n01/10"));
    run(&["solve", "--like", &one], "").reports(2, "no start was given");
    run(&["solve", "--like", &two, "--start", "110011"], "").reports(2, "--like takes one puzzle");
}

#[test]
fn a_start_replaces_that_of_a_piped_wiring() {
    let rules = "--press in-range --turn both-ways --marks 1234567 --goal 4 --start 362";
    let from_matrix = pipe(&solve(&format!("--from matrix {rules}")), MATRIX);
    let typed = run(&[solve(rules), vec!["--buttons", BUTTONS]].concat(), "");
    let as_game = run(&[solve("--like lock --start 362"), vec!["--buttons", BUTTONS]].concat(), "");
    for said in [from_matrix, typed, as_game] {
        assert_eq!(lengths(&said), json!([5]));
    }
}

#[test]
fn a_game_that_is_wired_anew_needs_its_wiring_and_takes_any_number_of_lights() {
    for command in [&["solve"][..], &["verify", "--moves", "1"], &["export", "--format", "lp"]] {
        for (game, start) in [("lock", "6372"), ("compass", "413")] {
            run(&[command, &["--like", game, "--start", start]].concat(), "")
                .reports(2, "with --buttons");
        }
    }
    let lock = ["solve", "--like", "lock", "--buttons", "1, 2, 3, 4, 5, -6"];
    pipe(&lock, "444443").prints(0, "plate 6 right 1");
    assert_eq!(
        lengths(&pipe(&[&lock[..], &["--json"]].concat(), "444443\n3444434\n")),
        json!([1, 2])
    );
    pipe(&lock, "4444").reports(2, "button 5 names pin 5");
}

#[test]
fn a_grid_that_generate_writes_is_read_back_as_the_same_game() {
    let words = "generate --like arrows-square --size 2x3 --par 3 --count 6 --seed 3 --format grid";
    let grids = run(&words.split(' ').collect::<Vec<_>>(), "").out;
    for words in ["", "--like arrows-square --size 2x3", "--marks 1234"] {
        assert_eq!(lengths(&pipe(&solve(words), &grids)), json!(vec![3; 6]), "{words}");
    }
}

#[test]
fn a_flag_can_turn_a_rule_off_and_a_graph_is_named_by_its_line() {
    let torus = r#"{"kind": "panel", "size": [3, 3], "wrap": true}"#;
    assert_eq!(lengths(&pipe(&solve(""), torus)), json!([3]));
    assert_eq!(lengths(&pipe(&solve("--wrap=no"), torus)), json!([5]));
    assert_eq!(pipe(&solve("--from graph6"), "DQc\n").json()[0]["name"], "DQc");
}
