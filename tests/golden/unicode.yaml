# Targets that need Unicode's tables: a pattern cut at 24 grapheme clusters, and a host in small letters.
turns:
  - blocks:
      - {type: tool, tool: grep, input: {pattern: "👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽 and more"}}
      - {type: tool, tool: web_fetch, input: {url: "https://BÜCHER.Example/x"}}

text:
  ar: |2
    بحَث عن «👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…»، جلَب bücher.example
  bg: |2
    Потърси „👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…“, изтегли bücher.example
  ca: |2
    Ha cercat «👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…», ha obtingut bücher.example
  cs: |2
    Vyhledán výraz „👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…“, načtena stránka bücher.example
  de: |2
    Nach „👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…“ gesucht, bücher.example abgerufen
  el: |2
    Αναζήτησε «👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…», ανέκτησε το bücher.example
  en: |2
    Searched for "👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…", fetched bücher.example
  es: |2
    Buscó «👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…», consultó bücher.example
  fa: |2
    «👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…» جست‌وجو شد، bücher.example دریافت شد
  fr: |2
    A recherché « 👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽… », a récupéré bücher.example
  he: |2
    חיפש "👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…", טען את bücher.example
  hi: |2
    “👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…” खोजा, bücher.example लोड किया
  hu: |2
    A „👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…” keresése elvégezve, bücher.example letöltve
  id: |2
    Telah mencari “👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…”, telah mengambil bücher.example
  it: |2
    Ha cercato “👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…”, ha recuperato bücher.example
  ja: |2
    「👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…」を検索、bücher.example を取得
  ko: |2
    “👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…” 검색함, bücher.example 가져옴
  nl: |2
    Gezocht naar ‘👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…’, bücher.example opgehaald
  pl: |2
    Wyszukano „👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…”, pobrano bücher.example
  pt: |2
    Pesquisou “👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…”, acessou bücher.example
  pt-PT: |2
    Procurou «👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…», obteve bücher.example
  ro: |2
    A căutat „👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…”, a preluat bücher.example
  ru: |2
    Выполнен поиск «👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…», загружена страница bücher.example
  sv: |2
    Sökte efter ”👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…”, hämtade bücher.example
  th: |2
    ค้นหา “👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…” แล้ว, ดึงข้อมูล bücher.example แล้ว
  tr: |2
    “👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…” arandı, bücher.example getirildi
  uk: |2
    Виконано пошук «👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…», завантажено bücher.example
  vi: |2
    Đã tìm “👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…”, đã tải bücher.example
  zh: |2
    搜索了"👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…"，抓取了 bücher.example
  zh-Hant: |2
    搜尋了「👩‍👩‍👧🇩🇪é 0123456789abcdefghi👍🏽…」，擷取了 bücher.example
