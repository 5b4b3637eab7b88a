//! The puzzles of a call. `note` hears of each choice that was made in reading them, once.

use std::collections::HashSet;

use allclear::Level;
use allclear::format::Options;

use super::Call;
use super::options::Argument;
use crate::scan::{ScanRequest, Scanned, Shot};
use crate::{
    FromArguments, Game, Given, Input, Like, Need, Offer, Origin, Result, invalid, kind_named,
};

type Listener<'a> = &'a mut dyn FnMut(&str);

impl Call {
    /// Every puzzle of the input, which is the value `null` if the options give the puzzle. With a
    /// `need`, there must be only one. It is for a call that has no job.
    pub fn read(
        &self,
        input: Input<'_>,
        need: Option<Need>,
        note: Listener<'_>,
    ) -> Result<Vec<Level>> {
        self.arguments("null").check_no_keys()?;
        if let Some(need) = need {
            return Ok(vec![self.level(input, need, note)?]);
        }
        match self.origin(input, Need::Start, note)? {
            Origin::Options(level) => Ok(vec![*level]),
            Origin::Input(options) => {
                let mut told = HashSet::new();
                let level = |entry: Result<_>| {
                    let (level, notes): (Level, Vec<_>) = entry?;
                    notes.into_iter().filter(|&message| told.insert(message)).for_each(&mut *note);
                    Ok(level)
                };
                input.levels(&options).map(level).collect()
            }
        }
    }

    /// The only puzzle of the input. In its place may stand `land`, `panel` or a game's id.
    pub fn level(&self, input: Input<'_>, need: Need, note: Listener<'_>) -> Result<Level> {
        match self.origin(input, need, note)? {
            Origin::Options(level) => Ok(*level),
            Origin::Input(options) if need == Need::Board => board(input, &options, note),
            Origin::Input(options) => input.only_level(&options, note),
        }
    }

    /// The board in a picture.
    pub fn scan(&self, shot: Shot<'_>) -> Result<Scanned> {
        let request = ScanRequest::from_arguments(self.arguments("null"))?;
        let board = |_| self.level(Input::Value("null"), Need::Board, &mut |_| {});
        let like = self.options.like.as_ref().map(board).transpose()?;
        request.run(shot, like.as_ref(), &self.options.settings)
    }

    fn origin(&self, input: Input<'_>, need: Need, note: Listener<'_>) -> Result<Origin> {
        let like = self.options.like.as_ref().map(Argument::input);
        let game = |input| word(input).and_then(Game::named).map(Like::Game);
        let mut given = Given {
            input: Offer::Absent,
            kind: word(input).and_then(kind_named),
            like: like.map(|like| game(like).unwrap_or(Like::Puzzle)),
            options: self.options.settings.clone(),
        };
        match (input, game(input).filter(|_| like.is_none())) {
            (Input::Value("null"), _) => {}
            _ if given.kind.is_some() => {}
            (_, Some(game)) => given.like = Some(game),
            (_, None) => given.input = Offer::Named,
        }
        given.origin(need, |options| board(like.unwrap_or(input), &options, note))
    }
}

/// The text, if it could be a game's id.
fn word(input: Input<'_>) -> Option<&str> {
    let Input::Text(text) = input else { return None };
    let is_id = text.len() <= 40
        && text.first().is_some_and(u8::is_ascii_lowercase)
        && text.iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'-');
    str::from_utf8(text).ok().filter(|_| is_id)
}

/// The one puzzle of an input that stands where a game's id could.
fn board(like: Input<'_>, options: &Options, note: Listener<'_>) -> Result<Level> {
    like.only_level(options, note).map_err(|error| match word(like) {
        Some(id) if options.from.is_none() => {
            invalid(format_args!("`{id}` is no game and no puzzle; {}", Game::listed()))
        }
        _ => error,
    })
}
