### The folded line. This is the reference locale: it declares every message and its variables.
### Phrases start with a small letter; the first of a line is capitalised for you.

# A bucket that names nothing has only the count forms.
# The attempt forms are for calls that were denied or did not take effect.
# $count counts commands.
command =
    .past-count = { $count ->
        [one] ran a command
       *[other] ran { $count } commands
    }
    .progressive-count = { $count ->
        [one] running a command
       *[other] running { $count } commands
    }
    .attempt-count = { $count ->
        [one] tried to run a command
       *[other] tried to run { $count } commands
    }

# $name is a file's name. The count forms also serve for one call whose file is not known yet.
# In the list forms $name is several names, and $count says how many. You may add .attempt-list too.
# $count counts files, each once.
create =
    .past-single = created { $name }
    .past-count = { $count ->
        [one] created a file
       *[other] created { $count } files
    }
    .past-list = created { $name }
    .progressive-single = creating { $name }
    .progressive-count = { $count ->
        [one] creating a file
       *[other] creating { $count } files
    }
    .progressive-list = creating { $name }
    .attempt-single = tried to create { $name }
    .attempt-count = { $count ->
        [one] tried to create a file
       *[other] tried to create { $count } files
    }
    .attempt-list = tried to create { $name }

# $count counts files, each once.
edit =
    .past-single = edited { $name }
    .past-count = { $count ->
        [one] edited a file
       *[other] edited { $count } files
    }
    .past-list = edited { $name }
    .progressive-single = editing { $name }
    .progressive-count = { $count ->
        [one] editing a file
       *[other] editing { $count } files
    }
    .progressive-list = editing { $name }
    .attempt-single = tried to edit { $name }
    .attempt-count = { $count ->
        [one] tried to edit a file
       *[other] tried to edit { $count } files
    }
    .attempt-list = tried to edit { $name }

# $count counts files, each once.
delete =
    .past-single = deleted { $name }
    .past-count = { $count ->
        [one] deleted a file
       *[other] deleted { $count } files
    }
    .past-list = deleted { $name }
    .progressive-single = deleting { $name }
    .progressive-count = { $count ->
        [one] deleting a file
       *[other] deleting { $count } files
    }
    .progressive-list = deleting { $name }
    .attempt-single = tried to delete { $name }
    .attempt-count = { $count ->
        [one] tried to delete a file
       *[other] tried to delete { $count } files
    }
    .attempt-list = tried to delete { $name }

# $count counts files, each once.
read =
    .past-single = read { $name }
    .past-count = { $count ->
        [one] read a file
       *[other] read { $count } files
    }
    .past-list = read { $name }
    .progressive-single = reading { $name }
    .progressive-count = { $count ->
        [one] reading a file
       *[other] reading { $count } files
    }
    .progressive-list = reading { $name }
    .attempt-single = tried to read { $name }
    .attempt-count = { $count ->
        [one] tried to read a file
       *[other] tried to read { $count } files
    }
    .attempt-list = tried to read { $name }

# $count counts folders, each once.
list =
    .past-count = { $count ->
        [one] listed a folder
       *[other] listed { $count } folders
    }
    .progressive-count = { $count ->
        [one] listing a folder
       *[other] listing { $count } folders
    }
    .attempt-count = { $count ->
        [one] tried to list a folder
       *[other] tried to list { $count } folders
    }

# $name is the pattern. $count counts searches, and not patterns.
search =
    .past-single = searched for "{ $name }"
    .past-count = { $count ->
        [one] ran a search
       *[other] ran { $count } searches
    }
    .progressive-single = searching for "{ $name }"
    .progressive-count = { $count ->
        [one] searching
       *[other] running { $count } searches
    }
    .attempt-single = tried to search for "{ $name }"
    .attempt-count = { $count ->
        [one] tried to run a search
       *[other] tried to run { $count } searches
    }

# $count counts searches.
web-search =
    .past-count = { $count ->
        [one] searched the web
       *[other] searched the web { $count } times
    }
    .progressive-count = searching the web
    .attempt-count = { $count ->
        [one] tried to search the web
       *[other] tried to search the web { $count } times
    }

# $name is the host. $count counts pages, each once.
fetch =
    .past-single = fetched { $name }
    .past-count = { $count ->
        [one] fetched a page
       *[other] fetched { $count } pages
    }
    .progressive-single = fetching { $name }
    .progressive-count = { $count ->
        [one] fetching a page
       *[other] fetching { $count } pages
    }
    .attempt-single = tried to fetch { $name }
    .attempt-count = { $count ->
        [one] tried to fetch a page
       *[other] tried to fetch { $count } pages
    }

browser =
    .past-count = operated the browser
    .progressive-count = operating the browser
    .attempt-count = tried to operate the browser

# $name is a sub-agent's name. $count counts sub-agents.
agent =
    .past-single = ran sub-agent { $name }
    .past-count = { $count ->
        [one] ran a sub-agent
       *[other] ran { $count } sub-agents
    }
    .progressive-single = running sub-agent { $name }
    .progressive-count = { $count ->
        [one] running a sub-agent
       *[other] running { $count } sub-agents
    }
    .attempt-single = tried to run sub-agent { $name }
    .attempt-count = { $count ->
        [one] tried to run a sub-agent
       *[other] tried to run { $count } sub-agents
    }

# $count counts images.
image-generate =
    .past-count = { $count ->
        [one] generated an image
       *[other] generated { $count } images
    }
    .progressive-count = { $count ->
        [one] generating an image
       *[other] generating { $count } images
    }
    .attempt-count = { $count ->
        [one] tried to generate an image
       *[other] tried to generate { $count } images
    }

# $count counts images.
image-analyze =
    .past-count = { $count ->
        [one] analyzed an image
       *[other] analyzed { $count } images
    }
    .progressive-count = { $count ->
        [one] analyzing an image
       *[other] analyzing { $count } images
    }
    .attempt-count = { $count ->
        [one] tried to analyze an image
       *[other] tried to analyze { $count } images
    }

todo =
    .past-count = updated todos
    .progressive-count = updating todos
    .attempt-count = tried to update todos

# $count counts questions to the user.
ask =
    .past-count = { $count ->
        [one] asked a question
       *[other] asked { $count } questions
    }
    .progressive-count = { $count ->
        [one] asking a question
       *[other] asking { $count } questions
    }
    .attempt-count = { $count ->
        [one] tried to ask a question
       *[other] tried to ask { $count } questions
    }

# The agent read or changed the notes that it keeps between sessions; it may be either.
memory =
    .past-count = accessed memory
    .progressive-count = accessing memory
    .attempt-count = tried to access memory

# A script that calls other tools. $name is its name, and $count counts runs.
program =
    .past-single = ran program { $name }
    .past-count = { $count ->
        [one] ran a program
       *[other] ran { $count } programs
    }
    .progressive-single = running program { $name }
    .progressive-count = { $count ->
        [one] running a program
       *[other] running { $count } programs
    }
    .attempt-single = tried to run program { $name }
    .attempt-count = { $count ->
        [one] tried to run a program
       *[other] tried to run { $count } programs
    }

# $name is a skill's name. $count counts skills, each once.
skill =
    .past-single = used skill { $name }
    .past-count = { $count ->
        [one] used a skill
       *[other] used { $count } skills
    }
    .progressive-single = using skill { $name }
    .progressive-count = { $count ->
        [one] using a skill
       *[other] using { $count } skills
    }
    .attempt-single = tried to use skill { $name }
    .attempt-count = { $count ->
        [one] tried to use a skill
       *[other] tried to use { $count } skills
    }

# Any other tool. $name, $first and $second are tool names. $count counts different tools, but in
# .past-repeated it counts calls, and $name may be their server.
other =
    .past-single = used { $name }
    .past-count = { $count ->
        [one] used a tool
       *[other] used { $count } tools
    }
    .progressive-single = using { $name }
    .progressive-count = { $count ->
        [one] using a tool
       *[other] using { $count } tools
    }
    .past-repeated = { $count ->
        [one] used { $name } once
       *[other] used { $name } { $count } times
    }
    .past-pair = used { $first } and { $second }
    .attempt-single = tried to use { $name }
    .attempt-count = { $count ->
        [one] tried to use a tool
       *[other] tried to use { $count } tools
    }

# What the precise style says of commands, with no count. Where a locale lacks one, it says `command`.
shell-test =
    .past-count = ran tests
    .progressive-count = running tests
    .attempt-count = tried to run tests

shell-build =
    .past-count = ran a build
    .progressive-count = running a build
    .attempt-count = tried to run a build

shell-check =
    .past-count = ran checks
    .progressive-count = running checks
    .attempt-count = tried to run checks

shell-format =
    .past-count = ran a formatter
    .progressive-count = running a formatter
    .attempt-count = tried to run a formatter

shell-install =
    .past-count = installed packages
    .progressive-count = installing packages
    .attempt-count = tried to install packages

shell-git =
    .past-count = inspected the repository
    .progressive-count = inspecting the repository
    .attempt-count = tried to inspect the repository

shell-commit =
    .past-count = committed changes
    .progressive-count = committing changes
    .attempt-count = tried to commit changes

shell-push =
    .past-count = pushed changes
    .progressive-count = pushing changes
    .attempt-count = tried to push changes

# Tools that agents use on themselves, with no count. Where a locale lacks one, it says `other`.
tool-search =
    .past-count = looked up tools
    .progressive-count = looking up tools
    .attempt-count = tried to look up tools

mcp-resource =
    .past-count = looked up MCP resources
    .progressive-count = looking up MCP resources
    .attempt-count = tried to look up MCP resources

plan-enter =
    .past-count = entered plan mode
    .progressive-count = entering plan mode
    .attempt-count = tried to enter plan mode

plan-exit =
    .past-count = presented a plan
    .progressive-count = presenting a plan
    .attempt-count = tried to present a plan

# A tool that only reads the to-do list.
todo-read =
    .past-count = checked todos
    .progressive-count = checking todos
    .attempt-count = tried to check todos

# Calls that only poll or wait for one that began earlier.
command-wait =
    .past-count = waited for a command
    .progressive-count = waiting for a command
    .attempt-count = tried to wait for a command

agent-wait =
    .past-count = waited for a sub-agent
    .progressive-count = waiting for a sub-agent
    .attempt-count = tried to wait for a sub-agent

# A sub-agent that is still at work in the background. $name is its name, and $count counts sub-agents.
agent-start =
    .past-single = started sub-agent { $name }
    .past-count = { $count ->
        [one] started a sub-agent
       *[other] started { $count } sub-agents
    }

# A command wrote one or more files.
file-write =
    .past-count = wrote files
    .progressive-count = writing files
    .attempt-count = tried to write files

# One or more files or folders were moved or renamed.
file-move =
    .past-count = moved files
    .progressive-count = moving files
    .attempt-count = tried to move files

# A command removed one or more files or folders.
file-remove =
    .past-count = removed files
    .progressive-count = removing files
    .attempt-count = tried to remove files

# A git branch was made, switched to, merged, renamed or deleted.
shell-branch =
    .past-count = worked with branches
    .progressive-count = working with branches
    .attempt-count = tried to work with branches

# Changes were put in git's stash, or taken from it.
shell-stash =
    .past-count = worked with the stash
    .progressive-count = working with the stash
    .attempt-count = tried to work with the stash

# Issues or tickets were read, listed or searched.
issue-read =
    .past-count = looked at issues
    .progressive-count = looking at issues
    .attempt-count = tried to look at issues

# $count is the number of new issues.
issue-open =
    .past-count = { $count ->
        [one] opened an issue
       *[other] opened { $count } issues
    }
    .progressive-count = { $count ->
        [one] opening an issue
       *[other] opening { $count } issues
    }
    .attempt-count = { $count ->
        [one] tried to open an issue
       *[other] tried to open { $count } issues
    }

# One or more were changed, closed or reopened.
issue-update =
    .past-count = updated issues
    .progressive-count = updating issues
    .attempt-count = tried to update issues

# Pull requests were read, listed or searched.
pr-read =
    .past-count = looked at pull requests
    .progressive-count = looking at pull requests
    .attempt-count = tried to look at pull requests

# $count is the number of new pull requests.
pr-open =
    .past-count = { $count ->
        [one] opened a pull request
       *[other] opened { $count } pull requests
    }
    .progressive-count = { $count ->
        [one] opening a pull request
       *[other] opening { $count } pull requests
    }
    .attempt-count = { $count ->
        [one] tried to open a pull request
       *[other] tried to open { $count } pull requests
    }

# One or more were changed, closed or reopened.
pr-update =
    .past-count = updated pull requests
    .progressive-count = updating pull requests
    .attempt-count = tried to update pull requests

# One or more reviews were written.
pr-review =
    .past-count = reviewed pull requests
    .progressive-count = reviewing pull requests
    .attempt-count = tried to review pull requests

# $count is the number of merged pull requests.
pr-merge =
    .past-count = { $count ->
        [one] merged a pull request
       *[other] merged { $count } pull requests
    }
    .progressive-count = { $count ->
        [one] merging a pull request
       *[other] merging { $count } pull requests
    }
    .attempt-count = { $count ->
        [one] tried to merge a pull request
       *[other] tried to merge { $count } pull requests
    }

# One or more comments were added to an issue, a pull request or a page.
comment =
    .past-count = commented
    .progressive-count = commenting
    .attempt-count = tried to comment

# The state or the logs of continuous integration were read.
ci-check =
    .past-count = checked CI
    .progressive-count = checking CI
    .attempt-count = tried to check CI

# A hosted repository's files, commits or branches were read.
repo-read =
    .past-count = inspected the repository
    .progressive-count = inspecting the repository
    .attempt-count = tried to inspect the repository

# Pages of a wiki or a workspace were read or searched.
page-read =
    .past-count = looked at pages
    .progressive-count = looking at pages
    .attempt-count = tried to look at pages

# Pages of a wiki or a workspace were made or changed. One call may change several.
page-update =
    .past-count = made changes to pages
    .progressive-count = making changes to pages
    .attempt-count = tried to make changes to pages

# Chat messages were read or searched.
message-read =
    .past-count = looked at messages
    .progressive-count = looking at messages
    .attempt-count = tried to look at messages

# $count is the number of chat messages.
message-send =
    .past-count = { $count ->
        [one] sent a message
       *[other] sent { $count } messages
    }
    .progressive-count = { $count ->
        [one] sending a message
       *[other] sending { $count } messages
    }
    .attempt-count = { $count ->
        [one] tried to send a message
       *[other] tried to send { $count } messages
    }

# Email was read or searched.
email-read =
    .past-count = looked at emails
    .progressive-count = looking at emails
    .attempt-count = tried to look at emails

# $count is the number of emails.
email-send =
    .past-count = { $count ->
        [one] sent an email
       *[other] sent { $count } emails
    }
    .progressive-count = { $count ->
        [one] sending an email
       *[other] sending { $count } emails
    }
    .attempt-count = { $count ->
        [one] tried to send an email
       *[other] tried to send { $count } emails
    }

# One or more statements were sent to a database. They may have changed it.
database =
    .past-count = queried a database
    .progressive-count = querying a database
    .attempt-count = tried to query a database

# A library's or a product's documentation was read or searched.
docs-lookup =
    .past-count = looked up documentation
    .progressive-count = looking up documentation
    .attempt-count = tried to look up documentation

# The agent clicked or typed in a desktop or mobile app.
app-operate =
    .past-count = operated an app
    .progressive-count = operating an app
    .attempt-count = tried to operate an app

# A group with thinking and no call.
line-thought = thought

# The same while it is live; the ellipsis is added.
line-thinking = thinking

# A group with nothing in it.
line-empty = execution

# (invariant) $count counts calls, here and in the next two. A note after the label. It follows any phrase, so a noun is safest.
line-failed = { $count } failed
# (invariant)
line-cancelled = { $count } cancelled
# (falls back) (invariant) The note on calls that wait for approval.
line-waiting = { $count } awaiting approval
# (falls back) A group, or a call, that only waits.
line-waiting-alone = waiting for approval
# (falls back) (invariant) The note on calls that were allowed, in a chat that has not started them.
line-allowed = { $count } allowed
# (falls back) A group, or a call, that is only allowed.
line-allowed-alone = allowed, not started

# (invariant) $count counts the phrases that a narrow line leaves out, or the calls after a first one.
line-more = +{ $count } more
# (falls back) A phrase for the first call, and then `line-more` for the others.
line-first-of = { $phrase } ({ $more })

# Between two phrases.
line-separator = { ", " }

# Two file names.
names-pair = { $first } and { $second }

# Three or more: $first is all but the last, joined by names-separator.
names-end = { $first }, and { $last }
names-separator = { ", " }

# How long something took. You may select on each number.
duration-seconds = { $seconds }s
duration-minutes = { $minutes }m { $seconds }s
duration-hours = { $hours }h { $minutes }m

## Signs. A locale needs these only where it writes them differently.

# (optional) Before the last phrase of a line.
line-last-separator = { line-separator }
# (optional) Ends a live or a cut label.
line-ellipsis = …
# (optional) Before a note, a time or a hint.
line-note-separator = { " · " }
# (optional) Before the badge, and between its figures.
line-space = { " " }
# (optional) (ascii)
line-added = +{ $count }
# (optional) (ascii)
line-removed = −{ $count }
