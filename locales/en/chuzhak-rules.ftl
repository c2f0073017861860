## Chuzhak's rules page

chuzhak-rules-story = Something has got aboard. Two to four of the crew must cross an infected compartment to the escape pods, while alien eggs fill it. Everyone who gets out wins. Whoever falls becomes an alien and works against the rest.
chuzhak-rules-credit = Chuzhak (Чужак, “the outsider”) is published by Umnye Igry. Its published rules describe the turn, but not the board, the card shapes, the starting tokens or what the squares do. Where we fill a gap, the paragraph is marked as a ruling.
chuzhak-rules-components = The game has 36 movement cards, 40 vaccines, 40 first-aid tokens, 96 eggs, 4 pawns and a six-sided die.

chuzhak-rules-compartment = The compartment
chuzhak-rules-compartment-is-ours = The standard compartment is our own design, not the board in the box. If you own the box, you can enter its board: see the end of this page.
chuzhak-rules-standard = The standard compartment
chuzhak-rules-hatch = H is the entrance hatch. The squares that share a side with it are the start squares, marked S.
chuzhak-rules-finish = F is the finish. The squares that share a side with it are the escape squares, marked E.
chuzhak-rules-vaccine = V is a vaccine square.
chuzhak-rules-first-aid = A plus sign is a first-aid square.
chuzhak-rules-alien = A is an alien, waiting for a fight.
chuzhak-rules-floor = A dot is bare floor.
chuzhak-rules-coordinates = No pawn or egg ever enters H or F. A square is named by its column and row, like c2, and north is up. In play, a pawn is shown by its seat’s number and an egg by the letter o.

chuzhak-rules-cards = Movement cards
chuzhak-rules-shapes = The deck has three each of twelve shapes. A card’s name spells its steps when it is held upright: U for up, L for left and R for right.
chuzhak-rules-rotation = You may turn a card any of four ways, but never mirror it. A move names the way its top points. Here is UUR played from c2, first north and then east.

chuzhak-rules-setup = Setting up
chuzhak-rules-deal = Everyone gets five cards, which only they see. With the box, the loudest shout goes first. Here the players’ shouts feed the random draw that picks the first seat. Turns then go round in the order of the seats.
chuzhak-rules-tokens = Everyone starts with the tokens that the board gives. On the standard compartment they are 3 vaccines and 2 first-aid tokens; the corridor, which “Play now” uses, gives 2 and 2, and the shaft 3 and 1. The rest are the supply.
chuzhak-rules-start = Each player puts their pawn on a free start square.
chuzhak-rules-start-ruling = To save a round of mail, you do this at the beginning of your first turn, before its roll. No egg goes on a start square until every pawn has been placed.

chuzhak-rules-turn = A turn
chuzhak-rules-infection = 1. Infection
chuzhak-rules-infection-roll = The die is rolled for you. On 4, 5 or 6 nothing happens. On 1, 2 or 3 you discard a vaccine, and if you have none you transform.
chuzhak-rules-movement = 2. Movement
chuzhak-rules-play = Play a card and move your pawn along the whole of its shape, staying on the board.
chuzhak-rules-pawns = You may pass another pawn, but not stop on it.
chuzhak-rules-through-eggs = If you pass through eggs, discard one first-aid token, however many eggs there are. If you have none, you transform.
chuzhak-rules-through-eggs-ruling = An egg on the square where you stop counts too, even on an escape square. The eggs stay where they are.
chuzhak-rules-escape = If you are still human and have reached an escape square, you escape and leave the board.
chuzhak-rules-escape-ruling = You must stop on the escape square. Passing over it is not enough.
chuzhak-rules-squares-act = Otherwise the square where you stop acts, unless an egg covers it. V gives you a vaccine and + a first-aid token, while the supply lasts. A is a fight: the die is rolled, and on 1, 2 or 3 you discard a first-aid token or transform. Spent tokens leave the game, so no game can go on for ever.
chuzhak-rules-redraw = Instead of moving, you may always redraw: discard two cards and draw two. You stay where you are, and your square does not act.
chuzhak-rules-draw = Then you draw back up to five cards. When a card is needed and the deck is empty, the discards are shuffled to make a new one.
chuzhak-rules-discards = Everyone may see the discards.
chuzhak-rules-reproduction = 3. Reproduction
chuzhak-rules-egg = Place one egg on any floor, vaccine or first-aid square that has no egg and no pawn.
chuzhak-rules-egg-ruling = An egg also follows the turn in which a player escapes or transforms. It is skipped when no human is left, no egg is left, or no square is free.

chuzhak-rules-transformation = Transformation
chuzhak-rules-transform = If you must discard a token and have none, you have lost and become an alien. Your pawn leaves the board. From then on it is you, and not the player who moved, who places the egg at the end of every turn.
chuzhak-rules-aliens = Of several aliens, the one who has gone longest without placing an egg places it, and one who has just fallen comes first. An alien has no turn of its own. A player who transforms or escapes discards their hand.
chuzhak-rules-end = The end
chuzhak-rules-winners = The game ends when everyone has escaped or transformed. All who escaped win, and are listed in order of arrival.

chuzhak-rules-typing = Typing a move
chuzhak-rules-notation = The page offers every legal move. If you would rather type one, it looks like one of these:
chuzhak-rules-move-to = “move to” works when only one card and direction ends on that square. Otherwise you are shown the choices.
chuzhak-rules-order = To have your eggs placed for you, give the standing order “order eggs on”. “order eggs off” revokes it.

chuzhak-rules-own = Your own compartment
chuzhak-rules-file = A compartment is a short text file, which you upload or paste when you make a table. It is copied into the game’s log. This is the standard one:
chuzhak-rules-file-forms = Only the grid is needed, with or without its spaces and labels, and a CSV file from a spreadsheet will do. Leave out the deck or the tokens to keep the standard ones. Your own cards may also step down, written D.
chuzhak-rules-file-limits = The limits are { $side } by { $side } squares, { $cards } cards, { $steps } steps a card and { $tokens } starting tokens of each kind. A file that cannot be played is refused, with the line and the reason.
