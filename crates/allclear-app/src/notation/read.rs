//! Reads moves as an answer in words has them, or as the `moves` of a JSON answer.

use std::borrow::Cow;
use std::iter::{from_fn, repeat_n};

use allclear::land::Direction;
use allclear::panel::Step;
use allclear::view::Action;
use allclear::{ErrorKind, Facing, Labels, PuzzleError};

use super::Notation;
use super::label::{ends_word, is_plain};
use crate::Result;
use crate::terms::USUAL_WAYS;

/// The most presses that one typed turn may stand for, which is a counter's highest goal.
const MAX_REPEATS: usize = 100_000;

impl Notation {
    /// Reads a list of moves, and gives the [`names`](super::names) of them. In a JSON list, a bare
    /// number is a button's number whatever the labels are.
    ///
    /// Whether the rules allow a move, or the button exists, is left to the replay.
    pub(crate) fn read<'a>(&self, text: &'a str) -> Result<Box<dyn Iterator<Item = String> + 'a>> {
        let text = text.trim_start();
        let list =
            text.strip_prefix(&self.heading()).or(text.strip_prefix(&self.heading_with(None)));
        let text = list.filter(|list| list.chars().next().is_none_or(ends_word)).unwrap_or(text);
        if let Some(shorthand) = self.shorthand().filter(|shorthand| shorthand.is_in(text)) {
            return Ok(names_of(shorthand.read(text, Facing::Before).map_err(unreadable)?));
        }
        if self.controls.action == Action::Drive
            || (self.labels.is_none() && !text.contains(char::is_alphabetic))
        {
            // Such a list may be huge, so it is never held whole.
            let names = text.split(ends_word).filter(|name| !name.is_empty());
            names.clone().try_for_each(|name| self.check_name(name))?;
            return Ok(Box::new(names.map(str::to_owned)));
        }
        let labels = self.labels.iter().flat_map(Labels::names).filter(|_| self.has_turns());
        let mut reader = Reader {
            notation: self,
            rest: &tokens(text)?,
            is_json: text.starts_with('['),
            longest_label: labels.map(|label| label.split(' ').count()).max().unwrap_or(1),
        };
        from_fn(|| reader.next_run()).collect::<Result<_, _>>().map(names_of)
    }

    /// Whether a word is a way back, if it is a way. The usual two are always understood.
    fn is_back(&self, word: &str) -> Option<bool> {
        let ways = self.terms.ways.iter().map(String::as_str).chain(USUAL_WAYS);
        ways.zip([false, true, false, true])
            .find(|(way, _)| *way == word)
            .map(|(_, is_back)| is_back)
    }

    fn check_name(&self, name: &str) -> Result<()> {
        if self.controls.action == Action::Drive {
            let way = name.parse::<Direction>();
            way.map(drop).map_err(|_| expected("one of N NE E SE S SW W NW", name))
        } else {
            numbered(name).map(drop)
        }
    }
}

fn names_of(runs: Vec<(Step, usize)>) -> Box<dyn Iterator<Item = String>> {
    Box::new(runs.into_iter().flat_map(|(step, times)| repeat_n(step.to_string(), times)))
}

fn unreadable(cause: impl std::fmt::Display) -> PuzzleError {
    PuzzleError::new(ErrorKind::Syntax, format_args!("cannot read the moves: {cause}"))
}

fn expected(what: impl std::fmt::Display, found: &str) -> PuzzleError {
    unreadable(format_args!("expected {what}, found `{found:.40}`"))
}

fn numbered(name: &str) -> Result<Step> {
    let step = name.parse().ok().and_then(Step::numbered);
    step.ok_or_else(|| expected("a button's number, from 1", name))
}

/// A word, a comma, or a string in quotes.
struct Token<'a> {
    text: Cow<'a, str>,
    is_quoted: bool,
}

impl Token<'_> {
    fn word(&self) -> Option<&str> {
        (!self.is_quoted).then_some(&self.text)
    }
}

fn tokens(mut text: &str) -> Result<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    loop {
        text = text.trim_start_matches(|mark: char| mark.is_whitespace() || "[]".contains(mark));
        let (token, length) = match text.chars().next() {
            None => return Ok(tokens),
            Some('"') => quoted(text)?,
            Some(_) => {
                // A comma ends a word of no length, and is a token by itself.
                let length = text.find(ends_word).unwrap_or(text.len()).max(1);
                (Token { text: text[..length].into(), is_quoted: false }, length)
            }
        };
        tokens.push(token);
        text = &text[length..];
    }
}

/// The JSON string that the text starts with, and its length there.
fn quoted(text: &str) -> Result<(Token<'_>, usize)> {
    let mut strings = serde_json::Deserializer::from_str(text).into_iter::<String>();
    let Some(Ok(label)) = strings.next() else {
        return Err(expected(
            r#"a label in quotes, with \" for a quote and \\ for a backslash"#,
            text,
        ));
    };
    Ok((Token { text: label.into(), is_quoted: true }, strings.byte_offset()))
}

struct Reader<'a> {
    notation: &'a Notation,
    rest: &'a [Token<'a>],
    is_json: bool,
    /// The most words that a label without quotes may have.
    longest_label: usize,
}

impl Reader<'_> {
    /// A press, and how often it is made.
    fn next_run(&mut self) -> Option<Result<(Step, usize)>> {
        loop {
            let first = self.rest.first()?;
            if let Some(step) = self.take_label() {
                return Some(self.take_amount(step));
            }
            let fillers = [",", "then", "button", &self.notation.terms.button];
            // Where labels begin with the game's word for a button, that word is no filler.
            let fillers = &fillers[..if self.notation.labels.is_some() { 3 } else { 4 }];
            let is_filler = first.word().is_some_and(|word| fillers.contains(&word));
            if !is_filler && self.notation.labels.is_some() && !self.is_number(first) {
                let cause = format!("no button has the label `{:.40}`", self.intended_label());
                return Some(Err(unreadable(cause)));
            }
            self.rest = &self.rest[1..];
            if !is_filler {
                return Some(numbered(&first.text).and_then(|step| self.take_amount(step)));
            }
        }
    }

    /// The words that come next, as far as they look like one label.
    fn intended_label(&self) -> String {
        let more = self.rest[1..].iter().take(self.longest_label - 1).map_while(Token::word);
        let more = more.take_while(|&word| word != "," && self.notation.is_back(word).is_none());
        [&*self.rest[0].text].into_iter().chain(more).collect::<Vec<_>>().join(" ")
    }

    fn is_number(&self, token: &Token<'_>) -> bool {
        self.is_json && token.word().is_some_and(|word| word.parse::<isize>().is_ok())
    }

    /// A press of the button whose label comes next. A `-` before the label makes it a press back.
    fn take_label(&mut self) -> Option<Step> {
        let labels = self.notation.labels.as_ref().filter(|_| !self.is_number(&self.rest[0]))?;
        let step = |name: &str| {
            let back = || labels.button(name.strip_prefix('-')?).map(Step::back);
            labels.button(name).map(Step::forward).or_else(back)
        };
        let words: Vec<_> =
            self.rest.iter().take(self.longest_label).map_while(Token::word).collect();
        let (length, step) = match words.len() {
            0 => (1, step(&self.rest[0].text)?),
            most => (1..=most).rev().find_map(|length| {
                let name = Some(words[..length].join(" ")).filter(|name| is_plain(name))?;
                Some((length, step(&name)?))
            })?,
        };
        self.rest = &self.rest[length..];
        Some(step)
    }

    /// Takes what may follow a button: `(x3)`, or `forward` or `back` and perhaps how far.
    fn take_amount(&mut self, step: Step) -> Result<(Step, usize)> {
        let (rest, labels) = (self.rest, self.notation.labels.as_ref());
        let word = |index: usize| rest.get(index).and_then(Token::word);
        let is_digits = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
        let is_label = |word| labels.is_some_and(|labels| labels.button(word).is_some());
        let way = word(0).and_then(|word| self.notation.is_back(word));
        let (is_back, times, length) = match (word(0), word(1).filter(is_digits)) {
            (_, Some(times)) if way.is_some() && self.notation.has_turns() => {
                (way == Some(true), times, 2)
            }
            (Some(word), None) if way.is_some() && !is_label(word) => (way == Some(true), "1", 1),
            (Some(word), _) if word.starts_with("(x") => {
                (false, word[2..].trim_end_matches(')'), 1)
            }
            _ => (false, "1", 0),
        };
        let Some(times) = times.parse().ok().filter(|&times| times <= MAX_REPEATS) else {
            return Err(expected(format_args!("an amount of at most {MAX_REPEATS}"), times));
        };
        self.rest = &rest[length..];
        let is_forward = (step.sign() > 0) != is_back;
        Ok((
            if is_forward { Step::forward(step.button()) } else { Step::back(step.button()) },
            times,
        ))
    }
}
