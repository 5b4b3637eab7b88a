//! A start or a goal that is typed as a player sees it, where that is not the order of the lights.

use super::drawing::{Drawing, Lights};
use crate::panel::Shape;
use crate::{Cell, Face, Faces, PuzzleError, Size};

/// The cells in the order of the board's `count` lights. Any that are in that order already stay.
pub(super) fn in_order(
    drawing: &Drawing<'_>,
    shape: Option<(Shape, Size)>,
    count: usize,
    lights: Lights,
) -> Result<Lights, PuzzleError> {
    let options = drawing.legend.options();
    match (shape.filter(|_| options.transposed == Some(true)), &options.faces) {
        _ if drawing.legend.is_stored() => Ok(lights),
        (Some(shape), _) => from_screen_rows(drawing, shape, lights),
        (None, Some(faces)) if lights.states.len() != count => {
            from_faces(drawing, faces, count, &lights)
        }
        _ => Ok(lights),
    }
}

/// A transposed shape has its rows drawn as columns. It may be typed in those columns, or else in the
/// rows that its lights then make on the screen.
fn from_screen_rows(
    drawing: &Drawing<'_>,
    (shape, size): (Shape, Size),
    lights: Lights,
) -> Result<Lights, PuzzleError> {
    let is_meant = |rows: &Vec<_>| rows.len() == lights.widths.len() && !lights.is_flat();
    let Some(rows) = shape.columns(size).filter(is_meant) else { return Ok(lights) };
    let mut pairs = rows.iter().map(Vec::len).zip(&lights.widths).enumerate();
    if let Some((row, (wanted, found))) = pairs.find(|(_, (wanted, found))| wanted != *found) {
        let message = format!("expected a row of {wanted} cells, as the screen has, found {found}");
        return Err(PuzzleError::invalid(drawing.key, message).at(Cell::new(row, 0)));
    }
    let mut sources = vec![0; lights.states.len()];
    for (cell, &light) in rows.iter().flatten().enumerate() {
        sources[light] = cell;
    }
    Ok(lights.picked(&sources))
}

/// A solid puzzle may be typed as all that its faces show. A light that shows on two faces must then
/// agree with itself.
fn from_faces(
    drawing: &Drawing<'_>,
    faces: &Faces,
    count: usize,
    lights: &Lights,
) -> Result<Lights, PuzzleError> {
    faces.check_lights(count)?;
    let (key, options) = (drawing.key, drawing.legend.options());
    let refuse =
        |cell, message: String| Err(drawing.error_at(cell, PuzzleError::invalid(key, message)));
    let (sights, found): (Vec<_>, _) = (faces.sights().collect(), lights.states.len());
    if found != sights.len() {
        let wanted = options.lights(sights.len());
        return refuse(0, format!("the {key} needs a mark for each of {wanted}, but has {found}"));
    }
    let mut sources = vec![0; count];
    for (cell, sight) in sights.iter().enumerate().filter(|(_, sight)| !sight.is_mirrored) {
        sources[sight.light] = cell;
    }
    let mark =
        |state: u8| options.marks().map_or(state.to_string(), |marks| marks.name(state).to_owned());
    for (cell, sight) in sights.iter().enumerate().filter(|&(cell, _)| !lights.is_free(cell)) {
        let source = sources[sight.light];
        let wanted = sight.state(lights.states[source], options.states_of(sight.light));
        let (shown, wanted) = (
            mark(lights.states[cell]),
            if lights.is_free(source) { "?".to_owned() } else { mark(wanted) },
        );
        if shown != wanted {
            let (here, there) = (place(faces, cell), place(faces, source));
            return refuse(
                cell,
                format!(
                    "{here} shows {shown}, but it turns with {there}, so it must show {wanted}"
                ),
            );
        }
    }
    Ok(lights.picked(&sources))
}

/// Where a cell is, by its index among all that the faces show.
fn place(faces: &Faces, index: usize) -> String {
    let mut cells =
        faces.all().iter().flat_map(|face| face.size().cells().map(move |cell| (face, cell)));
    cells.nth(index).map(|(face, cell)| place_on(face, cell)).unwrap_or_default()
}

fn place_on(face: &Face, cell: Cell) -> String {
    let (Size { rows, cols }, name) = (face.size(), &face.name);
    let side = |at: usize, count: usize, [first, last]: [&'static str; 2]| {
        (at == 0).then_some(first).or((at + 1 == count).then_some(last))
    };
    match (side(cell.row, rows, ["top", "bottom"]), side(cell.col, cols, ["left", "right"])) {
        (Some(high), Some(wide)) => format!("the {name}'s {high} {wide} corner"),
        _ => format!("the {name}'s {cell}"),
    }
}
