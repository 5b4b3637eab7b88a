//! Signed amounts, mixed states, turns, end stops and shapes.

use allclear::Kind;
use allclear::format::{Format, Options, write};

use super::{assert_fault, flags, level, read};

fn switches(keys: &str) -> String {
    format!(r#"{{"kind":"switches",{keys}}}"#)
}

#[test]
fn documents_are_written_back_exactly() {
    for document in [
        switches(
            r#""start":"104","buttons":[[1,-2],[2,2,3],[-3,3]],"states":[3,4,6],"turn":"both-ways""#,
        ),
        switches(
            r#""start":[11,0],"buttons":[[-1]],"states":[12,2],"press":"in-range","turn":"any-amount""#,
        ),
        switches(
            r#""shape":"ring","size":5,"start":"01320","states":4,"goal":"same","marks":"↑→↓←""#,
        ),
        switches(r#""shape":"lines","size":[2,2],"start":"0110","goal":"1?00","locked":[4]"#),
        r#"{"kind":"panel","grid":["012"],"states":3,"press":"in-range","turn":"both-ways"}"#
            .into(),
    ] {
        let level = level(&document, &Options::default());
        assert_eq!(write(std::slice::from_ref(&level), Format::Json).unwrap().trim_end(), document);
        let toml = write(std::slice::from_ref(&level), Format::Toml).unwrap();
        assert_eq!(super::level(&toml, &Options::default()), level);
    }
}

#[test]
fn a_shape_takes_rows_of_any_length_and_needs_only_a_size_or_a_start() {
    let expected = [switches(r#""shape":"triangle","size":3,"start":"101110","goal":"0?0001""#)];
    for keys in [
        r#""size":3,"start":["1","01","110"],"goal":"0/?0/001""#,
        r#""start":"  1\n 0 1\n1 1 0","goal":[[0],["?",0],"001"]"#,
    ] {
        let document = switches(&format!(r#""shape":"triangle",{keys}"#));
        assert_eq!(read(document.as_bytes(), &Options::default()), expected);
    }
    let blank = level(&switches(r#""shape":"ring","size":3"#), &Options::default());
    assert_eq!(blank, flags("shape=ring size=3").blank(Kind::Panel).unwrap());
    assert_eq!(
        write(&[blank], Format::Json).unwrap().trim_end(),
        switches(r#""shape":"ring","size":3,"start":"000","goal":"on""#)
    );
}

#[test]
fn bad_dials_get_their_place_and_cause() {
    for (keys, place, cause) in [
        (r#""start":"03","buttons":[[1]],"states":[4,3]"#, "1:30", "light 2 runs from 0 to 2"),
        (r#""start":"00","buttons":[[1]],"states":[16,17]"#, "1:58", "passes 255 at light 2"),
        (r#""start":"00","buttons":[[1]],"states":[4,1]"#, "1:", "255 states for light 2"),
        (r#""start":"00","buttons":[[-3]]"#, "1:43", "names light 3"),
        (r#""start":"00","buttons":[[1]],"shape":"ring""#, "1:57", "take no `shape`"),
        (r#""shape":"triangle","start":["0","02"]"#, "1:54", "has a 2"),
        (r#""shape":"hexagon","start":"0000""#, "1:46", "no hexagon has 4 lights"),
        (r#""shape":"lines","size":[2,3],"start":"00/00/00""#, "1:57", "the start is 3x2"),
    ] {
        assert_fault(&switches(keys), &Options::default(), place, cause);
    }
    let counters = r#"{"kind":"counters","goal":[1],"buttons":[[-1]]}"#;
    assert_fault(counters, &Options::default(), "1:41", "counters only go up");
}

#[test]
fn a_format_that_would_drop_the_turn_refuses() {
    let levels = [flags("size=3 turn=both-ways").blank(Kind::Panel).unwrap()];
    assert!(write(&levels, Format::Contest).is_err() && write(&levels, Format::Flip).is_err());
    assert_eq!(level(&write(&levels, Format::Grid).unwrap(), &Options::default()), levels[0]);
}
