# Lists of file names.
names: 3
turns:
  - cwd: /turn1
    blocks:
      - {type: tool, tool: write, input: {path: new1.ts, content: x}}
      - {type: tool, tool: write, input: {path: new2.ts, content: x}}
      - {type: tool, tool: edit, input: {path: app1.ts, old_string: a, new_string: b}}
      - {type: tool, tool: edit, input: {path: app2.ts, old_string: a, new_string: b}}
      - {type: tool, tool: delete_file, input: {path: old1.ts}}
      - {type: tool, tool: delete_file, input: {path: old2.ts}}
      - {type: tool, tool: read, input: {path: lib1.ts}}
      - {type: tool, tool: read, input: {path: lib2.ts}}
  - cwd: /turn2
    blocks:
      - {type: tool, tool: write, input: {path: new1.ts, content: x}, tool_call_id: r}
      - {type: tool, tool: write, input: {path: new2.ts, content: x}, tool_call_id: r}
      - {type: tool, tool: edit, input: {path: app1.ts, old_string: a, new_string: b}, tool_call_id: r}
      - {type: tool, tool: edit, input: {path: app2.ts, old_string: a, new_string: b}, tool_call_id: r}
      - {type: tool, tool: delete_file, input: {path: old1.ts}, tool_call_id: r}
      - {type: tool, tool: delete_file, input: {path: old2.ts}, tool_call_id: r}
      - {type: tool, tool: read, input: {path: lib1.ts}, tool_call_id: r}
      - {type: tool, tool: read, input: {path: lib2.ts}, tool_call_id: r}
    active: true
    runningIds: [r]
  - cwd: /turn3
    blocks:
      - {type: tool, tool: read, input: {path: a/mod.rs}}
      - {type: tool, tool: read, input: {path: b/mod.rs}}
      - {type: tool, tool: read, input: {path: lib.rs}}

text:
  ar: |2
    أنشأ new1.ts وnew2.ts، عدّل app1.ts وapp2.ts، حذَف old1.ts وold2.ts، قرأ lib1.ts وlib2.ts
    ينشئ new1.ts وnew2.ts، يعدّل app1.ts وapp2.ts، يحذف old1.ts وold2.ts، يقرأ lib1.ts وlib2.ts…
    قرأ a/mod.rs وb/mod.rs وlib.rs
  bg: |2
    Създаде new1.ts и new2.ts, редактира app1.ts и app2.ts, изтри old1.ts и old2.ts, прочете lib1.ts и lib2.ts
    Създава new1.ts и new2.ts, в момента редактира app1.ts и app2.ts, изтрива old1.ts и old2.ts, чете lib1.ts и lib2.ts…
    Прочете a/mod.rs, b/mod.rs и lib.rs
  ca: |2
    Ha creat new1.ts i new2.ts, ha editat app1.ts i app2.ts, ha suprimit old1.ts i old2.ts, ha llegit lib1.ts i lib2.ts
    Creant new1.ts i new2.ts, editant app1.ts i app2.ts, suprimint old1.ts i old2.ts, llegint lib1.ts i lib2.ts…
    Ha llegit a/mod.rs, b/mod.rs i lib.rs
  cs: |2
    Vytvořeny new1.ts a new2.ts, upraveny app1.ts a app2.ts, smazány old1.ts a old2.ts, přečteny lib1.ts a lib2.ts
    Vytváření new1.ts a new2.ts, úprava app1.ts a app2.ts, mazání old1.ts a old2.ts, čtení lib1.ts a lib2.ts…
    Přečteny a/mod.rs, b/mod.rs a lib.rs
  de: |2
    new1.ts und new2.ts erstellt, app1.ts und app2.ts bearbeitet, old1.ts und old2.ts gelöscht, lib1.ts und lib2.ts gelesen
    new1.ts und new2.ts werden erstellt, app1.ts und app2.ts werden bearbeitet, old1.ts und old2.ts werden gelöscht, lib1.ts und lib2.ts werden gelesen…
    a/mod.rs, b/mod.rs und lib.rs gelesen
  el: |2
    Δημιούργησε τα new1.ts και new2.ts, επεξεργάστηκε τα app1.ts και app2.ts, διέγραψε τα old1.ts και old2.ts, διάβασε τα lib1.ts και lib2.ts
    Δημιουργεί τα new1.ts και new2.ts, επεξεργάζεται τα app1.ts και app2.ts, διαγράφει τα old1.ts και old2.ts, διαβάζει τα lib1.ts και lib2.ts…
    Διάβασε τα a/mod.rs, b/mod.rs και lib.rs
  en: |2
    Created new1.ts and new2.ts, edited app1.ts and app2.ts, deleted old1.ts and old2.ts, read lib1.ts and lib2.ts
    Creating new1.ts and new2.ts, editing app1.ts and app2.ts, deleting old1.ts and old2.ts, reading lib1.ts and lib2.ts…
    Read a/mod.rs, b/mod.rs, and lib.rs
  es: |2
    Creó new1.ts y new2.ts, editó app1.ts y app2.ts, eliminó old1.ts y old2.ts, leyó lib1.ts y lib2.ts
    Creando new1.ts y new2.ts, editando app1.ts y app2.ts, eliminando old1.ts y old2.ts, leyendo lib1.ts y lib2.ts…
    Leyó a/mod.rs, b/mod.rs y lib.rs
  fa: |2
    new1.ts و new2.ts ایجاد شد، app1.ts و app2.ts ویرایش شد، old1.ts و old2.ts حذف شد، lib1.ts و lib2.ts خوانده شد
    در حال ایجاد new1.ts و new2.ts، در حال ویرایش app1.ts و app2.ts، در حال حذف old1.ts و old2.ts، در حال خواندن lib1.ts و lib2.ts…
    a/mod.rs، b/mod.rs و lib.rs خوانده شد
  fr: |2
    A créé new1.ts et new2.ts, a modifié app1.ts et app2.ts, a supprimé old1.ts et old2.ts, a lu lib1.ts et lib2.ts
    Création de new1.ts et new2.ts, modification de app1.ts et app2.ts, suppression de old1.ts et old2.ts, lecture de lib1.ts et lib2.ts…
    A lu a/mod.rs, b/mod.rs et lib.rs
  he: |2
    יצר את new1.ts ו־new2.ts, ערך את app1.ts ו־app2.ts, מחק את old1.ts ו־old2.ts, קרא את lib1.ts ו־lib2.ts
    יוצר את new1.ts ו־new2.ts, עורך את app1.ts ו־app2.ts, מוחק את old1.ts ו־old2.ts, קורא את lib1.ts ו־lib2.ts…
    קרא את a/mod.rs, b/mod.rs ו־lib.rs
  hi: |2
    new1.ts और new2.ts बनाईं, app1.ts और app2.ts संपादित कीं, old1.ts और old2.ts मिटाईं, lib1.ts और lib2.ts पढ़ीं
    new1.ts और new2.ts बना रहा है, app1.ts और app2.ts संपादित कर रहा है, old1.ts और old2.ts मिटा रहा है, lib1.ts और lib2.ts पढ़ रहा है…
    a/mod.rs, b/mod.rs और lib.rs पढ़ीं
  hu: |2
    new1.ts és new2.ts létrehozva, app1.ts és app2.ts szerkesztve, old1.ts és old2.ts törölve, lib1.ts és lib2.ts beolvasva
    new1.ts és new2.ts létrehozása, app1.ts és app2.ts szerkesztése, old1.ts és old2.ts törlése, lib1.ts és lib2.ts olvasása…
    a/mod.rs, b/mod.rs és lib.rs beolvasva
  id: |2
    Telah membuat new1.ts dan new2.ts, telah mengedit app1.ts dan app2.ts, telah menghapus old1.ts dan old2.ts, telah membaca lib1.ts dan lib2.ts
    Sedang membuat new1.ts dan new2.ts, sedang mengedit app1.ts dan app2.ts, sedang menghapus old1.ts dan old2.ts, sedang membaca lib1.ts dan lib2.ts…
    Telah membaca a/mod.rs, b/mod.rs, dan lib.rs
  it: |2
    Ha creato new1.ts e new2.ts, ha modificato app1.ts e app2.ts, ha eliminato old1.ts e old2.ts, ha letto lib1.ts e lib2.ts
    Sta creando new1.ts e new2.ts, sta modificando app1.ts e app2.ts, sta eliminando old1.ts e old2.ts, sta leggendo lib1.ts e lib2.ts…
    Ha letto a/mod.rs, b/mod.rs e lib.rs
  ja: |2
    new1.ts と new2.ts を作成、app1.ts と app2.ts を編集、old1.ts と old2.ts を削除、lib1.ts と lib2.ts を読み取り
    new1.ts と new2.ts を作成中、app1.ts と app2.ts を編集中、old1.ts と old2.ts を削除中、lib1.ts と lib2.ts を読み取り中…
    a/mod.rs、b/mod.rs、lib.rs を読み取り
  ko: |2
    new1.ts 및 new2.ts 생성함, app1.ts 및 app2.ts 수정함, old1.ts 및 old2.ts 삭제함, lib1.ts 및 lib2.ts 읽음
    new1.ts 및 new2.ts 생성 중, app1.ts 및 app2.ts 수정 중, old1.ts 및 old2.ts 삭제 중, lib1.ts 및 lib2.ts 읽는 중…
    a/mod.rs, b/mod.rs 및 lib.rs 읽음
  nl: |2
    new1.ts en new2.ts aangemaakt, app1.ts en app2.ts bewerkt, old1.ts en old2.ts verwijderd, lib1.ts en lib2.ts gelezen
    Maakt new1.ts en new2.ts aan, is app1.ts en app2.ts aan het bewerken, verwijdert old1.ts en old2.ts, leest lib1.ts en lib2.ts…
    a/mod.rs, b/mod.rs en lib.rs gelezen
  pl: |2
    Utworzono new1.ts i new2.ts, zmieniono app1.ts i app2.ts, usunięto old1.ts i old2.ts, odczytano lib1.ts i lib2.ts
    Tworzenie new1.ts i new2.ts, edytowanie app1.ts i app2.ts, usuwanie old1.ts i old2.ts, odczytywanie lib1.ts i lib2.ts…
    Odczytano a/mod.rs, b/mod.rs i lib.rs
  pt: |2
    Criou new1.ts e new2.ts, editou app1.ts e app2.ts, excluiu old1.ts e old2.ts, leu lib1.ts e lib2.ts
    Criando new1.ts e new2.ts, editando app1.ts e app2.ts, excluindo old1.ts e old2.ts, lendo lib1.ts e lib2.ts…
    Leu a/mod.rs, b/mod.rs e lib.rs
  pt-PT: |2
    Criou new1.ts e new2.ts, editou app1.ts e app2.ts, eliminou old1.ts e old2.ts, leu lib1.ts e lib2.ts
    A criar new1.ts e new2.ts, a editar app1.ts e app2.ts, a eliminar old1.ts e old2.ts, a ler lib1.ts e lib2.ts…
    Leu a/mod.rs, b/mod.rs e lib.rs
  ro: |2
    A creat new1.ts și new2.ts, a editat app1.ts și app2.ts, a șters old1.ts și old2.ts, a citit lib1.ts și lib2.ts
    Creează new1.ts și new2.ts, editează app1.ts și app2.ts, șterge old1.ts și old2.ts, citește lib1.ts și lib2.ts…
    A citit a/mod.rs, b/mod.rs și lib.rs
  ru: |2
    Созданы new1.ts и new2.ts, изменены app1.ts и app2.ts, удалены old1.ts и old2.ts, прочитаны lib1.ts и lib2.ts
    Создание new1.ts и new2.ts, изменение app1.ts и app2.ts, удаление old1.ts и old2.ts, чтение lib1.ts и lib2.ts…
    Прочитаны a/mod.rs, b/mod.rs и lib.rs
  sv: |2
    Skapade new1.ts och new2.ts, redigerade app1.ts och app2.ts, tog bort old1.ts och old2.ts, läste lib1.ts och lib2.ts
    Skapar new1.ts och new2.ts, redigerar app1.ts och app2.ts, tar bort old1.ts och old2.ts, läser lib1.ts och lib2.ts…
    Läste a/mod.rs, b/mod.rs och lib.rs
  th: |2
    สร้าง new1.ts และ new2.ts แล้ว, แก้ไข app1.ts และ app2.ts แล้ว, ลบ old1.ts และ old2.ts แล้ว, อ่าน lib1.ts และ lib2.ts แล้ว
    กำลังสร้าง new1.ts และ new2.ts, กำลังแก้ไข app1.ts และ app2.ts, กำลังลบ old1.ts และ old2.ts, กำลังอ่าน lib1.ts และ lib2.ts…
    อ่าน a/mod.rs, b/mod.rs และ lib.rs แล้ว
  tr: |2
    new1.ts ve new2.ts oluşturuldu, app1.ts ve app2.ts düzenlendi, old1.ts ve old2.ts silindi, lib1.ts ve lib2.ts okundu
    new1.ts ve new2.ts oluşturuluyor, app1.ts ve app2.ts düzenleniyor, old1.ts ve old2.ts siliniyor, lib1.ts ve lib2.ts okunuyor…
    a/mod.rs, b/mod.rs ve lib.rs okundu
  uk: |2
    Створено new1.ts і new2.ts, змінено app1.ts і app2.ts, видалено old1.ts і old2.ts, прочитано lib1.ts і lib2.ts
    Створення new1.ts і new2.ts, редагування app1.ts і app2.ts, видалення old1.ts і old2.ts, читання lib1.ts і lib2.ts…
    Прочитано a/mod.rs, b/mod.rs і lib.rs
  vi: |2
    Đã tạo new1.ts và new2.ts, đã sửa app1.ts và app2.ts, đã xóa old1.ts và old2.ts, đã đọc lib1.ts và lib2.ts
    Đang tạo new1.ts và new2.ts, đang sửa app1.ts và app2.ts, đang xóa old1.ts và old2.ts, đang đọc lib1.ts và lib2.ts…
    Đã đọc a/mod.rs, b/mod.rs và lib.rs
  zh: |2
    创建了 new1.ts 和 new2.ts，修改了 app1.ts 和 app2.ts，删除了 old1.ts 和 old2.ts，读取了 lib1.ts 和 lib2.ts
    正在创建 new1.ts 和 new2.ts，正在修改 app1.ts 和 app2.ts，正在删除 old1.ts 和 old2.ts，正在读取 lib1.ts 和 lib2.ts…
    读取了 a/mod.rs、b/mod.rs 和 lib.rs
  zh-Hant: |2
    建立了 new1.ts 和 new2.ts，編輯了 app1.ts 和 app2.ts，刪除了 old1.ts 和 old2.ts，讀取了 lib1.ts 和 lib2.ts
    正在建立 new1.ts 和 new2.ts，正在編輯 app1.ts 和 app2.ts，正在刪除 old1.ts 和 old2.ts，正在讀取 lib1.ts 和 lib2.ts…
    讀取了 a/mod.rs、b/mod.rs 和 lib.rs
