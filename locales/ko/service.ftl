bad-address = “{ $address }” 부분은 올바른 메일 주소가 아닙니다. ada@example.org 또는 Ada <ada@example.org> 형식으로 입력하세요.
address-lacks-dot = “{ $address }” 주소의 @ 뒤에 점(.)이 없습니다. .com이나 .kr 같은 끝부분까지 입력하세요.
one-address-needed = ada@example.org 같은 메일 주소를 하나만 입력하세요.
list-too-long = 목록이 너무 깁니다. 최대 { $limit }자입니다.
name-is-empty = 다른 사람에게 보일 이름을 입력하세요.
name-too-long = 이름이 너무 깁니다. 최대 { $limit }자입니다.
address-blocked = 여기서는 사용할 수 없는 주소입니다. 사이트 운영자에게 문의하세요.
no-such-account = { $address } 주소의 계정이 없습니다.
unknown-zone = 올바른 시간대가 아닙니다. 목록에서 고르세요.
vacation-too-long =
    { $most ->
        [0] 올해 남은 휴가가 없습니다.
        [1] 휴가를 하루만 더 쓸 수 있습니다.
       *[other] 휴가는 1일부터 { $most }일까지 쓸 수 있습니다.
    }

unknown-game = “{ $game }” 게임은 없습니다. 할 수 있는 게임: { $known }.
wrong-player-count = 이 게임은 지금 옵션으로 { $most ->
        [2] 2
       *[other] { $least }~{ $most }
    }명이 할 수 있습니다. { $count }명으로는 할 수 없습니다.
may-not-host = 이 사이트에서는 일부 회원만 테이블을 만들 수 있습니다. 그 회원에게 초대를 부탁하세요.
already-seated = 이 테이블에 참가 중이거나 참가한 적이 있는 주소입니다. 한 사람이 두 자리에 앉을 수는 없습니다.
seat-has-address = 이 자리에는 이미 다른 주소가 연결되어 있습니다.
nobody-to-invite = 초대할 주소를 하나 이상 입력하세요.
invited-enough = 한 테이블에서 같은 주소로는 초대장을 세 번까지만 보낼 수 있습니다. 참가 링크를 직접 보내 주세요.
too-many-invitations = 한 테이블에서는 { $limit }명까지 초대할 수 있습니다. 대신 참가 링크를 공유하세요.
done-too-often = 이 테이블에서 같은 설정과 취소를 너무 많이 반복했습니다.
seat-is-a-bots = { $seat }번 자리는 봇의 자리이며 링크가 없습니다.
no-note-at = { $event }번 이벤트에는 외침이나 한마디가 없습니다.
seat-not-at-table = 이 테이블에는 { $seat }번 자리가 없습니다. 자리는 1~{ $count }번입니다.
rematch-needs-address = 이 자리에는 메일 주소가 없어 다른 사람을 초대할 수 없습니다. 로그인한 뒤 새 테이블을 만드세요.

remark-is-empty = 먼저 할 말을 입력하세요.
remark-too-long = 한 번에 보내기에는 너무 깁니다. 최대 { $limit }자입니다.
nobody-to-whisper-to = { $seat }번 자리에는 귓속말을 받을 상대가 없습니다.
notes-too-long = 메모가 너무 깁니다. 최대 { $limit }자입니다.

substitute-asked = { $address } 주소로 자리를 이어받아 달라고 요청했습니다. 상대가 수락하기 전까지는 내 자리입니다.
substitute-withdraw = 요청 철회
