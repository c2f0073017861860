chuzhak-rules-story = 우주선에 무언가가 숨어들었습니다. 승무원 2~4명은 외계인의 알이 퍼져 가는 감염된 격실을 가로질러 탈출정까지 가야 합니다. 빠져나간 사람은 모두 승리합니다. 쓰러진 사람은 외계인이 되어 남은 이들을 방해합니다.
chuzhak-rules-credit = 추자크(Чужак, ‘이방인’)는 Umnye Igry가 출판한 게임입니다. 공개된 규칙에는 차례 진행만 나와 있고 게임판, 카드의 모양, 시작 토큰, 칸의 효과는 나와 있지 않습니다. 저희가 채워 넣은 문단에는 ‘자체 규칙’이라고 표시했습니다.
chuzhak-rules-components = 구성물은 이동 카드 36장, 백신 40개, 구급 토큰 40개, 알 96개, 말 4개, 6면체 주사위 1개입니다.

chuzhak-rules-compartment = 격실
chuzhak-rules-compartment-is-ours = 기본 격실은 저희가 직접 설계한 것으로, 실물 게임의 게임판과 다릅니다. 실물 게임이 있다면 그 게임판을 입력할 수 있습니다. 이 페이지의 끝부분을 참고하세요.
chuzhak-rules-standard = 기본 격실
chuzhak-rules-hatch = H는 입구 해치입니다. 해치와 변이 맞닿은 칸이 시작 칸이며, S로 표시합니다.
chuzhak-rules-finish = F는 출구입니다. 출구와 변이 맞닿은 칸이 탈출 칸이며, E로 표시합니다.
chuzhak-rules-vaccine = V는 백신 칸입니다.
chuzhak-rules-first-aid = 더하기 기호는 구급 칸입니다.
chuzhak-rules-alien = A는 외계인이 도사리고 있는 전투 칸입니다.
chuzhak-rules-floor = 점은 빈 바닥입니다.
chuzhak-rules-coordinates = H와 F에는 말도 알도 들어갈 수 없습니다. 칸은 c2처럼 열과 행으로 나타내며, 위쪽이 북쪽입니다. 게임 중에 말은 자리 번호로, 알은 알파벳 o로 표시합니다.

chuzhak-rules-cards = 이동 카드
chuzhak-rules-shapes = 덱에는 열두 가지 모양이 세 장씩 들어 있습니다. 카드의 이름은 카드를 똑바로 세웠을 때의 이동 순서입니다. U는 위, L은 왼쪽, R은 오른쪽입니다.
chuzhak-rules-rotation = 카드는 네 방향 어디로든 돌릴 수 있지만, 좌우를 뒤집을 수는 없습니다. 이동할 때는 카드의 위쪽이 향할 방향을 지정합니다. 다음은 c2에서 UUR 카드를 북쪽으로 냈을 때와 동쪽으로 냈을 때입니다.

chuzhak-rules-setup = 게임 준비
chuzhak-rules-deal = 각자 카드를 다섯 장씩 받아 자기만 봅니다. 실물 게임에서는 가장 크게 소리친 사람이 먼저 시작합니다. 여기서는 플레이어들의 외침을 섞어 넣은 무작위 추첨으로 시작 플레이어를 정합니다. 그 뒤로는 자리 순서대로 차례가 돌아갑니다.
chuzhak-rules-tokens = 시작할 때 받는 토큰은 격실마다 다릅니다. 기본 격실은 백신 3개와 구급 토큰 2개, 봇과 바로 하는 게임에 쓰이는 ‘복도’ 격실은 2개와 2개, ‘환기구’ 격실은 3개와 1개입니다. 나머지는 공급처에 둡니다.
chuzhak-rules-start = 각자 비어 있는 시작 칸에 자기 말을 놓습니다.
chuzhak-rules-start-ruling = 메일이 오가는 횟수를 줄이기 위해, 말은 자기 첫 차례를 시작할 때 주사위를 굴리기 전에 놓습니다. 모든 말이 놓이기 전에는 시작 칸에 알을 놓을 수 없습니다.

chuzhak-rules-turn = 차례 진행
chuzhak-rules-infection = 1. 감염
chuzhak-rules-infection-roll = 주사위는 자동으로 굴립니다. 4, 5, 6이 나오면 아무 일도 없습니다. 1, 2, 3이 나오면 백신 1개를 버리고, 백신이 없으면 외계인으로 변합니다.
chuzhak-rules-movement = 2. 이동
chuzhak-rules-play = 카드 한 장을 내고, 그 모양을 따라 끝까지 말을 옮깁니다. 게임판을 벗어날 수는 없습니다.
chuzhak-rules-pawns = 다른 말이 있는 칸은 지나갈 수 있지만, 그 칸에 멈출 수는 없습니다.
chuzhak-rules-through-eggs = 알을 지나가면 알의 개수와 상관없이 구급 토큰 1개를 버립니다. 구급 토큰이 없으면 외계인으로 변합니다.
chuzhak-rules-through-eggs-ruling = 멈춘 칸의 알도 지나간 것으로 치며, 탈출 칸에서도 마찬가지입니다. 알은 그대로 남습니다.
chuzhak-rules-escape = 인간인 채로 탈출 칸에 도착하면 탈출에 성공해 게임판을 떠납니다.
chuzhak-rules-escape-ruling = 탈출 칸에 정확히 멈춰야 합니다. 지나가기만 해서는 안 됩니다.
chuzhak-rules-squares-act = 탈출하지 않았다면 멈춘 칸의 효과를 적용합니다. 알이 덮인 칸은 효과가 없습니다. 공급처에 남아 있는 한 V 칸에서는 백신을, + 칸에서는 구급 토큰을 1개 얻습니다. A 칸에서는 전투가 벌어집니다. 주사위를 굴려 1, 2, 3이 나오면 구급 토큰 1개를 버리고, 없으면 외계인으로 변합니다. 사용한 토큰은 게임에서 제거되므로 게임이 끝없이 이어지지는 않습니다.
chuzhak-rules-redraw = 이동하는 대신 언제나 카드 교체를 할 수 있습니다. 두 장을 버리고 두 장을 뽑습니다. 말은 제자리에 머물고, 칸의 효과는 적용하지 않습니다.
chuzhak-rules-draw = 그런 다음 손패가 다섯 장이 되도록 카드를 뽑습니다. 뽑을 때 덱이 비어 있으면 버린 카드를 섞어 새 덱을 만듭니다.
chuzhak-rules-discards = 버린 카드는 누구나 볼 수 있습니다.
chuzhak-rules-reproduction = 3. 번식
chuzhak-rules-egg = 알도 말도 없는 바닥 칸, 백신 칸, 구급 칸 중 한 곳에 알 1개를 놓습니다.
chuzhak-rules-egg-ruling = 누군가 탈출하거나 외계인으로 변한 차례에도 알을 놓습니다. 남은 인간이 없거나, 알이 떨어졌거나, 놓을 칸이 없으면 건너뜁니다.

chuzhak-rules-transformation = 변이
chuzhak-rules-transform = 토큰을 버려야 하는데 없다면 패배하고 외계인이 됩니다. 말은 게임판에서 치웁니다. 그때부터는 차례가 끝날 때마다, 이동한 사람 대신 외계인이 알을 놓습니다.
chuzhak-rules-aliens = 외계인이 여럿이면 가장 오랫동안 알을 놓지 않은 외계인이 놓되, 방금 변한 외계인이 우선합니다. 외계인에게는 자기 차례가 없습니다. 외계인으로 변하거나 탈출한 사람은 손패를 모두 버립니다.
chuzhak-rules-end = 게임 종료
chuzhak-rules-winners = 모두가 탈출하거나 외계인으로 변하면 게임이 끝납니다. 탈출한 사람은 모두 승리하며, 도착한 순서대로 기록됩니다.

chuzhak-rules-typing = 행동 직접 입력
chuzhak-rules-notation = 가능한 행동은 모두 화면에 표시됩니다. 직접 입력하려면 다음과 같이 쓰세요:
chuzhak-rules-move-to = “move to”는 그 칸에 도착하는 카드와 방향이 하나뿐일 때 쓸 수 있습니다. 여럿이면 선택지를 보여 드립니다.
chuzhak-rules-order = 알 놓기를 봇에게 맡기려면 예약 명령 “order eggs on”을 보내세요. 해제하려면 “order eggs off”를 보내세요.

chuzhak-rules-own = 나만의 격실
chuzhak-rules-file = 격실은 짧은 텍스트 파일이며, 테이블을 만들 때 올리거나 붙여 넣습니다. 내용은 게임 로그에 복사됩니다. 기본 격실의 파일은 다음과 같습니다:
chuzhak-rules-file-forms = 격자만 있으면 됩니다. 공백과 좌표는 없어도 되고, 스프레드시트에서 저장한 CSV 파일도 쓸 수 있습니다. 덱이나 토큰을 적지 않으면 기본값을 사용합니다. 직접 만든 카드에는 아래로 가는 이동(D)도 넣을 수 있습니다.
chuzhak-rules-file-limits = 크기는 { $side }×{ $side }칸, 카드는 { $cards }장, 카드 한 장의 이동은 { $steps }칸, 시작 토큰은 종류별 { $tokens }개까지입니다. 게임을 할 수 없는 파일은 받지 않으며, 문제가 있는 줄과 이유를 알려 드립니다.
