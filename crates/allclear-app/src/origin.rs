//! Where a job's puzzles come from. Every front end asks here, and nothing stands in for a puzzle
//! that is missing.

use allclear::format::Options;
use allclear::{Kind, Level, PuzzleError, Remedy, Scope, Setting};

use crate::{Game, Result, invalid};

/// All that a user has said about the puzzles.
#[derive(Clone, Debug)]
pub struct Given {
    /// The input that there is.
    pub input: Offer,
    /// The word `land` or `panel`, in place of an input.
    pub kind: Option<Kind>,
    /// What gives all but the start.
    pub like: Option<Like>,
    /// The settings, with `start` among them.
    pub options: Options,
}

/// The input that a front end could read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// The user has named it.
    Named,
    /// It is a pipe or a file as standard input.
    Piped,
    /// It is a terminal or the null device as standard input.
    Terminal,
    /// There is none, as this command leaves standard input alone.
    Unread,
    /// There is none.
    Absent,
}

/// What gives all but the start.
#[derive(Clone, Copy, Debug)]
pub enum Like {
    /// A built-in game does.
    Game(&'static Game),
    /// A puzzle of the user's does, which the front end reads.
    Puzzle,
}

/// What a job needs of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// It needs the very start that the user has.
    Start,
    /// It needs only the board, as `analyze` and `generate` do.
    Board,
}

/// Where the puzzles come from.
#[derive(Debug)]
pub enum Origin {
    /// They are those of the input, read with these options.
    Input(Box<Options>),
    /// The options give this one, and the input is not to be read.
    Options(Box<Level>),
}

impl Given {
    /// `read_like` reads the puzzle of [`Like::Puzzle`] with the options that it is given.
    ///
    /// # Errors
    ///
    /// If there is no puzzle, or there are two, or the options do not make one.
    pub fn origin(
        self,
        need: Need,
        read_like: impl FnOnce(Options) -> Result<Level>,
    ) -> Result<Origin> {
        let Some(like) = self.like else { return self.without_like(need) };
        let has_start = self.options.has(Setting::Start);
        let needs_start = need == Need::Start || has_start;
        if self.input == Offer::Named && (has_start || !needs_start) {
            let (message, key) = if needs_start {
                ("with `like`, the input is the start, so there are two", "start")
            } else {
                ("the input and `like` both give a board", "like")
            };
            return Err(invalid(message).with_remedy(Remedy::leave_out(key)));
        }
        let options = if needs_start {
            self.options.clone().board_for_starts()
        } else {
            self.options.clone()
        };
        let board = match like {
            Like::Game(game) => game.board(&options)?,
            Like::Puzzle => read_like(options)?,
        };
        if self.kind.is_some_and(|kind| kind != board.puzzle.kind()) {
            return Err(invalid(
                "`like` gives another kind of puzzle, so leave out `land` or `panel`",
            ));
        }
        if needs_start { self.starts_for(like, board) } else { Ok(one(board)) }
    }

    fn starts_for(self, like: Like, board: Level) -> Result<Origin> {
        let game = if let Like::Game(game) = like { Some(game) } else { None };
        let has_start = self.options.has(Setting::Start);
        if !has_start && matches!(self.input, Offer::Terminal | Offer::Unread | Offer::Absent) {
            return match game.map(|game| &game.example) {
                // Such a game has only one start.
                Some(None) => Ok(one(board)),
                example => Err(no_start(example.and_then(Option::as_deref))),
            };
        }
        if let Some(game) = game {
            game.check_wiring(&self.options)?;
        }
        let options = self.options.starts_for(&board)?;
        if has_start { options.typed().map(one) } else { Ok(Origin::Input(options.into())) }
    }

    fn without_like(self, need: Need) -> Result<Origin> {
        let Self { input, kind, options, .. } = self;
        let reading = options.given().find(|setting| setting.scope() == Scope::Reading);
        let has_stdin = matches!(input, Offer::Piped | Offer::Terminal);
        let is_piped_by_name = options.from.is_some() && kind.is_none() && has_stdin;
        if input == Offer::Named || is_piped_by_name {
            return Ok(Origin::Input(options.into()));
        }
        if options.has(Setting::Start) {
            return options.typed().map(one);
        }
        let is_described = options.size.is_some() && reading.is_none();
        let kind = match (kind, input) {
            (Some(kind), _) => kind,
            (None, Offer::Terminal) if is_described => Kind::Panel,
            (None, Offer::Unread) if options.size.is_some() => Kind::Panel,
            (None, _) if has_stdin => return Ok(Origin::Input(options.into())),
            (None, _) if need == Need::Board => Kind::Panel,
            (None, _) => return Err(invalid("no puzzle was given")),
        };
        if let Some(setting) = reading {
            let error =
                invalid(format_args!("`{setting}` says how to read an input, and there is none"));
            return Err(error.with_remedy(Remedy::leave_out(setting.name())));
        }
        if options.size.is_none() {
            return Err(invalid("no board was given")
                .with_remedy(Remedy::new("name a game with `like`, or give", "size")));
        }
        match (need, kind) {
            (Need::Board, _) => template(kind, options).map(one),
            (Need::Start, Kind::Land) => Err(no_start(None)),
            (Need::Start, _) => options.blank(kind).map(one),
        }
    }
}

/// The kind that a word names, where a user may give that in place of an input.
pub fn kind_named(word: &str) -> Option<Kind> {
    match word {
        "land" => Some(Kind::Land),
        "panel" => Some(Kind::Panel),
        _ => None,
    }
}

/// The board that the options describe, to analyze or to generate starts for. A panel's goal is
/// `off` unless they say otherwise.
///
/// # Errors
///
/// If the options have no size, or do not fit this kind of puzzle.
pub fn template(kind: Kind, mut options: Options) -> Result<Level> {
    if kind == Kind::Panel && !options.has(Setting::Goal) {
        options.set(Setting::Goal, "off")?;
    }
    options.blank(kind)
}

fn one(level: Level) -> Origin {
    Origin::Options(level.into())
}

fn no_start(example: Option<&str>) -> PuzzleError {
    let remedy = match example {
        Some(example) => Remedy::new("type what you see, as in", "start").with_values([example]),
        None => Remedy::new("type what you see, in rows such as 110/011, with", "start"),
    };
    invalid("no start was given").with_remedy(remedy)
}
