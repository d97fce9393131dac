//! What `buckets.yaml` means, layer upon layer.

use std::collections::BTreeMap;

use toolfold_rules::{
    Argument, Bucket, Class, Count, Importance, List, Named, Program, Reads, Rules, Show, Text, Tool, View,
    tool_key,
};

use crate::diagnostic::Report;
use crate::source::{File, Place};
use crate::yaml::{self, Node, Word};

const FORMAT_VERSION: u32 = 1;

#[derive(Default)]
pub(crate) struct Schema<'a> {
    pub buckets: Vec<(Bucket, Place<'a>)>,
    pub partial: Vec<Word<'a>>,
    /// A file could not be read as meant, so what the Fluent files should hold is in doubt.
    pub in_doubt: bool,
    /// By key and whether it is a prefix.
    tools: BTreeMap<(String, bool), (Tool, Place<'a>)>,
    arguments: BTreeMap<Argument, List<Text>>,
    views: BTreeMap<String, View>,
    programs: BTreeMap<String, Program>,
    layer: u8,
}

impl<'a> Schema<'a> {
    pub fn extend(&mut self, file: &'a File, layer: u8, report: &mut Report) {
        self.layer = layer;
        let Some(root) = yaml::parse(file, report) else {
            self.in_doubt = true;
            return;
        };
        let known = ["version", "buckets", "writers", "arguments", "views", "shell", "partial"];
        for (field, node) in root.fields(&known, report) {
            match field {
                "version" => check_version(node, report),
                "partial" => self.partial.extend(node.words(report)),
                _ => {
                    for (key, node) in node.entries(report) {
                        self.entry(field, key, node, report);
                    }
                }
            }
        }
    }

    fn entry(&mut self, section: &str, key: Word<'a>, node: Node<'a>, report: &mut Report) {
        match section {
            "buckets" => self.bucket(key, node, report),
            "writers" => match writer(&key.text) {
                Some(class) => self.claim(node, class, report),
                None => drop(report.unknown(key.place, "writer", &key.text, &WRITERS.map(|writer| writer.0))),
            },
            "arguments" => {
                if let Some(argument) = key.named("argument", report) {
                    prepend(self.arguments.entry(argument).or_default(), node, report);
                }
            }
            "views" => {
                if let Some(view) = key.named("view", report) {
                    self.views.extend(node.words(report).iter().map(|tool| (tool_key(&tool.text), view)));
                }
            }
            _ => drop(self.programs.insert(key.text.clone(), program(key.text, node, report))),
        }
    }

    fn bucket(&mut self, name: Word<'a>, node: Node<'a>, report: &mut Report) {
        let existing = self.buckets.iter().position(|(bucket, _)| bucket.name == name.text);
        if existing.is_none() && !self.is_free_name(&name, report) {
            self.in_doubt = true;
            return;
        }
        let index = existing.unwrap_or(self.buckets.len());
        if existing.is_none() {
            self.buckets.push((new_bucket(name.text.clone()), name.place));
        }
        let mut bucket = self.buckets[index].0.clone();
        let errors_before = report.errors_raised;
        let mut claims = Vec::new();
        let mut count = existing.map(|_| bucket.count);
        let known = ["tools", "follow-ups", "messages", "target", "count", "entries", "importance"];
        for (field, node) in node.fields(&known, report) {
            match field {
                "tools" => claims.push((node, Class::Bucket(index))),
                "follow-ups" => claims.push((node, Class::FollowUp(index))),
                "messages" => claims.push((node, Class::Message(index))),
                "target" => target(&mut bucket, node, report),
                "count" => count = node.choice(report),
                "entries" => prepend(&mut bucket.from, node, report),
                _ => bucket.importance = node.choice(report).unwrap_or(bucket.importance),
            }
        }
        let has_target = bucket.show != Show::Nothing;
        bucket.count = count.unwrap_or(match (has_target, bucket.from.is_empty()) {
            (true, _) => Count::Targets,
            (false, false) => Count::Entries,
            (false, true) => Count::Calls,
        });
        if report.errors_raised > errors_before {
            self.in_doubt = true;
        } else if let Some((fault, mend)) = inconsistency(&bucket) {
            report.error(name.place, format!("`{}` {fault}", name.text), mend);
            self.in_doubt = true;
        }
        self.buckets[index].0 = bucket;
        for (node, class) in claims {
            self.claim(node, class, report);
        }
    }

    /// A bucket's name becomes a Fluent message, a Rust variant and part of function names.
    fn is_free_name(&self, name: &Word<'_>, report: &mut Report) -> bool {
        let is_word = |word: &str| {
            !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit())
        };
        let starts_well = name.text.starts_with(|c: char| c.is_ascii_lowercase());
        if !starts_well || !name.text.split(['-', '_']).all(is_word) || name.text == "self" {
            let help = "use small ASCII letters, digits and hyphens, like `web-search`; `self` is taken";
            report.error(name.place, format!("`{}` can't name a bucket", name.text), help);
            return false;
        }
        let twin = self.buckets.iter().find(|(bucket, _)| tool_key(&bucket.name) == tool_key(&name.text));
        if let Some((twin, _)) = twin {
            let help = format!("write `{}` to extend that bucket, or choose another name", twin.name);
            report.error(name.place, format!("`{}` is too like `{}`", name.text, twin.name), help);
        }
        twin.is_none()
    }

    fn claim(&mut self, tools: Node<'a>, class: Class, report: &mut Report) {
        for Word { text, place } in tools.words(report) {
            let stem = text.strip_suffix('*');
            let key = tool_key(stem.unwrap_or(&text));
            if key.is_empty() || key.contains('*') {
                let help = "write a whole name, or its first words and one `*`, like `todo_*`";
                report.error(place, format!("`{text}` is no tool name or prefix"), help);
                continue;
            }
            let slot = (key.clone(), stem.is_some());
            match self.tools.get(&slot) {
                Some((first, at)) if first.layer == self.layer && first.class != class => {
                    let help =
                        format!("it is also at {at}; case, `_` and `-` make no difference. Remove one");
                    report.error(place, format!("the tool `{text}` is claimed twice"), help);
                }
                _ => {
                    drop(self.tools.insert(slot, (Tool { key: key.into(), layer: self.layer, class }, place)))
                }
            }
        }
    }

    /// The rules, but for the locales.
    pub fn rules(&self) -> Rules {
        let tools = |is_prefix| {
            let of_kind = self.tools.iter().filter(|(slot, _)| slot.1 == is_prefix);
            let mut tools: Vec<_> = of_kind.map(|(_, (tool, _))| tool.clone()).collect();
            tools.sort_by_key(|tool| tool.key.len());
            tools.into()
        };
        Rules {
            tools: tools(false),
            prefixes: tools(true),
            buckets: self.buckets.iter().map(|(bucket, _)| bucket.clone()).collect(),
            arguments: Argument::ALL
                .iter()
                .map(|key| self.arguments.get(key).cloned().unwrap_or_default())
                .collect(),
            views: self.views.iter().map(|(tool, view)| (tool.clone().into(), *view)).collect(),
            programs: self.programs.values().cloned().collect(),
            locales: List::default(),
        }
    }
}

const WRITERS: [(&str, Class); 4] =
    [("write", Class::Write), ("edit", Class::Edit), ("patch", Class::Patch), ("editor", Class::Editor)];

fn writer(name: &str) -> Option<Class> {
    WRITERS.iter().find(|writer| writer.0 == name).map(|writer| writer.1)
}

fn check_version(node: Node<'_>, report: &mut Report) {
    let place = node.place;
    if let Some(version) = node.parsed::<u32>("`version: 1`", report).filter(|&v| v != FORMAT_VERSION) {
        let help = format!("this toolfold reads version {FORMAT_VERSION}; upgrade it, or correct the number");
        report.error(place, format!("unknown format version {version}"), help);
    }
}

fn new_bucket(name: String) -> Bucket {
    Bucket {
        name: name.into(),
        count: Count::Calls,
        show: Show::Nothing,
        from: List::default(),
        default: Text::default(),
        importance: Importance::Normal,
        forms: Default::default(),
    }
}

fn target(bucket: &mut Bucket, node: Node<'_>, report: &mut Report) {
    if bucket.show == Show::Nothing {
        bucket.show = Show::Text;
    }
    for (field, node) in node.fields(&["from", "show", "default"], report) {
        match field {
            "from" => prepend(&mut bucket.from, node, report),
            "show" => bucket.show = node.choice(report).unwrap_or(bucket.show),
            _ => bucket.default = node.word(report).map(|word| word.text).unwrap_or_default().into(),
        }
    }
}

fn inconsistency(bucket: &Bucket) -> Option<(&'static str, &'static str)> {
    let has_keys = !bucket.from.is_empty();
    match (bucket.count, bucket.show) {
        (Count::Entries, Show::Nothing) if !has_keys => {
            Some(("counts entries of no argument", "add `entries: [KEY]`, the argument that holds the list"))
        }
        (Count::Entries, Show::Nothing) | (_, Show::Tool) => None,
        (Count::Entries, _) => Some(("has both a target and entries", "keep `target` or `count: entries`")),
        (Count::Targets, _)
        | (_, Show::Basename | Show::Folder | Show::Pattern | Show::Host | Show::Text)
            if !has_keys =>
        {
            Some(("has no argument to take its target from", "add `target: { from: [KEY] }`"))
        }
        _ => None,
    }
}

fn texts(node: Node<'_>, report: &mut Report) -> List<Text> {
    node.words(report).into_iter().map(|word| word.text.into()).collect()
}

/// An extension's keys are tried before the built-in ones.
fn prepend(keys: &mut List<Text>, node: Node<'_>, report: &mut Report) {
    let mut all = texts(node, report).into_owned();
    let kept: Vec<_> = keys.iter().filter(|key| !all.contains(key)).cloned().collect();
    all.extend(kept);
    *keys = all.into();
}

fn program(name: String, node: Node<'_>, report: &mut Report) -> Program {
    let mut program = Program {
        name: name.into(),
        reads: Reads::Other,
        deny: List::default(),
        allow: None,
        needs: List::default(),
        values: List::default(),
        max_operands: None,
        script: false,
    };
    let known = ["reads", "deny", "allow", "needs", "values", "max-operands", "script"];
    for (field, node) in node.fields(&known, report) {
        match field {
            "reads" => program.reads = node.choice(report).unwrap_or(Reads::Other),
            "deny" => program.deny = texts(node, report),
            "allow" => program.allow = Some(texts(node, report)),
            "needs" => program.needs = texts(node, report),
            "values" => program.values = texts(node, report),
            "max-operands" => program.max_operands = node.parsed("a whole number", report),
            _ => program.script = node.parsed("`true` or `false`", report).unwrap_or(false),
        }
    }
    program
}
