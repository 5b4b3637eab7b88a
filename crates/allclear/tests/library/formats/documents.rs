//! JSON and TOML.

use allclear::Level;
use allclear::format::{Format, Options, Reader, write};

use super::{LAND, assert_fault, flags, level, read};

#[test]
fn a_bad_document_costs_only_itself() {
    let text = format!("{LAND}\n{{\"kind\":\"land\",\"grid\":[\"@\n{LAND}\nnonsense\n{LAND}");
    let is_land: Vec<bool> =
        read(text.as_bytes(), &Options::default()).iter().map(|item| item == LAND).collect();
    assert_eq!(is_land, [true, false, true, false, true]);
}

#[test]
fn a_bad_table_costs_only_itself() {
    let table = "[[puzzle]]\nkind = 'land'\ngrid = '..@/##./#..'\n";
    let text = format!("{table}[[puzzle]]\nkind = land\n{table}name = '''\n[[puzzle]]\n'''\n");
    let items = read(text.as_bytes(), &Options::default());
    assert!(
        matches!(&items[..], [a, bad, b] if a == LAND && b == LAND && bad.starts_with("5:8:")),
        "{items:?}"
    );
}

#[test]
fn values_are_taken_as_programs_write_them() {
    for (text, expected) in [
        (
            r#"{"kind":"Panel","par":2.0,"states":3.0,"grid":[[0.0,2.0],[1,"_"]]}"#,
            r#"{"kind":"panel","grid":["02","1_"],"states":3}"#,
        ),
        (
            r#"{"kind":"switches","start":[0,1],"buttons":[[],[1.0,2]]}"#,
            r#"{"kind":"switches","start":"01","buttons":[[],[1,2]]}"#,
        ),
        ("puzzle = [{kind = 'LAND', grid = '..@/##./#..'}]\n", LAND),
    ] {
        let given = if text.starts_with('{') { "" } else { "from=toml" };
        assert_eq!(read(text.as_bytes(), &flags(given)), [expected]);
    }
    for (value, cause) in [
        (r#""par":-1"#, "a whole number"),
        (r#""par":2.5"#, "a whole number"),
        (r#""states":[3,-3]"#, "255 states for light 2"),
        (r#""size":[1,null]"#, "a whole number"),
        (r#""locked":true"#, "boolean"),
        (r#""marks":[["a"],"b"]"#, "no lists in it"),
        (r#""buttons":[[true]]"#, "a whole number"),
        (r#""buttons":[["1"]]"#, "a whole number"),
    ] {
        assert_fault(&format!(r#"{{"kind":"panel",{value}}}"#), &flags(""), "1:", cause);
    }
}

#[test]
fn a_goal_may_be_one_state_for_every_light() {
    let all_two = r#"{"kind":"panel","grid":["01","_2"],"states":3,"goal":["22","_2"]}"#;
    assert_eq!(read(&b"01/_2"[..], &flags("states=3 goal=2")), [all_two]);
    let document = r#"{"kind":"panel","grid":"01/_2","states":3,"goal":2}"#;
    assert_eq!(read(document.as_bytes(), &flags("")), [all_two]);
    assert_eq!(
        read(&b"01"[..], &flags("goal=1")),
        [r#"{"kind":"panel","grid":["01"],"goal":"on"}"#]
    );
    assert_fault("0,1", &flags("states=12 goal=10"), "1:1:", "one cell or several");
    assert_eq!(
        read(&b"0,1"[..], &flags("states=12 goal=1,0")),
        [r#"{"kind":"panel","grid":[[0,1]],"states":12,"goal":[[1,0]]}"#]
    );
    assert_fault("01/10", &flags("goal=2"), "1:1:", "the goal has a 2");
}

#[test]
fn states_that_count_from_one_need_marks() {
    for (text, given) in [
        ("31/23", "states=3"),
        ("states: 3\n3 1\n2 3", "size=2x2"),
        (r#"{"kind":"panel","grid":"31/23","states":3}"#, ""),
    ] {
        assert_fault(text, &flags(given), "", "`marks: 123`");
    }
    assert_fault("31/03", &flags("states=3"), "1:1:", "`states`");
    assert_fault("121/212", &flags(""), "1:2:", "`states`");
}

#[test]
fn an_object_may_begin_a_line_inside_a_document() {
    let text = "{\"kind\": \"land\", \"grid\": \"..@/##./#..\", \"meta\":\n{\"world\": 1}}\n";
    assert_eq!(read(text.repeat(2).as_bytes(), &flags("")), [LAND, LAND]);
}

#[test]
fn an_error_is_at_its_own_key_and_not_at_one_in_meta() {
    let json = r#"{"meta":{"grid":["02"]},"kind":"panel","grid":["01","02"]}"#;
    assert_fault(json, &flags(""), "1:55:", "has a 2");
    assert_fault(
        "meta = {grid = ['02']}\nkind = 'panel'\ngrid = [[0], [2]]",
        &flags(""),
        "3:15:",
        "has a 2",
    );
}

#[test]
fn toml_refuses_more_values_than_it_can_hold() {
    let text = format!("kind = 'panel'\ngrid = [{}]", "0,".repeat(4_000_001));
    assert_fault(&text, &flags("from=toml"), "1:1:", "TOML's limit");
}

#[test]
fn the_rules_of_games_are_read_from_keys_settings_and_options() {
    let expected =
        [r#"{"kind":"panel","grid":["01","1_"],"goal":["0?","1_"],"locked":[1,3],"press":"lit"}"#];
    for (text, given) in [
        (
            r#"{"kind":"panel","grid":"01/1_","goal":[[0,"?"],[1,"?"]],"locked":[3,1,3],"press":"Lit"}"#,
            "",
        ),
        (
            r#"{"kind":"panel","grid":"01/1_","goal":"??/?_","locked":[2]}"#,
            "goal=0?/1_ locked=1,3 press=lit",
        ),
        ("press: lit\nlocked: 1, 3\ngoal: 0?/1_\n01\n1_\n", "size=2x2"),
    ] {
        assert_eq!(read(text.as_bytes(), &flags(given)), expected, "{text}");
    }
}

#[test]
fn a_rule_that_does_not_fit_is_refused_with_its_cause() {
    let panel = r#"{"kind":"panel","grid":"1_","#;
    let switches = r#"{"kind":"switches","start":"10","buttons":[[1]],"#;
    for (start, rest, cause) in [
        (panel, r#""locked":[2]}"#, "names button 2, which is a hole"),
        (panel, r#""locked":[0]}"#, "names button 0, but they run from 1 to 2"),
        (panel, r#""press":"dark"}"#, "expected any, lit, alternate"),
        (panel, r#""layout":[[0,0],[1,0]]}"#, "does not apply to a panel"),
        (switches, r#""locked":[2]}"#, "they run from 1 to 1"),
        (switches, r#""press":"lit"}"#, "take no `press` but `in-range`"),
        (switches, r#""layout":[[0,0]]}"#, "a place for each of 2 lights, not 1"),
        (switches, r#""layout":[[0,1],[-0.0,1.0]]}"#, "lights 1 and 2 are in the same place"),
        (switches, r#""layout":[[0,1],[1e300,1]]}"#, "light 2 needs an x and a y within"),
    ] {
        assert_fault(&format!("{start}{rest}"), &flags(""), "1:", cause);
    }
    assert_fault(r#"{"kind":"panel","grid":"1?"}"#, &flags(""), "1:26:", "`?` is for the goal");
    assert_fault("press: lits\n010\n111\n010", &flags(""), "1:1:", "expected any, lit");
}

#[test]
fn meta_keeps_every_number_exactly() {
    for number in
        ["12345678901234567890123", "-9223372036854775809", "0.12345678901234567890123", "1e-400"]
    {
        let text = format!(
            "{{\"kind\":\"land\",\"grid\":\"@\",\"meta\": [\n \"a \\\" b\\\\\", {number}]}}"
        );
        let levels = [level(&text, &flags(""))];
        let written = write(&levels, Format::Json).unwrap();
        assert!(
            written.ends_with(&format!("\"meta\":[\"a \\\" b\\\\\",{number}]}}\n")),
            "{written}"
        );
        assert_eq!(serde_json::from_str::<Level>(&text).unwrap(), levels[0]);
        assert!(write(&levels, Format::Toml).is_err());
    }
    let ordinary = level(r#"{"kind":"land","grid":"@","meta":[1.10,1e-07]}"#, &flags(""));
    assert!(write(&[ordinary], Format::Toml).is_ok());
}

#[test]
fn objects_within_meta_do_not_end_a_document() {
    let document =
        serde_json::json!({"kind": "land", "grid": ["@#"], "meta": [{"a": [{"b": null}]}, {}]});
    let (pretty, line) = (serde_json::to_string_pretty(&document).unwrap(), document.to_string());
    let cut_short = &line[..line.find(r#"{"a""#).unwrap()];
    let text = format!("{pretty}\n{cut_short}\n{line}\n{}", pretty.replace("  ", ""));
    let metas: Vec<_> = Reader::new(text.as_bytes(), Options::default())
        .map(|entry| entry.ok()?.level.meta.clone())
        .collect();
    let meta = Some(document["meta"].clone().into());
    assert_eq!(metas, [meta.clone(), None, meta.clone(), meta]);

    let toml = "kind = 'land'\ngrid = '@#'\n[meta]\nmade = 2026-01-31\n";
    let entry = Reader::new(toml.as_bytes(), Options::default()).next().unwrap().unwrap();
    assert_eq!(entry.level.meta.as_ref().unwrap().to_string(), r#"{"made":"2026-01-31"}"#);
}
