//! Tells whether a JSON object or list that arrives in pieces is still open, looking at each byte once.

use super::find::find_near;

#[derive(Clone, Debug, Default)]
pub(crate) struct Nesting {
    seen: usize,
    depth: usize,
    in_string: bool,
    is_escaped: bool,
    /// It has closed, or the text is neither.
    is_over: bool,
}

impl Nesting {
    /// `text` is all that has arrived so far.
    pub fn is_open(&mut self, text: &str) -> bool {
        let mut rest = text.as_bytes().get(self.seen..).unwrap_or_default();
        while !self.is_over {
            if self.in_string && !self.is_escaped {
                rest = &rest[find_near(rest, [b'"', b'\\']).unwrap_or(rest.len())..];
            }
            let Some(&byte) = rest.split_off_first() else {
                break;
            };
            self.take(byte);
        }
        self.seen = text.len();
        !self.is_over
    }

    fn take(&mut self, byte: u8) {
        match byte {
            _ if self.is_escaped => self.is_escaped = false,
            b'\\' if self.in_string => self.is_escaped = true,
            b'"' if self.depth > 0 => self.in_string = !self.in_string,
            _ if self.in_string || byte.is_ascii_whitespace() => {}
            b'{' | b'[' => self.depth += 1,
            b'}' | b']' if self.depth > 1 => self.depth -= 1,
            _ => self.is_over = matches!(byte, b'}' | b']') || self.depth == 0,
        }
    }
}
