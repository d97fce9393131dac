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
      - {type: tool, tool: bash, exit_code: 2, input: {command: "npm ci && git commit && git push"}}
text:
  ar: |2
    شغّل الاختبارات، شغّل عملية بناء، أجرى فحوصات، شغّل أداة التنسيق
    ثبّت حزمًا، عاين المستودع، أودع التغييرات، دفع التغييرات
    يشغّل الاختبارات، يشغّل عملية بناء، يجري فحوصات، يشغّل أداة التنسيق، يثبّت حزمًا، يعاين المستودع، يودع التغييرات، يدفع التغييرات…
    حاول تثبيت حزم، حاول إيداع التغييرات، حاول دفع التغييرات · فشل 1
  de: |2
    Tests ausgeführt, einen Build ausgeführt, Prüfungen ausgeführt, einen Formatierer ausgeführt
    Pakete installiert, das Repository untersucht, Änderungen committet, Änderungen gepusht
    Tests werden ausgeführt, ein Build wird ausgeführt, Prüfungen werden ausgeführt, ein Formatierer wird ausgeführt, Pakete werden installiert, das Repository wird untersucht, Änderungen werden committet, Änderungen werden gepusht…
    Versucht, Pakete zu installieren, versucht, Änderungen zu committen, versucht, Änderungen zu pushen · 1 fehlgeschlagen
  en: |2
    Ran tests, ran a build, ran checks, ran a formatter
    Installed packages, inspected the repository, committed changes, pushed changes
    Running tests, running a build, running checks, running a formatter, installing packages, inspecting the repository, committing changes, pushing changes…
    Tried to install packages, tried to commit changes, tried to push changes · 1 failed
  es: |2
    Ejecutó pruebas, ejecutó una compilación, ejecutó comprobaciones, ejecutó un formateador
    Instaló paquetes, inspeccionó el repositorio, confirmó cambios, subió cambios
    Ejecutando pruebas, ejecutando una compilación, ejecutando comprobaciones, ejecutando un formateador, instalando paquetes, inspeccionando el repositorio, confirmando cambios, subiendo cambios…
    Intentó instalar paquetes, intentó confirmar cambios, intentó subir cambios · 1 fallida
  fr: |2
    A lancé des tests, a lancé une compilation, a lancé des vérifications, a lancé un formatage
    A installé des paquets, a inspecté le dépôt, a validé des modifications, a poussé des modifications
    Exécution des tests, compilation en cours, exécution des vérifications, formatage en cours, installation de paquets, inspection du dépôt, validation des modifications, envoi des modifications…
    A tenté d’installer des paquets, a tenté de valider des modifications, a tenté de pousser des modifications · 1 échec
  ja: |2
    テストを実行、ビルドを実行、チェックを実行、フォーマッターを実行
    パッケージをインストール、リポジトリを確認、変更をコミット、変更をプッシュ
    テストを実行中、ビルドを実行中、チェックを実行中、フォーマッターを実行中、パッケージをインストール中、リポジトリを確認中、変更をコミット中、変更をプッシュ中…
    パッケージのインストールを試行、変更のコミットを試行、変更のプッシュを試行 · 1 件失敗
  ko: |2
    테스트 실행함, 빌드 실행함, 검사 실행함, 포매터 실행함
    패키지 설치함, 저장소 확인함, 변경 사항 커밋함, 변경 사항 푸시함
    테스트 실행 중, 빌드 실행 중, 검사 실행 중, 포매터 실행 중, 패키지 설치 중, 저장소 확인 중, 변경 사항 커밋 중, 변경 사항 푸시 중…
    패키지 설치 시도함, 변경 사항 커밋 시도함, 변경 사항 푸시 시도함 · 1개 실패
  pt: |2
    Executou testes, executou uma compilação, executou verificações, executou um formatador
    Instalou pacotes, inspecionou o repositório, fez commit das alterações, enviou as alterações
    Executando testes, executando uma compilação, executando verificações, executando um formatador, instalando pacotes, inspecionando o repositório, fazendo commit das alterações, enviando as alterações…
    Tentou instalar pacotes, tentou fazer commit das alterações, tentou enviar as alterações · 1 falhou
  ru: |2
    Запущены тесты, запущена сборка, запущены проверки, запущено форматирование
    Установлены пакеты, просмотрен репозиторий, создан коммит, отправлены изменения
    Выполнение тестов, выполнение сборки, выполнение проверок, форматирование, установка пакетов, просмотр репозитория, создание коммита, отправка изменений…
    Попытка установить пакеты, попытка создать коммит, попытка отправить изменения · 1 ошибка
  tr: |2
    Testler çalıştırıldı, derleme çalıştırıldı, denetimler çalıştırıldı, biçimlendirici çalıştırıldı
    Paketler kuruldu, depo incelendi, değişiklikler commit edildi, değişiklikler gönderildi
    Testler çalıştırılıyor, derleme çalıştırılıyor, denetimler çalıştırılıyor, biçimlendirici çalıştırılıyor, paketler kuruluyor, depo inceleniyor, değişiklikler commit ediliyor, değişiklikler gönderiliyor…
    Paketler kurulmaya çalışıldı, değişiklikler commit edilmeye çalışıldı, değişiklikler gönderilmeye çalışıldı · 1 başarısız
  zh: |2
    运行了测试，运行了构建，运行了检查，运行了格式化
    安装了依赖，查看了仓库，提交了改动，推送了改动
    正在运行测试，正在运行构建，正在运行检查，正在运行格式化，正在安装依赖，正在查看仓库，正在提交改动，正在推送改动…
    尝试安装依赖，尝试提交改动，尝试推送改动 · 1 个失败
  zh-Hant: |2
    執行了測試，執行了建置，執行了檢查，執行了格式化
    安裝了套件，查看了儲存庫，提交了變更，推送了變更
    正在執行測試，正在執行建置，正在執行檢查，正在執行格式化，正在安裝套件，正在查看儲存庫，正在提交變更，正在推送變更…
    嘗試安裝套件，嘗試提交變更，嘗試推送變更 · 1 個失敗
