//! The highest sum of a Walsh series in each of some chunks.
//!
//! The bits of an index are used like this:
//!
//! ```text
//!  63 ...... 17   16 .. 14   13 ...... 6   5 ..... 0
//! [   chunk    ] [ thread ] [ Gray code ] [transform]
//! ```
//!
//! A term with coefficient `c` becomes `|c|` *places*, which are each worth 1 or -1. Places whose terms
//! agree on the lowest six bits share a *bucket*, and a thread holds their signs as the bits of a few
//! words. A bucket's sum is then a count of ones, and a transform of the 64 buckets gives the sums at 64
//! indices. To change any higher bit of the index is to add one row to those words.

use std::sync::Arc;

use allclear::device::{CHUNK_BITS, Fault, ScanKernel};
use minijinja::context;

use crate::buffer::Buffer;
use crate::context::Context;
use crate::program::{Program, Programs, READ, Shader, UNIFORM, WRITE};

const SHADER: Shader = Shader {
    template: include_str!("shader.wgsl"),
    buffers: &[UNIFORM, READ, READ, WRITE],
    passes: &["scan"],
};

const TRANSFORM_BITS: usize = 6;
const GRAY_BITS: usize = 8;
const THREAD_BITS: usize = CHUNK_BITS - GRAY_BITS - TRANSFORM_BITS;
const BUCKETS: usize = 1 << TRANSFORM_BITS;
/// One dispatch may have only 65,535 workgroups, and this many chunks take half of those.
const MAX_CHUNKS: usize = 1 << 19;

pub(crate) struct Kernel {
    context: Arc<Context>,
    program: Arc<Program>,
    /// How many places each bucket has, and then how many chunks there are.
    sizes: Buffer<[u32; BUCKETS + 4]>,
    bucket_sizes: [u32; BUCKETS],
    rows: Buffer<u32>,
    chunks: Buffer<u64>,
    highest: Buffer<i32>,
}

/// The bits of a place's term, and whether it is worth -1 at index 0.
type Place = (u64, bool);

impl Kernel {
    pub(crate) fn new(
        context: &Arc<Context>,
        programs: &Programs,
        terms: &[(u64, i32)],
    ) -> Result<Self, Fault> {
        let mut buckets: [Vec<Place>; BUCKETS] = std::array::from_fn(|_| Vec::new());
        for &(bits, coefficient) in terms {
            let places =
                std::iter::repeat_n((bits, coefficient < 0), coefficient.unsigned_abs() as usize);
            buckets[bits as usize % BUCKETS].extend(places);
        }

        // Even an empty bucket gets a word, so that most series have the same shader.
        let (mut words, mut words_by_bucket): (Vec<&[Place]>, Vec<Vec<usize>>) = Default::default();
        for places in &buckets {
            let first = words.len();
            words.extend(places.chunks(32));
            words.resize(words.len().max(first + 1), &[]);
            words_by_bucket.push((first..words.len()).collect());
        }
        words.resize(words.len().next_multiple_of(4), &[]);

        let values = context! {
            buckets => words_by_bucket,
            quads => words.len() / 4,
            transform_bits => TRANSFORM_BITS,
            gray_bits => GRAY_BITS,
            thread_bits => THREAD_BITS,
        };
        Ok(Self {
            context: Arc::clone(context),
            program: programs.compile(context, &SHADER, values)?,
            sizes: Buffer::uniform(context),
            bucket_sizes: buckets.each_ref().map(|places| places.len() as u32),
            rows: Buffer::of(context, &rows(&words)),
            chunks: Buffer::growing(context, MAX_CHUNKS),
            highest: Buffer::growing(context, MAX_CHUNKS),
        })
    }

    fn dispatch(&mut self, chunks: &[u64]) -> Result<Vec<i32>, Fault> {
        self.chunks.grow_to(chunks.len())?;
        self.highest.grow_to(chunks.len())?;
        self.chunks.write(chunks);
        self.highest.write(&vec![i32::MIN; chunks.len()]);
        let mut sizes = [chunks.len() as u32; BUCKETS + 4];
        sizes[..BUCKETS].copy_from_slice(&self.bucket_sizes);
        self.sizes.write(&[sizes]);

        let mut commands = self.context.commands();
        let buffers = [&self.sizes.raw, &self.rows.raw, &self.chunks.raw, &self.highest.raw];
        self.program.dispatch(
            &self.context,
            &mut commands,
            &buffers,
            (chunks.len() << THREAD_BITS) as u32,
        );
        self.highest.read_after(commands, 0..chunks.len())
    }
}

/// The signs at index 0, and then the places that each bit above the transform's negates.
fn rows(words: &[&[Place]]) -> Vec<u32> {
    let row = |is_set: &dyn Fn(&Place) -> bool| -> Vec<u32> {
        let pack = |word: u32, place| word << 1 | u32::from(is_set(place));
        words.iter().map(|places| places.iter().fold(0, pack)).collect()
    };
    let negated = (TRANSFORM_BITS..64).flat_map(|bit| row(&|place| place.0 >> bit & 1 == 1));
    row(&|place| place.1).into_iter().chain(negated).collect()
}

impl ScanKernel for Kernel {
    fn highest_sums(&mut self, chunks: &[u64]) -> Result<Vec<i32>, Fault> {
        let sums: Result<Vec<_>, _> =
            chunks.chunks(MAX_CHUNKS).map(|some| self.dispatch(some)).collect();
        Ok(sums?.concat())
    }
}
