//! `phrases import`: what the drafts say of a tool's calls.

use serde_json::{Value, json};
use toolfold::__private::import::{Draft, draft};
use toolfold::{Call, Phrasebook, Status, summarize};

/// A tool with these required text arguments. A key that ends in `[]` is a list, and one that ends in `?` is optional.
fn tool(name: &str, arguments: &[&str]) -> Value {
    let (mut properties, mut required) = (json!({}), Vec::new());
    for argument in arguments {
        let key = argument.trim_end_matches(['[', ']', '?']);
        let kind = if argument.ends_with(']') {
            "array"
        } else {
            "string"
        };
        properties[key] = json!({"type": kind});
        required.extend((!argument.ends_with('?')).then_some(key));
    }
    json!({"name": name, "inputSchema": {"properties": properties, "required": required}})
}

fn with(mut tool: Value, key: &str, value: Value) -> Value {
    tool[key] = value;
    tool
}

fn imported(tools: &[Value]) -> Draft {
    draft(
        json!(tools).to_string().as_bytes(),
        "tools.json",
        &Default::default(),
    )
    .unwrap()
}

/// Holds each tool's calls against their line.
fn assert_lines(draft: &Draft, rows: &[(&str, &[Value], &str)]) {
    let book = Phrasebook::extended("phrases", &draft.phrases).unwrap();
    let english = book.find("en").unwrap();
    for (name, inputs, line) in rows {
        let call = |input: &Value| {
            Call::new(*name)
                .with_input(input.to_string())
                .with_status(Status::Succeeded)
        };
        let calls: Vec<_> = inputs.iter().map(call).collect();
        assert_eq!(summarize(&calls, &english).label(), *line, "{name}");
    }
}

#[test]
fn a_target_names_the_object_and_never_what_most_tools_share() {
    let draft = imported(&[
        tool("create_branch", &["project_id", "name?"]),
        tool("delete_branch", &["project_id", "branch_id"]),
        tool("rename_project", &["project_id", "name"]),
        tool("create_policy", &["project_id", "table_id"]),
        tool("get_edge_function", &["project_id", "function_slug"]),
        tool("create_note", &["note", "api_key"]),
        tool("archive_records", &["record_ids[]"]),
        tool("search_manuals", &["query"]),
    ]);
    let qa = json!({"project_id": "abcdproj", "name": "qa"});
    let function = |project| json!({"project_id": project, "function_slug": "mail"});
    assert_lines(
        &draft,
        &[
            (
                "create_branch",
                std::slice::from_ref(&qa),
                "Created branch qa",
            ),
            (
                "create_branch",
                &[json!({"project_id": "abcdproj"})],
                "Created a branch",
            ),
            (
                "delete_branch",
                &[json!({"branch_id": "a"}), json!({"branch_id": "b"})],
                "Deleted 2 branches",
            ),
            (
                "rename_project",
                &[qa.clone(), qa.clone()],
                "Renamed projects 2 times",
            ),
            (
                "create_policy",
                &[json!({"table_id": "t"}), json!({"table_id": "t"})],
                "Created 2 policies",
            ),
            (
                "get_edge_function",
                &[function("a"), function("a")],
                "Looked up edge function mail",
            ),
            (
                "get_edge_function",
                &[function("a"), function("b")],
                "Looked up 2 edge functions",
            ),
            (
                "create_note",
                &[json!({"note": "Long private text"})],
                "Created a note",
            ),
            (
                "archive_records",
                &[json!({"record_ids": [1, 2, 3]})],
                "Archived 3 records",
            ),
            (
                "search_manuals",
                &[json!({"query": "fuse"})],
                "Searched manuals for fuse",
            ),
        ],
    );
    assert!(
        draft.phrases["en/summary.ftl"]
            .contains("# $name is the branch, from the argument `name`.\ncreate-branch")
    );
}

#[test]
fn a_bare_id_or_path_names_the_object_only_where_nothing_else_can_be_meant() {
    let mut described = tool("update_booking", &["id", "seat"]);
    described["inputSchema"]["properties"]["id"]["description"] = json!("The ID of the booking");
    let draft = imported(&[
        tool("delete_paragraph", &["filename", "index"]),
        tool("create_worksheet", &["path", "sheet_name"]),
        tool("upload_image", &["path"]),
        tool("remove_label", &["number", "label"]),
        tool("reset_password", &["id"]),
        tool("delete_hotel", &["id"]),
        tool("update_list_position", &["list_id", "position"]),
        described,
    ]);
    let any = &[json!({"filename": "a.md", "path": "b.png", "number": 3, "label": "bug", "id": 7})];
    assert_lines(
        &draft,
        &[
            ("delete_paragraph", any, "Deleted a paragraph"),
            ("create_worksheet", any, "Created a worksheet"),
            ("upload_image", any, "Uploaded image b.png"),
            ("remove_label", any, "Removed label bug"),
            ("reset_password", any, "Reset a password"),
            (
                "update_list_position",
                &[json!({"position": "top"})],
                "Updated a list position",
            ),
            ("delete_hotel", any, "Deleted hotel 7"),
            ("update_booking", any, "Updated booking 7"),
        ],
    );
}

#[test]
fn a_name_or_a_title_gives_a_verb_and_its_object() {
    let draft = imported(&[
        tool("crm_list_companies", &[]),
        tool("crm_get_balance", &[]),
        tool("runSQLQuery", &["sql"]),
        tool("invoice_cancel", &["invoice_id"]),
        tool("createUser", &["email"]),
        tool("submit_order", &["cart"]),
        with(
            tool("generate_typescript_types", &[]),
            "title",
            json!("Generate TypeScript types"),
        ),
        with(
            tool("acme_7", &["room"]),
            "annotations",
            json!({"title": "Book a Hotel Room"}),
        ),
    ]);
    let any = &[json!({"invoice_id": 7, "room": "12b"})];
    assert_lines(
        &draft,
        &[
            ("crm_list_companies", any, "Listed companies"),
            ("crm_get_balance", any, "Looked up the balance"),
            ("runSQLQuery", any, "Ran an SQL query"),
            ("invoice_cancel", any, "Cancelled invoice 7"),
            ("createUser", any, "Created a user"),
            ("submit_order", any, "Submitted an order"),
            (
                "generate_typescript_types",
                any,
                "Generated TypeScript types",
            ),
            ("acme_7", any, "Booked hotel room 12b"),
        ],
    );
}

#[test]
fn what_is_not_settled_is_only_used_and_is_marked_for_review() {
    let mut chooses = tool("update_node", &["operation"]);
    chooses["inputSchema"]["properties"]["operation"]["enum"] = json!(["drain", "delete"]);
    let mut switches = tool("watch_card", &["card_id", "subscribed"]);
    switches["inputSchema"]["properties"]["subscribed"]["type"] = json!("boolean");
    let mut rejects = tool("approve_deployment", &["status"]);
    rejects["inputSchema"]["properties"]["status"]["enum"] = json!(["approved", "rejected"]);
    let tools = [
        rejects,
        switches,
        tool("kubectl_delete", &["name"]),
        tool("kubectl_get", &["name"]),
        tool("create_or_update_page", &["title"]),
        tool("can_delete_user", &["user_id"]),
        tool("can_add_user", &["user_id"]),
        tool("build_status", &[]),
        tool("deploy_status", &["id"]),
        tool("delete_tables", &["dry_run?"]),
        tool("odd{name}", &[]),
        with(
            tool("get_ticket", &[]),
            "annotations",
            json!({"destructiveHint": true}),
        ),
        with(
            tool("remove_pod", &[]),
            "annotations",
            json!({"readOnlyHint": true}),
        ),
        chooses,
    ];
    let draft = imported(&tools);
    assert_eq!(
        draft.phrases["en/summary.ftl"]
            .matches("# (review)")
            .count(),
        tools.len()
    );
    for tool in &tools {
        let name = tool["name"].as_str().unwrap();
        assert!(
            draft.report.contains(&format!("\n  {name}: ")),
            "{}",
            draft.report
        );
        assert_lines(
            &draft,
            &[(
                name,
                &[json!({}), json!({})],
                &format!("Used {name} 2 times"),
            )],
        );
    }
}

#[test]
fn the_report_names_the_bucket_that_has_words_for_a_tool() {
    let draft = imported(&[tool("read_file", &["path"]), tool("update_issue", &["id"])]);
    assert!(
        draft.report.contains("have no draft:\n  read_file: read\n"),
        "{}",
        draft.report
    );
    assert!(
        draft
            .report
            .ends_with("unless you delete them:\n  update_issue: issue-update"),
        "{}",
        draft.report
    );
    assert_eq!(
        draft.goldens.keys().collect::<Vec<_>>(),
        ["update-issue.yaml"]
    );
}

#[test]
fn a_draft_asks_for_approval_and_labels_the_arguments() {
    let draft = imported(&[
        tool("book_flight", &["flightId", "seat.row", "traveller_name"]),
        tool("ping", &[]),
    ]);
    let english = &draft.phrases["en/summary.ftl"];
    let asked = "    .title-waiting = Book flight { $name }?\n    .arg-flight-id = Flight ID\n    .arg-traveller-name = Traveller name\n";
    assert!(
        english.contains(asked) && english.contains("= Use ping?"),
        "{english}"
    );
}
