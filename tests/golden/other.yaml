# Tools that no bucket claims.
turns:
  - blocks:
      - {type: tool, tool: deploy}
  - blocks:
      - {type: tool, tool: deploy, tool_call_id: r}
    active: true
    runningIds: [r]
  - blocks:
      - {type: tool, tool: deploy}
      - {type: tool, tool: deploy}
  - blocks:
      - {type: tool, tool: deploy}
      - {type: tool, tool: mcp__wiki__get}
  - blocks:
      - {type: tool, tool: deploy, tool_call_id: r}
      - {type: tool, tool: mcp__wiki__get, tool_call_id: r}
    active: true
    runningIds: [r]
  - blocks:
      - {type: tool, tool: a}
      - {type: tool, tool: b}
      - {type: tool, tool: c}
  - blocks:
      - {type: tool, tool: ""}
  - blocks:
      - {type: tool, tool: "", tool_call_id: r}
    active: true
    runningIds: [r]

text:
  ar: |2
    استخدم deploy
    يستخدم deploy…
    استخدم deploy مرتين
    استخدم deploy وwiki.get
    يستخدم أداتين…
    استخدم 3 أدوات
    استخدم أداة
    يستخدم أداة…
  bg: |2
    Използва deploy
    Работи с deploy…
    Използва deploy 2 пъти
    Използва deploy и wiki.get
    Работи с 2 инструмента…
    Използва 3 инструмента
    Използва инструмент
    Работи с инструмент…
  ca: |2
    Ha utilitzat deploy
    Utilitzant deploy…
    Ha utilitzat deploy 2 vegades
    Ha utilitzat deploy i wiki.get
    Utilitzant 2 eines…
    Ha utilitzat 3 eines
    Ha utilitzat una eina
    Utilitzant una eina…
  cs: |2
    Použit nástroj deploy
    Používání nástroje deploy…
    2× použit nástroj deploy
    Použity nástroje deploy a wiki.get
    Používání 2 nástrojů…
    Použity 3 nástroje
    Použit nástroj
    Používání nástroje…
  de: |2
    deploy verwendet
    deploy wird verwendet…
    deploy 2-mal verwendet
    deploy und wiki.get verwendet
    2 Tools werden verwendet…
    3 Tools verwendet
    Ein Tool verwendet
    Ein Tool wird verwendet…
  el: |2
    Χρησιμοποίησε το deploy
    Χρησιμοποιεί το deploy…
    Χρησιμοποίησε το deploy 2 φορές
    Χρησιμοποίησε τα deploy και wiki.get
    Χρησιμοποιεί 2 εργαλεία…
    Χρησιμοποίησε 3 εργαλεία
    Χρησιμοποίησε ένα εργαλείο
    Χρησιμοποιεί ένα εργαλείο…
  en: |2
    Used deploy
    Using deploy…
    Used deploy 2 times
    Used deploy and wiki.get
    Using 2 tools…
    Used 3 tools
    Used a tool
    Using a tool…
  es: |2
    Usó deploy
    Usando deploy…
    Usó deploy 2 veces
    Usó deploy y wiki.get
    Usando 2 herramientas…
    Usó 3 herramientas
    Usó una herramienta
    Usando una herramienta…
  fa: |2
    از deploy استفاده شد
    در حال استفاده از deploy…
    ۲ بار از deploy استفاده شد
    از deploy و wiki.get استفاده شد
    در حال استفاده از ۲ ابزار…
    از ۳ ابزار استفاده شد
    از ۱ ابزار استفاده شد
    در حال استفاده از ۱ ابزار…
  fr: |2
    A utilisé deploy
    Utilisation de deploy…
    A utilisé deploy 2 fois
    A utilisé deploy et wiki.get
    Utilisation de 2 outils…
    A utilisé 3 outils
    A utilisé un outil
    Utilisation d’un outil…
  he: |2
    השתמש ב־deploy
    משתמש ב־deploy…
    השתמש ב־deploy פעמיים
    השתמש ב־deploy וב־wiki.get
    משתמש בשני כלים…
    השתמש ב־3 כלים
    השתמש בכלי
    משתמש בכלי…
  hi: |2
    deploy का इस्तेमाल किया
    deploy का इस्तेमाल कर रहा है…
    deploy का 2 बार इस्तेमाल किया
    deploy और wiki.get का इस्तेमाल किया
    2 टूल का इस्तेमाल कर रहा है…
    3 टूल का इस्तेमाल किया
    एक टूल का इस्तेमाल किया
    एक टूल का इस्तेमाल कर रहा है…
  hu: |2
    deploy használva
    deploy használata…
    deploy 2 alkalommal használva
    deploy és wiki.get használva
    2 eszköz használata…
    3 eszköz használva
    1 eszköz használva
    1 eszköz használata…
  id: |2
    Telah menggunakan deploy
    Sedang menggunakan deploy…
    Telah menggunakan deploy 2 kali
    Telah menggunakan deploy dan wiki.get
    Sedang menggunakan 2 alat…
    Telah menggunakan 3 alat
    Telah menggunakan 1 alat
    Sedang menggunakan 1 alat…
  it: |2
    Ha usato deploy
    Sta usando deploy…
    Ha usato deploy 2 volte
    Ha usato deploy e wiki.get
    Sta usando 2 strumenti…
    Ha usato 3 strumenti
    Ha usato uno strumento
    Sta usando uno strumento…
  ja: |2
    deploy を使用
    deploy を使用中…
    deploy を 2 回使用
    deploy と wiki.get を使用
    ツールを 2 種類使用中…
    ツールを 3 種類使用
    ツールを 1 種類使用
    ツールを使用中…
  ko: |2
    deploy 사용함
    deploy 사용 중…
    deploy 2회 사용함
    deploy 및 wiki.get 사용함
    도구 2개 사용 중…
    도구 3개 사용함
    도구 1개 사용함
    도구 사용 중…
  nl: |2
    deploy gebruikt
    Is deploy aan het gebruiken…
    deploy 2 keer gebruikt
    deploy en wiki.get gebruikt
    Is 2 tools aan het gebruiken…
    3 tools gebruikt
    Een tool gebruikt
    Is een tool aan het gebruiken…
  pl: |2
    Użyto deploy
    Używanie deploy…
    Użyto deploy 2 razy
    Użyto deploy i wiki.get
    Używanie 2 narzędzi…
    Użyto 3 narzędzi
    Użyto narzędzia
    Używanie narzędzia…
  pt: |2
    Usou deploy
    Usando deploy…
    Usou deploy 2 vezes
    Usou deploy e wiki.get
    Usando 2 ferramentas…
    Usou 3 ferramentas
    Usou uma ferramenta
    Usando uma ferramenta…
  pt-PT: |2
    Utilizou deploy
    A utilizar deploy…
    Utilizou deploy 2 vezes
    Utilizou deploy e wiki.get
    A utilizar 2 ferramentas…
    Utilizou 3 ferramentas
    Utilizou uma ferramenta
    A utilizar uma ferramenta…
  ro: |2
    A folosit deploy
    Folosește deploy…
    A folosit deploy de 2 ori
    A folosit deploy și wiki.get
    Folosește 2 instrumente…
    A folosit 3 instrumente
    A folosit un instrument
    Folosește un instrument…
  ru: |2
    Использован инструмент deploy
    Использование deploy…
    Инструмент deploy использован 2 раза
    Использованы deploy и wiki.get
    Использование 2 инструментов…
    Использовано 3 инструмента
    Использован инструмент
    Использование инструмента…
  sv: |2
    Använde deploy
    Använder deploy…
    Använde deploy 2 gånger
    Använde deploy och wiki.get
    Använder 2 verktyg…
    Använde 3 verktyg
    Använde ett verktyg
    Använder ett verktyg…
  th: |2
    ใช้เครื่องมือ deploy แล้ว
    กำลังใช้เครื่องมือ deploy…
    ใช้ deploy แล้ว 2 ครั้ง
    ใช้ deploy และ wiki.get แล้ว
    กำลังใช้เครื่องมือ 2 รายการ…
    ใช้เครื่องมือ 3 รายการแล้ว
    ใช้เครื่องมือ 1 รายการแล้ว
    กำลังใช้เครื่องมือ 1 รายการ…
  tr: |2
    deploy kullanıldı
    deploy kullanılıyor…
    deploy 2 kez kullanıldı
    deploy ve wiki.get kullanıldı
    2 araç kullanılıyor…
    3 araç kullanıldı
    Bir araç kullanıldı
    Bir araç kullanılıyor…
  uk: |2
    Використано deploy
    Використання deploy…
    Використано deploy 2 рази
    Використано deploy і wiki.get
    Використання 2 інструментів…
    Використано 3 інструменти
    Використано інструмент
    Використання інструмента…
  vi: |2
    Đã dùng deploy
    Đang dùng deploy…
    Đã dùng deploy 2 lần
    Đã dùng deploy và wiki.get
    Đang dùng 2 công cụ…
    Đã dùng 3 công cụ
    Đã dùng 1 công cụ
    Đang dùng 1 công cụ…
  zh: |2
    使用了 deploy
    正在使用 deploy…
    使用了 deploy 2 次
    使用了 deploy 和 wiki.get
    正在使用 2 个工具…
    使用了 3 个工具
    使用了 1 个工具
    正在使用工具…
  zh-Hant: |2
    使用了 deploy
    正在使用 deploy…
    使用了 deploy 2 次
    使用了 deploy 和 wiki.get
    正在使用 2 個工具…
    使用了 3 個工具
    使用了 1 個工具
    正在使用工具…
