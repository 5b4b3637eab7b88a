//! An open adapter, and the errors that it reports.

use std::fmt::Display;
use std::sync::{Arc, OnceLock};

use allclear::device::Fault;
use pollster::block_on;

use crate::{Adapters, OpenError};

pub(crate) struct Context {
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    /// The first error. `wgpu` reports most of them by callback, and later ones only follow from it.
    fault: Arc<OnceLock<Fault>>,
}

impl Context {
    pub(crate) fn open(adapters: Adapters) -> Result<Self, OpenError> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            ..Default::default()
        };
        let will_do = |adapter: &wgpu::Adapter| {
            adapters == Adapters::Any || adapter.get_info().device_type != wgpu::DeviceType::Cpu
        };
        let adapter = block_on(instance.request_adapter(&options)).ok().filter(will_do);
        let adapter = adapter.ok_or(OpenError::NoAdapter)?;

        // The default limits would allow a buffer only 128 MiB.
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: adapter.limits(),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = block_on(adapter.request_device(&descriptor)).map_err(|error| {
            OpenError::Refused { name: adapter.get_info().name, cause: error.to_string() }
        })?;

        let fault = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (Arc::clone(&fault), Arc::clone(&fault));
        device.on_uncaptured_error(Arc::new(move |error| {
            on_error.get_or_init(|| match error {
                wgpu::Error::OutOfMemory { .. } => Fault::OutOfMemory,
                other => failed(other),
            });
        }));
        device.set_device_lost_callback(move |_, message| {
            on_loss.get_or_init(|| failed(format_args!("the device is lost ({message})")));
        });
        Ok(Self { device, queue, fault })
    }

    /// The first error that the device has reported, or else `result`.
    pub(crate) fn check<T>(&self, result: Result<T, Fault>) -> Result<T, Fault> {
        self.fault.get().map_or(result, |fault| Err(fault.clone()))
    }

    pub(crate) fn commands(&self) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default())
    }

    /// The most bytes that a shader may see in one buffer.
    pub(crate) fn largest_buffer(&self) -> u64 {
        let limits = self.device.limits();
        limits.max_buffer_size.min(limits.max_storage_buffer_binding_size)
    }
}

pub(crate) fn failed(cause: impl Display) -> Fault {
    Fault::Failed(cause.to_string())
}
