//! Vector instructions, chosen at run time.

use std::fmt;

use bytemuck::{Pod, Zeroable};
use fearless_simd::{Level, prelude::*};

/// A set of vector instructions that this processor has. Every level gives the same answers.
#[derive(Clone, Copy, Debug)]
pub struct VectorLevel(pub(crate) Level);

impl VectorLevel {
    /// The widest level, which every search uses by default.
    pub fn best() -> Self {
        Self(Level::new())
    }

    /// Every level that this processor has, from portable to widest.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        #[cfg(target_arch = "x86_64")]
        let levels = [
            best.as_sse2().map(Level::Sse2),
            best.as_avx2().map(Level::Avx2),
            best.as_avx512().map(Level::Avx512),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let levels = [Some(Level::fallback()), cfg!(target_arch = "aarch64").then_some(best)];
        levels.into_iter().flatten().map(Self).collect()
    }

    /// `portable`, `neon`, `avx2` or `avx512`.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Level::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Level::Avx2(_) => "avx2",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "neon",
            _ => "portable",
        }
    }
}

impl fmt::Display for VectorLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Compiles `$kernel` once for each [`VectorLevel`] and runs the one for `$level`.
///
/// Only code that is inlined into `$kernel` gets the level's instructions.
macro_rules! vectorized {
    ($level:expr, $simd:pat => $kernel:expr) => {{
        use fearless_simd::Simd;
        macro_rules! with {
            ($token:expr) => {{
                let token = $token;
                let $simd = token;
                token.vectorize(
                    #[inline(always)]
                    || $kernel,
                )
            }};
        }
        match $level.0 {
            #[cfg(target_arch = "x86_64")]
            fearless_simd::Level::Avx512(token) => with!(token),
            #[cfg(target_arch = "x86_64")]
            fearless_simd::Level::Avx2(token) => with!(token),
            #[cfg(target_arch = "x86_64")]
            level => with!(level.as_sse2().expect("every x86-64 processor has SSE2")),
            #[cfg(target_arch = "aarch64")]
            fearless_simd::Level::Neon(token) => with!(token),
            #[cfg(not(target_arch = "x86_64"))]
            _ => with!(fearless_simd::Fallback::new()),
        }
    }};
}
pub(crate) use vectorized;

/// One cache line, which is also the widest vector.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Block(pub(crate) [u64; 8]);

impl Block {
    pub(crate) const BYTES: usize = 64;
    pub(crate) const ZERO: Self = Self([0; 8]);

    #[inline(always)]
    pub(crate) fn lanes<T: Pod>(&self) -> &[T] {
        bytemuck::cast_slice(&self.0)
    }

    #[inline(always)]
    pub(crate) fn lanes_mut<T: Pod>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.0)
    }

    /// The `part`-th vector of the block.
    #[inline(always)]
    pub(crate) fn load<S: Simd, V: SimdBase<S, Element: Pod>>(&self, simd: S, part: usize) -> V {
        V::from_slice(simd, &self.lanes()[part * V::LEN..][..V::LEN])
    }

    #[inline(always)]
    pub(crate) fn store<S: Simd, V: SimdBase<S, Element: Pod>>(&mut self, part: usize, vector: V) {
        vector.store_slice(&mut self.lanes_mut()[part * V::LEN..][..V::LEN]);
    }

    /// How many of the level's vectors make a block.
    #[inline(always)]
    pub(crate) const fn parts<S: Simd>() -> usize {
        Self::BYTES / S::u8s::LEN
    }
}

/// Any function of three bits in one instruction, where the level has one. Bit `4a + 2b + c` of
/// `TABLE` is the result.
#[inline(always)]
pub(crate) fn ternary<const TABLE: i32, S: Simd, V: SimdInt<S>>(inputs: [V; 3]) -> Option<V> {
    #[cfg(target_arch = "x86_64")]
    {
        use fearless_simd::u8x64;
        use std::arch::x86_64::_mm512_ternarylogic_epi32;

        fearless_simd::kernel!(
            #[inline(always)]
            fn apply<const TABLE: i32>(avx512: Avx512, a: &[u8], b: &[u8], c: &[u8]) -> [u8; 64] {
                let result = _mm512_ternarylogic_epi32::<TABLE>(
                    u8x64::from_slice(avx512, a).into(),
                    u8x64::from_slice(avx512, b).into(),
                    u8x64::from_slice(avx512, c).into(),
                );
                *u8x64::simd_from(avx512, result)
            }
        );
        let simd = inputs[0].token();
        if let Some(avx512) = simd.level().as_avx512() {
            let [a, b, c] = [inputs[0].to_bytes(), inputs[1].to_bytes(), inputs[2].to_bytes()];
            let bytes = apply::<TABLE>(avx512, a.as_slice(), b.as_slice(), c.as_slice());
            return Some(V::from_bytes(V::ByteVector::from_slice(simd, &bytes)));
        }
    }
    let _ = inputs;
    None
}
