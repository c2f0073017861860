review-link = 승부를 가른 순간
review-title = { $name } 님의 승부를 가른 순간
review-later = 복기에는 비공개 카드가 나오므로, 테이블이 끝난 뒤에만 볼 수 있습니다.
review-seats = 복기할 플레이어:
review-hand = { $who ->
    [you] 내 손패
    *[other] { $player } 님의 손패
  }
review-known = 그때 알 수 있었던 것
review-hindsight = 돌이켜 보면
review-by-timeout = 이때는 시간 초과로 봇이 선택했습니다.
review-by-order = 이때는 예약 명령이 선택했습니다.
review-by-bot = 이때는 자리를 맡은 봇이 선택했습니다.
review-by-former = 이때는 당시 이 자리에 있던 { $name } 님이 선택했습니다.

antidote-review-antidote = 해독제: { $formula }.
antidote-review-lived = { $who ->
    [you] { $card } 카드를 마시고 살아남았습니다. 점수는 { $points }점입니다.
    *[other] { $player } 님은 { $card } 카드를 마시고 살아남았습니다. 점수는 { $points }점입니다.
  }
antidote-review-died = { $who ->
    [you] { $card } 카드를 마시고 죽었습니다. 점수는 { $points }점입니다.
    *[other] { $player } 님은 { $card } 카드를 마시고 죽었습니다. 점수는 { $points }점입니다.
  }
antidote-review-drank-nothing = { $who ->
    [you] 마실 것이 없어 죽었습니다. 점수는 { $points }점입니다.
    *[other] { $player } 님은 마실 것이 없어 죽었습니다. 점수는 { $points }점입니다.
  }
antidote-review-outscored = 이기기에는 모자랐습니다. { $names } 님도 살아남아 { $points }점을 얻었습니다.
antidote-review-never-held = { $who ->
    [you] 해독제 카드는 한 번도 손에 들어오지 않았습니다.
    *[other] 해독제 카드는 한 번도 { $player } 님의 손에 들어오지 않았습니다.
  }
antidote-review-lost-none = { $who ->
    [you] 해독제 카드를 끝내 잃은 적은 없습니다.
    *[other] { $player } 님이 해독제 카드를 끝내 잃은 적은 없습니다.
  }
antidote-review-lost = { $who ->
    [you] 손을 떠난 해독제 카드: { $cards }.
    *[other] { $player } 님의 손을 떠난 해독제 카드: { $cards }.
  }
antidote-review-saw-all = { $who ->
    [you] 나머지 X 카드를 모두 보았습니다.
    *[other] { $player } 님은 나머지 X 카드를 모두 보았습니다.
  }
antidote-review-ruled-out-none = 아직 제외한 것이 없었습니다.
antidote-review-ruled-out = 이미 제외한 것: { $formulas }.
antidote-review-gave-up = { $who ->
    [you] { $turn }턴: { $card } 카드를 내놓음
    *[other] { $turn }턴: { $player } 님이 { $card } 카드를 내놓음
  }
antidote-review-stolen = { $who ->
    [you] { $turn }턴: 주사기에 { $card } 카드를 빼앗김
    *[other] { $turn }턴: { $player } 님이 주사기에 { $card } 카드를 빼앗김
  }
antidote-review-went-to = { $card } 카드는 해독제였습니다. 받은 쪽: { $name }.
antidote-review-laid-down = { $card } 카드는 해독제였고, 작업 공간에 놓였습니다.
antidote-review-drunk-by = 마지막에 이 카드를 마신 사람: { $names }.
antidote-review-unseen = { $who ->
    [you] 끝내
    *[other] { $player } 님이 끝내
  } 보지 못한 X 카드 { $count }장
antidote-review-lay = { $card } 카드는 { $turn ->
    [0] 처음부터
    *[other] { $turn }턴부터
  } { $place }에 있었습니다.
antidote-review-would-have-warned = { $who ->
    [you] { $sentence } 이 카드를 보았다면 내가 마신 것을 제외할 수 있었습니다.
    *[other] { $sentence } 이 카드를 보았다면 { $player } 님이 마신 것을 제외할 수 있었습니다.
  }
antidote-review-named = { $who ->
    [you] 마실 카드로 고른 것: { $card }
    *[other] { $player } 님이 마실 카드로 고른 것: { $card }
  }
antidote-review-other-drink = 같은 작업 공간에 { $card } 카드도 있었고, “{ $notation }” 수를 두었다면 살 수 있었습니다.
antidote-review-romance = { $who ->
    [you] 로맨스 카드를 뽑았습니다: { $role }
    *[other] { $player } 님이 로맨스 카드를 뽑았습니다: { $role }
  }
antidote-review-romance-cost = 로맨스 카드가 없었다면 마지막 카드({ $card })로 살 수 있었습니다.
antidote-review-romance-no-matter = 손에 남은 마지막 카드({ $card })로도 살 수 없었습니다.
antidote-review-syringe = { $who ->
    [you] { $turn }턴: 주사기로 살 수 있었던 기회
    *[other] { $turn }턴: { $player } 님이 주사기로 살 수 있었던 기회
  }
antidote-review-syringe-cure = “{ $notation }” 수를 두었다면 해독제인 { $card } 카드를 얻었을 것입니다.

chuzhak-review-escaped = { $who ->
    [you] { $place }번째로 탈출했습니다.
    *[other] { $player } 님은 { $place }번째로 탈출했습니다.
  }
chuzhak-review-lost-to-infection = { $who ->
    [you] { $turn }턴 감염 판정에 백신이 필요했지만 남은 것이 없어 외계인이 되었습니다.
    *[other] { $player } 님은 { $turn }턴 감염 판정에 백신이 필요했지만 남은 것이 없어 외계인이 되었습니다.
  }
chuzhak-review-lost-a-fight = { $who ->
    [you] { $turn }턴에 구급 토큰 없이 싸움에서 져 외계인이 되었습니다.
    *[other] { $player } 님은 { $turn }턴에 구급 토큰 없이 싸움에서 져 외계인이 되었습니다.
  }
chuzhak-review-lost-to-egg = { $who ->
    [you] { $turn }턴에 구급 토큰 없이 알을 지나 외계인이 되었습니다.
    *[other] { $player } 님은 { $turn }턴에 구급 토큰 없이 알을 지나 외계인이 되었습니다.
  }
chuzhak-review-unfinished = { $who ->
    [you] 테이블이 중단될 때 아직 탈출하는 중이었습니다.
    *[other] { $player } 님은 테이블이 중단될 때 아직 탈출하는 중이었습니다.
  }
chuzhak-review-no-mistake = { $who ->
    [you] 봇이 보기에 내 수보다 확실히 나은 수는 없었습니다.
    *[other] 봇이 보기에 { $player } 님의 수보다 확실히 나은 수는 없었습니다.
  }
chuzhak-review-no-egg = { $who ->
    [you] 알을 지난 적이 없습니다.
    *[other] { $player } 님은 알을 지난 적이 없습니다.
  }
chuzhak-review-doubtful = { $turn }턴: 봇이라면 다르게 두었을 수
chuzhak-review-your-move = { $who ->
    [you] 내가 둔 수: { $sentence }
    *[other] { $player } 님이 둔 수: { $sentence }
  }
chuzhak-review-best-move = 같은 정보로 봇이 고른 수: { $sentence }
chuzhak-review-escaped-anyway = { $who ->
    [you] 그래도 탈출에는 성공했습니다.
    *[other] 그래도 { $player } 님은 탈출에 성공했습니다.
  }
chuzhak-review-egg = { $turn }턴: 가장 뼈아팠던 { $squares } 칸의 알
chuzhak-review-egg-choices = 가진 구급 토큰: { $first_aid }개. 알을 지나지 않는 수: { $moves }가지.
chuzhak-review-egg-fatal = 여기서 알을 지나 외계인이 되었습니다.
chuzhak-review-egg-lacked = 구급 토큰을 하나 썼고, 그 뒤 전투에서 그 토큰이 모자랐습니다.
chuzhak-review-egg-covered = 구급 토큰을 하나 잃었고, 알이 덮은 백신도 받지 못했습니다. 나중에 그 백신이 모자랐습니다.
chuzhak-review-egg-paid = 알을 지나며 구급 토큰을 썼지만, 그 뒤에 모자라지는 않았습니다.
chuzhak-review-unlucky = 주사위 운이 나빴습니다. { $rolls }번 중 { $bad }번 손해를 보았고, 보통은 절반입니다. 이만큼 또는 더 나쁠 확률은 약 { $percent }%입니다.
chuzhak-review-even = 주사위 운은 보통이었습니다. { $rolls }번 중 { $bad }번 손해를 보았고, 보통은 절반입니다.
chuzhak-review-lucky = 주사위 운이 좋았습니다. { $rolls }번 중 { $bad }번만 손해를 보았고, 보통은 절반입니다. 이만큼 또는 더 좋을 확률은 약 { $percent }%입니다.
