weather =
    .past-single = 查询了 { $name } 的天气
    .past-count = 查询了 { $count } 个城市的天气
    .progressive-single = 正在查询 { $name } 的天气
    .progressive-count = 正在查询 { $count } 个城市的天气
    .attempt-single = 尝试查询 { $name } 的天气
    .attempt-count = 尝试查询 { $count } 个城市的天气
