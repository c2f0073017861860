## Words that are read in a reply, and never shown. Lists are separated by commas or lines, and every language's
## lists apply to every reply. An entry has up to six words, and the longest that fits is taken. One that ends in `+`
## stands for every word that begins so.

# Courtesies, which are dropped from around a move. A player's name may follow one.
typed-greetings =
    hi, hello, hey, hiya, howdy, yo, dear, greetings, hi there, hey there, hello there, folks, guys, friends, gang
    team, people, y'all, good morning, good afternoon, good evening, good night, morning, afternoon, evening, night
    goodnight, thanks, thank you, many thanks, thx, ty, ta, thanks a lot, thanks again, thanks anyway, thanks though
    thank you very much, thank you so much, thanks for waiting, thanks for the reminder, thanks for the nudge
    thanks for your patience, thanks for asking, cheers, regards, best, best regards, kind regards, warm regards
    best wishes, all the best, sincerely, yours, love, hugs, xx, xxx, xoxo, bye, ciao, see you, see ya, see you soon
    see you tomorrow, see you later, see you next week, talk soon, talk later, speak soon, take care, good luck
    best of luck, have fun, enjoy, happy new year, merry christmas, happy holidays, have a good one, over to you
    your turn, your move, your go, you're up, gotta go, gotta run, got to go, have to go, must dash
# Remarks that are harmless beside a move, though some of their words would not be.
typed-asides =
    no rush, no hurry, no worries, no problem, no hard feelings, no offence, no offense, no regrets, no doubt
    no brainer, no question, nothing personal, nothing fancy, nothing clever, why not, never been surer, can't wait
    don't need it, don't need that one, don't want it, no use to me, not needed, won't miss it, won't be missed
    good riddance, useless, it's useless, easy, easy one, easy choice, simple, quick one, short and sweet
    final answer, that's final, that's it, that's all, that's my move, that's me done, done, there, there we go
    there you go, here goes, here we go, here goes nothing, onwards, onward, fingers crossed, wish me luck
    let's see, let's see what happens, we'll see, let's see how it goes, lol, haha, hahaha, hehe, heh, ha, mwahaha
    muahaha, phew, finally, at last, better late than never, as promised, as usual, as always, watch out
    watch your step, mind your step, mind the step, beware, keep it moving, keep things moving, keeping it simple
    keeping it short, nice try, ugh, happy with what i've got, happy with what i have, pleasure doing business
    only just, only just saw this, only just got this, no more dithering, no hesitation, without hesitation
    without a doubt, without further ado, nothing else for it, nothing to it, nothing exciting, nothing special
    no idea what i'm doing, not that it matters, can't complain, don't mind me, won't bore you, sadly, reluctantly
    regretfully, with regret, with pleasure, alas, oh well, fair enough, so be it, go on then, boom, ta-da, voila
    job done, playing it safe, shake things up, mix things up, stir things up, if i must, since i must
# Courtesies that may also open a correction.
typed-apologies =
    sorry, so sorry, apologies, my apologies, sorry for the delay, sorry for the wait, sorry about the delay
    sorry about the wait, sorry i'm late, sorry to keep you waiting, sorry for keeping you waiting
    sorry if i held you up, apologies for the delay, apologies for the wait, sorry about that, sorry not sorry
    i'm afraid
# Dropped from anywhere in a move. Nothing here may make it less sure.
typed-fillers =
    please, pls, plz, kindly, ok, okay, k, alright, all right, right then, righto, fine, well, oh, ah, anyway
    anyhow, yes, yeah, yep, sure, definitely, obviously, of course, just, simply, quickly, gladly, happily, i, i'll
    i will, ill, i'm, im, i am, we, we'll, me, for me, from me, i'd like to, i would like to, i want to
    i'm going to, i am going to, going to, gonna, i shall, let's, lets, let us, let me, time to, i've decided to
    decided to, i have decided to, happy to, choose, choosing, chose, pick, picking, select, play, playing, do
    go with, going with, go for, going for, let's go with, make, call, calling, lock in, locking in, it is, it's
    its, is, be, will be, goes, it, that, this, one, that one, this one, mine is, mine's, mine will be, it'll be
    it has to be, has to be, today's, my move, my move is, my turn, for my turn, for my move, for this turn
    on my turn, my choice, my pick, my answer, choice, my, the, a, an, card, cards, square, now, right now, for now
    right away, today, tonight, this time, this turn, this round, here, here is, here's, with, as my, →, >
# A move is held if one of these stands anywhere in the reply.
typed-corrections =
    wait, hang on, hold on, hold it, hold off, hold that, stop, oops, oop, whoops, woops, doh, d'oh, argh, actually
    instead, rather, meant, i mean, make that, make it, correction, correct that, typo, mistake, mistaken
    by accident, accident+, wrong, my bad, scratch, strike that, scrap that, cancel+, undo, ignore, disregard
    forget, never mind, nevermind, nvm, nah, nope, kidding, joking, joke, jk, psych, on second thought
    on second thoughts, second thoughts, on reflection, changed my mind, change, changing, changed, take that back
    i take it back, retract+, revert, belay, edit, switch, the other, other one, other way, bad idea, abort
    too early, too soon, real one, real move, line above, no sorry, not before, misread, mistyped, autocorrect
# These two lists hold it too, except in a signature.
typed-conditions =
    if, unless, provided, providing, assuming, as long as, so long as, on condition, in case, only, otherwise, else
    depending, depends, until, till, whether, except, in which case, subject to
typed-musings =
    maybe, perhaps, probably, possibly, might, hmm, hm, hmmm, um, umm, er, erm, uh, wonder+, thinking, think about
    think it over, let me think, consider+, tempt+, leaning, torn, unsure, undecided, not sure, decide, deciding
    dunno, no idea, sleep on it, not yet, not now, suppose, hypothetical+, example, for instance, e g, test, testing
    draft, advice, advise, suggest+, recommend+, option+, either, allowed, legal, check with me, ask me
    can i confirm
# These ask, deny, report or put off. They hold a move unless their clause has a topic.
typed-hedges =
    not, no, never, nothing, none, neither, nor, dont, cant, wont, didnt, doesnt, isnt, shouldnt, cannot, without
    or, may, can, could, should, would, i'd, shall, must, think, thought, guess, reckon, hope so, why, what, how
    which, when, where, who, is it, is that, is this, do i, did, does, will i, am i, are we, what's, last, previous+
    earlier, before, already, yesterday, ago, next, later, tomorrow, after, afterwards, soon, shortly, eventually
    once, yet, was, were, had, said, says, told, tells, typed, wrote, sent, tried, asked, wants, wanted, planned
    planning, almost, nearly, usually, normally, although, however, keep it, keep that, keeping, save, saving, stay
    stays, need
# These show that a clause is about something other than the game.
typed-topics =
    how are you, how are things, how's everyone, how is everyone, how's it going, hope you're, hope you are
    hope everyone, hope all, hope you all, hope you had, are you well, long day, long week, what a day, what a week
    last game, great game, good game, fun game, nice game, loving this, enjoying, weather, rain+, snow+, sunny
    sunshine, storm+, freezing, cold, hot, heat+, wind, windy, fog+, weekend+, christmas, xmas, new year, new year's
    birthday+, party, wedding, holidays, trip, travel+, flight+, airport, plane, train, trains, bus, tube, traffic
    commute, car, bike, hotel, beach, camping, hiking, walk the dog, work, working, office, meeting+, boss, shift
    deadline, deadlines, conference, exam+, school, class, homework, busy, swamped, hectic, tired, exhausted, asleep
    sleep, bed, sick, flu, fever, dentist, doctor, hospital, vet, kid, kids, baby, toddler, son, daughter, wife
    husband, mum, mom, dad, mother, father, parents, sister, brother, family, in-laws, grandma, granny, visitors
    guests, neighbour+, neighbor+, dog, dogs, puppy, cat, cats, kitten, dinner, lunch, breakfast, supper, coffee
    tea, beer+, wine, pub, drinks, pizza, cake, soup, recipe+, cook+, baking, oven, kettle, bbq, barbecue, garden+
    kitchen, boiler, plumber, house, laundry, shopping, gym, football, soccer, cricket, match, film, movie+, concert
    book, photo+, tv, internet, wifi, wi-fi, signal, battery, laptop, computer, phone, inbox, spam, slow, late
    delay+, reply, replying, away, offline, monday, tuesday, wednesday, thursday, friday, saturday, sunday, congrat+
# From one of these to the end of its line, and any lines that it wraps onto, is a signature or a disclaimer.
typed-footers =
    sent from, sent with, sent via, sent using, get outlook, confidential+, intended recipient, this email
    this e-mail, this message, disclaimer, privileged, consider the environment, before printing, virus+
    registered office, tel, mobile, fax, mailing list, excuse typos, excuse any typos, excuse brevity
    excuse the typos, excuse my typos, forgive typos
# An unknown word with one of these endings is a condition, or a hedge.
typed-condition-endings = { "" }
typed-hedge-endings =
    n't
# These may mean the move, so no topic excuses a hedge beside one.
typed-references =
    that, that's, this, move, card, above, below
# A doubt beside one of these holds a move even in a signature.
typed-game-talk =
    card, cards, play, played
# A word with one of these endings closes its sentence.
typed-sentence-endings = { "" }
# A line that ends in one of these goes on in the next.
typed-lead-ins =
    to, i, you, he, she, we, they, me, him, her, us, them, will, i'll, he'll, she'll, you'll, must, just, also
    always, a, the, that, like, was, is, of, said, say, says, typed, wrote, did, someone
# A line that begins with one of these, in lower case, goes on from the one before.
typed-continuations =
    and, but, is, was, would, should, will, has, which, that, for, in, on, as, because, seems, looks, sounds
# Taken off the end of a word. A link ending stands for “to” or “at” before that word.
typed-endings =
    's
typed-link-endings = { "" }
# What a name's last letter may become.
typed-name-endings = { "" }
# Each line is a joining word or a request, then the ways to say it. In such a table, `_` marks fillers.
typed-words =
    to: to, too, onto, on, at, into, in, from, towards, toward, over to, up to, down to
    and: and, &, +, then, so, but, because, since, plus
    all: all, everyone, everybody, anyone, anybody, all of you, you all, the table, the whole table, all players
    all: all comers
    help: help
    status: status
    plan: plan, suggested plan, usual plan, use the plan
    vacation: vacation, vacation for, holiday, holiday for, on vacation, on vacation for, start my vacation
    days: days, day
    unsubscribe: unsubscribe, unsubscribe me, stop mail, stop emails
# The answers to a mail that asks for a yes.
typed-yes-or-no =
    yes: yes, y, yeah, yep, yup, aye, ok, okay, sure, correct, right, that's right, exactly, indeed, confirm, confirmed
    yes: go ahead, do it, play it, please do, i do, i did, i meant it, i mean it, that's me, it's me, that was me
    yes: it was me, that's what i meant
    no: no, n, nope, nah, cancel, don't, do not, wrong, not that, not me, that's not me, that wasn't me, it wasn't me
    no: never mind, forget it
# More answers, to a question that is not about a move. `in` and `out` count inside a sentence. `later` is no answer yet.
# `ok` is a yes unless a question comes with it. `agree` is an `in` that also serves for what cannot be undone. No yes
# counts beside a `but`.
typed-consent =
    yes: definitely, absolutely, of course, certainly, gladly, agreed, agree, alright, all right, deal, go on, go for it
    yes: why not, fine, yess, yesss, yea, ya, yeh, ye, yas, yse, go on then, indeed, naturally, sure thing, you bet
    in: count me in, i'm in, im in, i am in, we're in, deal me in, sign me up, put me down, i'll play, ill play, i will play
    in: i'll join, ill join, i will join, i'd love to, id love to, i would love to, would love to, love to, happy to, glad to
    in: i accept, accept, accepted, accepting, sounds good, sounds great, sounds fun, sounds like fun, i'm game, im game
    in: i am game, up for it, i'm up for, let's play, lets play, let's do it, lets do it, let's do this, let's go, lets go
    in: i'll take a seat, i'll take the seat, save me a seat, i'll give it a go, i'll give it a try, with pleasure
    in: fine by me, fine with me, works for me, bring it on, wouldn't miss it, i'd like to play, i want to play, i'm down
    out: count me out, i'm out, im out, i am out, leave me out, not this time, not for me, not interested, no thanks, no thank you
    out: i'll pass, ill pass, i will pass, have to pass, going to pass, gonna pass, pass, decline, i decline, declining, sit this one out
    out: sit out, sitting this one out, skip, can't make it, cant make it, cannot make it, can't play, cant play, cannot play
    out: can't join, cant join, cannot join, i can't, i cant, i cannot, won't be able, wont be able, not able to, unable to, afraid not
    out: rather not, not my thing, without me, no time, don't have time, don't have the time, too busy, i disagree, disagree, bow out
    out: have to say no, won't be joining, won't play, don't want to, do not want to, another time, some other time
    later: let you know, get back to you, have a look, take a look, let me check, need to check, have to check, will check, i'll check
    later: ask me again, not sure, can't say, can't promise, can't decide, cannot say, yes and no
    later: i can't say, i cannot say, i can't promise, i can't decide, just yet, need to talk, need to ask
    agree: i agree, yes please
    but: but, however, except, unfortunately, sadly
    ok: ok, okay, right, fine, alright, all right, sure
    in: im down, heck yeah, hell yeah, heck yes, hell yes
    out: no from me, give my seat to
    _: thinking of me, for thinking of me
# Lines that ask for something other than a move. The keys are those of `src/mail/request_words.rs`.
typed-requests =
    rules: rules, send the rules, send me the rules, what are the rules, how to play, how do i play
    history: history, log, send the history
    export: export, verify, download, send the export, was it fair
    review: review, what decided the game
    notes: notes
    standings: standings, ranking, leaderboard
    tables: tables, games
    pause: pause, pause the game, pause the table
    abandon: abandon, abandon the game
    resume: resume, unpause, end the pause, resume the game, play on
    nudge: nudge, poke
    back: back, take my seat back, take back my seat, take the seat back, seat back, give me my seat back
    mute: mute, mute this table, mute the table
    unmute: unmute, unmute this table, unmute the table
    resign: resign, quit, leave, leave the table, leave the game, leave the season
    rematch: rematch, play again, another game
    keep-seat: keep my seat
    new-link: new link, replace my link
    end-vacation: end vacation, end my vacation
    subscribe: subscribe, resubscribe
    bot: bot, add a bot, add bot
    start: start, begin, start the game
    cancel: cancel, cancel the table, cancel the game
    invite: invite
    name: name, my name is, call me
    zone: zone, timezone, time zone
    language: language, lang
# The first word of a mail that asks for a table, the words that may stand around the game, and this language’s own names.
typed-new = new
typed-new-fillers = game, table, of, please, with, and
typed-language-names = english, 영어, английский
