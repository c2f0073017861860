## Subjects

mail-subject = { $headline }: { $table }

## Signing in

mail-sign-in = Sign in to Turnpost
mail-sign-in-text = This link signs you in. It works once, within { $time }.
mail-sign-in-button = Sign in
mail-sign-in-code = Or type this code on the page where you asked, within { $time }. Give it to nobody.
mail-new-address = Confirm your new address
mail-new-address-text = This link moves your Turnpost account to this address. Open it within { $time }, in the browser where you are signed in.
mail-new-address-button = Confirm this address
mail-link-not-you = If you did not ask for this, ignore it. Nothing happens unless the link is used.

## Invitations

mail-invitation = { $name } invites you to play { $game }
mail-invitation-text = { $name } has a seat for you at a board game played by mail. You get a mail when it is your move, and make it when you have a minute. There is no password and nothing to install.
mail-substitute = { $name } asks you to take over a game of { $game }
mail-substitute-text = { $name } has to leave a board game played by mail, and offers you seat { $seat } as it stands. You get a mail when it is your move. There is no password and nothing to install.
mail-invitation-button = Accept or decline
mail-invitation-pace = How long it takes
mail-invitation-unwanted = Not for you? Do nothing: no mail about this game follows unless you accept.
mail-invitation-refuse = Refuse all invitations from this site
mail-seated = At the table

## Calls to the table. $headline is the game's own, such as “Your turn”.

mail-turn = Your move
mail-turn-button = Make your move
mail-started = The game has begun
mail-started-text = You have seat { $seat }. There is nothing to do yet: a mail will tell you when there is.
mail-reminder = { $headline } (reminder)
mail-last-reminder = { $headline } (last reminder)
mail-nudge-text = { $name } sends a friendly nudge: the table is waiting for you.
mail-resumed-text = Your clock runs again.
mail-deadline = Move by { $time }, or a bot moves once for you.
mail-last-deadline = Move by { $time }, or a bot keeps your seat until you take it back.
mail-paused = The table is paused, so no clock is running.

## Moves made for a player

mail-timed-out = Time ran out
mail-timed-out-text = Your deadline passed, so a bot made that one move for you. The seat is still yours.
mail-timed-out-warning = After three missed moves in a row, the bot keeps the seat until you take it back.
mail-bot = A bot is keeping your seat
mail-bot-text = The table has not heard from you for a while.
mail-bot-button = Take your seat back
mail-bot-holds = A bot is keeping your seat. To play again, take it back.

## Votes

mail-pause = Pause the game?
mail-pause-text = There is a proposal to stop the clocks. It passes if everyone agrees, and any player can end the pause.
mail-abandon = Abandon the game?
mail-abandon-text = There is a proposal to end this game with no result. It passes only if everyone agrees.
mail-replace = Let a bot step in?
mail-replace-text = { $name } has been silent for a long time. If all the others agree, a bot keeps that seat until they come back.
mail-away = { $name } is on vacation until { $time }.
mail-plan = Leave a plan, and get less mail
mail-plan-line = Or put “plan” under your move. It means:
mail-in-favour = In favour so far: { $names }.
mail-vote-button = Vote

## Other news

mail-whispers =
    { $count ->
        [one] A whisper for you
       *[other] Whispers for you
    }
mail-lobby = News of your table
mail-lobby-text = Someone has joined or left your table, or answered an invitation.
mail-lobby-ready =
    { $seated ->
        [one] { $seated } player is seated, so you can start whenever you like.
       *[other] { $seated } players are seated, so you can start whenever you like.
    }
mail-lobby-short =
    { $missing ->
        [one] It needs { $missing } more player before it can start. A bot will do.
       *[other] It needs { $missing } more players before it can start. Bots will do.
    }
mail-lobby-button = Manage or start the table
mail-no-substitute = Your substitute declined
mail-no-substitute-text = The seat is still yours. You can play on, ask someone else, or resign it to a bot.
mail-new-link = Your new link
mail-new-link-text = Your seat has a new link. Links in earlier mail no longer work, and nor do replies to it.
mail-operator-link-text = Whoever runs this site has sent you a new link to your seat. Links in earlier mail no longer work, and nor do replies to it.
mail-seat-changed = A seat has changed
mail-seat-lost = Your seat has changed hands
mail-note-hidden = Your words have been hidden
mail-table-paused = The table is paused
mail-table-resumed = The pause is over
mail-seat-moved-text = Whoever runs this site has moved your seat to another address. Its links no longer work. If that is a mistake, ask them.
mail-taken-over-text = { $who } has taken over your seat, as you asked. Your links to it no longer work.
mail-given-to-bot = A bot has your seat
mail-given-to-bot-text = Whoever runs this site has given your seat to a bot for the rest of the game. Its links no longer work. If that is a mistake, ask them.
mail-seat-is-yours = The seat is yours
mail-seat-is-yours-text = Thank you for stepping in. This is how the game stands.
mail-unreachable = A player’s mail bounces
mail-unreachable-text = Our mail no longer reaches { $names }. Please tell them another way: they can still play on the site, and mend their address there.
mail-undelivered = An invitation did not arrive
mail-undelivered-text = Your invitation to { $invitee } could not be delivered. Check the address, or reach them another way.
mail-over = Game over
mail-over-button = See how it ended
mail-abandoned = Game abandoned
mail-abandoned-text = The game has ended with no result.
mail-cancelled = Table cancelled
mail-cancelled-text = This table has closed before the game began.
mail-table-purged-text = Whoever runs this site has deleted this table, with its log and its talk.
mail-table-damaged-text = Whoever runs this site has ended this table with no result, because its stored log is damaged.

## The daily digest

mail-digest =
    { $waiting ->
        [0] Today’s news from your tables
        [one] { $waiting } table is waiting for you
       *[other] { $waiting } tables are waiting for you
    }
mail-digest-reply = Write your move for this table, like one of these

## In every mail about a seat

mail-seat-button = Open your seat
mail-said-by = { $name } says:
mail-whisper-by = { $name } whispers to you:
mail-talk-left-out =
    { $count ->
        [one] { $count } earlier remark is on your seat’s page.
       *[other] { $count } earlier remarks are on your seat’s page.
    }
mail-so-far = So far
mail-since = Since your last mail
mail-events-left-out =
    { $count ->
        [one] { $count } earlier event is in the table’s history.
       *[other] { $count } earlier events are in the table’s history.
    }
mail-primer = New to the game?
mail-ruling = Ruling: { $text }
mail-keep-private = Keep this mail to yourself: it opens your seat and your cards.
mail-receipt = Receipt: { $receipt }
mail-choose-card = Your hand · { $action }
mail-stop-confirmations = Stop these confirmations, or all mail
mail-rules-link = The rules
mail-still-awaited = The table is waiting for your move.
mail-settings-link = Choose when you get mail
mail-unsubscribe-link = Unsubscribe
mail-joined = You have a seat
mail-joined-shout = Your shout went into the record as “{ $shout }”.
mail-joined-no-shout = The record says that you joined with no shout.
mail-joined-keep = Keep this mail: with it and its receipt, you can check after the game that this was not changed.
mail-invitation-ended = Your invitation has ended
mail-removed = The host has removed you
mail-removed-text = { $who } has removed you from this table, so only an invitation can bring you back.
mail-renamed = Your name has been changed
mail-renamed-text = Whoever runs this site has changed your name to “{ $name }”, at all your tables.
