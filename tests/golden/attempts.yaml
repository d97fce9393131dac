# Changes that were denied: one file, one without a name, and two. Then calls that wait, and the time.
time: true
turns:
  - blocks:
      - {type: tool, tool: write, input: {path: a.rs}, outcome: cancelled}
      - {type: tool, tool: edit, input: {path: b.rs}, outcome: cancelled}
      - {type: tool, tool: delete_file, input: {path: c.rs}, outcome: cancelled}
  - blocks:
      - {type: tool, tool: write, outcome: cancelled}
      - {type: tool, tool: edit, outcome: cancelled}
      - {type: tool, tool: delete_file, outcome: cancelled}
  - blocks:
      - {type: tool, tool: delete_file, input: {path: a.rs}, outcome: cancelled}
      - {type: tool, tool: delete_file, input: {path: b.rs}, outcome: cancelled}
  - blocks:
      - {type: tool, tool: bash, duration_ms: 75000}
      - {type: tool, tool: bash, outcome: waiting}
  - blocks:
      - {type: tool, tool: bash, outcome: waiting}
text:
  ar: |2
    حاول إنشاء a.rs، حاول تعديل b.rs، حاول حذف c.rs · أُلغي 3
    حاول إنشاء ملف، حاول تعديل ملف، حاول حذف ملف · أُلغي 3
    حاول حذف ملفين · أُلغي 2
    نفّذ أمرًا · 1 بانتظار الموافقة · 1 د 15 ث
    بانتظار الموافقة
  bg: |2
    Опита да създаде a.rs, опита да редактира b.rs, опита да изтрие c.rs · 3 отмени
    Опита да създаде файл, опита да редактира файл, опита да изтрие файл · 3 отмени
    Опита да изтрие 2 файла · 2 отмени
    Изпълни команда · 1 чака одобрение · 1 мин 15 сек
    Чака одобрение
  ca: |2
    Ha intentat crear a.rs, ha intentat editar b.rs, ha intentat suprimir c.rs · 3 cancel·lacions
    Ha intentat crear un fitxer, ha intentat editar un fitxer, ha intentat suprimir un fitxer · 3 cancel·lacions
    Ha intentat suprimir 2 fitxers · 2 cancel·lacions
    Ha executat una ordre · 1 per aprovar · 1 min 15 s
    Esperant l’aprovació
  cs: |2
    Pokus vytvořit a.rs, pokus upravit b.rs, pokus smazat c.rs · 3 zrušení
    Pokus vytvořit soubor, pokus upravit soubor, pokus smazat soubor · 3 zrušení
    Pokus smazat 2 soubory · 2 zrušení
    Spuštěn příkaz · 1 ke schválení · 1 min 15 s
    Čeká na schválení
  de: |2
    Versucht: a.rs erstellen, versucht: b.rs bearbeiten, versucht: c.rs löschen · 3 abgebrochen
    Versucht: eine Datei erstellen, versucht: eine Datei bearbeiten, versucht: eine Datei löschen · 3 abgebrochen
    Versucht: 2 Dateien löschen · 2 abgebrochen
    Einen Befehl ausgeführt · 1 zur Freigabe · 1 min 15 s
    Wartet auf Freigabe
  el: |2
    Προσπάθησε να δημιουργήσει το a.rs, προσπάθησε να επεξεργαστεί το b.rs, προσπάθησε να διαγράψει το c.rs · 3 ακυρώσεις
    Προσπάθησε να δημιουργήσει ένα αρχείο, προσπάθησε να επεξεργαστεί ένα αρχείο, προσπάθησε να διαγράψει ένα αρχείο · 3 ακυρώσεις
    Προσπάθησε να διαγράψει 2 αρχεία · 2 ακυρώσεις
    Εκτέλεσε μία εντολή · 1 σε αναμονή έγκρισης · 1 λ. 15 δευτ.
    Αναμονή έγκρισης
  en: |2
    Tried to create a.rs, tried to edit b.rs, tried to delete c.rs · 3 cancelled
    Tried to create a file, tried to edit a file, tried to delete a file · 3 cancelled
    Tried to delete 2 files · 2 cancelled
    Ran a command · 1 awaiting approval · 1m 15s
    Waiting for approval
  es: |2
    Intentó crear a.rs, intentó editar b.rs, intentó eliminar c.rs · 3 cancelaciones
    Intentó crear un archivo, intentó editar un archivo, intentó eliminar un archivo · 3 cancelaciones
    Intentó eliminar 2 archivos · 2 cancelaciones
    Ejecutó un comando · 1 por aprobar · 1 min 15 s
    Esperando aprobación
  fa: |2
    تلاش برای ایجاد a.rs، تلاش برای ویرایش b.rs، تلاش برای حذف c.rs · ۳ لغوشده
    تلاش برای ایجاد ۱ فایل، تلاش برای ویرایش ۱ فایل، تلاش برای حذف ۱ فایل · ۳ لغوشده
    تلاش برای حذف ۲ فایل · ۲ لغوشده
    ۱ فرمان اجرا شد · ۱ در انتظار تأیید · ۱ دقیقه و ۱۵ ثانیه
    در انتظار تأیید
  fr: |2
    A tenté de créer a.rs, a tenté de modifier b.rs, a tenté de supprimer c.rs · 3 annulations
    A tenté de créer un fichier, a tenté de modifier un fichier, a tenté de supprimer un fichier · 3 annulations
    A tenté de supprimer 2 fichiers · 2 annulations
    A exécuté une commande · 1 en attente d’approbation · 1 min 15 s
    En attente d’approbation
  he: |2
    ניסה ליצור את a.rs, ניסה לערוך את b.rs, ניסה למחוק את c.rs · 3 ביטולים
    ניסה ליצור קובץ, ניסה לערוך קובץ, ניסה למחוק קובץ · 3 ביטולים
    ניסה למחוק שני קבצים · שני ביטולים
    הריץ פקודה · 1 בהמתנה לאישור · 1 דק׳ 15 שנ׳
    ממתין לאישור
  hi: |2
    a.rs बनाने की कोशिश की, b.rs संपादित करने की कोशिश की, c.rs मिटाने की कोशिश की · 3 रद्द
    एक फ़ाइल बनाने की कोशिश की, एक फ़ाइल संपादित करने की कोशिश की, एक फ़ाइल मिटाने की कोशिश की · 3 रद्द
    2 फ़ाइलें मिटाने की कोशिश की · 2 रद्द
    एक कमांड चलाई · 1 मंज़ूरी के इंतज़ार में · 1 मि॰ 15 से॰
    मंज़ूरी का इंतज़ार
  hu: |2
    Kísérlet az a.rs létrehozására, kísérlet a b.rs szerkesztésére, kísérlet a c.rs törlésére · 3 megszakítva
    Kísérlet 1 fájl létrehozására, kísérlet 1 fájl szerkesztésére, kísérlet 1 fájl törlésére · 3 megszakítva
    Kísérlet 2 fájl törlésére · 2 megszakítva
    1 parancs lefuttatva · 1 jóváhagyásra vár · 1 p 15 mp
    Jóváhagyásra vár
  id: |2
    Telah mencoba membuat a.rs, telah mencoba mengedit b.rs, telah mencoba menghapus c.rs · 3 dibatalkan
    Telah mencoba membuat 1 file, telah mencoba mengedit 1 file, telah mencoba menghapus 1 file · 3 dibatalkan
    Telah mencoba menghapus 2 file · 2 dibatalkan
    Telah menjalankan 1 perintah · 1 menunggu persetujuan · 1 mnt 15 dtk
    Menunggu persetujuan
  it: |2
    Ha tentato di creare a.rs, ha tentato di modificare b.rs, ha tentato di eliminare c.rs · 3 annullamenti
    Ha tentato di creare un file, ha tentato di modificare un file, ha tentato di eliminare un file · 3 annullamenti
    Ha tentato di eliminare 2 file · 2 annullamenti
    Ha eseguito un comando · 1 in attesa di approvazione · 1 min 15 s
    In attesa di approvazione
  ja: |2
    a.rs の作成を試行、b.rs の編集を試行、c.rs の削除を試行 · 3 件キャンセル
    ファイル 1 件の作成を試行、ファイル 1 件の編集を試行、ファイル 1 件の削除を試行 · 3 件キャンセル
    ファイル 2 件の削除を試行 · 2 件キャンセル
    コマンドを 1 件実行 · 1 件承認待ち · 1 分 15 秒
    承認待ち
  ko: |2
    a.rs 생성 시도함, b.rs 수정 시도함, c.rs 삭제 시도함 · 3개 취소됨
    파일 1개 생성 시도함, 파일 1개 수정 시도함, 파일 1개 삭제 시도함 · 3개 취소됨
    파일 2개 삭제 시도함 · 2개 취소됨
    명령 1개 실행함 · 1개 승인 대기 · 1분 15초
    승인 대기 중
  nl: |2
    Geprobeerd a.rs aan te maken, geprobeerd b.rs te bewerken, geprobeerd c.rs te verwijderen · 3 geannuleerd
    Geprobeerd een bestand aan te maken, geprobeerd een bestand te bewerken, geprobeerd een bestand te verwijderen · 3 geannuleerd
    Geprobeerd 2 bestanden te verwijderen · 2 geannuleerd
    Een opdracht uitgevoerd · 1 wacht op goedkeuring · 1 min 15 s
    Wacht op goedkeuring
  pl: |2
    Próbowano utworzyć a.rs, próbowano zmienić b.rs, próbowano usunąć c.rs · 3 anulowania
    Próbowano utworzyć plik, próbowano zmienić plik, próbowano usunąć plik · 3 anulowania
    Próbowano usunąć 2 pliki · 2 anulowania
    Uruchomiono polecenie · 1 do zatwierdzenia · 1 min 15 s
    Oczekiwanie na zatwierdzenie
  pt: |2
    Tentou criar a.rs, tentou editar b.rs, tentou excluir c.rs · 3 cancelamentos
    Tentou criar um arquivo, tentou editar um arquivo, tentou excluir um arquivo · 3 cancelamentos
    Tentou excluir 2 arquivos · 2 cancelamentos
    Executou um comando · 1 aguardando aprovação · 1 min 15 s
    Aguardando aprovação
  pt-PT: |2
    Tentou criar a.rs, tentou editar b.rs, tentou eliminar c.rs · 3 cancelamentos
    Tentou criar um ficheiro, tentou editar um ficheiro, tentou eliminar um ficheiro · 3 cancelamentos
    Tentou eliminar 2 ficheiros · 2 cancelamentos
    Executou um comando · 1 a aguardar aprovação · 1 min 15 s
    A aguardar aprovação
  ro: |2
    A încercat să creeze a.rs, a încercat să editeze b.rs, a încercat să șteargă c.rs · 3 anulări
    A încercat să creeze un fișier, a încercat să editeze un fișier, a încercat să șteargă un fișier · 3 anulări
    A încercat să șteargă 2 fișiere · 2 anulări
    A rulat o comandă · 1 în așteptarea aprobării · 1 min 15 s
    Așteaptă aprobarea
  ru: |2
    Попытка создать a.rs, попытка изменить b.rs, попытка удалить c.rs · 3 отмены
    Попытка создать файл, попытка изменить файл, попытка удалить файл · 3 отмены
    Попытка удалить 2 файла · 2 отмены
    Выполнена команда · 1 на подтверждении · 1 мин 15 с
    Ожидание подтверждения
  sv: |2
    Försökte skapa a.rs, försökte redigera b.rs, försökte ta bort c.rs · 3 avbröts
    Försökte skapa en fil, försökte redigera en fil, försökte ta bort en fil · 3 avbröts
    Försökte ta bort 2 filer · 2 avbröts
    Körde ett kommando · 1 väntar på godkännande · 1 min 15 s
    Väntar på godkännande
  th: |2
    พยายามสร้าง a.rs, พยายามแก้ไข b.rs, พยายามลบ c.rs · ยกเลิก 3 รายการ
    พยายามสร้าง 1 ไฟล์, พยายามแก้ไข 1 ไฟล์, พยายามลบ 1 ไฟล์ · ยกเลิก 3 รายการ
    พยายามลบ 2 ไฟล์ · ยกเลิก 2 รายการ
    รันคำสั่ง 1 รายการแล้ว · รออนุมัติ 1 รายการ · 1 นาที 15 วินาที
    กำลังรออนุมัติ
  tr: |2
    a.rs oluşturulmak istendi, b.rs düzenlenmek istendi, c.rs silinmek istendi · 3 iptal edildi
    Bir dosya oluşturulmak istendi, bir dosya düzenlenmek istendi, bir dosya silinmek istendi · 3 iptal edildi
    2 dosya silinmek istendi · 2 iptal edildi
    Bir komut çalıştırıldı · 1 onay bekliyor · 1 dk 15 sn
    Onay bekleniyor
  uk: |2
    Спроба створити a.rs, спроба змінити b.rs, спроба видалити c.rs · 3 скасування
    Спроба створити файл, спроба змінити файл, спроба видалити файл · 3 скасування
    Спроба видалити 2 файли · 2 скасування
    Виконано команду · 1 на підтвердженні · 1 хв 15 с
    Очікування підтвердження
  vi: |2
    Đã cố tạo a.rs, đã cố sửa b.rs, đã cố xóa c.rs · 3 mục đã hủy
    Đã cố tạo 1 tệp, đã cố sửa 1 tệp, đã cố xóa 1 tệp · 3 mục đã hủy
    Đã cố xóa 2 tệp · 2 mục đã hủy
    Đã chạy 1 lệnh · 1 mục chờ phê duyệt · 1 phút 15 giây
    Đang chờ phê duyệt
  zh: |2
    尝试创建 a.rs，尝试修改 b.rs，尝试删除 c.rs · 3 个已取消
    尝试创建 1 个文件，尝试修改 1 个文件，尝试删除 1 个文件 · 3 个已取消
    尝试删除 2 个文件 · 2 个已取消
    运行了 1 条命令 · 1 个待批准 · 1 分 15 秒
    等待批准
  zh-Hant: |2
    嘗試建立 a.rs，嘗試編輯 b.rs，嘗試刪除 c.rs · 3 個已取消
    嘗試建立 1 個檔案，嘗試編輯 1 個檔案，嘗試刪除 1 個檔案 · 3 個已取消
    嘗試刪除 2 個檔案 · 2 個已取消
    執行了 1 個指令 · 1 個待核准 · 1 分 15 秒
    等待核准
