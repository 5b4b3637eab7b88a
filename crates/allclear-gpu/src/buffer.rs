//! Arrays on the device, which grow as a `Vec` does.

use std::marker::PhantomData;
use std::ops::Range;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use allclear::device::Fault;
use bytemuck::Pod;
use wgpu::BufferUsages;

use crate::context::{Context, failed};

/// An array grows by this factor, so while it is copied it takes a quarter more memory.
const GROWTH: usize = 4;

/// No dispatch takes nearly this long, even where the driver compiles it first. A device that does has hung.
const MAX_WAIT: Duration = Duration::from_mins(1);

pub(crate) struct Buffer<T> {
    context: Arc<Context>,
    pub(crate) raw: wgpu::Buffer,
    /// The most items that it may ever hold.
    max_len: usize,
    /// What the processor maps in order to read it, which is kept for the next time.
    staging: Option<wgpu::Buffer>,
    item: PhantomData<T>,
}

impl<T: Pod> Buffer<T> {
    /// An array for a shader to work in, which starts small.
    pub(crate) fn growing(context: &Arc<Context>, max_len: usize) -> Self {
        Self::new(context, 1, max_len, BufferUsages::STORAGE)
    }

    /// An array that holds these items, and never grows.
    pub(crate) fn of(context: &Arc<Context>, items: &[T]) -> Self {
        let buffer = Self::new(context, items.len(), items.len(), BufferUsages::STORAGE);
        buffer.write(items);
        buffer
    }

    /// One item, which is the same for every thread.
    pub(crate) fn uniform(context: &Arc<Context>) -> Self {
        Self::new(context, 1, 1, BufferUsages::UNIFORM)
    }

    fn new(context: &Arc<Context>, len: usize, max_len: usize, usage: BufferUsages) -> Self {
        let raw = allocate(context, Self::bytes(len), usage | BufferUsages::COPY_SRC);
        Self { context: Arc::clone(context), raw, max_len, staging: None, item: PhantomData }
    }

    fn bytes(len: usize) -> u64 {
        (len * size_of::<T>()) as u64
    }

    /// Makes it hold at least `len` items, and keeps those that it has.
    pub(crate) fn grow_to(&mut self, len: usize) -> Result<(), Fault> {
        if Self::bytes(len) <= self.raw.size() {
            return Ok(());
        }
        let lengths = std::iter::successors(Some(self.max_len), |longer| Some(longer / GROWTH));
        let len = lengths.take_while(|&length| length >= len).last().ok_or(Fault::OutOfMemory)?;
        let larger = allocate(&self.context, Self::bytes(len), self.raw.usage());
        let mut commands = self.context.commands();
        commands.copy_buffer_to_buffer(&self.raw, 0, &larger, 0, self.raw.size());
        self.context.queue.submit([commands.finish()]);
        self.raw = larger;
        self.context.check(Ok(()))
    }

    /// Replaces its first items, before the next commands that are submitted.
    pub(crate) fn write(&self, items: &[T]) {
        self.context.queue.write_buffer(&self.raw, 0, bytemuck::cast_slice(items));
    }

    /// Sets its first `len` items to zero.
    pub(crate) fn clear(&self, commands: &mut wgpu::CommandEncoder, len: usize) {
        commands.clear_buffer(&self.raw, 0, Some(Self::bytes(len)));
    }

    /// Runs the commands, waits for them, and then reads some items.
    pub(crate) fn read_after(
        &mut self,
        mut commands: wgpu::CommandEncoder,
        items: Range<usize>,
    ) -> Result<Vec<T>, Fault> {
        let (context, bytes) = (&*self.context, Self::bytes(items.len()));
        self.staging.take_if(|staging| staging.size() < bytes);
        let staging =
            self.staging.get_or_insert_with(|| allocate(context, bytes, BufferUsages::MAP_READ));
        commands.copy_buffer_to_buffer(&self.raw, Self::bytes(items.start), staging, 0, bytes);
        let submission_index = context.queue.submit([commands.finish()]);
        context.check(Ok(()))?;

        let (sender, mapped) = mpsc::channel();
        staging.map_async(wgpu::MapMode::Read, ..bytes, move |result| drop(sender.send(result)));
        let read = || {
            let wait = wgpu::PollType::Wait { submission_index, timeout: Some(MAX_WAIT) };
            context.device.poll(wait).map_err(failed)?;
            // If another search polls at the same time, its thread may be the one to run the callback.
            mapped.recv().map_err(failed)?.map_err(failed)?;
            let items =
                bytemuck::pod_collect_to_vec(&staging.get_mapped_range(..bytes).map_err(failed)?);
            staging.unmap();
            Ok(items)
        };
        context.check(read())
    }
}

fn allocate(context: &Context, size: u64, usage: BufferUsages) -> wgpu::Buffer {
    let usage = usage | BufferUsages::COPY_DST;
    let descriptor = wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false };
    context.device.create_buffer(&descriptor)
}
