# Calls that look at to-dos, poll, or start a sub-agent in the background.
turns:
  - blocks:
      - {type: tool, tool: todo_read}
      - {type: tool, tool: bash_output}
      - {type: tool, tool: wait_agent}
  - blocks:
      - {type: tool, tool: bash_output, outcome: cancelled}
      - {type: tool, tool: wait_agent, outcome: cancelled}
  - active: true
    runningIds: [r, s]
    blocks:
      - {type: tool, tool: todo_read, tool_call_id: r}
  - active: true
    runningIds: [r, s]
    blocks:
      - {type: tool, tool: bash_output, tool_call_id: r}
      - {type: tool, tool: wait_agent, tool_call_id: s}
  - blocks:
      - {type: tool, tool: task, input: {name: Scout, run_in_background: true}, result: Started}
  - blocks:
      - {type: tool, tool: task, input: {name: Scout, run_in_background: true}, result: Started}
      - {type: tool, tool: task, input: {name: Tester, run_in_background: true}, result: Started}
text:
  ar: |2
    اطّلع على المهام، انتظر أمرًا، انتظر وكيلًا فرعيًا
    حاول انتظار أمر، حاول انتظار وكيل فرعي · أُلغي 2
    يطّلع على المهام…
    ينتظر أمرًا، ينتظر وكيلًا فرعيًا…
    شغّل الوكيل الفرعي Scout في الخلفية
    شغّل وكيلين فرعيين في الخلفية
  bg: |2
    Прегледа задачите, изчака команда, изчака подагент
    Опита да изчака команда, опита да изчака подагент · 2 отмени
    Преглежда задачите…
    Изчаква команда, изчаква подагент…
    Пусна подагента Scout във фонов режим
    Пусна 2 подагента във фонов режим
  ca: |2
    Ha consultat les tasques, ha esperat una ordre, ha esperat un subagent
    Ha intentat esperar una ordre, ha intentat esperar un subagent · 2 cancel·lacions
    Consultant les tasques…
    Esperant una ordre, esperant un subagent…
    Ha iniciat el subagent Scout
    Ha iniciat 2 subagents
  cs: |2
    Zkontrolován seznam úkolů, vyčkáno na příkaz, vyčkáno na subagenta
    Pokus počkat na příkaz, pokus počkat na subagenta · 2 zrušení
    Kontrola seznamu úkolů…
    Čekání na příkaz, čekání na subagenta…
    Spuštěn subagent Scout na pozadí
    Spuštěni 2 subagenti na pozadí
  de: |2
    Aufgaben angesehen, auf einen Befehl gewartet, auf einen Subagenten gewartet
    Auf einen Befehl zu warten versucht, auf einen Subagenten zu warten versucht · 2 abgebrochen
    Aufgaben werden angesehen…
    Auf einen Befehl wird gewartet, auf einen Subagenten wird gewartet…
    Subagent Scout gestartet
    2 Subagenten gestartet
  el: |2
    Έλεγξε τις εργασίες, περίμενε μία εντολή, περίμενε έναν υποπράκτορα
    Προσπάθησε να περιμένει μία εντολή, προσπάθησε να περιμένει έναν υποπράκτορα · 2 ακυρώσεις
    Ελέγχει τις εργασίες…
    Περιμένει μία εντολή, περιμένει έναν υποπράκτορα…
    Ξεκίνησε τον υποπράκτορα Scout
    Ξεκίνησε 2 υποπράκτορες
  en: |2
    Checked todos, waited for a command, waited for a sub-agent
    Tried to wait for a command, tried to wait for a sub-agent · 2 cancelled
    Checking todos…
    Waiting for a command, waiting for a sub-agent…
    Started sub-agent Scout
    Started 2 sub-agents
  es: |2
    Consultó las tareas, esperó a un comando, esperó a un subagente
    Intentó esperar a un comando, intentó esperar a un subagente · 2 cancelaciones
    Consultando las tareas…
    Esperando a un comando, esperando a un subagente…
    Inició el subagente Scout
    Inició 2 subagentes
  fa: |2
    فهرست کارها بررسی شد، برای یک فرمان صبر شد، برای یک زیرعامل صبر شد
    تلاش برای انتظار یک فرمان، تلاش برای انتظار یک زیرعامل · ۲ لغوشده
    در حال بررسی فهرست کارها…
    در انتظار یک فرمان، در انتظار یک زیرعامل…
    زیرعامل Scout راه‌اندازی شد
    ۲ زیرعامل راه‌اندازی شد
  fr: |2
    A consulté les tâches, a attendu une commande, a attendu un sous-agent
    A tenté d’attendre une commande, a tenté d’attendre un sous-agent · 2 annulations
    Consultation des tâches…
    Attente d’une commande, attente d’un sous-agent…
    A lancé le sous-agent Scout en arrière-plan
    A lancé 2 sous-agents en arrière-plan
  he: |2
    בדק את רשימת המשימות, המתין לפקודה, המתין לסוכן משנה
    ניסה להמתין לפקודה, ניסה להמתין לסוכן משנה · שני ביטולים
    בודק את רשימת המשימות…
    ממתין לפקודה, ממתין לסוכן משנה…
    הפעיל את סוכן המשנה Scout ברקע
    הפעיל שני סוכני משנה ברקע
  hi: |2
    कामों की सूची देखी, एक कमांड का इंतज़ार किया, एक सब-एजेंट का इंतज़ार किया
    एक कमांड का इंतज़ार करने की कोशिश की, एक सब-एजेंट का इंतज़ार करने की कोशिश की · 2 रद्द
    कामों की सूची देख रहा है…
    एक कमांड का इंतज़ार कर रहा है, एक सब-एजेंट का इंतज़ार कर रहा है…
    सब-एजेंट Scout शुरू किया
    2 सब-एजेंट शुरू किए
  hu: |2
    Teendők átnézve, parancs megvárva, alügynök megvárva
    Kísérlet egy parancs megvárására, kísérlet egy alügynök megvárására · 2 megszakítva
    Teendők átnézése…
    Várakozás egy parancsra, várakozás egy alügynökre…
    A Scout alügynök elindítva
    2 alügynök elindítva
  id: |2
    Telah memeriksa daftar tugas, telah menunggu perintah, telah menunggu subagen
    Telah mencoba menunggu perintah, telah mencoba menunggu subagen · 2 dibatalkan
    Sedang memeriksa daftar tugas…
    Sedang menunggu perintah, sedang menunggu subagen…
    Telah memulai subagen Scout
    Telah memulai 2 subagen
  it: |2
    Ha consultato le attività, ha atteso un comando, ha atteso un sottoagente
    Ha tentato di attendere un comando, ha tentato di attendere un sottoagente · 2 annullamenti
    Sta consultando le attività…
    Sta attendendo un comando, sta attendendo un sottoagente…
    Ha avviato il sottoagente Scout
    Ha avviato 2 sottoagenti
  ja: |2
    ToDo を確認、コマンドを待機、サブエージェントを待機
    コマンドの待機を試行、サブエージェントの待機を試行 · 2 件キャンセル
    ToDo を確認中…
    コマンドを待機中、サブエージェントを待機中…
    サブエージェント Scout を起動
    サブエージェントを 2 件起動
  ko: |2
    할 일 확인함, 명령 기다림, 하위 에이전트 기다림
    명령 대기 시도함, 하위 에이전트 대기 시도함 · 2개 취소됨
    할 일 확인 중…
    명령 기다리는 중, 하위 에이전트 기다리는 중…
    하위 에이전트 Scout 시작함
    하위 에이전트 2개 시작함
  nl: |2
    Takenlijst bekeken, op een opdracht gewacht, op een subagent gewacht
    Geprobeerd op een opdracht te wachten, geprobeerd op een subagent te wachten · 2 geannuleerd
    Bekijkt de takenlijst…
    Wacht op een opdracht, wacht op een subagent…
    Subagent Scout gestart
    2 subagents gestart
  pl: |2
    Sprawdzono listę zadań, czekano na polecenie, czekano na podagenta
    Próbowano poczekać na polecenie, próbowano poczekać na podagenta · 2 anulowania
    Sprawdzanie listy zadań…
    Oczekiwanie na polecenie, oczekiwanie na podagenta…
    Uruchomiono podagenta Scout w tle
    Uruchomiono 2 podagentów w tle
  pt: |2
    Consultou as tarefas, aguardou um comando, aguardou um subagente
    Tentou aguardar um comando, tentou aguardar um subagente · 2 cancelamentos
    Consultando as tarefas…
    Aguardando um comando, aguardando um subagente…
    Iniciou o subagente Scout
    Iniciou 2 subagentes
  pt-PT: |2
    Consultou as tarefas, aguardou um comando, aguardou um subagente
    Tentou aguardar um comando, tentou aguardar um subagente · 2 cancelamentos
    A consultar as tarefas…
    A aguardar um comando, a aguardar um subagente…
    Iniciou o subagente Scout
    Iniciou 2 subagentes
  ro: |2
    A verificat sarcinile, a așteptat o comandă, a așteptat un subagent
    A încercat să aștepte o comandă, a încercat să aștepte un subagent · 2 anulări
    Verifică sarcinile…
    Așteaptă o comandă, așteaptă un subagent…
    A pornit subagentul Scout
    A pornit 2 subagenți
  ru: |2
    Просмотрен список задач, проверен ход выполнения команды, проверен ход работы субагента
    Попытка дождаться команды, попытка дождаться субагента · 2 отмены
    Просмотр списка задач…
    Ожидание команды, ожидание субагента…
    Запущен субагент Scout в фоне
    Запущено 2 субагента в фоне
  sv: |2
    Tittade på att göra-listan, väntade på ett kommando, väntade på en underagent
    Försökte vänta på ett kommando, försökte vänta på en underagent · 2 avbröts
    Tittar på att göra-listan…
    Väntar på ett kommando, väntar på en underagent…
    Startade underagenten Scout
    Startade 2 underagenter
  th: |2
    ตรวจดูสิ่งที่ต้องทำแล้ว, รอคำสั่งแล้ว, รอเอเจนต์ย่อยแล้ว
    พยายามรอคำสั่ง, พยายามรอเอเจนต์ย่อย · ยกเลิก 2 รายการ
    กำลังตรวจดูสิ่งที่ต้องทำ…
    กำลังรอคำสั่ง, กำลังรอเอเจนต์ย่อย…
    เริ่มเอเจนต์ย่อย Scout แล้ว
    เริ่มเอเจนต์ย่อย 2 ตัวแล้ว
  tr: |2
    Yapılacaklara bakıldı, bir komut beklendi, bir alt ajan beklendi
    Bir komut beklenmeye çalışıldı, bir alt ajan beklenmeye çalışıldı · 2 iptal edildi
    Yapılacaklara bakılıyor…
    Bir komut bekleniyor, bir alt ajan bekleniyor…
    Scout alt ajanı başlatıldı
    2 alt ajan başlatıldı
  uk: |2
    Переглянуто список завдань, перевірено хід виконання команди, перевірено хід роботи субагента
    Спроба дочекатися команди, спроба дочекатися субагента · 2 скасування
    Перегляд списку завдань…
    Очікування команди, очікування субагента…
    Запущено субагента Scout у фоні
    Запущено 2 субагентів у фоні
  vi: |2
    Đã xem việc cần làm, đã chờ một lệnh, đã chờ một tác nhân con
    Đã thử chờ một lệnh, đã thử chờ một tác nhân con · 2 mục đã hủy
    Đang xem việc cần làm…
    Đang chờ một lệnh, đang chờ một tác nhân con…
    Đã khởi động tác nhân con Scout
    Đã khởi động 2 tác nhân con
  zh: |2
    查看了待办，等待了命令，等待了子代理
    尝试等待命令，尝试等待子代理 · 2 个已取消
    正在查看待办…
    正在等待命令，正在等待子代理…
    启动了子代理 Scout
    启动了 2 个子代理
  zh-Hant: |2
    查看了待辦事項，等待了指令，等待了子代理
    嘗試等待指令，嘗試等待子代理 · 2 個已取消
    正在查看待辦事項…
    正在等待指令，正在等待子代理…
    啟動了子代理 Scout
    啟動了 2 個子代理
