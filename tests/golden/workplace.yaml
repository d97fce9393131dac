# Commands on files and branches, and the workplace: done, refused and running.
style: precise
turns:
  - blocks:
      - {type: tool, tool: bash, input: {command: cp a b}}
      - {type: tool, tool: bash, input: {command: mv a b}}
      - {type: tool, tool: bash, input: {command: rm a}}
      - {type: tool, tool: bash, input: {command: git switch x}}
      - {type: tool, tool: bash, input: {command: git stash}}
  - blocks:
      - {type: tool, tool: get_issue}
      - {type: tool, tool: create_issue}
      - {type: tool, tool: update_issue}
      - {type: tool, tool: list_pull_requests}
  - blocks:
      - {type: tool, tool: create_pull_request}
      - {type: tool, tool: update_pull_request}
      - {type: tool, tool: submit_pending_pull_request_review}
      - {type: tool, tool: merge_pull_request}
  - blocks:
      - {type: tool, tool: add_issue_comment}
      - {type: tool, tool: get_job_logs}
      - {type: tool, tool: github.get_commit}
      - {type: tool, tool: notion-fetch}
  - blocks:
      - {type: tool, tool: notion-update-page}
      - {type: tool, tool: slack_read_thread}
      - {type: tool, tool: slack_post_message}
      - {type: tool, tool: read_email}
  - blocks:
      - {type: tool, tool: gmail.send_email}
      - {type: tool, tool: execute_sql}
      - {type: tool, tool: query-docs}
      - {type: tool, tool: mobile_type_keys}
  - blocks:
      - {type: tool, tool: bash, input: {command: cp a b}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: mv a b}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: rm a}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: git switch x}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: git stash}, outcome: cancelled}
  - blocks:
      - {type: tool, tool: get_issue, outcome: cancelled}
      - {type: tool, tool: create_issue, outcome: cancelled}
      - {type: tool, tool: update_issue, outcome: cancelled}
      - {type: tool, tool: list_pull_requests, outcome: cancelled}
  - blocks:
      - {type: tool, tool: create_pull_request, outcome: cancelled}
      - {type: tool, tool: update_pull_request, outcome: cancelled}
      - {type: tool, tool: submit_pending_pull_request_review, outcome: cancelled}
      - {type: tool, tool: merge_pull_request, outcome: cancelled}
  - blocks:
      - {type: tool, tool: add_issue_comment, outcome: cancelled}
      - {type: tool, tool: get_job_logs, outcome: cancelled}
      - {type: tool, tool: github.get_commit, outcome: cancelled}
      - {type: tool, tool: notion-fetch, outcome: cancelled}
  - blocks:
      - {type: tool, tool: notion-update-page, outcome: cancelled}
      - {type: tool, tool: slack_read_thread, outcome: cancelled}
      - {type: tool, tool: slack_post_message, outcome: cancelled}
      - {type: tool, tool: read_email, outcome: cancelled}
  - blocks:
      - {type: tool, tool: gmail.send_email, outcome: cancelled}
      - {type: tool, tool: execute_sql, outcome: cancelled}
      - {type: tool, tool: query-docs, outcome: cancelled}
      - {type: tool, tool: mobile_type_keys, outcome: cancelled}
  - active: true
    runningIds: [r]
    blocks:
      - {type: tool, tool: bash, input: {command: cp a b}, tool_call_id: r}
      - {type: tool, tool: bash, input: {command: mv a b}, tool_call_id: r}
      - {type: tool, tool: bash, input: {command: rm a}, tool_call_id: r}
      - {type: tool, tool: bash, input: {command: git switch x}, tool_call_id: r}
      - {type: tool, tool: bash, input: {command: git stash}, tool_call_id: r}
  - active: true
    runningIds: [r]
    blocks:
      - {type: tool, tool: get_issue, tool_call_id: r}
      - {type: tool, tool: create_issue, tool_call_id: r}
      - {type: tool, tool: update_issue, tool_call_id: r}
      - {type: tool, tool: list_pull_requests, tool_call_id: r}
  - active: true
    runningIds: [r]
    blocks:
      - {type: tool, tool: create_pull_request, tool_call_id: r}
      - {type: tool, tool: update_pull_request, tool_call_id: r}
      - {type: tool, tool: submit_pending_pull_request_review, tool_call_id: r}
      - {type: tool, tool: merge_pull_request, tool_call_id: r}
  - active: true
    runningIds: [r]
    blocks:
      - {type: tool, tool: add_issue_comment, tool_call_id: r}
      - {type: tool, tool: get_job_logs, tool_call_id: r}
      - {type: tool, tool: github.get_commit, tool_call_id: r}
      - {type: tool, tool: notion-fetch, tool_call_id: r}
  - active: true
    runningIds: [r]
    blocks:
      - {type: tool, tool: notion-update-page, tool_call_id: r}
      - {type: tool, tool: slack_read_thread, tool_call_id: r}
      - {type: tool, tool: slack_post_message, tool_call_id: r}
      - {type: tool, tool: read_email, tool_call_id: r}
  - active: true
    runningIds: [r]
    blocks:
      - {type: tool, tool: gmail.send_email, tool_call_id: r}
      - {type: tool, tool: execute_sql, tool_call_id: r}
      - {type: tool, tool: query-docs, tool_call_id: r}
      - {type: tool, tool: mobile_type_keys, tool_call_id: r}
  - blocks:
      - {type: tool, tool: create_issue}
      - {type: tool, tool: create_issue}
      - {type: tool, tool: merge_pull_request}
      - {type: tool, tool: merge_pull_request}
      - {type: tool, tool: merge_pull_request}
      - {type: tool, tool: slack_post_message}
      - {type: tool, tool: slack_post_message}
      - {type: tool, tool: slack_post_message}
      - {type: tool, tool: slack_post_message}
      - {type: tool, tool: slack_post_message}
text:
  ar: |2
    كتب ملفات، نقل ملفات، حذف ملفات، تعامل مع الفروع، تعامل مع المخبأ (stash)
    اطّلع على تذاكر، فتح تذكرة، حدّث تذاكر، اطّلع على طلبات سحب
    فتح طلب سحب، حدّث طلبات سحب، راجع طلبات سحب، دمج طلب سحب
    أضاف تعليقًا، اطّلع على حالة CI، عاين المستودع، اطّلع على صفحات
    حدّث صفحات، اطّلع على رسائل، أرسل رسالة، اطّلع على رسائل بريد
    أرسل رسالة بريد، استعلم من قاعدة بيانات، اطّلع على التوثيق، تعامل مع تطبيق
    حاول كتابة ملفات، حاول نقل ملفات، حاول حذف ملفات، حاول التعامل مع الفروع، حاول التعامل مع المخبأ (stash) · أُلغي 5
    حاول الاطلاع على تذاكر، حاول فتح تذكرة، حاول تحديث تذاكر، حاول الاطلاع على طلبات سحب · أُلغي 4
    حاول فتح طلب سحب، حاول تحديث طلبات سحب، حاول مراجعة طلبات سحب، حاول دمج طلب سحب · أُلغي 4
    حاول إضافة تعليق، حاول الاطلاع على حالة CI، حاول معاينة المستودع، حاول الاطلاع على صفحات · أُلغي 4
    حاول تحديث صفحات، حاول الاطلاع على رسائل، حاول إرسال رسالة، حاول الاطلاع على رسائل بريد · أُلغي 4
    حاول إرسال رسالة بريد، حاول الاستعلام من قاعدة بيانات، حاول الاطلاع على التوثيق، حاول التعامل مع تطبيق · أُلغي 4
    يكتب ملفات، ينقل ملفات، يحذف ملفات، يتعامل مع الفروع، يتعامل مع المخبأ (stash)…
    يطّلع على تذاكر، يفتح تذكرة، يحدّث تذاكر، يطّلع على طلبات سحب…
    يفتح طلب سحب، يحدّث طلبات سحب، يراجع طلبات سحب، يدمج طلب سحب…
    يضيف تعليقًا، يطّلع على حالة CI، يعاين المستودع، يطّلع على صفحات…
    يحدّث صفحات، يطّلع على رسائل، يرسل رسالة، يطّلع على رسائل بريد…
    يرسل رسالة بريد، يستعلم من قاعدة بيانات، يطّلع على التوثيق، يتعامل مع تطبيق…
    فتح تذكرتين، دمج 3 طلبات سحب، أرسل 5 رسائل
  bg: |2
    Записа файлове, премести файлове, премахна файлове, поработи с клонове, поработи с stash
    Прегледа билети, отвори билет, обнови билети, прегледа заявки за сливане
    Отвори заявка за сливане, обнови заявки за сливане, направи рецензия на заявки за сливане, сля заявка за сливане
    Добави коментар, прегледа състоянието на CI, прегледа хранилището, прегледа страници
    Обнови страници, прегледа съобщения, изпрати съобщение, прегледа имейли
    Изпрати имейл, направи заявка към база данни, прегледа документацията, поработи с приложение
    Опита да запише файлове, опита да премести файлове, опита да премахне файлове, опита да работи с клонове, опита да работи с stash · 5 отмени
    Опита да прегледа билети, опита да отвори билет, опита да обнови билети, опита да прегледа заявки за сливане · 4 отмени
    Опита да отвори заявка за сливане, опита да обнови заявки за сливане, опита да направи рецензия на заявки за сливане, опита да слее заявка за сливане · 4 отмени
    Опита да добави коментар, опита да прегледа състоянието на CI, опита да прегледа хранилището, опита да прегледа страници · 4 отмени
    Опита да обнови страници, опита да прегледа съобщения, опита да изпрати съобщение, опита да прегледа имейли · 4 отмени
    Опита да изпрати имейл, опита да направи заявка към база данни, опита да прегледа документацията, опита да работи с приложение · 4 отмени
    Записва файлове, премества файлове, премахва файлове, работи с клонове, работи с stash…
    Преглежда билети, отваря билет, обновява билети, преглежда заявки за сливане…
    Отваря заявка за сливане, обновява заявки за сливане, прави рецензия на заявки за сливане, слива заявка за сливане…
    Добавя коментар, преглежда състоянието на CI, преглежда хранилището, преглежда страници…
    Обновява страници, преглежда съобщения, изпраща съобщение, преглежда имейли…
    Изпраща имейл, прави заявка към база данни, преглежда документацията, работи с приложение…
    Отвори 2 билета, сля 3 заявки за сливане, изпрати 5 съобщения
  ca: |2
    Ha escrit fitxers, ha mogut fitxers, ha suprimit fitxers, ha treballat amb branques, ha treballat amb l’stash
    Ha consultat incidències, ha obert una incidència, ha actualitzat incidències, ha consultat pull requests
    Ha obert una pull request, ha actualitzat pull requests, ha revisat pull requests, ha fusionat una pull request
    Ha comentat, ha consultat l’estat de la CI, ha examinat el repositori, ha consultat pàgines
    Ha actualitzat pàgines, ha consultat missatges, ha enviat un missatge, ha consultat correus
    Ha enviat un correu, ha consultat una base de dades, ha consultat la documentació, ha treballat amb una aplicació
    Ha intentat escriure fitxers, ha intentat moure fitxers, ha intentat suprimir fitxers, ha intentat treballar amb branques, ha intentat treballar amb l’stash · 5 cancel·lacions
    Ha intentat consultar incidències, ha intentat obrir una incidència, ha intentat actualitzar incidències, ha intentat consultar pull requests · 4 cancel·lacions
    Ha intentat obrir una pull request, ha intentat actualitzar pull requests, ha intentat revisar pull requests, ha intentat fusionar una pull request · 4 cancel·lacions
    Ha intentat comentar, ha intentat consultar l’estat de la CI, ha intentat examinar el repositori, ha intentat consultar pàgines · 4 cancel·lacions
    Ha intentat actualitzar pàgines, ha intentat consultar missatges, ha intentat enviar un missatge, ha intentat consultar correus · 4 cancel·lacions
    Ha intentat enviar un correu, ha intentat consultar una base de dades, ha intentat consultar la documentació, ha intentat treballar amb una aplicació · 4 cancel·lacions
    Escrivint fitxers, movent fitxers, suprimint fitxers, treballant amb branques, treballant amb l’stash…
    Consultant incidències, obrint una incidència, actualitzant incidències, consultant pull requests…
    Obrint una pull request, actualitzant pull requests, revisant pull requests, fusionant una pull request…
    Comentant, consultant l’estat de la CI, examinant el repositori, consultant pàgines…
    Actualitzant pàgines, consultant missatges, enviant un missatge, consultant correus…
    Enviant un correu, consultant una base de dades, consultant la documentació, treballant amb una aplicació…
    Ha obert 2 incidències, ha fusionat 3 pull requests, ha enviat 5 missatges
  cs: |2
    Zapsány soubory, přesunuty soubory, odstraněny soubory, provedena práce s větvemi, provedena práce se stashem
    Prohlédnuty tikety, založen tiket, aktualizovány tikety, prohlédnuty pull requesty
    Založen pull request, aktualizovány pull requesty, zrevidovány pull requesty, sloučen pull request
    Přidán komentář, prohlédnut stav CI, prohlédnut repozitář, prohlédnuty stránky
    Aktualizovány stránky, prohlédnuty zprávy, odeslána zpráva, prohlédnuty e-maily
    Odeslán e-mail, proveden dotaz do databáze, prohlédnuta dokumentace, provedena práce s aplikací
    Pokus zapsat soubory, pokus přesunout soubory, pokus odstranit soubory, pokus pracovat s větvemi, pokus pracovat se stashem · 5 zrušení
    Pokus prohlédnout tikety, pokus založit tiket, pokus aktualizovat tikety, pokus prohlédnout pull requesty · 4 zrušení
    Pokus založit pull request, pokus aktualizovat pull requesty, pokus zrevidovat pull requesty, pokus sloučit pull request · 4 zrušení
    Pokus přidat komentář, pokus prohlédnout stav CI, pokus prohlédnout repozitář, pokus prohlédnout stránky · 4 zrušení
    Pokus aktualizovat stránky, pokus prohlédnout zprávy, pokus odeslat zprávu, pokus prohlédnout e-maily · 4 zrušení
    Pokus odeslat e-mail, pokus provést dotaz do databáze, pokus prohlédnout dokumentaci, pokus pracovat s aplikací · 4 zrušení
    Zápis souborů, přesouvání souborů, odstraňování souborů, práce s větvemi, práce se stashem…
    Prohlížení tiketů, zakládání tiketu, aktualizace tiketů, prohlížení pull requestů…
    Zakládání pull requestu, aktualizace pull requestů, revize pull requestů, slučování pull requestu…
    Přidávání komentáře, prohlížení stavu CI, prohlížení repozitáře, prohlížení stránek…
    Aktualizace stránek, prohlížení zpráv, odesílání zprávy, prohlížení e-mailů…
    Odesílání e-mailu, dotazování databáze, prohlížení dokumentace, práce s aplikací…
    Založeny 2 tikety, sloučeny 3 pull requesty, odesláno 5 zpráv
  de: |2
    Dateien geschrieben, Dateien verschoben, Dateien entfernt, Branch-Befehle verwendet, den Stash verwendet
    Issues angesehen, ein Issue eröffnet, Issues aktualisiert, Pull Requests angesehen
    Einen Pull Request eröffnet, Pull Requests aktualisiert, Pull Requests geprüft, einen Pull Request gemergt
    Einen Kommentar geschrieben, den CI-Status angesehen, das Repository untersucht, Seiten angesehen
    Seiten aktualisiert, Nachrichten angesehen, eine Nachricht gesendet, E-Mails angesehen
    Eine E-Mail gesendet, eine Datenbank abgefragt, die Dokumentation angesehen, eine App verwendet
    Schreiben von Dateien versucht, Verschieben von Dateien versucht, Entfernen von Dateien versucht, Verwenden von Branch-Befehlen versucht, Verwenden des Stashs versucht · 5 abgebrochen
    Ansehen von Issues versucht, Eröffnen eines Issues versucht, Aktualisieren von Issues versucht, Ansehen von Pull Requests versucht · 4 abgebrochen
    Eröffnen eines Pull Requests versucht, Aktualisieren von Pull Requests versucht, Prüfen von Pull Requests versucht, Mergen eines Pull Requests versucht · 4 abgebrochen
    Kommentieren versucht, Ansehen des CI-Status versucht, das Repository zu untersuchen versucht, Ansehen von Seiten versucht · 4 abgebrochen
    Aktualisieren von Seiten versucht, Ansehen von Nachrichten versucht, Senden einer Nachricht versucht, Ansehen von E-Mails versucht · 4 abgebrochen
    Senden einer E-Mail versucht, Abfragen einer Datenbank versucht, Ansehen der Dokumentation versucht, Verwenden einer App versucht · 4 abgebrochen
    Dateien werden geschrieben, Dateien werden verschoben, Dateien werden entfernt, Branch-Befehle werden verwendet, der Stash wird verwendet…
    Issues werden angesehen, ein Issue wird eröffnet, Issues werden aktualisiert, Pull Requests werden angesehen…
    Ein Pull Request wird eröffnet, Pull Requests werden aktualisiert, Pull Requests werden geprüft, ein Pull Request wird gemergt…
    Ein Kommentar wird geschrieben, der CI-Status wird angesehen, das Repository wird untersucht, Seiten werden angesehen…
    Seiten werden aktualisiert, Nachrichten werden angesehen, eine Nachricht wird gesendet, E-Mails werden angesehen…
    Eine E-Mail wird gesendet, eine Datenbank wird abgefragt, die Dokumentation wird angesehen, eine App wird verwendet…
    2 Issues eröffnet, 3 Pull Requests gemergt, 5 Nachrichten gesendet
  el: |2
    Έγραψε αρχεία, μετακίνησε αρχεία, διέγραψε αρχεία, δούλεψε με κλάδους, δούλεψε με το stash
    Είδε ζητήματα, άνοιξε ένα ζήτημα, ενημέρωσε ζητήματα, είδε pull request
    Άνοιξε ένα pull request, ενημέρωσε pull request, αξιολόγησε pull request, συγχώνευσε ένα pull request
    Σχολίασε, είδε την κατάσταση του CI, εξέτασε το αποθετήριο, είδε σελίδες
    Ενημέρωσε σελίδες, είδε μηνύματα, έστειλε ένα μήνυμα, είδε email
    Έστειλε ένα email, έκανε ερώτημα σε βάση δεδομένων, είδε την τεκμηρίωση, δούλεψε με μια εφαρμογή
    Προσπάθησε να γράψει αρχεία, προσπάθησε να μετακινήσει αρχεία, προσπάθησε να διαγράψει αρχεία, προσπάθησε να δουλέψει με κλάδους, προσπάθησε να δουλέψει με το stash · 5 ακυρώσεις
    Προσπάθησε να δει ζητήματα, προσπάθησε να ανοίξει ένα ζήτημα, προσπάθησε να ενημερώσει ζητήματα, προσπάθησε να δει pull request · 4 ακυρώσεις
    Προσπάθησε να ανοίξει ένα pull request, προσπάθησε να ενημερώσει pull request, προσπάθησε να αξιολογήσει pull request, προσπάθησε να συγχωνεύσει ένα pull request · 4 ακυρώσεις
    Προσπάθησε να σχολιάσει, προσπάθησε να δει την κατάσταση του CI, προσπάθησε να εξετάσει το αποθετήριο, προσπάθησε να δει σελίδες · 4 ακυρώσεις
    Προσπάθησε να ενημερώσει σελίδες, προσπάθησε να δει μηνύματα, προσπάθησε να στείλει ένα μήνυμα, προσπάθησε να δει email · 4 ακυρώσεις
    Προσπάθησε να στείλει ένα email, προσπάθησε να κάνει ερώτημα σε βάση δεδομένων, προσπάθησε να δει την τεκμηρίωση, προσπάθησε να δουλέψει με μια εφαρμογή · 4 ακυρώσεις
    Γράφει αρχεία, μετακινεί αρχεία, διαγράφει αρχεία, δουλεύει με κλάδους, δουλεύει με το stash…
    Βλέπει ζητήματα, ανοίγει ένα ζήτημα, ενημερώνει ζητήματα, βλέπει pull request…
    Ανοίγει ένα pull request, ενημερώνει pull request, αξιολογεί pull request, συγχωνεύει ένα pull request…
    Σχολιάζει, βλέπει την κατάσταση του CI, εξετάζει το αποθετήριο, βλέπει σελίδες…
    Ενημερώνει σελίδες, βλέπει μηνύματα, στέλνει ένα μήνυμα, βλέπει email…
    Στέλνει ένα email, κάνει ερώτημα σε βάση δεδομένων, βλέπει την τεκμηρίωση, δουλεύει με μια εφαρμογή…
    Άνοιξε 2 ζητήματα, συγχώνευσε 3 pull request, έστειλε 5 μηνύματα
  en: |2
    Wrote files, moved files, removed files, worked with branches, worked with the stash
    Looked at issues, opened an issue, updated issues, looked at pull requests
    Opened a pull request, updated pull requests, reviewed pull requests, merged a pull request
    Commented, checked CI, inspected the repository, looked at pages
    Made changes to pages, looked at messages, sent a message, looked at emails
    Sent an email, queried a database, looked up documentation, operated an app
    Tried to write files, tried to move files, tried to remove files, tried to work with branches, tried to work with the stash · 5 cancelled
    Tried to look at issues, tried to open an issue, tried to update issues, tried to look at pull requests · 4 cancelled
    Tried to open a pull request, tried to update pull requests, tried to review pull requests, tried to merge a pull request · 4 cancelled
    Tried to comment, tried to check CI, tried to inspect the repository, tried to look at pages · 4 cancelled
    Tried to make changes to pages, tried to look at messages, tried to send a message, tried to look at emails · 4 cancelled
    Tried to send an email, tried to query a database, tried to look up documentation, tried to operate an app · 4 cancelled
    Writing files, moving files, removing files, working with branches, working with the stash…
    Looking at issues, opening an issue, updating issues, looking at pull requests…
    Opening a pull request, updating pull requests, reviewing pull requests, merging a pull request…
    Commenting, checking CI, inspecting the repository, looking at pages…
    Making changes to pages, looking at messages, sending a message, looking at emails…
    Sending an email, querying a database, looking up documentation, operating an app…
    Opened 2 issues, merged 3 pull requests, sent 5 messages
  es: |2
    Escribió archivos, movió archivos, eliminó archivos, trabajó con ramas, trabajó con el stash
    Consultó incidencias, abrió una incidencia, actualizó incidencias, consultó pull requests
    Abrió una pull request, actualizó pull requests, revisó pull requests, fusionó una pull request
    Comentó, consultó el estado de la CI, inspeccionó el repositorio, consultó páginas
    Actualizó páginas, consultó mensajes, envió un mensaje, consultó correos
    Envió un correo, consultó una base de datos, consultó la documentación, trabajó con una aplicación
    Intentó escribir archivos, intentó mover archivos, intentó eliminar archivos, intentó trabajar con ramas, intentó trabajar con el stash · 5 cancelaciones
    Intentó consultar incidencias, intentó abrir una incidencia, intentó actualizar incidencias, intentó consultar pull requests · 4 cancelaciones
    Intentó abrir una pull request, intentó actualizar pull requests, intentó revisar pull requests, intentó fusionar una pull request · 4 cancelaciones
    Intentó comentar, intentó consultar el estado de la CI, intentó inspeccionar el repositorio, intentó consultar páginas · 4 cancelaciones
    Intentó actualizar páginas, intentó consultar mensajes, intentó enviar un mensaje, intentó consultar correos · 4 cancelaciones
    Intentó enviar un correo, intentó consultar una base de datos, intentó consultar la documentación, intentó trabajar con una aplicación · 4 cancelaciones
    Escribiendo archivos, moviendo archivos, eliminando archivos, trabajando con ramas, trabajando con el stash…
    Consultando incidencias, abriendo una incidencia, actualizando incidencias, consultando pull requests…
    Abriendo una pull request, actualizando pull requests, revisando pull requests, fusionando una pull request…
    Comentando, consultando el estado de la CI, inspeccionando el repositorio, consultando páginas…
    Actualizando páginas, consultando mensajes, enviando un mensaje, consultando correos…
    Enviando un correo, consultando una base de datos, consultando la documentación, trabajando con una aplicación…
    Abrió 2 incidencias, fusionó 3 pull requests, envió 5 mensajes
  fa: |2
    فایل‌ها ذخیره شد، فایل‌ها جابه‌جا شد، فایل‌ها حذف شد، با شاخه‌ها کار شد، با stash کار شد
    تیکت‌ها مشاهده شد، ۱ تیکت ایجاد شد، تیکت‌ها به‌روزرسانی شد، درخواست‌های ادغام مشاهده شد
    ۱ درخواست ادغام ایجاد شد، درخواست‌های ادغام به‌روزرسانی شد، درخواست‌های ادغام بازبینی شد، ۱ درخواست ادغام ادغام شد
    نظر ثبت شد، وضعیت CI مشاهده شد، مخزن بررسی شد، صفحه‌ها مشاهده شد
    صفحه‌ها به‌روزرسانی شد، پیام‌ها مشاهده شد، ۱ پیام ارسال شد، ایمیل‌ها مشاهده شد
    ۱ ایمیل ارسال شد، از پایگاه داده پرس‌وجو شد، مستندات مشاهده شد، با برنامه کار شد
    تلاش برای ذخیره فایل‌ها، تلاش برای جابه‌جایی فایل‌ها، تلاش برای حذف فایل‌ها، تلاش برای کار با شاخه‌ها، تلاش برای کار با stash · ۵ لغوشده
    تلاش برای مشاهده تیکت‌ها، تلاش برای ایجاد ۱ تیکت، تلاش برای به‌روزرسانی تیکت‌ها، تلاش برای مشاهده درخواست‌های ادغام · ۴ لغوشده
    تلاش برای ایجاد ۱ درخواست ادغام، تلاش برای به‌روزرسانی درخواست‌های ادغام، تلاش برای بازبینی درخواست‌های ادغام، تلاش برای ادغام ۱ درخواست ادغام · ۴ لغوشده
    تلاش برای ثبت نظر، تلاش برای مشاهده وضعیت CI، تلاش برای بررسی مخزن، تلاش برای مشاهده صفحه‌ها · ۴ لغوشده
    تلاش برای به‌روزرسانی صفحه‌ها، تلاش برای مشاهده پیام‌ها، تلاش برای ارسال ۱ پیام، تلاش برای مشاهده ایمیل‌ها · ۴ لغوشده
    تلاش برای ارسال ۱ ایمیل، تلاش برای پرس‌وجو از پایگاه داده، تلاش برای مشاهده مستندات، تلاش برای کار با برنامه · ۴ لغوشده
    در حال ذخیره فایل‌ها، در حال جابه‌جایی فایل‌ها، در حال حذف فایل‌ها، در حال کار با شاخه‌ها، در حال کار با stash…
    در حال مشاهده تیکت‌ها، در حال ایجاد ۱ تیکت، در حال به‌روزرسانی تیکت‌ها، در حال مشاهده درخواست‌های ادغام…
    در حال ایجاد ۱ درخواست ادغام، در حال به‌روزرسانی درخواست‌های ادغام، در حال بازبینی درخواست‌های ادغام، در حال ادغام ۱ درخواست ادغام…
    در حال ثبت نظر، در حال مشاهده وضعیت CI، در حال بررسی مخزن، در حال مشاهده صفحه‌ها…
    در حال به‌روزرسانی صفحه‌ها، در حال مشاهده پیام‌ها، در حال ارسال ۱ پیام، در حال مشاهده ایمیل‌ها…
    در حال ارسال ۱ ایمیل، در حال پرس‌وجو از پایگاه داده، در حال مشاهده مستندات، در حال کار با برنامه…
    ۲ تیکت ایجاد شد، ۳ درخواست ادغام ادغام شد، ۵ پیام ارسال شد
  fr: |2
    A écrit des fichiers, a déplacé des fichiers, a supprimé des fichiers, a manipulé des branches, a manipulé le stash
    A consulté des tickets, a ouvert un ticket, a mis à jour des tickets, a consulté des pull requests
    A ouvert une pull request, a mis à jour des pull requests, a relu des pull requests, a fusionné une pull request
    A ajouté un commentaire, a consulté l’état de la CI, a inspecté le dépôt, a consulté des pages
    A mis à jour des pages, a consulté des messages, a envoyé un message, a consulté des e-mails
    A envoyé un e-mail, a interrogé une base de données, a consulté la documentation, a manipulé une application
    A tenté d’écrire des fichiers, a tenté de déplacer des fichiers, a tenté de supprimer des fichiers, a tenté de manipuler des branches, a tenté de manipuler le stash · 5 annulations
    A tenté de consulter des tickets, a tenté d’ouvrir un ticket, a tenté de mettre à jour des tickets, a tenté de consulter des pull requests · 4 annulations
    A tenté d’ouvrir une pull request, a tenté de mettre à jour des pull requests, a tenté de relire des pull requests, a tenté de fusionner une pull request · 4 annulations
    A tenté d’ajouter un commentaire, a tenté de consulter l’état de la CI, a tenté d’inspecter le dépôt, a tenté de consulter des pages · 4 annulations
    A tenté de mettre à jour des pages, a tenté de consulter des messages, a tenté d’envoyer un message, a tenté de consulter des e-mails · 4 annulations
    A tenté d’envoyer un e-mail, a tenté d’interroger une base de données, a tenté de consulter la documentation, a tenté de manipuler une application · 4 annulations
    Écriture de fichiers, déplacement de fichiers, suppression de fichiers, manipulation de branches, manipulation du stash…
    Consultation de tickets, ouverture d’un ticket, mise à jour de tickets, consultation de pull requests…
    Ouverture d’une pull request, mise à jour de pull requests, relecture de pull requests, fusion d’une pull request…
    Ajout d’un commentaire, consultation de l’état de la CI, inspection du dépôt, consultation de pages…
    Mise à jour de pages, consultation de messages, envoi d’un message, consultation d’e-mails…
    Envoi d’un e-mail, interrogation d’une base de données, consultation de la documentation, manipulation d’une application…
    A ouvert 2 tickets, a fusionné 3 pull requests, a envoyé 5 messages
  he: |2
    כתב קבצים, העביר קבצים, הסיר קבצים, עבד עם ענפים, עבד עם ה־stash
    בדק קריאות, פתח קריאה, עדכן קריאות, בדק בקשות משיכה
    פתח בקשת משיכה, עדכן בקשות משיכה, סקר בקשות משיכה, מיזג בקשת משיכה
    הגיב, בדק את מצב ה־CI, בחן את המאגר, בדק דפים
    עדכן דפים, בדק הודעות, שלח הודעה, בדק הודעות דוא״ל
    שלח הודעת דוא״ל, הריץ שאילתה במסד נתונים, בדק את התיעוד, עבד עם אפליקציה
    ניסה לכתוב קבצים, ניסה להעביר קבצים, ניסה להסיר קבצים, ניסה לעבוד עם ענפים, ניסה לעבוד עם ה־stash · 5 ביטולים
    ניסה לבדוק קריאות, ניסה לפתוח קריאה, ניסה לעדכן קריאות, ניסה לבדוק בקשות משיכה · 4 ביטולים
    ניסה לפתוח בקשת משיכה, ניסה לעדכן בקשות משיכה, ניסה לסקור בקשות משיכה, ניסה למזג בקשת משיכה · 4 ביטולים
    ניסה להגיב, ניסה לבדוק את מצב ה־CI, ניסה לבחון את המאגר, ניסה לבדוק דפים · 4 ביטולים
    ניסה לעדכן דפים, ניסה לבדוק הודעות, ניסה לשלוח הודעה, ניסה לבדוק הודעות דוא״ל · 4 ביטולים
    ניסה לשלוח הודעת דוא״ל, ניסה להריץ שאילתה במסד נתונים, ניסה לבדוק את התיעוד, ניסה לעבוד עם אפליקציה · 4 ביטולים
    כותב קבצים, מעביר קבצים, מסיר קבצים, עובד עם ענפים, עובד עם ה־stash…
    בודק קריאות, פותח קריאה, מעדכן קריאות, בודק בקשות משיכה…
    פותח בקשת משיכה, מעדכן בקשות משיכה, סוקר בקשות משיכה, ממזג בקשת משיכה…
    מגיב, בודק את מצב ה־CI, בוחן את המאגר, בודק דפים…
    מעדכן דפים, בודק הודעות, שולח הודעה, בודק הודעות דוא״ל…
    שולח הודעת דוא״ל, מריץ שאילתה במסד נתונים, בודק את התיעוד, עובד עם אפליקציה…
    פתח שתי קריאות, מיזג 3 בקשות משיכה, שלח 5 הודעות
  hi: |2
    फ़ाइलें लिखीं, फ़ाइलें मूव कीं, फ़ाइलें डिलीट कीं, ब्रांच पर काम किया, स्टैश पर काम किया
    इश्यू देखे, एक इश्यू खोला, इश्यू अपडेट किए, पुल रिक्वेस्ट देखीं
    एक पुल रिक्वेस्ट खोली, पुल रिक्वेस्ट अपडेट कीं, पुल रिक्वेस्ट रिव्यू कीं, एक पुल रिक्वेस्ट मर्ज की
    टिप्पणी की, CI की स्थिति देखी, रिपॉज़िटरी देखी, पेज देखे
    पेज अपडेट किए, संदेश देखे, एक संदेश भेजा, ईमेल देखे
    एक ईमेल भेजा, डेटाबेस पर क्वेरी की, दस्तावेज़ देखे, ऐप पर काम किया
    फ़ाइलें लिखने की कोशिश की, फ़ाइलें मूव करने की कोशिश की, फ़ाइलें डिलीट करने की कोशिश की, ब्रांच पर काम करने की कोशिश की, स्टैश पर काम करने की कोशिश की · 5 रद्द
    इश्यू देखने की कोशिश की, एक इश्यू खोलने की कोशिश की, इश्यू अपडेट करने की कोशिश की, पुल रिक्वेस्ट देखने की कोशिश की · 4 रद्द
    एक पुल रिक्वेस्ट खोलने की कोशिश की, पुल रिक्वेस्ट अपडेट करने की कोशिश की, पुल रिक्वेस्ट रिव्यू करने की कोशिश की, एक पुल रिक्वेस्ट मर्ज करने की कोशिश की · 4 रद्द
    टिप्पणी करने की कोशिश की, CI की स्थिति देखने की कोशिश की, रिपॉज़िटरी देखने की कोशिश की, पेज देखने की कोशिश की · 4 रद्द
    पेज अपडेट करने की कोशिश की, संदेश देखने की कोशिश की, एक संदेश भेजने की कोशिश की, ईमेल देखने की कोशिश की · 4 रद्द
    एक ईमेल भेजने की कोशिश की, डेटाबेस पर क्वेरी करने की कोशिश की, दस्तावेज़ देखने की कोशिश की, ऐप पर काम करने की कोशिश की · 4 रद्द
    फ़ाइलें लिख रहा है, फ़ाइलें मूव कर रहा है, फ़ाइलें डिलीट कर रहा है, ब्रांच पर काम कर रहा है, स्टैश पर काम कर रहा है…
    इश्यू देख रहा है, एक इश्यू खोल रहा है, इश्यू अपडेट कर रहा है, पुल रिक्वेस्ट देख रहा है…
    एक पुल रिक्वेस्ट खोल रहा है, पुल रिक्वेस्ट अपडेट कर रहा है, पुल रिक्वेस्ट रिव्यू कर रहा है, एक पुल रिक्वेस्ट मर्ज कर रहा है…
    टिप्पणी कर रहा है, CI की स्थिति देख रहा है, रिपॉज़िटरी देख रहा है, पेज देख रहा है…
    पेज अपडेट कर रहा है, संदेश देख रहा है, एक संदेश भेज रहा है, ईमेल देख रहा है…
    एक ईमेल भेज रहा है, डेटाबेस पर क्वेरी कर रहा है, दस्तावेज़ देख रहा है, ऐप पर काम कर रहा है…
    2 इश्यू खोले, 3 पुल रिक्वेस्ट मर्ज कीं, 5 संदेश भेजे
  hu: |2
    Fájlok megírva, fájlok áthelyezve, fájlok eltávolítva, ágak kezelve, stash kezelve
    Hibajegyek megtekintve, 1 hibajegy megnyitva, hibajegyek frissítve, pull requestek megtekintve
    1 pull request megnyitva, pull requestek frissítve, pull requestek véleményezve, 1 pull request beolvasztva
    Hozzászólás elküldve, CI-állapot megtekintve, tároló átnézve, oldalak megtekintve
    Oldalak frissítve, üzenetek megtekintve, 1 üzenet elküldve, e-mailek megtekintve
    1 e-mail elküldve, adatbázis lekérdezve, dokumentáció megtekintve, alkalmazás kezelve
    Kísérlet fájlok írására, kísérlet fájlok áthelyezésére, kísérlet fájlok eltávolítására, kísérlet ágak kezelésére, kísérlet stash kezelésére · 5 megszakítva
    Kísérlet hibajegyek megtekintésére, kísérlet 1 hibajegy megnyitására, kísérlet hibajegyek frissítésére, kísérlet pull requestek megtekintésére · 4 megszakítva
    Kísérlet 1 pull request megnyitására, kísérlet pull requestek frissítésére, kísérlet pull requestek véleményezésére, kísérlet 1 pull request beolvasztására · 4 megszakítva
    Kísérlet hozzászólás küldésére, kísérlet CI-állapot megtekintésére, kísérlet a tároló átnézésére, kísérlet oldalak megtekintésére · 4 megszakítva
    Kísérlet oldalak frissítésére, kísérlet üzenetek megtekintésére, kísérlet 1 üzenet elküldésére, kísérlet e-mailek megtekintésére · 4 megszakítva
    Kísérlet 1 e-mail elküldésére, kísérlet adatbázis lekérdezésére, kísérlet dokumentáció megtekintésére, kísérlet alkalmazás kezelésére · 4 megszakítva
    Fájlok írása, fájlok áthelyezése, fájlok eltávolítása, ágak kezelése, stash kezelése…
    Hibajegyek megtekintése, 1 hibajegy megnyitása, hibajegyek frissítése, pull requestek megtekintése…
    1 pull request megnyitása, pull requestek frissítése, pull requestek véleményezése, 1 pull request beolvasztása…
    Hozzászólás küldése, CI-állapot megtekintése, tároló átnézése, oldalak megtekintése…
    Oldalak frissítése, üzenetek megtekintése, 1 üzenet küldése, e-mailek megtekintése…
    1 e-mail küldése, adatbázis lekérdezése, dokumentáció megtekintése, alkalmazás kezelése…
    2 hibajegy megnyitva, 3 pull request beolvasztva, 5 üzenet elküldve
  id: |2
    Telah menulis file, telah memindahkan file, telah menghapus file, telah bekerja dengan cabang, telah bekerja dengan stash
    Telah melihat isu, telah membuat 1 isu, telah memperbarui isu, telah melihat pull request
    Telah membuat 1 pull request, telah memperbarui pull request, telah meninjau pull request, telah menggabungkan 1 pull request
    Telah berkomentar, telah melihat status CI, telah memeriksa repositori, telah melihat halaman
    Telah memperbarui halaman, telah melihat pesan, telah mengirim 1 pesan, telah melihat email
    Telah mengirim 1 email, telah mengueri basis data, telah melihat dokumentasi, telah bekerja dengan aplikasi
    Telah mencoba menulis file, telah mencoba memindahkan file, telah mencoba menghapus file, telah mencoba bekerja dengan cabang, telah mencoba bekerja dengan stash · 5 dibatalkan
    Telah mencoba melihat isu, telah mencoba membuat 1 isu, telah mencoba memperbarui isu, telah mencoba melihat pull request · 4 dibatalkan
    Telah mencoba membuat 1 pull request, telah mencoba memperbarui pull request, telah mencoba meninjau pull request, telah mencoba menggabungkan 1 pull request · 4 dibatalkan
    Telah mencoba berkomentar, telah mencoba melihat status CI, telah mencoba memeriksa repositori, telah mencoba melihat halaman · 4 dibatalkan
    Telah mencoba memperbarui halaman, telah mencoba melihat pesan, telah mencoba mengirim 1 pesan, telah mencoba melihat email · 4 dibatalkan
    Telah mencoba mengirim 1 email, telah mencoba mengueri basis data, telah mencoba melihat dokumentasi, telah mencoba bekerja dengan aplikasi · 4 dibatalkan
    Sedang menulis file, sedang memindahkan file, sedang menghapus file, sedang bekerja dengan cabang, sedang bekerja dengan stash…
    Sedang melihat isu, sedang membuat 1 isu, sedang memperbarui isu, sedang melihat pull request…
    Sedang membuat 1 pull request, sedang memperbarui pull request, sedang meninjau pull request, sedang menggabungkan 1 pull request…
    Sedang berkomentar, sedang melihat status CI, sedang memeriksa repositori, sedang melihat halaman…
    Sedang memperbarui halaman, sedang melihat pesan, sedang mengirim 1 pesan, sedang melihat email…
    Sedang mengirim 1 email, sedang mengueri basis data, sedang melihat dokumentasi, sedang bekerja dengan aplikasi…
    Telah membuat 2 isu, telah menggabungkan 3 pull request, telah mengirim 5 pesan
  it: |2
    Ha scritto dei file, ha spostato dei file, ha rimosso dei file, ha lavorato con i branch, ha lavorato con lo stash
    Ha consultato delle issue, ha aperto una issue, ha aggiornato delle issue, ha consultato delle pull request
    Ha aperto una pull request, ha aggiornato delle pull request, ha revisionato delle pull request, ha unito una pull request
    Ha commentato, ha consultato lo stato della CI, ha esaminato il repository, ha consultato delle pagine
    Ha aggiornato delle pagine, ha consultato dei messaggi, ha inviato un messaggio, ha consultato delle email
    Ha inviato un’email, ha interrogato un database, ha consultato la documentazione, ha lavorato con un’app
    Ha tentato di scrivere dei file, ha tentato di spostare dei file, ha tentato di rimuovere dei file, ha tentato di lavorare con i branch, ha tentato di lavorare con lo stash · 5 annullamenti
    Ha tentato di consultare delle issue, ha tentato di aprire una issue, ha tentato di aggiornare delle issue, ha tentato di consultare delle pull request · 4 annullamenti
    Ha tentato di aprire una pull request, ha tentato di aggiornare delle pull request, ha tentato di revisionare delle pull request, ha tentato di unire una pull request · 4 annullamenti
    Ha tentato di commentare, ha tentato di consultare lo stato della CI, ha tentato di esaminare il repository, ha tentato di consultare delle pagine · 4 annullamenti
    Ha tentato di aggiornare delle pagine, ha tentato di consultare dei messaggi, ha tentato di inviare un messaggio, ha tentato di consultare delle email · 4 annullamenti
    Ha tentato di inviare un’email, ha tentato di interrogare un database, ha tentato di consultare la documentazione, ha tentato di lavorare con un’app · 4 annullamenti
    Sta scrivendo dei file, sta spostando dei file, sta rimuovendo dei file, sta lavorando con i branch, sta lavorando con lo stash…
    Sta consultando delle issue, sta aprendo una issue, sta aggiornando delle issue, sta consultando delle pull request…
    Sta aprendo una pull request, sta aggiornando delle pull request, sta revisionando delle pull request, sta unendo una pull request…
    Sta commentando, sta consultando lo stato della CI, sta esaminando il repository, sta consultando delle pagine…
    Sta aggiornando delle pagine, sta consultando dei messaggi, sta inviando un messaggio, sta consultando delle email…
    Sta inviando un’email, sta interrogando un database, sta consultando la documentazione, sta lavorando con un’app…
    Ha aperto 2 issue, ha unito 3 pull request, ha inviato 5 messaggi
  ja: |2
    ファイルを保存、ファイルを移動、ファイルを削除、ブランチを操作、スタッシュを操作
    課題を確認、課題を 1 件作成、課題を更新、プルリクエストを確認
    プルリクエストを 1 件作成、プルリクエストを更新、プルリクエストをレビュー、プルリクエストを 1 件マージ
    コメントを投稿、CI の状態を確認、リポジトリを確認、ページを確認
    ページを更新、メッセージを確認、メッセージを 1 件送信、メールを確認
    メールを 1 件送信、データベースを照会、ドキュメントを確認、アプリを操作
    ファイルの保存を試行、ファイルの移動を試行、ファイルの削除を試行、ブランチの操作を試行、スタッシュの操作を試行 · 5 件キャンセル
    課題の確認を試行、課題 1 件の作成を試行、課題の更新を試行、プルリクエストの確認を試行 · 4 件キャンセル
    プルリクエスト 1 件の作成を試行、プルリクエストの更新を試行、プルリクエストのレビューを試行、プルリクエスト 1 件のマージを試行 · 4 件キャンセル
    コメントの投稿を試行、CI の状態の確認を試行、リポジトリの確認を試行、ページの確認を試行 · 4 件キャンセル
    ページの更新を試行、メッセージの確認を試行、メッセージ 1 件の送信を試行、メールの確認を試行 · 4 件キャンセル
    メール 1 件の送信を試行、データベースの照会を試行、ドキュメントの確認を試行、アプリの操作を試行 · 4 件キャンセル
    ファイルを保存中、ファイルを移動中、ファイルを削除中、ブランチを操作中、スタッシュを操作中…
    課題を確認中、課題を 1 件作成中、課題を更新中、プルリクエストを確認中…
    プルリクエストを 1 件作成中、プルリクエストを更新中、プルリクエストをレビュー中、プルリクエストを 1 件マージ中…
    コメントを投稿中、CI の状態を確認中、リポジトリを確認中、ページを確認中…
    ページを更新中、メッセージを確認中、メッセージを 1 件送信中、メールを確認中…
    メールを 1 件送信中、データベースを照会中、ドキュメントを確認中、アプリを操作中…
    課題を 2 件作成、プルリクエストを 3 件マージ、メッセージを 5 件送信
  ko: |2
    파일 작성함, 파일 이동함, 파일 삭제함, 브랜치 조작함, 스태시 조작함
    이슈 확인함, 이슈 1개 생성함, 이슈 업데이트함, 풀 리퀘스트 확인함
    풀 리퀘스트 1개 생성함, 풀 리퀘스트 업데이트함, 풀 리퀘스트 검토함, 풀 리퀘스트 1개 병합함
    댓글 작성함, CI 상태 확인함, 저장소 확인함, 페이지 확인함
    페이지 업데이트함, 메시지 확인함, 메시지 1개 전송함, 이메일 확인함
    이메일 1개 전송함, 데이터베이스 쿼리함, 문서 확인함, 앱 조작함
    파일 작성 시도함, 파일 이동 시도함, 파일 삭제 시도함, 브랜치 조작 시도함, 스태시 조작 시도함 · 5개 취소됨
    이슈 확인 시도함, 이슈 1개 생성 시도함, 이슈 업데이트 시도함, 풀 리퀘스트 확인 시도함 · 4개 취소됨
    풀 리퀘스트 1개 생성 시도함, 풀 리퀘스트 업데이트 시도함, 풀 리퀘스트 검토 시도함, 풀 리퀘스트 1개 병합 시도함 · 4개 취소됨
    댓글 작성 시도함, CI 상태 확인 시도함, 저장소 확인 시도함, 페이지 확인 시도함 · 4개 취소됨
    페이지 업데이트 시도함, 메시지 확인 시도함, 메시지 1개 전송 시도함, 이메일 확인 시도함 · 4개 취소됨
    이메일 1개 전송 시도함, 데이터베이스 쿼리 시도함, 문서 확인 시도함, 앱 조작 시도함 · 4개 취소됨
    파일 작성 중, 파일 이동 중, 파일 삭제 중, 브랜치 조작 중, 스태시 조작 중…
    이슈 확인 중, 이슈 1개 생성 중, 이슈 업데이트 중, 풀 리퀘스트 확인 중…
    풀 리퀘스트 1개 생성 중, 풀 리퀘스트 업데이트 중, 풀 리퀘스트 검토 중, 풀 리퀘스트 1개 병합 중…
    댓글 작성 중, CI 상태 확인 중, 저장소 확인 중, 페이지 확인 중…
    페이지 업데이트 중, 메시지 확인 중, 메시지 1개 전송 중, 이메일 확인 중…
    이메일 1개 전송 중, 데이터베이스 쿼리 중, 문서 확인 중, 앱 조작 중…
    이슈 2개 생성함, 풀 리퀘스트 3개 병합함, 메시지 5개 전송함
  nl: |2
    Bestanden geschreven, bestanden verplaatst, bestanden verwijderd, met branches gewerkt, met de stash gewerkt
    Issues bekeken, een issue geopend, issues bijgewerkt, pull requests bekeken
    Een pull request geopend, pull requests bijgewerkt, pull requests beoordeeld, een pull request samengevoegd
    Gereageerd, de CI-status bekeken, de repository bekeken, pagina’s bekeken
    Pagina’s bijgewerkt, berichten bekeken, een bericht verzonden, e-mails bekeken
    Een e-mail verzonden, een database bevraagd, de documentatie bekeken, met een app gewerkt
    Geprobeerd bestanden te schrijven, geprobeerd bestanden te verplaatsen, geprobeerd bestanden te verwijderen, geprobeerd met branches te werken, geprobeerd met de stash te werken · 5 geannuleerd
    Geprobeerd issues te bekijken, geprobeerd een issue te openen, geprobeerd issues bij te werken, geprobeerd pull requests te bekijken · 4 geannuleerd
    Geprobeerd een pull request te openen, geprobeerd pull requests bij te werken, geprobeerd pull requests te beoordelen, geprobeerd een pull request samen te voegen · 4 geannuleerd
    Geprobeerd te reageren, geprobeerd de CI-status te bekijken, geprobeerd de repository te bekijken, geprobeerd pagina’s te bekijken · 4 geannuleerd
    Geprobeerd pagina’s bij te werken, geprobeerd berichten te bekijken, geprobeerd een bericht te verzenden, geprobeerd e-mails te bekijken · 4 geannuleerd
    Geprobeerd een e-mail te verzenden, geprobeerd een database te bevragen, geprobeerd de documentatie te bekijken, geprobeerd met een app te werken · 4 geannuleerd
    Schrijft bestanden, is bestanden aan het verplaatsen, verwijdert bestanden, werkt met branches, werkt met de stash…
    Bekijkt issues, opent een issue, werkt issues bij, bekijkt pull requests…
    Opent een pull request, werkt pull requests bij, beoordeelt pull requests, voegt een pull request samen…
    Reageert, bekijkt de CI-status, bekijkt de repository, bekijkt pagina’s…
    Werkt pagina’s bij, bekijkt berichten, verzendt een bericht, bekijkt e-mails…
    Verzendt een e-mail, bevraagt een database, bekijkt de documentatie, werkt met een app…
    2 issues geopend, 3 pull requests samengevoegd, 5 berichten verzonden
  pl: |2
    Zapisano pliki, przeniesiono pliki, usunięto pliki, pracowano z gałęziami, pracowano ze schowkiem (stash)
    Przejrzano zgłoszenia, utworzono zgłoszenie, zaktualizowano zgłoszenia, przejrzano pull requesty
    Utworzono pull request, zaktualizowano pull requesty, zrecenzowano pull requesty, scalono pull request
    Dodano komentarz, przejrzano stan CI, przejrzano repozytorium, przejrzano strony
    Zaktualizowano strony, przejrzano wiadomości, wysłano wiadomość, przejrzano e-maile
    Wysłano e-mail, odpytano bazę danych, przejrzano dokumentację, pracowano z aplikacją
    Próbowano zapisać pliki, próbowano przenieść pliki, próbowano usunąć pliki, próbowano pracować z gałęziami, próbowano pracować ze schowkiem (stash) · 5 anulowań
    Próbowano przejrzeć zgłoszenia, próbowano utworzyć zgłoszenie, próbowano zaktualizować zgłoszenia, próbowano przejrzeć pull requesty · 4 anulowania
    Próbowano utworzyć pull request, próbowano zaktualizować pull requesty, próbowano zrecenzować pull requesty, próbowano scalić pull request · 4 anulowania
    Próbowano dodać komentarz, próbowano przejrzeć stan CI, próbowano przejrzeć repozytorium, próbowano przejrzeć strony · 4 anulowania
    Próbowano zaktualizować strony, próbowano przejrzeć wiadomości, próbowano wysłać wiadomość, próbowano przejrzeć e-maile · 4 anulowania
    Próbowano wysłać e-mail, próbowano odpytać bazę danych, próbowano przejrzeć dokumentację, próbowano pracować z aplikacją · 4 anulowania
    Zapisywanie plików, przenoszenie plików, usuwanie plików, praca z gałęziami, praca ze schowkiem (stash)…
    Przeglądanie zgłoszeń, tworzenie zgłoszenia, aktualizowanie zgłoszeń, przeglądanie pull requestów…
    Tworzenie pull requesta, aktualizowanie pull requestów, recenzowanie pull requestów, scalanie pull requesta…
    Dodawanie komentarza, przeglądanie stanu CI, przeglądanie repozytorium, przeglądanie stron…
    Aktualizowanie stron, przeglądanie wiadomości, wysyłanie wiadomości, przeglądanie e-maili…
    Wysyłanie e-maila, odpytywanie bazy danych, przeglądanie dokumentacji, praca z aplikacją…
    Utworzono 2 zgłoszenia, scalono 3 pull requesty, wysłano 5 wiadomości
  pt: |2
    Gravou arquivos, moveu arquivos, removeu arquivos, trabalhou com branches, trabalhou com o stash
    Consultou issues, abriu uma issue, atualizou issues, consultou pull requests
    Abriu um pull request, atualizou pull requests, revisou pull requests, mesclou um pull request
    Comentou, consultou o status da CI, inspecionou o repositório, consultou páginas
    Atualizou páginas, consultou mensagens, enviou uma mensagem, consultou e-mails
    Enviou um e-mail, consultou um banco de dados, consultou a documentação, trabalhou com um aplicativo
    Tentou gravar arquivos, tentou mover arquivos, tentou remover arquivos, tentou trabalhar com branches, tentou trabalhar com o stash · 5 cancelamentos
    Tentou consultar issues, tentou abrir uma issue, tentou atualizar issues, tentou consultar pull requests · 4 cancelamentos
    Tentou abrir um pull request, tentou atualizar pull requests, tentou revisar pull requests, tentou mesclar um pull request · 4 cancelamentos
    Tentou comentar, tentou consultar o status da CI, tentou inspecionar o repositório, tentou consultar páginas · 4 cancelamentos
    Tentou atualizar páginas, tentou consultar mensagens, tentou enviar uma mensagem, tentou consultar e-mails · 4 cancelamentos
    Tentou enviar um e-mail, tentou consultar um banco de dados, tentou consultar a documentação, tentou trabalhar com um aplicativo · 4 cancelamentos
    Gravando arquivos, movendo arquivos, removendo arquivos, trabalhando com branches, trabalhando com o stash…
    Consultando issues, abrindo uma issue, atualizando issues, consultando pull requests…
    Abrindo um pull request, atualizando pull requests, revisando pull requests, mesclando um pull request…
    Comentando, consultando o status da CI, inspecionando o repositório, consultando páginas…
    Atualizando páginas, consultando mensagens, enviando uma mensagem, consultando e-mails…
    Enviando um e-mail, consultando um banco de dados, consultando a documentação, trabalhando com um aplicativo…
    Abriu 2 issues, mesclou 3 pull requests, enviou 5 mensagens
  pt-PT: |2
    Gravou ficheiros, moveu ficheiros, removeu ficheiros, trabalhou com ramos, trabalhou com o stash
    Consultou issues, abriu uma issue, atualizou issues, consultou pull requests
    Abriu um pull request, atualizou pull requests, reviu pull requests, integrou um pull request
    Comentou, consultou o estado da CI, inspecionou o repositório, consultou páginas
    Atualizou páginas, consultou mensagens, enviou uma mensagem, consultou e-mails
    Enviou um e-mail, consultou uma base de dados, consultou a documentação, trabalhou com uma aplicação
    Tentou gravar ficheiros, tentou mover ficheiros, tentou remover ficheiros, tentou trabalhar com ramos, tentou trabalhar com o stash · 5 cancelamentos
    Tentou consultar issues, tentou abrir uma issue, tentou atualizar issues, tentou consultar pull requests · 4 cancelamentos
    Tentou abrir um pull request, tentou atualizar pull requests, tentou rever pull requests, tentou integrar um pull request · 4 cancelamentos
    Tentou comentar, tentou consultar o estado da CI, tentou inspecionar o repositório, tentou consultar páginas · 4 cancelamentos
    Tentou atualizar páginas, tentou consultar mensagens, tentou enviar uma mensagem, tentou consultar e-mails · 4 cancelamentos
    Tentou enviar um e-mail, tentou consultar uma base de dados, tentou consultar a documentação, tentou trabalhar com uma aplicação · 4 cancelamentos
    A gravar ficheiros, a mover ficheiros, a remover ficheiros, a trabalhar com ramos, a trabalhar com o stash…
    A consultar issues, a abrir uma issue, a atualizar issues, a consultar pull requests…
    A abrir um pull request, a atualizar pull requests, a rever pull requests, a integrar um pull request…
    A comentar, a consultar o estado da CI, a inspecionar o repositório, a consultar páginas…
    A atualizar páginas, a consultar mensagens, a enviar uma mensagem, a consultar e-mails…
    A enviar um e-mail, a consultar uma base de dados, a consultar a documentação, a trabalhar com uma aplicação…
    Abriu 2 issues, integrou 3 pull requests, enviou 5 mensagens
  ro: |2
    A scris fișiere, a mutat fișiere, a șters fișiere, a lucrat cu ramuri, a lucrat cu stash-ul
    A consultat tichete, a deschis un tichet, a actualizat tichete, a consultat pull requesturi
    A deschis un pull request, a actualizat pull requesturi, a revizuit pull requesturi, a îmbinat un pull request
    A comentat, a consultat starea CI, a inspectat depozitul, a consultat pagini
    A actualizat pagini, a consultat mesaje, a trimis un mesaj, a consultat e-mailuri
    A trimis un e-mail, a interogat o bază de date, a consultat documentația, a lucrat cu o aplicație
    A încercat să scrie fișiere, a încercat să mute fișiere, a încercat să șteargă fișiere, a încercat să lucreze cu ramuri, a încercat să lucreze cu stash-ul · 5 anulări
    A încercat să consulte tichete, a încercat să deschidă un tichet, a încercat să actualizeze tichete, a încercat să consulte pull requesturi · 4 anulări
    A încercat să deschidă un pull request, a încercat să actualizeze pull requesturi, a încercat să revizuiască pull requesturi, a încercat să îmbine un pull request · 4 anulări
    A încercat să comenteze, a încercat să consulte starea CI, a încercat să inspecteze depozitul, a încercat să consulte pagini · 4 anulări
    A încercat să actualizeze pagini, a încercat să consulte mesaje, a încercat să trimită un mesaj, a încercat să consulte e-mailuri · 4 anulări
    A încercat să trimită un e-mail, a încercat să interogheze o bază de date, a încercat să consulte documentația, a încercat să lucreze cu o aplicație · 4 anulări
    Scrie fișiere, mută fișiere, șterge fișiere, lucrează cu ramuri, lucrează cu stash-ul…
    Consultă tichete, deschide un tichet, actualizează tichete, consultă pull requesturi…
    Deschide un pull request, actualizează pull requesturi, revizuiește pull requesturi, îmbină un pull request…
    Comentează, consultă starea CI, inspectează depozitul, consultă pagini…
    Actualizează pagini, consultă mesaje, trimite un mesaj, consultă e-mailuri…
    Trimite un e-mail, interoghează o bază de date, consultă documentația, lucrează cu o aplicație…
    A deschis 2 tichete, a îmbinat 3 pull requesturi, a trimis 5 mesaje
  ru: |2
    Записаны файлы, перемещены файлы, удалены файлы, выполнена работа с ветками, выполнена работа со stash
    Просмотрены тикеты, создан тикет, обновлены тикеты, просмотрены пул-реквесты
    Создан пул-реквест, обновлены пул-реквесты, проверены пул-реквесты, влит пул-реквест
    Добавлен комментарий, просмотрен статус CI, просмотрен репозиторий, просмотрены страницы
    Обновлены страницы, просмотрены сообщения, отправлено сообщение, просмотрены письма
    Отправлено письмо, выполнен запрос к базе данных, просмотрена документация, выполнена работа с приложением
    Попытка записать файлы, попытка переместить файлы, попытка удалить файлы, попытка поработать с ветками, попытка поработать со stash · 5 отмен
    Попытка просмотреть тикеты, попытка создать тикет, попытка обновить тикеты, попытка просмотреть пул-реквесты · 4 отмены
    Попытка создать пул-реквест, попытка обновить пул-реквесты, попытка проверить пул-реквесты, попытка влить пул-реквест · 4 отмены
    Попытка добавить комментарий, попытка просмотреть статус CI, попытка просмотреть репозиторий, попытка просмотреть страницы · 4 отмены
    Попытка обновить страницы, попытка просмотреть сообщения, попытка отправить сообщение, попытка просмотреть письма · 4 отмены
    Попытка отправить письмо, попытка выполнить запрос к базе данных, попытка просмотреть документацию, попытка поработать с приложением · 4 отмены
    Запись файлов, перемещение файлов, удаление файлов, работа с ветками, работа со stash…
    Просмотр тикетов, создание тикета, обновление тикетов, просмотр пул-реквестов…
    Создание пул-реквеста, обновление пул-реквестов, проверка пул-реквестов, слияние пул-реквеста…
    Добавление комментария, просмотр статуса CI, просмотр репозитория, просмотр страниц…
    Обновление страниц, просмотр сообщений, отправка сообщения, просмотр писем…
    Отправка письма, выполнение запроса к базе данных, просмотр документации, работа с приложением…
    Создано 2 тикета, влито 3 пул-реквеста, отправлено 5 сообщений
  sv: |2
    Skrev filer, flyttade filer, tog bort filer, arbetade med grenar, arbetade med stashen
    Tittade på ärenden, öppnade ett ärende, uppdaterade ärenden, tittade på pull requests
    Öppnade en pull request, uppdaterade pull requests, granskade pull requests, slog ihop en pull request
    Kommenterade, tittade på CI-statusen, granskade kodförrådet, tittade på sidor
    Uppdaterade sidor, tittade på meddelanden, skickade ett meddelande, tittade på mejl
    Skickade ett mejl, frågade en databas, tittade på dokumentationen, arbetade med en app
    Försökte skriva filer, försökte flytta filer, försökte ta bort filer, försökte arbeta med grenar, försökte arbeta med stashen · 5 avbröts
    Försökte titta på ärenden, försökte öppna ett ärende, försökte uppdatera ärenden, försökte titta på pull requests · 4 avbröts
    Försökte öppna en pull request, försökte uppdatera pull requests, försökte granska pull requests, försökte slå ihop en pull request · 4 avbröts
    Försökte kommentera, försökte titta på CI-statusen, försökte granska kodförrådet, försökte titta på sidor · 4 avbröts
    Försökte uppdatera sidor, försökte titta på meddelanden, försökte skicka ett meddelande, försökte titta på mejl · 4 avbröts
    Försökte skicka ett mejl, försökte fråga en databas, försökte titta på dokumentationen, försökte arbeta med en app · 4 avbröts
    Skriver filer, flyttar filer, tar bort filer, arbetar med grenar, arbetar med stashen…
    Tittar på ärenden, öppnar ett ärende, uppdaterar ärenden, tittar på pull requests…
    Öppnar en pull request, uppdaterar pull requests, granskar pull requests, slår ihop en pull request…
    Kommenterar, tittar på CI-statusen, granskar kodförrådet, tittar på sidor…
    Uppdaterar sidor, tittar på meddelanden, skickar ett meddelande, tittar på mejl…
    Skickar ett mejl, frågar en databas, tittar på dokumentationen, arbetar med en app…
    Öppnade 2 ärenden, slog ihop 3 pull requests, skickade 5 meddelanden
  th: |2
    เขียนไฟล์แล้ว, ย้ายไฟล์แล้ว, ลบไฟล์แล้ว, ทำงานกับแบรนช์แล้ว, ทำงานกับ stash แล้ว
    ดูประเด็นแล้ว, เปิดประเด็น 1 รายการแล้ว, อัปเดตประเด็นแล้ว, ดูคำขอดึงแล้ว
    เปิดคำขอดึง 1 รายการแล้ว, อัปเดตคำขอดึงแล้ว, รีวิวคำขอดึงแล้ว, ผสานคำขอดึง 1 รายการแล้ว
    แสดงความคิดเห็นแล้ว, ดูสถานะ CI แล้ว, ตรวจดูที่เก็บโค้ดแล้ว, ดูหน้าแล้ว
    อัปเดตหน้าแล้ว, ดูข้อความแล้ว, ส่งข้อความ 1 รายการแล้ว, ดูอีเมลแล้ว
    ส่งอีเมล 1 รายการแล้ว, คิวรีฐานข้อมูลแล้ว, ดูเอกสารแล้ว, ทำงานกับแอปแล้ว
    พยายามเขียนไฟล์, พยายามย้ายไฟล์, พยายามลบไฟล์, พยายามทำงานกับแบรนช์, พยายามทำงานกับ stash · ยกเลิก 5 รายการ
    พยายามดูประเด็น, พยายามเปิดประเด็น 1 รายการ, พยายามอัปเดตประเด็น, พยายามดูคำขอดึง · ยกเลิก 4 รายการ
    พยายามเปิดคำขอดึง 1 รายการ, พยายามอัปเดตคำขอดึง, พยายามรีวิวคำขอดึง, พยายามผสานคำขอดึง 1 รายการ · ยกเลิก 4 รายการ
    พยายามแสดงความคิดเห็น, พยายามดูสถานะ CI, พยายามตรวจดูที่เก็บโค้ด, พยายามดูหน้า · ยกเลิก 4 รายการ
    พยายามอัปเดตหน้า, พยายามดูข้อความ, พยายามส่งข้อความ 1 รายการ, พยายามดูอีเมล · ยกเลิก 4 รายการ
    พยายามส่งอีเมล 1 รายการ, พยายามคิวรีฐานข้อมูล, พยายามดูเอกสาร, พยายามทำงานกับแอป · ยกเลิก 4 รายการ
    กำลังเขียนไฟล์, กำลังย้ายไฟล์, กำลังลบไฟล์, กำลังทำงานกับแบรนช์, กำลังทำงานกับ stash…
    กำลังดูประเด็น, กำลังเปิดประเด็น 1 รายการ, กำลังอัปเดตประเด็น, กำลังดูคำขอดึง…
    กำลังเปิดคำขอดึง 1 รายการ, กำลังอัปเดตคำขอดึง, กำลังรีวิวคำขอดึง, กำลังผสานคำขอดึง 1 รายการ…
    กำลังแสดงความคิดเห็น, กำลังดูสถานะ CI, กำลังตรวจดูที่เก็บโค้ด, กำลังดูหน้า…
    กำลังอัปเดตหน้า, กำลังดูข้อความ, กำลังส่งข้อความ 1 รายการ, กำลังดูอีเมล…
    กำลังส่งอีเมล 1 รายการ, กำลังคิวรีฐานข้อมูล, กำลังดูเอกสาร, กำลังทำงานกับแอป…
    เปิดประเด็น 2 รายการแล้ว, ผสานคำขอดึง 3 รายการแล้ว, ส่งข้อความ 5 รายการแล้ว
  tr: |2
    Dosyalar yazıldı, dosyalar taşındı, dosyalar kaldırıldı, dallarda işlem yapıldı, stash üzerinde işlem yapıldı
    İş kayıtları görüntülendi, bir iş kaydı açıldı, iş kayıtları güncellendi, çekme istekleri görüntülendi
    Bir çekme isteği açıldı, çekme istekleri güncellendi, çekme istekleri incelendi, bir çekme isteği birleştirildi
    Yorum yapıldı, CI durumu görüntülendi, depo incelendi, sayfalar görüntülendi
    Sayfalar güncellendi, mesajlar görüntülendi, bir mesaj gönderildi, e-postalar görüntülendi
    Bir e-posta gönderildi, veritabanı sorgulandı, belgeler görüntülendi, bir uygulamada işlem yapıldı
    Dosyalar yazılmaya çalışıldı, dosyalar taşınmaya çalışıldı, dosyalar kaldırılmaya çalışıldı, dallarda işlem yapılmaya çalışıldı, stash üzerinde işlem yapılmaya çalışıldı · 5 iptal edildi
    İş kayıtları görüntülenmeye çalışıldı, bir iş kaydı açılmaya çalışıldı, iş kayıtları güncellenmeye çalışıldı, çekme istekleri görüntülenmeye çalışıldı · 4 iptal edildi
    Bir çekme isteği açılmaya çalışıldı, çekme istekleri güncellenmeye çalışıldı, çekme istekleri incelenmeye çalışıldı, bir çekme isteği birleştirilmeye çalışıldı · 4 iptal edildi
    Yorum yapılmaya çalışıldı, CI durumu görüntülenmeye çalışıldı, depo incelenmeye çalışıldı, sayfalar görüntülenmeye çalışıldı · 4 iptal edildi
    Sayfalar güncellenmeye çalışıldı, mesajlar görüntülenmeye çalışıldı, bir mesaj gönderilmeye çalışıldı, e-postalar görüntülenmeye çalışıldı · 4 iptal edildi
    Bir e-posta gönderilmeye çalışıldı, veritabanı sorgulanmaya çalışıldı, belgeler görüntülenmeye çalışıldı, bir uygulamada işlem yapılmaya çalışıldı · 4 iptal edildi
    Dosyalar yazılıyor, dosyalar taşınıyor, dosyalar kaldırılıyor, dallarda işlem yapılıyor, stash üzerinde işlem yapılıyor…
    İş kayıtları görüntüleniyor, bir iş kaydı açılıyor, iş kayıtları güncelleniyor, çekme istekleri görüntüleniyor…
    Bir çekme isteği açılıyor, çekme istekleri güncelleniyor, çekme istekleri inceleniyor, bir çekme isteği birleştiriliyor…
    Yorum yapılıyor, CI durumu görüntüleniyor, depo inceleniyor, sayfalar görüntüleniyor…
    Sayfalar güncelleniyor, mesajlar görüntüleniyor, bir mesaj gönderiliyor, e-postalar görüntüleniyor…
    Bir e-posta gönderiliyor, veritabanı sorgulanıyor, belgeler görüntüleniyor, bir uygulamada işlem yapılıyor…
    2 iş kaydı açıldı, 3 çekme isteği birleştirildi, 5 mesaj gönderildi
  uk: |2
    Записано файли, переміщено файли, видалено файли, виконано роботу з гілками, виконано роботу зі stash
    Переглянуто тікети, створено тікет, оновлено тікети, переглянуто пул-реквести
    Створено пул-реквест, оновлено пул-реквести, перевірено пул-реквести, злито пул-реквест
    Додано коментар, переглянуто стан CI, переглянуто репозиторій, переглянуто сторінки
    Оновлено сторінки, переглянуто повідомлення, надіслано повідомлення, переглянуто листи
    Надіслано лист, виконано запит до бази даних, переглянуто документацію, виконано роботу із застосунком
    Спроба записати файли, спроба перемістити файли, спроба видалити файли, спроба попрацювати з гілками, спроба попрацювати зі stash · 5 скасувань
    Спроба переглянути тікети, спроба створити тікет, спроба оновити тікети, спроба переглянути пул-реквести · 4 скасування
    Спроба створити пул-реквест, спроба оновити пул-реквести, спроба перевірити пул-реквести, спроба злити пул-реквест · 4 скасування
    Спроба додати коментар, спроба переглянути стан CI, спроба переглянути репозиторій, спроба переглянути сторінки · 4 скасування
    Спроба оновити сторінки, спроба переглянути повідомлення, спроба надіслати повідомлення, спроба переглянути листи · 4 скасування
    Спроба надіслати лист, спроба виконати запит до бази даних, спроба переглянути документацію, спроба попрацювати із застосунком · 4 скасування
    Запис файлів, переміщення файлів, видалення файлів, робота з гілками, робота зі stash…
    Перегляд тікетів, створення тікета, оновлення тікетів, перегляд пул-реквестів…
    Створення пул-реквесту, оновлення пул-реквестів, перевірка пул-реквестів, злиття пул-реквесту…
    Додавання коментаря, перегляд стану CI, перегляд репозиторію, перегляд сторінок…
    Оновлення сторінок, перегляд повідомлень, надсилання повідомлення, перегляд листів…
    Надсилання листа, виконання запиту до бази даних, перегляд документації, робота із застосунком…
    Створено 2 тікети, злито 3 пул-реквести, надіслано 5 повідомлень
  vi: |2
    Đã ghi tệp, đã di chuyển tệp, đã xóa tệp, đã thao tác với nhánh, đã thao tác với stash
    Đã xem issue, đã mở 1 issue, đã cập nhật issue, đã xem pull request
    Đã mở 1 pull request, đã cập nhật pull request, đã đánh giá pull request, đã hợp nhất 1 pull request
    Đã bình luận, đã xem trạng thái CI, đã xem kho mã, đã xem trang
    Đã cập nhật trang, đã xem tin nhắn, đã gửi 1 tin nhắn, đã xem email
    Đã gửi 1 email, đã truy vấn cơ sở dữ liệu, đã xem tài liệu, đã thao tác với ứng dụng
    Đã thử ghi tệp, đã thử di chuyển tệp, đã thử xóa tệp, đã thử thao tác với nhánh, đã thử thao tác với stash · 5 mục đã hủy
    Đã thử xem issue, đã thử mở 1 issue, đã thử cập nhật issue, đã thử xem pull request · 4 mục đã hủy
    Đã thử mở 1 pull request, đã thử cập nhật pull request, đã thử đánh giá pull request, đã thử hợp nhất 1 pull request · 4 mục đã hủy
    Đã thử bình luận, đã thử xem trạng thái CI, đã thử xem kho mã, đã thử xem trang · 4 mục đã hủy
    Đã thử cập nhật trang, đã thử xem tin nhắn, đã thử gửi 1 tin nhắn, đã thử xem email · 4 mục đã hủy
    Đã thử gửi 1 email, đã thử truy vấn cơ sở dữ liệu, đã thử xem tài liệu, đã thử thao tác với ứng dụng · 4 mục đã hủy
    Đang ghi tệp, đang di chuyển tệp, đang xóa tệp, đang thao tác với nhánh, đang thao tác với stash…
    Đang xem issue, đang mở 1 issue, đang cập nhật issue, đang xem pull request…
    Đang mở 1 pull request, đang cập nhật pull request, đang đánh giá pull request, đang hợp nhất 1 pull request…
    Đang bình luận, đang xem trạng thái CI, đang xem kho mã, đang xem trang…
    Đang cập nhật trang, đang xem tin nhắn, đang gửi 1 tin nhắn, đang xem email…
    Đang gửi 1 email, đang truy vấn cơ sở dữ liệu, đang xem tài liệu, đang thao tác với ứng dụng…
    Đã mở 2 issue, đã hợp nhất 3 pull request, đã gửi 5 tin nhắn
  zh: |2
    写入了文件，移动了文件，删除了文件，操作了分支，操作了储藏
    查看了议题，创建了 1 个议题，更新了议题，查看了拉取请求
    创建了 1 个拉取请求，更新了拉取请求，审查了拉取请求，合并了 1 个拉取请求
    发表了评论，查看了 CI 状态，查看了仓库，查看了页面
    更新了页面，查看了消息，发送了 1 条消息，查看了邮件
    发送了 1 封邮件，查询了数据库，查看了文档，操作了应用
    尝试写入文件，尝试移动文件，尝试删除文件，尝试操作分支，尝试操作储藏 · 5 个已取消
    尝试查看议题，尝试创建 1 个议题，尝试更新议题，尝试查看拉取请求 · 4 个已取消
    尝试创建 1 个拉取请求，尝试更新拉取请求，尝试审查拉取请求，尝试合并 1 个拉取请求 · 4 个已取消
    尝试发表评论，尝试查看 CI 状态，尝试查看仓库，尝试查看页面 · 4 个已取消
    尝试更新页面，尝试查看消息，尝试发送 1 条消息，尝试查看邮件 · 4 个已取消
    尝试发送 1 封邮件，尝试查询数据库，尝试查看文档，尝试操作应用 · 4 个已取消
    正在写入文件，正在移动文件，正在删除文件，正在操作分支，正在操作储藏…
    正在查看议题，正在创建 1 个议题，正在更新议题，正在查看拉取请求…
    正在创建 1 个拉取请求，正在更新拉取请求，正在审查拉取请求，正在合并 1 个拉取请求…
    正在发表评论，正在查看 CI 状态，正在查看仓库，正在查看页面…
    正在更新页面，正在查看消息，正在发送 1 条消息，正在查看邮件…
    正在发送 1 封邮件，正在查询数据库，正在查看文档，正在操作应用…
    创建了 2 个议题，合并了 3 个拉取请求，发送了 5 条消息
  zh-Hant: |2
    寫入了檔案，移動了檔案，移除了檔案，操作了分支，操作了擱置變更
    查看了議題，建立了 1 個議題，更新了議題，查看了提取請求
    建立了 1 個提取請求，更新了提取請求，審查了提取請求，合併了 1 個提取請求
    發表了留言，查看了 CI 狀態，查看了儲存庫，查看了頁面
    更新了頁面，查看了訊息，傳送了 1 則訊息，查看了郵件
    傳送了 1 封郵件，查詢了資料庫，查看了說明文件，操作了應用程式
    嘗試寫入檔案，嘗試移動檔案，嘗試移除檔案，嘗試操作分支，嘗試操作擱置變更 · 5 個已取消
    嘗試查看議題，嘗試建立 1 個議題，嘗試更新議題，嘗試查看提取請求 · 4 個已取消
    嘗試建立 1 個提取請求，嘗試更新提取請求，嘗試審查提取請求，嘗試合併 1 個提取請求 · 4 個已取消
    嘗試發表留言，嘗試查看 CI 狀態，嘗試查看儲存庫，嘗試查看頁面 · 4 個已取消
    嘗試更新頁面，嘗試查看訊息，嘗試傳送 1 則訊息，嘗試查看郵件 · 4 個已取消
    嘗試傳送 1 封郵件，嘗試查詢資料庫，嘗試查看說明文件，嘗試操作應用程式 · 4 個已取消
    正在寫入檔案，正在移動檔案，正在移除檔案，正在操作分支，正在操作擱置變更…
    正在查看議題，正在建立 1 個議題，正在更新議題，正在查看提取請求…
    正在建立 1 個提取請求，正在更新提取請求，正在審查提取請求，正在合併 1 個提取請求…
    正在發表留言，正在查看 CI 狀態，正在查看儲存庫，正在查看頁面…
    正在更新頁面，正在查看訊息，正在傳送 1 則訊息，正在查看郵件…
    正在傳送 1 封郵件，正在查詢資料庫，正在查看說明文件，正在操作應用程式…
    建立了 2 個議題，合併了 3 個提取請求，傳送了 5 則訊息
