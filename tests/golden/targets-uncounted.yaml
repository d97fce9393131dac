# Commands and workplace calls about an unknown number of things: done, refused and running.
style: precise
turns:
  - blocks:
      - {type: tool, tool: bash, input: {command: "cp *.txt old/"}}
      - {type: tool, tool: bash, input: {command: "mv *.md old/"}}
      - {type: tool, tool: bash, input: {command: "rm *.log"}}
      - {type: tool, tool: bash, input: {command: "git branch -D old-*"}}
      - {type: tool, tool: update_issue, input: {state: "closed"}}
      - {type: tool, tool: update_pull_request, input: {state: "closed"}}
  - blocks:
      - {type: tool, tool: bash, input: {command: "cp *.txt old/"}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: "mv *.md old/"}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: "rm *.log"}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: "git branch -D old-*"}, outcome: cancelled}
      - {type: tool, tool: update_issue, input: {state: "closed"}, outcome: cancelled}
      - {type: tool, tool: update_pull_request, input: {state: "closed"}, outcome: cancelled}
  - active: true
    blocks:
      - {type: tool, tool: bash, input: {command: "cp *.txt old/"}, outcome: running}
      - {type: tool, tool: bash, input: {command: "mv *.md old/"}, outcome: running}
      - {type: tool, tool: bash, input: {command: "rm *.log"}, outcome: running}
      - {type: tool, tool: bash, input: {command: "git branch -D old-*"}, outcome: running}
      - {type: tool, tool: update_issue, input: {state: "closed"}, outcome: running}
      - {type: tool, tool: update_pull_request, input: {state: "closed"}, outcome: running}
text:
  ar: |2
    كتب في ملفات، نقَل ملفات، أزال ملفات، حذَف فروعًا، أغلق تذاكر، أغلق طلبات سحب
    حاول الكتابة في ملفات، حاول نقل ملفات، حاول إزالة ملفات، حاول حذف فروع، حاول إغلاق تذاكر، حاول إغلاق طلبات سحب · أُلغي 6
    يكتب في ملفات، ينقل ملفات، يزيل ملفات، يحذف فروعًا، يغلق تذاكر، يغلق طلبات سحب…
  bg: |2
    Записа във файлове, премести файлове, премахна файлове, изтри клонове, затвори тикети, затвори заявки за сливане
    Опита да запише във файлове, опита да премести файлове, опита да премахне файлове, опита да изтрие клонове, опита да затвори тикети, опита да затвори заявки за сливане · 6 отмени
    Записва във файлове, премества файлове, премахва файлове, изтрива клонове, затваря тикети, затваря заявки за сливане…
  ca: |2
    Ha escrit en fitxers, ha mogut fitxers, ha esborrat fitxers, ha suprimit branques, ha tancat incidències, ha tancat pull requests
    Ha intentat escriure en fitxers, ha intentat moure fitxers, ha intentat esborrar fitxers, ha intentat suprimir branques, ha intentat tancar incidències, ha intentat tancar pull requests · 6 cancel·lacions
    Escrivint en fitxers, movent fitxers, esborrant fitxers, suprimint branques, tancant incidències, tancant pull requests…
  cs: |2
    Zapsáno do souborů, přesunuty soubory, odstraněny soubory, smazány větve, uzavřeny tikety, uzavřeny pull requesty
    Pokus zapsat do souborů, pokus přesunout soubory, pokus odstranit soubory, pokus smazat větve, pokus uzavřít tikety, pokus uzavřít pull requesty · 6 zrušení
    Zápis do souborů, přesouvání souborů, odstraňování souborů, mazání větví, uzavírání tiketů, uzavírání pull requestů…
  de: |2
    In Dateien geschrieben, Dateien verschoben, Dateien entfernt, Branches gelöscht, Issues geschlossen, Pull Requests geschlossen
    Versucht: in Dateien schreiben, versucht: Dateien verschieben, versucht: Dateien entfernen, versucht: Branches löschen, versucht: Issues schließen, versucht: Pull Requests schließen · 6 abgebrochen
    In Dateien wird geschrieben, Dateien werden verschoben, Dateien werden entfernt, Branches werden gelöscht, Issues werden geschlossen, Pull Requests werden geschlossen…
  el: |2
    Έγραψε σε αρχεία, μετακίνησε αρχεία, έσβησε αρχεία, διέγραψε κλάδους, έκλεισε ζητήματα, έκλεισε κάποια pull request
    Προσπάθησε να γράψει σε αρχεία, προσπάθησε να μετακινήσει αρχεία, προσπάθησε να σβήσει αρχεία, προσπάθησε να διαγράψει κλάδους, προσπάθησε να κλείσει ζητήματα, προσπάθησε να κλείσει κάποια pull request · 6 ακυρώσεις
    Γράφει σε αρχεία, μετακινεί αρχεία, σβήνει αρχεία, διαγράφει κλάδους, κλείνει ζητήματα, κλείνει κάποια pull request…
  en: |2
    Wrote to files, moved files, removed files, deleted branches, closed issues, closed pull requests
    Tried to write to files, tried to move files, tried to remove files, tried to delete branches, tried to close issues, tried to close pull requests · 6 cancelled
    Writing to files, moving files, removing files, deleting branches, closing issues, closing pull requests…
  es: |2
    Escribió en archivos, movió archivos, borró archivos, eliminó ramas, cerró incidencias, cerró pull requests
    Intentó escribir en archivos, intentó mover archivos, intentó borrar archivos, intentó eliminar ramas, intentó cerrar incidencias, intentó cerrar pull requests · 6 cancelaciones
    Escribiendo en archivos, moviendo archivos, borrando archivos, eliminando ramas, cerrando incidencias, cerrando pull requests…
  fa: |2
    در تعدادی فایل نوشته شد، تعدادی فایل جابه‌جا شد، تعدادی فایل پاک شد، تعدادی شاخه حذف شد، تعدادی تیکت بسته شد، تعدادی پول‌ریکوئست بسته شد
    تلاش برای نوشتن در تعدادی فایل، تلاش برای جابه‌جایی تعدادی فایل، تلاش برای پاک کردن تعدادی فایل، تلاش برای حذف تعدادی شاخه، تلاش برای بستن تعدادی تیکت، تلاش برای بستن تعدادی پول‌ریکوئست · ۶ لغوشده
    در حال نوشتن در تعدادی فایل، در حال جابه‌جایی تعدادی فایل، در حال پاک کردن تعدادی فایل، در حال حذف تعدادی شاخه، در حال بستن تعدادی تیکت، در حال بستن تعدادی پول‌ریکوئست…
  fr: |2
    A écrit dans des fichiers, a déplacé des fichiers, a effacé des fichiers, a supprimé des branches, a fermé des tickets, a fermé des pull requests
    A tenté d’écrire dans des fichiers, a tenté de déplacer des fichiers, a tenté d’effacer des fichiers, a tenté de supprimer des branches, a tenté de fermer des tickets, a tenté de fermer des pull requests · 6 annulations
    Écriture dans des fichiers, déplacement de fichiers, effacement de fichiers, suppression de branches, fermeture de tickets, fermeture de pull requests…
  he: |2
    כתב לקבצים, העביר קבצים, הסיר קבצים, מחק ענפים, סגר כרטיסים, סגר בקשות משיכה
    ניסה לכתוב לקבצים, ניסה להעביר קבצים, ניסה להסיר קבצים, ניסה למחוק ענפים, ניסה לסגור כרטיסים, ניסה לסגור בקשות משיכה · 6 ביטולים
    כותב לקבצים, מעביר קבצים, מסיר קבצים, מוחק ענפים, סוגר כרטיסים, סוגר בקשות משיכה…
  hi: |2
    फ़ाइलों में लिखा, फ़ाइलें मूव कीं, फ़ाइलें हटाईं, ब्रांचें मिटाईं, इश्यू बंद किए, पुल रिक्वेस्ट बंद कीं
    फ़ाइलों में लिखने की कोशिश की, फ़ाइलें मूव करने की कोशिश की, फ़ाइलें हटाने की कोशिश की, ब्रांचें मिटाने की कोशिश की, इश्यू बंद करने की कोशिश की, पुल रिक्वेस्ट बंद करने की कोशिश की · 6 रद्द
    फ़ाइलों में लिख रहा है, फ़ाइलें मूव कर रहा है, फ़ाइलें हटा रहा है, ब्रांचें मिटा रहा है, इश्यू बंद कर रहा है, पुल रिक्वेस्ट बंद कर रहा है…
  hu: |2
    Írás történt fájlokba, fájlok áthelyezve, fájlok eltávolítva, ágak törölve, hibajegyek lezárva, pull requestek lezárva
    Kísérlet fájlokba való írásra, kísérlet fájlok áthelyezésére, kísérlet fájlok eltávolítására, kísérlet ágak törlésére, kísérlet hibajegyek lezárására, kísérlet pull requestek lezárására · 6 megszakítva
    Írás fájlokba, fájlok áthelyezése, fájlok eltávolítása, ágak törlése, hibajegyek lezárása, pull requestek lezárása…
  id: |2
    Telah menulis ke file, telah memindahkan file, telah membuang file, telah menghapus cabang, telah menutup issue, telah menutup pull request
    Telah mencoba menulis ke file, telah mencoba memindahkan file, telah mencoba membuang file, telah mencoba menghapus cabang, telah mencoba menutup issue, telah mencoba menutup pull request · 6 dibatalkan
    Sedang menulis ke file, sedang memindahkan file, sedang membuang file, sedang menghapus cabang, sedang menutup issue, sedang menutup pull request…
  it: |2
    Ha scritto su dei file, ha spostato dei file, ha rimosso dei file, ha eliminato dei branch, ha chiuso delle issue, ha chiuso delle pull request
    Ha tentato di scrivere su dei file, ha tentato di spostare dei file, ha tentato di rimuovere dei file, ha tentato di eliminare dei branch, ha tentato di chiudere delle issue, ha tentato di chiudere delle pull request · 6 annullamenti
    Sta scrivendo su dei file, sta spostando dei file, sta rimuovendo dei file, sta eliminando dei branch, sta chiudendo delle issue, sta chiudendo delle pull request…
  ja: |2
    ファイルに書き込み、ファイルを移動、ファイルを消去、ブランチを削除、Issue をクローズ、プルリクエストをクローズ
    ファイルへの書き込みを試行、ファイルの移動を試行、ファイルの消去を試行、ブランチの削除を試行、Issue のクローズを試行、プルリクエストのクローズを試行 · 6 件キャンセル
    ファイルに書き込み中、ファイルを移動中、ファイルを消去中、ブランチを削除中、Issue をクローズ中、プルリクエストをクローズ中…
  ko: |2
    파일에 기록함, 파일 옮김, 파일 제거함, 브랜치 삭제함, 이슈 닫음, 풀 리퀘스트 닫음
    파일에 기록 시도함, 파일 옮기기 시도함, 파일 제거 시도함, 브랜치 삭제 시도함, 이슈 닫기 시도함, 풀 리퀘스트 닫기 시도함 · 6개 취소됨
    파일에 기록 중, 파일 옮기는 중, 파일 제거 중, 브랜치 삭제 중, 이슈 닫는 중, 풀 리퀘스트 닫는 중…
  nl: |2
    Naar bestanden geschreven, bestanden verplaatst, bestanden gewist, branches verwijderd, issues gesloten, pull requests gesloten
    Geprobeerd naar bestanden te schrijven, geprobeerd bestanden te verplaatsen, geprobeerd bestanden te wissen, geprobeerd branches te verwijderen, geprobeerd issues te sluiten, geprobeerd pull requests te sluiten · 6 geannuleerd
    Schrijft naar bestanden, is bestanden aan het verplaatsen, is bestanden aan het wissen, verwijdert branches, sluit issues, sluit pull requests…
  pl: |2
    Zapisano do plików, przeniesiono pliki, skasowano pliki, usunięto gałęzie, zamknięto zgłoszenia, zamknięto pull requesty
    Próbowano zapisać do plików, próbowano przenieść pliki, próbowano skasować pliki, próbowano usunąć gałęzie, próbowano zamknąć zgłoszenia, próbowano zamknąć pull requesty · 6 anulowań
    Zapisywanie do plików, przenoszenie plików, kasowanie plików, usuwanie gałęzi, zamykanie zgłoszeń, zamykanie pull requestów…
  pt: |2
    Gravou em arquivos, moveu arquivos, apagou arquivos, excluiu branches, fechou issues, fechou pull requests
    Tentou gravar em arquivos, tentou mover arquivos, tentou apagar arquivos, tentou excluir branches, tentou fechar issues, tentou fechar pull requests · 6 cancelamentos
    Gravando em arquivos, movendo arquivos, apagando arquivos, excluindo branches, fechando issues, fechando pull requests…
  pt-PT: |2
    Escreveu em ficheiros, moveu ficheiros, apagou ficheiros, eliminou ramos, fechou issues, fechou pull requests
    Tentou escrever em ficheiros, tentou mover ficheiros, tentou apagar ficheiros, tentou eliminar ramos, tentou fechar issues, tentou fechar pull requests · 6 cancelamentos
    A escrever em ficheiros, a mover ficheiros, a apagar ficheiros, a eliminar ramos, a fechar issues, a fechar pull requests…
  ro: |2
    A scris în fișiere, a mutat fișiere, a eliminat fișiere, a șters ramuri, a închis tichete, a închis pull requesturi
    A încercat să scrie în fișiere, a încercat să mute fișiere, a încercat să elimine fișiere, a încercat să șteargă ramuri, a încercat să închidă tichete, a încercat să închidă pull requesturi · 6 anulări
    Scrie în fișiere, mută fișiere, elimină fișiere, șterge ramuri, închide tichete, închide pull requesturi…
  ru: |2
    Выполнена запись в файлы, перемещены файлы, стёрты файлы, удалены ветки, закрыты тикеты, закрыты пул-реквесты
    Попытка выполнить запись в файлы, попытка переместить файлы, попытка стереть файлы, попытка удалить ветки, попытка закрыть тикеты, попытка закрыть пул-реквесты · 6 отмен
    Запись в файлы, перемещение файлов, стирание файлов, удаление веток, закрытие тикетов, закрытие пул-реквестов…
  sv: |2
    Skrev till filer, flyttade filer, raderade filer, tog bort grenar, stängde ärenden, stängde pull requests
    Försökte skriva till filer, försökte flytta filer, försökte radera filer, försökte ta bort grenar, försökte stänga ärenden, försökte stänga pull requests · 6 avbröts
    Skriver till filer, flyttar filer, raderar filer, tar bort grenar, stänger ärenden, stänger pull requests…
  th: |2
    เขียนลงในไฟล์แล้ว, ย้ายไฟล์แล้ว, ลบไฟล์ทิ้งแล้ว, ลบแบรนช์แล้ว, ปิด issue แล้ว, ปิด pull request แล้ว
    พยายามเขียนลงในไฟล์, พยายามย้ายไฟล์, พยายามลบไฟล์ทิ้ง, พยายามลบแบรนช์, พยายามปิด issue, พยายามปิด pull request · ยกเลิก 6 รายการ
    กำลังเขียนลงในไฟล์, กำลังย้ายไฟล์, กำลังลบไฟล์ทิ้ง, กำลังลบแบรนช์, กำลังปิด issue, กำลังปิด pull request…
  tr: |2
    Dosyalara yazıldı, dosyalar taşındı, dosyalar kaldırıldı, bazı dallar silindi, bazı issue’lar kapatıldı, bazı pull request’ler kapatıldı
    Dosyalara yazılmak istendi, dosyalar taşınmak istendi, dosyalar kaldırılmak istendi, bazı dallar silinmek istendi, bazı issue’lar kapatılmak istendi, bazı pull request’ler kapatılmak istendi · 6 iptal edildi
    Dosyalara yazılıyor, dosyalar taşınıyor, dosyalar kaldırılıyor, bazı dallar siliniyor, bazı issue’lar kapatılıyor, bazı pull request’ler kapatılıyor…
  uk: |2
    Виконано запис у файли, переміщено файли, вилучено файли, видалено гілки, закрито тікети, закрито пул-реквести
    Спроба виконати запис у файли, спроба перемістити файли, спроба вилучити файли, спроба видалити гілки, спроба закрити тікети, спроба закрити пул-реквести · 6 скасувань
    Запис у файли, переміщення файлів, вилучення файлів, видалення гілок, закриття тікетів, закриття пул-реквестів…
  vi: |2
    Đã ghi vào tệp, đã di chuyển tệp, đã xóa bỏ tệp, đã xóa nhánh, đã đóng issue, đã đóng pull request
    Đã cố ghi vào tệp, đã cố di chuyển tệp, đã cố xóa bỏ tệp, đã cố xóa nhánh, đã cố đóng issue, đã cố đóng pull request · 6 mục đã hủy
    Đang ghi vào tệp, đang di chuyển tệp, đang xóa bỏ tệp, đang xóa nhánh, đang đóng issue, đang đóng pull request…
  zh: |2
    写入了文件，移动了文件，移除了文件，删除了分支，关闭了议题，关闭了拉取请求
    尝试写入文件，尝试移动文件，尝试移除文件，尝试删除分支，尝试关闭议题，尝试关闭拉取请求 · 6 个已取消
    正在写入文件，正在移动文件，正在移除文件，正在删除分支，正在关闭议题，正在关闭拉取请求…
  zh-Hant: |2
    寫入了檔案，移動了檔案，移除了檔案，刪除了分支，關閉了議題，關閉了提取請求
    嘗試寫入檔案，嘗試移動檔案，嘗試移除檔案，嘗試刪除分支，嘗試關閉議題，嘗試關閉提取請求 · 6 個已取消
    正在寫入檔案，正在移動檔案，正在移除檔案，正在刪除分支，正在關閉議題，正在關閉提取請求…
