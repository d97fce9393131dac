//! Seeded properties: the fuzz targets' invariants, and the diff against its definition.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use toolfold::terminal::{Mode, View};
use toolfold::{Call, Locale, Role, Turn, line_diff};

use crate::{in_repo, invariants, seeded};

fn made_of(pieces: &'static [&'static str], most: usize) -> impl Strategy<Value = String> {
    vec(
        prop_oneof![9 => select(pieces).prop_map(str::to_owned), 1 => any::<char>().prop_map(String::from)],
        0..most,
    )
    .prop_map(|pieces| pieces.concat())
}

/// One of `samples`, with a few stretches cut out or overwritten.
fn damaged(samples: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    const PIECES: &[&str] = &[
        "", "", "null", "\n", "\"", "{", "}", "[", "]", "1e999", "-1", "\\ud83d", "*", "$", "\t",
        "雪",
    ];
    (
        select(samples),
        vec(
            (any::<prop::sample::Index>(), 0..12usize, select(PIECES)),
            1..4,
        ),
    )
        .prop_map(|(mut bytes, edits)| {
            for (at, length, piece) in edits {
                let start = at.index(bytes.len());
                bytes.splice(start..bytes.len().min(start + length), piece.bytes());
            }
            bytes
        })
}

fn naive_common(old: &[u8], new: &[u8]) -> usize {
    let mut row = vec![0; new.len() + 1];
    for line in old {
        let above = row.clone();
        for (index, other) in new.iter().enumerate() {
            row[index + 1] = if line == other {
                above[index] + 1
            } else {
                row[index].max(above[index + 1])
            };
        }
    }
    row[new.len()]
}

fn sides() -> impl Strategy<Value = (Vec<u8>, Vec<u8>)> {
    (select(&[2u8, 5, 200][..]), select(&[20usize, 200][..]))
        .prop_flat_map(|(kinds, most)| (vec(0..kinds, 0..most), vec(0..kinds, 0..most)))
}

const AWKWARD: &[&str] = &[
    "a",
    "word ",
    " ",
    "\n",
    "\r",
    "\t",
    "雪",
    "👩‍👩‍👧",
    "❤",
    "\u{fe0f}",
    "\u{301}",
    "\u{200d}",
    "🇩",
    "لا",
    "\u{600}",
    "क्षि",
    "\x1b",
    "\x1b[31m",
    "\x1b]0;",
    "\x07",
    "\u{9b}",
    "\u{202e}",
    "/",
    ".rs",
    "\u{1}",
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_diff_equals_a_naive_lcs_and_shows_what_it_counts((old, new) in sides()) {
        let text = |lines: &[u8], ending: &str| lines.iter().map(|line| format!("line {line}{ending}")).collect::<String>();
        let (figures, common) = (line_diff(&text(&old, "\r\n"), &text(&new, "\n")), naive_common(&old, &new));
        prop_assert_eq!((figures.added as usize, figures.removed as usize), (new.len() - common, old.len() - common));

        let mut view = View::new(Locale::En);
        view.set_mode(Mode::Detail);
        view.push_turn(Turn::new([Call::new("edit").with_arg("old_string", text(&old, "\n")).with_arg("new_string", text(&new, "\n"))]));
        let rows = view.rows(80);
        let shown = |role| rows.iter().filter(|row| row.line.spans().any(|span| span.role == role && span.text.contains("line"))).count() as u64;
        prop_assert_eq!((shown(Role::Added), shown(Role::Removed)), (figures.added, figures.removed));
    }

    #[test]
    fn any_text_is_safe_and_fits_any_width(text in made_of(AWKWARD, 40), width in 0..48usize) {
        invariants::sanitizer(&text, width);
    }

    #[test]
    fn any_patch_is_read_or_left(body in made_of(&["*** Add File: a\n", "*** Delete File: a\n", "*** Update File: b\n", "*** Move to: c\n", "+x\n", "-x\n", " ", "@@\n", "\n", "***"], 12)) {
        invariants::patch(&format!("*** Begin Patch\n{body}\n*** End Patch"));
    }

    #[test]
    fn no_command_hides_a_write(command in made_of(&["cat a", "ls", " ", " ", "'", "\"", "\\", "#", ";", "|", "&", "\n", ">", "/dev/null", "sh -c "], 8)) {
        invariants::shell(&command);
    }

    #[test]
    fn a_damaged_transcript_is_read_or_refused(bytes in damaged(crate::readers::fixtures().into_iter().map(|(_, bytes)| bytes).collect())) {
        invariants::readers(&bytes);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_damaged_phrase_folder_is_whole_or_refused(
        yaml in prop_oneof![Just(Vec::new()), damaged(vec![std::fs::read(in_repo("phrases/buckets.yaml")).unwrap()])],
        fluent in damaged(vec![std::fs::read(in_repo("phrases/ru/summary.ftl")).unwrap()]),
    ) {
        invariants::phrases(&String::from_utf8_lossy(&yaml), &String::from_utf8_lossy(&fluent));
    }
}
