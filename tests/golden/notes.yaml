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
  de: |2
    app.ts bearbeitet, eine Suche ausgeführt, eine Datei gelesen, ein Befehl wird ausgeführt… · 1 fehlgeschlagen · 1 abgebrochen +1 −1
    4 Befehle ausgeführt · 2 fehlgeschlagen · 2 abgebrochen
    Nachgedacht
    Denkt nach…
    Ausführung
  en: |2
    Edited app.ts, ran a search, read a file, running a command… · 1 failed · 1 cancelled +1 −1
    Ran 4 commands · 2 failed · 2 cancelled
    Thought
    Thinking…
    Execution
  es: |2
    Editó app.ts, hizo una búsqueda, leyó un archivo, ejecutando un comando… · 1 fallida · 1 cancelada +1 −1
    Ejecutó 4 comandos · 2 fallidas · 2 canceladas
    Pensó
    Pensando…
    Ejecución
  fr: |2
    A modifié app.ts, a effectué une recherche, a lu un fichier, exécution d’une commande… · 1 échec · 1 annulé +1 −1
    A exécuté 4 commandes · 2 échecs · 2 annulés
    A réfléchi
    Réflexion…
    Exécution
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
  pt: |2
    Editou app.ts, fez uma pesquisa, leu um arquivo, executando um comando… · 1 falhou · 1 cancelada +1 −1
    Executou 4 comandos · 2 falharam · 2 canceladas
    Pensou
    Pensando…
    Execução
  ru: |2
    Изменён app.ts, выполнен поиск, прочитан файл, выполнение команды… · 1 ошибка · 1 отменён +1 −1
    Выполнено 4 команды · 2 ошибки · 2 отменено
    Размышления
    Размышляет…
    Выполнение
  tr: |2
    app.ts düzenlendi, bir arama yapıldı, bir dosya okundu, bir komut çalıştırılıyor… · 1 başarısız · 1 iptal edildi +1 −1
    4 komut çalıştırıldı · 2 başarısız · 2 iptal edildi
    Düşündü
    Düşünüyor…
    İşlem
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
