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
  de: |2
    deploy verwendet
    deploy wird verwendet…
    deploy 2-mal verwendet
    deploy und wiki.get verwendet
    2 Tools werden verwendet…
    3 Tools verwendet
    Ein Tool verwendet
    Ein Tool wird verwendet…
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
  fr: |2
    A utilisé deploy
    Utilisation de deploy…
    A utilisé deploy 2 fois
    A utilisé deploy et wiki.get
    Utilisation de 2 outils…
    A utilisé 3 outils
    A utilisé un outil
    Utilisation d’un outil…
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
  pt: |2
    Usou deploy
    Usando deploy…
    Usou deploy 2 vezes
    Usou deploy e wiki.get
    Usando 2 ferramentas…
    Usou 3 ferramentas
    Usou uma ferramenta
    Usando uma ferramenta…
  ru: |2
    Использован инструмент deploy
    Использование deploy…
    Инструмент deploy использован 2 раза
    Использованы deploy и wiki.get
    Использование 2 инструментов…
    Использовано 3 инструмента
    Использован инструмент
    Использование инструмента…
  tr: |2
    deploy kullanıldı
    deploy kullanılıyor…
    deploy 2 kez kullanıldı
    deploy ve wiki.get kullanıldı
    2 araç kullanılıyor…
    3 araç kullanıldı
    Bir araç kullanıldı
    Bir araç kullanılıyor…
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
