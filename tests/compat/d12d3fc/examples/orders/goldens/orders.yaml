# One order and several, finished and then running. A command falls back to English in Italian.
turns:
  - blocks:
      - {type: tool, tool: get_order, input: {order_id: 1001}}
      - {type: tool, tool: search_catalog, input: {query: teapot}}
      - {type: text, text: And the others}
      - {type: tool, tool: OrderStatus, input: {order_ids: [1001, 1002, 1003]}}
      - {type: tool, tool: bash}
  - active: true
    runningIds: [r]
    blocks:
      - {type: tool, tool: get_order, tool_call_id: r, input: {order_id: 1001}}
  - active: true
    runningIds: [r]
    blocks:
      - {type: tool, tool: get_order, tool_call_id: r, input: {order_ids: [1, 2]}}
text:
  en: |2
    Looked up order 1001, searched the catalog for "teapot"
    Looked up 3 orders, ran a command
    Looking up order 1001…
    Looking up 2 orders…
  it: |2
    Ha consultato l’ordine 1001, ha cercato «teapot» nel catalogo
    Ha consultato 3 ordini, ha eseguito un comando
    Sta consultando l’ordine 1001…
    Sta consultando 2 ordini…
  zh: |2
    查询了订单 1001，搜索了"teapot"
    查询了 3 个订单，运行了 1 条命令
    正在查询订单 1001…
    正在查询 2 个订单…
