version: 1

buckets:
  # A bucket of our own.
  orders:
    tools: [get_order, order_*]
    target: { from: [order_id, order_ids] }
  # One more tool for a built-in bucket.
  search:
    tools: [search_catalog]
