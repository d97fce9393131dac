//! Bytes to text, in pieces that are cut anywhere.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

#[derive(Default)]
pub(super) struct Decoder {
    decoder: Option<encoding_rs::Decoder>,
    /// The input, until there is enough of it to tell its encoding.
    start: Vec<u8>,
}

impl Decoder {
    /// Appends to `text`. What is invalid becomes U+FFFD.
    pub fn decode(&mut self, bytes: &[u8], text: &mut String) {
        if let Some(decoder) = &mut self.decoder {
            text.reserve(
                decoder
                    .max_utf8_buffer_length(bytes.len())
                    .unwrap_or_default(),
            );
            let _ = decoder.decode_to_string(bytes, text, false);
            return;
        }
        self.start.extend_from_slice(bytes);
        // A byte-order mark overrides this choice.
        let encoding = match self.start[..] {
            [] | [_] => return,
            [1..=255, 0, ..] => UTF_16LE,
            [0, 1..=255, ..] => UTF_16BE,
            _ => UTF_8,
        };
        self.decoder = Some(encoding.new_decoder());
        let start = std::mem::take(&mut self.start);
        self.decode(&start, text);
    }

    /// Appends what a character that is cut short leaves.
    pub fn finish(&mut self, text: &mut String) {
        let mut decoder = self.decoder.take().unwrap_or_else(|| UTF_8.new_decoder());
        text.reserve(
            decoder
                .max_utf8_buffer_length(self.start.len())
                .unwrap_or_default(),
        );
        let _ = decoder.decode_to_string(&self.start, text, true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(bytes: &[u8], expected: &str) {
        for size in 1..=bytes.len() {
            let (mut decoder, mut text) = (Decoder::default(), String::new());
            for chunk in bytes.chunks(size) {
                decoder.decode(chunk, &mut text);
            }
            decoder.finish(&mut text);
            assert_eq!(text, expected, "in pieces of {size}");
        }
    }

    #[test]
    fn any_cut_gives_the_same_text() {
        for text in ["{é中😀😀}", "\u{feff}中😀"] {
            let expected = text.trim_start_matches('\u{feff}');
            check(text.as_bytes(), expected);
            check(
                &text
                    .encode_utf16()
                    .flat_map(u16::to_le_bytes)
                    .collect::<Vec<_>>(),
                expected,
            );
            check(
                &text
                    .encode_utf16()
                    .flat_map(u16::to_be_bytes)
                    .collect::<Vec<_>>(),
                expected,
            );
        }
    }

    #[test]
    fn what_is_invalid_is_replaced() {
        check(
            b"a\xE4\xB8b\x80\xFF\xC3\xA9\xF0\x9F\x98",
            "a\u{fffd}b\u{fffd}\u{fffd}é\u{fffd}",
        );
        check(
            b"a\0\x3D\xD8\x3D\xD8\x00\xDE\x00\xDEb",
            "a\u{fffd}😀\u{fffd}\u{fffd}",
        );
    }
}
