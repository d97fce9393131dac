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
  de: |2
    Versucht, a.rs zu erstellen, versucht, b.rs zu bearbeiten, versucht, c.rs zu löschen · 3 abgebrochen
    Versucht, eine Datei zu erstellen, versucht, eine Datei zu bearbeiten, versucht, eine Datei zu löschen · 3 abgebrochen
    Versucht, 2 Dateien zu löschen · 2 abgebrochen
    Einen Befehl ausgeführt · 1 zur Freigabe · 1 min 15 s
    Wartet auf Freigabe
  en: |2
    Tried to create a.rs, tried to edit b.rs, tried to delete c.rs · 3 cancelled
    Tried to create a file, tried to edit a file, tried to delete a file · 3 cancelled
    Tried to delete 2 files · 2 cancelled
    Ran a command · 1 awaiting approval · 1m 15s
    Waiting for approval
  es: |2
    Intentó crear a.rs, intentó editar b.rs, intentó eliminar c.rs · 3 canceladas
    Intentó crear un archivo, intentó editar un archivo, intentó eliminar un archivo · 3 canceladas
    Intentó eliminar 2 archivos · 2 canceladas
    Ejecutó un comando · 1 por aprobar · 1 min 15 s
    Esperando aprobación
  fr: |2
    A tenté de créer a.rs, a tenté de modifier b.rs, a tenté de supprimer c.rs · 3 annulés
    A tenté de créer un fichier, a tenté de modifier un fichier, a tenté de supprimer un fichier · 3 annulés
    A tenté de supprimer 2 fichiers · 2 annulés
    A exécuté une commande · 1 en attente d’approbation · 1 min 15 s
    En attente d’approbation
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
  pt: |2
    Tentou criar a.rs, tentou editar b.rs, tentou excluir c.rs · 3 canceladas
    Tentou criar um arquivo, tentou editar um arquivo, tentou excluir um arquivo · 3 canceladas
    Tentou excluir 2 arquivos · 2 canceladas
    Executou um comando · 1 aguardando aprovação · 1 min 15 s
    Aguardando aprovação
  ru: |2
    Попытка создать a.rs, попытка изменить b.rs, попытка удалить c.rs · 3 отменено
    Попытка создать файл, попытка изменить файл, попытка удалить файл · 3 отменено
    Попытка удалить 2 файла · 2 отменено
    Выполнена команда · 1 на подтверждении · 1 мин 15 с
    Ожидание подтверждения
  tr: |2
    a.rs oluşturulmaya çalışıldı, b.rs düzenlenmeye çalışıldı, c.rs silinmeye çalışıldı · 3 iptal edildi
    Bir dosya oluşturulmaya çalışıldı, bir dosya düzenlenmeye çalışıldı, bir dosya silinmeye çalışıldı · 3 iptal edildi
    2 dosya silinmeye çalışıldı · 2 iptal edildi
    Bir komut çalıştırıldı · 1 onay bekliyor · 1 dk 15 sn
    Onay bekleniyor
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
