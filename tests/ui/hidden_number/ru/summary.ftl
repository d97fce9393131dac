read =
    .past-count = { $count ->
        [one] прочитан файл
        [few] прочитано { $count } файла
       *[many] прочитано { $count } файлов
    }
