command =
    .title = 已运行 { $name }
    .title-progressive = 正在运行 { $name }
    .title-attempt = 尝试运行 { $name }
read =
    .title = 读取 { $name }
search =
    .title = 搜索 { $name }

app-list = 列出 { $path }
app-explored = 已浏览
app-exploring = 正在浏览
app-edited = 已修改 { $count } 个文件
