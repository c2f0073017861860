### Словарь: стол (table), место (seat), организатор (host), срок (deadline), распоряжение (standing order),
### клич (shout), квитанция (receipt), наша трактовка (ruling); рабочая зона (workstation), сброс (discard),
### передача (pass), отложить (seal), Манекен (dummy); отсек (compartment), клетка эвакуации (escape square).
### Имена игроков не склоняются, а их род неизвестен, поэтому события описаны в настоящем времени.
### Карты и их виды (antidote-a-…) подставляются в другие фразы в винительном падеже.

list-of = { $most } и { $last }
unnamed-seat = Место { $seat }
seat-label = { $name } (место { $seat })
own-seat-label = { $name } (место { $seat }, вы)
own-unnamed-seat = { $name } (вы)

move-is-empty = Ход не указан. Выберите или введите его.
move-too-long = Слишком длинная запись хода: допускается не больше { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
       *[many] { $limit } символов
    }.
note-not-closed = В комментарии нет закрывающей кавычки.
note-too-long = Комментарий слишком длинный: допускается не больше { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
       *[many] { $limit } символов
    }.
nothing-is-asked = Сейчас от вас ничего не требуется.
seat-held-by-bot = На этом месте играет бот. Сначала верните место себе.

table-is-over = Игра за этим столом окончена.
table-has-started = Игра за этим столом уже началась.
table-has-not-started = Игра за этим столом ещё не началась.
table-is-full = Свободных мест нет: стол рассчитан на { $most ->
        [one] { $most } игрока
        [few] { $most } игроков
       *[many] { $most } игроков
    }.
too-few-players = За этим столом должно быть не меньше { $least ->
        [one] { $least } игрока
        [few] { $least } игроков
       *[many] { $least } игроков
    }. Пригласите кого-нибудь или добавьте бота.
shout-too-long = Клич слишком длинный: допускается не больше { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
       *[many] { $limit } символов
    }.
not-possible-now = Сейчас за этим столом так сделать нельзя.

unknown-option = В этой игре нет параметра «{ $key }». Есть такие: { $known }, deadline.
bad-option = Параметр «{ $key }» не может иметь значение «{ $value }». Допустимо: { $expected }.
bad-deadline = «{ $value }» — не срок. Запишите его в виде 3d, 12h, 30m или 45s (не больше 365d) либо напишите none.
