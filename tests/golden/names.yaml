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
    أنشأ new1.ts وnew2.ts، عدّل app1.ts وapp2.ts، حذف old1.ts وold2.ts، قرأ lib1.ts وlib2.ts
    ينشئ new1.ts وnew2.ts، يعدّل app1.ts وapp2.ts، يحذف old1.ts وold2.ts، يقرأ lib1.ts وlib2.ts…
    قرأ a/mod.rs وb/mod.rs وlib.rs
  de: |2
    new1.ts und new2.ts erstellt, app1.ts und app2.ts bearbeitet, old1.ts und old2.ts gelöscht, lib1.ts und lib2.ts gelesen
    new1.ts und new2.ts werden erstellt, app1.ts und app2.ts werden bearbeitet, old1.ts und old2.ts werden gelöscht, lib1.ts und lib2.ts werden gelesen…
    a/mod.rs, b/mod.rs und lib.rs gelesen
  en: |2
    Created new1.ts and new2.ts, edited app1.ts and app2.ts, deleted old1.ts and old2.ts, read lib1.ts and lib2.ts
    Creating new1.ts and new2.ts, editing app1.ts and app2.ts, deleting old1.ts and old2.ts, reading lib1.ts and lib2.ts…
    Read a/mod.rs, b/mod.rs, and lib.rs
  es: |2
    Creó new1.ts y new2.ts, editó app1.ts y app2.ts, eliminó old1.ts y old2.ts, leyó lib1.ts y lib2.ts
    Creando new1.ts y new2.ts, editando app1.ts y app2.ts, eliminando old1.ts y old2.ts, leyendo lib1.ts y lib2.ts…
    Leyó a/mod.rs, b/mod.rs y lib.rs
  fr: |2
    A créé new1.ts et new2.ts, a modifié app1.ts et app2.ts, a supprimé old1.ts et old2.ts, a lu lib1.ts et lib2.ts
    Création de new1.ts et new2.ts, modification de app1.ts et app2.ts, suppression de old1.ts et old2.ts, lecture de lib1.ts et lib2.ts…
    A lu a/mod.rs, b/mod.rs et lib.rs
  ja: |2
    new1.ts と new2.ts を作成、app1.ts と app2.ts を編集、old1.ts と old2.ts を削除、lib1.ts と lib2.ts を読み取り
    new1.ts と new2.ts を作成中、app1.ts と app2.ts を編集中、old1.ts と old2.ts を削除中、lib1.ts と lib2.ts を読み取り中…
    a/mod.rs、b/mod.rs、lib.rs を読み取り
  ko: |2
    new1.ts 및 new2.ts 생성함, app1.ts 및 app2.ts 수정함, old1.ts 및 old2.ts 삭제함, lib1.ts 및 lib2.ts 읽음
    new1.ts 및 new2.ts 생성 중, app1.ts 및 app2.ts 수정 중, old1.ts 및 old2.ts 삭제 중, lib1.ts 및 lib2.ts 읽는 중…
    a/mod.rs, b/mod.rs 및 lib.rs 읽음
  pt: |2
    Criou new1.ts e new2.ts, editou app1.ts e app2.ts, excluiu old1.ts e old2.ts, leu lib1.ts e lib2.ts
    Criando new1.ts e new2.ts, editando app1.ts e app2.ts, excluindo old1.ts e old2.ts, lendo lib1.ts e lib2.ts…
    Leu a/mod.rs, b/mod.rs e lib.rs
  ru: |2
    Созданы new1.ts и new2.ts, изменены app1.ts и app2.ts, удалены old1.ts и old2.ts, прочитаны lib1.ts и lib2.ts
    Создание new1.ts и new2.ts, изменение app1.ts и app2.ts, удаление old1.ts и old2.ts, чтение lib1.ts и lib2.ts…
    Прочитаны a/mod.rs, b/mod.rs и lib.rs
  tr: |2
    new1.ts ve new2.ts oluşturuldu, app1.ts ve app2.ts düzenlendi, old1.ts ve old2.ts silindi, lib1.ts ve lib2.ts okundu
    new1.ts ve new2.ts oluşturuluyor, app1.ts ve app2.ts düzenleniyor, old1.ts ve old2.ts siliniyor, lib1.ts ve lib2.ts okunuyor…
    a/mod.rs, b/mod.rs ve lib.rs okundu
  zh: |2
    创建了 new1.ts 和 new2.ts，修改了 app1.ts 和 app2.ts，删除了 old1.ts 和 old2.ts，读取了 lib1.ts 和 lib2.ts
    正在创建 new1.ts 和 new2.ts，正在修改 app1.ts 和 app2.ts，正在删除 old1.ts 和 old2.ts，正在读取 lib1.ts 和 lib2.ts…
    读取了 a/mod.rs、b/mod.rs 和 lib.rs
  zh-Hant: |2
    建立了 new1.ts 和 new2.ts，編輯了 app1.ts 和 app2.ts，刪除了 old1.ts 和 old2.ts，讀取了 lib1.ts 和 lib2.ts
    正在建立 new1.ts 和 new2.ts，正在編輯 app1.ts 和 app2.ts，正在刪除 old1.ts 和 old2.ts，正在讀取 lib1.ts 和 lib2.ts…
    讀取了 a/mod.rs、b/mod.rs 和 lib.rs
