//! Makes every character of a command, an argument, a path or a diff visible.

use std::borrow::Cow;
use std::fmt::Write;

/// The text with a mark in place of each character that a screen would act on or leave out. Line breaks and
/// tabs stay.
pub(crate) fn marked(text: &str) -> Cow<'_, str> {
    if text
        .bytes()
        .all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t'))
    {
        return text.into();
    }
    let (mut shown, mut previous) = (String::with_capacity(text.len()), ' ');
    for character in text.chars() {
        match character {
            '\n' | '\t' => shown.push(character),
            '\0'..='\x1f' => shown.extend(char::from_u32(0x2400 + u32::from(character))),
            '\x7f' => shown.push('␡'),
            // Emoji and many scripts need these, but after ASCII they only hide.
            _ if is_invisible(character)
                || is_joiner(character) && (previous.is_ascii() || previous == character) =>
            {
                let _ = write!(shown, "‹U+{:04X}›", u32::from(character));
            }
            _ => shown.push(character),
        }
        previous = character;
    }
    shown.into()
}

/// As `marked`, with a mark for each line break too, and a space for each tab.
pub(crate) fn marked_on_one_line(text: &str) -> Cow<'_, str> {
    let shown = marked(text);
    if shown.contains(['\n', '\t']) {
        shown.replace('\n', " ⏎ ").replace('\t', " ").into()
    } else {
        shown
    }
}

pub(super) fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
                | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}'
                | '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e0fff}'
        )
}

fn is_joiner(character: char) -> bool {
    matches!(character, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}
