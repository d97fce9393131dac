### The folded line. This is the reference locale: it declares every message and its variables.
### Phrases start with a small letter; the first of a line is capitalised for you.

# A bucket that names nothing has the two count forms.
command =
    .past-count = { $count ->
        [one] ran a command
       *[other] ran { $count } commands
    }
    .progressive-count = { $count ->
        [one] running a command
       *[other] running { $count } commands
    }

# $name is a file's name. The count forms also serve for one call whose file is not known yet.
# The attempt forms are for calls that were denied or did not take effect.
# In the list forms $name is several names, and $count says how many. You may add .attempt-list too.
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

list =
    .past-count = { $count ->
        [one] listed a folder
       *[other] listed { $count } folders
    }
    .progressive-count = { $count ->
        [one] listing a folder
       *[other] listing { $count } folders
    }

# $name is the pattern.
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

web-search =
    .past-count = { $count ->
        [one] searched the web
       *[other] searched the web { $count } times
    }
    .progressive-count = searching the web

# $name is the host.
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

browser =
    .past-count = operated the browser
    .progressive-count = operating the browser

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

image-generate =
    .past-count = { $count ->
        [one] generated an image
       *[other] generated { $count } images
    }
    .progressive-count = { $count ->
        [one] generating an image
       *[other] generating { $count } images
    }

image-analyze =
    .past-count = { $count ->
        [one] analyzed an image
       *[other] analyzed { $count } images
    }
    .progressive-count = { $count ->
        [one] analyzing an image
       *[other] analyzing { $count } images
    }

todo =
    .past-count = updated todos
    .progressive-count = updating todos

ask =
    .past-count = { $count ->
        [one] asked a question
       *[other] asked { $count } questions
    }
    .progressive-count = { $count ->
        [one] asking a question
       *[other] asking { $count } questions
    }

memory =
    .past-count = accessed memory
    .progressive-count = accessing memory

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

# Any other tool. $name, $first and $second are tool names.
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

# What the precise style says of commands, with no count. Where a locale lacks one, it says `command`.
shell-test =
    .past-count = ran tests
    .progressive-count = running tests

shell-build =
    .past-count = ran a build
    .progressive-count = running a build

shell-check =
    .past-count = ran checks
    .progressive-count = running checks

shell-format =
    .past-count = ran a formatter
    .progressive-count = running a formatter

shell-install =
    .past-count = installed packages
    .progressive-count = installing packages
    .attempt-count = tried to install packages

shell-git =
    .past-count = inspected the repository
    .progressive-count = inspecting the repository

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

mcp-resource =
    .past-count = looked up MCP resources
    .progressive-count = looking up MCP resources

plan-enter =
    .past-count = entered plan mode
    .progressive-count = entering plan mode
    .attempt-count = tried to enter plan mode

plan-exit =
    .past-count = presented a plan
    .progressive-count = presenting a plan

# A group with thinking and no call.
line-thought = thought

# The same while it is live; the ellipsis is added.
line-thinking = thinking

# A group with nothing in it.
line-empty = execution

# (invariant) A note after the label. It follows any phrase, so a noun is safest.
line-failed = { $count } failed
# (invariant)
line-cancelled = { $count } cancelled
# (falls back) (invariant) The note on calls that wait for approval.
line-waiting = { $count } awaiting approval
# (falls back) A group, or a call, that only waits.
line-waiting-alone = waiting for approval

# (invariant) Stands for the phrases that a narrow line leaves out.
line-more = +{ $count } more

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
