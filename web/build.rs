//! Writes the `grammar!` call, from the options that `build.sh` passes on.

use std::env;
use std::path::Path;

fn main() -> std::io::Result<()> {
    let option = |name: &str| {
        println!("cargo::rerun-if-env-changed={name}");
        env::var(name).ok().filter(|value| !value.is_empty())
    };
    let mut settings = String::new();
    if let Some(folder) = option("TOOLFOLD_PHRASES") {
        println!("cargo::rerun-if-changed={folder}");
        settings += &format!("phrases: {folder:?}, ");
    }
    if let Some(locales) = option("TOOLFOLD_LOCALES") {
        settings += &format!(
            "locales: {:?}",
            locales.split(',').map(str::trim).collect::<Vec<_>>()
        );
    }
    let out = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("grammar.rs");
    std::fs::write(
        out,
        format!("toolfold::grammar! {{ mod grammar {{ {settings} }} }}"),
    )
}
