//! AVX-512's ternary logic, which compilers often fail to find by themselves.

use fearless_simd::prelude::*;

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
