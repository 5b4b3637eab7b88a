use allclear::format::Options;
use allclear::{ErrorKind, Kind, Level, Limit, PuzzleError, Remedy, Setting};
use allclear_app::{AnalyzeRequest, GenerateRequest, Runner, read_one, template};
use serde_json::{Value, json};

use crate::parse;

fn options(settings: Value) -> Options {
    let mut options = Options::default();
    for (key, value) in parse::<serde_json::Map<String, Value>>(settings) {
        options.read(Setting::named(&key).unwrap(), value).unwrap();
    }
    options
}

pub(crate) fn level(source: &Value) -> Level {
    read_one(source, &Options::default()).unwrap()
}

fn refusal(source: &Value, settings: Value) -> PuzzleError {
    read_one(source, &options(settings)).unwrap_err()
}

#[test]
fn text_rows_and_a_document_read_alike() {
    let document = level(&json!({"kind": "panel", "grid": ["110", "011"]}));
    assert_eq!(level(&json!("110/011")), document);
    assert_eq!(level(&json!([[1, 1, 0], [0, 1, 1]])), document);
}

#[test]
fn every_setting_reaches_the_puzzle() {
    let panel = json!({"from": "grid", "lit": "x", "size": "3x3", "wrap": true, "pattern": "box",
        "states": 3, "goal": "same"});
    assert_eq!(
        json!(read_one(&json!("xoo/oxo/ooo"), &options(panel)).unwrap()),
        json!({"kind": "panel", "grid": ["100", "010", "000"], "wrap": true, "pattern": "box",
            "states": 3, "goal": "same"})
    );
    let land = json!({"vehicle": "1,1", "size": "2x3", "rule": "B2/S"});
    assert_eq!(
        json!(read_one(&json!("x = 2, y = 1\nbo!"), &options(land)).unwrap()),
        json!({"kind": "land", "grid": ["@#.", "..."], "rule": "B2/S"})
    );
}

#[test]
fn an_error_has_a_cause_a_place_and_the_key_that_mends_it() {
    let text = refusal(&json!("0100\n0120"), json!({}));
    assert_eq!(
        (text.line_and_column(), text.remedy().map(Remedy::key)),
        (Some((2, 3)), Some("states"))
    );
    let document = refusal(&json!({"kind": "land", "grid": ["#"]}), json!({}));
    assert_eq!((document.kind(), document.line_and_column()), (ErrorKind::Invalid, None));
    for (key, value) in [("labels", "a,b"), ("size", "9x9"), ("rule", "B2/S"), ("locked", "x")] {
        let error = refusal(&json!("0100/0110"), json!({ key: value }));
        assert_eq!(error.remedy().map(Remedy::key), Some(key));
    }
    let several = json!([{"kind": "land", "grid": ["@"]}, {"kind": "land", "grid": ["@."]}]);
    assert!(refusal(&several, json!({})).message().contains("has more"));
}

#[test]
fn a_reply_has_the_seed_that_makes_it_again() {
    let options = options(json!({"size": "5x5"}));
    let template = template(Kind::Panel, options).unwrap();
    let make = |request| {
        let reply = Runner::default().run(&parse::<GenerateRequest>(request), &template);
        reply.map(|reply| (reply.seed, reply.puzzles))
    };
    let (seed, levels) = make(json!({"count": 3, "par": "6..8"})).unwrap();
    let pars = levels.iter().filter_map(|level| level.par);
    assert_eq!(pars.filter(|par| (6..=8).contains(par)).count(), 3);
    assert_eq!(make(json!({"count": 3, "par": "6..8", "seed": seed})), Ok((seed, levels)));

    let contradiction = make(json!({"impossible": true, "par": 3})).unwrap_err();
    assert_eq!(contradiction.remedy(), Some(&Remedy::leave_out("par")));
    for bad in [json!({"par": "8..6"}), json!({"par": -1}), json!({"sede": 1})] {
        assert!(serde_json::from_value::<GenerateRequest>(bad).is_err());
    }
}

#[test]
fn an_analysis_that_is_stopped_says_by_what() {
    let options = options(json!({"size": "4x5"}));
    let land = template(Kind::Land, options).unwrap();
    let runner = Runner { memory_limit: 1 << 10, ..Runner::default() };
    let error = runner.run(&AnalyzeRequest::default(), &land).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Stopped(Limit::Memory));
}
