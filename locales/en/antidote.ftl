## The game. Throughout, $who is "you" where the sentence is about the reader.
## $side is always "left" or "right" in English, so a translation selects on it.

antidote-title = Antidote
antidote-blurb = A card game of deduction and bargaining for 2 to 7 poisoned chemists. Find the cure, and hold it at the end.
antidote-primer-goal = One formula is the antidote. At the end you drink the last card in your hand: a number of the antidote saves you, and the highest wins.
antidote-primer-clues = The antidote’s X card is hidden in the box, so every X that you see rules its formula out. Your notebook keeps count.
antidote-primer-turns = Pass, trade or use a syringe to see more cards. Each discard takes a card from every hand, and brings the end nearer.

## Cards

antidote-formula-n = Serum-N
antidote-formula-o = Osler’s Oil
antidote-formula-r = Rubiximab
antidote-formula-c = C9-Tonic
antidote-formula-b = Bootheide
antidote-formula-w = W²Rose
antidote-formula-m = MX-Vile
antidote-formula-u = Agent-U
antidote-formula-label = { $name } ({ $letter })
antidote-card-label = { $code } { $name }
antidote-syringe-name = takes a card
antidote-placebo-name = a false X
antidote-trial-name = clinical trial
antidote-slot-empty = taken
antidote-slot-hidden = face down
antidote-slot-face-down = { $position }, face down
antidote-ruled-out = ruled out
antidote-is-ruled-out = { $card } (ruled out)

## What stands for $card, $kind or a name in other sentences. A card or a kind is always the object.

antidote-a-card = a card
antidote-a-face-down-card = a face-down card
antidote-a-syringe = a syringe
antidote-a-placebo = a placebo
antidote-a-trial = a clinical trial
antidote-an-x = an X card
antidote-a-number = a number card
antidote-a-number-of = a number of { $formula }
antidote-nothing = nothing
antidote-dummy = the dummy

## Romance cards

antidote-role-in-full = { $role }. { $effect }
antidote-romeo = Romeo
antidote-romeo-effect = You live only if you and your left neighbour are both cured, and then score both values. Otherwise you lose your value.
antidote-juliet = Juliet
antidote-juliet-effect = You live only if you and your right neighbour are both cured, and then score both values. Otherwise you lose your value.
antidote-hermia = Hermia
antidote-hermia-effect = You drink your left neighbour’s last card. If it cures you, score twice its value. Otherwise you lose its value.
antidote-lysander = Lysander
antidote-lysander-effect = You drink your right neighbour’s last card. If it cures you, score twice its value. Otherwise you lose its value.
antidote-antonio = Antonio
antidote-antonio-effect = If you are cured, score your value and 1 for each other player who is cured. Otherwise you lose your value and 1 for each other who is not.
antidote-iago = Iago
antidote-iago-effect = If you are cured, score your value and 1 for each other player who is not. Otherwise you lose your value and 1 for each other who is cured.
antidote-othello = Othello
antidote-othello-effect = You live only if you and at least one other player are cured. Score your value, plus the number of players if exactly one other is cured. Otherwise you lose your value.
antidote-claudius = Claudius
antidote-claudius-effect = You drink a number card from your own workstation. If it cures you, score its value and 1 for each other player who drinks a number of your last hand card’s formula. Otherwise you lose its value, or 1 if you have none to drink.

## Options

antidote-option-placebo = The Placebo Effect
antidote-option-placebo-help = An expansion with false X cards, clinical trials that bring discards back, and secret ID badges. For 3 to 7 players.
antidote-option-romance = Lab Romance
antidote-option-romance-help = An expansion in which you may draw a secret role that changes how you live and score. For 3 to 7 players.
antidote-option-rounds = Rounds
antidote-option-rounds-help = One round, or a match of three in which the scores add up.
antidote-option-turns = Turn limit
antidote-option-turns-help = After this many turns of a round, players can only discard. A brisk game has 12.
antidote-preview-two-up = For 2 to 7 players. Two play with a dummy hand between them.
antidote-preview-three-up = For 3 to 7 players.
antidote-preview-placebo = With The Placebo Effect: placebos, clinical trials and ID badges.
antidote-preview-romance = With Lab Romance: each player may draw a secret role.
antidote-preview-match = A match of three rounds. The highest total wins.
antidote-preview-turns = After { $turns ->
        [one] the first turn
       *[other] { $turns } turns
    } of a round, players can only discard.

## What is asked

antidote-ask-turn = Your turn
antidote-ask-turn-text = Choose one action.
antidote-ask-again = Choose another action
antidote-ask-turn-last = Choose one action. You hold two cards, so a discard now leaves you with the one that you drink.
antidote-ask-turn-limit = The turn limit has been reached, so the only action left is a discard.
antidote-ask-turn-declined = Nobody wants this trade. It is still your turn: choose a different action.
antidote-ask-turn-withdrawn = You have withdrawn your offer. Choose a different action.
antidote-ask-discard = { $who ->
        [you] You have called a discard.
       *[other] { $name } has called a discard.
    } Choose a card for your workstation.
antidote-ask-discard-last = { $who ->
        [you] You have called a discard.
       *[other] { $name } has called a discard.
    } You hold two cards: choose the one to give up, and keep the one that you would drink.
antidote-ask-pass = { $who ->
        [you] You have called a pass.
       *[other] { $name } has called a pass.
    } { $side ->
        [left] Choose a card to hand to { $to }, on your left.
       *[right] Choose a card to hand to { $to }, on your right.
    }
antidote-ask-sealed = Your choice is sealed
antidote-ask-sealed-card = You have sealed { $card }. You can take it back while others are still choosing.
antidote-ask-sealed-position = You have sealed position { $position }. You can take it back while others are still choosing.
antidote-ask-answer = { $name } offers a trade
antidote-ask-answer-kind = { $name } offers { $kind }
antidote-ask-answer-text = { $name } offers a face-down card for one of yours.
antidote-ask-nothing-fits = No card of yours fits, so you can only counter or decline.
antidote-ask-listen = Your offer is on the table
antidote-ask-listen-text = You can wait for an answer, or withdraw it and take another action.
antidote-ask-settle = Choose your deal
antidote-ask-settle-early = You can make a deal now, or wait for the other answers.
antidote-ask-settle-text = Every answer is in. Make a deal, or withdraw and take another action.
antidote-ask-no-deal = Change or withdraw your offer
antidote-ask-no-deal-yet = No deal is possible yet: no card of yours meets the terms. You can wait for the other answers.
antidote-ask-no-deal-text = Every answer is in, and no deal is possible: no card of yours meets the terms.
antidote-ask-swap = Swap a card or keep your hand
antidote-ask-swap-text = { $name } has taken a placebo from your workstation. You may now swap a card of your hand for one that lies there.
antidote-ask-direct = Direct your clinical trial
antidote-ask-direct-text = Everyone is about to take a card back from a workstation. You choose whose.
antidote-ask-take = Take a card in the trial
antidote-ask-take-own = A clinical trial is on. Choose a card to take back from your own workstation.
antidote-ask-take-from = A clinical trial is on. Choose a card to take from { $owner }’s workstation.
antidote-ask-drink = Name a card before the box opens
antidote-ask-drink-text = Choose a number card in your workstation. Only Claudius drinks it, but everyone with a romance card is asked, so that the wait gives nothing away.

## The position

antidote-not-dealt = The cards have not been dealt yet.
antidote-all-hands = Every hand
antidote-box = In the box
antidote-dummy-label = The dummy (seat 3)
antidote-dummy-sits = A dummy hand of ten cards sits at seat 3. It joins in passes, and can be syringed.
antidote-workstations = Workstations
antidote-workstation-empty = Nothing discarded yet.
antidote-face-down-hint = A face-down card is always an X.
antidote-face-down-hint-placebo = A face-down card is an X or a placebo.
antidote-offer-heading = The offer
antidote-accepted-by = Accepted: { $names }.
antidote-declined-by = Declined: { $names }.
antidote-counters = { $count } players have countered. Their terms are below.
antidote-unanswered-by = Yet to answer: { $names }.
antidote-counter-unmet = { $sentence } No card of yours fits.
antidote-terms-promise = Guaranteed: { $kind }.
antidote-terms-want = Wanted in return: { $kind }.
antidote-terms-note = Note: “{ $note }”
antidote-now-turn = { $who ->
        [you] It is your turn.
       *[other] It is { $name }’s turn.
    }
antidote-now-discard = { $who ->
        [you] It is your turn, and you have called a discard.
       *[other] It is { $name }’s turn, and they have called a discard.
    }
antidote-now-pass = { $who ->
        [you] It is your turn, and you have called a pass to the { $side }.
       *[other] It is { $name }’s turn, and they have called a pass to the { $side }.
    }
antidote-now-placebo = { $who ->
        [you] You have lost a placebo, and may swap a card.
       *[other] { $name } has lost a placebo, and may swap a card.
    }
antidote-now-trial = A clinical trial is on.
antidote-now-drink = The box is about to open.
antidote-cards-left = { $cards ->
        [one] Everyone is down to their last card.
       *[other] This is turn { $turn }, and everyone holds { $cards } cards. The box opens when one is left.
    }
antidote-round-of = This is round { $round } of { $rounds }.
antidote-turns-left = { $turns ->
        [0] The turn limit has been reached: players can only discard.
        [one] After one more turn, players can only discard.
       *[other] After { $turns } more turns, players can only discard.
    }
antidote-badge-is = { $who ->
        [you] Your ID badge is { $formula }.
       *[other] { $name }’s ID badge is { $formula }.
    }
antidote-badge-effect = If your badge is the antidote, you lose 1 for each player who dies. If not, you lose 1 for each who drinks a number of it.
antidote-role-is = { $who ->
        [you] Your romance card is { $role }
       *[other] { $name }’s romance card is { $role }
    }
antidote-role-hidden = { $name } holds a romance card.

## The notebook

antidote-notebook = Your notebook
antidote-known = Could be the antidote: { $formulas }.
antidote-known-certain = The antidote must be { $formula }.
antidote-known-role = You are { $role }.
antidote-known-badge = Your badge is { $formula }.
antidote-notebook-certain = You have seen every other X, so the antidote is { $formula }.
antidote-notebook-suspects = { $count ->
        [one] One formula could still be the antidote:
       *[other] { $count } formulas could still be the antidote:
    }
antidote-notebook-held = { $count ->
        [0] none in hand
       *[other] { $count } in hand
    }
antidote-notebook-nothing = You have seen no X yet, so nothing is ruled out.
antidote-notebook-ruled-out = Ruled out
antidote-seen-dealt = { $formula }: you were dealt { $card }.
antidote-seen-passed = { $formula }: { $name } passed you { $card } on turn { $turn }.
antidote-seen-traded = { $formula }: { $name } traded you { $card } on turn { $turn }.
antidote-seen-syringed = { $formula }: you drew { $card } from { $name }’s hand on turn { $turn }.
antidote-seen-workstation = { $formula }: you took { $card } from { $name }’s workstation on turn { $turn }.
antidote-notebook-proofs = Proved by others’ trades
antidote-notebook-proof = Turn { $turn }: { $from } gave { $to } { $kind }.
antidote-notebook-proofs-hint = Terms are enforced, so these are facts. They show who has learned something or wants a formula, but rule nothing out.

## The end. A score's lines get $points with its sign, and $count, the same without.

antidote-box-heading = The box is open
antidote-round-heading = Round { $round }
antidote-match-heading = The match
antidote-revealed = The antidote is { $formula }.
antidote-round-over = Round { $round } is over.
antidote-winners = { $count ->
        [0] Nobody lives, so nobody wins.
        [one] { $names } wins.
       *[other] { $names } share the win.
    }
antidote-round-winners = { $count ->
        [0] Nobody lives, so nobody wins the round.
        [one] { $names } wins the round.
       *[other] { $names } share the round.
    }
antidote-match-winners = { $count ->
        [one] { $names } wins the match.
       *[other] { $names } share the match.
    }
antidote-drinks = { $who ->
        [you] You drink { $card }.
       *[other] { $name } drinks { $card }.
    }
antidote-lives = { $who ->
        [you] You live, and score { $score }.
       *[other] { $name } lives, and scores { $score }.
    }
antidote-dies = { $who ->
        [you] You die, and score { $score }.
       *[other] { $name } dies, and scores { $score }.
    }
antidote-tag-last-card = last card
antidote-tag-drunk = drunk
antidote-tag-badge = ID badge
antidote-line-role = Romance card: { $role }.
antidote-line-role-neighbour = Romance card: { $role }, who drinks { $neighbour }’s last card.
antidote-line-role-workstation = Romance card: { $role }, who drinks from his own workstation.
antidote-line-cured = { $points } for drinking { $card }, a number of the antidote.
antidote-line-not-cured = { $points } for drinking { $card }, which is no cure.
antidote-line-nothing = { $points } for having nothing to drink.
antidote-line-lover-cured = { $points } for the card that cures { $subject } too.
antidote-line-lover-lost = { $points } for drinking { $card }: it is the cure, but { $subject } is not cured.
antidote-line-doubled = { $points } because a neighbour’s cure counts twice.
antidote-line-others-cured = { $count ->
        [0] Nothing more, as no other player is cured.
        [one] { $points } for the one other player who is cured.
       *[other] { $points } for the { $count } other players who are cured.
    }
antidote-line-others-not-cured = { $count ->
        [0] Nothing more, as every other player is cured.
        [one] { $points } for the one other player who is not cured.
       *[other] { $points } for the { $count } other players who are not cured.
    }
antidote-line-one-other = { $points }, the number of players, because exactly one other is cured.
antidote-line-no-other = { $points } for drinking { $card }: it is the cure, but nobody else is cured.
antidote-line-others-drank = { $count ->
        [0] Nothing more, as no other player drinks a number of { $subject }, the last card’s formula.
        [one] { $points } for the one other player who drinks a number of { $subject }, the last card’s formula.
       *[other] { $points } for the { $count } other players who drink a number of { $subject }, the last card’s formula.
    }
antidote-line-badge-antidote = { $count ->
        [0] The ID badge costs nothing: it is the antidote’s, and nobody dies.
        [one] { $points } for the ID badge: it is the antidote’s, and one player dies.
       *[other] { $points } for the ID badge: it is the antidote’s, and { $count } players die.
    }
antidote-line-badge-drunk = { $count ->
        [0] The ID badge costs nothing: nobody drinks a number of { $subject }.
        [one] { $points } for the ID badge: one player drinks a number of { $subject }.
       *[other] { $points } for the ID badge: { $count } players drink a number of { $subject }.
    }
antidote-line-badge-spares = { $points } because a badge takes no survivor below 0.
antidote-column-player = Player
antidote-column-rounds = By round
antidote-column-total = Total

## The picture of a whole game

antidote-picture-clues = Who could rule out what, and when
antidote-picture-clues-hint = Each player’s X cards, in the order in which they first saw them.
antidote-picture-left = { $count ->
        [one] { $name }: knew the antidote
       *[other] { $name }: { $count } formulas left
    }
antidote-picture-no-clues = Never saw an X.
antidote-picture-when = { $turn ->
        [0] deal
       *[other] turn { $turn }
    }
antidote-picture-journey = The journey of { $card }
antidote-column-when = When
antidote-column-how = How
antidote-column-where = To
antidote-way-deal = dealt
antidote-way-discard = discarded
antidote-way-pass = passed
antidote-way-trade = traded
antidote-way-syringe = syringed
antidote-way-swap = swapped
antidote-way-trial = taken in a trial
antidote-place-hand = { $name }’s hand
antidote-place-workstation = { $name }’s workstation
antidote-place-dummy = the dummy’s hand
