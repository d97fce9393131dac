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

list =
    .past-count = { $count ->
        [one] bir klasör listelendi
       *[other] { $count } klasör listelendi
    }
    .progressive-count = { $count ->
        [one] bir klasör listeleniyor
       *[other] { $count } klasör listeleniyor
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

web-search =
    .past-count = { $count ->
        [one] internette arama yapıldı
       *[other] internette { $count } arama yapıldı
    }
    .progressive-count = internette aranıyor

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

browser =
    .past-count = tarayıcı kullanıldı
    .progressive-count = tarayıcı kullanılıyor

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

image-generate =
    .past-count = { $count ->
        [one] bir görsel üretildi
       *[other] { $count } görsel üretildi
    }
    .progressive-count = { $count ->
        [one] bir görsel üretiliyor
       *[other] { $count } görsel üretiliyor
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

todo =
    .past-count = yapılacaklar güncellendi
    .progressive-count = yapılacaklar güncelleniyor

ask =
    .past-count = { $count ->
        [one] bir soru soruldu
       *[other] { $count } soru soruldu
    }
    .progressive-count = { $count ->
        [one] bir soru soruluyor
       *[other] { $count } soru soruluyor
    }

memory =
    .past-count = belleğe erişildi
    .progressive-count = belleğe erişiliyor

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

shell-test =
    .past-count = testler çalıştırıldı
    .progressive-count = testler çalıştırılıyor

shell-build =
    .past-count = derleme çalıştırıldı
    .progressive-count = derleme çalıştırılıyor

shell-check =
    .past-count = denetimler çalıştırıldı
    .progressive-count = denetimler çalıştırılıyor

shell-format =
    .past-count = biçimlendirici çalıştırıldı
    .progressive-count = biçimlendirici çalıştırılıyor

shell-install =
    .past-count = paketler kuruldu
    .progressive-count = paketler kuruluyor
    .attempt-count = paketler kurulmaya çalışıldı

shell-git =
    .past-count = depo incelendi
    .progressive-count = depo inceleniyor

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

mcp-resource =
    .past-count = MCP kaynaklarına bakıldı
    .progressive-count = MCP kaynaklarına bakılıyor

plan-enter =
    .past-count = plan moduna geçildi
    .progressive-count = plan moduna geçiliyor
    .attempt-count = plan moduna geçilmeye çalışıldı

plan-exit =
    .past-count = plan sunuldu
    .progressive-count = plan sunuluyor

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
line-more = +{ $count } daha
line-separator = { ", " }
names-pair = { $first } ve { $second }
names-end = { $first } ve { $last }
names-separator = { ", " }

duration-seconds = { $seconds } sn
duration-minutes = { $minutes } dk { $seconds } sn
duration-hours = { $hours } sa { $minutes } dk
