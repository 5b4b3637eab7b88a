//! The keyword `device`. A GPU takes a second to open, so the process keeps it from one call to the next.

use std::sync::{Arc, Mutex, PoisonError};

use allclear::Budget;
use allclear::device::Gpu;
use allclear_app::{Device, invalid};
use pyo3::prelude::*;

use crate::raised;

/// Each choice that has been made, with the process that made it. A forked process must not touch its
/// parent's device.
static OPENED: Mutex<Vec<Opened>> = Mutex::new(Vec::new());

struct Opened {
    key: (u32, Device),
    gpu: Option<Arc<Gpu>>,
}

pub(crate) fn named(name: &str) -> PyResult<Device> {
    name.parse().map_err(|cause| raised(invalid(format!("the keyword `device` is bad: {cause}"))))
}

/// Gives the budget the chosen GPU, if there is one.
pub(crate) fn add_to(budget: Budget, device: Device) -> PyResult<Budget> {
    let key = (std::process::id(), device);
    // This keeps the GIL and the lock, so that threads which start together open only one device.
    let mut all = OPENED.lock().unwrap_or_else(PoisonError::into_inner);
    let gpu = match all.iter().find(|opened| opened.key == key) {
        Some(opened) => opened.gpu.clone(),
        None => device
            .open(warn)
            .inspect(|gpu| all.push(Opened { key, gpu: gpu.clone() }))
            .map_err(raised)?,
    };
    Ok(gpu.into_iter().fold(budget, Budget::gpu))
}

/// Waits for any device that is still being opened, since an exit meanwhile may crash its driver.
#[pyfunction]
pub(crate) fn close_devices(py: Python<'_>) {
    let is_own = |opened: &mut Opened| opened.key.0 == std::process::id();
    let own: Vec<_> =
        OPENED.lock().unwrap_or_else(PoisonError::into_inner).extract_if(.., is_own).collect();
    py.detach(|| drop(own));
}

fn warn(message: &str) {
    Python::try_attach(|py| {
        let warned = py
            .import("allclear._errors")
            .and_then(|errors| errors.call_method1("warn", (message,)));
        if let Err(error) = warned {
            error.write_unraisable(py, None);
        }
    });
}
