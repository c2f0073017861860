list-of = { $most }, { $last }
unnamed-seat = 플레이어 { $seat }
seat-label = { $name } ({ $seat }번 자리)
own-seat-label = { $name } ({ $seat }번 자리, 나)
own-unnamed-seat = { $name } (나)

move-is-empty = 행동이 비어 있습니다. 하나를 고르거나 입력하세요.
move-too-long = 입력한 행동이 너무 깁니다. 최대 { $limit }자입니다.
note-not-closed = 한마디에 닫는 따옴표가 없습니다.
note-too-long = 한마디가 너무 깁니다. 최대 { $limit }자입니다.
nothing-is-asked = 지금은 할 일이 없습니다.
seat-held-by-bot = 봇이 이 자리를 맡고 있습니다. 먼저 자리를 되찾으세요.

table-is-over = 이미 끝난 테이블입니다.
table-has-started = 이미 시작한 테이블입니다.
table-has-not-started = 아직 시작하지 않은 테이블입니다.
table-is-full = 테이블이 가득 찼습니다. 정원은 { $most }명입니다.
too-few-players = 이 테이블에는 { $least }명 이상이 필요합니다. 다른 사람을 초대하거나 봇을 추가하세요.
shout-too-long = 외침이 너무 깁니다. 최대 { $limit }자입니다.
not-possible-now = 지금 이 테이블에서는 할 수 없는 일입니다.

unknown-option = 이 게임에 “{ $key }” 옵션은 없습니다. 쓸 수 있는 옵션: { $known }, deadline.
bad-option = “{ $key }” 옵션에는 “{ $value }” 값을 쓸 수 없습니다. 쓸 수 있는 값: { $expected }.
bad-deadline = “{ $value }” 값은 기한으로 쓸 수 없습니다. 3d, 12h, 30m, 45s처럼 365d 이내로 입력하거나, none을 입력하세요.
