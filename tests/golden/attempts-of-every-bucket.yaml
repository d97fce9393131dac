# Refused calls: named, and then counted.
turns:
  - blocks:
      - {type: tool, tool: read, input: {path: a.rs}, outcome: cancelled}
      - {type: tool, tool: grep, input: {pattern: todo}, outcome: cancelled}
      - {type: tool, tool: fetch, input: {url: a.org}, outcome: cancelled}
  - blocks:
      - {type: tool, tool: task, input: {name: Scout}, outcome: cancelled}
      - {type: tool, tool: program, input: {name: report}, outcome: cancelled}
      - {type: tool, tool: skill, input: {name: pdf}, outcome: cancelled}
      - {type: tool, tool: send_email, outcome: cancelled}
  - blocks:
      - {type: tool, tool: ls, input: {path: a}, outcome: cancelled}
      - {type: tool, tool: ls, input: {path: b}, outcome: cancelled}
      - {type: tool, tool: grep, input: {pattern: a}, outcome: cancelled}
      - {type: tool, tool: grep, input: {pattern: b}, outcome: cancelled}
      - {type: tool, tool: web_search, outcome: cancelled}
  - blocks:
      - {type: tool, tool: fetch, input: {url: a.org}, outcome: cancelled}
      - {type: tool, tool: fetch, input: {url: b.org}, outcome: cancelled}
      - {type: tool, tool: computer, outcome: cancelled}
      - {type: tool, tool: task, outcome: cancelled}
      - {type: tool, tool: task, outcome: cancelled}
  - blocks:
      - {type: tool, tool: image_gen, outcome: cancelled}
      - {type: tool, tool: view_image, outcome: cancelled}
      - {type: tool, tool: todowrite, outcome: cancelled}
      - {type: tool, tool: ask_user, outcome: cancelled}
      - {type: tool, tool: save_memory, outcome: cancelled}
  - blocks:
      - {type: tool, tool: program, outcome: cancelled}
      - {type: tool, tool: skill, outcome: cancelled}
      - {type: tool, tool: send_email, outcome: cancelled}
      - {type: tool, tool: send_sms, outcome: cancelled}
  - blocks:
      - {type: tool, tool: tool_search, outcome: cancelled}
      - {type: tool, tool: read_mcp_resource, outcome: cancelled}
      - {type: tool, tool: exit_plan_mode, outcome: cancelled}
      - {type: tool, tool: todo_read, outcome: cancelled}
text:
  ar: |2
    حاول قراءة a.rs، حاول البحث عن «todo»، حاول جلب a.org · أُلغي 3
    حاول تشغيل الوكيل الفرعي Scout، حاول تشغيل البرنامج report، حاول استخدام المهارة pdf، حاول استخدام send_email · أُلغي 4
    حاول استعراض مجلدين، حاول إجراء عمليتي بحث، حاول البحث في الويب · أُلغي 5
    حاول جلب صفحتين، حاول استخدام المتصفح، حاول تشغيل وكيلين فرعيين · أُلغي 5
    حاول توليد صورة، حاول تحليل صورة، حاول تحديث المهام، حاول طرح سؤال، حاول استخدام الذاكرة · أُلغي 5
    حاول تشغيل برنامج، حاول استخدام مهارة، حاول استخدام أداتين · أُلغي 4
    حاول البحث عن أدوات، حاول الاطلاع على موارد MCP، حاول تقديم خطة، حاول الاطلاع على المهام · أُلغي 4
  bg: |2
    Опита да прочете a.rs, опита да потърси „todo“, опита да изтегли a.org · 3 отмени
    Опита да пусне подагента Scout, опита да изпълни програмата report, опита да приложи умението pdf, опита да използва send_email · 4 отмени
    Опита да прегледа 2 папки, опита да направи 2 търсения, опита да потърси в интернет · 5 отмени
    Опита да изтегли 2 страници, опита да използва браузъра, опита да пусне 2 подагента · 5 отмени
    Опита да създаде изображение, опита да направи анализ на изображение, опита да обнови задачите, опита да зададе въпрос, опита да използва паметта си · 5 отмени
    Опита да изпълни програма, опита да приложи умение, опита да използва 2 инструмента · 4 отмени
    Опита да потърси инструменти, опита да прегледа ресурси на MCP, опита да представи план, опита да прегледа задачите · 4 отмени
  ca: |2
    Ha intentat llegir a.rs, ha intentat cercar «todo», ha intentat obtenir a.org · 3 cancel·lacions
    Ha intentat executar el subagent Scout, ha intentat executar el programa report, ha intentat utilitzar l’habilitat pdf, ha intentat utilitzar send_email · 4 cancel·lacions
    Ha intentat llistar 2 carpetes, ha intentat fer 2 cerques, ha intentat cercar al web · 5 cancel·lacions
    Ha intentat obtenir 2 pàgines, ha intentat utilitzar el navegador, ha intentat executar 2 subagents · 5 cancel·lacions
    Ha intentat generar una imatge, ha intentat analitzar una imatge, ha intentat actualitzar les tasques, ha intentat fer una pregunta, ha intentat accedir a la seva memòria · 5 cancel·lacions
    Ha intentat executar un programa, ha intentat utilitzar una habilitat, ha intentat utilitzar 2 eines · 4 cancel·lacions
    Ha intentat cercar eines, ha intentat consultar recursos MCP, ha intentat presentar un pla, ha intentat consultar les tasques · 4 cancel·lacions
  cs: |2
    Pokus přečíst a.rs, pokus vyhledat výraz „todo“, pokus načíst stránku a.org · 3 zrušení
    Pokus spustit subagenta Scout, pokus spustit program report, pokus použít dovednost pdf, pokus použít nástroj send_email · 4 zrušení
    Pokus vypsat 2 složky, pokus provést 2 hledání, pokus prohledat web · 5 zrušení
    Pokus načíst 2 stránky, pokus použít prohlížeč, pokus spustit 2 subagenty · 5 zrušení
    Pokus vygenerovat obrázek, pokus analyzovat obrázek, pokus aktualizovat seznam úkolů, pokus položit otázku, pokus použít paměť agenta · 5 zrušení
    Pokus spustit program, pokus použít dovednost, pokus použít 2 nástroje · 4 zrušení
    Pokus vyhledat nástroje, pokus vyhledat zdroje MCP, pokus předložit plán, pokus zkontrolovat seznam úkolů · 4 zrušení
  de: |2
    Versucht: a.rs lesen, versucht: nach „todo“ suchen, versucht: a.org abrufen · 3 abgebrochen
    Versucht: Subagent Scout ausführen, versucht: Programm report ausführen, versucht: Skill pdf verwenden, versucht: send_email verwenden · 4 abgebrochen
    Versucht: 2 Ordner auflisten, versucht: 2 Suchen ausführen, versucht: im Web suchen · 5 abgebrochen
    Versucht: 2 Seiten abrufen, versucht: den Browser bedienen, versucht: 2 Subagenten ausführen · 5 abgebrochen
    Versucht: ein Bild erzeugen, versucht: ein Bild analysieren, versucht: Aufgaben aktualisieren, versucht: eine Frage stellen, versucht: auf das Gedächtnis zugreifen · 5 abgebrochen
    Versucht: ein Programm ausführen, versucht: einen Skill verwenden, versucht: 2 Tools verwenden · 4 abgebrochen
    Versucht: Tools suchen, versucht: MCP-Ressourcen abfragen, versucht: einen Plan vorlegen, versucht: die Aufgabenliste lesen · 4 abgebrochen
  el: |2
    Προσπάθησε να διαβάσει το a.rs, προσπάθησε να αναζητήσει «todo», προσπάθησε να ανακτήσει το a.org · 3 ακυρώσεις
    Προσπάθησε να τρέξει τον υποπράκτορα Scout, προσπάθησε να εκτελέσει το πρόγραμμα report, προσπάθησε να χρησιμοποιήσει τη δεξιότητα pdf, προσπάθησε να χρησιμοποιήσει το send_email · 4 ακυρώσεις
    Προσπάθησε να εξετάσει 2 φακέλους, προσπάθησε να κάνει 2 αναζητήσεις, προσπάθησε να κάνει αναζήτηση στον ιστό · 5 ακυρώσεις
    Προσπάθησε να ανακτήσει 2 σελίδες, προσπάθησε να χρησιμοποιήσει το πρόγραμμα περιήγησης, προσπάθησε να τρέξει 2 υποπράκτορες · 5 ακυρώσεις
    Προσπάθησε να δημιουργήσει μία εικόνα, προσπάθησε να αναλύσει μία εικόνα, προσπάθησε να ενημερώσει τις εργασίες, προσπάθησε να κάνει μία ερώτηση, προσπάθησε να χρησιμοποιήσει τη μνήμη του · 5 ακυρώσεις
    Προσπάθησε να εκτελέσει ένα πρόγραμμα, προσπάθησε να χρησιμοποιήσει μία δεξιότητα, προσπάθησε να χρησιμοποιήσει 2 εργαλεία · 4 ακυρώσεις
    Προσπάθησε να αναζητήσει εργαλεία, προσπάθησε να αναζητήσει πόρους MCP, προσπάθησε να παρουσιάσει ένα σχέδιο, προσπάθησε να ελέγξει τις εργασίες · 4 ακυρώσεις
  en: |2
    Tried to read a.rs, tried to search for "todo", tried to fetch a.org · 3 cancelled
    Tried to run sub-agent Scout, tried to run program report, tried to use skill pdf, tried to use send_email · 4 cancelled
    Tried to list 2 folders, tried to run 2 searches, tried to search the web · 5 cancelled
    Tried to fetch 2 pages, tried to operate the browser, tried to run 2 sub-agents · 5 cancelled
    Tried to generate an image, tried to analyze an image, tried to update todos, tried to ask a question, tried to access memory · 5 cancelled
    Tried to run a program, tried to use a skill, tried to use 2 tools · 4 cancelled
    Tried to look up tools, tried to look up MCP resources, tried to present a plan, tried to check todos · 4 cancelled
  es: |2
    Intentó leer a.rs, intentó buscar «todo», intentó consultar a.org · 3 cancelaciones
    Intentó ejecutar el subagente Scout, intentó ejecutar el programa report, intentó usar la habilidad pdf, intentó usar send_email · 4 cancelaciones
    Intentó listar 2 carpetas, intentó hacer 2 búsquedas, intentó buscar en la web · 5 cancelaciones
    Intentó consultar 2 páginas web, intentó usar el navegador, intentó ejecutar 2 subagentes · 5 cancelaciones
    Intentó generar una imagen, intentó analizar una imagen, intentó actualizar las tareas, intentó hacer una pregunta, intentó acceder a la memoria · 5 cancelaciones
    Intentó ejecutar un programa, intentó usar una habilidad, intentó usar 2 herramientas · 4 cancelaciones
    Intentó buscar herramientas, intentó consultar recursos MCP, intentó presentar un plan, intentó consultar las tareas · 4 cancelaciones
  fa: |2
    تلاش برای خواندن a.rs، تلاش برای جست‌وجوی «todo»، تلاش برای دریافت a.org · ۳ لغوشده
    تلاش برای اجرای زیرعامل Scout، تلاش برای اجرای برنامهٔ report، تلاش برای استفاده از مهارت pdf، تلاش برای استفاده از send_email · ۴ لغوشده
    تلاش برای فهرست کردن ۲ پوشه، تلاش برای انجام ۲ جست‌وجو، تلاش برای ۱ بار جست‌وجو در وب · ۵ لغوشده
    تلاش برای دریافت ۲ صفحه، تلاش برای استفاده از مرورگر، تلاش برای اجرای ۲ زیرعامل · ۵ لغوشده
    تلاش برای ساخت ۱ تصویر، تلاش برای تحلیل ۱ تصویر، تلاش برای به‌روزرسانی فهرست کارها، تلاش برای پرسیدن ۱ سؤال، تلاش برای استفاده از حافظهٔ عامل · ۵ لغوشده
    تلاش برای اجرای ۱ برنامه، تلاش برای استفاده از ۱ مهارت، تلاش برای استفاده از ۲ ابزار · ۴ لغوشده
    تلاش برای جست‌وجوی ابزارها، تلاش برای بررسی منابع MCP، تلاش برای ارائهٔ طرح، تلاش برای بررسی فهرست کارها · ۴ لغوشده
  fr: |2
    A tenté de lire a.rs, a tenté de rechercher « todo », a tenté de récupérer a.org · 3 annulations
    A tenté de lancer le sous-agent Scout, a tenté d’exécuter le programme report, a tenté d’utiliser la compétence pdf, a tenté d’utiliser send_email · 4 annulations
    A tenté de parcourir 2 dossiers, a tenté d’effectuer 2 recherches, a tenté de chercher sur le Web · 5 annulations
    A tenté de récupérer 2 pages, a tenté d’utiliser le navigateur, a tenté de lancer 2 sous-agents · 5 annulations
    A tenté de générer une image, a tenté d’analyser une image, a tenté de mettre à jour les tâches, a tenté de poser une question, a tenté d’accéder à la mémoire · 5 annulations
    A tenté d’exécuter un programme, a tenté d’utiliser une compétence, a tenté d’utiliser 2 outils · 4 annulations
    A tenté de chercher des outils, a tenté de consulter des ressources MCP, a tenté de présenter un plan, a tenté de consulter les tâches · 4 annulations
  he: |2
    ניסה לקרוא את a.rs, ניסה לחפש "todo", ניסה לטעון את a.org · 3 ביטולים
    ניסה להפעיל את סוכן המשנה Scout, ניסה להריץ את התוכנית report, ניסה להשתמש במיומנות pdf, ניסה להשתמש ב־send_email · 4 ביטולים
    ניסה לסקור שתי תיקיות, ניסה לבצע שני חיפושים, ניסה לחפש באינטרנט · 5 ביטולים
    ניסה לטעון שני דפים, ניסה להשתמש בדפדפן, ניסה להפעיל שני סוכני משנה · 5 ביטולים
    ניסה ליצור תמונה, ניסה לנתח תמונה, ניסה לעדכן את רשימת המשימות, ניסה לשאול שאלה, ניסה להשתמש בזיכרון שלו · 5 ביטולים
    ניסה להריץ תוכנית, ניסה להשתמש במיומנות, ניסה להשתמש בשני כלים · 4 ביטולים
    ניסה לחפש כלים, ניסה לעיין במשאבי MCP, ניסה להציג תוכנית עבודה, ניסה לבדוק את רשימת המשימות · 4 ביטולים
  hi: |2
    a.rs पढ़ने की कोशिश की, “todo” खोजने की कोशिश की, a.org लोड करने की कोशिश की · 3 रद्द
    सब-एजेंट Scout चलाने की कोशिश की, प्रोग्राम report चलाने की कोशिश की, स्किल pdf का इस्तेमाल करने की कोशिश की, send_email का इस्तेमाल करने की कोशिश की · 4 रद्द
    2 फ़ोल्डर देखने की कोशिश की, 2 बार खोजने की कोशिश की, वेब पर खोजने की कोशिश की · 5 रद्द
    2 पेज लोड करने की कोशिश की, ब्राउज़र चलाने की कोशिश की, 2 सब-एजेंट चलाने की कोशिश की · 5 रद्द
    एक छवि बनाने की कोशिश की, एक छवि का विश्लेषण करने की कोशिश की, कामों की सूची अपडेट करने की कोशिश की, एक सवाल पूछने की कोशिश की, मेमोरी का इस्तेमाल करने की कोशिश की · 5 रद्द
    एक प्रोग्राम चलाने की कोशिश की, एक स्किल का इस्तेमाल करने की कोशिश की, 2 टूल का इस्तेमाल करने की कोशिश की · 4 रद्द
    टूल खोजने की कोशिश की, MCP संसाधन देखने की कोशिश की, योजना पेश करने की कोशिश की, कामों की सूची देखने की कोशिश की · 4 रद्द
  hu: |2
    Kísérlet a.rs beolvasására, kísérlet a „todo” keresésére, kísérlet a.org letöltésére · 3 megszakítva
    Kísérlet a Scout alügynök futtatására, kísérlet a report program futtatására, kísérlet a pdf képesség használatára, kísérlet send_email használatára · 4 megszakítva
    Kísérlet 2 mappa listázására, kísérlet 2 keresés elvégzésére, kísérlet 1 webes keresés elvégzésére · 5 megszakítva
    Kísérlet 2 oldal letöltésére, kísérlet a böngésző használatára, kísérlet 2 alügynök futtatására · 5 megszakítva
    Kísérlet 1 kép elkészítésére, kísérlet 1 kép elemzésére, kísérlet teendők frissítésére, kísérlet 1 kérdés feltevésére, kísérlet az emlékezet használatára · 5 megszakítva
    Kísérlet 1 program futtatására, kísérlet 1 képesség használatára, kísérlet 2 eszköz használatára · 4 megszakítva
    Kísérlet eszközök keresésére, kísérlet MCP-erőforrások lekérdezésére, kísérlet terv bemutatására, kísérlet a teendők átnézésére · 4 megszakítva
  id: |2
    Telah mencoba membaca a.rs, telah mencoba mencari “todo”, telah mencoba mengambil a.org · 3 dibatalkan
    Telah mencoba menjalankan subagen Scout, telah mencoba menjalankan program report, telah mencoba menggunakan keahlian pdf, telah mencoba menggunakan send_email · 4 dibatalkan
    Telah mencoba melihat isi 2 folder, telah mencoba melakukan 2 pencarian, telah mencoba menelusuri web 1 kali · 5 dibatalkan
    Telah mencoba mengambil 2 halaman, telah mencoba menggunakan peramban, telah mencoba menjalankan 2 subagen · 5 dibatalkan
    Telah mencoba membuat 1 gambar, telah mencoba menganalisis 1 gambar, telah mencoba memperbarui daftar tugas, telah mencoba mengajukan 1 pertanyaan, telah mencoba mengakses ingatan · 5 dibatalkan
    Telah mencoba menjalankan 1 program, telah mencoba menggunakan 1 keahlian, telah mencoba menggunakan 2 alat · 4 dibatalkan
    Telah mencoba mencari alat, telah mencoba mencari sumber daya MCP, telah mencoba menyampaikan rencana, telah mencoba memeriksa daftar tugas · 4 dibatalkan
  it: |2
    Ha tentato di leggere a.rs, ha tentato di cercare “todo”, ha tentato di recuperare a.org · 3 annullamenti
    Ha tentato di eseguire il sottoagente Scout, ha tentato di eseguire il programma report, ha tentato di usare la skill pdf, ha tentato di usare send_email · 4 annullamenti
    Ha tentato di elencare 2 cartelle, ha tentato di eseguire 2 ricerche, ha tentato di cercare sul web · 5 annullamenti
    Ha tentato di recuperare 2 pagine, ha tentato di usare il browser, ha tentato di eseguire 2 sottoagenti · 5 annullamenti
    Ha tentato di generare un’immagine, ha tentato di analizzare un’immagine, ha tentato di aggiornare le attività, ha tentato di porre una domanda, ha tentato di usare la propria memoria · 5 annullamenti
    Ha tentato di eseguire un programma, ha tentato di usare una skill, ha tentato di usare 2 strumenti · 4 annullamenti
    Ha tentato di cercare strumenti, ha tentato di consultare risorse MCP, ha tentato di presentare un piano, ha tentato di consultare le attività · 4 annullamenti
  ja: |2
    a.rs の読み取りを試行、「todo」の検索を試行、a.org の取得を試行 · 3 件キャンセル
    サブエージェント Scout の実行を試行、プログラム report の実行を試行、スキル pdf の使用を試行、send_email の使用を試行 · 4 件キャンセル
    フォルダー 2 件の一覧表示を試行、2 回の検索を試行、ウェブ検索を試行 · 5 件キャンセル
    ページ 2 件の取得を試行、ブラウザーの操作を試行、サブエージェント 2 件の実行を試行 · 5 件キャンセル
    画像 1 枚の生成を試行、画像 1 枚の分析を試行、ToDo の更新を試行、1 件の質問を試行、記憶へのアクセスを試行 · 5 件キャンセル
    プログラム 1 件の実行を試行、スキル 1 件の使用を試行、ツール 2 種類の使用を試行 · 4 件キャンセル
    ツールの検索を試行、MCP リソースの参照を試行、プランの提示を試行、ToDo の確認を試行 · 4 件キャンセル
  ko: |2
    a.rs 읽기 시도함, “todo” 검색 시도함, a.org 가져오기 시도함 · 3개 취소됨
    하위 에이전트 Scout 실행 시도함, 프로그램 report 실행 시도함, 스킬 pdf 사용 시도함, send_email 사용 시도함 · 4개 취소됨
    폴더 2개 조회 시도함, 2회 검색 시도함, 웹 검색 시도함 · 5개 취소됨
    페이지 2개 가져오기 시도함, 브라우저 제어 시도함, 하위 에이전트 2개 실행 시도함 · 5개 취소됨
    이미지 1장 생성 시도함, 이미지 1장 분석 시도함, 할 일 업데이트 시도함, 질문 1개 보내기 시도함, 메모리에 접근 시도함 · 5개 취소됨
    프로그램 1개 실행 시도함, 스킬 1개 사용 시도함, 도구 2개 사용 시도함 · 4개 취소됨
    도구 검색 시도함, MCP 리소스 조회 시도함, 계획 제시 시도함, 할 일 확인 시도함 · 4개 취소됨
  nl: |2
    Geprobeerd a.rs te lezen, geprobeerd te zoeken naar ‘todo’, geprobeerd a.org op te halen · 3 geannuleerd
    Geprobeerd subagent Scout uit te voeren, geprobeerd programma report uit te voeren, geprobeerd vaardigheid pdf te gebruiken, geprobeerd send_email te gebruiken · 4 geannuleerd
    Geprobeerd 2 mappen te bekijken, geprobeerd 2 zoekopdrachten uit te voeren, geprobeerd op het web te zoeken · 5 geannuleerd
    Geprobeerd 2 pagina’s op te halen, geprobeerd de browser te bedienen, geprobeerd 2 subagents uit te voeren · 5 geannuleerd
    Geprobeerd een afbeelding te genereren, geprobeerd een afbeelding te analyseren, geprobeerd de takenlijst bij te werken, geprobeerd een vraag te stellen, geprobeerd eigen geheugen te gebruiken · 5 geannuleerd
    Geprobeerd een programma uit te voeren, geprobeerd een vaardigheid te gebruiken, geprobeerd 2 tools te gebruiken · 4 geannuleerd
    Geprobeerd tools op te zoeken, geprobeerd MCP-bronnen te raadplegen, geprobeerd een plan voor te leggen, geprobeerd de takenlijst te bekijken · 4 geannuleerd
  pl: |2
    Próbowano odczytać a.rs, próbowano wyszukać „todo”, próbowano pobrać a.org · 3 anulowania
    Próbowano uruchomić podagenta Scout, próbowano uruchomić program report, próbowano użyć umiejętności pdf, próbowano użyć send_email · 4 anulowania
    Próbowano przejrzeć 2 foldery, próbowano wykonać 2 wyszukiwania, próbowano przeszukać internet · 5 anulowań
    Próbowano pobrać 2 strony, próbowano użyć przeglądarki, próbowano uruchomić 2 podagentów · 5 anulowań
    Próbowano wygenerować obraz, próbowano przeanalizować obraz, próbowano zaktualizować listę zadań, próbowano zadać pytanie, próbowano użyć pamięci agenta · 5 anulowań
    Próbowano uruchomić program, próbowano użyć umiejętności, próbowano użyć 2 narzędzi · 4 anulowania
    Próbowano wyszukać narzędzia, próbowano sprawdzić zasoby MCP, próbowano przedstawić plan, próbowano sprawdzić listę zadań · 4 anulowania
  pt: |2
    Tentou ler a.rs, tentou pesquisar “todo”, tentou acessar a.org · 3 cancelamentos
    Tentou executar o subagente Scout, tentou executar o programa report, tentou usar a habilidade pdf, tentou usar send_email · 4 cancelamentos
    Tentou listar 2 pastas, tentou fazer 2 pesquisas, tentou pesquisar na web · 5 cancelamentos
    Tentou acessar 2 páginas, tentou usar o navegador, tentou executar 2 subagentes · 5 cancelamentos
    Tentou gerar uma imagem, tentou analisar uma imagem, tentou atualizar as tarefas, tentou fazer uma pergunta, tentou acessar a memória · 5 cancelamentos
    Tentou executar um programa, tentou usar uma habilidade, tentou usar 2 ferramentas · 4 cancelamentos
    Tentou procurar ferramentas, tentou consultar recursos MCP, tentou apresentar um plano, tentou consultar as tarefas · 4 cancelamentos
  pt-PT: |2
    Tentou ler a.rs, tentou procurar «todo», tentou obter a.org · 3 cancelamentos
    Tentou executar o subagente Scout, tentou executar o programa report, tentou utilizar a competência pdf, tentou utilizar send_email · 4 cancelamentos
    Tentou listar 2 pastas, tentou fazer 2 pesquisas, tentou pesquisar na Web · 5 cancelamentos
    Tentou obter 2 páginas, tentou utilizar o navegador, tentou executar 2 subagentes · 5 cancelamentos
    Tentou gerar uma imagem, tentou analisar uma imagem, tentou atualizar as tarefas, tentou fazer uma pergunta, tentou aceder à memória · 5 cancelamentos
    Tentou executar um programa, tentou utilizar uma competência, tentou utilizar 2 ferramentas · 4 cancelamentos
    Tentou procurar ferramentas, tentou consultar recursos MCP, tentou apresentar um plano, tentou consultar as tarefas · 4 cancelamentos
  ro: |2
    A încercat să citească a.rs, a încercat să caute „todo”, a încercat să preia a.org · 3 anulări
    A încercat să ruleze subagentul Scout, a încercat să ruleze programul report, a încercat să folosească abilitatea pdf, a încercat să folosească send_email · 4 anulări
    A încercat să listeze 2 dosare, a încercat să facă 2 căutări, a încercat să caute pe web · 5 anulări
    A încercat să preia 2 pagini, a încercat să folosească browserul, a încercat să ruleze 2 subagenți · 5 anulări
    A încercat să genereze o imagine, a încercat să analizeze o imagine, a încercat să actualizeze sarcinile, a încercat să pună o întrebare, a încercat să-și acceseze memoria · 5 anulări
    A încercat să ruleze un program, a încercat să folosească o abilitate, a încercat să folosească 2 instrumente · 4 anulări
    A încercat să caute instrumente, a încercat să consulte resurse MCP, a încercat să prezinte un plan, a încercat să verifice sarcinile · 4 anulări
  ru: |2
    Попытка прочитать a.rs, попытка выполнить поиск «todo», попытка загрузить страницу a.org · 3 отмены
    Попытка запустить субагента Scout, попытка запустить программу report, попытка использовать навык pdf, попытка использовать инструмент send_email · 4 отмены
    Попытка просмотреть 2 папки, попытка выполнить 2 поиска, попытка выполнить поиск в интернете · 5 отмен
    Попытка загрузить 2 страницы, попытка использовать браузер, попытка запустить 2 субагентов · 5 отмен
    Попытка создать изображение, попытка проанализировать изображение, попытка обновить список задач, попытка задать вопрос, попытка использовать память агента · 5 отмен
    Попытка запустить программу, попытка использовать навык, попытка использовать 2 инструмента · 4 отмены
    Попытка выполнить поиск инструментов, попытка просмотреть ресурсы MCP, попытка представить план, попытка просмотреть список задач · 4 отмены
  sv: |2
    Försökte läsa a.rs, försökte söka efter ”todo”, försökte hämta a.org · 3 avbröts
    Försökte köra underagenten Scout, försökte köra programmet report, försökte använda färdigheten pdf, försökte använda send_email · 4 avbröts
    Försökte lista 2 mappar, försökte göra 2 sökningar, försökte söka på webben · 5 avbröts
    Försökte hämta 2 sidor, försökte använda webbläsaren, försökte köra 2 underagenter · 5 avbröts
    Försökte generera en bild, försökte analysera en bild, försökte uppdatera att göra-listan, försökte ställa en fråga, försökte använda sitt minne · 5 avbröts
    Försökte köra ett program, försökte använda en färdighet, försökte använda 2 verktyg · 4 avbröts
    Försökte slå upp verktyg, försökte slå upp MCP-resurser, försökte presentera en plan, försökte läsa att göra-listan · 4 avbröts
  th: |2
    พยายามอ่าน a.rs, พยายามค้นหา “todo”, พยายามดึงข้อมูล a.org · ยกเลิก 3 รายการ
    พยายามรันเอเจนต์ย่อย Scout, พยายามรันโปรแกรม report, พยายามใช้ทักษะ pdf, พยายามใช้เครื่องมือ send_email · ยกเลิก 4 รายการ
    พยายามดูรายการใน 2 โฟลเดอร์, พยายามค้นหา 2 ครั้ง, พยายามค้นหาเว็บ 1 ครั้ง · ยกเลิก 5 รายการ
    พยายามดึงข้อมูล 2 หน้า, พยายามใช้เบราว์เซอร์, พยายามรันเอเจนต์ย่อย 2 ตัว · ยกเลิก 5 รายการ
    พยายามสร้างรูปภาพ 1 รูป, พยายามวิเคราะห์รูปภาพ 1 รูป, พยายามอัปเดตสิ่งที่ต้องทำ, พยายามถาม 1 คำถาม, พยายามเข้าถึงหน่วยความจำ · ยกเลิก 5 รายการ
    พยายามรันโปรแกรม 1 รายการ, พยายามใช้ทักษะ 1 รายการ, พยายามใช้เครื่องมือ 2 รายการ · ยกเลิก 4 รายการ
    พยายามค้นหาเครื่องมือ, พยายามค้นหาทรัพยากร MCP, พยายามเสนอแผน, พยายามตรวจดูสิ่งที่ต้องทำ · ยกเลิก 4 รายการ
  tr: |2
    a.rs okunmak istendi, “todo” aranmak istendi, a.org getirilmek istendi · 3 iptal edildi
    Scout alt ajanı çalıştırılmak istendi, report programı çalıştırılmak istendi, pdf becerisi kullanılmak istendi, send_email kullanılmak istendi · 4 iptal edildi
    2 klasör listelenmek istendi, 2 arama yapılmak istendi, internette arama yapılmak istendi · 5 iptal edildi
    2 sayfa getirilmek istendi, tarayıcı kullanılmak istendi, 2 alt ajan çalıştırılmak istendi · 5 iptal edildi
    Bir görsel üretilmek istendi, bir görsel incelenmek istendi, yapılacaklar güncellenmek istendi, bir soru sorulmak istendi, belleğe erişilmek istendi · 5 iptal edildi
    Bir program çalıştırılmak istendi, bir beceri kullanılmak istendi, 2 araç kullanılmak istendi · 4 iptal edildi
    Araçlar aranmak istendi, MCP kaynaklarına bakılmak istendi, plan sunulmak istendi, yapılacaklara bakılmak istendi · 4 iptal edildi
  uk: |2
    Спроба прочитати a.rs, спроба виконати пошук «todo», спроба завантажити a.org · 3 скасування
    Спроба запустити субагента Scout, спроба запустити програму report, спроба використати навичку pdf, спроба використати send_email · 4 скасування
    Спроба переглянути 2 папки, спроба виконати 2 пошуки, спроба виконати пошук в інтернеті · 5 скасувань
    Спроба завантажити 2 сторінки, спроба використати браузер, спроба запустити 2 субагентів · 5 скасувань
    Спроба згенерувати зображення, спроба проаналізувати зображення, спроба оновити список завдань, спроба поставити запитання, спроба використати пам’ять агента · 5 скасувань
    Спроба запустити програму, спроба використати навичку, спроба використати 2 інструменти · 4 скасування
    Спроба виконати пошук інструментів, спроба переглянути ресурси MCP, спроба запропонувати план, спроба переглянути список завдань · 4 скасування
  vi: |2
    Đã cố đọc a.rs, đã cố tìm “todo”, đã cố tải a.org · 3 mục đã hủy
    Đã cố chạy tác nhân con Scout, đã cố chạy chương trình report, đã cố dùng kỹ năng pdf, đã cố dùng send_email · 4 mục đã hủy
    Đã cố liệt kê 2 thư mục, đã cố tìm kiếm 2 lần, đã cố tìm trên web 1 lần · 5 mục đã hủy
    Đã cố tải 2 trang, đã cố dùng trình duyệt, đã cố chạy 2 tác nhân con · 5 mục đã hủy
    Đã cố tạo 1 hình ảnh, đã cố phân tích 1 hình ảnh, đã cố cập nhật việc cần làm, đã cố đặt 1 câu hỏi, đã cố truy cập bộ nhớ · 5 mục đã hủy
    Đã cố chạy 1 chương trình, đã cố dùng 1 kỹ năng, đã cố dùng 2 công cụ · 4 mục đã hủy
    Đã cố tra cứu công cụ, đã cố tra cứu tài nguyên MCP, đã cố trình bày kế hoạch, đã cố xem việc cần làm · 4 mục đã hủy
  zh: |2
    尝试读取 a.rs，尝试搜索"todo"，尝试抓取 a.org · 3 个已取消
    尝试运行子代理 Scout，尝试运行程序 report，尝试使用技能 pdf，尝试使用 send_email · 4 个已取消
    尝试列出 2 个目录，尝试搜索 2 次，尝试搜索网页 · 5 个已取消
    尝试抓取 2 个网页，尝试操作浏览器，尝试运行 2 个子代理 · 5 个已取消
    尝试生成 1 张图片，尝试分析 1 张图片，尝试更新待办，尝试提出 1 个问题，尝试读写记忆 · 5 个已取消
    尝试运行 1 个程序，尝试使用 1 个技能，尝试使用 2 个工具 · 4 个已取消
    尝试查找工具，尝试查阅 MCP 资源，尝试提出计划，尝试查看待办 · 4 个已取消
  zh-Hant: |2
    嘗試讀取 a.rs，嘗試搜尋「todo」，嘗試擷取 a.org · 3 個已取消
    嘗試執行子代理 Scout，嘗試執行程式 report，嘗試使用技能 pdf，嘗試使用 send_email · 4 個已取消
    嘗試列出 2 個資料夾，嘗試搜尋 2 次，嘗試搜尋網路 · 5 個已取消
    嘗試擷取 2 個網頁，嘗試操作瀏覽器，嘗試執行 2 個子代理 · 5 個已取消
    嘗試產生 1 張圖片，嘗試分析 1 張圖片，嘗試更新待辦事項，嘗試提出 1 個問題，嘗試存取記憶 · 5 個已取消
    嘗試執行 1 個程式，嘗試使用 1 項技能，嘗試使用 2 個工具 · 4 個已取消
    嘗試查找工具，嘗試查閱 MCP 資源，嘗試提出計畫，嘗試查看待辦事項 · 4 個已取消
