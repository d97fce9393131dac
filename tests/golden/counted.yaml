# The buckets that name nothing: one call and two; finished, then running.
turns:
  - blocks:
      - {type: tool, tool: bash}
      - {type: tool, tool: list}
      - {type: tool, tool: web_search}
      - {type: tool, tool: browser_use}
      - {type: tool, tool: image_generate}
      - {type: tool, tool: image_analyze}
      - {type: tool, tool: todo_write}
      - {type: tool, tool: ask_user_question}
      - {type: tool, tool: memory_save}
  - blocks:
      - {type: tool, tool: bash, tool_call_id: r}
      - {type: tool, tool: list, tool_call_id: r}
      - {type: tool, tool: web_search, tool_call_id: r}
      - {type: tool, tool: browser_use, tool_call_id: r}
      - {type: tool, tool: image_generate, tool_call_id: r}
      - {type: tool, tool: image_analyze, tool_call_id: r}
      - {type: tool, tool: todo_write, tool_call_id: r}
      - {type: tool, tool: ask_user_question, tool_call_id: r}
      - {type: tool, tool: memory_save, tool_call_id: r}
    active: true
    runningIds: [r]
  - blocks:
      - {type: tool, tool: bash}
      - {type: tool, tool: bash}
      - {type: tool, tool: list, input: {path: d1}}
      - {type: tool, tool: list, input: {path: d2}}
      - {type: tool, tool: web_search}
      - {type: tool, tool: web_search}
      - {type: tool, tool: browser_use}
      - {type: tool, tool: browser_use}
      - {type: tool, tool: image_generate}
      - {type: tool, tool: image_generate}
      - {type: tool, tool: image_analyze}
      - {type: tool, tool: image_analyze}
      - {type: tool, tool: todo_write}
      - {type: tool, tool: todo_write}
      - {type: tool, tool: ask_user_question}
      - {type: tool, tool: ask_user_question}
      - {type: tool, tool: memory_save}
      - {type: tool, tool: memory_save}
  - blocks:
      - {type: tool, tool: bash, tool_call_id: r}
      - {type: tool, tool: bash, tool_call_id: r}
      - {type: tool, tool: list, input: {path: d1}, tool_call_id: r}
      - {type: tool, tool: list, input: {path: d2}, tool_call_id: r}
      - {type: tool, tool: web_search, tool_call_id: r}
      - {type: tool, tool: web_search, tool_call_id: r}
      - {type: tool, tool: browser_use, tool_call_id: r}
      - {type: tool, tool: browser_use, tool_call_id: r}
      - {type: tool, tool: image_generate, tool_call_id: r}
      - {type: tool, tool: image_generate, tool_call_id: r}
      - {type: tool, tool: image_analyze, tool_call_id: r}
      - {type: tool, tool: image_analyze, tool_call_id: r}
      - {type: tool, tool: todo_write, tool_call_id: r}
      - {type: tool, tool: todo_write, tool_call_id: r}
      - {type: tool, tool: ask_user_question, tool_call_id: r}
      - {type: tool, tool: ask_user_question, tool_call_id: r}
      - {type: tool, tool: memory_save, tool_call_id: r}
      - {type: tool, tool: memory_save, tool_call_id: r}
    active: true
    runningIds: [r]

text:
  ar: |2
    نفّذ أمرًا، استعرض مجلدًا، بحث في الويب، استخدم المتصفح، ولّد صورة، حلّل صورة، حدّث المهام، طرح سؤالًا، استخدم الذاكرة
    ينفّذ أمرًا، يستعرض مجلدًا، يبحث في الويب، يستخدم المتصفح، يولّد صورة، يحلّل صورة، يحدّث المهام، يطرح سؤالًا، يستخدم الذاكرة…
    نفّذ أمرين، استعرض مجلدين، بحث في الويب مرتين، استخدم المتصفح، ولّد صورتين، حلّل صورتين، حدّث المهام، طرح سؤالين، استخدم الذاكرة
    ينفّذ أمرين، يستعرض مجلدين، يبحث في الويب، يستخدم المتصفح، يولّد صورتين، يحلّل صورتين، يحدّث المهام، يطرح سؤالين، يستخدم الذاكرة…
  de: |2
    Einen Befehl ausgeführt, einen Ordner aufgelistet, im Web gesucht, den Browser bedient, ein Bild erzeugt, ein Bild analysiert, Aufgaben aktualisiert, eine Frage gestellt, auf das Gedächtnis zugegriffen
    Ein Befehl wird ausgeführt, ein Ordner wird aufgelistet, Websuche läuft, der Browser wird bedient, ein Bild wird erzeugt, ein Bild wird analysiert, Aufgaben werden aktualisiert, eine Frage wird gestellt, Zugriff auf das Gedächtnis läuft…
    2 Befehle ausgeführt, 2 Ordner aufgelistet, 2-mal im Web gesucht, den Browser bedient, 2 Bilder erzeugt, 2 Bilder analysiert, Aufgaben aktualisiert, 2 Fragen gestellt, auf das Gedächtnis zugegriffen
    2 Befehle werden ausgeführt, 2 Ordner werden aufgelistet, Websuche läuft, der Browser wird bedient, 2 Bilder werden erzeugt, 2 Bilder werden analysiert, Aufgaben werden aktualisiert, 2 Fragen werden gestellt, Zugriff auf das Gedächtnis läuft…
  en: |2
    Ran a command, listed a folder, searched the web, operated the browser, generated an image, analyzed an image, updated todos, asked a question, accessed memory
    Running a command, listing a folder, searching the web, operating the browser, generating an image, analyzing an image, updating todos, asking a question, accessing memory…
    Ran 2 commands, listed 2 folders, searched the web 2 times, operated the browser, generated 2 images, analyzed 2 images, updated todos, asked 2 questions, accessed memory
    Running 2 commands, listing 2 folders, searching the web, operating the browser, generating 2 images, analyzing 2 images, updating todos, asking 2 questions, accessing memory…
  es: |2
    Ejecutó un comando, listó una carpeta, buscó en la web, usó el navegador, generó una imagen, analizó una imagen, actualizó las tareas, hizo una pregunta, accedió a la memoria
    Ejecutando un comando, listando una carpeta, buscando en la web, usando el navegador, generando una imagen, analizando una imagen, actualizando las tareas, haciendo una pregunta, accediendo a la memoria…
    Ejecutó 2 comandos, listó 2 carpetas, buscó 2 veces en la web, usó el navegador, generó 2 imágenes, analizó 2 imágenes, actualizó las tareas, hizo 2 preguntas, accedió a la memoria
    Ejecutando 2 comandos, listando 2 carpetas, buscando en la web, usando el navegador, generando 2 imágenes, analizando 2 imágenes, actualizando las tareas, haciendo 2 preguntas, accediendo a la memoria…
  fr: |2
    A exécuté une commande, a parcouru un dossier, a cherché sur le Web, a utilisé le navigateur, a généré une image, a analysé une image, a mis à jour les tâches, a posé une question, a accédé à la mémoire
    Exécution d’une commande, parcours d’un dossier, recherche sur le Web, utilisation du navigateur, génération d’une image, analyse d’une image, mise à jour des tâches, envoi d’une question, accès à la mémoire…
    A exécuté 2 commandes, a parcouru 2 dossiers, a cherché 2 fois sur le Web, a utilisé le navigateur, a généré 2 images, a analysé 2 images, a mis à jour les tâches, a posé 2 questions, a accédé à la mémoire
    Exécution de 2 commandes, parcours de 2 dossiers, recherche sur le Web, utilisation du navigateur, génération de 2 images, analyse de 2 images, mise à jour des tâches, envoi de 2 questions, accès à la mémoire…
  ja: |2
    コマンドを 1 件実行、フォルダーを 1 件一覧表示、ウェブを検索、ブラウザーを操作、画像を 1 枚生成、画像を 1 枚分析、ToDo を更新、1 件質問、メモリを参照
    コマンドを実行中、フォルダーを一覧表示中、ウェブを検索中、ブラウザーを操作中、画像を生成中、画像を分析中、ToDo を更新中、質問中、メモリを参照中…
    コマンドを 2 件実行、フォルダーを 2 件一覧表示、ウェブを 2 回検索、ブラウザーを操作、画像を 2 枚生成、画像を 2 枚分析、ToDo を更新、2 件質問、メモリを参照
    コマンドを 2 件実行中、フォルダーを 2 件一覧表示中、ウェブを検索中、ブラウザーを操作中、画像を 2 枚生成中、画像を 2 枚分析中、ToDo を更新中、質問中、メモリを参照中…
  ko: |2
    명령 1개 실행함, 폴더 1개 조회함, 웹 검색함, 브라우저 조작함, 이미지 1장 생성함, 이미지 1장 분석함, 할 일 업데이트함, 질문 1개 보냄, 메모리 사용함
    명령 실행 중, 폴더 조회 중, 웹 검색 중, 브라우저 조작 중, 이미지 생성 중, 이미지 분석 중, 할 일 업데이트 중, 질문 중, 메모리 사용 중…
    명령 2개 실행함, 폴더 2개 조회함, 웹 2회 검색함, 브라우저 조작함, 이미지 2장 생성함, 이미지 2장 분석함, 할 일 업데이트함, 질문 2개 보냄, 메모리 사용함
    명령 2개 실행 중, 폴더 2개 조회 중, 웹 검색 중, 브라우저 조작 중, 이미지 2장 생성 중, 이미지 2장 분석 중, 할 일 업데이트 중, 질문 중, 메모리 사용 중…
  pt: |2
    Executou um comando, listou uma pasta, pesquisou na web, usou o navegador, gerou uma imagem, analisou uma imagem, atualizou as tarefas, fez uma pergunta, acessou a memória
    Executando um comando, listando uma pasta, pesquisando na web, usando o navegador, gerando uma imagem, analisando uma imagem, atualizando as tarefas, fazendo uma pergunta, acessando a memória…
    Executou 2 comandos, listou 2 pastas, pesquisou 2 vezes na web, usou o navegador, gerou 2 imagens, analisou 2 imagens, atualizou as tarefas, fez 2 perguntas, acessou a memória
    Executando 2 comandos, listando 2 pastas, pesquisando na web, usando o navegador, gerando 2 imagens, analisando 2 imagens, atualizando as tarefas, fazendo 2 perguntas, acessando a memória…
  ru: |2
    Выполнена команда, просмотрена папка, выполнен поиск в интернете, использован браузер, создано изображение, проанализировано изображение, обновлён список задач, задан вопрос, использована память
    Выполнение команды, просмотр папки, поиск в интернете, работа в браузере, создание изображения, анализ изображения, обновление списка задач, ожидание ответа на вопрос, обращение к памяти…
    Выполнено 2 команды, просмотрено 2 папки, выполнено 2 поиска в интернете, использован браузер, создано 2 изображения, проанализировано 2 изображения, обновлён список задач, задано 2 вопроса, использована память
    Выполнение 2 команд, просмотр 2 папок, поиск в интернете, работа в браузере, создание 2 изображений, анализ 2 изображений, обновление списка задач, ожидание ответа на 2 вопроса, обращение к памяти…
  tr: |2
    Bir komut çalıştırıldı, bir klasör listelendi, internette arama yapıldı, tarayıcı kullanıldı, bir görsel üretildi, bir görsel incelendi, yapılacaklar güncellendi, bir soru soruldu, belleğe erişildi
    Bir komut çalıştırılıyor, bir klasör listeleniyor, internette aranıyor, tarayıcı kullanılıyor, bir görsel üretiliyor, bir görsel inceleniyor, yapılacaklar güncelleniyor, bir soru soruluyor, belleğe erişiliyor…
    2 komut çalıştırıldı, 2 klasör listelendi, internette 2 arama yapıldı, tarayıcı kullanıldı, 2 görsel üretildi, 2 görsel incelendi, yapılacaklar güncellendi, 2 soru soruldu, belleğe erişildi
    2 komut çalıştırılıyor, 2 klasör listeleniyor, internette aranıyor, tarayıcı kullanılıyor, 2 görsel üretiliyor, 2 görsel inceleniyor, yapılacaklar güncelleniyor, 2 soru soruluyor, belleğe erişiliyor…
  zh: |2
    运行了 1 条命令，列出了 1 个目录，搜索了网页，操作了浏览器，生成了 1 张图片，分析了 1 张图片，更新了待办，提了 1 个问题，读写了记忆
    正在运行命令，正在列出目录，正在搜索网页，正在操作浏览器，正在生成图片，正在分析图片，正在更新待办，正在提问，正在读写记忆…
    运行了 2 条命令，列出了 2 个目录，搜索了 2 次网页，操作了浏览器，生成了 2 张图片，分析了 2 张图片，更新了待办，提了 2 个问题，读写了记忆
    正在运行 2 条命令，正在列出 2 个目录，正在搜索网页，正在操作浏览器，正在生成 2 张图片，正在分析 2 张图片，正在更新待办，正在提问，正在读写记忆…
  zh-Hant: |2
    執行了 1 個指令，列出了 1 個資料夾，搜尋了網路，操作了瀏覽器，產生了 1 張圖片，分析了 1 張圖片，更新了待辦事項，提出了 1 個問題，存取了記憶
    正在執行指令，正在列出資料夾，正在搜尋網路，正在操作瀏覽器，正在產生圖片，正在分析圖片，正在更新待辦事項，正在提問，正在存取記憶…
    執行了 2 個指令，列出了 2 個資料夾，搜尋了 2 次網路，操作了瀏覽器，產生了 2 張圖片，分析了 2 張圖片，更新了待辦事項，提出了 2 個問題，存取了記憶
    正在執行 2 個指令，正在列出 2 個資料夾，正在搜尋網路，正在操作瀏覽器，正在產生 2 張圖片，正在分析 2 張圖片，正在更新待辦事項，正在提問，正在存取記憶…
