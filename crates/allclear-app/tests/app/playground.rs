use allclear::format::Options;
use allclear_app::playground::{MAX_PUZZLES, explain, open, respond};
use allclear_app::{Reply, Runner};
use serde_json::{Value, json};

#[test]
fn advice_names_a_field_of_the_page_and_never_a_flag() {
    for (file, settings, field) in [
        ("xyx\nyyx\nxxy", "from=grid", "Lit marks"),
        ("x+x\n++x\nxx-", "from=grid&states=3", "Marks"),
        ("0,1,2\n0,1,0", "", "Header"),
        ("x = 2, y = 1\nbo!", "", "Vehicle"),
        ("0100\n0120", "", "Light states"),
        ("0100\n0110", "size=3x3", "Size"),
        ("0100\n0110", "from=jpeg", "Format"),
    ] {
        let fault =
            match respond(&format!("api/read?{settings}"), file.as_bytes(), &Runner::default()) {
                Ok(opened) => json!(opened)["fault"].as_str().unwrap().to_owned(),
                Err(error) => explain(&error),
            };
        assert!(
            fault.contains(&format!("the field “{field}”")) && !fault.contains("--"),
            "{fault}"
        );
    }
}

#[test]
fn a_file_that_is_cut_short_says_so() {
    for (count, notes) in [(MAX_PUZZLES, 0), (MAX_PUZZLES + 1, 1)] {
        let file = "{\"kind\":\"land\",\"grid\":[\"@\"]}\n".repeat(count);
        let opened = open(file.as_bytes(), &Options::default());
        assert_eq!((opened.puzzles.len(), opened.notes.len()), (MAX_PUZZLES, notes));
    }
}

#[test]
fn a_new_puzzle_follows_its_seed_and_names_the_keys_that_had_no_effect() {
    let make = |request| ask("generate", &request);
    let puzzle = json!({"kind": "panel", "size": [4, 4], "goal": "off"});
    assert_eq!(
        make(json!({"puzzle": puzzle, "par": 6, "seed": 1, "moves": []})),
        json!({"kind": "panel", "par": 6, "grid": ["0010", "1010", "0000", "1001"]})
    );
    let misspelt = make(json!({"puzzle": puzzle, "sede": 1, "count": 3}));
    assert_eq!(misspelt["ignored"], json!(["count", "sede"]));
}

#[cfg(feature = "raster")]
#[test]
fn a_picture_is_cancelled_after_its_search() {
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;

    use allclear::ErrorKind;

    let puzzle = json!({"kind": "panel", "size": [3, 3]});
    for (format, start) in [("svg", &b"<svg"[..]), ("png", b"\x89PNG"), ("gif", b"GIF8")] {
        let request = json!({"puzzle": puzzle, "format": format}).to_string();
        let draw = |is_cancelled| {
            let cancel = Arc::new(AtomicBool::new(is_cancelled));
            respond("api/picture", request.as_bytes(), &Runner { cancel, ..Runner::default() })
        };
        assert!(matches!(draw(false), Ok(Reply::Picture(bytes)) if bytes.starts_with(start)));
        assert_eq!(draw(true).unwrap_err().kind(), ErrorKind::Stopped(allclear::Limit::Cancelled));
    }
}

fn ask(route: &str, body: &Value) -> Value {
    let address = format!("api/{route}");
    json!(respond(&address, body.to_string().as_bytes(), &Runner::default()).unwrap())
}

#[test]
fn the_moves_on_offer_are_those_that_can_be_played() {
    let grid = json!(["110", "0_1"]);
    for (puzzle, first, offered) in [
        (json!({"kind": "panel", "grid": grid, "locked": [2]}), "1", json!(["1", "3", "4", "6"])),
        (json!({"kind": "panel", "grid": grid, "press": "lit"}), "1", json!(["4", "6"])),
        (json!({"kind": "panel", "grid": grid, "press": "alternate"}), "1", json!(["1", "2", "3"])),
        (json!({"kind": "counters", "goal": [1, 3], "buttons": [[1, 2], [2]]}), "1", json!(["2"])),
    ] {
        let view = ask("position", &json!({"puzzle": puzzle, "moves": [first]}));
        let names: Vec<_> = view["legal"].as_array().unwrap().iter().map(|m| &m["name"]).collect();
        assert_eq!(json!(names), offered, "{puzzle}");
        for next in (1..=6).map(|button| json!(button.to_string())) {
            let played = json!({"puzzle": puzzle, "moves": [first, next]});
            let response =
                respond("api/position", played.to_string().as_bytes(), &Runner::default());
            assert_eq!(response.is_ok(), names.contains(&&next));
        }
    }
}

#[test]
fn only_a_search_from_the_start_bounds_the_par() {
    let puzzle = json!({"kind": "panel", "grid": ["110", "101", "011"]});
    let par_after = |moves: &[&str]| {
        let known = &ask("solve", &json!({"puzzle": puzzle, "moves": moves}))["known"];
        ask("position", &json!({"puzzle": puzzle, "known": known}))["par"].clone()
    };
    assert_eq!([par_after(&[]), par_after(&["5"])], [json!(2), Value::Null]);
}

#[test]
fn a_solution_too_long_for_a_game_is_cut_short_and_says_so() {
    let buttons: Vec<_> = (1..=100).map(|light| [light]).collect();
    let puzzle =
        json!({"kind": "switches", "states": 255, "start": vec![1; 100], "buttons": buttons});
    let reply = ask("solve", &json!({"puzzle": puzzle}));
    assert_eq!(reply["answer"]["length"], 25_400);
    assert!(reply["summary"].as_str().unwrap().ends_with("shows only the first 20000."));
    let view = ask("position", &json!({"puzzle": puzzle, "moves": reply["plan"]}));
    assert_eq!(view["solved"], false);
}

#[test]
fn every_pattern_has_a_lesson_under_every_rule() {
    let drawn = [json!(["*"]), json!(["*.....*"]), json!(["*..", "...", "..."])];
    let named = ["cross", "x", "box", "knight", "row-column"].map(Value::from);
    for pattern in drawn.iter().chain(&named) {
        for (press, wrap) in [("any", true), ("lit", false), ("alternate-unlit", true)] {
            let puzzle = json!({
                "kind": "panel", "size": [9, 9], "pattern": pattern, "press": press, "wrap": wrap,
            });
            let figures = &ask("rules", &json!({"puzzle": puzzle}))[1]["figures"];
            assert_ne!(figures[0]["cells"], figures[1]["cells"], "{puzzle}");
        }
    }
}

#[test]
fn dials_keep_their_keys_and_are_played_to_the_end() {
    let ask = |route: &str, body: Value| ask(route, &body);
    for (puzzle, par) in [
        (
            json!({"kind": "switches", "start": "23", "buttons": [[1], [2]], "states": [6, 4], "press": "in-range", "turn": "any-amount"}),
            2,
        ),
        (
            json!({"kind": "switches", "shape": "lines", "size": [2, 2], "start": "1100", "states": 3, "turn": "both-ways"}),
            1,
        ),
    ] {
        assert_eq!(ask("position", json!({"puzzle": puzzle}))["puzzle"], puzzle);
        ask("rules", json!({"puzzle": puzzle}));
        let found = ask("solve", json!({"puzzle": puzzle}));
        assert!(found["hint"].as_str().unwrap().contains(" back."), "{found}");
        let end = ask(
            "position",
            json!({"puzzle": puzzle, "moves": found["plan"], "known": found["known"]}),
        );
        assert_eq!((&end["solved"], &end["par"]), (&json!(true), &json!(par)));
        assert!(end["status"].as_str().unwrap().contains("That is par"), "{end}");
    }
}

#[test]
fn a_search_that_is_cut_short_keeps_an_earlier_plan_and_its_bound() {
    let puzzle = json!({"kind": "panel", "size": [39, 39]});
    let best = ask("solve", &json!({"puzzle": puzzle}));
    let stopped = Runner { cancel: std::sync::Arc::new(true.into()), ..Runner::default() };
    let again = |plan: Value| {
        let request = json!({"puzzle": puzzle, "plan": plan}).to_string();
        let Ok(Reply::Json(reply)) = respond("api/solve", request.as_bytes(), &stopped) else {
            panic!("a stopped search still replies")
        };
        reply
    };
    let kept = again(json!({"moves": best["plan"], "bound": {"least": 560}}));
    assert_eq!((&kept["plan"], &kept["answer"]["lower_bound"]), (&best["plan"], &json!(560)));
    assert_eq!(kept["answer"]["status"], "feasible");
    assert_ne!(again(json!({"moves": ["1"], "is_final": true}))["plan"], json!(["1"]));
}

#[test]
fn each_game_reads_back_the_start_that_the_page_shows() {
    for game in allclear_app::Game::all() {
        let mut puzzle = json!(game)["puzzle"].take();
        let text = ask("position", &json!({"puzzle": puzzle}))["typed"].take();
        let typed = ask("start", &json!({"puzzle": puzzle, "text": text}));
        puzzle.as_object_mut().unwrap().remove("name");
        assert_eq!(typed, puzzle, "{}", game.id);
    }
}

#[test]
fn a_bad_request_names_its_key_or_its_job() {
    let puzzle = json!({"kind": "panel", "size": [2, 2]});
    for (address, body, cause) in [
        ("api/start", json!({"puzzle": puzzle}), "missing field `text`"),
        ("api/start", json!({"puzzle": puzzle, "text": 1}), "the key `text` is bad: invalid type"),
        ("api/position", json!({"moves": []}), "missing field `puzzle`"),
        ("api/analyze", json!({"puzzle": puzzle}), "there is no job `api/analyze`"),
    ] {
        let error = respond(address, body.to_string().as_bytes(), &Runner::default()).unwrap_err();
        assert!(explain(&error).starts_with(cause), "{error}");
    }
}
