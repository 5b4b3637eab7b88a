use std::io::{self, Read};

use allclear::format::{Format, Options, ReadError, Reader, write};
use allclear::land::Land;
use allclear::panel::Panel;
use allclear::{Cell, ErrorKind, Level, Puzzle, Remedy, Setting, Size};
use proptest::prelude::*;

use crate::random;

/// Each puzzle as its JSON document, or its error.
pub(crate) fn read(bytes: impl Read, options: &Options) -> Vec<String> {
    let json =
        |puzzle: Puzzle| write(&[Level::new(puzzle)], Format::Json).unwrap().trim_end().to_owned();
    let advised = |error: ReadError| match error.remedy {
        Some(remedy) => format!("{error}; {remedy}"),
        None => error.to_string(),
    };
    Reader::new(bytes, options.clone())
        .map(|entry| entry.map_or_else(advised, |entry| json(entry.level.puzzle)))
        .collect()
}

pub(crate) fn options(set: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    set(&mut options);
    options
}

pub(crate) fn assert_fault(text: &str, options: &Options, place: &str, cause: &str) {
    let items = read(text.as_bytes(), options);
    assert!(
        items.iter().any(|item| item.starts_with(place) && item.contains(cause)),
        "{text:?} gave {items:?}"
    );
}

/// Gives a byte at a time, as a slow pipe might.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

const LAND: &str = r###"{"kind":"land","grid":["..@","##.","#.."]}"###;

#[test]
fn encodings_and_line_ends_change_nothing() {
    let text = "3\n..@\n##.\n#..\n0\n";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    for bytes in [
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.replace('\n', "\u{a0} \n\n").into_bytes(),
        text.replace('\n', " ").into_bytes(),
        b"\xef\xbb\xbf3\n..@\n##.\n#..\x1a".to_vec(),
        b"3\xa0\n..@\n##.\n#..".to_vec(),
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
    ] {
        for options in [Options::default(), options(|options| options.from = Some(Format::Contest))]
        {
            assert_eq!(read(&bytes[..], &options), [LAND], "{bytes:?}");
            assert_eq!(read(Trickle(&bytes), &options), [LAND], "{bytes:?}");
        }
    }
}

#[test]
fn one_land_reads_alike_from_every_format() {
    let with_vehicle = options(|options| options.vehicle = Some(Cell::new(0, 2)));
    for text in [
        "Sample Input\n```\n3\n..@\n##.\n#..\n0\n```\nSample Output\n2\n",
        "3 3\n..@\n##.\n#..\n",
        "[\n  {\n    \"grid\": \"..@/##./#..\",\n    \"kind\": \"land\"\n  }\n]",
        "```toml\nkind = 'land'\ngrid = '''\n..@\n##.\n#..\n'''\n```",
        "#N Hook\nx = 3, y = 3, rule = 23/3\n$2o\n$o! a remark",
        "x = 2, y = 3, rule = B3/S23:P3,3\n$2o$o!",
        "#CXRLE Pos=-1,0\nx = 2, y = 2, rule = B3/S23:P3,3\n2o$o!",
        "!Name: Hook, by me@example.org\n...\nOO\nO\n",
        "000\n110\n100",
    ] {
        assert_eq!(read(text.as_bytes(), &with_vehicle), [LAND], "{text}");
    }
    let torus = read(&b"x = 1, y = 1, rule = B36/S23:T4,3\no!"[..], &with_vehicle);
    assert_eq!(
        torus,
        [r#"{"kind":"land","grid":["..@.","..#.","...."],"rule":"B36/S23","wrap":true}"#]
    );
}

#[test]
fn games_and_machines_become_switches() {
    let expected = [
        r#"{"kind":"switches","start":"01","buttons":[[1],[1,2]]}"#,
        r#"{"kind":"panel","grid":["10"]}"#,
    ];
    assert_eq!(read(&b"2x1:b,4\n2x1c:f,8"[..], &Options::default()), expected);
    let expected = [r#"{"kind":"switches","start":"000","buttons":[[3],[1,2]],"goal":"011"}"#];
    assert_eq!(read(&b"[.##] (2) (0, 1) {3,5}"[..], &Options::default()), expected);
}

#[test]
fn a_fault_has_its_place_and_cause() {
    let contest = options(|options| options.from = Some(Format::Contest));
    for (text, place, cause) in [
        ("3\n..@\n#.\n...\n0", "3:3:", "3 cells, found 2"),
        ("2\n..\n#.\n0", "1:1:", "has none"),
        ("2\n@.\n.@\n", "3:2:", "one vehicle"),
        ("2\n@.\n.é\n", "3:2:", "'é'"),
        ("2\n@.", "2:3:", "ends after 1"),
        ("65\n@", "1:1:", "1 to 64"),
        ("1\n@\n99999999999999999999\n@", "3:1:", "limit"),
        ("2 2\n***\n*x*\n***", "3:2:", "`*` or `.`"),
        ("0 3\n...\n.*.\n...", "1:1:", "needs a row"),
        ("2\n3\n..@\n##.\n#..", "1:1:", "no count of cases"),
        (" \n", "1:1:", "no puzzle"),
    ] {
        assert_fault(text, &contest, place, cause);
    }
    for (text, place, cause) in [
        ("", "1:1:", "no puzzle"),
        ("1\n@\n0\n1\n@\n", "5:1:", "goes on"),
        (r#"{"kind":"panel","size":[2,2],"patern":"x"}"#, "1:37:", "patern"),
        (r#"{"kind":"panel","size":[2,2],"pattern":["**"]}"#, "1:31:", "odd"),
        (r#"{"kind":"panel","grid":["01","02"]}"#, "1:32:", "`states`"),
        (r#"{"kind":"panel","grid":["01"],"goal":["010"]}"#, "1:32:", "1x3"),
        (r#"{"kind":"panel","grid":["0_"],"goal":["01"]}"#, "1:41:", "same holes"),
        (r#"{"kind":"panel","size":[30001,1]}"#, "1:18:", "30000"),
        (r#"{"kind":"switches","start":"01","buttons":[[3]]}"#, "1:34:", "light 3"),
        (r#"{"kind":"land","grid":["@."],"wrap":true}"#, "1:31:", "3x3"),
        (r#"{"kind":"land","grid":["@."],"states":3}"#, "1:31:", "does not apply"),
        (r#"[{"kind":"land","grid":["@"]}"#, "1:30:", "`]`"),
        (
            "[[puzzle]]\nkind='land'\ngrid='@'\n[[puzzle]]\nkind='land'\ngrid=['@','x']",
            "6:12:",
            "'x'",
        ),
        ("x = 2, y = 1\n3o!", "2:2:", "outside"),
        ("x = 2, y = 1\n2o!", "1:1:", "`vehicle`"),
        ("2x1:b,4\n2x1:bb,4", "2:5:", "found 2"),
        ("2x1:b,4\n2x2edb7,f", "2:1:", "game ID"),
        ("kind='panel'\ngrid='''\n1 1\n0 1'''", "3:2:", "' '"),
        ("!Name: G\nO\n!Name: H\nO", "3:1:", "second pattern"),
        ("[.#] (0) (2)", "1:11:", "0 to 1"),
    ] {
        assert_fault(text, &Options::default(), place, cause);
    }
}

#[test]
fn a_fault_has_a_kind_and_a_remedy_but_names_no_flag() {
    let sized = options(|options| options.size = Some(Size::new(4, 4)));
    let plain = Options::default();
    for (text, options, kind, remedy) in [
        ("", &plain, ErrorKind::Empty, None),
        ("01\n0", &plain, ErrorKind::Syntax, None),
        ("#O\nOO", &plain, ErrorKind::Ambiguous, Some(Remedy::NameLitMarks)),
        ("012\n120", &plain, ErrorKind::Invalid, Some(Remedy::RaiseStates)),
        ("x = 1, y = 1\no!", &plain, ErrorKind::Invalid, Some(Remedy::PlaceVehicle)),
        ("x = 65, y = 1\no!", &plain, ErrorKind::TooLarge, None),
        ("01\n10", &sized, ErrorKind::Invalid, Some(Remedy::Change(Setting::Size))),
    ] {
        let error = Reader::new(text.as_bytes(), options.clone()).next().unwrap().unwrap_err();
        assert_eq!((error.kind, error.remedy), (kind, remedy), "{text}");
        assert!(!error.message.contains("--"), "{error}");
    }
}

#[test]
fn a_bad_document_costs_only_itself() {
    let text = format!("{LAND}\n{{\"kind\":\"land\",\"grid\":[\"@\n{LAND}\nnonsense\n{LAND}");
    let is_land: Vec<bool> =
        read(text.as_bytes(), &Options::default()).iter().map(|item| item == LAND).collect();
    assert_eq!(is_land, [true, false, true, false, true]);
}

#[test]
fn a_streaming_format_yields_before_it_reads_on() {
    struct Stalled;
    impl Read for Stalled {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("a real input would block here")
        }
    }
    for (text, from) in [
        ("1\n@\n", Some(Format::Contest)),
        ("2 2\n...\n...\n...\r", Some(Format::Contest)),
        (LAND, None),
    ] {
        assert!(
            Reader::new(text.as_bytes().chain(Stalled), options(|options| options.from = from))
                .next()
                .unwrap()
                .is_ok()
        );
    }
}

fn any_level(random: &mut random::Random, index: u8, states: u8) -> Level {
    let size = random::size(random, 1..=4, 1..=4);
    match index % 4 {
        0 => Level::new(random::land(random, size)),
        1 => Level::new(random::switches(random, size.area(), 3, states)),
        _ => Level::new(random::grid(random, size, states)),
    }
}

fn can_be_drawn(level: &Level) -> bool {
    let Puzzle::Panel(panel) = &level.puzzle else { return true };
    panel.pattern().is_some() && (panel.goal().is_some() || panel.states() <= 10)
}

/// For each light, whether it is off its goal after at most one press.
fn wrong_lights(panel: &Panel, press: Option<usize>) -> Vec<bool> {
    let after = panel.after(press).unwrap();
    (0..after.light_count()).map(|light| after.light(light) != after.goal_light(light)).collect()
}

fn is_a_flip_game(panel: &Panel) -> bool {
    let mut cells = 0..panel.light_count();
    cells.clone().all(|light| panel.goal_light(light).is_some())
        && cells.all(|button| wrong_lights(panel, Some(button)) != wrong_lights(panel, None))
}

proptest! {
    #![proptest_config(random::config(500))]

    #[test]
    fn what_is_written_reads_back(seed: u64, kinds in prop::collection::vec(any::<u8>(), 1..4), states in prop::sample::select(vec![2, 3, 10, 11, 255]), name in "[ -~é\n]{0,12}") {
        let random = &mut random::seeded(seed);
        let mut levels: Vec<Level> = kinds.iter().map(|&kind| any_level(random, kind, states)).collect();
        let back = |text: &str| Reader::new(text.as_bytes(), Options::default()).map(|entry| entry.unwrap().level).collect::<Vec<_>>();
        let drawable: Vec<Level> = levels.iter().filter(|level| can_be_drawn(level)).cloned().collect();
        prop_assert_eq!(write(&levels, Format::Grid).is_ok(), drawable == levels);
        if !drawable.is_empty() {
            let text = write(&drawable, Format::Grid).unwrap();
            prop_assert_eq!(&back(&text), &drawable, "{}", text);
        }
        (levels[0].name, levels[0].par) = (Some(name), Some(seed as usize % 100));
        let stored = serde_json::to_value(&levels).unwrap();
        prop_assert_eq!(&serde_json::from_value::<Vec<Level>>(stored).unwrap(), &levels);
        for format in [Format::Json, Format::Toml] {
            let text = write(&levels, format).unwrap();
            prop_assert_eq!(&back(&text), &levels, "{}", text);
        }
    }

    #[test]
    fn contest_input_and_game_ids_read_back(seed: u64, pattern in "[.*]{3}/[.*]{3}/[.*]{3}") {
        let random = &mut random::seeded(seed);
        let size = random::size(random, 1..=7, 1..=7);
        let back = |text: String| Reader::new(text.as_bytes(), Options::default()).next().unwrap().unwrap().level;
        let land: Land = random::soup(random, size);
        for level in [Level::new(land), Level::new(Panel::grid(size).pattern(pattern.parse().unwrap()).build().unwrap())] {
            prop_assert_eq!(back(write(std::slice::from_ref(&level), Format::Contest).unwrap()), level);
        }
        let panel = random::grid(random, Size::new(size.rows.min(4), size.cols.min(4)), 2);
        let written = write(&[Level::new(panel.clone())], Format::Flip);
        prop_assert_eq!(written.is_ok(), is_a_flip_game(&panel));
        if let Ok(text) = written {
            let Puzzle::Panel(game) = back(text).puzzle else { panic!("a game is a panel") };
            for presses in (0..panel.button_count()).map(Some).chain([None]) {
                prop_assert_eq!(wrong_lights(&game, presses), wrong_lights(&panel, presses));
            }
        }
    }
}

const PIECES: &[&str] = &[
    "0",
    "1",
    "2",
    "3",
    "10",
    "@",
    "#",
    ".",
    "*",
    "_",
    "O",
    "o",
    "b",
    "$",
    "!",
    "x",
    " ",
    "\n",
    "\n",
    "\n\n",
    "\r",
    "\t",
    ",",
    ";",
    "/",
    "|",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\"",
    ":",
    "=",
    "é",
    "🟨",
    "true",
    "Level",
    "```",
    "x = 3, y = 3",
    "\"kind\":\"panel\"",
    "kind='land'",
    "states: 12",
    "2x2:",
    "99999999999999999999",
];

proptest! {
    #![proptest_config(random::config(4000))]

    #[test]
    fn any_text_gives_puzzles_or_errors(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..24), noise: Option<u8>, has_flags: bool) {
        let mut bytes = pieces.concat().into_bytes();
        bytes.extend(noise);
        for from in Format::ALL.iter().copied().map(Some).chain([None]) {
            let options = options(|options| {
                options.from = from;
                (options.vehicle, options.lit) = (has_flags.then_some(Cell::new(0, 0)), has_flags.then(|| "🟨".to_owned()));
            });
            let items: Vec<_> = Reader::new(&bytes[..], options).take(100).collect();
            prop_assert!(items.len() < 100 && (!items.is_empty() || from == Some(Format::Contest)));
            for error in items.into_iter().filter_map(Result::err) {
                prop_assert!(error.excerpt.is_char_boundary(error.excerpt_offset));
            }
        }
    }
}
