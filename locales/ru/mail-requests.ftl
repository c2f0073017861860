reply-yes = да
reply-no = нет
mail-by-reply = ответьте «{ $typed }»
reply-to-invitation = Ответьте «да», чтобы играть, или «нет». Чтобы сначала прочесть правила, ответьте «rules».
reply-to-vote = Ответьте «да», если согласны, или «нет».
reply-to-season = Можно ответить «standings» (таблица), «leave» (выйти) или «help».
reply-as-host = Можно ответить «invite АДРЕС», «bot», «start», «cancel» или «help».
reply-in-lobby = Можно ответить «rules», «say привет», «name Аня», «leave» или «help».
reply-back = Ответьте «back», чтобы вернуть себе место, или «help».
reply-in-pause = Можно ответить «resume» (продолжить), «say привет», «status» или «help».
reply-at-end = Сыграть ещё? Ответьте «да». Можно также «say спасибо за игру», «review» или «export».
reply-at-end-in-season = Можно ответить «standings», «say спасибо за игру», «review» или «export».
reply-for-help = Ответьте «help», чтобы узнать всё, о чём можно попросить.
reply-if-new = Впервые? Ответьте «rules» (правила) или «help» (все ходы).
reply-confirm = Подтвердить
mail-start-button = Начать партию
mail-write-to-table = Узнать положение за этим столом
mail-digest-vote = Согласиться письмом
mail-sign-in-code-alone = Введите этот код на странице, где вы его запросили. Срок: { $time }. Никому его не сообщайте.
mail-new-address-path = Чтобы открыть её, допишите это к адресу сайта:

reply-help-at-seat =
    «rules» присылает правила, «history» — историю, а после конца «review» — разбор.
    «export» прикладывает запись партии, «standings» присылает таблицу сезона.
    «pause» и «abandon» предлагают паузу и прекращение партии. «resume» снимает паузу или отзывает ваше предложение.
    «nudge» напоминает тем, кого ждут.
    «back» возвращает вам место, которое держит бот.
    «mute» и «unmute» выключают и включают письма стола. «mute Борис» скрывает слова этого игрока.
    «notes текст» дописывает ваши личные заметки, а «notes» присылает их.
    «language en» задаёт язык этого стола: en, ko или ru.
    «tables» присылает список ваших столов.
reply-help-confirmed = Для следующего сначала попросят ваше «да»:
reply-help-own-seat =
    «resign» — уйти из-за стола насовсем.
    «invite АДРЕС» после начала партии предлагает ваше место замене. «keep my seat» отзывает это.
    «new link» отменяет все прежние ссылки и адреса для ответа вашего места.
    «rematch» после конца снова приглашает тех же людей.
reply-help-account =
    «vacation 7» останавливает ваши часы на семь дней, «vacation 0» запускает их снова.
    «name Аня» и «zone Europe/Moscow» задают имя и часовой пояс.
    «unsubscribe» и «subscribe» выключают и включают все письма. В ответе с вашего адреса они действуют сразу.
reply-help-host =
    «invite АДРЕС» приглашает человека, «bot» сажает бота.
    «start» начинает партию, «cancel» отменяет стол.
response-how-to-start = Чтобы начать партию, напишите на { $address }, поставив друзей в копию. Первая строка — такая:
response-new-example = new antidote rounds=3 deadline=2d bots=1
response-help-new = Любой параметр можно опустить. Обе игры принимают deadline=3d, 12h или none и bots=N. Тема письма становится названием стола. Адреса под первой строкой тоже получат приглашение.
response-attach-board = для своего поля приложите файл
response-help =
    «tables» присылает список ваших столов и письмо о ходе от каждого, где вас ждут.
    «rules» присылает правила.
    «language en» задаёт язык всех ваших писем: en, ko или ru.
    Чтобы ходить, говорить или взять паузу, ответьте на письмо об этом столе.

reply-not-understood = В письме не нашлось просьбы, поэтому ничего не изменилось.
reply-neither-yes-nor-no = Ваш ответ не прочитан ни как «да», ни как «нет», поэтому ничего не изменилось.
reply-only-the-answer = Прочитано только ваше «да» или «нет». Об остальном попросите отдельным письмом.
reply-vote-for = голос «за»
reply-vote-against = голос «против»
reply-vote-is-over = Это голосование уже закрыто.
reply-yet-to-agree = { $vote } Ещё не согласились: { $names }.
reply-cannot-be-undone = Если остальные согласятся, отменить это будет нельзя.
reply-no-clock = За этим столом нет сроков, и останавливать нечего.
reply-not-paused = Стол не на паузе, и вы ничего не предлагали.
reply-nobody-to-nudge = Сейчас напомнить некому. Каждому, кого ждут, можно напомнить раз в день.
reply-host-only = Это может только хозяин стола.
reply-seat-is-yours = Бот не держит ваше место: оно и так ваше.
reply-mute-usage = Назовите одного другого игрока или его место, например: mute 2
reply-language-usage = Языки: en, ko и ru. Например: language ru
reply-zone-usage = Такого часового пояса нет. Например: zone Europe/Moscow
reply-vacation-usage = Укажите число дней, например: vacation 7
reply-away-already = Вы уже в отпуске. Чтобы закончить его, напишите: vacation 0
reply-about-no-table = Для этого нужен стол. Напишите это в ответ на последнее письмо о нём.
reply-mail-is-dead = На то письмо больше нельзя ответить: так бывает, когда у места новая ссылка. Напишите «tables», чтобы получить свои столы заново.
reply-no-account = У вас ещё нет учётной записи. Она появится с первым столом.
reply-not-on-roster = Вас нет в списке этого сезона.
reply-no-rematch-in-season = Партии сезона не переигрываются.
reply-rematch-without-you = В следующей партии для вас нет места: стол полон или игра уже началась.
reply-too-many = Это больше, чем разрешено за день. Попробуйте завтра.
reply-too-many-bots = Слишком много ботов для стола, где мест: { $most }.
reply-proposal-expired = Срок этого подтверждения истёк. Попросите ещё раз.
reply-proposal-used = На этот вопрос уже ответили, а действует он один раз.
reply-proposal-dropped = Вы ответили «нет», и ничего не изменилось.
reply-invitations-refused = Этот сайт больше не пришлёт вам приглашений. Чтобы снова разрешить их, ответьте «subscribe».
reply-invitations-allowed = Вас снова можно приглашать.
new-needs-game = Укажите игру: antidote или chuzhak.
new-not-an-option = «{ $word }» — не параметр. Параметр пишется как key=value.
new-attach-file = В письме указано поле, но файл не приложен.
new-one-file = В письме несколько файлов. Приложите только поле.

response-title-confirm = Подтвердите, пожалуйста
response-title-refused = Не выполнено
response-title-invitation = Ваше приглашение
response-title-help = О чём можно попросить
response-title-tables = Ваши столы
response-title-answer = О вашем письме
response-refused = { $reason } Ничего не изменилось.
response-proposal = Письмо от вашего имени просит вот о чём:
response-say-yes = Ответьте «да», чтобы это сделать, или «нет». Срок: { $time }.
response-not-you = Если вы об этом не просили, ничего не делайте. Без вашего «да» ничего не произойдёт.
response-done = Выполнено:
response-starts-itself = Партия начнётся сама, когда все ответят и игроков будет достаточно.
response-bots = Ботов: { $count }.
response-accepted = Вы приняли приглашение, и место ваше. Чтобы отказаться от него, ответьте «resign».
response-tables = Каждый стол, где вас ждут, также повторит письмо о ходе — до трёх раз в день.
response-no-tables = У вас нет открытых столов.
response-not-started = Ещё не начата.
mail-export = Запись партии
mail-export-whole = В приложенном файле { $file } все ходы и все карты. Чтобы проверить его, сохраните файл и запустите Turnpost на любом компьютере:
mail-export-public = В приложенном файле { $file } то, что пока известно всем. Карты появятся в нём после конца партии. Чтобы проверить его, сохраните файл и запустите Turnpost на любом компьютере:
mail-export-receipts = Добавьте --receipt из конца любого прежнего письма: это докажет, что всё до него не меняли.
mail-export-sound = Собственную проверку сервера файл проходит, но это лишь его слово.
mail-export-unsound = Файл не проходит собственную проверку сервера. Сообщите администратору сайта.
mail-history-attached = История длинная, поэтому она в приложенном файле { $file }.
mail-no-notes = За этим столом у вас нет заметок. Чтобы добавить, ответьте так: notes текст
mail-no-season = Этот стол не входит в сезон.

request-name = Сменить ваше имя на «{ $name }» за всеми столами.
request-zone = Указывать время в поясе { $zone }.
request-language = Задать язык всех ваших писем: { $language }.
request-vacation = Начать отпуск и остановить ваши часы за всеми столами. Дней: { $days }.
request-end-vacation = Закончить отпуск.
request-subscribe = Снова присылать письма о ваших столах.
request-unsubscribe = Прекратить все письма о ваших столах. Сроки идут по-прежнему, а «subscribe» включит письма снова.
request-new-table = Создать стол: { $game }.
request-new-table-with = Создать стол ({ $game }) и пригласить: { $people }.
request-invite = Пригласить: { $people }.
request-substitute = Предложить ваше место вместе с картами: { $people }.
request-bot = Посадить бота.
request-start = Начать партию без тех, кто ещё не ответил.
request-cancel = Отменить стол для всех.
request-keep-seat = Оставить место за вами и отозвать приглашение замене.
request-rematch = Сыграть ещё раз с теми же людьми и параметрами.
request-new-link = Заменить ссылку вашего места. На прежние письма этого стола нельзя будет ответить.
request-resign = Отдать ваше место боту насовсем.
request-leave = Освободить ваше место за этим столом.
request-leave-roster = Выйти из списка сезона.
request-ask-out = Попросить организатора передать ваши идущие партии другому.
request-leave-next = Не включать вас в следующий сезон.
