use allclear::PuzzleError;
use allclear_app::Input::{self, Text};
use allclear_app::call::{Call, to_json};
use allclear_app::{Language, Result, Runner};
use serde_json::{Value, json};

/// A language that shouts its options.
const LOUD: Language = Language { word_for_option: "option", spell: str::to_uppercase };

/// The reply, which may be 1 MiB long, and the notes.
fn noting(
    job: &str,
    input: Input<'_>,
    options: &str,
    claim: &str,
) -> (Result<String>, Vec<String>) {
    let mut notes = Vec::new();
    let note = &mut |note: &str| notes.push(note.to_owned());
    let reply = Call::new(&LOUD, options).and_then(|call| {
        if job == "read" {
            return to_json(&call.read(input, None, note)?, 1 << 20);
        }
        let request = call.request(job, claim)?;
        let level = call.level(input, request.need(), note)?;
        call.worded(call.limit(Runner::default()).run(&request, &level)?).json(1 << 20)
    });
    (reply, notes)
}

fn call(job: &str, input: Input<'_>, options: &str) -> Result<String> {
    noting(job, input, options, "null").0
}

fn message(error: &PuzzleError) -> String {
    LOUD.advised(error, error.remedy())
}

#[track_caller]
fn reply(json: Result<String>) -> Value {
    serde_json::from_str(&json.unwrap()).unwrap()
}

fn solve(puzzle: Input<'_>, options: &Value) -> Result<String> {
    call("solve", puzzle, &options.to_string())
}

#[test]
fn settings_limits_and_the_request_share_one_object() {
    let options = json!({"pattern": "x", "no_moves": true, "time_limit": null});
    let answer = reply(solve(Text(b"100/010/000"), &options));
    assert_eq!((&answer["length"], answer.get("moves")), (&json!(1), None));

    let large = Input::Value(r#"{"kind": "panel", "size": [159, 159]}"#);
    assert_eq!(reply(solve(large, &json!({"time_limit": 0})))["status"], "feasible");
    let fault = solve(large, &json!({"memory_limit": 1e3})).unwrap_err();
    assert!(message(&fault).ends_with("; raise the option `MEMORY_LIMIT`"), "{fault}");
}

#[test]
fn lists_and_numbers_mean_what_a_flag_would() {
    let made = |options: Value| reply(call("generate", Text(b"panel"), &options.to_string()));
    assert_eq!(
        made(json!({"size": [3, 4], "pattern": ["*.*", ".*.", "..*"], "states": 3, "goal": 2,
            "par": [3, 4], "seed": u64::MAX.to_string()})),
        made(json!({"size": "3x4", "pattern": "*.*/.*./..*", "states": 3, "goal": "2",
            "par": "3..4", "seed": u64::MAX})),
    );
    assert_eq!(
        made(json!({"size": 2, "goal": [[1.0, "?"], [true, 0]], "locked": 3, "seed": 1})),
        made(json!({"size": "2x2", "goal": "1?/10", "locked": "3", "seed": 1})),
    );
    let land = call("read", Text(b"x = 3, y = 1\no!"), r#"{"vehicle":[1,3]}"#);
    assert!(land.unwrap().contains("#.@"));
}

#[test]
fn a_bad_option_is_named() {
    for (options, start) in [
        (json!({"wrap": true, "count": 2}), "this function has no option `COUNT`"),
        (json!({"time_limit": -1}), "the option `TIME_LIMIT` is bad: expected seconds, from 0 up"),
        (json!({"no_moves": true, "states": 256}), "the option `STATES` is bad: expected from 2"),
        (json!({"no_moves": 1}), "the option `NO_MOVES` is bad: invalid type"),
        (json!({"goal": {"a": 1}}), "the option `GOAL` is bad: invalid type"),
        (json!([]), "cannot read the options: invalid type: sequence, expected a map"),
    ] {
        let fault = solve(Text(b"10/11"), &options).unwrap_err();
        assert!(fault.kind().name() == "invalid" && message(&fault).starts_with(start), "{fault}");
    }
}

#[test]
fn only_text_has_places() {
    let fault = solve(Text(b"0100\n111\n0101"), &json!({})).unwrap_err();
    assert_eq!((fault.kind().name(), fault.line_and_column()), ("syntax", Some((2, 4))));
    assert_eq!(message(&fault), "line 2, column 4: expected a row of 4 cells, found 3");
    let fault = solve(Input::Value(r#"{"kind":"panel","grid":["01","1"]}"#), &json!({}));
    assert_eq!(
        fault.map_err(|fault| (fault.kind().name(), fault.line_and_column())),
        Err(("syntax", None))
    );
}

#[test]
fn a_fault_in_a_value_has_its_subscripts() {
    for (value, start) in [
        ("[[1,0],[0,0.5]]", "at [1][1]: invalid value"),
        ("[[1,0],[0],[1,1]]", "at [1]: expected a row of 2 cells"),
        (r#"{"name":"[\",{","kind":"panel","grid":[[1],[-1]]}"#, "at grid[1][0]: expected a digit"),
        (r#"{"kind":"panel","grid":["01","0x"]}"#, "at grid[1]: expected a digit"),
        (r#"{"kind":"panel"}"#, "this puzzle needs"),
    ] {
        let fault = solve(Input::Value(value), &json!({})).unwrap_err();
        assert!(message(&fault).starts_with(start), "{fault}");
    }
}

#[test]
fn every_kind_is_read_back_and_a_note_comes_once() {
    let documents = json!([
        {"kind": "counters", "name": "A", "buttons": [[1, 2], [2]], "goal": [3, 500]},
        {"kind": "switches", "start": "10", "buttons": [[1, 2], []]},
    ]);
    assert_eq!(reply(call("read", Input::Value(&documents.to_string()), "{}")), documents);

    let (_, heard) = noting("read", Text(b"2\n010\n111\n010\n110"), "{}", "null");
    assert!(heard.len() == 1 && heard[0].contains("count of boards"), "{heard:?}");
}

#[test]
fn generate_keeps_the_shape_of_a_puzzle() {
    let made = reply(call("generate", Text(b"0_0/000"), r#"{"count": 2, "seed": 5}"#));
    assert_eq!((&made["seed"], made["puzzles"].as_array().unwrap().len()), (&json!(5), 2));
    assert_eq!(made["puzzles"][1]["grid"][0].as_str().unwrap().find('_'), Some(1));
}

#[test]
fn verify_takes_moves_or_an_answer() {
    let verify = |claim: &str| noting("verify", Text(b"110/101/011"), "{}", claim).0;
    for (claim, verdict) in [
        ("[1,9]", "right"),
        (r#""1\n9""#, "right"),
        ("[1]", "wrong"),
        (r#"{"status":"optimal","moves":[1,9]}"#, "right"),
        (r#"{"status":"optimal","moves":[1,9,2,2]}"#, "wrong"),
    ] {
        assert_eq!(reply(verify(claim))["verdict"], verdict, "{claim}");
    }
    assert_eq!(
        message(&verify("{}").unwrap_err()),
        "cannot read the answer: missing field `status`"
    );
}

#[test]
fn a_reply_too_long_for_the_language_is_refused() {
    let large = Input::Value(r#"{"kind": "panel", "size": [1000, 1000]}"#);
    let fault = solve(large, &json!({})).unwrap_err();
    assert_eq!(message(&fault), "the reply would be longer than 1 MiB; set the option `NO_MOVES`");
    assert_eq!(reply(solve(large, &json!({"no_moves": true})))["status"], "optimal");
}
