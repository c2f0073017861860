## The review of one player’s game

review-link = What decided the game
review-title = What decided the game for { $name }
review-later = The review shows hidden cards, so it is here only once the table has ended.
review-seats = The review for:
review-hand = { $who ->
    [you] Your hand
    *[other] { $player }’s hand
  }
review-known = What could be known then
review-hindsight = In hindsight
review-by-timeout = Time ran out here, so the bot chose.
review-by-order = A standing order chose here.
review-by-bot = The bot was keeping the seat, and chose here.
review-by-former = { $name } held the seat then, and chose here.

## Antidote

antidote-review-antidote = The antidote was { $formula }.
antidote-review-lived = { $who ->
    [you] You drank { $card } and lived, scoring { $points }.
    *[other] { $player } drank { $card } and lived, scoring { $points }.
  }
antidote-review-died = { $who ->
    [you] You drank { $card } and died, scoring { $points }.
    *[other] { $player } drank { $card } and died, scoring { $points }.
  }
antidote-review-drank-nothing = { $who ->
    [you] You had nothing to drink and died, scoring { $points }.
    *[other] { $player } had nothing to drink and died, scoring { $points }.
  }
antidote-review-outscored = That was not enough to win: { $names } lived too, and scored { $points }.
antidote-review-never-held = { $who ->
    [you] No card of the antidote ever reached your hand.
    *[other] No card of the antidote ever reached { $player }’s hand.
  }
antidote-review-lost-none = { $who ->
    [you] You lost no card of the antidote for good.
    *[other] { $player } lost no card of the antidote for good.
  }
antidote-review-lost = { $who ->
    [you] Cards of the antidote that left your hand: { $cards }.
    *[other] Cards of the antidote that left { $player }’s hand: { $cards }.
  }
antidote-review-saw-all = { $who ->
    [you] You saw every other X.
    *[other] { $player } saw every other X.
  }
antidote-review-ruled-out-none = Nothing was ruled out yet.
antidote-review-ruled-out = Ruled out: { $formulas }.
antidote-review-gave-up = { $who ->
    [you] Turn { $turn }: you gave up { $card }
    *[other] Turn { $turn }: { $player } gave up { $card }
  }
antidote-review-stolen = { $who ->
    [you] Turn { $turn }: a syringe took { $card } from you
    *[other] Turn { $turn }: a syringe took { $card } from { $player }
  }
antidote-review-went-to = { $card } was a card of the antidote, and { $name } got it.
antidote-review-laid-down = { $card } was a card of the antidote, and it went to the workstation.
antidote-review-drunk-by = In the end it was drunk by { $names }.
antidote-review-unseen = { $count ->
    [one] The X
    *[other] The { $count } X cards
  } that { $who ->
    [you] you
    *[other] { $player }
  } never saw
antidote-review-lay = { $card } lay in { $place }, { $turn ->
    [0] from the deal on
    *[other] from turn { $turn } on
  }.
antidote-review-would-have-warned = { $who ->
    [you] { $sentence } It would have ruled out what you drank.
    *[other] { $sentence } It would have ruled out what { $player } drank.
  }
antidote-review-named = { $who ->
    [you] You named { $card } as your drink
    *[other] { $player } named { $card } as the drink
  }
antidote-review-other-drink = { $card } lay in the same workstation, and “{ $notation }” would have been a cure.
antidote-review-romance = { $who ->
    [you] You drew a romance card, and it was { $role }
    *[other] { $player } drew a romance card, and it was { $role }
  }
antidote-review-romance-cost = With no romance card, the last card in hand, { $card }, would have been a cure.
antidote-review-romance-no-matter = The last card in hand, { $card }, was no cure either.
antidote-review-syringe = { $who ->
    [you] Turn { $turn }: a syringe could have saved you
    *[other] Turn { $turn }: a syringe could have saved { $player }
  }
antidote-review-syringe-cure = The move “{ $notation }” would have taken { $card }, a card of the antidote.

## Chuzhak

chuzhak-review-escaped = { $who ->
    [you] You escaped, in place { $place } of the order of arrival.
    *[other] { $player } escaped, in place { $place } of the order of arrival.
  }
chuzhak-review-lost-to-infection = { $who ->
    [you] On turn { $turn } the infection roll cost a vaccine, and you had none left. You became an alien.
    *[other] On turn { $turn } the infection roll cost a vaccine. { $player } had none left, and became an alien.
  }
chuzhak-review-lost-a-fight = { $who ->
    [you] On turn { $turn } you lost a fight with no first aid left, and became an alien.
    *[other] On turn { $turn } { $player } lost a fight with no first aid left, and became an alien.
  }
chuzhak-review-lost-to-egg = { $who ->
    [you] On turn { $turn } you crossed an egg with no first aid left, and became an alien.
    *[other] On turn { $turn } { $player } crossed an egg with no first aid left, and became an alien.
  }
chuzhak-review-unfinished = { $who ->
    [you] You were still on your way when the table was abandoned.
    *[other] { $player } was still on the way when the table was abandoned.
  }
chuzhak-review-no-mistake = { $who ->
    [you] The bot finds no move that was clearly better than yours.
    *[other] The bot finds no move that was clearly better than { $player }’s.
  }
chuzhak-review-no-egg = { $who ->
    [you] You crossed no egg.
    *[other] { $player } crossed no egg.
  }
chuzhak-review-doubtful = Turn { $turn }: the bot would have moved otherwise
chuzhak-review-your-move = { $who ->
    [you] Your move: { $sentence }
    *[other] { $player }’s move: { $sentence }
  }
chuzhak-review-best-move = The bot’s move from the same view: { $sentence }
chuzhak-review-escaped-anyway = { $who ->
    [you] You escaped all the same.
    *[other] { $player } escaped all the same.
  }
chuzhak-review-egg = Turn { $turn }: the { $count ->
    [one] egg
    *[other] eggs
  } on { $squares } hurt most
chuzhak-review-egg-choices = First aid in hand: { $first_aid }. Moves that crossed no egg: { $moves }.
chuzhak-review-egg-fatal = This crossing ended the run.
chuzhak-review-egg-lacked = This crossing cost a first-aid token, which was then lacking in a fight.
chuzhak-review-egg-covered = This crossing cost a first-aid token, and an egg covered the vaccine where it ended. A vaccine was later lacking.
chuzhak-review-egg-paid = The eggs that were crossed cost only first aid, which was not needed later.
chuzhak-review-unlucky = The die was unkind: it went badly on { $bad } of { $rolls } rolls, where half is usual. About { $percent }% of players do as badly or worse.
chuzhak-review-even = The die was about even: it went badly on { $bad } of { $rolls } rolls, where half is usual.
chuzhak-review-lucky = The die was kind: it went badly on { $bad } of { $rolls } rolls, where half is usual. About { $percent }% of players do as well or better.
