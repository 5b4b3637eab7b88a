//! RLE and plain text, as Golly reads them.

use allclear::Cell;

use super::{LAND, assert_fault, flags, options, read};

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
        "x = 3, y = 3, rule = B3/23,\n$2o$o2b",
        "x = 3, y = 3\n$xo$y!",
        "x = 0, y = 0,\n3b$2o$o!",
        "x = 0, y = 0, rule = 23/B3:P3,3\n$2o$o!",
        "x = 3, y = 3, rule = LifeHistory\n2BD$AC$E!",
        "#CXRLE Pos=-1,0\n#CXRLE Gen=7\nx = 2, y = 2, rule = B3/S23:P3,3\n2o$o!",
        "#C first\n#CXRLE Pos=0,0\nx = 2, y = 3, rule = B3/S23:P3,3\n$2o$o!",
        "#r 23/3\n#r 23/36\nx = 3, y = 3, rule = B2/S\n$2o\n#r 2/3\n$o!",
        "x = 3, y = 3, rule = B3/S23\n#r 23/36\n$2o$o!",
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
fn a_rule_after_the_header_counts_if_it_is_the_first() {
    let land = read(&b"x = 2, y = 1\n#r 23/36\n#r 23/3\nbo!"[..], &flags("vehicle"));
    assert_eq!(land, [r#"{"kind":"land","grid":["@#"],"rule":"B36/S23"}"#]);
}

#[test]
fn a_pattern_without_its_end_must_reach_its_last_cell() {
    let text = "x = 2, y = 1\nbo\n#N Second\nx = 3, y = 1\n2bo!";
    let expected = [r#"{"kind":"land","grid":["@#"]}"#, r#"{"kind":"land","grid":["@.#"]}"#];
    assert_eq!(read(text.as_bytes(), &flags("vehicle")), expected);
    for text in ["x = 3, y = 3\nb2o$2b", "x = 3, y = 2\nb2o$o\n", "x = 0, y = 0\nb2o"] {
        assert_fault(text, &flags("vehicle"), "2:", "cut short");
    }
    assert_fault("x = 2, y = 1\nbxA!", &flags("vehicle"), "2:2:", "`x`");
    assert_fault("x = 9, y = 1\nbo3", &flags("vehicle"), "2:", "cut short");
    assert_fault("x = 2, y = 1, rule = LifeHistory\n.F!", &flags("vehicle"), "2:2:", "`F`");
    assert_fault("x = 0, y = 0\nb999999999999o!", &flags("vehicle"), "2:14:", "64x64");
}
