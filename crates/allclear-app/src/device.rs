//! The user's choice of a device, and the GPU that it comes to in this build.

use std::str::FromStr;
use std::sync::Arc;

use allclear::device::Gpu;

use crate::{Result, invalid};

/// What runs the long parts of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// A real GPU if there is one, once a search has proved long.
    #[default]
    Auto,
    /// The processor alone.
    Cpu,
    /// Any adapter, for every round that it can take.
    Gpu,
}

impl FromStr for Device {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "auto" => Ok(Self::Auto),
            "cpu" => Ok(Self::Cpu),
            "gpu" => Ok(Self::Gpu),
            _ => Err("expected auto, cpu or gpu"),
        }
    }
}

impl Device {
    /// The GPU to give a budget, if any. `tell` gets a sentence for the user if it is dropped.
    ///
    /// # Errors
    ///
    /// If a GPU was asked for, and there is none.
    pub fn open(self, tell: fn(&str)) -> Result<Option<Arc<Gpu>>> {
        let gpu = match self {
            Self::Auto => when_needed(tell),
            Self::Cpu => None,
            Self::Gpu => {
                Some(always(tell).map_err(|cause| invalid(format!("cannot use a GPU: {cause}")))?)
            }
        };
        Ok(gpu.map(Arc::new))
    }
}

#[cfg(feature = "gpu")]
use with_gpu::{always, when_needed};

#[cfg(feature = "gpu")]
mod with_gpu {
    use allclear::device::{Dropped, Fault, Gpu};
    use allclear_gpu::{Adapters, OpenError, open};

    #[expect(clippy::unnecessary_wraps, reason = "a build without the feature has none")]
    pub(super) fn when_needed(tell: fn(&str)) -> Option<Gpu> {
        Some(Gpu::when_needed(
            || open(Adapters::Hardware).ok(),
            move |dropped| tell(&sentence(dropped)),
        ))
    }

    pub(super) fn always(tell: fn(&str)) -> Result<Gpu, OpenError> {
        Ok(Gpu::always(open(Adapters::Any)?, move |dropped| tell(&sentence(dropped))))
    }

    fn sentence(dropped: &Dropped) -> String {
        let consequence = match dropped.fault {
            Fault::Disagrees => {
                "the processor does this search again; do not trust what the GPU did before it"
            }
            _ => "the processor goes on without it",
        };
        format!("{dropped}, so {consequence}")
    }
}

#[cfg(not(feature = "gpu"))]
fn when_needed(_: fn(&str)) -> Option<Gpu> {
    None
}

#[cfg(not(feature = "gpu"))]
fn always(_: fn(&str)) -> Result<Gpu, &'static str> {
    Err("this build has no GPU code; build it again with `--features gpu`")
}
