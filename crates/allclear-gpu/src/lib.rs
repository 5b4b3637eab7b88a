//! The two kernels of [`allclear::device`], for any adapter that `wgpu` drives.
//!
//! | folder | kernel | one thread has |
//! |---|---|---|
//! | `land` | iterative deepening under the light cone | a board, with a row in each register |
//! | `scan` | the Walsh-Hadamard transform | 64 sums, in registers |
//!
//! Each has a shader in WGSL, and the Rust that feeds it. A compiler keeps an array in registers only if
//! every index is a constant, so the shaders are Jinja templates, whose loops are written out for the
//! puzzle at hand. Nothing here checks a result, since the library does that for any device.
//!
//! ```no_run
//! use allclear::{Budget, device::Gpu};
//! use allclear_gpu::{Adapters, open};
//! use std::sync::Arc;
//!
//! let gpu = Gpu::when_needed(|| open(Adapters::Hardware).ok(), |dropped| eprintln!("{dropped}"));
//! let budget = Budget::default().gpu(Arc::new(gpu));
//! ```

mod buffer;
mod context;
mod land;
mod program;
mod scan;

use std::sync::Arc;

use allclear::device::{Device, Fault, LandKernel, LandRules, ScanKernel};

use context::Context;
use program::Programs;

/// Which adapters will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adapters {
    /// Only a real GPU.
    Hardware,
    /// Also one that is software on the processor, which is slower than the library's own searches.
    Any,
}

/// Why no device was opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// There is no driver, or it finds no adapter of the kind that was asked for.
    #[error("no Vulkan, Metal or DirectX 12 adapter was found")]
    NoAdapter,
    /// The driver gave this error.
    #[error("the GPU `{name}` cannot be opened: {cause}")]
    Refused {
        /// The adapter's name.
        name: String,
        /// The driver's own words.
        cause: String,
    },
}

/// Opens the fastest adapter.
///
/// # Errors
///
/// If there is none, or its driver refuses.
pub fn open(adapters: Adapters) -> Result<Box<dyn Device>, OpenError> {
    let context = Arc::new(Context::open(adapters)?);
    Ok(Box::new(Adapter { context, programs: Programs::default() }))
}

struct Adapter {
    context: Arc<Context>,
    programs: Programs,
}

impl Device for Adapter {
    fn name(&self) -> String {
        self.context.device.adapter_info().name
    }

    fn land_kernel(&self, rules: LandRules, memory: usize) -> Result<Box<dyn LandKernel>, Fault> {
        Ok(Box::new(land::Kernel::new(&self.context, &self.programs, rules, memory)?))
    }

    fn scan_kernel(&self, terms: &[(u64, i32)]) -> Result<Box<dyn ScanKernel>, Fault> {
        Ok(Box::new(scan::Kernel::new(&self.context, &self.programs, terms)?))
    }
}
