# One order and several: finished, refused, and running.
turns:
  - blocks:
      - {type: tool, tool: get_order, input: {order_id: 1001}}
      - {type: tool, tool: search_catalog, input: {query: teapot}}
      - {type: text, text: And the others}
      - {type: tool, tool: OrderStatus, input: {order_ids: [1001, 1002, 1003]}}
      - {type: tool, tool: bash}
  - blocks:
      - {type: tool, tool: get_order, input: {order_id: 1001}, outcome: cancelled}
      - {type: text, text: Or these}
      - {type: tool, tool: get_order, input: {order_ids: [1, 2]}, outcome: cancelled}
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
    Tried to look up order 1001 · 1 cancelled
    Tried to look up 2 orders · 1 cancelled
    Looking up order 1001…
    Looking up 2 orders…
  it: |2
    Ha consultato l’ordine 1001, ha cercato «teapot» nel catalogo
    Ha consultato 3 ordini, ha eseguito un comando
    Ha provato a consultare l’ordine 1001 · 1 annullamento
    Ha provato a consultare 2 ordini · 1 annullamento
    Sta consultando l’ordine 1001…
    Sta consultando 2 ordini…
  zh: |2
    查询了订单 1001，搜索了"teapot"
    查询了 3 个订单，运行了 1 条命令
    尝试查询订单 1001 · 1 个已取消
    尝试查询 2 个订单 · 1 个已取消
    正在查询订单 1001…
    正在查询 2 个订单…
