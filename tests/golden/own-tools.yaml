# Tools that agents use on themselves: finished, running, and denied.
turns:
  - blocks:
      - {type: tool, tool: ToolSearch}
      - {type: tool, tool: read_mcp_resource}
      - {type: tool, tool: EnterPlanMode}
      - {type: tool, tool: ExitPlanMode}
  - active: true
    runningIds: [r]
    blocks:
      - {type: tool, tool: ToolSearch, tool_call_id: r}
      - {type: tool, tool: read_mcp_resource, tool_call_id: r}
      - {type: tool, tool: EnterPlanMode, tool_call_id: r}
      - {type: tool, tool: ExitPlanMode, tool_call_id: r}
  - blocks:
      - {type: tool, tool: EnterPlanMode, outcome: cancelled}
text:
  ar: |2
    بحث عن أدوات، اطّلع على موارد MCP، دخل وضع التخطيط، قدّم خطة
    يبحث عن أدوات، يطّلع على موارد MCP، يدخل وضع التخطيط، يقدّم خطة…
    حاول دخول وضع التخطيط · أُلغي 1
  de: |2
    Tools gesucht, MCP-Ressourcen abgefragt, den Planmodus aktiviert, einen Plan vorgelegt
    Tools werden gesucht, MCP-Ressourcen werden abgefragt, der Planmodus wird aktiviert, ein Plan wird vorgelegt…
    Versucht, den Planmodus zu aktivieren · 1 abgebrochen
  en: |2
    Looked up tools, looked up MCP resources, entered plan mode, presented a plan
    Looking up tools, looking up MCP resources, entering plan mode, presenting a plan…
    Tried to enter plan mode · 1 cancelled
  es: |2
    Buscó herramientas, consultó recursos MCP, entró en el modo de planificación, presentó un plan
    Buscando herramientas, consultando recursos MCP, entrando en el modo de planificación, presentando un plan…
    Intentó entrar en el modo de planificación · 1 cancelada
  fr: |2
    A cherché des outils, a consulté des ressources MCP, a activé le mode plan, a présenté un plan
    Recherche d’outils, consultation de ressources MCP, activation du mode plan, présentation d’un plan…
    A tenté d’activer le mode plan · 1 annulé
  ja: |2
    ツールを検索、MCP リソースを参照、プランモードを開始、プランを提示
    ツールを検索中、MCP リソースを参照中、プランモードを開始中、プランを提示中…
    プランモードの開始を試行 · 1 件キャンセル
  ko: |2
    도구 검색함, MCP 리소스 조회함, 계획 모드 시작함, 계획 제시함
    도구 검색 중, MCP 리소스 조회 중, 계획 모드 시작 중, 계획 제시 중…
    계획 모드 시작 시도함 · 1개 취소됨
  pt: |2
    Procurou ferramentas, consultou recursos MCP, entrou no modo de planejamento, apresentou um plano
    Procurando ferramentas, consultando recursos MCP, entrando no modo de planejamento, apresentando um plano…
    Tentou entrar no modo de planejamento · 1 cancelada
  ru: |2
    Выполнен поиск инструментов, просмотрены ресурсы MCP, включён режим планирования, представлен план
    Поиск инструментов, просмотр ресурсов MCP, включение режима планирования, представление плана…
    Попытка включить режим планирования · 1 отменён
  tr: |2
    Araçlar arandı, MCP kaynaklarına bakıldı, plan moduna geçildi, plan sunuldu
    Araçlar aranıyor, MCP kaynaklarına bakılıyor, plan moduna geçiliyor, plan sunuluyor…
    Plan moduna geçilmeye çalışıldı · 1 iptal edildi
  zh: |2
    查找了工具，查阅了 MCP 资源，进入了计划模式，提交了计划
    正在查找工具，正在查阅 MCP 资源，正在进入计划模式，正在提交计划…
    尝试进入计划模式 · 1 个已取消
  zh-Hant: |2
    查找了工具，查閱了 MCP 資源，進入了計畫模式，提出了計畫
    正在查找工具，正在查閱 MCP 資源，正在進入計畫模式，正在提出計畫…
    嘗試進入計畫模式 · 1 個已取消
