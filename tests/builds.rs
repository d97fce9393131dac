//! Tests that run the compiler: what must fail to build, and what a rebuild must pick up.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use toolfold_compiler::Plurals;

#[test]
fn faulty_grammars_do_not_build() {
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}

fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        return write(to, &fs::read_to_string(from).unwrap());
    }
    fs::read_dir(from)
        .unwrap()
        .flatten()
        .for_each(|entry| copy(&entry.path(), &to.join(entry.file_name())));
}

const APP: &str = r#"
toolfold::grammar! { mod app { phrases: "phrases" } }

fn main() {
    let built_in = toolfold::Locale::find("de-CH").unwrap();
    println!("{} {built_in} {}", toolfold::Locale::ALL.len(), toolfold::summarize(&[], built_in));
    for wish in include_str!("wishes").lines() {
        let (tag, count) = wish.split_once(' ').unwrap();
        let mut text = String::new();
        app::phrases::line_added(&mut text, app::Locale::find(tag).unwrap_or_default(), count.parse().unwrap());
        println!("{text}");
    }
}"#;

/// An application on a copy of the library. Between two builds, nothing changes but that folders appear: one
/// in the library, and in the application one for each locale of CLDR, whose compiled rules meet its samples.
#[test]
fn a_new_folder_is_a_new_locale_with_cldr_s_plurals() {
    let (repo, scratch) = (
        Path::new(env!("CARGO_MANIFEST_DIR")),
        Path::new(env!("CARGO_TARGET_TMPDIR")),
    );
    let root = scratch.join("new-locale");
    let (library, app) = (root.join("toolfold"), root.join("app"));
    let _ = fs::remove_dir_all(&root);
    [
        "src",
        "phrases",
        "macros",
        "build.rs",
        "tests/builds.rs",
        "web/test/oracle.rs",
    ]
    .iter()
    .for_each(|name| copy(&repo.join(name), &library.join(name)));
    let manifest = fs::read_to_string(repo.join("Cargo.toml")).unwrap();
    write(
        &library.join("Cargo.toml"),
        &manifest
            .lines()
            .filter(|line| !line.contains("members ="))
            .collect::<Vec<_>>()
            .join("\n"),
    );
    let manifest = "[package]\nname = 'app'\nedition = '2024'\n[dependencies]\ntoolfold.path = '../toolfold'\n[workspace]";
    write(&app.join("Cargo.toml"), manifest);
    copy(&repo.join("Cargo.lock"), &app.join("Cargo.lock"));
    copy(
        &repo.join("examples/orders/build.rs"),
        &app.join("build.rs"),
    );
    write(&app.join("src/main.rs"), APP);

    // These are old spellings of others, or no language.
    let samples: Vec<_> = Plurals::cldr_samples()
        .filter(|(tag, ..)| !["und", "mo", "sh", "tl", "jw", "ji"].contains(tag))
        .collect();
    write(
        &app.join("src/wishes"),
        &samples
            .iter()
            .map(|(tag, _, count)| format!("{tag} {count}\n"))
            .collect::<String>(),
    );
    write(&app.join("phrases/buckets.yaml"), "version: 1");
    let run_with = |locales: &str| {
        let cargo = Command::new(env!("CARGO"))
            .args(["run", "--quiet", "--offline"])
            .current_dir(&app)
            .env("TOOLFOLD_LOCALES", locales)
            .env("CARGO_TARGET_DIR", scratch.join("new-locale-target"))
            .output()
            .unwrap();
        assert!(
            cargo.status.success(),
            "{}",
            String::from_utf8_lossy(&cargo.stderr)
        );
        String::from_utf8(cargo.stdout).unwrap()
    };
    let run = || run_with("");
    assert!(run_with("de").starts_with("2 de Ausführung\n+"));
    assert!(run().starts_with("30 de Ausführung\n+"));

    write(
        &library.join("phrases/de-CH/summary.ftl"),
        "line-empty = Ablauf",
    );
    assert!(run().starts_with("31 de-CH Ablauf\n+"));

    let tags: BTreeSet<_> = samples.iter().map(|&(tag, ..)| tag).collect();
    for tag in &tags {
        let variants = Plurals::of(tag)
            .categories()
            .into_iter()
            .map(|category| format!(" [{category}] {tag} {category} {{ $count }}\n"));
        let variants = variants
            .collect::<String>()
            .replace(" [other]", " *[other]");
        write(
            &app.join(format!("phrases/{tag}/summary.ftl")),
            &format!("line-added = {{ $count ->\n{variants} }}"),
        );
    }
    write(
        &app.join("phrases/buckets.yaml"),
        &format!("partial: {:?}", Vec::from_iter(tags)),
    );
    let output = run();
    assert_eq!(output.lines().count(), samples.len() + 1);
    for (line, (tag, category, count)) in output.lines().skip(1).zip(samples) {
        assert_eq!(line, format!("{tag} {category} {count}"));
    }
}
