orders =
    .past-single = 查询了订单 { $name }
    .past-count = 查询了 { $count } 个订单
    .progressive-single = 正在查询订单 { $name }
    .progressive-count = 正在查询 { $count } 个订单
    .attempt-single = 尝试查询订单 { $name }
    .attempt-count = 尝试查询 { $count } 个订单
