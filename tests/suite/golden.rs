//! `tests/golden/` and `tests/golden-terminal/`: each file is an input and its text in every locale.
//! `UPDATE_GOLDEN=1 cargo test golden` rewrites the text.

use toolfold::goldens::{self, Mode};
use toolfold::{Locale, Phrasebook};

use crate::in_repo;

#[test]
fn every_locale_has_its_text_compiled_and_at_run_time() {
    let mode = if std::env::var_os("UPDATE_GOLDEN").is_some() {
        Mode::Update
    } else {
        Mode::Check
    };
    for folder in ["tests/golden", "tests/golden-terminal"] {
        let compiled = goldens::test(in_repo(folder), Locale::ALL.iter().copied(), mode).unwrap();
        assert!(compiled.passed(), "{compiled}");
        let loaded = goldens::test(
            in_repo(folder),
            Phrasebook::built_in().languages(),
            Mode::Check,
        )
        .unwrap();
        assert!(loaded.passed(), "at run time: {loaded}");
        if folder == "tests/golden" {
            assert_eq!(compiled.unreached, [""; 0], "every form needs a golden");
        }
    }
}
