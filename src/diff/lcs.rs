//! The longest common subsequence, 64 lines to a machine word (Hyyrö's form of the Allison–Dix method).

use crate::Map;

const BITS: usize = u64::BITS as usize;

/// Up to this many lines a side, comparing every pair beats hashing.
const FEW: usize = 24;

pub(super) fn length(old: &[&str], new: &[&str]) -> usize {
    if old.len().max(new.len()) > FEW {
        return zeros(&sweep(old, new, &mut |_| {}));
    }
    let mut prints = [0; FEW];
    for (print, line) in prints.iter_mut().zip(old) {
        *print = fingerprint(line);
    }
    let mut row = [u64::MAX];
    let mut expected = 0;
    for line in new {
        let print = fingerprint(line);
        let matches = match prints.iter().filter(|&&other| other == print).count() {
            0 => 0,
            1 if old.get(expected) == Some(line) => 1 << expected,
            _ => old.iter().zip(prints).rfold(0, |mask, (other, its)| {
                mask << 1 | u64::from(its == print && other == line)
            }),
        };
        expected = if matches == 0 {
            expected + 1
        } else {
            matches.trailing_zeros() as usize + 1
        };
        advance(&mut row, &[matches]);
    }
    zeros(&row)
}

/// Equal for equal lines, and cheap.
fn fingerprint(line: &str) -> u32 {
    let (words, _) = line.as_bytes().as_chunks();
    let words = words
        .iter()
        .chain(line.as_bytes().last_chunk())
        .map(|word| u64::from_le_bytes(*word));
    let mixed = words.fold(line.len() as u64, |mixed, word| mixed.rotate_left(9) ^ word);
    (mixed ^ mixed >> 32) as u32
}

/// Takes `new` a line at a time. In each row, a zero bit marks a line of `old` at which the length grows.
fn sweep(old: &[&str], new: &[&str], each_row: &mut dyn FnMut(&[u64])) -> Vec<u64> {
    // Each distinct line's last place in `old`, and from each place the one before it.
    let mut last: Map<&str, usize> = Map::with_capacity_and_hasher(old.len(), Default::default());
    let mut earlier = Vec::with_capacity(old.len());
    let mut is_repeated = vec![false; old.len()];
    for (place, line) in old.iter().enumerate() {
        let before = last.insert(line, place);
        if let Some(before) = before {
            (is_repeated[before], is_repeated[place]) = (true, true);
        }
        earlier.push(before);
    }
    let words = old.len().div_ceil(BITS);
    let mut row = vec![u64::MAX; words];
    // A line that repeats keeps its mask; there are at most half as many of those as there are lines.
    let mut masks: Vec<Vec<u64>> = Vec::new();
    // Lines mostly follow each other as they did before, and the row has no zero from `reach` on.
    let (mut expected, mut reach) = (0, 0);
    for line in new {
        let is_expected = old.get(expected) == Some(line) && !is_repeated[expected];
        let place = if is_expected {
            Some(expected)
        } else {
            last.get(line).copied()
        };
        match place {
            None => expected += 1,
            Some(place) if !is_repeated[place] => {
                (expected, reach) = (place + 1, reach.max(place / BITS + 1));
                advance_by_one(&mut row[place / BITS..reach], 1 << (place % BITS));
            }
            Some(place) => {
                masks.resize(old.len(), Vec::new());
                let mask = &mut masks[place];
                if mask.is_empty() {
                    mask.resize(words, 0);
                    for at in std::iter::successors(Some(place), |&at| earlier[at]) {
                        mask[at / BITS] |= 1 << (at % BITS);
                    }
                }
                (expected, reach) = (expected + 1, words);
                advance(&mut row, mask);
            }
        }
        each_row(&row);
    }
    row
}

/// As `advance` for one match, in the first word: the nearest zero from there on moves to it.
fn advance_by_one(row: &mut [u64], bit: u64) {
    let mut below = bit - 1;
    for word in row.iter_mut() {
        let zeros = !*word & !std::mem::take(&mut below);
        if zeros != 0 {
            *word |= zeros & zeros.wrapping_neg();
            break;
        }
    }
    row[0] &= !bit;
}

fn advance(row: &mut [u64], matches: &[u64]) {
    let mut carry = 0;
    for (word, matches) in row.iter_mut().zip(matches) {
        let sum = u128::from(*word) + u128::from(*word & matches) + carry;
        carry = sum >> BITS;
        *word = sum as u64 | (*word & !matches);
    }
}

fn zeros(row: &[u64]) -> usize {
    row.iter().map(|word| word.count_zeros() as usize).sum()
}

/// The places in `old` and `new` of one longest common subsequence.
#[cfg(any(feature = "read", feature = "cards"))]
pub(super) fn pairs(old: &[&str], new: &[&str]) -> Vec<(usize, usize)> {
    let mut rows = Vec::new();
    let words = sweep(old, new, &mut |row| rows.extend_from_slice(row)).len();
    let (mut in_old, mut in_new) = (old.len(), new.len());
    let mut pairs = Vec::new();
    while let (Some(i), Some(j)) = (in_old.checked_sub(1), in_new.checked_sub(1)) {
        if old[i] == new[j] {
            pairs.push((i, j));
            (in_old, in_new) = (i, j);
        } else if rows[j * words + i / BITS] >> (i % BITS) & 1 == 1 {
            in_old = i;
        } else {
            in_new = j;
        }
    }
    pairs.reverse();
    pairs
}
