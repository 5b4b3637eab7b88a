//! JSON and TOML.

use allclear::format::Options;

use super::{LAND, assert_fault, flags, notes, read};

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
    for value in [r#""par":-1"#, r#""par":2.5"#, r#""states":"3""#, r#""size":[1,null]"#] {
        assert_fault(&format!(r#"{{"kind":"panel",{value}}}"#), &flags(""), "1:", "a whole number");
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
    assert_eq!(
        read(&b"0,1"[..], &flags("states=12 goal=10")),
        [r#"{"kind":"panel","grid":[[0,1]],"states":12,"goal":[[1,0]]}"#]
    );
    assert_fault("01/10", &flags("goal=2"), "1:1:", "the goal has a 2");
}

#[test]
fn states_may_count_from_one() {
    let expected = [r#"{"kind":"panel","grid":["01","20"],"states":3}"#];
    for (text, given) in [
        ("31/23", "states=3"),
        ("31/23", "states=3 goal=3"),
        ("states: 3\n3 1\n2 3", "size=2x2"),
        (r#"{"kind":"panel","grid":"31/23","states":3}"#, ""),
    ] {
        assert_eq!(read(text.as_bytes(), &flags(given)), expected, "{text}");
        assert!(notes(text, &flags(given)).contains("count from 1"), "{text}");
    }
    assert_fault("31/03", &flags("states=3"), "1:1:", "has a 3");
    assert_fault("121/212", &flags(""), "1:2:", "has a 2");
}

#[test]
fn toml_refuses_more_values_than_it_can_hold() {
    let text = format!("kind = 'panel'\ngrid = [{}]", "0,".repeat(2_000_001));
    assert_fault(&text, &flags("from=toml"), "1:1:", "TOML's limit");
}
