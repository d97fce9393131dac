read =
    .past-count = прочитано { $count } файлов
