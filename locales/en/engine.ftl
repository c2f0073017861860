## Shared by every game

list-of = { $most } and { $last }
unnamed-seat = Seat { $seat }
seat-label = { $name } (seat { $seat })
own-seat-label = { $name } (seat { $seat }, you)
own-unnamed-seat = { $name } (you)

## Refusals of a typed line

move-is-empty = No move was given. Choose or type one.
move-too-long = That is too long for a move: the limit is { $limit } characters.
note-not-closed = The note has no closing quotation mark.
note-too-long = That note is too long: the limit is { $limit } characters.
nothing-is-asked = Nothing is asked of you just now.
seat-held-by-bot = A bot is playing this seat. Take it back first.

## Refusals of a table's own business

table-is-over = This table has ended.
table-has-started = This table has already started.
table-has-not-started = This table has not started yet.
table-is-full = This table is full: it seats { $most }.
too-few-players = This table needs at least { $least } players. Invite someone or add a bot.
shout-too-long = That shout is too long: the limit is { $limit } characters.
not-possible-now = That cannot be done at this table just now.

## Refusals of options

unknown-option = This game has no option “{ $key }”. It has: { $known }, deadline.
bad-option = The option “{ $key }” cannot be “{ $value }”. It takes: { $expected }.
bad-deadline = “{ $value }” is not a deadline. Write it like 3d, 12h, 30m or 45s, up to 365d, or write none.
