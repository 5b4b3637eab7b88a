//! Marks and labels, which are a user's own names for states and for buttons.

use allclear::Remedy;
use allclear::format::{Format, Reader, write};

use super::{assert_fault, flags, level, read};

#[test]
fn marks_stand_for_the_states_in_their_order() {
    let expected = [r#"{"kind":"panel","grid":["000","21_"],"states":3}"#];
    for (text, given) in [
        ("↑↑↑\n↓→_", "marks=↑→↓"),
        ("↑ ↑ ↑\n↓ → _", "marks=↑→↓ states=3"),
        ("marks: #+.\n###\n.+_", ""),
        ("Level one\nRRR\nBG_", "marks=RGB"),
        (">>>\n<v_", "marks=>v<"),
        ("111\n32_", "marks=123"),
        ("My lamps\nred red red\nblue green _", "marks=red,green,blue"),
        ("red,red,red/blue,green,_", "marks=red,green,blue"),
        ("b = [['red', 'red', 'red'], ['blue', 'green', '_']]", "marks=red,green,blue"),
        ("rRr\nbG_", "marks=RGB"),
        ("aaa\nbA_", "marks=aAb"),
        ("⬛️⬛⬛\n🟩🟨_", "marks=⬛🟨🟩"),
    ] {
        assert_eq!(read(text.as_bytes(), &flags(given)), expected, "{text}");
    }
}

#[test]
fn marks_that_do_not_fit_are_refused() {
    for (text, given, place, cause) in [
        ("↑→\n↓←", "marks=↑→↓", "2:2:", "`←`, which is not one of the marks"),
        ("red gren\nblue blue", "marks=red,green,blue", "1:5:", "`gren`, which is not one"),
        ("ab\nbc", "marks=aAbB", "2:2:", "`c`"),
        ("_X\nXX", "lit=X", "1:1:", "`marks`"),
        ("red,red\nred,not seen yet", "marks=red,blue", "2:5:", "around a title"),
        ("↑→\n↓↓", "marks=↑→↓ states=4", "1:1:", "3 marks, but there are 4 states"),
        ("-|\n|-", "marks=-|", "1:1:", "`|` cannot be a mark"),
        ("↑→\n↓←", "lit=→↓← states=4", "1:2:", "`marks`"),
        ("marks: aba\n01\n10", "", "1:1:", "`a` twice"),
    ] {
        assert_fault(text, &flags(given), place, cause);
    }
}

#[test]
fn a_setting_is_advised_only_where_it_can_help() {
    for (text, given, remedy) in [
        ("XOX\nOXO", "", Some("lit")),
        ("X,O,X\nO,X,O", "", Some("lit")),
        ("XO\nOX", "", Some("lit")),
        ("↑→\n↓↓", "", Some("marks")),
        ("↑→\n→→", "states=4", Some("marks")),
        ("↑→\n↓←", "states=3", None),
        ("0 1\n1 0.5", "", None),
        ("+-+\n--+", "", Some("lit")),
        ("+---+\n-+-+-", "", Some("lit")),
    ] {
        let error = Reader::new(text.as_bytes(), flags(given)).next().unwrap().unwrap_err();
        assert_eq!(error.remedy().map(Remedy::key), remedy, "{text}");
    }
}

const NAMED: &str = r#"{"kind":"switches","start":"12","buttons":[[1],[2]],"states":3,"#;

#[test]
fn a_document_keeps_its_marks_and_labels() {
    for names in [
        r#""marks":"↑→↓","labels":["left","7"]}"#,
        r#""marks":["lo","mid","hi"]}"#,
        r#""marks":["a",",","b"]}"#,
    ] {
        let text = format!("{NAMED}{names}\n");
        let levels = [level(&text, &flags(""))];
        assert_eq!(write(&levels, Format::Json).unwrap(), text);
        assert_eq!(level(&write(&levels, Format::Toml).unwrap(), &flags("")), levels[0]);
    }
    for (names, cause) in [
        (r#""labels":["a"]}"#, "each of 2 buttons, not 1"),
        (r#""labels":["1",1]}"#, "`1` twice"),
        (r#""labels":["a",""]}"#, "item 2 of `labels` is empty"),
        (r#""marks":"a"}"#, "from 2 to 255 marks"),
    ] {
        assert_fault(&format!("{NAMED}{names}"), &flags(""), "1:", cause);
    }
}

#[test]
fn text_locks_a_button_by_its_label_and_a_number_by_its_number() {
    for (keys, given) in [
        (r#""labels":[2,1],"locked":[2]}"#, ""),
        (r#""labels":[2,1],"locked":["1"]}"#, ""),
        (r#""labels":[2,1]}"#, "locked=1"),
        (r#""labels":["a","b"]}"#, "locked=b"),
        (r#""labels":["a","b"]}"#, "locked=2"),
    ] {
        let items = read(format!("{NAMED}{keys}").as_bytes(), &flags(given));
        assert_eq!(items, [format!(r#"{NAMED}"locked":[2]}}"#)], "{keys} {given}");
    }
}

#[test]
fn a_start_is_not_passed_over_as_a_title() {
    let board = level(r#"{"kind":"panel","marks":"NESW","grid":["NNNN"]}"#, &flags(""));
    let options = flags("").starts_for(&board).unwrap();
    for text in ["NNNE\n\nRoom 2: NESS", "Temple\nNESS\n\nGrotto\nNOSO"] {
        assert_fault(text, &options, "", "not one of the marks");
    }
    assert_eq!(read(&b"Room 1\n1 4\nNESS"[..], &options), read(&b"NESS"[..], &options));
}

#[test]
fn where_0_is_lit_a_drawn_goal_may_have_1() {
    let inverted = read(&b"01\n11"[..], &flags("lit=0 goal=10/11"));
    assert_eq!(inverted, [r#"{"kind":"panel","grid":["10","00"],"goal":["01","00"]}"#]);
}
