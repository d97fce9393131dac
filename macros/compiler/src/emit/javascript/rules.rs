//! The rules as one object, in the shape of `Rules` in the runtime's `grammar/rules.ts`. What is empty is left out.

use toolfold_rules::{
    Argument, Bucket, Class, Command, Condition, List, Named, Place, Program, Reads, Rules, Show,
    Signs, Text, Tool, WordList,
};

use super::syntax::{array, object, string, strings};

pub(super) fn table(rules: &Rules) -> String {
    let commands = &rules.commands;
    let arguments = Argument::ALL.iter().zip(rules.arguments.iter());
    let wrappers: Vec<_> = commands
        .wrappers
        .iter()
        .map(|words| words.join(" "))
        .collect();
    let (classes, tools) = tools(rules);
    let mut valued_flags = Grouped::default();
    for (program, flags) in commands.values.iter() {
        valued_flags.add(program.to_string(), flags.join(" "));
    }
    object([
        (
            "modules",
            format!("{{{}}}", needed_modules(rules).join(", ")),
        ),
        ("classes", classes),
        ("tools", tools),
        (
            "buckets",
            object(
                rules
                    .buckets
                    .iter()
                    .filter(|rule| !rule.is_left_out)
                    .map(|rule| (&rule.name, bucket(rule, rules))),
            ),
        ),
        (
            "arguments",
            object(arguments.map(|(argument, own)| (argument.name(), places(own)))),
        ),
        (
            "views",
            object(
                rules
                    .views
                    .iter()
                    .map(|(tool, view)| (tool, string(view.name()))),
            ),
        ),
        (
            "programs",
            object(
                rules
                    .programs
                    .iter()
                    .map(|rule| (&rule.name, program(rule, rules))),
            ),
        ),
        ("commands", known_commands(rules)),
        (
            "words",
            object(
                WordList::ALL
                    .iter()
                    .filter(|&&list| !rules.words(list).is_empty())
                    .map(|&list| (list.name(), strings(rules.words(list)))),
            ),
        ),
        ("silent", words(&commands.silent)),
        ("idle", words(&commands.idle)),
        ("wrappers", string(&wrappers.join("|"))),
        (
            "valuedFlags",
            object(
                valued_flags
                    .0
                    .iter()
                    .map(|(program, flags)| (program, string(&flags.join(" ")))),
            ),
        ),
    ])
}

/// The runtime's modules that some call can reach. A bundle leaves the others out.
pub(super) fn needed_modules(rules: &Rules) -> Vec<&'static str> {
    let has = |name| {
        rules
            .buckets
            .iter()
            .any(|bucket| bucket.name == name && !bucket.is_left_out)
    };
    let by_bucket = [("command", "shell"), ("edit", "files")].into_iter();
    by_bucket
        .filter_map(|(bucket, module)| has(bucket).then_some(module))
        .collect()
}

/// Items under what they have in common, in the order of first sight.
struct Grouped<K>(Vec<(K, Vec<String>)>);

impl<K> Default for Grouped<K> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: PartialEq> Grouped<K> {
    fn add(&mut self, key: K, item: String) {
        match self.0.iter_mut().find(|(known, _)| *known == key) {
            Some((_, items)) => items.push(item),
            None => self.0.push((key, vec![item])),
        }
    }
}

/// The distinct classes, and a line for each entry with the index of its class, the highest in rank first.
fn tools(rules: &Rules) -> (String, String) {
    let mut ranked: Vec<_> = rules.tools.iter().chain(rules.wildcards.iter()).collect();
    ranked.sort_by_key(|tool| tool.rank());
    let (mut classes, mut lines) = (Vec::new(), Vec::new());
    for tool in ranked.into_iter().rev() {
        let class = tool_class(tool, rules);
        let index = classes
            .iter()
            .position(|known| *known == class)
            .unwrap_or(classes.len());
        if index == classes.len() {
            classes.push(class);
        }
        let server = match (tool.has_any_server, tool.names_server) {
            (true, _) => "*",
            (_, true) => "_",
            _ => "",
        };
        let star = if tool.is_prefix { "*" } else { "" };
        lines.push(format!("{index} {server}{}{star}", tool.key));
    }
    (array(classes), string(&lines.join("\n")))
}

fn tool_class(tool: &Tool, rules: &Rules) -> String {
    let name = |bucket: usize| &*rules.buckets[bucket].name;
    let (kind, bucket) = match tool.class {
        Class::Bucket(bucket) => ("bucket", name(bucket)),
        Class::FollowUp(bucket) => ("followUp", name(bucket)),
        Class::Message(bucket) => ("message", name(bucket)),
        Class::Write => ("write", "edit"),
        Class::Edit => ("edit", "edit"),
        Class::Patch => ("patch", "edit"),
    };
    optional_fields([
        ("kind", Some(string(kind))),
        ("bucket", Some(string(bucket))),
        (
            "when",
            (!tool.when.is_empty()).then(|| array(tool.when.iter().map(condition))),
        ),
    ])
}

fn condition(condition: &Condition) -> String {
    array([
        places(&condition.places),
        strings(&*condition.values),
        u8::from(condition.is_loose).to_string(),
    ])
}

fn failure_rules(any: &[List<Condition>]) -> String {
    array(any.iter().map(|all| array(all.iter().map(condition))))
}

fn places(places: &[Place]) -> String {
    array(places.iter().map(|place| {
        match (&*place.path, place.is_in_result) {
            ([key], false) => string(key),
            (path, is_in_result) => array(
                [u8::from(is_in_result).to_string()]
                    .into_iter()
                    .chain(path.iter().map(|step| string(step))),
            ),
        }
    }))
}

fn bucket(rule: &Bucket, rules: &Rules) -> String {
    let values = array(rule.values.iter().map(|value| {
        optional_fields([
            ("type", Some(string(value.kind.name()))),
            ("from", Some(places(&value.from))),
            ("show", Some(string(value.show.name()))),
            ("max", value.max.map(|max| max.to_string())),
            ("isRequired", value.is_required.then(|| "1".to_owned())),
        ])
    }));
    optional_fields([
        ("count", Some(string(rule.count.name()))),
        (
            "show",
            (rule.show != Show::Nothing).then(|| string(rule.show.name())),
        ),
        ("from", (!rule.from.is_empty()).then(|| places(&rule.from))),
        (
            "scope",
            (!rule.scope.is_empty()).then(|| places(&rule.scope)),
        ),
        ("max", rule.max.map(|max| max.to_string())),
        (
            "default",
            (!rule.default.is_empty()).then(|| string(&rule.default)),
        ),
        ("values", (!rule.values.is_empty()).then_some(values)),
        ("fails", rule.fails.as_deref().map(failure_rules)),
        (
            "alsoFails",
            (!rule.also_fails.is_empty()).then(|| failure_rules(&rule.also_fails)),
        ),
        ("isOwn", rule.is_own.then(|| "1".to_owned())),
        ("onlyRuns", rule.only_runs.then(|| "1".to_owned())),
        ("onlyReads", rule.only_reads.then(|| "1".to_owned())),
        (
            "hasForeignText",
            rule.has_foreign_text.then(|| "1".to_owned()),
        ),
        ("signs", signs(&rule.signs)),
        ("isShort", rule.is_short.then(|| "1".to_owned())),
        (
            "isPreciseOnly",
            rule.is_precise_only.then(|| "1".to_owned()),
        ),
        (
            "fallback",
            rule.fallback
                .map(|bucket| string(&rules.buckets[bucket].name)),
        ),
    ])
}

fn signs(signs: &Signs) -> Option<String> {
    let lists = [
        ("done", &signs.done),
        ("failed", &signs.failed),
        ("unchanged", &signs.unchanged),
        ("ignore", &signs.ignore),
    ];
    let has_any = lists.iter().any(|(_, list)| !list.is_empty());
    has_any.then(|| object(lists.map(|(key, list)| (key, strings(&**list)))))
}

fn program(rule: &Program, rules: &Rules) -> String {
    let flags = |flags: &[Text]| (!flags.is_empty()).then(|| words(flags));
    let one = || "1".to_owned();
    optional_fields([
        (
            "reads",
            (rule.reads != Reads::Other).then(|| string(rule.reads.name())),
        ),
        (
            "bucket",
            rule.bucket
                .map(|bucket| string(&rules.buckets[bucket].name)),
        ),
        ("deny", flags(&rule.deny)),
        ("allow", rule.allow.as_deref().map(words)),
        ("needs", flags(&rule.needs)),
        ("values", flags(&rule.values)),
        ("expressions", flags(&rule.expressions)),
        ("noPattern", flags(&rule.no_pattern)),
        (
            "maxOperands",
            rule.max_operands.map(|most| most.to_string()),
        ),
        ("script", rule.script.then(one)),
        ("pattern", rule.pattern.then(one)),
        ("answers", rule.answers.then(one)),
    ])
}

fn known_commands(rules: &Rules) -> String {
    let mut groups = Grouped::default();
    for Command {
        words,
        flags,
        is_whole,
        is_companion,
        layer,
        bucket,
    } in rules.commands.known.iter()
    {
        let all: Vec<_> = words
            .iter()
            .chain(flags.iter())
            .map(AsRef::as_ref)
            .chain(is_whole.then_some("$"))
            .collect();
        groups.add((*bucket, *layer, *is_companion), all.join(" "));
    }
    array(
        groups
            .0
            .into_iter()
            .map(|((bucket, layer, is_companion), commands)| {
                array([
                    string(&rules.buckets[bucket].name),
                    layer.to_string(),
                    u8::from(is_companion).to_string(),
                    string(&commands.join("|")),
                ])
            }),
    )
}

fn words(words: &[Text]) -> String {
    string(&words.join(" "))
}

fn optional_fields<const N: usize>(fields: [(&str, Option<String>); N]) -> String {
    object(
        fields
            .into_iter()
            .filter_map(|(key, value)| Some((key, value?))),
    )
}
