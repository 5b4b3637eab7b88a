//! Removes data that nothing reads, though the linker cannot tell.

use std::collections::HashSet;

use anyhow::{bail, ensure};
use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Module};

/// The tables of `encoding_rs` for Chinese, Japanese and Korean, a fifth of the download. The readers
/// ask only for UTF-8, UTF-16 and Windows-1252, but one `match` leads to every decoder, and no
/// feature of that crate leaves any out.
const UNUSED: [&str; 6] = ["BIG5_", "CP949_", "GB", "IBM_", "JIS02", "KSX1001_"];
/// The size of a `Location`.
const PLACE_BYTES: usize = 16;

/// Drops those tables, and the `places` of panics. The module must be linked with a data segment
/// for each static. They are joined again here.
pub(crate) fn drop_unused(module: &mut Module, places: &HashSet<i32>) -> anyhow::Result<()> {
    let is_unused = |name: &str| {
        name.contains("encoding_rs4data") && UNUSED.iter().any(|table| name.contains(table))
    };
    let (mut kept, mut dropped) = (Vec::new(), 0);
    for id in module.data.iter().map(walrus::Data::id).collect::<Vec<_>>() {
        let segment = module.data.get_mut(id);
        let DataKind::Active { memory, offset: ConstExpr::Value(Value::I32(start)) } = segment.kind
        else {
            bail!("a data segment has no fixed address");
        };
        if segment.name.as_deref().is_some_and(is_unused) {
            dropped += 1;
        } else if !(places.contains(&start) && segment.value.len() == PLACE_BYTES) {
            kept.push((start as usize, std::mem::take(&mut segment.value)));
        }
        module.memories.get_mut(memory).data_segments.remove(&id);
        module.data.delete(id);
    }
    ensure!(dropped > 0, "no data segment is named for a table of encoding_rs");

    let first = kept.iter().map(|&(start, _)| start).min().unwrap_or(0);
    let end = kept.iter().map(|(start, bytes)| start + bytes.len()).max().unwrap_or(0);
    let mut joined = vec![0; end - first];
    for (start, bytes) in kept {
        joined[start - first..][..bytes.len()].copy_from_slice(&bytes);
    }
    let (memory, offset) = (module.get_memory_id()?, ConstExpr::Value(Value::I32(first as i32)));
    let id = module.data.add(DataKind::Active { memory, offset }, joined);
    module.memories.get_mut(memory).data_segments.insert(id);
    Ok(())
}
