//! Rewrites `cldr/` from the npm packages `cldr-core` and `cldr-numbers-full`:
//!
//! ```sh
//! npm install --prefix /tmp/cldr cldr-core cldr-numbers-full
//! cargo run -p toolfold-compiler --example refresh_cldr -- /tmp/cldr/node_modules
//! ```

use std::collections::{BTreeMap, BTreeSet};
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

/// Each locale that writes numbers otherwise than its shorter tag does.
fn number_rows(package: &Path, systems: &Value) -> Result<Vec<String>, Box<dyn Error>> {
    let mut all = BTreeMap::new();
    for folder in fs::read_dir(package.join("main"))? {
        let file: Value = serde_json::from_slice(&fs::read(folder?.path().join("numbers.json"))?)?;
        for (tag, locale) in entries(&file["main"]) {
            all.insert(tag.clone(), number_cells(&locale["numbers"], systems)?);
        }
    }
    let mut rows = Vec::new();
    for (tag, cells) in &all {
        let shorter = tag.rsplit_once('-').map_or("und", |(shorter, _)| shorter);
        if all.get(shorter) != Some(cells) {
            rows.push(format!("{tag}\t{cells}"));
        }
    }
    Ok(rows)
}

fn number_cells(numbers: &Value, systems: &Value) -> Result<String, Box<dyn Error>> {
    let system = text(&numbers["defaultNumberingSystem"]);
    let zero = text(&systems[system]["_digits"])
        .chars()
        .next()
        .ok_or("no digits")?;
    let separator = text(&numbers[format!("symbols-numberSystem-{system}")]["group"]);
    // Such as `#,##,##0.###`.
    let pattern = text(&numbers[format!("decimalFormats-numberSystem-{system}")]["standard"]);
    let whole = pattern.split(['.', ';']).next().unwrap_or_default();
    let groups: Vec<_> = whole.split(',').skip(1).map(str::len).collect();
    let (Some(&others), Some(&last)) = (groups.first(), groups.last()) else {
        return Ok(format!("{zero}\t\t3\t3\t{}", u64::MAX));
    };
    let least_digits: u32 = text(&numbers["minimumGroupingDigits"]).parse()?;
    let least_grouped = 10u64.pow(last as u32 + least_digits - 1);
    Ok(format!(
        "{zero}\t{separator}\t{last}\t{others}\t{least_grouped}"
    ))
}

fn main() -> Result<(), Box<dyn Error>> {
    let packages = PathBuf::from(
        std::env::args()
            .nth(1)
            .ok_or("give the folder that holds the packages")?,
    );
    let package = packages.join("cldr-core");
    let read = |name: &str| -> Result<Value, Box<dyn Error>> {
        Ok(serde_json::from_slice(&fs::read(
            package.join(format!("{name}.json")),
        )?)?)
    };
    let supplemental =
        |name: &str| read(&format!("supplemental/{name}")).map(|all| all["supplemental"].clone());
    let out = Path::new(env!("CARGO_MANIFEST_DIR")).join("cldr");
    let version = text(&read("package")?["version"]).to_owned();
    let write = |name: &str, version: &str, columns: &str, rows: Vec<String>| {
        let head = format!(
            "# From CLDR {version} (see LICENSE), by examples/refresh_cldr.rs.\n# {columns}\n"
        );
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
            rows.push(format!(
                "{tag}\t{category}\t{}\t{}",
                condition.trim(),
                samples.trim()
            ));
        }
    }
    write(
        "plurals.tsv",
        &version,
        "locale, category, condition, integer samples",
        rows,
    )?;

    let available = read("availableLocales")?;
    let available = available["availableLocales"]["full"]
        .as_array()
        .into_iter()
        .flatten()
        .map(text);
    let tags = available.chain(entries(plurals).map(|(tag, _)| tag.as_str()));
    let languages: BTreeSet<_> = tags
        .map(language)
        .filter(|&language| language != "und")
        .collect();

    let mut rows = Vec::new();
    let likely = &supplemental("likelySubtags")?["likelySubtags"];
    // A few languages have plural rules and nothing else.
    let scriptless = languages
        .iter()
        .filter(|&&language| likely[language].is_null());
    rows.extend(scriptless.map(|language| format!("likely\t{language}\tZyyy")));
    for (tag, likely) in entries(likely) {
        let has_script = tag.split('-').any(|subtag| subtag.len() == 4);
        if languages.contains(language(tag)) && !has_script {
            rows.push(format!(
                "likely\t{tag}\t{}",
                text(likely).split('-').nth(1).unwrap_or_default()
            ));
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
        rows.push(format!(
            "script\t{script}\t{}",
            if facts["rtl"] == "YES" { "rtl" } else { "ltr" }
        ));
    }
    let containment = supplemental("territoryContainment")?;
    let regions: BTreeSet<_> = entries(&containment["territoryContainment"])
        .flat_map(|(_, area)| area["_contains"].as_array().into_iter().flatten().map(text))
        .chain(["001"])
        .collect();
    rows.extend(regions.iter().map(|region| format!("region\t{region}\t-")));
    write("tags.tsv", &version, "kind, key, value", rows)?;

    let rows = number_rows(
        &packages.join("cldr-numbers-full"),
        &supplemental("numberingSystems")?["numberingSystems"],
    )?;
    let columns =
        "locale, zero, separator, digits in the last group and in the others, least grouped number";
    write(
        "numbers.tsv",
        text(&read("../cldr-numbers-full/package")?["version"]),
        columns,
        rows,
    )?;
    fs::copy(package.join("LICENSE"), out.join("LICENSE"))?;
    Ok(())
}
