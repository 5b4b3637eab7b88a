//! Runs the commands of the README, the manual and `--help`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{Folder, PROGRAM, run};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A folder that has the examples, and may be written to.
fn scratch() -> Folder {
    let folder = Folder::new();
    std::os::unix::fs::symlink(root().join("examples"), folder.path("examples")).unwrap();
    folder
}

/// Whether the command succeeded, and all that it printed.
fn shell(folder: &Folder, command: &str) -> (bool, String) {
    let path = format!(
        "{}:{}",
        Path::new(PROGRAM).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let script = format!("exec 2>&1; {}", command.replace("cargo run --release --", "allclear"));
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &script])
        .current_dir(folder.path(""))
        .env("PATH", path)
        .env("COLUMNS", "80")
        .env("NO_COLOR", "1");
    let output = shell.output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn every_console_block_prints_what_it_shows() {
    let pages = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut commands = 0;
    for page in pages.filter(|page| page.is_file()).chain([root().join("README.md")]) {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), scratch());
        for block in
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap())
        {
            for exchange in block.split("\n$ ").skip(1) {
                let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
                snapbox::assert_data_eq!(shell(&folder, command).1.trim_end(), shown.trim_end());
                commands += 1;
            }
        }
    }
    assert!(commands > 15);
}

#[test]
fn every_help_has_examples_that_work() {
    let overview = run(&["--help"], "").out;
    let listed =
        overview.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let names = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name));
    let names: Vec<_> = names.collect();
    assert!(names.contains(&"solve") && names.contains(&"completions"), "{names:?}");
    for name in names {
        let help = run(&[name, "--help"], "").out;
        let examples =
            help.split_once("\nExample").unwrap_or_else(|| panic!("{name} has no example")).1;
        assert!(examples.contains(&format!("allclear {name}")), "{examples}");
        // These three need a browser, a solution of the user's and a home folder.
        for example in
            examples.lines().skip(1).filter(|_| !["play", "stress", "completions"].contains(&name))
        {
            let (succeeded, printed) = shell(&scratch(), example);
            assert!(succeeded, "{example}\n{printed}");
        }
    }
    run(&["completions", "bash"], "").says(0, "--time-limit");
}
