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
  bg: |2
    Редактира a_very_long_…ent_name.tsx, още 4 +1 −1
    Изпълни команда, използва x, още 3
  ca: |2
    Ha editat a_very_long_…nt_name.tsx, +4 més +1 −1
    Ha executat una ordre, ha utilitzat x, +3 més
  cs: |2
    Upraven a_very_long_…nt_name.tsx, +4 další +1 −1
    Spuštěn příkaz, použit nástroj x, +3 další
  de: |2
    a_very_lo…_name.tsx bearbeitet, +4 weitere +1 −1
    Einen Befehl ausgeführt, x verwendet, +3 weitere
  el: |2
    Επεξεργάστηκε το a_very_…ame.tsx, +4 ακόμη +1 −1
    Χρησιμοποίησε το x, +4 ακόμη
  en: |2
    Edited a_very_long_c…ent_name.tsx, +4 more +1 −1
    Ran a command, listed a folder, used x, +2 more
  es: |2
    Editó a_very_long_co…nent_name.tsx, +4 más +1 −1
    Ejecutó un comando, usó x, +3 más
  fa: |2
    a_very_lo…_name.tsx ویرایش شد، ۴ مورد دیگر +1 −1
    ۱ فرمان اجرا شد، از x استفاده شد، ۳ مورد دیگر
  fr: |2
    A modifié a_very_lon…t_name.tsx, +4 autres +1 −1
    A exécuté une commande, a utilisé x, +3 autres
  he: |2
    ערך את a_very_lon…_name.tsx, ועוד 4 פעולות +1 −1
    הריץ פקודה, השתמש ב־x, ועוד 3 פעולות
  hi: |2
    a_very_long_…ent_name.tsx संपादित की, +4 और +1 −1
    एक कमांड चलाई, x का इस्तेमाल किया, +3 और
  hu: |2
    a_very_long…nt_name.tsx szerkesztve, még 4 +1 −1
    1 parancs lefuttatva, x használva, még 3
  id: |2
    Telah mengedit a_very_…ame.tsx, +4 lainnya +1 −1
    Telah menggunakan x, +4 lainnya
  it: |2
    Ha modificato a_very_lo…name.tsx, +4 altri +1 −1
    Ha eseguito un comando, ha usato x, +3 altri
  ja: |2
    a_very_long_…nt_name.tsx を編集、ほか 4 件 +1 −1
    コマンドを 1 件実行、x を使用、ほか 3 件
  ko: |2
    a_very_long_c…nent_name.tsx 수정함, 외 4건 +1 −1
    명령 1개 실행함, x 사용함, 외 3건
  nl: |2
    a_very_long_c…nent_name.tsx bewerkt, nog 4 +1 −1
    Een opdracht uitgevoerd, x gebruikt, nog 3
  pl: |2
    Zmieniono a_very_lon…t_name.tsx, jeszcze 4 +1 −1
    Uruchomiono polecenie, użyto x, jeszcze 3
  pt: |2
    Editou a_very_long_c…nent_name.tsx, mais 4 +1 −1
    Executou um comando, usou x, mais 3
  pt-PT: |2
    Editou a_very_long_c…nent_name.tsx, mais 4 +1 −1
    Executou um comando, utilizou x, mais 3
  ro: |2
    A editat a_very_long_…ent_name.tsx, încă 4 +1 −1
    A rulat o comandă, a folosit x, încă 3
  ru: |2
    Изменён a_very_long_c…nent_name.tsx, ещё 4 +1 −1
    Использован инструмент x, ещё 4
  sv: |2
    Redigerade a_very_long…t_name.tsx, +4 till +1 −1
    Körde ett kommando, använde x, +3 till
  th: |2
    แก้ไข a_very_lon…_name.tsx แล้ว, อีก 4 รายการ +1 −1
    รันคำสั่ง 1 รายการแล้ว, ใช้เครื่องมือ x แล้ว, อีก 3 รายการ
  tr: |2
    a_very_long…t_name.tsx düzenlendi, +4 daha +1 −1
    Bir komut çalıştırıldı, x kullanıldı, +3 daha
  uk: |2
    Змінено a_very_long_co…nent_name.tsx, ще 4 +1 −1
    Виконано команду, використано x, ще 3
  vi: |2
    Đã sửa a_very_long…t_name.tsx, +4 mục khác +1 −1
    Đã chạy 1 lệnh, đã dùng x, +3 mục khác
  zh: |2
    更新了待办，修改了 a_very…e.tsx，另有 3 项 +1 −1
    运行了 1 条命令，使用了 x，另有 3 项
  zh-Hant: |2
    編輯了 a_very_long_…nt_name.tsx，另有 4 項 +1 −1
    執行了 1 個指令，使用了 x，另有 3 項
