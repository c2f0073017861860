## How to play by reply. The words that are typed (say, whisper, status, help) stay in English.

reply-heading = Move by reply
reply-how = Reply to this mail with your move on a line of its own, like one of these. If your turn has more steps, they can follow, one to a line.
reply-choices = Choose from: { $choices }
reply-example-note = a note that all can read
reply-in-one-line = Or reply, like this: { $moves } · help
reply-talk = You can reply with “say hello”, “status” or “help”.
reply-help-heading = What else a reply can do
reply-help-steps = Write above or below the quoted mail, one thing to a line. The steps of one turn can share a reply. A move counts only in a reply to the mail that asks for it, but talk and orders work from any mail about this table.
reply-help-plan = “plan”, under your move or alone, makes the suggested plan.
reply-help-status = “status” sends you the table as it stands.
reply-help-say = “say good luck” talks to the whole table.
reply-help-whisper = “whisper { $seat } good luck” talks to { $name } alone.
reply-help-orders = Standing orders

## Answers to a reply. $line is what the player typed.

reply-title-played = Your move is in
reply-title-done = Done
reply-title-status = How the table stands
reply-title-failed = Please check your reply
reply-title-dropped = Nothing was played
reply-title-held = Did you mean this?
reply-played = Played: { $line }
reply-played-before = Already played: { $line }
reply-done = Done: { $line }
reply-refused = Not done: “{ $line }”. { $reason }
reply-late = Not played: “{ $line }”. The mail that you answered asks for no move that is still open. This one shows the table as it is now, so reply to it instead.
reply-dropped = Not done: “{ $line }”. Nothing has changed.
reply-settled = “{ $line }” was no longer waiting for a yes or a no, so this reply has changed nothing.
reply-unseen = Not played: “{ $line }”. See first what has happened since your move above.
reply-not-reached = Not played: “{ $line }”, because the move before it was not.
reply-nothing-found = No move was found in your reply, so nothing has changed.
reply-misaddressed = Your reply could be meant for more than one table, so nothing has changed. Use the link for that table in your digest. This mail is about the table in its subject, and you can reply to it.
reply-wrote-in-quote = You seem to have written inside the quoted mail, where nothing is read. Please write above it or below it.
reply-skipped = Not read as a move:
reply-last-answer = That is many replies without a move. Your next ones are still read, but some may get no answer until tomorrow or until you move.
reply-whisper-usage = Name the seat by its number or its player, like this: whisper 2 hello
reply-too-much-talk = That is a lot of talk for one hour. Try again later.
reply-say-yes = Reply “yes” if you mean: { $request }
reply-sender-remembered = The reply came from { $address }. Confirm only if that is you: replies from there will then count as yours.
reply-other-sender = It did not come from your address.
reply-plan-not-shown = The mail that you answered did not show the plan as it is now.
reply-unsure = “{ $words }” reads as a question, a “no” or a “maybe”.
reply-condition = “{ $words }” reads as a condition, and a move cannot wait for one.
reply-correction = “{ $words }” may take it back.
reply-another-move = You also wrote “{ $words }”, so there may be more than one move.
reply-in-sentence = It may be part of the sentence next to it.
no-plan-suggested = No plan suits your place in this game, so none is suggested.
reply-in-signature = It stands in your signature, where nothing is played. Write above the signature.
reply-in-subject = It stands in the subject, where nothing is played. Write in the body of your reply.
reply-no-verb = It does not say which move you mean.
reply-other-words = It has words that are not part of a move.
reply-unclear-name = More than one player could be meant by “{ $name }”. Use the seat’s number.
