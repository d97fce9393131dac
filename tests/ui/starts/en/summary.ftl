message-to = { STARTS($name, with: "a") } { $name }
footer-not-found = { STARTS($text, begins: "a") ->
    [yes] an
   *[no] a
} { $text }
line-more = { STARTS($count, with: "8") ->
    [yes] an
   *[no] a
} { $count }
file-created = { STARTS($path, with: "a") ->
    [vowel] an
   *[other] a
} { $path }
