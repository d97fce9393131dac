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
    طرح سؤالًا
    طرح سؤالين
    طرح 3 أسئلة
    طرح 5 أسئلة
    طرح 11 سؤالًا
    طرح 21 سؤالًا
    طرح 22 سؤالًا
    طرح 100 سؤال
    طرح 103 أسئلة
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
