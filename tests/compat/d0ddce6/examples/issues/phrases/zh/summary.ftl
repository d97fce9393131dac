open-issue =
    .past-single = 创建了议题 #{ $name }
    .past-count = 创建了 { $count } 个议题
    .progressive-single = 正在创建议题 #{ $name }
    .progressive-count = 正在创建 { $count } 个议题
    .attempt-single = 尝试创建议题 #{ $name }
    .attempt-count = 尝试创建 { $count } 个议题
