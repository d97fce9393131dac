### The folded line. This is the reference locale: it declares every message and its variables.
### Phrases start with a small letter; the first of a line is capitalised for you.

## The default line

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

# Files or folders were moved or renamed. $name is what one was called before, and $count counts files.
# The uncounted forms are for calls that don't tell how many there were.
file-move =
    .past-single = moved { $name }
    .past-count = { $count ->
        [one] moved a file
       *[other] moved { $count } files
    }
    .past-list = moved { $name }
    .past-uncounted = moved files
    .progressive-single = moving { $name }
    .progressive-count = { $count ->
        [one] moving a file
       *[other] moving { $count } files
    }
    .progressive-list = moving { $name }
    .progressive-uncounted = moving files
    .attempt-single = tried to move { $name }
    .attempt-count = { $count ->
        [one] tried to move a file
       *[other] tried to move { $count } files
    }
    .attempt-list = tried to move { $name }
    .attempt-uncounted = tried to move files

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

# Some of those notes were deleted.
memory-delete =
    .past-count = deleted from memory
    .progressive-count = deleting from memory
    .attempt-count = tried to delete from memory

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

# Calls that only ask how an earlier one is getting on, or wait for it to end.
command-wait =
    .past-count = waited for a command
    .progressive-count = waiting for a command
    .attempt-count = tried to check on a command

agent-wait =
    .past-count = waited for a sub-agent
    .progressive-count = waiting for a sub-agent
    .attempt-count = tried to check on a sub-agent

# A sub-agent that is still at work in the background. $name is its name, and $count counts sub-agents.
agent-start =
    .past-single = started sub-agent { $name }
    .past-count = { $count ->
        [one] started a sub-agent
       *[other] started { $count } sub-agents
    }

# (falls back) This language's name for itself, in a list of languages.
language-name = English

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

## Signs of the default line. A locale needs these only where it writes them differently.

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

## The precise style: what commands did. Where a locale lacks one of these, it says `command`.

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

# A push that may overwrite what the remote had.
shell-force-push =
    .past-count = force-pushed changes
    .progressive-count = force-pushing changes
    .attempt-count = tried to force-push changes

# A command wrote to files, which may have been there before. $name is a file's name, and $count counts files.
# The uncounted forms are for commands that don't tell how many there were.
file-write =
    .past-single = wrote to { $name }
    .past-count = { $count ->
        [one] wrote to a file
       *[other] wrote to { $count } files
    }
    .past-list = wrote to { $name }
    .past-uncounted = wrote to files
    .progressive-single = writing to { $name }
    .progressive-count = { $count ->
        [one] writing to a file
       *[other] writing to { $count } files
    }
    .progressive-list = writing to { $name }
    .progressive-uncounted = writing to files
    .attempt-single = tried to write to { $name }
    .attempt-count = { $count ->
        [one] tried to write to a file
       *[other] tried to write to { $count } files
    }
    .attempt-list = tried to write to { $name }
    .attempt-uncounted = tried to write to files

# A command removed files or folders. $name may be a folder's name, and $count counts files.
# Use another verb than in `delete`, since one line can have both.
file-remove =
    .past-single = removed { $name }
    .past-count = { $count ->
        [one] removed a file
       *[other] removed { $count } files
    }
    .past-list = removed { $name }
    .past-uncounted = removed files
    .progressive-single = removing { $name }
    .progressive-count = { $count ->
        [one] removing a file
       *[other] removing { $count } files
    }
    .progressive-list = removing { $name }
    .progressive-uncounted = removing files
    .attempt-single = tried to remove { $name }
    .attempt-count = { $count ->
        [one] tried to remove a file
       *[other] tried to remove { $count } files
    }
    .attempt-list = tried to remove { $name }
    .attempt-uncounted = tried to remove files

# $name is a command that makes, switches, fetches, merges or renames branches, such as `git rebase`. $count counts those.
shell-branch =
    .past-single = ran { $name }
    .past-count = { $count ->
        [one] ran a branch command
       *[other] ran { $count } branch commands
    }
    .progressive-single = running { $name }
    .progressive-count = { $count ->
        [one] running a branch command
       *[other] running { $count } branch commands
    }
    .attempt-single = tried to run { $name }
    .attempt-count = { $count ->
        [one] tried to run a branch command
       *[other] tried to run { $count } branch commands
    }

# $name is a git branch's name, and $count counts branches.
shell-branch-delete =
    .past-single = deleted branch { $name }
    .past-count = { $count ->
        [one] deleted a branch
       *[other] deleted { $count } branches
    }
    .past-uncounted = deleted branches
    .progressive-single = deleting branch { $name }
    .progressive-count = { $count ->
        [one] deleting a branch
       *[other] deleting { $count } branches
    }
    .progressive-uncounted = deleting branches
    .attempt-single = tried to delete branch { $name }
    .attempt-count = { $count ->
        [one] tried to delete a branch
       *[other] tried to delete { $count } branches
    }
    .attempt-uncounted = tried to delete branches

# Changes were put in git's stash, or taken from it. `git stash` is the command's name.
shell-stash =
    .past-count = ran git stash
    .progressive-count = running git stash
    .attempt-count = tried to run git stash

# Changes in git's stash were thrown away.
shell-stash-drop =
    .past-count = discarded stashed changes
    .progressive-count = discarding stashed changes
    .attempt-count = tried to discard stashed changes

## The workplace words, for the precise style. Where a locale lacks one of these, it says `other`.

# Issues or tickets. $name is a number or a key, such as 42 or SHOP-4, and $count counts issues.
# The uncounted forms are for lists and searches.
issue-read =
    .past-single = read issue { $name }
    .past-count = { $count ->
        [one] read an issue
       *[other] read { $count } issues
    }
    .past-uncounted = browsed issues
    .progressive-single = reading issue { $name }
    .progressive-count = { $count ->
        [one] reading an issue
       *[other] reading { $count } issues
    }
    .progressive-uncounted = browsing issues
    .attempt-single = tried to read issue { $name }
    .attempt-count = { $count ->
        [one] tried to read an issue
       *[other] tried to read { $count } issues
    }
    .attempt-uncounted = tried to browse issues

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

# Issues were changed or reopened. $name is a number or a key, and $count counts issues.
issue-update =
    .past-single = updated issue { $name }
    .past-count = { $count ->
        [one] updated an issue
       *[other] updated { $count } issues
    }
    .past-uncounted = updated issues
    .progressive-single = updating issue { $name }
    .progressive-count = { $count ->
        [one] updating an issue
       *[other] updating { $count } issues
    }
    .progressive-uncounted = updating issues
    .attempt-single = tried to update issue { $name }
    .attempt-count = { $count ->
        [one] tried to update an issue
       *[other] tried to update { $count } issues
    }
    .attempt-uncounted = tried to update issues

# $name is a number or a key, and $count counts issues.
issue-close =
    .past-single = closed issue { $name }
    .past-count = { $count ->
        [one] closed an issue
       *[other] closed { $count } issues
    }
    .past-uncounted = closed issues
    .progressive-single = closing issue { $name }
    .progressive-count = { $count ->
        [one] closing an issue
       *[other] closing { $count } issues
    }
    .progressive-uncounted = closing issues
    .attempt-single = tried to close issue { $name }
    .attempt-count = { $count ->
        [one] tried to close an issue
       *[other] tried to close { $count } issues
    }
    .attempt-uncounted = tried to close issues

# $name is a number, and $count counts pull requests. The uncounted forms are for lists and searches.
# It must not sound like a review.
pr-read =
    .past-single = read pull request { $name }
    .past-count = { $count ->
        [one] read a pull request
       *[other] read { $count } pull requests
    }
    .past-uncounted = browsed pull requests
    .progressive-single = reading pull request { $name }
    .progressive-count = { $count ->
        [one] reading a pull request
       *[other] reading { $count } pull requests
    }
    .progressive-uncounted = browsing pull requests
    .attempt-single = tried to read pull request { $name }
    .attempt-count = { $count ->
        [one] tried to read a pull request
       *[other] tried to read { $count } pull requests
    }
    .attempt-uncounted = tried to browse pull requests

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

# Pull requests were changed or reopened. $name is a number, and $count counts pull requests.
pr-update =
    .past-single = updated pull request { $name }
    .past-count = { $count ->
        [one] updated a pull request
       *[other] updated { $count } pull requests
    }
    .past-uncounted = updated pull requests
    .progressive-single = updating pull request { $name }
    .progressive-count = { $count ->
        [one] updating a pull request
       *[other] updating { $count } pull requests
    }
    .progressive-uncounted = updating pull requests
    .attempt-single = tried to update pull request { $name }
    .attempt-count = { $count ->
        [one] tried to update a pull request
       *[other] tried to update { $count } pull requests
    }
    .attempt-uncounted = tried to update pull requests

# Pull requests were closed without a merge. $name is a number, and $count counts pull requests.
pr-close =
    .past-single = closed pull request { $name }
    .past-count = { $count ->
        [one] closed a pull request
       *[other] closed { $count } pull requests
    }
    .past-uncounted = closed pull requests
    .progressive-single = closing pull request { $name }
    .progressive-count = { $count ->
        [one] closing a pull request
       *[other] closing { $count } pull requests
    }
    .progressive-uncounted = closing pull requests
    .attempt-single = tried to close pull request { $name }
    .attempt-count = { $count ->
        [one] tried to close a pull request
       *[other] tried to close { $count } pull requests
    }
    .attempt-uncounted = tried to close pull requests

# Reviews were written. $name is a number, and $count counts pull requests.
pr-review =
    .past-single = reviewed pull request { $name }
    .past-count = { $count ->
        [one] reviewed a pull request
       *[other] reviewed { $count } pull requests
    }
    .past-uncounted = reviewed pull requests
    .progressive-single = reviewing pull request { $name }
    .progressive-count = { $count ->
        [one] reviewing a pull request
       *[other] reviewing { $count } pull requests
    }
    .progressive-uncounted = reviewing pull requests
    .attempt-single = tried to review pull request { $name }
    .attempt-count = { $count ->
        [one] tried to review a pull request
       *[other] tried to review { $count } pull requests
    }
    .attempt-uncounted = tried to review pull requests

# $name is a number, and $count counts merged pull requests.
pr-merge =
    .past-single = merged pull request { $name }
    .past-count = { $count ->
        [one] merged a pull request
       *[other] merged { $count } pull requests
    }
    .progressive-single = merging pull request { $name }
    .progressive-count = { $count ->
        [one] merging a pull request
       *[other] merging { $count } pull requests
    }
    .attempt-single = tried to merge pull request { $name }
    .attempt-count = { $count ->
        [one] tried to merge a pull request
       *[other] tried to merge { $count } pull requests
    }

# $count counts new comments on issues, pull requests or pages.
comment =
    .past-count = { $count ->
        [one] added a comment
       *[other] added { $count } comments
    }
    .progressive-count = { $count ->
        [one] adding a comment
       *[other] adding { $count } comments
    }
    .attempt-count = { $count ->
        [one] tried to add a comment
       *[other] tried to add { $count } comments
    }

# The state or the logs of continuous integration were read.
ci-check =
    .past-count = checked CI
    .progressive-count = checking CI
    .attempt-count = tried to check CI

# Files, commits or branches were read on a host such as GitHub. It must differ from `shell-git`.
repo-read =
    .past-count = browsed the remote repository
    .progressive-count = browsing the remote repository
    .attempt-count = tried to browse the remote repository

# Pages of a wiki or a workspace. $count counts pages, and the uncounted forms are for lists and searches.
# It must differ from `fetch`.
page-read =
    .past-count = { $count ->
        [one] read a page
       *[other] read { $count } pages
    }
    .past-uncounted = browsed pages
    .progressive-count = { $count ->
        [one] reading a page
       *[other] reading { $count } pages
    }
    .progressive-uncounted = browsing pages
    .attempt-count = { $count ->
        [one] tried to read a page
       *[other] tried to read { $count } pages
    }
    .attempt-uncounted = tried to browse pages

# $count counts new pages of a wiki or a workspace.
page-create =
    .past-count = { $count ->
        [one] created a page
       *[other] created { $count } pages
    }
    .progressive-count = { $count ->
        [one] creating a page
       *[other] creating { $count } pages
    }
    .attempt-count = { $count ->
        [one] tried to create a page
       *[other] tried to create { $count } pages
    }

# $count counts the pages of a wiki or a workspace that were changed or moved.
page-update =
    .past-count = { $count ->
        [one] edited a page
       *[other] edited { $count } pages
    }
    .past-uncounted = edited pages
    .progressive-count = { $count ->
        [one] editing a page
       *[other] editing { $count } pages
    }
    .progressive-uncounted = editing pages
    .attempt-count = { $count ->
        [one] tried to edit a page
       *[other] tried to edit { $count } pages
    }
    .attempt-uncounted = tried to edit pages

# Chat messages were read or searched.
message-read =
    .past-count = read messages
    .progressive-count = reading messages
    .attempt-count = tried to read messages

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

# $count counts emails, and the uncounted forms are for searches.
email-read =
    .past-count = { $count ->
        [one] read an email
       *[other] read { $count } emails
    }
    .past-uncounted = browsed emails
    .progressive-count = { $count ->
        [one] reading an email
       *[other] reading { $count } emails
    }
    .progressive-uncounted = browsing emails
    .attempt-count = { $count ->
        [one] tried to read an email
       *[other] tried to read { $count } emails
    }
    .attempt-uncounted = tried to browse emails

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

# One or more statements were sent to a database. They may have changed or destroyed data, so don't say "queried".
database =
    .past-count = ran SQL
    .progressive-count = running SQL
    .attempt-count = tried to run SQL

# A library's or a product's documentation was read or searched.
docs-lookup =
    .past-count = looked up documentation
    .progressive-count = looking up documentation
    .attempt-count = tried to look up documentation

# The agent clicked or typed in a desktop or mobile app.
app-operate =
    .past-count = controlled an app
    .progressive-count = controlling an app
    .attempt-count = tried to control an app
