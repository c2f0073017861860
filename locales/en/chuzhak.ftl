## Chuzhak: the game and its option

chuzhak-title = Chuzhak
chuzhak-about = Race across an infected compartment to the escape pods while alien eggs fill it. Whoever falls joins the aliens.
chuzhak-primer-goal = Stop your pawn on an escape pod, a green square (E). Everyone who does so wins.
chuzhak-primer-turn = On your turn the die is rolled for infection. Then you play a card to move, and place an egg in someone’s way.
chuzhak-primer-cards = A card spells its steps: UUR is up, up, right. You can turn it to face any way.
chuzhak-primer-tokens = A roll of 1 to 3 costs a vaccine, and crossing eggs costs a first-aid token. Stop on V or + to get more.
chuzhak-primer-aliens = If you must pay and cannot, you become an alien and lay the eggs from then on.
chuzhak-option-compartment = Your own compartment
chuzhak-option-compartment-help = In place of the board chosen above, give a text or CSV file with your own grid, deck and tokens. The rules page shows how to write one.
chuzhak-corridor = The corridor
chuzhak-corridor-help = Even odds. About half of four good players escape, and each egg matters.
chuzhak-standard = The standard compartment
chuzhak-standard-help = Gentle. There is room to walk round the eggs, and about three in four escape.
chuzhak-shaft = The shaft
chuzhak-shaft-help = Hard. It is narrow, first aid is scarce, and about one in four escapes.
chuzhak-preview-board = The compartment, { $width } by { $height }
chuzhak-preview-seats = { $most ->
    [2] It seats 2 players.
   *[other] It seats 2 to { $most } players.
}
chuzhak-preview-hopeless = Nobody can start on { $squares }, since this deck cannot reach a pod from there.
chuzhak-preview-tokens = Each player starts with { $vaccines ->
    [one] 1 vaccine
   *[other] { $vaccines } vaccines
} and { $first_aid ->
    [one] 1 first-aid token
   *[other] { $first_aid } first-aid tokens
}.
chuzhak-preview-deck = The deck has { $count } cards.
chuzhak-copies = ×{ $count }

## The position

chuzhak-board = The compartment (north is up)
chuzhak-legend-egg = egg
chuzhak-legend-passed = on the way
chuzhak-legend-stop = this move’s square
chuzhak-legend-bot-passes = on the bot’s way
chuzhak-legend-bot-stops = where the bot would stop
chuzhak-legend-vaccine = vaccine
chuzhak-legend-first-aid = first aid
chuzhak-legend-alien = alien
chuzhak-legend-escape = escape pod
chuzhak-legend-start = start
chuzhak-legend-hatch = hatch
chuzhak-legend-finish = finish
chuzhak-legend-cards = Cards are drawn pointing north: you stand on @, pass # and stop on X.
chuzhak-you-wait = You are pawn { $seat }, with { $vaccines ->
    [one] 1 vaccine
   *[other] { $vaccines } vaccines
} and { $first_aid ->
    [one] 1 first-aid token
   *[other] { $first_aid } first-aid tokens
}.
chuzhak-you-stand = You are pawn { $seat } on { $square }, with { $vaccines ->
    [one] 1 vaccine
   *[other] { $vaccines } vaccines
} and { $first_aid ->
    [one] 1 first-aid token
   *[other] { $first_aid } first-aid tokens
}.
chuzhak-you-escaped = You are safe in an escape pod.
chuzhak-you-are-an-alien = You are an alien.
chuzhak-crew = The crew
chuzhak-crew-player = Player
chuzhak-crew-square = Where
chuzhak-crew-vaccines = Vaccines
chuzhak-crew-first-aid = First aid
chuzhak-state-waiting = hatch
chuzhak-state-escaped = escaped
chuzhak-state-alien = alien
chuzhak-next-layer = The aliens lay the eggs now, and { $name } is next.
chuzhak-stores = Supply and cards
chuzhak-supply = The supply holds { $vaccines ->
    [one] 1 vaccine
   *[other] { $vaccines } vaccines
}, { $first_aid ->
    [one] 1 first-aid token
   *[other] { $first_aid } first-aid tokens
} and { $eggs ->
    [one] 1 egg
   *[other] { $eggs } eggs
}.
chuzhak-deck-size = { $count ->
    [0] The deck is empty.
    [one] The deck has 1 card.
   *[other] The deck has { $count } cards.
}
chuzhak-discards = { $count ->
    [0] There are no discards.
   *[other] Discards: { $cards }.
}
chuzhak-hands = All the cards
chuzhak-no-cards = no cards
chuzhak-deck-order = { $count ->
    [0] The deck is empty.
   *[other] The deck, from the top: { $cards }.
}
chuzhak-result-nobody = Nobody escapes. The whole crew has joined the aliens.
chuzhak-result-winners = { $count ->
    [one] { $names } escapes and wins.
   *[other] { $names } escape and win.
}
chuzhak-result-order = In order of arrival, by which a season scores: { $places }.
chuzhak-result-aliens = { $count ->
    [one] { $names } stays behind as an alien.
   *[other] { $names } stay behind as aliens.
}

## What is asked

chuzhak-ask-turn = Your turn to move
chuzhak-ask-turn-start = Your turn to start
chuzhak-ask-egg = Place an egg
chuzhak-ask-start = Choose a free start square.
chuzhak-ask-move = Move, or redraw two cards.
chuzhak-ask-redraw = None of your cards fits from here, so redraw two.
chuzhak-ask-lay = Choose a square for the egg.
chuzhak-ask-after = { $name } has had a turn, and as an alien you lay the egg.
chuzhak-own-infection-spared = Your infection roll is { $roll }: nothing happens.
chuzhak-own-infection-paid = Your infection roll is { $roll }: you use a vaccine.
chuzhak-own-infection-transformed = Your infection roll is { $roll } and you have no vaccine, so you become an alien.
chuzhak-own-fight-spared = You roll { $roll } in the fight and come away unhurt.
chuzhak-own-fight-paid = You roll { $roll } in the fight and use a first-aid token.
chuzhak-own-fight-transformed = You roll { $roll } in the fight and have no first aid, so you become an alien.
chuzhak-own-eggs-transformed = You cross an egg with no first aid, so you become an alien.
chuzhak-own-escape = You have escaped! One last egg is yours to place.

## Forms

chuzhak-start-title = Choose your start square
chuzhak-start-help = Choose a square marked S. Your first move begins there, so pick one that suits your cards.
chuzhak-start-board = Choose a start square (north is up)
chuzhak-start-submit = Start here
chuzhak-move-title = Move
chuzhak-move-help = A marked square is where one of your cards ends. Your pawn follows the card’s whole shape.
chuzhak-move-board = Choose a marked square (north is up)
chuzhak-way = { $card } { $heading } { $steps ->
        [0] to { $to }
       *[other] by { $via } to { $to }
    }
chuzhak-move-label = Card and direction
chuzhak-move-submit = Move
chuzhak-pick-egg = crosses an egg: 1 first aid
chuzhak-pick-transform = crosses an egg: the pawn turns alien
chuzhak-pick-vaccine = gains a vaccine
chuzhak-pick-first-aid = gains 1 first aid
chuzhak-pick-fight = a fight: a roll of 1–3 costs 1 first aid
chuzhak-pick-last-fight = a fight: on a roll of 1–3 the pawn turns alien
chuzhak-pick-escape = escapes
chuzhak-redraw-title = Redraw
chuzhak-redraw-help = Stay where you are, discard two cards and draw two. Your square gives you nothing.
chuzhak-redraw-label = Cards to discard
chuzhak-redraw-submit = Redraw
chuzhak-egg-title = Place an egg
chuzhak-egg-help = Choose a square. Whoever crosses an egg pays a first-aid token, and an egg on V or + puts that square out of use.
chuzhak-egg-board = Choose a square for the egg (north is up)
chuzhak-egg-submit = Place the egg
chuzhak-do-start = Put your pawn on { $square }.
chuzhak-do-move = Play { $way }.
chuzhak-do-move-with = Play { $way } ({ $effects }).
chuzhak-do-redraw = Stay put, discard { $cards }, and draw two cards.
chuzhak-do-egg = Place an egg on { $square }.

## The standing order

chuzhak-order-title = Eggs
chuzhak-order-help = The bot can place your eggs in the others’ way, so that you are never called just for an egg.
chuzhak-order-label = Order
chuzhak-order-on = Place my eggs for me
chuzhak-order-on-submit = Give this order
chuzhak-order-off = I will place my own eggs
chuzhak-order-off-submit = Revoke the order
chuzhak-order-in-force = The bot places your eggs for you.
chuzhak-plan = From now on, place my eggs for me
chuzhak-egg-in-same-reply = A second line, such as “egg f7”, also lays your egg.
chuzhak-not-an-order = Write “order eggs on” to have your eggs placed for you, and “order eggs off” or “order clear” to place them yourself.

## Events

chuzhak-dealt = Everyone is dealt five cards, and the draw picks { $name } to go first.
chuzhak-dealt-hand = { $name } holds { $cards }.
chuzhak-entered = { $name } starts on { $square }.
chuzhak-infection-spared = { $name } rolls { $roll } for infection and stays well.
chuzhak-infection-paid = { $name } rolls { $roll } for infection and uses a vaccine.
chuzhak-infection-transformed = { $name } rolls { $roll } for infection, has no vaccine and becomes an alien.
chuzhak-moved = { $name } plays { $card } { $heading ->
    [north] north
    [east] east
    [south] south
   *[west] west
} and moves from { $from } to { $to }.
chuzhak-eggs-paid = { $name } crosses an egg and uses a first-aid token.
chuzhak-eggs-transformed = { $name } crosses an egg, has no first aid and becomes an alien.
chuzhak-landed-vaccine = { $name } picks up a vaccine.
chuzhak-landed-first-aid = { $name } picks up a first-aid token.
chuzhak-landed-fight = An alien is waiting there.
chuzhak-landed-escape = { $name } escapes!
chuzhak-discarded = { $name } stays put and discards { $one } and { $other }.
chuzhak-fight-spared = { $name } rolls { $roll } in the fight and comes away unhurt.
chuzhak-fight-paid = { $name } rolls { $roll } in the fight and uses a first-aid token.
chuzhak-fight-transformed = { $name } rolls { $roll } in the fight, has no first aid and becomes an alien.
chuzhak-drew = { $name } draws { $cards }.
chuzhak-drew-unseen = { $count ->
    [one] { $name } draws a card.
   *[other] { $name } draws { $count } cards.
}
chuzhak-reshuffled = The discards are shuffled into a new deck.
chuzhak-retired = { $name } leaves the board and discards { $cards }.
chuzhak-laid = { $name } places an egg on { $square }.
chuzhak-recap-on = { $name } is on { $square }.
chuzhak-recap-alien = { $name } is now an alien.
chuzhak-recap-eggs = New eggs: { $squares }.

## The whole game

chuzhak-paths = The pawns’ paths
chuzhak-paths-legend = 0 is the start square, a number is where the pawn stops in that turn, and # is a square that it passes.
chuzhak-path-escaped = { $name } escapes in turn { $turn }.
chuzhak-path-transformed = { $name } becomes an alien in turn { $turn }.
chuzhak-path-unfinished = { $name } is still human when the game stops.
chuzhak-path-stops = Stops: { $squares }.
chuzhak-path-eggs = { $count ->
    [0] No move crosses an egg.
    [one] 1 move crosses an egg.
   *[other] { $count } moves cross eggs.
}
chuzhak-spread = The spread of the eggs
chuzhak-spread-board = The eggs, numbered in the order they are laid
chuzhak-spread-by = { $count ->
    [0] { $name } places no eggs.
    [one] { $name } places 1 egg: { $squares }.
   *[other] { $name } places { $count } eggs: { $squares }.
}

## Refusals of a move

chuzhak-not-a-move = That is not a move. A move begins with start, move, redraw or egg.
chuzhak-takes-no-note = A move in Chuzhak takes no note. Leave out the quotation marks.
chuzhak-how-to-start = Name one square, like this: start b3
chuzhak-how-to-move = Name a card and a direction, like “move UUR east”, or a square, like “move to e1”.
chuzhak-how-to-redraw = Name two cards, like this: redraw UU URR
chuzhak-how-to-egg = Name one square, like this: egg f7
chuzhak-not-a-square = “{ $word }” is not a square. Write the column’s letter and the row’s number, like f7.
chuzhak-not-a-card = “{ $word }” is not a card. A card’s name spells its steps, like UUR.
chuzhak-not-a-heading = “{ $word }” is not a direction. Write north, east, south or west.
chuzhak-start-first = First put your pawn on the board with “start” and one of these squares: { $squares }.
chuzhak-move-first = It is time to play a card with “move”, or to change two with “redraw”.
chuzhak-egg-first = It is time to place an egg, like this: egg f7
chuzhak-not-a-free-start = { $square } is not a free start square. Choose from: { $squares }.
chuzhak-not-in-hand = You do not hold { $card }. Your hand is: { $hand }.
chuzhak-only-one-held = You hold only one { $card }.
chuzhak-hits-a-wall = “{ $play }” would take you off the board, or into the hatch or the finish.
chuzhak-stops-on-a-pawn = There is a pawn on { $square }. You may pass it, but not stop there.
chuzhak-no-card-fits = None of your cards fits from here. Change two with “redraw”.
chuzhak-no-route = None of your cards can stop on { $square }. You can reach: { $squares }.
chuzhak-several-routes = There is more than one way to { $square }. Choose from: { $plays }.
chuzhak-off-the-board = { $square } is not on this board.
chuzhak-takes-no-egg = An egg cannot go on { $square }. Choose a floor, vaccine or first-aid square.
chuzhak-has-an-egg = There is already an egg on { $square }.
chuzhak-has-a-pawn = There is a pawn on { $square }.
chuzhak-start-is-kept = { $square } is a start square, and takes no egg until every pawn is on the board.

## Refusals of a compartment file

chuzhak-file-too-big = That file is too big for a compartment: the limit is { $limit } KB.
chuzhak-file-no-grid = The compartment file has no grid. Write a line for each row, with the symbols . H F V + A, and save it as text or CSV.
chuzhak-file-unknown-line = Line { $line }: “{ $text }” is not a row of the grid, nor a setting (deck, vaccines, first aid). If it is a remark, put # before it.
chuzhak-file-unknown-symbol = Line { $line }, “{ $text }”: “{ $symbol }” is not a square. Use . for floor, H hatch, F finish, V vaccine, + first aid and A alien. Put # before a remark.
chuzhak-file-hash-in-row = Line { $line }, “{ $text }”: # is not a square, and this line looks like a row. Mend that square, or take out the whole line.
chuzhak-file-crowded-cell = Line { $line }, “{ $text }”: the cell “{ $cell }” holds more than one square. Give each square a cell of its own.
chuzhak-file-row-length = Line { $line }, “{ $text }”: this row has { $found ->
    [one] 1 square
   *[other] { $found } squares
}, but others have { $width }.
chuzhak-file-row-number = Line { $line }, “{ $text }”: this row should be numbered { $number }. Rows count up from 1 at the bottom. Number all of them or none.
chuzhak-file-setting-beside = Line { $line }, “{ $text }”: a setting stands beside the grid. Give each setting a line of its own, above or below the grid.
chuzhak-file-two-numbers = Line { $line }, “{ $text }”: this row has a different number at each end. If the line is a remark, put # before it.
chuzhak-file-letters = Line { $line }, “{ $text }”: there are { $found } column letters, but the rows are { $width } wide.
chuzhak-file-second-grid = Line { $line }, “{ $text }”: the grid goes on below its column letters. A file holds one grid.
chuzhak-file-grid-twice = Line { $line }, “{ $text }”: the whole grid starts again here. Delete one copy, or number the rows if you meant it.
chuzhak-file-unclear-row = Line { $line }, “{ $text }”: this empty row could be floor or a gap. Put a dot in it, delete it, or number the rows.
chuzhak-file-unclear-column = Line { $line }, “{ $text }”: the empty cells at the edge could be floor or a margin. Add a row of column letters, or put a dot on every floor square.
chuzhak-file-unclear-gap = Line { $line }, “{ $text }”: the empty column could be floor or a gap. Put dots in it, or delete it.
chuzhak-file-grid-too-big = Line { $line }, “{ $text }”: the grid is too big. The limit is { $limit } by { $limit } squares.
chuzhak-file-no-hatch = Lines { $first } to { $last }: the grid has no entrance hatch. Mark it with H.
chuzhak-file-no-finish = Lines { $first } to { $last }: the grid has no finish. Mark it with F.
chuzhak-file-too-few-starts = Line { $line }, “{ $text }”: there are too few start squares. At least { $least } squares must share a side with the hatch.
chuzhak-file-no-way-out = Line { $line }, “{ $text }”: there is no way to the finish. From at least { $least } start squares, the deck’s cards must be able to stop on a square beside it.
chuzhak-file-bad-card = Line { $line }, “{ $text }”: “{ $word }” is not a card. A card has up to { $limit } steps, each U, L, R or D, and never returns to a square.
chuzhak-file-unclear-counts = Line { $line }, “{ $text }”: it is not clear which count goes with which card. Give every card on the line a count, like “UU x3, UR x1”, or none.
chuzhak-file-no-count = Line { $line }, “{ $text }”: this card’s count is missing.
chuzhak-file-too-few-cards = Line { $line }, “{ $text }”: the deck has too few cards. It has { $found }, and two players need { $least }.
chuzhak-file-too-many-cards = Line { $line }, “{ $text }”: the deck has too many cards. The limit is { $limit }.
chuzhak-file-bad-tokens = Line { $line }, “{ $text }”: give the starting tokens as one whole number from 0 to { $limit }, with each kind on its own line.
chuzhak-file-said-twice = Line { $line }, “{ $text }”: these tokens are already set on line { $earlier }.

## Read in a reply, and never shown: a word of the notation, then the ways to say it. See typed.ftl.

chuzhak-typed-words =
    start: starting, begin, beginning
    move: moving, moves, go to, head, heading, run, running, walk, walking, step, stepping, dash, advance, advancing, hop
    move: hopping, jump, jumping, dashing, sprint, sprinting, creep, creeping, scoot, scooting, race, racing, proceed
    move: proceeding, onward to, on to, legging it, make for, making for, sneak, sneaking, off to, take me, make a run
    move: make a dash, making a dash, making a run, make a break, making a break
    redraw: redrawing
    egg: eggs, egging
    north: north
    east: east
    south: south
    west: west
    _: go, going, for, to go, take, taking, put, putting, place, placing, lay, laying, drop, dropping, plant, planting
    _: leave, leaving, stick, pop, pawn, piece, token, myself, over, straight, right, alien, little, fresh, nice, big
    _: another, new, next egg, for you, for you all, lands, sits, plop, plopping, tuck, hide, hiding, set, way, my way
    _: can go
