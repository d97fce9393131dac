read =
    .past-count = { $count ->
        [one] прочитан { $count } файл
       *[many] прочитано { $count } файлов
    }
