//! Finds a byte that is likely to be near.

/// The first of the `wanted` bytes. In code, escapes stand too close together for `memchr` to repay its set-up,
/// so this compares eight bytes at a time.
#[inline]
pub(super) fn find_near<const N: usize>(bytes: &[u8], wanted: [u8; N]) -> Option<usize> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let (words, rest) = bytes.as_chunks::<8>();
    for (index, word) in words.iter().enumerate() {
        let mut hits = 0;
        for byte in wanted {
            // The lowest byte that is zero here gets its top bit set.
            let difference = u64::from_le_bytes(*word) ^ (ONES * u64::from(byte));
            hits |= difference.wrapping_sub(ONES) & !difference & (ONES << 7);
        }
        if hits != 0 {
            return Some(index * 8 + hits.trailing_zeros() as usize / 8);
        }
    }
    let in_rest = rest.iter().position(|byte| wanted.contains(byte))?;
    Some(words.len() * 8 + in_rest)
}
