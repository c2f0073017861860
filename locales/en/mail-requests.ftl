## What a reply can do, in one line. The words that are typed stay in English, apart from yes and no.

reply-yes = yes
reply-no = no
mail-by-reply = reply “{ $typed }”
reply-to-invitation = Reply “yes” to play, or “no”. Reply “rules” to read the rules first.
reply-to-vote = Reply “yes” to agree, or “no”.
reply-to-season = You can reply with “standings”, “leave” or “help”.
reply-as-host = You can reply with “invite ADDRESS”, “bot”, “start”, “cancel” or “help”.
reply-in-lobby = You can reply with “rules”, “say hello”, “name Ada”, “leave” or “help”.
reply-back = Reply “back” to take your seat back, or “help”.
reply-in-pause = You can reply with “resume”, “say hello”, “status” or “help”.
reply-at-end = Play again? Reply “yes”. Or reply “say good game”, “review” or “export”.
reply-at-end-without-rematch = You can reply with “say good game”, “review” or “export”.
reply-at-end-in-season = You can reply with “standings”, “say good game”, “review” or “export”.
reply-for-help = Reply “help” for all that you can ask.
reply-if-new = New to the game? Reply “rules”, or “help” to have each move explained.
reply-confirm = Confirm
mail-start-button = Start the game
mail-write-to-table = Ask how this table stands
mail-digest-vote = Agree by mail
mail-sign-in-code-alone = Type this code on the page where you asked, within { $time }. Give it to nobody.
mail-new-address-path = To open it, put this after the site’s address:

## Help. Each line of a list is one item.

reply-help-at-seat =
    “rules”, “history” and, after the end, “review” send you those.
    “export” attaches the game’s record. “standings” sends a season’s.
    “pause” and “abandon” propose that to the table. “resume” ends a pause, or takes your proposal back.
    “nudge” reminds whoever is awaited.
    “back” takes your seat back from the bot.
    “mute” and “unmute” stop and start this table’s mail. “mute Bo” hides that player’s words.
    “notes Bo has no X” adds to your private notes, and “notes” sends them.
    “language ko” sets this table’s language: en, ko or ru.
    “tables” lists your tables.
reply-help-confirmed = These ask you for a “yes” first:
reply-help-own-seat =
    “resign” leaves the table for good.
    “invite ADDRESS”, once the game has begun, offers your seat to a substitute. “keep my seat” takes that back.
    “new link” ends every old link and reply address of your seat.
    “rematch”, after the end, invites the same people again.
reply-help-account =
    “vacation 7” stops your clocks for seven days, and “vacation 0” starts them again.
    “name Ada” and “zone Asia/Seoul” set your name and your time zone.
    “unsubscribe” and “subscribe” stop and start all your mail. In a reply from your own address they act at once.
reply-help-host =
    “invite ADDRESS” invites someone, and “bot” seats a bot.
    “start” deals the cards, and “cancel” closes the table.
response-how-to-start = To start a game, write to { $address } with your friends in Cc, and a first line like this:
response-new-example = new antidote rounds=3 deadline=2d bots=1
response-help-new = Every option can be left out. Both games take deadline=3d, 12h or none, and bots=N. The subject names the table. Addresses below the first line are invited too.
response-attach-board = attach a file for a board of your own
response-help =
    “tables” lists your tables, and sends the turn mail of each that waits for you.
    “rules” sends the rules.
    “language ko” sets the language of all your mail: en, ko or ru.
    To move, talk or pause, reply to a mail about that table.

## Why a request was not done

reply-not-understood = No request was found in your mail, so nothing has changed.
reply-neither-yes-nor-no = Your reply was not read as a yes or a no, so nothing has changed.
reply-only-the-answer = Only your yes or no was read. Please ask for the rest in another reply.
reply-vote-for = a vote in favour
reply-vote-against = a vote against
reply-vote-is-over = That vote is no longer open.
reply-move-beside-vote = That mail asked only for a vote, so the move waits for a yes.
reply-vote-by-itself = No vote was counted. To vote, reply to that mail with only a yes or a no.
reply-yet-to-agree = { $vote } Yet to agree: { $names }. The vote lapses if a seat changes hands.
reply-cannot-be-undone = If the others agree, it cannot be undone.
reply-no-clock = This table has no deadline, so there is no clock to stop.
reply-not-paused = The table is not paused, and you have proposed nothing.
reply-nobody-to-nudge = Nobody can be nudged just now. Each awaited player can be, once a day.
reply-host-only = Only the table’s host can do that.
reply-seat-is-yours = No bot is keeping your seat: it is yours already.
reply-mute-usage = Name one other player or their seat, like this: mute 2
reply-language-usage = The languages are en, ko and ru. Write it like this: language ko
reply-zone-usage = That is not a time zone. Write it like this: zone Asia/Seoul
reply-vacation-usage = Say for how many days, like this: vacation 7
reply-away-already = You are on vacation already. To end it, write: vacation 0
reply-about-no-table = That needs a table. Write it in a reply to the newest mail about yours.
reply-mail-is-dead = The mail that you answered can no longer be replied to, as when its seat has a new link. Write “tables” to get your tables afresh.
reply-no-account = You have no account here yet. You get one with your first table.
reply-not-on-roster = You are not on this season’s roster.
reply-no-rematch-in-season = A season’s table is not played again.
reply-rematch-without-you = The next game has no seat for you: it is full, or has begun.
reply-too-many = That is more than is allowed in a day. Try again tomorrow.
reply-too-many-bots = That is too many bots for a table that seats { $most }.
reply-proposal-expired = That question has expired. Please ask again.
reply-proposal-used = That question has been answered already, and works only once.
reply-proposal-dropped = You said no, so nothing has changed.
reply-invitations-refused = This site will send you no more invitations. Reply “subscribe” to allow them again.
reply-invitations-allowed = You can be invited again.
new-needs-game = Say which game: antidote or chuzhak.
new-not-an-option = “{ $word }” is not an option. An option is written as key=value.
new-attach-file = The mail names a board, and has no file attached.
new-one-file = The mail has several files. Attach only the board.

## Responses

response-title-confirm = Please confirm
response-title-refused = Not done
response-title-invitation = Your invitation
response-title-help = What you can ask
response-title-tables = Your tables
response-title-answer = About your mail
response-refused = { $reason } Nothing has changed.
response-proposal = A mail in your name asks for this:
response-say-yes = Reply “yes” within { $time } to have it done, or “no”.
response-not-you = If you did not ask for this, ignore it. Nothing happens without your yes.
response-keep-private = Do not forward this mail: whoever has it can say yes for you.
response-done = This has been done:
response-starts-itself = The game starts by itself once everyone has answered and there are enough players.
response-bots = Bots: { $count }.
response-accepted = You have accepted, and have your seat. To give it up, reply “resign”.
response-tables = Each table that waits for you also sends its turn mail again, up to three times a day.
response-no-tables = You are at no open table.
response-not-started = Not started yet.
mail-export = The game’s record
mail-export-whole = The attached { $file } has every move and every card. To check it, save it and run Turnpost on any computer:
mail-export-public = The attached { $file } has what everyone may know so far. The cards are added when the game ends. To check it, save it and run Turnpost on any computer:
mail-export-receipts = Add a --receipt from the foot of any earlier mail, to prove that nothing before it was changed.
mail-export-sound = The server’s own check of this file passes, but you have only its word for that.
mail-export-unsound = This file fails the server’s own check. Tell whoever runs this site.
mail-history-attached = The history is long, so it is in the attached { $file }.
mail-no-notes = You have no notes at this table. To add one, reply like this: notes Bo has no X
mail-no-season = This table is in no season.

## Requests, as a proposal lists them

request-name = Change your name to “{ $name }”, at all your tables.
request-zone = Give times in the zone { $zone }.
request-language = Set the language of all your mail: { $language }.
request-vacation = Start a vacation, which stops your clocks at every table. Days: { $days }.
request-end-vacation = End your vacation.
request-subscribe = Mail you about your tables again.
request-unsubscribe = Stop all mail about your tables. Deadlines still run, and “subscribe” starts it again.
request-new-table = Make a table of { $game }.
request-new-table-with = Make a table of { $game }, and invite { $people }.
request-invite = Invite { $people }.
request-substitute = Ask { $people } to take your seat over, with your cards.
request-bot = Seat a bot.
request-start = Start the game, without anyone who has yet to answer.
request-cancel = Cancel the table for everyone.
request-keep-seat = Keep your seat, and withdraw any invitation to a substitute.
request-rematch = Play again, with the same people and options.
request-new-link = Replace your seat’s link. Earlier mail about this table then takes no replies.
request-resign = Give your seat to a bot for good.
request-leave = Give up your seat at this table.
request-leave-roster = Leave the season’s roster.
request-ask-out = Ask the organiser to give your running games to someone else.
request-leave-next = Leave you out of the next season.
