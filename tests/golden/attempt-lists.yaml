# Refused calls, with their files listed.
names: 2
turns:
  - blocks:
      - {type: tool, tool: create_file, input: {path: c1.rs}, outcome: cancelled}
      - {type: tool, tool: create_file, input: {path: c2.rs}, outcome: cancelled}
  - blocks:
      - {type: tool, tool: edit, input: {path: e1.rs}, outcome: cancelled}
      - {type: tool, tool: edit, input: {path: e2.rs}, outcome: cancelled}
  - blocks:
      - {type: tool, tool: delete_file, input: {path: d1.rs}, outcome: cancelled}
      - {type: tool, tool: delete_file, input: {path: d2.rs}, outcome: cancelled}
  - blocks:
      - {type: tool, tool: read, input: {path: r1.rs}, outcome: cancelled}
      - {type: tool, tool: read, input: {path: r2.rs}, outcome: cancelled}
text:
  ar: |2
    حاول إنشاء c1.rs وc2.rs · أُلغي 2
    حاول تعديل e1.rs وe2.rs · أُلغي 2
    حاول حذف d1.rs وd2.rs · أُلغي 2
    حاول قراءة r1.rs وr2.rs · أُلغي 2
  bg: |2
    Опита да създаде c1.rs и c2.rs · 2 отмени
    Опита да редактира e1.rs и e2.rs · 2 отмени
    Опита да изтрие d1.rs и d2.rs · 2 отмени
    Опита да прочете r1.rs и r2.rs · 2 отмени
  ca: |2
    Ha intentat crear c1.rs i c2.rs · 2 cancel·lacions
    Ha intentat editar e1.rs i e2.rs · 2 cancel·lacions
    Ha intentat suprimir d1.rs i d2.rs · 2 cancel·lacions
    Ha intentat llegir r1.rs i r2.rs · 2 cancel·lacions
  cs: |2
    Pokus vytvořit c1.rs a c2.rs · 2 zrušení
    Pokus upravit e1.rs a e2.rs · 2 zrušení
    Pokus smazat d1.rs a d2.rs · 2 zrušení
    Pokus přečíst r1.rs a r2.rs · 2 zrušení
  de: |2
    Versucht: c1.rs und c2.rs erstellen · 2 abgebrochen
    Versucht: e1.rs und e2.rs bearbeiten · 2 abgebrochen
    Versucht: d1.rs und d2.rs löschen · 2 abgebrochen
    Versucht: r1.rs und r2.rs lesen · 2 abgebrochen
  el: |2
    Προσπάθησε να δημιουργήσει τα c1.rs και c2.rs · 2 ακυρώσεις
    Προσπάθησε να επεξεργαστεί τα e1.rs και e2.rs · 2 ακυρώσεις
    Προσπάθησε να διαγράψει τα d1.rs και d2.rs · 2 ακυρώσεις
    Προσπάθησε να διαβάσει τα r1.rs και r2.rs · 2 ακυρώσεις
  en: |2
    Tried to create c1.rs and c2.rs · 2 cancelled
    Tried to edit e1.rs and e2.rs · 2 cancelled
    Tried to delete d1.rs and d2.rs · 2 cancelled
    Tried to read r1.rs and r2.rs · 2 cancelled
  es: |2
    Intentó crear c1.rs y c2.rs · 2 cancelaciones
    Intentó editar e1.rs y e2.rs · 2 cancelaciones
    Intentó eliminar d1.rs y d2.rs · 2 cancelaciones
    Intentó leer r1.rs y r2.rs · 2 cancelaciones
  fa: |2
    تلاش برای ایجاد c1.rs و c2.rs · ۲ لغوشده
    تلاش برای ویرایش e1.rs و e2.rs · ۲ لغوشده
    تلاش برای حذف d1.rs و d2.rs · ۲ لغوشده
    تلاش برای خواندن r1.rs و r2.rs · ۲ لغوشده
  fr: |2
    A tenté de créer c1.rs et c2.rs · 2 annulations
    A tenté de modifier e1.rs et e2.rs · 2 annulations
    A tenté de supprimer d1.rs et d2.rs · 2 annulations
    A tenté de lire r1.rs et r2.rs · 2 annulations
  he: |2
    ניסה ליצור את c1.rs ו־c2.rs · שני ביטולים
    ניסה לערוך את e1.rs ו־e2.rs · שני ביטולים
    ניסה למחוק את d1.rs ו־d2.rs · שני ביטולים
    ניסה לקרוא את r1.rs ו־r2.rs · שני ביטולים
  hi: |2
    c1.rs और c2.rs बनाने की कोशिश की · 2 रद्द
    e1.rs और e2.rs संपादित करने की कोशिश की · 2 रद्द
    d1.rs और d2.rs मिटाने की कोशिश की · 2 रद्द
    r1.rs और r2.rs पढ़ने की कोशिश की · 2 रद्द
  hu: |2
    Kísérlet a c1.rs és c2.rs létrehozására · 2 megszakítva
    Kísérlet az e1.rs és e2.rs szerkesztésére · 2 megszakítva
    Kísérlet a d1.rs és d2.rs törlésére · 2 megszakítva
    Kísérlet r1.rs és r2.rs beolvasására · 2 megszakítva
  id: |2
    Telah mencoba membuat c1.rs dan c2.rs · 2 dibatalkan
    Telah mencoba mengedit e1.rs dan e2.rs · 2 dibatalkan
    Telah mencoba menghapus d1.rs dan d2.rs · 2 dibatalkan
    Telah mencoba membaca r1.rs dan r2.rs · 2 dibatalkan
  it: |2
    Ha tentato di creare c1.rs e c2.rs · 2 annullamenti
    Ha tentato di modificare e1.rs e e2.rs · 2 annullamenti
    Ha tentato di eliminare d1.rs e d2.rs · 2 annullamenti
    Ha tentato di leggere r1.rs e r2.rs · 2 annullamenti
  ja: |2
    c1.rs と c2.rs の作成を試行 · 2 件キャンセル
    e1.rs と e2.rs の編集を試行 · 2 件キャンセル
    d1.rs と d2.rs の削除を試行 · 2 件キャンセル
    r1.rs と r2.rs の読み取りを試行 · 2 件キャンセル
  ko: |2
    c1.rs 및 c2.rs 생성 시도함 · 2개 취소됨
    e1.rs 및 e2.rs 수정 시도함 · 2개 취소됨
    d1.rs 및 d2.rs 삭제 시도함 · 2개 취소됨
    r1.rs 및 r2.rs 읽기 시도함 · 2개 취소됨
  nl: |2
    Geprobeerd c1.rs en c2.rs aan te maken · 2 geannuleerd
    Geprobeerd e1.rs en e2.rs te bewerken · 2 geannuleerd
    Geprobeerd d1.rs en d2.rs te verwijderen · 2 geannuleerd
    Geprobeerd r1.rs en r2.rs te lezen · 2 geannuleerd
  pl: |2
    Próbowano utworzyć c1.rs i c2.rs · 2 anulowania
    Próbowano zmienić e1.rs i e2.rs · 2 anulowania
    Próbowano usunąć d1.rs i d2.rs · 2 anulowania
    Próbowano odczytać r1.rs i r2.rs · 2 anulowania
  pt: |2
    Tentou criar c1.rs e c2.rs · 2 cancelamentos
    Tentou editar e1.rs e e2.rs · 2 cancelamentos
    Tentou excluir d1.rs e d2.rs · 2 cancelamentos
    Tentou ler r1.rs e r2.rs · 2 cancelamentos
  pt-PT: |2
    Tentou criar c1.rs e c2.rs · 2 cancelamentos
    Tentou editar e1.rs e e2.rs · 2 cancelamentos
    Tentou eliminar d1.rs e d2.rs · 2 cancelamentos
    Tentou ler r1.rs e r2.rs · 2 cancelamentos
  ro: |2
    A încercat să creeze c1.rs și c2.rs · 2 anulări
    A încercat să editeze e1.rs și e2.rs · 2 anulări
    A încercat să șteargă d1.rs și d2.rs · 2 anulări
    A încercat să citească r1.rs și r2.rs · 2 anulări
  ru: |2
    Попытка создать c1.rs и c2.rs · 2 отмены
    Попытка изменить e1.rs и e2.rs · 2 отмены
    Попытка удалить d1.rs и d2.rs · 2 отмены
    Попытка прочитать r1.rs и r2.rs · 2 отмены
  sv: |2
    Försökte skapa c1.rs och c2.rs · 2 avbröts
    Försökte redigera e1.rs och e2.rs · 2 avbröts
    Försökte ta bort d1.rs och d2.rs · 2 avbröts
    Försökte läsa r1.rs och r2.rs · 2 avbröts
  th: |2
    พยายามสร้าง c1.rs และ c2.rs · ยกเลิก 2 รายการ
    พยายามแก้ไข e1.rs และ e2.rs · ยกเลิก 2 รายการ
    พยายามลบ d1.rs และ d2.rs · ยกเลิก 2 รายการ
    พยายามอ่าน r1.rs และ r2.rs · ยกเลิก 2 รายการ
  tr: |2
    c1.rs ve c2.rs oluşturulmak istendi · 2 iptal edildi
    e1.rs ve e2.rs düzenlenmek istendi · 2 iptal edildi
    d1.rs ve d2.rs silinmek istendi · 2 iptal edildi
    r1.rs ve r2.rs okunmak istendi · 2 iptal edildi
  uk: |2
    Спроба створити c1.rs і c2.rs · 2 скасування
    Спроба змінити e1.rs і e2.rs · 2 скасування
    Спроба видалити d1.rs і d2.rs · 2 скасування
    Спроба прочитати r1.rs і r2.rs · 2 скасування
  vi: |2
    Đã cố tạo c1.rs và c2.rs · 2 mục đã hủy
    Đã cố sửa e1.rs và e2.rs · 2 mục đã hủy
    Đã cố xóa d1.rs và d2.rs · 2 mục đã hủy
    Đã cố đọc r1.rs và r2.rs · 2 mục đã hủy
  zh: |2
    尝试创建 c1.rs 和 c2.rs · 2 个已取消
    尝试修改 e1.rs 和 e2.rs · 2 个已取消
    尝试删除 d1.rs 和 d2.rs · 2 个已取消
    尝试读取 r1.rs 和 r2.rs · 2 个已取消
  zh-Hant: |2
    嘗試建立 c1.rs 和 c2.rs · 2 個已取消
    嘗試編輯 e1.rs 和 e2.rs · 2 個已取消
    嘗試刪除 d1.rs 和 d2.rs · 2 個已取消
    嘗試讀取 r1.rs 和 r2.rs · 2 個已取消
