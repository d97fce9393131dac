//! CLDR's digits and grouping.

use toolfold_rules::Numbers;

const DATA: &str = include_str!("../../cldr/numbers.tsv");

/// How a tag writes numbers. The table leaves out what agrees with a shorter tag, or with the root.
pub(crate) fn numbers_of(tag: &str) -> Numbers {
    if let Some(numbers) = DATA.lines().find_map(|line| row(line, tag)) {
        return numbers;
    }
    match tag.rsplit_once('-') {
        Some((shorter, _)) => numbers_of(shorter),
        None => Numbers {
            zero: '0',
            separator: ",".into(),
            groups: (3, 3),
            least_grouped: 1000,
        },
    }
}

fn row(line: &'static str, tag: &str) -> Option<Numbers> {
    let mut cells = line.strip_prefix(tag)?.strip_prefix('\t')?.split('\t');
    Some(Numbers {
        zero: cells.next()?.parse().ok()?,
        separator: cells.next()?.into(),
        groups: (cells.next()?.parse().ok()?, cells.next()?.parse().ok()?),
        least_grouped: cells.next()?.parse().ok()?,
    })
}
