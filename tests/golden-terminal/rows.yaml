# The terminal view.
rows: 100
turns:
  - blocks:
      - {type: thinking, text: hm, duration_ms: 65000}
      - {type: tool, tool: grep}
      - {type: tool, tool: read, input: {path: a.rs}}
      - {type: tool, tool: list}
      - {type: tool, tool: bash, input: {command: pwd}}
      - {type: tool, tool: bash, input: {command: make}, result: "1\n2\n3\n4\n5", exit_code: 2, duration_ms: 1500}
      - {type: tool, tool: read, input: {path: b.rs}, result: "x\ny"}
      - {type: tool, tool: web_search, input: {query: rust}, result: ""}
      - {type: tool, tool: edit, input: {path: app.ts, old_string: a, new_string: b}}
      - {type: tool, tool: web_fetch, input: {url: "https://docs.rs"}, outcome: cancelled}
    prompt: Go
    duration_ms: 6000
    ended_at: "2026-03-14T18:17:00Z"
  - blocks: []
    status: interrupted
  - blocks:
      - {type: tool, tool: grep}
      - {type: tool, tool: read, input: {path: a.rs}}
      - {type: tool, tool: list}
      - {type: tool, tool: bash, input: {command: pwd}, tool_call_id: r}
    active: true
    runningIds: [r]

text:
  ar: |2
    ❯ Go

      فكّر لمدة 1 د 5 ث، بحَث عن نمط، قرأ ملفًا، استعرض مجلدًا، نفّذ أمرًا في الطرفية

    ● #5 bash(make) · 1.5 ث
      ⎿  … بقي سطران
         3
         4
         5
         رمز الخروج 2

    ● #6 read(b.rs)
      ⎿  قرأ سطرين

    ● #7 بحث في الويب(«rust»)
      ⎿  (لا مخرجات)

    ● #8 حدّث app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 جلب(https://docs.rs)
      ⎿  أُلغي

    ● غيّر ملفًا (+1 −1)
        app.ts  +1 −1

    ✻ عمل لمدة 6 ث · انتهى في 6:17 م

      تمت المقاطعة · ماذا يفعل الوكيل بدلًا من ذلك؟

      يبحث عن نمط، يقرأ ملفًا، يستعرض مجلدًا، ينفّذ أمرًا في الطرفية…
      ⎿  bash(pwd)
  bg: |2
    ❯ Go

      Помисли 1 мин 5 сек, потърси по 1 шаблон, прочете 1 файл, прегледа 1 директория, изпълни 1 команда
      в обвивката

    ● #5 bash(make) · 1,5 сек
      ⎿  … +2 реда
         3
         4
         5
         Код на изход 2

    ● #6 read(b.rs)
      ⎿  Прочетени 2 реда

    ● #7 Търсене в интернет(„rust“)
      ⎿  (Няма изход)

    ● #8 Обновен е app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 Изтегляне(https://docs.rs)
      ⎿  Отменено

    ● Променен 1 файл (+1 −1)
        app.ts  +1 −1

    ✻ Работата отне 6 сек · готово в 18:17

      Прекъснато · Какво да направи агентът вместо това?

      Търси по 1 шаблон, чете 1 файл, преглежда 1 директория, изпълнява 1 команда в обвивката…
      ⎿  bash(pwd)
  ca: |2
    ❯ Go

      Ha pensat durant 1 min 5 s, ha cercat 1 patró, ha llegit 1 fitxer, ha llistat 1 directori, ha
      executat 1 ordre de shell

    ● #5 bash(make) · 1,5 s
      ⎿  … +2 línies
         3
         4
         5
         Codi de sortida 2

    ● #6 read(b.rs)
      ⎿  2 línies llegides

    ● #7 Cerca al web(«rust»)
      ⎿  (Sense sortida)

    ● #8 S’ha actualitzat app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 Obtenció(https://docs.rs)
      ⎿  S’ha cancel·lat

    ● 1 fitxer modificat (+1 −1)
        app.ts  +1 −1

    ✻ Ha treballat durant 6 s · final: 18:17

      Interromput · Què ha de fer l’agent en lloc d’això?

      Cercant 1 patró, llegint 1 fitxer, llistant 1 directori, executant 1 ordre de shell…
      ⎿  bash(pwd)
  cs: |2
    ❯ Go

      Přemýšlení trvalo 1 min 5 s, vyhledán 1 výraz, přečten 1 soubor, vypsán 1 adresář, spuštěn 1
      příkaz shellu

    ● #5 bash(make) · 1,5 s
      ⎿  … +2 řádky
         3
         4
         5
         Návratový kód 2

    ● #6 read(b.rs)
      ⎿  Přečteny 2 řádky

    ● #7 Hledání na webu(„rust“)
      ⎿  (Žádný výstup)

    ● #8 Aktualizován soubor app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 Načtení(https://docs.rs)
      ⎿  Zrušeno

    ● Změněn 1 soubor (+1 −1)
        app.ts  +1 −1

    ✻ Práce trvala 6 s · hotovo: 18:17

      Přerušeno · Co má agent udělat místo toho?

      Hledání 1 výrazu, čtení 1 souboru, vypisování 1 adresáře, spouštění 1 příkazu shellu…
      ⎿  bash(pwd)
  de: |2
    ❯ Go

      1 min 5 s nachgedacht, nach 1 Muster gesucht, 1 Datei gelesen, 1 Verzeichnis aufgelistet, 1 Shell-
      Befehl ausgeführt

    ● #5 bash(make) · 1,5 s
      ⎿  … +2 Zeilen
         3
         4
         5
         Exit-Code 2

    ● #6 read(b.rs)
      ⎿  2 Zeilen gelesen

    ● #7 Websuche(„rust“)
      ⎿  (Keine Ausgabe)

    ● #8 app.ts geändert (+1 -1)
      ⎿  -a
         +b

    ● #9 Abruf(https://docs.rs)
      ⎿  Abgebrochen

    ● 1 Datei geändert (+1 −1)
        app.ts  +1 −1

    ✻ 6 s gearbeitet · fertig um 18:17

      Unterbrochen · Was soll der Agent stattdessen tun?

      Sucht nach 1 Muster, liest 1 Datei, listet 1 Verzeichnis auf, führt 1 Shell-Befehl aus…
      ⎿  bash(pwd)
  el: |2
    ❯ Go

      Σκέφτηκε για 1 λ. 5 δευτ., αναζήτησε 1 μοτίβο, διάβασε 1 αρχείο, εξέτασε 1 κατάλογο, εκτέλεσε 1
      εντολή κελύφους

    ● #5 bash(make) · 1,5 δευτ.
      ⎿  … +2 γραμμές
         3
         4
         5
         Κωδικός εξόδου 2

    ● #6 read(b.rs)
      ⎿  Διάβασε 2 γραμμές

    ● #7 Αναζήτηση στον ιστό(«rust»)
      ⎿  (Καμία έξοδος)

    ● #8 Ενημερώθηκε το app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 Ανάκτηση(https://docs.rs)
      ⎿  Ακυρώθηκε

    ● Άλλαξε 1 αρχείο (+1 −1)
        app.ts  +1 −1

    ✻ Εργάστηκε για 6 δευτ. · τέλος: 6:17 μ.μ.

      Διακόπηκε · Πράκτορας: τι να κάνει αντί γι’ αυτό;

      Αναζητά 1 μοτίβο, διαβάζει 1 αρχείο, εξετάζει 1 κατάλογο, εκτελεί 1 εντολή κελύφους…
      ⎿  bash(pwd)
  en: |2
    ❯ Go

      Thought for 1m 5s, searched for 1 pattern, read 1 file, listed 1 directory, ran 1 shell command

    ● #5 bash(make) · 1.5s
      ⎿  … +2 lines
         3
         4
         5
         Exit code 2

    ● #6 read(b.rs)
      ⎿  Read 2 lines

    ● #7 Web Search("rust")
      ⎿  (No output)

    ● #8 Updated app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 Fetch(https://docs.rs)
      ⎿  Cancelled

    ● Changed 1 file (+1 −1)
        app.ts  +1 −1

    ✻ Churned for 6s · done 6:17 PM

      Interrupted · What should the agent do instead?

      Searching for 1 pattern, reading 1 file, listing 1 directory, running 1 shell command…
      ⎿  bash(pwd)
  es: |2
    ❯ Go

      Pensó durante 1 min 5 s, buscó 1 patrón, leyó 1 archivo, listó 1 directorio, ejecutó 1 comando de
      shell

    ● #5 bash(make) · 1,5 s
      ⎿  … +2 líneas
         3
         4
         5
         Código de salida 2

    ● #6 read(b.rs)
      ⎿  Leyó 2 líneas

    ● #7 Búsqueda web(«rust»)
      ⎿  (Sin salida)

    ● #8 Actualizó app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 Consulta(https://docs.rs)
      ⎿  Cancelada

    ● Cambió 1 archivo (+1 −1)
        app.ts  +1 −1

    ✻ Trabajó durante 6 s · fin: 18:17

      Interrumpido · ¿Qué debe hacer el agente en su lugar?

      Buscando 1 patrón, leyendo 1 archivo, listando 1 directorio, ejecutando 1 comando de shell…
      ⎿  bash(pwd)
  fa: |2
    ❯ Go

      ۱ دقیقه و ۵ ثانیه صرف فکر کردن شد، ۱ الگو جست‌وجو شد، ۱ فایل خوانده شد، ۱ پوشه فهرست شد، ۱ فرمان
      پوسته اجرا شد

    ● #5 bash(make) · ۱٫۵ ثانیه
      ⎿  … ۲ خط دیگر
         3
         4
         5
         کد خروج 2

    ● #6 read(b.rs)
      ⎿  ۲ خط خوانده شد

    ● #7 جست‌وجوی وب(«rust»)
      ⎿  (بدون خروجی)

    ● #8 app.ts به‌روز شد (+1 -1)
      ⎿  -a
         +b

    ● #9 دریافت(https://docs.rs)
      ⎿  لغو شد

    ● ۱ فایل تغییر کرد (+1 −1)
        app.ts  +1 −1

    ✻ ۶ ثانیه کار کرد · پایان در ۱۸:۱۷

      متوقف شد · عامل به‌جای آن چه کند؟

      در حال جست‌وجوی ۱ الگو، در حال خواندن ۱ فایل، در حال فهرست کردن ۱ پوشه، در حال اجرای ۱ فرمان پوسته…
      ⎿  bash(pwd)
  fr: |2
    ❯ Go

      A réfléchi pendant 1 min 5 s, a recherché 1 motif, a lu 1 fichier, a parcouru 1 répertoire, a
      exécuté 1 commande shell

    ● #5 bash(make) · 1,5 s
      ⎿  … +2 lignes
         3
         4
         5
         Code de sortie 2

    ● #6 read(b.rs)
      ⎿  2 lignes lues

    ● #7 Recherche Web(« rust »)
      ⎿  (Aucune sortie)

    ● #8 app.ts modifié (+1 -1)
      ⎿  -a
         +b

    ● #9 Récupération(https://docs.rs)
      ⎿  Annulé

    ● 1 fichier modifié (+1 −1)
        app.ts  +1 −1

    ✻ A travaillé pendant 6 s · terminé à 18:17

      Interrompu · Que doit faire l’agent à la place ?

      Recherche d’un motif, lecture d’un fichier, parcours d’un répertoire, exécution d’une commande
      shell…
      ⎿  bash(pwd)
  he: |2
    ❯ Go

      חשב במשך 1 דק׳ 5 שנ׳, חיפש תבנית אחת, קרא קובץ אחד, סקר תיקייה אחת, הריץ פקודת מעטפת אחת

    ● #5 bash(make) · 1.5 שנ׳
      ⎿  … עוד שתי שורות
         3
         4
         5
         קוד יציאה 2

    ● #6 read(b.rs)
      ⎿  קרא שתי שורות

    ● #7 חיפוש באינטרנט("rust")
      ⎿  (אין פלט)

    ● #8 עודכן app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 טעינה(https://docs.rs)
      ⎿  בוטל

    ● שינה קובץ אחד (+1 −1)
        app.ts  +1 −1

    ✻ עבד במשך 6 שנ׳ · הסתיים ב־18:17

      הופסק · מה על הסוכן לעשות במקום זאת?

      מחפש תבנית אחת, קורא קובץ אחד, סוקר תיקייה אחת, מריץ פקודת מעטפת אחת…
      ⎿  bash(pwd)
  hi: |2
    ❯ Go

      1 मि॰ 5 से॰ तक सोचा, 1 पैटर्न खोजा, 1 फ़ाइल पढ़ी, 1 डायरेक्टरी देखी, 1 शेल कमांड चलाई

    ● #5 bash(make) · 1.5 से॰
      ⎿  … +2 पंक्तियाँ
         3
         4
         5
         एग्ज़िट कोड 2

    ● #6 read(b.rs)
      ⎿  2 पंक्तियाँ पढ़ीं

    ● #7 वेब खोज(“rust”)
      ⎿  (कोई आउटपुट नहीं)

    ● #8 app.ts अपडेट की गई (+1 -1)
      ⎿  -a
         +b

    ● #9 पेज लोड(https://docs.rs)
      ⎿  रद्द किया गया

    ● 1 फ़ाइल बदली (+1 −1)
        app.ts  +1 −1

    ✻ 6 से॰ तक काम किया · 6:17 pm पर पूरा

      रोका गया · इसके बजाय एजेंट को क्या करना चाहिए?

      1 पैटर्न खोज रहा है, 1 फ़ाइल पढ़ रहा है, 1 डायरेक्टरी देख रहा है, 1 शेल कमांड चला रहा है…
      ⎿  bash(pwd)
  hu: |2
    ❯ Go

      1 p 5 mp gondolkodás után, 1 minta keresése elvégezve, 1 fájl beolvasva, 1 könyvtár listázva, 1
      shellparancs lefuttatva

    ● #5 bash(make) · 1,5 mp
      ⎿  … +2 sor
         3
         4
         5
         Kilépési kód: 2

    ● #6 read(b.rs)
      ⎿  2 sor beolvasva

    ● #7 Webes keresés(„rust”)
      ⎿  (Nincs kimenet)

    ● #8 app.ts frissítve (+1 -1)
      ⎿  -a
         +b

    ● #9 Letöltés(https://docs.rs)
      ⎿  Megszakítva

    ● 1 fájl módosítva (+1 −1)
        app.ts  +1 −1

    ✻ Időtartam: 6 mp · kész: 18:17

      Megszakítva · Mit tegyen inkább az ügynök?

      1 minta keresése, 1 fájl olvasása, 1 könyvtár listázása, 1 shellparancs futtatása…
      ⎿  bash(pwd)
  id: |2
    ❯ Go

      Telah berpikir selama 1 mnt 5 dtk, telah mencari 1 pola, telah membaca 1 file, telah melihat isi 1
      direktori, telah menjalankan 1 perintah shell

    ● #5 bash(make) · 1,5 dtk
      ⎿  … +2 baris
         3
         4
         5
         Kode keluar 2

    ● #6 read(b.rs)
      ⎿  2 baris dibaca

    ● #7 Penelusuran Web(“rust”)
      ⎿  (Tidak ada keluaran)

    ● #8 app.ts diperbarui (+1 -1)
      ⎿  -a
         +b

    ● #9 Ambil(https://docs.rs)
      ⎿  Dibatalkan

    ● 1 file diubah (+1 −1)
        app.ts  +1 −1

    ✻ Bekerja selama 6 dtk · selesai pukul 18.17

      Dihentikan · Apa yang sebaiknya dilakukan agen?

      Sedang mencari 1 pola, sedang membaca 1 file, sedang melihat isi 1 direktori, sedang menjalankan 1
      perintah shell…
      ⎿  bash(pwd)
  it: |2
    ❯ Go

      Ha riflettuto per 1 min 5 s, ha cercato 1 espressione, ha letto 1 file, ha elencato 1 cartella, ha
      eseguito 1 comando shell

    ● #5 bash(make) · 1,5 s
      ⎿  … +2 righe
         3
         4
         5
         Codice di uscita 2

    ● #6 read(b.rs)
      ⎿  2 righe lette

    ● #7 Ricerca web(“rust”)
      ⎿  (Nessun output)

    ● #8 Aggiornato app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 Recupero(https://docs.rs)
      ⎿  Operazione annullata

    ● 1 file modificato (+1 −1)
        app.ts  +1 −1

    ✻ Ha lavorato per 6 s · fine: 18:17

      Interrotto · Che cosa deve fare invece l’agente?

      Sta cercando 1 espressione, sta leggendo 1 file, sta elencando 1 cartella, sta eseguendo 1 comando
      shell…
      ⎿  bash(pwd)
  ja: |2
    ❯ Go

      1 分 5 秒思考、パターンを 1 件検索、ファイルを 1 件読み取り、ディレクトリを 1 件一覧表示、シェルコ
      マンドを 1 件実行

    ● #5 bash(make) · 1.5 秒
      ⎿  … ほか 2 行
         3
         4
         5
         終了コード 2

    ● #6 read(b.rs)
      ⎿  2 行を読み取り

    ● #7 ウェブ検索(「rust」)
      ⎿  （出力なし）

    ● #8 app.ts を更新 (+1 -1)
      ⎿  -a
         +b

    ● #9 取得(https://docs.rs)
      ⎿  キャンセル済み

    ● ファイルを 1 件変更 (+1 −1)
        app.ts  +1 −1

    ✻ 所要時間 6 秒 · 18:17 に完了

      中断しました · エージェントには代わりに何をさせますか？

      パターンを 1 件検索中、ファイルを 1 件読み取り中、ディレクトリを 1 件一覧表示中、シェルコマンドを
      1 件実行中…
      ⎿  bash(pwd)
  ko: |2
    ❯ Go

      1분 5초 동안 생각함, 패턴 1개 검색함, 파일 1개 읽음, 디렉터리 1개 조회함, 셸 명령 1개 실행함

    ● #5 bash(make) · 1.5초
      ⎿  … 외 2줄
         3
         4
         5
         종료 코드 2

    ● #6 read(b.rs)
      ⎿  2줄 읽음

    ● #7 웹 검색(“rust”)
      ⎿  (출력 없음)

    ● #8 app.ts 수정함 (+1 -1)
      ⎿  -a
         +b

    ● #9 가져오기(https://docs.rs)
      ⎿  취소됨

    ● 파일 1개 변경함 (+1 −1)
        app.ts  +1 −1

    ✻ 6초 소요 · 오후 6:17 완료

      중단됨 · 에이전트에게 대신 무엇을 시킬까요?

      패턴 1개 검색 중, 파일 1개 읽는 중, 디렉터리 1개 조회 중, 셸 명령 1개 실행 중…
      ⎿  bash(pwd)
  nl: |2
    ❯ Go

      1 min 5 s nagedacht, gezocht naar 1 patroon, 1 bestand gelezen, 1 map bekeken, 1 shellopdracht
      uitgevoerd

    ● #5 bash(make) · 1,5 s
      ⎿  … +2 regels
         3
         4
         5
         Afsluitcode 2

    ● #6 read(b.rs)
      ⎿  2 regels gelezen

    ● #7 Zoeken op het web(‘rust’)
      ⎿  (Geen uitvoer)

    ● #8 app.ts bijgewerkt (+1 -1)
      ⎿  -a
         +b

    ● #9 Ophalen(https://docs.rs)
      ⎿  Geannuleerd

    ● 1 bestand gewijzigd (+1 −1)
        app.ts  +1 −1

    ✻ 6 s gewerkt · klaar om 18:17

      Onderbroken · Wat moet de agent in plaats daarvan doen?

      Zoekt naar 1 patroon, leest 1 bestand, bekijkt 1 map, voert 1 shellopdracht uit…
      ⎿  bash(pwd)
  pl: |2
    ❯ Go

      Rozumowanie trwało 1 min 5 s, wyszukano 1 wzorzec, odczytano 1 plik, przejrzano 1 katalog,
      uruchomiono 1 polecenie powłoki

    ● #5 bash(make) · 1,5 s
      ⎿  … +2 wiersze
         3
         4
         5
         Kod wyjścia 2

    ● #6 read(b.rs)
      ⎿  Odczytano 2 wiersze

    ● #7 Wyszukiwanie w internecie(„rust”)
      ⎿  (Brak danych wyjściowych)

    ● #8 Zaktualizowano app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 Pobieranie(https://docs.rs)
      ⎿  Anulowano

    ● Zmieniono 1 plik (+1 −1)
        app.ts  +1 −1

    ✻ Praca trwała 6 s · ukończono o 18:17

      Przerwano · Co agent ma zrobić zamiast tego?

      Wyszukiwanie 1 wzorca, odczytywanie 1 pliku, przeglądanie 1 katalogu, uruchamianie 1 polecenia
      powłoki…
      ⎿  bash(pwd)
  pt: |2
    ❯ Go

      Pensou por 1 min 5 s, pesquisou 1 padrão, leu 1 arquivo, listou 1 diretório, executou 1 comando de
      shell

    ● #5 bash(make) · 1,5 s
      ⎿  … +2 linhas
         3
         4
         5
         Código de saída 2

    ● #6 read(b.rs)
      ⎿  Leu 2 linhas

    ● #7 Pesquisa na web(“rust”)
      ⎿  (Sem saída)

    ● #8 Atualizou app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 Acesso(https://docs.rs)
      ⎿  Cancelada

    ● Alterou 1 arquivo (+1 −1)
        app.ts  +1 −1

    ✻ Trabalhou por 6 s · concluído às 18:17

      Interrompido · O que o agente deve fazer em vez disso?

      Pesquisando 1 padrão, lendo 1 arquivo, listando 1 diretório, executando 1 comando de shell…
      ⎿  bash(pwd)
  pt-PT: |2
    ❯ Go

      Pensou durante 1 min 5 s, procurou 1 padrão, leu 1 ficheiro, listou 1 diretório, executou 1
      comando de shell

    ● #5 bash(make) · 1,5 s
      ⎿  … +2 linhas
         3
         4
         5
         Código de saída 2

    ● #6 read(b.rs)
      ⎿  Leu 2 linhas

    ● #7 Pesquisa na Web(«rust»)
      ⎿  (Sem saída)

    ● #8 Atualizou app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 Obtenção(https://docs.rs)
      ⎿  Cancelada

    ● Alterou 1 ficheiro (+1 −1)
        app.ts  +1 −1

    ✻ Trabalhou durante 6 s · fim: 18:17

      Interrompido · O que deve o agente fazer em alternativa?

      A procurar 1 padrão, a ler 1 ficheiro, a listar 1 diretório, a executar 1 comando de shell…
      ⎿  bash(pwd)
  ro: |2
    ❯ Go

      S-a gândit 1 min 5 s, a căutat 1 șablon, a citit 1 fișier, a listat 1 director, a rulat 1 comandă
      shell

    ● #5 bash(make) · 1,5 s
      ⎿  … +2 linii
         3
         4
         5
         Cod de ieșire 2

    ● #6 read(b.rs)
      ⎿  A citit 2 linii

    ● #7 Căutare pe web(„rust”)
      ⎿  (Nicio ieșire)

    ● #8 A actualizat app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 Preluare(https://docs.rs)
      ⎿  Anulat

    ● A modificat 1 fișier (+1 −1)
        app.ts  +1 −1

    ✻ A lucrat 6 s · terminat la 18:17

      Întrerupt · Ce ar trebui să facă agentul în schimb?

      Caută 1 șablon, citește 1 fișier, listează 1 director, rulează 1 comandă shell…
      ⎿  bash(pwd)
  ru: |2
    ❯ Go

      Размышления заняли 1 мин 5 с, выполнен поиск по 1 шаблону, прочитан 1 файл, просмотрен 1 каталог,
      выполнена 1 команда оболочки

    ● #5 bash(make) · 1,5 с
      ⎿  … ещё 2 строки
         3
         4
         5
         Код завершения 2

    ● #6 read(b.rs)
      ⎿  Прочитано 2 строки

    ● #7 Поиск в интернете(«rust»)
      ⎿  (Нет вывода)

    ● #8 Изменён app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 Загрузка(https://docs.rs)
      ⎿  Отменено

    ● Изменён 1 файл (+1 −1)
        app.ts  +1 −1

    ✻ Работа заняла 6 с · готово в 18:17

      Прервано · Что агент должен сделать вместо этого?

      Поиск по 1 шаблону, чтение 1 файла, просмотр 1 каталога, выполнение 1 команды оболочки…
      ⎿  bash(pwd)
  sv: |2
    ❯ Go

      Tänkte i 1 min 5 s, sökte efter 1 mönster, läste 1 fil, listade 1 katalog, körde 1 skalkommando

    ● #5 bash(make) · 1,5 s
      ⎿  … +2 rader
         3
         4
         5
         Slutkod 2

    ● #6 read(b.rs)
      ⎿  Läste 2 rader

    ● #7 Webbsökning(”rust”)
      ⎿  (Inga utdata)

    ● #8 Uppdaterade app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 Hämtning(https://docs.rs)
      ⎿  Avbröts

    ● Ändrade 1 fil (+1 −1)
        app.ts  +1 −1

    ✻ Arbetade i 6 s · klart 18:17

      Avbrutet · Vad ska agenten göra i stället?

      Söker efter 1 mönster, läser 1 fil, listar 1 katalog, kör 1 skalkommando…
      ⎿  bash(pwd)
  th: |2
    ❯ Go

      ใช้เวลาคิด 1 นาที 5 วินาที, ค้นหา 1 รูปแบบแล้ว, อ่าน 1 ไฟล์แล้ว, ดูรายการใน 1 ไดเรกทอรีแล้ว, รันคำสั่งเชลล์ 1
      รายการแล้ว

    ● #5 bash(make) · 1.5 วินาที
      ⎿  … +2 บรรทัด
         3
         4
         5
         รหัสออก 2

    ● #6 read(b.rs)
      ⎿  อ่านแล้ว 2 บรรทัด

    ● #7 ค้นหาเว็บ(“rust”)
      ⎿  (ไม่มีผลลัพธ์)

    ● #8 อัปเดต app.ts แล้ว (+1 -1)
      ⎿  -a
         +b

    ● #9 ดึงข้อมูล(https://docs.rs)
      ⎿  ยกเลิกแล้ว

    ● เปลี่ยนแปลง 1 ไฟล์ (+1 −1)
        app.ts  +1 −1

    ✻ ใช้เวลา 6 วินาที · เสร็จเมื่อ 18:17 น.

      ถูกขัดจังหวะ · ต้องการให้เอเจนต์ทำอะไรแทน

      กำลังค้นหา 1 รูปแบบ, กำลังอ่าน 1 ไฟล์, กำลังดูรายการใน 1 ไดเรกทอรี, กำลังรันคำสั่งเชลล์ 1 รายการ…
      ⎿  bash(pwd)
  tr: |2
    ❯ Go

      1 dk 5 sn düşünüldü, 1 kalıp arandı, 1 dosya okundu, 1 dizin listelendi, 1 kabuk komutu
      çalıştırıldı

    ● #5 bash(make) · 1,5 sn
      ⎿  … +2 satır
         3
         4
         5
         Çıkış kodu 2

    ● #6 read(b.rs)
      ⎿  2 satır okundu

    ● #7 Web Araması(“rust”)
      ⎿  (Çıktı yok)

    ● #8 app.ts güncellendi (+1 -1)
      ⎿  -a
         +b

    ● #9 Getir(https://docs.rs)
      ⎿  İptal edildi

    ● 1 dosya değiştirildi (+1 −1)
        app.ts  +1 −1

    ✻ 6 sn çalıştı · bitiş 18:17

      Kesildi · Bunun yerine ajan ne yapsın?

      1 kalıp aranıyor, 1 dosya okunuyor, 1 dizin listeleniyor, 1 kabuk komutu çalıştırılıyor…
      ⎿  bash(pwd)
  uk: |2
    ❯ Go

      Міркування тривало 1 хв 5 с, виконано пошук за 1 шаблоном, прочитано 1 файл, переглянуто 1
      каталог, виконано 1 команду оболонки

    ● #5 bash(make) · 1,5 с
      ⎿  … +2 рядки
         3
         4
         5
         Код завершення 2

    ● #6 read(b.rs)
      ⎿  Прочитано 2 рядки

    ● #7 Пошук в інтернеті(«rust»)
      ⎿  (Немає виводу)

    ● #8 Оновлено app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 Завантаження(https://docs.rs)
      ⎿  Скасовано

    ● Змінено 1 файл (+1 −1)
        app.ts  +1 −1

    ✻ Робота тривала 6 с · завершено: 18:17

      Перервано · Що агент має зробити натомість?

      Пошук за 1 шаблоном, читання 1 файлу, перегляд 1 каталогу, виконання 1 команди оболонки…
      ⎿  bash(pwd)
  vi: |2
    ❯ Go

      Đã suy nghĩ trong 1 phút 5 giây, đã tìm 1 mẫu, đã đọc 1 tệp, đã liệt kê 1 thư mục, đã chạy 1 lệnh
      shell

    ● #5 bash(make) · 1,5 giây
      ⎿  … +2 dòng
         3
         4
         5
         Mã thoát 2

    ● #6 read(b.rs)
      ⎿  Đã đọc 2 dòng

    ● #7 Tìm trên web(“rust”)
      ⎿  (Không có đầu ra)

    ● #8 Đã cập nhật app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 Tải trang(https://docs.rs)
      ⎿  Đã hủy

    ● Đã thay đổi 1 tệp (+1 −1)
        app.ts  +1 −1

    ✻ Đã làm trong 6 giây · xong lúc 18:17

      Đã ngắt · Thay vào đó, tác nhân nên làm gì?

      Đang tìm 1 mẫu, đang đọc 1 tệp, đang liệt kê 1 thư mục, đang chạy 1 lệnh shell…
      ⎿  bash(pwd)
  zh: |2
    ❯ Go

      思考了 1 分 5 秒，搜索了 1 个模式，读取了 1 个文件，列出了 1 个目录，运行了 1 条 shell 命令

    ● #5 bash(make) · 1.5 秒
      ⎿  … 还有 2 行
         3
         4
         5
         退出码 2

    ● #6 read(b.rs)
      ⎿  读取了 2 行

    ● #7 网页搜索("rust")
      ⎿  （无输出）

    ● #8 修改了 app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 抓取(https://docs.rs)
      ⎿  已取消

    ● 改动了 1 个文件 (+1 −1)
        app.ts  +1 −1

    ✻ 用时 6 秒 · 18:17 完成

      已中断 · 接下来要代理怎么做？

      正在搜索 1 个模式，正在读取 1 个文件，正在列出 1 个目录，正在运行 1 条 shell 命令…
      ⎿  bash(pwd)
  zh-Hant: |2
    ❯ Go

      思考了 1 分 5 秒，搜尋了 1 個模式，讀取了 1 個檔案，列出了 1 個目錄，執行了 1 個 shell 指令

    ● #5 bash(make) · 1.5 秒
      ⎿  … 還有 2 行
         3
         4
         5
         結束代碼 2

    ● #6 read(b.rs)
      ⎿  讀取了 2 行

    ● #7 網路搜尋(「rust」)
      ⎿  （沒有輸出）

    ● #8 更新了 app.ts (+1 -1)
      ⎿  -a
         +b

    ● #9 擷取(https://docs.rs)
      ⎿  已取消

    ● 變更了 1 個檔案 (+1 −1)
        app.ts  +1 −1

    ✻ 耗時 6 秒 · 下午6:17 完成

      已中斷 · 接下來要代理怎麼做？

      正在搜尋 1 個模式，正在讀取 1 個檔案，正在列出 1 個目錄，正在執行 1 個 shell 指令…
      ⎿  bash(pwd)
