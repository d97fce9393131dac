line-empty = work
