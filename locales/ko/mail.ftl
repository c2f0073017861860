mail-subject = { $headline }: { $table }

mail-sign-in = Turnpost 로그인
mail-sign-in-text = 이 링크로 로그인하세요. { $time } 안에 한 번만 쓸 수 있습니다.
mail-sign-in-button = 로그인
mail-sign-in-code = 또는 { $time } 안에, 로그인을 요청한 페이지에 이 코드를 입력하세요. 누구에게도 알려 주지 마세요.
mail-new-address = 새 메일 주소 확인
mail-new-address-text = 이 링크를 열면 Turnpost 계정을 이 주소로 옮길 수 있습니다. { $time } 안에, 로그인되어 있는 브라우저에서 여세요.
mail-new-address-button = 이 주소로 변경
mail-link-not-you = 요청한 적이 없다면 이 메일을 무시하세요. 링크를 사용하지 않으면 아무 일도 일어나지 않습니다.

mail-invitation = { $name } 님이 { $game } 게임에 초대합니다
mail-invitation-text = { $name } 님이 메일로 하는 보드게임에 자리를 마련했습니다. 내 차례가 되면 메일이 오고, 짬이 날 때 행동하면 됩니다. 비밀번호도, 설치할 것도 없습니다.
mail-substitute = { $name } 님이 { $game } 게임을 이어받아 달라고 요청합니다
mail-substitute-text = { $name } 님이 메일로 하던 보드게임을 떠나게 되어, { $seat }번 자리를 지금 상태 그대로 넘기려고 합니다. 내 차례가 되면 메일이 옵니다. 비밀번호도, 설치할 것도 없습니다.
mail-invitation-button = 수락 또는 거절
mail-invitation-pace = 소요 기간
mail-invitation-unwanted = 관심이 없다면 그냥 두세요. 수락하지 않으면 이 게임의 메일은 더 오지 않습니다.
mail-invitation-refuse = 이 사이트의 모든 초대 거부
mail-seated = 참가자

mail-turn = 행동할 차례
mail-turn-button = 행동하러 가기
mail-started = 게임 시작
mail-started-text = 내 자리는 { $seat }번입니다. 아직은 할 일이 없으며, 생기면 메일로 알려 드립니다.
mail-reminder = { $headline } (다시 알림)
mail-last-reminder = { $headline } (마지막 알림)
mail-nudge-text = { $name } 님이 살짝 재촉합니다. 다들 기다리고 있으니 행동해 주세요.
mail-resumed-text = 내 시계가 다시 흐릅니다.
mail-deadline = { $time }까지 행동하지 않으면 이번만 봇이 대신합니다.
mail-last-deadline = { $time }까지 행동하지 않으면 자리를 되찾을 때까지 봇이 대신 맡습니다.
mail-paused = 테이블이 일시 정지되어 시계가 멈춰 있습니다.

mail-timed-out = 시간 초과
mail-timed-out-text = 기한이 지나 그 행동만 봇이 대신했습니다. 자리는 그대로 유지됩니다.
mail-timed-out-warning = 기한을 세 번 연속으로 넘기면, 자리를 되찾을 때까지 봇이 대신 맡습니다.
mail-bot = 봇이 자리를 맡고 있습니다
mail-bot-text = 한동안 응답이 없었습니다.
mail-bot-button = 자리 되찾기
mail-bot-holds = 봇이 내 자리를 맡고 있습니다. 다시 하려면 자리를 되찾으세요.

mail-pause = 게임을 일시 정지할까요?
mail-pause-text = 시계를 멈추자는 제안이 나왔습니다. 모두 동의하면 일시 정지되며, 해제는 누구나 할 수 있습니다.
mail-abandon = 게임을 중단할까요?
mail-abandon-text = 이 게임을 결과 없이 끝내자는 제안이 나왔습니다. 모두 동의해야 중단됩니다.
mail-replace = 봇에게 자리를 맡길까요?
mail-replace-text = { $name } 님이 오랫동안 응답이 없습니다. 나머지 모두가 동의하면, 돌아올 때까지 봇이 그 자리를 맡습니다.
mail-away = { $name } 님은 { $time }까지 휴가 중입니다.
mail-plan = 계획을 남기고 메일 줄이기
mail-plan-line = 또는 행동 아래에 “plan”이라고 쓰세요. 뜻:
mail-in-favour = 지금까지 동의한 사람: { $names }.
mail-vote-button = 투표하기

mail-whispers = 귓속말 도착
mail-lobby = 테이블 소식
mail-lobby-text = 누군가 테이블에 참가했거나, 나갔거나, 초대에 답했습니다.
mail-lobby-ready = { $seated }명이 모여 언제든 시작할 수 있습니다.
mail-lobby-short = 시작하려면 { $missing }명이 더 필요합니다. 봇으로 채워도 됩니다.
mail-lobby-button = 테이블 관리 및 시작
mail-no-substitute = 자리 이어받기 요청이 거절되었습니다
mail-no-substitute-text = 자리는 그대로 유지됩니다. 계속 플레이하거나, 다른 사람에게 부탁하거나, 기권하고 봇에게 넘길 수 있습니다.
mail-new-link = 새 링크
mail-new-link-text = 내 자리의 링크가 재발급되었습니다. 이전 메일의 링크는 쓸 수 없으며, 그 메일에 답장해도 처리되지 않습니다.
mail-operator-link-text = 사이트 운영자가 내 자리의 새 링크를 보냈습니다. 이전 메일의 링크와 그 메일에 대한 답장은 더 이상 쓸 수 없습니다.
mail-seat-changed = 자리 변경
mail-seat-lost = 내 자리가 다른 사람에게 넘어갔습니다
mail-note-hidden = 내가 쓴 말이 숨겨졌습니다
mail-table-paused = 테이블 일시 정지
mail-table-resumed = 일시 정지 해제
mail-seat-moved-text = 사이트 운영자가 내 자리를 다른 주소로 옮겼습니다. 이 자리의 링크는 더 이상 쓸 수 없습니다. 잘못된 일이라면 운영자에게 문의하세요.
mail-taken-over-text = { $who } 부탁대로 내 자리를 이어받았습니다. 이 자리의 내 링크는 더 이상 쓸 수 없습니다.
mail-given-to-bot = 봇이 내 자리를 맡았습니다
mail-given-to-bot-text = 사이트 운영자가 내 자리를 게임이 끝날 때까지 봇에게 맡겼습니다. 이 자리의 링크는 더 이상 쓸 수 없습니다. 잘못된 일이라면 운영자에게 문의하세요.
mail-seat-is-yours = 자리를 이어받았습니다
mail-seat-is-yours-text = 자리를 맡아 주셔서 감사합니다. 현재 상황은 다음과 같습니다.
mail-unreachable = 참가자의 메일 반송
mail-unreachable-text = { $names } 님에게 메일이 전달되지 않습니다. 다른 방법으로 알려 주세요. 사이트에서는 계속 플레이할 수 있고, 주소도 고칠 수 있습니다.
mail-undelivered = 초대장 전달 실패
mail-undelivered-text = 초대장이 전달되지 않았습니다(받는 사람: { $invitee }). 주소를 확인하거나 다른 방법으로 연락하세요.
mail-over = 게임 종료
mail-over-button = 결과 보기
mail-abandoned = 게임 중단
mail-abandoned-text = 게임이 결과 없이 끝났습니다.
mail-cancelled = 테이블 취소
mail-cancelled-text = 게임을 시작하기 전에 테이블이 취소되었습니다.
mail-table-purged-text = 사이트 운영자가 이 테이블을 기록, 대화와 함께 삭제했습니다.
mail-table-damaged-text = 저장된 기록이 손상되어 사이트 운영자가 이 테이블을 결과 없이 끝냈습니다.

mail-digest =
    { $waiting ->
        [0] 오늘의 테이블 소식
       *[other] 테이블 { $waiting }곳에서 내 행동을 기다립니다
    }
mail-digest-reply = 이 테이블에서 할 행동을 다음 예처럼 적으세요

mail-seat-button = 내 자리 열기
mail-said-by = { $name } 님의 말:
mail-whisper-by = { $name } 님의 귓속말:
mail-talk-left-out = 이전 대화 { $count }건은 내 자리 페이지에 있습니다.
mail-so-far = 지금까지의 진행
mail-since = 지난 메일 이후
mail-events-left-out = 이전 이벤트 { $count }건은 테이블 기록에 있습니다.
mail-primer = 이 게임이 처음이신가요?
mail-ruling = 자체 규칙: { $text }
mail-keep-private = 내 자리와 카드가 열리는 메일이니 전달하지 마세요.
mail-receipt = 확인증: { $receipt }
mail-choose-card = 내 손패 · { $action }
mail-stop-confirmations = 확인 메일 또는 모든 메일 끄기
mail-rules-link = 규칙
mail-still-awaited = 테이블에서 내 행동을 기다리고 있습니다.
mail-settings-link = 메일 받을 시간 설정
mail-unsubscribe-link = 수신 거부
mail-joined = 자리에 앉았습니다
mail-joined-shout = 내 외침은 “{ $shout }”(으)로 기록되었습니다.
mail-joined-no-shout = 외침 없이 참가한 것으로 기록되었습니다.
mail-joined-keep = 이 메일을 보관하세요. 게임이 끝난 뒤 이 메일과 확인증으로 기록이 바뀌지 않았는지 확인할 수 있습니다.
mail-invitation-ended = 초대가 끝났습니다
mail-removed = 호스트가 테이블에서 내보냈습니다
mail-removed-text = { $who } 이 테이블에서 나를 내보냈으므로, 초대를 받아야만 다시 들어올 수 있습니다.
mail-renamed = 내 이름이 바뀌었습니다
mail-renamed-text = 사이트 운영자가 모든 테이블에서 내 이름을 바꿨습니다. 새 이름: “{ $name }”
