command =
    .title = Ran { $name }
    .title-progressive = Running { $name }
    .title-attempt = Tried { $name }
read =
    .title = Read { $name }
search =
    .title = Search { $name }

## The painter asks for these by name.

app-list = List { $path }
app-explored = Explored
app-exploring = Exploring
app-edited = { $count ->
    [one] Edited { $count } file
   *[other] Edited { $count } files
}
