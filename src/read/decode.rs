//! Bytes to text, in pieces that are cut anywhere. A general decoder would double the web's module.

use std::borrow::Cow;

#[derive(Default)]
pub(super) struct Decoder {
    encoding: Option<Encoding>,
    /// Bytes that may be the start of a character.
    held: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Decoder {
    /// Appends to `text`. What is invalid becomes U+FFFD, and a byte-order mark stays as U+FEFF.
    pub fn decode(&mut self, bytes: &[u8], is_last: bool, text: &mut String) {
        let joined =
            if self.held.is_empty() { Cow::Borrowed(bytes) } else { [&self.held, bytes].concat().into() };
        let encoding = *self.encoding.insert(match (self.encoding, &*joined) {
            (Some(known), _) => known,
            (_, [] | [_]) if !is_last => return self.held = joined.into_owned(),
            (_, [0xFF, 0xFE, ..] | [1..=255, 0, ..]) => Encoding::Utf16(u16::from_le_bytes),
            (_, [0xFE, 0xFF, ..] | [0, 1..=255, ..]) => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        });
        let (whole, held) =
            joined.split_at(if is_last { joined.len() } else { encoding.whole_length(&joined) });
        match encoding {
            // The lossy conversion is far slower on valid text.
            Encoding::Utf8 => match str::from_utf8(whole) {
                Ok(valid) => text.push_str(valid),
                Err(_) => text.push_str(&String::from_utf8_lossy(whole)),
            },
            Encoding::Utf16(unit) => {
                let (pairs, odd) = whole.as_chunks();
                let characters = char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok);
                let all = characters.chain(odd.iter().map(|_| None));
                text.extend(all.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)));
            }
        }
        self.held = held.to_vec();
    }
}

impl Encoding {
    /// How many of the bytes mean the same whatever follows them.
    fn whole_length(self, bytes: &[u8]) -> usize {
        match self {
            Self::Utf8 => {
                let tail = (bytes.len().saturating_sub(3)..bytes.len()).rev();
                tail.take_while(|&at| !bytes[at].is_ascii())
                    .find(|&at| bytes[at] >= 0xC0)
                    .unwrap_or(bytes.len())
            }
            Self::Utf16(unit) => {
                let (pairs, _) = bytes.as_chunks();
                let is_half = pairs.last().is_some_and(|&pair| (0xD800..0xDC00).contains(&unit(pair)));
                2 * (pairs.len() - usize::from(is_half))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(bytes: &[u8], expected: &str) {
        for size in 1..=bytes.len() {
            let (mut decoder, mut text) = (Decoder::default(), String::new());
            bytes.chunks(size).for_each(|chunk| decoder.decode(chunk, false, &mut text));
            decoder.decode(&[], true, &mut text);
            assert_eq!(text, expected, "in pieces of {size}");
        }
    }

    #[test]
    fn any_cut_gives_the_same_text() {
        for text in ["{é中😀😀}", "\u{feff}中😀"] {
            check(text.as_bytes(), text);
            check(&text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), text);
            check(&text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), text);
        }
    }

    #[test]
    fn what_is_invalid_is_replaced() {
        check(b"a\xE4\xB8b\x80\xFF\xC3\xA9\xF0\x9F\x98", "a\u{fffd}b\u{fffd}\u{fffd}é\u{fffd}");
        check(b"a\0\x3D\xD8\x3D\xD8\x00\xDE\x00\xDEb", "a\u{fffd}😀\u{fffd}\u{fffd}");
    }
}
