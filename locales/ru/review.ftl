review-link = Что решило партию
review-title = Что решило партию: { $name }
review-later = В разборе видны закрытые карты, поэтому он появится, когда партия закончится.
review-seats = Разбор для игрока:
review-hand = { $who ->
    [you] Ваша рука
    *[other] Рука игрока { $player }
  }
review-known = Что можно было знать тогда
review-hindsight = Что стало ясно потом
review-by-timeout = Здесь вышло время, и выбор сделал бот.
review-by-order = Здесь выбор сделало распоряжение.
review-by-bot = Здесь выбор сделал бот, который держал место.
review-by-former = Здесь выбирал прежний игрок: { $name }.

antidote-review-antidote = Антидот — { $formula }.
antidote-review-lived = { $who ->
    [you] Вы выпили { $card } и выжили. Очки: { $points }.
    *[other] { $player } пьёт { $card } и выживает. Очки: { $points }.
  }
antidote-review-died = { $who ->
    [you] Вы выпили { $card } и погибли. Очки: { $points }.
    *[other] { $player } пьёт { $card } и погибает. Очки: { $points }.
  }
antidote-review-drank-nothing = { $who ->
    [you] Вам нечего было выпить, и вы погибли. Очки: { $points }.
    *[other] Выпить нечего, и { $player } погибает. Очки: { $points }.
  }
antidote-review-outscored = Для победы этого мало. Лучший результат среди выживших, { $points }: { $names }.
antidote-review-never-held = { $who ->
    [you] Ни одна карта антидота не побывала у вас в руке.
    *[other] Ни одна карта антидота не побывала в руке у игрока { $player }.
  }
antidote-review-lost-none = { $who ->
    [you] Ни одну карту антидота вы не потеряли насовсем.
    *[other] Ни одна карта антидота не ушла от игрока { $player } насовсем.
  }
antidote-review-lost = { $who ->
    [you] Карты антидота, которые ушли из вашей руки: { $cards }.
    *[other] Карты антидота, которые ушли из руки игрока { $player }: { $cards }.
  }
antidote-review-saw-all = { $who ->
    [you] Вы видели все остальные карты X.
    *[other] Все остальные карты X побывали у игрока { $player }.
  }
antidote-review-ruled-out-none = Ещё ничего не исключено.
antidote-review-ruled-out = Уже исключено: { $formulas }.
antidote-review-gave-up = { $who ->
    [you] Ход { $turn }: вы отдали { $card }
    *[other] Ход { $turn }: { $player } отдаёт { $card }
  }
antidote-review-stolen = { $who ->
    [you] Ход { $turn }: шприц забрал у вас { $card }
    *[other] Ход { $turn }: шприц забрал { $card } у игрока { $player }
  }
antidote-review-went-to = { $card } — карта антидота. Её получает { $name }.
antidote-review-laid-down = { $card } — карта антидота. Она ушла в рабочую зону.
antidote-review-drunk-by = Кто в итоге её выпил: { $names }.
antidote-review-unseen = { $who ->
    [you] Карты X, которых вы так и не увидели: { $count }
    *[other] Карты X, которые так и не попали к игроку { $player }: { $count }
  }
antidote-review-lay = { $card } { $turn ->
    [0] с самой раздачи
    *[other] с хода { $turn }
  } лежала здесь: { $place }.
antidote-review-would-have-warned = { $who ->
    [you] { $sentence } Она исключила бы то, что вы выпили.
    *[other] { $sentence } Она исключила бы то, что в итоге пьёт { $player }.
  }
antidote-review-named = { $who ->
    [you] Вы решили выпить { $card }
    *[other] { $player } решает выпить { $card }
  }
antidote-review-other-drink = В той же рабочей зоне лежала карта { $card }: ход «{ $notation }» дал бы антидот.
antidote-review-romance = { $who ->
    [you] Вы взяли карту романа: { $role }
    *[other] { $player } берёт карту романа: { $role }
  }
antidote-review-romance-cost = Без карты романа спасла бы последняя карта в руке, { $card }.
antidote-review-romance-no-matter = Последняя карта в руке, { $card }, тоже не спасла бы.
antidote-review-syringe = { $who ->
    [you] Ход { $turn }: вас мог спасти шприц
    *[other] Ход { $turn }: игрока { $player } мог спасти шприц
  }
antidote-review-syringe-cure = Ход «{ $notation }» принёс бы { $card }, карту антидота.

chuzhak-review-escaped = { $who ->
    [you] Вы спаслись. Место по порядку прибытия: { $place }.
    *[other] { $player } спасается. Место по порядку прибытия: { $place }.
  }
chuzhak-review-lost-to-infection = { $who ->
    [you] На ходу { $turn } бросок на заражение потребовал вакцину, а у вас их не осталось. Вы стали чужаком.
    *[other] На ходу { $turn } бросок на заражение требует вакцину, а их не осталось. { $player } становится чужаком.
  }
chuzhak-review-lost-a-fight = { $who ->
    [you] На ходу { $turn } вы проиграли бой, не имея аптечек, и стали чужаком.
    *[other] На ходу { $turn } { $player } проигрывает бой, не имея аптечек, и становится чужаком.
  }
chuzhak-review-lost-to-egg = { $who ->
    [you] На ходу { $turn } вы прошли через яйцо, не имея аптечек, и стали чужаком.
    *[other] На ходу { $turn } { $player } проходит через яйцо, не имея аптечек, и становится чужаком.
  }
chuzhak-review-unfinished = { $who ->
    [you] Когда партию прекратили, вы были ещё в пути.
    *[other] Партию прекращают, когда { $player } ещё в пути.
  }
chuzhak-review-no-mistake = { $who ->
    [you] Бот не нашёл ходов, которые были бы заметно лучше ваших.
    *[other] Бот не нашёл ходов, которые были бы заметно лучше ходов игрока { $player }.
  }
chuzhak-review-no-egg = { $who ->
    [you] Вы не прошли ни через одно яйцо.
    *[other] { $player } не проходит ни через одно яйцо.
  }
chuzhak-review-doubtful = Ход { $turn }: бот сыграл бы иначе
chuzhak-review-your-move = { $who ->
    [you] Ваш ход: { $sentence }
    *[other] Ход игрока { $player }: { $sentence }
  }
chuzhak-review-best-move = Ход бота при тех же сведениях: { $sentence }
chuzhak-review-escaped-anyway = { $who ->
    [you] Вы всё равно спаслись.
    *[other] { $player } всё равно спасается.
  }
chuzhak-review-egg = Ход { $turn }: дороже всего { $count ->
    [one] обошлось яйцо
    [few] обошлись яйца
    [many] обошлись яйца
    *[other] обошлись яйца
  } на { $squares }
chuzhak-review-egg-choices = Аптечек в запасе: { $first_aid }. Ходов в обход яиц: { $moves }.
chuzhak-review-egg-fatal = На этом путь закончился.
chuzhak-review-egg-lacked = Этот ход стоил аптечки, которой потом не хватило в схватке.
chuzhak-review-egg-covered = Этот ход стоил аптечки, а вакцину в его конце закрыло яйцо. Потом вакцины не хватило.
chuzhak-review-egg-paid = Пройденные яйца стоили только аптечек, которые позже не понадобились.
chuzhak-review-unlucky = С кубиком не везло: неудачных бросков { $bad } из { $rolls }, а обычно их половина. Так же или хуже бывает примерно у { $percent }% игроков.
chuzhak-review-even = С кубиком везло средне: неудачных бросков { $bad } из { $rolls }, а обычно их половина.
chuzhak-review-lucky = С кубиком везло: неудачных бросков { $bad } из { $rolls }, а обычно их половина. Так же или лучше бывает примерно у { $percent }% игроков.
