## Making a season

season-new-title = A new season of { $game }
season-new-what = A season is a set of tables for a club, with standings. All of them open together.
season-new-name = The season’s name
season-new-seats = Players at a table
season-new-games = Games for each player
season-new-plays = I play too
season-new-create = Make the season
season-new-next = You invite players on the next page. Nothing starts until you say so.
season-needs-name = Give the season a name.
season-bad-size = With these options, a table seats { $most ->
        [2] two
       *[other] { $least } to { $most }
    } players.
season-bad-games = Each player can have from 1 to { $most } games.
season-bad-roster = A season takes { $least } to { $most } players, and this one has { $count }.
season-address-twice = { $address } is on the roster twice.
season-seating = { $tables ->
    [one] { $players } players make one table of { $seats }.
   *[other] { $players } players make { $tables } tables of { $seats }.
}
season-seating-small = There are too few for tables of { $seats }.
season-seating-short = { $count ->
    [one] One table is a seat short, and its points are scaled up.
   *[other] { $count } tables are a seat short, and their points are scaled up.
}
season-seating-even = { $games ->
    [one] Everyone plays one game.
   *[other] Everyone plays { $games } games.
}
season-seating-extra = The numbers do not come out even: games for each player are { $games }, and { $count } of the players, chosen by lot, will have one more, which counts in full.

## Where a season stands

season-has-not-started = The season has not started yet.
season-has-started = The season has already started.
season-is-playing = The season is under way.
season-is-paused = The season is paused.
season-is-finishing = The season has been closed early. Bots are finishing its games for everyone, and then the standings are final.
season-is-not-over = The season is not over yet.
season-is-over = The season is over.
season-cancelled = The season was cancelled before it started.
season-paused-table = The organiser has paused the whole season: no deadline runs, though moves can still be made.
season-no-substitutes = In a season, only the organiser can give your seats to someone else.

## A season's page

season-link = The season and its standings
season-progress = Tables still in play: { $running } of { $tables }.
season-abandoned-tables = Tables abandoned, with no points: { $count } of { $tables }.
season-next-link = Go to the next season
season-manage = Run the season
season-own-entry = Your place on the roster
season-nobody = Nobody has joined yet.
season-standings = Standings
season-rank = Rank
season-player = Player
season-played = Played
season-points = Points
season-unnamed-player = Unnamed player
season-dropped = out of the season
season-waits = Awaited longest
season-tables = Tables
season-table-waits = Waiting for { $names } since { $time }
season-table-waits-for-you = Waiting for you since { $time }
season-table-playing = In play
season-table-finished = Finished
season-table-abandoned = Abandoned, with no points
season-tables-before = Earlier tables
season-tables-more = More tables
season-csv = Standings for a spreadsheet
season-verify = Verify an export
season-about = About this season
season-format = { $game }, at tables of { $seats }. Games for each player, all played at once: { $games }.
season-carries-on = The organiser may open another season with the same roster. You are told, and can leave before it starts.
season-scoring = How it is scored
season-scoring-points = You score a point for each rival that you finish ahead of, and half for each that you tie with. A table that is a seat short is scaled up to the full size.
season-scoring-given-up = If you resign, are replaced, or the bot holds your seat at the end, you come last there and score nothing. A replacement scores the seat’s result.
season-scoring-bot = The same holds for a seat whose moves were mostly made by the bot, at deadlines or in your absence.
season-scoring-abandoned = An abandoned table scores nothing for anyone.
season-scoring-ties = Equal points are parted by the results between those who have them, and then by the sum of their games’ scores.
season-tie-results = results among the tied: { $balance }
season-tie-scores = tied on results; scores: { $sum }
season-receipt = The seating and every deal follow from the players’ shouts and a secret that was fixed before anyone joined. Keep this receipt, to check that at the end: { $receipt }
season-scoring-organiser = An organiser who plays can replace only someone who has missed deadlines, gone silent or asked to leave. If they close the season early, bots finish its games.
decimal-mark = { "." }

## Joining

season-invitation = { $name } invites you to the season “{ $season }”
season-invitation-text = A season is several games played by mail, with standings. You say yes once, and when it starts, one mail brings you all your tables.
season-invitation-replaces = The season is under way. You would take over the running games of { $name }, with their cards.
season-join = Join the season
season-joined = You are on the roster. When the season starts, one mail brings you all your tables.
season-joined-playing = You play in this season. The links to your tables are in your mail, and on the home page once you sign in.
season-declined = You have declined. You can still change your mind.
season-leave = Leave the roster
season-shout = Shout
season-left = You have left the roster. To come back, ask the organiser for the join link.
season-off-roster = not on the roster now
season-leave-next = Leave me out of the next season
season-left-out = You will be left out of the next season.
season-stay = Keep me in after all
season-ask-out-title = Cannot go on playing?
season-ask-out-help = The organiser is told, and may then give your running games to someone else. You score nothing for those.
season-ask-out = Ask to be replaced
season-asked-out = You have asked to be replaced. Your seats are yours until the organiser does so.
season-play-on = Play on after all
season-next-has-started = The next season has a roster of its own now. To leave that, use the link in its mail.
season-was-removed = The organiser has taken you off this season’s roster.
season-was-dropped = You have been taken off your running tables in this season, and their links have ended. The points from your finished games stand.
season-invitation-lapsed = This invitation is no longer open.
season-roster-closed = Nobody can join any more.
season-already-entered = That address already plays in this season.
season-is-full = The roster is full: a season takes { $most } players at most.
season-nothing-to-take-over = The games that you would have taken over have ended.

## The organiser's page

season-start = Start the season
season-share = Or share this link. Anyone who has it can join the roster:
season-invited-enough = { $address } has been invited to this season often enough.
season-never-answered = did not answer
season-absent = absent last season
season-leaving = not in the next season
season-nudge = Nudge { $name }
season-player-awaited = { $name }: awaited since { $time }. Tables waiting: { $count }.
season-nudged = A nudge has been sent for each table that waits for them.
season-not-nudged = No new nudge was sent. They have had one in the last day, have moved since, are on vacation, or get no mail about these tables.
season-pause = Pause the season
season-pause-help = A pause stops the clocks at every table, for up to 30 days. The players are told, and can still move.
season-paused-until = The clocks start again by themselves on { $time }.
season-resume = End the pause
season-replace-title = Replace a player
season-choose-player = Choose a player
season-replace-address = Who takes over (optional)
season-replace-help = The address of someone who is not in this season. The bot plays until they accept, or to the end if you name nobody.
season-replace-sure = The player loses their running games for good, and scores nothing for them.
season-replace = Replace this player
season-replaced = The bot has their seats now. If you named someone, the list of players shows their answer.
season-replaced-already = Someone has already taken over from that player.
season-nothing-to-replace = That player’s games have all ended, so there is nothing to take over.
season-no-grounds = You play in this season, so you can replace only someone who has missed two deadlines with no move since, has gone silent, or has asked to leave.
season-cannot-replace = That address plays in this season, or has played in it, so it cannot take over: nobody may see two hands at one table.
season-organiser-cannot-replace = That address is your own, and an organiser cannot take over a player’s games.
season-replacement-asked = { $address } has been asked to take over from another player, and nobody can hold two places.
season-seat-is-dropped = That seat’s player is out of its season, so only the organiser can give the seat to someone else.
season-unknown = There is no such season.
season-close-title = Close the season early
season-close-sure = Abandon the tables that are still in play ({ $count }), with no points for anyone there, and mail the final standings. This cannot be undone.
season-close-by-bots-sure = I play too, so bots finish the tables that are still in play ({ $count }). Everyone scores their seat’s result, unless they have already left it to the bot. This cannot be undone.
season-close = Close the season
season-cancel-title = Cancel this season
season-cancel = Cancel the season
season-next = Open the next season
season-next-help = The next season has the same options and roster, without those who are out or asked to be left out. You can change the roster before you start it.

## Mail

mail-season-opens = { $waiting ->
    [0] { $name }: your tables are open
    [one] { $name }: your tables are open, and one is waiting for you
   *[other] { $name }: your tables are open, and { $waiting } are waiting for you
}
mail-season-opens-text = Here are your tables in this season, { $count } in all. Each will mail you when it needs you.
mail-organiser-nudge-text = The season’s organiser sends a friendly nudge: the table is waiting for you.
mail-season-paused = The season is paused
mail-season-paused-text = No deadline runs at any table. You can still move, and you will be told when the pause ends.
mail-season-resumed-text = The games go on at every table.
mail-season-closed = The season is closed early
mail-season-news = News of your season
mail-season-organiser = A new organiser
mail-season-carried = You are on the roster
mail-season-carried-text = { $who } has opened the next season, and you are on its roster. To play, do nothing. Until it starts, you can leave, or add words of your own to the shuffle.
mail-season-shouted = Your shout
mail-season-removed = You are off the roster
mail-season-removed-text = That player is you, so you will have no tables in this season.
mail-season-dropped = You are out of the season
mail-season-cancelled = Season cancelled
mail-season-cancelled-text = None of its games will be played.
mail-season-over = Final standings
mail-season-over-text = The season is over, and these are its final standings.
mail-season-rest = The season’s page has the rest.
mail-season-declined = The replacement has declined
mail-season-declined-text = The person whom you asked to take over has said no. The bot plays on, and you can ask someone else.
mail-season-asks-out = A player asks to be replaced
mail-season-asks-out-text = Someone cannot go on playing. Your page marks them, and there you can give their games to someone else.

## A player's page

player-own-page = Your ratings and seasons
player-ratings = Ratings
player-unrated = No rating yet. A rating comes from games in a season, and not from other games or from a seat that was taken over.
player-rating = { $games ->
    [one] { $game }: { $rating } ± { $doubt }, from one game
   *[other] { $game }: { $rating } ± { $doubt }, from { $games } games
}
player-rating-help = Everyone starts at 25. The second number is the doubt, which shrinks with each game.
player-promptness = Promptness
player-usual-wait = A table waits { $time } for their move, on average. Moves counted: { $count }.
player-timeouts = Deadlines missed: { $count }.
player-seasons = Finished seasons
player-season-result = { $game }. Rank { $rank } of { $players }. Points: { $points }.
player-is-private = Only those who share a season with you can see this page.
player-is-public = Anyone can see this page.
player-make-public = Show it to everyone
player-make-private = Show it only within my seasons

## Checking a season's export

season-audit-sound = The season “{ $name }” of { $game } is sound.
season-audit-line = { $rank }. { $name }: played { $played }, points { $points }
season-audit-shout = { $name }: “{ $shout }”
season-audit-proved-tables = Every table that has ended ({ $count }) passes all the checks of a single export: its chain, dice, moves and result.
season-audit-proved-standings = The standings are those that the logs give, for the seating that the file states.
season-audit-proved-receipts = Each receipt given ({ $count }) is the season’s own, or is in the log of one of its tables.
season-audit-proved-draw = The seating and every table’s secret follow from the season’s secret and its players’ shouts ({ $count }).
season-audit-proved-secret-first = The secret is the one that your receipt stands for. If you had that before a shout was made, the server did not pick the seating or the deals.
season-audit-running = The hidden cards and the moves at the tables still in play ({ $count }). Only their public record was checked.
season-audit-unproved-draw = That the seating and the deals follow from the season’s secret. It comes out when the last table ends, so check again then.
season-audit-unproved-secret-first = That the secret was fixed before the shouts were known. The season’s receipt, from an invitation or its page, would show it.
season-audit-unproved-last-shout = That whoever last shouted or changed the roster did not know the secret.
season-audit-unproved-who = Who each player really is, and that the list of the organiser’s acts is whole. Each player should check their own line.
season-audit-missing = Warning: a roster of this size makes more tables than the file has. Missing: { $count }.
season-audit-at-table = Table { $number } of the season’s file fails.
season-audit-unreadable = This is not a whole export of a season: { $cause }
season-audit-no-tables = This season has no tables, so there is nothing to check.
season-audit-sittings = Its list of who sat where does not fit its log.
season-audit-odd-table = It is in the file twice, or has another game or other options than the rest.
season-audit-wrong-secret = The season’s secret does not match the hash that was published.
season-audit-not-drawn = Its secret or its players are not those that the season’s secret and shouts give.
season-audit-wrong-format = A season with a proof of its draw is never in format 1.
season-audit-no-secret = Every table has ended, so the file must show the season’s secret, and it does not.
season-audit-stray-receipt = The receipt { $receipt } is in none of this season’s logs.
season-audit-standings = Line { $line } of the standings is not what the games give.
season-audit-warning = { $warning } (Table { $number }.)
season-remove-sure = They are taken off the roster, and are told by mail.
mail-season-left = A player has left
mail-season-left-text = Someone has taken themselves off the roster. Look at it before you start the season.
season-is-opening = The tables are still being opened. That takes a minute at most.
season-is-closing = The tables are being closed. That takes a minute at most.

## What the organiser and the operator have done. $who is the subject, and $tag names a table.

season-acts = Acts of the organiser and the operator
season-acts-earlier = Earlier acts
act-remove = { $who } takes a player off the roster.
act-cancel = { $who } cancels the season.
act-pause = { $who } pauses the season.
act-resume = { $who } ends the pause.
act-pause-runs-out = The pause runs out.
act-replace = { $who } takes { $name } out of the season.
act-bring-in = { $who } brings { $name } in as a replacement.
act-replace-on-grounds = { $who } takes { $name } out of the season ({ $grounds }).
season-grounds-missed = missed deadlines
season-grounds-silent = gone silent
season-grounds-asked = asked to leave
act-hide = { $who } hides a note by { $name } at table #{ $tag }.
act-show = { $who } shows a note by { $name } again at table #{ $tag }.
act-close = { $who } closes the season early.
act-change-organiser = { $who } makes { $name } the organiser.
act-move-player = { $who } moves the seats of { $name } to another address.
act-seat-to-bot = { $who } gives the seat of { $name } at table #{ $tag } to a bot.
act-abandon = { $who } abandons table #{ $tag }.
act-purge = { $who } deletes table #{ $tag }, with its points.
