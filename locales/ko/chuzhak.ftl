chuzhak-title = 추자크
chuzhak-about = 외계인의 알이 퍼져 가는 감염된 격실을 가로질러 탈출정까지 달리세요. 쓰러진 사람은 외계인이 됩니다.
chuzhak-primer-goal = 초록색 탈출 칸(E)에 말을 멈추세요. 성공한 사람은 모두 승리합니다.
chuzhak-primer-turn = 내 차례가 되면 먼저 감염 주사위를 굴립니다. 그런 다음 카드를 내서 이동하고, 다른 사람의 길목에 알을 놓습니다.
chuzhak-primer-cards = 카드 이름이 곧 경로입니다. UUR은 위, 위, 오른쪽이며, 카드는 어느 방향으로든 돌릴 수 있습니다.
chuzhak-primer-tokens = 주사위에서 1~3이 나오면 백신을, 알을 지나가면 구급 토큰을 하나 씁니다. V 칸이나 + 칸에 멈추면 보충할 수 있습니다.
chuzhak-primer-aliens = 토큰을 써야 하는데 없다면 외계인이 되어, 그때부터 알 놓기를 맡습니다.
chuzhak-option-compartment = 나만의 격실
chuzhak-option-compartment-help = 위에서 고른 게임판 대신 직접 만든 격자, 덱, 토큰을 쓰려면 텍스트나 CSV 파일을 넣으세요. 작성법은 규칙 페이지에 있습니다.
chuzhak-corridor = 복도
chuzhak-corridor-help = 보통. 잘하는 네 명 중 절반쯤 탈출하며, 알 하나하나가 중요합니다.
chuzhak-standard = 기본 격실
chuzhak-standard-help = 쉬움. 알을 피해 갈 공간이 넉넉하고, 넷 중 셋쯤 탈출합니다.
chuzhak-shaft = 환기구
chuzhak-shaft-help = 어려움. 좁고 구급 토큰이 적어, 넷 중 하나쯤 탈출합니다.
chuzhak-preview-board = 격실, { $width }×{ $height }칸
chuzhak-preview-seats = { $most ->
        [2] 2인용입니다.
       *[other] 2~{ $most }인용입니다.
    }
chuzhak-preview-hopeless = { $squares } 칸에서는 이 덱으로 탈출 칸에 갈 수 없어, 그곳에서는 출발할 수 없습니다.
chuzhak-preview-tokens = 각자 백신 { $vaccines }개와 구급 토큰 { $first_aid }개를 가지고 시작합니다.
chuzhak-preview-deck = 덱은 { $count }장입니다.
chuzhak-copies = ×{ $count }

chuzhak-board = 격실 (위쪽이 북쪽)
chuzhak-legend-egg = 알
chuzhak-legend-passed = 지나는 칸
chuzhak-legend-stop = 이 수의 칸
chuzhak-legend-bot-passes = 봇이 지날 칸
chuzhak-legend-bot-stops = 봇이 멈출 칸
chuzhak-legend-vaccine = 백신
chuzhak-legend-first-aid = 구급
chuzhak-legend-alien = 외계인
chuzhak-legend-escape = 탈출 칸
chuzhak-legend-start = 시작 칸
chuzhak-legend-hatch = 해치
chuzhak-legend-finish = 출구
chuzhak-legend-cards = 카드는 북쪽을 향한 모습입니다. @ 칸에서 출발해 # 칸을 지나 X 칸에 멈춥니다.
chuzhak-you-wait = 내 말은 { $seat }번입니다. 백신은 { $vaccines }개, 구급 토큰은 { $first_aid }개입니다.
chuzhak-you-stand = 내 말은 { $seat }번이고, { $square } 칸에 있습니다. 백신은 { $vaccines }개, 구급 토큰은 { $first_aid }개입니다.
chuzhak-you-escaped = 탈출정에 무사히 올랐습니다.
chuzhak-you-are-an-alien = 외계인이 되었습니다.
chuzhak-crew = 승무원
chuzhak-crew-player = 플레이어
chuzhak-crew-square = 위치
chuzhak-crew-vaccines = 백신
chuzhak-crew-first-aid = 구급 토큰
chuzhak-state-waiting = 해치
chuzhak-state-escaped = 탈출
chuzhak-state-alien = 외계인
chuzhak-next-layer = 이제 알은 외계인이 놓습니다. 다음은 { $name } 님입니다.
chuzhak-stores = 공급처와 카드
chuzhak-supply = 공급처에 백신 { $vaccines }개, 구급 토큰 { $first_aid }개, 알 { $eggs }개가 있습니다.
chuzhak-deck-size = { $count ->
        [0] 덱이 비었습니다.
       *[other] 덱에 카드가 { $count }장 있습니다.
    }
chuzhak-discards = { $count ->
        [0] 버린 카드가 없습니다.
       *[other] 버린 카드: { $cards }.
    }
chuzhak-hands = 모든 카드
chuzhak-no-cards = 카드 없음
chuzhak-deck-order = { $count ->
        [0] 덱이 비었습니다.
       *[other] 덱(맨 위부터): { $cards }.
    }
chuzhak-result-nobody = 아무도 탈출하지 못했습니다. 승무원 모두 외계인이 되었습니다.
chuzhak-result-winners = { $count ->
        [1] { $names } 님이 탈출해 승리했습니다.
       *[other] { $names } 님이 탈출해 승리했습니다.
    }
chuzhak-result-order = 도착 순서(시즌 점수의 기준): { $places }.
chuzhak-result-aliens = { $names } 님은 외계인이 되어 남았습니다.

chuzhak-ask-turn = 내 차례: 이동
chuzhak-ask-turn-start = 내 차례: 시작 칸 선택
chuzhak-ask-egg = 알 놓기
chuzhak-ask-start = 비어 있는 시작 칸에 말을 놓으세요.
chuzhak-ask-move = 이동하거나, 카드 두 장을 교체하세요.
chuzhak-ask-redraw = 지금 위치에서 낼 수 있는 카드가 없습니다. 두 장을 교체하세요.
chuzhak-ask-lay = 알을 놓을 칸을 고르세요.
chuzhak-ask-after = { $name } 님의 차례가 끝나, 외계인인 내가 알을 놓습니다.
chuzhak-own-infection-spared = 감염 주사위는 { $roll }입니다. 아무 일도 없습니다.
chuzhak-own-infection-paid = 감염 주사위는 { $roll }입니다. 백신을 하나 씁니다.
chuzhak-own-infection-transformed = 감염 주사위는 { $roll }입니다. 백신이 없어 외계인이 됩니다.
chuzhak-own-fight-spared = 전투 주사위는 { $roll }입니다. 다치지 않고 빠져나옵니다.
chuzhak-own-fight-paid = 전투 주사위는 { $roll }입니다. 구급 토큰을 하나 씁니다.
chuzhak-own-fight-transformed = 전투 주사위는 { $roll }입니다. 구급 토큰이 없어 외계인이 됩니다.
chuzhak-own-eggs-transformed = 구급 토큰 없이 알을 지나가 외계인이 됩니다.
chuzhak-own-escape = 탈출했습니다! 마지막으로 알을 하나 놓으세요.

chuzhak-start-title = 시작 칸 선택
chuzhak-start-help = S로 표시된 칸을 고르세요. 첫 이동이 그 칸에서 시작되니 카드에 맞는 칸이 좋습니다.
chuzhak-start-board = 시작 칸 선택 (위쪽이 북쪽)
chuzhak-start-submit = 여기서 시작
chuzhak-move-title = 이동
chuzhak-move-help = 표시된 칸은 내 카드로 갈 수 있는 곳입니다. 말은 카드의 모양을 따라 끝까지 이동합니다.
chuzhak-move-board = 표시된 칸 선택 (위쪽이 북쪽)
chuzhak-way = { $card } { $heading ->
        [north] 북쪽
        [east] 동쪽
        [south] 남쪽
       *[west] 서쪽
    }, { $steps ->
        [0] { $to } 도착
       *[other] { $via } 거쳐 { $to } 도착
    }
chuzhak-move-label = 카드와 방향
chuzhak-move-submit = 이동
chuzhak-pick-egg = 알 통과: 구급 토큰 1개 소모
chuzhak-pick-transform = 알 통과: 외계인이 됨
chuzhak-pick-vaccine = 백신 1개 획득
chuzhak-pick-first-aid = 구급 토큰 1개 획득
chuzhak-pick-fight = 전투: 1~3이 나오면 구급 토큰 1개 소모
chuzhak-pick-last-fight = 전투: 1~3이 나오면 외계인이 됨
chuzhak-pick-escape = 탈출 성공
chuzhak-redraw-title = 카드 교체
chuzhak-redraw-help = 제자리에서 카드 두 장을 버리고 두 장을 뽑습니다. 칸의 효과는 받지 않습니다.
chuzhak-redraw-label = 버릴 카드
chuzhak-redraw-submit = 교체
chuzhak-egg-title = 알 놓기
chuzhak-egg-help = 칸을 고르세요. 알을 지나가는 사람은 구급 토큰을 하나 써야 하고, V 칸이나 + 칸에 알을 놓으면 그 칸의 효과가 사라집니다.
chuzhak-egg-board = 알을 놓을 칸 선택 (위쪽이 북쪽)
chuzhak-egg-submit = 알 놓기
chuzhak-do-start = { $square } 칸에 말을 놓습니다.
chuzhak-do-move = 카드를 냅니다: { $way }.
chuzhak-do-move-with = 카드를 냅니다: { $way } ({ $effects }).
chuzhak-do-redraw = 제자리에서 { $cards } 카드를 버리고 두 장을 뽑습니다.
chuzhak-do-egg = { $square } 칸에 알을 놓습니다.

chuzhak-order-title = 알
chuzhak-order-help = 봇이 나 대신 다른 사람의 길목에 알을 놓을 수 있습니다. 그러면 알 하나 때문에 메일을 받는 일이 없습니다.
chuzhak-order-label = 명령
chuzhak-order-on = 알 놓기를 봇에게 맡기기
chuzhak-order-on-submit = 명령 예약
chuzhak-order-off = 알을 직접 놓기
chuzhak-order-off-submit = 명령 해제
chuzhak-order-in-force = 봇이 나 대신 알을 놓습니다.
chuzhak-plan = 앞으로 알 놓기를 봇에게 맡기기
chuzhak-egg-in-same-reply = 둘째 줄에 “egg f7”처럼 적으면 알도 함께 놓습니다.
chuzhak-not-an-order = 알 놓기를 맡기려면 “order eggs on”을, 직접 놓으려면 “order eggs off”나 “order clear”를 입력하세요.

chuzhak-dealt = 모두 카드를 다섯 장씩 받고, 추첨 결과 { $name } 님부터 시작합니다.
chuzhak-dealt-hand = { $name } 님의 손패는 { $cards }입니다.
chuzhak-entered = { $name } 님이 { $square } 칸에서 시작합니다.
chuzhak-infection-spared = { $name } 님의 감염 주사위는 { $roll }입니다. 무사합니다.
chuzhak-infection-paid = { $name } 님의 감염 주사위는 { $roll }입니다. 백신을 하나 씁니다.
chuzhak-infection-transformed = { $name } 님의 감염 주사위는 { $roll }입니다. 백신이 없어 외계인이 됩니다.
chuzhak-moved = { $name } 님이 { $card } 카드를 { $heading ->
        [north] 북쪽으로
        [east] 동쪽으로
        [south] 남쪽으로
       *[west] 서쪽으로
    } 내고 { $from }에서 { $to }까지 이동합니다.
chuzhak-eggs-paid = { $name } 님이 알을 지나가며 구급 토큰을 하나 씁니다.
chuzhak-eggs-transformed = { $name } 님이 구급 토큰 없이 알을 지나가 외계인이 됩니다.
chuzhak-landed-vaccine = { $name } 님이 백신을 하나 얻습니다.
chuzhak-landed-first-aid = { $name } 님이 구급 토큰을 하나 얻습니다.
chuzhak-landed-fight = 그곳에 외계인이 기다리고 있습니다.
chuzhak-landed-escape = { $name } 님이 탈출합니다!
chuzhak-discarded = { $name } 님이 제자리에서 { $one }, { $other } 카드를 버립니다.
chuzhak-fight-spared = { $name } 님의 전투 주사위는 { $roll }입니다. 다치지 않고 빠져나옵니다.
chuzhak-fight-paid = { $name } 님의 전투 주사위는 { $roll }입니다. 구급 토큰을 하나 씁니다.
chuzhak-fight-transformed = { $name } 님의 전투 주사위는 { $roll }입니다. 구급 토큰이 없어 외계인이 됩니다.
chuzhak-drew = { $name } 님이 { $cards } 카드를 뽑습니다.
chuzhak-drew-unseen = { $name } 님이 카드를 { $count }장 뽑습니다.
chuzhak-reshuffled = 버린 카드를 섞어 새 덱을 만듭니다.
chuzhak-retired = { $name } 님이 게임판을 떠나며 { $cards } 카드를 버립니다.
chuzhak-laid = { $name } 님이 { $square } 칸에 알을 놓습니다.
chuzhak-recap-on = { $name } 님은 { $square }.
chuzhak-recap-alien = { $name } 님은 이제 외계인입니다.
chuzhak-recap-eggs = 새로 놓인 알: { $squares }.

chuzhak-paths = 말의 이동 경로
chuzhak-paths-legend = 0은 시작 칸, 숫자는 그 턴에 말이 멈춘 칸, # 표시는 지나간 칸입니다.
chuzhak-path-escaped = { $name } 님은 { $turn }턴에 탈출했습니다.
chuzhak-path-transformed = { $name } 님은 { $turn }턴에 외계인이 되었습니다.
chuzhak-path-unfinished = { $name } 님은 게임이 중단될 때까지 인간이었습니다.
chuzhak-path-stops = 멈춘 칸: { $squares }.
chuzhak-path-eggs = { $count ->
        [0] 알을 한 번도 지나가지 않았습니다.
       *[other] 알을 지나간 이동은 { $count }번입니다.
    }
chuzhak-spread = 알의 확산
chuzhak-spread-board = 놓인 순서대로 번호를 매긴 알
chuzhak-spread-by = { $count ->
        [0] { $name } 님은 알을 놓지 않았습니다.
       *[other] { $name } 님이 놓은 알 { $count }개: { $squares }.
    }

chuzhak-not-a-move = 올바른 행동이 아닙니다. start, move, redraw, egg 중 하나로 시작하세요.
chuzhak-takes-no-note = 추자크에서는 행동에 한마디를 붙일 수 없습니다. 따옴표 부분을 빼세요.
chuzhak-how-to-start = 칸 하나를 지정하세요. 예: start b3
chuzhak-how-to-move = “move UUR east”처럼 카드와 방향을 지정하거나, “move to e1”처럼 칸을 지정하세요.
chuzhak-how-to-redraw = 카드 두 장을 지정하세요. 예: redraw UU URR
chuzhak-how-to-egg = 칸 하나를 지정하세요. 예: egg f7
chuzhak-not-a-square = “{ $word }” 칸은 없습니다. f7처럼 열의 알파벳과 행의 번호를 입력하세요.
chuzhak-not-a-card = “{ $word }” 카드는 없습니다. 카드의 이름은 UUR처럼 이동 순서를 적은 것입니다.
chuzhak-not-a-heading = “{ $word }” 방향은 없습니다. north, east, south, west 중 하나를 입력하세요.
chuzhak-start-first = 먼저 “start” 뒤에 다음 칸 중 하나를 적어 말을 놓으세요: { $squares }.
chuzhak-move-first = 지금은 “move”로 카드를 내거나 “redraw”로 두 장을 교체할 차례입니다.
chuzhak-egg-first = 지금은 알을 놓을 차례입니다. 예: egg f7
chuzhak-not-a-free-start = { $square } 칸은 비어 있는 시작 칸이 아닙니다. 고를 수 있는 칸: { $squares }.
chuzhak-not-in-hand = 손에 { $card } 카드가 없습니다. 내 손패: { $hand }.
chuzhak-only-one-held = { $card } 카드는 한 장뿐입니다.
chuzhak-hits-a-wall = “{ $play }” 이동은 게임판을 벗어나거나 해치 또는 출구로 들어가므로 할 수 없습니다.
chuzhak-stops-on-a-pawn = { $square } 칸에는 말이 있습니다. 지나갈 수는 있지만 멈출 수는 없습니다.
chuzhak-no-card-fits = 지금 위치에서 낼 수 있는 카드가 없습니다. “redraw”로 두 장을 교체하세요.
chuzhak-no-route = { $square } 칸에 멈출 수 있는 카드가 없습니다. 갈 수 있는 칸: { $squares }.
chuzhak-several-routes = { $square } 칸으로 가는 방법이 여러 가지입니다. 다음 중에서 고르세요: { $plays }.
chuzhak-off-the-board = { $square } 칸은 이 게임판에 없습니다.
chuzhak-takes-no-egg = { $square } 칸에는 알을 놓을 수 없습니다. 바닥 칸, 백신 칸, 구급 칸 중에서 고르세요.
chuzhak-has-an-egg = { $square } 칸에는 이미 알이 있습니다.
chuzhak-has-a-pawn = { $square } 칸에는 말이 있습니다.
chuzhak-start-is-kept = { $square } 칸은 시작 칸이므로, 모든 말이 놓이기 전에는 알을 놓을 수 없습니다.

chuzhak-file-too-big = 격실 파일이 너무 큽니다. 최대 { $limit }KB입니다.
chuzhak-file-no-grid = 격실 파일에 격자가 없습니다. 기호(. H F V + A)로 한 줄에 한 행씩 적고, 텍스트나 CSV로 저장하세요.
chuzhak-file-unknown-line = { $line }번째 줄: “{ $text }” 부분은 격자의 행도, 설정(덱, 백신, 구급 토큰)도 아닙니다. 주석이라면 앞에 # 기호를 붙이세요.
chuzhak-file-unknown-symbol = { $line }번째 줄 “{ $text }”: “{ $symbol }” 기호는 칸이 아닙니다. 바닥은 점(.), 해치는 H, 출구는 F, 백신은 V, 구급은 +, 외계인은 A로 적으세요. 주석 앞에는 # 기호를 붙이세요.
chuzhak-file-hash-in-row = { $line }번째 줄 “{ $text }”: 격자의 행으로 보이는데, # 기호는 칸이 아닙니다. 그 칸을 고치거나 줄 전체를 지우세요.
chuzhak-file-crowded-cell = { $line }번째 줄 “{ $text }”: “{ $cell }” 셀에 칸이 둘 이상 들어 있습니다. 셀 하나에 한 칸씩 적으세요.
chuzhak-file-row-length = { $line }번째 줄 “{ $text }”: 이 행은 { $found }칸인데, 다른 행은 { $width }칸입니다.
chuzhak-file-row-number = { $line }번째 줄 “{ $text }”: 이 행의 번호는 { $number }번이어야 합니다. 행 번호는 맨 아래에서 1부터 셉니다. 모든 행에 번호를 붙이거나 모두 빼세요.
chuzhak-file-setting-beside = { $line }번째 줄 “{ $text }”: 설정이 격자 옆에 있습니다. 설정은 격자 위나 아래에 한 줄씩 적으세요.
chuzhak-file-two-numbers = { $line }번째 줄 “{ $text }”: 행 양 끝의 번호가 서로 다릅니다. 주석이라면 앞에 # 기호를 붙이세요.
chuzhak-file-letters = { $line }번째 줄 “{ $text }”: 열 알파벳은 { $found }개인데, 행의 너비는 { $width }칸입니다.
chuzhak-file-second-grid = { $line }번째 줄 “{ $text }”: 열 알파벳 아래로 격자가 이어집니다. 파일 하나에는 격자를 하나만 넣을 수 있습니다.
chuzhak-file-grid-twice = { $line }번째 줄 “{ $text }”: 격자 전체가 여기서 다시 시작됩니다. 하나를 지우거나, 의도한 것이라면 행 번호를 붙이세요.
chuzhak-file-unclear-row = { $line }번째 줄 “{ $text }”: 이 빈 행이 바닥인지 여백인지 알 수 없습니다. 점을 찍거나, 줄을 지우거나, 행에 번호를 붙이세요.
chuzhak-file-unclear-column = { $line }번째 줄 “{ $text }”: 가장자리의 빈 셀이 바닥인지 여백인지 알 수 없습니다. 열 알파벳을 적은 줄을 추가하거나, 모든 바닥 칸에 점을 찍으세요.
chuzhak-file-unclear-gap = { $line }번째 줄 “{ $text }”: 빈 열이 바닥인지 여백인지 알 수 없습니다. 그 열에 점을 채우거나 열을 지워 주세요.
chuzhak-file-grid-too-big = { $line }번째 줄 “{ $text }”: 격자가 너무 큽니다. 최대 { $limit }×{ $limit }칸입니다.
chuzhak-file-no-hatch = { $first }~{ $last }번째 줄: 격자에 입구 해치가 없습니다. H로 표시하세요.
chuzhak-file-no-finish = { $first }~{ $last }번째 줄: 격자에 출구가 없습니다. F로 표시하세요.
chuzhak-file-too-few-starts = { $line }번째 줄 “{ $text }”: 시작 칸이 너무 적습니다. 해치와 변이 맞닿은 칸이 { $least }개 이상이어야 합니다.
chuzhak-file-no-way-out = { $line }번째 줄 “{ $text }”: 출구로 가는 길이 없습니다. 시작 칸 { $least }곳 이상에서, 덱의 카드로 이동해 출구 옆 칸에 멈출 수 있어야 합니다.
chuzhak-file-bad-card = { $line }번째 줄 “{ $text }”: “{ $word }” 카드는 쓸 수 없습니다. 카드는 U, L, R, D로 최대 { $limit }칸을 이동하며, 같은 칸을 다시 지날 수 없습니다.
chuzhak-file-unclear-counts = { $line }번째 줄 “{ $text }”: 어느 장수가 어느 카드의 것인지 알 수 없습니다. “UU x3, UR x1”처럼 이 줄의 모든 카드에 장수를 적거나 모두 빼세요.
chuzhak-file-no-count = { $line }번째 줄 “{ $text }”: 이 카드의 장수가 빠져 있습니다.
chuzhak-file-too-few-cards = { $line }번째 줄 “{ $text }”: 덱의 카드가 너무 적습니다. 지금은 { $found }장인데, 2인 게임에도 { $least }장이 필요합니다.
chuzhak-file-too-many-cards = { $line }번째 줄 “{ $text }”: 덱의 카드가 너무 많습니다. 최대 { $limit }장입니다.
chuzhak-file-bad-tokens = { $line }번째 줄 “{ $text }”: 시작 토큰은 종류마다 한 줄씩, 0부터 { $limit }까지의 정수 하나로 적으세요.
chuzhak-file-said-twice = { $line }번째 줄 “{ $text }”: 이 토큰은 { $earlier }번째 줄에서 이미 설정했습니다.

chuzhak-typed-words =
    start: 시작, 시작 칸, 시작 칸 선택, 출발
    move: 이동, 전진, 움직일게, 움직입니다, 움직이겠습니다, 옮길게, 옮깁니다, 옮겨, 달립니다, 달릴게
    redraw: 교체
    egg: 알, 에그, 달걀, 계란
    north: 북쪽, 북
    east: 동쪽, 동
    south: 남쪽, 남
    west: 서쪽, 서
    _: 갑니다, 갈게, 갈께, 갈래, 가겠습니다, 가요, 간다, 가자, 가죠, 갑시다, 가볼게, 가 볼게, 가는 걸로, 놓기, 놓을게
    _: 놓을께, 놓을래, 놓습니다, 놓겠습니다, 놓아, 놔, 놓음, 놓는 걸로, 둘게, 둡니다, 두겠습니다, 둬, 낳을게, 낳습니다
    _: 낳겠습니다, 깔게, 심을게, 설치, 배치, 위치, 말, 하나
