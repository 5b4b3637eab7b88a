//! The names of the solvers' methods, by which they are reported and switched off.

use std::fmt;

/// Declares each method once, with its variant, its name and its description.
macro_rules! methods {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// One of the algorithms that the solvers choose among.
        ///
        /// [`Progress::methods`](crate::Progress::methods) tells which ones ran, and
        /// [`Budget::without`](crate::Budget::without) switches one off. Any release may add methods,
        /// or remove them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Method {
            $($(#[$doc])* $variant,)*
        }

        impl Method {
            /// Every method.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in lower case, such as `t-join`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

methods! {
    /// Breadth-first search of a land up to 5x5, with a whole board in each lane of a vector.
    PackedSearch = "packed-search",
    /// Iterative deepening of a land, under the light cone.
    Deepening = "deepening",
    /// The same, on a GPU.
    GpuDeepening = "gpu-deepening",
    /// Iterative deepening under the bound from confining the vehicle as well.
    Confinement = "confinement",
    /// Breadth-first search of a land, or of presses in order.
    BreadthFirst = "breadth-first",
    /// Beam search of a land, or of presses in order.
    Beam = "beam",
    /// The positions of a small land that are near the end, found backwards.
    Endgames = "endgames",
    /// Elimination for a panel whose lights and buttons each fit 64 bits.
    PackedElimination = "packed-elimination",
    /// The Fibonacci polynomials of a plain cross.
    Polynomials = "polynomials",
    /// Elimination for any panel, after light chasing on a grid.
    Elimination = "elimination",
    /// Splitting the quiet patterns into parts, and working out what each exact method would cost.
    Planning = "planning",
    /// Weighing every solution in turn.
    GrayCode = "gray-code",
    /// The Walsh-Hadamard transform.
    Walsh = "walsh",
    /// The same, on a GPU.
    GpuWalsh = "gpu-walsh",
    /// The Fourier transform, for more than two states.
    Fourier = "fourier",
    /// Pairing the best settings of low-rank blocks.
    Blocks = "blocks",
    /// Dynamic programming over quiet patterns that are local.
    Trellis = "trellis",
    /// Syndrome decoding.
    Syndromes = "syndromes",
    /// Matching the effects of half the presses with what the other half leave to do.
    MeetInTheMiddle = "meet-in-the-middle",
    /// Trying every set of buttons in order of size, where a turn by any amount is one move.
    Supports = "supports",
    /// The least T-join, by matching.
    TJoin = "t-join",
    /// The bound from lights that share no button.
    Counting = "counting",
    /// The bound from disjoint information sets.
    InformationSets = "information-sets",
    /// An integer program, on its linear relaxation: for counters, and for sparse switches.
    BranchAndCut = "branch-and-cut",
    /// Adding quiet patterns for as long as one helps.
    Descent = "descent",
    /// A walk among information sets, towards fewer presses.
    LocalSearch = "local-search",
    /// The invariants of presses in order.
    Parity = "parity",
    /// A first solution for presses in order.
    Sweep = "sweep",
    /// The distance from every position of a small panel whose presses are in order.
    Table = "table",
    /// A* search between end stops, on the net presses of each button.
    EndStops = "end-stops",
    /// The search for the fewest runs among the shortest solutions between end stops.
    FewestRuns = "fewest-runs",
    /// Counting and listing every shortest solution.
    AllShortest = "all-shortest",
}

impl Method {
    /// The method with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|method| method.name() == name)
    }

    /// Its bit in a set of methods.
    pub(super) const fn bit(self) -> u64 {
        1 << self as u64
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
