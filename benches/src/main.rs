//! Side-by-side benchmarks: `benches/run [phrase|group|scale|diff|live|growth|reading|file]…`. See `docs/performance.md`.

mod diff;
mod file;
mod group;
mod growth;
mod live;
mod phrase;
mod race;
mod reading;

rust_i18n::i18n!("locales");

fn main() {
    let suites: [(&str, fn()); 8] = [
        ("phrase", phrase::run),
        ("group", group::run),
        ("scale", group::scale),
        ("diff", diff::run),
        ("live", live::run),
        ("growth", growth::run),
        ("reading", reading::run),
        ("file", file::run),
    ];
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    suites
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|one| one == name))
        .for_each(|(_, run)| run());
}
