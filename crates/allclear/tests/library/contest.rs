use allclear::Size;
use allclear::format::{Options, Reader};

use crate::random;

/// Cases in the contest's own layout have a reader of their own. A space after each size turns it
/// off.
fn assert_read_alike(cases: &[(String, String)], damaged: &[&str]) {
    for last in damaged {
        let read = |gap: &str| {
            let text: String = cases
                .iter()
                .flat_map(|(size, rows)| [size.clone(), format!("{gap}\n{rows}\n")])
                .collect();
            let text = text + &last.replacen('\n', &format!("{gap}\n"), 1);
            let entries = Reader::new(text.as_bytes(), Options::default());
            entries.map(|entry| entry.map_err(|error| error.to_string())).collect::<Vec<_>>()
        };
        let usual = read("");
        assert_eq!(usual.iter().position(Result::is_err), Some(cases.len()));
        assert_eq!(usual, read(" "));
    }
}

#[test]
fn panels_read_alike_in_any_layout() {
    let case = |marks: usize| {
        let mark = |at: usize| if marks >> at & 1 == 1 { '*' } else { '.' };
        let rows = [0, 3, 6].map(|first| (first..first + 3).map(mark).collect::<String>());
        (format!("{} {}", 1 + marks % 11, 1 + marks % 9), rows.join("\n"))
    };
    assert_read_alike(
        &(1..512).map(case).collect::<Vec<_>>(),
        &["2 2\n...\n.#.\n...\n", "2 2\n...\n.*.\n....\n"],
    );
}

#[test]
fn lands_read_alike_in_any_layout() {
    let case = |seed: u64| {
        let side = 1 + seed as usize % 11;
        let land = random::soup(&mut random::seeded(seed), Size::new(side, side));
        (side.to_string(), land.to_string())
    };
    assert_read_alike(
        &(0..200).map(case).collect::<Vec<_>>(),
        &["2\n@.\n.@\n", "2\n@.\n...\n", "2\n@.\né\n", "2\n..\n..\n"],
    );
}
