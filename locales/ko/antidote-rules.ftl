antidote-rules-story = 연구실에서 무언가가 쏟아졌고, 모두가 그것을 들이마셨습니다. 실험대 위의 화학물질 중 하나가 해독제입니다. 저마다 조금씩 아는 것이 있지만, 아무도 먼저 털어놓으려 하지 않습니다.
antidote-rules-idea = 화학물질마다 X 카드가 한 장씩 있고, 해독제의 X 카드는 상자에 숨겨져 있습니다. 따라서 X 카드를 보았다면 그 화학물질은 해독제가 아닙니다. 게임이 진행될수록 손패가 줄어들고, 마지막에 남은 한 장을 마시게 됩니다. 해독제의 숫자 카드를, 되도록 높은 숫자로 남기세요.
antidote-rules-credit = 해독제(Antidote)는 Dennis Hoyle이 디자인하고 Bellwether Games가 출판한 게임입니다. 이 버전은 비공식이며, 원작의 그림이나 글을 사용하지 않습니다. 재미있었다면 실물 게임을 구매해 주세요.
antidote-rules-marks = ‘자체 규칙’이라고 표시된 문단은 공식 규칙에 없거나 확인할 수 없어 저희가 직접 정한 내용입니다.

antidote-rules-cards = 카드
antidote-rules-formulas = 화학물질은 여덟 가지이며, 각각 알파벳 한 글자로 나타냅니다. 에이전트-U는 7인 게임에서만 사용합니다.
antidote-rules-ranks = 화학물질마다 숫자 카드 여러 장과 X 카드 한 장이 있습니다. R3은 루빅시맙의 숫자 3 카드, RX는 루빅시맙의 X 카드입니다. 다른 사람의 카드를 가져올 때 쓰는 주사기 카드도 있습니다.

antidote-rules-deal = 게임 준비
antidote-rules-deal-box = X 카드 한 장을 무작위로 골라 아무도 보지 못하게 상자에 넣습니다. 이 카드의 화학물질이 해독제입니다.
antidote-rules-deal-x = 나머지 X 카드를 주사기와 섞어 똑같이 나눕니다. 2~3인 게임에서는 세 장씩, 그 밖에는 두 장씩입니다.
antidote-rules-deal-numbers = 숫자 카드를 섞어 똑같이 나눕니다.
antidote-rules-seats = 시작 플레이어는 무작위로 정합니다. 자리 번호는 1번부터이며, 차례도 그 순서로 돌아갑니다. 다음 번호의 자리가 왼쪽 사람, 앞 번호의 자리가 오른쪽 사람입니다.
antidote-column-players = 인원
antidote-column-numbers = 숫자
antidote-column-syringes = 주사기
antidote-column-hand = 손패

antidote-rules-turn = 차례 진행
antidote-rules-turn-text = 버리기, 넘기기, 거래, 주사기의 네 가지 행동 중 하나를 합니다. 어떤 행동을 하든, 끝나고 나면 모두의 손패 장수가 같습니다. 행동은 화면에서 골라도 되고, 여기 나온 표기대로 입력해도 됩니다.

antidote-rules-discard = 버리기
antidote-rules-discard-text = 모두 카드를 한 장씩 골라 봉인하고, 마지막 사람까지 봉인하면 한꺼번에 내려놓습니다. 카드는 각자의 작업 공간 다음 칸에 놓이며, X는 뒷면으로, 나머지는 앞면으로 놓습니다. 뒷면으로 놓인 자기 카드는 언제든 볼 수 있습니다. 다른 사람이 무엇을 버리는지 눈여겨보세요. 속임수가 아니라면, 그 사람이 무엇을 후보에서 제외했는지 알려 주는 단서입니다.
antidote-rules-as-owner = 내가 보는 내 작업 공간
antidote-rules-as-others = 다른 사람에게 보이는 모습

antidote-rules-pass = 넘기기
antidote-rules-pass-text = 왼쪽이나 오른쪽을 정하면, 모두 그쪽 옆 사람에게 넘길 카드를 한 장씩 봉인합니다. 카드는 동시에 이동하며, 준 사람과 받은 사람만 그 카드를 봅니다.
antidote-rules-unseal = 다른 사람이 고르는 동안에는 “unseal”을 보내 봉인을 취소하고 다시 고를 수 있습니다. 선언과 기한은 그대로 유지됩니다.

antidote-rules-trade = 거래
antidote-rules-trade-text = 동의하는 사람과 카드를 한 장씩 교환합니다. 한 사람에게 제안해도 되고, 모두에게 제안해도 됩니다.
antidote-rules-steps = 마주 앉아 있다면 그냥 흥정하면 됩니다. 메일로는 아래 절차가 흥정을 대신합니다.
antidote-column-move = 표기
antidote-column-meaning = 뜻
antidote-rules-step-offer = 2번 자리에 카드 한 장을 뒷면으로 내밉니다.
antidote-rules-step-offer-all = 모두에게 내밉니다.
antidote-rules-step-accept = 상대가 내 요구에 맞는 카드로 수락합니다.
antidote-rules-step-counter = 상대가 다른 조건으로 카드를 내밉니다.
antidote-rules-step-decline = 상대가 거절합니다.
antidote-rules-step-deal = 2번 자리의 응답을 받아들이고, 제안했던 카드를 줍니다.
antidote-rules-step-deal-other = 조건에 맞는 다른 카드를 줍니다.
antidote-rules-step-withdraw = 제안을 철회합니다. 교환 전이면 언제든 가능합니다.
antidote-rules-terms = 제안이나 역제안을 할 때는 줄 카드의 종류를 보장하고, 받을 카드의 종류를 요구할 수 있습니다. 종류는 x(아무 X 카드), number(아무 숫자 카드), syringe(주사기), 화학물질의 알파벳(그 화학물질의 숫자 카드)입니다. 플라세보와 임상 실험은 어느 종류에도 속하지 않습니다. 종류는 서버가 확인하므로 보장은 반드시 지켜집니다. 따옴표 안에 한마디를 덧붙일 수도 있지만, 이것은 말일 뿐이어서 거짓일 수도 있습니다.
antidote-rules-counters = 역제안은 원래 제안의 요구에 맞지 않아도 됩니다. 역제안이 따로 종류를 요구하지 않으면 원래 제안의 보장은 그대로 유효합니다. 한번 한 응답은 무를 수 없습니다. 역제안을 받으면 그 상대에게 새 제안을 할 수도 있으며, 이때 이전 제안은 끝납니다. 새 제안은 한 차례에 두 번까지 할 수 있습니다.
antidote-rules-closing = 한 사람에게만 제안했고 그 사람이 수락하면 즉시 교환합니다. 그 밖에는 제안한 사람이 결정합니다. 응답이 하나라도 오면 거래를 확정할 수 있고, 모두 응답하면 반드시 결정해야 합니다. 모두 거절하거나 제안을 철회하면 이번 차례에는 다른 행동을 합니다.
antidote-rules-trade-seen = 제안한 사람, 조건, 응답은 모두에게 공개됩니다. 카드는 교환할 때 거래하는 두 사람만 봅니다. 조건에 맞는 카드가 없는 사람에게도 응답을 묻습니다. 그냥 건너뛰면 카드가 없다는 사실이 드러나기 때문입니다.

antidote-rules-syringe = 주사기
antidote-rules-syringe-hand = 손패의 주사기를 보여 주고 다른 사람의 카드 한 장을 가져옵니다. 상대의 손패에서 무작위로 한 장을 뽑으면, 주사기는 상대가 받습니다.
antidote-rules-syringe-any = 어떤 카드든 뽑힐 수 있으며, 다른 주사기가 뽑히기도 합니다.
antidote-rules-syringe-workstation = 상대의 작업 공간에서 앞면이든 뒷면이든 한 장을 골라 가져올 수도 있습니다. 이때 주사기는 그 칸에 앞면으로 놓습니다. 작업 공간에 있는 주사기와 임상 실험은 주사기로 가져올 수 없습니다.

antidote-rules-end = 게임 종료
antidote-rules-end-text = 모두의 손패가 한 장만 남으면 손패와 상자를 공개하고, 각자 남은 카드를 마십니다.
antidote-rules-end-cured = 해독제의 숫자 카드: 살아남고, 그 숫자만큼 점수를 얻습니다.
antidote-rules-end-wrong = 다른 숫자 카드: 사망하고, 그 숫자만큼 점수를 잃습니다.
antidote-rules-end-none = X 카드 등 숫자가 없는 카드: 사망하고, 1점을 잃습니다.
antidote-rules-end-example = 상자에 RX가 들어 있다면, 마지막 카드에 따른 결과는 다음과 같습니다.
antidote-rules-fate-cured = 생존, +3
antidote-rules-fate-wrong = 사망, −2
antidote-rules-fate-none = 사망, −1
antidote-rules-winners = 생존자 중 점수가 가장 높은 사람이 승리하며, 동점이면 공동 승리입니다. 생존자가 없으면 승자도 없습니다.
antidote-rules-limit = 게임의 끝을 앞당기는 행동은 버리기뿐이므로, 한 라운드에서 { $turns }턴이 지나면 버리기만 할 수 있습니다. 빠른 게임을 원하면 방장이 이 제한을 낮출 수 있습니다.

antidote-rules-two = 2인 게임
antidote-rules-two-text = 3인 게임처럼 카드를 나눕니다. 세 번째 손패는 3번 자리에 앉은 가상 플레이어의 것이며, 아무도 볼 수 없습니다.
antidote-rules-dummy = 가상 플레이어는 차례가 없고, 버리기와 거래를 하지 않으며, 점수도 계산하지 않습니다. 넘기기에는 항상 참여해, 카드를 받기 전에 무작위로 한 장을 넘깁니다. 손패는 늘 열 장이고, 주사기의 대상이 될 수 있습니다. 2인 게임에서는 확장을 사용할 수 없습니다.

antidote-rules-match = 3라운드 매치
antidote-rules-match-text = 라운드마다 모든 카드를 새로 나눕니다. 점수를 합산해 총점이 가장 높은 사람이 승리합니다. 라운드의 승자가 다음 라운드를 시작합니다. 승자가 여럿이면 그중에서, 생존자가 없으면 전체에서 무작위로 정합니다.

antidote-rules-rebuilt = 3~7인용 확장이며, 단독으로 쓰거나 다른 확장과 함께 쓸 수 있습니다. 2차 자료를 바탕으로 재구성했으므로 이 절의 내용은 모두 자체 규칙입니다.
antidote-rules-placebo-deal = 아래 카드를 숫자 카드와 함께 섞으므로, 각자 손패가 한 장씩 늘어납니다.
antidote-column-placebos = 플라세보
antidote-column-trials = 임상 실험
antidote-column-more = 추가 주사기
antidote-rules-placebo = 플라세보
antidote-rules-placebo-text = 플라세보는 뒷면으로 버리므로 X 카드처럼 보입니다. 누군가 주사기로 작업 공간의 플라세보를 가져가면 모두에게 알립니다. 그러면 그 작업 공간의 주인은 손패 한 장을 자기 작업 공간의 카드 한 장(임상 실험 제외)과 맞바꿀 수 있습니다. 새 카드는 버릴 때와 같은 방식으로 놓지만, 효과는 발동하지 않습니다.
antidote-rules-trial = 임상 실험
antidote-rules-trial-text = 임상 실험은 앞면으로 버립니다. 그 버리기에서 나온 임상 실험이 한 장뿐이고, 모든 작업 공간에 임상 실험이 아닌 카드가 있으면 발동합니다. 버린 사람이 왼쪽, 오른쪽, 자신 중 하나를 고릅니다.
antidote-rules-trial-take = 그에 따라 각자 왼쪽 사람, 오른쪽 사람 또는 자신의 작업 공간에서 한 칸(임상 실험 제외)을 골라 봉인합니다. 고른 카드는 동시에 손으로 가져오고, 그 칸은 비워 둡니다. 게임 종료보다 먼저 처리하므로, 마지막 버리기에서 임상 실험이 발동하면 게임이 계속됩니다.
antidote-rules-badge = 신분증
antidote-rules-badge-text = 각자 서로 다른 화학물질의 신분증을 비밀리에 받으며, 그 점수는 맨 마지막에 계산합니다. 신분증의 화학물질이 해독제라면 사망자 한 명마다 1점을 잃습니다. 해독제가 아니라면 그 화학물질의 숫자 카드를 마신 사람마다 1점을 잃습니다. 두 경우 모두 자신도 포함해 셉니다. 생존자의 점수는 신분증 때문에 0점 아래로 내려가지 않습니다.

antidote-rules-romance-text = 다섯 번째 행동이 추가됩니다. 각자 라운드마다 한 번, 로맨스 카드 여덟 장 중 한 장을 뽑을 수 있습니다. 로맨스 카드는 끝까지 비밀이며, 기본 생존 조건과 점수 계산을 대신합니다.
antidote-rules-romance-words = 로맨스 카드에 다른 지시가 없으면 자신의 마지막 카드를 마십니다. 카드의 ‘값’은 그 카드의 숫자이며, 숫자가 없으면 1입니다. 해독제의 숫자 카드를 마신 사람은 생존 여부와 상관없이 ‘해독된’ 것으로 봅니다.
antidote-rules-romance-drink = 상자를 열기 전에, 로맨스 카드가 있고 작업 공간에 숫자 카드가 있는 사람은 모두 그중 한 칸을 골라 봉인합니다. 클로디어스의 선택만 유효하지만, 정체가 드러나지 않도록 모두에게 묻습니다.

antidote-rules-orders = 메일로 더 빠르게 진행하기
antidote-rules-orders-text = 대부분의 차례에는 모두가 카드를 내야 합니다. 그러니 행동할 때마다 계획을 함께 남기세요. 어떤 카드를 내놓을지, 어떤 제안을 수락할지, 내 제안을 먼저 수락한 사람과 거래할지를 정해 두면 다음 내 차례까지 대신 응답하므로 아무도 기다리지 않습니다. 계획은 비공개이며, 언제든 바꾸거나 멈출 수 있습니다.
