# `be` holds the Russian of this release, with the forms that `phrases new` wrote, so that it is a whole locale which is not built in.
version: 1
