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
    بحَث عن أدوات، اطّلع على موارد MCP، دخل وضع التخطيط، قدّم خطة
    يبحث عن أدوات، يطّلع على موارد MCP، يدخل وضع التخطيط، يقدّم خطة…
    حاول دخول وضع التخطيط · أُلغي 1
  bg: |2
    Потърси инструменти, прегледа ресурси на MCP, влезе в режим на планиране, представи план
    Търси инструменти, преглежда ресурси на MCP, влиза в режим на планиране, представя план…
    Опита да влезе в режим на планиране · 1 отмяна
  ca: |2
    Ha cercat eines, ha consultat recursos MCP, ha entrat al mode de planificació, ha presentat un pla
    Cercant eines, consultant recursos MCP, entrant al mode de planificació, presentant un pla…
    Ha intentat entrar al mode de planificació · 1 cancel·lació
  cs: |2
    Vyhledány nástroje, vyhledány zdroje MCP, zapnut režim plánování, předložen plán
    Hledání nástrojů, hledání zdrojů MCP, zapínání režimu plánování, předkládání plánu…
    Pokus zapnout režim plánování · 1 zrušení
  de: |2
    Tools gesucht, MCP-Ressourcen abgefragt, den Planmodus aktiviert, einen Plan vorgelegt
    Tools werden gesucht, MCP-Ressourcen werden abgefragt, der Planmodus wird aktiviert, ein Plan wird vorgelegt…
    Versucht: den Planmodus aktivieren · 1 abgebrochen
  el: |2
    Αναζήτησε εργαλεία, αναζήτησε πόρους MCP, μπήκε σε λειτουργία σχεδιασμού, παρουσίασε ένα σχέδιο
    Αναζητά εργαλεία, αναζητά πόρους MCP, μπαίνει σε λειτουργία σχεδιασμού, παρουσιάζει ένα σχέδιο…
    Προσπάθησε να μπει σε λειτουργία σχεδιασμού · 1 ακύρωση
  en: |2
    Looked up tools, looked up MCP resources, entered plan mode, presented a plan
    Looking up tools, looking up MCP resources, entering plan mode, presenting a plan…
    Tried to enter plan mode · 1 cancelled
  es: |2
    Buscó herramientas, consultó recursos MCP, entró en el modo de planificación, presentó un plan
    Buscando herramientas, consultando recursos MCP, entrando en el modo de planificación, presentando un plan…
    Intentó entrar en el modo de planificación · 1 cancelación
  fa: |2
    ابزارها جست‌وجو شد، منابع MCP بررسی شد، حالت برنامه‌ریزی فعال شد، طرحی ارائه شد
    در حال جست‌وجوی ابزارها، در حال بررسی منابع MCP، در حال ورود به حالت برنامه‌ریزی، در حال ارائهٔ طرح…
    تلاش برای ورود به حالت برنامه‌ریزی · ۱ لغوشده
  fr: |2
    A cherché des outils, a consulté des ressources MCP, a activé le mode plan, a présenté un plan
    Recherche d’outils, consultation de ressources MCP, activation du mode plan, présentation d’un plan…
    A tenté d’activer le mode plan · 1 annulation
  he: |2
    חיפש כלים, עיין במשאבי MCP, עבר למצב תכנון, הציג תוכנית עבודה
    מחפש כלים, מעיין במשאבי MCP, עובר למצב תכנון, מציג תוכנית עבודה…
    ניסה לעבור למצב תכנון · ביטול אחד
  hi: |2
    टूल खोजे, MCP संसाधन देखे, योजना मोड चालू किया, योजना पेश की
    टूल खोज रहा है, MCP संसाधन देख रहा है, योजना मोड चालू कर रहा है, योजना पेश कर रहा है…
    योजना मोड चालू करने की कोशिश की · 1 रद्द
  hu: |2
    Eszközök kikeresve, MCP-erőforrások lekérdezve, tervezési mód bekapcsolva, terv bemutatva
    Eszközök keresése, MCP-erőforrások lekérdezése, tervezési mód bekapcsolása, terv bemutatása…
    Kísérlet a tervezési mód bekapcsolására · 1 megszakítva
  id: |2
    Telah mencari alat, telah mencari sumber daya MCP, telah masuk ke mode rencana, telah menyampaikan rencana
    Sedang mencari alat, sedang mencari sumber daya MCP, sedang masuk ke mode rencana, sedang menyampaikan rencana…
    Telah mencoba masuk ke mode rencana · 1 dibatalkan
  it: |2
    Ha cercato strumenti, ha consultato risorse MCP, ha attivato la modalità di pianificazione, ha presentato un piano
    Sta cercando strumenti, sta consultando risorse MCP, sta attivando la modalità di pianificazione, sta presentando un piano…
    Ha tentato di attivare la modalità di pianificazione · 1 annullamento
  ja: |2
    ツールを検索、MCP リソースを参照、プランモードを開始、プランを提示
    ツールを検索中、MCP リソースを参照中、プランモードを開始中、プランを提示中…
    プランモードの開始を試行 · 1 件キャンセル
  ko: |2
    도구 검색함, MCP 리소스 조회함, 계획 모드 시작함, 계획 제시함
    도구 검색 중, MCP 리소스 조회 중, 계획 모드 시작 중, 계획 제시 중…
    계획 모드 시작 시도함 · 1개 취소됨
  nl: |2
    Tools opgezocht, MCP-bronnen geraadpleegd, planmodus gestart, een plan voorgelegd
    Zoekt tools op, raadpleegt MCP-bronnen, start de planmodus, legt een plan voor…
    Geprobeerd de planmodus te starten · 1 geannuleerd
  pl: |2
    Wyszukano narzędzia, sprawdzono zasoby MCP, włączono tryb planowania, przedstawiono plan
    Wyszukiwanie narzędzi, sprawdzanie zasobów MCP, włączanie trybu planowania, przedstawianie planu…
    Próbowano włączyć tryb planowania · 1 anulowanie
  pt: |2
    Procurou ferramentas, consultou recursos MCP, entrou no modo de planejamento, apresentou um plano
    Procurando ferramentas, consultando recursos MCP, entrando no modo de planejamento, apresentando um plano…
    Tentou entrar no modo de planejamento · 1 cancelamento
  pt-PT: |2
    Procurou ferramentas, consultou recursos MCP, entrou no modo de planeamento, apresentou um plano
    A procurar ferramentas, a consultar recursos MCP, a entrar no modo de planeamento, a apresentar um plano…
    Tentou entrar no modo de planeamento · 1 cancelamento
  ro: |2
    A căutat instrumente, a consultat resurse MCP, a intrat în modul de planificare, a prezentat un plan
    Caută instrumente, consultă resurse MCP, intră în modul de planificare, prezintă un plan…
    A încercat să intre în modul de planificare · 1 anulare
  ru: |2
    Выполнен поиск инструментов, просмотрены ресурсы MCP, включён режим планирования, представлен план
    Поиск инструментов, просмотр ресурсов MCP, включение режима планирования, представление плана…
    Попытка включить режим планирования · 1 отмена
  sv: |2
    Slog upp verktyg, slog upp MCP-resurser, gick in i planeringsläge, presenterade en plan
    Slår upp verktyg, slår upp MCP-resurser, går in i planeringsläge, presenterar en plan…
    Försökte gå in i planeringsläge · 1 avbröts
  th: |2
    ค้นหาเครื่องมือแล้ว, ค้นหาทรัพยากร MCP แล้ว, เข้าสู่โหมดวางแผนแล้ว, เสนอแผนแล้ว
    กำลังค้นหาเครื่องมือ, กำลังค้นหาทรัพยากร MCP, กำลังเข้าสู่โหมดวางแผน, กำลังเสนอแผน…
    พยายามเข้าสู่โหมดวางแผน · ยกเลิก 1 รายการ
  tr: |2
    Araçlar arandı, MCP kaynaklarına bakıldı, plan moduna geçildi, plan sunuldu
    Araçlar aranıyor, MCP kaynaklarına bakılıyor, plan moduna geçiliyor, plan sunuluyor…
    Plan moduna geçilmek istendi · 1 iptal edildi
  uk: |2
    Виконано пошук інструментів, переглянуто ресурси MCP, увімкнено режим планування, запропоновано план
    Пошук інструментів, перегляд ресурсів MCP, перехід у режим планування, подання плану…
    Спроба ввімкнути режим планування · 1 скасування
  vi: |2
    Đã tra cứu công cụ, đã tra cứu tài nguyên MCP, đã vào chế độ lập kế hoạch, đã trình bày kế hoạch
    Đang tra cứu công cụ, đang tra cứu tài nguyên MCP, đang vào chế độ lập kế hoạch, đang trình bày kế hoạch…
    Đã cố vào chế độ lập kế hoạch · 1 mục đã hủy
  zh: |2
    查找了工具，查阅了 MCP 资源，进入了计划模式，提出了计划
    正在查找工具，正在查阅 MCP 资源，正在进入计划模式，正在提出计划…
    尝试进入计划模式 · 1 个已取消
  zh-Hant: |2
    查找了工具，查閱了 MCP 資源，進入了計畫模式，提出了計畫
    正在查找工具，正在查閱 MCP 資源，正在進入計畫模式，正在提出計畫…
    嘗試進入計畫模式 · 1 個已取消
