new-title = 새 { $game } 테이블
new-deadline = 행동당 제한 시간
new-name = 테이블 이름 (선택 사항)
new-no-deadline = 제한 없음
new-pace = 게임 길이
new-pace-usual = 보통
new-pace-brisk = 빠르게(턴 수 제한)
new-built-in = 게임판
new-picture = 그림: { $name }
new-upload = 파일 올리기
new-paste = 또는 여기에 붙여 넣기
new-listed = 누구나 참가할 수 있도록 공개 목록에 올리기
new-create = 테이블 만들기
new-preview = 미리 보기
new-previewed = 테이블은 이렇게 만들어집니다. 아직 만든 것은 아니니, 아래 버튼을 누르세요.
new-next = 플레이어 초대와 봇 추가는 다음 페이지에서 합니다.
joiner-name = 다른 사람에게 보일 이름
joiner-shout = 외침 (선택 사항)
joiner-shout-help = 아무 말이나 적으세요. 공개되며 기록에 영구히 남습니다.
terms-title = 테이블 정보
terms-name = 테이블 이름: “{ $name }”
terms-seated = 참가자: { $names }. { $most ->
        [2] 2
       *[other] { $least }~{ $most }
    }인용 게임입니다.

host-title = 내 { $game } 테이블
host-needs = 시작하려면 { $count }명이 더 필요합니다.
host-can-start = { $count }명이 모여 시작할 수 있습니다.
host-start-lapses = 시작할 때까지 응답이 없는 초대는 만료됩니다.
host-start = 게임 시작
host-invite-title = 플레이어 추가
host-addresses = 초대할 메일 주소
host-addresses-help = 그대로 붙여 넣으세요. 메일의 받는 사람 줄, 스프레드시트의 셀, 목록 모두 되고, 이름은 있어도 없어도 됩니다.
host-invite = 초대장 보내기
list-to-check = 일부 이름이 확실하지 않아 아직 아무도 초대하지 않았습니다. 읽은 내용은 아래 칸에 있습니다. 틀린 곳을 고친 뒤 다시 보내세요.
list-line-left-out = 이 줄은 자기 주소가 없어 빠졌습니다: “{ $line }”
host-invitations-sent = 초대장을 보내고 있습니다.
host-share = 이 링크를 공유해도 됩니다. 링크가 있으면 누구나 참가할 수 있습니다:
host-bot-kind = 또는 봇으로 자리 채우기
host-bot-strong = 강한 봇
host-bot-random = 무작위로 행동하는 봇
host-add-bot = 봇 추가
host-invited = 초대한 사람
host-pending = 응답 대기 중
host-declined = 거절함
host-undelivered = 메일 전달 실패
host-resend = 다시 보내기
host-remove = 제외
host-list = 공개 목록에 올리기
host-rename = 이름 저장
host-unlist = 공개 목록에서 내리기
host-cancel-title = 테이블 취소
host-cancel-help = 자리에 앉았거나 초대받은 모든 사람에게 알립니다. 되돌릴 수 없습니다.
host-cancel = 테이블 취소

invitation-title = { $name } 님이 { $game } 게임에 초대합니다
invitation-substitute = 이미 진행 중인 게임입니다. 수락하면 { $name } 님의 { $seat }번 자리와 카드를 이어받습니다.
invitation-accept = 참가하기
invitation-decline = 거절하기
invitation-mail-goes = 이 게임의 메일은 { $address } 주소로 보내 드립니다. 비밀번호는 필요 없습니다.
invitation-accepted = 이미 수락했습니다. 가장 최근에 받은 메일의 링크를 열거나, 로그인해서 내 자리를 찾으세요.
invitation-declined = 초대를 거절했습니다. 이 테이블에 관한 메일은 더 보내지 않습니다.
invitation-refuse-all = 앞으로 초대 받지 않기
invitation-refused-all = 이 사이트는 더 이상 초대장을 보내지 않습니다.
invitation-allow = 초대 다시 받기
join-title = { $game } 테이블 참가
join-sign-in = 차례를 알려 드리려면 메일 주소가 필요합니다. 주소를 입력하고 메일로 받은 링크를 열면 이 페이지로 돌아옵니다.
join-submit = 참가하기
join-was-removed = 호스트가 이 테이블에서 나를 내보냈으므로, 초대를 받아야만 다시 들어올 수 있습니다.
joiner-shout-summary = 서버가 패를 조작하지 못하도록 카드 섞기에 내 말 보태기

## Invitations and links that have ended

table-was-cancelled = 이 테이블은 시작하기 전에 취소되었습니다.
join-is-full = 이 테이블은 자리가 모두 찼습니다. 시작하기 전에 자리가 나면 이 링크를 다시 쓸 수 있습니다.
invitation-withdrawn = 이 초대는 철회되었습니다.
invitation-change-mind = 마음이 바뀌면 아직 자리에 앉을 수 있습니다.
invitation-refuse-title = 모든 초대 거부
invitation-refusal-kept = 초대를 거부하기 위해 이 사이트는 계정이 없어도 주소를 보관합니다. 거부는 여기나 계정 페이지에서 해제할 수 있습니다.
invite-skipped-self = { $address }: 본인의 주소이며, 이미 자리에 앉아 있습니다.
invite-skipped-seated = { $address }: 이미 참가했으므로 초대를 보내지 않았습니다.
invite-skipped-invited = { $address }: 이미 초대했으므로 다시 보내지 않았습니다.
invite-skipped-declined = { $address }: 초대를 거절했으므로 보내지 않았습니다.
invite-skipped-blocked = { $address } 주소는 이 사이트에서 초대할 수 없습니다. 사이트 운영자에게 문의하세요.
host-remove-title = 이 플레이어 내보내기…
host-remove-sure = 이 플레이어는 자리를 잃고 메일로 안내받습니다. 참가 링크가 바뀌므로, 아직 참가하지 않은 사람에게는 새 링크를 알려 주세요.
host-uninvite-title = 이 초대 철회하기…
host-uninvite-sure = 초대 링크를 더는 쓸 수 없게 되며, 상대는 메일로 안내받습니다.
link-ended-left = 이 테이블에서 나왔으므로 이 링크로는 더 이상 자리를 열 수 없습니다.
link-ended-replaced = 이 링크는 새 링크로 바뀌었습니다. 가장 최근 메일의 링크를 쓰거나, 로그인해서 테이블을 찾으세요.
link-ended-handed-over = 이 자리는 다른 플레이어나 주소로 넘어갔으므로 이 링크로는 더 이상 열 수 없습니다.
link-ended-unseated = 사이트 운영자가 이 자리에서 내보냈으므로 이 링크로는 더 이상 열 수 없습니다. 실수라면 운영자에게 문의하세요.
link-ended-dropped = 시즌 주최자가 이 자리에서 내보냈으므로 이 링크로는 더 이상 열 수 없습니다. 언제, 왜 그랬는지는 시즌 페이지에 있습니다.
link-ended-join = 이 참가 링크는 바뀌었거나 끝까지 복사되지 않았습니다. 링크를 준 사람에게 지금의 링크를 물어보세요.

## Files

file-line-skipped = { $line }번째 줄은 제목이나 주석으로 보고 건너뜁니다: “{ $text }”
file-is-spreadsheet = { $kind } 형식의 스프레드시트입니다. 파일을 열고 “다른 이름으로 저장”에서 CSV를 고른 뒤, 그 파일을 쓰세요.
file-is-document = { $kind } 형식의 서식 있는 문서입니다. 파일을 열어 일반 텍스트(.txt)로 저장한 뒤, 그 파일을 쓰세요.
file-is-not-text = 텍스트 파일이 아니거나 인코딩을 읽을 수 없습니다. UTF-8 인코딩의 일반 텍스트(.txt)로, 스프레드시트라면 CSV로 저장하세요.
file-encoding-guessed = 파일 내용을 이해할 수 없습니다. 인코딩 때문일 가능성이 큽니다. UTF-8이 아니어서 { $encoding } 인코딩으로 읽었습니다. UTF-8로 저장하거나(스프레드시트에서는 “CSV UTF-8”) 내용을 붙여 넣으세요.
file-is-empty = 파일이 비어 있습니다. 저장되었는지 확인하세요.
