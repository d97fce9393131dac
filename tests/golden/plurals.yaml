# A count of every plural category in these locales.
turns:
  - blocks:
      - {type: tool, tool: ask_user_question, input: {questions: [0]}}
  - blocks:
      - {type: tool, tool: ask_user_question, input: {questions: [0, 0]}}
  - blocks:
      - {type: tool, tool: ask_user_question, input: {questions: [0, 0, 0]}}
  - blocks:
      - {type: tool, tool: ask_user_question, input: {questions: [0, 0, 0, 0, 0]}}
  - blocks:
      - {type: tool, tool: ask_user_question, input: {questions: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}
  - blocks:
      - {type: tool, tool: ask_user_question, input: {questions: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}
  - blocks:
      - {type: tool, tool: ask_user_question, input: {questions: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}
  - blocks:
      - {type: tool, tool: ask_user_question, input: {questions: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}
  - blocks:
      - {type: tool, tool: ask_user_question, input: {questions: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}

text:
  ar: |2
    طرَح سؤالًا
    طرَح سؤالين
    طرَح 3 أسئلة
    طرَح 5 أسئلة
    طرَح 11 سؤالًا
    طرَح 21 سؤالًا
    طرَح 22 سؤالًا
    طرَح 100 سؤال
    طرَح 103 أسئلة
  bg: |2
    Зададе въпрос
    Зададе 2 въпроса
    Зададе 3 въпроса
    Зададе 5 въпроса
    Зададе 11 въпроса
    Зададе 21 въпроса
    Зададе 22 въпроса
    Зададе 100 въпроса
    Зададе 103 въпроса
  ca: |2
    Ha fet una pregunta
    Ha fet 2 preguntes
    Ha fet 3 preguntes
    Ha fet 5 preguntes
    Ha fet 11 preguntes
    Ha fet 21 preguntes
    Ha fet 22 preguntes
    Ha fet 100 preguntes
    Ha fet 103 preguntes
  cs: |2
    Položena otázka
    Položeny 2 otázky
    Položeny 3 otázky
    Položeno 5 otázek
    Položeno 11 otázek
    Položeno 21 otázek
    Položeno 22 otázek
    Položeno 100 otázek
    Položeno 103 otázek
  de: |2
    Eine Frage gestellt
    2 Fragen gestellt
    3 Fragen gestellt
    5 Fragen gestellt
    11 Fragen gestellt
    21 Fragen gestellt
    22 Fragen gestellt
    100 Fragen gestellt
    103 Fragen gestellt
  el: |2
    Έκανε μία ερώτηση
    Έκανε 2 ερωτήσεις
    Έκανε 3 ερωτήσεις
    Έκανε 5 ερωτήσεις
    Έκανε 11 ερωτήσεις
    Έκανε 21 ερωτήσεις
    Έκανε 22 ερωτήσεις
    Έκανε 100 ερωτήσεις
    Έκανε 103 ερωτήσεις
  en: |2
    Asked a question
    Asked 2 questions
    Asked 3 questions
    Asked 5 questions
    Asked 11 questions
    Asked 21 questions
    Asked 22 questions
    Asked 100 questions
    Asked 103 questions
  es: |2
    Hizo una pregunta
    Hizo 2 preguntas
    Hizo 3 preguntas
    Hizo 5 preguntas
    Hizo 11 preguntas
    Hizo 21 preguntas
    Hizo 22 preguntas
    Hizo 100 preguntas
    Hizo 103 preguntas
  fa: |2
    ۱ سؤال پرسیده شد
    ۲ سؤال پرسیده شد
    ۳ سؤال پرسیده شد
    ۵ سؤال پرسیده شد
    ۱۱ سؤال پرسیده شد
    ۲۱ سؤال پرسیده شد
    ۲۲ سؤال پرسیده شد
    ۱۰۰ سؤال پرسیده شد
    ۱۰۳ سؤال پرسیده شد
  fr: |2
    A posé une question
    A posé 2 questions
    A posé 3 questions
    A posé 5 questions
    A posé 11 questions
    A posé 21 questions
    A posé 22 questions
    A posé 100 questions
    A posé 103 questions
  he: |2
    שאל שאלה
    שאל שתי שאלות
    שאל 3 שאלות
    שאל 5 שאלות
    שאל 11 שאלות
    שאל 21 שאלות
    שאל 22 שאלות
    שאל 100 שאלות
    שאל 103 שאלות
  hi: |2
    एक सवाल पूछा
    2 सवाल पूछे
    3 सवाल पूछे
    5 सवाल पूछे
    11 सवाल पूछे
    21 सवाल पूछे
    22 सवाल पूछे
    100 सवाल पूछे
    103 सवाल पूछे
  hu: |2
    1 kérdés feltéve
    2 kérdés feltéve
    3 kérdés feltéve
    5 kérdés feltéve
    11 kérdés feltéve
    21 kérdés feltéve
    22 kérdés feltéve
    100 kérdés feltéve
    103 kérdés feltéve
  id: |2
    Telah mengajukan 1 pertanyaan
    Telah mengajukan 2 pertanyaan
    Telah mengajukan 3 pertanyaan
    Telah mengajukan 5 pertanyaan
    Telah mengajukan 11 pertanyaan
    Telah mengajukan 21 pertanyaan
    Telah mengajukan 22 pertanyaan
    Telah mengajukan 100 pertanyaan
    Telah mengajukan 103 pertanyaan
  it: |2
    Ha posto una domanda
    Ha posto 2 domande
    Ha posto 3 domande
    Ha posto 5 domande
    Ha posto 11 domande
    Ha posto 21 domande
    Ha posto 22 domande
    Ha posto 100 domande
    Ha posto 103 domande
  ja: |2
    1 件質問
    2 件質問
    3 件質問
    5 件質問
    11 件質問
    21 件質問
    22 件質問
    100 件質問
    103 件質問
  ko: |2
    질문 1개 보냄
    질문 2개 보냄
    질문 3개 보냄
    질문 5개 보냄
    질문 11개 보냄
    질문 21개 보냄
    질문 22개 보냄
    질문 100개 보냄
    질문 103개 보냄
  nl: |2
    Een vraag gesteld
    2 vragen gesteld
    3 vragen gesteld
    5 vragen gesteld
    11 vragen gesteld
    21 vragen gesteld
    22 vragen gesteld
    100 vragen gesteld
    103 vragen gesteld
  pl: |2
    Zadano pytanie
    Zadano 2 pytania
    Zadano 3 pytania
    Zadano 5 pytań
    Zadano 11 pytań
    Zadano 21 pytań
    Zadano 22 pytania
    Zadano 100 pytań
    Zadano 103 pytania
  pt: |2
    Fez uma pergunta
    Fez 2 perguntas
    Fez 3 perguntas
    Fez 5 perguntas
    Fez 11 perguntas
    Fez 21 perguntas
    Fez 22 perguntas
    Fez 100 perguntas
    Fez 103 perguntas
  pt-PT: |2
    Fez uma pergunta
    Fez 2 perguntas
    Fez 3 perguntas
    Fez 5 perguntas
    Fez 11 perguntas
    Fez 21 perguntas
    Fez 22 perguntas
    Fez 100 perguntas
    Fez 103 perguntas
  ro: |2
    A pus o întrebare
    A pus 2 întrebări
    A pus 3 întrebări
    A pus 5 întrebări
    A pus 11 întrebări
    A pus 21 de întrebări
    A pus 22 de întrebări
    A pus 100 de întrebări
    A pus 103 întrebări
  ru: |2
    Задан вопрос
    Задано 2 вопроса
    Задано 3 вопроса
    Задано 5 вопросов
    Задано 11 вопросов
    Задан 21 вопрос
    Задано 22 вопроса
    Задано 100 вопросов
    Задано 103 вопроса
  sv: |2
    Ställde en fråga
    Ställde 2 frågor
    Ställde 3 frågor
    Ställde 5 frågor
    Ställde 11 frågor
    Ställde 21 frågor
    Ställde 22 frågor
    Ställde 100 frågor
    Ställde 103 frågor
  th: |2
    ถาม 1 คำถามแล้ว
    ถาม 2 คำถามแล้ว
    ถาม 3 คำถามแล้ว
    ถาม 5 คำถามแล้ว
    ถาม 11 คำถามแล้ว
    ถาม 21 คำถามแล้ว
    ถาม 22 คำถามแล้ว
    ถาม 100 คำถามแล้ว
    ถาม 103 คำถามแล้ว
  tr: |2
    Bir soru soruldu
    2 soru soruldu
    3 soru soruldu
    5 soru soruldu
    11 soru soruldu
    21 soru soruldu
    22 soru soruldu
    100 soru soruldu
    103 soru soruldu
  uk: |2
    Поставлено запитання
    Поставлено 2 запитання
    Поставлено 3 запитання
    Поставлено 5 запитань
    Поставлено 11 запитань
    Поставлено 21 запитання
    Поставлено 22 запитання
    Поставлено 100 запитань
    Поставлено 103 запитання
  vi: |2
    Đã đặt 1 câu hỏi
    Đã đặt 2 câu hỏi
    Đã đặt 3 câu hỏi
    Đã đặt 5 câu hỏi
    Đã đặt 11 câu hỏi
    Đã đặt 21 câu hỏi
    Đã đặt 22 câu hỏi
    Đã đặt 100 câu hỏi
    Đã đặt 103 câu hỏi
  zh: |2
    提了 1 个问题
    提了 2 个问题
    提了 3 个问题
    提了 5 个问题
    提了 11 个问题
    提了 21 个问题
    提了 22 个问题
    提了 100 个问题
    提了 103 个问题
  zh-Hant: |2
    提出了 1 個問題
    提出了 2 個問題
    提出了 3 個問題
    提出了 5 個問題
    提出了 11 個問題
    提出了 21 個問題
    提出了 22 個問題
    提出了 100 個問題
    提出了 103 個問題
