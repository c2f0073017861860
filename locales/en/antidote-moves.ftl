## Forms: a title, its help, and its button

antidote-call-discard = Call a discard
antidote-call-discard-help = Everyone lays a card in their workstation: an X face down, a number face up. Hands shrink, and the end comes nearer.
antidote-call-discard-go = Call the discard
antidote-discard = Discard a card
antidote-discard-help = It stays sealed until everyone has chosen. An X then lies face down, and a number face up for all to see.
antidote-call-pass = Call a pass
antidote-call-pass-help = Everyone hands a card to a neighbour, and gets one from the other side. You may be shown a new X.
antidote-call-pass-go = Call the pass
antidote-pass = Pass a card
antidote-pass-help = It stays sealed until everyone has chosen. Only you and your neighbour will see it.
antidote-seal-go = Seal this choice
antidote-unseal = Change your mind
antidote-unseal-help = You will then have to choose again, by the same deadline.
antidote-unseal-go = Take it back
antidote-offer = Propose a trade
antidote-offer-help = One card for one, face down. What you guarantee and what you want are both enforced. Trading an X for an X teaches you both something.
antidote-offer-go = Make the offer
antidote-offer-again = Make a new offer
antidote-offer-again-help = Meet a counter with new terms. This closes your present offer, and you can do it twice a turn.
antidote-accept = Accept
antidote-accept-help = Put forward a card that fits what is wanted. If the offer was made to you alone, you swap at once.
antidote-accept-go = Accept with this card
antidote-counter = Counter
antidote-counter-help = Put forward a card on your own terms. The proposer then decides, and you cannot take it back.
antidote-counter-go = Make the counter
antidote-decline = Decline
antidote-decline-help = You keep your cards.
antidote-decline-go = Decline the offer
antidote-deal = Make a deal
antidote-deal-help = Swap with a player who has answered. You may give any card that meets the terms.
antidote-deal-go = Swap cards
antidote-withdraw = Withdraw
antidote-withdraw-help = Close your offer. You must then take an action other than a trade.
antidote-withdraw-go = Withdraw the offer
antidote-syringe = Use a syringe
antidote-syringe-help = Take a random card from a hand, or a card of your choice from a workstation. The syringe takes its place.
antidote-syringe-go = Use the syringe
antidote-romance = Look for romance
antidote-romance-help = Draw a secret role that changes what you drink, when you live or how you score. It may help or harm, and you cannot give it back.
antidote-romance-go = Draw a romance card
antidote-swap = Swap a card
antidote-swap-help = Take a card from your workstation, and lay one from your hand in its place.
antidote-swap-go = Swap them
antidote-keep = Keep your hand
antidote-keep-help = Leave everything as it is.
antidote-keep-go = Keep my hand
antidote-trial = Direct the trial
antidote-trial-help = Your choice holds for everyone, each from their own seat.
antidote-trial-go = Start the trial
antidote-take = Take a card
antidote-take-help = It comes to your hand once everyone has chosen.
antidote-drink = Name a card
antidote-drink-help = It counts only if you are Claudius.
antidote-button-discard = Discard
antidote-button-pass-left = Pass left
antidote-button-pass-right = Pass right
antidote-button-offer = Offer…
antidote-button-offer-again = New offer…
antidote-button-syringe = Syringe…
antidote-button-romance = Romance…
antidote-button-counter = Counter…
antidote-button-deal = Deal
antidote-neighbours = On your left is { $left }, and on your right { $right }.
antidote-field-partner = Deal with
antidote-pick-partner = { $name } gives { $got }
antidote-pick-partner-for = { $name } gives { $got } for { $kind }

## Fields and their choices

antidote-field-card = Your card
antidote-field-promise = Your card, and what you guarantee
antidote-field-side = Direction
antidote-field-to = To
antidote-field-wanting = Wanted in return
antidote-field-note = Note (optional: everyone sees it, and it stays in the history for good)
antidote-field-target = Take
antidote-field-deal = The deal
antidote-field-deal-card = The card to give { $name } for { $got }
antidote-field-position = From the workstation
antidote-field-reach = Everyone takes from
antidote-pick-promise = { $card }, guaranteed as { $kind }
antidote-pick-side = { $side }, to { $to }
antidote-pick-all = everyone
antidote-pick-any = any card
antidote-pick-hand = from { $name }: a random card in hand
antidote-pick-workstation = from { $name }, position { $position }: { $card }
antidote-pick-slot = position { $position }: { $card }
antidote-pick-deal = give { $name } { $card } for { $got }
antidote-pick-reach = { $reach ->
        [left] their left neighbour’s workstation (you take from { $owner })
        [right] their right neighbour’s workstation (you take from { $owner })
       *[own] their own workstation
    }

## A move before it is played

antidote-do-call-discard = Call a discard, and give up { $card }.
antidote-do-discard = Discard { $card }.
antidote-do-call-pass = Call a pass to the { $side }, and hand { $card } to { $to }.
antidote-do-pass = Pass { $card } to { $to }.
antidote-do-unseal = Take back your sealed choice, and choose again.
antidote-do-offer = Offer { $card } to { $name }, face down.
antidote-do-offer-all = Offer { $card } to everyone, face down.
antidote-do-accept = Accept with { $card }. If { $name } deals with you, you get { $got } for it.
antidote-do-trade = Give { $name } { $card }, and get { $got }.
antidote-do-counter = Counter with { $card }, for { $name } to take or leave.
antidote-do-decline = Decline the offer from { $name }.
antidote-do-withdraw = Withdraw your offer, and take another action.
antidote-do-syringe = Use a syringe to draw a random card from { $name }’s hand.
antidote-do-extract = Use a syringe to take { $card } from position { $position } of { $name }’s workstation.
antidote-do-swap = Take { $taken } from position { $position } of your workstation, and lay { $laid } there.
antidote-do-keep = Keep your hand as it is.
antidote-do-trial = { $reach ->
        [left] Have everyone take from the left. You take from { $owner }.
        [right] Have everyone take from the right. You take from { $owner }.
       *[own] Have everyone take from their own workstation.
    }
antidote-do-take = Take { $card } from position { $position }.
antidote-do-romance = Draw a romance card. You cannot give it back.
antidote-do-drink = Name { $card }, which you drink if you are Claudius.

## Standing orders

antidote-order-give = Cards to give up
antidote-order-give-help = When others call a discard or a pass, the first of these that you still hold is sealed for you. You are asked once they run out, and for the round’s last discard.
antidote-order-keep = Cards to keep
antidote-order-keep-help = No order gives these up as ruled out. If your time runs out, the bot gives them up last.
antidote-order-accept = Answer others’ offers
antidote-order-accept-help = An offer that guarantees this is accepted, and paid for with the first of your cards to give up that meets its terms. You are asked about one that guarantees another formula. The rest are declined, and so is any that wants a formula.
antidote-order-decline = Decline all offers
antidote-order-decline-help = Every trade proposed to you is declined at once, with no mail.
antidote-order-deal = Close my own offers
antidote-order-deal-help = Your offer becomes a deal as soon as anyone accepts it. If there are only counters, you are asked.
antidote-order-finish = Finish the game
antidote-order-finish-help = Only once you have chosen your drink. It is kept, every offer is declined, and on your turns a discard is called. You are asked again if a syringe draws from your hand.
antidote-order-go = Set this order
antidote-order-revoke = Revoke an order
antidote-order-revoke-help = Your other orders stay in force.
antidote-order-revoke-go = Revoke it
antidote-order-clear = Revoke every order
antidote-order-clear-help = You will be asked about everything again.
antidote-order-clear-go = Revoke them all
antidote-field-first = First card
antidote-field-second = Second card
antidote-field-third = Third card
antidote-field-times = For how many calls
antidote-field-order = Order
antidote-pick-none = none
antidote-a-spare = any card ruled out
antidote-either = { $some } or { $last }
antidote-accept-kinds = Accept an offer of { $kinds }
antidote-accept-any = Accept any offer
antidote-plan = Play for me until my next turn:
antidote-plan-help = With a plan the others seldom wait, and you get far less mail.
antidote-plan-give = Give up ruled-out cards, then:
antidote-plan-ask-offers = Ask me about others’ offers
antidote-plan-decline = Decline offers
antidote-plan-deal = Deal with the first who accepts mine
antidote-plan-deal-or-discard = Deal with the first who accepts, or discard
antidote-plan-ask-deal = Ask me whom to deal with
antidote-plan-play-on = Call me for my next turn
antidote-plan-finish = Keep { $card } and finish the game for me
antidote-orders-give = { $times ->
        [one] At the next discard or pass that another player calls, give up the first of these in hand: { $cards }.
       *[other] At the next { $times } discards or passes that others call, give up the first of these in hand: { $cards }.
    }
antidote-orders-last-discard = The last discard is yours to make.
antidote-orders-nothing-to-give = No card that you approved is sure to be in hand, so you will be asked for one.
antidote-orders-keep = Keep { $cards } for as long as possible.
antidote-orders-round = They hold for round { $round } only.
antidote-orders-decline = Decline all offers.
antidote-orders-decline-most = Decline offers, but ask about one that guarantees a formula.
antidote-orders-accept = { $offers }, unless it wants a formula or no card to give up fits. Ask about one that guarantees another formula, and decline the rest.
antidote-orders-deal = Deal with the first who accepts your offer.
antidote-orders-deal-or-discard = Deal with the first who accepts your offer, and call a discard if all decline.
antidote-orders-finish = Keep { $card } to drink, decline all offers, and call a discard on your turns, unless a syringe draws from your hand.
antidote-orders-until = This plan ends at your next turn.
antidote-result-declined = It declined an offer from { $name }.
antidote-result-called = It called a discard on your turn, and gave up { $card }.
antidote-result-discarded = It discarded { $card } when { $name } called.
antidote-result-sealed = It has sealed { $card } for the call by { $name }.
antidote-result-accepted = It has accepted an offer from { $name }, with { $card }.
antidote-result-no-deal = It accepted an offer from { $name }, who made no deal with you.
antidote-result-passed = It passed { $gave } to { $to }, and { $from } passed you { $got }.
antidote-result-traded = It traded { $gave } to { $to } for { $got }.
antidote-result-learned = { $sentence } That rules out { $formula }.
antidote-summary-gave = Your plan gave up { $cards }.
antidote-summary-got = It got you { $cards }.
antidote-summary-learned = That rules out { $formulas }.
antidote-summary-declined = { $count ->
        [one] Your plan declined an offer.
       *[other] Your plan declined { $count } offers.
    }
antidote-summary-offered = Your plan accepted an offer, with { $card }.
antidote-recap-lost-deal = { $name } deals with { $other }, so you keep your card.
antidote-recap-withdrawn = { $name } withdraws the offer, so you keep your card.

## Refusals of what was typed. Words of the notation stay in English.

antidote-unknown-verb = “{ $word }” is not a move in Antidote. A move begins with one of: { $verbs }.
antidote-usage = That move could not be read. Write it like this: { $example }
antidote-not-a-card = “{ $word }” is not a card. Write a formula’s letter with a number or X, like R3 or RX, or else syringe, placebo or trial.
antidote-not-a-kind = After “promising” or “wanting”, write x, number, syringe or a formula’s letter, like R. Terms cannot name a single card.
antidote-not-an-addressee = After “to”, write a seat’s number or “all”, like this: offer R3 to 2
antidote-takes-no-note = Only an offer or a counter can carry a note. Send this move without the part in quotation marks.
antidote-bad-option = The option “{ $key }” cannot be “{ $value }”.
antidote-order-usage = That order could not be read. Write one of: “order give spare B1 for 2”, “order keep R3”, “order accept x”, “order decline”, “order deal”, “order deal or discard”, “order finish R4”, “order revoke give” (or another of these), “order clear”.
antidote-order-bad-kind = After “accept”, write any, x, number, syringe or a formula’s letter, like R.
antidote-order-not-a-drink = After “finish”, write the card that you will drink, like R4.
antidote-order-too-long = An order can list up to { $limit } cards.
antidote-order-bad-times = After “for”, write how many calls the order covers, from 1 to { $limit }.

## Refusals of a move that does not fit

antidote-expects-action = It is your turn. Choose an action, such as “discard R3”, “pass left R3” or “offer R3 to all”.
antidote-expects-discard = A discard has been called. Choose your card like this: discard R3
antidote-expects-pass-left = A pass to the left has been called. Choose your card like this: pass left R3
antidote-expects-pass-right = A pass to the right has been called. Choose your card like this: pass right R3
antidote-expects-take = A clinical trial is on. Choose a position like this: take 2
antidote-expects-drink = Name the position of a number card in your workstation, like this: drink 2
antidote-expects-unseal = Your choice is already sealed. To change it, first send: unseal
antidote-expects-answer = A trade is proposed to you. Answer like this: “accept B1”, “counter B1” or “decline”.
antidote-expects-deal = Your offer is on the table. Take an answer, like “deal 2”, or send “withdraw”.
antidote-expects-swap = Your placebo was taken. Swap a card, like “swap R3 at 2”, or send “keep”.
antidote-expects-trial = Direct your clinical trial with “trial left”, “trial right” or “trial own”.
antidote-only-discard = This round has reached its turn limit of { $turns }, so you can only discard, like this: discard R3
antidote-which-side = Say which way to pass: “pass left { $card }” or “pass right { $card }”.
antidote-not-in-hand = You do not hold “{ $card }”. Your hand is: { $hand }.
antidote-not-in-play = “{ $name }” is not in play at this table.
antidote-not-another-player = You cannot choose seat { $seat }. The seats to choose from are: { $seats }.
antidote-bad-position = You cannot choose position { $position }. The positions to choose from are: { $positions }.
antidote-false-promise = Promises are enforced, and “{ $card }” is not of the kind “{ $kind }”. Choose another card, or leave the promise out.
antidote-not-wanted = The offer wants the kind “{ $kind }”, and “{ $card }” is not of it. Choose another card, or send: counter { $card }
antidote-against-terms = This deal needs the kind “{ $kind }”, and “{ $card }” is not of it. Name a card that is, after “deal { $seat }”.
antidote-no-card-from = Seat { $seat } has not put a card forward. Deal with a seat that has accepted or countered, or send “withdraw”.
antidote-trade-has-failed = Your trade has come to nothing this turn. Choose a different action, such as a discard or a pass.
antidote-offer-stands = Your offer is still on the table. A new one can go only to a seat that has countered it.
antidote-no-more-offers = You have already made two new offers this turn. Make a deal, or send “withdraw”.
antidote-no-syringe = You hold no syringe. Choose a different action.
antidote-nothing-to-extract = Seat { $seat } has nothing in a workstation that a syringe can take. To draw from the hand, send: syringe { $seat }
antidote-no-romance = This table is not playing with Lab Romance. Choose a different action.
antidote-one-romance = You already have a romance card this round. Choose a different action.

## Read in a reply, and never shown: a word of the notation, then the ways to say it. See typed.ftl.

antidote-typed-words =
    discard: discarding, call a discard, call the discard, discard a card, throw, throwing, throw away, throwing away
    discard: throw out, throwing out, toss, tossing, toss out, drop, dropping, dump, dumping, ditch, ditching, bin, binning
    discard: chuck, chucking, trash, get rid of, getting rid of, lose, can go, has to go, must go, can live without
    discard: can do without, can spare, part with, parting with, let go of, letting go of, sacrifice, sacrificing, scrap
    discard: junk, shed, goodbye to, say goodbye to, farewell, away goes, out goes, in the bin, to the bin, into the bin
    pass: passing, passes, call a pass, call the pass, pass a card
    unseal: take it back, take my card back
    offer: offering, propose, proposing, propose a trade, make the offer, make an offer, trade, trading, offer up
    offer: up for trade, up for grabs, open to
    accept: accepting, accepted, accept the offer, accept with
    counter: counteroffer, counter-offer, counter offer, countering
    decline: declining, declined, decline the offer, reject, rejecting, rejected, refuse
    deal: make a deal
    withdraw: withdrawing, withdraw the offer, withdraw my offer
    syringe: needle
    keep: keep my hand
    romance: look for romance, draw a romance card
    trial: start the trial, clinical trial
    placebo: placebo
    left: left, leftwards, leftward
    right: right, rightwards, rightward
    own: own
    promising: promising, promise, guaranteeing, guarantee, guaranteed
    wanting: wanting, want, for, in exchange for, in return for, asking for, looking for
    x: x
    number: number
    serum: serum, serum-n
    oil: osler's oil, oslers oil
    rubiximab: rubiximab
    tonic: tonic, c9-tonic
    bootheide: bootheide
    rose: w2rose
    vile: mx-vile
    agent: agent-u
    _: give, giving, give up, giving up, put, putting, put in, putting in, put down, lay down, seal, sealing, hand
    _: away, out, along, in return, in exchange, back, seat, player, position, any, face down
antidote-typed-on-turn =
    syringe: stab, stabbing, jab, jabbing, inject, injecting, syringing
    you: you, him, her, them
    _: use, using, steal, stealing, draw, drawing, grab, random, at random, a random one, take a card, take one
    _: take a random card, his hand, her hand, their hand, send, sending, everyone passes, we all, let's all
antidote-typed-answers =
    accept: yes, yeah, yep, yup, sure, deal, it's a deal, done deal, you have a deal, you've got a deal, agreed, agree, sold
    accept: you're on, i'm in, count me in, sounds good, sounds fair, works for me, go on, why not, take it, take that
    accept: take the deal, take the trade, take the offer, take my, you can have, he can have, she can have, they can have
    accept: can have, have my, let's trade, let's do it, happy to trade, give, giving
    decline: turning it down, no, nope, nah, no deal, no trade, no way, no sale, no dice, pass, passing, pass on, i'm out
    decline: not interested, maybe next time, another time, not for me, not this time, not today, not this one
    decline: not this round, i'd rather not, rather not, don't want to trade, not trading, turn down, turning down
    decline: turn it down, turn that down, turn this down, turn this one down, turn that one down, turn you down, say no
    decline: saying no, it's a no, that's a no, keep my cards, keeping my cards, keep what i have
    _: him, her, offer, trade, trading, swap, your, you, yours, for, for it, for that, have to, kind, nice
    _: thanks for the offer, goes to you, you get
