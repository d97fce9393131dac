### Model-written; not reviewed by a native speaker.
### (invariant) A noun stays in the singular after a number.

## Calls

call-running = Çalışıyor…
call-running-for = Çalışıyor… ({ $time })
call-background = Arka planda çalışıyor…
call-cancelled = İptal edildi
call-failed = Başarısız
call-exit-code = Çıkış kodu { $code }
call-no-output = (Çıktı yok)
call-read-lines = { $count } satır okundu
call-more-lines = … +{ $count } satır
call-cut = … { $count } satır daha gösterilmiyor
title-fetch = Getir
title-web-search = Web Araması
title-quoted = “{ $text }”
title-folder = konum: { $path }
notice-retry = Yeniden deneniyor
notice-compaction = Konuşma özetlendi
notice-rewind = Konuşma geri sarıldı

## File changes

file-created = { $path } oluşturuldu
file-updated = { $path } güncellendi
file-deleted = { $path } silindi
file-to-create = { $path } dosyasını oluştur
file-to-edit = { $path } dosyasını düzenle
file-to-write = { $path } dosyasını oluştur veya üzerine yaz
file-to-move = { $from } dosyasını { $path } konumuna taşı
file-to-delete = { $path } dosyasını sil
file-binary = İkili içerik gösterilmiyor
file-unavailable = Fark kaydedilmedi

## Hints

hint-more = (genişletmek için Ctrl+O)
hint-expand = (genişletmek için tıklayın)
hint-collapse = (daraltmak için tıklayın)
hint-review = İncelemek için bir dosyaya tıklayın
hint-diffs = Ctrl+O farkları gösterir

## Results

result-image = (Görsel)
result-audio = (Ses)
result-binary = (İkili içerik)
result-empty-directory = (Boş dizin)
git-untracked = İzlenmiyor
git-modified = Değiştirildi
git-added = Eklendi
git-deleted = Silindi
git-renamed = Yeniden adlandırıldı
git-conflicted = Çakışıyor
git-clean = (Değişiklik yok)
message-to = Alıcı: { $name }
message-delivered = İletildi
message-undelivered = İletilmedi

## Merged read-only calls, joined and capitalised like a label

run-patterns-past = { $count } kalıp arandı
run-patterns-progressive = { $count } kalıp aranıyor
run-files-past = { $count } dosya okundu
run-files-progressive = { $count } dosya okunuyor
run-directories-past = { $count } dizin listelendi
run-directories-progressive = { $count } dizin listeleniyor
run-commands-past = { $count } kabuk komutu çalıştırıldı
run-commands-progressive = { $count } kabuk komutu çalıştırılıyor
thought-for = { $time } düşünüldü
thinking-for = düşünülüyor ({ $time })

## Time

duration-tenths = { $seconds },{ $tenths } sn
clock = { $hour24 }:{ $minute }
date-time = { $day }.{ $month }.{ $year } { $time }

## The end of a turn

turn-changed = { $count } dosya değiştirildi
turn-took = { $time } çalıştı
turn-done-at = bitiş { $time }
turn-failed = Başarısız
turn-interrupted = Kesildi · Bunun yerine { $name } ne yapsın?
turn-agent = ajan

## Words in place of glyphs, for screen readers

plain-prompt = Siz:
plain-reply = Ajan:
plain-thinking = Düşünce:
plain-call = Çağrı
plain-result = Sonuç:
plain-notice = Bildirim:
plain-task-pending = Yapılacak:
plain-task-active = Sürüyor:
plain-task-done = Bitti:

## The viewer

footer-transcript = alt+m daralt · r incele · q çık
footer-tools = araç çağrılarını genişletmek için ctrl+o
footer-help = ? kısayollar
footer-detail = Ayrıntılı döküm · ctrl+o değiştir · ↑↓ kaydır · v düzenleyicide aç · ? kısayollar
footer-review = Değişiklikler inceleniyor · ↑↓ dosya · j k kaydır · esc geri
footer-copied = Kopyalandı
footer-not-found = Bulunamadı: { $text }
keys-row = bir satır kaydır
keys-half-page = yarım sayfa kaydır
keys-page = sonraki ve önceki sayfa
keys-ends = baş ve son
keys-prompt = önceki ve sonraki istem
keys-search = ara, sonraki ve önceki eşleşme
keys-call = sonraki ve önceki çağrı
keys-expand = çağrıyı genişlet veya daralt
keys-failure = sonraki hata
keys-print = kapat ve terminale yazdır
keys-edit = düzenleyicide aç
keys-help = bu tuşları göster veya gizle
keys-close = kapat
review-next-edit = Sonraki düzenleme
review-nothing = Hiçbir dosya değiştirilmedi
footer-sessions = ↑↓ seç · Enter aç · / ara · q çık
footer-sessions-search = Esc temizle

## Questions

question-other = Başka bir şey yazın
question-keys = ↑↓ seç · Enter onayla · Esc reddet
question-keys-multiple = Boşluk işaretle · Enter onayla · Esc reddet
question-ask = Bir numara veya kendi yanıtınızı yazın:
question-ask-multiple = Virgülle ayrılmış numaralar veya kendi yanıtınızı yazın:
question-invalid = { $text } diye bir seçenek yok.
approval-question = İzin verilsin mi?
approval-reason = Reddet ve nedenini yaz
approval-allow = İzin ver
approval-refuse = Reddet
approval-answer = Yanıtla

export-shortened = Boyut sınırı nedeniyle bazı ayrıntılar çıkarıldı.
export-cut = Boyut sınırı nedeniyle konuşmanın bir bölümü buradan çıkarıldı.
