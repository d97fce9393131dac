### Model-written; not reviewed by a native speaker.

## The default line

command =
    .past-count = 명령 { $count }개 실행함
    .progressive-count = { $count ->
        [1] 명령 실행 중
       *[other] 명령 { $count }개 실행 중
    }
    .attempt-count = 명령 { $count }개 실행 시도함

create =
    .past-single = { $name } 생성함
    .past-count = 파일 { $count }개 생성함
    .past-list = { $name } 생성함
    .progressive-single = { $name } 생성 중
    .progressive-count = { $count ->
        [1] 파일 생성 중
       *[other] 파일 { $count }개 생성 중
    }
    .progressive-list = { $name } 생성 중
    .attempt-single = { $name } 생성 시도함
    .attempt-count = 파일 { $count }개 생성 시도함
    .attempt-list = { $name } 생성 시도함

edit =
    .past-single = { $name } 수정함
    .past-count = 파일 { $count }개 수정함
    .past-list = { $name } 수정함
    .progressive-single = { $name } 수정 중
    .progressive-count = { $count ->
        [1] 파일 수정 중
       *[other] 파일 { $count }개 수정 중
    }
    .progressive-list = { $name } 수정 중
    .attempt-single = { $name } 수정 시도함
    .attempt-count = 파일 { $count }개 수정 시도함
    .attempt-list = { $name } 수정 시도함

delete =
    .past-single = { $name } 삭제함
    .past-count = 파일 { $count }개 삭제함
    .past-list = { $name } 삭제함
    .progressive-single = { $name } 삭제 중
    .progressive-count = { $count ->
        [1] 파일 삭제 중
       *[other] 파일 { $count }개 삭제 중
    }
    .progressive-list = { $name } 삭제 중
    .attempt-single = { $name } 삭제 시도함
    .attempt-count = 파일 { $count }개 삭제 시도함
    .attempt-list = { $name } 삭제 시도함

file-move =
    .past-single = { $name } 옮김
    .past-count = 파일 { $count }개 옮김
    .past-list = { $name } 옮김
    .past-uncounted = 파일 옮김
    .progressive-single = { $name } 옮기는 중
    .progressive-count = 파일 { $count }개 옮기는 중
    .progressive-list = { $name } 옮기는 중
    .progressive-uncounted = 파일 옮기는 중
    .attempt-single = { $name } 옮기기 시도함
    .attempt-count = 파일 { $count }개 옮기기 시도함
    .attempt-list = { $name } 옮기기 시도함
    .attempt-uncounted = 파일 옮기기 시도함

read =
    .past-single = { $name } 읽음
    .past-count = 파일 { $count }개 읽음
    .past-list = { $name } 읽음
    .progressive-single = { $name } 읽는 중
    .progressive-count = { $count ->
        [1] 파일 읽는 중
       *[other] 파일 { $count }개 읽는 중
    }
    .progressive-list = { $name } 읽는 중
    .attempt-single = { $name } 읽기 시도함
    .attempt-count = 파일 { $count }개 읽기 시도함
    .attempt-list = { $name } 읽기 시도함

list =
    .past-count = 폴더 { $count }개 조회함
    .progressive-count = { $count ->
        [1] 폴더 조회 중
       *[other] 폴더 { $count }개 조회 중
    }
    .attempt-count = 폴더 { $count }개 조회 시도함

search =
    .past-single = “{ $name }” 검색함
    .past-count = { $count }회 검색함
    .progressive-single = “{ $name }” 검색 중
    .progressive-count = { $count ->
        [1] 검색 중
       *[other] 검색 { $count }건 진행 중
    }
    .attempt-single = “{ $name }” 검색 시도함
    .attempt-count = { $count }회 검색 시도함

web-search =
    .past-count = { $count ->
        [1] 웹 검색함
       *[other] 웹 { $count }회 검색함
    }
    .progressive-count = 웹 검색 중
    .attempt-count = { $count ->
        [1] 웹 검색 시도함
       *[other] 웹 { $count }회 검색 시도함
    }

fetch =
    .past-single = { $name } 가져옴
    .past-count = 페이지 { $count }개 가져옴
    .progressive-single = { $name } 가져오는 중
    .progressive-count = { $count ->
        [1] 페이지 가져오는 중
       *[other] 페이지 { $count }개 가져오는 중
    }
    .attempt-single = { $name } 가져오기 시도함
    .attempt-count = 페이지 { $count }개 가져오기 시도함

browser =
    .past-count = 브라우저 제어함
    .progressive-count = 브라우저 제어 중
    .attempt-count = 브라우저 제어 시도함

agent =
    .past-single = 하위 에이전트 { $name } 실행함
    .past-count = 하위 에이전트 { $count }개 실행함
    .progressive-single = 하위 에이전트 { $name } 실행 중
    .progressive-count = { $count ->
        [1] 하위 에이전트 실행 중
       *[other] 하위 에이전트 { $count }개 실행 중
    }
    .attempt-single = 하위 에이전트 { $name } 실행 시도함
    .attempt-count = 하위 에이전트 { $count }개 실행 시도함

image-generate =
    .past-count = 이미지 { $count }장 생성함
    .progressive-count = { $count ->
        [1] 이미지 생성 중
       *[other] 이미지 { $count }장 생성 중
    }
    .attempt-count = 이미지 { $count }장 생성 시도함

image-analyze =
    .past-count = 이미지 { $count }장 분석함
    .progressive-count = { $count ->
        [1] 이미지 분석 중
       *[other] 이미지 { $count }장 분석 중
    }
    .attempt-count = 이미지 { $count }장 분석 시도함

todo =
    .past-count = 할 일 업데이트함
    .progressive-count = 할 일 업데이트 중
    .attempt-count = 할 일 업데이트 시도함

ask =
    .past-count = 질문 { $count }개 보냄
    .progressive-count = 질문 중
    .attempt-count = 질문 { $count }개 보내기 시도함

memory =
    .past-count = 메모리에 접근함
    .progressive-count = 메모리에 접근 중
    .attempt-count = 메모리에 접근 시도함

memory-delete =
    .past-count = 메모리 항목 삭제함
    .progressive-count = 메모리 항목 삭제 중
    .attempt-count = 메모리 항목 삭제 시도함

program =
    .past-single = 프로그램 { $name } 실행함
    .past-count = 프로그램 { $count }개 실행함
    .progressive-single = 프로그램 { $name } 실행 중
    .progressive-count = { $count ->
        [1] 프로그램 실행 중
       *[other] 프로그램 { $count }개 실행 중
    }
    .attempt-single = 프로그램 { $name } 실행 시도함
    .attempt-count = 프로그램 { $count }개 실행 시도함

skill =
    .past-single = 스킬 { $name } 사용함
    .past-count = 스킬 { $count }개 사용함
    .progressive-single = 스킬 { $name } 사용 중
    .progressive-count = { $count ->
        [1] 스킬 사용 중
       *[other] 스킬 { $count }개 사용 중
    }
    .attempt-single = 스킬 { $name } 사용 시도함
    .attempt-count = 스킬 { $count }개 사용 시도함

other =
    .past-single = { $name } 사용함
    .past-count = 도구 { $count }개 사용함
    .progressive-single = { $name } 사용 중
    .progressive-count = { $count ->
        [1] 도구 사용 중
       *[other] 도구 { $count }개 사용 중
    }
    .past-repeated = { $name } { $count }회 사용함
    .past-pair = { $first } 및 { $second } 사용함
    .attempt-single = { $name } 사용 시도함
    .attempt-count = 도구 { $count }개 사용 시도함

tool-search =
    .past-count = 도구 검색함
    .progressive-count = 도구 검색 중
    .attempt-count = 도구 검색 시도함

mcp-resource =
    .past-count = MCP 리소스 조회함
    .progressive-count = MCP 리소스 조회 중
    .attempt-count = MCP 리소스 조회 시도함

plan-enter =
    .past-count = 계획 모드 시작함
    .progressive-count = 계획 모드 시작 중
    .attempt-count = 계획 모드 시작 시도함

plan-exit =
    .past-count = 계획 제시함
    .progressive-count = 계획 제시 중
    .attempt-count = 계획 제시 시도함

todo-read =
    .past-count = 할 일 확인함
    .progressive-count = 할 일 확인 중
    .attempt-count = 할 일 확인 시도함

command-wait =
    .past-count = 명령 완료 대기함
    .progressive-count = 명령 완료 대기 중
    .attempt-count = 명령 상태 확인 시도함

agent-wait =
    .past-count = 하위 에이전트 완료 대기함
    .progressive-count = 하위 에이전트 완료 대기 중
    .attempt-count = 하위 에이전트 상태 확인 시도함

agent-start =
    .past-single = 하위 에이전트 { $name } 시작함
    .past-count = 하위 에이전트 { $count }개 시작함

language-name = 한국어

line-thought = 생각함
line-thinking = 생각 중
line-empty = 실행 과정
line-failed = { $count }개 실패
line-cancelled = { $count }개 취소됨
line-waiting = { $count }개 승인 대기
line-waiting-alone = 승인 대기 중
line-allowed = { $count }개 허용됨
line-allowed-alone = 허용됨, 시작 전
line-more = 외 { $count }건
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } 및 { $second }
names-end = { $first } 및 { $last }
names-separator = { ", " }

duration-seconds = { $seconds }초
duration-minutes = { $minutes }분 { $seconds }초
duration-hours = { $hours }시간 { $minutes }분

## The precise style

shell-test =
    .past-count = 테스트 실행함
    .progressive-count = 테스트 실행 중
    .attempt-count = 테스트 실행 시도함

shell-build =
    .past-count = 빌드 실행함
    .progressive-count = 빌드 실행 중
    .attempt-count = 빌드 실행 시도함

shell-check =
    .past-count = 검사 실행함
    .progressive-count = 검사 실행 중
    .attempt-count = 검사 실행 시도함

shell-format =
    .past-count = 포매터 실행함
    .progressive-count = 포매터 실행 중
    .attempt-count = 포매터 실행 시도함

shell-install =
    .past-count = 패키지 설치함
    .progressive-count = 패키지 설치 중
    .attempt-count = 패키지 설치 시도함

shell-git =
    .past-count = 저장소 확인함
    .progressive-count = 저장소 확인 중
    .attempt-count = 저장소 확인 시도함

shell-commit =
    .past-count = 변경 사항 커밋함
    .progressive-count = 변경 사항 커밋 중
    .attempt-count = 변경 사항 커밋 시도함

shell-push =
    .past-count = 변경 사항 푸시함
    .progressive-count = 변경 사항 푸시 중
    .attempt-count = 변경 사항 푸시 시도함

shell-force-push =
    .past-count = 변경 사항 강제 푸시함
    .progressive-count = 변경 사항 강제 푸시 중
    .attempt-count = 변경 사항 강제 푸시 시도함

file-write =
    .past-single = { $name }에 기록함
    .past-count = 파일 { $count }개에 기록함
    .past-list = { $name }에 기록함
    .past-uncounted = 파일에 기록함
    .progressive-single = { $name }에 기록 중
    .progressive-count = 파일 { $count }개에 기록 중
    .progressive-list = { $name }에 기록 중
    .progressive-uncounted = 파일에 기록 중
    .attempt-single = { $name }에 기록 시도함
    .attempt-count = 파일 { $count }개에 기록 시도함
    .attempt-list = { $name }에 기록 시도함
    .attempt-uncounted = 파일에 기록 시도함

file-remove =
    .past-single = { $name } 제거함
    .past-count = 파일 { $count }개 제거함
    .past-list = { $name } 제거함
    .past-uncounted = 파일 제거함
    .progressive-single = { $name } 제거 중
    .progressive-count = 파일 { $count }개 제거 중
    .progressive-list = { $name } 제거 중
    .progressive-uncounted = 파일 제거 중
    .attempt-single = { $name } 제거 시도함
    .attempt-count = 파일 { $count }개 제거 시도함
    .attempt-list = { $name } 제거 시도함
    .attempt-uncounted = 파일 제거 시도함

shell-branch =
    .past-single = { $name } 실행함
    .past-count = 브랜치 명령 { $count }개 실행함
    .progressive-single = { $name } 실행 중
    .progressive-count = 브랜치 명령 { $count }개 실행 중
    .attempt-single = { $name } 실행 시도함
    .attempt-count = 브랜치 명령 { $count }개 실행 시도함

shell-branch-delete =
    .past-single = 브랜치 { $name } 삭제함
    .past-count = 브랜치 { $count }개 삭제함
    .past-uncounted = 브랜치 삭제함
    .progressive-single = 브랜치 { $name } 삭제 중
    .progressive-count = 브랜치 { $count }개 삭제 중
    .progressive-uncounted = 브랜치 삭제 중
    .attempt-single = 브랜치 { $name } 삭제 시도함
    .attempt-count = 브랜치 { $count }개 삭제 시도함
    .attempt-uncounted = 브랜치 삭제 시도함

shell-stash =
    .past-count = git stash 실행함
    .progressive-count = git stash 실행 중
    .attempt-count = git stash 실행 시도함

shell-stash-drop =
    .past-count = 스태시한 변경 사항 폐기함
    .progressive-count = 스태시한 변경 사항 폐기 중
    .attempt-count = 스태시한 변경 사항 폐기 시도함

## The workplace words

issue-read =
    .past-single = 이슈 { $name } 읽음
    .past-count = 이슈 { $count }개 읽음
    .past-uncounted = 이슈 조회함
    .progressive-single = 이슈 { $name } 읽는 중
    .progressive-count = 이슈 { $count }개 읽는 중
    .progressive-uncounted = 이슈 조회 중
    .attempt-single = 이슈 { $name } 읽기 시도함
    .attempt-count = 이슈 { $count }개 읽기 시도함
    .attempt-uncounted = 이슈 조회 시도함

issue-open =
    .past-count = 이슈 { $count }개 생성함
    .progressive-count = 이슈 { $count }개 생성 중
    .attempt-count = 이슈 { $count }개 생성 시도함

issue-update =
    .past-single = 이슈 { $name } 업데이트함
    .past-count = 이슈 { $count }개 업데이트함
    .past-uncounted = 이슈 업데이트함
    .progressive-single = 이슈 { $name } 업데이트 중
    .progressive-count = 이슈 { $count }개 업데이트 중
    .progressive-uncounted = 이슈 업데이트 중
    .attempt-single = 이슈 { $name } 업데이트 시도함
    .attempt-count = 이슈 { $count }개 업데이트 시도함
    .attempt-uncounted = 이슈 업데이트 시도함

issue-close =
    .past-single = 이슈 { $name } 닫음
    .past-count = 이슈 { $count }개 닫음
    .past-uncounted = 이슈 닫음
    .progressive-single = 이슈 { $name } 닫는 중
    .progressive-count = 이슈 { $count }개 닫는 중
    .progressive-uncounted = 이슈 닫는 중
    .attempt-single = 이슈 { $name } 닫기 시도함
    .attempt-count = 이슈 { $count }개 닫기 시도함
    .attempt-uncounted = 이슈 닫기 시도함

pr-read =
    .past-single = 풀 리퀘스트 { $name } 읽음
    .past-count = 풀 리퀘스트 { $count }개 읽음
    .past-uncounted = 풀 리퀘스트 조회함
    .progressive-single = 풀 리퀘스트 { $name } 읽는 중
    .progressive-count = 풀 리퀘스트 { $count }개 읽는 중
    .progressive-uncounted = 풀 리퀘스트 조회 중
    .attempt-single = 풀 리퀘스트 { $name } 읽기 시도함
    .attempt-count = 풀 리퀘스트 { $count }개 읽기 시도함
    .attempt-uncounted = 풀 리퀘스트 조회 시도함

pr-open =
    .past-count = 풀 리퀘스트 { $count }개 생성함
    .progressive-count = 풀 리퀘스트 { $count }개 생성 중
    .attempt-count = 풀 리퀘스트 { $count }개 생성 시도함

pr-update =
    .past-single = 풀 리퀘스트 { $name } 업데이트함
    .past-count = 풀 리퀘스트 { $count }개 업데이트함
    .past-uncounted = 풀 리퀘스트 업데이트함
    .progressive-single = 풀 리퀘스트 { $name } 업데이트 중
    .progressive-count = 풀 리퀘스트 { $count }개 업데이트 중
    .progressive-uncounted = 풀 리퀘스트 업데이트 중
    .attempt-single = 풀 리퀘스트 { $name } 업데이트 시도함
    .attempt-count = 풀 리퀘스트 { $count }개 업데이트 시도함
    .attempt-uncounted = 풀 리퀘스트 업데이트 시도함

pr-close =
    .past-single = 풀 리퀘스트 { $name } 닫음
    .past-count = 풀 리퀘스트 { $count }개 닫음
    .past-uncounted = 풀 리퀘스트 닫음
    .progressive-single = 풀 리퀘스트 { $name } 닫는 중
    .progressive-count = 풀 리퀘스트 { $count }개 닫는 중
    .progressive-uncounted = 풀 리퀘스트 닫는 중
    .attempt-single = 풀 리퀘스트 { $name } 닫기 시도함
    .attempt-count = 풀 리퀘스트 { $count }개 닫기 시도함
    .attempt-uncounted = 풀 리퀘스트 닫기 시도함

pr-review =
    .past-single = 풀 리퀘스트 { $name } 검토함
    .past-count = 풀 리퀘스트 { $count }개 검토함
    .past-uncounted = 풀 리퀘스트 검토함
    .progressive-single = 풀 리퀘스트 { $name } 검토 중
    .progressive-count = 풀 리퀘스트 { $count }개 검토 중
    .progressive-uncounted = 풀 리퀘스트 검토 중
    .attempt-single = 풀 리퀘스트 { $name } 검토 시도함
    .attempt-count = 풀 리퀘스트 { $count }개 검토 시도함
    .attempt-uncounted = 풀 리퀘스트 검토 시도함

pr-merge =
    .past-single = 풀 리퀘스트 { $name } 병합함
    .past-count = 풀 리퀘스트 { $count }개 병합함
    .progressive-single = 풀 리퀘스트 { $name } 병합 중
    .progressive-count = 풀 리퀘스트 { $count }개 병합 중
    .attempt-single = 풀 리퀘스트 { $name } 병합 시도함
    .attempt-count = 풀 리퀘스트 { $count }개 병합 시도함

comment =
    .past-count = 댓글 { $count }개 작성함
    .progressive-count = 댓글 { $count }개 작성 중
    .attempt-count = 댓글 { $count }개 작성 시도함

ci-check =
    .past-count = CI 상태 확인함
    .progressive-count = CI 상태 확인 중
    .attempt-count = CI 상태 확인 시도함

repo-read =
    .past-count = 원격 저장소 조회함
    .progressive-count = 원격 저장소 조회 중
    .attempt-count = 원격 저장소 조회 시도함

page-read =
    .past-count = 페이지 { $count }개 읽음
    .past-uncounted = 페이지 조회함
    .progressive-count = 페이지 { $count }개 읽는 중
    .progressive-uncounted = 페이지 조회 중
    .attempt-count = 페이지 { $count }개 읽기 시도함
    .attempt-uncounted = 페이지 조회 시도함

page-create =
    .past-count = 페이지 { $count }개 생성함
    .progressive-count = 페이지 { $count }개 생성 중
    .attempt-count = 페이지 { $count }개 생성 시도함

page-update =
    .past-count = 페이지 { $count }개 편집함
    .past-uncounted = 페이지 편집함
    .progressive-count = 페이지 { $count }개 편집 중
    .progressive-uncounted = 페이지 편집 중
    .attempt-count = 페이지 { $count }개 편집 시도함
    .attempt-uncounted = 페이지 편집 시도함

message-read =
    .past-count = 메시지 읽음
    .progressive-count = 메시지 읽는 중
    .attempt-count = 메시지 읽기 시도함

message-send =
    .past-count = 메시지 { $count }개 전송함
    .progressive-count = 메시지 { $count }개 전송 중
    .attempt-count = 메시지 { $count }개 전송 시도함

email-read =
    .past-count = 이메일 { $count }개 읽음
    .past-uncounted = 이메일 조회함
    .progressive-count = 이메일 { $count }개 읽는 중
    .progressive-uncounted = 이메일 조회 중
    .attempt-count = 이메일 { $count }개 읽기 시도함
    .attempt-uncounted = 이메일 조회 시도함

email-send =
    .past-count = 이메일 { $count }개 전송함
    .progressive-count = 이메일 { $count }개 전송 중
    .attempt-count = 이메일 { $count }개 전송 시도함

database =
    .past-count = SQL 실행함
    .progressive-count = SQL 실행 중
    .attempt-count = SQL 실행 시도함

docs-lookup =
    .past-count = 기술 문서 조회함
    .progressive-count = 기술 문서 조회 중
    .attempt-count = 기술 문서 조회 시도함

app-operate =
    .past-count = 앱 제어함
    .progressive-count = 앱 제어 중
    .attempt-count = 앱 제어 시도함
