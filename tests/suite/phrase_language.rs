//! What the phrase language accepts and refuses. `tests/ui/` has the diagnostics in full.

use toolfold::{Call, Phrasebook, summarize};

toolfold::grammar! { mod features { phrases: "tests/compat/v1/phrases", locales: ["en", "pl"] } }

/// Each fault's first line and place.
fn faults(files: &[(&str, &str)]) -> Vec<String> {
    let text = Phrasebook::extended("d", files.iter().copied())
        .err()
        .map(|error| error.to_string())
        .unwrap_or_default();
    let lines: Vec<_> = text.lines().collect();
    lines
        .windows(2)
        .filter_map(|pair| {
            Some(format!(
                "{} at {}",
                pair[0].strip_prefix("error: ")?,
                pair[1].split("--> ").nth(1)?
            ))
        })
        .collect()
}

#[test]
fn each_mistake_gives_one_fault_at_its_place() {
    for (path, text, fault) in [
        (
            "en/a.ftl",
            "read =\n  .past-single = read { $name\n  .past-count = x { $count }",
            "invalid Fluent: Expected a token starting with \"}\" at d/en/a.ftl:3:3",
        ),
        (
            "en/a.ftl",
            "read =\n  .past-count = { $count ->\n    [one] a\n    [other] b\n  }",
            "invalid Fluent: The select expression must have a default variant at d/en/a.ftl:5:3",
        ),
        (
            "en/a.ftl",
            "read =\n  .past-single = read $name",
            "this variable would be shown as written at d/en/a.ftl:2:23",
        ),
        (
            "en/a.ftl",
            "read =\n  .past-single = read { name }",
            "unknown reference `name` at d/en/a.ftl:2:25",
        ),
        (
            "en/a.ftl",
            "read =\n  past-single = read it",
            "the bucket `read` has text outside its forms at d/en/a.ftl:1:1",
        ),
        (
            "en/a.ftl",
            "line-empty = a\n  b",
            "a phrase must be one line at d/en/a.ftl:1:14",
        ),
        (
            "en/a.ftl",
            "line-empty = { \"\\u001b\" }",
            "a phrase can't hold the control character U+001B at d/en/a.ftl:1:17",
        ),
        (
            "en/a.ftl",
            "line-empty = a\nline-empty = b",
            "`line-empty` is defined twice at d/en/a.ftl:2:1",
        ),
        (
            "en/a.ftl",
            "line-more = { DATETIME($count) }",
            "the function `DATETIME()` is not supported at d/en/a.ftl:1:15",
        ),
        (
            "en/a.ftl",
            "line-more = { $count ->\n [1.5] a\n *[other] { $count }\n }",
            "this language has no plural category `1.5` at d/en/a.ftl:2:3",
        ),
        (
            "en/a.ftl",
            "-t = { $case ->\n *[a] a\n }\nline-empty = { -t(csae: \"a\") }",
            "unknown term argument `csae` at d/en/a.ftl:4:19",
        ),
        (
            "en/a.ftl",
            "-t = { $count }\nline-more = { -t }",
            "the term is not given this variable at d/en/a.ftl:1:8",
        ),
        (
            "en/a.ftl",
            "-unused = { -gone }",
            "unknown reference `-gone` at d/en/a.ftl:1:13",
        ),
        (
            "en/a.ftl",
            "line-empty = { \"\\u00eé\" }",
            "this escape is too short at d/en/a.ftl:1:17",
        ),
        (
            "portuguese/a.ftl",
            "",
            "the folder `portuguese` is no language tag at d/portuguese/a.ftl:1:1",
        ),
        (
            "summary.ftl",
            "",
            "this file is in no locale's folder at d/summary.ftl:1:1",
        ),
        (
            "buckets.yml",
            "",
            "this file would not be read at d/buckets.yml:1:1",
        ),
        (
            "buckets.yaml",
            "version: 2",
            "unknown format version 2 at d/buckets.yaml:1:1",
        ),
        (
            "buckets.yaml",
            "partial: [dee]",
            "unknown locale `dee` at d/buckets.yaml:1:11",
        ),
        (
            "buckets.yaml",
            "buckets:\n  mine:\n    tools: [x]",
            "the bucket `mine` has no English phrases at d/buckets.yaml:2:3",
        ),
        (
            "buckets.yaml",
            "buckets:\n  mine:\n    count: targets",
            "`mine` has no argument to take its target from at d/buckets.yaml:2:3",
        ),
        (
            "buckets.yaml",
            "buckets:\n  read:\n    tools: [\"*_read\"]",
            "`*_read` is no tool name or prefix at d/buckets.yaml:3:14",
        ),
    ] {
        assert_eq!(faults(&[(path, text)]), [fault]);
    }
}

#[test]
fn what_could_exhaust_the_compiler_is_refused() {
    let laughs: String = (0..12)
        .map(|level| {
            format!(
                "-t{level} = {}\n",
                format!("{{ -t{} }}", level + 1).repeat(9)
            )
        })
        .collect();
    let laughs = format!("{laughs}-t12 = ha\nline-empty = {{ -t0 }}");
    assert!(
        faults(&[("en/a.ftl", &laughs)])
            .iter()
            .any(|fault| fault.starts_with("`line-empty` grows too large"))
    );
    assert!(
        faults(&[("en/a.ftl", &format!("a = {}", "{".repeat(100_000)))])[0]
            .starts_with("brackets nest")
    );
    let error = Phrasebook::extended("d", [("en/a.ftl", b"line-empty = caf\xe9")]).unwrap_err();
    assert!(error.to_string().contains("not UTF-8"));
}

#[test]
fn french_needs_no_many_and_a_byte_order_mark_and_crlf_are_fine() {
    let french = "\u{feff}read =\r\n  .past-count = { $count ->\r\n    [one] un fichier\r\n   *[other] { $count } fichiers\r\n  }\r\n";
    assert_eq!(
        faults(&[
            ("fr/a.ftl", french),
            ("buckets.yaml", "\u{feff}version: 1\r\n")
        ]),
        [""; 0]
    );
}

#[test]
fn terms_references_and_nested_selectors_work_compiled_and_at_run_time() {
    let book = crate::compat::version_1();
    let cases: [(&[&str], &str); 5] = [
        (&["7"], "Closed the ticket 7"),
        (&["all"], "Closed every ticket"),
        (&["1", "2"], "Closed a pair of tickets"),
        (&["1", "2", "3"], "Closed 3 tickets {as it asked}"),
        (&[""], "Closed a ticket"),
    ];
    for (ids, label) in cases {
        let calls: Vec<_> = ids
            .iter()
            .map(|&id| Call::new("close_ticket").with_arg("id", id))
            .collect();
        assert_eq!(summarize(&calls, features::Locale::En).label(), label);
        assert_eq!(summarize(&calls, book.find("en").unwrap()).label(), label);
    }
}

#[test]
fn an_extension_s_tool_names_win() {
    assert_eq!(features::Bucket::of_tool("pdf"), features::Bucket::Ticket);
    assert_eq!(
        features::Bucket::of_tool("task_create"),
        features::Bucket::Ticket
    );
    assert_eq!(
        toolfold::Bucket::of_tool("task_create"),
        toolfold::Bucket::Todo
    );
}
