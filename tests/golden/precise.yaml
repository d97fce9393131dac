# What commands did: finished, running, and failed.
style: precise
turns:
  - blocks:
      - {type: tool, tool: bash, input: {command: "cargo test; cargo build; cargo clippy; cargo fmt"}}
      - {type: text, text: And}
      - {type: tool, tool: bash, input: {command: "npm ci; git status; git commit; git push"}}
  - active: true
    runningIds: [r]
    blocks:
      - {type: tool, tool: bash, tool_call_id: r, input: {command: "cargo test; cargo build; cargo clippy; cargo fmt; npm ci; git status; git commit; git push"}}
  - blocks:
      - {type: tool, tool: bash, exit_code: 2, result: "npm error code E404", input: {command: "npm ci && git commit && git push"}}
text:
  ar: |2
    شغّل الاختبارات، شغّل عملية بناء، أجرى فحوصات، شغّل أداة التنسيق
    نفّذ أمرًا، عاين المستودع، دفَع التغييرات
    يشغّل الاختبارات، يشغّل عملية بناء، يجري فحوصات، يشغّل أداة التنسيق، يثبّت حزمًا، يعاين المستودع، يودع التغييرات، يدفع التغييرات…
    حاول تثبيت حزم، حاول إيداع التغييرات، حاول دفع التغييرات · فشل 1
  bg: |2
    Пусна тестове, пусна компилация, пусна проверки, пусна форматиране
    Изпълни команда, прегледа хранилището, изпрати промените
    Изпълнява тестове, изпълнява компилация, изпълнява проверки, изпълнява форматиране, в момента инсталира пакети, преглежда хранилището, запазва промените с комит, изпраща промените…
    Опита да инсталира пакети, опита да запази промените с комит, опита да изпрати промените · 1 грешка
  ca: |2
    Ha executat proves, ha executat una compilació, ha fet comprovacions, ha executat un formatador
    Ha executat una ordre, ha examinat el repositori, ha pujat els canvis
    Executant proves, executant una compilació, fent comprovacions, executant un formatador, instal·lant paquets, examinant el repositori, fent commit dels canvis, pujant els canvis…
    Ha intentat instal·lar paquets, ha intentat fer commit dels canvis, ha intentat pujar els canvis · 1 error
  cs: |2
    Spuštěny testy, spuštěno sestavení, spuštěny kontroly, spuštěno formátování
    Spuštěn příkaz, prohlédnut repozitář, odeslány změny
    Spouštění testů, sestavování, spouštění kontrol, formátování kódu, instalace balíčků, prohlížení repozitáře, commitování změn, odesílání změn…
    Pokus nainstalovat balíčky, pokus commitovat změny, pokus odeslat změny · 1 chyba
  de: |2
    Tests ausgeführt, einen Build ausgeführt, Prüfungen ausgeführt, einen Formatierer ausgeführt
    Einen Befehl ausgeführt, das Repository untersucht, Änderungen gepusht
    Tests werden ausgeführt, ein Build wird ausgeführt, Prüfungen werden ausgeführt, ein Formatierer wird ausgeführt, Pakete werden installiert, das Repository wird untersucht, Änderungen werden committet, Änderungen werden gepusht…
    Versucht: Pakete installieren, versucht: Änderungen committen, versucht: Änderungen pushen · 1 fehlgeschlagen
  el: |2
    Εκτέλεσε δοκιμές, εκτέλεσε μεταγλώττιση, εκτέλεσε ελέγχους, εκτέλεσε μορφοποίηση
    Εκτέλεσε μία εντολή, εξέτασε το αποθετήριο, έκανε push τις αλλαγές
    Εκτελεί δοκιμές, εκτελεί μεταγλώττιση, εκτελεί ελέγχους, εκτελεί μορφοποίηση, εγκαθιστά πακέτα, εξετάζει το αποθετήριο, κάνει commit τις αλλαγές, κάνει push τις αλλαγές…
    Προσπάθησε να εγκαταστήσει πακέτα, προσπάθησε να κάνει commit τις αλλαγές, προσπάθησε να κάνει push τις αλλαγές · 1 αποτυχία
  en: |2
    Ran tests, ran a build, ran checks, ran a formatter
    Ran a command, inspected the repository, pushed changes
    Running tests, running a build, running checks, running a formatter, installing packages, inspecting the repository, committing changes, pushing changes…
    Tried to install packages, tried to commit changes, tried to push changes · 1 failed
  es: |2
    Ejecutó pruebas, ejecutó una compilación, ejecutó comprobaciones, ejecutó un formateador
    Ejecutó un comando, inspeccionó el repositorio, subió cambios
    Ejecutando pruebas, ejecutando una compilación, ejecutando comprobaciones, ejecutando un formateador, instalando paquetes, inspeccionando el repositorio, confirmando cambios, subiendo cambios…
    Intentó instalar paquetes, intentó confirmar cambios, intentó subir cambios · 1 fallo
  fa: |2
    آزمون‌ها اجرا شد، فرایند ساخت اجرا شد، بررسی‌ها اجرا شد، ابزار قالب‌بندی کد اجرا شد
    ۱ فرمان اجرا شد، مخزن بررسی شد، تغییرات ارسال شد
    در حال اجرای آزمون‌ها، در حال اجرای فرایند ساخت، در حال اجرای بررسی‌ها، در حال اجرای ابزار قالب‌بندی کد، در حال نصب بسته‌ها، در حال بررسی مخزن، در حال کامیت تغییرات، در حال ارسال تغییرات…
    تلاش برای نصب بسته‌ها، تلاش برای کامیت تغییرات، تلاش برای ارسال تغییرات · ۱ ناموفق
  fr: |2
    A lancé des tests, a lancé une compilation, a lancé des vérifications, a lancé un formatage
    A exécuté une commande, a inspecté le dépôt, a poussé des modifications
    Exécution des tests, compilation en cours, exécution des vérifications, formatage en cours, installation de paquets, inspection du dépôt, commit des modifications, push des modifications…
    A tenté d’installer des paquets, a tenté de commiter des modifications, a tenté de pousser des modifications · 1 échec
  he: |2
    הריץ בדיקות, הריץ בנייה, הריץ בדיקות תקינות, הריץ מעצב קוד
    הריץ פקודה, בחן את המאגר, דחף שינויים
    מריץ בדיקות, מריץ בנייה, מריץ בדיקות תקינות, מריץ מעצב קוד, מתקין חבילות, בוחן את המאגר, מבצע קומיט לשינויים, דוחף שינויים…
    ניסה להתקין חבילות, ניסה לבצע קומיט לשינויים, ניסה לדחוף שינויים · כשל אחד
  hi: |2
    टेस्ट चलाए, बिल्ड चलाया, जाँचें चलाईं, फ़ॉर्मैटर चलाया
    एक कमांड चलाई, रिपॉज़िटरी देखी, बदलाव पुश किए
    टेस्ट चला रहा है, बिल्ड चला रहा है, जाँचें चला रहा है, फ़ॉर्मैटर चला रहा है, पैकेज इंस्टॉल कर रहा है, रिपॉज़िटरी देख रहा है, बदलाव कमिट कर रहा है, बदलाव पुश कर रहा है…
    पैकेज इंस्टॉल करने की कोशिश की, बदलाव कमिट करने की कोशिश की, बदलाव पुश करने की कोशिश की · 1 विफल
  hu: |2
    Tesztek lefuttatva, fordítás lefuttatva, ellenőrzések lefuttatva, formázó lefuttatva
    1 parancs lefuttatva, tároló átnézve, módosítások feltöltve
    Tesztek futtatása, fordítás futtatása, ellenőrzések futtatása, formázó futtatása, csomagok telepítése, tároló átnézése, módosítások véglegesítése, módosítások feltöltése…
    Kísérlet csomagok telepítésére, kísérlet a módosítások véglegesítésére, kísérlet a módosítások feltöltésére · 1 sikertelen
  id: |2
    Telah menjalankan pengujian, telah menjalankan build, telah menjalankan pemeriksaan, telah menjalankan pemformat
    Telah menjalankan 1 perintah, telah memeriksa repositori, telah melakukan push
    Sedang menjalankan pengujian, sedang menjalankan build, sedang menjalankan pemeriksaan, sedang menjalankan pemformat, sedang memasang paket, sedang memeriksa repositori, sedang membuat commit, sedang melakukan push…
    Telah mencoba memasang paket, telah mencoba membuat commit, telah mencoba melakukan push · 1 gagal
  it: |2
    Ha eseguito i test, ha eseguito una build, ha eseguito i controlli, ha eseguito un formattatore
    Ha eseguito un comando, ha esaminato il repository, ha fatto il push delle modifiche
    Sta eseguendo i test, sta eseguendo una build, sta eseguendo i controlli, sta eseguendo un formattatore, sta installando pacchetti, sta esaminando il repository, sta facendo il commit delle modifiche, sta facendo il push delle modifiche…
    Ha tentato di installare pacchetti, ha tentato di fare il commit delle modifiche, ha tentato di fare il push delle modifiche · 1 errore
  ja: |2
    テストを実行、ビルドを実行、チェックを実行、フォーマッターを実行
    コマンドを 1 件実行、リポジトリを参照、変更をプッシュ
    テストを実行中、ビルドを実行中、チェックを実行中、フォーマッターを実行中、パッケージをインストール中、リポジトリを参照中、変更をコミット中、変更をプッシュ中…
    パッケージのインストールを試行、変更のコミットを試行、変更のプッシュを試行 · 1 件失敗
  ko: |2
    테스트 실행함, 빌드 실행함, 검사 실행함, 포매터 실행함
    명령 1개 실행함, 저장소 확인함, 변경 사항 푸시함
    테스트 실행 중, 빌드 실행 중, 검사 실행 중, 포매터 실행 중, 패키지 설치 중, 저장소 확인 중, 변경 사항 커밋 중, 변경 사항 푸시 중…
    패키지 설치 시도함, 변경 사항 커밋 시도함, 변경 사항 푸시 시도함 · 1개 실패
  nl: |2
    Tests uitgevoerd, een build uitgevoerd, controles uitgevoerd, een formatter uitgevoerd
    Een opdracht uitgevoerd, de repository bekeken, wijzigingen gepusht
    Voert tests uit, voert een build uit, voert controles uit, voert een formatter uit, installeert pakketten, bekijkt de repository, commit wijzigingen, pusht wijzigingen…
    Geprobeerd pakketten te installeren, geprobeerd wijzigingen te committen, geprobeerd wijzigingen te pushen · 1 mislukt
  pl: |2
    Uruchomiono testy, uruchomiono kompilację, uruchomiono sprawdzanie, uruchomiono formatowanie
    Uruchomiono polecenie, przejrzano repozytorium, wypchnięto zmiany
    Uruchamianie testów, kompilowanie, sprawdzanie kodu, formatowanie kodu, instalowanie pakietów, przeglądanie repozytorium, zatwierdzanie zmian w repozytorium, wypychanie zmian…
    Próbowano zainstalować pakiety, próbowano zatwierdzić zmiany w repozytorium, próbowano wypchnąć zmiany · 1 błąd
  pt: |2
    Executou testes, executou uma compilação, executou verificações, executou um formatador
    Executou um comando, inspecionou o repositório, enviou as alterações
    Executando testes, executando uma compilação, executando verificações, executando um formatador, instalando pacotes, inspecionando o repositório, fazendo commit das alterações, enviando as alterações…
    Tentou instalar pacotes, tentou fazer commit das alterações, tentou enviar as alterações · 1 falha
  pt-PT: |2
    Executou testes, executou uma compilação, executou verificações, executou um formatador
    Executou um comando, inspecionou o repositório, enviou as alterações
    A executar testes, a executar uma compilação, a executar verificações, a executar um formatador, a instalar pacotes, a inspecionar o repositório, a fazer commit das alterações, a enviar as alterações…
    Tentou instalar pacotes, tentou fazer commit das alterações, tentou enviar as alterações · 1 falha
  ro: |2
    A rulat teste, a rulat o compilare, a rulat verificări, a rulat un formatator
    A rulat o comandă, a inspectat depozitul, a făcut push cu modificările
    Rulează teste, rulează o compilare, rulează verificări, rulează un formatator, instalează pachete, inspectează depozitul, face commit cu modificările, face push cu modificările…
    A încercat să instaleze pachete, a încercat să facă commit cu modificările, a încercat să facă push cu modificările · 1 eroare
  ru: |2
    Запущены тесты, запущена сборка, запущены проверки, запущено форматирование
    Выполнена команда, просмотрен репозиторий, отправлены изменения
    Выполнение тестов, выполнение сборки, выполнение проверок, форматирование, установка пакетов, просмотр репозитория, фиксация изменений, отправка изменений…
    Попытка установить пакеты, попытка зафиксировать изменения, попытка отправить изменения · 1 ошибка
  sv: |2
    Körde tester, körde ett bygge, körde kontroller, körde en formaterare
    Körde ett kommando, granskade kodförrådet, pushade ändringar
    Kör tester, kör ett bygge, kör kontroller, kör en formaterare, installerar paket, granskar kodförrådet, checkar in ändringar, pushar ändringar…
    Försökte installera paket, försökte checka in ändringar, försökte pusha ändringar · 1 misslyckades
  th: |2
    รันการทดสอบแล้ว, รันบิลด์แล้ว, รันการตรวจสอบแล้ว, รันตัวจัดรูปแบบแล้ว
    รันคำสั่ง 1 รายการแล้ว, ตรวจดูที่เก็บโค้ดแล้ว, พุชการเปลี่ยนแปลงแล้ว
    กำลังรันการทดสอบ, กำลังรันบิลด์, กำลังรันการตรวจสอบ, กำลังรันตัวจัดรูปแบบ, กำลังติดตั้งแพ็กเกจ, กำลังตรวจดูที่เก็บโค้ด, กำลังคอมมิตการเปลี่ยนแปลง, กำลังพุชการเปลี่ยนแปลง…
    พยายามติดตั้งแพ็กเกจ, พยายามคอมมิตการเปลี่ยนแปลง, พยายามพุชการเปลี่ยนแปลง · ล้มเหลว 1 รายการ
  tr: |2
    Testler çalıştırıldı, derleme çalıştırıldı, denetimler çalıştırıldı, biçimlendirici çalıştırıldı
    Bir komut çalıştırıldı, depo incelendi, değişiklikler gönderildi
    Testler çalıştırılıyor, derleme çalıştırılıyor, denetimler çalıştırılıyor, biçimlendirici çalıştırılıyor, paketler kuruluyor, depo inceleniyor, değişiklikler commit ediliyor, değişiklikler gönderiliyor…
    Paketler kurulmak istendi, değişiklikler commit edilmek istendi, değişiklikler gönderilmek istendi · 1 başarısız
  uk: |2
    Запущено тести, запущено збирання, запущено перевірки, запущено форматування
    Виконано команду, переглянуто репозиторій, надіслано зміни
    Виконання тестів, збирання проєкту, виконання перевірок, форматування коду, встановлення пакунків, перегляд репозиторію, фіксація змін, надсилання змін…
    Спроба встановити пакунки, спроба зафіксувати зміни, спроба надіслати зміни · 1 помилка
  vi: |2
    Đã chạy kiểm thử, đã chạy build, đã chạy kiểm tra, đã chạy trình định dạng
    Đã chạy 1 lệnh, đã xem kho mã, đã đẩy thay đổi
    Đang chạy kiểm thử, đang chạy build, đang chạy kiểm tra, đang chạy trình định dạng, đang cài đặt gói, đang xem kho mã, đang commit thay đổi, đang đẩy thay đổi…
    Đã cố cài đặt gói, đã cố commit thay đổi, đã cố đẩy thay đổi · 1 thất bại
  zh: |2
    运行了测试，运行了构建，运行了检查，运行了格式化
    运行了 1 条命令，查看了仓库，推送了改动
    正在运行测试，正在运行构建，正在运行检查，正在运行格式化，正在安装依赖，正在查看仓库，正在提交改动，正在推送改动…
    尝试安装依赖，尝试提交改动，尝试推送改动 · 1 个失败
  zh-Hant: |2
    執行了測試，執行了建置，執行了檢查，執行了格式化
    執行了 1 個指令，查看了儲存庫，推送了變更
    正在執行測試，正在執行建置，正在執行檢查，正在執行格式化，正在安裝套件，正在查看儲存庫，正在提交變更，正在推送變更…
    嘗試安裝套件，嘗試提交變更，嘗試推送變更 · 1 個失敗
