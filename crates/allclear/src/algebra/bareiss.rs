//! Linear equations over the whole numbers, by Bareiss's elimination, which needs no fractions.
//!
//! Each step multiplies a row by the new pivot and divides it by the one before. Every entry is then
//! a minor of the first matrix, so each division is exact.

/// An equation is left out if only one in more than this many values of its free unknown could suit it.
const MAX_PERIOD: i64 = 1 << 10;

/// What the equations say of their solutions in whole numbers.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Values {
    /// A value for each unknown of which something was found. It has that value in every solution,
    /// but for a multiple of its line.
    pub(crate) values: Vec<Option<i64>>,
    /// The ways in which values may change together, as unknowns with their amounts. No two lines
    /// share an unknown.
    pub(crate) lines: Vec<Vec<(usize, i64)>>,
}

/// Each row has a factor for each of the `unknowns`, and then its constant. It is `None` if there is no
/// solution. Nothing is found of an unknown that hangs on several free ones, or if the numbers outgrow
/// 64 bits.
pub(crate) fn whole_values(rows: &mut [Vec<i64>], unknowns: usize) -> Option<Values> {
    let mut found = Values { values: vec![None; unknowns], lines: Vec::new() };
    let Some(pivots) = reduce(rows, unknowns) else { return Some(found) };
    if rows[pivots.len()..].iter().any(|row| row[unknowns] != 0) {
        return None;
    }
    let mut ties = vec![Vec::new(); unknowns];
    for (row, &unknown) in rows.iter().zip(&pivots) {
        let mut free = (unknown + 1..unknowns).filter(|&other| row[other] != 0);
        let (own, constant) = (row[unknown].into(), row[unknowns].into());
        match (free.next(), free.next()) {
            (None, _) => {
                let tie = Tie { unknown, own, factor: 0, constant };
                found.values[unknown] = tie.value(0)?.try_into().ok();
            }
            (Some(free), None) => {
                ties[free].push(Tie { unknown, own, factor: row[free].into(), constant });
            }
            _ => {}
        }
    }
    for free in (0..unknowns).filter(|unknown| !pivots.contains(unknown)) {
        ties[free].push(Tie { unknown: free, own: 1, factor: -1, constant: 0 });
        found.add_line(&ties[free])?;
    }
    Some(found)
}

/// The equation `own * unknown + factor * free = constant`, where `free` is an unknown with no pivot.
#[derive(Clone)]
struct Tie {
    unknown: usize,
    own: i128,
    factor: i128,
    constant: i128,
}

impl Tie {
    /// The unknown's value for a value of the free one, if it is whole.
    fn value(&self, free: i64) -> Option<i128> {
        let rest = self.constant - self.factor * i128::from(free);
        (rest % self.own == 0).then(|| rest / self.own)
    }
}

impl Values {
    /// Takes in the unknowns that are tied to one free unknown. It is `None` if no value of that makes
    /// them all whole.
    fn add_line(&mut self, ties: &[Tie]) -> Option<()> {
        // The values of the free unknown that suit the ties so far are `first` and every `period`-th from it.
        let (mut first, mut period, mut kept) = (0, 1, Vec::new());
        for tie in ties {
            let mut periods = (period..=MAX_PERIOD).step_by(period as usize);
            let repeats = |&next: &i64| tie.factor * i128::from(next) % tie.own == 0;
            let Some(next) = periods.find(repeats) else { continue };
            first =
                (first..next).step_by(period as usize).find(|&free| tie.value(free).is_some())?;
            period = next;
            kept.push(tie);
        }
        let mut line = Vec::new();
        for tie in kept {
            let (value, next) = (tie.value(first)?, tie.value(first + period)?);
            if let (Ok(value), Ok(amount)) = (value.try_into(), (next - value).try_into()) {
                self.values[tie.unknown] = Some(value);
                line.push((tie.unknown, amount));
            }
        }
        self.lines.push(line);
        Some(())
    }
}

/// Leaves each pivot alone in its column, and returns those columns.
fn reduce(rows: &mut [Vec<i64>], unknowns: usize) -> Option<Vec<usize>> {
    let (mut pivots, mut previous) = (Vec::new(), 1);
    for column in 0..unknowns {
        let rank = pivots.len();
        let Some(found) = (rank..rows.len()).find(|&row| rows[row][column] != 0) else { continue };
        rows.swap(rank, found);
        let (above, rest) = rows.split_at_mut(rank);
        let (own, below) = rest.split_first_mut()?;
        for row in above.iter_mut().chain(below) {
            let factor = row[column];
            for (entry, &term) in row.iter_mut().zip(&*own) {
                let crossed =
                    entry.checked_mul(own[column])?.checked_sub(term.checked_mul(factor)?)?;
                *entry = crossed.checked_div(previous)?;
            }
        }
        previous = own[column];
        pivots.push(column);
    }
    Some(pivots)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solve(rows: &[&[i64]]) -> Option<Values> {
        let mut rows: Vec<_> = rows.iter().map(|row| row.to_vec()).collect();
        let unknowns = rows[0].len() - 1;
        whole_values(&mut rows, unknowns)
    }

    #[test]
    fn only_what_the_equations_force_is_fixed() {
        let fixed =
            |values: &[Option<i64>]| Some(Values { values: values.to_vec(), lines: vec![] });
        assert_eq!(solve(&[&[2, 1, 1], &[1, -1, 5]]), fixed(&[Some(2), Some(-3)]));
        assert_eq!(solve(&[&[1, 1, 1], &[1, -1, 0]]), None);
        assert_eq!(solve(&[&[1, 1, 1], &[2, 2, 3]]), None);
        assert_eq!(solve(&[&[1 << 40, 1, 0], &[1, 1 << 40, 0]]), fixed(&[None, None]));
    }

    #[test]
    fn a_line_steps_from_one_whole_solution_to_the_next() {
        let found = solve(&[&[2, 0, 1, 1], &[0, 3, 1, 2]]).unwrap();
        assert_eq!(found.values, [Some(-2), Some(-1), Some(5)]);
        assert_eq!(found.lines, [[(0, -3), (1, -2), (2, 6)]]);
        assert_eq!(solve(&[&[2, 4, 1]]), None);
        assert_eq!(solve(&[&[1, 1, 1, 4]]).unwrap().values[0], None);
    }
}
