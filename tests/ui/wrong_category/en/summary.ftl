read =
    .past-count = { $count ->
        [one] read { $count } file
        [1] read a file
       *[other] read { $count } files
    }
