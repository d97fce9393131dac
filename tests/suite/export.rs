//! Exports. `web/test/export.test.js` parses them with other parsers than the one that makes them.

use serde_json::{Value, json};
use toolfold::export::{self, Settings};
use toolfold::terminal::View;
use toolfold::{Locale, Transcript};

use crate::{tool, turn};

const TOKEN: &str = "ghp_madeUpEXAMPLEmadeUpEXAMPLEmadeUpEXAM";

fn transcript(turns: &[Value]) -> Transcript {
    let mut transcript = Transcript::new(Locale::En);
    turns.iter().for_each(|one| transcript.push_turn(turn(one)));
    transcript
}

fn reply(text: &str) -> Value {
    json!({"blocks": [{"type": "text", "text": text}]})
}

fn markdown(turns: &[Value]) -> String {
    export::markdown(&transcript(turns), &Settings::default())
}

#[test]
fn a_reply_keeps_its_markdown() {
    let source = "## Plan\n\nUse **this**, *that* and `code`, as in [the guide](https://a.example/b).\n\n\
        1. one\n2. two\n   - inner\n\n> quoted\n\n- [x] done\n\n```rust\nlet a = 1;\n```\n\n| a | b |\n|---|--:|\n| 1 | 2 |";
    assert_eq!(markdown(&[reply(source)]).trim_end(), source);
}

#[test]
fn a_reply_s_html_images_and_script_links_do_nothing() {
    for (source, expected) in [
        ("<b onclick=x>hi</b>", r"\<b onclick=x\>hi\</b\>"),
        (
            "![a](https://a.example/p.png)",
            "[a](https://a.example/p.png)",
        ),
        ("[a](javascript:go())", "a (javascript:go())"),
        (
            "See https://a.example/b_c, @ann",
            "See <https://a.example/b_c>, `@ann`",
        ),
        ("```mermaid\nopen", "```\nopen\n```"),
    ] {
        assert_eq!(markdown(&[reply(source)]).trim_end(), expected);
    }
}

#[test]
fn two_masks_on_a_line_are_not_emphasis() {
    let one = reply(&format!("Use \"{TOKEN}\" or \"{TOKEN}\", ***now***"));
    assert_eq!(
        markdown(std::slice::from_ref(&one)).trim_end(),
        r#"Use "\*\*\*" or "\*\*\*", ***now***"#
    );
    let mut view = View::new(Locale::En);
    view.push_turn(turn(&one));
    assert_eq!(
        view.rows(80)[0].line.as_str(),
        "● Use \"***\" or \"***\", now"
    );
}

#[test]
fn no_place_shows_a_secret() {
    let escaped = TOKEN.replace('_', "\\_");
    let turns = [
        json!({"prompt": TOKEN, "status": "failed", "error": TOKEN, "blocks": [
            {"type": "thinking", "text": TOKEN},
            {"type": "text", "text": format!("{escaped} [a](https://a.example/?token={escaped})")},
            {"type": "notice", "text": TOKEN},
            tool("Bash", json!({"command": format!("use {TOKEN}"), "note": TOKEN}), json!({"result": TOKEN})),
            tool("Edit", json!({"file_path": TOKEN, "old_string": "a", "new_string": TOKEN}), json!({"result": "ok"})),
            tool("Read", json!({"file_path": "a"}), json!({"result": TOKEN})),
        ]}),
    ];
    let mut settings = Settings::default();
    settings.is_full = true;
    for write in [export::markdown, export::html] {
        let text = write(&transcript(&turns), &settings);
        assert!(!text.contains("madeUp"), "{text}");
    }
}

#[test]
fn thinking_and_the_files_that_were_read_are_only_in_a_full_export() {
    let turns = [json!({"blocks": [
        {"type": "thinking", "text": "pondering"},
        tool("Read", json!({"file_path": "a.rs"}), json!({"result": "private content"})),
        tool("Read", json!({"file_path": "b.rs"}), json!({"result": {"content": "private content"}})),
    ]})];
    for is_full in [false, true] {
        let mut settings = Settings::default();
        settings.is_full = is_full;
        for write in [export::markdown, export::html] {
            let text = write(&transcript(&turns), &settings);
            assert_eq!(
                ["pondering", "private content"].map(|part| text.contains(part)),
                [is_full; 2]
            );
        }
    }
}

#[test]
fn a_size_limit_drops_detail_before_lines_and_says_so() {
    let one = |index| {
        json!({"prompt": format!("Task {index}"), "blocks": [
            tool("Bash", json!({"command": "make"}), json!({"result": "output line\n".repeat(60)})),
            {"type": "text", "text": "A reply. ".repeat(40)},
        ]})
    };
    let transcript = transcript(&Vec::from_iter((0..20).map(one)));
    let whole = export::markdown(&transcript, &Settings::default());
    let mut seen = Vec::new();
    for most in (200..=whole.len()).rev().step_by(199) {
        let mut settings = Settings::default();
        settings.max_bytes = Some(most);
        let text = export::markdown(&transcript, &settings);
        let count = |part| text.matches(part).count();
        assert!(text.len() <= most, "{most}");
        assert_eq!(count("<details>"), count("</details>"));
        assert_eq!(
            count("Some details were left out"),
            usize::from(text != whole)
        );
        assert_eq!(
            count("Part of the conversation"),
            usize::from(count("Ran a command") < 20 || count("> Task") < 20)
        );
        let has = ["output line", "Bash(", "A reply"].map(|part| count(part) > 0);
        seen.push((has, count("Ran a command") == 20));
    }
    seen.dedup();
    let [all, titles, replies, none] = [
        [true; 3],
        [false, true, true],
        [false, false, true],
        [false; 3],
    ];
    seen.retain(|&stage| stage != (none, true));
    assert_eq!(
        seen,
        [(all, true), (titles, true), (replies, true), (none, false)]
    );
}

#[test]
fn a_reply_loses_nothing_that_a_parser_would_drop_or_misread() {
    for (source, expected) in [
        ("**a *b.***", "**a *b.***"),
        (
            "| a | b |\n|-|-|\n| x | ps | wc |",
            "| a | b |\n|---|---|\n| x | ps \\| wc |",
        ),
        ("* ***Note:*** so", "- ***Note:*** so"),
        (
            "| a | b |\n|-|-|\n| `||` | or |\n# C\n| a | b | c |\n|-|-|-|",
            "| a | b |\n|---|---|\n| <code>\\|\\|</code> | or |\n\n# C\n\n| a | b | c |\n|---|---|---|",
        ),
        (
            "```python:src/a.py\nx\n```",
            "`python:src/a.py`\n\n```python\nx\n```",
        ),
        ("[WARN]: disk-full", r"\[WARN\]: disk-full"),
        ("a\n\n***\n\n***\"b\"***", "a\n\n___\n\n***\"b\"***"),
        (&format!("**{TOKEN}**"), r"**\*\*\***"),
        (
            "https://a.example/__init__.py (https://a.example/B_(c))",
            "<https://a.example/__init__.py> (<https://a.example/B_(c)>)",
        ),
        ("https://a.example/日本", "`https://a.example/`日本"),
        ("**PR #12**を*a*_b_", "**PR `#12`**<!---->を*a*<!---->*b*"),
        (
            "| a | b |\n|-|-|\n| `c | d` | e |",
            "| a | b |\n|---|---|\n| <code>c \\| d</code> | e |",
        ),
        (
            "a\rb\n```make\nall:\n\tcc\n```",
            "a  \nb\n\n```make\nall:\n\tcc\n```",
        ),
    ] {
        assert_eq!(markdown(&[reply(source)]).trim_end(), expected);
    }
}

#[test]
fn a_diff_keeps_its_tabs_and_a_waiting_call_no_secret() {
    let text = markdown(&[json!({"blocks": [
        tool("Edit", json!({"file_path": "Makefile", "old_string": "    cc", "new_string": "\tcc\nAPI_KEY\t= madeUp123"}), json!({})),
        tool("Bash", json!({"command": "API_KEY=madeUp123; use $API_KEY", "password": "madeUp 123"}), json!({"outcome": "waiting"})),
        tool("Bash", json!({"command": "env"}), json!({"result": "API_KEY:\tmadeUp123"})),
    ]})]);
    assert!(
        text.contains("-    cc\n+\tcc") && !text.contains("madeUp"),
        "{text}"
    );
}
