//! The generated code against `fluent-bundle`, and the run-time path against the generated code.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use toolfold::__private::sample;
use toolfold::{Language, Line, Locale, Phrasebook, Role, phrases};
use toolfold_compiler::checked::Kind;

fn counts() -> impl Iterator<Item = u64> {
    (0..=125).chain([201, 1_000, 1_011, 1_021, 999_999])
}

/// The folder as `fluent-bundle` itself reads it, over English for the signs that a locale may leave out.
fn bundle(tag: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![tag.parse().unwrap()]);
    bundle.set_use_isolating(false);
    // No sample name has a beginning that a phrase asks for.
    bundle
        .add_function("STARTS", |_, _| FluentValue::from("no"))
        .unwrap();
    for folder in ["en", tag] {
        for file in std::fs::read_dir(crate::in_repo("phrases").join(folder)).unwrap() {
            let source = std::fs::read_to_string(file.unwrap().path()).unwrap();
            bundle.add_resource_overriding(FluentResource::try_new(source).unwrap());
        }
    }
    bundle
}

fn plain_digit(letter: char) -> char {
    let persian = ('۰'..='۹').position(|digit| digit == letter);
    persian.map_or(letter, |value| char::from(b'0' + value as u8))
}

#[test]
fn every_message_reads_as_fluent_bundle_and_the_run_time_path_have_it() {
    let grammar = toolfold_compiler::compile(&toolfold::__private::built_in_folder(), None);
    let book = Phrasebook::built_in();
    for &locale in Locale::ALL {
        let (bundle, compiled, loaded) = (
            bundle(locale.tag()),
            Language::from(locale),
            book.find(locale.tag()).unwrap(),
        );
        for message in &grammar.messages {
            let name = &message.name;
            let (id, form) = name.split_once('.').unwrap_or((name, ""));
            let found = bundle.get_message(id).unwrap();
            let attribute =
                |form: &str| found.get_attribute(form).map(|attribute| attribute.value());
            let pattern = found
                .value()
                .or_else(|| attribute(form))
                .or_else(|| attribute(&form.replace("list", "single")))
                .unwrap();
            for count in counts().take(if message.has_number() { usize::MAX } else { 1 }) {
                let line = sample(&compiled, message, count);
                assert_eq!(
                    line,
                    sample(&loaded, message, count),
                    "{locale} {name} {count}"
                );
                // fluent-bundle groups no digits, and these two rules of its forget their modulus.
                if count > 999 || matches!(locale, Locale::Ar | Locale::Ro) && count > 100 {
                    continue;
                }
                let mut arguments = FluentArgs::new();
                for variable in &message.variables {
                    let name = variable.name.as_str();
                    match variable.kind {
                        Kind::Text => arguments.set(name, format!("‹{name}›")),
                        _ => arguments.set(name, count),
                    }
                }
                let mut errors = Vec::new();
                assert_eq!(
                    line.as_str().chars().map(plain_digit).collect::<String>(),
                    bundle.format_pattern(pattern, Some(&arguments), &mut errors),
                    "{locale} {name} {count}"
                );
                assert_eq!(errors, []);
            }
        }
    }
}

#[test]
fn arabic_keeps_its_modulus() {
    let mut text = String::new();
    phrases::read_past_count(&mut text, Locale::Ar, 103);
    assert_eq!(text, "قرأ 103 ملفات");
}

#[test]
fn generated_functions_tag_their_spans_and_allocate_nothing() {
    let mut line = Line::default();
    phrases::other_past_repeated(&mut line, Locale::En, 12, "x");
    let spans: Vec<_> = line.spans().map(|span| (span.role, span.text)).collect();
    assert_eq!(
        spans,
        [
            (Role::Phrase, "used "),
            (Role::Target, "x"),
            (Role::Phrase, " 12 times")
        ]
    );

    let mut text = String::with_capacity(256);
    let allocations = allocation_counter::measure(|| {
        for &locale in Locale::ALL {
            text.clear();
            phrases::read_past_single(&mut text, locale, "a.rs");
            phrases::read_progressive_count(&mut text, locale, u64::MAX);
            assert_eq!(
                toolfold::Bucket::of_tool("TodoWrite"),
                toolfold::Bucket::Todo
            );
        }
    });
    assert_eq!(allocations.count_total, 0);
}
