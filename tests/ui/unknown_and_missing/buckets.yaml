buckets:
  orders:
    tools: [get_order]
