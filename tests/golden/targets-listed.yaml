# Commands on files, with the files listed: done, refused and running.
style: precise
names: 2
turns:
  - blocks:
      - {type: tool, tool: bash, input: {command: "tee a.txt b.txt"}}
      - {type: tool, tool: bash, input: {command: "mv c.txt d.txt old/"}}
      - {type: tool, tool: bash, input: {command: "rm e.txt f.txt"}}
  - blocks:
      - {type: tool, tool: bash, input: {command: "tee a.txt b.txt"}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: "mv c.txt d.txt old/"}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: "rm e.txt f.txt"}, outcome: cancelled}
  - active: true
    blocks:
      - {type: tool, tool: bash, input: {command: "tee a.txt b.txt"}, outcome: running}
      - {type: tool, tool: bash, input: {command: "mv c.txt d.txt old/"}, outcome: running}
      - {type: tool, tool: bash, input: {command: "rm e.txt f.txt"}, outcome: running}
text:
  ar: |2
    كتب في a.txt وb.txt، نقَل c.txt وd.txt، أزال e.txt وf.txt
    حاول الكتابة في a.txt وb.txt، حاول نقل c.txt وd.txt، حاول إزالة e.txt وf.txt · أُلغي 3
    يكتب في a.txt وb.txt، ينقل c.txt وd.txt، يزيل e.txt وf.txt…
  bg: |2
    Записа в a.txt и b.txt, премести c.txt и d.txt, премахна e.txt и f.txt
    Опита да запише в a.txt и b.txt, опита да премести c.txt и d.txt, опита да премахне e.txt и f.txt · 3 отмени
    Записва в a.txt и b.txt, премества c.txt и d.txt, премахва e.txt и f.txt…
  ca: |2
    Ha escrit en a.txt i b.txt, ha mogut c.txt i d.txt, ha esborrat e.txt i f.txt
    Ha intentat escriure en a.txt i b.txt, ha intentat moure c.txt i d.txt, ha intentat esborrar e.txt i f.txt · 3 cancel·lacions
    Escrivint en a.txt i b.txt, movent c.txt i d.txt, esborrant e.txt i f.txt…
  cs: |2
    Zapsáno do a.txt a b.txt, přesunuto c.txt a d.txt, odstraněno e.txt a f.txt
    Pokus zapsat do a.txt a b.txt, pokus přesunout c.txt a d.txt, pokus odstranit e.txt a f.txt · 3 zrušení
    Zápis do a.txt a b.txt, přesouvání c.txt a d.txt, odstraňování e.txt a f.txt…
  de: |2
    In a.txt und b.txt geschrieben, c.txt und d.txt verschoben, e.txt und f.txt entfernt
    Versucht: in a.txt und b.txt schreiben, versucht: c.txt und d.txt verschieben, versucht: e.txt und f.txt entfernen · 3 abgebrochen
    In a.txt und b.txt wird geschrieben, c.txt und d.txt werden verschoben, e.txt und f.txt werden entfernt…
  el: |2
    Έγραψε στα a.txt και b.txt, μετακίνησε τα c.txt και d.txt, έσβησε τα e.txt και f.txt
    Προσπάθησε να γράψει στα a.txt και b.txt, προσπάθησε να μετακινήσει τα c.txt και d.txt, προσπάθησε να σβήσει τα e.txt και f.txt · 3 ακυρώσεις
    Γράφει στα a.txt και b.txt, μετακινεί τα c.txt και d.txt, σβήνει τα e.txt και f.txt…
  en: |2
    Wrote to a.txt and b.txt, moved c.txt and d.txt, removed e.txt and f.txt
    Tried to write to a.txt and b.txt, tried to move c.txt and d.txt, tried to remove e.txt and f.txt · 3 cancelled
    Writing to a.txt and b.txt, moving c.txt and d.txt, removing e.txt and f.txt…
  es: |2
    Escribió en a.txt y b.txt, movió c.txt y d.txt, borró e.txt y f.txt
    Intentó escribir en a.txt y b.txt, intentó mover c.txt y d.txt, intentó borrar e.txt y f.txt · 3 cancelaciones
    Escribiendo en a.txt y b.txt, moviendo c.txt y d.txt, borrando e.txt y f.txt…
  fa: |2
    در a.txt و b.txt نوشته شد، c.txt و d.txt جابه‌جا شد، e.txt و f.txt پاک شد
    تلاش برای نوشتن در a.txt و b.txt، تلاش برای جابه‌جایی c.txt و d.txt، تلاش برای پاک کردن e.txt و f.txt · ۳ لغوشده
    در حال نوشتن در a.txt و b.txt، در حال جابه‌جایی c.txt و d.txt، در حال پاک کردن e.txt و f.txt…
  fr: |2
    A écrit dans a.txt et b.txt, a déplacé c.txt et d.txt, a effacé e.txt et f.txt
    A tenté d’écrire dans a.txt et b.txt, a tenté de déplacer c.txt et d.txt, a tenté d’effacer e.txt et f.txt · 3 annulations
    Écriture dans a.txt et b.txt, déplacement de c.txt et d.txt, effacement de e.txt et f.txt…
  he: |2
    כתב אל a.txt ו־b.txt, העביר את c.txt ו־d.txt, הסיר את e.txt ו־f.txt
    ניסה לכתוב אל a.txt ו־b.txt, ניסה להעביר את c.txt ו־d.txt, ניסה להסיר את e.txt ו־f.txt · 3 ביטולים
    כותב אל a.txt ו־b.txt, מעביר את c.txt ו־d.txt, מסיר את e.txt ו־f.txt…
  hi: |2
    a.txt और b.txt में लिखा, c.txt और d.txt को मूव किया, e.txt और f.txt को हटाया
    a.txt और b.txt में लिखने की कोशिश की, c.txt और d.txt को मूव करने की कोशिश की, e.txt और f.txt को हटाने की कोशिश की · 3 रद्द
    a.txt और b.txt में लिख रहा है, c.txt और d.txt को मूव कर रहा है, e.txt और f.txt को हटा रहा है…
  hu: |2
    Írás történt az a.txt és b.txt fájlba, c.txt és d.txt áthelyezve, e.txt és f.txt eltávolítva
    Kísérlet az a.txt és b.txt fájlba való írásra, kísérlet a c.txt és d.txt áthelyezésére, kísérlet az e.txt és f.txt eltávolítására · 3 megszakítva
    Írás az a.txt és b.txt fájlba, c.txt és d.txt áthelyezése, e.txt és f.txt eltávolítása…
  id: |2
    Telah menulis ke a.txt dan b.txt, telah memindahkan c.txt dan d.txt, telah membuang e.txt dan f.txt
    Telah mencoba menulis ke a.txt dan b.txt, telah mencoba memindahkan c.txt dan d.txt, telah mencoba membuang e.txt dan f.txt · 3 dibatalkan
    Sedang menulis ke a.txt dan b.txt, sedang memindahkan c.txt dan d.txt, sedang membuang e.txt dan f.txt…
  it: |2
    Ha scritto su a.txt e b.txt, ha spostato c.txt e d.txt, ha rimosso e.txt e f.txt
    Ha tentato di scrivere su a.txt e b.txt, ha tentato di spostare c.txt e d.txt, ha tentato di rimuovere e.txt e f.txt · 3 annullamenti
    Sta scrivendo su a.txt e b.txt, sta spostando c.txt e d.txt, sta rimuovendo e.txt e f.txt…
  ja: |2
    a.txt と b.txt に書き込み、c.txt と d.txt を移動、e.txt と f.txt を消去
    a.txt と b.txt への書き込みを試行、c.txt と d.txt の移動を試行、e.txt と f.txt の消去を試行 · 3 件キャンセル
    a.txt と b.txt に書き込み中、c.txt と d.txt を移動中、e.txt と f.txt を消去中…
  ko: |2
    a.txt 및 b.txt에 기록함, c.txt 및 d.txt 옮김, e.txt 및 f.txt 제거함
    a.txt 및 b.txt에 기록 시도함, c.txt 및 d.txt 옮기기 시도함, e.txt 및 f.txt 제거 시도함 · 3개 취소됨
    a.txt 및 b.txt에 기록 중, c.txt 및 d.txt 옮기는 중, e.txt 및 f.txt 제거 중…
  nl: |2
    Naar a.txt en b.txt geschreven, c.txt en d.txt verplaatst, e.txt en f.txt gewist
    Geprobeerd naar a.txt en b.txt te schrijven, geprobeerd c.txt en d.txt te verplaatsen, geprobeerd e.txt en f.txt te wissen · 3 geannuleerd
    Schrijft naar a.txt en b.txt, is c.txt en d.txt aan het verplaatsen, is e.txt en f.txt aan het wissen…
  pl: |2
    Zapisano do a.txt i b.txt, przeniesiono c.txt i d.txt, skasowano e.txt i f.txt
    Próbowano zapisać do a.txt i b.txt, próbowano przenieść c.txt i d.txt, próbowano skasować e.txt i f.txt · 3 anulowania
    Zapisywanie do a.txt i b.txt, przenoszenie c.txt i d.txt, kasowanie e.txt i f.txt…
  pt: |2
    Gravou em a.txt e b.txt, moveu c.txt e d.txt, apagou e.txt e f.txt
    Tentou gravar em a.txt e b.txt, tentou mover c.txt e d.txt, tentou apagar e.txt e f.txt · 3 cancelamentos
    Gravando em a.txt e b.txt, movendo c.txt e d.txt, apagando e.txt e f.txt…
  pt-PT: |2
    Escreveu em a.txt e b.txt, moveu c.txt e d.txt, apagou e.txt e f.txt
    Tentou escrever em a.txt e b.txt, tentou mover c.txt e d.txt, tentou apagar e.txt e f.txt · 3 cancelamentos
    A escrever em a.txt e b.txt, a mover c.txt e d.txt, a apagar e.txt e f.txt…
  ro: |2
    A scris în a.txt și b.txt, a mutat c.txt și d.txt, a eliminat e.txt și f.txt
    A încercat să scrie în a.txt și b.txt, a încercat să mute c.txt și d.txt, a încercat să elimine e.txt și f.txt · 3 anulări
    Scrie în a.txt și b.txt, mută c.txt și d.txt, elimină e.txt și f.txt…
  ru: |2
    Выполнена запись в a.txt и b.txt, перемещены c.txt и d.txt, стёрты e.txt и f.txt
    Попытка выполнить запись в a.txt и b.txt, попытка переместить c.txt и d.txt, попытка стереть e.txt и f.txt · 3 отмены
    Запись в a.txt и b.txt, перемещение c.txt и d.txt, стирание e.txt и f.txt…
  sv: |2
    Skrev till a.txt och b.txt, flyttade c.txt och d.txt, raderade e.txt och f.txt
    Försökte skriva till a.txt och b.txt, försökte flytta c.txt och d.txt, försökte radera e.txt och f.txt · 3 avbröts
    Skriver till a.txt och b.txt, flyttar c.txt och d.txt, raderar e.txt och f.txt…
  th: |2
    เขียนลงใน a.txt และ b.txt แล้ว, ย้าย c.txt และ d.txt แล้ว, ลบ e.txt และ f.txt ทิ้งแล้ว
    พยายามเขียนลงใน a.txt และ b.txt, พยายามย้าย c.txt และ d.txt, พยายามลบ e.txt และ f.txt ทิ้ง · ยกเลิก 3 รายการ
    กำลังเขียนลงใน a.txt และ b.txt, กำลังย้าย c.txt และ d.txt, กำลังลบ e.txt และ f.txt ทิ้ง…
  tr: |2
    a.txt ve b.txt dosyalarına yazıldı, c.txt ve d.txt taşındı, e.txt ve f.txt kaldırıldı
    a.txt ve b.txt dosyalarına yazılmak istendi, c.txt ve d.txt taşınmak istendi, e.txt ve f.txt kaldırılmak istendi · 3 iptal edildi
    a.txt ve b.txt dosyalarına yazılıyor, c.txt ve d.txt taşınıyor, e.txt ve f.txt kaldırılıyor…
  uk: |2
    Виконано запис у a.txt і b.txt, переміщено c.txt і d.txt, вилучено e.txt і f.txt
    Спроба виконати запис у a.txt і b.txt, спроба перемістити c.txt і d.txt, спроба вилучити e.txt і f.txt · 3 скасування
    Запис у a.txt і b.txt, переміщення c.txt і d.txt, вилучення e.txt і f.txt…
  vi: |2
    Đã ghi vào a.txt và b.txt, đã di chuyển c.txt và d.txt, đã xóa bỏ e.txt và f.txt
    Đã cố ghi vào a.txt và b.txt, đã cố di chuyển c.txt và d.txt, đã cố xóa bỏ e.txt và f.txt · 3 mục đã hủy
    Đang ghi vào a.txt và b.txt, đang di chuyển c.txt và d.txt, đang xóa bỏ e.txt và f.txt…
  zh: |2
    写入了 a.txt 和 b.txt，移动了 c.txt 和 d.txt，移除了 e.txt 和 f.txt
    尝试写入 a.txt 和 b.txt，尝试移动 c.txt 和 d.txt，尝试移除 e.txt 和 f.txt · 3 个已取消
    正在写入 a.txt 和 b.txt，正在移动 c.txt 和 d.txt，正在移除 e.txt 和 f.txt…
  zh-Hant: |2
    寫入了 a.txt 和 b.txt，移動了 c.txt 和 d.txt，移除了 e.txt 和 f.txt
    嘗試寫入 a.txt 和 b.txt，嘗試移動 c.txt 和 d.txt，嘗試移除 e.txt 和 f.txt · 3 個已取消
    正在寫入 a.txt 和 b.txt，正在移動 c.txt 和 d.txt，正在移除 e.txt 和 f.txt…
