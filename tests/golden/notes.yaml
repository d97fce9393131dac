# Notes, the badge, a running bucket at the end, and groups without a call.
turns:
  - blocks:
      - {type: tool, tool: bash, tool_call_id: r}
      - {type: tool, tool: edit, input: {path: app.ts, old_string: a, new_string: b}}
      - {type: tool, tool: grep, is_error: true}
      - {type: tool, tool: read, outcome: cancelled}
    active: true
    runningIds: [r]
  - blocks:
      - {type: tool, tool: bash, exit_code: 1}
      - {type: tool, tool: bash, exit_code: 1}
      - {type: tool, tool: bash, outcome: cancelled}
      - {type: tool, tool: bash, outcome: cancelled}
  - blocks:
      - {type: thinking, text: hm}
  - blocks:
      - {type: thinking, text: hm}
    active: true
  - blocks: []

text:
  ar: |2
    عدّل app.ts، أجرى عملية بحث، قرأ ملفًا، ينفّذ أمرًا… · فشل 1 · أُلغي 1 +1 −1
    نفّذ 4 أوامر · فشل 2 · أُلغي 2
    فكّر
    يفكّر…
    التنفيذ
  bg: |2
    Редактира app.ts, потърси по шаблон, прочете файл, изпълнява команда… · 1 грешка · 1 отмяна +1 −1
    Изпълни 4 команди · 2 грешки · 2 отмени
    Помисли
    Мисли…
    Изпълнение
  ca: |2
    Ha editat app.ts, ha cercat un patró, ha llegit un fitxer, executant una ordre… · 1 error · 1 cancel·lació +1 −1
    Ha executat 4 ordres · 2 errors · 2 cancel·lacions
    Ha pensat
    Pensant…
    Execució
  cs: |2
    Upraven app.ts, vyhledán výraz, přečten soubor, spouštění příkazu… · 1 chyba · 1 zrušení +1 −1
    Spuštěny 4 příkazy · 2 chyby · 2 zrušení
    Promyšleno
    Přemýšlení…
    Provedení
  de: |2
    app.ts bearbeitet, eine Suche ausgeführt, eine Datei gelesen, ein Befehl wird ausgeführt… · 1 fehlgeschlagen · 1 abgebrochen +1 −1
    4 Befehle ausgeführt · 2 fehlgeschlagen · 2 abgebrochen
    Nachgedacht
    Denkt nach…
    Ausführung
  el: |2
    Επεξεργάστηκε το app.ts, αναζήτησε ένα μοτίβο, διάβασε ένα αρχείο, εκτελεί μία εντολή… · 1 αποτυχία · 1 ακύρωση +1 −1
    Εκτέλεσε 4 εντολές · 2 αποτυχίες · 2 ακυρώσεις
    Σκέφτηκε
    Σκέφτεται…
    Εκτέλεση
  en: |2
    Edited app.ts, ran a search, read a file, running a command… · 1 failed · 1 cancelled +1 −1
    Ran 4 commands · 2 failed · 2 cancelled
    Thought
    Thinking…
    Execution
  es: |2
    Editó app.ts, hizo una búsqueda, leyó un archivo, ejecutando un comando… · 1 fallo · 1 cancelación +1 −1
    Ejecutó 4 comandos · 2 fallos · 2 cancelaciones
    Pensó
    Pensando…
    Ejecución
  fa: |2
    app.ts ویرایش شد، ۱ الگو جست‌وجو شد، ۱ فایل خوانده شد، در حال اجرای ۱ فرمان… · ۱ ناموفق · ۱ لغوشده +1 −1
    ۴ فرمان اجرا شد · ۲ ناموفق · ۲ لغوشده
    فکر کرد
    در حال فکر کردن…
    اجرا
  fr: |2
    A modifié app.ts, a effectué une recherche, a lu un fichier, exécution d’une commande… · 1 échec · 1 annulation +1 −1
    A exécuté 4 commandes · 2 échecs · 2 annulations
    A réfléchi
    Réflexion…
    Exécution
  he: |2
    ערך את app.ts, חיפש תבנית, קרא קובץ, מריץ פקודה… · כשל אחד · ביטול אחד +1 −1
    הריץ 4 פקודות · שני כשלים · שני ביטולים
    חשב
    חושב…
    ביצוע
  hi: |2
    app.ts संपादित की, एक पैटर्न खोजा, एक फ़ाइल पढ़ी, एक कमांड चला रहा है… · 1 विफल · 1 रद्द +1 −1
    4 कमांड चलाईं · 2 विफल · 2 रद्द
    सोचा
    सोच रहा है…
    निष्पादन
  hu: |2
    app.ts szerkesztve, keresés 1 kifejezésre, 1 fájl beolvasva, 1 parancs futtatása… · 1 sikertelen · 1 megszakítva +1 −1
    4 parancs lefuttatva · 2 sikertelen · 2 megszakítva
    Gondolkodott
    Gondolkodik…
    Végrehajtás
  id: |2
    Telah mengedit app.ts, telah mencari 1 pola, telah membaca 1 file, sedang menjalankan 1 perintah… · 1 gagal · 1 dibatalkan +1 −1
    Telah menjalankan 4 perintah · 2 gagal · 2 dibatalkan
    Telah berpikir
    Sedang berpikir…
    Eksekusi
  it: |2
    Ha modificato app.ts, ha cercato un’espressione, ha letto un file, sta eseguendo un comando… · 1 errore · 1 annullamento +1 −1
    Ha eseguito 4 comandi · 2 errori · 2 annullamenti
    Ha riflettuto
    Sta riflettendo…
    Esecuzione
  ja: |2
    app.ts を編集、1 回検索、ファイルを 1 件読み取り、コマンドを実行中… · 1 件失敗 · 1 件キャンセル +1 −1
    コマンドを 4 件実行 · 2 件失敗 · 2 件キャンセル
    思考
    思考中…
    実行内容
  ko: |2
    app.ts 수정함, 1회 검색함, 파일 1개 읽음, 명령 실행 중… · 1개 실패 · 1개 취소됨 +1 −1
    명령 4개 실행함 · 2개 실패 · 2개 취소됨
    생각함
    생각 중…
    실행 과정
  nl: |2
    app.ts bewerkt, gezocht naar een patroon, een bestand gelezen, voert een opdracht uit… · 1 mislukt · 1 geannuleerd +1 −1
    4 opdrachten uitgevoerd · 2 mislukt · 2 geannuleerd
    Nagedacht
    Denkt na…
    Uitvoering
  pl: |2
    Zmieniono app.ts, wyszukano wzorzec, odczytano plik, uruchamianie polecenia… · 1 błąd · 1 anulowanie +1 −1
    Uruchomiono 4 polecenia · 2 błędy · 2 anulowania
    Przemyślano
    Myślenie…
    Wykonanie
  pt: |2
    Editou app.ts, fez uma pesquisa, leu um arquivo, executando um comando… · 1 falha · 1 cancelamento +1 −1
    Executou 4 comandos · 2 falhas · 2 cancelamentos
    Pensou
    Pensando…
    Execução
  pt-PT: |2
    Editou app.ts, procurou um padrão, leu um ficheiro, a executar um comando… · 1 falha · 1 cancelamento +1 −1
    Executou 4 comandos · 2 falhas · 2 cancelamentos
    Pensou
    A pensar…
    Execução
  ro: |2
    A editat app.ts, a căutat un șablon, a citit un fișier, rulează o comandă… · 1 eroare · 1 anulare +1 −1
    A rulat 4 comenzi · 2 erori · 2 anulări
    S-a gândit
    Se gândește…
    Execuție
  ru: |2
    Изменён app.ts, выполнен поиск, прочитан файл, выполнение команды… · 1 ошибка · 1 отмена +1 −1
    Выполнено 4 команды · 2 ошибки · 2 отмены
    Размышления
    Размышляет…
    Выполнение
  sv: |2
    Redigerade app.ts, sökte efter ett mönster, läste en fil, kör ett kommando… · 1 misslyckades · 1 avbröts +1 −1
    Körde 4 kommandon · 2 misslyckades · 2 avbröts
    Tänkte
    Tänker…
    Körning
  th: |2
    แก้ไข app.ts แล้ว, ค้นหา 1 ครั้งแล้ว, อ่าน 1 ไฟล์แล้ว, กำลังรันคำสั่ง 1 รายการ… · ล้มเหลว 1 รายการ · ยกเลิก 1 รายการ +1 −1
    รันคำสั่ง 4 รายการแล้ว · ล้มเหลว 2 รายการ · ยกเลิก 2 รายการ
    คิดแล้ว
    กำลังคิด…
    การดำเนินการ
  tr: |2
    app.ts düzenlendi, bir arama yapıldı, bir dosya okundu, bir komut çalıştırılıyor… · 1 başarısız · 1 iptal edildi +1 −1
    4 komut çalıştırıldı · 2 başarısız · 2 iptal edildi
    Düşündü
    Düşünüyor…
    İşlem
  uk: |2
    Змінено app.ts, виконано пошук за шаблоном, прочитано файл, виконання команди… · 1 помилка · 1 скасування +1 −1
    Виконано 4 команди · 2 помилки · 2 скасування
    Обмірковано
    Міркування…
    Виконання
  vi: |2
    Đã sửa app.ts, đã tìm 1 mẫu, đã đọc 1 tệp, đang chạy 1 lệnh… · 1 thất bại · 1 đã hủy +1 −1
    Đã chạy 4 lệnh · 2 thất bại · 2 đã hủy
    Đã suy nghĩ
    Đang suy nghĩ…
    Thực thi
  zh: |2
    修改了 app.ts，搜索了 1 次，读取了 1 个文件，正在运行命令… · 1 个失败 · 1 个已取消 +1 −1
    运行了 4 条命令 · 2 个失败 · 2 个已取消
    思考
    思考中…
    执行过程
  zh-Hant: |2
    編輯了 app.ts，搜尋了 1 次，讀取了 1 個檔案，正在執行指令… · 1 個失敗 · 1 個已取消 +1 −1
    執行了 4 個指令 · 2 個失敗 · 2 個已取消
    思考
    思考中…
    執行過程
