//! The ending with the fewest wrong lights, for a panel that cannot be solved.
//!
//! A start can be solved exactly when it agrees with the goal in every [invariant](Panel::invariants).
//! So the question is how few lights must be moved by hand to make them agree. That is a puzzle of the
//! same family: each invariant is a light, each light is a button that adds its weights, and a turn by
//! any amount is one move. The presses that solve the mended start leave just those lights wrong.
//!
//! Where the order of presses matters, that number is only a lower bound. It is met if the same ending
//! can be reached in order, and otherwise every position that can be reached is tried.

use std::time::Duration;

use hashbrown::HashSet;

use super::best_first::{BestFirst, Moves};
use super::linear::{SetupError, Solvability};
use super::model::{Reach, Target};
use super::{Goal, Panel, Press, Presses, Shape, Step, Turn};
use crate::algebra::{Digits, Ring};
use crate::decode::{Code, PlaceGrid, minimize};
use crate::search::Meter;
use crate::solvable::Solvable;
use crate::{Answer, Budget, Limit, SetupTooLarge};

/// How long the presses for the best ending so far are looked for, once a limit has stopped the search.
const ROUNDING_OFF_TIME: Duration = Duration::from_millis(200);

/// How near a panel can be brought to its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Nearest {
    /// How many lights stay wrong.
    pub wrong: usize,
    /// Presses that leave so many wrong. Another ending that is as near may take fewer.
    pub moves: Presses,
    /// The limit that came before it was proved that no ending has fewer wrong lights.
    pub limit: Option<Limit>,
}

impl Panel {
    /// Finds the ending with the fewest [wrong lights](Self::wrong_lights).
    ///
    /// ```
    /// use allclear::{Budget, Size, panel::Panel};
    ///
    /// let panel = Panel::grid(Size::new(1, 5)).start([1, 1, 1, 1, 0].map(Some)).build()?;
    /// let nearest = panel.nearest(&Budget::default())?;
    /// assert_eq!((nearest.wrong, nearest.limit), (1, None));
    /// assert_eq!(panel.after(nearest.moves.steps())?.wrong_lights(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the equations alone would pass the budget's memory limit.
    pub fn nearest(&self, budget: &Budget) -> Result<Nearest, SetupTooLarge> {
        let meter = &Meter::start(budget);
        let moves = Presses::in_order([0_usize; 0], self.turn());
        let mut best = Nearest { wrong: self.wrong_lights(), moves, limit: None };
        match meter.without_reports(|| self.approach(&mut best, budget, meter)) {
            Ok(()) => Ok(best),
            Err(SetupError::Stopped(limit)) => Ok(Nearest { limit: Some(limit), ..best }),
            Err(SetupError::TooLarge(refusal)) => Err(refusal),
        }
    }

    /// Improves on `best` until that is proved.
    fn approach(
        &self,
        best: &mut Nearest,
        budget: &Budget,
        meter: &Meter<'_>,
    ) -> Result<(), SetupError> {
        let unordered = self.in_any_order();
        let (offsets, limit) = unordered.fewest_offsets(meter)?;
        let least_wrong = offsets.entries().count();
        let mended =
            unordered.with_start(Digits::from_fn(self.ring(), self.light_count(), |light| {
                let sum = usize::from(self.start.get(light)) + usize::from(offsets.get(light));
                (sum % usize::from(self.states_of(light))) as u8
            }));
        let presses = match limit {
            None => moves_of(mended.search(meter))?,
            Some(_) => moves_of(mended.solve(&budget.for_rounding_off(ROUNDING_OFF_TIME)))?,
        }
        .expect("the mended start can be solved");
        if self.press() == Press::Any {
            self.offer(presses, best);
            return limit.map_or(Ok(()), |limit| Err(limit.into()));
        }

        limit.map_or(Ok(()), Err)?;
        let ending = unordered.after(presses.steps()).expect("any press is allowed");
        let aimed = if least_wrong == 0 { self.clone() } else { self.with_goal_of(&ending) };
        if let Some(presses) = moves_of(aimed.search(meter))? {
            self.offer(presses, best);
            return Ok(());
        }
        Ok(self.try_every_position(least_wrong.max(1), best, meter)?)
    }

    fn offer(&self, moves: Presses, best: &mut Nearest) {
        let wrong = self.after(moves.steps()).expect("a solver's moves are allowed").wrong_lights();
        if wrong < best.wrong {
            (best.wrong, best.moves) = (wrong, moves);
        }
    }

    /// What to add to each light, at as few as can be, so that the panel can be solved. The limit is
    /// what came before those were proved fewest.
    fn fewest_offsets(&self, meter: &Meter<'_>) -> Result<(Digits, Option<Limit>), SetupError> {
        let (ring, upright) = (self.ring(), self.upright());
        let invariants = upright.panel.invariants(meter)?;
        let invariants: Vec<_> =
            invariants.into_iter().map(|own| upright.cells_back(own)).collect();
        let mut offsets = Digits::zeros(ring, self.light_count());

        // Of the lights that have the same weights, one can do the work of all.
        let (mut seen, mut lights, mut buttons) = (HashSet::new(), Vec::new(), Vec::new());
        let (mut memory, mut ticker) = (meter.reserve_nothing(), meter.ticker());
        let mut gaps = vec![0; invariants.len()];
        let mut by_light = ByLight::new(&invariants, ring);
        for light in self.goal_lights().take_while(|_| !invariants.is_empty()) {
            let weights = by_light.weights(light);
            ticker.tick(1 + weights.len() + invariants.len() / ring.per_word())?;
            let gap =
                ring.add(self.start.get(light), ring.neg(self.goal_light(light).unwrap_or(0)));
            for &(sum, weight) in weights {
                gaps[sum] = ring.add(gaps[sum], ring.mul(weight, gap));
            }
            let amount = |weight| Turn::BothWays.shortest(weight, ring.modulus()) as i16;
            let amounts: Vec<_> =
                weights.iter().map(|&(sum, weight)| (sum, amount(weight))).collect();
            if !seen.contains(&amounts) {
                // They are held here, in the list of buttons, and as a wire for each unit.
                memory.grow_by(
                    3 * size_of_val(&amounts[..]) + amounts.len() * usize::from(ring.modulus()),
                )?;
                buttons.push(amounts.clone());
                lights.push(light);
                seen.insert(amounts);
            }
        }
        if gaps.iter().all(|&gap| gap == 0) {
            return Ok((offsets, None));
        }

        let by_hand = Self::dials(gaps.len(), buttons).states(ring.modulus()).turn(Turn::AnyAmount);
        // It is refused only if it has more lights or buttons than switches may.
        let by_hand =
            by_hand.start_states(gaps).goal(Goal::Off).build().map_err(|_| Limit::Memory)?;
        let Solvability::Solvable(solutions) = by_hand.solutions(usize::MAX, meter)? else {
            unreachable!("every light can be set by hand")
        };
        // Its quiet patterns are what this panel's buttons do, so they follow this panel's rows and columns.
        let (checks, layout) = (
            by_hand.checks(),
            self.grid_of_lights().filter(|_| lights.len() == self.light_count()),
        );
        let code = Code { layout, ..by_hand.code(&checks, &solutions) };
        let word = by_hand.word(0, solutions.by_colour[0].1.clone(), meter);
        let answer = minimize(&code, vec![word], meter);
        for (button, amount) in answer.moves().into_iter().flat_map(Digits::entries) {
            offsets.set(lights[button], amount);
        }
        Ok((offsets, answer.limit()))
    }

    fn grid_of_lights(&self) -> Option<PlaceGrid> {
        let of_lines =
            self.shape().filter(|&(shape, _)| shape == Shape::Lines).map(|(_, size)| size);
        self.size().or(of_lines).map(|size| PlaceGrid { size, wraps: self.wraps() })
    }

    /// Breadth-first search by the plain rules, until an ending has only `least_wrong` wrong lights.
    fn try_every_position(
        &self,
        least_wrong: usize,
        best: &mut Nearest,
        meter: &Meter<'_>,
    ) -> Result<(), Limit> {
        let start = [self.start.to_digits().words(), &[1]].concat();
        let moves = ByRules { panel: self, reach: self.reach() };
        let mut search = BestFirst::new(moves, start.len(), [&start], meter)?;
        while search.rank().is_some() && best.wrong > least_wrong {
            for index in search.expand()? {
                let position = search.found.get(index);
                if self.wrong_among(|light| self.ring().get(position, light)) < best.wrong {
                    let steps = search.found.path(index).into_iter().map(|number| number as isize);
                    self.offer(
                        Presses::in_order(steps.filter_map(Step::numbered), self.turn()),
                        best,
                    );
                }
            }
        }
        Ok(())
    }

    fn in_any_order(&self) -> Self {
        let mut restrictions = self.restrictions().clone();
        restrictions.press = Press::Any;
        Self { restrictions: restrictions.boxed(), ..self.clone() }
    }

    /// The same panel, whose goal is the lights that `ending` starts with.
    fn with_goal_of(&self, ending: &Self) -> Self {
        let mut goal = ending.start.to_digits();
        self.restrictions().free.members().for_each(|light| goal.set(light, 0));
        Self { target: Target::Drawn(goal.into()), ..self.clone() }
    }
}

/// Reads the invariants by light. Most weights may be 0, so it reads a word of each at a time.
struct ByLight<'a> {
    invariants: &'a [Digits],
    ring: Ring,
    /// The word that was read last, and the weights of its lights.
    word: Option<usize>,
    lights: Vec<Vec<(usize, u8)>>,
}

impl<'a> ByLight<'a> {
    fn new(invariants: &'a [Digits], ring: Ring) -> Self {
        Self { invariants, ring, word: None, lights: vec![Vec::new(); ring.per_word()] }
    }

    /// Each invariant in which the light counts, with its weight there.
    fn weights(&mut self, light: usize) -> &[(usize, u8)] {
        let word = light / self.ring.per_word();
        if self.word.replace(word) != Some(word) {
            self.lights.iter_mut().for_each(Vec::clear);
            for (index, invariant) in self.invariants.iter().enumerate() {
                for (place, weight) in self.ring.entries(invariant.words()[word]) {
                    self.lights[place].push((index, weight));
                }
            }
        }
        &self.lights[light % self.ring.per_word()]
    }
}

/// Single presses, made by the replay's own rules. A position is the lights, and then whether its next
/// press is under the same rule as the first.
struct ByRules<'a> {
    panel: &'a Panel,
    reach: Reach<'a>,
}

impl Moves for ByRules<'_> {
    /// The press's [number](Step::number).
    type Move = i32;

    fn for_each(
        &self,
        position: &[u64],
        child: &mut [u64],
        mut visit: impl FnMut(i32, usize, &[u64]) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let (panel, last) = (self.panel, position.len() - 1);
        let press = if position[last] == 1 { panel.press() } else { panel.press().next() };
        let mut lights = Digits::zeros(panel.ring(), panel.light_count());
        for step in
            panel.open_buttons().flat_map(|button| [Step::forward(button), Step::back(button)])
        {
            lights.words_mut().copy_from_slice(&position[..last]);
            if let Ok(next) = panel.make(step, press, &self.reach, &mut lights) {
                child[..last].copy_from_slice(lights.words());
                child[last] = (next == panel.press()).into();
                visit(step.number() as i32, 1, child)?;
            }
        }
        Ok(())
    }
}

/// The best moves that a search found, or `None` if it proved that there are none.
fn moves_of(answer: Result<Answer<Presses>, SetupTooLarge>) -> Result<Option<Presses>, SetupError> {
    match answer.map_err(SetupError::TooLarge)? {
        Answer::Optimal(moves) | Answer::Feasible { moves, .. } => Ok(Some(moves)),
        Answer::Impossible(_) => Ok(None),
        Answer::Unknown { limit, .. } => Err(limit.into()),
    }
}
