use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use allclear::panel::{Goal, Panel, Press};
use allclear::{Answer, Budget, Limit, Method, Progress, Size};

use crate::random;

/// A budget whose clock gains a second each time it is read, so that no test depends on speed.
pub(crate) fn ticking(limit: Duration) -> Budget {
    let seconds = AtomicU64::new(0);
    Budget::default()
        .single_threaded()
        .time_limit(limit)
        .clock(move || Duration::from_secs(seconds.fetch_add(1, Ordering::Relaxed)))
}

fn scrambled(side: usize) -> Panel {
    random::scrambled(&mut random::seeded(3), &Panel::grid(Size::new(side, side)).build().unwrap())
}

#[test]
fn bounds_hold_wherever_the_time_runs_out() {
    let (land, panel) = (random::soup(&mut random::seeded(4), Size::new(16, 16)), scrambled(35));
    let fewest_moves = land.fewest_moves(&Budget::default()).optimal().unwrap();
    let fewest_presses = panel.solve(&Budget::default()).unwrap().optimal().unwrap().len();
    let mut cut_short = 0;
    for seconds in (0..60).map(|step| step * step) {
        let budget = || ticking(Duration::from_secs(seconds));
        let presses = panel.solve(&budget()).unwrap().map(|presses| presses.len());
        for (bounds, fewest) in [
            (bounds(&land.fewest_moves(&budget())), fewest_moves),
            (bounds(&presses), fewest_presses),
        ] {
            assert!(bounds.contains(&fewest), "{bounds:?} after {seconds}");
            cut_short += usize::from(bounds.start() < bounds.end());
        }
    }
    assert!(cut_short > 5);
}

fn bounds(answer: &Answer<usize>) -> std::ops::RangeInclusive<usize> {
    match *answer {
        Answer::Optimal(length) => length..=length,
        Answer::Feasible { moves, lower_bound, .. } => lower_bound..=moves,
        Answer::Unknown { lower_bound, .. } => lower_bound..=usize::MAX,
        Answer::Impossible(_) => panic!("it is solvable"),
    }
}

#[test]
fn cancelling_is_told_apart_from_the_clock() {
    let budget = Budget::default().cancel_on(Arc::new(AtomicBool::new(true)));
    assert_eq!(scrambled(79).solve(&budget).unwrap().limit(), Some(Limit::Cancelled));
    assert_eq!(
        random::soup(&mut random::seeded(5), Size::new(30, 30)).fewest_moves(&budget).limit(),
        Some(Limit::Cancelled)
    );
}

#[test]
fn memory_is_refused_at_set_up_or_ends_the_search() {
    let torus = Panel::grid(Size::new(3000, 3000)).wrap(true).build().unwrap();
    assert!(torus.solve(&Budget::default().memory_limit(8 << 20)).is_err());
    let answer = scrambled(1279).solve(&Budget::default().memory_limit(8 << 20)).unwrap();
    assert!(matches!(answer, Answer::Feasible { limit: Limit::Memory, .. }));
    let land = random::soup(&mut random::seeded(5), Size::new(40, 40));
    assert_eq!(
        land.fewest_moves(&Budget::default().memory_limit(20_000)).limit(),
        Some(Limit::Memory)
    );
}

#[test]
fn progress_shows_both_bounds() {
    let progress = Arc::new(Progress::default());
    let answer = scrambled(79)
        .solve(&ticking(Duration::from_secs(2000)).report_to(Arc::clone(&progress)))
        .unwrap();
    let Answer::Feasible { moves, lower_bound, .. } = answer else { panic!("{answer:?}") };
    assert_eq!((progress.lower_bound(), progress.best()), (lower_bound, Some(moves.len())));
    assert!(progress.work() > 0);
}

#[test]
fn the_callback_runs_on_the_callers_thread_and_can_cancel() {
    for is_land in [false, true] {
        let (caller, calls) = (std::thread::current().id(), Arc::new(AtomicU64::new(0)));
        let counted = Arc::clone(&calls);
        let budget = Budget::default().on_progress(move |progress| {
            assert_eq!(std::thread::current().id(), caller);
            let has_both = progress.lower_bound() > 0 && progress.work() > 0;
            match counted.fetch_add(has_both.into(), Ordering::Relaxed) {
                ..4 => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            }
        });
        let limit = if is_land {
            random::soup(&mut random::seeded(5), Size::new(50, 50)).fewest_moves(&budget).limit()
        } else {
            scrambled(159).solve(&budget).unwrap().limit()
        };
        assert_eq!((limit, calls.load(Ordering::Relaxed)), (Some(Limit::Cancelled), 5));
    }
}

#[test]
fn a_panel_at_its_goal_is_proved_with_no_time_at_all() {
    let panel = |goal| Panel::grid(Size::new(3000, 3000)).goal(goal).build().unwrap();
    let length =
        |goal| panel(goal).solve(&ticking(Duration::ZERO)).unwrap().map(|presses| presses.len());
    assert_eq!(length(Goal::Same), Answer::Optimal(0));
    assert!(matches!(length(Goal::On), Answer::Unknown { lower_bound: 1, .. }));
}

#[test]
fn quiet_patterns_keep_to_the_memory_limit() {
    let budget = Budget::default().memory_limit(8 << 20);
    for pattern in ["***", "..."] {
        let panel =
            Panel::grid(Size::new(2000, 2000)).pattern(pattern.parse().unwrap()).build().unwrap();
        assert_eq!(panel.quiet_patterns(3, &budget).unwrap().len(), 3);
        assert!(panel.quiet_patterns(100, &budget).is_err());
    }
}

/// A budget whose clock runs on work, so that it shows how much is done between two looks at it.
fn on_work(limit: u64) -> (Budget, Arc<Progress>) {
    let progress = Arc::new(Progress::default());
    let counted = Arc::clone(&progress);
    let budget = Budget::default().single_threaded().time_limit(Duration::from_nanos(limit));
    (
        budget.clock(move || Duration::from_nanos(counted.work())).report_to(progress.clone()),
        progress,
    )
}

#[test]
fn large_panels_with_presses_in_order_stop_at_the_limit() {
    for (side, pattern) in [(1000, "row-column"), (5000, "cross")] {
        let panel = Panel::grid(Size::new(side, side)).pattern(pattern.parse().unwrap());
        let panel = panel.press(Press::AlternateUnlit).build().unwrap();
        let (budget, progress) = on_work(5_000_000);
        assert_eq!(panel.solve(&budget).unwrap().limit(), Some(Limit::Time));
        assert!(progress.work() < 6_000_000);
    }
}

#[test]
fn an_ordered_panel_with_few_positions_near_its_goal_is_soon_proved_impossible() {
    let (random, mut impossible) = (&mut random::seeded(6), 0);
    for _ in 0..40 {
        let panel = Panel::grid(Size::new(4, 7)).states(4).pattern("knight".parse().unwrap());
        let blank = panel.goal(Goal::Off).build().unwrap();
        let start = random::scrambled(random, &blank);
        let panel = Panel::grid(Size::new(4, 7)).states(4).pattern("knight".parse().unwrap());
        let panel = panel.start((0..28).map(|at| start.light(at))).press(Press::AlternateUnlit);
        let answer = panel.build().unwrap().solve(&on_work(3_000_000).0).unwrap();
        impossible += usize::from(matches!(answer, Answer::Impossible(_)));
    }
    assert_eq!(impossible, 40);
}

#[test]
fn the_methods_that_ran_share_the_work_and_any_can_be_switched_off() {
    let run = |panel: &Panel, budget: Budget| {
        let progress = Arc::new(Progress::default());
        let presses = panel.solve(&budget.report_to(progress.clone())).unwrap().optimal().unwrap();
        assert!(progress.methods().map(|(_, work)| work).sum::<u64>() <= progress.work());
        (presses.len(), progress.methods().map(|(method, _)| method).collect::<Vec<_>>())
    };
    for panel in [scrambled(5), scrambled(19), scrambled(30)] {
        let (fewest, methods) = run(&panel, Budget::default());
        assert!(!methods.is_empty());
        for method in methods {
            // A large code has no way round planning.
            if method == Method::Planning {
                let answer = panel.fewest_moves(&Budget::default().without(method));
                assert!(matches!(answer, Answer::Feasible { moves, .. } if moves >= fewest));
                continue;
            }
            let (length, others) = run(&panel, Budget::default().without(method));
            assert!(length == fewest && !others.contains(&method), "{method}");
        }
    }
    let land = random::soup(&mut random::seeded(4), Size::new(9, 9));
    let fewest = land.fewest_moves(&Budget::default());
    for &method in Method::ALL {
        assert_eq!(Method::named(method.name()), Some(method));
        assert_eq!(land.fewest_moves(&Budget::default().without(method)), fewest);
    }
}
