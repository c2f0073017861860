## Who acted, as a short label beside an event

audit-by-player = player
audit-by-bot = bot
audit-by-timeout = timeout
audit-by-order = standing order
audit-by-dice = dice
audit-by-table = table
audit-by-host = host
audit-by-organiser = organiser
audit-by-operator = operator

## The history

audit-viewer-not-allowed = Until this table ends, you can see only what your own seat, or anyone, could see.
audit-history-title = History
audit-back-to-table = Back to the table
audit-viewer = See it:
audit-viewer-open = with all cards open
audit-viewer-public = as a spectator
audit-viewer-seat = as { $name }
audit-viewer-later = Once the table ends, you can also see it through any player’s eyes, or with all cards open.
audit-filter = Events of:
audit-filter-none = everyone
audit-filter-empty = There are no such events yet.
audit-page-of = Page { $page } of { $pages }
audit-first = First
audit-previous = Previous
audit-next = Next
audit-last = Last
audit-see-position = The table then
audit-position-title = After event { $event } of { $last }
audit-position-undealt = Nothing has been dealt yet.
audit-position-receipt = Receipt of this event:
audit-picture-title = The game at a glance
audit-picture-later = The picture of a game shows hidden cards, so it is here only once the table has ended.

## The form that checks an export

audit-verify-lede = Check a table’s export: its hash chain, every shuffle and roll, every move, and the result. The file is not kept.
audit-verify-file = The table’s export.json
audit-verify-limit = Every table’s page links to its export. Up to { $limit } MiB; for a larger one, use the command below.
audit-verify-paste = Or paste its text
audit-verify-receipts = Receipts from your mail (optional)
audit-verify-receipts-help = Paste the receipts, or whole mails. A receipt catches a server that rewrote the history and made new hashes.
audit-verify-submit = Verify
audit-verify-trust = Here you take this server’s word for the answer. To trust no server, run this on your own computer:
audit-verify-passed = It checks out
audit-verify-failed = It does not check out
audit-verify-again = Check another
audit-verify-nothing = Choose a file, or paste its text.
audit-verify-both = Give either a file or pasted text, not both.
audit-verify-busy = Other large files are being worked on just now. Try again in a moment.

## The transcript

audit-transcript-title = { $game }, table { $table }
audit-transcript-open = The whole history, with all cards open. Times are in UTC.
audit-transcript-public = The history so far, as anyone may see it. Times are in UTC.
audit-commitment = Hash of the secret, published at the start: { $hash }
audit-last-receipt = Receipt of the last event: { $receipt }

## A file that passes

audit-sound-finished = Verified: this finished game of { $game } checks out (table { $table }).
audit-sound-abandoned = Verified: this abandoned game of { $game } checks out (table { $table }).
audit-sound-running = Verified in part: this game of { $game } has not ended, and its public record checks out (table { $table }).
audit-proved = Proved
audit-proved-chain =
    { $count ->
        [one] The hash chain is whole. It holds { $count } event.
       *[other] The hash chain is whole. It holds { $count } events, in order.
    }
audit-proved-secret = The secret matches the hash that was published at the start.
audit-proved-no-deal = The table ended before anything was dealt.
audit-proved-dice =
    { $count ->
        [one] Every shuffle, roll and random draw is the one that the secret and the shouts give ({ $count } event).
       *[other] Every shuffle, roll and random draw is the one that the secret and the shouts give ({ $count } events).
    }
audit-proved-moves =
    { $count ->
        [one] Every move was legal, and did what the log says ({ $count } move).
       *[other] Every move was legal, and did what the log says ({ $count } moves).
    }
# $ending is a whole sentence or two, such as “The game is over. Seat 2 wins.”
audit-proved-result = The result follows from the moves. { $ending }
audit-proved-receipts =
    { $count ->
        [one] Your { $count } receipt matches, so nothing up to event { $event } was changed after you were sent it.
       *[other] Your { $count } receipts match, so nothing up to event { $event } was changed after you were sent them.
    }
audit-unproved = Not proved
audit-unproved-running = That the dice were fair and the moves legal. The secret and the hidden cards come out only at the end, so check again then.
audit-unproved-no-receipt = That this is the history the players saw. A server could rewrite it, or cut it short, and make new hashes. Add a receipt from your mail to catch that.
audit-unproved-after-receipt = That the history after event { $event } is the one the players saw. A later receipt would cover it.
audit-unproved-no-shout = That the server did not pick the deal. Nobody shouted on joining, so its secret alone set the dice.
audit-unproved-secret-first = That the secret was fixed before the last shout was known. A receipt from before event { $event } would show it.
audit-unproved-last-shout = That seat { $seat }, the last to shout, did not know the secret. Someone who did could have picked the deal.
audit-unproved-looking = That nobody looked at hidden cards. Whoever runs the server can.
audit-unproved-who = The names, the times, and who really made each move. Those are the server’s word.

## A file that fails. $reason is one of the sentences below.

audit-fails = This file does not verify. { $reason }
audit-fails-at = This file does not verify: event { $event } is the first bad one. { $reason }

## Faults of the file as a whole. $cause is a few technical words in English.

audit-file-is-empty = It is empty.
audit-file-too-large = It is too large: the limit is { $limit } MiB.
audit-not-unicode = Its encoding is not UTF-8, nor UTF-16 with a byte order mark. Download the export again.
audit-too-deep = It is nested too deeply: the limit is { $limit } levels.
audit-not-an-export = It is not an export. Use the table’s export.json, not its transcript or a saved page.
audit-file-cut-off = It stops in the middle. Download the export again.
audit-unreadable = It is damaged or not an export: see line { $line }, column { $column } ({ $cause }).
audit-unknown-format = It is in format { $format }, and this Turnpost reads format { $known }. Try a newer Turnpost.
audit-too-many-events = It has too many events: the limit is { $limit }.
audit-names-too-large = Its names are too large: the limit is { $limit } KiB.
audit-wrong-summary = What it says above the events does not match them.
audit-receipt-beyond = The receipt { $receipt } is for an event that the file lacks: its last is { $last }. Either the file is older than the receipt, or the history was cut short, or the receipt is from another table.

## Faults of one event. “It” is that event.

audit-no-events = It is missing: the file has no events.
audit-ends-early = It is missing: the events stop before they should.
audit-event-too-large = It is too large: the limit is { $limit } KiB.
audit-not-an-event = It is not an event.
audit-malformed = It is not in the form of an event ({ $cause }).
audit-misspelt = It is not written as Turnpost writes it.
audit-out-of-place = In its place stands event { $found }, so an event was dropped, added or moved.
audit-broken-chain = It does not match its hash, so it was changed.
audit-not-an-opening = It does not open a table.
audit-unknown-rules = It names version { $rules } of the game “{ $game }”, which this Turnpost does not know. Try a newer Turnpost.
audit-bad-options = Its options cannot be played ({ $cause }).
audit-wrong-secret = The file’s secret does not match the hash that this event published.
audit-secret-missing = It is from a table that has ended, but the file’s secret is missing.
audit-private-missing = What it hid from the players is missing.
audit-private-changed = What it hid from the players was changed afterwards.
audit-after-the-end = It comes after the table ended.
audit-time-runs-back = Its time is earlier than that of the event before it.
audit-not-allowed = It could not have happened at that point.
audit-draw-out-of-turn = It is not the next throw of the dice that it claims to be.
audit-move-missing = It is a move, but does not say which.
audit-illegal-move = The move “{ $text }” by seat { $seat } was not legal, and would have been refused:
audit-wrong-effect = It is not what that move does.
audit-wrong-dice = It is not what the secret and the shouts give for this shuffle, roll or draw.
audit-wrong-step = It is not what the rules make happen at that point.
audit-step-skipped = The rules call for a deal, a roll or another step of their own at that point.
audit-uncalled-for = The rules call for a player’s move at that point, not for a step of their own.
audit-not-over = It ends a game that was not over.
audit-should-end = The game was over, so it should give the result.
audit-wrong-result = Its result is not the one that the moves give.
audit-receipt-differs = It does not match the receipt { $receipt }. If that is from this table, the history was rewritten at this event or before it.

## A second line after a fault. $name is an English word from the file, such as roll.

audit-value-differs = For “{ $name }” the file has { $found }, where it should have { $expected }.
audit-value-missing = For “{ $name }” the file has nothing, where it should have { $expected }.
audit-value-unknown = For “{ $name }” the file has a value, where it should have none.

## Receipts, imports and simulations

audit-bad-receipt = “{ $text }” is not a receipt. A receipt is an event’s number, a hyphen and 64 letters and digits, as in your mail.
audit-too-many-receipts = That is too many receipts: the limit is { $limit }. The latest one covers all before it.
audit-import-running = This table has not ended, so it cannot be imported. Export it again once it is finished or abandoned.
audit-import-exists = Table { $table } is already here, so nothing was imported.
audit-import-purged = Table { $table } was purged from this server, and cannot be brought back.
audit-simulation-stuck = The bots got stuck in game { $game } of seed { $seed }. This is a fault in Turnpost.

## Stepping through a history

audit-by-stand-in = bot, keeping the seat
audit-step-through = Step through the game
audit-step-event = Event:
audit-next-move = Next: { $sentence }

## The check of one table

audit-check-link = Was it fair?
audit-check-own-word = This server has just checked its own record, so you have only its word for this. To check without trusting it:
audit-check-download = Download the game’s export.
audit-check-receipt = Take a receipt from the foot of one of your mails about this game.
audit-check-elsewhere = Give both to the “Verify a game” page of another Turnpost server, or run this on your own computer:
audit-check-with-receipts = Check here with my receipts
audit-verify-too-large = That file is larger than the { $limit } MiB that this page takes. Check it on your own computer with: turnpost verify export.json

## Shouts, moves by actor, and what Turnpost would never have written

audit-shouts = Shouts, to compare with the mail that you got on joining
audit-shout = Seat { $seat }: “{ $shout }”
audit-no-shout = Seat { $seat }: none
audit-hidden-shout = Seat { $seat }: hidden on this site; the export has it
audit-moves = Who made the moves
audit-seat-moves = Seat { $seat }: { $player } by the player, { $order } by standing order, { $timeout } by timeout, { $bot } by the bot
audit-warning = Warning: Turnpost would not have written event { $event }. { $reason }
audit-warnings-more = Warning: and { $count } more.
audit-warning-early = Seat { $seat } is timed out after only { $percent }% of its time.
audit-warning-paused = Seat { $seat } is timed out during a pause.
audit-warning-not-awaited = Seat { $seat } is timed out when nobody was waiting for it.
audit-warning-too-many = Seat { $seat } is timed out again, when the bot should have had it after three in a row.
audit-warning-handed = Seat { $seat } goes to the bot for timeouts, without three in a row.
audit-warning-timeout-move = A timeout never makes such a move as this one for seat { $seat }.
audit-warning-order-move = No standing order makes such a move as this one for seat { $seat }.
audit-warning-bot-move = No bot makes such a move as this one for seat { $seat }.

## What the bad event is

audit-in-hidden-deal = The fault is in the hidden cards of the deal, event { $event }.
audit-in-deal = The fault is in the deal, event { $event }.
audit-in-draw = The fault is in a shuffle, roll or random draw, event { $event }.
audit-in-hidden-move = The fault is in what seat { $seat } secretly chose, event { $event }.
audit-in-move = The fault is in a move of seat { $seat }, event { $event }.
audit-in-step = The fault is in a step that the rules take by themselves, event { $event }.
audit-in-join = The fault is in the joining and shout of seat { $seat }, event { $event }.
audit-in-result = The fault is in the result, event { $event }.
audit-in-change = The fault is in a change to the table, such as a pause or a handover, event { $event }.
audit-previous-turn = Previous turn
audit-next-turn = Next turn
audit-previous-decision = Previous decision
audit-next-decision = Next decision
audit-untidy-shout = Its shout has spacing or an invisible character that Turnpost always takes out.
audit-seat-held-by-person = A person holds that seat, so neither the bot nor the table moves for it.
audit-no-deadline = The table has no deadline, so nobody times out.
