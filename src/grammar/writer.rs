//! Where generated code writes a message.

use toolfold_rules::Numbers;

use super::wording::Insert;
use crate::text::{Line, Role, Sink};

/// Takes the parts of a message.
pub trait Out {
    /// A phrase's own words.
    fn words(&mut self, text: &str);

    /// A text argument.
    fn insert(&mut self, insert: Insert<'_>);

    /// A number in ASCII digits.
    #[inline]
    fn figure(&mut self, number: u64) {
        self.words(itoa::Buffer::new().format(number));
    }

    /// A number in a locale's digits and groups.
    #[inline]
    fn number(&mut self, number: u64, numbers: &Numbers) {
        if numbers.zero == '0' && number < numbers.least_grouped {
            self.figure(number);
        } else {
            localized(number, numbers, &mut |text| self.words(text));
        }
    }

    /// A number and the words round it, as most phrases are.
    fn counted(&mut self, before: &str, number: u64, numbers: &Numbers, after: &str);

    /// A part of a time, in a locale's digits.
    #[inline]
    fn digits(&mut self, digits: Insert<'_>, numbers: &Numbers) {
        if numbers.zero == '0' {
            return self.insert(digits);
        }
        for digit in digits.as_str().chars() {
            self.insert(Insert::Text(
                own_digit(digit, numbers).encode_utf8(&mut [0; 4]),
            ));
        }
    }
}

#[inline(always)]
fn write_counted(out: &mut impl Out, before: &str, number: u64, numbers: &Numbers, after: &str) {
    if !before.is_empty() {
        out.words(before);
    }
    out.number(number, numbers);
    if !after.is_empty() {
        out.words(after);
    }
}

fn own_digit(digit: char, numbers: &Numbers) -> char {
    digit
        .to_digit(10)
        .and_then(|value| char::from_u32(u32::from(numbers.zero) + value))
        .unwrap_or(digit)
}

fn localized(number: u64, numbers: &Numbers, write: &mut dyn FnMut(&str)) {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number);
    let (last_group, other_groups) = numbers.groups;
    for (index, digit) in digits.chars().enumerate() {
        write(own_digit(digit, numbers).encode_utf8(&mut [0; 4]));
        let digits_left = digits.len() - index - 1;
        let ends_group =
            digits_left >= last_group && (digits_left - last_group).is_multiple_of(other_groups);
        if ends_group && number >= numbers.least_grouped {
            write(&numbers.separator);
        }
    }
}

/// The public functions' way into a host's sink.
#[derive(Debug)]
pub struct ToSink<'a, S: ?Sized>(pub &'a mut S);

impl<S: Sink + ?Sized> Out for ToSink<'_, S> {
    #[inline(always)]
    fn counted(&mut self, before: &str, number: u64, numbers: &Numbers, after: &str) {
        write_counted(self, before, number, numbers, after);
    }

    #[inline]
    fn words(&mut self, text: &str) {
        self.0.push_span(Role::Phrase, text);
    }

    #[inline]
    fn insert(&mut self, insert: Insert<'_>) {
        self.0.push_span(Role::Target, insert.as_str());
    }
}

/// The engine's way into a line. Words take `role`, and so do text arguments unless that is `Phrase`.
#[derive(Debug)]
pub struct Writer<'a> {
    pub(super) line: &'a mut Line,
    pub(super) role: Role,
}

// Thousands of phrases call these, so a copy in each would double their size.
impl Out for Writer<'_> {
    #[inline(never)]
    fn counted(&mut self, before: &str, number: u64, numbers: &Numbers, after: &str) {
        write_counted(self, before, number, numbers, after);
    }

    #[inline(never)]
    fn words(&mut self, text: &str) {
        self.line.push_span(self.role, text);
    }

    #[inline(never)]
    fn insert(&mut self, insert: Insert<'_>) {
        match insert {
            Insert::Spans(line) => self.line.append(line),
            Insert::Text(text) if self.role == Role::Phrase => {
                self.line.push_span(Role::Target, text)
            }
            Insert::Text(text) => self.words(text),
        }
    }
}
