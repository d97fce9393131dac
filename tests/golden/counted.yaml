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
    نفّذ أمرًا، استعرض مجلدًا، بحَث في الويب، استخدم المتصفح، ولّد صورة، حلّل صورة، حدّث المهام، طرَح سؤالًا، استخدم الذاكرة
    ينفّذ أمرًا، يستعرض مجلدًا، يبحث في الويب، يستخدم المتصفح، يولّد صورة، يحلّل صورة، يحدّث المهام، يطرح سؤالًا، يستخدم الذاكرة…
    نفّذ أمرين، استعرض مجلدين، بحَث في الويب مرتين، استخدم المتصفح، ولّد صورتين، حلّل صورتين، حدّث المهام، طرَح سؤالين، استخدم الذاكرة
    ينفّذ أمرين، يستعرض مجلدين، يبحث في الويب، يستخدم المتصفح، يولّد صورتين، يحلّل صورتين، يحدّث المهام، يطرح سؤالين، يستخدم الذاكرة…
  bg: |2
    Изпълни команда, прегледа папка, потърси в интернет, използва браузъра, създаде изображение, направи анализ на изображение, обнови задачите, зададе въпрос, използва паметта си
    Изпълнява команда, преглежда папка, търси в интернет, работи с браузъра, създава изображение, прави анализ на изображение, обновява задачите, задава въпрос, работи с паметта си…
    Изпълни 2 команди, прегледа 2 папки, потърси в интернет 2 пъти, използва браузъра, създаде 2 изображения, направи анализ на 2 изображения, обнови задачите, зададе 2 въпроса, използва паметта си
    Изпълнява 2 команди, преглежда 2 папки, търси в интернет, работи с браузъра, създава 2 изображения, прави анализ на 2 изображения, обновява задачите, задава 2 въпроса, работи с паметта си…
  ca: |2
    Ha executat una ordre, ha llistat una carpeta, ha cercat al web, ha utilitzat el navegador, ha generat una imatge, ha analitzat una imatge, ha actualitzat les tasques, ha fet una pregunta, ha accedit a la seva memòria
    Executant una ordre, llistant una carpeta, cercant al web, utilitzant el navegador, generant una imatge, analitzant una imatge, actualitzant les tasques, fent una pregunta, accedint a la seva memòria…
    Ha executat 2 ordres, ha llistat 2 carpetes, ha cercat al web 2 vegades, ha utilitzat el navegador, ha generat 2 imatges, ha analitzat 2 imatges, ha actualitzat les tasques, ha fet 2 preguntes, ha accedit a la seva memòria
    Executant 2 ordres, llistant 2 carpetes, cercant al web, utilitzant el navegador, generant 2 imatges, analitzant 2 imatges, actualitzant les tasques, fent 2 preguntes, accedint a la seva memòria…
  cs: |2
    Spuštěn příkaz, vypsána složka, prohledán web, použit prohlížeč, vygenerován obrázek, analyzován obrázek, aktualizován seznam úkolů, položena otázka, použita paměť agenta
    Spouštění příkazu, vypisování složky, hledání na webu, práce s prohlížečem, generování obrázku, analýza obrázku, aktualizace seznamu úkolů, pokládání otázky, práce s pamětí agenta…
    Spuštěny 2 příkazy, vypsány 2 složky, 2× prohledán web, použit prohlížeč, vygenerovány 2 obrázky, analyzovány 2 obrázky, aktualizován seznam úkolů, položeny 2 otázky, použita paměť agenta
    Spouštění 2 příkazů, vypisování 2 složek, hledání na webu, práce s prohlížečem, generování 2 obrázků, analýza 2 obrázků, aktualizace seznamu úkolů, pokládání 2 otázek, práce s pamětí agenta…
  de: |2
    Einen Befehl ausgeführt, einen Ordner aufgelistet, im Web gesucht, den Browser bedient, ein Bild erzeugt, ein Bild analysiert, Aufgaben aktualisiert, eine Frage gestellt, auf das Gedächtnis zugegriffen
    Ein Befehl wird ausgeführt, ein Ordner wird aufgelistet, Websuche läuft, der Browser wird bedient, ein Bild wird erzeugt, ein Bild wird analysiert, Aufgaben werden aktualisiert, eine Frage wird gestellt, Zugriff auf das Gedächtnis läuft…
    2 Befehle ausgeführt, 2 Ordner aufgelistet, 2-mal im Web gesucht, den Browser bedient, 2 Bilder erzeugt, 2 Bilder analysiert, Aufgaben aktualisiert, 2 Fragen gestellt, auf das Gedächtnis zugegriffen
    2 Befehle werden ausgeführt, 2 Ordner werden aufgelistet, Websuche läuft, der Browser wird bedient, 2 Bilder werden erzeugt, 2 Bilder werden analysiert, Aufgaben werden aktualisiert, 2 Fragen werden gestellt, Zugriff auf das Gedächtnis läuft…
  el: |2
    Εκτέλεσε μία εντολή, εξέτασε έναν φάκελο, έκανε αναζήτηση στον ιστό, χρησιμοποίησε το πρόγραμμα περιήγησης, δημιούργησε μία εικόνα, ανέλυσε μία εικόνα, ενημέρωσε τις εργασίες, έκανε μία ερώτηση, χρησιμοποίησε τη μνήμη του
    Εκτελεί μία εντολή, εξετάζει έναν φάκελο, κάνει αναζήτηση στον ιστό, χρησιμοποιεί το πρόγραμμα περιήγησης, δημιουργεί μία εικόνα, αναλύει μία εικόνα, ενημερώνει τις εργασίες, κάνει μία ερώτηση, χρησιμοποιεί τη μνήμη του…
    Εκτέλεσε 2 εντολές, εξέτασε 2 φακέλους, έκανε 2 αναζητήσεις στον ιστό, χρησιμοποίησε το πρόγραμμα περιήγησης, δημιούργησε 2 εικόνες, ανέλυσε 2 εικόνες, ενημέρωσε τις εργασίες, έκανε 2 ερωτήσεις, χρησιμοποίησε τη μνήμη του
    Εκτελεί 2 εντολές, εξετάζει 2 φακέλους, κάνει αναζήτηση στον ιστό, χρησιμοποιεί το πρόγραμμα περιήγησης, δημιουργεί 2 εικόνες, αναλύει 2 εικόνες, ενημερώνει τις εργασίες, κάνει 2 ερωτήσεις, χρησιμοποιεί τη μνήμη του…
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
  fa: |2
    ۱ فرمان اجرا شد، ۱ پوشه فهرست شد، ۱ بار در وب جست‌وجو شد، از مرورگر استفاده شد، ۱ تصویر ساخته شد، ۱ تصویر تحلیل شد، فهرست کارها به‌روز شد، ۱ سؤال پرسیده شد، از حافظهٔ عامل استفاده شد
    در حال اجرای ۱ فرمان، در حال فهرست کردن ۱ پوشه، در حال جست‌وجو در وب، در حال استفاده از مرورگر، در حال ساخت ۱ تصویر، در حال تحلیل ۱ تصویر، در حال به‌روزرسانی فهرست کارها، در حال پرسیدن ۱ سؤال، در حال استفاده از حافظهٔ عامل…
    ۲ فرمان اجرا شد، ۲ پوشه فهرست شد، ۲ بار در وب جست‌وجو شد، از مرورگر استفاده شد، ۲ تصویر ساخته شد، ۲ تصویر تحلیل شد، فهرست کارها به‌روز شد، ۲ سؤال پرسیده شد، از حافظهٔ عامل استفاده شد
    در حال اجرای ۲ فرمان، در حال فهرست کردن ۲ پوشه، در حال جست‌وجو در وب، در حال استفاده از مرورگر، در حال ساخت ۲ تصویر، در حال تحلیل ۲ تصویر، در حال به‌روزرسانی فهرست کارها، در حال پرسیدن ۲ سؤال، در حال استفاده از حافظهٔ عامل…
  fr: |2
    A exécuté une commande, a parcouru un dossier, a cherché sur le Web, a utilisé le navigateur, a généré une image, a analysé une image, a mis à jour les tâches, a posé une question, a accédé à la mémoire
    Exécution d’une commande, parcours d’un dossier, recherche sur le Web, utilisation du navigateur, génération d’une image, analyse d’une image, mise à jour des tâches, envoi d’une question, accès à la mémoire…
    A exécuté 2 commandes, a parcouru 2 dossiers, a cherché 2 fois sur le Web, a utilisé le navigateur, a généré 2 images, a analysé 2 images, a mis à jour les tâches, a posé 2 questions, a accédé à la mémoire
    Exécution de 2 commandes, parcours de 2 dossiers, recherche sur le Web, utilisation du navigateur, génération de 2 images, analyse de 2 images, mise à jour des tâches, envoi de 2 questions, accès à la mémoire…
  he: |2
    הריץ פקודה, סקר תיקייה, חיפש באינטרנט, השתמש בדפדפן, יצר תמונה, ניתח תמונה, עדכן את רשימת המשימות, שאל שאלה, השתמש בזיכרון שלו
    מריץ פקודה, סוקר תיקייה, מחפש באינטרנט, משתמש בדפדפן, יוצר תמונה, מנתח תמונה, מעדכן את רשימת המשימות, שואל שאלה, משתמש בזיכרון שלו…
    הריץ שתי פקודות, סקר שתי תיקיות, חיפש באינטרנט פעמיים, השתמש בדפדפן, יצר שתי תמונות, ניתח שתי תמונות, עדכן את רשימת המשימות, שאל שתי שאלות, השתמש בזיכרון שלו
    מריץ שתי פקודות, סוקר שתי תיקיות, מחפש באינטרנט, משתמש בדפדפן, יוצר שתי תמונות, מנתח שתי תמונות, מעדכן את רשימת המשימות, שואל שתי שאלות, משתמש בזיכרון שלו…
  hi: |2
    एक कमांड चलाई, एक फ़ोल्डर देखा, वेब पर खोजा, ब्राउज़र चलाया, एक छवि बनाई, एक छवि का विश्लेषण किया, कामों की सूची अपडेट की, एक सवाल पूछा, मेमोरी का इस्तेमाल किया
    एक कमांड चला रहा है, एक फ़ोल्डर देख रहा है, वेब पर खोज रहा है, ब्राउज़र चला रहा है, एक छवि बना रहा है, एक छवि का विश्लेषण कर रहा है, कामों की सूची अपडेट कर रहा है, एक सवाल पूछ रहा है, मेमोरी का इस्तेमाल कर रहा है…
    2 कमांड चलाईं, 2 फ़ोल्डर देखे, वेब पर 2 बार खोजा, ब्राउज़र चलाया, 2 छवियाँ बनाईं, 2 छवियों का विश्लेषण किया, कामों की सूची अपडेट की, 2 सवाल पूछे, मेमोरी का इस्तेमाल किया
    2 कमांड चला रहा है, 2 फ़ोल्डर देख रहा है, वेब पर खोज रहा है, ब्राउज़र चला रहा है, 2 छवियाँ बना रहा है, 2 छवियों का विश्लेषण कर रहा है, कामों की सूची अपडेट कर रहा है, 2 सवाल पूछ रहा है, मेमोरी का इस्तेमाल कर रहा है…
  hu: |2
    1 parancs lefuttatva, 1 mappa listázva, 1 webes keresés elvégezve, böngésző használva, 1 kép elkészítve, 1 kép elemezve, teendők frissítve, 1 kérdés feltéve, emlékezet használva
    1 parancs futtatása, 1 mappa listázása, keresés a weben, böngésző használata, 1 kép készítése, 1 kép elemzése, teendők frissítése, 1 kérdés feltevése, emlékezet használata…
    2 parancs lefuttatva, 2 mappa listázva, 2 webes keresés elvégezve, böngésző használva, 2 kép elkészítve, 2 kép elemezve, teendők frissítve, 2 kérdés feltéve, emlékezet használva
    2 parancs futtatása, 2 mappa listázása, keresés a weben, böngésző használata, 2 kép készítése, 2 kép elemzése, teendők frissítése, 2 kérdés feltevése, emlékezet használata…
  id: |2
    Telah menjalankan 1 perintah, telah melihat isi 1 folder, telah menelusuri web 1 kali, telah menggunakan peramban, telah membuat 1 gambar, telah menganalisis 1 gambar, telah memperbarui daftar tugas, telah mengajukan 1 pertanyaan, telah mengakses ingatan
    Sedang menjalankan 1 perintah, sedang melihat isi 1 folder, sedang menelusuri web, sedang menggunakan peramban, sedang membuat 1 gambar, sedang menganalisis 1 gambar, sedang memperbarui daftar tugas, sedang mengajukan 1 pertanyaan, sedang mengakses ingatan…
    Telah menjalankan 2 perintah, telah melihat isi 2 folder, telah menelusuri web 2 kali, telah menggunakan peramban, telah membuat 2 gambar, telah menganalisis 2 gambar, telah memperbarui daftar tugas, telah mengajukan 2 pertanyaan, telah mengakses ingatan
    Sedang menjalankan 2 perintah, sedang melihat isi 2 folder, sedang menelusuri web, sedang menggunakan peramban, sedang membuat 2 gambar, sedang menganalisis 2 gambar, sedang memperbarui daftar tugas, sedang mengajukan 2 pertanyaan, sedang mengakses ingatan…
  it: |2
    Ha eseguito un comando, ha elencato una cartella, ha cercato sul web, ha usato il browser, ha generato un’immagine, ha analizzato un’immagine, ha aggiornato le attività, ha posto una domanda, ha usato la propria memoria
    Sta eseguendo un comando, sta elencando una cartella, sta cercando sul web, sta usando il browser, sta generando un’immagine, sta analizzando un’immagine, sta aggiornando le attività, sta ponendo una domanda, sta usando la propria memoria…
    Ha eseguito 2 comandi, ha elencato 2 cartelle, ha cercato sul web 2 volte, ha usato il browser, ha generato 2 immagini, ha analizzato 2 immagini, ha aggiornato le attività, ha posto 2 domande, ha usato la propria memoria
    Sta eseguendo 2 comandi, sta elencando 2 cartelle, sta cercando sul web, sta usando il browser, sta generando 2 immagini, sta analizzando 2 immagini, sta aggiornando le attività, sta ponendo 2 domande, sta usando la propria memoria…
  ja: |2
    コマンドを 1 件実行、フォルダーを 1 件一覧表示、ウェブを検索、ブラウザーを操作、画像を 1 枚生成、画像を 1 枚分析、ToDo を更新、1 件質問、記憶にアクセス
    コマンドを実行中、フォルダーを一覧表示中、ウェブを検索中、ブラウザーを操作中、画像を生成中、画像を分析中、ToDo を更新中、質問中、記憶にアクセス中…
    コマンドを 2 件実行、フォルダーを 2 件一覧表示、ウェブを 2 回検索、ブラウザーを操作、画像を 2 枚生成、画像を 2 枚分析、ToDo を更新、2 件質問、記憶にアクセス
    コマンドを 2 件実行中、フォルダーを 2 件一覧表示中、ウェブを検索中、ブラウザーを操作中、画像を 2 枚生成中、画像を 2 枚分析中、ToDo を更新中、質問中、記憶にアクセス中…
  ko: |2
    명령 1개 실행함, 폴더 1개 조회함, 웹 검색함, 브라우저 제어함, 이미지 1장 생성함, 이미지 1장 분석함, 할 일 업데이트함, 질문 1개 보냄, 메모리에 접근함
    명령 실행 중, 폴더 조회 중, 웹 검색 중, 브라우저 제어 중, 이미지 생성 중, 이미지 분석 중, 할 일 업데이트 중, 질문 중, 메모리에 접근 중…
    명령 2개 실행함, 폴더 2개 조회함, 웹 2회 검색함, 브라우저 제어함, 이미지 2장 생성함, 이미지 2장 분석함, 할 일 업데이트함, 질문 2개 보냄, 메모리에 접근함
    명령 2개 실행 중, 폴더 2개 조회 중, 웹 검색 중, 브라우저 제어 중, 이미지 2장 생성 중, 이미지 2장 분석 중, 할 일 업데이트 중, 질문 중, 메모리에 접근 중…
  nl: |2
    Een opdracht uitgevoerd, een map bekeken, op het web gezocht, de browser bediend, een afbeelding gegenereerd, een afbeelding geanalyseerd, takenlijst bijgewerkt, een vraag gesteld, eigen geheugen gebruikt
    Voert een opdracht uit, bekijkt een map, zoekt op het web, bedient de browser, genereert een afbeelding, analyseert een afbeelding, werkt de takenlijst bij, stelt een vraag, is het eigen geheugen aan het gebruiken…
    2 opdrachten uitgevoerd, 2 mappen bekeken, 2 keer op het web gezocht, de browser bediend, 2 afbeeldingen gegenereerd, 2 afbeeldingen geanalyseerd, takenlijst bijgewerkt, 2 vragen gesteld, eigen geheugen gebruikt
    Voert 2 opdrachten uit, bekijkt 2 mappen, zoekt op het web, bedient de browser, genereert 2 afbeeldingen, analyseert 2 afbeeldingen, werkt de takenlijst bij, stelt 2 vragen, is het eigen geheugen aan het gebruiken…
  pl: |2
    Uruchomiono polecenie, przejrzano folder, przeszukano internet, użyto przeglądarki, wygenerowano obraz, przeanalizowano obraz, zaktualizowano listę zadań, zadano pytanie, użyto pamięci agenta
    Uruchamianie polecenia, przeglądanie folderu, przeszukiwanie internetu, używanie przeglądarki, generowanie obrazu, analizowanie obrazu, aktualizowanie listy zadań, zadawanie pytania, używanie pamięci agenta…
    Uruchomiono 2 polecenia, przejrzano 2 foldery, przeszukano internet 2 razy, użyto przeglądarki, wygenerowano 2 obrazy, przeanalizowano 2 obrazy, zaktualizowano listę zadań, zadano 2 pytania, użyto pamięci agenta
    Uruchamianie 2 poleceń, przeglądanie 2 folderów, przeszukiwanie internetu, używanie przeglądarki, generowanie 2 obrazów, analizowanie 2 obrazów, aktualizowanie listy zadań, zadawanie 2 pytań, używanie pamięci agenta…
  pt: |2
    Executou um comando, listou uma pasta, pesquisou na web, usou o navegador, gerou uma imagem, analisou uma imagem, atualizou as tarefas, fez uma pergunta, acessou a memória
    Executando um comando, listando uma pasta, pesquisando na web, usando o navegador, gerando uma imagem, analisando uma imagem, atualizando as tarefas, fazendo uma pergunta, acessando a memória…
    Executou 2 comandos, listou 2 pastas, pesquisou 2 vezes na web, usou o navegador, gerou 2 imagens, analisou 2 imagens, atualizou as tarefas, fez 2 perguntas, acessou a memória
    Executando 2 comandos, listando 2 pastas, pesquisando na web, usando o navegador, gerando 2 imagens, analisando 2 imagens, atualizando as tarefas, fazendo 2 perguntas, acessando a memória…
  pt-PT: |2
    Executou um comando, listou uma pasta, pesquisou na Web, utilizou o navegador, gerou uma imagem, analisou uma imagem, atualizou as tarefas, fez uma pergunta, acedeu à memória
    A executar um comando, a listar uma pasta, a pesquisar na Web, a utilizar o navegador, a gerar uma imagem, a analisar uma imagem, a atualizar as tarefas, a fazer uma pergunta, a aceder à memória…
    Executou 2 comandos, listou 2 pastas, pesquisou 2 vezes na Web, utilizou o navegador, gerou 2 imagens, analisou 2 imagens, atualizou as tarefas, fez 2 perguntas, acedeu à memória
    A executar 2 comandos, a listar 2 pastas, a pesquisar na Web, a utilizar o navegador, a gerar 2 imagens, a analisar 2 imagens, a atualizar as tarefas, a fazer 2 perguntas, a aceder à memória…
  ro: |2
    A rulat o comandă, a listat un dosar, a căutat pe web, a folosit browserul, a generat o imagine, a analizat o imagine, a actualizat sarcinile, a pus o întrebare, și-a accesat memoria
    Rulează o comandă, listează un dosar, caută pe web, folosește browserul, generează o imagine, analizează o imagine, actualizează sarcinile, pune o întrebare, își accesează memoria…
    A rulat 2 comenzi, a listat 2 dosare, a căutat pe web de 2 ori, a folosit browserul, a generat 2 imagini, a analizat 2 imagini, a actualizat sarcinile, a pus 2 întrebări, și-a accesat memoria
    Rulează 2 comenzi, listează 2 dosare, caută pe web, folosește browserul, generează 2 imagini, analizează 2 imagini, actualizează sarcinile, pune 2 întrebări, își accesează memoria…
  ru: |2
    Выполнена команда, просмотрена папка, выполнен поиск в интернете, использован браузер, создано изображение, проанализировано изображение, обновлён список задач, задан вопрос, использована память агента
    Выполнение команды, просмотр папки, поиск в интернете, работа в браузере, создание изображения, анализ изображения, обновление списка задач, задаётся вопрос, обращение к памяти агента…
    Выполнено 2 команды, просмотрено 2 папки, выполнено 2 поиска в интернете, использован браузер, создано 2 изображения, проанализировано 2 изображения, обновлён список задач, задано 2 вопроса, использована память агента
    Выполнение 2 команд, просмотр 2 папок, поиск в интернете, работа в браузере, создание 2 изображений, анализ 2 изображений, обновление списка задач, задаются 2 вопроса, обращение к памяти агента…
  sv: |2
    Körde ett kommando, listade en mapp, sökte på webben, använde webbläsaren, genererade en bild, analyserade en bild, uppdaterade att göra-listan, ställde en fråga, använde sitt minne
    Kör ett kommando, listar en mapp, söker på webben, använder webbläsaren, genererar en bild, analyserar en bild, uppdaterar att göra-listan, ställer en fråga, använder sitt minne…
    Körde 2 kommandon, listade 2 mappar, sökte på webben 2 gånger, använde webbläsaren, genererade 2 bilder, analyserade 2 bilder, uppdaterade att göra-listan, ställde 2 frågor, använde sitt minne
    Kör 2 kommandon, listar 2 mappar, söker på webben, använder webbläsaren, genererar 2 bilder, analyserar 2 bilder, uppdaterar att göra-listan, ställer 2 frågor, använder sitt minne…
  th: |2
    รันคำสั่ง 1 รายการแล้ว, ดูรายการใน 1 โฟลเดอร์แล้ว, ค้นหาเว็บ 1 ครั้งแล้ว, ใช้เบราว์เซอร์แล้ว, สร้างรูปภาพ 1 รูปแล้ว, วิเคราะห์รูปภาพ 1 รูปแล้ว, อัปเดตสิ่งที่ต้องทำแล้ว, ถาม 1 คำถามแล้ว, เข้าถึงหน่วยความจำแล้ว
    กำลังรันคำสั่ง 1 รายการ, กำลังดูรายการใน 1 โฟลเดอร์, กำลังค้นหาเว็บ, กำลังใช้เบราว์เซอร์, กำลังสร้างรูปภาพ 1 รูป, กำลังวิเคราะห์รูปภาพ 1 รูป, กำลังอัปเดตสิ่งที่ต้องทำ, กำลังถาม 1 คำถาม, กำลังเข้าถึงหน่วยความจำ…
    รันคำสั่ง 2 รายการแล้ว, ดูรายการใน 2 โฟลเดอร์แล้ว, ค้นหาเว็บ 2 ครั้งแล้ว, ใช้เบราว์เซอร์แล้ว, สร้างรูปภาพ 2 รูปแล้ว, วิเคราะห์รูปภาพ 2 รูปแล้ว, อัปเดตสิ่งที่ต้องทำแล้ว, ถาม 2 คำถามแล้ว, เข้าถึงหน่วยความจำแล้ว
    กำลังรันคำสั่ง 2 รายการ, กำลังดูรายการใน 2 โฟลเดอร์, กำลังค้นหาเว็บ, กำลังใช้เบราว์เซอร์, กำลังสร้างรูปภาพ 2 รูป, กำลังวิเคราะห์รูปภาพ 2 รูป, กำลังอัปเดตสิ่งที่ต้องทำ, กำลังถาม 2 คำถาม, กำลังเข้าถึงหน่วยความจำ…
  tr: |2
    Bir komut çalıştırıldı, bir klasör listelendi, internette arama yapıldı, tarayıcı kullanıldı, bir görsel üretildi, bir görsel incelendi, yapılacaklar güncellendi, bir soru soruldu, belleğe erişildi
    Bir komut çalıştırılıyor, bir klasör listeleniyor, internette aranıyor, tarayıcı kullanılıyor, bir görsel üretiliyor, bir görsel inceleniyor, yapılacaklar güncelleniyor, bir soru soruluyor, belleğe erişiliyor…
    2 komut çalıştırıldı, 2 klasör listelendi, internette 2 arama yapıldı, tarayıcı kullanıldı, 2 görsel üretildi, 2 görsel incelendi, yapılacaklar güncellendi, 2 soru soruldu, belleğe erişildi
    2 komut çalıştırılıyor, 2 klasör listeleniyor, internette aranıyor, tarayıcı kullanılıyor, 2 görsel üretiliyor, 2 görsel inceleniyor, yapılacaklar güncelleniyor, 2 soru soruluyor, belleğe erişiliyor…
  uk: |2
    Виконано команду, переглянуто папку, виконано пошук в інтернеті, використано браузер, згенеровано зображення, проаналізовано зображення, оновлено список завдань, поставлено запитання, використано пам’ять агента
    Виконання команди, перегляд папки, пошук в інтернеті, робота з браузером, генерування зображення, аналіз зображення, оновлення списку завдань, надсилання запитання, звернення до пам’яті агента…
    Виконано 2 команди, переглянуто 2 папки, виконано 2 пошуки в інтернеті, використано браузер, згенеровано 2 зображення, проаналізовано 2 зображення, оновлено список завдань, поставлено 2 запитання, використано пам’ять агента
    Виконання 2 команд, перегляд 2 папок, пошук в інтернеті, робота з браузером, генерування 2 зображень, аналіз 2 зображень, оновлення списку завдань, надсилання 2 запитань, звернення до пам’яті агента…
  vi: |2
    Đã chạy 1 lệnh, đã liệt kê 1 thư mục, đã tìm trên web 1 lần, đã dùng trình duyệt, đã tạo 1 hình ảnh, đã phân tích 1 hình ảnh, đã cập nhật việc cần làm, đã đặt 1 câu hỏi, đã truy cập bộ nhớ
    Đang chạy 1 lệnh, đang liệt kê 1 thư mục, đang tìm trên web, đang dùng trình duyệt, đang tạo 1 hình ảnh, đang phân tích 1 hình ảnh, đang cập nhật việc cần làm, đang đặt 1 câu hỏi, đang truy cập bộ nhớ…
    Đã chạy 2 lệnh, đã liệt kê 2 thư mục, đã tìm trên web 2 lần, đã dùng trình duyệt, đã tạo 2 hình ảnh, đã phân tích 2 hình ảnh, đã cập nhật việc cần làm, đã đặt 2 câu hỏi, đã truy cập bộ nhớ
    Đang chạy 2 lệnh, đang liệt kê 2 thư mục, đang tìm trên web, đang dùng trình duyệt, đang tạo 2 hình ảnh, đang phân tích 2 hình ảnh, đang cập nhật việc cần làm, đang đặt 2 câu hỏi, đang truy cập bộ nhớ…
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
