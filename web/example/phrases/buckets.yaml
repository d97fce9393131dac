buckets:
  weather:
    tools: [get_weather]
    target: { from: [city] }
    fallback: other
