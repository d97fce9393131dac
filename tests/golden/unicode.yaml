# Targets that need Unicode's tables: a pattern cut at 24 grapheme clusters, and a host in small letters.
turns:
  - blocks:
      - {type: tool, tool: grep, input: {pattern: "👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽 and more"}}
      - {type: tool, tool: web_fetch, input: {url: "https://BÜCHER.Example/x"}}

text:
  ar: |2
    بحث عن «👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…»، جلب bücher.example
  de: |2
    Nach „👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…“ gesucht, bücher.example abgerufen
  en: |2
    Searched for "👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…", fetched bücher.example
  es: |2
    Buscó «👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…», consultó bücher.example
  fr: |2
    A recherché « 👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽… », a récupéré bücher.example
  ja: |2
    「👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…」を検索、bücher.example を取得
  ko: |2
    “👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…” 검색함, bücher.example 가져옴
  pt: |2
    Pesquisou “👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…”, acessou bücher.example
  ru: |2
    Выполнен поиск «👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…», загружена страница bücher.example
  tr: |2
    “👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…” arandı, bücher.example getirildi
  zh: |2
    搜索了"👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…"，抓取了 bücher.example
  zh-Hant: |2
    搜尋了「👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…」，擷取了 bücher.example
