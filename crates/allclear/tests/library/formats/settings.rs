//! What is written by hand about the settings agrees with their table.

use std::collections::BTreeSet;

use allclear::format::{Format, Options};
use allclear::{Scope, Setting};

fn file(path: &str) -> String {
    std::fs::read_to_string(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The text from `start` to the next `end`.
fn section<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = text.split_once(start).unwrap_or_else(|| panic!("no {start}"));
    rest.split(end).next().unwrap()
}

/// The names that a Python class or a TypeScript interface declares.
fn members(body: &str) -> BTreeSet<&str> {
    let names = body.lines().filter_map(|line| line.split_once(':'));
    let names = names.map(|(name, _)| name.trim().trim_end_matches(['?', '_']));
    names
        .filter(|name| !name.is_empty() && name.chars().all(|mark| mark.is_ascii_lowercase()))
        .collect()
}

fn names(is_wanted: impl Fn(Setting) -> bool) -> BTreeSet<&'static str> {
    Setting::ALL
        .iter()
        .filter(|&&setting| is_wanted(setting))
        .map(|setting| setting.name())
        .collect()
}

#[test]
fn the_type_stubs_have_every_setting_and_no_other() {
    let options = names(|setting| setting.scope() != Scope::Part);
    let python = file("bindings/python/allclear/_types.py");
    assert_eq!(members(section(&python, "class Settings(", "\nclass ")), options);

    let typescript = file("bindings/js/package/allclear.d.ts");
    assert_eq!(members(section(&typescript, "interface Settings {", "\n}")), options);
    for interface in ["Land", "Panel", "Switches", "Counters"] {
        let kind = interface.to_lowercase();
        let mut keys = names(|setting| {
            setting.scope() != Scope::Reading && setting.kind_names().any(|name| name == kind)
        });
        keys.insert("kind");
        assert_eq!(
            members(section(&typescript, &format!("interface {interface}Document "), "\n}")),
            keys
        );
    }
    for format in Format::ALL {
        assert!(typescript.contains(&format!("| \"{format}\"")), "{format}");
        assert!(Setting::From.help().contains(format.name()), "{format}");
    }
}

#[test]
fn the_manual_lists_every_key_with_its_kinds_and_every_reading_flag() {
    let manual = file("docs/formats.md");
    let rows = section(&manual, "| key | for | value |", "\n\n").lines();
    for &setting in Setting::ALL {
        if setting.scope() == Scope::Reading {
            assert!(manual.contains(&format!("`--{setting}")), "{setting}");
            continue;
        }
        let own = rows.clone().filter_map(|row| row.strip_prefix(&format!("| `{setting}` | ")));
        let kinds: BTreeSet<_> =
            own.flat_map(|row| row.split(" |").next().unwrap().split(", ")).collect();
        assert_eq!(kinds, setting.kind_names().collect(), "{setting}");
    }
}

#[test]
fn a_flag_and_a_key_mean_the_same() {
    for (name, text, json) in [
        ("size", "5x7", "[5, 7.0]"),
        ("size", "5", "5"),
        ("vehicle", "1,5", "[1, 5]"),
        ("pattern", "*.*/.*./..*", r#"["*.*", ".*.", "..*"]"#),
        ("header", "yes", "true"),
        ("locked", "a, b", r#"["a", "b"]"#),
        ("labels", "7,New York", r#"[7, "New York"]"#),
    ] {
        let (setting, mut flag, mut key) =
            (Setting::named(name).unwrap(), Options::default(), Options::default());
        flag.set(setting, text).unwrap();
        key.read(setting, &mut serde_json::Deserializer::from_str(json)).unwrap();
        assert_eq!(format!("{flag:?}"), format!("{key:?}"));
    }
}
