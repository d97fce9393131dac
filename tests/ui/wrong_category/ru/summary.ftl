read =
    .past-count = { $count ->
        [one] прочитан { $count } файл
        [fwe] прочитано { $count } файла
       *[many] прочитано { $count } файлов
    }
