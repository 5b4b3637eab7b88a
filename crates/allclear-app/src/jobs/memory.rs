//! How much memory a search gets when the user does not say.

use std::sync::LazyLock;

/// The default where the process may have plenty.
const MAX_DEFAULT: u64 = 2 << 30;

/// Half of what the process may still take, as the puzzles, the answers and the threads' stacks
/// need room beside the search. It is worked out once.
pub(super) fn default_limit() -> usize {
    static LIMIT: LazyLock<u64> = LazyLock::new(|| MAX_DEFAULT.min(room() / 2));
    usize::try_from(*LIMIT).unwrap_or(usize::MAX)
}

/// The least that is left under the machine's memory, a container's limit, and `ulimit`.
#[cfg(all(feature = "native", target_os = "linux"))]
fn room() -> u64 {
    use rustix::process::{Resource, getrlimit};
    use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

    let (mut system, pid) = (System::new(), Pid::from_u32(std::process::id()));
    system.refresh_memory();
    let only_memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, only_memory);
    let process = system.process(pid);
    let (resident, mapped) = process.map_or((0, 0), |own| (own.memory(), own.virtual_memory()));

    let machine = Some(system.total_memory()).filter(|&total| total > 0);
    let container = process.and_then(sysinfo::Process::cgroup_limits);
    [
        (machine, resident),
        (container.map(|limits| limits.total_memory), resident),
        (getrlimit(Resource::Data).current, resident),
        (getrlimit(Resource::As).current, mapped),
    ]
    .into_iter()
    .filter_map(|(limit, used)| Some(limit?.saturating_sub(used)))
    .fold(u64::MAX, u64::min)
}

/// Other systems swap a large process out, and do not cap it by default.
#[cfg(not(all(feature = "native", target_os = "linux")))]
fn room() -> u64 {
    u64::MAX
}
