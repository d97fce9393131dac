# No tool falls in these. The painter asks for their words by name.
buckets:
  explored: { count: none, fallback: other }
  listed: { target: { from: [path] }, fallback: other }
  patched: { count: calls, fallback: other }
