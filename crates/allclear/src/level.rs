//! A puzzle with what its author says of it.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use crate::{BadMove, Faces, Labels, Look, Marks, Meta, Puzzle, Words};

/// A puzzle with what its author says of it.
///
/// It dereferences to its [`Details`], so those are read and set as if they were its own fields.
/// With serde, it is a puzzle document:
///
/// ```
/// let document = r#"{"kind":"panel","par":1,"grid":["110"]}"#;
/// let level: allclear::Level = serde_json::from_str(document)?;
/// assert_eq!(level.par, Some(1));
/// assert_eq!(serde_json::to_string(&level)?, document);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Level {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Most levels of a large batch have none, and are then half the size and quicker to move.
    details: Option<Box<Details>>,
}

/// All that a [`Level`] has beside its puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// Its name, which may hold any characters.
    pub name: Option<String>,
    /// The fewest moves, as claimed.
    pub par: Option<usize>,
    /// Any data of the author's own, which is only carried along.
    pub meta: Option<Meta>,
    /// A name for each button of switches or counters.
    pub labels: Option<Labels>,
    /// How the states of a panel's lights are typed.
    pub marks: Option<Marks>,
    /// How those states are drawn.
    pub look: Option<Look>,
    /// What its game calls its parts and its moves.
    pub words: Option<Arc<Words>>,
    /// The sides that the lights of switches are on, if it is a solid puzzle.
    pub faces: Option<Faces>,
    /// Whether the rows of switches are drawn as columns, so that a hexagon stands on a corner.
    pub is_transposed: bool,
}

impl Details {
    pub(crate) const NONE: Self = Self {
        name: None,
        par: None,
        meta: None,
        labels: None,
        marks: None,
        look: None,
        words: None,
        faces: None,
        is_transposed: false,
    };
}

impl Deref for Level {
    type Target = Details;

    #[inline]
    fn deref(&self) -> &Details {
        static NONE: Details = Details::NONE;
        self.details.as_deref().unwrap_or(&NONE)
    }
}

impl DerefMut for Level {
    fn deref_mut(&mut self) -> &mut Details {
        self.details.get_or_insert_with(|| Details::NONE.into())
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && **self == **other
    }
}

impl Eq for Level {}

impl Level {
    /// A level with no name and no par.
    #[inline]
    pub fn new(puzzle: impl Into<Puzzle>) -> Self {
        Self { puzzle: puzzle.into(), details: None }
    }

    /// The same level, after a change to its details that may leave it with none.
    #[inline]
    pub(crate) fn with(mut self, change: impl FnOnce(&mut Details)) -> Self {
        if let Some(details) = &mut self.details {
            change(details);
        } else {
            let mut details = Details::NONE;
            change(&mut details);
            self.details = (details != Details::NONE).then(|| details.into());
        }
        self
    }

    /// What the buttons are called, if not by their numbers: their labels, or else the rows and
    /// columns of [lines](crate::panel::Shape::Lines).
    pub fn button_names(&self) -> Option<Labels> {
        let Puzzle::Panel(panel) = &self.puzzle else { return self.labels.clone() };
        self.labels.clone().or_else(|| panel.shape().and_then(|(shape, size)| shape.labels(size)))
    }

    /// Like [`Puzzle::after`], in its game's word for a light.
    ///
    /// # Errors
    ///
    /// At the first move that the rules do not allow.
    pub fn after(
        &self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Puzzle, BadMove> {
        let Puzzle::Panel(panel) = &self.puzzle else { return self.puzzle.after(names) };
        let noun = Words::for_a_light(self.words.as_deref());
        panel.play_in_words(names.into_iter(), noun).map(Puzzle::from)
    }

    /// Like [`Puzzle::unsolved_after`], in its game's word for a light, and with states shown by their marks.
    ///
    /// # Errors
    ///
    /// At the first move that the rules do not allow.
    pub fn unsolved_after(
        &self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Option<String>, BadMove> {
        let Puzzle::Panel(panel) = &self.puzzle else { return self.puzzle.unsolved_after(names) };
        let noun = Words::for_a_light(self.words.as_deref());
        Ok(panel
            .play_in_words(names.into_iter(), noun)?
            .wrong_light_in_words(noun, self.marks.as_ref()))
    }

    /// Another start for the same board. It keeps how that is named and drawn, and nothing else.
    #[must_use]
    pub fn with_puzzle(&self, puzzle: impl Into<Puzzle>) -> Self {
        let (labels, marks) = (self.labels.clone(), self.marks.clone());
        let (words, faces) = (self.words.clone(), self.faces.clone());
        let (look, is_transposed) = (self.look, self.is_transposed);
        let kept = Details { labels, marks, look, words, faces, is_transposed, ..Details::NONE };
        Self::new(puzzle).with(|own| *own = kept)
    }
}
