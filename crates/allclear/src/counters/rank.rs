//! How many buttons act independently.

use num_bigint::BigInt;

use super::Counters;

impl Counters {
    /// The rank of the buttons over the rational numbers. If it is their number, no goal has more
    /// than one solution.
    ///
    /// ```
    /// use allclear::counters::Counters;
    ///
    /// assert_eq!(Counters::new(vec![0, 0], vec![vec![0], vec![1], vec![0, 1]])?.rank(), 2);
    /// # Ok::<(), allclear::PuzzleError>(())
    /// ```
    pub fn rank(&self) -> usize {
        let row = |named: &[usize]| {
            (0..self.goal.len()).map(|at| u8::from(named.contains(&at)).into()).collect()
        };
        let mut rows: Vec<Vec<BigInt>> = self.buttons().map(row).collect();
        // Bareiss's elimination, in which every division is exact.
        let (mut last_lead, mut rank) = (BigInt::from(1), 0);
        for col in 0..self.goal.len() {
            let Some(index) = rows.iter().position(|row| row[col] != BigInt::ZERO) else {
                continue;
            };
            let pivot = rows.swap_remove(index);
            rank += 1;
            for row in &mut rows {
                let factor = row[col].clone();
                for (entry, above) in row.iter_mut().zip(&pivot) {
                    *entry = (&*entry * &pivot[col] - &factor * above) / &last_lead;
                }
            }
            last_lead.clone_from(&pivot[col]);
        }
        rank
    }
}
