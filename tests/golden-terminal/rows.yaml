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

      فكّر لمدة 1 د 5 ث، بحث عن نمط، قرأ ملفًا، استعرض مجلدًا، نفّذ أمرًا في الطرفية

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

      Recherche de 1 motif, lecture de 1 fichier, parcours de 1 répertoire, exécution de 1 commande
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

      中断しました · エージェント には代わりに何をさせますか？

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
  tr: |2
    ❯ Go

      1 dk 5 sn düşündü, 1 kalıp arandı, 1 dosya okundu, 1 dizin listelendi, 1 kabuk komutu çalıştırıldı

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

      已中断 · 接下来要 代理 怎么做？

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

      已中斷 · 接下來要 代理 怎麼做？

      正在搜尋 1 個模式，正在讀取 1 個檔案，正在列出 1 個目錄，正在執行 1 個 shell 指令…
      ⎿  bash(pwd)
