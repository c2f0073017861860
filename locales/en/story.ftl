## Events of the table's own business

story-someone = Someone
story-opened = The table opens, and the hash of its secret is published.
story-joined = { $name } joins.
story-joined-shouting = { $name } joins, shouting “{ $shout }”.
story-left = A player leaves before the start.
story-removed-by = { $who } takes a player off the table before the start.
story-started = The game starts with { $seats } players.
story-paused = Everyone agrees to pause. The clocks stop.
story-paused-by = { $who } pauses the season. The clocks stop.
story-paused-plainly = The table is paused. The clocks stop.
story-resumed = The pause ends. The clocks run again.
story-resumed-by = { $who } ends the pause. The clocks run again.
story-vacation = { $name } is on vacation, and their clock stops.
story-downtime = The server was down, so the deadlines move back.
story-late-mail = Mail to or from { $name } was held up, so their deadline moves back.
story-bot-after-timeouts = { $name } has missed three deadlines in a row. A bot keeps the seat until they take it back.
story-bot-by-vote = The other players agree to have a bot keep the seat of { $name }.
story-bot-by = { $who } gives the seat of { $name } to a bot.
story-bot-given = A bot is given the seat of { $name }.
story-resigned = { $name } resigns, and a bot takes the seat.
story-taken-back = { $name } takes the seat back from the bot.
story-substitute = { $name } takes over the seat as a substitute.
story-seat-moved-by = { $who } moves seat { $seat } to another address. { $name } holds it now.
story-abandoned = The table is abandoned.
story-expired = The table is cancelled, since nothing has happened at it for 30 days.
story-cancelled-by = { $who } cancels the table.
story-abandoned-by-vote = Everyone agrees to abandon the game.
story-abandoned-by = { $who } abandons the game.
story-nobody-wins = The game is over. Nobody wins.
story-winners =
    { $count ->
        [one] The game is over. { $names } wins.
       *[other] The game is over. { $names } win.
    }
story-by-timeout = { $sentence } (Time ran out, so the bot chose.)
story-by-order = { $sentence } (By standing order.)
story-hidden = (The words that came with this are hidden.)
story-hidden-by = ({ $who } has hidden the words that came with this.)

## About a table

# $tag is a few letters that tell one table from another.
table-title = { $game } with { $names } #{ $tag }
table-title-alone = { $game } #{ $tag }
table-title-crowd = { $game } with { $name } and { $others ->
        [one] { $others } other
       *[other] { $others } others
    } #{ $tag }
table-title-named = { $name } ({ $game }) #{ $tag }
story-waiting-for = Waiting for { $names }.
story-waiting-for-you = Waiting for you.
story-waiting-for-you-and = Waiting for you, and for { $names }.
story-deadline = You have { $time } for each move. After that, a bot makes that one move for you.
story-no-deadline = There is no deadline for moves.
story-length = With { $seats } players who read their mail once a day, a game takes about { $days ->
        [one] a day
       *[other] { $days } days
    }.
story-length-without-plans = { $length } That is if they leave a plan with each move. If nobody does, it takes about { $days }.

## Times

# $weekday counts from Monday as 1.
when-moment = { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    } { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }, { $time } { $zone }
when-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
when-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
when-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
when-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
story-substitute-for = { $name } takes over the seat from { $former }.
story-reseated = { $name } is given the seat anew.
story-by-stand-in = { $sentence } (The bot, keeping the seat.)

## Who did it. Each is the subject of a sentence.

doer-player = A player
doer-player-named = { $name }
doer-host = The host
doer-host-named = { $name }, the host,
doer-organiser = The organiser
doer-organiser-named = { $name }, the organiser,
doer-operator = Whoever runs this site
doer-server = The server
