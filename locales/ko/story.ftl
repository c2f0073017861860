story-someone = 익명
story-opened = 테이블이 열리고, 비밀값의 해시가 공개됩니다.
story-joined = { $name } 님이 참가합니다.
story-joined-shouting = { $name } 님이 “{ $shout }” 하고 외치며 참가합니다.
story-left = 시작 전에 한 명이 나갑니다.
story-removed-by = { $who } 시작 전에 한 명을 테이블에서 내보냅니다.
story-started = { $seats }명이 게임을 시작합니다.
story-paused = 모두 일시 정지에 동의해 시계가 멈춥니다.
story-paused-by = { $who } 시즌을 일시 정지해 시계가 멈춥니다.
story-paused-plainly = 테이블이 일시 정지되어 시계가 멈춥니다.
story-resumed = 일시 정지가 끝나 시계가 다시 움직입니다.
story-resumed-by = { $who } 일시 정지를 해제해 시계가 다시 움직입니다.
story-vacation = { $name } 님이 휴가를 떠나, 그동안 이 자리의 시계가 멈춥니다.
story-downtime = 서버가 멈춰 있었으므로 기한이 연장됩니다.
story-late-mail = { $name } 님과 주고받는 메일이 늦어져 기한이 연장됩니다.
story-bot-after-timeouts = { $name } 님이 기한을 세 번 연속으로 넘겼습니다. 자리를 되찾을 때까지 봇이 대신 맡습니다.
story-bot-by-vote = 다른 플레이어들이 { $name } 님의 자리를 봇에게 맡기는 데 동의합니다.
story-bot-by = { $who } { $name } 님의 자리를 봇에게 맡깁니다.
story-bot-given = { $name } 님의 자리를 봇에게 맡깁니다.
story-resigned = { $name } 님이 기권해 봇이 자리를 이어받습니다.
story-taken-back = { $name } 님이 봇에게서 자리를 되찾습니다.
story-substitute = { $name } 님이 자리를 이어받습니다.
story-seat-moved-by = { $who } { $seat }번 자리를 다른 주소로 옮깁니다. 이제 { $name } 님의 자리입니다.
story-abandoned = 게임이 중단됩니다.
story-expired = 30일 동안 아무 일도 없어 테이블이 취소됩니다.
story-cancelled-by = { $who } 테이블을 취소합니다.
story-abandoned-by-vote = 모두 게임 중단에 동의합니다.
story-abandoned-by = { $who } 게임을 중단합니다.
story-nobody-wins = 게임이 끝났습니다. 승자는 없습니다.
story-winners = 게임이 끝났습니다. { $names } 님의 승리입니다.
story-by-timeout = { $sentence } (시간 초과로 봇이 선택)
story-by-order = { $sentence } (예약 명령)
story-hidden = (함께 적은 말은 숨겨졌습니다.)
story-hidden-by = ({ $who } 함께 적은 말을 숨겼습니다.)

table-title = { $game } ({ $names }) #{ $tag }
table-title-alone = { $game } #{ $tag }
table-title-crowd = { $game } ({ $name } 외 { $others }명) #{ $tag }
table-title-named = { $name } ({ $game }) #{ $tag }
story-waiting-for = { $names } 님을 기다리고 있습니다.
story-waiting-for-you = 내 행동을 기다리고 있습니다.
story-waiting-for-you-and = 나와 { $names } 님을 기다리고 있습니다.
story-deadline = 행동당 제한 시간은 { $time }입니다. 시간이 지나면 그 행동만 봇이 대신합니다.
story-no-deadline = 행동에 제한 시간이 없습니다.
story-length = { $seats }명이 하루에 한 번 메일을 확인하면 한 게임에 약 { $days }일이 걸립니다.
story-length-without-plans = { $length } 행동할 때마다 계획을 남기는 경우이며, 아무도 남기지 않으면 약 { $days }일이 걸립니다.

when-moment = { $year }년 { $month ->
        [1] 1월
        [2] 2월
        [3] 3월
        [4] 4월
        [5] 5월
        [6] 6월
        [7] 7월
        [8] 8월
        [9] 9월
        [10] 10월
        [11] 11월
       *[12] 12월
    } { $day }일 ({ $weekday ->
        [1] 월
        [2] 화
        [3] 수
        [4] 목
        [5] 금
        [6] 토
       *[7] 일
    }) { $time } { $zone }
when-days = { $count }일
when-hours = { $count }시간
when-minutes = { $count }분
when-seconds = { $count }초
story-substitute-for = { $name } 님이 { $former } 님의 자리를 이어받습니다.
story-reseated = { $name } 님이 자리를 새로 배정받습니다.
story-by-stand-in = { $sentence } (자리를 맡은 봇이 선택)

doer-player = 한 플레이어가
doer-player-named = { $name } 님이
doer-host = 호스트가
doer-host-named = 호스트 { $name } 님이
doer-organiser = 주최자가
doer-organiser-named = 주최자 { $name } 님이
doer-operator = 사이트 운영자가
doer-server = 서버가
