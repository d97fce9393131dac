# Commands and workplace calls about one thing: done, refused and running.
style: precise
turns:
  - blocks:
      - {type: tool, tool: bash, input: {command: "git branch -D old"}}
      - {type: tool, tool: bash, input: {command: "git push --force"}}
      - {type: tool, tool: bash, input: {command: "git stash drop"}}
      - {type: tool, tool: memory_delete}
  - blocks:
      - {type: tool, tool: get_issue, input: {issue_number: 1}}
      - {type: tool, tool: update_issue, input: {issue_number: 2}}
      - {type: tool, tool: update_issue, input: {issue_number: 3, state: "closed"}}
      - {type: tool, tool: notion-create-pages}
  - blocks:
      - {type: tool, tool: get_pull_request, input: {pullNumber: 4}}
      - {type: tool, tool: update_pull_request, input: {pullNumber: 5}}
      - {type: tool, tool: update_pull_request, input: {pullNumber: 6, state: "closed"}}
      - {type: tool, tool: submit_pending_pull_request_review, input: {pullNumber: 7}}
      - {type: tool, tool: merge_pull_request, input: {pullNumber: 8}}
  - blocks:
      - {type: tool, tool: bash, input: {command: "git branch -D old"}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: "git push --force"}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: "git stash drop"}, outcome: cancelled}
      - {type: tool, tool: memory_delete, outcome: cancelled}
  - blocks:
      - {type: tool, tool: get_issue, input: {issue_number: 1}, outcome: cancelled}
      - {type: tool, tool: update_issue, input: {issue_number: 2}, outcome: cancelled}
      - {type: tool, tool: update_issue, input: {issue_number: 3, state: "closed"}, outcome: cancelled}
      - {type: tool, tool: notion-create-pages, outcome: cancelled}
  - blocks:
      - {type: tool, tool: get_pull_request, input: {pullNumber: 4}, outcome: cancelled}
      - {type: tool, tool: update_pull_request, input: {pullNumber: 5}, outcome: cancelled}
      - {type: tool, tool: update_pull_request, input: {pullNumber: 6, state: "closed"}, outcome: cancelled}
      - {type: tool, tool: submit_pending_pull_request_review, input: {pullNumber: 7}, outcome: cancelled}
      - {type: tool, tool: merge_pull_request, input: {pullNumber: 8}, outcome: cancelled}
  - active: true
    blocks:
      - {type: tool, tool: bash, input: {command: "git branch -D old"}, outcome: running}
      - {type: tool, tool: bash, input: {command: "git push --force"}, outcome: running}
      - {type: tool, tool: bash, input: {command: "git stash drop"}, outcome: running}
      - {type: tool, tool: memory_delete, outcome: running}
  - active: true
    blocks:
      - {type: tool, tool: get_issue, input: {issue_number: 1}, outcome: running}
      - {type: tool, tool: update_issue, input: {issue_number: 2}, outcome: running}
      - {type: tool, tool: update_issue, input: {issue_number: 3, state: "closed"}, outcome: running}
      - {type: tool, tool: notion-create-pages, outcome: running}
  - active: true
    blocks:
      - {type: tool, tool: get_pull_request, input: {pullNumber: 4}, outcome: running}
      - {type: tool, tool: update_pull_request, input: {pullNumber: 5}, outcome: running}
      - {type: tool, tool: update_pull_request, input: {pullNumber: 6, state: "closed"}, outcome: running}
      - {type: tool, tool: submit_pending_pull_request_review, input: {pullNumber: 7}, outcome: running}
      - {type: tool, tool: merge_pull_request, input: {pullNumber: 8}, outcome: running}
text:
  ar: |2
    حذَف الفرع old، دفَع التغييرات قسرًا، حذَف تغييرات محفوظة في stash، حذَف من الذاكرة
    قرأ التذكرة 1، حدّث التذكرة 2، أغلق التذكرة 3، أنشأ صفحة
    قرأ طلب السحب 4، حدّث طلب السحب 5، أغلق طلب السحب 6، راجع طلب السحب 7، دمَج طلب السحب 8
    حاول حذف الفرع old، حاول دفع التغييرات قسرًا، حاول حذف تغييرات محفوظة في stash، حاول الحذف من الذاكرة · أُلغي 4
    حاول قراءة التذكرة 1، حاول تحديث التذكرة 2، حاول إغلاق التذكرة 3، حاول إنشاء صفحة · أُلغي 4
    حاول قراءة طلب السحب 4، حاول تحديث طلب السحب 5، حاول إغلاق طلب السحب 6، حاول مراجعة طلب السحب 7، حاول دمج طلب السحب 8 · أُلغي 5
    يحذف الفرع old، يدفع التغييرات قسرًا، يحذف تغييرات محفوظة في stash، يحذف من الذاكرة…
    يقرأ التذكرة 1، يحدّث التذكرة 2، يغلق التذكرة 3، ينشئ صفحة…
    يقرأ طلب السحب 4، يحدّث طلب السحب 5، يغلق طلب السحب 6، يراجع طلب السحب 7، يدمج طلب السحب 8…
  bg: |2
    Изтри клона old, принудително изпрати промените, изтри промени от stash, изтри данни от паметта си
    Прочете тикет 1, обнови тикет 2, затвори тикет 3, създаде страница
    Прочете заявка за сливане 4, обнови заявка за сливане 5, затвори заявка за сливане 6, направи рецензия на заявка за сливане 7, обедини заявка за сливане 8
    Опита да изтрие клона old, опита да изпрати принудително промените, опита да изтрие промени от stash, опита да изтрие данни от паметта си · 4 отмени
    Опита да прочете тикет 1, опита да обнови тикет 2, опита да затвори тикет 3, опита да създаде страница · 4 отмени
    Опита да прочете заявка за сливане 4, опита да обнови заявка за сливане 5, опита да затвори заявка за сливане 6, опита да направи рецензия на заявка за сливане 7, опита да обедини заявка за сливане 8 · 5 отмени
    Изтрива клона old, принудително изпраща промените, изтрива промени от stash, изтрива данни от паметта си…
    Чете тикет 1, обновява тикет 2, затваря тикет 3, създава страница…
    Чете заявка за сливане 4, обновява заявка за сливане 5, затваря заявка за сливане 6, прави рецензия на заявка за сливане 7, обединява заявка за сливане 8…
  ca: |2
    Ha suprimit la branca old, ha fet push forçat dels canvis, ha descartat canvis de l’stash, ha suprimit notes de la seva memòria
    Ha llegit la incidència 1, ha actualitzat la incidència 2, ha tancat la incidència 3, ha creat una pàgina
    Ha llegit la pull request 4, ha actualitzat la pull request 5, ha tancat la pull request 6, ha revisat la pull request 7, ha fusionat la pull request 8
    Ha intentat suprimir la branca old, ha intentat fer push forçat dels canvis, ha intentat descartar canvis de l’stash, ha intentat suprimir notes de la seva memòria · 4 cancel·lacions
    Ha intentat llegir la incidència 1, ha intentat actualitzar la incidència 2, ha intentat tancar la incidència 3, ha intentat crear una pàgina · 4 cancel·lacions
    Ha intentat llegir la pull request 4, ha intentat actualitzar la pull request 5, ha intentat tancar la pull request 6, ha intentat revisar la pull request 7, ha intentat fusionar la pull request 8 · 5 cancel·lacions
    Suprimint la branca old, fent push forçat dels canvis, descartant canvis de l’stash, suprimint notes de la seva memòria…
    Llegint la incidència 1, actualitzant la incidència 2, tancant la incidència 3, creant una pàgina…
    Llegint la pull request 4, actualitzant la pull request 5, tancant la pull request 6, revisant la pull request 7, fusionant la pull request 8…
  cs: |2
    Smazána větev old, vynuceno odeslání změn, zahozeny změny ze stashe, smazána data z paměti agenta
    Přečten tiket 1, aktualizován tiket 2, uzavřen tiket 3, vytvořena stránka
    Přečten pull request 4, aktualizován pull request 5, uzavřen pull request 6, zrevidován pull request 7, sloučen pull request 8
    Pokus smazat větev old, pokus vynutit odeslání změn, pokus zahodit změny ze stashe, pokus smazat data z paměti agenta · 4 zrušení
    Pokus přečíst tiket 1, pokus aktualizovat tiket 2, pokus uzavřít tiket 3, pokus vytvořit stránku · 4 zrušení
    Pokus přečíst pull request 4, pokus aktualizovat pull request 5, pokus uzavřít pull request 6, pokus zrevidovat pull request 7, pokus sloučit pull request 8 · 5 zrušení
    Mazání větve old, vynucené odesílání změn, zahazování změn ze stashe, mazání dat z paměti agenta…
    Čtení tiketu 1, aktualizace tiketu 2, uzavírání tiketu 3, vytváření stránky…
    Čtení pull requestu 4, aktualizace pull requestu 5, uzavírání pull requestu 6, revize pull requestu 7, slučování pull requestu 8…
  de: |2
    Branch old gelöscht, Änderungen per Force-Push hochgeladen, Änderungen aus dem Stash verworfen, Einträge aus dem Gedächtnis gelöscht
    Issue 1 gelesen, Issue 2 aktualisiert, Issue 3 geschlossen, eine Seite erstellt
    Pull Request 4 gelesen, Pull Request 5 aktualisiert, Pull Request 6 geschlossen, Pull Request 7 geprüft, Pull Request 8 gemergt
    Versucht: Branch old löschen, versucht: Änderungen per Force-Push hochladen, versucht: Änderungen aus dem Stash verwerfen, versucht: Einträge aus dem Gedächtnis löschen · 4 abgebrochen
    Versucht: Issue 1 lesen, versucht: Issue 2 aktualisieren, versucht: Issue 3 schließen, versucht: eine Seite erstellen · 4 abgebrochen
    Versucht: Pull Request 4 lesen, versucht: Pull Request 5 aktualisieren, versucht: Pull Request 6 schließen, versucht: Pull Request 7 prüfen, versucht: Pull Request 8 mergen · 5 abgebrochen
    Branch old wird gelöscht, Änderungen werden per Force-Push hochgeladen, Änderungen aus dem Stash werden verworfen, Einträge werden aus dem Gedächtnis gelöscht…
    Issue 1 wird gelesen, Issue 2 wird aktualisiert, Issue 3 wird geschlossen, eine Seite wird erstellt…
    Pull Request 4 wird gelesen, Pull Request 5 wird aktualisiert, Pull Request 6 wird geschlossen, Pull Request 7 wird geprüft, Pull Request 8 wird gemergt…
  el: |2
    Διέγραψε τον κλάδο old, έκανε force push τις αλλαγές, διέγραψε αλλαγές από το stash, διέγραψε σημειώσεις από τη μνήμη του
    Διάβασε το ζήτημα 1, ενημέρωσε το ζήτημα 2, έκλεισε το ζήτημα 3, δημιούργησε μία σελίδα
    Διάβασε το pull request 4, ενημέρωσε το pull request 5, έκλεισε το pull request 6, αξιολόγησε το pull request 7, συγχώνευσε το pull request 8
    Προσπάθησε να διαγράψει τον κλάδο old, προσπάθησε να κάνει force push τις αλλαγές, προσπάθησε να διαγράψει αλλαγές από το stash, προσπάθησε να διαγράψει σημειώσεις από τη μνήμη του · 4 ακυρώσεις
    Προσπάθησε να διαβάσει το ζήτημα 1, προσπάθησε να ενημερώσει το ζήτημα 2, προσπάθησε να κλείσει το ζήτημα 3, προσπάθησε να δημιουργήσει μία σελίδα · 4 ακυρώσεις
    Προσπάθησε να διαβάσει το pull request 4, προσπάθησε να ενημερώσει το pull request 5, προσπάθησε να κλείσει το pull request 6, προσπάθησε να αξιολογήσει το pull request 7, προσπάθησε να συγχωνεύσει το pull request 8 · 5 ακυρώσεις
    Διαγράφει τον κλάδο old, κάνει force push τις αλλαγές, διαγράφει αλλαγές από το stash, διαγράφει σημειώσεις από τη μνήμη του…
    Διαβάζει το ζήτημα 1, ενημερώνει το ζήτημα 2, κλείνει το ζήτημα 3, δημιουργεί μία σελίδα…
    Διαβάζει το pull request 4, ενημερώνει το pull request 5, κλείνει το pull request 6, αξιολογεί το pull request 7, συγχωνεύει το pull request 8…
  en: |2
    Deleted branch old, force-pushed changes, discarded stashed changes, deleted from memory
    Read issue 1, updated issue 2, closed issue 3, created a page
    Read pull request 4, updated pull request 5, closed pull request 6, reviewed pull request 7, merged pull request 8
    Tried to delete branch old, tried to force-push changes, tried to discard stashed changes, tried to delete from memory · 4 cancelled
    Tried to read issue 1, tried to update issue 2, tried to close issue 3, tried to create a page · 4 cancelled
    Tried to read pull request 4, tried to update pull request 5, tried to close pull request 6, tried to review pull request 7, tried to merge pull request 8 · 5 cancelled
    Deleting branch old, force-pushing changes, discarding stashed changes, deleting from memory…
    Reading issue 1, updating issue 2, closing issue 3, creating a page…
    Reading pull request 4, updating pull request 5, closing pull request 6, reviewing pull request 7, merging pull request 8…
  es: |2
    Eliminó la rama old, hizo push forzado de los cambios, descartó cambios del stash, eliminó notas de la memoria
    Leyó la incidencia 1, actualizó la incidencia 2, cerró la incidencia 3, creó una página
    Leyó la pull request 4, actualizó la pull request 5, cerró la pull request 6, revisó la pull request 7, fusionó la pull request 8
    Intentó eliminar la rama old, intentó hacer push forzado de los cambios, intentó descartar cambios del stash, intentó eliminar notas de la memoria · 4 cancelaciones
    Intentó leer la incidencia 1, intentó actualizar la incidencia 2, intentó cerrar la incidencia 3, intentó crear una página · 4 cancelaciones
    Intentó leer la pull request 4, intentó actualizar la pull request 5, intentó cerrar la pull request 6, intentó revisar la pull request 7, intentó fusionar la pull request 8 · 5 cancelaciones
    Eliminando la rama old, haciendo push forzado de los cambios, descartando cambios del stash, eliminando notas de la memoria…
    Leyendo la incidencia 1, actualizando la incidencia 2, cerrando la incidencia 3, creando una página…
    Leyendo la pull request 4, actualizando la pull request 5, cerrando la pull request 6, revisando la pull request 7, fusionando la pull request 8…
  fa: |2
    شاخهٔ old حذف شد، ارسال اجباری تغییرات انجام شد، تغییرات ذخیره‌شده در stash حذف شد، مواردی از حافظهٔ عامل حذف شد
    تیکت 1 خوانده شد، تیکت 2 به‌روزرسانی شد، تیکت 3 بسته شد، ۱ صفحه ایجاد شد
    پول‌ریکوئست 4 خوانده شد، پول‌ریکوئست 5 به‌روزرسانی شد، پول‌ریکوئست 6 بسته شد، پول‌ریکوئست 7 بازبینی شد، پول‌ریکوئست 8 ادغام شد
    تلاش برای حذف شاخهٔ old، تلاش برای ارسال اجباری تغییرات، تلاش برای حذف تغییرات ذخیره‌شده در stash، تلاش برای حذف مواردی از حافظهٔ عامل · ۴ لغوشده
    تلاش برای خواندن تیکت 1، تلاش برای به‌روزرسانی تیکت 2، تلاش برای بستن تیکت 3، تلاش برای ایجاد ۱ صفحه · ۴ لغوشده
    تلاش برای خواندن پول‌ریکوئست 4، تلاش برای به‌روزرسانی پول‌ریکوئست 5، تلاش برای بستن پول‌ریکوئست 6، تلاش برای بازبینی پول‌ریکوئست 7، تلاش برای ادغام پول‌ریکوئست 8 · ۵ لغوشده
    در حال حذف شاخهٔ old، در حال ارسال اجباری تغییرات، در حال حذف تغییرات ذخیره‌شده در stash، در حال حذف مواردی از حافظهٔ عامل…
    در حال خواندن تیکت 1، در حال به‌روزرسانی تیکت 2، در حال بستن تیکت 3، در حال ایجاد ۱ صفحه…
    در حال خواندن پول‌ریکوئست 4، در حال به‌روزرسانی پول‌ریکوئست 5، در حال بستن پول‌ریکوئست 6، در حال بازبینی پول‌ریکوئست 7، در حال ادغام پول‌ریکوئست 8…
  fr: |2
    A supprimé la branche old, a poussé de force des modifications, a supprimé des modifications du stash, a supprimé des notes de la mémoire
    A lu le ticket 1, a mis à jour le ticket 2, a fermé le ticket 3, a créé une page
    A lu la pull request 4, a mis à jour la pull request 5, a fermé la pull request 6, a fait la revue de la pull request 7, a fusionné la pull request 8
    A tenté de supprimer la branche old, a tenté de pousser de force des modifications, a tenté de supprimer des modifications du stash, a tenté de supprimer des notes de la mémoire · 4 annulations
    A tenté de lire le ticket 1, a tenté de mettre à jour le ticket 2, a tenté de fermer le ticket 3, a tenté de créer une page · 4 annulations
    A tenté de lire la pull request 4, a tenté de mettre à jour la pull request 5, a tenté de fermer la pull request 6, a tenté de faire la revue de la pull request 7, a tenté de fusionner la pull request 8 · 5 annulations
    Suppression de la branche old, push forcé des modifications, suppression de modifications du stash, suppression de notes de la mémoire…
    Lecture du ticket 1, mise à jour du ticket 2, fermeture du ticket 3, création d’une page…
    Lecture de la pull request 4, mise à jour de la pull request 5, fermeture de la pull request 6, revue de la pull request 7, fusion de la pull request 8…
  he: |2
    מחק את הענף old, דחף שינויים בכפייה, מחק שינויים שנשמרו ב־stash, מחק מהזיכרון שלו
    קרא את כרטיס 1, עדכן את כרטיס 2, סגר את כרטיס 3, יצר דף
    קרא את בקשת המשיכה 4, עדכן את בקשת המשיכה 5, סגר את בקשת המשיכה 6, סקר את בקשת המשיכה 7, מיזג את בקשת המשיכה 8
    ניסה למחוק את הענף old, ניסה לדחוף שינויים בכפייה, ניסה למחוק שינויים שנשמרו ב־stash, ניסה למחוק מהזיכרון שלו · 4 ביטולים
    ניסה לקרוא את כרטיס 1, ניסה לעדכן את כרטיס 2, ניסה לסגור את כרטיס 3, ניסה ליצור דף · 4 ביטולים
    ניסה לקרוא את בקשת המשיכה 4, ניסה לעדכן את בקשת המשיכה 5, ניסה לסגור את בקשת המשיכה 6, ניסה לסקור את בקשת המשיכה 7, ניסה למזג את בקשת המשיכה 8 · 5 ביטולים
    מוחק את הענף old, דוחף שינויים בכפייה, מוחק שינויים שנשמרו ב־stash, מוחק מהזיכרון שלו…
    קורא את כרטיס 1, מעדכן את כרטיס 2, סוגר את כרטיס 3, יוצר דף…
    קורא את בקשת המשיכה 4, מעדכן את בקשת המשיכה 5, סוגר את בקשת המשיכה 6, סוקר את בקשת המשיכה 7, ממזג את בקשת המשיכה 8…
  hi: |2
    ब्रांच old मिटाई, बदलाव फ़ोर्स पुश किए, स्टैश किए गए बदलाव मिटाए, मेमोरी से जानकारी मिटाई
    इश्यू 1 पढ़ा, इश्यू 2 अपडेट किया, इश्यू 3 बंद किया, एक पेज बनाया
    पुल रिक्वेस्ट 4 पढ़ी, पुल रिक्वेस्ट 5 अपडेट की, पुल रिक्वेस्ट 6 बंद की, पुल रिक्वेस्ट 7 रिव्यू की, पुल रिक्वेस्ट 8 मर्ज की
    ब्रांच old मिटाने की कोशिश की, बदलाव फ़ोर्स पुश करने की कोशिश की, स्टैश किए गए बदलाव मिटाने की कोशिश की, मेमोरी से जानकारी मिटाने की कोशिश की · 4 रद्द
    इश्यू 1 पढ़ने की कोशिश की, इश्यू 2 अपडेट करने की कोशिश की, इश्यू 3 बंद करने की कोशिश की, एक पेज बनाने की कोशिश की · 4 रद्द
    पुल रिक्वेस्ट 4 पढ़ने की कोशिश की, पुल रिक्वेस्ट 5 अपडेट करने की कोशिश की, पुल रिक्वेस्ट 6 बंद करने की कोशिश की, पुल रिक्वेस्ट 7 रिव्यू करने की कोशिश की, पुल रिक्वेस्ट 8 मर्ज करने की कोशिश की · 5 रद्द
    ब्रांच old मिटा रहा है, बदलाव फ़ोर्स पुश कर रहा है, स्टैश किए गए बदलाव मिटा रहा है, मेमोरी से जानकारी मिटा रहा है…
    इश्यू 1 पढ़ रहा है, इश्यू 2 अपडेट कर रहा है, इश्यू 3 बंद कर रहा है, एक पेज बना रहा है…
    पुल रिक्वेस्ट 4 पढ़ रहा है, पुल रिक्वेस्ट 5 अपडेट कर रहा है, पुल रिक्वेस्ट 6 बंद कर रहा है, पुल रिक्वेस्ट 7 रिव्यू कर रहा है, पुल रिक्वेस्ट 8 मर्ज कर रहा है…
  hu: |2
    Az old ág törölve, módosítások kényszerített feltöltése elvégezve, stashbe mentett módosítások elvetve, bejegyzések törölve az emlékezetből
    1 azonosítójú hibajegy elolvasva, 2 azonosítójú hibajegy frissítve, 3 azonosítójú hibajegy lezárva, 1 oldal létrehozva
    4. számú pull request elolvasva, 5. számú pull request frissítve, 6. számú pull request lezárva, 7. számú pull request véleményezve, 8. számú pull request összefésülve
    Kísérlet az old ág törlésére, kísérlet a módosítások kényszerített feltöltésére, kísérlet stashbe mentett módosítások elvetésére, kísérlet bejegyzések törlésére az emlékezetből · 4 megszakítva
    Kísérlet az 1 azonosítójú hibajegy elolvasására, kísérlet a 2 azonosítójú hibajegy frissítésére, kísérlet a 3 azonosítójú hibajegy lezárására, kísérlet 1 oldal létrehozására · 4 megszakítva
    Kísérlet a 4. számú pull request elolvasására, kísérlet az 5. számú pull request frissítésére, kísérlet a 6. számú pull request lezárására, kísérlet a 7. számú pull request véleményezésére, kísérlet a 8. számú pull request összefésülésére · 5 megszakítva
    Az old ág törlése, módosítások kényszerített feltöltése, stashbe mentett módosítások elvetése, bejegyzések törlése az emlékezetből…
    1 azonosítójú hibajegy olvasása, 2 azonosítójú hibajegy frissítése, 3 azonosítójú hibajegy lezárása, 1 oldal létrehozása…
    4. számú pull request olvasása, 5. számú pull request frissítése, 6. számú pull request lezárása, 7. számú pull request véleményezése, 8. számú pull request összefésülése…
  id: |2
    Telah menghapus cabang old, telah melakukan force push, telah membuang perubahan yang tersimpan di stash, telah menghapus catatan dari ingatan
    Telah membaca issue 1, telah memperbarui issue 2, telah menutup issue 3, telah membuat 1 halaman
    Telah membaca pull request 4, telah memperbarui pull request 5, telah menutup pull request 6, telah meninjau pull request 7, telah menggabungkan pull request 8
    Telah mencoba menghapus cabang old, telah mencoba melakukan force push, telah mencoba membuang perubahan yang tersimpan di stash, telah mencoba menghapus catatan dari ingatan · 4 dibatalkan
    Telah mencoba membaca issue 1, telah mencoba memperbarui issue 2, telah mencoba menutup issue 3, telah mencoba membuat 1 halaman · 4 dibatalkan
    Telah mencoba membaca pull request 4, telah mencoba memperbarui pull request 5, telah mencoba menutup pull request 6, telah mencoba meninjau pull request 7, telah mencoba menggabungkan pull request 8 · 5 dibatalkan
    Sedang menghapus cabang old, sedang melakukan force push, sedang membuang perubahan yang tersimpan di stash, sedang menghapus catatan dari ingatan…
    Sedang membaca issue 1, sedang memperbarui issue 2, sedang menutup issue 3, sedang membuat 1 halaman…
    Sedang membaca pull request 4, sedang memperbarui pull request 5, sedang menutup pull request 6, sedang meninjau pull request 7, sedang menggabungkan pull request 8…
  it: |2
    Ha eliminato il branch old, ha fatto il push forzato delle modifiche, ha eliminato delle modifiche dallo stash, ha eliminato delle note dalla memoria
    Ha letto la issue 1, ha aggiornato la issue 2, ha chiuso la issue 3, ha creato una pagina
    Ha letto la pull request 4, ha aggiornato la pull request 5, ha chiuso la pull request 6, ha revisionato la pull request 7, ha fatto il merge della pull request 8
    Ha tentato di eliminare il branch old, ha tentato di fare il push forzato delle modifiche, ha tentato di eliminare delle modifiche dallo stash, ha tentato di eliminare delle note dalla memoria · 4 annullamenti
    Ha tentato di leggere la issue 1, ha tentato di aggiornare la issue 2, ha tentato di chiudere la issue 3, ha tentato di creare una pagina · 4 annullamenti
    Ha tentato di leggere la pull request 4, ha tentato di aggiornare la pull request 5, ha tentato di chiudere la pull request 6, ha tentato di revisionare la pull request 7, ha tentato di fare il merge della pull request 8 · 5 annullamenti
    Sta eliminando il branch old, sta facendo il push forzato delle modifiche, sta eliminando delle modifiche dallo stash, sta eliminando delle note dalla memoria…
    Sta leggendo la issue 1, sta aggiornando la issue 2, sta chiudendo la issue 3, sta creando una pagina…
    Sta leggendo la pull request 4, sta aggiornando la pull request 5, sta chiudendo la pull request 6, sta revisionando la pull request 7, sta facendo il merge della pull request 8…
  ja: |2
    ブランチ old を削除、変更を強制プッシュ、スタッシュした変更を破棄、記憶の一部を削除
    Issue 1 を閲覧、Issue 2 を更新、Issue 3 をクローズ、ページを 1 件作成
    プルリクエスト 4 を閲覧、プルリクエスト 5 を更新、プルリクエスト 6 をクローズ、プルリクエスト 7 をレビュー、プルリクエスト 8 をマージ
    ブランチ old の削除を試行、変更の強制プッシュを試行、スタッシュした変更の破棄を試行、記憶の一部の削除を試行 · 4 件キャンセル
    Issue 1 の閲覧を試行、Issue 2 の更新を試行、Issue 3 のクローズを試行、ページ 1 件の作成を試行 · 4 件キャンセル
    プルリクエスト 4 の閲覧を試行、プルリクエスト 5 の更新を試行、プルリクエスト 6 のクローズを試行、プルリクエスト 7 のレビューを試行、プルリクエスト 8 のマージを試行 · 5 件キャンセル
    ブランチ old を削除中、変更を強制プッシュ中、スタッシュした変更を破棄中、記憶の一部を削除中…
    Issue 1 を閲覧中、Issue 2 を更新中、Issue 3 をクローズ中、ページを 1 件作成中…
    プルリクエスト 4 を閲覧中、プルリクエスト 5 を更新中、プルリクエスト 6 をクローズ中、プルリクエスト 7 をレビュー中、プルリクエスト 8 をマージ中…
  ko: |2
    브랜치 old 삭제함, 변경 사항 강제 푸시함, 스태시한 변경 사항 폐기함, 메모리 항목 삭제함
    이슈 1 읽음, 이슈 2 업데이트함, 이슈 3 닫음, 페이지 1개 생성함
    풀 리퀘스트 4 읽음, 풀 리퀘스트 5 업데이트함, 풀 리퀘스트 6 닫음, 풀 리퀘스트 7 검토함, 풀 리퀘스트 8 병합함
    브랜치 old 삭제 시도함, 변경 사항 강제 푸시 시도함, 스태시한 변경 사항 폐기 시도함, 메모리 항목 삭제 시도함 · 4개 취소됨
    이슈 1 읽기 시도함, 이슈 2 업데이트 시도함, 이슈 3 닫기 시도함, 페이지 1개 생성 시도함 · 4개 취소됨
    풀 리퀘스트 4 읽기 시도함, 풀 리퀘스트 5 업데이트 시도함, 풀 리퀘스트 6 닫기 시도함, 풀 리퀘스트 7 검토 시도함, 풀 리퀘스트 8 병합 시도함 · 5개 취소됨
    브랜치 old 삭제 중, 변경 사항 강제 푸시 중, 스태시한 변경 사항 폐기 중, 메모리 항목 삭제 중…
    이슈 1 읽는 중, 이슈 2 업데이트 중, 이슈 3 닫는 중, 페이지 1개 생성 중…
    풀 리퀘스트 4 읽는 중, 풀 리퀘스트 5 업데이트 중, 풀 리퀘스트 6 닫는 중, 풀 리퀘스트 7 검토 중, 풀 리퀘스트 8 병합 중…
  nl: |2
    Branch old verwijderd, wijzigingen geforceerd gepusht, wijzigingen uit de stash weggegooid, notities uit eigen geheugen verwijderd
    Issue 1 gelezen, issue 2 bijgewerkt, issue 3 gesloten, een pagina aangemaakt
    Pull request 4 gelezen, pull request 5 bijgewerkt, pull request 6 gesloten, pull request 7 beoordeeld, pull request 8 samengevoegd
    Geprobeerd branch old te verwijderen, geprobeerd wijzigingen geforceerd te pushen, geprobeerd wijzigingen uit de stash weg te gooien, geprobeerd notities uit eigen geheugen te verwijderen · 4 geannuleerd
    Geprobeerd issue 1 te lezen, geprobeerd issue 2 bij te werken, geprobeerd issue 3 te sluiten, geprobeerd een pagina aan te maken · 4 geannuleerd
    Geprobeerd pull request 4 te lezen, geprobeerd pull request 5 bij te werken, geprobeerd pull request 6 te sluiten, geprobeerd pull request 7 te beoordelen, geprobeerd pull request 8 samen te voegen · 5 geannuleerd
    Verwijdert branch old, pusht wijzigingen geforceerd, gooit wijzigingen uit de stash weg, verwijdert notities uit het eigen geheugen…
    Leest issue 1, werkt issue 2 bij, sluit issue 3, maakt een pagina aan…
    Leest pull request 4, werkt pull request 5 bij, sluit pull request 6, beoordeelt pull request 7, voegt pull request 8 samen…
  pl: |2
    Usunięto gałąź old, wymuszono wypchnięcie zmian, odrzucono zmiany ze stasha, usunięto dane z pamięci agenta
    Odczytano zgłoszenie 1, zaktualizowano zgłoszenie 2, zamknięto zgłoszenie 3, utworzono stronę
    Odczytano pull request 4, zaktualizowano pull request 5, zamknięto pull request 6, zrecenzowano pull request 7, scalono pull request 8
    Próbowano usunąć gałąź old, próbowano wymusić wypchnięcie zmian, próbowano odrzucić zmiany ze stasha, próbowano usunąć dane z pamięci agenta · 4 anulowania
    Próbowano odczytać zgłoszenie 1, próbowano zaktualizować zgłoszenie 2, próbowano zamknąć zgłoszenie 3, próbowano utworzyć stronę · 4 anulowania
    Próbowano odczytać pull request 4, próbowano zaktualizować pull request 5, próbowano zamknąć pull request 6, próbowano zrecenzować pull request 7, próbowano scalić pull request 8 · 5 anulowań
    Usuwanie gałęzi old, wymuszone wypychanie zmian, odrzucanie zmian ze stasha, usuwanie danych z pamięci agenta…
    Odczytywanie zgłoszenia 1, aktualizowanie zgłoszenia 2, zamykanie zgłoszenia 3, tworzenie strony…
    Odczytywanie pull requesta 4, aktualizowanie pull requesta 5, zamykanie pull requesta 6, recenzowanie pull requesta 7, scalanie pull requesta 8…
  pt: |2
    Excluiu a branch old, fez push forçado das alterações, descartou alterações do stash, excluiu anotações da memória
    Leu a issue 1, atualizou a issue 2, fechou a issue 3, criou uma página
    Leu o pull request 4, atualizou o pull request 5, fechou o pull request 6, revisou o pull request 7, mesclou o pull request 8
    Tentou excluir a branch old, tentou fazer push forçado das alterações, tentou descartar alterações do stash, tentou excluir anotações da memória · 4 cancelamentos
    Tentou ler a issue 1, tentou atualizar a issue 2, tentou fechar a issue 3, tentou criar uma página · 4 cancelamentos
    Tentou ler o pull request 4, tentou atualizar o pull request 5, tentou fechar o pull request 6, tentou revisar o pull request 7, tentou mesclar o pull request 8 · 5 cancelamentos
    Excluindo a branch old, fazendo push forçado das alterações, descartando alterações do stash, excluindo anotações da memória…
    Lendo a issue 1, atualizando a issue 2, fechando a issue 3, criando uma página…
    Lendo o pull request 4, atualizando o pull request 5, fechando o pull request 6, revisando o pull request 7, mesclando o pull request 8…
  pt-PT: |2
    Eliminou o ramo old, fez push forçado das alterações, descartou alterações do stash, eliminou notas da memória
    Leu a issue 1, atualizou a issue 2, fechou a issue 3, criou uma página
    Leu o pull request 4, atualizou o pull request 5, fechou o pull request 6, reviu o pull request 7, integrou o pull request 8
    Tentou eliminar o ramo old, tentou fazer push forçado das alterações, tentou descartar alterações do stash, tentou eliminar notas da memória · 4 cancelamentos
    Tentou ler a issue 1, tentou atualizar a issue 2, tentou fechar a issue 3, tentou criar uma página · 4 cancelamentos
    Tentou ler o pull request 4, tentou atualizar o pull request 5, tentou fechar o pull request 6, tentou rever o pull request 7, tentou integrar o pull request 8 · 5 cancelamentos
    A eliminar o ramo old, a fazer push forçado das alterações, a descartar alterações do stash, a eliminar notas da memória…
    A ler a issue 1, a atualizar a issue 2, a fechar a issue 3, a criar uma página…
    A ler o pull request 4, a atualizar o pull request 5, a fechar o pull request 6, a rever o pull request 7, a integrar o pull request 8…
  ro: |2
    A șters ramura old, a făcut push forțat cu modificările, a șters modificări din stash, a șters notițe din memorie
    A citit tichetul 1, a actualizat tichetul 2, a închis tichetul 3, a creat o pagină
    A citit pull requestul 4, a actualizat pull requestul 5, a închis pull requestul 6, a revizuit pull requestul 7, a îmbinat pull requestul 8
    A încercat să șteargă ramura old, a încercat să facă push forțat cu modificările, a încercat să șteargă modificări din stash, a încercat să șteargă notițe din memorie · 4 anulări
    A încercat să citească tichetul 1, a încercat să actualizeze tichetul 2, a încercat să închidă tichetul 3, a încercat să creeze o pagină · 4 anulări
    A încercat să citească pull requestul 4, a încercat să actualizeze pull requestul 5, a încercat să închidă pull requestul 6, a încercat să revizuiască pull requestul 7, a încercat să îmbine pull requestul 8 · 5 anulări
    Șterge ramura old, face push forțat cu modificările, șterge modificări din stash, șterge notițe din memorie…
    Citește tichetul 1, actualizează tichetul 2, închide tichetul 3, creează o pagină…
    Citește pull requestul 4, actualizează pull requestul 5, închide pull requestul 6, revizuiește pull requestul 7, îmbină pull requestul 8…
  ru: |2
    Удалена ветка old, принудительно отправлены изменения, удалены изменения из stash, удалены данные из памяти агента
    Прочитан тикет 1, обновлён тикет 2, закрыт тикет 3, создана страница
    Прочитан пул-реквест 4, обновлён пул-реквест 5, закрыт пул-реквест 6, проведено ревью пул-реквеста 7, выполнено слияние пул-реквеста 8
    Попытка удалить ветку old, попытка принудительно отправить изменения, попытка удалить изменения из stash, попытка удалить данные из памяти агента · 4 отмены
    Попытка прочитать тикет 1, попытка обновить тикет 2, попытка закрыть тикет 3, попытка создать страницу · 4 отмены
    Попытка прочитать пул-реквест 4, попытка обновить пул-реквест 5, попытка закрыть пул-реквест 6, попытка провести ревью пул-реквеста 7, попытка выполнить слияние пул-реквеста 8 · 5 отмен
    Удаление ветки old, принудительная отправка изменений, удаление изменений из stash, удаление данных из памяти агента…
    Чтение тикета 1, обновление тикета 2, закрытие тикета 3, создание страницы…
    Чтение пул-реквеста 4, обновление пул-реквеста 5, закрытие пул-реквеста 6, ревью пул-реквеста 7, слияние пул-реквеста 8…
  sv: |2
    Tog bort grenen old, force-pushade ändringar, kasserade ändringar från stashen, tog bort anteckningar ur sitt minne
    Läste ärende 1, uppdaterade ärende 2, stängde ärende 3, skapade en sida
    Läste pull request 4, uppdaterade pull request 5, stängde pull request 6, granskade pull request 7, slog ihop pull request 8
    Försökte ta bort grenen old, försökte force-pusha ändringar, försökte kassera ändringar från stashen, försökte ta bort anteckningar ur sitt minne · 4 avbröts
    Försökte läsa ärende 1, försökte uppdatera ärende 2, försökte stänga ärende 3, försökte skapa en sida · 4 avbröts
    Försökte läsa pull request 4, försökte uppdatera pull request 5, försökte stänga pull request 6, försökte granska pull request 7, försökte slå ihop pull request 8 · 5 avbröts
    Tar bort grenen old, force-pushar ändringar, kasserar ändringar från stashen, tar bort anteckningar ur sitt minne…
    Läser ärende 1, uppdaterar ärende 2, stänger ärende 3, skapar en sida…
    Läser pull request 4, uppdaterar pull request 5, stänger pull request 6, granskar pull request 7, slår ihop pull request 8…
  th: |2
    ลบแบรนช์ old แล้ว, บังคับพุชการเปลี่ยนแปลงแล้ว, ลบการเปลี่ยนแปลงใน stash ทิ้งแล้ว, ลบข้อมูลออกจากหน่วยความจำแล้ว
    อ่าน issue 1 แล้ว, อัปเดต issue 2 แล้ว, ปิด issue 3 แล้ว, สร้างหน้าเอกสาร 1 หน้าแล้ว
    อ่าน pull request 4 แล้ว, อัปเดต pull request 5 แล้ว, ปิด pull request 6 แล้ว, รีวิว pull request 7 แล้ว, ผสาน pull request 8 แล้ว
    พยายามลบแบรนช์ old, พยายามบังคับพุชการเปลี่ยนแปลง, พยายามลบการเปลี่ยนแปลงใน stash ทิ้ง, พยายามลบข้อมูลออกจากหน่วยความจำ · ยกเลิก 4 รายการ
    พยายามอ่าน issue 1, พยายามอัปเดต issue 2, พยายามปิด issue 3, พยายามสร้างหน้าเอกสาร 1 หน้า · ยกเลิก 4 รายการ
    พยายามอ่าน pull request 4, พยายามอัปเดต pull request 5, พยายามปิด pull request 6, พยายามรีวิว pull request 7, พยายามผสาน pull request 8 · ยกเลิก 5 รายการ
    กำลังลบแบรนช์ old, กำลังบังคับพุชการเปลี่ยนแปลง, กำลังลบการเปลี่ยนแปลงใน stash ทิ้ง, กำลังลบข้อมูลออกจากหน่วยความจำ…
    กำลังอ่าน issue 1, กำลังอัปเดต issue 2, กำลังปิด issue 3, กำลังสร้างหน้าเอกสาร 1 หน้า…
    กำลังอ่าน pull request 4, กำลังอัปเดต pull request 5, กำลังปิด pull request 6, กำลังรีวิว pull request 7, กำลังผสาน pull request 8…
  tr: |2
    old dalı silindi, değişiklikler zorla gönderildi, stash’teki değişiklikler silindi, bellekten kayıt silindi
    1 numaralı issue okundu, 2 numaralı issue güncellendi, 3 numaralı issue kapatıldı, bir sayfa oluşturuldu
    4 numaralı pull request okundu, 5 numaralı pull request güncellendi, 6 numaralı pull request kapatıldı, 7 numaralı pull request incelendi, 8 numaralı pull request birleştirildi
    old dalı silinmek istendi, değişiklikler zorla gönderilmek istendi, stash’teki değişiklikler silinmek istendi, bellekten kayıt silinmek istendi · 4 iptal edildi
    1 numaralı issue okunmak istendi, 2 numaralı issue güncellenmek istendi, 3 numaralı issue kapatılmak istendi, bir sayfa oluşturulmak istendi · 4 iptal edildi
    4 numaralı pull request okunmak istendi, 5 numaralı pull request güncellenmek istendi, 6 numaralı pull request kapatılmak istendi, 7 numaralı pull request incelenmek istendi, 8 numaralı pull request birleştirilmek istendi · 5 iptal edildi
    old dalı siliniyor, değişiklikler zorla gönderiliyor, stash’teki değişiklikler siliniyor, bellekten kayıt siliniyor…
    1 numaralı issue okunuyor, 2 numaralı issue güncelleniyor, 3 numaralı issue kapatılıyor, bir sayfa oluşturuluyor…
    4 numaralı pull request okunuyor, 5 numaralı pull request güncelleniyor, 6 numaralı pull request kapatılıyor, 7 numaralı pull request inceleniyor, 8 numaralı pull request birleştiriliyor…
  uk: |2
    Видалено гілку old, примусово надіслано зміни, видалено зміни зі stash, видалено дані з пам’яті агента
    Прочитано тікет 1, оновлено тікет 2, закрито тікет 3, створено сторінку
    Прочитано пул-реквест 4, оновлено пул-реквест 5, закрито пул-реквест 6, проведено рев’ю пул-реквесту 7, виконано злиття пул-реквесту 8
    Спроба видалити гілку old, спроба примусово надіслати зміни, спроба видалити зміни зі stash, спроба видалити дані з пам’яті агента · 4 скасування
    Спроба прочитати тікет 1, спроба оновити тікет 2, спроба закрити тікет 3, спроба створити сторінку · 4 скасування
    Спроба прочитати пул-реквест 4, спроба оновити пул-реквест 5, спроба закрити пул-реквест 6, спроба провести рев’ю пул-реквесту 7, спроба виконати злиття пул-реквесту 8 · 5 скасувань
    Видалення гілки old, примусове надсилання змін, видалення змін зі stash, видалення даних із пам’яті агента…
    Читання тікета 1, оновлення тікета 2, закриття тікета 3, створення сторінки…
    Читання пул-реквесту 4, оновлення пул-реквесту 5, закриття пул-реквесту 6, рев’ю пул-реквесту 7, злиття пул-реквесту 8…
  vi: |2
    Đã xóa nhánh old, đã force push thay đổi, đã xóa bỏ thay đổi đã lưu trong stash, đã xóa nội dung khỏi bộ nhớ
    Đã đọc issue 1, đã cập nhật issue 2, đã đóng issue 3, đã tạo 1 trang
    Đã đọc pull request 4, đã cập nhật pull request 5, đã đóng pull request 6, đã đánh giá pull request 7, đã hợp nhất pull request 8
    Đã cố xóa nhánh old, đã cố force push thay đổi, đã cố xóa bỏ thay đổi đã lưu trong stash, đã cố xóa nội dung khỏi bộ nhớ · 4 mục đã hủy
    Đã cố đọc issue 1, đã cố cập nhật issue 2, đã cố đóng issue 3, đã cố tạo 1 trang · 4 mục đã hủy
    Đã cố đọc pull request 4, đã cố cập nhật pull request 5, đã cố đóng pull request 6, đã cố đánh giá pull request 7, đã cố hợp nhất pull request 8 · 5 mục đã hủy
    Đang xóa nhánh old, đang force push thay đổi, đang xóa bỏ thay đổi đã lưu trong stash, đang xóa nội dung khỏi bộ nhớ…
    Đang đọc issue 1, đang cập nhật issue 2, đang đóng issue 3, đang tạo 1 trang…
    Đang đọc pull request 4, đang cập nhật pull request 5, đang đóng pull request 6, đang đánh giá pull request 7, đang hợp nhất pull request 8…
  zh: |2
    删除了分支 old，强制推送了改动，丢弃了 stash 中的改动，删除了记忆条目
    查看了议题 1，更新了议题 2，关闭了议题 3，创建了 1 个页面
    查看了拉取请求 4，更新了拉取请求 5，关闭了拉取请求 6，审查了拉取请求 7，合并了拉取请求 8
    尝试删除分支 old，尝试强制推送改动，尝试丢弃 stash 中的改动，尝试删除记忆条目 · 4 个已取消
    尝试查看议题 1，尝试更新议题 2，尝试关闭议题 3，尝试创建 1 个页面 · 4 个已取消
    尝试查看拉取请求 4，尝试更新拉取请求 5，尝试关闭拉取请求 6，尝试审查拉取请求 7，尝试合并拉取请求 8 · 5 个已取消
    正在删除分支 old，正在强制推送改动，正在丢弃 stash 中的改动，正在删除记忆条目…
    正在查看议题 1，正在更新议题 2，正在关闭议题 3，正在创建 1 个页面…
    正在查看拉取请求 4，正在更新拉取请求 5，正在关闭拉取请求 6，正在审查拉取请求 7，正在合并拉取请求 8…
  zh-Hant: |2
    刪除了分支 old，強制推送了變更，捨棄了 stash 中的變更，刪除了記憶項目
    查看了議題 1，更新了議題 2，關閉了議題 3，建立了 1 個頁面
    查看了提取請求 4，更新了提取請求 5，關閉了提取請求 6，審查了提取請求 7，合併了提取請求 8
    嘗試刪除分支 old，嘗試強制推送變更，嘗試捨棄 stash 中的變更，嘗試刪除記憶項目 · 4 個已取消
    嘗試查看議題 1，嘗試更新議題 2，嘗試關閉議題 3，嘗試建立 1 個頁面 · 4 個已取消
    嘗試查看提取請求 4，嘗試更新提取請求 5，嘗試關閉提取請求 6，嘗試審查提取請求 7，嘗試合併提取請求 8 · 5 個已取消
    正在刪除分支 old，正在強制推送變更，正在捨棄 stash 中的變更，正在刪除記憶項目…
    正在查看議題 1，正在更新議題 2，正在關閉議題 3，正在建立 1 個頁面…
    正在查看提取請求 4，正在更新提取請求 5，正在關閉提取請求 6，正在審查提取請求 7，正在合併提取請求 8…
