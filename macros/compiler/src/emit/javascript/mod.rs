//! A grammar as JavaScript modules with types, for the npm package's runtime.

mod locale;
mod rules;
mod syntax;

use std::collections::BTreeMap;

use self::locale::is_plain_for_web;
use self::syntax::{array, camel_case, parameter, string, strings};
use crate::checked::{Grammar, Kind};

const HEADER: &str =
    "// Written by `toolfold compile`. Edit the phrase folder, and not this file.\n";

/// By name: `TAG.js` for each locale, the `rules.js` that they share, `index.js` with all, and their types.
/// The caller adds `shell.js` and `files.js`, the runtime's code for commands and for file changes, which `rules.js` imports if it needs them.
pub fn files(grammar: &Grammar) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    let mut add =
        |name: &str, code: String| files.insert(name.to_owned(), format!("{HEADER}{code}\n"));
    let declaration = |kind: &str, value: &str| {
        format!(
            "import type {{ {kind} }} from \"toolfold/core\";\ndeclare const value: {value};\nexport default value;"
        )
    };
    let (mut imports, mut matches) = (String::new(), Vec::new());
    for (index, rule) in grammar.rules.locales.iter().enumerate() {
        let tag = &rule.tag;
        add(&format!("{tag}.js"), locale::module(grammar, index));
        add(&format!("{tag}.d.ts"), declaration("Language", "Language"));
        imports += &format!("import locale{index} from \"./{tag}.js\";\n");
        let likely = rule
            .likely_scripts
            .iter()
            .map(|(region, script)| strings([region, script]));
        let (spellings, regions) = (strings(&*rule.languages), strings(&*rule.regions));
        matches.push(array([
            format!("locale{index}"),
            spellings,
            string(&rule.script),
            regions,
            array(likely),
            u8::from(rule.is_own).to_string(),
        ]));
    }
    let modules = rules::needed_modules(&grammar.rules).into_iter();
    let modules: String = modules
        .map(|name| format!("import * as {name} from \"./{name}.js\";\n"))
        .collect();
    add(
        "rules.js",
        format!("{modules}export default {};", rules::table(&grammar.rules)),
    );
    add(
        "index.js",
        format!("{imports}export default [\n{}\n];", matches.join(",\n")),
    );
    add("index.d.ts", declaration("Match", "readonly Match[]"));
    add("types.d.ts", types(grammar));
    files
}

fn types(grammar: &Grammar) -> String {
    let buckets: Vec<_> = grammar
        .rules
        .buckets
        .iter()
        .filter(|bucket| !bucket.is_left_out)
        .map(|bucket| string(&bucket.name))
        .collect();
    let mut code = format!(
        "import type {{ Piece }} from \"toolfold/core\";\nexport type Bucket = {};\n",
        buckets.join(" | ")
    );
    code += "export interface Messages {\n";
    for message in grammar
        .messages
        .iter()
        .filter(|message| is_plain_for_web(message))
    {
        let parameters = message.variables.iter().map(|variable| {
            format!(
                "{}: {}",
                parameter(variable),
                match variable.kind {
                    Kind::Text => "Piece",
                    Kind::Digits => "string",
                    _ => "number",
                }
            )
        });
        code += &format!(
            "  {}({}): Piece;\n",
            camel_case(&message.name),
            parameters.collect::<Vec<_>>().join(", ")
        );
    }
    code + "}"
}
