## Around every page

footer-unofficial = Turnpost is unofficial. The games belong to their makers.
link-home = Go to the home page
link-account = Account
link-rules = Rules
link-full-rules = The full rules
link-public = The table as spectators see it
link-your-seat = Go to your seat
link-history = The whole history
link-export = Export
link-transcript = Transcript
link-verify = Verify a game
link-mail-settings = Mail settings

## Errors

error-title = That did not work
error-not-done = Nothing was changed.
error-not-found = There is no such page. Check that the whole address was copied.
error-bad-link = This link is incomplete, or it has been replaced or withdrawn. Use the link in your newest mail, or sign in to find your tables.
error-sign-in = You need to be signed in for that.
error-old-form = That form is too old, or was not sent from this site. Go back, reload the page and try again.
error-not-yours = That belongs to another account than the one you are signed in to. Sign out on your account page, then sign in with the right address.
error-cross-site = That form was sent from another site, so nothing was done. Open the page here and try again.
error-stale = The table has moved on since that move was chosen. Look at how it stands now, and choose again.
error-too-many =
    { $minutes ->
        [one] That has been done too often. Try again in a minute.
       *[other] That has been done too often. Try again in { $minutes } minutes.
    }
error-too-large = That is more than can be sent at once: the limit is { $kilobytes } KB. Go back and send less.
error-too-slow = That took too long to arrive. Go back and send it again.
error-too-many-fields = That form has more than { $limit } fields, so nothing was done.
error-unreadable = What was sent could not be read. Go back and send it again.
error-damaged = This table’s stored log is damaged at event { $event }, so the table cannot be shown or played. Tell whoever runs this site: a backup can restore it.
error-busy = The server could not reach its database just now. Try again in a moment. A move that is sent twice is made once.
error-our-fault = Something went wrong on our side. Try again, and if it goes on, tell whoever runs this site.
error-send-again = Send it again
error-not-confirmed = Tick the box to confirm.
api-bad-poll = “after” and “wait” must be whole numbers, from 0.
api-too-many-waiting = Too many requests are waiting for events. Try again in ten seconds.
api-bad-body = The body must be a JSON object with the strings “decision” and “move”: { $cause }
api-bad-order-body = The body must be a JSON object with the string “order”: { $cause }

## Home

home-title = Board games by mail
home-what = Play with friends at the pace of your inbox. A mail tells you when it is your turn, and its link takes you to your seat. Every move is on the record, and anyone can check the dice.
home-play-now = Play now against bots
home-new-table = Make a table for friends
home-new-season = Organise a season
home-seasons = Seasons
home-sign-in = Sign in to play with friends
home-your-tables = Your tables
home-waiting-on-you = Waiting on you
home-invitations = Invitations
home-playing = Waiting on others
home-lobbies = Not started yet
home-against-bots = Against bots
home-ended = Ended
home-no-tables = You are not at any table yet. Make one for your friends, or try a game against bots.
home-opened = Opened { $time }
home-bounced = Mail to your address is paused, because it came back undelivered.
home-erased = Your account has been deleted.
guest-name = Guest
rules-title = How to play { $game }
rules-contents = Contents
rules-ruling = Ruling.
primer-title = The game in brief
primer-first-time = First time? The game in brief
open-title = Open tables
open-none = Nobody is looking for players just now. Make a table from the home page, and choose to list it here.

## Signing in

sign-in-title = Sign in
sign-in-address = Your mail address
sign-in-send = Mail me a link
sign-in-help = There are no passwords. The first link you use makes your account.
sign-in-sent = A link is on its way to { $address }. Open it to sign in.
sign-in-code-sent = A code is on its way to { $address }.
sign-in-delayed = Mail to { $address } is held up just now. Your link goes as soon as it can. If half an hour passes without it, ask for another.
sign-in-failed = Mail to { $address } could not be delivered. Check the address, and try again.
sign-in-not-there = If it has not come in a few minutes, look in your spam folder.
sign-in-status = See what has become of it.
sign-in-local = This server sends no real mail. Open the local mailbox, whose link the server printed when it started.
sign-in-again = Ask for another link
sign-in-code = You can type the code from that mail here
sign-in-code-go = Sign in with the code
sign-in-wrong-code = That is not the code in the mail that this page asked for. Tries left: { $tries }.
sign-in-code-ended = This code has been used, has expired or has had too many tries. Ask for a new one.
sign-in-as = This link signs you in as { $address }.
sign-in-expired = This link has expired, or it or another has been used. Ask for a new one.

## The local mailbox and the feed

mailbox-title = Local mailbox
mailbox-help = This server has no mail server set, so every mail that it would send is shown here, newest first.
mailbox-empty = No mail yet. Ask for a sign-in link, then reload this page.
mailbox-mail = { $subject } (to { $address })
mailbox-as-html = See it as HTML
mailbox-older = Older mail
feed-title = Turnpost: your turn
home-more = More tables
home-paused = Paused: no deadline runs.
home-kept-by-bot = A bot is playing for you. Open the table to take your seat back.
error-downloads-busy = Too many files are being downloaded just now. Try again in a minute.
error-pages-busy = Too many people are reading just now. Try again in a minute.
