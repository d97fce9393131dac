//! The module behind `npx toolfold` and `toolfold/vite`.

use std::io;
use std::path::{Path, PathBuf};

use serde_json::json;
use toolfold::__private::{built_in_folder, grammar_of, preview_table};
use toolfold::Phrasebook;
use toolfold::goldens::{self, Mode};
use toolfold_compiler::emit::javascript;
use toolfold_compiler::upkeep::{self, Changes};
use toolfold_compiler::{Folder, Severity, compile, compile_for};
use wasm_bindgen::prelude::*;

use crate::error;
use crate::grammar::Grammar;

/// A phrase folder, to lay over the built-in one.
#[wasm_bindgen]
pub struct Phrases {
    name: String,
    files: Vec<(String, Vec<u8>)>,
}

#[wasm_bindgen]
impl Phrases {
    #[wasm_bindgen(constructor)]
    pub fn new(name: String) -> Self {
        Self {
            name,
            files: Vec::new(),
        }
    }

    pub fn add(&mut self, path: String, content: Vec<u8>) {
        self.files.push((path, content));
    }

    /// The diagnostics, and the modules unless there is an error. `locales` are separated by commas.
    pub fn compile(&self, locales: &str, is_strict: bool) -> Result<String, JsError> {
        let own = self.folder();
        let extension = Some(&own).filter(|own| !own.files.is_empty());
        let chosen: Vec<_> = locales
            .split([',', ' '])
            .filter(|tag| !tag.is_empty())
            .collect();
        let mut grammar = compile_for(&built_in_folder(), extension, &chosen)
            .map_err(|unknown| error(unknown.message))?;
        if is_strict {
            grammar.make_strict();
        }
        let diagnostics = grammar.diagnostics.iter().map(|fault| {
            json!({"isError": fault.severity == Severity::Error, "path": fault.path, "line": fault.line, "text": fault.to_string()})
        });
        let files = grammar
            .errors()
            .next()
            .is_none()
            .then(|| javascript::files(&grammar));
        Ok(json!({"diagnostics": diagnostics.collect::<Vec<_>>(), "files": files}).to_string())
    }

    #[wasm_bindgen(js_name = newLocale)]
    pub fn new_locale(&self, tag: &str, name: &str) -> Result<String, JsError> {
        as_json(upkeep::new_locale(
            tag,
            &built_in_folder(),
            &self.folder(),
            name,
        ))
    }

    pub fn sync(&self) -> Result<String, JsError> {
        let own = self.folder();
        as_json(upkeep::sync(&compile(&built_in_folder(), Some(&own)), &own))
    }

    pub fn confirm(&self, tag: &str, names: Vec<String>) -> Result<String, JsError> {
        let own = self.folder();
        as_json(upkeep::confirm(
            tag,
            &names,
            &compile(&built_in_folder(), Some(&own)),
            &own,
        ))
    }

    pub fn status(&self) -> Result<String, JsError> {
        let own = self.folder();
        upkeep::status(&compile(&built_in_folder(), Some(&own)), &own).map_err(error)
    }

    pub fn preview(&self, tags: &str, buckets: Vec<String>) -> Result<String, JsError> {
        preview_table(&self.book()?, tags, &buckets).map_err(error)
    }

    /// The phrase files and the goldens to write for a list of tools, and the report.
    pub fn draft(&self, list: &[u8], list_name: &str) -> Result<String, JsError> {
        let draft =
            toolfold::__private::import::draft(list, list_name, &self.folder()).map_err(error)?;
        Ok(
            json!({"phrases": draft.phrases, "goldens": draft.goldens, "report": draft.report})
                .to_string(),
        )
    }

    pub fn grammar(&self) -> Result<Grammar, JsError> {
        let book = self.book()?;
        Ok(Grammar::new(move |tags| book.find(tags)))
    }

    /// The report, warnings, and whether the goldens passed.
    pub fn test(&self, disk: &Disk, folder: &str, is_updating: bool) -> Result<String, JsError> {
        let mode = if is_updating {
            Mode::Update
        } else {
            Mode::Check
        };
        let book = self.book()?;
        let mut warnings = upkeep::fallback_warnings(grammar_of(&book));
        warnings.retain(|_| is_updating);
        let report = goldens::__test_on(disk, Path::new(folder), book.languages().collect(), mode)
            .map_err(error)?;
        Ok(
            json!({"report": report.to_string(), "warnings": warnings, "passed": report.passed()})
                .to_string(),
        )
    }

    fn folder(&self) -> Folder {
        Folder::new(
            &self.name,
            self.files.iter().map(|(path, content)| (path, content)),
        )
    }

    fn book(&self) -> Result<Phrasebook, JsError> {
        if self.files.is_empty() {
            return Ok(Phrasebook::built_in());
        }
        Phrasebook::extended(
            &self.name,
            self.files.iter().map(|(path, content)| (path, content)),
        )
        .map_err(error)
    }
}

/// The files to write, and the report.
fn as_json(changes: Result<Changes, String>) -> Result<String, JsError> {
    let Changes { files, report } = changes.map_err(error)?;
    Ok(json!({"files": files, "report": report}).to_string())
}

#[wasm_bindgen]
extern "C" {
    /// `ts/compiler/disk.ts`
    pub type Disk;

    #[wasm_bindgen(method, catch, js_name = files)]
    fn list(this: &Disk, folder: &str) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = read)]
    fn load(this: &Disk, path: &str) -> Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = write)]
    fn save(this: &Disk, path: &str, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = String)]
    fn describe(thrown: &JsValue) -> String;
}

fn to_io(thrown: JsValue) -> io::Error {
    io::Error::other(describe(&thrown))
}

impl goldens::Disk for Disk {
    fn files(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let names = self.list(&folder.to_string_lossy()).map_err(to_io)?;
        Ok(names.iter().map(|name| folder.join(name)).collect())
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.load(&path.to_string_lossy()).map_err(to_io)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        self.save(&path.to_string_lossy(), text).map_err(to_io)
    }
}
