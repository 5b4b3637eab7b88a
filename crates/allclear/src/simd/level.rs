//! The choice of vector instructions at run time.

use std::fmt;

/// A set of vector instructions that this processor has. Every level gives the same answers.
#[derive(Clone, Copy, Debug)]
pub struct VectorLevel(pub(crate) fearless_simd::Level);

impl VectorLevel {
    /// The widest level, which every search uses by default.
    pub fn best() -> Self {
        Self(fearless_simd::Level::new())
    }

    /// Every level that this processor has, from portable to widest. WebAssembly has only the one
    /// that it was compiled for.
    pub fn available() -> Vec<Self> {
        let best = fearless_simd::Level::new();
        #[cfg(target_arch = "x86_64")]
        let levels = [
            best.as_sse2().map(fearless_simd::Level::Sse2),
            best.as_avx2().map(fearless_simd::Level::Avx2),
            best.as_avx512().map(fearless_simd::Level::Avx512),
        ];
        #[cfg(target_arch = "wasm32")]
        let levels = [Some(best)];
        #[cfg(not(any(target_arch = "x86_64", target_arch = "wasm32")))]
        let levels =
            [Some(fearless_simd::Level::fallback()), cfg!(target_arch = "aarch64").then_some(best)];
        levels.into_iter().flatten().map(Self).collect()
    }

    /// `portable`, `neon`, `simd128`, `avx2` or `avx512`.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            fearless_simd::Level::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            fearless_simd::Level::Avx2(_) => "avx2",
            #[cfg(target_arch = "aarch64")]
            fearless_simd::Level::Neon(_) => "neon",
            #[cfg(target_arch = "wasm32")]
            level if !level.is_fallback() => "simd128",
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
            #[cfg(target_feature = "simd128")]
            level => with!(level.as_wasm_simd128().expect("it was compiled for SIMD128")),
            #[cfg(not(any(target_arch = "x86_64", target_feature = "simd128")))]
            _ => with!(fearless_simd::Fallback::new()),
        }
    }};
}
pub(crate) use vectorized;
