# Smart fitting.
width: 48
turns:
  - blocks:
      - {type: tool, tool: read}
      - {type: tool, tool: grep}
      - {type: tool, tool: bash}
      - {type: tool, tool: todo_write}
      - {type: tool, tool: edit, input: {path: a_very_long_component_name.tsx, old_string: a, new_string: b}}
  - blocks:
      - {type: tool, tool: read}
      - {type: tool, tool: grep}
      - {type: tool, tool: bash}
      - {type: tool, tool: list}
      - {type: tool, tool: x}

text:
  ar: |2
    حدّث المهام، عدّل a_very_l…name.tsx، و3 أخرى +1 −1
    نفّذ أمرًا، استعرض مجلدًا، استخدم x، و2 أخرى
  de: |2
    a_very_lo…_name.tsx bearbeitet, +4 weitere +1 −1
    Einen Befehl ausgeführt, x verwendet, +3 weitere
  en: |2
    Edited a_very_long_c…ent_name.tsx, +4 more +1 −1
    Ran a command, listed a folder, used x, +2 more
  es: |2
    Editó a_very_long_co…nent_name.tsx, +4 más +1 −1
    Ejecutó un comando, usó x, +3 más
  fr: |2
    A modifié a_very_lon…t_name.tsx, +4 autres +1 −1
    A exécuté une commande, a utilisé x, +3 autres
  ja: |2
    a_very_long_…nt_name.tsx を編集、ほか 4 件 +1 −1
    コマンドを 1 件実行、x を使用、ほか 3 件
  ko: |2
    a_very_long_c…nent_name.tsx 수정함, 외 4건 +1 −1
    명령 1개 실행함, x 사용함, 외 3건
  pt: |2
    Editou a_very_long_c…nent_name.tsx, mais 4 +1 −1
    Executou um comando, usou x, mais 3
  ru: |2
    Изменён a_very_long_c…nent_name.tsx, ещё 4 +1 −1
    Использован инструмент x, ещё 4
  tr: |2
    a_very_long…t_name.tsx düzenlendi, +4 daha +1 −1
    Bir komut çalıştırıldı, x kullanıldı, +3 daha
  zh: |2
    更新了待办，修改了 a_very…e.tsx，另有 3 项 +1 −1
    运行了 1 条命令，使用了 x，另有 3 项
  zh-Hant: |2
    編輯了 a_very_long_…nt_name.tsx，另有 4 項 +1 −1
    執行了 1 個指令，使用了 x，另有 3 項
