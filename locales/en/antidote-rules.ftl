## The rules page

antidote-rules-story = Something has spilled in the laboratory, and everyone has breathed it in. One of the formulas on the bench is the cure. You and your colleagues each know a little, and nobody wants to share first.
antidote-rules-idea = Each formula has one X card, and the antidote’s is hidden in the box. So every X that you see rules a formula out. Your hand shrinks as the game goes on, and you drink the last card in it. Make that a number of the antidote, as high as you can.
antidote-rules-credit = Antidote was designed by Dennis Hoyle and is published by Bellwether Games. This version is unofficial, and uses none of their art or text. If you enjoy it, buy the box.
antidote-rules-marks = A paragraph marked as a ruling is our own choice, where the published rules are silent or could not be checked.

antidote-rules-cards = The cards
antidote-rules-formulas = There are eight formulas, each known by a letter. Agent-U is used only with seven players.
antidote-rules-ranks = Each formula has number cards and one X: R3 is the 3 of Rubiximab, and RX is its X. There are also syringes, for taking other people’s cards.

antidote-rules-deal = The deal
antidote-rules-deal-box = One X, at random, goes into the box unseen. Its formula is the antidote.
antidote-rules-deal-x = The other X cards are shuffled with the syringes and dealt evenly: three each for two or three players, and otherwise two.
antidote-rules-deal-numbers = The number cards are shuffled and dealt evenly.
antidote-rules-seats = A random seat starts. Seats count from 1, and turns go in that order. Your left neighbour is the next seat, and your right neighbour is the one before.
antidote-column-players = Players
antidote-column-numbers = Numbers
antidote-column-syringes = Syringes
antidote-column-hand = Hand

antidote-rules-turn = Your turn
antidote-rules-turn-text = Take one of four actions: discard, pass, trade or syringe. After any of them, everyone holds the same number of cards. You can play each from a form, or type it as shown here.

antidote-rules-discard = Discard
antidote-rules-discard-text = Everyone seals a card, and when the last is sealed they are all laid out. Each goes to the next position in its owner’s workstation: an X face down, and anything else face up. You can always see your own face-down cards. Watch what the others throw away: it hints at what they have ruled out, unless they are bluffing.
antidote-rules-as-owner = Your workstation, as you see it
antidote-rules-as-others = As the others see it

antidote-rules-pass = Pass
antidote-rules-pass-text = You choose left or right, and everyone seals a card for the neighbour on that side. All the cards move at once. Only the giver and the receiver see each one.
antidote-rules-unseal = While others are still choosing, “unseal” takes your sealed card back so that you can choose again. The call and your deadline stand.

antidote-rules-trade = Trade
antidote-rules-trade-text = Swap one card for one with a player who agrees to it. Ask one player, or everyone.
antidote-rules-steps = At a real table you would simply haggle. These steps do the same by mail.
antidote-column-move = Move
antidote-column-meaning = Meaning
antidote-rules-step-offer = You put a card forward, face down, to seat 2.
antidote-rules-step-offer-all = You put it forward to everyone.
antidote-rules-step-accept = They agree, with a card that fits what you want.
antidote-rules-step-counter = They put a card forward on other terms.
antidote-rules-step-decline = They say no.
antidote-rules-step-deal = You take seat 2’s answer, and give the card that you offered.
antidote-rules-step-deal-other = You give another card that meets the terms.
antidote-rules-step-withdraw = You call it off, at any time before the swap.
antidote-rules-terms = An offer or a counter may promise a kind for the card that you give, and want a kind for the card that you get. The kinds are x (any X card), number (any number card), syringe, and a formula’s letter (a number card of it). A placebo or a trial is of no kind. Kinds are enforced, so a promise is a guarantee. You may add a note in quotation marks; that is only talk, and may lie.
antidote-rules-counters = A counter need not fit what the offer wanted. The offer’s promise still binds, unless the counter wants a kind of its own. An answer, once given, stands. Faced with a counter, you may instead make a new offer to that seat, which closes the old one: twice a turn at most.
antidote-rules-closing = If you asked one player and they accept, you swap at once. Otherwise you choose: you may deal as soon as there is an answer, and must decide once all have answered. If all decline or you withdraw, you take a different action this turn.
antidote-rules-trade-seen = Everyone sees who offered, the terms and the answers. Only the two traders see the cards, when they swap. A player is asked even if they hold nothing that fits, since their silence would give that away.

antidote-rules-syringe = Syringe
antidote-rules-syringe-hand = Show a syringe from your hand, and take one card from another player. You can draw a random card from their hand, and they get the syringe.
antidote-rules-syringe-any = The card drawn may be any card, even another syringe.
antidote-rules-syringe-workstation = Or you can pick a card from their workstation, face up or down, and the syringe lies face up in its place. A syringe cannot take a syringe or a clinical trial from a workstation.

antidote-rules-end = The end
antidote-rules-end-text = When everyone is down to one card, the hands and the box are shown, and everyone drinks.
antidote-rules-end-cured = A number of the antidote: you live, and score that number.
antidote-rules-end-wrong = Any other number: you die, and lose that number.
antidote-rules-end-none = An X, or any card with no number: you die, and lose 1.
antidote-rules-end-example = If the box holds RX, these last cards fare as follows.
antidote-rules-fate-cured = lives, +3
antidote-rules-fate-wrong = dies, −2
antidote-rules-fate-none = dies, −1
antidote-rules-winners = The survivors with the highest score win. If nobody lives, nobody wins.
antidote-rules-limit = Only a discard shortens the game, so after { $turns } turns of a round it is the only action left. The host can lower that limit for a brisker game.

antidote-rules-two = Two players
antidote-rules-two-text = The cards are dealt for three. The third hand is a dummy at seat 3, which nobody sees.
antidote-rules-dummy = The dummy takes no turns, never discards or trades, and is not scored. It sits in every pass, and gives a random card before it receives one. Its hand stays at ten cards, and can be syringed. Two players cannot use the expansions.

antidote-rules-match = A match of three rounds
antidote-rules-match-text = Everything is dealt afresh each round. The scores add up, and the highest total wins. A round’s winner starts the next; the dice choose among tied winners, or among everyone if nobody lived.

antidote-rules-rebuilt = This expansion is for 3 to 7 players, alone or with the other. We rebuilt it from secondary accounts, so all of this section is a ruling.
antidote-rules-placebo-deal = These cards are shuffled in with the numbers, so every hand has one card more.
antidote-column-placebos = Placebos
antidote-column-trials = Trials
antidote-column-more = More syringes
antidote-rules-placebo = Placebos
antidote-rules-placebo-text = A placebo is discarded face down, where it passes for an X. When a syringe takes one from a workstation, everyone is told. The workstation’s owner may then swap a card of their hand for any card there but a trial. The new card lies as if discarded, but has no effect.
antidote-rules-trial = Clinical trials
antidote-rules-trial-text = A trial is discarded face up. It starts if it is the only trial of that discard, and every workstation holds a card that is not a trial. Its discarder chooses left, right or own.
antidote-rules-trial-take = Each player then seals a position in their left neighbour’s, their right neighbour’s or their own workstation: any card but a trial. All go to hand at once, and the positions stay empty. This happens before the game can end, so a trial in the last discard keeps it going.
antidote-rules-badge = ID badges
antidote-rules-badge-text = Each player secretly gets a different formula, which is scored last. If yours is the antidote, lose 1 for each player who died. If not, lose 1 for each player who drank a number of it. Both counts include you. A badge takes no survivor below 0.

antidote-rules-romance-text = There is a fifth action, which each player may take once a round: draw one of eight romance cards. It stays secret until the end, and replaces the usual way that you live and score.
antidote-rules-romance-words = You drink your last card unless your romance card says otherwise. A card’s value is its number, or 1 if it has none. A player is cured when they drink a number of the antidote, whether or not they then live.
antidote-rules-romance-drink = Before the box opens, everyone with a romance card and a number in their workstation seals the position of one. Only Claudius’s counts. All are asked, so that the wait gives nothing away.

antidote-rules-orders = Playing faster by mail
antidote-rules-orders-text = Most turns need a card from everyone. So leave a plan with each move: which cards to give up, which offers to accept, and whether to deal with the first who accepts yours. It answers for you until your next turn, so that nobody waits. It is private, and you can change or stop it at any time.
