chuzhak-title = Чужак
chuzhak-about = Прорвитесь через заражённый отсек к спасательным капсулам, пока его заполняют яйца чужака. Кто не устоит, сам станет чужаком.
chuzhak-primer-goal = Остановите свою фишку на зелёной клетке эвакуации (E). Побеждают все, кому это удастся.
chuzhak-primer-turn = В ваш ход сначала бросается кубик на заражение. Затем вы играете карту, двигаете фишку и кладёте яйцо чужака у кого-нибудь на пути.
chuzhak-primer-cards = Название карты — это её шаги: UUR значит вверх, вверх, вправо. Карту можно повернуть в любую сторону.
chuzhak-primer-tokens = Если выпало от 1 до 3, вы тратите вакцину, а проход через яйца стоит аптечки. Чтобы пополнить запасы, остановитесь на V или +.
chuzhak-primer-aliens = Если платить нечем, вы становитесь чужаком, и дальше яйца откладываете вы.
chuzhak-option-compartment = Свой отсек
chuzhak-option-compartment-help = Вместо поля, выбранного выше, можно добавить текстовый или CSV-файл со своей сеткой, колодой и жетонами. Как его написать, показано на странице правил.
chuzhak-corridor = Коридор
chuzhak-corridor-help = Средняя сложность. Из четырёх хороших игроков спасается примерно половина, и каждое яйцо имеет значение.
chuzhak-standard = Стандартный отсек
chuzhak-standard-help = Лёгкий. Яйца есть где обойти, и спасаются примерно трое из четырёх.
chuzhak-shaft = Шахта
chuzhak-shaft-help = Трудный. Тесно, аптечек мало, и спасается примерно один из четырёх.
chuzhak-preview-board = Отсек { $width } на { $height }
chuzhak-preview-seats = { $most ->
        [2] Рассчитан на 2 игроков.
       *[other] Число игроков: от 2 до { $most }.
    }
chuzhak-preview-hopeless = Начать с { $squares } нельзя: с этой колодой оттуда не добраться до капсулы.
chuzhak-preview-tokens = В начале игры у каждого { $vaccines ->
        [one] { $vaccines } вакцина
        [few] { $vaccines } вакцины
       *[many] { $vaccines } вакцин
    } и { $first_aid ->
        [one] { $first_aid } аптечка
        [few] { $first_aid } аптечки
       *[many] { $first_aid } аптечек
    }.
chuzhak-preview-deck = В колоде { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }.
chuzhak-copies = ×{ $count }

chuzhak-board = Отсек (север сверху)
chuzhak-legend-egg = яйцо
chuzhak-legend-passed = по пути
chuzhak-legend-stop = клетка этого хода
chuzhak-legend-bot-passes = путь бота
chuzhak-legend-bot-stops = где остановился бы бот
chuzhak-legend-vaccine = вакцина
chuzhak-legend-first-aid = аптечка
chuzhak-legend-alien = чужак
chuzhak-legend-escape = эвакуация
chuzhak-legend-start = старт
chuzhak-legend-hatch = люк
chuzhak-legend-finish = финиш
chuzhak-legend-cards = Карты показаны верхом на север: вы стоите на @, проходите через # и останавливаетесь на X.
chuzhak-you-wait = Ваша фишка — { $seat }. У вас { $vaccines ->
        [one] { $vaccines } вакцина
        [few] { $vaccines } вакцины
       *[many] { $vaccines } вакцин
    } и { $first_aid ->
        [one] { $first_aid } аптечка
        [few] { $first_aid } аптечки
       *[many] { $first_aid } аптечек
    }.
chuzhak-you-stand = Ваша фишка — { $seat }, она стоит на { $square }. У вас { $vaccines ->
        [one] { $vaccines } вакцина
        [few] { $vaccines } вакцины
       *[many] { $vaccines } вакцин
    } и { $first_aid ->
        [one] { $first_aid } аптечка
        [few] { $first_aid } аптечки
       *[many] { $first_aid } аптечек
    }.
chuzhak-you-escaped = Вы в безопасности, в спасательной капсуле.
chuzhak-you-are-an-alien = Вы чужак.
chuzhak-crew = Экипаж
chuzhak-crew-player = Игрок
chuzhak-crew-square = Где
chuzhak-crew-vaccines = Вакцины
chuzhak-crew-first-aid = Аптечки
chuzhak-state-waiting = у люка
chuzhak-state-escaped = в капсуле
chuzhak-state-alien = чужак
chuzhak-next-layer = Теперь яйца откладывают чужаки, на очереди — { $name }.
chuzhak-stores = Запас и карты
chuzhak-supply = В запасе { $vaccines ->
        [one] { $vaccines } вакцина
        [few] { $vaccines } вакцины
       *[many] { $vaccines } вакцин
    }, { $first_aid ->
        [one] { $first_aid } аптечка
        [few] { $first_aid } аптечки
       *[many] { $first_aid } аптечек
    } и { $eggs ->
        [one] { $eggs } яйцо
        [few] { $eggs } яйца
       *[many] { $eggs } яиц
    } чужака.
chuzhak-deck-size = { $count ->
        [0] Колода пуста.
        [one] В колоде { $count } карта.
        [few] В колоде { $count } карты.
       *[many] В колоде { $count } карт.
    }
chuzhak-discards = { $count ->
        [0] Сброс пуст.
       *[other] Сброс: { $cards }.
    }
chuzhak-hands = Все карты
chuzhak-no-cards = нет карт
chuzhak-deck-order = { $count ->
        [0] Колода пуста.
       *[other] Колода, начиная с верхней карты: { $cards }.
    }
chuzhak-result-nobody = Никто не спасся. Весь экипаж превратился в чужаков.
chuzhak-result-winners = { $count ->
        [1] { $names } спасается и побеждает.
       *[other] Спасаются и побеждают: { $names }.
    }
chuzhak-result-order = Порядок прибытия, по которому считаются очки сезона: { $places }.
chuzhak-result-aliens = { $count ->
        [1] { $names } остаётся на борту чужаком.
       *[other] { $names } остаются на борту чужаками.
    }

chuzhak-ask-turn = Ваш ход: движение
chuzhak-ask-turn-start = Ваш ход: старт
chuzhak-ask-egg = Положите яйцо чужака
chuzhak-ask-start = Выберите стартовую клетку.
chuzhak-ask-move = Передвиньте фишку или замените две карты.
chuzhak-ask-redraw = Отсюда нельзя сыграть ни одну из ваших карт, поэтому замените две.
chuzhak-ask-lay = Выберите клетку для яйца.
chuzhak-ask-after = { $name } завершает ход, а яйцо откладываете вы, ведь вы чужак.
chuzhak-own-infection-spared = Ваш бросок на заражение — { $roll }: ничего не происходит.
chuzhak-own-infection-paid = Ваш бросок на заражение — { $roll }: вы тратите вакцину.
chuzhak-own-infection-transformed = Ваш бросок на заражение — { $roll }, а вакцины нет: вы становитесь чужаком.
chuzhak-own-fight-spared = В схватке у вас выпадает { $roll }: вы целы и невредимы.
chuzhak-own-fight-paid = В схватке у вас выпадает { $roll }: вы тратите аптечку.
chuzhak-own-fight-transformed = В схватке у вас выпадает { $roll }, а аптечки нет: вы становитесь чужаком.
chuzhak-own-eggs-transformed = Вы проходите через яйцо без аптечки и становитесь чужаком.
chuzhak-own-escape = Вы спаслись! Осталось напоследок положить яйцо.

chuzhak-start-title = Выберите стартовую клетку
chuzhak-start-help = Выберите клетку с буквой S. Отсюда начнётся ваш путь, так что учтите свои карты.
chuzhak-start-board = Выберите старт (север сверху)
chuzhak-start-submit = Начать отсюда
chuzhak-move-title = Движение
chuzhak-move-help = Отмечены клетки, куда ведут ваши карты. Фишка пройдёт всю фигуру на карте.
chuzhak-move-board = Выберите клетку (север сверху)
chuzhak-way = { $card } { $heading ->
        [north] на север
        [east] на восток
        [south] на юг
       *[west] на запад
    } { $steps ->
        [0] до { $to }
       *[other] через { $via } до { $to }
    }
chuzhak-move-label = Карта и направление
chuzhak-move-submit = Передвинуть фишку
chuzhak-pick-egg = через яйцо: −1 аптечка
chuzhak-pick-transform = через яйцо: превращение в чужака
chuzhak-pick-vaccine = +1 вакцина
chuzhak-pick-first-aid = +1 аптечка
chuzhak-pick-fight = схватка: при броске 1–3 уйдёт аптечка
chuzhak-pick-last-fight = схватка: при броске 1–3 превращение в чужака
chuzhak-pick-escape = спасение
chuzhak-redraw-title = Замена карт
chuzhak-redraw-help = Останьтесь на месте, сбросьте две карты и возьмите две новые. Ваша клетка ничего не даст.
chuzhak-redraw-label = Какие карты сбросить
chuzhak-redraw-submit = Заменить карты
chuzhak-egg-title = Положите яйцо чужака
chuzhak-egg-help = Выберите клетку. Кто пройдёт через яйцо, потратит аптечку, а клетка V или + под яйцом перестаёт действовать.
chuzhak-egg-board = Выберите клетку для яйца (север сверху)
chuzhak-egg-submit = Положить яйцо
chuzhak-do-start = Поставить фишку на { $square }.
chuzhak-do-move = Сыграть { $way }.
chuzhak-do-move-with = Сыграть { $way } ({ $effects }).
chuzhak-do-redraw = Остаться на месте, сбросить { $cards } и взять две карты.
chuzhak-do-egg = Положить яйцо на { $square }.

chuzhak-order-title = Яйца чужака
chuzhak-order-help = Бот может выкладывать за вас яйца чужака на пути у соперников, чтобы вас не звали к столу только ради этого.
chuzhak-order-label = Распоряжение
chuzhak-order-on = Выкладывать яйца чужака за меня
chuzhak-order-on-submit = Оставить распоряжение
chuzhak-order-off = Выкладывать яйца чужака вручную
chuzhak-order-off-submit = Отменить распоряжение
chuzhak-order-in-force = Яйца чужака за вас выкладывает бот.
chuzhak-plan = Дальше выкладывать яйца чужака за меня
chuzhak-egg-in-same-reply = Вторая строка, например «egg f7», заодно положит яйцо.
chuzhak-not-an-order = Напишите «order eggs on», чтобы яйца чужака за вас выкладывал бот, а чтобы делать это самостоятельно — «order eggs off» или «order clear».

chuzhak-dealt = Все получают по пять карт. По жребию начинает { $name }.
chuzhak-dealt-hand = { $name } получает { $cards }.
chuzhak-entered = { $name } стартует с { $square }.
chuzhak-infection-spared = Бросок на заражение — { $roll }: { $name } не заражается.
chuzhak-infection-paid = Бросок на заражение — { $roll }: { $name } тратит вакцину.
chuzhak-infection-transformed = Бросок на заражение — { $roll }, а вакцины нет: { $name } становится чужаком.
chuzhak-moved = { $name } играет { $card } { $heading ->
        [north] на север
        [east] на восток
        [south] на юг
       *[west] на запад
    } и переходит с { $from } на { $to }.
chuzhak-eggs-paid = { $name } проходит через яйцо чужака и тратит аптечку.
chuzhak-eggs-transformed = { $name } проходит через яйцо без аптечки и становится чужаком.
chuzhak-landed-vaccine = { $name } подбирает вакцину.
chuzhak-landed-first-aid = { $name } подбирает аптечку.
chuzhak-landed-fight = Там поджидает чужак.
chuzhak-landed-escape = { $name } спасается!
chuzhak-discarded = { $name } остаётся на месте и сбрасывает { $one } и { $other }.
chuzhak-fight-spared = В схватке выпадает { $roll }: { $name } выходит из неё без единой царапины.
chuzhak-fight-paid = В схватке выпадает { $roll }: { $name } тратит аптечку.
chuzhak-fight-transformed = В схватке выпадает { $roll }, а аптечки нет: { $name } становится чужаком.
chuzhak-drew = { $name } берёт { $cards }.
chuzhak-drew-unseen = { $count ->
        [1] { $name } берёт карту.
        [one] { $name } берёт { $count } карту.
        [few] { $name } берёт { $count } карты.
       *[many] { $name } берёт { $count } карт.
    }
chuzhak-reshuffled = Сброс перемешивается и становится новой колодой.
chuzhak-retired = { $name } покидает поле и сбрасывает { $cards }.
chuzhak-laid = { $name } кладёт яйцо чужака на { $square }.
chuzhak-recap-on = { $name } — на { $square }.
chuzhak-recap-alien = { $name } теперь чужак.
chuzhak-recap-eggs = Новые яйца: { $squares }.

chuzhak-paths = Пути фишек
chuzhak-paths-legend = 0 — стартовая клетка, число — остановка фишки в ход с этим номером, # — пройденная клетка.
chuzhak-path-escaped = { $name } спасается на ходу { $turn }.
chuzhak-path-transformed = { $name } становится чужаком на ходу { $turn }.
chuzhak-path-unfinished = Когда партия прерывается, { $name } всё ещё человек.
chuzhak-path-stops = Остановки: { $squares }.
chuzhak-path-eggs = { $count ->
        [0] Ни одного хода через яйца.
        [one] { $count } ход через яйца.
        [few] { $count } хода через яйца.
       *[many] { $count } ходов через яйца.
    }
chuzhak-spread = Как распространялись яйца чужака
chuzhak-spread-board = Яйца пронумерованы в порядке появления
chuzhak-spread-by = { $count ->
        [0] { $name } не кладёт ни одного яйца.
        [one] { $name } кладёт { $count } яйцо: { $squares }.
        [few] { $name } кладёт { $count } яйца: { $squares }.
       *[many] { $name } кладёт { $count } яиц: { $squares }.
    }

chuzhak-not-a-move = Это не ход. Ход начинается со слова start, move, redraw или egg.
chuzhak-takes-no-note = В «Чужаке» к ходу нельзя добавить комментарий. Уберите кавычки.
chuzhak-how-to-start = Укажите одну клетку, например: start b3
chuzhak-how-to-move = Укажите карту и направление, например «move UUR east», или клетку, например «move to e1».
chuzhak-how-to-redraw = Укажите две карты, например: redraw UU URR
chuzhak-how-to-egg = Укажите одну клетку, например: egg f7
chuzhak-not-a-square = «{ $word }» — не клетка. Напишите латинскую букву столбца и номер ряда, например f7.
chuzhak-not-a-card = «{ $word }» — не карта. Название карты состоит из её шагов, например UUR.
chuzhak-not-a-heading = «{ $word }» — не направление. Напишите north (север), east (восток), south (юг) или west (запад).
chuzhak-start-first = Сначала поставьте фишку на поле: напишите «start» и одну из этих клеток: { $squares }.
chuzhak-move-first = Сейчас нужно сыграть карту («move») или заменить две («redraw»).
chuzhak-egg-first = Сейчас нужно положить яйцо, например: egg f7
chuzhak-not-a-free-start = Клетка { $square } не стартовая или уже занята. Доступны: { $squares }.
chuzhak-not-in-hand = У вас нет карты { $card }. В вашей руке: { $hand }.
chuzhak-only-one-held = У вас только одна карта { $card }.
chuzhak-hits-a-wall = Ход «{ $play }» увёл бы вас за край поля, в люк или на финиш.
chuzhak-stops-on-a-pawn = На { $square } стоит фишка. Пройти через эту клетку можно, а остановиться на ней нельзя.
chuzhak-no-card-fits = Отсюда нельзя сыграть ни одну из ваших карт. Замените две командой «redraw».
chuzhak-no-route = Ни одна из ваших карт не приводит на { $square }. Доступны клетки: { $squares }.
chuzhak-several-routes = На { $square } можно попасть по-разному. Выберите вариант: { $plays }.
chuzhak-off-the-board = Клетки { $square } на этом поле нет.
chuzhak-takes-no-egg = На { $square } нельзя положить яйцо. Выберите пустую клетку, клетку с вакциной или с аптечкой.
chuzhak-has-an-egg = На { $square } уже лежит яйцо.
chuzhak-has-a-pawn = На { $square } стоит фишка.
chuzhak-start-is-kept = { $square } — стартовая клетка: пока не выставлены все фишки, класть на неё яйцо нельзя.

chuzhak-file-too-big = Этот файл слишком велик для отсека: допускается не больше { $limit } КБ.
chuzhak-file-no-grid = В файле отсека нет сетки. Запишите каждый ряд отдельной строкой из символов . H F V + A и сохраните файл как текст или CSV.
chuzhak-file-unknown-line = Строка { $line }: «{ $text }» — не ряд сетки и не настройка (колода, вакцины, аптечки). Если это примечание, поставьте перед ним #.
chuzhak-file-unknown-symbol = Строка { $line }, «{ $text }»: «{ $symbol }» — не клетка. Используйте точку (пусто), H (люк), F (финиш), V (вакцина), + (аптечка) и A (чужак). Перед примечанием ставьте #.
chuzhak-file-hash-in-row = Строка { $line }, «{ $text }»: # — не клетка, а строка похожа на ряд сетки. Исправьте эту клетку или удалите строку целиком.
chuzhak-file-crowded-cell = Строка { $line }, «{ $text }»: в ячейке «{ $cell }» больше одной клетки. Отведите каждой клетке свою ячейку.
chuzhak-file-row-length = Строка { $line }, «{ $text }»: в этом ряду { $found ->
        [one] { $found } клетка
        [few] { $found } клетки
       *[many] { $found } клеток
    }, а в других — { $width }.
chuzhak-file-row-number = Строка { $line }, «{ $text }»: у этого ряда должен быть номер { $number }. Ряды нумеруются снизу вверх, начиная с 1. Пронумеруйте либо все, либо ни одного.
chuzhak-file-setting-beside = Строка { $line }, «{ $text }»: настройка стоит рядом с сеткой. Напишите каждую настройку в отдельной строке, выше или ниже сетки.
chuzhak-file-two-numbers = Строка { $line }, «{ $text }»: в начале и в конце ряда стоят разные номера. Если это примечание, поставьте перед ним #.
chuzhak-file-letters = Строка { $line }, «{ $text }»: букв столбцов — { $found }, а клеток в ряду — { $width }.
chuzhak-file-second-grid = Строка { $line }, «{ $text }»: сетка продолжается под буквами столбцов. В файле может быть только одна сетка.
chuzhak-file-grid-twice = Строка { $line }, «{ $text }»: здесь вся сетка начинается заново. Удалите одну копию или пронумеруйте ряды, если так и задумано.
chuzhak-file-unclear-row = Строка { $line }, «{ $text }»: непонятно, что это — ряд пустых клеток или просто пропуск. Поставьте в строке точку, удалите её или пронумеруйте ряды.
chuzhak-file-unclear-column = Строка { $line }, «{ $text }»: непонятно, что означают незаполненные ячейки с краю — пустые клетки или отступ. Добавьте строку с буквами столбцов или поставьте точку в каждой пустой клетке.
chuzhak-file-unclear-gap = Строка { $line }, «{ $text }»: пустой столбец может быть и полом, и пропуском. Поставьте в нём точки или удалите его.
chuzhak-file-grid-too-big = Строка { $line }, «{ $text }»: сетка слишком велика. Наибольший размер — { $limit } на { $limit }.
chuzhak-file-no-hatch = Строки { $first }–{ $last }: в сетке нет входного люка. Отметьте его буквой H.
chuzhak-file-no-finish = Строки { $first }–{ $last }: в сетке нет финиша. Отметьте его буквой F.
chuzhak-file-too-few-starts = Строка { $line }, «{ $text }»: слишком мало стартовых клеток. Клеток, соседних с люком по стороне, должно быть не меньше { $least }.
chuzhak-file-no-way-out = Строка { $line }, «{ $text }»: до финиша не добраться. Карты колоды должны позволять дойти до клетки рядом с ним хотя бы с { $least ->
        [one] { $least } стартовой клетки
        [few] { $least } стартовых клеток
       *[many] { $least } стартовых клеток
    }.
chuzhak-file-bad-card = Строка { $line }, «{ $text }»: «{ $word }» — не карта. На карте может быть до { $limit ->
        [one] { $limit } шага
        [few] { $limit } шагов
       *[many] { $limit } шагов
    } (U, L, R или D), и возвращаться на пройденную клетку нельзя.
chuzhak-file-unclear-counts = Строка { $line }, «{ $text }»: непонятно, какое количество к какой карте относится. Укажите его либо для всех карт в строке, например «UU x3, UR x1», либо ни для одной.
chuzhak-file-no-count = Строка { $line }, «{ $text }»: у этой карты не указано количество.
chuzhak-file-too-few-cards = Строка { $line }, «{ $text }»: в колоде слишком мало карт. Сейчас их { $found }, а для двух игроков нужно { $least }.
chuzhak-file-too-many-cards = Строка { $line }, «{ $text }»: в колоде слишком много карт. Допускается не больше { $limit }.
chuzhak-file-bad-tokens = Строка { $line }, «{ $text }»: укажите количество начальных жетонов одним целым числом от 0 до { $limit }, каждый вид — на отдельной строке.
chuzhak-file-said-twice = Строка { $line }, «{ $text }»: эти жетоны уже заданы в строке { $earlier }.

chuzhak-typed-words =
    start: старт, начать, начинаю, начну, стартую
    move: движение, передвинуть, передвиньте, передвигаюсь, переместите, ход на, хожу, иду, идем, идти, пойти, пойду
    move: схожу, бегу, побегу, двигаюсь, перехожу, перейду, перемещаюсь, шагаю, встаю, топаю
    redraw: заменить, заменяю, замена, замена карт
    egg: яйцо, яичко, яйца
    north: север
    east: восток
    south: юг
    west: запад
    _: положить, положите, положу, кладу, ставлю, поставлю, поставьте, откладываю, отложу, оставляю, подкладываю
    _: подложу, размещаю, идет, пойдет, ложится, лежит, ход
