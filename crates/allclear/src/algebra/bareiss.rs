//! Linear equations over the whole numbers, by Bareiss's elimination, which needs no fractions.
//!
//! Each step multiplies a row by the new pivot and divides it by the one before. Every entry is then
//! a minor of the first matrix, so each division is exact.

/// What the equations say of their solutions in whole numbers.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Values {
    /// There is none.
    Unsolvable,
    /// For each unknown, the value that it has in every solution, if that was found to be so.
    Fixed(Vec<Option<i64>>),
}

/// Each row has a factor for each of the `unknowns`, and then its constant. If the numbers outgrow
/// 64 bits, nothing is found.
pub(crate) fn fixed_values(rows: &mut [Vec<i64>], unknowns: usize) -> Values {
    let mut values = vec![None; unknowns];
    let Some(pivots) = reduce(rows, unknowns) else { return Values::Fixed(values) };
    if rows[pivots.len()..].iter().any(|row| row[unknowns] != 0) {
        return Values::Unsolvable;
    }
    for (row, &unknown) in rows.iter().zip(&pivots) {
        if row[unknown + 1..unknowns].iter().all(|&factor| factor == 0) {
            if row[unknowns].checked_rem(row[unknown]).is_some_and(|rest| rest != 0) {
                return Values::Unsolvable;
            }
            values[unknown] = row[unknowns].checked_div(row[unknown]);
        }
    }
    Values::Fixed(values)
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

    #[test]
    fn only_what_the_equations_force_is_fixed() {
        let solve = |rows: &[&[i64]]| {
            let mut rows: Vec<_> = rows.iter().map(|row| row.to_vec()).collect();
            let unknowns = rows[0].len() - 1;
            fixed_values(&mut rows, unknowns)
        };
        let fixed = |values: &[Option<i64>]| Values::Fixed(values.to_vec());
        assert_eq!(solve(&[&[2, 1, 1], &[1, -1, 5]]), fixed(&[Some(2), Some(-3)]));
        assert_eq!(solve(&[&[0, 1, 1, 4], &[3, 2, 2, 2]]), fixed(&[Some(-2), None, None]));
        assert_eq!(solve(&[&[1, 1, 1], &[1, -1, 0]]), Values::Unsolvable);
        assert_eq!(solve(&[&[1, 1, 1], &[2, 2, 3]]), Values::Unsolvable);
        assert_eq!(solve(&[&[1 << 40, 1, 0], &[1, 1 << 40, 0]]), fixed(&[None, None]));
    }
}
