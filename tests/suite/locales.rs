//! Matching a locale, and falling back from one.

use toolfold::{Call, Locale, Phrasebook, summarize};

#[test]
fn matching_takes_what_people_and_systems_write() {
    for (written, tag) in [
        ("zh_CN.UTF-8", "zh"),
        ("zh-TW", "zh-Hant"),
        ("zh_HK", "zh-Hant"),
        ("zh-Hans-TW", "zh"),
        ("ZH-hant", "zh-Hant"),
        ("pt_BR", "pt"),
        ("de_AT@euro", "de"),
        ("C", "en"),
        ("C.UTF-8", "en"),
        ("POSIX", "en"),
        ("en-US-u-nu-latn", "en"),
        ("es-419", "es"),
        ("sr_RS@latin, fr", "fr"),
        ("xx:ja:en", "ja"),
        ("fr-CH;q=0.8, ko;q=0.9, de;q=0", "ko"),
        ("ru-Latn, tr", "tr"),
        ("ru-Latn", "ru"),
    ] {
        assert_eq!(
            Locale::find(written).map(Locale::tag),
            Some(tag),
            "{written}"
        );
    }
    for written in ["", "xx", "*", "de;q=0", "-", "é"] {
        assert_eq!(Locale::find(written), None, "{written}");
    }
}

#[test]
fn regional_and_partial_locales_fall_back_message_by_message() {
    let book = Phrasebook::extended(
        "dir",
        [
            ("buckets.yaml", "partial: [sl, yi, sr, sr-Latn]"),
            (
                "en-GB/a.ftl",
                "image-analyze =\n .past-count = analysed { $count } of them",
            ),
            (
                "es-419/a.ftl",
                "todo =\n .past-count = actualizó los pendientes",
            ),
            ("zh-TW/a.ftl", "todo =\n .past-count = 更新了代辦"),
            ("sl/a.ftl", "todo =\n .past-count = posodobljena opravila"),
            ("yi/a.ftl", ""),
            ("sr/a.ftl", ""),
            ("sr-Latn/a.ftl", ""),
        ],
    )
    .unwrap();
    let label = |wish, tool, calls| {
        summarize(&vec![Call::new(tool); calls], book.find(wish).unwrap()).to_string()
    };
    assert_eq!(label("en_GB", "view_image", 2), "Analysed 2 of them");
    assert_eq!(label("en_GB", "bash", 1), "Ran a command");
    assert_eq!(label("en_US", "view_image", 2), "Analyzed 2 images");
    assert_eq!(label("es-MX", "todo_write", 1), "Actualizó los pendientes");
    assert_eq!(label("es-ES", "todo_write", 1), "Actualizó las tareas");
    assert_eq!(label("zh-TW", "bash", 1), "執行了 1 個指令");
    assert_eq!(label("sl", "todo_write", 1), "Posodobljena opravila");
    assert_eq!(label("sl", "bash", 22), "Ran 22 commands");
    assert_eq!(book.find("sr_RS@latin").unwrap().tag(), "sr-Latn");
    assert_eq!(book.find("sr_RS").unwrap().tag(), "sr");
    assert!(book.find("iw").unwrap().is_right_to_left());
}

#[test]
fn capitals_follow_the_locale_and_spare_names() {
    let read = [Call::new("read").with_arg("path", "index.ts")];
    assert_eq!(summarize(&read, Locale::De).label(), "index.ts gelesen");
    assert_eq!(summarize(&read, Locale::Tr).label(), "index.ts okundu");
    assert_eq!(
        summarize(&[Call::new("web_search")], Locale::Tr).label(),
        "İnternette arama yapıldı"
    );
}

#[test]
fn the_pseudo_locale_changes_words_and_leaves_names() {
    let pseudo = Phrasebook::built_in().find("en-XA").unwrap();
    assert_eq!(
        summarize(&[Call::new("read").with_arg("path", "a.rs")], pseudo).label(),
        "Ŕééååđ a.rs"
    );
}
