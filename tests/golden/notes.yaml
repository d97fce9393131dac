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
    عدّل app.ts، أجرى عملية بحث، حاول قراءة ملف، ينفّذ أمرًا… · فشل 1 · أُلغي 1 +1 −1
    نفّذ أمرين، حاول تنفيذ أمرين · فشل 2 · أُلغي 2
    فكّر
    يفكّر…
    التنفيذ
  bg: |2
    Редактира app.ts, направи търсене, опита да прочете файл, изпълнява команда… · 1 грешка · 1 отмяна +1 −1
    Изпълни 2 команди, опита да изпълни 2 команди · 2 грешки · 2 отмени
    Помисли
    Мисли…
    Изпълнение
  ca: |2
    Ha editat app.ts, ha fet una cerca, ha intentat llegir un fitxer, executant una ordre… · 1 error · 1 cancel·lació +1 −1
    Ha executat 2 ordres, ha intentat executar 2 ordres · 2 errors · 2 cancel·lacions
    Ha pensat
    Pensant…
    Execució
  cs: |2
    Upraven app.ts, provedeno hledání, pokus přečíst soubor, spouštění příkazu… · 1 chyba · 1 zrušení +1 −1
    Spuštěny 2 příkazy, pokus spustit 2 příkazy · 2 chyby · 2 zrušení
    Promyšleno
    Přemýšlení…
    Provedení
  de: |2
    app.ts bearbeitet, eine Suche ausgeführt, versucht: eine Datei lesen, ein Befehl wird ausgeführt… · 1 fehlgeschlagen · 1 abgebrochen +1 −1
    2 Befehle ausgeführt, versucht: 2 Befehle ausführen · 2 fehlgeschlagen · 2 abgebrochen
    Nachgedacht
    Denkt nach…
    Ausführung
  el: |2
    Επεξεργάστηκε το app.ts, έκανε μία αναζήτηση, προσπάθησε να διαβάσει ένα αρχείο, εκτελεί μία εντολή… · 1 αποτυχία · 1 ακύρωση +1 −1
    Εκτέλεσε 2 εντολές, προσπάθησε να εκτελέσει 2 εντολές · 2 αποτυχίες · 2 ακυρώσεις
    Σκέφτηκε
    Σκέφτεται…
    Εκτέλεση
  en: |2
    Edited app.ts, ran a search, tried to read a file, running a command… · 1 failed · 1 cancelled +1 −1
    Ran 2 commands, tried to run 2 commands · 2 failed · 2 cancelled
    Thought
    Thinking…
    Execution
  es: |2
    Editó app.ts, hizo una búsqueda, intentó leer un archivo, ejecutando un comando… · 1 fallo · 1 cancelación +1 −1
    Ejecutó 2 comandos, intentó ejecutar 2 comandos · 2 fallos · 2 cancelaciones
    Pensó
    Pensando…
    Ejecución
  fa: |2
    app.ts ویرایش شد، ۱ جست‌وجو انجام شد، تلاش برای خواندن ۱ فایل، در حال اجرای ۱ فرمان… · ۱ ناموفق · ۱ لغوشده +1 −1
    ۲ فرمان اجرا شد، تلاش برای اجرای ۲ فرمان · ۲ ناموفق · ۲ لغوشده
    فکر کرد
    در حال فکر کردن…
    اجرا
  fr: |2
    A modifié app.ts, a effectué une recherche, a tenté de lire un fichier, exécution d’une commande… · 1 échec · 1 annulation +1 −1
    A exécuté 2 commandes, a tenté d’exécuter 2 commandes · 2 échecs · 2 annulations
    A réfléchi
    Réflexion…
    Exécution
  he: |2
    ערך את app.ts, ביצע חיפוש, ניסה לקרוא קובץ, מריץ פקודה… · כשל אחד · ביטול אחד +1 −1
    הריץ שתי פקודות, ניסה להריץ שתי פקודות · שני כשלים · שני ביטולים
    חשב
    חושב…
    ביצוע
  hi: |2
    app.ts संपादित की, एक बार खोजा, एक फ़ाइल पढ़ने की कोशिश की, एक कमांड चला रहा है… · 1 विफल · 1 रद्द +1 −1
    2 कमांड चलाईं, 2 कमांड चलाने की कोशिश की · 2 विफल · 2 रद्द
    सोचा
    सोच रहा है…
    निष्पादन
  hu: |2
    app.ts szerkesztve, 1 keresés elvégezve, kísérlet 1 fájl beolvasására, 1 parancs futtatása… · 1 sikertelen · 1 megszakítva +1 −1
    2 parancs lefuttatva, kísérlet 2 parancs futtatására · 2 sikertelen · 2 megszakítva
    Gondolkodott
    Gondolkodik…
    Végrehajtás
  id: |2
    Telah mengedit app.ts, telah melakukan 1 pencarian, telah mencoba membaca 1 file, sedang menjalankan 1 perintah… · 1 gagal · 1 dibatalkan +1 −1
    Telah menjalankan 2 perintah, telah mencoba menjalankan 2 perintah · 2 gagal · 2 dibatalkan
    Telah berpikir
    Sedang berpikir…
    Eksekusi
  it: |2
    Ha modificato app.ts, ha eseguito una ricerca, ha tentato di leggere un file, sta eseguendo un comando… · 1 errore · 1 annullamento +1 −1
    Ha eseguito 2 comandi, ha tentato di eseguire 2 comandi · 2 errori · 2 annullamenti
    Ha riflettuto
    Sta riflettendo…
    Esecuzione
  ja: |2
    app.ts を編集、1 回検索、ファイル 1 件の読み取りを試行、コマンドを実行中… · 1 件失敗 · 1 件キャンセル +1 −1
    コマンドを 2 件実行、コマンド 2 件の実行を試行 · 2 件失敗 · 2 件キャンセル
    思考
    思考中…
    実行内容
  ko: |2
    app.ts 수정함, 1회 검색함, 파일 1개 읽기 시도함, 명령 실행 중… · 1개 실패 · 1개 취소됨 +1 −1
    명령 2개 실행함, 명령 2개 실행 시도함 · 2개 실패 · 2개 취소됨
    생각함
    생각 중…
    실행 과정
  nl: |2
    app.ts bewerkt, een zoekopdracht uitgevoerd, geprobeerd een bestand te lezen, voert een opdracht uit… · 1 mislukt · 1 geannuleerd +1 −1
    2 opdrachten uitgevoerd, geprobeerd 2 opdrachten uit te voeren · 2 mislukt · 2 geannuleerd
    Nagedacht
    Denkt na…
    Uitvoering
  pl: |2
    Zmieniono app.ts, wykonano wyszukiwanie, próbowano odczytać plik, uruchamianie polecenia… · 1 błąd · 1 anulowanie +1 −1
    Uruchomiono 2 polecenia, próbowano uruchomić 2 polecenia · 2 błędy · 2 anulowania
    Zakończono rozumowanie
    Myślenie…
    Wykonanie
  pt: |2
    Editou app.ts, fez uma pesquisa, tentou ler um arquivo, executando um comando… · 1 falha · 1 cancelamento +1 −1
    Executou 2 comandos, tentou executar 2 comandos · 2 falhas · 2 cancelamentos
    Pensou
    Pensando…
    Execução
  pt-PT: |2
    Editou app.ts, fez uma pesquisa, tentou ler um ficheiro, a executar um comando… · 1 falha · 1 cancelamento +1 −1
    Executou 2 comandos, tentou executar 2 comandos · 2 falhas · 2 cancelamentos
    Pensou
    A pensar…
    Execução
  ro: |2
    A editat app.ts, a făcut o căutare, a încercat să citească un fișier, rulează o comandă… · 1 eroare · 1 anulare +1 −1
    A rulat 2 comenzi, a încercat să ruleze 2 comenzi · 2 erori · 2 anulări
    S-a gândit
    Se gândește…
    Execuție
  ru: |2
    Изменён app.ts, выполнен поиск, попытка прочитать файл, выполнение команды… · 1 ошибка · 1 отмена +1 −1
    Выполнено 2 команды, попытка выполнить 2 команды · 2 ошибки · 2 отмены
    Размышления
    Размышляет…
    Выполнение
  sv: |2
    Redigerade app.ts, gjorde en sökning, försökte läsa en fil, kör ett kommando… · 1 misslyckades · 1 avbröts +1 −1
    Körde 2 kommandon, försökte köra 2 kommandon · 2 misslyckades · 2 avbröts
    Tänkte
    Tänker…
    Körning
  th: |2
    แก้ไข app.ts แล้ว, ค้นหา 1 ครั้งแล้ว, พยายามอ่าน 1 ไฟล์, กำลังรันคำสั่ง 1 รายการ… · ล้มเหลว 1 รายการ · ยกเลิก 1 รายการ +1 −1
    รันคำสั่ง 2 รายการแล้ว, พยายามรันคำสั่ง 2 รายการ · ล้มเหลว 2 รายการ · ยกเลิก 2 รายการ
    คิดแล้ว
    กำลังคิด…
    การดำเนินการ
  tr: |2
    app.ts düzenlendi, bir arama yapıldı, bir dosya okunmak istendi, bir komut çalıştırılıyor… · 1 başarısız · 1 iptal edildi +1 −1
    2 komut çalıştırıldı, 2 komut çalıştırılmak istendi · 2 başarısız · 2 iptal edildi
    Düşündü
    Düşünüyor…
    İşlem
  uk: |2
    Змінено app.ts, виконано пошук, спроба прочитати файл, виконання команди… · 1 помилка · 1 скасування +1 −1
    Виконано 2 команди, спроба виконати 2 команди · 2 помилки · 2 скасування
    Обмірковано
    Міркування…
    Виконання
  vi: |2
    Đã sửa app.ts, đã tìm kiếm 1 lần, đã cố đọc 1 tệp, đang chạy 1 lệnh… · 1 thất bại · 1 mục đã hủy +1 −1
    Đã chạy 2 lệnh, đã cố chạy 2 lệnh · 2 thất bại · 2 mục đã hủy
    Đã suy nghĩ
    Đang suy nghĩ…
    Thực thi
  zh: |2
    修改了 app.ts，搜索了 1 次，尝试读取 1 个文件，正在运行命令… · 1 个失败 · 1 个已取消 +1 −1
    运行了 2 条命令，尝试运行 2 条命令 · 2 个失败 · 2 个已取消
    思考
    思考中…
    执行过程
  zh-Hant: |2
    編輯了 app.ts，搜尋了 1 次，嘗試讀取 1 個檔案，正在執行指令… · 1 個失敗 · 1 個已取消 +1 −1
    執行了 2 個指令，嘗試執行 2 個指令 · 2 個失敗 · 2 個已取消
    思考
    思考中…
    執行過程
