## Any view of a table

table-in-lobby = Waiting for the host to start.
table-public = This is the public view. It shows no hidden card while the game is on.
table-paused = The table is paused: no deadline runs, though moves can still be made.
players-title = Players
your-hand = Your hand
player-awaited = awaited
player-awaited-until = awaited until { $time }
player-is-bot = played by a bot
player-away = on vacation until { $time }
player-unreachable = mail is not reaching them
news-latest = The latest
news-so-far = So far
news-since-your-move = Since your last move
news-earlier =
    { $count ->
        [one] One earlier event, and the whole history
       *[other] { $count } earlier events, and the whole history
    }
refresh-start = Reload this page every minute
refresh-stop = Stop reloading this page
receipt-title = Receipt
receipt-help = It fixes the history up to now. With it you can prove later that nothing was rewritten.

## A seat

seat-deadline = Move by { $time }.
seat-will-mail = There is nothing you need to do. You will be told when that changes.
seat-muted = This table is muted: no mail tells you of your turn, and its deadlines still run.
seat-mail-queued = Your mail about this move has yet to go. See when it will.
seat-blocked = Whoever runs this site has blocked your address. You can finish this game, but you get no mail and cannot talk.
seat-unsubscribed = You have stopped all mail, so none tells you of your turn. Deadlines still run.
seat-next-table = Next: { $table }
seat-host-link = Invite players and start the game
seat-bot-holds = A bot is keeping your seat for you.
seat-game-waits = A bot is keeping your seat. Nobody else is playing, so the game waits for you until { $time }. After that, bots play it out.
seat-take-back = Take my seat back
seat-rematch = Play again
seat-go-to-rematch = Go to the rematch
seat-mail-fails = Our mail is not reaching you: { $error }
seat-resume = End the pause
seat-nudge = Nudge those who are awaited
seat-nudged = They have been sent a nudge.
seat-your-move = Your move
seat-moves-explained = What each button does
seat-no-card-chosen = Choose a card first.
seat-choose-card = Your hand: choose a card, then an action
seat-you-sent = You sent:
seat-type-title = Type a move
seat-type-label = For example: { $example }
seat-type-submit = Make this move
seat-more = More
seat-bookmark = Bookmark this page to keep your seat.
seat-add-address = Or add your address
guest-title = Keep your seat
guest-link = This seat has no mail address, so its link is the only way back to it:
guest-address = With an address, it stands on your home page and you are mailed when it is your turn. Sign in to add yours.
guest-attach-to = You are signed in as { $address }.
guest-attach = Add this address to the seat
guest-attached = This seat has an address. Sign in with it on any device, and the table is on your home page.

## Talk and notes

talk-title = Table talk
talk-earlier = Earlier talk
talk-said = { $name }, { $time }
talk-whispered = { $name } whispers to { $listener }, { $time }
talk-label = Say something
talk-to = Who hears it
talk-to-all = To everyone seated
talk-to-one = Whisper to { $name }
talk-send = Send
notes-title = Your notes
notes-label = No other player sees these.
notes-save = Save notes
notes-open = Read and edit your notes

## Standing orders

orders-title = Standing orders
orders-help = An order makes a routine move for you, so that the game goes on without a mail. Nobody else sees your orders, and you can revoke them at any time.
orders-none = You have no standing orders.
orders-in-force = In force
orders-stop = Stop, and ask me each time
orders-results = What your plan did
orders-plan-go = Make this my plan
orders-go-now = { $action }, and use it now if it fits
orders-leaves-question = The move that is open now stays yours to make.
orders-one-by-one = Single orders
orders-join-plan = While a plan is in force, an order about giving up cards, offers or deals changes that plan, and ends with it.

## Votes, the link, and leaving

options-title = Pause, leave, mute or replace your link
ignore-title = Mute a player
ignore-help = You will see neither their name nor their talk, whispers, shouts, trade notes or nudges, at any table. They are not told.
ignore-submit = Mute { $name }
ignore-undo = Unmute { $name }
hide-title = Hide a shout or a trade note
hide-help = What you hide is kept off this table’s pages and mail, for everyone. Its writer is told, and the history says that you hid it. The export keeps it.
hide-back = Back to the table
hide-none = Nobody has written a shout or a note here.
hide-is-hidden = hidden
hide-submit = Hide this
hide-undo = Show it again
options-mail-title = Mail about this table
options-mute-help = A muted table sends you only answers to your replies. Its deadlines still run, and your other tables write as before.
options-mute = Mute this table
options-unmute = Mail me about it again
options-together = Deciding together
vote-pause = Pause the table? No deadline runs until any one player ends the pause, or for 30 days.
vote-abandon = Abandon the game? Nobody wins, and all the cards are shown.
vote-replace = { $name } has been silent for over a week. Have a bot keep their seat until they come back?
vote-yours-alone = Your word is enough, so this takes effect at once.
vote-needs = This needs the agreement of { $names }.
vote-tally = In favour: { $agreed }. Yet to agree: { $others }.
vote-withdraw = Withdraw my agreement
options-link-title = Your link
options-link-help = Anyone with this link can see your cards and move for you. If it has got out, replace it, and the old one stops working.
options-replace = Replace my link
options-replaced = Your link has been replaced. The new one is below.
options-sign-in = A link can be forwarded, so to replace it or to give your seat away, sign in with this seat’s address.
options-leave-title = Leaving
options-substitute-label = Hand your seat to a substitute: their mail address
options-substitute-help = You keep the seat until they accept. Then they get your cards and can read your whispers, your notes and orders are erased, and your link ends.
options-substitute = Invite them
options-asked = They have been invited. The seat is yours until they accept.
options-resign-sure = I give my seat to a bot for good, and my link ends.
options-leave-sure = I give up my seat at this table.
options-cancel-sure = I am the host, so leaving cancels the table for everyone.
options-resign = Leave the table
vote-for-pause = Agree to pause
vote-for-abandon = Agree to abandon
vote-for-replace = Agree to the bot
talk-later = Later talk
refresh-stop-to-move = Stop reloading, to see what you can do meanwhile
notes-changed = Your notes were changed in another window after you opened this one. Both versions are under “Your notes” below.
notes-saved-elsewhere = These are the saved notes. Copy what you want to keep into the box, and save again.
rematch-sign-in = A new table belongs to your account, so sign in first, with the address that this game’s mail came to. The link brings you back here.
rematch-help = The same game, with the same options and bots. The first to ask is the host, and the others are invited.
whisper-listener-changed = Seat { $seat } has changed hands since you opened this page, so your whisper was not sent. Check who hears it, and send it again.
