//! Encodings, streaming, and files that are no puzzles.

use std::io::{self, Read};

use allclear::Place;
use allclear::format::{Format, Options, Reader};

use super::{LAND, assert_fault, flags, options, read};

/// Gives a byte at a time, as a slow pipe might.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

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
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        text.replace('\n', "\r\r\n").into_bytes(),
    ] {
        for options in [Options::default(), options(|options| options.from = Some(Format::Contest))]
        {
            assert_eq!(read(&bytes[..], &options), [LAND], "{bytes:?}");
            assert_eq!(read(Trickle(&bytes), &options), [LAND], "{bytes:?}");
        }
    }
}

#[test]
fn a_name_survives_a_read_that_ends_inside_a_character() {
    let entry = Reader::new(Trickle("Café noir\n01\n10".as_bytes()), Options::default()).next();
    assert_eq!(entry.unwrap().unwrap().level.name.as_deref(), Some("Café noir"));
}

#[test]
fn a_stray_byte_is_passed_over_in_a_title_and_refused_in_a_board() {
    for title in [&b"Caf\xe9 noir"[..], b"\xd3\xf0\xee\xe2\xe5\xed\xfc 1", b"N\xb0 1", b"\xe9t\xe9"]
    {
        let bytes = [title, b"\n01\n10"].concat();
        assert_eq!(read(&bytes[..], &flags("")), [r#"{"kind":"panel","grid":["01","10"]}"#]);
    }
    for (bytes, given) in [
        (&b"0\xa01\n1\xa00"[..], ""),
        (b"01\n1\xb7", ""),
        (b"\x95\xb7\xb7\n\xb7\x95\x95", "lit=•"),
        (b"X\xb7X\nXXX", "lit=X"),
        (b"\xb7\xb7\xb7\nXXX", "lit=X"),
        (b"Zo\xe9 Ann\nZo\xeb Ann", "from=edges"),
        (b"0\x001\x00\n\x001\x000\x00", ""),
    ] {
        let items = read(bytes, &flags(given));
        assert!(
            matches!(&items[..], [error] if error.contains("as UTF-8")),
            "{bytes:?}: {items:?}"
        );
    }
}

#[test]
fn an_endless_row_is_refused_without_reading_on() {
    for cell in ["1", "1,", "1 "] {
        let text = format!("01/10\n\n{}", cell.repeat(4 << 20));
        let mut unread = text.as_bytes();
        let items = read(&mut unread, &flags(""));
        assert_eq!(items[1..], ["3:1: this row passes the limit of 30000 cells"]);
        assert!(items[0].starts_with('{') && unread.len() > text.len() / 2);
    }
    let (row, size) = ("1".repeat(1100), "size=1100x1100");
    for (text, given) in [(vec![&*row; 1100].join("/"), ""), (row.repeat(1100), size)] {
        assert!(Reader::new(text.as_bytes(), flags(given)).next().unwrap().is_ok());
    }
}

#[test]
fn a_file_of_another_kind_gets_one_error_that_names_it() {
    const NOT_TEXT: &str =
        "1:1: this file is not text, or is in an unusual encoding; save it as UTF-8 text";
    let noise: Vec<u8> =
        (0..2000_u32).map(|n| (n.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    for given in ["", "from=grid", "from=json", "from=contest"] {
        assert_eq!(read(&noise[..], &flags(given)), [NOT_TEXT], "{given}");
    }
    assert_eq!(read(io::repeat(0), &flags("")), [NOT_TEXT]);
    for (text, cause) in [
        ("#Life 1.06\n0 0\n1 0\n", "Life 1.06"),
        ("#Life 1.05\n#P 0 0\n.*.\n***\n", "Life 1.05"),
        ("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n", "game ID"),
    ] {
        assert_fault(text, &flags("vehicle"), "1:1:", cause);
    }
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

#[test]
fn a_long_batch_is_not_read_ahead() {
    for (given, opening, puzzle) in [
        ("", "", "010/111/010\n"),
        ("", "", "Level\n010\n111\n\n"),
        ("", "", "2 3\n010\n111\n"),
        ("", "99999999\n", "2 3\n010\n111\n"),
        ("", "", "[.#] (0) (1) {1,1}\n"),
        ("", "", "2x1:b,4\n"),
        ("", "", "[[puzzle]]\nkind = 'panel'\ngrid = '01'\n"),
        ("", "", "2\n@.\n..\n"),
        ("vehicle", "", "x = 2, y = 1\nbo!\n"),
        ("from=graph6", "", "Bw\n"),
        ("from=matrix", "", "110\n011\n101\n\n"),
    ] {
        let text = opening.to_owned() + &puzzle.repeat((1 << 20) / puzzle.len());
        let mut unread = text.as_bytes();
        let good = Reader::new(&mut unread, flags(given)).take(100).flatten().count();
        assert_eq!(good, 100, "{puzzle}");
        assert!(unread.len() > text.len() / 2, "{puzzle}");
    }
}

#[test]
fn a_fault_late_in_a_stream_has_its_place() {
    let text = format!("{}01/0\n", "0101010101/1010101010\n".repeat(30_000));
    let error = Reader::new(text.as_bytes(), Options::default()).last().unwrap().unwrap_err();
    let place =
        Place::Text { line: 30_001, column: 5, before: "01/0".into(), after: String::new() };
    assert_eq!(error.place(), Some(&place));
    let comments = "# nothing yet\n".repeat(30_000);
    assert_fault(&comments, &flags("from=flip"), "1:1:", "no puzzle");
}
