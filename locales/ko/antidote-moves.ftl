antidote-call-discard = 버리기 선언
antidote-call-discard-help = 모두 자기 작업 공간에 카드를 한 장씩 내려놓습니다. X는 뒷면으로, 숫자는 앞면으로 놓습니다. 손패가 줄어 끝이 가까워집니다.
antidote-call-discard-go = 버리기 선언
antidote-discard = 카드 버리기
antidote-discard-help = 모두가 고를 때까지 봉인됩니다. 그 뒤 X는 뒷면으로, 숫자는 모두가 보도록 앞면으로 놓입니다.
antidote-call-pass = 넘기기 선언
antidote-call-pass-help = 모두 옆 사람에게 카드를 한 장 넘기고, 반대쪽에서 한 장을 받습니다. 새로운 X를 보게 될지도 모릅니다.
antidote-call-pass-go = 넘기기 선언
antidote-pass = 카드 넘기기
antidote-pass-help = 모두가 고를 때까지 봉인됩니다. 이 카드는 나와 받는 사람만 봅니다.
antidote-seal-go = 선택 봉인
antidote-unseal = 선택 바꾸기
antidote-unseal-help = 취소하면 원래 기한 안에 다시 골라야 합니다.
antidote-unseal-go = 봉인 취소
antidote-offer = 거래 제안
antidote-offer-help = 카드를 뒷면으로 한 장씩 교환합니다. 보장과 요구는 모두 반드시 지켜집니다. X끼리 교환하면 두 사람 다 단서를 얻습니다.
antidote-offer-go = 제안하기
antidote-offer-again = 새 제안
antidote-offer-again-help = 역제안에 새 조건으로 답합니다. 지금의 제안은 끝나며, 한 차례에 두 번까지 할 수 있습니다.
antidote-accept = 수락
antidote-accept-help = 요구에 맞는 카드를 내미세요. 나에게만 온 제안이라면 즉시 교환합니다.
antidote-accept-go = 이 카드로 수락
antidote-counter = 역제안
antidote-counter-help = 원하는 조건으로 카드를 내미세요. 결정은 처음 제안한 사람이 하며, 역제안은 무를 수 없습니다.
antidote-counter-go = 역제안하기
antidote-decline = 거절
antidote-decline-help = 내 카드를 그대로 둡니다.
antidote-decline-go = 제안 거절
antidote-deal = 거래 확정
antidote-deal-help = 응답한 사람과 카드를 교환합니다. 조건에 맞으면 어떤 카드를 주어도 됩니다.
antidote-deal-go = 카드 교환
antidote-withdraw = 철회
antidote-withdraw-help = 제안을 거둡니다. 그 뒤에는 거래가 아닌 행동을 해야 합니다.
antidote-withdraw-go = 제안 철회
antidote-syringe = 주사기 사용
antidote-syringe-help = 상대의 손패에서 무작위로 한 장을 뽑거나, 상대의 작업 공간에서 원하는 한 장을 가져옵니다. 그 카드가 있던 곳에는 주사기가 남습니다.
antidote-syringe-go = 주사기 사용
antidote-romance = 로맨스 찾기
antidote-romance-help = 마시는 카드, 생존 조건, 점수 계산을 바꾸는 비밀 역할을 뽑습니다. 득이 될 수도 해가 될 수도 있으며, 무를 수 없습니다.
antidote-romance-go = 로맨스 카드 뽑기
antidote-swap = 카드 맞바꾸기
antidote-swap-help = 내 작업 공간에서 한 장을 가져오고, 그 칸에 손패 한 장을 놓습니다.
antidote-swap-go = 맞바꾸기
antidote-keep = 손패 유지
antidote-keep-help = 아무것도 바꾸지 않습니다.
antidote-keep-go = 그대로 두기
antidote-trial = 임상 실험 방향
antidote-trial-help = 고른 방향은 각자의 자리를 기준으로 모두에게 적용됩니다.
antidote-trial-go = 임상 실험 시작
antidote-take = 카드 가져오기
antidote-take-help = 모두가 고르고 나면 손패에 들어옵니다.
antidote-drink = 카드 지정
antidote-drink-help = 내가 클로디어스일 때만 유효합니다.
antidote-button-discard = 버리기
antidote-button-pass-left = 왼쪽에 넘기기
antidote-button-pass-right = 오른쪽에 넘기기
antidote-button-offer = 거래 제안…
antidote-button-offer-again = 새 제안…
antidote-button-syringe = 주사기…
antidote-button-romance = 로맨스…
antidote-button-counter = 역제안…
antidote-button-deal = 거래 확정
antidote-neighbours = 왼쪽: { $left }. 오른쪽: { $right }.
antidote-field-partner = 거래 상대
antidote-pick-partner = { $name }: { $got } 카드를 줌
antidote-pick-partner-for = { $name }: { $kind } 카드를 받고 { $got } 카드를 줌

antidote-field-card = 낼 카드
antidote-field-promise = 낼 카드와 보장할 종류
antidote-field-side = 방향
antidote-field-to = 상대
antidote-field-wanting = 요구할 종류
antidote-field-note = 한마디 (선택 사항, 모두에게 공개되며 기록에 영구히 남습니다)
antidote-field-target = 가져올 카드
antidote-field-deal = 거래 내용
antidote-field-deal-card = { $got } 카드를 받고 { $name } 님에게 줄 카드
antidote-field-position = 작업 공간의 카드
antidote-field-reach = 모두가 카드를 가져올 곳
antidote-pick-promise = { $card }, { $kind } 카드임을 보장
antidote-pick-side = { $side ->
        [left] 왼쪽
       *[right] 오른쪽
    }, { $to } 님에게
antidote-pick-all = 모두
antidote-pick-any = 아무 카드
antidote-pick-hand = { $name } 님의 손패: 무작위 한 장
antidote-pick-workstation = { $name } 님의 { $position }번 칸: { $card }
antidote-pick-slot = { $position }번 칸: { $card }
antidote-pick-deal = { $name } 님에게 { $card } 카드를 주고 { $got } 카드 받기
antidote-pick-reach = { $reach ->
        [left] 왼쪽 사람의 작업 공간 (나는 { $owner } 님에게서)
        [right] 오른쪽 사람의 작업 공간 (나는 { $owner } 님에게서)
       *[own] 자기 작업 공간
    }

antidote-do-call-discard = 버리기를 선언하고 { $card } 카드를 버립니다.
antidote-do-discard = { $card } 카드를 버립니다.
antidote-do-call-pass = { $side ->
        [left] 왼쪽으로
       *[right] 오른쪽으로
    } 넘기기를 선언하고 { $to } 님에게 { $card } 카드를 넘깁니다.
antidote-do-pass = { $to } 님에게 { $card } 카드를 넘깁니다.
antidote-do-unseal = 봉인한 선택을 취소하고 다시 고릅니다.
antidote-do-offer = { $name } 님에게 { $card } 카드를 뒷면으로 제안합니다.
antidote-do-offer-all = 모두에게 { $card } 카드를 뒷면으로 제안합니다.
antidote-do-accept = { $card } 카드로 수락합니다. { $name } 님이 나와 거래하면 { $got } 카드를 받습니다.
antidote-do-trade = { $name } 님에게 { $card } 카드를 주고 { $got } 카드를 받습니다.
antidote-do-counter = { $card } 카드로 역제안합니다. 결정은 { $name } 님이 합니다.
antidote-do-decline = { $name } 님의 제안을 거절합니다.
antidote-do-withdraw = 제안을 철회하고 다른 행동을 합니다.
antidote-do-syringe = 주사기로 { $name } 님의 손패에서 무작위로 한 장을 뽑습니다.
antidote-do-extract = 주사기로 { $name } 님의 작업 공간 { $position }번 칸에서 { $card } 카드를 가져옵니다.
antidote-do-swap = 내 작업 공간 { $position }번 칸에서 { $taken } 카드를 가져오고, 그 칸에 { $laid } 카드를 놓습니다.
antidote-do-keep = 손패를 그대로 둡니다.
antidote-do-trial = { $reach ->
        [left] 모두 왼쪽 사람에게서 가져옵니다. 나는 { $owner } 님에게서 가져옵니다.
        [right] 모두 오른쪽 사람에게서 가져옵니다. 나는 { $owner } 님에게서 가져옵니다.
       *[own] 모두 자기 작업 공간에서 가져옵니다.
    }
antidote-do-take = { $position }번 칸에서 { $card } 카드를 가져옵니다.
antidote-do-romance = 로맨스 카드를 뽑습니다. 뽑은 카드는 무를 수 없습니다.
antidote-do-drink = { $card } 카드를 지정합니다. 내가 클로디어스라면 이 카드를 마십니다.

antidote-order-give = 내놓을 카드
antidote-order-give-help = 다른 사람이 버리기나 넘기기를 선언하면, 이 가운데 손에 남아 있는 첫 번째 카드를 자동으로 봉인합니다. 카드가 떨어지거나 라운드의 마지막 버리기이면 직접 묻습니다.
antidote-order-keep = 남길 카드
antidote-order-keep-help = 이 카드들은 후보에서 제외되어도 자동으로 내놓지 않습니다. 기한이 지나 봇이 고를 때도 가장 나중에 내놓습니다.
antidote-order-accept = 다른 사람의 제안에 응답
antidote-order-accept-help = 이 종류를 보장하는 제안을 수락하고, 내놓을 카드 가운데 조건에 맞는 첫 번째 카드를 냅니다. 다른 화학물질을 보장하는 제안은 직접 묻습니다. 그 밖의 제안과 특정 화학물질을 요구하는 제안은 거절합니다.
antidote-order-decline = 모든 제안 거절
antidote-order-decline-help = 나에게 오는 거래 제안을 메일 없이 즉시 거절합니다.
antidote-order-deal = 내 제안 마무리
antidote-order-deal-help = 누군가 내 제안을 수락하면 바로 거래합니다. 역제안만 있으면 직접 고르게 됩니다.
antidote-order-finish = 끝까지 자동 진행
antidote-order-finish-help = 마실 카드를 정했을 때만 쓰세요. 그 카드는 남기고, 모든 제안을 거절하며, 내 차례에는 버리기를 선언합니다. 주사기가 내 손에서 카드를 뽑으면 다시 직접 하게 됩니다.
antidote-order-go = 명령 예약
antidote-order-revoke = 명령 해제
antidote-order-revoke-help = 다른 예약 명령은 그대로 유지됩니다.
antidote-order-revoke-go = 해제
antidote-order-clear = 모든 명령 해제
antidote-order-clear-help = 다시 모든 선택을 직접 하게 됩니다.
antidote-order-clear-go = 모두 해제
antidote-field-first = 첫 번째 카드
antidote-field-second = 두 번째 카드
antidote-field-third = 세 번째 카드
antidote-field-times = 적용 횟수
antidote-field-order = 명령
antidote-pick-none = 없음
antidote-a-spare = 후보에서 제외된 카드
antidote-either = { $some } 또는 { $last }
antidote-accept-kinds = { $kinds } 카드를 주는 제안 수락
antidote-accept-any = 어떤 제안이든 수락
antidote-plan = 다음 내 차례까지 대신 진행:
antidote-plan-help = 계획을 세우면 다른 사람이 덜 기다리고, 메일도 훨씬 줄어듭니다.
antidote-plan-give = 제외된 카드부터, 그다음:
antidote-plan-ask-offers = 제안이 오면 나에게 묻기
antidote-plan-decline = 제안 거절
antidote-plan-deal = 내 제안을 먼저 수락한 사람과 거래
antidote-plan-deal-or-discard = 먼저 수락한 사람과 거래, 없으면 버리기
antidote-plan-ask-deal = 누구와 거래할지 나에게 묻기
antidote-plan-play-on = 다음 내 차례에 부르기
antidote-plan-finish = { $card } 카드를 남기고 끝까지 대신 진행
antidote-orders-give = 앞으로 { $times }번, 다른 사람이 버리기나 넘기기를 선언하면 다음 중 손에 있는 첫 번째 카드를 내놓습니다: { $cards }.
antidote-orders-last-discard = 마지막 버리기는 직접 합니다.
antidote-orders-nothing-to-give = 내놓아도 되는 카드가 손에 있다고 확신할 수 없어, 카드가 필요하면 직접 묻습니다.
antidote-orders-keep = { $cards } 카드는 되도록 끝까지 남깁니다.
antidote-orders-round = { $round }라운드에만 적용됩니다.
antidote-orders-decline = 모든 제안을 거절합니다.
antidote-orders-decline-most = 제안은 거절하되, 특정 화학물질을 보장하는 제안은 직접 묻습니다.
antidote-orders-accept = { $offers }. 특정 화학물질을 요구하거나 내놓을 카드가 조건에 맞지 않으면 거절합니다. 다른 화학물질을 보장하는 제안은 직접 묻고, 나머지는 거절합니다.
antidote-orders-deal = 내 제안을 먼저 수락한 사람과 거래합니다.
antidote-orders-deal-or-discard = 내 제안을 먼저 수락한 사람과 거래하고, 모두 거절하면 버리기를 선언합니다.
antidote-orders-finish = { $card } 카드를 마시도록 남기고, 모든 제안을 거절하며, 내 차례에는 버리기를 선언합니다. 주사기가 내 손에서 카드를 뽑으면 끝납니다.
antidote-orders-until = 이 계획은 다음 내 차례에 끝납니다.
antidote-result-declined = { $name } 님의 제안을 거절했습니다.
antidote-result-called = 내 차례에 버리기를 선언하고 { $card } 카드를 냈습니다.
antidote-result-discarded = { $name } 님의 선언에 { $card } 카드를 버렸습니다.
antidote-result-sealed = { $name } 님의 선언에 { $card } 카드를 봉인해 두었습니다.
antidote-result-accepted = { $name } 님의 제안을 { $card } 카드로 수락해 두었습니다.
antidote-result-no-deal = { $name } 님의 제안을 수락했지만 나와는 거래하지 않았습니다.
antidote-result-passed = { $to } 님에게 { $gave } 카드를 넘기고, { $from } 님에게서 { $got } 카드를 받았습니다.
antidote-result-traded = { $to } 님에게 { $gave } 카드를 주고 { $got } 카드를 받았습니다.
antidote-result-learned = { $sentence } 이로써 후보에서 제외: { $formula }.
antidote-summary-gave = 내 계획이 내놓은 카드: { $cards }.
antidote-summary-got = 받은 카드: { $cards }.
antidote-summary-learned = 후보에서 제외: { $formulas }.
antidote-summary-declined = 내 계획이 제안을 { $count }번 거절했습니다.
antidote-summary-offered = 내 계획이 { $card } 카드로 제안을 수락했습니다.
antidote-recap-lost-deal = { $name } 님이 { $other } 님과 거래해, 내 카드는 그대로입니다.
antidote-recap-withdrawn = { $name } 님이 제안을 철회해, 내 카드는 그대로입니다.

antidote-unknown-verb = 해독제 게임에 “{ $word }” 행동은 없습니다. 다음 중 하나로 시작하세요: { $verbs }.
antidote-usage = 입력한 행동을 이해하지 못했습니다. 다음과 같이 입력하세요: { $example }
antidote-not-a-card = “{ $word }” 카드는 없습니다. R3, RX처럼 화학물질의 알파벳에 숫자나 X를 붙이거나, syringe, placebo, trial 중 하나를 입력하세요.
antidote-not-a-kind = “promising”이나 “wanting” 뒤에는 x, number, syringe 또는 R 같은 화학물질의 알파벳을 입력하세요. 특정 카드 한 장을 조건으로 걸 수는 없습니다.
antidote-not-an-addressee = “to” 뒤에는 자리 번호나 “all”을 입력하세요. 예: offer R3 to 2
antidote-takes-no-note = 한마디는 제안과 역제안에만 붙일 수 있습니다. 따옴표 부분을 빼고 보내세요.
antidote-bad-option = “{ $key }” 옵션에는 “{ $value }” 값을 쓸 수 없습니다.
antidote-order-usage = 예약 명령을 이해하지 못했습니다. 다음 중 하나처럼 입력하세요: “order give spare B1 for 2”, “order keep R3”, “order accept x”, “order decline”, “order deal”, “order deal or discard”, “order finish R4”, “order revoke give”(또는 다른 명령), “order clear”.
antidote-order-bad-kind = “accept” 뒤에는 any, x, number, syringe 또는 R 같은 화학물질의 알파벳을 입력하세요.
antidote-order-not-a-drink = “finish” 뒤에는 R4처럼 마실 카드를 입력하세요.
antidote-order-too-long = 명령 하나에는 카드를 { $limit }장까지 적을 수 있습니다.
antidote-order-bad-times = “for” 뒤에는 명령을 적용할 횟수를 1부터 { $limit }까지의 숫자로 입력하세요.

antidote-expects-action = 내 차례입니다. “discard R3”, “pass left R3”, “offer R3 to all” 같은 행동을 선택하세요.
antidote-expects-discard = 버리기가 선언되었습니다. 다음과 같이 카드를 고르세요: discard R3
antidote-expects-pass-left = 왼쪽으로 넘기기가 선언되었습니다. 다음과 같이 카드를 고르세요: pass left R3
antidote-expects-pass-right = 오른쪽으로 넘기기가 선언되었습니다. 다음과 같이 카드를 고르세요: pass right R3
antidote-expects-take = 임상 실험 중입니다. 다음과 같이 칸을 고르세요: take 2
antidote-expects-drink = 내 작업 공간에서 숫자 카드가 있는 칸을 다음과 같이 지정하세요: drink 2
antidote-expects-unseal = 이미 선택을 봉인했습니다. 바꾸려면 먼저 다음과 같이 보내세요: unseal
antidote-expects-answer = 거래 제안이 왔습니다. “accept B1”, “counter B1”, “decline”처럼 응답하세요.
antidote-expects-deal = 내 제안이 진행 중입니다. “deal 2”처럼 응답 하나를 받아들이거나, “withdraw”를 보내세요.
antidote-expects-swap = 플라세보를 빼앗겼습니다. “swap R3 at 2”처럼 카드를 맞바꾸거나, “keep”을 보내세요.
antidote-expects-trial = “trial left”, “trial right”, “trial own” 중 하나로 임상 실험의 방향을 정하세요.
antidote-only-discard = 이번 라운드의 턴 제한({ $turns }턴)에 도달해 버리기만 할 수 있습니다. 예: discard R3
antidote-which-side = 넘길 방향을 정하세요: “pass left { $card }” 또는 “pass right { $card }”.
antidote-not-in-hand = 손에 “{ $card }” 카드가 없습니다. 내 손패: { $hand }.
antidote-not-in-play = 이 테이블에서는 “{ $name }” 카드를 사용하지 않습니다.
antidote-not-another-player = { $seat }번 자리는 고를 수 없습니다. 고를 수 있는 자리: { $seats }.
antidote-bad-position = { $position }번 칸은 고를 수 없습니다. 고를 수 있는 칸: { $positions }.
antidote-false-promise = 보장은 반드시 지켜야 하는데, “{ $card }” 카드는 “{ $kind }” 종류가 아닙니다. 다른 카드를 고르거나 보장을 빼세요.
antidote-not-wanted = 이 제안은 “{ $kind }” 종류를 요구하는데, “{ $card }” 카드는 맞지 않습니다. 다른 카드를 고르거나 다음과 같이 보내세요: counter { $card }
antidote-against-terms = 이 거래에는 “{ $kind }” 종류가 필요한데, “{ $card }” 카드는 맞지 않습니다. “deal { $seat }” 뒤에 조건에 맞는 카드를 적으세요.
antidote-no-card-from = { $seat }번 자리는 카드를 내밀지 않았습니다. 수락하거나 역제안한 사람과 거래하거나, “withdraw”를 보내세요.
antidote-trade-has-failed = 이번 차례의 거래는 무산되었습니다. 버리기나 넘기기 같은 다른 행동을 선택하세요.
antidote-offer-stands = 내 제안이 아직 진행 중입니다. 새 제안은 역제안한 사람에게만 할 수 있습니다.
antidote-no-more-offers = 이번 차례에 이미 새 제안을 두 번 했습니다. 거래를 확정하거나 “withdraw”를 보내세요.
antidote-no-syringe = 손에 주사기가 없습니다. 다른 행동을 선택하세요.
antidote-nothing-to-extract = { $seat }번 자리의 작업 공간에는 주사기로 가져올 수 있는 카드가 없습니다. 손패에서 뽑으려면 다음과 같이 보내세요: syringe { $seat }
antidote-no-romance = 이 테이블은 연구실 로맨스 확장을 사용하지 않습니다. 다른 행동을 선택하세요.
antidote-one-romance = 이번 라운드에는 이미 로맨스 카드를 뽑았습니다. 다른 행동을 선택하세요.

antidote-typed-words =
    discard: 버리기, 버리기 선언, 버려, 버림, 버린다, 버립니다, 버릴게, 버릴께, 버릴래, 버리겠습니다, 버리겠어, 버리죠, 버리자
    discard: 버립시다, 버리는 걸로, 버리는 거로, 버리기로, 버릴 카드, 버리는 카드, 버릴 거예요, 버리도록, 버리고, 폐기, 디스카드
    pass: 넘기기, 넘기기 선언, 넘겨, 넘김, 넘긴다, 넘깁니다, 넘길게, 넘길께, 넘길래, 넘기겠습니다, 넘기죠, 넘기자, 넘깁시다
    pass: 넘기는 걸로, 넘기고, 패스, 전달, 돌릴게, 돌립니다, 돌리겠습니다, 돌립시다, 돌려, 돌리죠
    unseal: 봉인 취소, 선택 바꾸기
    offer: 제안, 거래 제안, 교환 제안, 새 제안, 제시, 오퍼, 교환, 거래, 트레이드
    accept: 수락, 제안 수락, 제안을 수락, 승낙
    counter: 역제안
    decline: 거절, 제안 거절, 제안을 거절, 제안은 거절, 사양, 거부
    deal: 거래 확정, 카드 교환
    withdraw: 철회, 제안 철회, 제안을 철회
    syringe: 주사기
    swap: 맞바꾸기, 맞바꿉니다, 맞바꿀게
    keep: 손패 유지, 그대로 두기
    trial: 임상 실험, 임상 실험 시작, 임상 실험 방향
    take: 가져오기, 가져옵니다, 가져올게, 가져오겠습니다
    romance: 로맨스 찾기, 로맨스 카드 뽑기
    drink: 지정, 마시기, 마십니다, 마실게
    placebo: 플라세보
    left: 왼쪽, 왼편, 좌측
    right: 오른쪽, 오른편, 우측
    own: 자기, 자기 작업 공간
    serum: 세럼-N, 세럼
    oil: 오슬러 오일
    rubiximab: 루빅시맙
    tonic: C9-토닉, 토닉
    bootheide: 부사이드
    rose: W²로즈, 로즈
    vile: MX-바일
    agent: 에이전트-U
    _: 손, 손패, 패, 방향, 줄게, 드릴게, 드립니다, 드리겠습니다, 보낼게, 보냅니다, 내는, 낼, 봉인, 내려놓을게, 내려놓습니다
    _: 갈게, 갑니다, 가겠습니다
antidote-typed-on-turn =
    _: 가져올게, 가져옵니다, 가져오겠습니다, 빼올게, 사용, 쓸게, 씁니다, 쓰겠습니다, 써, 써서, 쓸래, 뽑을게, 뽑습니다
    _: 뽑겠습니다, 찌를게, 찌릅니다, 놓을게, 무작위, 랜덤, 다 같이
antidote-typed-answers =
    accept: 교환할게, 교환해요, 교환합니다, 교환하죠, 거래할게, 거래해요, 거래합니다, 거래하죠, 네, 넵, 예, 응, 좋아요, 좋습니다
    accept: 좋아, 콜, 오케이, 받을게, 받겠습니다, 받습니다, 받아들일게, 받아들입니다, 받아들이겠습니다, 동의, 거래 성사, 바꿔요
    accept: 바꿀게, 바꿉시다, 바꾸죠, 드릴게, 드립니다, 드리겠습니다, 줄게, 가져가세요
    decline: 아니요, 아니오, 아뇨, 싫어요, 싫습니다, 됐어요, 됐습니다, 패스, 노, 안 할게, 안 할래, 안 하겠습니다, 안 합니다
    decline: 안 해요, 안 받을게, 안 받겠습니다, 안 받을래, 안 바꿀래, 안 바꿀게, 안 바꿔요, 관심 없어요, 관심 없습니다, 넘어갈게
    decline: 하지 않겠습니다
    _: 주는, 드리는, 드릴, 줄, 제안, 거래, 교환, 그, 이, 대신, 정중히, 마음만 받을게
