//! What a call was about: a file, a page, a pattern or a name.

use std::sync::Arc;

use toolfold_rules::{Place, Show, tool_key};

use super::arguments::{Arguments, word};
use crate::Call;
use crate::json::Json;
use crate::text::{path, url};

const UUID_DIGITS: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Target {
    /// The key with its scope: equal for the same thing, however it is spelt.
    pub identity: Arc<str>,
    /// `None` where the identity is the key and the spelling too.
    pub details: Option<Arc<Details>>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Details {
    key: Arc<str>,
    pub spelling: String,
    /// How it names its thing. Two that differ in this may be the same thing.
    manner: String,
}

impl Target {
    fn new(key: &str, spelling: &str) -> Self {
        let identity: Arc<str> = key.into();
        let details = (key != spelling).then(|| {
            Arc::new(Details {
                key: identity.clone(),
                spelling: spelling.to_owned(),
                manner: String::new(),
            })
        });
        Self { identity, details }
    }

    pub fn text(text: &str) -> Self {
        Self::new(text, text)
    }

    pub fn path(path: &str, cwd: Option<&str>) -> Self {
        let spelling = if url::has_scheme(path) {
            crate::text::secrets::without_url_secrets(path)
        } else {
            path.into()
        };
        Self::new(&path::key(&spelling, cwd), &spelling)
    }

    /// The tool's name, or the call's own title for it.
    pub fn tool(call: &Call<'_>) -> Option<Self> {
        let title = call
            .title
            .as_deref()
            .filter(|title| !title.trim().is_empty());
        let name = title.unwrap_or(&call.tool);
        (!name.is_empty()).then(|| Self::new(&tool_key(name), name))
    }

    /// A text as a bucket with this `show` takes it.
    pub fn of(text: &str, show: Show) -> Self {
        match show {
            Show::Basename => Self::path(text, None),
            Show::Host => Self::page(text),
            _ => Self::text(text),
        }
    }

    pub fn page(url: &str) -> Self {
        Self::new(url, &url::host(url).unwrap_or_default().to_lowercase())
    }

    /// An issue's or a page's id, which may be a number, a key such as `ENG-1`, an address or a name. One that ends in a UUID is that.
    fn id(id: &str) -> Self {
        // Notion has the page that is open in a database as `p`.
        let own = id.rsplit("&p=").next().unwrap_or(id);
        let digits = own
            .split(['?', '#', '&'])
            .next()
            .unwrap_or(own)
            .replace('-', "");
        let last = digits
            .len()
            .checked_sub(UUID_DIGITS)
            .and_then(|start| digits.get(start..));
        let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let (key, manner) =
            match last.filter(|last| last.bytes().all(|byte| byte.is_ascii_hexdigit())) {
                Some(uuid) => (uuid.to_ascii_lowercase(), "uuid"),
                None if is_number(id) => (id.to_owned(), ""),
                None if id.contains('/') => (id.to_ascii_lowercase(), "address"),
                None if id
                    .rsplit_once('-')
                    .is_some_and(|(_, number)| is_number(number)) =>
                {
                    (id.to_ascii_lowercase(), "key")
                }
                None => (id.to_owned(), "name"),
            };
        Self::new(&key, id).in_manner(manner)
    }

    /// Issue 7 of an unnamed repository may be that of a named one, so the length of a scope is part of the manner.
    pub fn in_scope(self, scope: &[String]) -> Self {
        if scope.is_empty() {
            return self;
        }
        let mut scoped = self.in_manner(&scope.len().to_string());
        scoped.identity = [&scoped.identity, "\0", &scope.join("\0")].concat().into();
        scoped
    }

    pub fn in_manner(mut self, manner: &str) -> Self {
        if !manner.is_empty() {
            self.details = Some(Arc::new(Details {
                key: self.key().clone(),
                spelling: self.spelling().to_owned(),
                manner: [self.manner(), manner].concat(),
            }));
        }
        self
    }

    /// Two targets that differ are surely different things only if this is the same.
    pub fn manner(&self) -> &str {
        self.details.as_ref().map_or("", |details| &details.manner)
    }

    pub fn key(&self) -> &Arc<str> {
        self.details
            .as_ref()
            .map_or(&self.identity, |details| &details.key)
    }

    /// As the call gave it. For a page, only its host; for a file's URL, without its password and query.
    pub fn spelling(&self) -> &str {
        self.details
            .as_ref()
            .map_or(&self.identity, |details| &details.spelling)
    }
}

/// Visits the targets that a call gives a bucket.
pub(crate) fn each_target(
    arguments: &Arguments<'_>,
    bucket: usize,
    cwd: Option<&str>,
    mut visit: impl FnMut(Target),
) {
    let rule = arguments.language.bucket(bucket);
    match rule.show {
        Show::Nothing | Show::Command => return,
        Show::Tool => return Target::tool(arguments.call).into_iter().for_each(visit),
        _ => {}
    }
    let mut scope = scope(arguments, &rule.scope);
    // The workplace servers ignore the case of an owner or a repository.
    if rule.is_precise_only {
        scope
            .iter_mut()
            .for_each(|part| part.make_ascii_lowercase());
    }
    let mut add = |target: Target| visit(target.in_scope(&scope));
    let given = arguments.target(bucket);
    let default = Some(&*rule.default).filter(|default| !default.is_empty() && !given.is_some());
    for name in given.each().iter().filter_map(Json::name).chain(default) {
        match rule.show {
            Show::Basename | Show::Folder => add(Target::path(name, cwd)),
            Show::Host => url::pages(name).map(Target::page).for_each(&mut add),
            _ if rule.is_precise_only => add(Target::id(name)),
            _ => add(Target::text(name)),
        }
    }
}

fn scope(arguments: &Arguments<'_>, places: &[Place]) -> Vec<String> {
    let mut parts = Vec::new();
    for place in places {
        let part = arguments.at(place);
        parts.push(word(part).map_or_else(|| part.to_string(), str::to_owned));
    }
    parts
}
