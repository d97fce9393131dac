//! Rewrites `cldr/` from an unpacked copy of the npm package `cldr-core`:
//!
//! ```sh
//! npm pack cldr-core && tar xzf cldr-core-*.tgz
//! cargo run -p toolfold-compiler --example refresh_cldr -- package
//! ```

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn language(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}

fn main() -> Result<(), Box<dyn Error>> {
    let package = PathBuf::from(std::env::args().nth(1).ok_or("give the folder of cldr-core")?);
    let read = |name: &str| -> Result<Value, Box<dyn Error>> {
        Ok(serde_json::from_slice(&fs::read(package.join(format!("{name}.json")))?)?)
    };
    let supplemental =
        |name: &str| read(&format!("supplemental/{name}")).map(|all| all["supplemental"].clone());
    let out = Path::new(env!("CARGO_MANIFEST_DIR")).join("cldr");
    let version = text(&read("package")?["version"]).to_owned();
    let write = |name: &str, columns: &str, rows: Vec<String>| {
        let head =
            format!("# From CLDR {version} (see LICENSE), by examples/refresh_cldr.rs.\n# {columns}\n");
        fs::write(out.join(name), head + &rows.join("\n") + "\n")
    };

    let plurals = supplemental("plurals")?;
    let plurals = &plurals["plurals-type-cardinal"];
    let mut rows = Vec::new();
    for (tag, rules) in entries(plurals) {
        for (key, rule) in entries(rules) {
            let rule = text(rule).split("@decimal").next().unwrap_or_default();
            let (condition, samples) = rule.split_once("@integer").unwrap_or((rule, ""));
            let category = key.trim_start_matches("pluralRule-count-");
            rows.push(format!("{tag}\t{category}\t{}\t{}", condition.trim(), samples.trim()));
        }
    }
    write("plurals.tsv", "locale, category, condition, integer samples", rows)?;

    let available = read("availableLocales")?;
    let available = available["availableLocales"]["full"].as_array().into_iter().flatten().map(text);
    let tags = available.chain(entries(plurals).map(|(tag, _)| tag.as_str()));
    let languages: BTreeSet<_> = tags.map(language).filter(|&language| language != "und").collect();

    let mut rows = Vec::new();
    let likely = &supplemental("likelySubtags")?["likelySubtags"];
    // A few languages have plural rules and nothing else.
    let scriptless = languages.iter().filter(|&&language| likely[language].is_null());
    rows.extend(scriptless.map(|language| format!("likely\t{language}\tZyyy")));
    for (tag, likely) in entries(likely) {
        let has_script = tag.split('-').any(|subtag| subtag.len() == 4);
        if languages.contains(language(tag)) && !has_script {
            rows.push(format!("likely\t{tag}\t{}", text(likely).split('-').nth(1).unwrap_or_default()));
        }
    }
    for (old, alias) in entries(&supplemental("aliases")?["metadata"]["alias"]["languageAlias"]) {
        if old.len() == 2 && languages.contains(text(&alias["_replacement"])) {
            rows.push(format!("alias\t{old}\t{}", text(&alias["_replacement"])));
        }
    }
    for (tag, parent) in entries(&supplemental("parentLocales")?["parentLocales"]["parentLocale"]) {
        if text(parent) != "und" {
            rows.push(format!("parent\t{tag}\t{}", text(parent)));
        }
    }
    for (script, facts) in entries(&read("scriptMetadata")?["scriptMetadata"]) {
        rows.push(format!("script\t{script}\t{}", if facts["rtl"] == "YES" { "rtl" } else { "ltr" }));
    }
    let containment = supplemental("territoryContainment")?;
    let regions: BTreeSet<_> = entries(&containment["territoryContainment"])
        .flat_map(|(_, area)| area["_contains"].as_array().into_iter().flatten().map(text))
        .chain(["001"])
        .collect();
    rows.extend(regions.iter().map(|region| format!("region\t{region}\t-")));
    write("tags.tsv", "kind, key, value", rows)?;
    fs::copy(package.join("LICENSE"), out.join("LICENSE"))?;
    Ok(())
}
