//! The built-in games. Each is a document in `games.json`, and no code knows one from another.

use std::sync::LazyLock;

use allclear::format::{Options, Values};
use allclear::panel::Panel;
use allclear::{Level, Remedy, Setting};
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};

use crate::guide::Guide;
use crate::{Result, invalid, read_one};

/// A game that people meet outside allclear. It serializes with its name, and its example as the
/// `puzzle`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    /// What users call it by.
    pub id: String,
    /// What it is, and where it appears.
    pub about: String,
    /// A start as a player would type it, unless the game has only the one that its document has.
    pub example: Option<String>,
    pub(crate) guide: Guide,
    puzzle: Value,
}

impl Game {
    /// Every game, with the best known first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Game>> = LazyLock::new(|| {
            serde_json::from_str(include_str!("games.json")).expect("the list of games is JSON")
        });
        &ALL
    }

    /// The game with this id.
    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|game| game.id == id)
    }

    /// The ids, as a clause for an error.
    pub fn listed() -> String {
        let ids: Vec<_> = Self::all().iter().map(|game| game.id.as_str()).collect();
        format!("the built-in games are {}", ids.join(", "))
    }

    /// Its name.
    pub fn name(&self) -> &str {
        self.puzzle["name"].as_str().unwrap_or(&self.id)
    }

    /// Its board, with the rules that the options change. A size makes a larger or a smaller board,
    /// unless the game's buttons are listed one by one.
    ///
    /// # Errors
    ///
    /// If the options do not fit it.
    pub fn board(&self, options: &Options) -> Result<Level> {
        let mut document = self.puzzle.clone();
        match (options.size, document.get_mut("size")) {
            (Some(size), Some(own)) => *own = json!([size.rows, size.cols]),
            (Some(_), None) if self.puzzle["kind"] == "land" => {
                return options.blank(self.board(&Options::default())?.puzzle.kind());
            }
            _ => {}
        }
        if let Some(buttons) = options.buttons.as_ref().filter(|_| self.has_own_wiring()) {
            let word =
                document["words"]["button"].as_str().filter(|_| document["labels"].is_array());
            let labels = |word| {
                (1..=buttons.count()).map(|number| format!("{word} {number}")).collect::<Vec<_>>()
            };
            document["labels"] = json!(word.map(labels));
            // A light past the limit is left for the wiring's own error.
            document["start"] =
                json!("0".repeat(buttons.highest_light().clamp(1, Panel::MAX_SWITCHES)));
        }
        // These say how to read the starts, and the game's document is not read by them.
        let mut options = options.clone();
        (options.from, options.vehicle, options.values) = (None, None, Some(Values::Numbers));
        read_one(&document, &options).map_err(|error| error.with_place(None))
    }

    /// Its board with the start of its example.
    ///
    /// # Errors
    ///
    /// Never, unless the list of games is damaged.
    pub fn level(&self) -> Result<Level> {
        let board = self.board(&Options::default())?;
        let Some(start) = &self.example else { return Ok(board) };
        let mut options = Options::default().starts_for(&board)?;
        options.set(Setting::Start, start)?;
        options.typed()
    }

    /// Whether the wiring differs from puzzle to puzzle, so that the document's is only an example.
    fn has_own_wiring(&self) -> bool {
        self.guide.wiring.is_some()
    }

    /// The wiring of its example as the setting `buttons` is typed, if a player must give their own.
    pub fn example_buttons(&self) -> Option<String> {
        let buttons: Vec<Vec<i64>> = Vec::deserialize(&self.puzzle["buttons"]).ok()?;
        let typed =
            |lights: &Vec<i64>| lights.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
        self.has_own_wiring().then(|| buttons.iter().map(typed).collect::<Vec<_>>().join(", "))
    }

    /// Refuses to take a player's start for the wiring of the example.
    pub(crate) fn check_wiring(&self, options: &Options) -> Result<()> {
        let Some(example) = self.example_buttons().filter(|_| options.buttons.is_none()) else {
            return Ok(());
        };
        let error = invalid("this game is wired differently in each of its puzzles");
        let lead = format!(
            "list what each button moves, in the form `{example}` where a minus is the other way, with"
        );
        Err(error.with_remedy(Remedy::new(lead, "buttons")))
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let puzzle = self.level().map_err(serde::ser::Error::custom)?;
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("id", &self.id)?;
        object.serialize_entry("name", self.name())?;
        object.serialize_entry("about", &self.about)?;
        object.serialize_entry("puzzle", &puzzle)?;
        object.end()
    }
}
