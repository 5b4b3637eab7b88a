//! What branching on each quantity has gained so far, by which the next one is chosen.

/// A split that gains nothing on one side is still worth more if it gains on the other.
const MIN_GAIN: f64 = 1e-3;

/// One side of a split.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Branch {
    quantity: usize,
    is_up: bool,
    /// How far it moves the quantity, in thousandths of a stride.
    distance: u16,
}

impl Branch {
    pub(super) fn new(quantity: usize, is_up: bool, distance: f64) -> Self {
        Self { quantity, is_up, distance: (distance * 1000.0) as u16 }
    }
}

#[derive(Clone, Copy, Default)]
struct Totals {
    gain: f64,
    distance: f64,
}

/// Each pair is for going down, and then for going up.
#[derive(Clone)]
pub(super) struct Pseudocosts {
    by_quantity: Vec<[Totals; 2]>,
    overall: [Totals; 2],
}

impl Pseudocosts {
    pub(super) fn new(quantities: usize) -> Self {
        let guess = Totals { gain: 1.0, distance: 1.0 };
        Self { by_quantity: vec![Default::default(); quantities], overall: [guess; 2] }
    }

    /// Takes how much a branch raised the bound.
    pub(super) fn record(&mut self, branch: Branch, gain: f64) {
        let side = usize::from(branch.is_up);
        for totals in [&mut self.by_quantity[branch.quantity][side], &mut self.overall[side]] {
            totals.gain += gain.max(0.0);
            totals.distance += f64::from(branch.distance) / 1000.0;
        }
    }

    /// The product of the gains to expect from the two sides of a split.
    pub(super) fn promise(&self, quantity: usize, fraction: f64) -> f64 {
        let expected = |side: usize, distance: f64| {
            let own = self.by_quantity[quantity][side];
            let totals = if own.distance > 0.0 { own } else { self.overall[side] };
            (distance * totals.gain / totals.distance).max(MIN_GAIN)
        };
        expected(0, fraction) * expected(1, 1.0 - fraction)
    }
}
