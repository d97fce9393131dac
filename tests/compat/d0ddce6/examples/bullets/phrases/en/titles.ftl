command =
    .title = Ran { $name }
    .title-progressive = Running { $name }
    .title-attempt = Tried { $name }
read =
    .title = Read { $name }
search =
    .title = Search { $name }
listed =
    .past-single = List { $name }
    .progressive-single = List { $name }
explored =
    .past-count = Explored
    .progressive-count = Exploring
patched =
    .past-count = { $count ->
        [one] Edited { $count } file
       *[other] Edited { $count } files
    }
    .progressive-count = { $count ->
        [one] Editing { $count } file
       *[other] Editing { $count } files
    }
