antidote-call-discard = Объявить сброс
antidote-call-discard-help = Каждый кладёт карту в свою рабочую зону: X — в закрытую, числовую — в открытую. Карт в руке становится меньше, а развязка — ближе.
antidote-call-discard-go = Объявить сброс
antidote-discard = Сбросить карту
antidote-discard-help = Ваш выбор останется тайной, пока не выберут все. Затем карта X ляжет в закрытую, а числовая — в открытую, у всех на виду.
antidote-call-pass = Объявить передачу
antidote-call-pass-help = Каждый отдаёт карту одному соседу и получает карту от другого. Возможно, вы увидите новую карту X.
antidote-call-pass-go = Объявить передачу
antidote-pass = Передать карту
antidote-pass-help = Карта будет отложена, пока не выберут все. Увидите её только вы и ваш сосед.
antidote-seal-go = Подтвердить выбор
antidote-unseal = Передумать
antidote-unseal-help = Придётся выбрать заново, а срок останется прежним.
antidote-unseal-go = Отменить выбор
antidote-offer = Предложить обмен
antidote-offer-help = Карта за карту, в закрытую. И ваша гарантия, и ваш запрос будут соблюдены. Обменяв X на X, что-то узнаете вы оба.
antidote-offer-go = Предложить
antidote-offer-again = Сделать новое предложение
antidote-offer-again-help = Ответьте на встречное предложение новыми условиями. Ваше прежнее предложение закроется. Так можно поступить дважды за ход.
antidote-accept = Согласиться
antidote-accept-help = Выставьте карту, которая подходит под запрос. Если обмен предложен только вам, он состоится сразу.
antidote-accept-go = Согласиться и выставить карту
antidote-counter = Встречное предложение
antidote-counter-help = Выставьте карту на своих условиях. Решать будет тот, кто предложил обмен, а взять ответ назад вы не сможете.
antidote-counter-go = Предложить свои условия
antidote-decline = Отказаться
antidote-decline-help = Ваши карты останутся при вас.
antidote-decline-go = Отклонить предложение
antidote-deal = Заключить сделку
antidote-deal-help = Обменяйтесь с одним из ответивших. Отдать можно любую карту, которая отвечает условиям.
antidote-deal-go = Обменяться картами
antidote-withdraw = Отозвать
antidote-withdraw-help = Закройте своё предложение. После этого нужно будет выполнить любое действие, кроме обмена.
antidote-withdraw-go = Отозвать предложение
antidote-syringe = Использовать шприц
antidote-syringe-help = Заберите случайную карту из чужой руки или карту на выбор из чужой рабочей зоны. Её место займёт шприц.
antidote-syringe-go = Использовать шприц
antidote-romance = Завести роман
antidote-romance-help = Вытяните тайную роль: она меняет то, что вы пьёте, условия выживания или подсчёт очков. Роль может и помочь, и навредить, а вернуть её нельзя.
antidote-romance-go = Вытянуть карту романа
antidote-swap = Поменять карту
antidote-swap-help = Возьмите карту из своей рабочей зоны и положите на её место карту из руки.
antidote-swap-go = Поменять
antidote-keep = Ничего не менять
antidote-keep-help = Всё останется как есть.
antidote-keep-go = Оставить как есть
antidote-trial = Провести испытание
antidote-trial-help = Ваш выбор действует на всех, и каждый считает от своего места.
antidote-trial-go = Начать испытание
antidote-take = Взять карту
antidote-take-help = Она попадёт к вам в руку, когда выберут все.
antidote-drink = Указать карту
antidote-drink-help = Это важно, только если вы Клавдий.
antidote-button-discard = Сбросить
antidote-button-pass-left = Передать влево
antidote-button-pass-right = Передать вправо
antidote-button-offer = Обмен…
antidote-button-offer-again = Новые условия…
antidote-button-syringe = Шприц…
antidote-button-romance = Роман…
antidote-button-counter = Свои условия…
antidote-button-deal = Сделка
antidote-neighbours = Слева от вас { $left }, справа { $right }.
antidote-field-partner = С кем меняться
antidote-pick-partner = { $name } даёт { $got }
antidote-pick-partner-for = { $name } даёт { $got } за { $kind }

antidote-field-card = Ваша карта
antidote-field-promise = Ваша карта и гарантия
antidote-field-side = Направление
antidote-field-to = Адресат
antidote-field-wanting = Взамен вы хотите
antidote-field-note = Комментарий (по желанию: его увидят все, и он навсегда останется в истории)
antidote-field-target = Забрать
antidote-field-deal = Сделка
antidote-field-deal-card = Что отдать игроку { $name } за { $got }
antidote-field-position = Выбрать в рабочей зоне
antidote-field-reach = Каждый берёт карту
antidote-pick-promise = { $card } — гарантировать { $kind }
antidote-pick-side = { $side ->
        [left] налево
       *[right] направо
    }, получит { $to }
antidote-pick-all = все игроки
antidote-pick-any = любую карту
antidote-pick-hand = у игрока { $name }: случайную карту из руки
antidote-pick-workstation = у игрока { $name } с позиции { $position }: { $card }
antidote-pick-slot = { $card } на позиции { $position }
antidote-pick-deal = { $name }: отдать { $card }, получить { $got }
antidote-pick-reach = { $reach ->
        [left] из рабочей зоны соседа слева (ваш сосед — { $owner })
        [right] из рабочей зоны соседа справа (ваш сосед — { $owner })
       *[own] из своей рабочей зоны
    }

antidote-do-call-discard = Объявить сброс и отдать { $card }.
antidote-do-discard = Сбросить { $card }.
antidote-do-call-pass = Объявить передачу { $side ->
        [left] налево
       *[right] направо
    } и передать { $card } игроку { $to }.
antidote-do-pass = Передать { $card } игроку { $to }.
antidote-do-unseal = Отменить свой выбор и выбрать заново.
antidote-do-offer = Предложить { $card } в закрытую игроку { $name }.
antidote-do-offer-all = Предложить { $card } в закрытую всем.
antidote-do-accept = Согласиться и выставить { $card }. Если { $name } выберет вас, вы получите { $got }.
antidote-do-trade = Отдать { $card } игроку { $name } и получить { $got }.
antidote-do-counter = Выставить { $card } на своих условиях. Решать будет { $name }.
antidote-do-decline = Отклонить предложение игрока { $name }.
antidote-do-withdraw = Отозвать предложение и выполнить другое действие.
antidote-do-syringe = Вытянуть шприцем случайную карту из руки игрока { $name }.
antidote-do-extract = Забрать шприцем { $card } с позиции { $position } в рабочей зоне игрока { $name }.
antidote-do-swap = Взять { $taken } с позиции { $position } в своей рабочей зоне и положить туда { $laid }.
antidote-do-keep = Оставить руку как есть.
antidote-do-trial = { $reach ->
        [left] Каждый берёт у соседа слева. Ваш сосед — { $owner }.
        [right] Каждый берёт у соседа справа. Ваш сосед — { $owner }.
       *[own] Каждый берёт из своей рабочей зоны.
    }
antidote-do-take = Взять { $card } с позиции { $position }.
antidote-do-romance = Вытянуть карту романа. Вернуть её будет нельзя.
antidote-do-drink = Указать { $card }: вы выпьете эту карту, если вы Клавдий.

antidote-order-give = Какие карты отдавать
antidote-order-give-help = Когда другой игрок объявит сброс или передачу, за вас будет отложена первая из этих карт, которая ещё есть в руке. Когда они кончатся, а также при последнем сбросе раунда спросят вас.
antidote-order-keep = Какие карты беречь
antidote-order-keep-help = Эти карты не отдаются, даже если они исключены. Если ваше время выйдет, бот отдаст их в последнюю очередь.
antidote-order-accept = Ответ на чужие предложения
antidote-order-accept-help = Предложение с такой гарантией принимается, а взамен уходит первая подходящая карта из тех, что вы решили отдавать. Если гарантирована другая формула, спросят вас. Остальные отклоняются, как и те, где взамен просят формулу.
antidote-order-decline = Отклонять все предложения
antidote-order-decline-help = Любой предложенный вам обмен отклоняется сразу, без письма.
antidote-order-deal = Сделки по моим предложениям
antidote-order-deal-help = Сделка заключается, как только кто-нибудь примет ваше предложение. Если есть только встречные, решать будете вы.
antidote-order-finish = Доиграть за меня
antidote-order-finish-help = Только если вы уже выбрали, что пить. Эта карта сохраняется, все предложения отклоняются, а в ваш ход объявляется сброс. Если шприц вытянет карту из вашей руки, вас снова спросят.
antidote-order-go = Оставить распоряжение
antidote-order-revoke = Отменить распоряжение
antidote-order-revoke-help = Остальные распоряжения останутся в силе.
antidote-order-revoke-go = Отменить
antidote-order-clear = Отменить все распоряжения
antidote-order-clear-help = Вас снова будут спрашивать обо всём.
antidote-order-clear-go = Отменить все
antidote-field-first = Первая карта
antidote-field-second = Вторая карта
antidote-field-third = Третья карта
antidote-field-times = Сколько раз
antidote-field-order = Распоряжение
antidote-pick-none = нет
antidote-a-spare = любую исключённую карту
antidote-either = { $some } или { $last }
antidote-accept-kinds = Принимать, если дают { $kinds }
antidote-accept-any = Принимать любое предложение
antidote-plan = Играть за меня до моего хода:
antidote-plan-help = С планом вас почти не ждут, и писем намного меньше.
antidote-plan-give = Отдать исключённые, затем:
antidote-plan-ask-offers = О чужих предложениях спрашивать меня
antidote-plan-decline = Отклонять предложения
antidote-plan-deal = Меняться с первым, кто согласится
antidote-plan-deal-or-discard = Меняться с первым согласным, иначе сброс
antidote-plan-ask-deal = С кем меняться, спрашивать меня
antidote-plan-play-on = Позвать меня к моему ходу
antidote-plan-finish = Сберечь { $card } и доиграть за меня
antidote-orders-give = { $times ->
        [1] При ближайшем чужом сбросе или передаче отдать
        [one] Ещё { $times } раз при чужом сбросе или передаче отдавать
        [few] Ещё { $times } раза при чужом сбросе или передаче отдавать
       *[many] Ещё { $times } раз при чужом сбросе или передаче отдавать
    } первую из этих карт, которая есть в руке: { $cards }.
antidote-orders-last-discard = Последний сброс вы делаете сами.
antidote-orders-nothing-to-give = Одобренных вами карт в руке может не быть, поэтому карту спросят у вас.
antidote-orders-keep = Беречь как можно дольше: { $cards }.
antidote-orders-round = Они действуют только в раунде { $round }.
antidote-orders-decline = Отклонять все предложения.
antidote-orders-decline-most = Отклонять предложения, но спрашивать, если гарантирована формула.
antidote-orders-accept = { $offers }, взамен не просят формулу и есть подходящая карта на отдачу. Если гарантирована другая формула, спрашивать, остальное отклонять.
antidote-orders-deal = Заключать сделку с первым, кто примет ваше предложение.
antidote-orders-deal-or-discard = Заключать сделку с первым, кто примет ваше предложение, а если откажутся все, объявить сброс.
antidote-orders-finish = Беречь { $card } до конца, отклонять все предложения и в свой ход объявлять сброс, пока шприц не вытянет карту из вашей руки.
antidote-orders-until = План действует до вашего следующего хода.
antidote-result-declined = Отклонено предложение игрока { $name }.
antidote-result-called = В ваш ход объявлен сброс, вы отдаёте { $card }.
antidote-result-discarded = { $name } объявляет сброс, вы сбрасываете { $card }.
antidote-result-sealed = В ход игрока { $name } вы откладываете { $card }.
antidote-result-accepted = Принято предложение игрока { $name }, взамен вы предлагаете { $card }.
antidote-result-no-deal = Принято предложение игрока { $name }, но сделка с вами не состоялась.
antidote-result-passed = { $to } получает от вас { $gave }, а { $from } передаёт вам { $got }.
antidote-result-traded = Вы отдаёте { $gave } игроку { $to } и получаете { $got }.
antidote-result-learned = { $sentence } Это исключает формулу { $formula }.
antidote-summary-gave = Ваш план отдал { $cards }.
antidote-summary-got = Взамен получено: { $cards }.
antidote-summary-learned = Это исключает { $formulas }.
antidote-summary-declined = Ваш план отклонил предложений: { $count }.
antidote-summary-offered = Ваш план принял предложение и выставил { $card }.
antidote-recap-lost-deal = { $name } меняется с игроком { $other }, и ваша карта остаётся у вас.
antidote-recap-withdrawn = { $name } отзывает предложение, и ваша карта остаётся у вас.

antidote-unknown-verb = В «Антидоте» нет хода «{ $word }». Ход начинается с одного из слов: { $verbs }.
antidote-usage = Не удалось разобрать ход. Запишите его так: { $example }
antidote-not-a-card = «{ $word }» — не карта. Напишите латинскую букву формулы с числом или X, например R3 или RX, либо слово syringe, placebo или trial.
antidote-not-a-kind = После «promising» или «wanting» напишите x, number, syringe или латинскую букву формулы, например R. Называть в условиях конкретную карту нельзя.
antidote-not-an-addressee = После «to» напишите номер места или «all», например: offer R3 to 2
antidote-takes-no-note = Комментарий можно добавить только к предложению обмена, в том числе встречному. Отправьте этот ход без текста в кавычках.
antidote-bad-option = Параметр «{ $key }» не может иметь значение «{ $value }».
antidote-order-usage = Не удалось разобрать распоряжение. Возможные варианты: «order give spare B1 for 2», «order keep R3», «order accept x», «order decline», «order deal», «order deal or discard», «order finish R4», «order revoke give» (или другое из них), «order clear».
antidote-order-bad-kind = После «accept» напишите any, x, number, syringe или латинскую букву формулы, например R.
antidote-order-not-a-drink = После «finish» напишите карту, которую выпьете, например R4.
antidote-order-too-long = В распоряжении можно перечислить не больше { $limit ->
        [one] { $limit } карты
        [few] { $limit } карт
       *[many] { $limit } карт
    }.
antidote-order-bad-times = После «for» напишите, сколько раз должно сработать распоряжение: от 1 до { $limit }.

antidote-expects-action = Сейчас ваш ход. Выберите действие, например «discard R3», «pass left R3» или «offer R3 to all».
antidote-expects-discard = Объявлен сброс. Выберите карту, например: discard R3
antidote-expects-pass-left = Объявлена передача налево. Выберите карту, например: pass left R3
antidote-expects-pass-right = Объявлена передача направо. Выберите карту, например: pass right R3
antidote-expects-take = Идёт клиническое испытание. Выберите позицию, например: take 2
antidote-expects-drink = Укажите позицию числовой карты в своей рабочей зоне, например: drink 2
antidote-expects-unseal = Вы уже сделали выбор. Чтобы изменить его, сначала отправьте: unseal
antidote-expects-answer = Вам предлагают обмен. Ответьте, например, «accept B1», «counter B1» или «decline».
antidote-expects-deal = Ваше предложение в силе. Примите один из ответов, например «deal 2», или отправьте «withdraw».
antidote-expects-swap = У вас забрали плацебо. Поменяйте карту, например «swap R3 at 2», или отправьте «keep».
antidote-expects-trial = Проведите клиническое испытание: отправьте «trial left», «trial right» или «trial own».
antidote-only-discard = Лимит ходов в этом раунде ({ $turns }) исчерпан, поэтому остаётся только сброс, например: discard R3
antidote-which-side = Укажите направление передачи: «pass left { $card }» или «pass right { $card }».
antidote-not-in-hand = У вас нет карты «{ $card }». В вашей руке: { $hand }.
antidote-not-in-play = «{ $name }» за этим столом не используется.
antidote-not-another-player = Место { $seat } выбрать нельзя. Доступные места: { $seats }.
antidote-bad-position = Позицию { $position } выбрать нельзя. Доступные позиции: { $positions }.
antidote-false-promise = Обещание нарушить нельзя, а карта «{ $card }» не относится к виду «{ $kind }». Выберите другую карту или уберите обещание.
antidote-not-wanted = В предложении запрошен вид «{ $kind }», а карта «{ $card }» к нему не относится. Выберите другую карту или отправьте: counter { $card }
antidote-against-terms = Для этой сделки нужен вид «{ $kind }», а карта «{ $card }» к нему не относится. Укажите подходящую карту после «deal { $seat }».
antidote-no-card-from = Игрок на месте { $seat } не выставил карту. Заключите сделку с тем, кто согласился или сделал встречное предложение, либо отправьте «withdraw».
antidote-trade-has-failed = В этот ход обмен не состоялся. Выберите другое действие, например сброс или передачу.
antidote-offer-stands = Ваше предложение ещё в силе. Новое можно сделать только тому, кто ответил встречным.
antidote-no-more-offers = В этот ход вы уже сделали два новых предложения. Заключите сделку или отправьте «withdraw».
antidote-no-syringe = У вас нет шприца. Выберите другое действие.
antidote-nothing-to-extract = В рабочей зоне на месте { $seat } шприцем забрать нечего. Чтобы вытянуть карту из руки, отправьте: syringe { $seat }
antidote-no-romance = За этим столом играют без «Лабораторного романа». Выберите другое действие.
antidote-one-romance = В этом раунде у вас уже есть карта романа. Выберите другое действие.

antidote-typed-words =
    discard: сбросить, сбросим, сброс, сбрось, сбросьте, сбрасываю, сбрасываем, сброшу, скинуть, скину, скидываю, скидываем
    discard: выбрасываю, выброшу, выкидываю, выкину, убираю, уберу, сливаю, жертвую, расстаюсь с, прощаюсь с, в сброс
    discard: в отбой, избавляюсь от, избавлюсь от, объявить сброс, хочу сбросить
    pass: передать, передача, передачу, передай, передайте, передаю, передаем, передам, передадим, объявить передачу
    pass: хочу передать, пас, пасую
    unseal: передумать, отменить выбор
    offer: предложить, предлагаю, предложу, предложение, предложить обмен, предлагаю обмен, сделать новое предложение
    offer: хочу предложить, обмен, на обмен, выставляю
    accept: согласиться, соглашаюсь, принять, принимаю, приму, согласиться и выставить
    counter: встречное предложение, предложить свои условия
    decline: отказаться, отказываюсь, откажусь, отказ, отклонить, отклоняю, отклонить предложение, отклоняю предложение
    deal: заключить сделку, заключаю сделку, сделка, обменяться картами
    withdraw: отозвать, отзываю, отозвать предложение, отзываю предложение
    syringe: шприц, шприцем, шприцом
    swap: поменять, меняю
    keep: ничего не менять, оставить как есть
    trial: испытание, провести испытание, начать испытание
    take: взять, беру
    romance: завести роман, вытянуть карту романа
    drink: указать, выпить, пью
    placebo: плацебо
    left: налево, влево, слева
    right: направо, вправо, справа
    own: своя, из своей
    promising: гарантировать, гарантирую, обещаю
    wanting: взамен, взамен хочу, хочу, хочу взамен, в обмен на, за
    x: икс, х
    number: число
    serum: Серум-N, серум
    oil: Масло-O, масло
    rubiximab: Рубикс-R, рубикс
    tonic: Тоник-C9, тоник
    bootheide: Бутеид-B, бутеид
    rose: Роза-W²
    vile: Токсин-MX, токсин
    agent: Агент-U, агент
    _: отдаю, отдам, даю, дам, кладу, положу, выкладываю, уходит, идет, пойдет, летит, рука, руки, руку, руке, позиция
    _: позицию, позиции, соседу
antidote-typed-on-turn =
    syringe: колю, уколю
    you: тебе, ему, ей, у него, у нее
    _: беру, возьму, использовать, использую, применяю, тяну, вытягиваю, забираю, беру карту, наугад, случайную, против
antidote-typed-answers =
    accept: да, ага, давай, согласен, согласна, по рукам, идет, договорились, годится, сделка, меняемся, меняюсь, меняю
    accept: беру, принято, отдаю, отдам, даю, дам, держи, держите, лови, забирай, забирайте
    decline: нет, неа, пас, пасую, не надо, не хочу, не буду, не меняюсь, не буду меняться, меняться не буду
    decline: меняться не хочу, не хочу меняться, не согласен, не согласна, не интересно, неинтересно, не интересует
    decline: не в этот раз, не сегодня, не пойдет, воздержусь, обойдусь, пропущу, пропускаю
    _: предложение, предложения, обмен, обмена, от, взамен, в ответ, тебе, вам, ему, ей, твое, ваше
    _: спасибо за предложение, вынужден, вынуждена
