//! Holds a Markdown export to a size.

use super::markdown::{Detail, section, small_print};
use super::sections::{Settings, sections};
use crate::grammar::{Message, say};
use crate::{Language, Transcript};

/// The conversation as Markdown for GitHub, such as for a comment or a job summary.
///
/// To stay within [`Settings::max_bytes`], it shortens results, and then leaves out results, calls, and replies, in
/// that order. Only then does it leave out folded lines, from the middle. A note says that it did, and is written
/// even if the note alone is too long.
pub fn markdown(transcript: &Transcript, settings: &Settings) -> String {
    let language = &transcript.options.language;
    let sections = sections(transcript, settings);
    let write = |detail| Vec::from_iter(sections.iter().map(|one| section(one, detail, language)));
    let [whole, shorter @ ..] = levels(settings.lines);
    let mut texts = write(whole);
    let Some(most) = settings.max_bytes.filter(|&most| size(&texts) > most) else {
        return texts.concat();
    };
    let head = note(say::export_shortened(), language);
    let room = most.saturating_sub(head.len());
    let mut previous = texts;
    for detail in shorter {
        texts = write(detail);
        if size(&texts) <= room {
            return head + &with_spare_room_used(texts, previous, room).concat();
        }
        previous = texts;
    }
    head + &without_middle(&previous, room, language)
}

/// From the most detail to the least.
fn levels(lines: usize) -> [Detail; 12] {
    let whole = Detail {
        lines: Some(lines),
        line_length: usize::MAX,
        has_calls: true,
        prose_length: usize::MAX,
        has_replies: true,
    };
    let results = |most: usize| Detail {
        lines: Some(lines.min(most)),
        line_length: 200,
        ..whole
    };
    let titles = Detail {
        lines: None,
        ..results(0)
    };
    let prose = |prose_length| Detail {
        has_calls: false,
        prose_length,
        ..titles
    };
    let lines_alone = Detail {
        has_replies: false,
        ..prose(80)
    };
    [
        whole,
        results(40),
        results(10),
        results(3),
        titles,
        prose(usize::MAX),
        prose(30_000),
        prose(10_000),
        prose(3000),
        prose(1000),
        prose(200),
        lines_alone,
    ]
}

/// The end of a session says most, so its sections are the first to get their longer texts back.
fn with_spare_room_used(mut texts: Vec<String>, longer: Vec<String>, room: usize) -> Vec<String> {
    let mut spare = room - size(&texts);
    for (text, longer) in texts.iter_mut().zip(longer).rev() {
        if let Some(left) = (spare + text.len()).checked_sub(longer.len()) {
            spare = left;
            *text = longer;
        }
    }
    texts
}

fn without_middle(texts: &[String], room: usize, language: &Language) -> String {
    let gap = note(say::export_cut(), language);
    let Some(room) = room.checked_sub(gap.len()) else {
        return String::new();
    };
    let start = &texts[..fitting(texts.iter(), room / 2)];
    let end = &texts[texts.len() - fitting(texts.iter().rev(), room - size(start))..];
    [start.concat(), gap, end.concat()].concat()
}

/// How many of the first texts fit.
fn fitting<'t>(texts: impl Iterator<Item = &'t String>, room: usize) -> usize {
    let sizes = texts.scan(0, |total, text| {
        *total += text.len();
        Some(*total)
    });
    sizes.take_while(|&total| total <= room).count()
}

fn size(texts: &[String]) -> usize {
    texts.iter().map(String::len).sum()
}

fn note(message: Message<'_>, language: &Language) -> String {
    small_print(&language.words.text(message)) + "\n\n"
}
