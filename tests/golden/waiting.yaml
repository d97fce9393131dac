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
    اطّلع على المهام، انتظر انتهاء تنفيذ أمر، انتظر انتهاء عمل وكيل فرعي
    حاول التحقق من حالة تنفيذ أمر، حاول التحقق من حالة وكيل فرعي · أُلغي 2
    يطّلع على المهام…
    ينتظر انتهاء تنفيذ أمر، ينتظر انتهاء عمل وكيل فرعي…
    شغّل الوكيل الفرعي Scout في الخلفية
    شغّل وكيلين فرعيين في الخلفية
  bg: |2
    Прегледа задачите, провери състоянието на команда, провери състоянието на подагент
    Опита да провери състоянието на команда, опита да провери състоянието на подагент · 2 отмени
    Преглежда задачите…
    Проверява състоянието на команда, проверява състоянието на подагент…
    Пусна подагента Scout във фонов режим
    Пусна 2 подагента във фонов режим
  ca: |2
    Ha consultat les tasques, ha esperat que acabés una ordre, ha esperat que acabés un subagent
    Ha intentat consultar l’estat d’una ordre, ha intentat consultar l’estat d’un subagent · 2 cancel·lacions
    Consultant les tasques…
    Esperant que acabi una ordre, esperant que acabi un subagent…
    Ha iniciat el subagent Scout
    Ha iniciat 2 subagents
  cs: |2
    Zkontrolován seznam úkolů, čekalo se na dokončení příkazu, čekalo se na subagenta
    Pokus zjistit stav příkazu, pokus zjistit stav subagenta · 2 zrušení
    Kontrola seznamu úkolů…
    Čekání na dokončení příkazu, čekání na subagenta…
    Spuštěn subagent Scout na pozadí
    Spuštěni 2 subagenti na pozadí
  de: |2
    Die Aufgabenliste gelesen, auf das Ende eines Befehls gewartet, auf einen Subagenten gewartet
    Versucht: den Status eines Befehls abfragen, versucht: den Status eines Subagenten abfragen · 2 abgebrochen
    Die Aufgabenliste wird gelesen…
    Auf das Ende eines Befehls wird gewartet, auf einen Subagenten wird gewartet…
    Subagent Scout gestartet
    2 Subagenten gestartet
  el: |2
    Έλεγξε τις εργασίες, περίμενε την ολοκλήρωση μιας εντολής, περίμενε να τελειώσει ένας υποπράκτορας
    Προσπάθησε να ελέγξει την πρόοδο μιας εντολής, προσπάθησε να ελέγξει την πρόοδο ενός υποπράκτορα · 2 ακυρώσεις
    Ελέγχει τις εργασίες…
    Περιμένει την ολοκλήρωση μιας εντολής, περιμένει να τελειώσει ένας υποπράκτορας…
    Ξεκίνησε τον υποπράκτορα Scout
    Ξεκίνησε 2 υποπράκτορες
  en: |2
    Checked todos, waited for a command, waited for a sub-agent
    Tried to check on a command, tried to check on a sub-agent · 2 cancelled
    Checking todos…
    Waiting for a command, waiting for a sub-agent…
    Started sub-agent Scout
    Started 2 sub-agents
  es: |2
    Consultó las tareas, esperó a que terminara un comando, esperó a que terminara un subagente
    Intentó consultar el estado de un comando, intentó consultar el estado de un subagente · 2 cancelaciones
    Consultando las tareas…
    Esperando a que termine un comando, esperando a que termine un subagente…
    Inició el subagente Scout
    Inició 2 subagentes
  fa: |2
    فهرست کارها بررسی شد، برای پایان اجرای یک فرمان صبر شد، برای پایان کار یک زیرعامل صبر شد
    تلاش برای بررسی وضعیت اجرای یک فرمان، تلاش برای بررسی وضعیت کار یک زیرعامل · ۲ لغوشده
    در حال بررسی فهرست کارها…
    در انتظار پایان اجرای یک فرمان، در انتظار پایان کار یک زیرعامل…
    زیرعامل Scout راه‌اندازی شد
    ۲ زیرعامل راه‌اندازی شد
  fr: |2
    A consulté les tâches, a attendu la fin d’une commande, a attendu un sous-agent
    A tenté de suivre l’exécution d’une commande, a tenté de vérifier l’avancement d’un sous-agent · 2 annulations
    Consultation des tâches…
    Attente de la fin d’une commande, attente d’un sous-agent…
    A lancé le sous-agent Scout en arrière-plan
    A lancé 2 sous-agents en arrière-plan
  he: |2
    בדק את רשימת המשימות, המתין לסיום פקודה, המתין לסוכן משנה
    ניסה לבדוק מצב של פקודה, ניסה לבדוק מצב של סוכן משנה · שני ביטולים
    בודק את רשימת המשימות…
    ממתין לסיום פקודה, ממתין לסוכן משנה…
    הפעיל את סוכן המשנה Scout ברקע
    הפעיל שני סוכני משנה ברקע
  hi: |2
    कामों की सूची देखी, कमांड पूरी होने का इंतज़ार किया, सब-एजेंट का काम पूरा होने का इंतज़ार किया
    कमांड की स्थिति देखने की कोशिश की, सब-एजेंट की स्थिति देखने की कोशिश की · 2 रद्द
    कामों की सूची देख रहा है…
    कमांड पूरी होने का इंतज़ार कर रहा है, सब-एजेंट का काम पूरा होने का इंतज़ार कर रहा है…
    सब-एजेंट Scout शुरू किया
    2 सब-एजेंट शुरू किए
  hu: |2
    Teendők átnézve, várakozott egy parancs befejeződésére, várakozott egy alügynökre
    Kísérlet egy parancs állapotának lekérdezésére, kísérlet egy alügynök állapotának lekérdezésére · 2 megszakítva
    Teendők átnézése…
    Várakozás egy parancs befejeződésére, várakozás egy alügynökre…
    A Scout alügynök elindítva
    2 alügynök elindítva
  id: |2
    Telah memeriksa daftar tugas, telah menunggu hingga perintah selesai, telah menunggu hingga subagen selesai
    Telah mencoba memeriksa status perintah, telah mencoba memeriksa status subagen · 2 dibatalkan
    Sedang memeriksa daftar tugas…
    Sedang menunggu hingga perintah selesai, sedang menunggu hingga subagen selesai…
    Telah memulai subagen Scout
    Telah memulai 2 subagen
  it: |2
    Ha consultato le attività, ha atteso la fine di un comando, ha atteso che un sottoagente terminasse
    Ha tentato di verificare lo stato di un comando, ha tentato di verificare lo stato di un sottoagente · 2 annullamenti
    Sta consultando le attività…
    Sta attendendo la fine di un comando, sta attendendo che un sottoagente termini…
    Ha avviato il sottoagente Scout
    Ha avviato 2 sottoagenti
  ja: |2
    ToDo を確認、コマンドの完了を待機、サブエージェントの完了を待機
    コマンドの状態確認を試行、サブエージェントの状態確認を試行 · 2 件キャンセル
    ToDo を確認中…
    コマンドの完了を待機中、サブエージェントの完了を待機中…
    サブエージェント Scout を起動
    サブエージェントを 2 件起動
  ko: |2
    할 일 확인함, 명령 완료 대기함, 하위 에이전트 완료 대기함
    명령 상태 확인 시도함, 하위 에이전트 상태 확인 시도함 · 2개 취소됨
    할 일 확인 중…
    명령 완료 대기 중, 하위 에이전트 완료 대기 중…
    하위 에이전트 Scout 시작함
    하위 에이전트 2개 시작함
  nl: |2
    Takenlijst bekeken, gewacht op het einde van een opdracht, op een subagent gewacht
    Geprobeerd de status van een opdracht op te vragen, geprobeerd de status van een subagent op te vragen · 2 geannuleerd
    Bekijkt de takenlijst…
    Wacht op het einde van een opdracht, wacht op een subagent…
    Subagent Scout gestart
    2 subagents gestart
  pl: |2
    Sprawdzono listę zadań, czekano na zakończenie polecenia, czekano na podagenta
    Próbowano sprawdzić stan polecenia, próbowano sprawdzić stan podagenta · 2 anulowania
    Sprawdzanie listy zadań…
    Oczekiwanie na zakończenie polecenia, oczekiwanie na podagenta…
    Uruchomiono podagenta Scout w tle
    Uruchomiono 2 podagentów w tle
  pt: |2
    Consultou as tarefas, aguardou a conclusão de um comando, aguardou a conclusão de um subagente
    Tentou consultar o status de um comando, tentou consultar o status de um subagente · 2 cancelamentos
    Consultando as tarefas…
    Aguardando a conclusão de um comando, aguardando a conclusão de um subagente…
    Iniciou o subagente Scout
    Iniciou 2 subagentes
  pt-PT: |2
    Consultou as tarefas, aguardou a conclusão de um comando, aguardou a conclusão de um subagente
    Tentou consultar o estado de um comando, tentou consultar o estado de um subagente · 2 cancelamentos
    A consultar as tarefas…
    A aguardar a conclusão de um comando, a aguardar a conclusão de um subagente…
    Iniciou o subagente Scout
    Iniciou 2 subagentes
  ro: |2
    A verificat sarcinile, a așteptat terminarea unei comenzi, a așteptat ca un subagent să termine
    A încercat să verifice rularea unei comenzi, a încercat să verifice starea unui subagent · 2 anulări
    Verifică sarcinile…
    Așteaptă terminarea unei comenzi, așteaptă ca un subagent să termine…
    A pornit subagentul Scout
    A pornit 2 subagenți
  ru: |2
    Просмотрен список задач, проверен ход выполнения команды, проверен ход работы субагента
    Попытка проверить ход выполнения команды, попытка проверить ход работы субагента · 2 отмены
    Просмотр списка задач…
    Проверка хода выполнения команды, проверка хода работы субагента…
    Запущен субагент Scout в фоне
    Запущено 2 субагента в фоне
  sv: |2
    Läste att göra-listan, väntade på att ett kommando skulle bli klart, väntade på en underagent
    Försökte kontrollera status för ett kommando, försökte kontrollera status för en underagent · 2 avbröts
    Läser att göra-listan…
    Väntar på att ett kommando ska bli klart, väntar på en underagent…
    Startade underagenten Scout
    Startade 2 underagenter
  th: |2
    ตรวจดูสิ่งที่ต้องทำแล้ว, ได้รอให้คำสั่งทำงานเสร็จ, ได้รอให้เอเจนต์ย่อยทำงานเสร็จ
    พยายามตรวจดูสถานะของคำสั่ง, พยายามตรวจดูสถานะของเอเจนต์ย่อย · ยกเลิก 2 รายการ
    กำลังตรวจดูสิ่งที่ต้องทำ…
    กำลังรอให้คำสั่งทำงานเสร็จ, กำลังรอให้เอเจนต์ย่อยทำงานเสร็จ…
    เริ่มเอเจนต์ย่อย Scout แล้ว
    เริ่มเอเจนต์ย่อย 2 ตัวแล้ว
  tr: |2
    Yapılacaklara bakıldı, bir komutun bitmesi beklendi, bir alt ajanın işini bitirmesi beklendi
    Bir komutun durumuna bakılmak istendi, bir alt ajanın durumuna bakılmak istendi · 2 iptal edildi
    Yapılacaklara bakılıyor…
    Bir komutun bitmesi bekleniyor, bir alt ajanın işini bitirmesi bekleniyor…
    Scout alt ajanı başlatıldı
    2 alt ajan başlatıldı
  uk: |2
    Переглянуто список завдань, перевірено хід виконання команди, перевірено хід роботи субагента
    Спроба перевірити хід виконання команди, спроба перевірити хід роботи субагента · 2 скасування
    Перегляд списку завдань…
    Перевірка ходу виконання команди, перевірка ходу роботи субагента…
    Запущено субагента Scout у фоні
    Запущено 2 субагентів у фоні
  vi: |2
    Đã xem việc cần làm, đã chờ lệnh chạy xong, đã chờ tác nhân con chạy xong
    Đã cố kiểm tra trạng thái lệnh, đã cố kiểm tra trạng thái tác nhân con · 2 mục đã hủy
    Đang xem việc cần làm…
    Đang chờ lệnh chạy xong, đang chờ tác nhân con chạy xong…
    Đã khởi động tác nhân con Scout
    Đã khởi động 2 tác nhân con
  zh: |2
    查看了待办，等待了命令的运行结果，等待了子代理的运行结果
    尝试查看命令的运行状态，尝试查看子代理的运行状态 · 2 个已取消
    正在查看待办…
    正在等待命令的运行结果，正在等待子代理的运行结果…
    启动了子代理 Scout
    启动了 2 个子代理
  zh-Hant: |2
    查看了待辦事項，等待了指令的執行結果，等待了子代理的執行結果
    嘗試查看指令的執行狀態，嘗試查看子代理的執行狀態 · 2 個已取消
    正在查看待辦事項…
    正在等待指令的執行結果，正在等待子代理的執行結果…
    啟動了子代理 Scout
    啟動了 2 個子代理
