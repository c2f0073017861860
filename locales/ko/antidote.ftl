antidote-title = 해독제
antidote-blurb = 중독된 화학자 2~7명이 벌이는 추리와 협상의 카드 게임입니다. 해독제를 알아내 마지막까지 손에 남기세요.
antidote-primer-goal = 화학물질 중 하나가 해독제입니다. 게임이 끝나면 손에 남은 마지막 카드를 마십니다. 해독제의 숫자 카드라면 살아남고, 숫자가 가장 높은 사람이 승리합니다.
antidote-primer-clues = 해독제의 X 카드는 상자에 숨겨져 있습니다. 따라서 X 카드를 보았다면 그 화학물질은 해독제가 아닙니다. 확인한 X 카드는 연구 노트에 자동으로 기록됩니다.
antidote-primer-turns = 넘기기, 거래, 주사기로 더 많은 카드를 확인하세요. 버리기를 할 때마다 모두의 손패가 한 장씩 줄어 끝이 가까워집니다.

antidote-formula-n = 세럼-N
antidote-formula-o = 오슬러 오일
antidote-formula-r = 루빅시맙
antidote-formula-c = C9-토닉
antidote-formula-b = 부사이드
antidote-formula-w = W²로즈
antidote-formula-m = MX-바일
antidote-formula-u = 에이전트-U
antidote-formula-label = { $name }({ $letter })
antidote-card-label = { $code } { $name }
antidote-syringe-name = 주사기
antidote-placebo-name = 플라세보
antidote-trial-name = 임상 실험
antidote-slot-empty = 빈칸
antidote-slot-hidden = 뒷면
antidote-slot-face-down = { $position }, 뒷면
antidote-ruled-out = 제외됨
antidote-is-ruled-out = { $card }(제외됨)

# 여기부터 antidote-a-number-of까지는 다른 문장에서 “카드” 앞에 놓이므로, 받침에 따라 조사를 고를 필요가 없습니다.
antidote-a-card = 비공개
antidote-a-face-down-card = 뒷면
antidote-a-syringe = 주사기
antidote-a-placebo = 플라세보
antidote-a-trial = 임상 실험
antidote-an-x = X
antidote-a-number = 숫자
antidote-a-number-of = { $formula } 숫자
antidote-nothing = 없음
antidote-dummy = 가상 플레이어

antidote-role-in-full = { $role }. { $effect }
antidote-romeo = 로미오
antidote-romeo-effect = 나와 왼쪽 사람이 모두 해독되어야 살아남으며, 두 카드의 값을 더한 만큼 점수를 얻습니다. 그러지 못하면 내 카드의 값만큼 잃습니다.
antidote-juliet = 줄리엣
antidote-juliet-effect = 나와 오른쪽 사람이 모두 해독되어야 살아남으며, 두 카드의 값을 더한 만큼 점수를 얻습니다. 그러지 못하면 내 카드의 값만큼 잃습니다.
antidote-hermia = 허미아
antidote-hermia-effect = 왼쪽 사람의 마지막 카드를 마십니다. 해독되면 그 값의 2배만큼 점수를 얻고, 아니면 그 값만큼 잃습니다.
antidote-lysander = 라이샌더
antidote-lysander-effect = 오른쪽 사람의 마지막 카드를 마십니다. 해독되면 그 값의 2배만큼 점수를 얻고, 아니면 그 값만큼 잃습니다.
antidote-antonio = 안토니오
antidote-antonio-effect = 해독되면 내 카드의 값만큼 점수를 얻고, 해독된 다른 사람마다 1점을 더 얻습니다. 아니면 내 카드의 값만큼 잃고, 해독되지 못한 다른 사람마다 1점을 더 잃습니다.
antidote-iago = 이아고
antidote-iago-effect = 해독되면 내 카드의 값만큼 점수를 얻고, 해독되지 못한 다른 사람마다 1점을 더 얻습니다. 아니면 내 카드의 값만큼 잃고, 해독된 다른 사람마다 1점을 더 잃습니다.
antidote-othello = 오셀로
antidote-othello-effect = 나와 함께 다른 사람이 한 명 이상 해독되어야 살아남습니다. 내 카드의 값만큼 점수를 얻고, 해독된 다른 사람이 딱 한 명이면 플레이어 수만큼 더 얻습니다. 살아남지 못하면 내 카드의 값만큼 잃습니다.
antidote-claudius = 클로디어스
antidote-claudius-effect = 내 작업 공간의 숫자 카드 한 장을 마십니다. 해독되면 그 값만큼 점수를 얻고, 내 마지막 손패와 같은 화학물질의 숫자 카드를 마신 다른 사람마다 1점을 더 얻습니다. 아니면 그 값만큼 잃고, 마실 카드가 없으면 1점을 잃습니다.

antidote-option-placebo = 플라세보 효과
antidote-option-placebo-help = 가짜 X 카드, 버린 카드를 되찾는 임상 실험, 비밀 신분증이 추가되는 확장입니다. 3~7인용.
antidote-option-romance = 연구실 로맨스
antidote-option-romance-help = 생존 조건과 점수 계산이 달라지는 비밀 역할을 뽑을 수 있는 확장입니다. 3~7인용.
antidote-option-rounds = 라운드 수
antidote-option-rounds-help = 한 라운드만 하거나, 세 라운드의 점수를 합산하는 매치로 진행합니다.
antidote-option-turns = 턴 제한
antidote-option-turns-help = 한 라운드에서 이만큼 턴이 지나면 버리기만 할 수 있습니다. 빠른 게임은 12턴입니다.
antidote-preview-two-up = 2~7인용입니다. 둘이서 할 때는 가상 플레이어가 함께합니다.
antidote-preview-three-up = 3~7인용입니다.
antidote-preview-placebo = 플라세보 효과 확장: 플라세보, 임상 실험, 신분증이 추가됩니다.
antidote-preview-romance = 연구실 로맨스 확장: 각자 비밀 역할을 뽑을 수 있습니다.
antidote-preview-match = 3라운드 매치입니다. 총점이 가장 높은 사람이 승리합니다.
antidote-preview-turns = 한 라운드에서 { $turns }턴이 지나면 버리기만 할 수 있습니다.

antidote-ask-turn = 내 차례
antidote-ask-turn-text = 행동을 하나 선택하세요.
antidote-ask-again = 다른 행동 선택
antidote-ask-turn-last = 행동을 하나 선택하세요. 손패가 두 장이므로, 지금 버리기를 하면 남는 한 장을 마시게 됩니다.
antidote-ask-turn-limit = 턴 제한에 도달해 이제 버리기만 할 수 있습니다.
antidote-ask-turn-declined = 거래를 원하는 사람이 없습니다. 아직 내 차례이니 다른 행동을 선택하세요.
antidote-ask-turn-withdrawn = 제안을 철회했습니다. 다른 행동을 선택하세요.
antidote-ask-discard = { $who ->
        [you] 버리기를 선언했습니다.
       *[other] { $name } 님이 버리기를 선언했습니다.
    } 작업 공간에 내려놓을 카드를 고르세요.
antidote-ask-discard-last = { $who ->
        [you] 버리기를 선언했습니다.
       *[other] { $name } 님이 버리기를 선언했습니다.
    } 손패가 두 장입니다. 마실 카드는 남기고, 버릴 카드를 고르세요.
antidote-ask-pass = { $who ->
        [you] 넘기기를 선언했습니다.
       *[other] { $name } 님이 넘기기를 선언했습니다.
    } { $side ->
        [left] 왼쪽의 { $to } 님에게 넘길 카드를 고르세요.
       *[right] 오른쪽의 { $to } 님에게 넘길 카드를 고르세요.
    }
antidote-ask-sealed = 선택 봉인 완료
antidote-ask-sealed-card = { $card } 카드를 봉인했습니다. 다른 사람이 고르는 동안에는 취소할 수 있습니다.
antidote-ask-sealed-position = { $position }번 칸을 골라 봉인했습니다. 다른 사람이 고르는 동안에는 취소할 수 있습니다.
antidote-ask-answer = { $name } 님의 거래 제안
antidote-ask-answer-kind = { $name } 님의 { $kind } 카드 제안
antidote-ask-answer-text = { $name } 님이 카드 한 장을 뒷면으로 내밀며 교환을 제안합니다.
antidote-ask-nothing-fits = 조건에 맞는 카드가 없어 역제안이나 거절만 할 수 있습니다.
antidote-ask-listen = 응답을 기다리는 중
antidote-ask-listen-text = 응답을 기다려도 되고, 제안을 철회하고 다른 행동을 해도 됩니다.
antidote-ask-settle = 거래 상대 선택
antidote-ask-settle-early = 지금 거래를 확정해도 되고, 다른 응답을 기다려도 됩니다.
antidote-ask-settle-text = 모두 응답했습니다. 거래를 확정하거나, 철회하고 다른 행동을 하세요.
antidote-ask-no-deal = 제안을 바꾸거나 철회하세요
antidote-ask-no-deal-yet = 조건에 맞는 카드가 없어 아직은 거래할 수 없습니다. 다른 응답을 기다려도 됩니다.
antidote-ask-no-deal-text = 모두 응답했지만, 조건에 맞는 카드가 없어 거래할 수 없습니다.
antidote-ask-swap = 카드를 맞바꾸거나 그대로 두세요
antidote-ask-swap-text = { $name } 님이 내 작업 공간에서 플라세보를 가져갔습니다. 이제 손패 한 장을 내 작업 공간의 카드 한 장과 맞바꿀 수 있습니다.
antidote-ask-direct = 임상 실험 방향 선택
antidote-ask-direct-text = 곧 모두가 작업 공간에서 카드를 한 장씩 가져옵니다. 누구의 작업 공간에서 가져올지 정하세요.
antidote-ask-take = 임상 실험 카드 선택
antidote-ask-take-own = 임상 실험 중입니다. 내 작업 공간에서 되찾을 카드를 고르세요.
antidote-ask-take-from = 임상 실험 중입니다. { $owner } 님의 작업 공간에서 가져올 카드를 고르세요.
antidote-ask-drink = 상자를 열기 전 카드 지정
antidote-ask-drink-text = 내 작업 공간의 숫자 카드를 한 장 고르세요. 실제로 마시는 사람은 클로디어스뿐이지만, 정체가 드러나지 않도록 로맨스 카드를 가진 모두에게 묻습니다.

antidote-not-dealt = 아직 카드를 나누지 않았습니다.
antidote-all-hands = 모두의 손패
antidote-box = 상자 속
antidote-dummy-label = 가상 플레이어 (3번 자리)
antidote-dummy-sits = 3번 자리에는 카드 열 장을 든 가상 플레이어가 있습니다. 넘기기에 참여하며, 주사기의 대상이 될 수 있습니다.
antidote-workstations = 작업 공간
antidote-workstation-empty = 아직 버린 카드가 없습니다.
antidote-face-down-hint = 뒷면으로 놓인 카드는 항상 X입니다.
antidote-face-down-hint-placebo = 뒷면으로 놓인 카드는 X 또는 플라세보입니다.
antidote-offer-heading = 거래 제안
antidote-accepted-by = 수락: { $names }
antidote-declined-by = 거절: { $names }
antidote-counters = { $count }명이 역제안했습니다. 조건은 아래에 있습니다.
antidote-unanswered-by = 응답 대기: { $names }
antidote-counter-unmet = { $sentence } 조건에 맞는 카드가 내게 없습니다.
antidote-terms-promise = 보장: { $kind } 카드.
antidote-terms-want = 요구: { $kind } 카드.
antidote-terms-note = 한마디: “{ $note }”
antidote-now-turn = { $who ->
        [you] 내 차례입니다.
       *[other] { $name } 님의 차례입니다.
    }
antidote-now-discard = { $who ->
        [you] 내 차례이며, 버리기를 선언했습니다.
       *[other] { $name } 님의 차례이며, 버리기를 선언했습니다.
    }
antidote-now-pass = { $who ->
        [you] 내 차례이며,
       *[other] { $name } 님의 차례이며,
    } { $side ->
        [left] 왼쪽으로
       *[right] 오른쪽으로
    } 넘기기를 선언했습니다.
antidote-now-placebo = { $who ->
        [you] 플라세보를 빼앗겨 카드를 맞바꿀 수 있습니다.
       *[other] { $name } 님이 플라세보를 빼앗겨 카드를 맞바꿀 수 있습니다.
    }
antidote-now-trial = 임상 실험 중입니다.
antidote-now-drink = 곧 상자가 열립니다.
antidote-cards-left = { $cards ->
        [1] 모두 마지막 한 장만 남았습니다.
       *[other] 지금은 { $turn }번째 턴이고, 손패는 각자 { $cards }장입니다. 한 장이 남으면 상자를 엽니다.
    }
antidote-round-of = 전체 { $rounds }라운드 중 { $round }라운드입니다.
antidote-turns-left = { $turns ->
        [0] 턴 제한에 도달해 버리기만 할 수 있습니다.
       *[other] 앞으로 { $turns }턴이 지나면 버리기만 할 수 있습니다.
    }
antidote-badge-is = { $who ->
        [you] 내 신분증은 { $formula }입니다.
       *[other] { $name } 님의 신분증은 { $formula }입니다.
    }
antidote-badge-effect = 신분증의 화학물질이 해독제라면 사망자 한 명마다 1점을 잃습니다. 해독제가 아니라면 그 화학물질의 숫자 카드를 마신 사람마다 1점을 잃습니다.
antidote-role-is = { $who ->
        [you] 내 로맨스 카드: { $role }
       *[other] { $name } 님의 로맨스 카드: { $role }
    }
antidote-role-hidden = { $name } 님은 로맨스 카드를 가지고 있습니다.

antidote-notebook = 내 연구 노트
antidote-known = 해독제 후보: { $formulas }.
antidote-known-certain = 해독제는 { $formula }입니다.
antidote-known-role = 내 역할: { $role }.
antidote-known-badge = 내 신분증: { $formula }.
antidote-notebook-certain = 다른 X 카드를 모두 보았으므로, 해독제는 { $formula }입니다.
antidote-notebook-suspects = 해독제 후보가 { $count }가지 남았습니다:
antidote-notebook-held = { $count ->
        [0] 손에 없음
       *[other] 손에 { $count }장
    }
antidote-notebook-nothing = 아직 X 카드를 보지 못해 제외된 화학물질이 없습니다.
antidote-notebook-ruled-out = 후보에서 제외
antidote-seen-dealt = { $formula }: 처음에 { $card } 카드를 받았습니다.
antidote-seen-passed = { $formula }: { $turn }턴에 { $name } 님이 { $card } 카드를 넘겨주었습니다.
antidote-seen-traded = { $formula }: { $turn }턴에 { $name } 님과 거래해 { $card } 카드를 받았습니다.
antidote-seen-syringed = { $formula }: { $turn }턴에 { $name } 님의 손패에서 { $card } 카드를 뽑았습니다.
antidote-seen-workstation = { $formula }: { $turn }턴에 { $name } 님의 작업 공간에서 { $card } 카드를 가져왔습니다.
antidote-notebook-proofs = 다른 사람의 거래로 확인된 사실
antidote-notebook-proof = { $turn }턴: { $from } 님이 { $to } 님에게 { $kind } 카드를 주었습니다.
antidote-notebook-proofs-hint = 거래 조건은 반드시 지켜지므로 모두 사실입니다. 누가 단서를 얻었고 어떤 화학물질을 원하는지 알 수 있지만, 이것으로 후보가 줄지는 않습니다.

antidote-box-heading = 상자 공개
antidote-round-heading = { $round }라운드
antidote-match-heading = 매치 결과
antidote-revealed = 해독제는 { $formula }입니다.
antidote-round-over = { $round }라운드가 끝났습니다.
antidote-winners = { $count ->
        [0] 생존자가 없어 승자도 없습니다.
        [1] { $names } 님의 승리입니다.
       *[other] { $names } 님의 공동 승리입니다.
    }
antidote-round-winners = { $count ->
        [0] 생존자가 없어 이번 라운드는 승자가 없습니다.
        [1] 이번 라운드는 { $names } 님의 승리입니다.
       *[other] 이번 라운드는 { $names } 님의 공동 승리입니다.
    }
antidote-match-winners = { $count ->
        [1] 매치의 승자는 { $names } 님입니다.
       *[other] 매치의 공동 승자는 { $names } 님입니다.
    }
antidote-drinks = { $who ->
        [you] 내가 마신 카드: { $card }.
       *[other] { $name } 님이 마신 카드: { $card }.
    }
antidote-lives = { $who ->
        [you] 나는 살아남았고, 점수는 { $score }점입니다.
       *[other] { $name } 님은 살아남았고, 점수는 { $score }점입니다.
    }
antidote-dies = { $who ->
        [you] 나는 사망했고, 점수는 { $score }점입니다.
       *[other] { $name } 님은 사망했고, 점수는 { $score }점입니다.
    }
antidote-tag-last-card = 마지막 카드
antidote-tag-drunk = 마신 카드
antidote-tag-badge = 신분증
antidote-line-role = 로맨스 카드: { $role }.
antidote-line-role-neighbour = 로맨스 카드: { $role }. { $neighbour } 님의 마지막 카드를 마십니다.
antidote-line-role-workstation = 로맨스 카드: { $role }. 자기 작업 공간의 카드를 마십니다.
antidote-line-cured = { $points }점: 해독제인 { $card } 카드를 마셨습니다.
antidote-line-not-cured = { $points }점: 해독 효과가 없는 { $card } 카드를 마셨습니다.
antidote-line-nothing = { $points }점: 마실 카드가 없습니다.
antidote-line-lover-cured = { $points }점: 함께 해독된 { $subject } 님의 카드 값입니다.
antidote-line-lover-lost = { $points }점: 해독제인 { $card } 카드를 마셨지만, { $subject } 님이 해독되지 못했습니다.
antidote-line-doubled = { $points }점: 옆 사람의 카드로 해독되면 값이 2배가 됩니다.
antidote-line-others-cured = { $count ->
        [0] 해독된 다른 사람이 없어 점수 변동이 없습니다.
       *[other] { $points }점: 다른 사람 { $count }명이 해독되었습니다.
    }
antidote-line-others-not-cured = { $count ->
        [0] 다른 사람이 모두 해독되어 점수 변동이 없습니다.
       *[other] { $points }점: 다른 사람 { $count }명이 해독되지 못했습니다.
    }
antidote-line-one-other = { $points }점: 해독된 다른 사람이 딱 한 명이어서 플레이어 수만큼 얻습니다.
antidote-line-no-other = { $points }점: 해독제인 { $card } 카드를 마셨지만, 함께 해독된 사람이 없습니다.
antidote-line-others-drank = { $count ->
        [0] 마지막 손패와 같은 { $subject } 숫자 카드를 마신 다른 사람이 없어 점수 변동이 없습니다.
       *[other] { $points }점: 다른 사람 { $count }명이 마지막 손패와 같은 { $subject } 숫자 카드를 마셨습니다.
    }
antidote-line-badge-antidote = { $count ->
        [0] 신분증 감점 없음: 해독제의 신분증이지만 사망자가 없습니다.
       *[other] 신분증 { $points }점: 해독제의 신분증인데 { $count }명이 사망했습니다.
    }
antidote-line-badge-drunk = { $count ->
        [0] 신분증 감점 없음: { $subject } 숫자 카드를 마신 사람이 없습니다.
       *[other] 신분증 { $points }점: { $count }명이 { $subject } 숫자 카드를 마셨습니다.
    }
antidote-line-badge-spares = { $points }점: 생존자의 점수는 신분증 때문에 0점 아래로 내려가지 않습니다.
antidote-column-player = 플레이어
antidote-column-rounds = 라운드별
antidote-column-total = 총점

antidote-picture-clues = 누가 언제 무엇을 제외했나
antidote-picture-clues-hint = 각 플레이어가 본 X 카드를 처음 본 순서대로 보여 줍니다.
antidote-picture-left = { $count ->
        [1] { $name }: 해독제를 알아냄
       *[other] { $name }: 후보 { $count }가지 남음
    }
antidote-picture-no-clues = X 카드를 한 장도 보지 못했습니다.
antidote-picture-when = { $turn ->
        [0] 시작
       *[other] { $turn }턴
    }
antidote-picture-journey = { $card } 카드의 이동 경로
antidote-column-when = 언제
antidote-column-how = 어떻게
antidote-column-where = 어디로
antidote-way-deal = 분배
antidote-way-discard = 버리기
antidote-way-pass = 넘기기
antidote-way-trade = 거래
antidote-way-syringe = 주사기
antidote-way-swap = 맞바꾸기
antidote-way-trial = 임상 실험
antidote-place-hand = { $name } 님의 손패
antidote-place-workstation = { $name } 님의 작업 공간
antidote-place-dummy = 가상 플레이어의 손패
