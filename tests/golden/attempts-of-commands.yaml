# What commands did or only tried, in the precise style.
style: precise
turns:
  - blocks:
      - {type: tool, tool: bash, input: {command: "cargo test"}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: "cargo build"}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: "cargo clippy"}, outcome: cancelled}
  - blocks:
      - {type: tool, tool: bash, input: {command: "cargo fmt"}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: "git status"}, outcome: cancelled}
  - blocks:
      - {type: tool, tool: bash, input: {command: "npm install"}, exit_code: 0}
      - {type: tool, tool: bash, input: {command: "git commit -m x"}, exit_code: 0}
text:
  ar: |2
    حاول تشغيل الاختبارات، حاول تشغيل عملية بناء، حاول إجراء فحوصات · أُلغي 3
    حاول تشغيل أداة التنسيق، حاول معاينة المستودع · أُلغي 2
    ثبّت حزمًا، أودع التغييرات
  bg: |2
    Опита да пусне тестове, опита да пусне компилация, опита да пусне проверки · 3 отмени
    Опита да пусне форматиране, опита да прегледа хранилището · 2 отмени
    Инсталира пакети, запази промените с комит
  ca: |2
    Ha intentat executar proves, ha intentat executar una compilació, ha intentat fer comprovacions · 3 cancel·lacions
    Ha intentat executar un formatador, ha intentat examinar el repositori · 2 cancel·lacions
    Ha instal·lat paquets, ha fet commit dels canvis
  cs: |2
    Pokus spustit testy, pokus spustit sestavení, pokus spustit kontroly · 3 zrušení
    Pokus spustit formátování, pokus prohlédnout repozitář · 2 zrušení
    Nainstalovány balíčky, commitovány změny
  de: |2
    Versucht: Tests ausführen, versucht: einen Build ausführen, versucht: Prüfungen ausführen · 3 abgebrochen
    Versucht: einen Formatierer ausführen, versucht: das Repository untersuchen · 2 abgebrochen
    Pakete installiert, Änderungen committet
  el: |2
    Προσπάθησε να εκτελέσει δοκιμές, προσπάθησε να εκτελέσει μεταγλώττιση, προσπάθησε να εκτελέσει ελέγχους · 3 ακυρώσεις
    Προσπάθησε να εκτελέσει μορφοποίηση, προσπάθησε να εξετάσει το αποθετήριο · 2 ακυρώσεις
    Εγκατέστησε πακέτα, έκανε commit τις αλλαγές
  en: |2
    Tried to run tests, tried to run a build, tried to run checks · 3 cancelled
    Tried to run a formatter, tried to inspect the repository · 2 cancelled
    Installed packages, committed changes
  es: |2
    Intentó ejecutar pruebas, intentó ejecutar una compilación, intentó ejecutar comprobaciones · 3 cancelaciones
    Intentó ejecutar un formateador, intentó inspeccionar el repositorio · 2 cancelaciones
    Instaló paquetes, confirmó cambios
  fa: |2
    تلاش برای اجرای آزمون‌ها، تلاش برای اجرای فرایند ساخت، تلاش برای اجرای بررسی‌ها · ۳ لغوشده
    تلاش برای اجرای ابزار قالب‌بندی کد، تلاش برای بررسی مخزن · ۲ لغوشده
    بسته‌ها نصب شد، تغییرات کامیت شد
  fr: |2
    A tenté de lancer des tests, a tenté de lancer une compilation, a tenté de lancer des vérifications · 3 annulations
    A tenté de lancer un formatage, a tenté d’inspecter le dépôt · 2 annulations
    A installé des paquets, a commité des modifications
  he: |2
    ניסה להריץ בדיקות, ניסה להריץ בנייה, ניסה להריץ בדיקות תקינות · 3 ביטולים
    ניסה להריץ מעצב קוד, ניסה לבחון את המאגר · שני ביטולים
    התקין חבילות, ביצע קומיט לשינויים
  hi: |2
    टेस्ट चलाने की कोशिश की, बिल्ड चलाने की कोशिश की, जाँचें चलाने की कोशिश की · 3 रद्द
    फ़ॉर्मैटर चलाने की कोशिश की, रिपॉज़िटरी देखने की कोशिश की · 2 रद्द
    पैकेज इंस्टॉल किए, बदलाव कमिट किए
  hu: |2
    Kísérlet tesztek futtatására, kísérlet fordítás futtatására, kísérlet ellenőrzések futtatására · 3 megszakítva
    Kísérlet formázó futtatására, kísérlet a tároló átnézésére · 2 megszakítva
    Csomagok telepítve, módosítások véglegesítve
  id: |2
    Telah mencoba menjalankan pengujian, telah mencoba menjalankan build, telah mencoba menjalankan pemeriksaan · 3 dibatalkan
    Telah mencoba menjalankan pemformat, telah mencoba memeriksa repositori · 2 dibatalkan
    Telah memasang paket, telah membuat commit
  it: |2
    Ha tentato di eseguire i test, ha tentato di eseguire una build, ha tentato di eseguire i controlli · 3 annullamenti
    Ha tentato di eseguire un formattatore, ha tentato di esaminare il repository · 2 annullamenti
    Ha installato pacchetti, ha fatto il commit delle modifiche
  ja: |2
    テストの実行を試行、ビルドの実行を試行、チェックの実行を試行 · 3 件キャンセル
    フォーマッターの実行を試行、リポジトリの参照を試行 · 2 件キャンセル
    パッケージをインストール、変更をコミット
  ko: |2
    테스트 실행 시도함, 빌드 실행 시도함, 검사 실행 시도함 · 3개 취소됨
    포매터 실행 시도함, 저장소 확인 시도함 · 2개 취소됨
    패키지 설치함, 변경 사항 커밋함
  nl: |2
    Geprobeerd tests uit te voeren, geprobeerd een build uit te voeren, geprobeerd controles uit te voeren · 3 geannuleerd
    Geprobeerd een formatter uit te voeren, geprobeerd de repository te bekijken · 2 geannuleerd
    Pakketten geïnstalleerd, wijzigingen gecommit
  pl: |2
    Próbowano uruchomić testy, próbowano uruchomić kompilację, próbowano uruchomić sprawdzanie · 3 anulowania
    Próbowano uruchomić formatowanie, próbowano przejrzeć repozytorium · 2 anulowania
    Zainstalowano pakiety, zatwierdzono zmiany w repozytorium
  pt: |2
    Tentou executar testes, tentou executar uma compilação, tentou executar verificações · 3 cancelamentos
    Tentou executar um formatador, tentou inspecionar o repositório · 2 cancelamentos
    Instalou pacotes, fez commit das alterações
  pt-PT: |2
    Tentou executar testes, tentou executar uma compilação, tentou executar verificações · 3 cancelamentos
    Tentou executar um formatador, tentou inspecionar o repositório · 2 cancelamentos
    Instalou pacotes, fez commit das alterações
  ro: |2
    A încercat să ruleze teste, a încercat să ruleze o compilare, a încercat să ruleze verificări · 3 anulări
    A încercat să ruleze un formatator, a încercat să inspecteze depozitul · 2 anulări
    A instalat pachete, a făcut commit cu modificările
  ru: |2
    Попытка запустить тесты, попытка запустить сборку, попытка запустить проверки · 3 отмены
    Попытка запустить форматирование, попытка просмотреть репозиторий · 2 отмены
    Установлены пакеты, выполнена фиксация изменений
  sv: |2
    Försökte köra tester, försökte köra ett bygge, försökte köra kontroller · 3 avbröts
    Försökte köra en formaterare, försökte granska kodförrådet · 2 avbröts
    Installerade paket, checkade in ändringar
  th: |2
    พยายามรันการทดสอบ, พยายามรันบิลด์, พยายามรันการตรวจสอบ · ยกเลิก 3 รายการ
    พยายามรันตัวจัดรูปแบบ, พยายามตรวจดูที่เก็บโค้ด · ยกเลิก 2 รายการ
    ติดตั้งแพ็กเกจแล้ว, คอมมิตการเปลี่ยนแปลงแล้ว
  tr: |2
    Testler çalıştırılmak istendi, derleme çalıştırılmak istendi, denetimler çalıştırılmak istendi · 3 iptal edildi
    Biçimlendirici çalıştırılmak istendi, depo incelenmek istendi · 2 iptal edildi
    Paketler kuruldu, değişiklikler commit edildi
  uk: |2
    Спроба запустити тести, спроба запустити збирання, спроба запустити перевірки · 3 скасування
    Спроба запустити форматування, спроба переглянути репозиторій · 2 скасування
    Встановлено пакунки, виконано фіксацію змін
  vi: |2
    Đã cố chạy kiểm thử, đã cố chạy build, đã cố chạy kiểm tra · 3 mục đã hủy
    Đã cố chạy trình định dạng, đã cố xem kho mã · 2 mục đã hủy
    Đã cài đặt gói, đã commit thay đổi
  zh: |2
    尝试运行测试，尝试运行构建，尝试运行检查 · 3 个已取消
    尝试运行格式化，尝试查看仓库 · 2 个已取消
    安装了依赖，提交了改动
  zh-Hant: |2
    嘗試執行測試，嘗試執行建置，嘗試執行檢查 · 3 個已取消
    嘗試執行格式化，嘗試查看儲存庫 · 2 個已取消
    安裝了套件，提交了變更
