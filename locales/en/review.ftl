## The review of one player’s game

review-link = What decided the game
review-title = What decided the game for { $name }
review-later = The review shows hidden cards, so it is here only once the table has ended.
review-seats = The review for:
review-is-anothers = This review is written to { $name }, who is “you” in it.
review-known = What you could know then
review-hindsight = In hindsight
review-by-timeout = Time ran out here, so the bot chose.
review-by-order = A standing order chose here.
review-by-bot = The bot was keeping the seat, and chose here.
review-by-former = { $name } held the seat then, and chose here.

## Antidote

antidote-review-antidote = The antidote was { $formula }.
antidote-review-lived = You drank { $card } and lived, scoring { $points }.
antidote-review-died = You drank { $card } and died, scoring { $points }.
antidote-review-drank-nothing = You had nothing to drink and died, scoring { $points }.
antidote-review-never-held = No card of the antidote ever reached your hand.
antidote-review-lost-none = You lost no card of the antidote for good.
antidote-review-lost = Cards of the antidote that left your hand: { $cards }.
antidote-review-saw-all = You saw every other X.
antidote-review-ruled-out-none = You had ruled out nothing.
antidote-review-ruled-out = You had ruled out { $formulas }.
antidote-review-gave-up = Turn { $turn }: you gave up { $card }
antidote-review-stolen = Turn { $turn }: a syringe took { $card } from you
antidote-review-went-to = { $card } was a card of the antidote, and { $name } got it.
antidote-review-laid-down = { $card } was a card of the antidote, and it went to your workstation.
antidote-review-drunk-by = In the end it was drunk by { $names }.
antidote-review-unseen = { $count ->
    [one] The X that you never saw
    *[other] The { $count } X cards that you never saw
  }
antidote-review-lay = { $card } lay in { $place }, { $turn ->
    [0] from the deal on
    *[other] from turn { $turn } on
  }.
antidote-review-would-have-warned = { $sentence } It would have ruled out what you drank.
antidote-review-named = You named { $card } as your drink
antidote-review-other-drink = { $card } lay in your workstation too, and “{ $notation }” would have cured you.
antidote-review-romance = You drew a romance card, and it was { $role }
antidote-review-romance-cost = With no romance card, your last card, { $card }, would have cured you.
antidote-review-romance-no-matter = Your own last card, { $card }, would not have cured you either.
antidote-review-syringe = Turn { $turn }: a syringe could have saved you
antidote-review-syringe-cure = The move “{ $notation }” would have brought you { $card }, a card of the antidote.
antidote-review-syringe-x = You held a card of the antidote. The move “{ $notation }” would have shown you { $card }, and ruled out what you drank instead.

## Chuzhak

chuzhak-review-escaped = You escaped.
chuzhak-review-lost-to-infection = On turn { $turn } the infection roll cost a vaccine, and you had none left. You became an alien.
chuzhak-review-lost-a-fight = On turn { $turn } you lost a fight with no first aid left, and became an alien.
chuzhak-review-lost-to-egg = On turn { $turn } you crossed an egg with no first aid left, and became an alien.
chuzhak-review-unfinished = You were still on your way when the table was abandoned.
chuzhak-review-no-mistake = The bot finds no move that was clearly better than yours.
chuzhak-review-no-egg = You crossed no egg.
chuzhak-review-doubtful = Turn { $turn }: the bot would have moved otherwise
chuzhak-review-your-move = Your move: { $sentence }
chuzhak-review-best-move = The bot’s move from the same view: { $sentence }
chuzhak-review-escaped-anyway = You escaped all the same.
chuzhak-review-egg = Turn { $turn }: the egg on { $square } hurt most
chuzhak-review-egg-choices = First aid in hand: { $first_aid }. Moves that crossed no egg: { $moves }.
chuzhak-review-egg-fatal = It ended your run.
chuzhak-review-egg-lacked = It cost a first-aid token, which you then lacked in a fight.
chuzhak-review-egg-covered = It cost a first-aid token, and covered a vaccine, which you later lacked.
chuzhak-review-egg-paid = It cost a first-aid token, which you did not need later.
chuzhak-review-unlucky = The die was against you: { $bad } of { $rolls } rolls cost you, where half is usual. About { $percent }% of players do as badly or worse.
chuzhak-review-even = The die was about even: { $bad } of { $rolls } rolls cost you, where half is usual.
chuzhak-review-lucky = The die was with you: { $bad } of { $rolls } rolls cost you, where half is usual. About { $percent }% of players do as well or better.
