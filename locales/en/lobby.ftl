## Making a table

new-title = A new table of { $game }
new-deadline = Time for each move
new-name = A name for the table (optional)
new-no-deadline = No deadline
new-pace = Length
new-pace-usual = Usual
new-pace-brisk = Brisk, with fewer turns
new-built-in = The board
new-picture = Picture: { $name }
new-upload = Upload a file
new-paste = Or paste it here
new-listed = List this table publicly, for anyone to join
new-create = Make the table
new-preview = Preview
new-previewed = This is how the table will be. It has not been made yet: use the button below.
new-next = You invite players and add bots on the next page.
joiner-name = Your name, as the others will see it
joiner-shout = A shout (optional)
joiner-shout-help = Any words. They are public, and stay in the record for ever.
terms-title = About this table
terms-name = The table is called “{ $name }”.
terms-seated = Seated: { $names }. The game takes { $most ->
        [2] two
       *[other] { $least } to { $most }
    } players.

## The host's page

host-title = Your table of { $game }
host-needs =
    { $count ->
        [one] One more player is needed before you can start.
       *[other] { $count } more players are needed before you can start.
    }
host-can-start = { $count } players are seated, so you can start.
host-start-lapses = Invitations that have not been answered by then will lapse.
host-start = Start the game
host-invite-title = Add players
host-addresses = Their mail addresses
host-addresses-help = Paste them as they are: a mail’s To line, cells from a spreadsheet, or a list, with or without names.
host-invite = Send invitations
list-to-check = Nobody has been invited yet, because some names are a guess. The box below shows what was read. Mend anything that is wrong, and send it again.
list-line-left-out = This line has no address of its own, and was left out: “{ $line }”
host-invitations-sent = The invitations are on their way.
host-share = Or share this link. Anyone who has it can take a seat:
host-bot-kind = Or fill a seat with a bot
host-bot-strong = A strong bot
host-bot-random = A bot that plays at random
host-add-bot = Add a bot
host-invited = Invited
host-pending = no answer yet
host-declined = declined
host-undelivered = the mail could not be delivered
host-resend = Send again
host-remove = Remove
host-list = List this table publicly
host-rename = Save the name
host-unlist = Take this table off the public list
host-cancel-title = Cancel this table
host-cancel-help = Everyone who is seated or invited is told. This cannot be undone.
host-cancel = Cancel the table

## Invitations and the join link

invitation-title = { $name } invites you to play { $game }
invitation-substitute = The game is under way. You would take over seat { $seat } from { $name }, with their cards.
invitation-accept = Take my seat
invitation-decline = No, thank you
invitation-mail-goes = Mail about this game will go to { $address }. You need no password.
invitation-accepted = You have accepted. Use the link in your newest mail, or sign in to find your seat.
invitation-declined = You have declined, and will get no more mail about this table.
invitation-refuse-all = Never send me an invitation again
invitation-refused-all = This site will send you no more invitations.
invitation-allow = Allow invitations again
join-title = Join a table of { $game }
join-sign-in = The game needs an address to tell you when it is your turn. Give yours, and the link that we mail you brings you back here.
join-submit = Take a seat
join-was-removed = The host has removed you from this table, so only an invitation can bring you back.
joiner-shout-summary = Add words of your own to the shuffle, so that the server cannot fix the deal

## Invitations and links that have ended

table-was-cancelled = This table was cancelled before it started.
join-is-full = Every seat at this table is taken. If one comes free before the start, this link will work again.
invitation-withdrawn = This invitation has been withdrawn.
invitation-change-mind = If you change your mind, you can still take a seat.
invitation-refuse-title = Refuse all invitations
invitation-refusal-kept = To refuse invitations for you, this site keeps your address, even if you have no account. You can lift the refusal here, or on your account page.
invite-skipped-self = { $address } is your own address, and you already have a seat.
invite-skipped-seated = { $address } has already joined, so no invitation was sent.
invite-skipped-invited = { $address } is already invited, so no second invitation was sent.
invite-skipped-declined = { $address } has declined, so no invitation was sent.
invite-skipped-blocked = { $address } cannot be invited on this site. Ask whoever runs it.
host-remove-title = Remove this player…
host-remove-sure = They lose their seat, and are told by mail. The join link changes, so share the new one with anyone who has yet to join.
host-uninvite-title = Withdraw this invitation…
host-uninvite-sure = Their link stops working, and they are told by mail.
link-ended-left = You have left this table, so this link no longer opens a seat.
link-ended-replaced = This link has been replaced by a new one. Use the link in your newest mail, or sign in to find your tables.
link-ended-handed-over = This seat has been handed to another player or address, so this link no longer opens it.
link-ended-unseated = Whoever runs this site has taken you from this seat, so this link no longer opens it. If that is a mistake, ask them.
link-ended-dropped = The season’s organiser has taken you from this seat, so this link no longer opens it. The season’s page says when and why.
link-ended-join = This join link has been changed, or was not copied whole. Ask whoever gave it to you for the present one.

## Files

file-line-skipped = Line { $line } is skipped as a title or a remark: “{ $text }”
file-is-spreadsheet = That is a spreadsheet in { $kind } format. Open it, choose “Save as” and CSV, and use that file.
file-is-document = That is a formatted document in { $kind } format. Open it, save it as plain text (.txt), and use that file.
file-is-not-text = That is not a text file, or its encoding cannot be read. Save it in UTF-8: as plain text (.txt), or from a spreadsheet as CSV.
file-encoding-guessed = That file makes no sense, and its encoding is the likely cause. It is not UTF-8, so it was read as { $encoding }. Save it in UTF-8 (in a spreadsheet, as “CSV UTF-8”), or paste its text.
file-is-empty = That file is empty. Check that it was saved.
