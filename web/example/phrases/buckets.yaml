builtin: []

buckets:
  weather:
    tools: [get_weather]
    target: { from: [city] }
    only-reads: true
    fallback: other
  flights:
    tools: [search_flights]
    target: { from: [to] }
    count: calls
    only-reads: true
    fallback: other
  book-flight:
    tools: [book_flight]
    target: { from: [flight] }
    count: calls
    fallback: other
  book-hotel:
    tools: [book_hotel]
    target: { from: [hotel] }
    count: calls
    fallback: other
