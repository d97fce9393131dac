//! One phrase into a reused buffer. The language and the count are known only at run time, for everyone.

use std::hint::black_box;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_static::{MessageBundle, message_bundle};
use rust_i18n::t;
use toolfold::{Locale, phrases};

use crate::race::{Rival, race, rival};

#[message_bundle(resources = [("l10n/en/read.ftl", "en"), ("l10n/ru/read.ftl", "ru")], default_language = "en")]
struct Static;

const COUNTS: [u64; 8] = [1, 2, 3, 5, 11, 21, 24, 137];

/// rust-i18n has no plural rules, so its user picks the key.
fn plural_key(is_russian: bool, count: u64) -> &'static str {
    match (count % 10, count % 100) {
        _ if count == 1 => "single",
        (_, 11..=14) => "many",
        (1, _) if is_russian => "one",
        (2..=4, _) if is_russian => "few",
        _ => "many",
    }
}

fn count_by_hand(out: &mut String, is_russian: bool, count: u64) {
    let mut push = |before, after| {
        out.push_str(before);
        out.push_str(itoa::Buffer::new().format(count));
        out.push_str(after);
    };
    match (is_russian, count % 10, count % 100) {
        (false, ..) if count == 1 => out.push_str("read a file"),
        (false, ..) => push("read ", " files"),
        _ if count == 1 => out.push_str("прочитан файл"),
        (_, 0 | 5.., _) | (.., 11..=14) => push("прочитано ", " файлов"),
        (_, 1, _) => push("прочитан ", " файл"),
        _ => push("прочитано ", " файла"),
    }
}

/// A rival that must write the same texts as `expected`, which the first one sets.
fn writer<'a>(
    name: &'a str,
    expected: &mut Vec<String>,
    write: impl Fn(&mut String, u64) + 'a,
) -> Rival<'a> {
    let mut buffer = String::with_capacity(64);
    let text = |count| {
        let mut text = String::new();
        write(&mut text, count);
        // fluent-static can't be told not to isolate.
        text.replace(['\u{2068}', '\u{2069}'], "")
    };
    let texts = COUNTS.map(text).to_vec();
    assert!(
        expected.is_empty() || *expected == texts,
        "{name} wrote {texts:?}"
    );
    *expected = texts;
    let mut round = 0;
    rival(name, move || {
        round += 1;
        buffer.clear();
        write(&mut buffer, black_box(COUNTS[round % COUNTS.len()]));
        black_box(&buffer);
    })
}

pub fn run() {
    for (locale, source) in [
        (Locale::En, include_str!("../l10n/en/read.ftl")),
        (Locale::Ru, include_str!("../l10n/ru/read.ftl")),
    ] {
        let (tag, is_russian) = (locale.tag(), locale == Locale::Ru);
        let compiled = Static::get(tag).unwrap();
        let mut bundle = FluentBundle::new(vec![tag.parse().unwrap()]);
        bundle.set_use_isolating(false);
        bundle
            .add_resource(FluentResource::try_new(source.to_owned()).unwrap())
            .unwrap();
        let [named, counted] =
            ["named", "counted"].map(|id| bundle.get_message(id).unwrap().value().unwrap());
        let format = |out: &mut String, pattern, arguments: FluentArgs<'_>| {
            bundle
                .write_pattern(out, pattern, Some(&arguments), &mut Vec::new())
                .unwrap()
        };
        let name = || black_box("cart.rs");

        let same = &mut Vec::new();
        race(
            &format!("a named phrase, {tag}"),
            vec![
                writer("push_str by hand", same, |out, _| {
                    if black_box(is_russian) {
                        out.push_str("прочитан ")
                    } else {
                        out.push_str("read ")
                    }
                    out.push_str(name());
                }),
                writer("toolfold", same, |out, _| {
                    phrases::read_past_single(out, black_box(locale), name())
                }),
                writer("fluent-static", same, |out, _| {
                    out.push_str(&compiled.named(name()))
                }),
                writer("rust-i18n", same, |out, _| {
                    out.push_str(&t!("named", locale = tag, name = name()))
                }),
                writer("fluent-bundle", same, |out, _| {
                    format(out, named, [("name", name())].into_iter().collect())
                }),
            ],
        );
        let same = &mut Vec::new();
        race(
            &format!("a counted phrase, {tag}"),
            vec![
                writer("push_str by hand", same, |out, count| {
                    count_by_hand(out, black_box(is_russian), count)
                }),
                writer("toolfold", same, |out, count| {
                    phrases::read_past_count(out, black_box(locale), count)
                }),
                writer("fluent-static", same, |out, count| {
                    out.push_str(&compiled.counted(count))
                }),
                writer("rust-i18n", same, |out, count| {
                    out.push_str(&t!(
                        plural_key(is_russian, count),
                        locale = tag,
                        count = count
                    ))
                }),
                writer("fluent-bundle", same, |out, count| {
                    format(out, counted, [("count", count)].into_iter().collect())
                }),
            ],
        );
    }
}
