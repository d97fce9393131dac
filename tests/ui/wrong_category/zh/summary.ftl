read =
    .past-count = { $count ->
        [one] 读取了文件
       *[other] 读取了 { $count } 个文件
    }
