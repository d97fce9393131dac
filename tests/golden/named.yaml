# The buckets search, fetch, agent, program, skill: one target, two, and one that is not known; finished, then running.
turns:
  - blocks:
      - {type: tool, tool: grep, input: {pattern: todo}}
      - {type: tool, tool: web_fetch, input: {url: "https://docs.rs/"}}
      - {type: tool, tool: task, input: {name: Reviewer}}
      - {type: tool, tool: program, input: {name: deploy}}
      - {type: tool, tool: skill, input: {name: pdf}}
  - blocks:
      - {type: tool, tool: grep, input: {pattern: todo}, tool_call_id: r}
      - {type: tool, tool: web_fetch, input: {url: "https://docs.rs/"}, tool_call_id: r}
      - {type: tool, tool: task, input: {name: Reviewer}, tool_call_id: r}
      - {type: tool, tool: program, input: {name: deploy}, tool_call_id: r}
      - {type: tool, tool: skill, input: {name: pdf}, tool_call_id: r}
    active: true
    runningIds: [r]
  - blocks:
      - {type: tool, tool: grep, input: {pattern: todo}}
      - {type: tool, tool: grep, input: {pattern: todo}}
      - {type: tool, tool: web_fetch, input: {url: "https://docs.rs/1"}}
      - {type: tool, tool: web_fetch, input: {url: "https://docs.rs/2"}}
      - {type: tool, tool: task, input: {name: Reviewer}}
      - {type: tool, tool: task, input: {name: Reviewer}}
      - {type: tool, tool: program, input: {name: deploy1}}
      - {type: tool, tool: program, input: {name: deploy2}}
      - {type: tool, tool: skill, input: {name: pdf1}}
      - {type: tool, tool: skill, input: {name: pdf2}}
  - blocks:
      - {type: tool, tool: grep, input: {pattern: todo}, tool_call_id: r}
      - {type: tool, tool: grep, input: {pattern: todo}, tool_call_id: r}
      - {type: tool, tool: web_fetch, input: {url: "https://docs.rs/1"}, tool_call_id: r}
      - {type: tool, tool: web_fetch, input: {url: "https://docs.rs/2"}, tool_call_id: r}
      - {type: tool, tool: task, input: {name: Reviewer}, tool_call_id: r}
      - {type: tool, tool: task, input: {name: Reviewer}, tool_call_id: r}
      - {type: tool, tool: program, input: {name: deploy1}, tool_call_id: r}
      - {type: tool, tool: program, input: {name: deploy2}, tool_call_id: r}
      - {type: tool, tool: skill, input: {name: pdf1}, tool_call_id: r}
      - {type: tool, tool: skill, input: {name: pdf2}, tool_call_id: r}
    active: true
    runningIds: [r]
  - blocks:
      - {type: tool, tool: grep}
      - {type: tool, tool: web_fetch}
      - {type: tool, tool: task}
      - {type: tool, tool: program}
      - {type: tool, tool: skill}
  - blocks:
      - {type: tool, tool: grep, tool_call_id: r}
      - {type: tool, tool: web_fetch, tool_call_id: r}
      - {type: tool, tool: task, tool_call_id: r}
      - {type: tool, tool: program, tool_call_id: r}
      - {type: tool, tool: skill, tool_call_id: r}
    active: true
    runningIds: [r]

text:
  ar: |2
    بحث عن «todo»، جلب docs.rs، شغّل الوكيل الفرعي Reviewer، شغّل البرنامج deploy، استخدم المهارة pdf
    يبحث عن «todo»، يجلب docs.rs، يشغّل الوكيل الفرعي Reviewer، يشغّل البرنامج deploy، يستخدم المهارة pdf…
    أجرى عمليتي بحث، جلب صفحتين، شغّل وكيلين فرعيين، شغّل برنامجين، استخدم مهارتين
    يجري عمليتي بحث، يجلب صفحتين، يشغّل وكيلين فرعيين، يشغّل برنامجين، يستخدم مهارتين…
    أجرى عملية بحث، جلب صفحة، شغّل وكيلًا فرعيًا، شغّل برنامجًا، استخدم مهارة
    يجري عملية بحث، يجلب صفحة، يشغّل وكيلًا فرعيًا، يشغّل برنامجًا، يستخدم مهارة…
  de: |2
    Nach „todo“ gesucht, docs.rs abgerufen, Subagent Reviewer ausgeführt, Programm deploy ausgeführt, Skill pdf verwendet
    Suche nach „todo“ läuft, docs.rs wird abgerufen, Subagent Reviewer läuft, Programm deploy läuft, Skill pdf wird verwendet…
    2 Suchen ausgeführt, 2 Seiten abgerufen, 2 Subagenten ausgeführt, 2 Programme ausgeführt, 2 Skills verwendet
    2 Suchen laufen, 2 Seiten werden abgerufen, 2 Subagenten laufen, 2 Programme laufen, 2 Skills werden verwendet…
    Eine Suche ausgeführt, eine Seite abgerufen, einen Subagenten ausgeführt, ein Programm ausgeführt, einen Skill verwendet
    Suche läuft, eine Seite wird abgerufen, ein Subagent läuft, ein Programm läuft, ein Skill wird verwendet…
  en: |2
    Searched for "todo", fetched docs.rs, ran sub-agent Reviewer, ran program deploy, used skill pdf
    Searching for "todo", fetching docs.rs, running sub-agent Reviewer, running program deploy, using skill pdf…
    Ran 2 searches, fetched 2 pages, ran 2 sub-agents, ran 2 programs, used 2 skills
    Running 2 searches, fetching 2 pages, running 2 sub-agents, running 2 programs, using 2 skills…
    Ran a search, fetched a page, ran a sub-agent, ran a program, used a skill
    Searching, fetching a page, running a sub-agent, running a program, using a skill…
  es: |2
    Buscó «todo», consultó docs.rs, ejecutó el subagente Reviewer, ejecutó el programa deploy, usó la habilidad pdf
    Buscando «todo», consultando docs.rs, ejecutando el subagente Reviewer, ejecutando el programa deploy, usando la habilidad pdf…
    Hizo 2 búsquedas, consultó 2 páginas, ejecutó 2 subagentes, ejecutó 2 programas, usó 2 habilidades
    Haciendo 2 búsquedas, consultando 2 páginas, ejecutando 2 subagentes, ejecutando 2 programas, usando 2 habilidades…
    Hizo una búsqueda, consultó una página, ejecutó un subagente, ejecutó un programa, usó una habilidad
    Buscando, consultando una página, ejecutando un subagente, ejecutando un programa, usando una habilidad…
  fr: |2
    A recherché « todo », a récupéré docs.rs, a lancé le sous-agent Reviewer, a exécuté le programme deploy, a utilisé la compétence pdf
    Recherche de « todo », récupération de docs.rs, exécution du sous-agent Reviewer, exécution du programme deploy, utilisation de la compétence pdf…
    A effectué 2 recherches, a récupéré 2 pages, a lancé 2 sous-agents, a exécuté 2 programmes, a utilisé 2 compétences
    2 recherches en cours, récupération de 2 pages, exécution de 2 sous-agents, exécution de 2 programmes, utilisation de 2 compétences…
    A effectué une recherche, a récupéré une page, a lancé un sous-agent, a exécuté un programme, a utilisé une compétence
    Recherche en cours, récupération d’une page, exécution d’un sous-agent, exécution d’un programme, utilisation d’une compétence…
  ja: |2
    「todo」を検索、docs.rs を取得、サブエージェント Reviewer を実行、プログラム deploy を実行、スキル pdf を使用
    「todo」を検索中、docs.rs を取得中、サブエージェント Reviewer を実行中、プログラム deploy を実行中、スキル pdf を使用中…
    2 回検索、ページを 2 件取得、サブエージェントを 2 件実行、プログラムを 2 件実行、スキルを 2 件使用
    2 件を検索中、ページを 2 件取得中、サブエージェントを 2 件実行中、プログラムを 2 件実行中、スキルを 2 件使用中…
    1 回検索、ページを 1 件取得、サブエージェントを 1 件実行、プログラムを 1 件実行、スキルを 1 件使用
    検索中、ページを取得中、サブエージェントを実行中、プログラムを実行中、スキルを使用中…
  ko: |2
    “todo” 검색함, docs.rs 가져옴, 하위 에이전트 Reviewer 실행함, 프로그램 deploy 실행함, 스킬 pdf 사용함
    “todo” 검색 중, docs.rs 가져오는 중, 하위 에이전트 Reviewer 실행 중, 프로그램 deploy 실행 중, 스킬 pdf 사용 중…
    2회 검색함, 페이지 2개 가져옴, 하위 에이전트 2개 실행함, 프로그램 2개 실행함, 스킬 2개 사용함
    2건 검색 중, 페이지 2개 가져오는 중, 하위 에이전트 2개 실행 중, 프로그램 2개 실행 중, 스킬 2개 사용 중…
    1회 검색함, 페이지 1개 가져옴, 하위 에이전트 1개 실행함, 프로그램 1개 실행함, 스킬 1개 사용함
    검색 중, 페이지 가져오는 중, 하위 에이전트 실행 중, 프로그램 실행 중, 스킬 사용 중…
  pt: |2
    Pesquisou “todo”, acessou docs.rs, executou o subagente Reviewer, executou o programa deploy, usou a habilidade pdf
    Pesquisando “todo”, acessando docs.rs, executando o subagente Reviewer, executando o programa deploy, usando a habilidade pdf…
    Fez 2 pesquisas, acessou 2 páginas, executou 2 subagentes, executou 2 programas, usou 2 habilidades
    Fazendo 2 pesquisas, acessando 2 páginas, executando 2 subagentes, executando 2 programas, usando 2 habilidades…
    Fez uma pesquisa, acessou uma página, executou um subagente, executou um programa, usou uma habilidade
    Pesquisando, acessando uma página, executando um subagente, executando um programa, usando uma habilidade…
  ru: |2
    Выполнен поиск «todo», загружена страница docs.rs, запущен субагент Reviewer, запущена программа deploy, использован навык pdf
    Поиск «todo», загрузка docs.rs, работает субагент Reviewer, выполнение программы deploy, использование навыка pdf…
    Выполнено 2 поиска, загружено 2 страницы, запущено 2 субагента, запущено 2 программы, использовано 2 навыка
    Поиск по 2 запросам, загрузка 2 страниц, работают 2 субагента, выполнение 2 программ, использование 2 навыков…
    Выполнен поиск, загружена страница, запущен субагент, запущена программа, использован навык
    Поиск, загрузка страницы, работает субагент, выполнение программы, использование навыка…
  tr: |2
    “todo” arandı, docs.rs getirildi, Reviewer alt ajanı çalıştırıldı, deploy programı çalıştırıldı, pdf becerisi kullanıldı
    “todo” aranıyor, docs.rs getiriliyor, Reviewer alt ajanı çalıştırılıyor, deploy programı çalıştırılıyor, pdf becerisi kullanılıyor…
    2 arama yapıldı, 2 sayfa getirildi, 2 alt ajan çalıştırıldı, 2 program çalıştırıldı, 2 beceri kullanıldı
    2 arama yapılıyor, 2 sayfa getiriliyor, 2 alt ajan çalıştırılıyor, 2 program çalıştırılıyor, 2 beceri kullanılıyor…
    Bir arama yapıldı, bir sayfa getirildi, bir alt ajan çalıştırıldı, bir program çalıştırıldı, bir beceri kullanıldı
    Arama yapılıyor, bir sayfa getiriliyor, bir alt ajan çalıştırılıyor, bir program çalıştırılıyor, bir beceri kullanılıyor…
  zh: |2
    搜索了"todo"，抓取了 docs.rs，运行了子代理 Reviewer，运行了程序 deploy，使用了技能 pdf
    正在搜索"todo"，正在抓取 docs.rs，正在运行子代理 Reviewer，正在运行程序 deploy，正在使用技能 pdf…
    搜索了 2 次，抓取了 2 个网页，运行了 2 个子代理，运行了 2 个程序，使用了 2 个技能
    正在进行 2 次搜索，正在抓取 2 个网页，正在运行 2 个子代理，正在运行 2 个程序，正在使用 2 个技能…
    搜索了 1 次，抓取了 1 个网页，运行了 1 个子代理，运行了 1 个程序，使用了 1 个技能
    正在搜索，正在抓取网页，正在运行子代理，正在运行程序，正在使用技能…
  zh-Hant: |2
    搜尋了「todo」，擷取了 docs.rs，執行了子代理 Reviewer，執行了程式 deploy，使用了技能 pdf
    正在搜尋「todo」，正在擷取 docs.rs，正在執行子代理 Reviewer，正在執行程式 deploy，正在使用技能 pdf…
    搜尋了 2 次，擷取了 2 個網頁，執行了 2 個子代理，執行了 2 個程式，使用了 2 項技能
    正在進行 2 次搜尋，正在擷取 2 個網頁，正在執行 2 個子代理，正在執行 2 個程式，正在使用 2 項技能…
    搜尋了 1 次，擷取了 1 個網頁，執行了 1 個子代理，執行了 1 個程式，使用了 1 項技能
    正在搜尋，正在擷取網頁，正在執行子代理，正在執行程式，正在使用技能…
