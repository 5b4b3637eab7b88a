use allclear_app::budget;
use allclear_app::playground::{MOST_PUZZLES, explain, open, respond};
use serde_json::json;

use crate::parse;

#[test]
fn advice_names_a_field_of_the_page_and_never_a_flag() {
    for (file, settings, field) in [
        ("xyx\nyyx\nxxy", json!({"from": "grid"}), "Lit marks"),
        ("x = 2, y = 1\nbo!", json!({}), "Vehicle"),
        ("0100\n0120", json!({}), "Light states"),
        ("0100\n0110", json!({"size": "3x3"}), "Size"),
        ("0100\n0110", json!({"from": "jpeg"}), "Format"),
    ] {
        let fault = match open(file.as_bytes(), &parse(settings)) {
            Ok(opened) => opened.fault.unwrap(),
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
    for (count, notes) in [(MOST_PUZZLES, 0), (MOST_PUZZLES + 1, 1)] {
        let file = "{\"kind\":\"land\",\"grid\":[\"@\"]}\n".repeat(count);
        let opened = open(file.as_bytes(), &parse(json!({}))).unwrap();
        assert_eq!((opened.puzzles.len(), opened.notes.len()), (MOST_PUZZLES, notes));
    }
}

#[test]
fn a_new_puzzle_follows_its_seed_and_names_the_keys_that_had_no_effect() {
    let make = |request| respond("generate", request, &budget()).unwrap();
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

    use allclear_app::Cause;
    use allclear_app::playground::picture;

    let puzzle = json!({"kind": "panel", "size": [3, 3]});
    for (format, start) in [("svg", &b"<svg"[..]), ("png", b"\x89PNG"), ("gif", b"GIF8")] {
        let request = parse(json!({"puzzle": puzzle, "format": format}));
        let draw = |is_cancelled| {
            picture(&request, &budget().cancel_on(Arc::new(AtomicBool::new(is_cancelled))))
        };
        assert!(draw(false).unwrap().starts_with(start));
        assert_eq!(draw(true).unwrap_err().cause, Cause::Stopped(allclear::Limit::Cancelled));
    }
}
