//! The line diff of 2,000 lines, against the modes of two diff crates that are exact.

use std::hint::black_box;

use similar::{Algorithm, DiffTag};

use crate::race::{race, rival};

/// Lines added and removed, from two texts.
type Differ = fn(&str, &str) -> (u64, u64);

fn with_similar(algorithm: Algorithm, old: &str, new: &str) -> (u64, u64) {
    let diff = similar::TextDiff::configure()
        .algorithm(algorithm)
        .diff_lines(old, new);
    let changes = diff.ops().iter().filter(|op| op.tag() != DiffTag::Equal);
    changes.fold((0, 0), |(added, removed), op| {
        (
            added + op.new_range().len() as u64,
            removed + op.old_range().len() as u64,
        )
    })
}

const DIFFERS: [(&str, Differ); 5] = [
    ("toolfold", |old, new| {
        let figures = toolfold::line_diff(old, new);
        (figures.added, figures.removed)
    }),
    ("imara-diff MyersMinimal", |old, new| {
        let diff = imara_diff::Diff::compute(
            imara_diff::Algorithm::MyersMinimal,
            &imara_diff::InternedInput::new(old, new),
        );
        (diff.count_additions().into(), diff.count_removals().into())
    }),
    ("similar RawMyers", |old, new| {
        with_similar(Algorithm::RawMyers, old, new)
    }),
    ("similar Hunt", |old, new| {
        with_similar(Algorithm::Hunt, old, new)
    }),
    ("similar Lcs", |old, new| {
        with_similar(Algorithm::Lcs, old, new)
    }),
];

pub fn run() {
    let mut random = fastrand::Rng::with_seed(7);
    let lines: Vec<usize> = (0..2_000).collect();
    let mut shuffled = lines.clone();
    random.shuffle(&mut shuffled);
    let mut coin_flips = || lines.iter().map(|_| random.usize(..2)).collect::<Vec<_>>();
    let text = |lines: &[usize]| {
        lines
            .iter()
            .map(|line| format!("    let value = compute({line});\n"))
            .collect::<String>()
    };
    for (title, old, new) in [
        (
            "every tenth changed",
            lines.clone(),
            lines
                .iter()
                .map(|line| if line % 10 == 0 { line + 5_000 } else { *line })
                .collect(),
        ),
        ("all shuffled", lines.clone(), shuffled),
        ("all from two values", coin_flips(), coin_flips()),
    ] {
        let (old, new) = (&text(&old), &text(&new));
        let exact = with_similar(Algorithm::Lcs, old, new);
        assert_eq!(DIFFERS[0].1(old, new), exact);
        let (agreeing, others): (Vec<_>, Vec<_>) = DIFFERS
            .into_iter()
            .partition(|(_, differ)| differ(old, new) == exact);
        let rivals = agreeing.into_iter().map(|(name, differ)| {
            rival(name, move || {
                _ = black_box(differ(black_box(old), black_box(new)))
            })
        });
        race(&format!("a diff of 2,000 lines, {title}"), rivals.collect());
        others
            .iter()
            .for_each(|(name, _)| println!("  {name:<28}not exact here"));
    }
}
