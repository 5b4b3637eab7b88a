//! Shaders: written out from their templates, compiled, and dispatched.

use std::collections::hash_map::{Entry, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use allclear::device::Fault;
use minijinja::{Environment, UndefinedBehavior, Value, context};
use wgpu::BufferBindingType;

use crate::context::{Context, failed};

/// The threads of a workgroup, which every shader takes as `workgroup`.
const WORKGROUP: u32 = 128;
/// A batch of puzzles often has one size, so a few compiled shaders are worth keeping.
const MAX_KEPT: usize = 32;

pub(crate) const UNIFORM: BufferBindingType = BufferBindingType::Uniform;
pub(crate) const READ: BufferBindingType = BufferBindingType::Storage { read_only: true };
pub(crate) const WRITE: BufferBindingType = BufferBindingType::Storage { read_only: false };

pub(crate) struct Shader {
    pub(crate) template: &'static str,
    /// The kind of each buffer, in the order of their bindings.
    pub(crate) buffers: &'static [BufferBindingType],
    /// Its entry points, in the order that they run.
    pub(crate) passes: &'static [&'static str],
}

/// The shaders that have been compiled, by their text.
#[derive(Default)]
pub(crate) struct Programs(Mutex<HashMap<String, Arc<Program>>>);

impl Programs {
    pub(crate) fn compile(
        &self,
        context: &Context,
        shader: &Shader,
        values: Value,
    ) -> Result<Arc<Program>, Fault> {
        let mut templates = Environment::new();
        templates.set_undefined_behavior(UndefinedBehavior::Strict);
        let values = context! { workgroup => WORKGROUP, ..values };
        let text = templates.render_str(shader.template, values).map_err(failed)?;

        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if kept.len() >= MAX_KEPT {
            kept.clear();
        }
        let program = match kept.entry(text) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let program = Program::new(context, shader, new.key())?;
                new.insert(Arc::new(program))
            }
        };
        Ok(Arc::clone(program))
    }
}

pub(crate) struct Program {
    layout: wgpu::BindGroupLayout,
    passes: Vec<wgpu::ComputePipeline>,
}

impl Program {
    fn new(context: &Context, shader: &Shader, text: &str) -> Result<Self, Fault> {
        let device = &context.device;
        let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::COMPUTE,
            ty: wgpu::BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None },
            count: None,
        };
        let entries: Vec<_> = (0..).zip(shader.buffers).map(entry).collect();
        let layout = wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries };
        let layout = device.create_bind_group_layout(&layout);
        let pipeline_layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&layout)],
            ..Default::default()
        });

        let source = wgpu::ShaderSource::Wgsl(text.into());
        let module =
            device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let messages = pollster::block_on(module.get_compilation_info()).messages;
        let is_error = |message: &&wgpu::CompilationMessage| {
            message.message_type == wgpu::CompilationMessageType::Error
        };
        if let Some(error) = messages.iter().find(is_error) {
            return Err(failed(&error.message));
        }
        let pass = |&name| {
            device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                label: Some(name),
                layout: Some(&pipeline_layout),
                module: &module,
                entry_point: Some(name),
                compilation_options: wgpu::PipelineCompilationOptions::default(),
                cache: None,
            })
        };
        context.check(Ok(Self { passes: shader.passes.iter().map(pass).collect(), layout }))
    }

    /// Adds commands that run each pass in turn, on at least this many threads.
    pub(crate) fn dispatch(
        &self,
        context: &Context,
        commands: &mut wgpu::CommandEncoder,
        buffers: &[&wgpu::Buffer],
        threads: u32,
    ) {
        let entries: Vec<_> = (0..)
            .zip(buffers)
            .map(|(binding, buffer)| wgpu::BindGroupEntry {
                binding,
                resource: buffer.as_entire_binding(),
            })
            .collect();
        let group =
            wgpu::BindGroupDescriptor { label: None, layout: &self.layout, entries: &entries };
        let mut pass = commands.begin_compute_pass(&wgpu::ComputePassDescriptor::default());
        pass.set_bind_group(0, &context.device.create_bind_group(&group), &[]);
        for pipeline in &self.passes {
            pass.set_pipeline(pipeline);
            pass.dispatch_workgroups(threads.div_ceil(WORKGROUP), 1, 1);
        }
    }
}
