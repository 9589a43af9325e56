//! The two innermost loops, each in a plain and a vector version. Both work on lists of word ids.

use crate::words::Table;

/// The cells in one vector.
pub(super) const LANES: usize = 8;

pub(super) trait Kernel: Copy {
    /// Copies to `kept` those of `ids` whose every symbol is in its column's mask, and counts them.
    /// `masks` is padded with full sets to a multiple of [`LANES`].
    fn keep_matching(self, table: &Table, masks: &[u32], ids: &[u32], kept: &mut [u32]) -> usize;

    /// Adds the symbols of `ids` to each column's set. `sets` is padded too, and its padding gets anything.
    fn gather_symbols(self, table: &Table, ids: &[u32], sets: &mut [u32]);
}

#[derive(Clone, Copy)]
pub(super) struct Plain;

impl Kernel for Plain {
    fn keep_matching(self, table: &Table, masks: &[u32], ids: &[u32], kept: &mut [u32]) -> usize {
        let mut count = 0;
        for &id in ids {
            kept[count] = id;
            count +=
                table.row(id).iter().zip(masks).fold(1, |all, (&symbol, mask)| all & mask >> symbol) as usize;
        }
        count
    }

    fn gather_symbols(self, table: &Table, ids: &[u32], sets: &mut [u32]) {
        for &id in ids {
            for (set, &symbol) in sets.iter_mut().zip(table.row(id)) {
                *set |= 1 << symbol;
            }
        }
    }
}

/// Runs `work`, compiled for the best features that the processor has, as far as it is inlined.
#[inline(always)]
pub(super) fn with_best_features<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = Avx2::detect() {
        return kernel.enable(work);
    }
    work()
}

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2;

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "calls into code for a processor feature that is found at run time")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{Kernel, LANES, Table};

    /// Proof that the processor has the features named below.
    #[derive(Clone, Copy)]
    pub(in crate::fill) struct Avx2(());

    impl Avx2 {
        pub fn detect() -> Option<Self> {
            let found = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt");
            found.then_some(Self(()))
        }

        /// Runs `work`, compiled for these features as far as it is inlined.
        #[inline(always)]
        pub fn enable<T>(self, work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn run<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `self` exists only if the features were detected.
            unsafe { run(work) }
        }
    }

    impl Kernel for Avx2 {
        #[inline(always)]
        fn keep_matching(self, table: &Table, masks: &[u32], ids: &[u32], kept: &mut [u32]) -> usize {
            // SAFETY: `self` exists only if AVX2 was detected.
            unsafe {
                match *masks.as_chunks().0 {
                    [one] => keep_matching(table, [one], ids, kept),
                    [one, two] => keep_matching(table, [one, two], ids, kept),
                    _ => super::Plain.keep_matching(table, masks, ids, kept),
                }
            }
        }

        #[inline(always)]
        fn gather_symbols(self, table: &Table, ids: &[u32], sets: &mut [u32]) {
            for (vector, sets) in sets.as_chunks_mut().0.iter_mut().enumerate() {
                // SAFETY: `self` exists only if AVX2 was detected.
                unsafe { gather_symbols(&table.rows()[vector * LANES..], table.width(), ids, sets) }
            }
        }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn keep_matching<const VECTORS: usize>(
        table: &Table,
        masks: [[u32; LANES]; VECTORS],
        ids: &[u32],
        kept: &mut [u32],
    ) -> usize {
        // SAFETY: both types are 32 bytes in which any bits are valid.
        let masks: [__m256i; VECTORS] = masks.map(|mask| unsafe { std::mem::transmute(mask) });
        let rows = table.rows();
        let width = table.width();
        let mut count = 0;
        for &id in ids {
            let row = &rows[id as usize * width..][..VECTORS * LANES];
            let mut allowed = _mm256_set1_epi32(1);
            for (mask, &symbols) in masks.iter().zip(row.as_chunks().0) {
                allowed = _mm256_and_si256(allowed, _mm256_srlv_epi32(*mask, widen(symbols)));
            }
            kept[count] = id;
            count += _mm256_testc_si256(allowed, _mm256_set1_epi32(1)) as usize;
        }
        count
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn gather_symbols(rows: &[u8], width: usize, ids: &[u32], sets: &mut [u32; LANES]) {
        // SAFETY, here and below: both types are 32 bytes in which any bits are valid.
        let mut all: __m256i = unsafe { std::mem::transmute(*sets) };
        for &id in ids {
            let symbols = rows[id as usize * width..][..LANES].as_chunks().0[0];
            all = _mm256_or_si256(all, _mm256_sllv_epi32(_mm256_set1_epi32(1), widen(symbols)));
        }
        *sets = unsafe { std::mem::transmute::<__m256i, [u32; LANES]>(all) };
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn widen(symbols: [u8; LANES]) -> __m256i {
        _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(i64::from_le_bytes(symbols)))
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;
    use crate::words::Lexicon;

    fn results(kernel: impl Kernel, table: &Table, masks: &[u32], ids: &[u32]) -> (Vec<u32>, Vec<u32>) {
        let mut kept = vec![0; ids.len()];
        let mut sets = vec![0; masks.len()];
        let count = kernel.keep_matching(table, masks, ids, &mut kept);
        kernel.gather_symbols(table, &kept[..count], &mut sets);
        (kept[..count].to_vec(), sets[..table.width()].to_vec())
    }

    #[test]
    fn the_vector_kernel_agrees_with_the_plain_one() {
        let Some(vector) = Avx2::detect() else { return };
        let mut rng = fastrand::Rng::with_seed(1);
        for length in 1..=25_usize {
            let mut word = || (0..length).map(|_| rng.uppercase()).chain(['\n']).collect::<String>();
            let lexicon = Lexicon::parse(&(0..200).map(|_| word()).collect::<String>());
            let table = lexicon.table(&lexicon.index(1), length);
            let mut masks: Vec<u32> = (0..length).map(|_| !(1 << rng.u32(..26))).collect();
            masks.resize(length.next_multiple_of(LANES), u32::MAX);
            let ids: Vec<u32> = (0..table.count() as u32).collect();
            let expected = results(Plain, &table, &masks, &ids);
            assert!((1..ids.len()).contains(&expected.0.len()));
            assert_eq!(results(vector, &table, &masks, &ids), expected);
        }
    }
}
