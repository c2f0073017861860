season-is-opening = 아직 테이블을 여는 중입니다. 길어도 1분이면 끝납니다.
season-is-closing = 테이블을 닫는 중입니다. 길어도 1분이면 끝납니다.
