# The buckets create, edit, delete, read: one target, two, and one that is not known; finished, then running.
turns:
  - cwd: /turn1
    blocks:
      - {type: tool, tool: write, input: {path: new.ts, content: x}}
      - {type: tool, tool: edit, input: {path: app.ts, old_string: a, new_string: b}}
      - {type: tool, tool: delete_file, input: {path: old.ts}}
      - {type: tool, tool: read, input: {path: lib.ts}}
  - cwd: /turn2
    blocks:
      - {type: tool, tool: write, input: {path: new.ts, content: x}, tool_call_id: r}
      - {type: tool, tool: edit, input: {path: app.ts, old_string: a, new_string: b}, tool_call_id: r}
      - {type: tool, tool: delete_file, input: {path: old.ts}, tool_call_id: r}
      - {type: tool, tool: read, input: {path: lib.ts}, tool_call_id: r}
    active: true
    runningIds: [r]
  - cwd: /turn3
    blocks:
      - {type: tool, tool: write, input: {path: new1.ts, content: x}}
      - {type: tool, tool: write, input: {path: new2.ts, content: x}}
      - {type: tool, tool: edit, input: {path: app1.ts, old_string: a, new_string: b}}
      - {type: tool, tool: edit, input: {path: app2.ts, old_string: a, new_string: b}}
      - {type: tool, tool: delete_file, input: {path: old1.ts}}
      - {type: tool, tool: delete_file, input: {path: old2.ts}}
      - {type: tool, tool: read, input: {path: lib1.ts}}
      - {type: tool, tool: read, input: {path: lib2.ts}}
  - cwd: /turn4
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
  - cwd: /turn5
    blocks:
      - {type: tool, tool: write}
      - {type: tool, tool: edit}
      - {type: tool, tool: delete_file}
      - {type: tool, tool: read}
  - cwd: /turn6
    blocks:
      - {type: tool, tool: write, tool_call_id: r}
      - {type: tool, tool: edit, tool_call_id: r}
      - {type: tool, tool: delete_file, tool_call_id: r}
      - {type: tool, tool: read, tool_call_id: r}
    active: true
    runningIds: [r]

text:
  ar: |2
    أنشأ new.ts، عدّل app.ts، حذف old.ts، قرأ lib.ts
    ينشئ new.ts، يعدّل app.ts، يحذف old.ts، يقرأ lib.ts…
    أنشأ ملفين، عدّل ملفين، حذف ملفين، قرأ ملفين
    ينشئ ملفين، يعدّل ملفين، يحذف ملفين، يقرأ ملفين…
    أنشأ ملفًا، عدّل ملفًا، حذف ملفًا، قرأ ملفًا
    ينشئ ملفًا، يعدّل ملفًا، يحذف ملفًا، يقرأ ملفًا…
  de: |2
    new.ts erstellt, app.ts bearbeitet, old.ts gelöscht, lib.ts gelesen
    new.ts wird erstellt, app.ts wird bearbeitet, old.ts wird gelöscht, lib.ts wird gelesen…
    2 Dateien erstellt, 2 Dateien bearbeitet, 2 Dateien gelöscht, 2 Dateien gelesen
    2 Dateien werden erstellt, 2 Dateien werden bearbeitet, 2 Dateien werden gelöscht, 2 Dateien werden gelesen…
    Eine Datei erstellt, eine Datei bearbeitet, eine Datei gelöscht, eine Datei gelesen
    Eine Datei wird erstellt, eine Datei wird bearbeitet, eine Datei wird gelöscht, eine Datei wird gelesen…
  en: |2
    Created new.ts, edited app.ts, deleted old.ts, read lib.ts
    Creating new.ts, editing app.ts, deleting old.ts, reading lib.ts…
    Created 2 files, edited 2 files, deleted 2 files, read 2 files
    Creating 2 files, editing 2 files, deleting 2 files, reading 2 files…
    Created a file, edited a file, deleted a file, read a file
    Creating a file, editing a file, deleting a file, reading a file…
  es: |2
    Creó new.ts, editó app.ts, eliminó old.ts, leyó lib.ts
    Creando new.ts, editando app.ts, eliminando old.ts, leyendo lib.ts…
    Creó 2 archivos, editó 2 archivos, eliminó 2 archivos, leyó 2 archivos
    Creando 2 archivos, editando 2 archivos, eliminando 2 archivos, leyendo 2 archivos…
    Creó un archivo, editó un archivo, eliminó un archivo, leyó un archivo
    Creando un archivo, editando un archivo, eliminando un archivo, leyendo un archivo…
  fr: |2
    A créé new.ts, a modifié app.ts, a supprimé old.ts, a lu lib.ts
    Création de new.ts, modification de app.ts, suppression de old.ts, lecture de lib.ts…
    A créé 2 fichiers, a modifié 2 fichiers, a supprimé 2 fichiers, a lu 2 fichiers
    Création de 2 fichiers, modification de 2 fichiers, suppression de 2 fichiers, lecture de 2 fichiers…
    A créé un fichier, a modifié un fichier, a supprimé un fichier, a lu un fichier
    Création d’un fichier, modification d’un fichier, suppression d’un fichier, lecture d’un fichier…
  ja: |2
    new.ts を作成、app.ts を編集、old.ts を削除、lib.ts を読み取り
    new.ts を作成中、app.ts を編集中、old.ts を削除中、lib.ts を読み取り中…
    ファイルを 2 件作成、ファイルを 2 件編集、ファイルを 2 件削除、ファイルを 2 件読み取り
    ファイルを 2 件作成中、ファイルを 2 件編集中、ファイルを 2 件削除中、ファイルを 2 件読み取り中…
    ファイルを 1 件作成、ファイルを 1 件編集、ファイルを 1 件削除、ファイルを 1 件読み取り
    ファイルを作成中、ファイルを編集中、ファイルを削除中、ファイルを読み取り中…
  ko: |2
    new.ts 생성함, app.ts 수정함, old.ts 삭제함, lib.ts 읽음
    new.ts 생성 중, app.ts 수정 중, old.ts 삭제 중, lib.ts 읽는 중…
    파일 2개 생성함, 파일 2개 수정함, 파일 2개 삭제함, 파일 2개 읽음
    파일 2개 생성 중, 파일 2개 수정 중, 파일 2개 삭제 중, 파일 2개 읽는 중…
    파일 1개 생성함, 파일 1개 수정함, 파일 1개 삭제함, 파일 1개 읽음
    파일 생성 중, 파일 수정 중, 파일 삭제 중, 파일 읽는 중…
  pt: |2
    Criou new.ts, editou app.ts, excluiu old.ts, leu lib.ts
    Criando new.ts, editando app.ts, excluindo old.ts, lendo lib.ts…
    Criou 2 arquivos, editou 2 arquivos, excluiu 2 arquivos, leu 2 arquivos
    Criando 2 arquivos, editando 2 arquivos, excluindo 2 arquivos, lendo 2 arquivos…
    Criou um arquivo, editou um arquivo, excluiu um arquivo, leu um arquivo
    Criando um arquivo, editando um arquivo, excluindo um arquivo, lendo um arquivo…
  ru: |2
    Создан new.ts, изменён app.ts, удалён old.ts, прочитан lib.ts
    Создание new.ts, изменение app.ts, удаление old.ts, чтение lib.ts…
    Создано 2 файла, изменено 2 файла, удалено 2 файла, прочитано 2 файла
    Создание 2 файлов, изменение 2 файлов, удаление 2 файлов, чтение 2 файлов…
    Создан файл, изменён файл, удалён файл, прочитан файл
    Создание файла, изменение файла, удаление файла, чтение файла…
  tr: |2
    new.ts oluşturuldu, app.ts düzenlendi, old.ts silindi, lib.ts okundu
    new.ts oluşturuluyor, app.ts düzenleniyor, old.ts siliniyor, lib.ts okunuyor…
    2 dosya oluşturuldu, 2 dosya düzenlendi, 2 dosya silindi, 2 dosya okundu
    2 dosya oluşturuluyor, 2 dosya düzenleniyor, 2 dosya siliniyor, 2 dosya okunuyor…
    Bir dosya oluşturuldu, bir dosya düzenlendi, bir dosya silindi, bir dosya okundu
    Bir dosya oluşturuluyor, bir dosya düzenleniyor, bir dosya siliniyor, bir dosya okunuyor…
  zh: |2
    创建了 new.ts，修改了 app.ts，删除了 old.ts，读取了 lib.ts
    正在创建 new.ts，正在修改 app.ts，正在删除 old.ts，正在读取 lib.ts…
    创建了 2 个文件，修改了 2 个文件，删除了 2 个文件，读取了 2 个文件
    正在创建 2 个文件，正在修改 2 个文件，正在删除 2 个文件，正在读取 2 个文件…
    创建了 1 个文件，修改了 1 个文件，删除了 1 个文件，读取了 1 个文件
    正在创建文件，正在修改文件，正在删除文件，正在读取文件…
  zh-Hant: |2
    建立了 new.ts，編輯了 app.ts，刪除了 old.ts，讀取了 lib.ts
    正在建立 new.ts，正在編輯 app.ts，正在刪除 old.ts，正在讀取 lib.ts…
    建立了 2 個檔案，編輯了 2 個檔案，刪除了 2 個檔案，讀取了 2 個檔案
    正在建立 2 個檔案，正在編輯 2 個檔案，正在刪除 2 個檔案，正在讀取 2 個檔案…
    建立了 1 個檔案，編輯了 1 個檔案，刪除了 1 個檔案，讀取了 1 個檔案
    正在建立檔案，正在編輯檔案，正在刪除檔案，正在讀取檔案…
