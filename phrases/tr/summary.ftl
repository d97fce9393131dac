### Model-written; not reviewed by a native speaker.

command =
    .past-count = { $count ->
        [one] bir komut çalıştırıldı
       *[other] { $count } komut çalıştırıldı
    }
    .progressive-count = { $count ->
        [one] bir komut çalıştırılıyor
       *[other] { $count } komut çalıştırılıyor
    }
    .attempt-count = { $count ->
        [one] bir komut çalıştırılmaya çalışıldı
       *[other] { $count } komut çalıştırılmaya çalışıldı
    }

create =
    .past-single = { $name } oluşturuldu
    .past-count = { $count ->
        [one] bir dosya oluşturuldu
       *[other] { $count } dosya oluşturuldu
    }
    .past-list = { $name } oluşturuldu
    .progressive-single = { $name } oluşturuluyor
    .progressive-count = { $count ->
        [one] bir dosya oluşturuluyor
       *[other] { $count } dosya oluşturuluyor
    }
    .progressive-list = { $name } oluşturuluyor
    .attempt-single = { $name } oluşturulmaya çalışıldı
    .attempt-count = { $count ->
        [one] bir dosya oluşturulmaya çalışıldı
       *[other] { $count } dosya oluşturulmaya çalışıldı
    }
    .attempt-list = { $name } oluşturulmaya çalışıldı

edit =
    .past-single = { $name } düzenlendi
    .past-count = { $count ->
        [one] bir dosya düzenlendi
       *[other] { $count } dosya düzenlendi
    }
    .past-list = { $name } düzenlendi
    .progressive-single = { $name } düzenleniyor
    .progressive-count = { $count ->
        [one] bir dosya düzenleniyor
       *[other] { $count } dosya düzenleniyor
    }
    .progressive-list = { $name } düzenleniyor
    .attempt-single = { $name } düzenlenmeye çalışıldı
    .attempt-count = { $count ->
        [one] bir dosya düzenlenmeye çalışıldı
       *[other] { $count } dosya düzenlenmeye çalışıldı
    }
    .attempt-list = { $name } düzenlenmeye çalışıldı

delete =
    .past-single = { $name } silindi
    .past-count = { $count ->
        [one] bir dosya silindi
       *[other] { $count } dosya silindi
    }
    .past-list = { $name } silindi
    .progressive-single = { $name } siliniyor
    .progressive-count = { $count ->
        [one] bir dosya siliniyor
       *[other] { $count } dosya siliniyor
    }
    .progressive-list = { $name } siliniyor
    .attempt-single = { $name } silinmeye çalışıldı
    .attempt-count = { $count ->
        [one] bir dosya silinmeye çalışıldı
       *[other] { $count } dosya silinmeye çalışıldı
    }
    .attempt-list = { $name } silinmeye çalışıldı

read =
    .past-single = { $name } okundu
    .past-count = { $count ->
        [one] bir dosya okundu
       *[other] { $count } dosya okundu
    }
    .past-list = { $name } okundu
    .progressive-single = { $name } okunuyor
    .progressive-count = { $count ->
        [one] bir dosya okunuyor
       *[other] { $count } dosya okunuyor
    }
    .progressive-list = { $name } okunuyor
    .attempt-single = { $name } okunmaya çalışıldı
    .attempt-count = { $count ->
        [one] bir dosya okunmaya çalışıldı
       *[other] { $count } dosya okunmaya çalışıldı
    }
    .attempt-list = { $name } okunmaya çalışıldı

list =
    .past-count = { $count ->
        [one] bir klasör listelendi
       *[other] { $count } klasör listelendi
    }
    .progressive-count = { $count ->
        [one] bir klasör listeleniyor
       *[other] { $count } klasör listeleniyor
    }
    .attempt-count = { $count ->
        [one] bir klasör listelenmeye çalışıldı
       *[other] { $count } klasör listelenmeye çalışıldı
    }

search =
    .past-single = “{ $name }” arandı
    .past-count = { $count ->
        [one] bir arama yapıldı
       *[other] { $count } arama yapıldı
    }
    .progressive-single = “{ $name }” aranıyor
    .progressive-count = { $count ->
        [one] arama yapılıyor
       *[other] { $count } arama yapılıyor
    }
    .attempt-single = “{ $name }” aranmaya çalışıldı
    .attempt-count = { $count ->
        [one] bir arama yapılmaya çalışıldı
       *[other] { $count } arama yapılmaya çalışıldı
    }

web-search =
    .past-count = { $count ->
        [one] internette arama yapıldı
       *[other] internette { $count } arama yapıldı
    }
    .progressive-count = internette aranıyor
    .attempt-count = { $count ->
        [one] internette arama yapılmaya çalışıldı
       *[other] internette { $count } arama yapılmaya çalışıldı
    }

fetch =
    .past-single = { $name } getirildi
    .past-count = { $count ->
        [one] bir sayfa getirildi
       *[other] { $count } sayfa getirildi
    }
    .progressive-single = { $name } getiriliyor
    .progressive-count = { $count ->
        [one] bir sayfa getiriliyor
       *[other] { $count } sayfa getiriliyor
    }
    .attempt-single = { $name } getirilmeye çalışıldı
    .attempt-count = { $count ->
        [one] bir sayfa getirilmeye çalışıldı
       *[other] { $count } sayfa getirilmeye çalışıldı
    }

browser =
    .past-count = tarayıcı kullanıldı
    .progressive-count = tarayıcı kullanılıyor
    .attempt-count = tarayıcı kullanılmaya çalışıldı

agent =
    .past-single = { $name } alt ajanı çalıştırıldı
    .past-count = { $count ->
        [one] bir alt ajan çalıştırıldı
       *[other] { $count } alt ajan çalıştırıldı
    }
    .progressive-single = { $name } alt ajanı çalıştırılıyor
    .progressive-count = { $count ->
        [one] bir alt ajan çalıştırılıyor
       *[other] { $count } alt ajan çalıştırılıyor
    }
    .attempt-single = { $name } alt ajanı çalıştırılmaya çalışıldı
    .attempt-count = { $count ->
        [one] bir alt ajan çalıştırılmaya çalışıldı
       *[other] { $count } alt ajan çalıştırılmaya çalışıldı
    }

image-generate =
    .past-count = { $count ->
        [one] bir görsel üretildi
       *[other] { $count } görsel üretildi
    }
    .progressive-count = { $count ->
        [one] bir görsel üretiliyor
       *[other] { $count } görsel üretiliyor
    }
    .attempt-count = { $count ->
        [one] bir görsel üretilmeye çalışıldı
       *[other] { $count } görsel üretilmeye çalışıldı
    }

image-analyze =
    .past-count = { $count ->
        [one] bir görsel incelendi
       *[other] { $count } görsel incelendi
    }
    .progressive-count = { $count ->
        [one] bir görsel inceleniyor
       *[other] { $count } görsel inceleniyor
    }
    .attempt-count = { $count ->
        [one] bir görsel incelenmeye çalışıldı
       *[other] { $count } görsel incelenmeye çalışıldı
    }

todo =
    .past-count = yapılacaklar güncellendi
    .progressive-count = yapılacaklar güncelleniyor
    .attempt-count = yapılacaklar güncellenmeye çalışıldı

ask =
    .past-count = { $count ->
        [one] bir soru soruldu
       *[other] { $count } soru soruldu
    }
    .progressive-count = { $count ->
        [one] bir soru soruluyor
       *[other] { $count } soru soruluyor
    }
    .attempt-count = { $count ->
        [one] bir soru sorulmaya çalışıldı
       *[other] { $count } soru sorulmaya çalışıldı
    }

memory =
    .past-count = belleğe erişildi
    .progressive-count = belleğe erişiliyor
    .attempt-count = belleğe erişilmeye çalışıldı

program =
    .past-single = { $name } programı çalıştırıldı
    .past-count = { $count ->
        [one] bir program çalıştırıldı
       *[other] { $count } program çalıştırıldı
    }
    .progressive-single = { $name } programı çalıştırılıyor
    .progressive-count = { $count ->
        [one] bir program çalıştırılıyor
       *[other] { $count } program çalıştırılıyor
    }
    .attempt-single = { $name } programı çalıştırılmaya çalışıldı
    .attempt-count = { $count ->
        [one] bir program çalıştırılmaya çalışıldı
       *[other] { $count } program çalıştırılmaya çalışıldı
    }

skill =
    .past-single = { $name } becerisi kullanıldı
    .past-count = { $count ->
        [one] bir beceri kullanıldı
       *[other] { $count } beceri kullanıldı
    }
    .progressive-single = { $name } becerisi kullanılıyor
    .progressive-count = { $count ->
        [one] bir beceri kullanılıyor
       *[other] { $count } beceri kullanılıyor
    }
    .attempt-single = { $name } becerisi kullanılmaya çalışıldı
    .attempt-count = { $count ->
        [one] bir beceri kullanılmaya çalışıldı
       *[other] { $count } beceri kullanılmaya çalışıldı
    }

other =
    .past-single = { $name } kullanıldı
    .past-count = { $count ->
        [one] bir araç kullanıldı
       *[other] { $count } araç kullanıldı
    }
    .progressive-single = { $name } kullanılıyor
    .progressive-count = { $count ->
        [one] bir araç kullanılıyor
       *[other] { $count } araç kullanılıyor
    }
    .past-repeated = { $count ->
        [one] { $name } bir kez kullanıldı
       *[other] { $name } { $count } kez kullanıldı
    }
    .past-pair = { $first } ve { $second } kullanıldı
    .attempt-single = { $name } kullanılmaya çalışıldı
    .attempt-count = { $count ->
        [one] bir araç kullanılmaya çalışıldı
       *[other] { $count } araç kullanılmaya çalışıldı
    }

shell-test =
    .past-count = testler çalıştırıldı
    .progressive-count = testler çalıştırılıyor
    .attempt-count = testler çalıştırılmaya çalışıldı

shell-build =
    .past-count = derleme çalıştırıldı
    .progressive-count = derleme çalıştırılıyor
    .attempt-count = derleme çalıştırılmaya çalışıldı

shell-check =
    .past-count = denetimler çalıştırıldı
    .progressive-count = denetimler çalıştırılıyor
    .attempt-count = denetimler çalıştırılmaya çalışıldı

shell-format =
    .past-count = biçimlendirici çalıştırıldı
    .progressive-count = biçimlendirici çalıştırılıyor
    .attempt-count = biçimlendirici çalıştırılmaya çalışıldı

shell-install =
    .past-count = paketler kuruldu
    .progressive-count = paketler kuruluyor
    .attempt-count = paketler kurulmaya çalışıldı

shell-git =
    .past-count = depo incelendi
    .progressive-count = depo inceleniyor
    .attempt-count = depo incelenmeye çalışıldı

shell-commit =
    .past-count = değişiklikler commit edildi
    .progressive-count = değişiklikler commit ediliyor
    .attempt-count = değişiklikler commit edilmeye çalışıldı

shell-push =
    .past-count = değişiklikler gönderildi
    .progressive-count = değişiklikler gönderiliyor
    .attempt-count = değişiklikler gönderilmeye çalışıldı

tool-search =
    .past-count = araçlar arandı
    .progressive-count = araçlar aranıyor
    .attempt-count = araçlar aranmaya çalışıldı

mcp-resource =
    .past-count = MCP kaynaklarına bakıldı
    .progressive-count = MCP kaynaklarına bakılıyor
    .attempt-count = MCP kaynaklarına bakılmaya çalışıldı

plan-enter =
    .past-count = plan moduna geçildi
    .progressive-count = plan moduna geçiliyor
    .attempt-count = plan moduna geçilmeye çalışıldı

plan-exit =
    .past-count = plan sunuldu
    .progressive-count = plan sunuluyor
    .attempt-count = plan sunulmaya çalışıldı

todo-read =
    .past-count = yapılacaklara bakıldı
    .progressive-count = yapılacaklara bakılıyor
    .attempt-count = yapılacaklara bakılmaya çalışıldı

command-wait =
    .past-count = bir komut beklendi
    .progressive-count = bir komut bekleniyor
    .attempt-count = bir komut beklenmeye çalışıldı

agent-wait =
    .past-count = bir alt ajan beklendi
    .progressive-count = bir alt ajan bekleniyor
    .attempt-count = bir alt ajan beklenmeye çalışıldı

agent-start =
    .past-single = { $name } alt ajanı başlatıldı
    .past-count = { $count ->
        [one] bir alt ajan başlatıldı
       *[other] { $count } alt ajan başlatıldı
    }

file-write =
    .past-count = dosyalar yazıldı
    .progressive-count = dosyalar yazılıyor
    .attempt-count = dosyalar yazılmaya çalışıldı

file-move =
    .past-count = dosyalar taşındı
    .progressive-count = dosyalar taşınıyor
    .attempt-count = dosyalar taşınmaya çalışıldı

file-remove =
    .past-count = dosyalar kaldırıldı
    .progressive-count = dosyalar kaldırılıyor
    .attempt-count = dosyalar kaldırılmaya çalışıldı

shell-branch =
    .past-count = dallarda işlem yapıldı
    .progressive-count = dallarda işlem yapılıyor
    .attempt-count = dallarda işlem yapılmaya çalışıldı

shell-stash =
    .past-count = stash üzerinde işlem yapıldı
    .progressive-count = stash üzerinde işlem yapılıyor
    .attempt-count = stash üzerinde işlem yapılmaya çalışıldı

issue-read =
    .past-count = iş kayıtları görüntülendi
    .progressive-count = iş kayıtları görüntüleniyor
    .attempt-count = iş kayıtları görüntülenmeye çalışıldı

issue-open =
    .past-count = { $count ->
        [one] bir iş kaydı açıldı
       *[other] { $count } iş kaydı açıldı
    }
    .progressive-count = { $count ->
        [one] bir iş kaydı açılıyor
       *[other] { $count } iş kaydı açılıyor
    }
    .attempt-count = { $count ->
        [one] bir iş kaydı açılmaya çalışıldı
       *[other] { $count } iş kaydı açılmaya çalışıldı
    }

issue-update =
    .past-count = iş kayıtları güncellendi
    .progressive-count = iş kayıtları güncelleniyor
    .attempt-count = iş kayıtları güncellenmeye çalışıldı

pr-read =
    .past-count = çekme istekleri görüntülendi
    .progressive-count = çekme istekleri görüntüleniyor
    .attempt-count = çekme istekleri görüntülenmeye çalışıldı

pr-open =
    .past-count = { $count ->
        [one] bir çekme isteği açıldı
       *[other] { $count } çekme isteği açıldı
    }
    .progressive-count = { $count ->
        [one] bir çekme isteği açılıyor
       *[other] { $count } çekme isteği açılıyor
    }
    .attempt-count = { $count ->
        [one] bir çekme isteği açılmaya çalışıldı
       *[other] { $count } çekme isteği açılmaya çalışıldı
    }

pr-update =
    .past-count = çekme istekleri güncellendi
    .progressive-count = çekme istekleri güncelleniyor
    .attempt-count = çekme istekleri güncellenmeye çalışıldı

pr-review =
    .past-count = çekme istekleri incelendi
    .progressive-count = çekme istekleri inceleniyor
    .attempt-count = çekme istekleri incelenmeye çalışıldı

pr-merge =
    .past-count = { $count ->
        [one] bir çekme isteği birleştirildi
       *[other] { $count } çekme isteği birleştirildi
    }
    .progressive-count = { $count ->
        [one] bir çekme isteği birleştiriliyor
       *[other] { $count } çekme isteği birleştiriliyor
    }
    .attempt-count = { $count ->
        [one] bir çekme isteği birleştirilmeye çalışıldı
       *[other] { $count } çekme isteği birleştirilmeye çalışıldı
    }

comment =
    .past-count = yorum yapıldı
    .progressive-count = yorum yapılıyor
    .attempt-count = yorum yapılmaya çalışıldı

ci-check =
    .past-count = CI durumu görüntülendi
    .progressive-count = CI durumu görüntüleniyor
    .attempt-count = CI durumu görüntülenmeye çalışıldı

repo-read =
    .past-count = depo incelendi
    .progressive-count = depo inceleniyor
    .attempt-count = depo incelenmeye çalışıldı

page-read =
    .past-count = sayfalar görüntülendi
    .progressive-count = sayfalar görüntüleniyor
    .attempt-count = sayfalar görüntülenmeye çalışıldı

page-update =
    .past-count = sayfalar güncellendi
    .progressive-count = sayfalar güncelleniyor
    .attempt-count = sayfalar güncellenmeye çalışıldı

message-read =
    .past-count = mesajlar görüntülendi
    .progressive-count = mesajlar görüntüleniyor
    .attempt-count = mesajlar görüntülenmeye çalışıldı

message-send =
    .past-count = { $count ->
        [one] bir mesaj gönderildi
       *[other] { $count } mesaj gönderildi
    }
    .progressive-count = { $count ->
        [one] bir mesaj gönderiliyor
       *[other] { $count } mesaj gönderiliyor
    }
    .attempt-count = { $count ->
        [one] bir mesaj gönderilmeye çalışıldı
       *[other] { $count } mesaj gönderilmeye çalışıldı
    }

email-read =
    .past-count = e-postalar görüntülendi
    .progressive-count = e-postalar görüntüleniyor
    .attempt-count = e-postalar görüntülenmeye çalışıldı

email-send =
    .past-count = { $count ->
        [one] bir e-posta gönderildi
       *[other] { $count } e-posta gönderildi
    }
    .progressive-count = { $count ->
        [one] bir e-posta gönderiliyor
       *[other] { $count } e-posta gönderiliyor
    }
    .attempt-count = { $count ->
        [one] bir e-posta gönderilmeye çalışıldı
       *[other] { $count } e-posta gönderilmeye çalışıldı
    }

database =
    .past-count = veritabanı sorgulandı
    .progressive-count = veritabanı sorgulanıyor
    .attempt-count = veritabanı sorgulanmaya çalışıldı

docs-lookup =
    .past-count = belgeler görüntülendi
    .progressive-count = belgeler görüntüleniyor
    .attempt-count = belgeler görüntülenmeye çalışıldı

app-operate =
    .past-count = bir uygulamada işlem yapıldı
    .progressive-count = bir uygulamada işlem yapılıyor
    .attempt-count = bir uygulamada işlem yapılmaya çalışıldı

line-thought = düşündü
line-thinking = düşünüyor
line-empty = işlem
# (invariant)
line-failed = { $count } başarısız
# (invariant)
line-cancelled = { $count } iptal edildi
# (invariant)
line-waiting = { $count } onay bekliyor
line-waiting-alone = onay bekleniyor
# (invariant)
line-allowed = { $count } izin verildi
line-allowed-alone = izin verildi, başlamadı
# (invariant)
line-more = +{ $count } daha
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } ve { $second }
names-end = { $first } ve { $last }
names-separator = { ", " }

duration-seconds = { $seconds } sn
duration-minutes = { $minutes } dk { $seconds } sn
duration-hours = { $hours } sa { $minutes } dk
