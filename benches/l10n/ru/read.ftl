named = прочитан { $name }
counted = { $count ->
    [1] прочитан файл
    [one] прочитан { $count } файл
    [few] прочитано { $count } файла
   *[many] прочитано { $count } файлов
}
