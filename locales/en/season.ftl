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
season-bad-size = With these options, a table seats { $least } to { $most } players.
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
season-is-not-over = The season is not over yet.
season-is-over = The season is over.
season-cancelled = The season was cancelled before it started.
season-paused-table = The organiser has paused the whole season: no deadline runs, though moves can still be made.
season-no-substitutes = In a season, only the organiser can give your seats to someone else.

## A season's page

season-link = The season and its standings
season-progress = Tables still in play: { $running } of { $tables }.
season-abandoned-tables = Tables abandoned, by vote or by closing the season early: { $count } of { $tables }.
season-next-link = Go to the next season
season-manage = Run the season
season-own-entry = Your place on the roster
season-nobody = Nobody has joined yet.
season-standings = Standings
season-rank = Rank
season-player = Player
season-played = Played
season-points = Points
season-erased-player = A former player
season-dropped = dropped out
season-waits = Awaited longest
season-tables = Tables
season-table-waits = Waiting for { $names } since { $time }
season-table-playing = In play
season-table-finished = Finished
season-table-abandoned = Abandoned, with no points
season-tables-before = Earlier tables
season-tables-more = More tables
season-csv = Standings for a spreadsheet
season-verify = Verify an export
season-about = About this season
season-format = { $game }, at tables of { $seats }. Games for each player, all played at once: { $games }.
season-carries-on = The organiser may start another season with the same roster. You can leave it at any time before that.
season-scoring = How it is scored
season-scoring-points = You score a point for each rival that you finish ahead of, and half for each that you tie with. A table that is a seat short is scaled up to the full size.
season-scoring-given-up = If you resign, are replaced, or the bot holds your seat at the end, you come last there and score nothing. A replacement scores the seat’s result.
season-scoring-abandoned = An abandoned table scores nothing for anyone.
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
season-left = You have left the roster. To come back, ask the organiser for the join link.
season-off-roster = not on the roster now
season-leave-next = Leave me out of the next season
season-left-out = You will be left out of the next season.
season-stay = Keep me in after all
season-next-has-started = The next season has already started.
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
season-absent = the bot holds a seat of theirs
season-leaving = not in the next season
season-nudge = Nudge { $name }
season-nudged = A nudge has been sent for each table that waits for them.
season-not-nudged = No new nudge was sent. They have had one in the last day, have moved since, are on vacation, or get no mail about these tables.
season-pause = Pause the season
season-pause-help = A pause stops the clocks at every table, for up to 30 days. The players are told, and can still move.
season-paused-until = The clocks start again by themselves on { $time }.
season-resume = End the pause
season-replace-title = Replace a player who has dropped out
season-choose-player = Choose a player
season-replace-address = Who takes over (optional)
season-replace-help = The address of someone who is not in this season. The bot plays until they accept, or to the end if you name nobody.
season-replace-sure = The player loses their running games for good, and scores nothing for them.
season-replace = Replace this player
season-replaced = The bot has their seats now. If you named someone, the list of players shows their answer.
season-replaced-already = Someone has already taken over from that player.
season-cannot-replace = That address plays in this season, or has played in it, so it cannot take over: nobody may see two hands at one table.
season-seat-is-dropped = That seat’s player is out of its season, so only the organiser can give the seat to someone else.
season-unknown = There is no such season.
season-close-title = Close the season early
season-close-sure = Abandon the tables that are still in play ({ $count }), with no points for anyone there, and mail the final standings. This cannot be undone.
season-close = Close the season
season-cancel-title = Cancel this season
season-cancel = Cancel the season
season-next = Start the next season
season-next-help = The next season has the same options and roster, without those who dropped out or asked to be left out.

## Mail

mail-season-opens = { $waiting ->
    [0] { $name }: your tables are open
    [one] { $name }: your tables are open, and one is waiting for you
   *[other] { $name }: your tables are open, and { $waiting } are waiting for you
}
mail-season-opens-text = Here are your tables in this season, { $count } in all. Each will mail you when it needs you.
mail-organiser-nudge-text = The season’s organiser sends a friendly nudge: the table is waiting for you.
mail-season-paused = The season is paused
mail-season-paused-text = The organiser has stopped the clocks at every table. You can still move, and you will be told when a clock of yours runs again.
mail-season-removed = You are off the roster
mail-season-dropped = You are out of the season
mail-season-cancelled = Season cancelled
mail-season-over = Final standings
mail-season-over-text = The season is over, and these are its final standings.
mail-season-rest = The season’s page has the rest.
mail-season-declined = The replacement has declined
mail-season-declined-text = The person whom you asked to take over has said no. The bot plays on, and you can ask someone else.

## A player's page

player-own-page = Your ratings and seasons
player-ratings = Ratings
player-unrated = No rating yet. Only finished games in a season count.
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
season-audit-proved-tables = Every table that has ended ({ $count }) passes all the checks of a single export: its chain, dice, moves and result.
season-audit-proved-standings = The standings are those that the logs give, for the seating that the file states.
season-audit-proved-receipts = Each receipt given ({ $count }) is in the log of one of its tables.
season-audit-running = The hidden cards and the moves at the tables still in play ({ $count }). Only their public record was checked.
season-audit-unproved-who = Who sat where. The logs name nobody, so each player should check their own line.
season-audit-missing = Warning: a roster of this size makes more tables than the file has. Missing: { $count }.
season-audit-at-table = Table { $number } of the season’s file fails.
season-audit-unreadable = This is not a whole export of a season: { $cause }
season-audit-no-tables = This season has no tables, so there is nothing to check.
season-audit-sittings = Its list of who sat where does not fit its log.
season-audit-odd-table = It is in the file twice, or has another game or other options than the rest.
season-audit-stray-receipt = The receipt { $receipt } is in none of this season’s logs.
season-audit-standings = Line { $line } of the standings is not what the games give.
season-audit-warning = { $warning } (Table { $number }.)
season-remove-sure = They are taken off the roster, and are told by mail.
mail-season-left = A player has left
mail-season-left-text = Someone has taken themselves off the roster. Look at it before you start the season.
season-is-opening = The tables are still being opened. That takes a minute at most.
season-is-closing = The tables are being closed. That takes a minute at most.
