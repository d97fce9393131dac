### Model-written; not reviewed by a native speaker.

## The default line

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
        [one] bir komut çalıştırılmak istendi
       *[other] { $count } komut çalıştırılmak istendi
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
    .attempt-single = { $name } oluşturulmak istendi
    .attempt-count = { $count ->
        [one] bir dosya oluşturulmak istendi
       *[other] { $count } dosya oluşturulmak istendi
    }
    .attempt-list = { $name } oluşturulmak istendi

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
    .attempt-single = { $name } düzenlenmek istendi
    .attempt-count = { $count ->
        [one] bir dosya düzenlenmek istendi
       *[other] { $count } dosya düzenlenmek istendi
    }
    .attempt-list = { $name } düzenlenmek istendi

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
    .attempt-single = { $name } silinmek istendi
    .attempt-count = { $count ->
        [one] bir dosya silinmek istendi
       *[other] { $count } dosya silinmek istendi
    }
    .attempt-list = { $name } silinmek istendi

file-move =
    .past-single = { $name } taşındı
    .past-count = { $count ->
        [one] bir dosya taşındı
       *[other] { $count } dosya taşındı
    }
    .past-list = { $name } taşındı
    .past-uncounted = dosyalar taşındı
    .progressive-single = { $name } taşınıyor
    .progressive-count = { $count ->
        [one] bir dosya taşınıyor
       *[other] { $count } dosya taşınıyor
    }
    .progressive-list = { $name } taşınıyor
    .progressive-uncounted = dosyalar taşınıyor
    .attempt-single = { $name } taşınmak istendi
    .attempt-count = { $count ->
        [one] bir dosya taşınmak istendi
       *[other] { $count } dosya taşınmak istendi
    }
    .attempt-list = { $name } taşınmak istendi
    .attempt-uncounted = dosyalar taşınmak istendi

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
    .attempt-single = { $name } okunmak istendi
    .attempt-count = { $count ->
        [one] bir dosya okunmak istendi
       *[other] { $count } dosya okunmak istendi
    }
    .attempt-list = { $name } okunmak istendi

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
        [one] bir klasör listelenmek istendi
       *[other] { $count } klasör listelenmek istendi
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
    .attempt-single = “{ $name }” aranmak istendi
    .attempt-count = { $count ->
        [one] bir arama yapılmak istendi
       *[other] { $count } arama yapılmak istendi
    }

web-search =
    .past-count = { $count ->
        [one] internette arama yapıldı
       *[other] internette { $count } arama yapıldı
    }
    .progressive-count = internette aranıyor
    .attempt-count = { $count ->
        [one] internette arama yapılmak istendi
       *[other] internette { $count } arama yapılmak istendi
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
    .attempt-single = { $name } getirilmek istendi
    .attempt-count = { $count ->
        [one] bir sayfa getirilmek istendi
       *[other] { $count } sayfa getirilmek istendi
    }

browser =
    .past-count = tarayıcı kullanıldı
    .progressive-count = tarayıcı kullanılıyor
    .attempt-count = tarayıcı kullanılmak istendi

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
    .attempt-single = { $name } alt ajanı çalıştırılmak istendi
    .attempt-count = { $count ->
        [one] bir alt ajan çalıştırılmak istendi
       *[other] { $count } alt ajan çalıştırılmak istendi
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
        [one] bir görsel üretilmek istendi
       *[other] { $count } görsel üretilmek istendi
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
        [one] bir görsel incelenmek istendi
       *[other] { $count } görsel incelenmek istendi
    }

todo =
    .past-count = yapılacaklar güncellendi
    .progressive-count = yapılacaklar güncelleniyor
    .attempt-count = yapılacaklar güncellenmek istendi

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
        [one] bir soru sorulmak istendi
       *[other] { $count } soru sorulmak istendi
    }

memory =
    .past-count = belleğe erişildi
    .progressive-count = belleğe erişiliyor
    .attempt-count = belleğe erişilmek istendi

memory-delete =
    .past-count = bellekten kayıt silindi
    .progressive-count = bellekten kayıt siliniyor
    .attempt-count = bellekten kayıt silinmek istendi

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
    .attempt-single = { $name } programı çalıştırılmak istendi
    .attempt-count = { $count ->
        [one] bir program çalıştırılmak istendi
       *[other] { $count } program çalıştırılmak istendi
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
    .attempt-single = { $name } becerisi kullanılmak istendi
    .attempt-count = { $count ->
        [one] bir beceri kullanılmak istendi
       *[other] { $count } beceri kullanılmak istendi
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
    .attempt-single = { $name } kullanılmak istendi
    .attempt-count = { $count ->
        [one] bir araç kullanılmak istendi
       *[other] { $count } araç kullanılmak istendi
    }

tool-search =
    .past-count = araçlar arandı
    .progressive-count = araçlar aranıyor
    .attempt-count = araçlar aranmak istendi

mcp-resource =
    .past-count = MCP kaynaklarına bakıldı
    .progressive-count = MCP kaynaklarına bakılıyor
    .attempt-count = MCP kaynaklarına bakılmak istendi

plan-enter =
    .past-count = plan moduna geçildi
    .progressive-count = plan moduna geçiliyor
    .attempt-count = plan moduna geçilmek istendi

plan-exit =
    .past-count = plan sunuldu
    .progressive-count = plan sunuluyor
    .attempt-count = plan sunulmak istendi

todo-read =
    .past-count = yapılacaklara bakıldı
    .progressive-count = yapılacaklara bakılıyor
    .attempt-count = yapılacaklara bakılmak istendi

command-wait =
    .past-count = bir komutun bitmesi beklendi
    .progressive-count = bir komutun bitmesi bekleniyor
    .attempt-count = bir komutun durumuna bakılmak istendi

agent-wait =
    .past-count = bir alt ajanın işini bitirmesi beklendi
    .progressive-count = bir alt ajanın işini bitirmesi bekleniyor
    .attempt-count = bir alt ajanın durumuna bakılmak istendi

agent-start =
    .past-single = { $name } alt ajanı başlatıldı
    .past-count = { $count ->
        [one] bir alt ajan başlatıldı
       *[other] { $count } alt ajan başlatıldı
    }

language-name = Türkçe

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

## The precise style

shell-test =
    .past-count = testler çalıştırıldı
    .progressive-count = testler çalıştırılıyor
    .attempt-count = testler çalıştırılmak istendi

shell-build =
    .past-count = derleme çalıştırıldı
    .progressive-count = derleme çalıştırılıyor
    .attempt-count = derleme çalıştırılmak istendi

shell-check =
    .past-count = denetimler çalıştırıldı
    .progressive-count = denetimler çalıştırılıyor
    .attempt-count = denetimler çalıştırılmak istendi

shell-format =
    .past-count = biçimlendirici çalıştırıldı
    .progressive-count = biçimlendirici çalıştırılıyor
    .attempt-count = biçimlendirici çalıştırılmak istendi

shell-install =
    .past-count = paketler kuruldu
    .progressive-count = paketler kuruluyor
    .attempt-count = paketler kurulmak istendi

shell-git =
    .past-count = depo incelendi
    .progressive-count = depo inceleniyor
    .attempt-count = depo incelenmek istendi

shell-commit =
    .past-count = değişiklikler commit edildi
    .progressive-count = değişiklikler commit ediliyor
    .attempt-count = değişiklikler commit edilmek istendi

shell-push =
    .past-count = değişiklikler gönderildi
    .progressive-count = değişiklikler gönderiliyor
    .attempt-count = değişiklikler gönderilmek istendi

shell-force-push =
    .past-count = değişiklikler zorla gönderildi
    .progressive-count = değişiklikler zorla gönderiliyor
    .attempt-count = değişiklikler zorla gönderilmek istendi

file-write =
    .past-single = { $name } dosyasına yazıldı
    .past-count = { $count ->
        [one] bir dosyaya yazıldı
       *[other] { $count } dosyaya yazıldı
    }
    .past-list = { $name } dosyalarına yazıldı
    .past-uncounted = dosyalara yazıldı
    .progressive-single = { $name } dosyasına yazılıyor
    .progressive-count = { $count ->
        [one] bir dosyaya yazılıyor
       *[other] { $count } dosyaya yazılıyor
    }
    .progressive-list = { $name } dosyalarına yazılıyor
    .progressive-uncounted = dosyalara yazılıyor
    .attempt-single = { $name } dosyasına yazılmak istendi
    .attempt-count = { $count ->
        [one] bir dosyaya yazılmak istendi
       *[other] { $count } dosyaya yazılmak istendi
    }
    .attempt-list = { $name } dosyalarına yazılmak istendi
    .attempt-uncounted = dosyalara yazılmak istendi

file-remove =
    .past-single = { $name } kaldırıldı
    .past-count = { $count ->
        [one] bir dosya kaldırıldı
       *[other] { $count } dosya kaldırıldı
    }
    .past-list = { $name } kaldırıldı
    .past-uncounted = dosyalar kaldırıldı
    .progressive-single = { $name } kaldırılıyor
    .progressive-count = { $count ->
        [one] bir dosya kaldırılıyor
       *[other] { $count } dosya kaldırılıyor
    }
    .progressive-list = { $name } kaldırılıyor
    .progressive-uncounted = dosyalar kaldırılıyor
    .attempt-single = { $name } kaldırılmak istendi
    .attempt-count = { $count ->
        [one] bir dosya kaldırılmak istendi
       *[other] { $count } dosya kaldırılmak istendi
    }
    .attempt-list = { $name } kaldırılmak istendi
    .attempt-uncounted = dosyalar kaldırılmak istendi

shell-branch =
    .past-single = { $name } çalıştırıldı
    .past-count = { $count ->
        [one] bir dal komutu çalıştırıldı
       *[other] { $count } dal komutu çalıştırıldı
    }
    .progressive-single = { $name } çalıştırılıyor
    .progressive-count = { $count ->
        [one] bir dal komutu çalıştırılıyor
       *[other] { $count } dal komutu çalıştırılıyor
    }
    .attempt-single = { $name } çalıştırılmak istendi
    .attempt-count = { $count ->
        [one] bir dal komutu çalıştırılmak istendi
       *[other] { $count } dal komutu çalıştırılmak istendi
    }

shell-branch-delete =
    .past-single = { $name } dalı silindi
    .past-count = { $count ->
        [one] bir dal silindi
       *[other] { $count } dal silindi
    }
    .past-uncounted = bazı dallar silindi
    .progressive-single = { $name } dalı siliniyor
    .progressive-count = { $count ->
        [one] bir dal siliniyor
       *[other] { $count } dal siliniyor
    }
    .progressive-uncounted = bazı dallar siliniyor
    .attempt-single = { $name } dalı silinmek istendi
    .attempt-count = { $count ->
        [one] bir dal silinmek istendi
       *[other] { $count } dal silinmek istendi
    }
    .attempt-uncounted = bazı dallar silinmek istendi

shell-stash =
    .past-count = git stash çalıştırıldı
    .progressive-count = git stash çalıştırılıyor
    .attempt-count = git stash çalıştırılmak istendi

shell-stash-drop =
    .past-count = stash’teki değişiklikler silindi
    .progressive-count = stash’teki değişiklikler siliniyor
    .attempt-count = stash’teki değişiklikler silinmek istendi

## The workplace words

issue-read =
    .past-single = { $name } numaralı issue okundu
    .past-count = { $count ->
        [one] bir issue okundu
       *[other] { $count } issue okundu
    }
    .past-uncounted = bazı issue’lara göz atıldı
    .progressive-single = { $name } numaralı issue okunuyor
    .progressive-count = { $count ->
        [one] bir issue okunuyor
       *[other] { $count } issue okunuyor
    }
    .progressive-uncounted = bazı issue’lara göz atılıyor
    .attempt-single = { $name } numaralı issue okunmak istendi
    .attempt-count = { $count ->
        [one] bir issue okunmak istendi
       *[other] { $count } issue okunmak istendi
    }
    .attempt-uncounted = bazı issue’lara göz atılmak istendi

issue-open =
    .past-count = { $count ->
        [one] bir issue açıldı
       *[other] { $count } issue açıldı
    }
    .progressive-count = { $count ->
        [one] bir issue açılıyor
       *[other] { $count } issue açılıyor
    }
    .attempt-count = { $count ->
        [one] bir issue açılmak istendi
       *[other] { $count } issue açılmak istendi
    }

issue-update =
    .past-single = { $name } numaralı issue güncellendi
    .past-count = { $count ->
        [one] bir issue güncellendi
       *[other] { $count } issue güncellendi
    }
    .past-uncounted = bazı issue’lar güncellendi
    .progressive-single = { $name } numaralı issue güncelleniyor
    .progressive-count = { $count ->
        [one] bir issue güncelleniyor
       *[other] { $count } issue güncelleniyor
    }
    .progressive-uncounted = bazı issue’lar güncelleniyor
    .attempt-single = { $name } numaralı issue güncellenmek istendi
    .attempt-count = { $count ->
        [one] bir issue güncellenmek istendi
       *[other] { $count } issue güncellenmek istendi
    }
    .attempt-uncounted = bazı issue’lar güncellenmek istendi

issue-close =
    .past-single = { $name } numaralı issue kapatıldı
    .past-count = { $count ->
        [one] bir issue kapatıldı
       *[other] { $count } issue kapatıldı
    }
    .past-uncounted = bazı issue’lar kapatıldı
    .progressive-single = { $name } numaralı issue kapatılıyor
    .progressive-count = { $count ->
        [one] bir issue kapatılıyor
       *[other] { $count } issue kapatılıyor
    }
    .progressive-uncounted = bazı issue’lar kapatılıyor
    .attempt-single = { $name } numaralı issue kapatılmak istendi
    .attempt-count = { $count ->
        [one] bir issue kapatılmak istendi
       *[other] { $count } issue kapatılmak istendi
    }
    .attempt-uncounted = bazı issue’lar kapatılmak istendi

pr-read =
    .past-single = { $name } numaralı pull request okundu
    .past-count = { $count ->
        [one] bir pull request okundu
       *[other] { $count } pull request okundu
    }
    .past-uncounted = pull request’lere göz atıldı
    .progressive-single = { $name } numaralı pull request okunuyor
    .progressive-count = { $count ->
        [one] bir pull request okunuyor
       *[other] { $count } pull request okunuyor
    }
    .progressive-uncounted = pull request’lere göz atılıyor
    .attempt-single = { $name } numaralı pull request okunmak istendi
    .attempt-count = { $count ->
        [one] bir pull request okunmak istendi
       *[other] { $count } pull request okunmak istendi
    }
    .attempt-uncounted = pull request’lere göz atılmak istendi

pr-open =
    .past-count = { $count ->
        [one] bir pull request açıldı
       *[other] { $count } pull request açıldı
    }
    .progressive-count = { $count ->
        [one] bir pull request açılıyor
       *[other] { $count } pull request açılıyor
    }
    .attempt-count = { $count ->
        [one] bir pull request açılmak istendi
       *[other] { $count } pull request açılmak istendi
    }

pr-update =
    .past-single = { $name } numaralı pull request güncellendi
    .past-count = { $count ->
        [one] bir pull request güncellendi
       *[other] { $count } pull request güncellendi
    }
    .past-uncounted = bazı pull request’ler güncellendi
    .progressive-single = { $name } numaralı pull request güncelleniyor
    .progressive-count = { $count ->
        [one] bir pull request güncelleniyor
       *[other] { $count } pull request güncelleniyor
    }
    .progressive-uncounted = bazı pull request’ler güncelleniyor
    .attempt-single = { $name } numaralı pull request güncellenmek istendi
    .attempt-count = { $count ->
        [one] bir pull request güncellenmek istendi
       *[other] { $count } pull request güncellenmek istendi
    }
    .attempt-uncounted = bazı pull request’ler güncellenmek istendi

pr-close =
    .past-single = { $name } numaralı pull request kapatıldı
    .past-count = { $count ->
        [one] bir pull request kapatıldı
       *[other] { $count } pull request kapatıldı
    }
    .past-uncounted = bazı pull request’ler kapatıldı
    .progressive-single = { $name } numaralı pull request kapatılıyor
    .progressive-count = { $count ->
        [one] bir pull request kapatılıyor
       *[other] { $count } pull request kapatılıyor
    }
    .progressive-uncounted = bazı pull request’ler kapatılıyor
    .attempt-single = { $name } numaralı pull request kapatılmak istendi
    .attempt-count = { $count ->
        [one] bir pull request kapatılmak istendi
       *[other] { $count } pull request kapatılmak istendi
    }
    .attempt-uncounted = bazı pull request’ler kapatılmak istendi

pr-review =
    .past-single = { $name } numaralı pull request incelendi
    .past-count = { $count ->
        [one] bir pull request incelendi
       *[other] { $count } pull request incelendi
    }
    .past-uncounted = bazı pull request’ler incelendi
    .progressive-single = { $name } numaralı pull request inceleniyor
    .progressive-count = { $count ->
        [one] bir pull request inceleniyor
       *[other] { $count } pull request inceleniyor
    }
    .progressive-uncounted = bazı pull request’ler inceleniyor
    .attempt-single = { $name } numaralı pull request incelenmek istendi
    .attempt-count = { $count ->
        [one] bir pull request incelenmek istendi
       *[other] { $count } pull request incelenmek istendi
    }
    .attempt-uncounted = bazı pull request’ler incelenmek istendi

pr-merge =
    .past-single = { $name } numaralı pull request birleştirildi
    .past-count = { $count ->
        [one] bir pull request birleştirildi
       *[other] { $count } pull request birleştirildi
    }
    .progressive-single = { $name } numaralı pull request birleştiriliyor
    .progressive-count = { $count ->
        [one] bir pull request birleştiriliyor
       *[other] { $count } pull request birleştiriliyor
    }
    .attempt-single = { $name } numaralı pull request birleştirilmek istendi
    .attempt-count = { $count ->
        [one] bir pull request birleştirilmek istendi
       *[other] { $count } pull request birleştirilmek istendi
    }

comment =
    .past-count = { $count ->
        [one] bir yorum eklendi
       *[other] { $count } yorum eklendi
    }
    .progressive-count = { $count ->
        [one] bir yorum ekleniyor
       *[other] { $count } yorum ekleniyor
    }
    .attempt-count = { $count ->
        [one] bir yorum eklenmek istendi
       *[other] { $count } yorum eklenmek istendi
    }

ci-check =
    .past-count = CI durumu kontrol edildi
    .progressive-count = CI durumu kontrol ediliyor
    .attempt-count = CI durumu kontrol edilmek istendi

repo-read =
    .past-count = uzak depoya göz atıldı
    .progressive-count = uzak depoya göz atılıyor
    .attempt-count = uzak depoya göz atılmak istendi

page-read =
    .past-count = { $count ->
        [one] bir sayfa okundu
       *[other] { $count } sayfa okundu
    }
    .past-uncounted = sayfalara göz atıldı
    .progressive-count = { $count ->
        [one] bir sayfa okunuyor
       *[other] { $count } sayfa okunuyor
    }
    .progressive-uncounted = sayfalara göz atılıyor
    .attempt-count = { $count ->
        [one] bir sayfa okunmak istendi
       *[other] { $count } sayfa okunmak istendi
    }
    .attempt-uncounted = sayfalara göz atılmak istendi

page-create =
    .past-count = { $count ->
        [one] bir sayfa oluşturuldu
       *[other] { $count } sayfa oluşturuldu
    }
    .progressive-count = { $count ->
        [one] bir sayfa oluşturuluyor
       *[other] { $count } sayfa oluşturuluyor
    }
    .attempt-count = { $count ->
        [one] bir sayfa oluşturulmak istendi
       *[other] { $count } sayfa oluşturulmak istendi
    }

page-update =
    .past-count = { $count ->
        [one] bir sayfa düzenlendi
       *[other] { $count } sayfa düzenlendi
    }
    .past-uncounted = sayfalar düzenlendi
    .progressive-count = { $count ->
        [one] bir sayfa düzenleniyor
       *[other] { $count } sayfa düzenleniyor
    }
    .progressive-uncounted = sayfalar düzenleniyor
    .attempt-count = { $count ->
        [one] bir sayfa düzenlenmek istendi
       *[other] { $count } sayfa düzenlenmek istendi
    }
    .attempt-uncounted = sayfalar düzenlenmek istendi

message-read =
    .past-count = mesajlar okundu
    .progressive-count = mesajlar okunuyor
    .attempt-count = mesajlar okunmak istendi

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
        [one] bir mesaj gönderilmek istendi
       *[other] { $count } mesaj gönderilmek istendi
    }

email-read =
    .past-count = { $count ->
        [one] bir e-posta okundu
       *[other] { $count } e-posta okundu
    }
    .past-uncounted = e-postalara göz atıldı
    .progressive-count = { $count ->
        [one] bir e-posta okunuyor
       *[other] { $count } e-posta okunuyor
    }
    .progressive-uncounted = e-postalara göz atılıyor
    .attempt-count = { $count ->
        [one] bir e-posta okunmak istendi
       *[other] { $count } e-posta okunmak istendi
    }
    .attempt-uncounted = e-postalara göz atılmak istendi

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
        [one] bir e-posta gönderilmek istendi
       *[other] { $count } e-posta gönderilmek istendi
    }

database =
    .past-count = SQL çalıştırıldı
    .progressive-count = SQL çalıştırılıyor
    .attempt-count = SQL çalıştırılmak istendi

docs-lookup =
    .past-count = dokümantasyona bakıldı
    .progressive-count = dokümantasyona bakılıyor
    .attempt-count = dokümantasyona bakılmak istendi

app-operate =
    .past-count = bir uygulamada işlem yapıldı
    .progressive-count = bir uygulamada işlem yapılıyor
    .attempt-count = bir uygulamada işlem yapılmak istendi
