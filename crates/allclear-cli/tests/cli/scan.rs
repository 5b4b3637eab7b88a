//! `scan`, from a file's bytes to a puzzle. The reader itself is tested in its own crate.

use std::path::Path;

use crate::run;

const SCREENSHOT: &str = "01010\n11011\n01110\n11011\n01010\n";
const COLOURS: [[u8; 3]; 4] = [[70, 70, 70], [250, 210, 0], [230, 40, 40], [40, 200, 60]];

fn example(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples").join(name)).unwrap()
}

/// Tiles on black, each in the colour of its digit, with an orientation in the file's Exif data.
fn painted(rows: &str, orientation: u8) -> Vec<u8> {
    let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
    let (width, height) = (30 * rows[0].len() + 4, 30 * rows.len() + 4);
    let pixel = |(x, y): (usize, usize)| {
        if x % 30 < 4 || y % 30 < 4 {
            [0; 3]
        } else {
            COLOURS[usize::from(rows[y / 30][x / 30] - b'0')]
        }
    };
    let pixels: Vec<u8> =
        (0..width * height).flat_map(|at| pixel((at % width, at / width))).collect();

    let mut info = png::Info::with_size(width as u32, height as u32);
    info.color_type = png::ColorType::Rgb;
    let tag = [1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0];
    info.exif_metadata = Some([&b"MM\0*\0\0\0\x08\0\x01"[..], &tag, &[0; 4]].concat().into());
    let mut file = Vec::new();
    let mut writer = png::Encoder::with_info(&mut file, info).unwrap().write_header().unwrap();
    writer.write_image_data(&pixels).unwrap();
    writer.finish().unwrap();
    file
}

fn scan(flags: &str, file: impl AsRef<[u8]>) -> crate::Run {
    run(&["scan", "-"].into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>(), file)
}

#[test]
fn a_screenshot_becomes_a_grid_that_solve_reads() {
    for name in ["screenshot.png", "screenshot.webp"] {
        let scanned = scan("", example(name));
        scanned.reports(0, "yellow (#");
        assert_eq!(scanned.out, SCREENSHOT, "{name}");
        run(&["solve"], scanned.out).prints(0, "proved fewest");
    }
}

#[test]
fn a_game_names_the_colours_of_a_photograph_that_was_taken_sideways() {
    let scanned = scan("--like lights-out-2000", example("photo.jpg"));
    assert_eq!(scanned.out, "RR...\nR.G..\n.GGG.\n..G.R\n...RR\n");
    run(&["solve", "--like", "lights-out-2000"], scanned.out).prints(0, "proved fewest");
    let document = scan("--like lights-out-2000 --json", example("photo.jpg"));
    run(&["solve"], document.out).prints(0, "Lights Out 2000");
}

#[test]
fn every_orientation_is_heeded() {
    let upright = [
        "1100/0000/0000",
        "0011/0000/0000",
        "0000/0000/0011",
        "0000/0000/1100",
        "100/100/000/000",
        "001/001/000/000",
        "000/000/001/001",
        "000/000/100/100",
    ];
    for (orientation, rows) in (1..).zip(upright) {
        let scanned = scan("", painted(upright[0], orientation));
        assert_eq!(scanned.out.trim_end().replace('\n', "/"), rows, "{orientation}");
    }
}

#[test]
fn order_names_the_looks_as_they_appear() {
    let file = painted("230/023/302", 1);
    assert_eq!(scan("--order 120", &file).out, "states: 3\n120\n012\n201\n");
    assert_eq!(scan("--states 5 --order 4,0,2", &file).out, "states: 5\n402\n240\n024\n");
    scan("--states 5", &file).reports(2, "red (#e62828) at row 1 column 1, then green");
    scan("--order 10", &file).reports(2, "3 looks, but the order lists 2 states");
    scan("--order 110", &file).reports(2, "two looks the same state");
    assert_eq!(
        scan("--order #.", painted("100/010/001", 1)).out,
        scan("", painted("100/010/001", 1)).out
    );
    scan("--order 17", &file).reports(2, "cannot read the order: ");
}

#[test]
fn a_board_of_one_look_is_lit_only_if_it_glows() {
    assert_eq!(scan("", painted("111/111/111", 1)).out, "111\n111\n111\n");
    let dull = painted("000/000/000", 1);
    scan("", &dull).reports(2, "could be any state; give that state with --order");
    assert_eq!(scan("--order 0", &dull).out, "000\n000\n000\n");
}

#[test]
fn a_doubt_names_the_flag_that_settles_it() {
    let rare = painted("1010/0110/0021/1100", 1);
    let refused = scan("", &rare);
    refused.reports(2, "row 3 column 3; say how many states there are with --states");
    assert_eq!(refused.out, "");
    scan("--states 3", &rare).prints(0, "states: 3");
    scan("--size 5x5", &rare).reports(2, "seems to be 4x4, and not 5x5");
    scan("--like merlin", painted("100/000/001", 1)).prints(0, "100\n000\n001\n");
    scan("--like arrows-hexagon", &rare).reports(2, "playground");
    scan("--states 7", &rare).reports(2, "at most 6 states");
    scan("", painted("1", 1)).reports(2, "no board was found");
}

#[test]
fn a_damaged_or_huge_file_is_refused() {
    for (name, format) in
        [("screenshot.png", "PNG"), ("photo.jpg", "JPEG"), ("screenshot.webp", "WebP")]
    {
        let file = example(name);
        for length in [40, file.len() / 2, file.len() * 9 / 10] {
            scan("", &file[..length]).reports(2, &format!("this {format} file is damaged"));
        }
    }
    for text in ["", "110/011", "GIF89a and then some more"] {
        scan("", text).reports(2, "not a PNG, JPEG or WebP");
    }
    // Only its header is there, so it is refused before any pixel is decoded.
    let mut header = Vec::new();
    drop(png::Encoder::new(&mut header, 9000, 8000).write_header().unwrap());
    scan("", header).reports(2, "9000 by 8000 pixels, and the limit is 64 million");
}

#[test]
fn solve_points_to_scan() {
    for name in ["screenshot.png", "photo.jpg", "screenshot.webp"] {
        run(&["solve"], example(name)).reports(2, "this is a picture; read its board with `scan`");
    }
}
