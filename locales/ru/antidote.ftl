antidote-title = Антидот
antidote-blurb = Карточная игра на дедукцию и умение торговаться для 2–7 отравленных химиков. Вычислите лекарство и сберегите его до конца.
antidote-primer-goal = Одна из формул — антидот. В конце вы выпьете последнюю карту в руке: числовая карта антидота спасёт вас, а самая старшая принесёт победу.
antidote-primer-clues = Карта X антидота спрятана в коробке, поэтому каждая увиденная карта X исключает свою формулу. Учёт ведётся в вашем блокноте.
antidote-primer-turns = Передача, обмен и шприц помогают увидеть больше карт. Каждый сброс забирает у всех по карте и приближает развязку.

antidote-formula-n = Серум-N
antidote-formula-o = Масло-O
antidote-formula-r = Рубикс-R
antidote-formula-c = Тоник-C9
antidote-formula-b = Бутеид-B
antidote-formula-w = Роза-W²
antidote-formula-m = Токсин-MX
antidote-formula-u = Агент-U
antidote-formula-label = { $name } ({ $letter })
antidote-card-label = { $code } { $name }
antidote-syringe-name = шприц
antidote-placebo-name = плацебо
antidote-trial-name = испытание
antidote-slot-empty = пусто
antidote-slot-hidden = закрыта
antidote-slot-face-down = { $position }, закрыта
antidote-ruled-out = исключена
antidote-is-ruled-out = { $card } (исключена)

antidote-a-card = карту
antidote-a-face-down-card = закрытую карту
antidote-a-syringe = шприц
antidote-a-placebo = плацебо
antidote-a-trial = клиническое испытание
antidote-an-x = карту X
antidote-a-number = числовую карту
antidote-a-number-of = число формулы { $formula }
antidote-nothing = из пустой пробирки
antidote-dummy = Манекен

antidote-role-in-full = { $role }. { $effect }
antidote-romeo = Ромео
antidote-romeo-effect = Вы выживаете, только если исцелились и вы, и ваш сосед слева, и тогда получаете сумму номиналов обеих карт. Иначе вы теряете номинал своей карты.
antidote-juliet = Джульетта
antidote-juliet-effect = Вы выживаете, только если исцелились и вы, и ваш сосед справа, и тогда получаете сумму номиналов обеих карт. Иначе вы теряете номинал своей карты.
antidote-hermia = Гермия
antidote-hermia-effect = Вы пьёте последнюю карту соседа слева. Если она вас исцеляет, вы получаете её удвоенный номинал. Иначе вы теряете её номинал.
antidote-lysander = Лизандр
antidote-lysander-effect = Вы пьёте последнюю карту соседа справа. Если она вас исцеляет, вы получаете её удвоенный номинал. Иначе вы теряете её номинал.
antidote-antonio = Антонио
antidote-antonio-effect = Если вы исцелились, вы получаете номинал своей карты и по 1 очку за каждого исцелённого соперника. Иначе вы теряете её номинал и по 1 очку за каждого неисцелённого соперника.
antidote-iago = Яго
antidote-iago-effect = Если вы исцелились, вы получаете номинал своей карты и по 1 очку за каждого неисцелённого соперника. Иначе вы теряете её номинал и по 1 очку за каждого исцелённого соперника.
antidote-othello = Отелло
antidote-othello-effect = Вы выживаете, только если исцелились вы и хотя бы один соперник. Тогда вы получаете номинал своей карты, а если такой соперник ровно один — ещё столько очков, сколько всего игроков. Иначе вы теряете номинал своей карты.
antidote-claudius = Клавдий
antidote-claudius-effect = Вы пьёте числовую карту из своей рабочей зоны. Если она вас исцеляет, вы получаете её номинал и по 1 очку за каждого соперника, выпившего числовую карту той же формулы, что и последняя карта в вашей руке. Иначе вы теряете её номинал, а если пить нечего — 1 очко.

antidote-option-placebo = Эффект плацебо
antidote-option-placebo-help = Дополнение с ложными картами X, тайными бейджами и клиническими испытаниями, которые возвращают сброшенные карты. Для 3–7 игроков.
antidote-option-romance = Лабораторный роман
antidote-option-romance-help = Дополнение, в котором можно вытянуть тайную роль: она меняет условия выживания и подсчёт очков. Для 3–7 игроков.
antidote-option-rounds = Раунды
antidote-option-rounds-help = Один раунд или матч из трёх, в котором очки складываются.
antidote-option-turns = Лимит ходов
antidote-option-turns-help = Когда в раунде пройдёт столько ходов, останется только сброс. В быстрой партии их 12.
antidote-preview-two-up = Для 2–7 игроков. В игре вдвоём третью руку получает Манекен.
antidote-preview-three-up = Для 3–7 игроков.
antidote-preview-placebo = С дополнением «Эффект плацебо»: плацебо, клинические испытания и бейджи.
antidote-preview-romance = С дополнением «Лабораторный роман»: каждый может вытянуть тайную роль.
antidote-preview-match = Матч из трёх раундов. Побеждает тот, у кого больше очков в сумме.
antidote-preview-turns = После { $turns ->
        [1] первого хода
        [one] { $turns } хода
        [few] { $turns } ходов
       *[many] { $turns } ходов
    } в раунде остаётся только сброс.

antidote-ask-turn = Ваш ход
antidote-ask-turn-text = Выберите одно действие.
antidote-ask-again = Выберите другое действие
antidote-ask-turn-last = Выберите одно действие. У вас две карты, так что после сброса останется та, которую вы выпьете.
antidote-ask-turn-limit = Лимит ходов исчерпан, поэтому остаётся только сброс.
antidote-ask-turn-declined = На этот обмен никто не согласен. Ход всё ещё ваш: выберите другое действие.
antidote-ask-turn-withdrawn = Вы отозвали предложение. Выберите другое действие.
antidote-ask-discard = { $who ->
        [you] Вы объявили сброс.
       *[other] { $name } объявляет сброс.
    } Выберите карту, которая ляжет в вашу рабочую зону.
antidote-ask-discard-last = { $who ->
        [you] Вы объявили сброс.
       *[other] { $name } объявляет сброс.
    } У вас две карты: выберите, какую сбросить, и оставьте ту, которую готовы выпить.
antidote-ask-pass = { $who ->
        [you] Вы объявили передачу.
       *[other] { $name } объявляет передачу.
    } { $side ->
        [left] Выберите карту для соседа слева: её получит { $to }.
       *[right] Выберите карту для соседа справа: её получит { $to }.
    }
antidote-ask-sealed = Выбор сделан
antidote-ask-sealed-card = Вы отложили { $card }. Пока другие выбирают, можно передумать.
antidote-ask-sealed-position = Вы выбрали позицию { $position }. Пока другие выбирают, можно передумать.
antidote-ask-answer = { $name } предлагает обмен
antidote-ask-answer-kind = { $name } предлагает { $kind }
antidote-ask-answer-text = { $name } предлагает закрытую карту в обмен на одну из ваших.
antidote-ask-nothing-fits = Такой у вас нет: откажитесь или предложите другую.
antidote-ask-listen = Ваше предложение ждёт ответа
antidote-ask-listen-text = Можно дождаться ответа или отозвать предложение и выполнить другое действие.
antidote-ask-settle = Выберите сделку
antidote-ask-settle-early = Можно заключить сделку сейчас или дождаться остальных ответов.
antidote-ask-settle-text = Ответили все. Заключите сделку или отзовите предложение и выполните другое действие.
antidote-ask-no-deal = Измените или отзовите предложение
antidote-ask-no-deal-yet = Сделка пока невозможна: ни одна ваша карта не подходит под условия. Можно дождаться остальных ответов.
antidote-ask-no-deal-text = Ответили все, но сделка невозможна: ни одна ваша карта не подходит под условия.
antidote-ask-swap = Поменяйте карту или оставьте как есть
antidote-ask-swap-text = { $name } забирает плацебо из вашей рабочей зоны. Теперь вы можете поменять карту из руки на одну из лежащих там.
antidote-ask-direct = Проведите клиническое испытание
antidote-ask-direct-text = Сейчас каждый возьмёт в руку карту из рабочей зоны. Из чьей — решать вам.
antidote-ask-take = Испытание: возьмите карту
antidote-ask-take-own = Идёт клиническое испытание. Выберите, какую карту вернуть из своей рабочей зоны.
antidote-ask-take-from = Идёт клиническое испытание. Выберите, какую карту взять из рабочей зоны игрока { $owner }.
antidote-ask-drink = Укажите карту, пока коробка закрыта
antidote-ask-drink-text = Выберите числовую карту в своей рабочей зоне. Выпьет её только Клавдий, но спрашивают всех, у кого есть карта романа, чтобы ожидание никого не выдало.

antidote-not-dealt = Карты ещё не розданы.
antidote-all-hands = Карты всех игроков
antidote-box = В коробке
antidote-dummy-label = Манекен (место 3)
antidote-dummy-sits = На месте 3 сидит Манекен с десятью картами. Он участвует в передачах, и у него можно забрать карту шприцем.
antidote-workstations = Рабочие зоны
antidote-workstation-empty = Пока ничего не сброшено.
antidote-face-down-hint = Закрытая карта — всегда X.
antidote-face-down-hint-placebo = Закрытая карта — это X или плацебо.
antidote-offer-heading = Предложение
antidote-accepted-by = Согласие: { $names }.
antidote-declined-by = Отказ: { $names }.
antidote-counters = Встречных предложений: { $count }. Их условия ниже.
antidote-unanswered-by = Ждём ответа: { $names }.
antidote-counter-unmet = { $sentence } Подходящей карты у вас нет.
antidote-terms-promise = Условия гарантируют { $kind }.
antidote-terms-want = Взамен нужно отдать { $kind }.
antidote-terms-note = Комментарий: «{ $note }»
antidote-now-turn = { $who ->
        [you] Сейчас ваш ход.
       *[other] Сейчас ходит { $name }.
    }
antidote-now-discard = { $who ->
        [you] Сейчас ваш ход, и вы объявили сброс.
       *[other] Сейчас ходит { $name }: объявлен сброс.
    }
antidote-now-pass = { $who ->
        [you] Сейчас ваш ход, и вы объявили передачу
       *[other] Сейчас ходит { $name }: объявлена передача
    } { $side ->
        [left] налево
       *[right] направо
    }.
antidote-now-placebo = { $who ->
        [you] Вы лишились плацебо и можете поменять карту.
       *[other] { $name } лишается плацебо и может поменять карту.
    }
antidote-now-trial = Идёт клиническое испытание.
antidote-now-drink = Коробка вот-вот откроется.
antidote-cards-left = { $cards ->
        [1] У всех осталось по последней карте.
        [one] Идёт ход { $turn }, у каждого в руке { $cards } карта. Коробка откроется, когда останется одна.
        [few] Идёт ход { $turn }, у каждого в руке { $cards } карты. Коробка откроется, когда останется одна.
       *[many] Идёт ход { $turn }, у каждого в руке { $cards } карт. Коробка откроется, когда останется одна.
    }
antidote-round-of = Идёт раунд { $round } из { $rounds }.
antidote-turns-left = { $turns ->
        [0] Лимит ходов исчерпан: остаётся только сброс.
        [one] Через { $turns } ход останется только сброс.
        [few] Через { $turns } хода останется только сброс.
       *[many] Через { $turns } ходов останется только сброс.
    }
antidote-badge-is = { $who ->
        [you] Ваш бейдж: { $formula }.
       *[other] Бейдж игрока { $name }: { $formula }.
    }
antidote-badge-effect = Если на вашем бейдже антидот, вы теряете по 1 очку за каждого погибшего. Если нет — по 1 очку за каждого, кто выпьет числовую карту этой формулы.
antidote-role-is = { $who ->
        [you] Ваша карта романа — { $role }
       *[other] Карта романа игрока { $name } — { $role }
    }
antidote-role-hidden = У игрока { $name } есть карта романа.

antidote-notebook = Ваш блокнот
antidote-known = Антидотом могут быть: { $formulas }.
antidote-known-certain = Антидот — точно { $formula }.
antidote-known-role = Ваша роль: { $role }.
antidote-known-badge = Ваш бейдж: { $formula }.
antidote-notebook-certain = Вы видели все остальные карты X, значит, антидот — { $formula }.
antidote-notebook-suspects = { $count ->
        [one] Антидотом ещё может оказаться { $count } формула:
        [few] Антидотом ещё могут оказаться { $count } формулы:
       *[many] Антидотом ещё могут оказаться { $count } формул:
    }
antidote-notebook-held = { $count ->
        [0] в руке нет
       *[other] в руке: { $count }
    }
antidote-notebook-nothing = Вы ещё не видели ни одной карты X, так что исключить пока нечего.
antidote-notebook-ruled-out = Исключены
antidote-seen-dealt = { $formula }: вы получаете { $card } при раздаче.
antidote-seen-passed = { $formula }: { $name } передаёт вам { $card } (ход { $turn }).
antidote-seen-traded = { $formula }: { $name } отдаёт вам { $card } при обмене (ход { $turn }).
antidote-seen-syringed = { $formula }: вы вытягиваете { $card } из руки игрока { $name } (ход { $turn }).
antidote-seen-workstation = { $formula }: вы забираете { $card } из рабочей зоны игрока { $name } (ход { $turn }).
antidote-notebook-proofs = Что известно из чужих обменов
antidote-notebook-proof = Ход { $turn }: { $from } отдаёт { $kind } игроку { $to }.
antidote-notebook-proofs-hint = Условия обмена нарушить нельзя, так что это факты. По ним видно, кто что-то узнал или ищет определённую формулу, но исключить они ничего не позволяют.

antidote-box-heading = Коробка открыта
antidote-round-heading = Раунд { $round }
antidote-match-heading = Матч
antidote-revealed = Антидот — { $formula }.
antidote-round-over = Раунд { $round } окончен.
antidote-winners = { $count ->
        [0] Никто не выжил, победителей нет.
        [1] Побеждает { $names }.
       *[other] Победу делят { $names }.
    }
antidote-round-winners = { $count ->
        [0] Никто не выжил, в этом раунде победителей нет.
        [1] В раунде побеждает { $names }.
       *[other] Победу в раунде делят { $names }.
    }
antidote-match-winners = { $count ->
        [1] В матче побеждает { $names }.
       *[other] Победу в матче делят { $names }.
    }
antidote-drinks = { $who ->
        [you] Вы пьёте { $card }.
       *[other] { $name } пьёт { $card }.
    }
antidote-lives = { $who ->
        [you] Вы выживаете. Очки: { $score }.
       *[other] { $name } выживает. Очки: { $score }.
    }
antidote-dies = { $who ->
        [you] Вы погибаете. Очки: { $score }.
       *[other] { $name } погибает. Очки: { $score }.
    }
antidote-tag-last-card = последняя
antidote-tag-drunk = выпита
antidote-tag-badge = бейдж
antidote-line-role = Карта романа: { $role }.
antidote-line-role-neighbour = Карта романа: { $role }. Пьёт последнюю карту игрока { $neighbour }.
antidote-line-role-workstation = Карта романа: { $role }. Пьёт карту из своей рабочей зоны.
antidote-line-cured = { $points } за { $card }: это числовая карта антидота.
antidote-line-not-cured = { $points } за { $card }: эта карта не лечит.
antidote-line-nothing = { $points } за то, что пить нечего.
antidote-line-lover-cured = { $points } за карту, которой исцеляется и { $subject }.
antidote-line-lover-lost = { $points } за { $card }: это антидот, но { $subject } не исцеляется.
antidote-line-doubled = { $points }: антидот соседа приносит вдвое больше очков.
antidote-line-others-cured = { $count ->
        [0] Больше ничего: никто из соперников не исцелился.
        [one] { $points } за { $count } исцелённого соперника.
        [few] { $points } за { $count } исцелённых соперников.
       *[many] { $points } за { $count } исцелённых соперников.
    }
antidote-line-others-not-cured = { $count ->
        [0] Больше ничего: все соперники исцелились.
        [one] { $points } за { $count } неисцелённого соперника.
        [few] { $points } за { $count } неисцелённых соперников.
       *[many] { $points } за { $count } неисцелённых соперников.
    }
antidote-line-one-other = { $points }, по числу игроков: исцелился ровно один соперник.
antidote-line-no-other = { $points } за { $card }: это антидот, но больше никто не исцелился.
antidote-line-others-drank = Формула последней карты — { $subject }. { $count ->
        [0] Никто из соперников не пьёт её числовую карту, так что очков это не даёт.
        [one] Её числовую карту пьёт { $count } соперник: { $points }.
        [few] Её числовые карты пьют { $count } соперника: { $points }.
       *[many] Её числовые карты пьют { $count } соперников: { $points }.
    }
antidote-line-badge-antidote = { $count ->
        [0] Штрафа за бейдж нет: на нём антидот, и никто не погибает.
        [one] { $points } за бейдж: на нём антидот, и погибает { $count } игрок.
        [few] { $points } за бейдж: на нём антидот, и погибают { $count } игрока.
       *[many] { $points } за бейдж: на нём антидот, и погибают { $count } игроков.
    }
antidote-line-badge-drunk = { $count ->
        [0] Штрафа за бейдж нет: никто не пьёт числовую карту формулы { $subject }.
        [one] { $points } за бейдж: { $count } игрок пьёт числовую карту формулы { $subject }.
        [few] { $points } за бейдж: { $count } игрока пьют числовые карты формулы { $subject }.
       *[many] { $points } за бейдж: { $count } игроков пьют числовые карты формулы { $subject }.
    }
antidote-line-badge-spares = { $points }: счёт выжившего не опускается из-за бейджа ниже 0.
antidote-column-player = Игрок
antidote-column-rounds = По раундам
antidote-column-total = Итого

antidote-picture-clues = Кто, что и когда мог исключить
antidote-picture-clues-hint = Карты X в том порядке, в каком каждый игрок их впервые увидел.
antidote-picture-left = { $count ->
        [1] { $name }: антидот вычислен
        [one] { $name }: осталась { $count } формула
        [few] { $name }: осталось { $count } формулы
       *[many] { $name }: осталось { $count } формул
    }
antidote-picture-no-clues = Ни одной увиденной карты X.
antidote-picture-when = { $turn ->
        [0] раздача
       *[other] ход { $turn }
    }
antidote-picture-journey = Путь карты { $card }
antidote-column-when = Когда
antidote-column-how = Как
antidote-column-where = Куда
antidote-way-deal = раздача
antidote-way-discard = сброс
antidote-way-pass = передача
antidote-way-trade = обмен
antidote-way-syringe = шприц
antidote-way-swap = замена
antidote-way-trial = испытание
antidote-place-hand = рука игрока { $name }
antidote-place-workstation = рабочая зона игрока { $name }
antidote-place-dummy = рука манекена
