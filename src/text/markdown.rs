//! Parses an agent's Markdown and keeps as text what a parser would drop or misread.

use pulldown_cmark::{Event, Options, Parser, Tag};

use super::secrets::MASK;
use super::url::addresses;

/// Signs that must stay text, each with the noncharacter that stands for it while the text is parsed.
const STAND_INS: [(&str, &str); 4] = [("*", STAR), ("_", UNDERSCORE), (":", COLON), ("|", BAR)];
const STAR: &str = "\u{fdd0}";
const UNDERSCORE: &str = "\u{fdd1}";
const COLON: &str = "\u{fdd2}";
const BAR: &str = "\u{fdd3}";

/// Raw HTML comes as text. So does a line such as `[WARN]: disk full`, which a parser would take for the
/// definition of a link, and drop.
pub(crate) fn events(source: &str, options: Options) -> Vec<Event<'static>> {
    let (mut text, mut is_after_blank, mut columns) =
        (String::with_capacity(source.len()), true, None);
    for line in source.split_inclusive('\n') {
        let is_rule = is_after_blank && line.trim() == MASK;
        is_after_blank = line.trim().is_empty();
        let mut guarded = if is_rule {
            line.to_owned()
        } else {
            with_masks_guarded(line)
        };
        guarded = with_code_bars_guarded(&with_addresses_guarded(&guarded));
        columns =
            table_columns(line).or(columns.filter(|_| !is_after_blank && !line.starts_with('#')));
        if let Some(columns) = columns {
            for at in cell_bars(&guarded).into_iter().skip(columns - 1).rev() {
                guarded.replace_range(at..=at, BAR);
            }
        }
        text += &guarded.replace("]:", &format!("]{COLON}"));
    }
    Parser::new_ext(&text, options).map(restored).collect()
}

/// Two masks would be read as emphasis. A mask stands for a whole word, so it touches no letter.
fn with_masks_guarded(line: &str) -> String {
    let (mut text, mut rest, mut stars) = (String::new(), line, 0_usize);
    while let Some(start) = rest.find(MASK) {
        let after = rest[start..].trim_start_matches('*');
        let (before, run) = rest[..rest.len() - after.len()].split_at(start);
        text += before;
        // A bullet is no emphasis.
        stars += before.matches('*').count()
            - usize::from(stars == 0 && before.trim_start().starts_with("* "));
        let is_in_emphasis = stars >= MASK.len() && !stars.is_multiple_of(2);
        let starts_word = text.is_empty() || text.ends_with(' ');
        let opens = after.starts_with(char::is_alphanumeric)
            || starts_word && after.starts_with(['"', '\'', '`', '[', '(', '“', '«']);
        if opens || is_in_emphasis || before.ends_with(char::is_alphanumeric) {
            text += run;
            stars += run.len();
        } else {
            // The other asterisks of a longer run are emphasis around the mask, or the end of some before it.
            let others = run.len() - MASK.len();
            let leading = if starts_word && others.is_multiple_of(2) {
                others / 2
            } else {
                0
            };
            text.extend([
                &run[..leading],
                &STAR.repeat(MASK.len()),
                &run[..others - leading],
            ]);
        }
        rest = after;
    }
    text + rest
}

/// As in `https://example.com/__init__.py`.
fn with_addresses_guarded(line: &str) -> String {
    let (mut text, mut done) = (String::new(), 0);
    for bytes in addresses(line) {
        let address = line[bytes.clone()].trim_end_matches('_');
        if !address.contains('\\') {
            text.extend([&line[done..bytes.start], &address.replace('_', UNDERSCORE)]);
            done = bytes.start + address.len();
        }
    }
    text + &line[done..]
}

/// In a table's row, `` `ls | wc` `` would end its cell, and push the last cell out of the table.
fn with_code_bars_guarded(line: &str) -> String {
    let parts: Vec<_> = line.split('`').collect();
    if parts.len().is_multiple_of(2) {
        return line.to_owned();
    }
    let guard = |(index, part): (usize, &&str)| match index % 2 {
        1 if !part.contains("\\|") && !part.starts_with(' ') => part.replace('|', BAR),
        _ => (*part).to_owned(),
    };
    Vec::from_iter(parts.iter().enumerate().map(guard)).join("`")
}

/// How many columns a table has, if this is the line below its head. A parser drops any cell after those.
fn table_columns(line: &str) -> Option<usize> {
    let is_rule = line.trim().bytes().all(|byte| b"|-: >".contains(&byte));
    (is_rule && line.contains('|') && line.contains('-')).then(|| cell_bars(line).len() + 1)
}

/// The bars between the cells of a table's row.
fn cell_bars(row: &str) -> Vec<usize> {
    let (first, last) = (
        row.len() - row.trim_start_matches([' ', '>']).len(),
        row.trim_end().len(),
    );
    let bars = row.match_indices('|').map(|(at, _)| at);
    bars.filter(|&at| at > first && at + 1 < last && !row[..at].ends_with('\\'))
        .collect()
}

fn restored(mut event: Event<'_>) -> Event<'static> {
    let restore = |text: &str| {
        STAND_INS
            .iter()
            .fold(text.to_owned(), |text, (sign, stand_in)| {
                text.replace(stand_in, sign)
            })
    };
    match &mut event {
        Event::Html(text) | Event::InlineHtml(text) => return Event::Text(restore(text).into()),
        Event::Text(text)
        | Event::Code(text)
        | Event::Start(Tag::Link { dest_url: text, .. } | Tag::Image { dest_url: text, .. }) => {
            *text = restore(text).into()
        }
        _ => {}
    }
    event.into_static()
}
