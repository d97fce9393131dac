### Model-written; not reviewed by a native speaker.

## Calls

call-running = 실행 중…
call-running-for = 실행 중… ({ $time })
call-background = 백그라운드에서 실행 중…
call-cancelled = 취소됨
call-failed = 실패
call-exit-code = 종료 코드 { $code }
call-no-output = (출력 없음)
call-read-lines = { $count }줄 읽음
call-more-lines = … 외 { $count }줄
call-cut = … 나머지 { $count }줄은 표시되지 않음
title-fetch = 가져오기
title-web-search = 웹 검색
title-quoted = “{ $text }”
title-folder = 위치: { $path }
notice-retry = 다시 시도 중
notice-compaction = 대화 압축됨
notice-rewind = 대화를 되돌림

## File changes

file-created = { $path } 생성함
file-updated = { $path } 수정함
file-deleted = { $path } 삭제함
file-to-create = { $path } 생성
file-to-edit = { $path } 수정
file-to-write = { $path } 생성 또는 덮어쓰기
file-to-move = { $from }에서 { $path }(으)로 이동
file-to-delete = { $path } 삭제
file-binary = 바이너리 내용은 표시되지 않음
file-unavailable = 기록된 변경 내용 없음

## Hints

hint-more = (Ctrl+O로 펼치기)
hint-expand = (클릭하여 펼치기)
hint-collapse = (클릭하여 접기)
hint-review = 파일을 클릭하여 검토
hint-diffs = Ctrl+O로 변경 내용 보기

## Results

result-image = (이미지)
result-audio = (오디오)
result-binary = (바이너리 내용)
result-empty-directory = (빈 디렉터리)
git-untracked = 추적 안 됨
git-modified = 수정됨
git-added = 추가됨
git-deleted = 삭제됨
git-renamed = 이름 바뀜
git-conflicted = 충돌
git-clean = (변경 없음)
message-to = 받는 쪽: { $name }
message-delivered = 전달됨
message-undelivered = 전달되지 않음

## Merged read-only calls, joined and capitalised like a label

run-patterns-past = 패턴 { $count }개 검색함
run-patterns-progressive = 패턴 { $count }개 검색 중
run-files-past = 파일 { $count }개 읽음
run-files-progressive = 파일 { $count }개 읽는 중
run-directories-past = 디렉터리 { $count }개 조회함
run-directories-progressive = 디렉터리 { $count }개 조회 중
run-commands-past = 셸 명령 { $count }개 실행함
run-commands-progressive = 셸 명령 { $count }개 실행 중
thought-for = { $time } 동안 생각함
thinking-for = { $time }째 생각 중

## Time

duration-tenths = { $seconds }.{ $tenths }초
clock = { $period } { $hour12 }:{ $minute }
date-time = { $year }. { $month }. { $day }. { $time }

## The end of a turn

turn-changed = 파일 { $count }개 변경함
turn-took = { $time } 소요
turn-done-at = { $time } 완료
turn-failed = 실패
turn-interrupted = 중단됨 · { $name }에게 대신 무엇을 시킬까요?
turn-agent = 에이전트

## Words in place of glyphs, for screen readers

plain-prompt = 나:
plain-reply = 에이전트:
plain-thinking = 생각:
plain-call = 호출
plain-result = 결과:
plain-notice = 알림:
plain-task-pending = 할 일:
plain-task-active = 진행 중:
plain-task-done = 완료:

## The viewer

footer-transcript = alt+m 접기 · r 검토 · q 종료
footer-tools = ctrl+o로 도구 호출 펼치기
footer-help = ? 단축키
footer-detail = 상세 기록 표시 중 · ctrl+o 전환 · ↑↓ 스크롤 · v 편집기에서 열기 · ? 단축키
footer-review = 변경 검토 중 · ↑↓ 파일 · j k 스크롤 · esc 돌아가기
footer-copied = 복사됨
footer-not-found = 찾을 수 없음: { $text }
keys-row = 한 줄 스크롤
keys-half-page = 반 페이지 스크롤
keys-page = 다음, 이전 페이지
keys-ends = 처음, 끝
keys-prompt = 이전, 다음 프롬프트
keys-search = 검색, 다음, 이전 결과
keys-call = 다음 및 이전 호출
keys-expand = 호출 펼치기 또는 접기
keys-failure = 다음 실패
keys-print = 닫고 스크롤백에 출력
keys-edit = 편집기에서 열기
keys-help = 단축키 표시 또는 숨기기
keys-close = 닫기
review-next-edit = 다음 수정
review-nothing = 변경된 파일 없음
footer-sessions = ↑↓ 선택 · Enter 열기 · / 검색 · q 종료
footer-sessions-search = Esc 지우기

## Questions

question-other = 직접 입력
question-keys = ↑↓ 선택 · Enter 확인 · Esc 답하지 않음
question-keys-multiple = 스페이스로 체크 · Enter 확인 · Esc 답하지 않음
question-ask = 번호나 답변을 입력하세요:
question-ask-multiple = 번호(쉼표로 구분)나 답변을 입력하세요:
question-invalid = { $text }번 항목은 없습니다.
approval-question = 허용할까요?
approval-reason = 거부하고 이유 입력
approval-allow = 허용
approval-refuse = 거부
approval-answer = 답변하기

export-shortened = 크기 제한으로 일부 세부 정보가 생략되었습니다.
export-cut = 크기 제한으로 여기에서 대화의 일부가 생략되었습니다.

clock-am = 오전
clock-pm = 오후
