reply-yes = 네
reply-no = 아니요
mail-by-reply = 답장에 “{ $typed }”
reply-to-invitation = 참가하려면 “네”, 아니면 “아니요”라고 답장하세요. 규칙부터 보려면 “rules”라고 쓰세요.
reply-to-vote = 동의하면 “네”, 아니면 “아니요”라고 답장하세요.
reply-to-season = “standings”(순위), “leave”(빠지기), “help”로 답장할 수 있습니다.
reply-as-host = “invite 주소”, “bot”, “start”, “cancel”, “help”로 답장할 수 있습니다.
reply-in-lobby = “rules”, “say 안녕하세요”, “name 민준”, “leave”, “help”로 답장할 수 있습니다.
reply-back = 자리를 되찾으려면 “back”이라고 답장하세요. 도움말은 “help”입니다.
reply-in-pause = “resume”(재개), “say 안녕하세요”, “status”, “help”로 답장할 수 있습니다.
reply-at-end = 한 판 더 하려면 “네”라고 답장하세요. “say 즐거웠어요”, “review”, “export”도 됩니다.
reply-at-end-without-rematch = “say 즐거웠어요”, “review”, “export”로 답장할 수 있습니다.
reply-at-end-in-season = “standings”, “say 즐거웠어요”, “review”, “export”로 답장할 수 있습니다.
reply-for-help = 할 수 있는 일을 모두 보려면 “help”라고 답장하세요.
reply-if-new = 처음이라면 “rules”(규칙)나 “help”(행동 설명)로 답장하세요.
reply-confirm = 확인
mail-start-button = 게임 시작
mail-write-to-table = 이 테이블의 상황 묻기
mail-digest-vote = 메일로 동의하기
mail-sign-in-code-alone = 요청한 페이지에 { $time } 안에 이 코드를 입력하세요. 아무에게도 알려 주지 마세요.
mail-new-address-path = 열려면 사이트 주소 뒤에 다음을 붙이세요:

reply-help-at-seat =
    “rules”는 규칙, “history”는 기록, 끝난 뒤의 “review”는 복기를 보내 드립니다.
    “export”는 게임 기록 파일을 첨부하고, “standings”는 시즌 순위를 보냅니다.
    “pause”는 일시 정지를, “abandon”은 중단을 제안합니다. “resume”은 일시 정지를 끝내거나 내 제안을 거둡니다.
    “nudge”는 기다리는 사람에게 알림을 보냅니다.
    “back”은 봇에게서 내 자리를 되찾습니다.
    “mute”와 “unmute”는 이 테이블의 메일을 끄고 켭니다. “mute 민준”은 그 사람의 말을 숨깁니다.
    “notes 내용”은 나만 보는 메모에 덧붙이고, “notes”는 메모를 보내 드립니다.
    “language en”은 이 테이블의 언어를 정합니다: en, ko, ru.
    “tables”는 내 테이블 목록을 보냅니다.
reply-help-confirmed = 다음은 먼저 “네”라는 확인을 받습니다:
reply-help-own-seat =
    “resign”은 테이블을 영영 떠납니다.
    게임이 시작된 뒤의 “invite 주소”는 대신할 사람에게 자리를 권합니다. “keep my seat”은 그것을 거둡니다.
    “new link”는 내 자리의 이전 링크와 답장 주소를 모두 끝냅니다.
    끝난 뒤의 “rematch”는 같은 사람들을 다시 초대합니다.
reply-help-account =
    “vacation 7”은 내 시계를 7일 동안 멈추고, “vacation 0”은 다시 가게 합니다.
    “name 민준”과 “zone Asia/Seoul”은 이름과 시간대를 정합니다.
    “unsubscribe”와 “subscribe”는 모든 메일을 끄고 켭니다. 내 주소에서 보낸 답장이면 바로 적용됩니다.
reply-help-host =
    “invite 주소”는 사람을 초대하고, “bot”은 봇을 앉힙니다.
    “start”는 게임을 시작하고, “cancel”은 테이블을 취소합니다.
response-how-to-start = 게임을 시작하려면 친구들을 참조에 넣고 { $address }에 메일을 쓰세요. 첫 줄은 이렇게 씁니다:
response-new-example = new antidote rounds=3 deadline=2d bots=1
response-help-new = 옵션은 모두 생략할 수 있습니다. 두 게임 모두 deadline=3d, 12h, none과 bots=N을 받습니다. 제목이 테이블 이름이 됩니다. 첫 줄 아래에 적은 주소도 초대됩니다.
response-attach-board = 내 보드를 쓰려면 파일 첨부
response-help =
    “tables”는 내 테이블 목록과, 나를 기다리는 테이블의 차례 메일을 보냅니다.
    “rules”는 규칙을 보냅니다.
    “language en”은 모든 메일의 언어를 정합니다: en, ko, ru.
    행동, 대화, 일시 정지는 그 테이블의 메일에 답장하세요.

reply-not-understood = 메일에서 요청을 찾지 못해 아무것도 바뀌지 않았습니다.
reply-neither-yes-nor-no = 답장이 “네”로도 “아니요”로도 읽히지 않아 아무것도 바뀌지 않았습니다.
reply-only-the-answer = “네” 또는 “아니요”만 읽었습니다. 나머지는 따로 답장해 주세요.
reply-vote-for = 찬성표
reply-vote-against = 반대표
reply-vote-is-over = 그 투표는 이미 끝났습니다.
reply-move-beside-vote = 그 메일은 투표만 물었으므로, 이 행동은 “네”라는 답을 기다립니다.
reply-vote-by-itself = 표는 집계되지 않았습니다. 투표하려면 그 메일에 “네” 또는 “아니요”만 적어 답장하세요.
reply-yet-to-agree = { $vote } 아직 동의하지 않은 사람: { $names }. 자리 주인이 바뀌면 투표는 무효가 됩니다.
reply-cannot-be-undone = 다른 사람들이 동의하면 되돌릴 수 없습니다.
reply-no-clock = 이 테이블에는 기한이 없어 멈출 시계가 없습니다.
reply-not-paused = 테이블이 일시 정지 중이 아니고, 내가 제안한 것도 없습니다.
reply-nobody-to-nudge = 지금은 알릴 사람이 없습니다. 기다리는 사람에게 하루에 한 번만 알릴 수 있습니다.
reply-host-only = 테이블의 호스트만 할 수 있습니다.
reply-seat-is-yours = 봇이 맡고 있지 않습니다. 이미 내 자리입니다.
reply-mute-usage = 다른 참가자 한 명의 이름이나 자리 번호를 쓰세요. 예: mute 2
reply-language-usage = 언어는 en, ko, ru입니다. 예: language ko
reply-zone-usage = 그런 시간대는 없습니다. 예: zone Asia/Seoul
reply-vacation-usage = 며칠인지 써 주세요. 예: vacation 7
reply-away-already = 이미 휴가 중입니다. 끝내려면 이렇게 쓰세요: vacation 0
reply-about-no-table = 테이블이 있어야 하는 요청입니다. 그 테이블의 가장 최근 메일에 답장으로 써 주세요.
reply-mail-is-dead = 답장하신 메일은 더 이상 쓸 수 없습니다. 자리의 링크가 바뀌면 그렇게 됩니다. “tables”라고 쓰면 내 테이블을 새로 받습니다.
reply-no-account = 아직 계정이 없습니다. 첫 테이블에 앉으면 만들어집니다.
reply-not-on-roster = 이 시즌의 명단에 없습니다.
reply-no-rematch-in-season = 시즌의 테이블은 다시 하지 않습니다.
reply-rematch-without-you = 다음 게임은 자리가 찼거나 이미 시작되었습니다.
reply-too-many = 하루에 할 수 있는 횟수를 넘었습니다. 내일 다시 해 보세요.
reply-too-many-bots = { $most }인 테이블에는 봇이 너무 많습니다.
reply-proposal-expired = 그 확인은 기한이 지났습니다. 다시 요청해 주세요.
reply-proposal-used = 그 확인에는 이미 답했고, 한 번만 쓸 수 있습니다.
reply-proposal-dropped = “아니요”라고 하셨으므로 아무것도 바뀌지 않았습니다.
reply-invitations-refused = 이 사이트는 더 이상 초대를 보내지 않습니다. 다시 받으려면 “subscribe”라고 답장하세요.
reply-invitations-allowed = 다시 초대를 받을 수 있습니다.
new-needs-game = 어느 게임인지 써 주세요: antidote 또는 chuzhak.
new-not-an-option = “{ $word }”은(는) 옵션이 아닙니다. 옵션은 key=value 꼴로 씁니다.
new-attach-file = 보드를 지정했지만 첨부 파일이 없습니다.
new-one-file = 첨부 파일이 여러 개입니다. 보드만 첨부하세요.

response-title-confirm = 확인해 주세요
response-title-refused = 처리하지 못했습니다
response-title-invitation = 받은 초대
response-title-help = 요청할 수 있는 것
response-title-tables = 내 테이블
response-title-answer = 보내신 메일에 대해
response-refused = { $reason } 아무것도 바뀌지 않았습니다.
response-proposal = 회원님 이름으로 온 메일이 다음을 요청했습니다:
response-say-yes = 진행하려면 { $time } 안에 “네”, 아니면 “아니요”라고 답장하세요.
response-not-you = 요청한 적이 없다면 무시하세요. “네”라고 답하지 않으면 아무 일도 일어나지 않습니다.
response-keep-private = 이 메일을 전달하지 마세요. 가진 사람은 누구나 나 대신 동의할 수 있습니다.
response-done = 다음을 처리했습니다:
response-starts-itself = 모두가 답하고 인원이 차면 게임이 저절로 시작됩니다.
response-bots = 봇: { $count }.
response-accepted = 초대를 수락해 자리가 있습니다. 그만두려면 “resign”이라고 답장하세요.
response-tables = 나를 기다리는 테이블은 차례 메일도 다시 보냅니다. 하루 세 번까지입니다.
response-no-tables = 진행 중인 테이블이 없습니다.
response-not-started = 아직 시작하지 않았습니다.
mail-export = 게임 기록 파일
mail-export-whole = 첨부한 { $file }에 모든 행동과 카드가 들어 있습니다. 검증하려면 파일을 저장하고 아무 컴퓨터에서나 Turnpost를 실행하세요:
mail-export-public = 첨부한 { $file }에는 지금까지 모두에게 공개된 내용이 들어 있습니다. 카드는 게임이 끝나면 들어갑니다. 검증하려면 파일을 저장하고 아무 컴퓨터에서나 Turnpost를 실행하세요:
mail-export-receipts = 이전 메일 맨 아래의 영수증을 --receipt로 더하면, 그때까지의 기록이 바뀌지 않았음이 증명됩니다.
mail-export-sound = 서버가 직접 한 검증은 통과했습니다. 다만 이것은 서버의 말일 뿐입니다.
mail-export-unsound = 이 파일은 서버의 검증을 통과하지 못했습니다. 사이트 운영자에게 알려 주세요.
mail-history-attached = 기록이 길어 첨부한 { $file }에 담았습니다.
mail-no-notes = 이 테이블에는 메모가 없습니다. 추가하려면 이렇게 답장하세요: notes 내용
mail-no-season = 이 테이블은 시즌에 속하지 않습니다.

request-name = 모든 테이블에서 이름을 “{ $name }”(으)로 바꾸기.
request-zone = 시각을 { $zone } 시간대로 표시하기.
request-language = 모든 메일의 언어 정하기: { $language }.
request-vacation = { $days }일 휴가를 시작해 모든 테이블에서 내 시계 멈추기.
request-end-vacation = 휴가 끝내기.
request-subscribe = 테이블 메일 다시 받기.
request-unsubscribe = 테이블 메일 모두 끄기. 기한은 계속 흐르며, “subscribe”로 다시 켭니다.
request-new-table = { $game } 테이블 만들기.
request-new-table-with = { $game } 테이블을 만들고 초대하기: { $people }.
request-invite = 초대하기: { $people }.
request-substitute = 내 자리와 카드를 이어받아 달라고 부탁하기: { $people }.
request-bot = 봇 앉히기.
request-start = 아직 답하지 않은 사람을 빼고 게임 시작하기.
request-cancel = 모두의 테이블 취소하기.
request-keep-seat = 내 자리를 지키고, 대신할 사람에게 보낸 초대 거두기.
request-rematch = 같은 사람들, 같은 옵션으로 한 판 더 하기.
request-new-link = 내 자리의 링크 바꾸기. 이 테이블의 이전 메일에는 답장할 수 없게 됩니다.
request-resign = 내 자리를 봇에게 영영 넘기기.
request-leave = 이 테이블의 내 자리 내놓기.
request-leave-roster = 시즌 명단에서 빠지기.
request-ask-out = 진행 중인 내 게임을 다른 사람에게 넘겨 달라고 주최자에게 부탁하기.
request-leave-next = 다음 시즌에서 빠지기.
