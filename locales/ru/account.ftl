account-title = Ваш аккаунт
account-address = Вы вошли как { $address }.
account-saved = Сохранено.
account-zone = Ваш часовой пояс
account-save = Сохранить
account-muted = Скрытых вами игроков: { $count }. Вы не видите ни их имён, ни их слов.
account-unmute = Показывать всех
account-sign-out = Выйти
account-feed-title = Ваша лента
account-feed-help = Лента Atom для программы чтения новостей: в ней столы, где ждут вашего хода. Она открывает доступ к вашим местам, поэтому никому её не показывайте.
account-feed-replace = Заменить ссылку на ленту
account-data-title = Ваши данные
account-download = Скачать свои данные
account-delete-title = Удаление аккаунта
account-delete-help = Ваши имя, адрес, сообщения и заметки будут стёрты, а ваши партии доиграют боты. Ходы, кличи и комментарии к обменам останутся в записи каждой партии под номером места.
cannot-be-undone = Я понимаю, что отменить это нельзя.
account-delete = Удалить мой аккаунт

vacation-title = Отпуск
vacation-help = Отпуск останавливает ваши часы за всеми столами. Можно взять до { $once ->
        [one] { $once } дня
        [few] { $once } дней
       *[many] { $once } дней
    } подряд и до { $year } за календарный год. Осталось дней в этом году: { $left }.
vacation-days = На сколько дней
vacation-start = Уйти в отпуск
vacation-until = Ваши часы остановлены. Конец отпуска: { $time }. При желании ходить можно и сейчас.
vacation-return = Вернуться из отпуска

record-title = Ваши результаты
record-none = Вы ещё не закончили ни одной партии.
record-played = Партии
record-survived = Выжили
record-won = Победы
record-you-won = Вы победили. Очки: { $score }.
record-you-survived = Вы выжили. Очки: { $score }.
record-you-lost = Вы не выжили. Очки: { $score }.
account-delete-refusal = Ваш отказ от всех приглашений останется в силе. Для этого хранится только хеш адреса.
