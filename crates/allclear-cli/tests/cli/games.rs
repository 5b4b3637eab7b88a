//! The built-in games, and a board that comes apart from its starts.

use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{Folder, PROGRAM, finish, run};

fn lengths(args: &[&str], input: &str) -> Value {
    let answers = run(&[&["solve", "--json"], args].concat(), input).json();
    answers.iter().map(|answer| answer["length"].clone()).collect()
}

#[test]
fn each_game_has_an_example_that_takes_moves_and_makes_new_puzzles() {
    let games = run(&["games", "--json"], "").json();
    assert!(games.len() > 14);
    for game in games {
        let id = game["id"].as_str().unwrap();
        let length = lengths(&[], &game["puzzle"].to_string());
        assert!(length[0].as_u64() > Some(0), "{id}");
        let made = run(&["generate", "--like", id, "--par", "3", "--seed", "a day"], "").out;
        assert_eq!(lengths(&[], &made), json!([3]), "{id}");
    }
}

#[test]
fn the_games_have_their_published_figures() {
    for (id, nullity) in [
        ("lights-out", 2),
        ("lights-out-mini", 0),
        ("lights-out-2000", 3),
        ("lights-out-cube", 6),
        ("merlin", 0),
    ] {
        assert_eq!(
            run(&["analyze", "--json", "--like", id], "").json()[0]["nullity"],
            nullity,
            "{id}"
        );
    }
    assert_eq!(lengths(&["--like", "alien-tiles", "--start", &"R".repeat(49)], ""), json!([14]));
}

#[test]
fn a_start_may_be_typed_in_rows_of_any_length() {
    for typed in [
        "100000001",
        "1 0 0 0 0 0 0 0 1",
        "10\r\n0000\r\n001\r\n",
        "#../.../..#",
        "[1,0,0,0,0,0,0,0,1]",
    ] {
        assert_eq!(lengths(&["--like", "merlin"], typed), json!([2]), "{typed}");
    }
    assert_eq!(lengths(&["--like", "cubes-row"], "NESS\nEENN\n\nLast\nW W W W"), json!([4, 1, 0]));
    assert_eq!(
        lengths(&["--like", "lights-out", "--size", "1x3", "--start", "110"], ""),
        json!([1])
    );
    assert_eq!(lengths(&["--like", "merlin"], "start:\n000000000\ngoal:\n111000000"), json!([1]));
}

#[test]
fn a_word_that_names_both_a_game_and_a_file_is_refused() {
    let folder = Folder::new();
    folder.file("lights-out", r#"{"kind": "panel", "size": 3, "pattern": "x", "goal": "off"}"#);
    let solve = |like| {
        let mut command = Command::new(PROGRAM);
        command
            .args(["solve", "--like", like, "--start", "101/010/101"])
            .current_dir(folder.path(""));
        finish(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    };
    solve("lights-out").reports(2, "write ./lights-out for the file");
    solve("./lights-out").prints(0, "1 press");
}

#[test]
fn a_start_that_does_not_fit_is_refused() {
    let folder = Folder::new();
    let holed = folder.file("holed", r#"{"kind": "panel", "grid": ["0_0", "000"]}"#);
    assert_eq!(lengths(&["--like", &holed], "1_0/110\n10110"), json!([1, 1]));
    for (like, start, words) in [
        ("merlin", "100/000/00", "each of 9 lights, but has 8"),
        ("merlin", "100/000/0011", "each of 9 lights, but has 10"),
        ("merlin", "100/020/001", "has a 2"),
        ("torches-ring", "10200", "each torch is from 0 to 1"),
        ("cubes-row", "NEXS", "not one of the marks"),
        ("infected-land", "#./..", "`@` for its vehicle"),
        ("merlim", "1", "the built-in games are lights-out, "),
        (&holed, "_10/110", "the same holes"),
        (&holed, "1_/01/10", "as the board has"),
    ] {
        run(&["solve", "--like", like, "--start", start], "").reports(2, words);
    }
}

#[test]
fn a_board_or_a_game_in_place_of_a_file_names_its_flag() {
    run(&["solve", "110/101/011"], "").reports(2, "use --start '110/101/011'");
    run(&["analyze", "merlin"], "").reports(2, "use --like 'merlin'");
}

#[test]
fn a_graph_with_a_start_is_cleared_and_may_be_directed() {
    let folder = Folder::new();
    let path = folder.file("path", "a b\nb c\n");
    let moves = |flags: &[&str]| {
        let args = [&["solve", "--json", "--from", "edges", &path], flags].concat();
        run(&args, "").json()[0]["moves"].clone()
    };
    assert_eq!(moves(&["--start", "011"]), json!([3]));
    assert_eq!(moves(&["--start", "011", "--directed"]), json!([2]));
}

#[test]
fn analyze_gives_a_line_for_each_board() {
    let said = run(&["analyze", "--from", "graph6", "--json"], "Bw\nBg\nB!\nB?\n");
    let nullities: Value = said.json().iter().map(|line| line["nullity"].clone()).collect();
    assert_eq!(nullities, json!([2, 0, null, 0]));
    said.reports(2, "4 boards, of which 2 are proved solvable from every start");
    assert_eq!(run(&["analyze", "--size", "5", "--json"], "").json()[0]["rank"], 23);
}

#[test]
fn own_moves_are_drawn_up_to_the_first_that_is_bad() {
    let said = run(&["verify", "--start", "110", "--steps", "--moves", "3 9 1"], "");
    said.prints(1, "1: press 3");
    said.prints(1, "2 wrong");
    said.prints(1, "move 2 (9) is bad");
}

const SCRAMBLE: &str = "UR5+ DR1+ DL5- UL3+ U5+ R0+ D1- L4+ ALL3+ y2 U1+ R5- D3+ L4- ALL6+";

/// The 18 hours after these moves, with the face that is then towards the player first. It goes by
/// the puzzle itself: a raised pin turns the four clocks around it, and a corner has a clock behind.
fn hours_after(moves: &str) -> [[i32; 9]; 2] {
    let mut faces = [[0; 9]; 2];
    for word in moves.split_whitespace() {
        if word == "y2" {
            faces.reverse();
            continue;
        }
        let (pins, turn) = word.split_at(word.len() - 2);
        let hours = turn.chars().rev().collect::<String>().parse::<i32>().unwrap();
        let is_up = |pin: &str| pins.split('+').any(|name| name == "ALL" || pin.contains(name));
        for clock in 0..9 {
            let mut beside = [("UL", 0), ("UR", 1), ("DL", 3), ("DR", 4)].into_iter();
            if beside.any(|(pin, at)| is_up(pin) && [at, at + 1, at + 3, at + 4].contains(&clock)) {
                faces[0][clock] += hours;
                if [0, 2, 6, 8].contains(&clock) {
                    faces[1][clock / 3 * 3 + 2 - clock % 3] -= hours;
                }
            }
        }
    }
    faces.map(|face| face.map(|hour| hour.rem_euclid(12)))
}

/// What an answer in words has after this heading.
fn moves_in(answer: &str, heading: &str) -> String {
    let (_, rest) = answer.split_once(heading).unwrap_or_else(|| panic!("{answer}"));
    rest.split("\n\n").next().unwrap().to_owned()
}

#[test]
fn the_clock_takes_a_scramble_or_its_hours_and_answers_in_kind() {
    let like = ["--like", "rubiks-clock", "--start"];
    let hours: Vec<_> = hours_after(SCRAMBLE).as_flattened().iter().map(i32::to_string).collect();
    let (hours, old_style) = (hours.join(" "), format!("12. {SCRAMBLE} UR DL"));
    for start in [SCRAMBLE, &hours, &old_style] {
        let moves = moves_in(&run(&[&["solve"], &like[..], &[start]].concat(), "").out, "Turn:");
        assert_eq!(hours_after(&format!("{SCRAMBLE} {moves}")), [[0; 9]; 2], "{start}: {moves}");
        run(&[&["verify"], &like[..], &[start, "--moves", &moves]].concat(), "")
            .prints(0, "solved");
    }
    let same = [&["solve"], &like[..], &[SCRAMBLE, "--goal", &hours]].concat();
    run(&same, "").prints(0, "Already solved");
    let batch = "Round 1\nU3+\n\nUL+DR2- y2 ALL1+\n";
    assert_eq!(lengths(&["--like", "rubiks-clock"], batch), json!([1, 2]));
}

#[test]
fn a_proof_and_a_wrong_answer_are_in_the_game_s_words() {
    let lock = ["verify", "--like", "lock", "--start", "36", "--buttons", "1, 2"];
    run(&[&lock[..], &["--moves", "plate 1 left 1"]].concat(), "")
        .prints(1, "after 1 slide, pin 2 is 6, not 4");
    let cubes = run(&["solve", "--like", "cubes-row", "--size", "1x5", "--start", "ENNNN"], "");
    cubes.prints(0, "each marked cube");
}

#[test]
fn a_clock_that_cannot_be_is_refused_in_its_own_words() {
    for (start, words) in [
        (
            "1 0 0 0 0 0 0 0 0/0 0 1 0 0 0 0 0 0",
            "the back's top right corner shows 1, but it turns",
        ),
        ("1 2 3", "each of 18 clocks, but has 3"),
        ("13", "not one of each clock's hours, 12 1 2"),
        ("UR5+ X1+ y2", "`X1+` is no move; expected one of UL UR"),
        ("UR5 y2", "`UR5` is no move"),
    ] {
        run(&["solve", "--like", "rubiks-clock", "--start", start], "").reports(2, words);
    }
}

#[test]
fn a_hexagon_on_a_corner_is_typed_in_columns_or_in_the_rows_of_the_screen() {
    // The top tile has been tapped, which is the first of the fourth column.
    let columns = "1111/11111/211111/2211111/211111/11111/1111";
    let rows = "2/22/121/1111/111/1111/111/1111/111/1111/111/11/1";
    let like = ["solve", "--like", "arrows-hexagon-hard", "--start"];
    for start in [columns, rows] {
        let said = run(&[&like[..], &[start]].concat(), "");
        said.prints(0, "Tap: 16\n");
        let drawn: Vec<_> =
            said.out.lines().skip(4).map(|row| row.replace([' ', '[', ']'], "")).collect();
        assert_eq!(drawn.join("/"), rows);
    }
    let goal = rows.replacen('2', "?", 1);
    run(&[&like[..], &[columns, "--goal", &goal]].concat(), "").prints(0, "Already solved");
    let slipped = rows.replacen("22/121", "221/21", 1);
    run(&[&like[..], &[&slipped]].concat(), "").reports(2, "a row of 2 cells, as the screen has");
}

#[test]
fn a_lock_says_which_way_its_plates_slide_and_reads_that_back() {
    let lock = ["--like", "lock", "--buttons", "1, 2", "--start", "26"];
    let said = run(&[&["solve"], &lock[..]].concat(), "");
    said.prints(0, "2 pins and 2 plates, 7 holes");
    said.prints(0, "Solved in 4 slides");
    said.prints(0, "Slide in order: plate 1 left 2, then plate 2 right 2");
    for (moves, code) in [
        ("Slide in order: plate 1 left 2, then plate 2 right 2", 0),
        ("Turn in order: plate 1 forward 2, then plate 2 back 2", 0),
        ("plate 1 right 1, plate 2 left 1", 1),
    ] {
        run(&[&["verify"], &lock[..], &["--moves", moves]].concat(), "").prints(code, "");
    }
    let too_far = [&["verify"], &lock[..], &["--moves", "plate 1 right 2"]].concat();
    run(&too_far, "").prints(1, "it would take pin 1 past its end stop");
}

#[test]
fn words_and_faces_that_do_not_fit_are_refused() {
    let face = |more: &str| format!(r#""faces": [{{"name": "top", "place": [0, 0], {more}}}]"#);
    for (keys, words) in [
        (r#""words": {"light": "a\u001b[2J"}"#.to_owned(), "expected one word"),
        (r#""words": {"lamp": "torch"}"#.to_owned(), "unknown"),
        (face(r#""lights": [[1, 3]]"#), "only the lights from 1 to 2"),
        (face(r#""lights": [[1, 0]]"#), "only the lights from 1 to 2"),
        (face(r#""lights": [[1, -2]]"#), "light 2 must be on just one face"),
        (face(r#""lights": [[1, 2], [1]]"#), "rows of different lengths"),
        (face(r#""lights": []"#), "rows and columns of lights"),
        (face(r#""lights": [[1, 2]], "pins": ["a"]"#), "room for 0 pins"),
        (face(r#""lights": [[1, 2]], "moves": ["A"]"#), "for all 2 buttons"),
        (face(r#""lights": [[1, 2]], "moves": ["A", "B2"]"#), "must all differ, and be letters"),
    ] {
        let document =
            format!(r#"{{"kind": "switches", "start": "10", "buttons": [[1], [2]], {keys}}}"#);
        run(&["solve"], &document).reports(2, words);
    }
}
