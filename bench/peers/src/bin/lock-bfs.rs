//! Breadth-first search for locks of linked plates, with a flag for every position.
//!
//! A line holds the pins and then each button's plates, parted by `;`. A plate that moves the other
//! way is negative.

use std::io;

const HOLES: i32 = 7;

fn main() -> io::Result<()> {
    let mut work = 0;
    for line in io::stdin().lines() {
        let numbers = |part: &str| part.split(' ').map(|word| word.parse().unwrap()).collect();
        let parts: Vec<Vec<i32>> = line?.split(';').map(numbers).collect();
        println!("{}", fewest_moves(&parts[0], &parts[1..], &mut work).unwrap_or(-1));
    }
    eprintln!("{work}");
    Ok(())
}

/// A position is a number with a digit for each pin.
fn fewest_moves(start: &[i32], buttons: &[Vec<i32>], work: &mut u64) -> Option<i32> {
    let units: Vec<i32> = (0..start.len() as u32).map(|plate| HOLES.pow(plate)).collect();
    let count = HOLES.pow(start.len() as u32);
    let (mut seen, mut pins) = (vec![false; count as usize], start.to_vec());
    let mut layer: Vec<i32> = vec![start.iter().zip(&units).map(|(pin, unit)| pin * unit).sum()];
    seen[layer[0] as usize] = true;
    for moves in 0.. {
        if seen[count as usize / 2] {
            return Some(moves);
        }
        if layer.is_empty() {
            break;
        }
        for position in std::mem::take(&mut layer) {
            *work += 1;
            pins.iter_mut().zip(&units).for_each(|(pin, unit)| *pin = position / unit % HOLES);
            for (button, way) in buttons.iter().flat_map(|button| [(button, 1), (button, -1)]) {
                let moved = button.iter().try_fold(position, |moved, &plate| {
                    let (index, step) = (plate.unsigned_abs() as usize - 1, way * plate.signum());
                    (0..HOLES).contains(&(pins[index] + step)).then(|| moved + step * units[index])
                });
                if let Some(moved) = moved.filter(|&moved| !seen[moved as usize]) {
                    seen[moved as usize] = true;
                    layer.push(moved);
                }
            }
        }
    }
    None
}
