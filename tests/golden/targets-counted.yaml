# Commands and workplace calls about several things: done, refused and running.
style: precise
turns:
  - blocks:
      - {type: tool, tool: bash, input: {command: "tee a.txt b.txt"}}
      - {type: tool, tool: bash, input: {command: "mv c.txt d.txt old/"}}
      - {type: tool, tool: bash, input: {command: "rm e.txt f.txt"}}
      - {type: tool, tool: bash, input: {command: "git branch -D a b"}}
      - {type: tool, tool: bash, input: {command: "git fetch"}}
      - {type: tool, tool: bash, input: {command: "git rebase main"}}
  - blocks:
      - {type: tool, tool: get_issue, input: {issue_number: 1}}
      - {type: tool, tool: get_issue, input: {issue_number: 2}}
      - {type: tool, tool: update_issue, input: {issue_number: 1}}
      - {type: tool, tool: update_issue, input: {issue_number: 2}}
      - {type: tool, tool: update_issue, input: {issue_number: 3, state: "closed"}}
      - {type: tool, tool: update_issue, input: {issue_number: 4, state: "closed"}}
      - {type: tool, tool: read_email, input: {messageId: "a"}}
      - {type: tool, tool: read_email, input: {messageId: "b"}}
  - blocks:
      - {type: tool, tool: get_pull_request, input: {pullNumber: 1}}
      - {type: tool, tool: get_pull_request, input: {pullNumber: 2}}
      - {type: tool, tool: update_pull_request, input: {pullNumber: 1}}
      - {type: tool, tool: update_pull_request, input: {pullNumber: 2}}
      - {type: tool, tool: update_pull_request, input: {pullNumber: 3, state: "closed"}}
      - {type: tool, tool: update_pull_request, input: {pullNumber: 4, state: "closed"}}
      - {type: tool, tool: submit_pending_pull_request_review, input: {pullNumber: 1}}
      - {type: tool, tool: submit_pending_pull_request_review, input: {pullNumber: 2}}
  - blocks:
      - {type: tool, tool: notion-fetch, input: {id: "a"}}
      - {type: tool, tool: notion-fetch, input: {id: "b"}}
      - {type: tool, tool: notion-update-page, input: {page_id: "a"}}
      - {type: tool, tool: notion-update-page, input: {page_id: "b"}}
  - blocks:
      - {type: tool, tool: bash, input: {command: "tee a.txt b.txt"}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: "mv c.txt d.txt old/"}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: "rm e.txt f.txt"}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: "git branch -D a b"}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: "git fetch"}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: "git rebase main"}, outcome: cancelled}
  - blocks:
      - {type: tool, tool: get_issue, input: {issue_number: 1}, outcome: cancelled}
      - {type: tool, tool: get_issue, input: {issue_number: 2}, outcome: cancelled}
      - {type: tool, tool: update_issue, input: {issue_number: 1}, outcome: cancelled}
      - {type: tool, tool: update_issue, input: {issue_number: 2}, outcome: cancelled}
      - {type: tool, tool: update_issue, input: {issue_number: 3, state: "closed"}, outcome: cancelled}
      - {type: tool, tool: update_issue, input: {issue_number: 4, state: "closed"}, outcome: cancelled}
      - {type: tool, tool: read_email, input: {messageId: "a"}, outcome: cancelled}
      - {type: tool, tool: read_email, input: {messageId: "b"}, outcome: cancelled}
  - blocks:
      - {type: tool, tool: get_pull_request, input: {pullNumber: 1}, outcome: cancelled}
      - {type: tool, tool: get_pull_request, input: {pullNumber: 2}, outcome: cancelled}
      - {type: tool, tool: update_pull_request, input: {pullNumber: 1}, outcome: cancelled}
      - {type: tool, tool: update_pull_request, input: {pullNumber: 2}, outcome: cancelled}
      - {type: tool, tool: update_pull_request, input: {pullNumber: 3, state: "closed"}, outcome: cancelled}
      - {type: tool, tool: update_pull_request, input: {pullNumber: 4, state: "closed"}, outcome: cancelled}
      - {type: tool, tool: submit_pending_pull_request_review, input: {pullNumber: 1}, outcome: cancelled}
      - {type: tool, tool: submit_pending_pull_request_review, input: {pullNumber: 2}, outcome: cancelled}
  - blocks:
      - {type: tool, tool: notion-fetch, input: {id: "a"}, outcome: cancelled}
      - {type: tool, tool: notion-fetch, input: {id: "b"}, outcome: cancelled}
      - {type: tool, tool: notion-update-page, input: {page_id: "a"}, outcome: cancelled}
      - {type: tool, tool: notion-update-page, input: {page_id: "b"}, outcome: cancelled}
  - active: true
    blocks:
      - {type: tool, tool: bash, input: {command: "tee a.txt b.txt"}, outcome: running}
      - {type: tool, tool: bash, input: {command: "mv c.txt d.txt old/"}, outcome: running}
      - {type: tool, tool: bash, input: {command: "rm e.txt f.txt"}, outcome: running}
      - {type: tool, tool: bash, input: {command: "git branch -D a b"}, outcome: running}
      - {type: tool, tool: bash, input: {command: "git fetch"}, outcome: running}
      - {type: tool, tool: bash, input: {command: "git rebase main"}, outcome: running}
  - active: true
    blocks:
      - {type: tool, tool: get_issue, input: {issue_number: 1}, outcome: running}
      - {type: tool, tool: get_issue, input: {issue_number: 2}, outcome: running}
      - {type: tool, tool: update_issue, input: {issue_number: 1}, outcome: running}
      - {type: tool, tool: update_issue, input: {issue_number: 2}, outcome: running}
      - {type: tool, tool: update_issue, input: {issue_number: 3, state: "closed"}, outcome: running}
      - {type: tool, tool: update_issue, input: {issue_number: 4, state: "closed"}, outcome: running}
      - {type: tool, tool: read_email, input: {messageId: "a"}, outcome: running}
      - {type: tool, tool: read_email, input: {messageId: "b"}, outcome: running}
  - active: true
    blocks:
      - {type: tool, tool: get_pull_request, input: {pullNumber: 1}, outcome: running}
      - {type: tool, tool: get_pull_request, input: {pullNumber: 2}, outcome: running}
      - {type: tool, tool: update_pull_request, input: {pullNumber: 1}, outcome: running}
      - {type: tool, tool: update_pull_request, input: {pullNumber: 2}, outcome: running}
      - {type: tool, tool: update_pull_request, input: {pullNumber: 3, state: "closed"}, outcome: running}
      - {type: tool, tool: update_pull_request, input: {pullNumber: 4, state: "closed"}, outcome: running}
      - {type: tool, tool: submit_pending_pull_request_review, input: {pullNumber: 1}, outcome: running}
      - {type: tool, tool: submit_pending_pull_request_review, input: {pullNumber: 2}, outcome: running}
  - active: true
    blocks:
      - {type: tool, tool: notion-fetch, input: {id: "a"}, outcome: running}
      - {type: tool, tool: notion-fetch, input: {id: "b"}, outcome: running}
      - {type: tool, tool: notion-update-page, input: {page_id: "a"}, outcome: running}
      - {type: tool, tool: notion-update-page, input: {page_id: "b"}, outcome: running}
text:
  ar: |2
    كتب في ملفين، نقَل ملفين، أزال ملفين، حذَف فرعين، نفّذ أمرين على الفروع
    قرأ تذكرتين، حدّث تذكرتين، أغلق تذكرتين، قرأ رسالتَي بريد إلكتروني
    قرأ طلبَي سحب، حدّث طلبَي سحب، أغلق طلبَي سحب، راجع طلبَي سحب
    قرأ صفحتين، عدّل صفحتين
    حاول الكتابة في ملفين، حاول نقل ملفين، حاول إزالة ملفين، حاول حذف فرعين، حاول تنفيذ أمرين على الفروع · أُلغي 6
    حاول قراءة تذكرتين، حاول تحديث تذكرتين، حاول إغلاق تذكرتين، حاول قراءة رسالتَي بريد إلكتروني · أُلغي 8
    حاول قراءة طلبَي سحب، حاول تحديث طلبَي سحب، حاول إغلاق طلبَي سحب، حاول مراجعة طلبَي سحب · أُلغي 8
    حاول قراءة صفحتين، حاول تعديل صفحتين · أُلغي 4
    يكتب في ملفين، ينقل ملفين، يزيل ملفين، يحذف فرعين، ينفّذ أمرين على الفروع…
    يقرأ تذكرتين، يحدّث تذكرتين، يغلق تذكرتين، يقرأ رسالتَي بريد إلكتروني…
    يقرأ طلبَي سحب، يحدّث طلبَي سحب، يغلق طلبَي سحب، يراجع طلبَي سحب…
    يقرأ صفحتين، يعدّل صفحتين…
  bg: |2
    Записа в 2 файла, премести 2 файла, премахна 2 файла, изтри 2 клона, изпълни 2 операции с клонове
    Прочете 2 тикета, обнови 2 тикета, затвори 2 тикета, прочете 2 имейла
    Прочете 2 заявки за сливане, обнови 2 заявки за сливане, затвори 2 заявки за сливане, направи рецензия на 2 заявки за сливане
    Прочете 2 страници, редактира 2 страници
    Опита да запише в 2 файла, опита да премести 2 файла, опита да премахне 2 файла, опита да изтрие 2 клона, опита да изпълни 2 операции с клонове · 6 отмени
    Опита да прочете 2 тикета, опита да обнови 2 тикета, опита да затвори 2 тикета, опита да прочете 2 имейла · 8 отмени
    Опита да прочете 2 заявки за сливане, опита да обнови 2 заявки за сливане, опита да затвори 2 заявки за сливане, опита да направи рецензия на 2 заявки за сливане · 8 отмени
    Опита да прочете 2 страници, опита да редактира 2 страници · 4 отмени
    Записва в 2 файла, премества 2 файла, премахва 2 файла, изтрива 2 клона, изпълнява 2 операции с клонове…
    Чете 2 тикета, обновява 2 тикета, затваря 2 тикета, чете 2 имейла…
    Чете 2 заявки за сливане, обновява 2 заявки за сливане, затваря 2 заявки за сливане, прави рецензия на 2 заявки за сливане…
    Чете 2 страници, в момента редактира 2 страници…
  ca: |2
    Ha escrit en 2 fitxers, ha mogut 2 fitxers, ha esborrat 2 fitxers, ha suprimit 2 branques, ha executat 2 ordres de gestió de branques
    Ha llegit 2 incidències, ha actualitzat 2 incidències, ha tancat 2 incidències, ha llegit 2 correus
    Ha llegit 2 pull requests, ha actualitzat 2 pull requests, ha tancat 2 pull requests, ha revisat 2 pull requests
    Ha llegit 2 pàgines, ha editat 2 pàgines
    Ha intentat escriure en 2 fitxers, ha intentat moure 2 fitxers, ha intentat esborrar 2 fitxers, ha intentat suprimir 2 branques, ha intentat executar 2 ordres de gestió de branques · 6 cancel·lacions
    Ha intentat llegir 2 incidències, ha intentat actualitzar 2 incidències, ha intentat tancar 2 incidències, ha intentat llegir 2 correus · 8 cancel·lacions
    Ha intentat llegir 2 pull requests, ha intentat actualitzar 2 pull requests, ha intentat tancar 2 pull requests, ha intentat revisar 2 pull requests · 8 cancel·lacions
    Ha intentat llegir 2 pàgines, ha intentat editar 2 pàgines · 4 cancel·lacions
    Escrivint en 2 fitxers, movent 2 fitxers, esborrant 2 fitxers, suprimint 2 branques, executant 2 ordres de gestió de branques…
    Llegint 2 incidències, actualitzant 2 incidències, tancant 2 incidències, llegint 2 correus…
    Llegint 2 pull requests, actualitzant 2 pull requests, tancant 2 pull requests, revisant 2 pull requests…
    Llegint 2 pàgines, editant 2 pàgines…
  cs: |2
    Zapsáno do 2 souborů, přesunuty 2 soubory, odstraněny 2 soubory, smazány 2 větve, provedeny 2 operace s větvemi
    Přečteny 2 tikety, aktualizovány 2 tikety, uzavřeny 2 tikety, přečteny 2 e-maily
    Přečteny 2 pull requesty, aktualizovány 2 pull requesty, uzavřeny 2 pull requesty, zrevidovány 2 pull requesty
    Přečteny 2 stránky, upraveny 2 stránky
    Pokus zapsat do 2 souborů, pokus přesunout 2 soubory, pokus odstranit 2 soubory, pokus smazat 2 větve, pokus provést 2 operace s větvemi · 6 zrušení
    Pokus přečíst 2 tikety, pokus aktualizovat 2 tikety, pokus uzavřít 2 tikety, pokus přečíst 2 e-maily · 8 zrušení
    Pokus přečíst 2 pull requesty, pokus aktualizovat 2 pull requesty, pokus uzavřít 2 pull requesty, pokus zrevidovat 2 pull requesty · 8 zrušení
    Pokus přečíst 2 stránky, pokus upravit 2 stránky · 4 zrušení
    Zápis do 2 souborů, přesouvání 2 souborů, odstraňování 2 souborů, mazání 2 větví, provádění 2 operací s větvemi…
    Čtení 2 tiketů, aktualizace 2 tiketů, uzavírání 2 tiketů, čtení 2 e-mailů…
    Čtení 2 pull requestů, aktualizace 2 pull requestů, uzavírání 2 pull requestů, revize 2 pull requestů…
    Čtení 2 stránek, úprava 2 stránek…
  de: |2
    In 2 Dateien geschrieben, 2 Dateien verschoben, 2 Dateien entfernt, 2 Branches gelöscht, 2 Branch-Befehle ausgeführt
    2 Issues gelesen, 2 Issues aktualisiert, 2 Issues geschlossen, 2 E-Mails gelesen
    2 Pull Requests gelesen, 2 Pull Requests aktualisiert, 2 Pull Requests geschlossen, 2 Pull Requests geprüft
    2 Seiten gelesen, 2 Seiten bearbeitet
    Versucht: in 2 Dateien schreiben, versucht: 2 Dateien verschieben, versucht: 2 Dateien entfernen, versucht: 2 Branches löschen, versucht: 2 Branch-Befehle ausführen · 6 abgebrochen
    Versucht: 2 Issues lesen, versucht: 2 Issues aktualisieren, versucht: 2 Issues schließen, versucht: 2 E-Mails lesen · 8 abgebrochen
    Versucht: 2 Pull Requests lesen, versucht: 2 Pull Requests aktualisieren, versucht: 2 Pull Requests schließen, versucht: 2 Pull Requests prüfen · 8 abgebrochen
    Versucht: 2 Seiten lesen, versucht: 2 Seiten bearbeiten · 4 abgebrochen
    In 2 Dateien wird geschrieben, 2 Dateien werden verschoben, 2 Dateien werden entfernt, 2 Branches werden gelöscht, 2 Branch-Befehle werden ausgeführt…
    2 Issues werden gelesen, 2 Issues werden aktualisiert, 2 Issues werden geschlossen, 2 E-Mails werden gelesen…
    2 Pull Requests werden gelesen, 2 Pull Requests werden aktualisiert, 2 Pull Requests werden geschlossen, 2 Pull Requests werden geprüft…
    2 Seiten werden gelesen, 2 Seiten werden bearbeitet…
  el: |2
    Έγραψε σε 2 αρχεία, μετακίνησε 2 αρχεία, έσβησε 2 αρχεία, διέγραψε 2 κλάδους, εκτέλεσε 2 εντολές διαχείρισης κλάδων
    Διάβασε 2 ζητήματα, ενημέρωσε 2 ζητήματα, έκλεισε 2 ζητήματα, διάβασε 2 email
    Διάβασε 2 pull request, ενημέρωσε 2 pull request, έκλεισε 2 pull request, αξιολόγησε 2 pull request
    Διάβασε 2 σελίδες, επεξεργάστηκε 2 σελίδες
    Προσπάθησε να γράψει σε 2 αρχεία, προσπάθησε να μετακινήσει 2 αρχεία, προσπάθησε να σβήσει 2 αρχεία, προσπάθησε να διαγράψει 2 κλάδους, προσπάθησε να εκτελέσει 2 εντολές διαχείρισης κλάδων · 6 ακυρώσεις
    Προσπάθησε να διαβάσει 2 ζητήματα, προσπάθησε να ενημερώσει 2 ζητήματα, προσπάθησε να κλείσει 2 ζητήματα, προσπάθησε να διαβάσει 2 email · 8 ακυρώσεις
    Προσπάθησε να διαβάσει 2 pull request, προσπάθησε να ενημερώσει 2 pull request, προσπάθησε να κλείσει 2 pull request, προσπάθησε να αξιολογήσει 2 pull request · 8 ακυρώσεις
    Προσπάθησε να διαβάσει 2 σελίδες, προσπάθησε να επεξεργαστεί 2 σελίδες · 4 ακυρώσεις
    Γράφει σε 2 αρχεία, μετακινεί 2 αρχεία, σβήνει 2 αρχεία, διαγράφει 2 κλάδους, εκτελεί 2 εντολές διαχείρισης κλάδων…
    Διαβάζει 2 ζητήματα, ενημερώνει 2 ζητήματα, κλείνει 2 ζητήματα, διαβάζει 2 email…
    Διαβάζει 2 pull request, ενημερώνει 2 pull request, κλείνει 2 pull request, αξιολογεί 2 pull request…
    Διαβάζει 2 σελίδες, επεξεργάζεται 2 σελίδες…
  en: |2
    Wrote to 2 files, moved 2 files, removed 2 files, deleted 2 branches, ran 2 branch commands
    Read 2 issues, updated 2 issues, closed 2 issues, read 2 emails
    Read 2 pull requests, updated 2 pull requests, closed 2 pull requests, reviewed 2 pull requests
    Read 2 pages, edited 2 pages
    Tried to write to 2 files, tried to move 2 files, tried to remove 2 files, tried to delete 2 branches, tried to run 2 branch commands · 6 cancelled
    Tried to read 2 issues, tried to update 2 issues, tried to close 2 issues, tried to read 2 emails · 8 cancelled
    Tried to read 2 pull requests, tried to update 2 pull requests, tried to close 2 pull requests, tried to review 2 pull requests · 8 cancelled
    Tried to read 2 pages, tried to edit 2 pages · 4 cancelled
    Writing to 2 files, moving 2 files, removing 2 files, deleting 2 branches, running 2 branch commands…
    Reading 2 issues, updating 2 issues, closing 2 issues, reading 2 emails…
    Reading 2 pull requests, updating 2 pull requests, closing 2 pull requests, reviewing 2 pull requests…
    Reading 2 pages, editing 2 pages…
  es: |2
    Escribió en 2 archivos, movió 2 archivos, borró 2 archivos, eliminó 2 ramas, ejecutó 2 comandos de gestión de ramas
    Leyó 2 incidencias, actualizó 2 incidencias, cerró 2 incidencias, leyó 2 correos
    Leyó 2 pull requests, actualizó 2 pull requests, cerró 2 pull requests, revisó 2 pull requests
    Leyó 2 páginas, editó 2 páginas
    Intentó escribir en 2 archivos, intentó mover 2 archivos, intentó borrar 2 archivos, intentó eliminar 2 ramas, intentó ejecutar 2 comandos de gestión de ramas · 6 cancelaciones
    Intentó leer 2 incidencias, intentó actualizar 2 incidencias, intentó cerrar 2 incidencias, intentó leer 2 correos · 8 cancelaciones
    Intentó leer 2 pull requests, intentó actualizar 2 pull requests, intentó cerrar 2 pull requests, intentó revisar 2 pull requests · 8 cancelaciones
    Intentó leer 2 páginas, intentó editar 2 páginas · 4 cancelaciones
    Escribiendo en 2 archivos, moviendo 2 archivos, borrando 2 archivos, eliminando 2 ramas, ejecutando 2 comandos de gestión de ramas…
    Leyendo 2 incidencias, actualizando 2 incidencias, cerrando 2 incidencias, leyendo 2 correos…
    Leyendo 2 pull requests, actualizando 2 pull requests, cerrando 2 pull requests, revisando 2 pull requests…
    Leyendo 2 páginas, editando 2 páginas…
  fa: |2
    در ۲ فایل نوشته شد، ۲ فایل جابه‌جا شد، ۲ فایل پاک شد، ۲ شاخه حذف شد، ۲ فرمان مربوط به شاخه‌ها اجرا شد
    ۲ تیکت خوانده شد، ۲ تیکت به‌روزرسانی شد، ۲ تیکت بسته شد، ۲ ایمیل خوانده شد
    ۲ پول‌ریکوئست خوانده شد، ۲ پول‌ریکوئست به‌روزرسانی شد، ۲ پول‌ریکوئست بسته شد، ۲ پول‌ریکوئست بازبینی شد
    ۲ صفحه خوانده شد، ۲ صفحه ویرایش شد
    تلاش برای نوشتن در ۲ فایل، تلاش برای جابه‌جایی ۲ فایل، تلاش برای پاک کردن ۲ فایل، تلاش برای حذف ۲ شاخه، تلاش برای اجرای ۲ فرمان مربوط به شاخه‌ها · ۶ لغوشده
    تلاش برای خواندن ۲ تیکت، تلاش برای به‌روزرسانی ۲ تیکت، تلاش برای بستن ۲ تیکت، تلاش برای خواندن ۲ ایمیل · ۸ لغوشده
    تلاش برای خواندن ۲ پول‌ریکوئست، تلاش برای به‌روزرسانی ۲ پول‌ریکوئست، تلاش برای بستن ۲ پول‌ریکوئست، تلاش برای بازبینی ۲ پول‌ریکوئست · ۸ لغوشده
    تلاش برای خواندن ۲ صفحه، تلاش برای ویرایش ۲ صفحه · ۴ لغوشده
    در حال نوشتن در ۲ فایل، در حال جابه‌جایی ۲ فایل، در حال پاک کردن ۲ فایل، در حال حذف ۲ شاخه، در حال اجرای ۲ فرمان مربوط به شاخه‌ها…
    در حال خواندن ۲ تیکت، در حال به‌روزرسانی ۲ تیکت، در حال بستن ۲ تیکت، در حال خواندن ۲ ایمیل…
    در حال خواندن ۲ پول‌ریکوئست، در حال به‌روزرسانی ۲ پول‌ریکوئست، در حال بستن ۲ پول‌ریکوئست، در حال بازبینی ۲ پول‌ریکوئست…
    در حال خواندن ۲ صفحه، در حال ویرایش ۲ صفحه…
  fr: |2
    A écrit dans 2 fichiers, a déplacé 2 fichiers, a effacé 2 fichiers, a supprimé 2 branches, a exécuté 2 commandes de gestion des branches
    A lu 2 tickets, a mis à jour 2 tickets, a fermé 2 tickets, a lu 2 e-mails
    A lu 2 pull requests, a mis à jour 2 pull requests, a fermé 2 pull requests, a fait la revue de 2 pull requests
    A lu 2 pages, a modifié 2 pages
    A tenté d’écrire dans 2 fichiers, a tenté de déplacer 2 fichiers, a tenté d’effacer 2 fichiers, a tenté de supprimer 2 branches, a tenté d’exécuter 2 commandes de gestion des branches · 6 annulations
    A tenté de lire 2 tickets, a tenté de mettre à jour 2 tickets, a tenté de fermer 2 tickets, a tenté de lire 2 e-mails · 8 annulations
    A tenté de lire 2 pull requests, a tenté de mettre à jour 2 pull requests, a tenté de fermer 2 pull requests, a tenté de faire la revue de 2 pull requests · 8 annulations
    A tenté de lire 2 pages, a tenté de modifier 2 pages · 4 annulations
    Écriture dans 2 fichiers, déplacement de 2 fichiers, effacement de 2 fichiers, suppression de 2 branches, exécution de 2 commandes de gestion des branches…
    Lecture de 2 tickets, mise à jour de 2 tickets, fermeture de 2 tickets, lecture de 2 e-mails…
    Lecture de 2 pull requests, mise à jour de 2 pull requests, fermeture de 2 pull requests, revue de 2 pull requests…
    Lecture de 2 pages, modification de 2 pages…
  he: |2
    כתב לשני קבצים, העביר שני קבצים, הסיר שני קבצים, מחק שני ענפים, הריץ שתי פקודות על ענפים
    קרא שני כרטיסים, עדכן שני כרטיסים, סגר שני כרטיסים, קרא שתי הודעות דוא״ל
    קרא שתי בקשות משיכה, עדכן שתי בקשות משיכה, סגר שתי בקשות משיכה, סקר שתי בקשות משיכה
    קרא שני דפים, ערך שני דפים
    ניסה לכתוב לשני קבצים, ניסה להעביר שני קבצים, ניסה להסיר שני קבצים, ניסה למחוק שני ענפים, ניסה להריץ שתי פקודות על ענפים · 6 ביטולים
    ניסה לקרוא שני כרטיסים, ניסה לעדכן שני כרטיסים, ניסה לסגור שני כרטיסים, ניסה לקרוא שתי הודעות דוא״ל · 8 ביטולים
    ניסה לקרוא שתי בקשות משיכה, ניסה לעדכן שתי בקשות משיכה, ניסה לסגור שתי בקשות משיכה, ניסה לסקור שתי בקשות משיכה · 8 ביטולים
    ניסה לקרוא שני דפים, ניסה לערוך שני דפים · 4 ביטולים
    כותב לשני קבצים, מעביר שני קבצים, מסיר שני קבצים, מוחק שני ענפים, מריץ שתי פקודות על ענפים…
    קורא שני כרטיסים, מעדכן שני כרטיסים, סוגר שני כרטיסים, קורא שתי הודעות דוא״ל…
    קורא שתי בקשות משיכה, מעדכן שתי בקשות משיכה, סוגר שתי בקשות משיכה, סוקר שתי בקשות משיכה…
    קורא שני דפים, עורך שני דפים…
  hi: |2
    2 फ़ाइलों में लिखा, 2 फ़ाइलें मूव कीं, 2 फ़ाइलें हटाईं, 2 ब्रांचें मिटाईं, 2 ब्रांच कमांड चलाईं
    2 इश्यू पढ़े, 2 इश्यू अपडेट किए, 2 इश्यू बंद किए, 2 ईमेल पढ़े
    2 पुल रिक्वेस्ट पढ़ीं, 2 पुल रिक्वेस्ट अपडेट कीं, 2 पुल रिक्वेस्ट बंद कीं, 2 पुल रिक्वेस्ट रिव्यू कीं
    2 पेज पढ़े, 2 पेज संपादित किए
    2 फ़ाइलों में लिखने की कोशिश की, 2 फ़ाइलें मूव करने की कोशिश की, 2 फ़ाइलें हटाने की कोशिश की, 2 ब्रांचें मिटाने की कोशिश की, 2 ब्रांच कमांड चलाने की कोशिश की · 6 रद्द
    2 इश्यू पढ़ने की कोशिश की, 2 इश्यू अपडेट करने की कोशिश की, 2 इश्यू बंद करने की कोशिश की, 2 ईमेल पढ़ने की कोशिश की · 8 रद्द
    2 पुल रिक्वेस्ट पढ़ने की कोशिश की, 2 पुल रिक्वेस्ट अपडेट करने की कोशिश की, 2 पुल रिक्वेस्ट बंद करने की कोशिश की, 2 पुल रिक्वेस्ट रिव्यू करने की कोशिश की · 8 रद्द
    2 पेज पढ़ने की कोशिश की, 2 पेज संपादित करने की कोशिश की · 4 रद्द
    2 फ़ाइलों में लिख रहा है, 2 फ़ाइलें मूव कर रहा है, 2 फ़ाइलें हटा रहा है, 2 ब्रांचें मिटा रहा है, 2 ब्रांच कमांड चला रहा है…
    2 इश्यू पढ़ रहा है, 2 इश्यू अपडेट कर रहा है, 2 इश्यू बंद कर रहा है, 2 ईमेल पढ़ रहा है…
    2 पुल रिक्वेस्ट पढ़ रहा है, 2 पुल रिक्वेस्ट अपडेट कर रहा है, 2 पुल रिक्वेस्ट बंद कर रहा है, 2 पुल रिक्वेस्ट रिव्यू कर रहा है…
    2 पेज पढ़ रहा है, 2 पेज संपादित कर रहा है…
  hu: |2
    Írás történt 2 fájlba, 2 fájl áthelyezve, 2 fájl eltávolítva, 2 ág törölve, 2 ágkezelő parancs lefuttatva
    2 hibajegy elolvasva, 2 hibajegy frissítve, 2 hibajegy lezárva, 2 e-mail elolvasva
    2 pull request elolvasva, 2 pull request frissítve, 2 pull request lezárva, 2 pull request véleményezve
    2 oldal elolvasva, 2 oldal szerkesztve
    Kísérlet 2 fájlba való írásra, kísérlet 2 fájl áthelyezésére, kísérlet 2 fájl eltávolítására, kísérlet 2 ág törlésére, kísérlet 2 ágkezelő parancs futtatására · 6 megszakítva
    Kísérlet 2 hibajegy elolvasására, kísérlet 2 hibajegy frissítésére, kísérlet 2 hibajegy lezárására, kísérlet 2 e-mail elolvasására · 8 megszakítva
    Kísérlet 2 pull request elolvasására, kísérlet 2 pull request frissítésére, kísérlet 2 pull request lezárására, kísérlet 2 pull request véleményezésére · 8 megszakítva
    Kísérlet 2 oldal elolvasására, kísérlet 2 oldal szerkesztésére · 4 megszakítva
    Írás 2 fájlba, 2 fájl áthelyezése, 2 fájl eltávolítása, 2 ág törlése, 2 ágkezelő parancs futtatása…
    2 hibajegy olvasása, 2 hibajegy frissítése, 2 hibajegy lezárása, 2 e-mail olvasása…
    2 pull request olvasása, 2 pull request frissítése, 2 pull request lezárása, 2 pull request véleményezése…
    2 oldal olvasása, 2 oldal szerkesztése…
  id: |2
    Telah menulis ke 2 file, telah memindahkan 2 file, telah membuang 2 file, telah menghapus 2 cabang, telah menjalankan 2 perintah terkait cabang
    Telah membaca 2 issue, telah memperbarui 2 issue, telah menutup 2 issue, telah membaca 2 email
    Telah membaca 2 pull request, telah memperbarui 2 pull request, telah menutup 2 pull request, telah meninjau 2 pull request
    Telah membaca 2 halaman, telah mengedit 2 halaman
    Telah mencoba menulis ke 2 file, telah mencoba memindahkan 2 file, telah mencoba membuang 2 file, telah mencoba menghapus 2 cabang, telah mencoba menjalankan 2 perintah terkait cabang · 6 dibatalkan
    Telah mencoba membaca 2 issue, telah mencoba memperbarui 2 issue, telah mencoba menutup 2 issue, telah mencoba membaca 2 email · 8 dibatalkan
    Telah mencoba membaca 2 pull request, telah mencoba memperbarui 2 pull request, telah mencoba menutup 2 pull request, telah mencoba meninjau 2 pull request · 8 dibatalkan
    Telah mencoba membaca 2 halaman, telah mencoba mengedit 2 halaman · 4 dibatalkan
    Sedang menulis ke 2 file, sedang memindahkan 2 file, sedang membuang 2 file, sedang menghapus 2 cabang, sedang menjalankan 2 perintah terkait cabang…
    Sedang membaca 2 issue, sedang memperbarui 2 issue, sedang menutup 2 issue, sedang membaca 2 email…
    Sedang membaca 2 pull request, sedang memperbarui 2 pull request, sedang menutup 2 pull request, sedang meninjau 2 pull request…
    Sedang membaca 2 halaman, sedang mengedit 2 halaman…
  it: |2
    Ha scritto su 2 file, ha spostato 2 file, ha rimosso 2 file, ha eliminato 2 branch, ha eseguito 2 comandi sui branch
    Ha letto 2 issue, ha aggiornato 2 issue, ha chiuso 2 issue, ha letto 2 email
    Ha letto 2 pull request, ha aggiornato 2 pull request, ha chiuso 2 pull request, ha revisionato 2 pull request
    Ha letto 2 pagine, ha modificato 2 pagine
    Ha tentato di scrivere su 2 file, ha tentato di spostare 2 file, ha tentato di rimuovere 2 file, ha tentato di eliminare 2 branch, ha tentato di eseguire 2 comandi sui branch · 6 annullamenti
    Ha tentato di leggere 2 issue, ha tentato di aggiornare 2 issue, ha tentato di chiudere 2 issue, ha tentato di leggere 2 email · 8 annullamenti
    Ha tentato di leggere 2 pull request, ha tentato di aggiornare 2 pull request, ha tentato di chiudere 2 pull request, ha tentato di revisionare 2 pull request · 8 annullamenti
    Ha tentato di leggere 2 pagine, ha tentato di modificare 2 pagine · 4 annullamenti
    Sta scrivendo su 2 file, sta spostando 2 file, sta rimuovendo 2 file, sta eliminando 2 branch, sta eseguendo 2 comandi sui branch…
    Sta leggendo 2 issue, sta aggiornando 2 issue, sta chiudendo 2 issue, sta leggendo 2 email…
    Sta leggendo 2 pull request, sta aggiornando 2 pull request, sta chiudendo 2 pull request, sta revisionando 2 pull request…
    Sta leggendo 2 pagine, sta modificando 2 pagine…
  ja: |2
    ファイル 2 件に書き込み、ファイルを 2 件移動、ファイルを 2 件消去、ブランチを 2 件削除、ブランチ操作コマンドを 2 件実行
    Issue を 2 件閲覧、Issue を 2 件更新、Issue を 2 件クローズ、メールを 2 件閲覧
    プルリクエストを 2 件閲覧、プルリクエストを 2 件更新、プルリクエストを 2 件クローズ、プルリクエストを 2 件レビュー
    ページを 2 件閲覧、ページを 2 件編集
    ファイル 2 件への書き込みを試行、ファイル 2 件の移動を試行、ファイル 2 件の消去を試行、ブランチ 2 件の削除を試行、ブランチ操作コマンド 2 件の実行を試行 · 6 件キャンセル
    Issue 2 件の閲覧を試行、Issue 2 件の更新を試行、Issue 2 件のクローズを試行、メール 2 件の閲覧を試行 · 8 件キャンセル
    プルリクエスト 2 件の閲覧を試行、プルリクエスト 2 件の更新を試行、プルリクエスト 2 件のクローズを試行、プルリクエスト 2 件のレビューを試行 · 8 件キャンセル
    ページ 2 件の閲覧を試行、ページ 2 件の編集を試行 · 4 件キャンセル
    ファイル 2 件に書き込み中、ファイルを 2 件移動中、ファイルを 2 件消去中、ブランチを 2 件削除中、ブランチ操作コマンドを 2 件実行中…
    Issue を 2 件閲覧中、Issue を 2 件更新中、Issue を 2 件クローズ中、メールを 2 件閲覧中…
    プルリクエストを 2 件閲覧中、プルリクエストを 2 件更新中、プルリクエストを 2 件クローズ中、プルリクエストを 2 件レビュー中…
    ページを 2 件閲覧中、ページを 2 件編集中…
  ko: |2
    파일 2개에 기록함, 파일 2개 옮김, 파일 2개 제거함, 브랜치 2개 삭제함, 브랜치 명령 2개 실행함
    이슈 2개 읽음, 이슈 2개 업데이트함, 이슈 2개 닫음, 이메일 2개 읽음
    풀 리퀘스트 2개 읽음, 풀 리퀘스트 2개 업데이트함, 풀 리퀘스트 2개 닫음, 풀 리퀘스트 2개 검토함
    페이지 2개 읽음, 페이지 2개 편집함
    파일 2개에 기록 시도함, 파일 2개 옮기기 시도함, 파일 2개 제거 시도함, 브랜치 2개 삭제 시도함, 브랜치 명령 2개 실행 시도함 · 6개 취소됨
    이슈 2개 읽기 시도함, 이슈 2개 업데이트 시도함, 이슈 2개 닫기 시도함, 이메일 2개 읽기 시도함 · 8개 취소됨
    풀 리퀘스트 2개 읽기 시도함, 풀 리퀘스트 2개 업데이트 시도함, 풀 리퀘스트 2개 닫기 시도함, 풀 리퀘스트 2개 검토 시도함 · 8개 취소됨
    페이지 2개 읽기 시도함, 페이지 2개 편집 시도함 · 4개 취소됨
    파일 2개에 기록 중, 파일 2개 옮기는 중, 파일 2개 제거 중, 브랜치 2개 삭제 중, 브랜치 명령 2개 실행 중…
    이슈 2개 읽는 중, 이슈 2개 업데이트 중, 이슈 2개 닫는 중, 이메일 2개 읽는 중…
    풀 리퀘스트 2개 읽는 중, 풀 리퀘스트 2개 업데이트 중, 풀 리퀘스트 2개 닫는 중, 풀 리퀘스트 2개 검토 중…
    페이지 2개 읽는 중, 페이지 2개 편집 중…
  nl: |2
    Naar 2 bestanden geschreven, 2 bestanden verplaatst, 2 bestanden gewist, 2 branches verwijderd, 2 branchopdrachten uitgevoerd
    2 issues gelezen, 2 issues bijgewerkt, 2 issues gesloten, 2 e-mails gelezen
    2 pull requests gelezen, 2 pull requests bijgewerkt, 2 pull requests gesloten, 2 pull requests beoordeeld
    2 pagina’s gelezen, 2 pagina’s bewerkt
    Geprobeerd naar 2 bestanden te schrijven, geprobeerd 2 bestanden te verplaatsen, geprobeerd 2 bestanden te wissen, geprobeerd 2 branches te verwijderen, geprobeerd 2 branchopdrachten uit te voeren · 6 geannuleerd
    Geprobeerd 2 issues te lezen, geprobeerd 2 issues bij te werken, geprobeerd 2 issues te sluiten, geprobeerd 2 e-mails te lezen · 8 geannuleerd
    Geprobeerd 2 pull requests te lezen, geprobeerd 2 pull requests bij te werken, geprobeerd 2 pull requests te sluiten, geprobeerd 2 pull requests te beoordelen · 8 geannuleerd
    Geprobeerd 2 pagina’s te lezen, geprobeerd 2 pagina’s te bewerken · 4 geannuleerd
    Schrijft naar 2 bestanden, is 2 bestanden aan het verplaatsen, is 2 bestanden aan het wissen, verwijdert 2 branches, voert 2 branchopdrachten uit…
    Leest 2 issues, werkt 2 issues bij, sluit 2 issues, leest 2 e-mails…
    Leest 2 pull requests, werkt 2 pull requests bij, sluit 2 pull requests, beoordeelt 2 pull requests…
    Leest 2 pagina’s, is 2 pagina’s aan het bewerken…
  pl: |2
    Zapisano do 2 plików, przeniesiono 2 pliki, skasowano 2 pliki, usunięto 2 gałęzie, wykonano 2 operacje na gałęziach
    Odczytano 2 zgłoszenia, zaktualizowano 2 zgłoszenia, zamknięto 2 zgłoszenia, odczytano 2 e-maile
    Odczytano 2 pull requesty, zaktualizowano 2 pull requesty, zamknięto 2 pull requesty, zrecenzowano 2 pull requesty
    Odczytano 2 strony, edytowano 2 strony
    Próbowano zapisać do 2 plików, próbowano przenieść 2 pliki, próbowano skasować 2 pliki, próbowano usunąć 2 gałęzie, próbowano wykonać 2 operacje na gałęziach · 6 anulowań
    Próbowano odczytać 2 zgłoszenia, próbowano zaktualizować 2 zgłoszenia, próbowano zamknąć 2 zgłoszenia, próbowano odczytać 2 e-maile · 8 anulowań
    Próbowano odczytać 2 pull requesty, próbowano zaktualizować 2 pull requesty, próbowano zamknąć 2 pull requesty, próbowano zrecenzować 2 pull requesty · 8 anulowań
    Próbowano odczytać 2 strony, próbowano edytować 2 strony · 4 anulowania
    Zapisywanie do 2 plików, przenoszenie 2 plików, kasowanie 2 plików, usuwanie 2 gałęzi, wykonywanie 2 operacji na gałęziach…
    Odczytywanie 2 zgłoszeń, aktualizowanie 2 zgłoszeń, zamykanie 2 zgłoszeń, odczytywanie 2 e-maili…
    Odczytywanie 2 pull requestów, aktualizowanie 2 pull requestów, zamykanie 2 pull requestów, recenzowanie 2 pull requestów…
    Odczytywanie 2 stron, edytowanie 2 stron…
  pt: |2
    Gravou em 2 arquivos, moveu 2 arquivos, apagou 2 arquivos, excluiu 2 branches, executou 2 comandos de branch
    Leu 2 issues, atualizou 2 issues, fechou 2 issues, leu 2 e-mails
    Leu 2 pull requests, atualizou 2 pull requests, fechou 2 pull requests, revisou 2 pull requests
    Leu 2 páginas, editou 2 páginas
    Tentou gravar em 2 arquivos, tentou mover 2 arquivos, tentou apagar 2 arquivos, tentou excluir 2 branches, tentou executar 2 comandos de branch · 6 cancelamentos
    Tentou ler 2 issues, tentou atualizar 2 issues, tentou fechar 2 issues, tentou ler 2 e-mails · 8 cancelamentos
    Tentou ler 2 pull requests, tentou atualizar 2 pull requests, tentou fechar 2 pull requests, tentou revisar 2 pull requests · 8 cancelamentos
    Tentou ler 2 páginas, tentou editar 2 páginas · 4 cancelamentos
    Gravando em 2 arquivos, movendo 2 arquivos, apagando 2 arquivos, excluindo 2 branches, executando 2 comandos de branch…
    Lendo 2 issues, atualizando 2 issues, fechando 2 issues, lendo 2 e-mails…
    Lendo 2 pull requests, atualizando 2 pull requests, fechando 2 pull requests, revisando 2 pull requests…
    Lendo 2 páginas, editando 2 páginas…
  pt-PT: |2
    Escreveu em 2 ficheiros, moveu 2 ficheiros, apagou 2 ficheiros, eliminou 2 ramos, executou 2 comandos de gestão de ramos
    Leu 2 issues, atualizou 2 issues, fechou 2 issues, leu 2 e-mails
    Leu 2 pull requests, atualizou 2 pull requests, fechou 2 pull requests, reviu 2 pull requests
    Leu 2 páginas, editou 2 páginas
    Tentou escrever em 2 ficheiros, tentou mover 2 ficheiros, tentou apagar 2 ficheiros, tentou eliminar 2 ramos, tentou executar 2 comandos de gestão de ramos · 6 cancelamentos
    Tentou ler 2 issues, tentou atualizar 2 issues, tentou fechar 2 issues, tentou ler 2 e-mails · 8 cancelamentos
    Tentou ler 2 pull requests, tentou atualizar 2 pull requests, tentou fechar 2 pull requests, tentou rever 2 pull requests · 8 cancelamentos
    Tentou ler 2 páginas, tentou editar 2 páginas · 4 cancelamentos
    A escrever em 2 ficheiros, a mover 2 ficheiros, a apagar 2 ficheiros, a eliminar 2 ramos, a executar 2 comandos de gestão de ramos…
    A ler 2 issues, a atualizar 2 issues, a fechar 2 issues, a ler 2 e-mails…
    A ler 2 pull requests, a atualizar 2 pull requests, a fechar 2 pull requests, a rever 2 pull requests…
    A ler 2 páginas, a editar 2 páginas…
  ro: |2
    A scris în 2 fișiere, a mutat 2 fișiere, a eliminat 2 fișiere, a șters 2 ramuri, a rulat 2 comenzi pentru ramuri
    A citit 2 tichete, a actualizat 2 tichete, a închis 2 tichete, a citit 2 e-mailuri
    A citit 2 pull requesturi, a actualizat 2 pull requesturi, a închis 2 pull requesturi, a revizuit 2 pull requesturi
    A citit 2 pagini, a editat 2 pagini
    A încercat să scrie în 2 fișiere, a încercat să mute 2 fișiere, a încercat să elimine 2 fișiere, a încercat să șteargă 2 ramuri, a încercat să ruleze 2 comenzi pentru ramuri · 6 anulări
    A încercat să citească 2 tichete, a încercat să actualizeze 2 tichete, a încercat să închidă 2 tichete, a încercat să citească 2 e-mailuri · 8 anulări
    A încercat să citească 2 pull requesturi, a încercat să actualizeze 2 pull requesturi, a încercat să închidă 2 pull requesturi, a încercat să revizuiască 2 pull requesturi · 8 anulări
    A încercat să citească 2 pagini, a încercat să editeze 2 pagini · 4 anulări
    Scrie în 2 fișiere, mută 2 fișiere, elimină 2 fișiere, șterge 2 ramuri, rulează 2 comenzi pentru ramuri…
    Citește 2 tichete, actualizează 2 tichete, închide 2 tichete, citește 2 e-mailuri…
    Citește 2 pull requesturi, actualizează 2 pull requesturi, închide 2 pull requesturi, revizuiește 2 pull requesturi…
    Citește 2 pagini, editează 2 pagini…
  ru: |2
    Выполнена запись в 2 файла, перемещено 2 файла, стёрто 2 файла, удалено 2 ветки, выполнено 2 операции с ветками
    Прочитано 2 тикета, обновлено 2 тикета, закрыто 2 тикета, прочитано 2 письма
    Прочитано 2 пул-реквеста, обновлено 2 пул-реквеста, закрыто 2 пул-реквеста, проведено ревью 2 пул-реквестов
    Прочитано 2 страницы, изменено 2 страницы
    Попытка выполнить запись в 2 файла, попытка переместить 2 файла, попытка стереть 2 файла, попытка удалить 2 ветки, попытка выполнить 2 операции с ветками · 6 отмен
    Попытка прочитать 2 тикета, попытка обновить 2 тикета, попытка закрыть 2 тикета, попытка прочитать 2 письма · 8 отмен
    Попытка прочитать 2 пул-реквеста, попытка обновить 2 пул-реквеста, попытка закрыть 2 пул-реквеста, попытка провести ревью 2 пул-реквестов · 8 отмен
    Попытка прочитать 2 страницы, попытка изменить 2 страницы · 4 отмены
    Запись в 2 файла, перемещение 2 файлов, стирание 2 файлов, удаление 2 веток, выполнение 2 операций с ветками…
    Чтение 2 тикетов, обновление 2 тикетов, закрытие 2 тикетов, чтение 2 писем…
    Чтение 2 пул-реквестов, обновление 2 пул-реквестов, закрытие 2 пул-реквестов, ревью 2 пул-реквестов…
    Чтение 2 страниц, изменение 2 страниц…
  sv: |2
    Skrev till 2 filer, flyttade 2 filer, raderade 2 filer, tog bort 2 grenar, körde 2 grenkommandon
    Läste 2 ärenden, uppdaterade 2 ärenden, stängde 2 ärenden, läste 2 mejl
    Läste 2 pull requests, uppdaterade 2 pull requests, stängde 2 pull requests, granskade 2 pull requests
    Läste 2 sidor, redigerade 2 sidor
    Försökte skriva till 2 filer, försökte flytta 2 filer, försökte radera 2 filer, försökte ta bort 2 grenar, försökte köra 2 grenkommandon · 6 avbröts
    Försökte läsa 2 ärenden, försökte uppdatera 2 ärenden, försökte stänga 2 ärenden, försökte läsa 2 mejl · 8 avbröts
    Försökte läsa 2 pull requests, försökte uppdatera 2 pull requests, försökte stänga 2 pull requests, försökte granska 2 pull requests · 8 avbröts
    Försökte läsa 2 sidor, försökte redigera 2 sidor · 4 avbröts
    Skriver till 2 filer, flyttar 2 filer, raderar 2 filer, tar bort 2 grenar, kör 2 grenkommandon…
    Läser 2 ärenden, uppdaterar 2 ärenden, stänger 2 ärenden, läser 2 mejl…
    Läser 2 pull requests, uppdaterar 2 pull requests, stänger 2 pull requests, granskar 2 pull requests…
    Läser 2 sidor, redigerar 2 sidor…
  th: |2
    เขียนลงใน 2 ไฟล์แล้ว, ย้าย 2 ไฟล์แล้ว, ลบ 2 ไฟล์ทิ้งแล้ว, ลบ 2 แบรนช์แล้ว, รันคำสั่งเกี่ยวกับแบรนช์ 2 รายการแล้ว
    อ่าน issue 2 รายการแล้ว, อัปเดต issue 2 รายการแล้ว, ปิด issue 2 รายการแล้ว, อ่านอีเมล 2 รายการแล้ว
    อ่าน pull request 2 รายการแล้ว, อัปเดต pull request 2 รายการแล้ว, ปิด pull request 2 รายการแล้ว, รีวิว pull request 2 รายการแล้ว
    อ่านหน้าเอกสาร 2 หน้าแล้ว, แก้ไขหน้าเอกสาร 2 หน้าแล้ว
    พยายามเขียนลงใน 2 ไฟล์, พยายามย้าย 2 ไฟล์, พยายามลบ 2 ไฟล์ทิ้ง, พยายามลบ 2 แบรนช์, พยายามรันคำสั่งเกี่ยวกับแบรนช์ 2 รายการ · ยกเลิก 6 รายการ
    พยายามอ่าน issue 2 รายการ, พยายามอัปเดต issue 2 รายการ, พยายามปิด issue 2 รายการ, พยายามอ่านอีเมล 2 รายการ · ยกเลิก 8 รายการ
    พยายามอ่าน pull request 2 รายการ, พยายามอัปเดต pull request 2 รายการ, พยายามปิด pull request 2 รายการ, พยายามรีวิว pull request 2 รายการ · ยกเลิก 8 รายการ
    พยายามอ่านหน้าเอกสาร 2 หน้า, พยายามแก้ไขหน้าเอกสาร 2 หน้า · ยกเลิก 4 รายการ
    กำลังเขียนลงใน 2 ไฟล์, กำลังย้าย 2 ไฟล์, กำลังลบ 2 ไฟล์ทิ้ง, กำลังลบ 2 แบรนช์, กำลังรันคำสั่งเกี่ยวกับแบรนช์ 2 รายการ…
    กำลังอ่าน issue 2 รายการ, กำลังอัปเดต issue 2 รายการ, กำลังปิด issue 2 รายการ, กำลังอ่านอีเมล 2 รายการ…
    กำลังอ่าน pull request 2 รายการ, กำลังอัปเดต pull request 2 รายการ, กำลังปิด pull request 2 รายการ, กำลังรีวิว pull request 2 รายการ…
    กำลังอ่านหน้าเอกสาร 2 หน้า, กำลังแก้ไขหน้าเอกสาร 2 หน้า…
  tr: |2
    2 dosyaya yazıldı, 2 dosya taşındı, 2 dosya kaldırıldı, 2 dal silindi, 2 dal komutu çalıştırıldı
    2 issue okundu, 2 issue güncellendi, 2 issue kapatıldı, 2 e-posta okundu
    2 pull request okundu, 2 pull request güncellendi, 2 pull request kapatıldı, 2 pull request incelendi
    2 sayfa okundu, 2 sayfa düzenlendi
    2 dosyaya yazılmak istendi, 2 dosya taşınmak istendi, 2 dosya kaldırılmak istendi, 2 dal silinmek istendi, 2 dal komutu çalıştırılmak istendi · 6 iptal edildi
    2 issue okunmak istendi, 2 issue güncellenmek istendi, 2 issue kapatılmak istendi, 2 e-posta okunmak istendi · 8 iptal edildi
    2 pull request okunmak istendi, 2 pull request güncellenmek istendi, 2 pull request kapatılmak istendi, 2 pull request incelenmek istendi · 8 iptal edildi
    2 sayfa okunmak istendi, 2 sayfa düzenlenmek istendi · 4 iptal edildi
    2 dosyaya yazılıyor, 2 dosya taşınıyor, 2 dosya kaldırılıyor, 2 dal siliniyor, 2 dal komutu çalıştırılıyor…
    2 issue okunuyor, 2 issue güncelleniyor, 2 issue kapatılıyor, 2 e-posta okunuyor…
    2 pull request okunuyor, 2 pull request güncelleniyor, 2 pull request kapatılıyor, 2 pull request inceleniyor…
    2 sayfa okunuyor, 2 sayfa düzenleniyor…
  uk: |2
    Виконано запис у 2 файли, переміщено 2 файли, вилучено 2 файли, видалено 2 гілки, виконано 2 операції з гілками
    Прочитано 2 тікети, оновлено 2 тікети, закрито 2 тікети, прочитано 2 листи
    Прочитано 2 пул-реквести, оновлено 2 пул-реквести, закрито 2 пул-реквести, проведено рев’ю 2 пул-реквестів
    Прочитано 2 сторінки, змінено 2 сторінки
    Спроба виконати запис у 2 файли, спроба перемістити 2 файли, спроба вилучити 2 файли, спроба видалити 2 гілки, спроба виконати 2 операції з гілками · 6 скасувань
    Спроба прочитати 2 тікети, спроба оновити 2 тікети, спроба закрити 2 тікети, спроба прочитати 2 листи · 8 скасувань
    Спроба прочитати 2 пул-реквести, спроба оновити 2 пул-реквести, спроба закрити 2 пул-реквести, спроба провести рев’ю 2 пул-реквестів · 8 скасувань
    Спроба прочитати 2 сторінки, спроба змінити 2 сторінки · 4 скасування
    Запис у 2 файли, переміщення 2 файлів, вилучення 2 файлів, видалення 2 гілок, виконання 2 операцій з гілками…
    Читання 2 тікетів, оновлення 2 тікетів, закриття 2 тікетів, читання 2 листів…
    Читання 2 пул-реквестів, оновлення 2 пул-реквестів, закриття 2 пул-реквестів, рев’ю 2 пул-реквестів…
    Читання 2 сторінок, редагування 2 сторінок…
  vi: |2
    Đã ghi vào 2 tệp, đã di chuyển 2 tệp, đã xóa bỏ 2 tệp, đã xóa 2 nhánh, đã chạy 2 lệnh thao tác nhánh
    Đã đọc 2 issue, đã cập nhật 2 issue, đã đóng 2 issue, đã đọc 2 email
    Đã đọc 2 pull request, đã cập nhật 2 pull request, đã đóng 2 pull request, đã đánh giá 2 pull request
    Đã đọc 2 trang, đã sửa 2 trang
    Đã cố ghi vào 2 tệp, đã cố di chuyển 2 tệp, đã cố xóa bỏ 2 tệp, đã cố xóa 2 nhánh, đã cố chạy 2 lệnh thao tác nhánh · 6 mục đã hủy
    Đã cố đọc 2 issue, đã cố cập nhật 2 issue, đã cố đóng 2 issue, đã cố đọc 2 email · 8 mục đã hủy
    Đã cố đọc 2 pull request, đã cố cập nhật 2 pull request, đã cố đóng 2 pull request, đã cố đánh giá 2 pull request · 8 mục đã hủy
    Đã cố đọc 2 trang, đã cố sửa 2 trang · 4 mục đã hủy
    Đang ghi vào 2 tệp, đang di chuyển 2 tệp, đang xóa bỏ 2 tệp, đang xóa 2 nhánh, đang chạy 2 lệnh thao tác nhánh…
    Đang đọc 2 issue, đang cập nhật 2 issue, đang đóng 2 issue, đang đọc 2 email…
    Đang đọc 2 pull request, đang cập nhật 2 pull request, đang đóng 2 pull request, đang đánh giá 2 pull request…
    Đang đọc 2 trang, đang sửa 2 trang…
  zh: |2
    写入了 2 个文件，移动了 2 个文件，移除了 2 个文件，删除了 2 个分支，运行了 2 条分支命令
    查看了 2 个议题，更新了 2 个议题，关闭了 2 个议题，查看了 2 封邮件
    查看了 2 个拉取请求，更新了 2 个拉取请求，关闭了 2 个拉取请求，审查了 2 个拉取请求
    查看了 2 个页面，编辑了 2 个页面
    尝试写入 2 个文件，尝试移动 2 个文件，尝试移除 2 个文件，尝试删除 2 个分支，尝试运行 2 条分支命令 · 6 个已取消
    尝试查看 2 个议题，尝试更新 2 个议题，尝试关闭 2 个议题，尝试查看 2 封邮件 · 8 个已取消
    尝试查看 2 个拉取请求，尝试更新 2 个拉取请求，尝试关闭 2 个拉取请求，尝试审查 2 个拉取请求 · 8 个已取消
    尝试查看 2 个页面，尝试编辑 2 个页面 · 4 个已取消
    正在写入 2 个文件，正在移动 2 个文件，正在移除 2 个文件，正在删除 2 个分支，正在运行 2 条分支命令…
    正在查看 2 个议题，正在更新 2 个议题，正在关闭 2 个议题，正在查看 2 封邮件…
    正在查看 2 个拉取请求，正在更新 2 个拉取请求，正在关闭 2 个拉取请求，正在审查 2 个拉取请求…
    正在查看 2 个页面，正在编辑 2 个页面…
  zh-Hant: |2
    寫入了 2 個檔案，移動了 2 個檔案，移除了 2 個檔案，刪除了 2 個分支，執行了 2 個分支指令
    查看了 2 個議題，更新了 2 個議題，關閉了 2 個議題，查看了 2 封郵件
    查看了 2 個提取請求，更新了 2 個提取請求，關閉了 2 個提取請求，審查了 2 個提取請求
    查看了 2 個頁面，編輯了 2 個頁面
    嘗試寫入 2 個檔案，嘗試移動 2 個檔案，嘗試移除 2 個檔案，嘗試刪除 2 個分支，嘗試執行 2 個分支指令 · 6 個已取消
    嘗試查看 2 個議題，嘗試更新 2 個議題，嘗試關閉 2 個議題，嘗試查看 2 封郵件 · 8 個已取消
    嘗試查看 2 個提取請求，嘗試更新 2 個提取請求，嘗試關閉 2 個提取請求，嘗試審查 2 個提取請求 · 8 個已取消
    嘗試查看 2 個頁面，嘗試編輯 2 個頁面 · 4 個已取消
    正在寫入 2 個檔案，正在移動 2 個檔案，正在移除 2 個檔案，正在刪除 2 個分支，正在執行 2 個分支指令…
    正在查看 2 個議題，正在更新 2 個議題，正在關閉 2 個議題，正在查看 2 封郵件…
    正在查看 2 個提取請求，正在更新 2 個提取請求，正在關閉 2 個提取請求，正在審查 2 個提取請求…
    正在查看 2 個頁面，正在編輯 2 個頁面…
