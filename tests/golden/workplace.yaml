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
  - blocks:
      - {type: tool, tool: bash, input: {command: rm a b c && mv a.c b.c old && cp *.c old}}
      - {type: tool, tool: bash, input: {command: git branch -D x && git stash drop && git push -f}}
  - blocks:
      - {type: tool, tool: get_issue, input: {issue_number: 42}}
      - {type: tool, tool: bash, input: {command: gh issue close 3 && gh pr close 7 && gh pr comment 7 && gh pr comment 8}}
      - {type: tool, tool: notion-create-pages, input: {pages: [a, b, c, d, e]}}
text:
  ar: |2
    كتب في b، نقَل a، أزال a، نفّذ git switch، نفّذ git stash
    تصفَّح التذاكر، فتَح تذكرة، حدّث تذاكر، تصفَّح طلبات السحب
    فتَح طلب سحب، حدّث طلبات سحب، راجع طلبات سحب، دمَج طلب سحب
    أضاف تعليقًا، اطّلع على حالة CI، تصفَّح المستودع البعيد، استعرض صفحات
    عدّل صفحات، قرأ رسائل، أرسل رسالة، تصفَّح البريد الإلكتروني
    أرسل رسالة بريد إلكتروني، نفّذ تعليمات SQL، اطّلع على التوثيق، تحكَّم في تطبيق
    حاول الكتابة في b، حاول نقل a، حاول إزالة a، حاول تنفيذ git switch، حاول تنفيذ git stash · أُلغي 5
    حاول تصفّح التذاكر، حاول فتح تذكرة، حاول تحديث تذاكر، حاول تصفّح طلبات السحب · أُلغي 4
    حاول فتح طلب سحب، حاول تحديث طلبات سحب، حاول مراجعة طلبات سحب، حاول دمج طلب سحب · أُلغي 4
    حاول إضافة تعليق، حاول الاطلاع على حالة CI، حاول تصفّح المستودع البعيد، حاول استعراض صفحات · أُلغي 4
    حاول تعديل صفحات، حاول قراءة رسائل، حاول إرسال رسالة، حاول تصفّح البريد الإلكتروني · أُلغي 4
    حاول إرسال رسالة بريد إلكتروني، حاول تنفيذ تعليمات SQL، حاول الاطلاع على التوثيق، حاول التحكّم في تطبيق · أُلغي 4
    يكتب في b، ينقل a، يزيل a، ينفّذ git switch، ينفّذ git stash…
    يتصفّح التذاكر، يفتح تذكرة، يحدّث تذاكر، يتصفّح طلبات السحب…
    يفتح طلب سحب، يحدّث طلبات سحب، يراجع طلبات سحب، يدمج طلب سحب…
    يضيف تعليقًا، يطّلع على حالة CI، يتصفّح المستودع البعيد، يستعرض صفحات…
    يعدّل صفحات، يقرأ رسائل، يرسل رسالة، يتصفّح البريد الإلكتروني…
    يرسل رسالة بريد إلكتروني، ينفّذ تعليمات SQL، يطّلع على التوثيق، يتحكّم في تطبيق…
    فتَح تذكرتين، دمَج 3 طلبات سحب، أرسل 5 رسائل
    أزال 3 ملفات، نقَل ملفين، كتب في ملفات، حذَف الفرع x، حذَف تغييرات محفوظة في stash، دفَع التغييرات قسرًا
    قرأ التذكرة 42، أغلق التذكرة 3، أغلق طلب السحب 7، أضاف تعليقين، أنشأ 5 صفحات
  bg: |2
    Записа в b, премести a, премахна a, изпълни git switch, изпълни git stash
    Прегледа тикети, създаде тикет, обнови тикети, прегледа списък със заявки за сливане
    Създаде заявка за сливане, обнови заявки за сливане, направи рецензия на заявки за сливане, обедини заявка за сливане
    Добави коментар, прегледа състоянието на CI, прегледа отдалеченото хранилище, прегледа страници
    Редактира страници, прочете съобщения, изпрати съобщение, прегледа имейли
    Изпрати имейл, изпълни SQL код, прегледа документацията, извърши действия в приложение
    Опита да запише в b, опита да премести a, опита да премахне a, опита да изпълни git switch, опита да изпълни git stash · 5 отмени
    Опита да прегледа тикети, опита да създаде тикет, опита да обнови тикети, опита да прегледа списък със заявки за сливане · 4 отмени
    Опита да създаде заявка за сливане, опита да обнови заявки за сливане, опита да направи рецензия на заявки за сливане, опита да обедини заявка за сливане · 4 отмени
    Опита да добави коментар, опита да прегледа състоянието на CI, опита да прегледа отдалеченото хранилище, опита да прегледа страници · 4 отмени
    Опита да редактира страници, опита да прочете съобщения, опита да изпрати съобщение, опита да прегледа имейли · 4 отмени
    Опита да изпрати имейл, опита да изпълни SQL код, опита да прегледа документацията, опита да извърши действия в приложение · 4 отмени
    Записва в b, премества a, премахва a, изпълнява git switch, изпълнява git stash…
    Преглежда тикети, създава тикет, обновява тикети, преглежда списък със заявки за сливане…
    Създава заявка за сливане, обновява заявки за сливане, прави рецензия на заявки за сливане, обединява заявка за сливане…
    Добавя коментар, преглежда състоянието на CI, преглежда отдалеченото хранилище, преглежда страници…
    В момента редактира страници, чете съобщения, изпраща съобщение, преглежда имейли…
    Изпраща имейл, изпълнява SQL код, преглежда документацията, извършва действия в приложение…
    Създаде 2 тикета, обедини 3 заявки за сливане, изпрати 5 съобщения
    Премахна 3 файла, премести 2 файла, записа във файлове, изтри клона x, изтри промени от stash, принудително изпрати промените
    Прочете тикет 42, затвори тикет 3, затвори заявка за сливане 7, добави 2 коментара, създаде 5 страници
  ca: |2
    Ha escrit en b, ha mogut a, ha esborrat a, ha executat git switch, ha executat git stash
    Ha consultat incidències, ha obert una incidència, ha actualitzat incidències, ha consultat pull requests
    Ha obert una pull request, ha actualitzat pull requests, ha revisat pull requests, ha fusionat una pull request
    Ha afegit un comentari, ha consultat l’estat de la CI, ha explorat el repositori remot, ha consultat pàgines
    Ha editat pàgines, ha llegit missatges, ha enviat un missatge, ha consultat correus
    Ha enviat un correu, ha executat SQL, ha consultat la documentació, ha controlat una aplicació
    Ha intentat escriure en b, ha intentat moure a, ha intentat esborrar a, ha intentat executar git switch, ha intentat executar git stash · 5 cancel·lacions
    Ha intentat consultar incidències, ha intentat obrir una incidència, ha intentat actualitzar incidències, ha intentat consultar pull requests · 4 cancel·lacions
    Ha intentat obrir una pull request, ha intentat actualitzar pull requests, ha intentat revisar pull requests, ha intentat fusionar una pull request · 4 cancel·lacions
    Ha intentat afegir un comentari, ha intentat consultar l’estat de la CI, ha intentat explorar el repositori remot, ha intentat consultar pàgines · 4 cancel·lacions
    Ha intentat editar pàgines, ha intentat llegir missatges, ha intentat enviar un missatge, ha intentat consultar correus · 4 cancel·lacions
    Ha intentat enviar un correu, ha intentat executar SQL, ha intentat consultar la documentació, ha intentat controlar una aplicació · 4 cancel·lacions
    Escrivint en b, movent a, esborrant a, executant git switch, executant git stash…
    Consultant incidències, obrint una incidència, actualitzant incidències, consultant pull requests…
    Obrint una pull request, actualitzant pull requests, revisant pull requests, fusionant una pull request…
    Afegint un comentari, consultant l’estat de la CI, explorant el repositori remot, consultant pàgines…
    Editant pàgines, llegint missatges, enviant un missatge, consultant correus…
    Enviant un correu, executant SQL, consultant la documentació, controlant una aplicació…
    Ha obert 2 incidències, ha fusionat 3 pull requests, ha enviat 5 missatges
    Ha esborrat 3 fitxers, ha mogut 2 fitxers, ha escrit en fitxers, ha suprimit la branca x, ha descartat canvis de l’stash, ha fet push forçat dels canvis
    Ha llegit la incidència 42, ha tancat la incidència 3, ha tancat la pull request 7, ha afegit 2 comentaris, ha creat 5 pàgines
  cs: |2
    Zapsáno do b, přesunuto a, odstraněno a, spuštěn příkaz git switch, spuštěn git stash
    Prohlédnuty tikety, založen tiket, aktualizovány tikety, vypsány pull requesty
    Založen pull request, aktualizovány pull requesty, zrevidovány pull requesty, sloučen pull request
    Přidán komentář, zkontrolován stav CI, prohlédnut vzdálený repozitář, prohlédnuty stránky
    Upraveny stránky, přečteny zprávy, odeslána zpráva, prohlédnuty e-maily
    Odeslán e-mail, spuštěn kód SQL, prohlédnuta dokumentace, ovládána aplikace
    Pokus zapsat do b, pokus přesunout a, pokus odstranit a, pokus spustit příkaz git switch, pokus spustit git stash · 5 zrušení
    Pokus prohlédnout tikety, pokus založit tiket, pokus aktualizovat tikety, pokus vypsat pull requesty · 4 zrušení
    Pokus založit pull request, pokus aktualizovat pull requesty, pokus zrevidovat pull requesty, pokus sloučit pull request · 4 zrušení
    Pokus přidat komentář, pokus zkontrolovat stav CI, pokus prohlédnout vzdálený repozitář, pokus prohlédnout stránky · 4 zrušení
    Pokus upravit stránky, pokus přečíst zprávy, pokus odeslat zprávu, pokus prohlédnout e-maily · 4 zrušení
    Pokus odeslat e-mail, pokus spustit kód SQL, pokus prohlédnout dokumentaci, pokus ovládat aplikaci · 4 zrušení
    Zápis do b, přesouvání a, odstraňování a, spouštění příkazu git switch, spouštění git stash…
    Prohlížení tiketů, zakládání tiketu, aktualizace tiketů, vypisování pull requestů…
    Zakládání pull requestu, aktualizace pull requestů, revize pull requestů, slučování pull requestu…
    Přidávání komentáře, kontrola stavu CI, prohlížení vzdáleného repozitáře, prohlížení stránek…
    Úprava stránek, čtení zpráv, odesílání zprávy, prohlížení e-mailů…
    Odesílání e-mailu, spouštění kódu SQL, prohlížení dokumentace, ovládání aplikace…
    Založeny 2 tikety, sloučeny 3 pull requesty, odesláno 5 zpráv
    Odstraněny 3 soubory, přesunuty 2 soubory, zapsáno do souborů, smazána větev x, zahozeny změny ze stashe, vynuceno odeslání změn
    Přečten tiket 42, uzavřen tiket 3, uzavřen pull request 7, přidány 2 komentáře, vytvořeno 5 stránek
  de: |2
    In b geschrieben, a verschoben, a entfernt, git switch ausgeführt, den Befehl git stash ausgeführt
    Issues durchsucht, ein Issue eröffnet, Issues aktualisiert, Pull Requests durchsucht
    Einen Pull Request eröffnet, Pull Requests aktualisiert, Pull Requests geprüft, einen Pull Request gemergt
    Einen Kommentar geschrieben, den CI-Status abgefragt, das Remote-Repository durchsucht, Seiten durchsucht
    Seiten bearbeitet, Nachrichten gelesen, eine Nachricht gesendet, E-Mails durchsucht
    Eine E-Mail gesendet, SQL ausgeführt, in der Dokumentation nachgeschlagen, eine App bedient
    Versucht: in b schreiben, versucht: a verschieben, versucht: a entfernen, versucht: git switch ausführen, versucht: den Befehl git stash ausführen · 5 abgebrochen
    Versucht: Issues durchsuchen, versucht: ein Issue eröffnen, versucht: Issues aktualisieren, versucht: Pull Requests durchsuchen · 4 abgebrochen
    Versucht: einen Pull Request eröffnen, versucht: Pull Requests aktualisieren, versucht: Pull Requests prüfen, versucht: einen Pull Request mergen · 4 abgebrochen
    Versucht: einen Kommentar schreiben, versucht: den CI-Status abfragen, versucht: das Remote-Repository durchsuchen, versucht: Seiten durchsuchen · 4 abgebrochen
    Versucht: Seiten bearbeiten, versucht: Nachrichten lesen, versucht: eine Nachricht senden, versucht: E-Mails durchsuchen · 4 abgebrochen
    Versucht: eine E-Mail senden, versucht: SQL ausführen, versucht: in der Dokumentation nachschlagen, versucht: eine App bedienen · 4 abgebrochen
    In b wird geschrieben, a wird verschoben, a wird entfernt, git switch wird ausgeführt, der Befehl git stash wird ausgeführt…
    Issues werden durchsucht, ein Issue wird eröffnet, Issues werden aktualisiert, Pull Requests werden durchsucht…
    Ein Pull Request wird eröffnet, Pull Requests werden aktualisiert, Pull Requests werden geprüft, ein Pull Request wird gemergt…
    Ein Kommentar wird geschrieben, der CI-Status wird abgefragt, das Remote-Repository wird durchsucht, Seiten werden durchsucht…
    Seiten werden bearbeitet, Nachrichten werden gelesen, eine Nachricht wird gesendet, E-Mails werden durchsucht…
    Eine E-Mail wird gesendet, SQL wird ausgeführt, in der Dokumentation wird nachgeschlagen, eine App wird bedient…
    2 Issues eröffnet, 3 Pull Requests gemergt, 5 Nachrichten gesendet
    3 Dateien entfernt, 2 Dateien verschoben, in Dateien geschrieben, Branch x gelöscht, Änderungen aus dem Stash verworfen, Änderungen per Force-Push hochgeladen
    Issue 42 gelesen, Issue 3 geschlossen, Pull Request 7 geschlossen, 2 Kommentare geschrieben, 5 Seiten erstellt
  el: |2
    Έγραψε στο b, μετακίνησε το a, έσβησε το a, εκτέλεσε την εντολή git switch, εκτέλεσε την εντολή git stash
    Περιηγήθηκε στα ζητήματα, άνοιξε ένα ζήτημα, ενημέρωσε ζητήματα, περιηγήθηκε στα pull request
    Άνοιξε ένα pull request, ενημέρωσε κάποια pull request, αξιολόγησε κάποια pull request, συγχώνευσε ένα pull request
    Πρόσθεσε ένα σχόλιο, έλεγξε την κατάσταση του CI, περιηγήθηκε στο απομακρυσμένο αποθετήριο, αναζήτησε σελίδες
    Επεξεργάστηκε σελίδες, διάβασε μηνύματα, έστειλε ένα μήνυμα, περιηγήθηκε στα email
    Έστειλε ένα email, εκτέλεσε κώδικα SQL, συμβουλεύτηκε την τεκμηρίωση, χειρίστηκε μια εφαρμογή
    Προσπάθησε να γράψει στο b, προσπάθησε να μετακινήσει το a, προσπάθησε να σβήσει το a, προσπάθησε να εκτελέσει την εντολή git switch, προσπάθησε να εκτελέσει την εντολή git stash · 5 ακυρώσεις
    Προσπάθησε να περιηγηθεί στα ζητήματα, προσπάθησε να ανοίξει ένα ζήτημα, προσπάθησε να ενημερώσει ζητήματα, προσπάθησε να περιηγηθεί στα pull request · 4 ακυρώσεις
    Προσπάθησε να ανοίξει ένα pull request, προσπάθησε να ενημερώσει κάποια pull request, προσπάθησε να αξιολογήσει κάποια pull request, προσπάθησε να συγχωνεύσει ένα pull request · 4 ακυρώσεις
    Προσπάθησε να προσθέσει ένα σχόλιο, προσπάθησε να ελέγξει την κατάσταση του CI, προσπάθησε να περιηγηθεί στο απομακρυσμένο αποθετήριο, προσπάθησε να αναζητήσει σελίδες · 4 ακυρώσεις
    Προσπάθησε να επεξεργαστεί σελίδες, προσπάθησε να διαβάσει μηνύματα, προσπάθησε να στείλει ένα μήνυμα, προσπάθησε να περιηγηθεί στα email · 4 ακυρώσεις
    Προσπάθησε να στείλει ένα email, προσπάθησε να εκτελέσει κώδικα SQL, προσπάθησε να συμβουλευτεί την τεκμηρίωση, προσπάθησε να χειριστεί μια εφαρμογή · 4 ακυρώσεις
    Γράφει στο b, μετακινεί το a, σβήνει το a, εκτελεί την εντολή git switch, εκτελεί την εντολή git stash…
    Περιηγείται στα ζητήματα, ανοίγει ένα ζήτημα, ενημερώνει ζητήματα, περιηγείται στα pull request…
    Ανοίγει ένα pull request, ενημερώνει κάποια pull request, αξιολογεί κάποια pull request, συγχωνεύει ένα pull request…
    Προσθέτει ένα σχόλιο, ελέγχει την κατάσταση του CI, περιηγείται στο απομακρυσμένο αποθετήριο, αναζητά σελίδες…
    Επεξεργάζεται σελίδες, διαβάζει μηνύματα, στέλνει ένα μήνυμα, περιηγείται στα email…
    Στέλνει ένα email, εκτελεί κώδικα SQL, συμβουλεύεται την τεκμηρίωση, χειρίζεται μια εφαρμογή…
    Άνοιξε 2 ζητήματα, συγχώνευσε 3 pull request, έστειλε 5 μηνύματα
    Έσβησε 3 αρχεία, μετακίνησε 2 αρχεία, έγραψε σε αρχεία, διέγραψε τον κλάδο x, διέγραψε αλλαγές από το stash, έκανε force push τις αλλαγές
    Διάβασε το ζήτημα 42, έκλεισε το ζήτημα 3, έκλεισε το pull request 7, πρόσθεσε 2 σχόλια, δημιούργησε 5 σελίδες
  en: |2
    Wrote to b, moved a, removed a, ran git switch, ran git stash
    Browsed issues, opened an issue, updated issues, browsed pull requests
    Opened a pull request, updated pull requests, reviewed pull requests, merged a pull request
    Added a comment, checked CI, browsed the remote repository, browsed pages
    Edited pages, read messages, sent a message, browsed emails
    Sent an email, ran SQL, looked up documentation, controlled an app
    Tried to write to b, tried to move a, tried to remove a, tried to run git switch, tried to run git stash · 5 cancelled
    Tried to browse issues, tried to open an issue, tried to update issues, tried to browse pull requests · 4 cancelled
    Tried to open a pull request, tried to update pull requests, tried to review pull requests, tried to merge a pull request · 4 cancelled
    Tried to add a comment, tried to check CI, tried to browse the remote repository, tried to browse pages · 4 cancelled
    Tried to edit pages, tried to read messages, tried to send a message, tried to browse emails · 4 cancelled
    Tried to send an email, tried to run SQL, tried to look up documentation, tried to control an app · 4 cancelled
    Writing to b, moving a, removing a, running git switch, running git stash…
    Browsing issues, opening an issue, updating issues, browsing pull requests…
    Opening a pull request, updating pull requests, reviewing pull requests, merging a pull request…
    Adding a comment, checking CI, browsing the remote repository, browsing pages…
    Editing pages, reading messages, sending a message, browsing emails…
    Sending an email, running SQL, looking up documentation, controlling an app…
    Opened 2 issues, merged 3 pull requests, sent 5 messages
    Removed 3 files, moved 2 files, wrote to files, deleted branch x, discarded stashed changes, force-pushed changes
    Read issue 42, closed issue 3, closed pull request 7, added 2 comments, created 5 pages
  es: |2
    Escribió en b, movió a, borró a, ejecutó git switch, ejecutó git stash
    Consultó incidencias, abrió una incidencia, actualizó incidencias, consultó pull requests
    Abrió una pull request, actualizó pull requests, revisó pull requests, fusionó una pull request
    Añadió un comentario, consultó el estado de la CI, exploró el repositorio remoto, exploró páginas
    Editó páginas, leyó mensajes, envió un mensaje, consultó correos
    Envió un correo, ejecutó SQL, consultó la documentación, controló una aplicación
    Intentó escribir en b, intentó mover a, intentó borrar a, intentó ejecutar git switch, intentó ejecutar git stash · 5 cancelaciones
    Intentó consultar incidencias, intentó abrir una incidencia, intentó actualizar incidencias, intentó consultar pull requests · 4 cancelaciones
    Intentó abrir una pull request, intentó actualizar pull requests, intentó revisar pull requests, intentó fusionar una pull request · 4 cancelaciones
    Intentó añadir un comentario, intentó consultar el estado de la CI, intentó explorar el repositorio remoto, intentó explorar páginas · 4 cancelaciones
    Intentó editar páginas, intentó leer mensajes, intentó enviar un mensaje, intentó consultar correos · 4 cancelaciones
    Intentó enviar un correo, intentó ejecutar SQL, intentó consultar la documentación, intentó controlar una aplicación · 4 cancelaciones
    Escribiendo en b, moviendo a, borrando a, ejecutando git switch, ejecutando git stash…
    Consultando incidencias, abriendo una incidencia, actualizando incidencias, consultando pull requests…
    Abriendo una pull request, actualizando pull requests, revisando pull requests, fusionando una pull request…
    Añadiendo un comentario, consultando el estado de la CI, explorando el repositorio remoto, explorando páginas…
    Editando páginas, leyendo mensajes, enviando un mensaje, consultando correos…
    Enviando un correo, ejecutando SQL, consultando la documentación, controlando una aplicación…
    Abrió 2 incidencias, fusionó 3 pull requests, envió 5 mensajes
    Borró 3 archivos, movió 2 archivos, escribió en archivos, eliminó la rama x, descartó cambios del stash, hizo push forzado de los cambios
    Leyó la incidencia 42, cerró la incidencia 3, cerró la pull request 7, añadió 2 comentarios, creó 5 páginas
  fa: |2
    در b نوشته شد، a جابه‌جا شد، a پاک شد، فرمان git switch اجرا شد، فرمان git stash اجرا شد
    تیکت‌ها مرور شد، ۱ تیکت ایجاد شد، تعدادی تیکت به‌روزرسانی شد، فهرست پول‌ریکوئست‌ها مشاهده شد
    ۱ پول‌ریکوئست ایجاد شد، تعدادی پول‌ریکوئست به‌روزرسانی شد، تعدادی پول‌ریکوئست بازبینی شد، ۱ پول‌ریکوئست ادغام شد
    ۱ نظر ثبت شد، وضعیت CI مشاهده شد، مخزن راه دور مرور شد، صفحه‌ها مرور شد
    تعدادی صفحه ویرایش شد، پیام‌ها خوانده شد، ۱ پیام ارسال شد، ایمیل‌ها مرور شد
    ۱ ایمیل ارسال شد، کد SQL اجرا شد، مستندات مشاهده شد، از یک اپلیکیشن استفاده شد
    تلاش برای نوشتن در b، تلاش برای جابه‌جایی a، تلاش برای پاک کردن a، تلاش برای اجرای فرمان git switch، تلاش برای اجرای فرمان git stash · ۵ لغوشده
    تلاش برای مرور تیکت‌ها، تلاش برای ایجاد ۱ تیکت، تلاش برای به‌روزرسانی تعدادی تیکت، تلاش برای مشاهدهٔ فهرست پول‌ریکوئست‌ها · ۴ لغوشده
    تلاش برای ایجاد ۱ پول‌ریکوئست، تلاش برای به‌روزرسانی تعدادی پول‌ریکوئست، تلاش برای بازبینی تعدادی پول‌ریکوئست، تلاش برای ادغام ۱ پول‌ریکوئست · ۴ لغوشده
    تلاش برای ثبت ۱ نظر، تلاش برای مشاهده وضعیت CI، تلاش برای مرور مخزن راه دور، تلاش برای مرور صفحه‌ها · ۴ لغوشده
    تلاش برای ویرایش تعدادی صفحه، تلاش برای خواندن پیام‌ها، تلاش برای ارسال ۱ پیام، تلاش برای مرور ایمیل‌ها · ۴ لغوشده
    تلاش برای ارسال ۱ ایمیل، تلاش برای اجرای کد SQL، تلاش برای مشاهده مستندات، تلاش برای استفاده از یک اپلیکیشن · ۴ لغوشده
    در حال نوشتن در b، در حال جابه‌جایی a، در حال پاک کردن a، در حال اجرای فرمان git switch، در حال اجرای فرمان git stash…
    در حال مرور تیکت‌ها، در حال ایجاد ۱ تیکت، در حال به‌روزرسانی تعدادی تیکت، در حال مشاهدهٔ فهرست پول‌ریکوئست‌ها…
    در حال ایجاد ۱ پول‌ریکوئست، در حال به‌روزرسانی تعدادی پول‌ریکوئست، در حال بازبینی تعدادی پول‌ریکوئست، در حال ادغام ۱ پول‌ریکوئست…
    در حال ثبت ۱ نظر، در حال مشاهده وضعیت CI، در حال مرور مخزن راه دور، در حال مرور صفحه‌ها…
    در حال ویرایش تعدادی صفحه، در حال خواندن پیام‌ها، در حال ارسال ۱ پیام، در حال مرور ایمیل‌ها…
    در حال ارسال ۱ ایمیل، در حال اجرای کد SQL، در حال مشاهده مستندات، در حال استفاده از یک اپلیکیشن…
    ۲ تیکت ایجاد شد، ۳ پول‌ریکوئست ادغام شد، ۵ پیام ارسال شد
    ۳ فایل پاک شد، ۲ فایل جابه‌جا شد، در تعدادی فایل نوشته شد، شاخهٔ x حذف شد، تغییرات ذخیره‌شده در stash حذف شد، ارسال اجباری تغییرات انجام شد
    تیکت 42 خوانده شد، تیکت 3 بسته شد، پول‌ریکوئست 7 بسته شد، ۲ نظر ثبت شد، ۵ صفحه ایجاد شد
  fr: |2
    A écrit dans b, a déplacé a, a effacé a, a exécuté git switch, a exécuté git stash
    A parcouru des tickets, a ouvert un ticket, a mis à jour des tickets, a parcouru des pull requests
    A ouvert une pull request, a mis à jour des pull requests, a fait la revue de pull requests, a fusionné une pull request
    A ajouté un commentaire, a consulté l’état de la CI, a parcouru le dépôt distant, a parcouru des pages
    A modifié des pages, a lu des messages, a envoyé un message, a parcouru des e-mails
    A envoyé un e-mail, a exécuté du SQL, a consulté la documentation, a piloté une application
    A tenté d’écrire dans b, a tenté de déplacer a, a tenté d’effacer a, a tenté d’exécuter git switch, a tenté d’exécuter git stash · 5 annulations
    A tenté de parcourir des tickets, a tenté d’ouvrir un ticket, a tenté de mettre à jour des tickets, a tenté de parcourir des pull requests · 4 annulations
    A tenté d’ouvrir une pull request, a tenté de mettre à jour des pull requests, a tenté de faire la revue de pull requests, a tenté de fusionner une pull request · 4 annulations
    A tenté d’ajouter un commentaire, a tenté de consulter l’état de la CI, a tenté de parcourir le dépôt distant, a tenté de parcourir des pages · 4 annulations
    A tenté de modifier des pages, a tenté de lire des messages, a tenté d’envoyer un message, a tenté de parcourir des e-mails · 4 annulations
    A tenté d’envoyer un e-mail, a tenté d’exécuter du SQL, a tenté de consulter la documentation, a tenté de piloter une application · 4 annulations
    Écriture dans b, déplacement de a, effacement de a, exécution de git switch, exécution de git stash…
    Parcours de tickets, ouverture d’un ticket, mise à jour de tickets, parcours de pull requests…
    Ouverture d’une pull request, mise à jour de pull requests, revue de pull requests, fusion d’une pull request…
    Ajout d’un commentaire, consultation de l’état de la CI, parcours du dépôt distant, parcours de pages…
    Modification de pages, lecture de messages, envoi d’un message, parcours d’e-mails…
    Envoi d’un e-mail, exécution de SQL, consultation de la documentation, pilotage d’une application…
    A ouvert 2 tickets, a fusionné 3 pull requests, a envoyé 5 messages
    A effacé 3 fichiers, a déplacé 2 fichiers, a écrit dans des fichiers, a supprimé la branche x, a supprimé des modifications du stash, a poussé de force des modifications
    A lu le ticket 42, a fermé le ticket 3, a fermé la pull request 7, a ajouté 2 commentaires, a créé 5 pages
  he: |2
    כתב אל b, העביר את a, הסיר את a, הריץ git switch, הריץ git stash
    עיין בכרטיסים, פתח כרטיס, עדכן כרטיסים, דפדף בין בקשות משיכה
    פתח בקשת משיכה, עדכן בקשות משיכה, סקר בקשות משיכה, מיזג בקשת משיכה
    הוסיף תגובה, בדק את מצב ה־CI, עיין במאגר המרוחק, עיין בדפים
    ערך דפים, קרא הודעות, שלח הודעה, עיין בהודעות דוא״ל
    שלח הודעת דוא״ל, הריץ SQL, בדק את התיעוד, שלט באפליקציה
    ניסה לכתוב אל b, ניסה להעביר את a, ניסה להסיר את a, ניסה להריץ git switch, ניסה להריץ git stash · 5 ביטולים
    ניסה לעיין בכרטיסים, ניסה לפתוח כרטיס, ניסה לעדכן כרטיסים, ניסה לדפדף בין בקשות משיכה · 4 ביטולים
    ניסה לפתוח בקשת משיכה, ניסה לעדכן בקשות משיכה, ניסה לסקור בקשות משיכה, ניסה למזג בקשת משיכה · 4 ביטולים
    ניסה להוסיף תגובה, ניסה לבדוק את מצב ה־CI, ניסה לעיין במאגר המרוחק, ניסה לעיין בדפים · 4 ביטולים
    ניסה לערוך דפים, ניסה לקרוא הודעות, ניסה לשלוח הודעה, ניסה לעיין בהודעות דוא״ל · 4 ביטולים
    ניסה לשלוח הודעת דוא״ל, ניסה להריץ SQL, ניסה לבדוק את התיעוד, ניסה לשלוט באפליקציה · 4 ביטולים
    כותב אל b, מעביר את a, מסיר את a, מריץ git switch, מריץ git stash…
    מעיין בכרטיסים, פותח כרטיס, מעדכן כרטיסים, מדפדף בין בקשות משיכה…
    פותח בקשת משיכה, מעדכן בקשות משיכה, סוקר בקשות משיכה, ממזג בקשת משיכה…
    מוסיף תגובה, בודק את מצב ה־CI, מעיין במאגר המרוחק, מעיין בדפים…
    עורך דפים, קורא הודעות, שולח הודעה, מעיין בהודעות דוא״ל…
    שולח הודעת דוא״ל, מריץ SQL, בודק את התיעוד, שולט באפליקציה…
    פתח שני כרטיסים, מיזג 3 בקשות משיכה, שלח 5 הודעות
    הסיר 3 קבצים, העביר שני קבצים, כתב לקבצים, מחק את הענף x, מחק שינויים שנשמרו ב־stash, דחף שינויים בכפייה
    קרא את כרטיס 42, סגר את כרטיס 3, סגר את בקשת המשיכה 7, הוסיף שתי תגובות, יצר 5 דפים
  hi: |2
    b में लिखा, a को मूव किया, a को हटाया, git switch चलाया, git stash चलाया
    इश्यू देखे, एक इश्यू खोला, इश्यू अपडेट किए, पुल रिक्वेस्ट ब्राउज़ कीं
    एक पुल रिक्वेस्ट खोली, पुल रिक्वेस्ट अपडेट कीं, पुल रिक्वेस्ट रिव्यू कीं, एक पुल रिक्वेस्ट मर्ज की
    एक टिप्पणी जोड़ी, CI की स्थिति देखी, रिमोट रिपॉज़िटरी देखी, पेज देखे
    पेज संपादित किए, संदेश पढ़े, एक संदेश भेजा, ईमेल देखे
    एक ईमेल भेजा, SQL चलाया, डॉक्यूमेंटेशन देखा, ऐप को कंट्रोल किया
    b में लिखने की कोशिश की, a को मूव करने की कोशिश की, a को हटाने की कोशिश की, git switch चलाने की कोशिश की, git stash चलाने की कोशिश की · 5 रद्द
    इश्यू देखने की कोशिश की, एक इश्यू खोलने की कोशिश की, इश्यू अपडेट करने की कोशिश की, पुल रिक्वेस्ट ब्राउज़ करने की कोशिश की · 4 रद्द
    एक पुल रिक्वेस्ट खोलने की कोशिश की, पुल रिक्वेस्ट अपडेट करने की कोशिश की, पुल रिक्वेस्ट रिव्यू करने की कोशिश की, एक पुल रिक्वेस्ट मर्ज करने की कोशिश की · 4 रद्द
    एक टिप्पणी जोड़ने की कोशिश की, CI की स्थिति देखने की कोशिश की, रिमोट रिपॉज़िटरी देखने की कोशिश की, पेज देखने की कोशिश की · 4 रद्द
    पेज संपादित करने की कोशिश की, संदेश पढ़ने की कोशिश की, एक संदेश भेजने की कोशिश की, ईमेल देखने की कोशिश की · 4 रद्द
    एक ईमेल भेजने की कोशिश की, SQL चलाने की कोशिश की, डॉक्यूमेंटेशन देखने की कोशिश की, ऐप को कंट्रोल करने की कोशिश की · 4 रद्द
    b में लिख रहा है, a को मूव कर रहा है, a को हटा रहा है, git switch चला रहा है, git stash चला रहा है…
    इश्यू देख रहा है, एक इश्यू खोल रहा है, इश्यू अपडेट कर रहा है, पुल रिक्वेस्ट ब्राउज़ कर रहा है…
    एक पुल रिक्वेस्ट खोल रहा है, पुल रिक्वेस्ट अपडेट कर रहा है, पुल रिक्वेस्ट रिव्यू कर रहा है, एक पुल रिक्वेस्ट मर्ज कर रहा है…
    एक टिप्पणी जोड़ रहा है, CI की स्थिति देख रहा है, रिमोट रिपॉज़िटरी देख रहा है, पेज देख रहा है…
    पेज संपादित कर रहा है, संदेश पढ़ रहा है, एक संदेश भेज रहा है, ईमेल देख रहा है…
    एक ईमेल भेज रहा है, SQL चला रहा है, डॉक्यूमेंटेशन देख रहा है, ऐप को कंट्रोल कर रहा है…
    2 इश्यू खोले, 3 पुल रिक्वेस्ट मर्ज कीं, 5 संदेश भेजे
    3 फ़ाइलें हटाईं, 2 फ़ाइलें मूव कीं, फ़ाइलों में लिखा, ब्रांच x मिटाई, स्टैश किए गए बदलाव मिटाए, बदलाव फ़ोर्स पुश किए
    इश्यू 42 पढ़ा, इश्यू 3 बंद किया, पुल रिक्वेस्ट 7 बंद की, 2 टिप्पणियाँ जोड़ीं, 5 पेज बनाए
  hu: |2
    Írás történt a b fájlba, a áthelyezve, a eltávolítva, git switch lefuttatva, a git stash lefuttatva
    Hibajegyek lekérdezve, 1 hibajegy létrehozva, hibajegyek frissítve, pull requestek lekérdezve
    1 pull request létrehozva, pull requestek frissítve, pull requestek véleményezve, 1 pull request összefésülve
    1 hozzászólás elküldve, CI-állapot megtekintve, távoli tároló átnézve, oldalak lekérdezve
    Oldalak szerkesztve, üzenetek elolvasva, 1 üzenet elküldve, e-mailek lekérdezve
    1 e-mail elküldve, SQL lefuttatva, dokumentáció megtekintve, alkalmazás vezérelve
    Kísérlet a b fájlba való írásra, kísérlet az a áthelyezésére, kísérlet az a eltávolítására, kísérlet a git switch futtatására, kísérlet a git stash futtatására · 5 megszakítva
    Kísérlet hibajegyek lekérdezésére, kísérlet 1 hibajegy létrehozására, kísérlet hibajegyek frissítésére, kísérlet pull requestek lekérdezésére · 4 megszakítva
    Kísérlet 1 pull request létrehozására, kísérlet pull requestek frissítésére, kísérlet pull requestek véleményezésére, kísérlet 1 pull request összefésülésére · 4 megszakítva
    Kísérlet 1 hozzászólás elküldésére, kísérlet CI-állapot megtekintésére, kísérlet a távoli tároló átnézésére, kísérlet oldalak lekérdezésére · 4 megszakítva
    Kísérlet oldalak szerkesztésére, kísérlet üzenetek elolvasására, kísérlet 1 üzenet elküldésére, kísérlet e-mailek lekérdezésére · 4 megszakítva
    Kísérlet 1 e-mail elküldésére, kísérlet SQL futtatására, kísérlet dokumentáció megtekintésére, kísérlet alkalmazás vezérlésére · 4 megszakítva
    Írás a b fájlba, a áthelyezése, a eltávolítása, git switch futtatása, a git stash futtatása…
    Hibajegyek lekérdezése, 1 hibajegy létrehozása, hibajegyek frissítése, pull requestek lekérdezése…
    1 pull request létrehozása, pull requestek frissítése, pull requestek véleményezése, 1 pull request összefésülése…
    1 hozzászólás küldése, CI-állapot megtekintése, távoli tároló átnézése, oldalak lekérdezése…
    Oldalak szerkesztése, üzenetek olvasása, 1 üzenet küldése, e-mailek lekérdezése…
    1 e-mail küldése, SQL futtatása, dokumentáció megtekintése, alkalmazás vezérlése…
    2 hibajegy létrehozva, 3 pull request összefésülve, 5 üzenet elküldve
    3 fájl eltávolítva, 2 fájl áthelyezve, írás történt fájlokba, a x ág törölve, stashbe mentett módosítások elvetve, módosítások kényszerített feltöltése elvégezve
    42 azonosítójú hibajegy elolvasva, 3 azonosítójú hibajegy lezárva, 7. számú pull request lezárva, 2 hozzászólás elküldve, 5 oldal létrehozva
  id: |2
    Telah menulis ke b, telah memindahkan a, telah membuang a, telah menjalankan git switch, telah menjalankan git stash
    Telah menelusuri issue, telah membuat 1 issue, telah memperbarui issue, telah menelusuri pull request
    Telah membuat 1 pull request, telah memperbarui pull request, telah meninjau pull request, telah menggabungkan 1 pull request
    Telah menambahkan 1 komentar, telah melihat status CI, telah menelusuri repositori remote, telah menelusuri halaman
    Telah mengedit halaman, telah membaca pesan, telah mengirim 1 pesan, telah menelusuri email
    Telah mengirim 1 email, telah menjalankan SQL, telah melihat dokumentasi, telah mengendalikan aplikasi
    Telah mencoba menulis ke b, telah mencoba memindahkan a, telah mencoba membuang a, telah mencoba menjalankan git switch, telah mencoba menjalankan git stash · 5 dibatalkan
    Telah mencoba menelusuri issue, telah mencoba membuat 1 issue, telah mencoba memperbarui issue, telah mencoba menelusuri pull request · 4 dibatalkan
    Telah mencoba membuat 1 pull request, telah mencoba memperbarui pull request, telah mencoba meninjau pull request, telah mencoba menggabungkan 1 pull request · 4 dibatalkan
    Telah mencoba menambahkan 1 komentar, telah mencoba melihat status CI, telah mencoba menelusuri repositori remote, telah mencoba menelusuri halaman · 4 dibatalkan
    Telah mencoba mengedit halaman, telah mencoba membaca pesan, telah mencoba mengirim 1 pesan, telah mencoba menelusuri email · 4 dibatalkan
    Telah mencoba mengirim 1 email, telah mencoba menjalankan SQL, telah mencoba melihat dokumentasi, telah mencoba mengendalikan aplikasi · 4 dibatalkan
    Sedang menulis ke b, sedang memindahkan a, sedang membuang a, sedang menjalankan git switch, sedang menjalankan git stash…
    Sedang menelusuri issue, sedang membuat 1 issue, sedang memperbarui issue, sedang menelusuri pull request…
    Sedang membuat 1 pull request, sedang memperbarui pull request, sedang meninjau pull request, sedang menggabungkan 1 pull request…
    Sedang menambahkan 1 komentar, sedang melihat status CI, sedang menelusuri repositori remote, sedang menelusuri halaman…
    Sedang mengedit halaman, sedang membaca pesan, sedang mengirim 1 pesan, sedang menelusuri email…
    Sedang mengirim 1 email, sedang menjalankan SQL, sedang melihat dokumentasi, sedang mengendalikan aplikasi…
    Telah membuat 2 issue, telah menggabungkan 3 pull request, telah mengirim 5 pesan
    Telah membuang 3 file, telah memindahkan 2 file, telah menulis ke file, telah menghapus cabang x, telah membuang perubahan yang tersimpan di stash, telah melakukan force push
    Telah membaca issue 42, telah menutup issue 3, telah menutup pull request 7, telah menambahkan 2 komentar, telah membuat 5 halaman
  it: |2
    Ha scritto su b, ha spostato a, ha rimosso a, ha eseguito git switch, ha eseguito git stash
    Ha consultato delle issue, ha aperto una issue, ha aggiornato delle issue, ha consultato delle pull request
    Ha aperto una pull request, ha aggiornato delle pull request, ha revisionato delle pull request, ha fatto il merge di una pull request
    Ha aggiunto un commento, ha consultato lo stato della CI, ha consultato il repository remoto, ha consultato delle pagine
    Ha modificato delle pagine, ha letto dei messaggi, ha inviato un messaggio, ha consultato delle email
    Ha inviato un’email, ha eseguito codice SQL, ha consultato la documentazione, ha interagito con un’app
    Ha tentato di scrivere su b, ha tentato di spostare a, ha tentato di rimuovere a, ha tentato di eseguire git switch, ha tentato di eseguire git stash · 5 annullamenti
    Ha tentato di consultare delle issue, ha tentato di aprire una issue, ha tentato di aggiornare delle issue, ha tentato di consultare delle pull request · 4 annullamenti
    Ha tentato di aprire una pull request, ha tentato di aggiornare delle pull request, ha tentato di revisionare delle pull request, ha tentato di fare il merge di una pull request · 4 annullamenti
    Ha tentato di aggiungere un commento, ha tentato di consultare lo stato della CI, ha tentato di consultare il repository remoto, ha tentato di consultare delle pagine · 4 annullamenti
    Ha tentato di modificare delle pagine, ha tentato di leggere dei messaggi, ha tentato di inviare un messaggio, ha tentato di consultare delle email · 4 annullamenti
    Ha tentato di inviare un’email, ha tentato di eseguire codice SQL, ha tentato di consultare la documentazione, ha tentato di interagire con un’app · 4 annullamenti
    Sta scrivendo su b, sta spostando a, sta rimuovendo a, sta eseguendo git switch, sta eseguendo git stash…
    Sta consultando delle issue, sta aprendo una issue, sta aggiornando delle issue, sta consultando delle pull request…
    Sta aprendo una pull request, sta aggiornando delle pull request, sta revisionando delle pull request, sta facendo il merge di una pull request…
    Sta aggiungendo un commento, sta consultando lo stato della CI, sta consultando il repository remoto, sta consultando delle pagine…
    Sta modificando delle pagine, sta leggendo dei messaggi, sta inviando un messaggio, sta consultando delle email…
    Sta inviando un’email, sta eseguendo codice SQL, sta consultando la documentazione, sta interagendo con un’app…
    Ha aperto 2 issue, ha fatto il merge di 3 pull request, ha inviato 5 messaggi
    Ha rimosso 3 file, ha spostato 2 file, ha scritto su dei file, ha eliminato il branch x, ha eliminato delle modifiche dallo stash, ha fatto il push forzato delle modifiche
    Ha letto la issue 42, ha chiuso la issue 3, ha chiuso la pull request 7, ha aggiunto 2 commenti, ha creato 5 pagine
  ja: |2
    b に書き込み、a を移動、a を消去、git switch を実行、git stash を実行
    Issue を参照、Issue を 1 件作成、Issue を更新、プルリクエストを参照
    プルリクエストを 1 件作成、プルリクエストを更新、プルリクエストをレビュー、プルリクエストを 1 件マージ
    コメントを 1 件投稿、CI の状態を確認、リモートリポジトリを閲覧、ページを参照
    ページを編集、メッセージを閲覧、メッセージを 1 件送信、メールを参照
    メールを 1 件送信、SQL を実行、ドキュメントを参照、アプリを操作
    b への書き込みを試行、a の移動を試行、a の消去を試行、git switch の実行を試行、git stash の実行を試行 · 5 件キャンセル
    Issue の参照を試行、Issue 1 件の作成を試行、Issue の更新を試行、プルリクエストの参照を試行 · 4 件キャンセル
    プルリクエスト 1 件の作成を試行、プルリクエストの更新を試行、プルリクエストのレビューを試行、プルリクエスト 1 件のマージを試行 · 4 件キャンセル
    コメント 1 件の投稿を試行、CI の状態の確認を試行、リモートリポジトリの閲覧を試行、ページの参照を試行 · 4 件キャンセル
    ページの編集を試行、メッセージの閲覧を試行、メッセージ 1 件の送信を試行、メールの参照を試行 · 4 件キャンセル
    メール 1 件の送信を試行、SQL の実行を試行、ドキュメントの参照を試行、アプリの操作を試行 · 4 件キャンセル
    b に書き込み中、a を移動中、a を消去中、git switch を実行中、git stash を実行中…
    Issue を参照中、Issue を 1 件作成中、Issue を更新中、プルリクエストを参照中…
    プルリクエストを 1 件作成中、プルリクエストを更新中、プルリクエストをレビュー中、プルリクエストを 1 件マージ中…
    コメントを 1 件投稿中、CI の状態を確認中、リモートリポジトリを閲覧中、ページを参照中…
    ページを編集中、メッセージを閲覧中、メッセージを 1 件送信中、メールを参照中…
    メールを 1 件送信中、SQL を実行中、ドキュメントを参照中、アプリを操作中…
    Issue を 2 件作成、プルリクエストを 3 件マージ、メッセージを 5 件送信
    ファイルを 3 件消去、ファイルを 2 件移動、ファイルに書き込み、ブランチ x を削除、スタッシュした変更を破棄、変更を強制プッシュ
    Issue 42 を閲覧、Issue 3 をクローズ、プルリクエスト 7 をクローズ、コメントを 2 件投稿、ページを 5 件作成
  ko: |2
    b에 기록함, a 옮김, a 제거함, git switch 실행함, git stash 실행함
    이슈 조회함, 이슈 1개 생성함, 이슈 업데이트함, 풀 리퀘스트 조회함
    풀 리퀘스트 1개 생성함, 풀 리퀘스트 업데이트함, 풀 리퀘스트 검토함, 풀 리퀘스트 1개 병합함
    댓글 1개 작성함, CI 상태 확인함, 원격 저장소 조회함, 페이지 조회함
    페이지 편집함, 메시지 읽음, 메시지 1개 전송함, 이메일 조회함
    이메일 1개 전송함, SQL 실행함, 기술 문서 조회함, 앱 제어함
    b에 기록 시도함, a 옮기기 시도함, a 제거 시도함, git switch 실행 시도함, git stash 실행 시도함 · 5개 취소됨
    이슈 조회 시도함, 이슈 1개 생성 시도함, 이슈 업데이트 시도함, 풀 리퀘스트 조회 시도함 · 4개 취소됨
    풀 리퀘스트 1개 생성 시도함, 풀 리퀘스트 업데이트 시도함, 풀 리퀘스트 검토 시도함, 풀 리퀘스트 1개 병합 시도함 · 4개 취소됨
    댓글 1개 작성 시도함, CI 상태 확인 시도함, 원격 저장소 조회 시도함, 페이지 조회 시도함 · 4개 취소됨
    페이지 편집 시도함, 메시지 읽기 시도함, 메시지 1개 전송 시도함, 이메일 조회 시도함 · 4개 취소됨
    이메일 1개 전송 시도함, SQL 실행 시도함, 기술 문서 조회 시도함, 앱 제어 시도함 · 4개 취소됨
    b에 기록 중, a 옮기는 중, a 제거 중, git switch 실행 중, git stash 실행 중…
    이슈 조회 중, 이슈 1개 생성 중, 이슈 업데이트 중, 풀 리퀘스트 조회 중…
    풀 리퀘스트 1개 생성 중, 풀 리퀘스트 업데이트 중, 풀 리퀘스트 검토 중, 풀 리퀘스트 1개 병합 중…
    댓글 1개 작성 중, CI 상태 확인 중, 원격 저장소 조회 중, 페이지 조회 중…
    페이지 편집 중, 메시지 읽는 중, 메시지 1개 전송 중, 이메일 조회 중…
    이메일 1개 전송 중, SQL 실행 중, 기술 문서 조회 중, 앱 제어 중…
    이슈 2개 생성함, 풀 리퀘스트 3개 병합함, 메시지 5개 전송함
    파일 3개 제거함, 파일 2개 옮김, 파일에 기록함, 브랜치 x 삭제함, 스태시한 변경 사항 폐기함, 변경 사항 강제 푸시함
    이슈 42 읽음, 이슈 3 닫음, 풀 리퀘스트 7 닫음, 댓글 2개 작성함, 페이지 5개 생성함
  nl: |2
    Naar b geschreven, a verplaatst, a gewist, git switch uitgevoerd, de opdracht git stash uitgevoerd
    Issues doorzocht, een issue geopend, issues bijgewerkt, pull requests doorzocht
    Een pull request geopend, pull requests bijgewerkt, pull requests beoordeeld, een pull request samengevoegd
    Een opmerking geplaatst, de CI-status bekeken, de remote repository bekeken, pagina’s doorzocht
    Pagina’s bewerkt, berichten gelezen, een bericht verzonden, e-mails doorzocht
    Een e-mail verzonden, SQL uitgevoerd, de documentatie bekeken, een app bediend
    Geprobeerd naar b te schrijven, geprobeerd a te verplaatsen, geprobeerd a te wissen, geprobeerd git switch uit te voeren, geprobeerd de opdracht git stash uit te voeren · 5 geannuleerd
    Geprobeerd issues te doorzoeken, geprobeerd een issue te openen, geprobeerd issues bij te werken, geprobeerd pull requests te doorzoeken · 4 geannuleerd
    Geprobeerd een pull request te openen, geprobeerd pull requests bij te werken, geprobeerd pull requests te beoordelen, geprobeerd een pull request samen te voegen · 4 geannuleerd
    Geprobeerd een opmerking te plaatsen, geprobeerd de CI-status te bekijken, geprobeerd de remote repository te bekijken, geprobeerd pagina’s te doorzoeken · 4 geannuleerd
    Geprobeerd pagina’s te bewerken, geprobeerd berichten te lezen, geprobeerd een bericht te verzenden, geprobeerd e-mails te doorzoeken · 4 geannuleerd
    Geprobeerd een e-mail te verzenden, geprobeerd SQL uit te voeren, geprobeerd de documentatie te bekijken, geprobeerd een app te bedienen · 4 geannuleerd
    Schrijft naar b, is a aan het verplaatsen, is a aan het wissen, voert git switch uit, voert de opdracht git stash uit…
    Doorzoekt issues, opent een issue, werkt issues bij, doorzoekt pull requests…
    Opent een pull request, werkt pull requests bij, beoordeelt pull requests, voegt een pull request samen…
    Plaatst een opmerking, bekijkt de CI-status, bekijkt de remote repository, doorzoekt pagina’s…
    Is pagina’s aan het bewerken, leest berichten, verzendt een bericht, doorzoekt e-mails…
    Verzendt een e-mail, voert SQL uit, bekijkt de documentatie, bedient een app…
    2 issues geopend, 3 pull requests samengevoegd, 5 berichten verzonden
    3 bestanden gewist, 2 bestanden verplaatst, naar bestanden geschreven, branch x verwijderd, wijzigingen uit de stash weggegooid, wijzigingen geforceerd gepusht
    Issue 42 gelezen, issue 3 gesloten, pull request 7 gesloten, 2 opmerkingen geplaatst, 5 pagina’s aangemaakt
  pl: |2
    Zapisano do b, przeniesiono a, skasowano a, uruchomiono git switch, uruchomiono git stash
    Przejrzano zgłoszenia, utworzono zgłoszenie, zaktualizowano zgłoszenia, wyświetlono pull requesty
    Utworzono pull request, zaktualizowano pull requesty, zrecenzowano pull requesty, scalono pull request
    Dodano komentarz, sprawdzono stan CI, przejrzano zdalne repozytorium, przejrzano strony
    Edytowano strony, odczytano wiadomości, wysłano wiadomość, przejrzano e-maile
    Wysłano e-mail, wykonano kod SQL, przejrzano dokumentację, sterowano aplikacją
    Próbowano zapisać do b, próbowano przenieść a, próbowano skasować a, próbowano uruchomić git switch, próbowano uruchomić git stash · 5 anulowań
    Próbowano przejrzeć zgłoszenia, próbowano utworzyć zgłoszenie, próbowano zaktualizować zgłoszenia, próbowano wyświetlić pull requesty · 4 anulowania
    Próbowano utworzyć pull request, próbowano zaktualizować pull requesty, próbowano zrecenzować pull requesty, próbowano scalić pull request · 4 anulowania
    Próbowano dodać komentarz, próbowano sprawdzić stan CI, próbowano przejrzeć zdalne repozytorium, próbowano przejrzeć strony · 4 anulowania
    Próbowano edytować strony, próbowano odczytać wiadomości, próbowano wysłać wiadomość, próbowano przejrzeć e-maile · 4 anulowania
    Próbowano wysłać e-mail, próbowano wykonać kod SQL, próbowano przejrzeć dokumentację, próbowano sterować aplikacją · 4 anulowania
    Zapisywanie do b, przenoszenie a, kasowanie a, uruchamianie git switch, uruchamianie git stash…
    Przeglądanie zgłoszeń, tworzenie zgłoszenia, aktualizowanie zgłoszeń, wyświetlanie pull requestów…
    Tworzenie pull requesta, aktualizowanie pull requestów, recenzowanie pull requestów, scalanie pull requesta…
    Dodawanie komentarza, sprawdzanie stanu CI, przeglądanie zdalnego repozytorium, przeglądanie stron…
    Edytowanie stron, odczytywanie wiadomości, wysyłanie wiadomości, przeglądanie e-maili…
    Wysyłanie e-maila, wykonywanie kodu SQL, przeglądanie dokumentacji, sterowanie aplikacją…
    Utworzono 2 zgłoszenia, scalono 3 pull requesty, wysłano 5 wiadomości
    Skasowano 3 pliki, przeniesiono 2 pliki, zapisano do plików, usunięto gałąź x, odrzucono zmiany ze stasha, wymuszono wypchnięcie zmian
    Odczytano zgłoszenie 42, zamknięto zgłoszenie 3, zamknięto pull request 7, dodano 2 komentarze, utworzono 5 stron
  pt: |2
    Gravou em b, moveu a, apagou a, executou git switch, executou git stash
    Consultou issues, abriu uma issue, atualizou issues, consultou pull requests
    Abriu um pull request, atualizou pull requests, revisou pull requests, mesclou um pull request
    Adicionou um comentário, consultou o status da CI, explorou o repositório remoto, consultou páginas
    Editou páginas, leu mensagens, enviou uma mensagem, consultou e-mails
    Enviou um e-mail, executou SQL, consultou a documentação, controlou um aplicativo
    Tentou gravar em b, tentou mover a, tentou apagar a, tentou executar git switch, tentou executar git stash · 5 cancelamentos
    Tentou consultar issues, tentou abrir uma issue, tentou atualizar issues, tentou consultar pull requests · 4 cancelamentos
    Tentou abrir um pull request, tentou atualizar pull requests, tentou revisar pull requests, tentou mesclar um pull request · 4 cancelamentos
    Tentou adicionar um comentário, tentou consultar o status da CI, tentou explorar o repositório remoto, tentou consultar páginas · 4 cancelamentos
    Tentou editar páginas, tentou ler mensagens, tentou enviar uma mensagem, tentou consultar e-mails · 4 cancelamentos
    Tentou enviar um e-mail, tentou executar SQL, tentou consultar a documentação, tentou controlar um aplicativo · 4 cancelamentos
    Gravando em b, movendo a, apagando a, executando git switch, executando git stash…
    Consultando issues, abrindo uma issue, atualizando issues, consultando pull requests…
    Abrindo um pull request, atualizando pull requests, revisando pull requests, mesclando um pull request…
    Adicionando um comentário, consultando o status da CI, explorando o repositório remoto, consultando páginas…
    Editando páginas, lendo mensagens, enviando uma mensagem, consultando e-mails…
    Enviando um e-mail, executando SQL, consultando a documentação, controlando um aplicativo…
    Abriu 2 issues, mesclou 3 pull requests, enviou 5 mensagens
    Apagou 3 arquivos, moveu 2 arquivos, gravou em arquivos, excluiu a branch x, descartou alterações do stash, fez push forçado das alterações
    Leu a issue 42, fechou a issue 3, fechou o pull request 7, adicionou 2 comentários, criou 5 páginas
  pt-PT: |2
    Escreveu em b, moveu a, apagou a, executou git switch, executou git stash
    Consultou issues, abriu uma issue, atualizou issues, consultou pull requests
    Abriu um pull request, atualizou pull requests, reviu pull requests, integrou um pull request
    Adicionou um comentário, consultou o estado da CI, explorou o repositório remoto, consultou páginas
    Editou páginas, leu mensagens, enviou uma mensagem, consultou e-mails
    Enviou um e-mail, executou SQL, consultou a documentação, controlou uma aplicação
    Tentou escrever em b, tentou mover a, tentou apagar a, tentou executar git switch, tentou executar git stash · 5 cancelamentos
    Tentou consultar issues, tentou abrir uma issue, tentou atualizar issues, tentou consultar pull requests · 4 cancelamentos
    Tentou abrir um pull request, tentou atualizar pull requests, tentou rever pull requests, tentou integrar um pull request · 4 cancelamentos
    Tentou adicionar um comentário, tentou consultar o estado da CI, tentou explorar o repositório remoto, tentou consultar páginas · 4 cancelamentos
    Tentou editar páginas, tentou ler mensagens, tentou enviar uma mensagem, tentou consultar e-mails · 4 cancelamentos
    Tentou enviar um e-mail, tentou executar SQL, tentou consultar a documentação, tentou controlar uma aplicação · 4 cancelamentos
    A escrever em b, a mover a, a apagar a, a executar git switch, a executar git stash…
    A consultar issues, a abrir uma issue, a atualizar issues, a consultar pull requests…
    A abrir um pull request, a atualizar pull requests, a rever pull requests, a integrar um pull request…
    A adicionar um comentário, a consultar o estado da CI, a explorar o repositório remoto, a consultar páginas…
    A editar páginas, a ler mensagens, a enviar uma mensagem, a consultar e-mails…
    A enviar um e-mail, a executar SQL, a consultar a documentação, a controlar uma aplicação…
    Abriu 2 issues, integrou 3 pull requests, enviou 5 mensagens
    Apagou 3 ficheiros, moveu 2 ficheiros, escreveu em ficheiros, eliminou o ramo x, descartou alterações do stash, fez push forçado das alterações
    Leu a issue 42, fechou a issue 3, fechou o pull request 7, adicionou 2 comentários, criou 5 páginas
  ro: |2
    A scris în b, a mutat a, a eliminat a, a rulat git switch, a rulat git stash
    A consultat tichete, a deschis un tichet, a actualizat tichete, a consultat pull requesturi
    A deschis un pull request, a actualizat pull requesturi, a revizuit pull requesturi, a îmbinat un pull request
    A adăugat un comentariu, a consultat starea CI, a consultat depozitul la distanță, a consultat pagini
    A editat pagini, a citit mesaje, a trimis un mesaj, a consultat e-mailuri
    A trimis un e-mail, a rulat cod SQL, a consultat documentația, a interacționat cu o aplicație
    A încercat să scrie în b, a încercat să mute a, a încercat să elimine a, a încercat să ruleze git switch, a încercat să ruleze git stash · 5 anulări
    A încercat să consulte tichete, a încercat să deschidă un tichet, a încercat să actualizeze tichete, a încercat să consulte pull requesturi · 4 anulări
    A încercat să deschidă un pull request, a încercat să actualizeze pull requesturi, a încercat să revizuiască pull requesturi, a încercat să îmbine un pull request · 4 anulări
    A încercat să adauge un comentariu, a încercat să consulte starea CI, a încercat să consulte depozitul la distanță, a încercat să consulte pagini · 4 anulări
    A încercat să editeze pagini, a încercat să citească mesaje, a încercat să trimită un mesaj, a încercat să consulte e-mailuri · 4 anulări
    A încercat să trimită un e-mail, a încercat să ruleze cod SQL, a încercat să consulte documentația, a încercat să interacționeze cu o aplicație · 4 anulări
    Scrie în b, mută a, elimină a, rulează git switch, rulează git stash…
    Consultă tichete, deschide un tichet, actualizează tichete, consultă pull requesturi…
    Deschide un pull request, actualizează pull requesturi, revizuiește pull requesturi, îmbină un pull request…
    Adaugă un comentariu, consultă starea CI, consultă depozitul la distanță, consultă pagini…
    Editează pagini, citește mesaje, trimite un mesaj, consultă e-mailuri…
    Trimite un e-mail, rulează cod SQL, consultă documentația, interacționează cu o aplicație…
    A deschis 2 tichete, a îmbinat 3 pull requesturi, a trimis 5 mesaje
    A eliminat 3 fișiere, a mutat 2 fișiere, a scris în fișiere, a șters ramura x, a șters modificări din stash, a făcut push forțat cu modificările
    A citit tichetul 42, a închis tichetul 3, a închis pull requestul 7, a adăugat 2 comentarii, a creat 5 pagini
  ru: |2
    Выполнена запись в b, перемещён a, стёрт a, выполнен git switch, выполнен git stash
    Просмотрены тикеты, создан тикет, обновлены тикеты, просмотрен список пул-реквестов
    Создан пул-реквест, обновлены пул-реквесты, проведено ревью пул-реквестов, выполнено слияние пул-реквеста
    Добавлен комментарий, просмотрен статус CI, просмотрен репозиторий на сервере, просмотрены страницы
    Изменены страницы, прочитаны сообщения, отправлено сообщение, просмотрены письма
    Отправлено письмо, выполнен SQL-код, просмотрена документация, выполнены действия в приложении
    Попытка выполнить запись в b, попытка переместить a, попытка стереть a, попытка выполнить git switch, попытка выполнить git stash · 5 отмен
    Попытка просмотреть тикеты, попытка создать тикет, попытка обновить тикеты, попытка просмотреть список пул-реквестов · 4 отмены
    Попытка создать пул-реквест, попытка обновить пул-реквесты, попытка провести ревью пул-реквестов, попытка выполнить слияние пул-реквеста · 4 отмены
    Попытка добавить комментарий, попытка просмотреть статус CI, попытка просмотреть репозиторий на сервере, попытка просмотреть страницы · 4 отмены
    Попытка изменить страницы, попытка прочитать сообщения, попытка отправить сообщение, попытка просмотреть письма · 4 отмены
    Попытка отправить письмо, попытка выполнить SQL-код, попытка просмотреть документацию, попытка выполнить действия в приложении · 4 отмены
    Запись в b, перемещение a, стирание a, выполнение git switch, выполнение git stash…
    Просмотр тикетов, создание тикета, обновление тикетов, просмотр списка пул-реквестов…
    Создание пул-реквеста, обновление пул-реквестов, ревью пул-реквестов, слияние пул-реквеста…
    Добавление комментария, просмотр статуса CI, просмотр репозитория на сервере, просмотр страниц…
    Изменение страниц, чтение сообщений, отправка сообщения, просмотр писем…
    Отправка письма, выполнение SQL-кода, просмотр документации, выполнение действий в приложении…
    Создано 2 тикета, выполнено слияние 3 пул-реквестов, отправлено 5 сообщений
    Стёрто 3 файла, перемещено 2 файла, выполнена запись в файлы, удалена ветка x, удалены изменения из stash, принудительно отправлены изменения
    Прочитан тикет 42, закрыт тикет 3, закрыт пул-реквест 7, добавлено 2 комментария, создано 5 страниц
  sv: |2
    Skrev till b, flyttade a, raderade a, körde git switch, körde git stash
    Bläddrade bland ärenden, öppnade ett ärende, uppdaterade ärenden, bläddrade bland pull requests
    Öppnade en pull request, uppdaterade pull requests, granskade pull requests, slog ihop en pull request
    Lade till en kommentar, kontrollerade CI-statusen, bläddrade i fjärrkodförrådet, bläddrade bland sidor
    Redigerade sidor, läste meddelanden, skickade ett meddelande, bläddrade bland mejl
    Skickade ett mejl, körde SQL, läste i dokumentationen, styrde en app
    Försökte skriva till b, försökte flytta a, försökte radera a, försökte köra git switch, försökte köra git stash · 5 avbröts
    Försökte bläddra bland ärenden, försökte öppna ett ärende, försökte uppdatera ärenden, försökte bläddra bland pull requests · 4 avbröts
    Försökte öppna en pull request, försökte uppdatera pull requests, försökte granska pull requests, försökte slå ihop en pull request · 4 avbröts
    Försökte lägga till en kommentar, försökte kontrollera CI-statusen, försökte bläddra i fjärrkodförrådet, försökte bläddra bland sidor · 4 avbröts
    Försökte redigera sidor, försökte läsa meddelanden, försökte skicka ett meddelande, försökte bläddra bland mejl · 4 avbröts
    Försökte skicka ett mejl, försökte köra SQL, försökte läsa i dokumentationen, försökte styra en app · 4 avbröts
    Skriver till b, flyttar a, raderar a, kör git switch, kör git stash…
    Bläddrar bland ärenden, öppnar ett ärende, uppdaterar ärenden, bläddrar bland pull requests…
    Öppnar en pull request, uppdaterar pull requests, granskar pull requests, slår ihop en pull request…
    Lägger till en kommentar, kontrollerar CI-statusen, bläddrar i fjärrkodförrådet, bläddrar bland sidor…
    Redigerar sidor, läser meddelanden, skickar ett meddelande, bläddrar bland mejl…
    Skickar ett mejl, kör SQL, läser i dokumentationen, styr en app…
    Öppnade 2 ärenden, slog ihop 3 pull requests, skickade 5 meddelanden
    Raderade 3 filer, flyttade 2 filer, skrev till filer, tog bort grenen x, kasserade ändringar från stashen, force-pushade ändringar
    Läste ärende 42, stängde ärende 3, stängde pull request 7, lade till 2 kommentarer, skapade 5 sidor
  th: |2
    เขียนลงใน b แล้ว, ย้าย a แล้ว, ลบ a ทิ้งแล้ว, รัน git switch แล้ว, รัน git stash แล้ว
    เรียกดู issue แล้ว, สร้าง issue 1 รายการแล้ว, อัปเดต issue แล้ว, เรียกดู pull request แล้ว
    สร้าง pull request 1 รายการแล้ว, อัปเดต pull request แล้ว, รีวิว pull request แล้ว, ผสาน pull request 1 รายการแล้ว
    เพิ่มความคิดเห็น 1 รายการแล้ว, ดูสถานะ CI แล้ว, เรียกดูที่เก็บโค้ดระยะไกลแล้ว, เรียกดูหน้าเอกสารแล้ว
    แก้ไขหน้าเอกสารแล้ว, อ่านข้อความแล้ว, ส่งข้อความ 1 รายการแล้ว, เรียกดูอีเมลแล้ว
    ส่งอีเมล 1 รายการแล้ว, รัน SQL แล้ว, ค้นดูเอกสารอ้างอิงแล้ว, ควบคุมแอปแล้ว
    พยายามเขียนลงใน b, พยายามย้าย a, พยายามลบ a ทิ้ง, พยายามรัน git switch, พยายามรัน git stash · ยกเลิก 5 รายการ
    พยายามเรียกดู issue, พยายามสร้าง issue 1 รายการ, พยายามอัปเดต issue, พยายามเรียกดู pull request · ยกเลิก 4 รายการ
    พยายามสร้าง pull request 1 รายการ, พยายามอัปเดต pull request, พยายามรีวิว pull request, พยายามผสาน pull request 1 รายการ · ยกเลิก 4 รายการ
    พยายามเพิ่มความคิดเห็น 1 รายการ, พยายามดูสถานะ CI, พยายามเรียกดูที่เก็บโค้ดระยะไกล, พยายามเรียกดูหน้าเอกสาร · ยกเลิก 4 รายการ
    พยายามแก้ไขหน้าเอกสาร, พยายามอ่านข้อความ, พยายามส่งข้อความ 1 รายการ, พยายามเรียกดูอีเมล · ยกเลิก 4 รายการ
    พยายามส่งอีเมล 1 รายการ, พยายามรัน SQL, พยายามค้นดูเอกสารอ้างอิง, พยายามควบคุมแอป · ยกเลิก 4 รายการ
    กำลังเขียนลงใน b, กำลังย้าย a, กำลังลบ a ทิ้ง, กำลังรัน git switch, กำลังรัน git stash…
    กำลังเรียกดู issue, กำลังสร้าง issue 1 รายการ, กำลังอัปเดต issue, กำลังเรียกดู pull request…
    กำลังสร้าง pull request 1 รายการ, กำลังอัปเดต pull request, กำลังรีวิว pull request, กำลังผสาน pull request 1 รายการ…
    กำลังเพิ่มความคิดเห็น 1 รายการ, กำลังดูสถานะ CI, กำลังเรียกดูที่เก็บโค้ดระยะไกล, กำลังเรียกดูหน้าเอกสาร…
    กำลังแก้ไขหน้าเอกสาร, กำลังอ่านข้อความ, กำลังส่งข้อความ 1 รายการ, กำลังเรียกดูอีเมล…
    กำลังส่งอีเมล 1 รายการ, กำลังรัน SQL, กำลังค้นดูเอกสารอ้างอิง, กำลังควบคุมแอป…
    สร้าง issue 2 รายการแล้ว, ผสาน pull request 3 รายการแล้ว, ส่งข้อความ 5 รายการแล้ว
    ลบ 3 ไฟล์ทิ้งแล้ว, ย้าย 2 ไฟล์แล้ว, เขียนลงในไฟล์แล้ว, ลบแบรนช์ x แล้ว, ลบการเปลี่ยนแปลงใน stash ทิ้งแล้ว, บังคับพุชการเปลี่ยนแปลงแล้ว
    อ่าน issue 42 แล้ว, ปิด issue 3 แล้ว, ปิด pull request 7 แล้ว, เพิ่มความคิดเห็น 2 รายการแล้ว, สร้างหน้าเอกสาร 5 หน้าแล้ว
  tr: |2
    b dosyasına yazıldı, a taşındı, a kaldırıldı, git switch çalıştırıldı, git stash çalıştırıldı
    Bazı issue’lara göz atıldı, bir issue açıldı, bazı issue’lar güncellendi, pull request’lere göz atıldı
    Bir pull request açıldı, bazı pull request’ler güncellendi, bazı pull request’ler incelendi, bir pull request birleştirildi
    Bir yorum eklendi, CI durumu kontrol edildi, uzak depoya göz atıldı, sayfalara göz atıldı
    Sayfalar düzenlendi, mesajlar okundu, bir mesaj gönderildi, e-postalara göz atıldı
    Bir e-posta gönderildi, SQL çalıştırıldı, dokümantasyona bakıldı, bir uygulamada işlem yapıldı
    b dosyasına yazılmak istendi, a taşınmak istendi, a kaldırılmak istendi, git switch çalıştırılmak istendi, git stash çalıştırılmak istendi · 5 iptal edildi
    Bazı issue’lara göz atılmak istendi, bir issue açılmak istendi, bazı issue’lar güncellenmek istendi, pull request’lere göz atılmak istendi · 4 iptal edildi
    Bir pull request açılmak istendi, bazı pull request’ler güncellenmek istendi, bazı pull request’ler incelenmek istendi, bir pull request birleştirilmek istendi · 4 iptal edildi
    Bir yorum eklenmek istendi, CI durumu kontrol edilmek istendi, uzak depoya göz atılmak istendi, sayfalara göz atılmak istendi · 4 iptal edildi
    Sayfalar düzenlenmek istendi, mesajlar okunmak istendi, bir mesaj gönderilmek istendi, e-postalara göz atılmak istendi · 4 iptal edildi
    Bir e-posta gönderilmek istendi, SQL çalıştırılmak istendi, dokümantasyona bakılmak istendi, bir uygulamada işlem yapılmak istendi · 4 iptal edildi
    b dosyasına yazılıyor, a taşınıyor, a kaldırılıyor, git switch çalıştırılıyor, git stash çalıştırılıyor…
    Bazı issue’lara göz atılıyor, bir issue açılıyor, bazı issue’lar güncelleniyor, pull request’lere göz atılıyor…
    Bir pull request açılıyor, bazı pull request’ler güncelleniyor, bazı pull request’ler inceleniyor, bir pull request birleştiriliyor…
    Bir yorum ekleniyor, CI durumu kontrol ediliyor, uzak depoya göz atılıyor, sayfalara göz atılıyor…
    Sayfalar düzenleniyor, mesajlar okunuyor, bir mesaj gönderiliyor, e-postalara göz atılıyor…
    Bir e-posta gönderiliyor, SQL çalıştırılıyor, dokümantasyona bakılıyor, bir uygulamada işlem yapılıyor…
    2 issue açıldı, 3 pull request birleştirildi, 5 mesaj gönderildi
    3 dosya kaldırıldı, 2 dosya taşındı, dosyalara yazıldı, x dalı silindi, stash’teki değişiklikler silindi, değişiklikler zorla gönderildi
    42 numaralı issue okundu, 3 numaralı issue kapatıldı, 7 numaralı pull request kapatıldı, 2 yorum eklendi, 5 sayfa oluşturuldu
  uk: |2
    Виконано запис у b, переміщено a, вилучено a, виконано git switch, виконано git stash
    Переглянуто тікети, створено тікет, оновлено тікети, переглянуто список пул-реквестів
    Створено пул-реквест, оновлено пул-реквести, проведено рев’ю пул-реквестів, виконано злиття пул-реквесту
    Додано коментар, переглянуто стан CI, переглянуто репозиторій на сервері, переглянуто сторінки
    Змінено сторінки, прочитано листування в чаті, надіслано повідомлення, переглянуто листи
    Надіслано лист, виконано SQL-код, переглянуто документацію, виконано дії в застосунку
    Спроба виконати запис у b, спроба перемістити a, спроба вилучити a, спроба виконати git switch, спроба виконати git stash · 5 скасувань
    Спроба переглянути тікети, спроба створити тікет, спроба оновити тікети, спроба переглянути список пул-реквестів · 4 скасування
    Спроба створити пул-реквест, спроба оновити пул-реквести, спроба провести рев’ю пул-реквестів, спроба виконати злиття пул-реквесту · 4 скасування
    Спроба додати коментар, спроба переглянути стан CI, спроба переглянути репозиторій на сервері, спроба переглянути сторінки · 4 скасування
    Спроба змінити сторінки, спроба прочитати листування в чаті, спроба надіслати повідомлення, спроба переглянути листи · 4 скасування
    Спроба надіслати лист, спроба виконати SQL-код, спроба переглянути документацію, спроба виконати дії в застосунку · 4 скасування
    Запис у b, переміщення a, вилучення a, виконання git switch, виконання git stash…
    Перегляд тікетів, створення тікета, оновлення тікетів, перегляд списку пул-реквестів…
    Створення пул-реквесту, оновлення пул-реквестів, рев’ю пул-реквестів, злиття пул-реквесту…
    Додавання коментаря, перегляд стану CI, перегляд репозиторію на сервері, перегляд сторінок…
    Редагування сторінок, читання листування в чаті, надсилання повідомлення, перегляд листів…
    Надсилання листа, виконання SQL-коду, перегляд документації, виконання дій у застосунку…
    Створено 2 тікети, виконано злиття 3 пул-реквестів, надіслано 5 повідомлень
    Вилучено 3 файли, переміщено 2 файли, виконано запис у файли, видалено гілку x, видалено зміни зі stash, примусово надіслано зміни
    Прочитано тікет 42, закрито тікет 3, закрито пул-реквест 7, додано 2 коментарі, створено 5 сторінок
  vi: |2
    Đã ghi vào b, đã di chuyển a, đã xóa bỏ a, đã chạy git switch, đã chạy git stash
    Đã tra cứu issue, đã mở 1 issue, đã cập nhật issue, đã tra cứu pull request
    Đã mở 1 pull request, đã cập nhật pull request, đã đánh giá pull request, đã hợp nhất 1 pull request
    Đã thêm 1 bình luận, đã xem trạng thái CI, đã xem kho mã từ xa, đã tra cứu các trang
    Đã sửa các trang, đã đọc tin nhắn, đã gửi 1 tin nhắn, đã tra cứu email
    Đã gửi 1 email, đã chạy SQL, đã tra cứu tài liệu kỹ thuật, đã điều khiển ứng dụng
    Đã cố ghi vào b, đã cố di chuyển a, đã cố xóa bỏ a, đã cố chạy git switch, đã cố chạy git stash · 5 mục đã hủy
    Đã cố tra cứu issue, đã cố mở 1 issue, đã cố cập nhật issue, đã cố tra cứu pull request · 4 mục đã hủy
    Đã cố mở 1 pull request, đã cố cập nhật pull request, đã cố đánh giá pull request, đã cố hợp nhất 1 pull request · 4 mục đã hủy
    Đã cố thêm 1 bình luận, đã cố xem trạng thái CI, đã cố xem kho mã từ xa, đã cố tra cứu các trang · 4 mục đã hủy
    Đã cố sửa các trang, đã cố đọc tin nhắn, đã cố gửi 1 tin nhắn, đã cố tra cứu email · 4 mục đã hủy
    Đã cố gửi 1 email, đã cố chạy SQL, đã cố tra cứu tài liệu kỹ thuật, đã cố điều khiển ứng dụng · 4 mục đã hủy
    Đang ghi vào b, đang di chuyển a, đang xóa bỏ a, đang chạy git switch, đang chạy git stash…
    Đang tra cứu issue, đang mở 1 issue, đang cập nhật issue, đang tra cứu pull request…
    Đang mở 1 pull request, đang cập nhật pull request, đang đánh giá pull request, đang hợp nhất 1 pull request…
    Đang thêm 1 bình luận, đang xem trạng thái CI, đang xem kho mã từ xa, đang tra cứu các trang…
    Đang sửa các trang, đang đọc tin nhắn, đang gửi 1 tin nhắn, đang tra cứu email…
    Đang gửi 1 email, đang chạy SQL, đang tra cứu tài liệu kỹ thuật, đang điều khiển ứng dụng…
    Đã mở 2 issue, đã hợp nhất 3 pull request, đã gửi 5 tin nhắn
    Đã xóa bỏ 3 tệp, đã di chuyển 2 tệp, đã ghi vào tệp, đã xóa nhánh x, đã xóa bỏ thay đổi đã lưu trong stash, đã force push thay đổi
    Đã đọc issue 42, đã đóng issue 3, đã đóng pull request 7, đã thêm 2 bình luận, đã tạo 5 trang
  zh: |2
    写入了 b，移动了 a，移除了 a，运行了 git switch，运行了 git stash
    浏览了议题，创建了 1 个议题，更新了议题，浏览了拉取请求
    创建了 1 个拉取请求，更新了拉取请求，审查了拉取请求，合并了 1 个拉取请求
    发表了 1 条评论，查看了 CI 状态，浏览了远程仓库，查阅了页面
    编辑了页面，查看了消息，发送了 1 条消息，浏览了邮件
    发送了 1 封邮件，执行了 SQL，查看了文档，操作了应用
    尝试写入 b，尝试移动 a，尝试移除 a，尝试运行 git switch，尝试运行 git stash · 5 个已取消
    尝试浏览议题，尝试创建 1 个议题，尝试更新议题，尝试浏览拉取请求 · 4 个已取消
    尝试创建 1 个拉取请求，尝试更新拉取请求，尝试审查拉取请求，尝试合并 1 个拉取请求 · 4 个已取消
    尝试发表 1 条评论，尝试查看 CI 状态，尝试浏览远程仓库，尝试查阅页面 · 4 个已取消
    尝试编辑页面，尝试查看消息，尝试发送 1 条消息，尝试浏览邮件 · 4 个已取消
    尝试发送 1 封邮件，尝试执行 SQL，尝试查看文档，尝试操作应用 · 4 个已取消
    正在写入 b，正在移动 a，正在移除 a，正在运行 git switch，正在运行 git stash…
    正在浏览议题，正在创建 1 个议题，正在更新议题，正在浏览拉取请求…
    正在创建 1 个拉取请求，正在更新拉取请求，正在审查拉取请求，正在合并 1 个拉取请求…
    正在发表 1 条评论，正在查看 CI 状态，正在浏览远程仓库，正在查阅页面…
    正在编辑页面，正在查看消息，正在发送 1 条消息，正在浏览邮件…
    正在发送 1 封邮件，正在执行 SQL，正在查看文档，正在操作应用…
    创建了 2 个议题，合并了 3 个拉取请求，发送了 5 条消息
    移除了 3 个文件，移动了 2 个文件，写入了文件，删除了分支 x，丢弃了 stash 中的改动，强制推送了改动
    查看了议题 42，关闭了议题 3，关闭了拉取请求 7，发表了 2 条评论，创建了 5 个页面
  zh-Hant: |2
    寫入了 b，移動了 a，移除了 a，執行了 git switch，執行了 git stash
    瀏覽了議題，建立了 1 個議題，更新了議題，瀏覽了提取請求
    建立了 1 個提取請求，更新了提取請求，審查了提取請求，合併了 1 個提取請求
    新增了 1 則留言，查看了 CI 狀態，瀏覽了遠端儲存庫，查閱了頁面
    編輯了頁面，查看了訊息，傳送了 1 則訊息，瀏覽了郵件
    傳送了 1 封郵件，執行了 SQL，查看了說明文件，操作了應用程式
    嘗試寫入 b，嘗試移動 a，嘗試移除 a，嘗試執行 git switch，嘗試執行 git stash · 5 個已取消
    嘗試瀏覽議題，嘗試建立 1 個議題，嘗試更新議題，嘗試瀏覽提取請求 · 4 個已取消
    嘗試建立 1 個提取請求，嘗試更新提取請求，嘗試審查提取請求，嘗試合併 1 個提取請求 · 4 個已取消
    嘗試新增 1 則留言，嘗試查看 CI 狀態，嘗試瀏覽遠端儲存庫，嘗試查閱頁面 · 4 個已取消
    嘗試編輯頁面，嘗試查看訊息，嘗試傳送 1 則訊息，嘗試瀏覽郵件 · 4 個已取消
    嘗試傳送 1 封郵件，嘗試執行 SQL，嘗試查看說明文件，嘗試操作應用程式 · 4 個已取消
    正在寫入 b，正在移動 a，正在移除 a，正在執行 git switch，正在執行 git stash…
    正在瀏覽議題，正在建立 1 個議題，正在更新議題，正在瀏覽提取請求…
    正在建立 1 個提取請求，正在更新提取請求，正在審查提取請求，正在合併 1 個提取請求…
    正在新增 1 則留言，正在查看 CI 狀態，正在瀏覽遠端儲存庫，正在查閱頁面…
    正在編輯頁面，正在查看訊息，正在傳送 1 則訊息，正在瀏覽郵件…
    正在傳送 1 封郵件，正在執行 SQL，正在查看說明文件，正在操作應用程式…
    建立了 2 個議題，合併了 3 個提取請求，傳送了 5 則訊息
    移除了 3 個檔案，移動了 2 個檔案，寫入了檔案，刪除了分支 x，捨棄了 stash 中的變更，強制推送了變更
    查看了議題 42，關閉了議題 3，關閉了提取請求 7，新增了 2 則留言，建立了 5 個頁面
