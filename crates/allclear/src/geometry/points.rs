//! The rotations and reflections of a set of points.

use crate::Limit;
use crate::search::Meter;

/// A point may miss its image by this share of the way to its nearest neighbour, since people
/// write 0.87 for the height of a triangle.
const TOLERANCE: f64 = 0.25;

type Point = [f64; 2];

fn squared_distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])
}

/// The maps, from each point's index to its image's, that turn or mirror the points onto themselves.
///
/// Any such map keeps the centre, and is then fixed by where it takes the farthest point, and by
/// whether it mirrors.
pub(crate) fn isometries(points: &[Point], meter: &Meter<'_>) -> Result<Vec<Vec<usize>>, Limit> {
    let mean =
        |axis: usize| points.iter().map(|point| point[axis]).sum::<f64>() / points.len() as f64;
    let centre = [mean(0), mean(1)];
    let points: Vec<Point> = points.iter().map(|[x, y]| [x - centre[0], y - centre[1]]).collect();
    let radius = |point: &Point| squared_distance(*point, [0.0; 2]).sqrt();
    let Some(&far) =
        points.iter().max_by(|a, b| radius(a).total_cmp(&radius(b))).filter(|_| points.len() > 1)
    else {
        return Ok(Vec::new());
    };
    let mut reaches = Vec::new();
    for (index, &point) in points.iter().enumerate() {
        let others = points.iter().enumerate().filter(|&(other, _)| other != index);
        let nearest =
            others.map(|(_, &other)| squared_distance(point, other)).fold(f64::MAX, f64::min);
        reaches.push(TOLERANCE * TOLERANCE * nearest);
        meter.spend(points.len())?;
    }

    let (mut maps, mut memory) = (Vec::new(), meter.reserve_nothing());
    for (target, mirror) in points.iter().flat_map(|target| [(target, 1.0), (target, -1.0)]) {
        let (from, scale) = ([far[0], mirror * far[1]], radius(&far) * radius(target));
        let cosine = (from[0] * target[0] + from[1] * target[1]) / scale;
        let sine = (from[0] * target[1] - from[1] * target[0]) / scale;
        let mut taken = vec![false; points.len()];
        let mut image = |&[x, y]: &Point| {
            let moved = [cosine * x - sine * mirror * y, sine * x + cosine * mirror * y];
            let index =
                (0..points.len()).find(|&at| squared_distance(moved, points[at]) <= reaches[at])?;
            (!std::mem::replace(&mut taken[index], true)).then_some(index)
        };
        maps.extend(points.iter().map(&mut image).collect::<Option<Vec<usize>>>());
        memory.grow_to(maps.len() * size_of_val(&*points))?;
        meter.spend(points.len())?;
    }
    maps.sort_unstable();
    maps.dedup();
    Ok(maps)
}
