named = read { $name }
counted = { $count ->
    [one] read a file
   *[other] read { $count } files
}
