use serde_json::json;

use crate::run;

const BATCH: &str = r#"{"kind":"panel","name":"Pair","par":3,"grid":["11"]}
{"kind":"panel","grid":["1x"]}
{"kind":"panel","grid":["10"]}
{"kind":"land","grid":["@.#"]}
{"kind":"land","grid":["@#"]}
"#;

#[test]
fn a_batch_has_a_line_for_each_puzzle_good_or_bad() {
    let run = run(&["solve", "--json"], BATCH);
    let mut lines = run.json();
    for line in &mut lines {
        line.as_object_mut().unwrap().remove("stats");
    }
    let expected = [
        json!({"name": "Pair", "par": 3, "status": "optimal", "length": 1, "lower_bound": 1, "moves": [2]}),
        json!({"status": "error", "message": "<stdin>:2:27: expected a digit or `_`, found `x`"}),
        json!({"status": "impossible", "witness": [1, 1]}),
        json!({"status": "optimal", "length": 1, "lower_bound": 1, "moves": ["E"]}),
        json!({"status": "impossible"}),
    ];
    assert_eq!(lines, expected);
    run.reports(2, "<stdin>:1: the par of 3 is wrong");
    run.reports(2, "5 puzzles: 2 solved, 2 impossible, 0 unproved, 1 wrong par, 1 error");
}

#[test]
fn limits_give_exit_3_or_a_refusal() {
    let feasible = run(
        &["solve", "--json", "--size", "1279x1279", "--memory-limit", "8MiB", "--no-moves"],
        "",
    );
    let answer = &feasible.json()[0];
    assert_eq!(
        (feasible.code, &answer["status"], answer.get("moves")),
        (3, &json!("feasible"), None)
    );
    assert!(answer["lower_bound"].as_u64().unwrap() < answer["length"].as_u64().unwrap());
    run(&["solve", "--size", "5000x5000", "--wrap", "--memory-limit", "20MiB"], "")
        .reports(2, "raise --memory-limit");
    run(&["solve", "--size", "30001x2"], "").reports(2, "30000");
    run(&["solve", "--rule", "B2/S"], "01")
        .reports(2, "does not apply to a panel; change or leave out --rule");
    run(&["solve", "no-such-file"], "").reports(2, "cannot read no-such-file");
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let named = run(&["solve"], r#"{"kind":"panel","name":"a\u001b[2J\nb","par":9,"grid":["1"]}"#);
    assert!(named.out.starts_with("a\\u{1b}[2J\\nb: 1x1 panel"), "{}", named.out);
    let quoted = run(&["solve"], "{\"kind\":\"panel\",\"grid\":[\"1\u{202e}\"]}");
    assert!(quoted.err.contains("| {\"kind") && !quoted.err.contains('\u{202e}'), "{}", quoted.err);
}

#[test]
fn a_large_board_is_summed_up() {
    let run = run(&["solve", "--size", "200x200"], "");
    run.prints(0, "--picture");
    assert!(run.out.lines().count() < 6);
}

#[test]
fn generated_puzzles_read_back_from_every_format() {
    for (kind, formats) in
        [("land", "json toml grid contest"), ("panel", "json toml grid contest flip")]
    {
        for format in formats.split(' ') {
            let made = run(
                &[
                    "generate", kind, "--size", "4x5", "--par", "5", "--count", "3", "--format",
                    format,
                ],
                "",
            );
            made.reports(0, "repeats this run");
            let lengths: Vec<_> = run(&["solve", "--json"], &made.out)
                .json()
                .iter()
                .map(|answer| answer["length"].clone())
                .collect();
            assert_eq!(lengths, [5, 5, 5], "{}", made.out);
        }
    }
    run(&["generate", "land", "--size", "5x5", "--par", "12"], "").reports(2, "more than 11");
    run(&["generate", "land", "--size", "5x5", "--format", "flip"], "").reports(2, "only panels");
}

#[test]
fn analyze_finds_a_hardest_start_or_its_bounds() {
    let found = &run(&["analyze", "panel", "--size", "6x6", "--hardest", "--json"], "").json()[0];
    let lengths =
        [&found["hardest_length"], &found["hardest_upper_bound"], &found["hardest"]["par"]];
    assert_eq!(lengths, [&json!(36); 3]);
    let land = &run(&["analyze", "land", "--size", "3x3", "--hardest", "--json"], "").json()[0];
    assert_eq!(land["hardest_length"], land["hardest"]["par"]);
    run(&["analyze", "panel", "--size", "7x7", "--press", "lit", "--hardest"], "")
        .reports(2, "presses in order need a census");
}

#[test]
fn analyze_prints_one_object() {
    let panel =
        run(&["analyze", "panel", "--size", "1x2", "--census", "--quiet-patterns", "--json"], "")
            .json();
    let expected = json!({
        "rank": 1, "nullity": 1, "ranks_by_prime": {"2": 1}, "solutions": "2", "starts_per_solvable": "2",
        "quiet_patterns": [[1, 2]], "by_length": [1, 1], "impossible": 2, "hardest": {"kind": "panel", "par": 1, "grid": ["11"]},
    });
    assert_eq!(panel, [expected]);
    run(&["analyze", "land", "--size", "5x6", "--census"], "").reports(2, "25 cells");
    run(&["analyze", "land", "--size", "2x2", "--quiet-patterns"], "")
        .reports(2, "leave out --quiet-patterns");
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_memory_limit_fits_what_the_process_may_have() {
    // A census of this land takes more than the cap, so it would abort under a limit of 2 GiB.
    let script = "ulimit -v 200000; exec \"$0\" analyze land --size 5x5 --threads 1";
    let output = std::process::Command::new("sh").args(["-c", script, crate::PROGRAM]).output();
    let output = output.unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("the memory limit"), "{output:?}");
}

/// The container is a mock: a private mount, in a namespace of the test's own.
#[cfg(target_os = "linux")]
#[test]
fn the_default_memory_limit_fits_a_container_of_cgroup_v1() {
    let in_container = |script: &str| {
        let script = format!("mount -t tmpfs none /sys/fs/cgroup && {script}");
        let arguments = ["--map-root-user", "--mount", "sh", "-c", &script, crate::PROGRAM];
        std::process::Command::new("unshare").args(arguments).output()
    };
    if !in_container("true").is_ok_and(|output| output.status.success()) {
        return eprintln!("skipped, as this system gives a user no namespaces");
    }
    let output = in_container(
        "mkdir /sys/fs/cgroup/memory && cd /sys/fs/cgroup/memory \
         && echo 100000000 > memory.limit_in_bytes && echo 0 > memory.usage_in_bytes \
         && echo total_rss 0 > memory.stat && exec \"$0\" analyze land --size 5x5",
    );
    let output = output.unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("the memory limit"), "{output:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn no_more_threads_start_than_the_process_has_room_for() {
    // The stacks alone of so many threads would pass the cap.
    for command in
        ["exec \"$0\" \"$@\" --threads 1024", "RAYON_NUM_THREADS=1024 exec \"$0\" \"$@\""]
    {
        let output = std::process::Command::new("sh")
            .args(["-c", &format!("ulimit -v 1000000; {command}"), crate::PROGRAM])
            .args(["analyze", "panel", "--size", "4x5", "--census"])
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}

#[test]
#[cfg(not(feature = "gpu"))]
fn a_build_without_the_gpu_says_how_to_get_it() {
    let on = |device| run(&["solve", "--device", device], "@.#");
    on("gpu").reports(2, "this build has no GPU code; build it again with `--features gpu`");
    on("auto").prints(0, "proved fewest");
}
