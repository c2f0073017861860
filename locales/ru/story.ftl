story-someone = Кто-то
story-opened = Стол открывается, хеш его секрета опубликован.
story-joined = { $name } садится за стол.
story-joined-shouting = { $name } садится за стол с кличем «{ $shout }».
story-left = Один из игроков уходит до начала игры.
story-removed-by = { $who } убирает игрока из-за стола до начала игры.
story-started = Игра начинается, за столом { $seats ->
        [one] { $seats } игрок
        [few] { $seats } игрока
       *[many] { $seats } игроков
    }.
story-paused = Все согласны на паузу. Часы останавливаются.
story-paused-by = { $who } ставит сезон на паузу. Часы останавливаются.
story-paused-plainly = Игра на паузе. Часы останавливаются.
story-resumed = Пауза окончена. Часы снова идут.
story-resumed-by = { $who } снимает паузу. Часы снова идут.
story-vacation = { $name } в отпуске, часы этого игрока остановлены.
story-downtime = Сервер не работал, поэтому сроки продлеваются.
story-late-mail = Переписка с игроком { $name } задержалась, поэтому срок хода продлевается.
story-bot-after-timeouts = { $name } пропускает срок третий раз подряд. До возвращения игрока место занимает бот.
story-bot-by-vote = Остальные игроки согласны передать боту место игрока { $name }.
story-bot-by = { $who } передаёт боту место игрока { $name }.
story-bot-given = Место игрока { $name } передают боту.
story-resigned = { $name } выходит из игры, место занимает бот.
story-taken-back = { $name } возвращается в игру и сменяет бота.
story-substitute = { $name } выходит на замену.
story-seat-moved-by = { $who } переводит место { $seat } на другой адрес. Теперь его занимает { $name }.
story-abandoned = Партия прервана.
story-expired = Стол закрывается: за ним 30 дней ничего не происходило.
story-cancelled-by = { $who } закрывает стол.
story-abandoned-by-vote = Все согласны прервать партию.
story-abandoned-by = { $who } прерывает партию.
story-nobody-wins = Игра окончена. Победителей нет.
story-winners = { $count ->
        [1] Игра окончена. Побеждает { $names }.
       *[other] Игра окончена. Побеждают { $names }.
    }
story-by-timeout = { $sentence } (Время вышло, выбор сделал бот.)
story-by-order = { $sentence } (По распоряжению.)
story-hidden = (Слова при этом действии скрыты.)
story-hidden-by = ({ $who } скрывает слова при этом действии.)

table-title = «{ $game }»: { $names } #{ $tag }
table-title-alone = «{ $game }» #{ $tag }
table-title-crowd = «{ $game }»: { $name } и ещё { $others ->
        [one] { $others } игрок
        [few] { $others } игрока
       *[many] { $others } игроков
    } #{ $tag }
table-title-named = { $name } («{ $game }») #{ $tag }
story-waiting-for = Кого ждём: { $names }.
story-waiting-for-you = Ждём вас.
story-waiting-for-you-and = Ждём вас, а также: { $names }.
story-deadline = На каждый ход даётся { $time }. Если не успеете, этот ход за вас сделает бот.
story-no-deadline = Время на ход не ограничено.
story-length = Если { $seats ->
        [one] { $seats } игрок проверяет
        [few] { $seats } игрока проверяют
       *[many] { $seats } игроков проверяют
    } почту раз в день, партия займёт примерно { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }.
story-length-without-plans = { $length } Это если с каждым ходом оставлять план, а без планов — примерно { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }.

when-moment = { $weekday ->
        [1] пн
        [2] вт
        [3] ср
        [4] чт
        [5] пт
        [6] сб
       *[7] вс
    }, { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year } г., { $time } { $zone }
when-days = { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
when-hours = { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[many] { $count } часов
    }
when-minutes = { $count ->
        [one] { $count } минута
        [few] { $count } минуты
       *[many] { $count } минут
    }
when-seconds = { $count ->
        [one] { $count } секунда
        [few] { $count } секунды
       *[many] { $count } секунд
    }
story-substitute-for = { $name } выходит на замену, { $former } уступает место.
story-reseated = { $name } заново получает своё место.
story-by-stand-in = { $sentence } (Выбор сделал бот, который держит место.)

doer-player = Один из игроков
doer-player-named = { $name }
doer-host = Хозяин стола
doer-host-named = Хозяин стола { $name }
doer-organiser = Организатор
doer-organiser-named = Организатор { $name }
doer-operator = Администратор сайта
doer-server = Сервер
